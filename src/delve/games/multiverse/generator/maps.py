"""This module draws the maps of generated adventures: a lair of rooms, and the land around it."""

from itertools import product
from random import Random
from typing import NamedTuple

from delve.games.multiverse.entries.combat import Style
from delve.games.multiverse.map import grid, hex_map
from delve.games.multiverse.map.terrain import BRAZIER, COVER, DOOR, EXIT, FLOOR, PIT, WALL, WATER

Cell = tuple[int, int]
WIDE, HIGH = 13, 11
"""Each room has a plot of this size to itself."""
CLUTTER: dict[Style, str] = {
    "ruin": f"::{COVER}{COVER}{WALL}{PIT}",
    "cave": f"::;{WALL}{WALL}{WATER}{COVER}",
    "field": f";;;:{COVER}{WATER}",
}


class Lair(NamedTuple):
    """A lair's `rooms` list their free squares, from the way in to the deepest.

    `passages` are the corridors' squares.
    """

    cells: list[list[str]]
    rooms: list[list[Cell]]
    passages: list[Cell]


def apart(cell: Cell, other: Cell) -> int:
    return max(abs(cell[0] - other[0]), abs(cell[1] - other[1]))


def _beside(cell: Cell) -> list[Cell]:
    x, y = cell
    return [(x + 1, y), (x, y + 1), (x, y - 1), (x - 1, y)]


def _plots(rng: Random, count: int) -> list[tuple[Cell, Cell]]:
    """Return each room's plot with the plot that it is entered from. They wind from the west, and one may be a side
    room.
    """
    fork = rng.randrange(3, count + 1)
    while True:
        start = 0, rng.randrange(3)
        links = [(start, start)]
        for number in range(1, count):
            before, taken = links[-2 if number == fork else -1][0], {plot for plot, _ in links}
            free = [
                neighbor
                for neighbor in _beside(before)
                if neighbor not in taken and min(neighbor) >= 0 and max(neighbor) < 3
            ]
            if not free:
                break
            links.append((rng.choice(free), before))
        else:
            top = min(y for (_, y), _ in links)
            return [((x, y - top), (from_x, from_y - top)) for (x, y), (from_x, from_y) in links]


def _room(rng: Random, plot: Cell, style: Style, full: bool) -> list[Cell]:
    """Return the squares of a room in this plot. Only a ruin has square corners."""
    west, east, north, south = (0 if full else rng.randrange(most) for most in (3, 3, 2, 2))
    across = range(plot[0] * WIDE + 2 + west, (plot[0] + 1) * WIDE - 1 - east)
    down = range(plot[1] * HIGH + 2 + north, (plot[1] + 1) * HIGH - 1 - south)
    corners = product((across[0], across[-1]), (down[0], down[-1]))
    worn = {corner: 0 if style == "ruin" else rng.randint(1, 2) for corner in corners}
    return [
        (x, y) for x, y in product(across, down) if all(abs(x - a) + abs(y - b) >= by for (a, b), by in worn.items())
    ]


def lair(rng: Random, style: Style, count: int) -> Lair:
    links = _plots(rng, count)
    width, height = (max(plot[axis] for plot, _ in links) + 1 for axis in (0, 1))
    cells = [[WALL] * (width * WIDE + 2) for _ in range(height * HIGH + 2)]
    rooms = [_room(rng, plot, style, full=plot == links[-1][0]) for plot, _ in links]
    for column, row in (cell for room in rooms for cell in room):
        cells[row][column] = FLOOR
    lanes, passages = set[Cell](), list[Cell]()
    for plot, before in (*links[1:], (links[0][0], (-1, links[0][0][1]))):
        lanes |= _corridor(cells, plot, before, passages)
    for index, room in enumerate(rooms):
        # What is strewn about never touches anything else, so it can seal nothing off.
        aside = [cell for cell in room if cell not in lanes]
        for number, (x, y) in enumerate(rng.sample(aside, min(9, len(aside)))):
            if all(cells[y + dy][x + dx] == FLOOR for dx, dy in product((-1, 0, 1), repeat=2)):
                cells[y][x] = BRAZIER if number < 2 and index else rng.choice(CLUTTER[style])
        room[:] = [(x, y) for x, y in room if cells[y][x] == FLOOR]
    return Lair(cells, rooms, passages)


