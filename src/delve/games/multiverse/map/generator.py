"""This module makes ground for an unprepared fight. The Heroes start in the west, and can walk to all firm ground."""

from random import Random

from delve.games.multiverse.entries.combat import Style
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import BRAZIER, COVER, DOOR, DROP, EXIT, FLOOR, PIT, WALL, WATER, Ground

WIDTH, HEIGHT = 24, 18
ROOM_FOR_FOES = 64
"""The foes can take up this many squares in all."""
# For each style: what is scattered, how many patches of it, and their size.
PATCHES: dict[Style, tuple[tuple[str, int, int], ...]] = {
    "ruin": ((":", 6, 5), (COVER, 7, 2), (PIT, 2, 2), (BRAZIER, 2, 1)),
    "cave": ((WALL, 12, 12), (":", 5, 6), (WATER, 2, 14), (DROP, 1, 9), (COVER, 4, 1), (BRAZIER, 3, 1)),
    "field": ((WALL, 9, 2), (";", 7, 7), (WATER, 1, 22), (COVER, 7, 2), (":", 4, 6)),
}


def generate(rng: Random, style: Style) -> tuple[tuple[str, ...], tuple[int, int], tuple[int, int]]:
    """Return the map's rows, the Heroes' starting square and their foes'."""
    cells = [[FLOOR] * WIDTH for _ in range(HEIGHT)]
    for sign, count, size in PATCHES[style]:
        for _ in range(count):
            x, y = rng.randrange(4, WIDTH - 4), rng.randrange(HEIGHT)
            for _ in range(size):
                cells[y][x] = sign
                dx, dy = rng.choice(((1, 0), (-1, 0), (0, 1), (0, -1)))
                x, y = min(max(x + dx, 4), WIDTH - 5), min(max(y + dy, 0), HEIGHT - 1)
    if style == "ruin":
        for x in (rng.randrange(6, 9), rng.randrange(14, 18)):
            top = rng.randrange(1, HEIGHT - 9)
            for y in range(top, top + 9):
                cells[y][x - 1 : x + 2] = FLOOR, DOOR if y == top + 4 else WALL, FLOOR
    if style != "field":
        cells[0] = [WALL] * WIDTH
        cells[-1] = [WALL] * WIDTH
        for row in cells:
            row[0] = row[-1] = WALL
    west, east = _cut_a_road(rng, cells)
    ground = Ground(tuple(map("".join, cells)))
    for square in grid.squares((ground.firm | ground.of[DOOR]) & ~walk_from(ground, grid.at(2, west), 1)):
        x, y = grid.xy(square)
        cells[y][x] = WALL
    return tuple(map("".join, cells)), (2, west), (WIDTH - 6, east)


def walk_from(ground: Ground, start: int, size: int) -> int:
    """Return the squares that a creature of this size can walk to, opening doors and keeping out of water."""
    way = ground.fits(ground.firm | ground.of[DOOR], size)
    reached = edge = 1 << start
    while edge := grid.neighbors(edge, way, ground.fences) & ~reached:
        reached |= edge
    return reached


def _cut_a_road(rng: Random, cells: list[list[str]]) -> tuple[int, int]:
    """Clear a road with an exit at each end, and return the two sides' starting rows.

    It is at least four squares wide, so that any creature fits.
    """
    y = west = east = rng.randrange(4, HEIGHT - 7)
    for x in range(WIDTH):
        if x % 5 == 4:
            y = min(max(y + rng.choice((-1, 0, 1)), 2), HEIGHT - 7)
        east = y if x == WIDTH - 6 else max(east, y) if x == WIDTH - 5 else east
        for row in cells[y : y + 5]:
            if x in (0, WIDTH - 1):
                row[x] = EXIT
            elif row[x] not in (":", ";", COVER):
                row[x] = FLOOR
    return west + 2, east
