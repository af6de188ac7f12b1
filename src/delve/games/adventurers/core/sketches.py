"""This module reads the gamemaster's sketch, which holds the rooms and doors that are keyed ahead of the party.

A room is known by its cell on the chart. Whichever exit leads to that cell, drawn or generated, leads to the room. A
drawn door becomes an `Exit` only once the party stands at one of its ends, so an area holds nothing unexplored.
"""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from delve.games.adventurers.core import dungeon_map
from delve.games.adventurers.model.entries import Cell, KeyedDoor, KeyedRoom
from delve.games.adventurers.model.events import PassageFound
from delve.games.adventurers.model.world import Area, Exit, Play, World
from delve.kernel.seats import EVERYONE


def cell_of(area: Area) -> Cell:
    return area.depth, area.x, area.y


def beyond(area: Area, way: Exit) -> Cell:
    """Return the cell that one of an area's exits leads to."""
    return way.lands or (area.depth + {"down": 1, "tower": -1}.get(way.way, 0), way.x, way.y)


def explored(world: World) -> dict[Cell, Area]:
    return {cell_of(area): area for area in world.areas.values()}


def room_at(world: World, cell: Cell) -> KeyedRoom | None:
    return next((room for room in world.keyed_rooms if room.cell == cell), None)


def room_behind(world: World, way: Exit) -> KeyedRoom | None:
    return room_at(world, beyond(*dungeon_map.locate(world, way.id))) if world.keyed_rooms else None


def lair(world: World) -> KeyedRoom | None:
    """Return the keyed lair. A sketch that has one is whole, and the generator adds no way on of its own."""
    return next((room for room in world.keyed_rooms if room.lair), None)


def ends(doors: Iterable[KeyedDoor]) -> Iterator[tuple[KeyedDoor, Cell, Cell]]:
    """Yield each door from both sides, with its near cell and its far one."""
    for door in doors:
        first, second = door.between
        yield from ((door, first, second), (door, second, first))


def steps_from(starts: Iterable[Cell], doors: Iterable[KeyedDoor]) -> dict[Cell, int]:
    """Return how many doors away each cell is that can be reached."""
    neighbors: dict[Cell, list[Cell]] = {}
    for _, near, far in ends(doors):
        neighbors.setdefault(near, []).append(far)
    steps = dict.fromkeys(starts, 0)
    waiting = list(steps)
    for cell in waiting:
        for neighbor in neighbors.get(cell, ()):
            if neighbor not in steps:
                steps[neighbor] = steps[cell] + 1
                waiting.append(neighbor)
    return steps


def joined(rooms: Iterable[KeyedRoom], doors: Iterable[KeyedDoor], starts: Iterable[Cell]) -> tuple[KeyedDoor, ...]:
    """Return the doors, with a door or stairs added for each group of rooms that no door leads to."""
    drawn, cells, reached = list(doors), [room.cell for room in rooms], list(starts)

    def gap(pair: tuple[Cell, Cell]) -> tuple[int, int]:
        (level, x, y), (far_level, far_x, far_y) = pair
        return abs(level - far_level), (x - far_x) ** 2 + (y - far_y) ** 2

    while True:
        reached = list(steps_from(reached, drawn))
        cut_off = sorted(set(cells).difference(reached))
        if not cut_off:
            return tuple(drawn)
        drawn.append(KeyedDoor(between=min(((near, far) for near in reached for far in cut_off), key=gap)))


def _exit_to(area: Area, cell: Cell) -> Exit | None:
    return next((way for way in area.exits if beyond(area, way) == cell), None)


def _new_exit(play: Play, area: Area, far: Cell, name: str) -> Exit:
    world, (level, x, y) = play.world, far
    if level == area.depth:
        doors = play.content.themes[(world.own_quest or play.content.quests[world.quest or ""]).theme].doors
        return Exit(id=world.new_id(), door=name or world.draw_least_used(doors), x=x, y=y)
    down = level > area.depth
    name = name or f"the stairs {'down' if down else 'up'}"
    return Exit(id=world.new_id(), door=name, x=area.x, y=area.y, way="down" if down else "tower", lands=far)