def _corridor(cells: list[list[str]], plot: Cell, before: Cell, passages: list[Cell]) -> set[Cell]:
    """Dig a corridor two squares wide between the middles of two plots, with doors halfway, and return its squares.

    One that runs off the west edge is the way in.
    """
    (x, y), (from_x, from_y) = ((cell[0] * WIDE + WIDE // 2, cell[1] * HIGH + HIGH // 2) for cell in (plot, before))
    lane = set(product(range(max(0, min(x, from_x)), max(x, from_x) + 2), range(min(y, from_y), max(y, from_y) + 2)))
    for column, row in sorted(lane):
        if cells[row][column] == WALL:
            border = column % WIDE == 0 if y == from_y else row % HIGH == 0
            cells[row][column] = EXIT if column == 0 else DOOR if border else FLOOR
            if not border and before[0] >= 0:
                passages.append((column, row))
    return lane


def _solid(cells: list[list[str]], cell: Cell) -> bool:
    """Say whether a square is deep in rock, so that digging it out would open nothing up."""
    x, y = cell
    inside = 0 < x < len(cells[0]) - 1 and 0 < y < len(cells) - 1
    return inside and all(cells[y + dy][x + dx] == WALL for dx, dy in product((-1, 0, 1), repeat=2))


def doorways(cells: list[list[str]], room: list[Cell]) -> dict[Cell, Cell]:
    """Return each square of solid rock that a door could lead to from this room, with that door."""
    steps = (((2 * door[0] - x, 2 * door[1] - y), door) for x, y in room for door in _beside((x, y)))
    return {beyond: door for beyond, door in steps if _solid(cells, beyond)}


def tunnel(cells: list[list[str]], start: list[Cell], end: list[Cell]) -> tuple[Cell, Cell] | None:
    """Dig the shortest passage between two rooms that touches nothing else, and say where its doors belong."""
    near, far = doorways(cells, start), doorways(cells, end)
    paths, reached = [[cell] for cell in near], set(near)
    for path in paths:
        if path[-1] in far:
            for x, y in path:
                cells[y][x] = FLOOR
            return near[path[0]], far[path[-1]]
        fresh = [cell for cell in _beside(path[-1]) if cell not in reached and _solid(cells, cell)]
        reached.update(fresh)
        paths += ([*path, cell] for cell in fresh)
    return None


def turned(rng: Random, cells: list[list[str]]) -> str:
    """Return the cells as a map's text, flipped at random so that the way in is on any side."""
    rows = ["".join(row) for row in cells]
    rows = [row[::-1] for row in rows] if rng.random() < 0.5 else rows
    return "\n".join(map("".join, zip(*rows, strict=True)) if rng.random() < 0.4 else rows)


def country(rng: Random, letters: str) -> str:
    """Return a region's map, with the first letter in the west and the last two placed alike in the east."""
    width, height = 9, 7
    hexes = [grid.at(x, y) for y in range(height) for x in range(width)]
    seeds = {hex: rng.choice("..&&^^%#") for hex in rng.sample(hexes, 12)}
    land = {hex: seeds[min(seeds, key=lambda seed: grid.gap(hex, 1, seed, 1) + rng.random())] for hex in hexes}
    lake = grid.at(rng.randrange(2, width - 3), rng.randrange(height))
    land |= {hex: "~" for hex in (lake, *rng.sample(list(hex_map.around(lake)), 2)) if hex in land}
    road = [grid.at(0, rng.randrange(2, height - 2))]
    for _ in range(4):
        road.append(
            rng.choice(
                [hex for hex in hex_map.around(road[-1]) if hex in land and hex % grid.ROW > road[-1] % grid.ROW]
            )
        )
    land |= dict.fromkeys(road, "=")
    middle = [hex for hex in hexes if 2 <= hex % grid.ROW < width - 3 and land[hex] not in "~="]
    rows = rng.sample((rng.randrange(3), rng.randrange(height - 3, height)), 2)
    sites = [
        road[0],
        *rng.sample(middle, len(letters) - 3),
        *(grid.at(width - 1 - rng.randrange(2), y) for y in rows),
    ]
    land |= dict(zip(sites, letters, strict=True))
    return "\n".join("".join(land[grid.at(x, y)] for x in range(width)) for y in range(height))
