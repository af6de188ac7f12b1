"""This module shows how a mission stands. All of it is public."""

from collections.abc import Iterator

from delve.games.adventurers.combat import last_fight
from delve.games.adventurers.core import missions
from delve.games.adventurers.expedition import layouts
from delve.games.adventurers.model.view_types import Badge, MissionView
from delve.games.adventurers.model.world import Area, Mission, Play, World
from delve.kernel.english import counted, midsentence

CLOCK = "Each new area, camp and flight takes 1 time, and going out and back in takes 3."
ALLY = "In the last fight, an ally takes 1 Health from a foe in every odd turn."


def build(play: Play) -> MissionView | None:
    world, mission = play.world, play.world.mission
    if not mission or world.phase == "ended":
        return None
    structure = missions.structure_of(play)
    rule = missions.fill(play, structure.text)
    progress = [] if world.prize or mission.lost else list(_progress(play, mission, structure.icon, rule))
    if not world.prize:
        progress += [Badge(f"Ally: {name}", "shaking-hands", ALLY) for name in last_fight.allies(play)]
    aim = "Too late. Get out" if mission.lost else "Get out" if world.prize else missions.fill(play, structure.aim)
    return MissionView(
        aim, rule, progress, missions.seal_noun(play), mission.time is not None and not (world.prize or mission.lost),
        mission.lost, bool(world.fight) and missions.can_snatch(world),
    )  # fmt: skip


def _progress(play: Play, mission: Mission, icon: str, rule: str) -> Iterator[Badge]:
    world = play.world
    yield from (Badge(name, icon, rule) for name in _states(play, mission))
    if mission.time is None:
        return
    if mission.goal == "rescue":
        effect = "So does every even turn of the last fight. At 0, it is too late."
    else:
        percent = missions.percent_awake(world)
        effect = f"As it stands, the boss and its guard are {abs(percent)}% {'stronger' if percent > 0 else 'weaker'}."
    name = f"Time left: {mission.time}" if mission.time >= 0 else f"Late by {-mission.time}"
    yield Badge(name, "hourglass", f"{CLOCK} {effect}")


def _states(play: Play, mission: Mission) -> Iterator[str]:
    world = play.world
    at_the_boss = world.fight if world.area.setting == "lair" else None
    match mission.goal:
        case "recovery" if at_the_boss and missions.can_snatch(world):
            yield "Flee now, and you take it with you"
        case "recovery":
            yield f"Level {max(1, world.area.depth)} of {mission.depths}"
        case "rescue":
            yield "Captive: with you" if mission.done else "Captive: not yet freed"
        case "sealing":
            yield f"Shut: {len(mission.done)} of {mission.rooms_wanted + 1}"
            if at_the_boss:
                left = missions.structure_of(play).turns - at_the_boss.turn + 1
                yield f"The last shuts in {counted(left, 'turn')}"
        case "hunt" if seen := layouts.last_seen(world):
            yield f"Last seen: {seen[0].name}, at {midsentence(seen[1].door)}"
            if not layouts.is_winded(mission):
                yield f"Flushed: {mission.bolts} of {mission.areas}"
            elif others := len(layouts.hiding_places(world)) - 1:
                yield f"Winded, with {counted(others, 'other way')} out"
            else:
                yield "Cornered"
        case "hunt" if any(area.setting == "threshold" for area in world.areas.values()):
            yield "Cornered"


def icon_of(world: World, area: Area) -> str:
    """Return the chart's mark for a cell, a seal or the place where the quarry was last seen."""
    mission = world.mission
    if not mission:
        return ""
    if area.id in mission.rooms:
        return "key" if mission.goal == "rescue" else "wax-seal" if area.id in mission.done else "valve"
    return "boot-prints" if any(way.id == mission.quarry and not way.to for way in area.exits) else ""
