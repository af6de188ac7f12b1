"""This bot plays the gamemaster. It presses a fresh party, and eases off a battered one."""

from functools import lru_cache
from random import Random

from delve.games.adventurers.combat import fleeing, plans
from delve.games.adventurers.core import dungeon_map, narration
from delve.games.adventurers.core.clues import ALL_CLUES, theme_of
from delve.games.adventurers.core.effects import MAX_MONSTERS
from delve.games.adventurers.expedition import camping, dungeon, encounters
from delve.games.adventurers.model.characters import Monster
from delve.games.adventurers.model.entries import Holding, MonsterKind
from delve.games.adventurers.model.world import Play
from delve.games.adventurers.referee import hazards
from delve.kernel.prompts import Answer, Prompt

# How much it likes each consequence for its own narrations.
CONSEQUENCE_WEIGHTS = {"hinder": 6, "embolden": 4, "lunge": 3, "gloom": 1, "rubble": 1}
GUARD_TURNS = (1, 3)
MAX_AT_ONCE = 6
REWARD_CHANCE = {"written": 0.6, "stock": 0.15}
"""In this share of areas, a detail in a player's own words earns a reward, and in this share any detail does."""


@lru_cache(maxsize=256)
def _first_draw(seed: str) -> float:
    """Return a generator's first number. Seeding is slow, and a reward is asked about again after every answer."""
    return Random(seed).random()


