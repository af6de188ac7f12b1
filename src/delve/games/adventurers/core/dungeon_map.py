"""This module reads the dungeon's shape: its areas, on a grid for each level. The tower is level 0."""

from collections.abc import Iterator
from itertools import count

from delve.games.adventurers.model.world import Area, Exit, World

OUTSIDE = (0, 1)
"""This cell lies just outside the entry, on the first level."""


def level(world: World, depth: int) -> list[Area]:
    return [area for area in world.areas.values() if area.depth == depth]


def explored(world: World, depth: int) -> int:
    """Count the areas found on a level, leaving out the one by which the party came."""
    return len(level(world, depth)) - 1


def goal(world: World, depth: int) -> Area | None:
    """Return the area with the stairs down or, on the last level, the way to the boss.

    Return None until it is found.
    """
    return next(filter(_is_goal, level(world, depth)), None)


def _is_goal(area: Area) -> bool:
    return area.setting in ("down", "threshold", "lair") or (
        area.depth > 0 and any(w.way == "down" for w in area.exits)
    )


def passable(world: World, area: Area) -> bool:
    return not area.monsters or area.id == world.here


def unexplored(area: Area) -> list[Exit]:
    return [way for way in area.exits if way.to is None]


def ways_on(world: World, depth: int) -> list[Exit]:
    """Return a level's unexplored passages that no monsters bar, oldest first."""
    areas = (area for area in level(world, depth) if passable(world, area))
    return [way for area in areas for way in unexplored(area) if way.way == "passage"]


def locate(world: World, exit_id: str) -> tuple[Area, Exit]:
    return next((area, way) for area in world.areas.values() for way in area.exits if way.id == exit_id)


def free_neighbors(world: World, area: Area) -> list[tuple[int, int]]:
    in_use = taken(world, area.depth)
    return [cell for cell in _ring(area, 1) if cell not in in_use]


def is_hemmed_in(world: World, area: Area) -> bool:
    """Say whether the party's own chart shows no space beside an area."""
    return _charted(world, area.depth).issuperset(_ring(area, 1))


def around(area: Area, distance: int) -> list[tuple[int, int]]:
    return [cell for step in range(1, distance + 1) for cell in _ring(area, step)]


def nearest_free(world: World, area: Area) -> tuple[int, int]:
    in_use = taken(world, area.depth)
    return next(cell for distance in count(1) for cell in _ring(area, distance) if cell not in in_use)


def taken(world: World, depth: int) -> set[tuple[int, int]]:
    return _charted(world, depth) | {room.cell[1:] for room in world.keyed_rooms if room.cell[0] == depth}


def _charted(world: World, depth: int) -> set[tuple[int, int]]:
    areas = level(world, depth)
    cells = {(area.x, area.y) for area in areas} | {(way.x, way.y) for area in areas for way in area.exits}
    return cells | {OUTSIDE} if depth == 1 else cells


def _ring(area: Area, distance: int) -> Iterator[tuple[int, int]]:
    for dx in range(-distance, distance + 1):
        dy = distance - abs(dx)
        yield from ((area.x + dx, area.y + side) for side in sorted({-dy, dy}))
