"""This module gives a dungeon the shape of its mission's structure. `dungeon` asks it, and makes the areas.

- A recovery is the usual dungeon, in the structure's proportions.
- A rescue has a cell on its last level, and the boss's door comes only once the captive is free.
- A hunt has a quarry behind one of its passages. Once winded, it is cornered if no other passage is open.
- A sealing has a seal at the end of each wing but the last, which leads to the boss's door.

In each, the boss's door waits for the story's reversal and dilemma.
"""

from delve.games.adventurers.core import dungeon_map, missions, sketches
from delve.games.adventurers.core.clues import boss_of, theme_of
from delve.games.adventurers.model.entries import Place
from delve.games.adventurers.model.world import Area, Exit, Mission, Play, World
from delve.story import campaign
from delve.story.entries import Slot

BEFORE_THE_LAST_DOOR: tuple[Slot, ...] = ("reversal", "dilemma")


def begin(play: Play) -> None:
    """Draw the mission for the call that the party has just answered, if it has."""
    world, call = play.world, campaign.call_of(play)
    if not call or not (structure := play.content.structures.get(call.structure)):
        return
    lengths = play.content.house.lengths
    scale = lengths[world.length].areas / lengths["short"].areas
    areas = max(1, round(world.rng().randint(*structure.areas) * scale))
    world.mission = Mission(
        structure=structure.id, goal=structure.goal, depths=structure.depths, areas=areas,
        rooms_wanted={"rescue": 1, "sealing": structure.seals - 1}.get(structure.goal, 0),
    )  # fmt: skip
    if structure.goal in ("rescue", "sealing"):
        # The last door's room and the lair take time too.
        world.mission.time = world.mission.shortest_way + 2 + round(structure.spare_time * scale)


def _story_is_ready(world: World) -> bool:
    chapter = world.saga and world.saga.chapter
    return not chapter or all(slot in chapter.slots for slot in BEFORE_THE_LAST_DOOR)


def room_is_next(world: World) -> bool:
    """Say whether the next goal is a cell or a seal, and not stairs or the boss's door."""
    mission = world.mission
    return bool(mission and world.area.depth >= mission.depths and len(mission.rooms) < mission.rooms_wanted)


def goal_is_due(world: World, depth: int, way: Exit, usually: bool) -> bool:
    """Say whether a passage leads to the next goal, given whether it `usually` would."""
    mission = missions.mission_of(world)
    if depth < mission.depths:
        return usually
    match mission.goal:
        case "rescue" if mission.rooms:
            due = bool(mission.done)
        case "hunt":
            due = is_winded(mission) and dungeon_map.ways_on(world, depth) == [way]
        case "sealing":
            rooms, wings = len(mission.rooms), mission.rooms_wanted + 1
            share = (dungeon_map.explored(world, depth) - rooms) / mission.areas
            due = world.area.setting not in ("entry", "landing") and share >= (rooms + 1) / wings
        case _:
            due = usually
    return due and (room_is_next(world) or _story_is_ready(world))


def ways_on(play: Play) -> int:
    """Draw the number of passages that lead on from an ordinary area."""
    mission = missions.mission_of(play.world)
    return 0 if is_winded(mission) else play.world.rng().choice(missions.structure_of(play).ways)


def draw_room(play: Play) -> Place:
    rooms = {room.name: room for room in missions.structure_of(play).rooms}
    room = rooms[play.world.draw_least_used(list(rooms))]
    name = room.name.replace("{seal}", missions.seal_noun(play).title())
    return Place(name=missions.fill(play, name), text=missions.fill(play, room.text))


def draw_lair(play: Play) -> Place:
    """Return the boss's own lair, unless the party has been there. A villain who is met again has moved."""
    world, boss = play.world, boss_of(play)
    if world.mission and world.used.get(boss.lair):
        chambers = {place.name: place for place in theme_of(play).places["chamber"]}
        return chambers[world.draw_least_used(list(chambers))]
    if world.mission:
        world.used[boss.lair] = 1
    return Place(name=boss.lair, text=boss.lair_text)


def is_winded(mission: Mission) -> bool:
    return mission.goal == "hunt" and mission.bolts >= mission.areas


def hiding_places(world: World) -> list[Exit]:
    """Return the passages that a quarry could be behind. There are none once it has been cornered."""
    mission = world.mission
    if not mission or mission.goal != "hunt" or dungeon_map.goal(world, mission.depths) or sketches.lair(world):
        return []
    return dungeon_map.ways_on(world, mission.depths)


def last_seen(world: World) -> tuple[Area, Exit] | None:
    """Return the passage that the quarry is behind, with its area."""
    way = next((way for way in hiding_places(world) if way.id == missions.mission_of(world).quarry), None)
    return dungeon_map.locate(world, way.id) if way else None


def quarry_has_moved(world: World) -> bool:
    return bool(hiding_places(world)) and not last_seen(world)


def move_quarry(play: Play) -> None:
    """Put the quarry behind another passage, and mark the trail. One that slips away when winded gains 1 Health."""
    world, mission = play.world, missions.mission_of(play.world)
    if mission.quarry:
        rested = is_winded(mission)
        mission.bolts += 1
        world.boss_growth += rested
        missions.tell(play, "slipped" if rested else "winded" if is_winded(mission) else "bolted")
    ways = hiding_places(world)
    mission.quarry = world.rng().choice(ways).id
    for way in ways:
        way.trail = way.id == mission.quarry