class Gamemaster:
    def __init__(self, play: Play, prompt: Prompt) -> None:
        self.play, self.world, self.prompt = play, play.world, prompt

    def rng(self, about: object = "") -> Random:
        """Return a generator that is seeded by the question, so that being asked again is no second chance."""
        return Random(self._seed(about))

    def _seed(self, about: object = "") -> str:
        return f"{self.world.here}/{self.prompt.key}/{about}"

    def allowed(self, answer: Answer) -> bool:
        return any(option.answer == answer for option in self.prompt.open_options)

    @property
    def vigor(self) -> float:
        party = self.world.party
        return sum(max(0, who.health) for who in party) / sum(who.full_health for who in party)

    @property
    def spare(self) -> int:
        """Return the Hazard points beyond those saved for the boss. The deeper the party is, the more are saved."""
        world = self.world
        saved = 0 if world.area.setting == "lair" else world.area.depth * len(world.party) // 3
        return world.hazard - saved

    def decide(self) -> Answer | None:
        house, world = self.play.content.house, self.world
        match self.prompt.kind:
            case "next_area":
                return self._next_area()
            case "orders":
                wanted = 3 if world.area.setting == "lair" else 0 if self.vigor < 0.35 else 1 + (self.spare > 3)
                return plans.SetMonsterBudget(
                    max(budget for budget in range(wanted + 1) if self.allowed(plans.SetMonsterBudget(budget)))
                )
            case "camp":
                if self.allowed(camping.Ambush()) and self.vigor > 0.4 and self.rng().random() < 0.3:
                    return camping.Ambush()
                return camping.Rest(house.camp_safe if world.area.safe else house.camp_dangerous)
            case "pursuit":
                return fleeing.Pursue(self.vigor > 0.4)
            case "narrate":
                return self._narrate()
            case "hand_over":
                return self._offer()
            case "detail":
                return self._reward()
            case "hazards":
                return self._twist()
        return None

    def _next_area(self) -> Answer:
        if self.allowed(dungeon.EnterKeyed()):
            return dungeon.EnterKeyed()
        world = self.world
        area, way = dungeon_map.locate(world, self.prompt.subject)
        if dungeon.goal_is_due(self.play, area.depth, way):
            return dungeon.RollArea()
        for wanted in self._wishes():
            rows = [row for row in dungeon.rows(self.play) if row.holds == wanted and row.cost]
            if rows and self.allowed(force := dungeon.ForceRow(rows[0].label)):
                return force
        return dungeon.RollArea()

    def _wishes(self) -> list[tuple[Holding, ...]]:
        """Return what the next area should hold, best first. If the list is empty, the dice decide."""
        world, draw = self.world, self.rng().random()
        found = list(world.areas.values())
        lull = next((count for count, area in enumerate(reversed(found)) if area.names), len(found))
        fit, rich = self.vigor >= 0.6, self.spare >= 2 + len(world.party)
        progress = len(found) / (dungeon.last_level(self.play) * (dungeon.usual_size(self.play) + 2))
        if not world.supplies and not fit:
            return [("supplies", "treasure")]
        if world.clues < min(int(progress * ALL_CLUES + 0.5), ALL_CLUES) and draw < 0.7:
            return [("monsters", "clue"), ("strays", "clue")] if fit and lull else [("strays", "clue")]
        if fit and lull >= 2 and self.spare >= 2:
            return [("elite", "hoard")] if rich and draw < 0.5 else [("monsters", "treasure")]
        if lull == 0 and draw < (0.7 if rich or not fit else 0.35):
            return [("wonder",)] if not fit or draw < 0.2 else [("trap", "treasure")]
        return []

    def _narrate(self) -> Answer:
        """Pick a consequence. It depends on the narration alone, so a veto changes the words but not the effect."""
        choices = [option.answer for option in self.prompt.options if isinstance(option.answer, narration.Narrate)]
        told = narration.find(self.world, self.prompt.subject)
        choices = [choice for choice in choices if choice.consequence == told.vetoed] or choices
        weights = [CONSEQUENCE_WEIGHTS.get(choice.consequence, 0.001) for choice in choices]
        if told.traded:
            return max(zip(weights, choices, strict=True), key=lambda pair: pair[0])[1]
        return self.rng().choices(choices, weights)[0]

    def _reward(self) -> Answer | None:
        """Sometimes reward a detail. The draw is made once for the area, so adding more details does not improve it."""
        for option in self.prompt.open_options:
            if isinstance(option.answer, narration.RewardDetail):
                written = len(self.world.area.details[-1].text.split()) >= 3
                chance = REWARD_CHANCE["written" if written else "stock"]
                return option.answer if _first_draw(self._seed()) < chance else None
        return None

    def _offer(self) -> Answer | None:
        """Sometimes offer a point for a player's narration.

        This happens once in an area at most, and only for an attack or a defense, so that offers cannot be farmed.
        """
        world, offer = self.world, narration.Offer(self.prompt.subject)
        told = narration.find(world, offer.narration)
        at_stake = world.fight is not None and told.test in ("attack", "defense")
        due = at_stake and "offer" not in world.area.spent and self.spare > 0 and self.allowed(offer)
        return offer if due and self.rng().random() < (0.4 if world.hazard > world.ap else 0.1) else None

    def _twist(self) -> Answer | None:
        """Return Lights Out or reinforcements as a turn begins, if the party is having it too easy."""
        world, fight, area = self.world, self.world.fight, self.world.area
        if not fight or fight.step or fight.budget is not None or not world.foes:
            return None
        if boss := next((monster for monster in area.monsters if monster.boss), None):
            return self._call_the_guard(boss, fight.turn)
        if fight.turn != 2 or self.vigor < 0.6 or self.spare < 2:
            return None
        if {"lights_out", "reinforcement"}.intersection(area.spent):
            return None
        rng = self.rng(fight.turn)
        nocturnal = any("dark" in foe.kind.edges or "nightsight" in foe.kind.specials for foe in world.foes)
        if self.allowed(hazards.LightsOut()) and rng.random() < (0.6 if nocturnal else 0.1):
            return hazards.LightsOut()
        if area.depth > 1 and rng.random() < 0.5:
            monsters = self.play.content.monsters
            kinds = [
                monsters[monster_id]
                for monster_id in theme_of(self.play).monsters
                if monsters[monster_id].rank == "regular"
            ]
            return self._reinforce([rng.choice(kinds)] * max(1, len(world.living) // 3))
        return None

    def _call_the_guard(self, boss: Monster, turn: int) -> Answer | None:
        """Replace fallen guards while the party is in better shape than the boss, but only in `GUARD_TURNS`."""
        if turn not in GUARD_TURNS or self.vigor < max(0.5, boss.health / boss.full_health):
            return None
        present = encounters.weight_of_guards(self.play, boss)
        return self._reinforce(encounters.guards(self.play, encounters.guard_strength(self.play) - present))

    def _reinforce(self, wanted: list[MonsterKind]) -> Answer | None:
        """Add as many of the first kind of monster in `wanted` as the Hazard Pool and the area allow."""
        room = MAX_MONSTERS - len(self.world.area.monsters)
        for count in range(min(wanted.count(wanted[0]), room, MAX_AT_ONCE) if wanted else 0, 0, -1):
            if hazards.monster_cost(wanted[0], count) <= self.spare:
                return hazards.AddMonster(wanted[0].id, count)
        return None
