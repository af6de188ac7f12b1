"""This module turns a line between two corners of the grid into thin walls, and sets doors in them."""

from collections.abc import Iterable
from itertools import pairwise
from typing import Annotated

from msgspec import Meta

from delve.games.multiverse.entries.combat import Wall
from delve.games.multiverse.map import grid, wall_edits
from delve.games.multiverse.map.terrain import MAX_SIDE
from delve.games.multiverse.map.wall_edits import DOORS, ThinWalls
from delve.games.multiverse.map.walls import Piece
from delve.kernel.prompts import Refusal

GridLine = Annotated[int, Meta(ge=0, le=MAX_SIDE)]
WallLine = tuple[GridLine, GridLine, GridLine, GridLine]
"""A wall is drawn from one corner to another, each given as x and y."""
MAX_WALLS = 20_000
NUDGE = 0.02
"""A wall bends this far around a square's center, since nobody could stand where it ran through one."""


def pieces(line: WallLine) -> list[Wall]:
    """Return a line as walls that each lie within about a square, so that each is seen and erased by itself."""
    (x, y), (to_x, to_y) = sorted((line[:2], line[2:]))
    count = max(abs(to_x - x), abs(to_y - y))
    if not count:
        raise Refusal("Drag from one corner to another to draw a wall.")
    points = []
    for half in range(2 * count + 1):
        at_x, at_y = (round(start + (end - start) * half / (2 * count), 3) for start, end in ((x, to_x), (y, to_y)))
        if half % 2 == 0:
            points.append((at_x, at_y))
        elif at_x % 1 == at_y % 1 == 0.5:
            points.append((at_x + NUDGE, at_y))
    return [(*start, *end) for start, end in pairwise(points)]


def added(walls: tuple[Wall, ...], line: WallLine, rows: tuple[str, ...]) -> tuple[Wall, ...]:
    """Return the walls that a line adds to a map, leaving out those that it has."""
    if max(line[::2]) > len(rows[0]) or max(line[1::2]) > len(rows):
        raise Refusal("That wall runs off the map.")
    had = set(walls)
    new = tuple(wall for wall in pieces(line) if wall not in had and (*wall[2:], *wall[:2]) not in had)
    if len(walls) + len(new) > MAX_WALLS:
        raise Refusal(f"A map holds {MAX_WALLS:,} pieces of wall at most.")
    return new


def with_walls(drawn: ThinWalls, new: tuple[Wall, ...], terrain: tuple[str, ...], start: int) -> ThinWalls:
    """Add walls to a map in play. A door that stands by one opens it, as if the wall had been there first."""
    set_in_a_wall = _squares_by(drawn.doorways, terrain)
    doors = [
        square
        for square in sorted(_squares_by(new, terrain) - set_in_a_wall)
        if terrain[square // grid.ROW][square % grid.ROW] in DOORS
    ]
    return wall_edits.with_doors(drawn._replace(walls=drawn.walls + new), terrain, doors, start)


def _squares_by(walls: Iterable[Wall], terrain: tuple[str, ...]) -> set[int]:
    inside = grid.block(len(terrain[0]), len(terrain))
    return {
        square
        for piece in map(Piece, walls)
        for square in piece.near
        if grid.has(inside, square) and piece.lies_in(1 << square)
    }