def hang_doors(play: Play) -> list[PassageFound]:
    """Give the explored areas an exit for each drawn door that is not secret, and return what is new."""
    world, found = play.world, list[PassageFound]()
    if not (world.keyed_rooms or world.keyed_doors):
        return found
    areas = explored(world)
    for door, near, far in ends(world.keyed_doors):
        if door.secret or near not in areas or _exit_to(areas[near], far):
            continue
        # A passage belongs to the area that it was first seen from. Stairs show on both of their levels.
        if near[0] != far[0] or far not in areas or not _exit_to(areas[far], near):
            areas[near].exits.append(_new_exit(play, areas[near], far, door.name))
            found.append(PassageFound(areas[near].exits[-1].door, areas[near].name))
    for area in areas.values():
        for way in dungeon_map.unexplored(area):
            if other_side := areas.get(beyond(area, way)):
                way.to = other_side.id
    return found


def secret_doors(world: World, area: Area) -> list[KeyedDoor]:
    return [door for door in world.keyed_doors if door.secret and cell_of(area) in door.between]


def uncover(play: Play, door: KeyedDoor) -> None:
    world = play.world
    (level, _, _), (far_level, _, _) = door.between
    shown = replace(door, secret=False, name=door.name or ("a secret door" if level == far_level else "a secret stair"))
    world.keyed_doors = tuple(shown if other == door else other for other in world.keyed_doors)
    for found in hang_doors(play)[:1]:
        play.emit(EVERYONE, found)


def _steps_to_lair(world: World) -> dict[Cell, int]:
    """Return how far each unexplored room is from the keyed lair, by way of other unexplored rooms."""
    goal, areas = lair(world), explored(world)
    if goal is None or goal.cell in areas:
        return {}
    return steps_from([goal.cell], (door for door in world.keyed_doors if areas.keys().isdisjoint(door.between)))


def exit_toward_lair(world: World) -> Exit | None:
    """Return the known exit that is nearest to the keyed lair, if any leads there."""
    steps = _steps_to_lair(world)
    ways = ((beyond(area, way), way) for area in world.areas.values() for way in dungeon_map.unexplored(area))
    leading = [(steps[cell], way) for cell, way in ways if cell in steps]
    return min(leading, key=lambda pair: pair[0])[1] if leading else None


def secret_way_to_lair(world: World) -> KeyedDoor | None:
    """Return a secret door that the party must find, since no known exit leads to the keyed lair."""
    if exit_toward_lair(world):
        return None
    steps, areas = _steps_to_lair(world), explored(world)
    leading = [(steps[far], door) for door, near, far in ends(world.keyed_doors) if near in areas and far in steps]
    return min(leading, key=lambda pair: pair[0])[1] if leading else None


def mark_trail(play: Play) -> Exit | None:
    """Mark the exit that leads on to the keyed lair, and uncover it if it is secret."""
    if door := secret_way_to_lair(play.world):
        uncover(play, door)
    if way := exit_toward_lair(play.world):
        way.trail = True
    return way


def make_way_for_forced(world: World, way: Exit) -> None:
    """Lead an exit to a free cell, with a door from there to the keyed room that it led to (A11)."""
    if not (room := room_behind(world, way)):
        return
    area, _ = dungeon_map.locate(world, way.id)
    taken = dungeon_map.taken(world, area.depth)
    _, far_x, far_y = room.cell
    free = [cell for cell in dungeon_map.around(area, 2) if cell not in taken] or [
        dungeon_map.nearest_free(world, area)
    ]
    way.x, way.y = min(free, key=lambda cell: (2 * cell[0] - area.x - far_x) ** 2 + (2 * cell[1] - area.y - far_y) ** 2)
    others = (door for door in world.keyed_doors if set(door.between) != {cell_of(area), room.cell})
    world.keyed_doors = (*others, KeyedDoor(between=(beyond(area, way), room.cell)))
