"""This module holds what a mission lets the party do between encounters, and what it does once an area is settled."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal

from delve.games.adventurers.core import dungeon_map, effects, loot, missions, odds, pools, trait_tests
from delve.games.adventurers.core.missions import mission_of
from delve.games.adventurers.expedition import belongings, encounters, layouts
from delve.games.adventurers.model.characters import Adventurer
from delve.games.adventurers.model.effect_types import SuppliesEffect
from delve.games.adventurers.model.entries import Trait
from delve.games.adventurers.model.world import Frame, Play, World
from delve.kernel.prompts import Answer, Option

TIME_FROM_CARE = 2
BARRING_AP, SEALING_AP = 1, 2
SLOW_SEALING, BOTCHED_SEALING, SEAL_DIFFICULTY = 2, 4, 11
SEAL_TRAITS: tuple[Trait, ...] = ("strike", "magic", "move")
"""Each seal in turn is forced with the next of these."""


def is_unsettled(world: World) -> bool:
    return _captive_is_here(world) or layouts.quarry_has_moved(world)


def _at_open_room(world: World) -> bool:
    return bool(world.mission and world.here in world.mission.rooms and world.here not in world.mission.done)


def _captive_is_here(world: World) -> bool:
    return _at_open_room(world) and mission_of(world).goal == "rescue" and not missions.is_lost(world)


def settle(play: Play) -> None:
    world = play.world
    if _captive_is_here(world):
        mission_of(world).done.append(world.here)
        missions.tell(play, "freed")
    else:
        layouts.move_quarry(play)


def take_prize(play: Play) -> None:
    """Let the party have what it came for, unless it has come too late."""
    world, mission = play.world, mission_of(play.world)
    if not mission.lost:
        world.prize, mission.chased = True, mission.goal == "recovery"
        missions.tell(play, "prize")


def why_not_leave(world: World) -> str | None:
    if missions.has_captive(world):
        return "The gates are down. The only way out is through the lair."
    return None if world.area.way_out else "There is no way out from here."


def why_not_open_last_door(world: World) -> str | None:
    mission = world.mission
    if mission and mission.goal == "sealing" and len(mission.done) < len(mission.rooms):
        return "It will not move until the others are shut."
    return None


def options(play: Play) -> Iterator[Option]:
    world, mission = play.world, play.world.mission
    if not mission:
        return
    if mission.chased:
        yield Option(FaceRearguard())
        empty = not (belongings.carried(world) or world.area.loot)
        yield Option(DropDecoy(), barred="The party has no treasure to drop." if empty else None)
    if missions.has_captive(world):
        short = world.supplies < len(world.living)
        yield Option(CareForCaptive(), barred="There are not enough supplies." if short else None)
    if mission.goal == "sealing" and _at_open_room(world):
        who, trait, chance = best_at_seal(world)
        yield Option(ShutSeal("force", who.id), odds=((trait, chance),))
        yield Option(ShutSeal("slowly"))
        yield pools.priced(play, ShutSeal("heroically"), SEALING_AP)
    if layouts.is_winded(mission):
        others = (way for way in layouts.hiding_places(world) if way.id != mission.quarry)
        yield from (pools.priced(play, BarDoor(way.id), BARRING_AP) for way in others)


class FaceRearguard(Answer, tag="face_rearguard", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        mission_of(play.world).chased = False
        missions.tell(play, "rearguard")
        encounters.spawn_for_depth(play, encounters.guards(play, max(2, encounters.fair_strength(play) // 2)))


class DropDecoy(Answer, tag="drop_decoy", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        mission_of(play.world).chased = False
        loot.share_out(play)
        missions.tell(play, "decoy")
        belongings.lose_best(play)


class CareForCaptive(Answer, tag="care_for_captive", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        missions.tell(play, "cared_for")
        effects.apply(play, [SuppliesEffect(amount=-len(play.world.living))], None, None, "")
        missions.change_time(play, TIME_FROM_CARE)


class BarDoor(Answer, tag="bar_door", frozen=True):
    """The party shuts one of the quarry's ways of escape, and gives up whatever lay beyond it."""

    exit: str

    def apply(self, play: Play, role: str) -> None:
        area, way = dungeon_map.locate(play.world, self.exit)
        area.exits.remove(way)
        pools.spend(play, BARRING_AP, "barring")
        missions.tell(play, "barred")


def best_at_seal(world: World) -> tuple[Adventurer, Trait, Fraction]:
    trait = SEAL_TRAITS[mission_of(world).rooms.index(world.here) % len(SEAL_TRAITS)]
    tries = ((who, trait, odds.chance_of(world, who, trait, "trap", SEAL_DIFFICULTY)) for who in world.conscious)
    return max(tries, key=lambda attempt: attempt[2])


class ShutSeal(Answer, tag="shut_seal", frozen=True):
    """The seal here is shut in any case. What differs is the price."""

    how: Literal["force", "slowly", "heroically"]
    who: str | None = None

    def apply(self, play: Play, role: str) -> None:
        world = play.world
        mission_of(world).done.append(world.here)
        if self.how == "force":
            who, trait, _ = best_at_seal(world)
            test = trait_tests.prepare(play, who, trait, "trap", SEAL_DIFFICULTY, f"the {missions.seal_noun(play)}")
            play.push(trait_tests.RollTest(test), SealForced(test))
        elif self.how == "slowly":
            missions.tell(play, "shut_slowly")
            missions.change_time(play, -SLOW_SEALING)
        else:
            pools.spend(play, SEALING_AP, "sealing")
            missions.tell(play, "shut")


class SealForced(Frame, tag="seal_forced", frozen=True):
    test: str

    def run(self, play: Play) -> None:
        success = play.world.test(self.test).success
        missions.tell(play, "shut" if success else "botched")
        missions.change_time(play, 0 if success else -BOTCHED_SEALING)
