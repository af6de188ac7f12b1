"""Maps for generated adventures: a lair of rooms, and the land around it."""

from itertools import product
from random import Random
from typing import NamedTuple

from delve.games.multiverse import grid
from delve.games.multiverse.campaign import lands
from delve.games.multiverse.entries import Style
from delve.games.multiverse.ground import BRAZIER, COVER, DOOR, EXIT, FLOOR, PIT, WALL, WATER

Cell = tuple[int, int]
WIDE, HIGH = 13, 11
"""Each room has a plot of this size to itself."""
CLUTTER: dict[Style, str] = {
    "ruin": f"::{COVER}{COVER}{WALL}{PIT}",
    "cave": f"::;{WALL}{WALL}{WATER}{COVER}",
    "field": f";;;:{COVER}{WATER}",
}


class Lair(NamedTuple):
    """`rooms` are their free squares, from the way in to the deepest, and `passages` those of the corridors."""

    cells: list[list[str]]
    rooms: list[list[Cell]]
    passages: list[Cell]
    nook: tuple[Cell, Cell]
    """A wall that can be a secret door, and the closet behind it."""


def _plots(luck: Random, count: int) -> list[tuple[Cell, Cell]]:
    """Each with the plot that it is entered from. They wind on from the west, and the last but one is a side room."""
    while True:
        start = 0, luck.randrange(3)
        links = [(start, start)]
        for number in range(1, count):
            (x, y) = before = links[-2 if number == count - 1 else -1][0]
            taken = {plot for plot, _ in links}
            free = [
                one
                for one in ((x + 1, y), (x, y + 1), (x, y - 1), (x - 1, y))
                if one not in taken and min(one) >= 0 and max(one) < 3
            ]
            if not free:
                break
            links.append((luck.choice(free), before))
        else:
            top = min(y for (_, y), _ in links)
            return [((x, y - top), (from_x, from_y - top)) for (x, y), (from_x, from_y) in links]


def lair(luck: Random, style: Style, count: int) -> Lair:
    links = _plots(luck, count)
    width, height = (max(plot[axis] for plot, _ in links) + 1 for axis in (0, 1))
    cells = [[WALL] * (width * WIDE + 1) for _ in range(height * HIGH + 2)]
    rooms, passages = [], list[Cell]()
    for number, ((x, y), _) in enumerate(links):
        slack = [luck.randrange(2) * (number < count - 1) for _ in range(4)]
        across = range(x * WIDE + 2 + slack[0], (x + 1) * WIDE - 1 - slack[1])
        down = range(y * HIGH + 2 + slack[2], (y + 1) * HIGH - 1 - slack[3])
        corners = set(product((across[0], across[-1]), (down[0], down[-1]))) if style != "ruin" else set()
        rooms.append([cell for cell in product(across, down) if cell not in corners])
    for column, row in (cell for room in rooms for cell in room):
        cells[row][column] = FLOOR
    lanes: set[Cell] = set()
    for plot, before in (*links[1:], (links[0][0], (-1, links[0][0][1]))):
        lanes |= _corridor(cells, plot, before, passages)
    for index, room in enumerate(rooms):
        # What is strewn about never touches anything else, so it can seal nothing off.
        for number, (x, y) in enumerate(luck.sample([cell for cell in room if cell not in lanes], 9)):
            if all(cells[y + dy][x + dx] == FLOOR for dx, dy in product((-1, 0, 1), repeat=2)):
                cells[y][x] = BRAZIER if number < 2 and index else luck.choice(CLUTTER[style])
        room[:] = [(x, y) for x, y in room if cells[y][x] == FLOOR]
    return Lair(cells, rooms, passages, _nook(cells, rooms[-2]))


def _corridor(cells: list[list[str]], plot: Cell, before: Cell, passages: list[Cell]) -> set[Cell]:
    """Two squares wide, between the middles of two plots, with doors halfway. Off the west edge, it is the way in."""
    (x, y), (from_x, from_y) = ((one[0] * WIDE + WIDE // 2, one[1] * HIGH + HIGH // 2) for one in (plot, before))
    lane = set(product(range(max(0, min(x, from_x)), max(x, from_x) + 2), range(min(y, from_y), max(y, from_y) + 2)))
    for column, row in sorted(lane):
        if cells[row][column] == WALL:
            border = column % WIDE == 0 if y == from_y else row % HIGH == 0
            cells[row][column] = EXIT if column == 0 else DOOR if border else FLOOR
            passages += [(column, row)] * (not border and before[0] >= 0)
    return lane


def _nook(cells: list[list[str]], room: list[Cell]) -> tuple[Cell, Cell]:
    x, y = next((x, y) for x, y in reversed(room) if y == max(row for _, row in room) and x % WIDE in (3, 4))
    cells[y + 2][x] = FLOOR
    return (x, y + 1), (x, y + 2)


def country(luck: Random, letters: str) -> str:
    """A region with the first letter in the west and the last in the east. Only a lake or two bars the way."""
    width, height = 9, 7
    hexes = [grid.at(x, y) for y in range(height) for x in range(width)]
    seeds = {hex: luck.choice("..&&^^%#") for hex in luck.sample(hexes, 12)}
    land = {hex: seeds[min(seeds, key=lambda seed: grid.gap(hex, 1, seed, 1) + luck.random())] for hex in hexes}
    lake = grid.at(luck.randrange(2, width - 3), luck.randrange(height))
    land |= {hex: "~" for hex in (lake, *luck.sample(list(lands.around(lake)), 2)) if hex in land}
    road = [grid.at(0, luck.randrange(2, height - 2))]
    for _ in range(4):
        road.append(
            luck.choice([hex for hex in lands.around(road[-1]) if hex in land and hex % grid.ROW > road[-1] % grid.ROW])
        )
    land |= dict.fromkeys(road, "=")
    middle = [hex for hex in hexes if 2 <= hex % grid.ROW < width - 2 and land[hex] not in "~="]
    sites = [
        road[0],
        *luck.sample(middle, len(letters) - 2),
        grid.at(width - 1 - luck.randrange(2), luck.randrange(height)),
    ]
    land |= dict(zip(sites, letters, strict=True))
    return "\n".join("".join(land[grid.at(x, y)] for x in range(width)) for y in range(height))
