"""The gamemaster can force these hazards on the party at any moment, for Hazard points (A12, A17)."""

from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from delve.games.adventurers.combat import fleeing, traps
from delve.games.adventurers.core import effects, meetings, monster_roles, pools
from delve.games.adventurers.model.effect_types import HurtEffect
from delve.games.adventurers.model.entries import Approach, MonsterKind, Nature, Trait, Trap, Weapon
from delve.games.adventurers.model.world import HAZARDS, Play
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Answer, Name, Prompt, Prose, Refusal

Count = Annotated[int, Meta(ge=1, le=6)]
Number = Annotated[int, Meta(ge=0, le=20)]
Empty = Literal[""] | None
BOSS_COST = 4
SAFE = "No hazard can appear in a safe area."


def why_not_spring(play: Play) -> str | None:
    safe = play.world.area.safe
    return {True: SAFE, None: "The party has yet to decide whether this area is safe.", False: None}[safe]


def _pay(play: Play, cost: int) -> None:
    if reason := why_not_spring(play):
        raise Refusal(reason)
    if cost > play.world.hazard:
        raise Refusal(f"That costs {cost} from the Hazard Pool, which holds {play.world.hazard}.")
    pools.spend_hazard(play, cost, "hazard")


def monster_cost(kind: MonsterKind, count: int) -> int:
    return {"minion": (count + 1) // 2, "regular": count, "elite": 2 * count}[kind.rank]


def _add(play: Play, kind: MonsterKind, count: int, unseen: bool, boss: bool = False) -> None:
    area = play.world.area
    if any(isinstance(frame, fleeing.GetAway) for frame in play.stack):
        raise Refusal("The party is getting away, so it would not have to fight. Add it once they have stopped.")
    if len(area.monsters) + count > effects.MAX_MONSTERS:
        raise Refusal(f"An area holds {effects.MAX_MONSTERS} monsters at most.")
    _pay(play, BOSS_COST if boss else monster_cost(kind, count))
    if "reinforcement" not in area.spent:
        area.spent.append("reinforcement")
    effects.spawn(play, [kind] * count, count if unseen else 0, boss)


class LightsOut(Answer, tag="lights_out", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        play.world.area.spent.append("lights_out")
        pools.spend_hazard(play, play.content.house.lights_out, "lights_out")
        effects.emit_scene(play, "lights_out")
        for who in play.world.living:
            who.dark = True


class AddMonster(Answer, tag="add_monster", frozen=True):
    monster: str
    count: Count = 1
    unseen: bool = False

    def apply(self, play: Play, role: str) -> None:
        if self.monster not in play.content.monsters:
            raise Refusal("There is no such monster.")
        _add(play, play.content.monsters[self.monster], self.count, self.unseen)


class InventMonster(Answer, tag="invent_monster", kw_only=True, frozen=True):
    """The gamemaster invents a monster. Whatever is left empty is as usual for its rank and role."""

    name: Name
    rank: monster_roles.Rank = "regular"
    role: monster_roles.MonsterRole = "brute"
    defense: Number | Empty = None
    health: Annotated[int, Meta(ge=1, le=20)] | Empty = None
    attack: Number | Empty = None
    by: Weapon | Empty = None
    nature: Nature | Empty = None
    heavy_blow: Name = ""
    count: Count = 1
    unseen: bool = False

    def apply(self, play: Play, role: str) -> None:
        if not tidy_name(self.name):
            raise Refusal("A monster needs a name.")
        boss = self.rank == "boss"
        if boss and self.count > 1:
            raise Refusal("A boss comes alone. Add its guards afterwards.")
        kind = self.monster()
        _add(play, kind, self.count, self.unseen, boss)
        meetings.file_monster(play, kind, boss, known=False)

    def monster(self) -> MonsterKind:
        usual = monster_roles.invent(tidy_name(self.name), self.rank, self.role)
        rating = self.attack if isinstance(self.attack, int) else max(usual.attacks.values())
        return replace(
            usual,
            defense=self.defense if isinstance(self.defense, int) else usual.defense,
            health=self.health or usual.health,
            attacks=monster_roles.attacks(self.by or monster_roles.best_weapon(usual), rating),
            nature=self.nature or usual.nature,
            heavy_blow=tidy_name(self.heavy_blow) or usual.heavy_blow,
        )


class AddTrap(Answer, tag="add_trap", frozen=True):
    trap: str

    def apply(self, play: Play, role: str) -> None:
        if self.trap not in play.content.traps:
            raise Refusal("There is no such trap.")
        _pay(play, 1)
        traps.spring(play, play.content.traps[self.trap])


class InventTrap(Answer, tag="invent_trap", kw_only=True, frozen=True):
    name: Name
    text: Prose = ""
    trait: Trait
    difficulty: Annotated[int, Meta(ge=1, le=20)]
    damage: Annotated[int, Meta(ge=0, le=6)] = 1
    victims: Literal["one", "all", "volunteer"] = "one"

    def apply(self, play: Play, role: str) -> None:
        name = tidy_name(self.name)
        if not name:
            raise Refusal("A trap needs a name.")
        _pay(play, 1)
        trap = Trap(
            id="invented", name=name, source="house", icon="wolf-trap", text=self.text.strip() or name,
            victims=self.victims, approaches=(Approach(label="Face it", trait=self.trait, difficulty=self.difficulty),),
            success_text="{name} gets through unharmed.", failure_text="{name} is caught.",
            failure=(HurtEffect(amount=self.damage),),
        )  # fmt: skip
        traps.spring(play, trap)


FORMS = (AddMonster, InventMonster, AddTrap, InventTrap)


def prompt(play: Play) -> Prompt:
    world = play.world
    reason = why_not_spring(play) or (
        "The lights can go out once in an area." if "lights_out" in world.area.spent else None
    )
    lights_out = pools.hazard_priced(play, LightsOut(), play.content.house.lights_out, reason)
    return Prompt(HAZARDS, "hazards", options=(lights_out,), forms=FORMS, blocking=False)
