"""Thin walls are pieces of line that lie anywhere on a map. One blocks any line between two centers that it touches.

Points are whole thousandths of a square, so that touching is exact. A `Piece` is one wall, with the steps that it cuts
and the shadow that it casts. `Walls` puts a map's pieces together:

- `Walls.fences` holds the steps that are barred, for movement.
- `Walls.view` takes away the shadows of the nearest walls first, for sight.
- `Walls.known` picks the walls that the party has seen, for the players' map.
"""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import accumulate, product
from math import hypot
from operator import or_

from delve.games.multiverse.entries.combat import Wall
from delve.games.multiverse.map import grid

UNIT, HALF = 1000, 500
ZONE = 4
"""Sight takes walls a zone at a time, the nearest first, and stops when all that is farther off is hidden."""
Line = tuple[int, int, int, int]
LINKS = ((1, 0), (0, 1), (1, 1), (-1, 1))
"""These steps are in the order of `grid.BlockedSteps`."""


def _center(x: int, y: int) -> tuple[int, int]:
    return x * UNIT + HALF, y * UNIT + HALF


def _meeting(line: Line, piece: Line) -> tuple[int, int] | None:
    """Return how far along a line it first touches a piece, as a numerator and a denominator, or None."""
    x, y, to_x, to_y = line
    dx, dy, ax, ay, bx, by = to_x - x, to_y - y, piece[0] - x, piece[1] - y, piece[2] - x, piece[3] - y
    a_side, b_side = dx * ay - dy * ax, dx * by - dy * bx
    if a_side * b_side > 0:
        return None
    a_along, b_along, whole = dx * ax + dy * ay, dx * bx + dy * by, dx * dx + dy * dy
    if a_side or b_side:
        part = a_along * abs(b_side) + b_along * abs(a_side)
        whole *= abs(a_side) + abs(b_side)
    else:
        part = max(min(a_along, b_along), min(0, max(a_along, b_along)))
    return (part, whole) if 0 <= part <= whole and whole else None


def _bearing(dx: int, dy: int) -> float:
    """Return a number from -1 to 3 that grows with the angle.

    Equal directions give equal floats, unlike with `atan2`.
    """
    rise = dy / (abs(dx) + abs(dy))
    return rise if dx >= 0 else 2 - rise


@cache
def _sweep() -> tuple[list[float], list[int]]:
    """Return the bearings of the squares around `CENTER` in order, and for each count, the squares on that many of
    them.
    """
    span = range(-grid.SIGHT, grid.SIGHT + 1)
    rays: dict[float, int] = defaultdict(int)
    for dx, dy in product(span, span):
        if dx or dy:
            rays[_bearing(dx, dy)] |= 1 << grid.CENTER + grid.at(dx, dy)
    bearings = sorted(rays)
    return bearings, list(accumulate((rays[bearing] for bearing in bearings), or_, initial=0))


@cache
def _farther(distance: int) -> int:
    """Return the squares around `CENTER` that are at least this far from it."""
    return _sweep()[1][-1] & ~grid.spread(1 << grid.CENTER, min(distance - 1, grid.SIGHT))


