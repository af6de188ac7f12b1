"""This module holds what the party's bots may know, which is what a player's view shows.

It is worked out part by part and never put into words, so that a bot pays only for what it looks at.
"""

from functools import cached_property
from typing import NamedTuple

from delve.games.adventurers.core import dungeon_map, intentions
from delve.games.adventurers.expedition import leaving
from delve.games.adventurers.model.characters import Adventurer, Monster, Plan
from delve.games.adventurers.model.effect_types import HurtEffect
from delve.games.adventurers.model.entries import DoorHint, Weapon
from delve.games.adventurers.model.view_types import AreaView
from delve.games.adventurers.model.world import Play, TraitTest
from delve.games.adventurers.view.build import ViewBuilder
from delve.kernel.seats import Seat


class ShownAttack(NamedTuple):
    """A monster has shown that it means to make this attack."""

    target: str
    by: Weapon
    heavy_blow: bool
    spoilable: bool


class Foe:
    """A foe is a monster that the party can see."""

    def __init__(self, play: Play, monster: Monster) -> None:
        self._play, self._monster = play, monster
        self.id, self.boss, self.health, self.place = monster.id, monster.boss, monster.health, monster.place
        self.attacks, self.specials, self.off_balance = monster.kind.attacks, monster.kind.specials, monster.off_balance

    @property
    def defense(self) -> int:
        return self._monster.defense

    @property
    def plating(self) -> int:
        """Return how much more of its Defense would fall away if it were Shattered."""
        return 0 if self._monster.shattered else self._monster.kind.plating

    @property
    def has_a_state(self) -> bool:
        monster = self._monster
        return bool(monster.edges or monster.held or monster.shattered or self.off_balance or self.hindered_next_turn)

    @property
    def hindered_next_turn(self) -> bool:
        """Say whether it is going to be Paralyzed or off balance next turn, and is not so already."""
        monster = self._monster
        return (monster.seized and not monster.held) or (monster.foiled and not monster.off_balance)

    @property
    def has_a_spoilable_spell(self) -> bool:
        return "magic" in self.attacks and intentions.is_spoilable(self._monster, "magic")

    @property
    def is_wound_up(self) -> bool:
        return self._monster.heavy is not None

    @cached_property
    def intention(self) -> ShownAttack | None:
        world, monster = self._play.world, self._monster
        if not intentions.is_shown(world, monster):
            return None
        _, target, by, _ = intentions.intention(world, monster)
        if target is None or by is None:
            return None
        heavy_blow = bool(monster.heavy and monster.kind.heavy_blow)
        return ShownAttack(target.id, by, heavy_blow, intentions.is_spoilable(monster, by))


class Sight:
    """A sight is good until anything changes. The adventurers and their tests are given whole, being no secret."""

    def __init__(self, play: Play) -> None:
        world, fight = play.world, play.world.fight
        self._play, self._world = play, world
        self.party = world.party
        self.ap, self.ap_kept, self.saving_ap, self.supplies = world.ap, world.ap_kept, world.saving_ap, world.supplies
        self.here, self.alarm, self.clues, self.won = world.here, world.alarm, world.clues, world.prize
        self.mission = world.mission
        self.turn, self.order = (fight.turn, fight.order) if fight else (0, None)

    @property
    def hand_overs_to_spare(self) -> int | None:
        return self._world.fight.hand_overs_to_spare if self._world.fight else None

    @cached_property
    def monsters(self) -> list[Foe]:
        return [Foe(self._play, monster) for monster in self._world.area.monsters if not monster.hidden]

    @cached_property
    def chart(self) -> list[AreaView]:
        return ViewBuilder(self._play, Seat()).chart()

    @property
    def risky(self) -> bool:
        return self._world.area.risky

    def door_hint(self, which: str) -> DoorHint | None:
        return dungeon_map.locate(self._world, which)[1].hint

    def adventurer(self, who: str) -> Adventurer:
        return self._world.adventurer(who)

    def plan(self, who: str) -> Plan:
        """Return an adventurer's plan so far. The party plans in the open."""
        return self._world.adventurer(who).plan

    def in_the_dark(self, who: Adventurer) -> bool:
        return self._world.in_the_dark(who)

    def levels_due(self, who: Adventurer) -> int:
        return leaving.levels_due(self._world, who)

    def roll(self, which: str) -> TraitTest:
        return self._world.test(which)

    def harm(self, roll: str) -> int:
        """Return the Health that failing this Defense test would cost."""
        blow = self._world.test(roll).blow
        return sum(effect.amount for effect in blow.harm if isinstance(effect, HurtEffect)) if blow else 0