class Piece:
    """A piece is one wall, with what follows from it whatever other walls there are."""

    def __init__(self, wall: Wall) -> None:
        self.wall = wall
        ax, ay, bx, by = (round(part * UNIT) for part in wall)
        self.line = ax, ay, bx, by
        columns = range(max(0, -((HALF + UNIT - min(ax, bx)) // UNIT)), min(grid.ROW, (max(ax, bx) + HALF) // UNIT + 1))
        rows = range(max(0, -((HALF + UNIT - min(ay, by)) // UNIT)), min(grid.ROW, (max(ay, by) + HALF) // UNIT + 1))
        self.near = [grid.at(x, y) for x, y in product(columns, rows)]
        """The centers of these squares are within a square of the wall."""
        self.cuts = [
            (link, grid.at(x, y))
            for x, y in product(columns, rows)
            for link, (dx, dy) in enumerate(LINKS)
            if _meeting((*_center(x, y), *_center(x + dx, y + dy)), self.line)
        ]
        self.zones = {(x // ZONE, y // ZONE) for x, y in product(columns, rows)}

    def lies_in(self, board: int) -> bool:
        """Say whether the wall's middle is in one of these squares, or on the edge of one."""
        ax, ay, bx, by = self.line
        centers = (_center(*grid.xy(square)) for square in self.near if grid.has(board, square))
        return any(max(abs(ax + bx - 2 * x), abs(ay + by - 2 * y)) <= UNIT for x, y in centers)

    @cached_property
    def sides(self) -> tuple[int, int]:
        """Return the squares on or right of the wall's line, and those on or left of it.

        Both are shifted by `CENTER`.
        """
        ax, ay, bx, by = self.line
        dx, dy, full, right, left = bx - ax, by - ay, (1 << grid.ROW) - 1, 0, 0
        for y in range(max(0, min(ay, by) // UNIT - grid.SIGHT - 1), max(ay, by) // UNIT + grid.SIGHT + 2):
            # The center of column x is on the right when x * slope <= lead.
            lead, slope = dx * (y * UNIT + HALF - ay) - dy * (HALF - ax), dy * UNIT
            if slope:
                up_to = (1 << max(0, min(grid.ROW, lead // slope + 1))) - 1
                onward = full & -1 << max(0, min(grid.ROW, -(-lead // slope)))
                rights, lefts = (up_to, onward) if slope > 0 else (onward, up_to)
            else:
                rights, lefts = full if lead >= 0 else 0, full if lead <= 0 else 0
            right, left = right | rights << y * grid.ROW, left | lefts << y * grid.ROW
        return right << grid.CENTER, left << grid.CENTER

    def shadow(self, square: int, showing: int) -> int:
        """Return which of the `showing` squares the wall hides from a square. They are laid out around `CENTER`."""
        (bearings, swept), (x, y) = _sweep(), _center(*grid.xy(square))
        ax, ay, bx, by = self.line[0] - x, self.line[1] - y, self.line[2] - x, self.line[3] - y
        turn = ax * by - ay * bx
        if not turn and ax * bx + ay * by <= 0:
            return showing
        first, last = (_bearing(ax, ay), _bearing(bx, by))[:: 1 if turn >= 0 else -1]
        wedge = swept[bisect_right(bearings, last)] ^ swept[bisect_left(bearings, first)]
        if not (behind := showing & (wedge if first <= last else ~wedge)):
            return 0
        if turn:
            return behind & self.sides[turn > 0] >> square
        return behind & _farther(-(-min(max(abs(ax), abs(ay)), max(abs(bx), abs(by))) // UNIT))


_piece = lru_cache(maxsize=20_000)(Piece)


class Walls:
    def __init__(self, walls: tuple[Wall, ...]) -> None:
        self.pieces = [_piece(wall) for wall in dict.fromkeys(walls)]
        self._zones: dict[tuple[int, int], list[Piece]] = defaultdict(list)
        fences = [0] * len(LINKS)
        for piece in self.pieces:
            for link, square in piece.cuts:
                fences[link] |= 1 << square
            for zone in piece.zones:
                self._zones[zone].append(piece)
        self.fences = grid.BlockedSteps(*fences)
        self._views: dict[tuple[int, int], int] = {}
        self._faced: dict[tuple[int, tuple[Piece, ...]], list[Piece]] = {}

    def view(self, square: int, inside: int) -> int:
        """Return the squares of the map, within sight's range, that no wall hides."""
        if (square, inside) not in self._views:
            column, row = grid.xy(square)
            showing, done = _farther(1) & inside << grid.CENTER >> square, set[Piece]()
            for ring in range(grid.SIGHT // ZONE + 1):
                for zone in _ring(column // ZONE, row // ZONE, ring):
                    for piece in self._zones.get(zone, ()):
                        if piece not in done:
                            done.add(piece)
                            showing ^= piece.shadow(square, showing)
                if not showing & _farther(ring * ZONE + 1):
                    break
            self._views[square, inside] = showing << square >> grid.CENTER | 1 << square
        return self._views[square, inside]

    @cached_property
    def split(self) -> int:
        """Return the squares with a wall through their very center. No line leads to one."""
        found = 0
        for piece in self.pieces:
            for link, square in piece.cuts:
                x, y = _center(*grid.xy(square))
                if not link and (met := _meeting((x, y, x + UNIT, y), piece.line)) and not met[0]:
                    found |= 1 << square
        return found

    @cached_property
    def _near(self) -> dict[int, list[Piece]]:
        near = defaultdict(list)
        for piece in self.pieces:
            for square in piece.near:
                near[square].append(piece)
        return dict(near)

    def _facing(self, square: int, doors: tuple[Piece, ...]) -> list[Piece]:
        """Return the walls that are met first from a square, on a step or on the way to the middle of a
        wall beside it.
        """
        if (square, doors) not in self._faced:
            near, (x, y) = [*doors, *self._near[square]], _center(*grid.xy(square))

            def first(dx: int, dy: int) -> list[Piece]:
                line = x, y, x + dx, y + dy
                met = {piece: Fraction(*at) for piece in near if (at := _meeting(line, piece.line))}
                nearest = min(met.values(), default=0)
                return [piece for piece, at in met.items() if at == nearest]

            def through_middle(piece: Piece) -> tuple[int, int]:
                ax, ay, bx, by = piece.line
                return ax + bx - 2 * x, ay + by - 2 * y

            beside = [piece for piece in near if max(map(abs, through_middle(piece))) <= 2 * UNIT]
            found = [piece for piece in beside if first(*through_middle(piece)) == [piece]]
            for step in ((UNIT, 0), (-UNIT, 0), (0, UNIT), (0, -UNIT)):
                # At a joint, the nearer wall is the one in front.
                found += sorted(first(*step), key=lambda piece: hypot(*through_middle(piece)))[:1]
            self._faced[square, doors] = found
        return self._faced[square, doors]

    def known(self, explored: int, shut: int = 0, doorways: tuple[Wall, ...] = ()) -> tuple[Wall, ...]:
        """Return the walls that face an explored square, or part two of them. A wall behind a wall stays unknown.

        Nothing is seen from a square that is `shut`, nor through the `doorways` that lie in one.
        """
        squares, doors = set(grid.squares(explored & ~shut)), defaultdict(list)
        for door in (piece for piece in map(_piece, doorways) if piece.lies_in(shut)):
            for square in door.near:
                doors[square].append(door)
        faced = {piece for key in self._near.keys() & squares for piece in self._facing(key, tuple(doors[key]))}
        steps = [grid.at(*link) for link in LINKS]
        return tuple(
            piece.wall
            for piece in self.pieces
            if piece in faced or any(cut in squares and cut + steps[link] in squares for link, cut in piece.cuts)
        )


def _ring(x: int, y: int, radius: int) -> Iterator[tuple[int, int]]:
    span = range(-radius, radius + 1)
    return ((x + dx, y + dy) for dx in span for dy in (span if abs(dx) == radius else (-radius, radius)))


walls_of = lru_cache(maxsize=16)(Walls)
