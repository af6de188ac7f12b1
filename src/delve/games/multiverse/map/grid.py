"""This module works with squares, and with sets of squares as the bits of an integer, called a board.

A square is `y * ROW + x`, so shifting a board moves all its squares by one step. Rows are wider than any map plus the
range of sight, so a shift never wraps onto the map.

- `at`, `xy`, `squares`, `has` and `runs` convert and read squares and boards.
- `spread`, `touching`, `gap` and `closest` measure distance. A creature's square is its top-left one.
- `between` and `field_of_view` give lines of sight. Their shapes are computed once around `CENTER`, and shifted into
  place.
- `neighbors` takes one step from a whole board, minding corners and the `BlockedSteps` of thin walls.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

ROW = 128
SIGHT = 24
CENTER = SIGHT * ROW + SIGHT
STRAIGHT = (1, -1, ROW, -ROW)
DIAGONAL = ((1, ROW), (1, -ROW), (-1, ROW), (-1, -ROW))
CORNERS = {a + b: (a, b) for a, b in DIAGONAL}
STEPS = (*STRAIGHT, *CORNERS)
FEW = 24
"""Fewer squares than this are quicker to pick off one by one than to find in a string of bits."""
FENCED_STEPS = (1, ROW, ROW + 1, ROW - 1)


class BlockedSteps(NamedTuple):
    """Each board holds the squares that a thin wall parts from their neighbor in that direction."""

    east: int
    south: int
    southeast: int
    southwest: int


def at(x: int, y: int) -> int:
    return y * ROW + x


def xy(square: int) -> tuple[int, int]:
    return square % ROW, square // ROW


def squares(board: int) -> Iterator[int]:
    """Yield a board's squares in rising order."""
    if board.bit_count() < FEW:
        while board:
            rest = board & board - 1
            yield (board ^ rest).bit_length() - 1
            board = rest
        return
    bits = bin(board)[:1:-1]
    found = bits.find("1")
    while found >= 0:
        yield found
        found = bits.find("1", found + 1)


@lru_cache(maxsize=1024)
def runs(board: int) -> tuple[int, ...]:
    """Return a board as runs, in a flat tuple: each run's first square and then its length."""
    first = max(0, (board & -board).bit_length() - 1)
    edges = bin((board ^ board << 1) >> first)[:1:-1]
    found, start = list[int](), edges.find("1")
    while start >= 0:
        end = edges.find("1", start + 1)
        found += first + start, end - start
        start = edges.find("1", end + 1)
    return tuple(found)


def has(board: int, square: int) -> bool:
    return square >= 0 and board >> square & 1 == 1


def spread(board: int, times: int = 1) -> int:
    """Return everything within so many squares of the board. A diagonal counts as one."""
    for _ in range(times):
        board |= board << 1 | board >> 1
        board |= board << ROW | board >> ROW
    return board


@cache
def block(width: int, height: int) -> int:
    return sum(((1 << width) - 1) << (y * ROW) for y in range(height))


BODIES = tuple(block(size, size) for size in range(5))
"""These boards hold a creature's squares when it stands at square 0, indexed by its size."""


def touching(board: int, size: int) -> int:
    """Return the top-left squares from which a creature of this size would overlap the board."""
    for _ in range(size - 1):
        board |= board >> 1
        board |= board >> ROW
    return board


def gap(first: int, one_size: int, other: int, other_size: int) -> int:
    """Return the distance between the nearest squares of two creatures."""
    dx, dy = other % ROW - first % ROW, other // ROW - first // ROW
    dx = dx - one_size if dx > 0 else -dx - other_size
    dy = dy - one_size if dy > 0 else -dy - other_size
    longer = dx if dx > dy else dy
    return longer + 1 if longer >= 0 else 0


@cache
def _discs() -> list[int]:
    """Return, for each whole radius, the squares that lie no farther from `CENTER` in a straight line."""
    span = range(-SIGHT, SIGHT + 1)
    offsets = [(dx * dx + dy * dy, 1 << CENTER + at(dx, dy)) for dx in span for dy in span]
    return [sum(bit for far, bit in offsets if far <= radius * radius) for radius in range(SIGHT + 1)]


def closest(board: int, square: int) -> int:
    """Return the board's square that is nearest in a straight line, or the first of equals."""
    if board.bit_count() > 2:
        centered = board << CENTER >> square
        for disc in _discs():
            if centered & disc:
                board = (centered & disc) << square >> CENTER
                break
    y, x = divmod(square, ROW)
    return min([((place % ROW - x) ** 2 + (place // ROW - y) ** 2, place) for place in squares(board)])[1]


def _crossed(dx: int, dy: int) -> Iterator[int]:
    """Yield the squares that a line between two centers passes. Through a corner, it passes those on both sides."""
    step_x, step_y = (1 if dx > 0 else -1), (ROW if dy > 0 else -ROW)
    wide, high, x, y, here = abs(dx), abs(dy), 0, 0, 0
    while x < wide or y < high:
        lead = (1 + 2 * x) * high - (1 + 2 * y) * wide
        if lead == 0:
            yield from (here + step_x, here + step_y)
        if lead <= 0:
            x, here = x + 1, here + step_x
        if lead >= 0:
            y, here = y + 1, here + step_y
        if x < wide or y < high:
            yield here


@cache
def _ray(dx: int, dy: int) -> int:
    return sum(1 << (CENTER + offset) for offset in _crossed(dx, dy))


def between(first: int, other: int) -> int:
    """Return the squares between two squares that are within sight's range of each other."""
    return _ray(other % ROW - first % ROW, other // ROW - first // ROW) << first >> CENTER


@cache
def _shadows() -> dict[int, int]:
    """Return, for a wall at each place around `CENTER`, the squares that it hides from there."""
    shadows = dict.fromkeys(squares(block(2 * SIGHT + 1, 2 * SIGHT + 1)), 0)
    for dy in range(-SIGHT, SIGHT + 1):
        for dx in range(-SIGHT, SIGHT + 1):
            target = 1 << (CENTER + at(dx, dy))
            for offset in _crossed(dx, dy):
                shadows[CENTER + offset] |= target
    return shadows


def field_of_view(square: int, opaque: int) -> int:
    window, shadows, hidden = block(2 * SIGHT + 1, 2 * SIGHT + 1), _shadows(), 0
    for wall in squares(opaque << CENTER >> square & window):
        hidden |= shadows[wall]
    return (window & ~hidden) << square >> CENTER


@lru_cache(maxsize=4096)
def line(start: int, through: int, length: int) -> int:
    """Return a line one square wide, from beside `start` and on through another square."""
    (x, y), (to_x, to_y) = xy(start), xy(through)
    dx, dy = to_x - x, to_y - y
    longer = max(abs(dx), abs(dy), 1)

    def along(step: int, delta: int) -> int:
        return (2 * step * abs(delta) + longer) // (2 * longer) * (1 if delta > 0 else -1)

    cells = ((x + along(step, dx), y + along(step, dy)) for step in range(1, length + 1))
    return sum({1 << at(*cell) for cell in cells if min(cell) >= 0})


def beside(board: int, step: int) -> int:
    """Return the squares from which this step leads onto the board."""
    return board >> step if step > 0 else board << -step


def fenced(fences: BlockedSteps | None, step: int) -> int:
    """Return the squares from which a thin wall bars this step."""
    if fences is None:
        return 0
    barred = fences[FENCED_STEPS.index(abs(step))]
    return barred if step > 0 else barred << -step


def across(board: int, steps: Iterable[int], fences: BlockedSteps | None) -> int:
    """Return the squares to which any of these steps leads from the board, unless a thin wall bars it."""
    found = 0
    for step in steps:
        found |= beside(board & ~fenced(fences, step), -step)
    return found


def neighbors(board: int, clear: int, fences: BlockedSteps | None = None) -> int:
    """Return the squares one step from the board. A diagonal needs both squares beside it `clear`, so it cuts no
    corner.
    """
    if fences:
        found = across(board, STRAIGHT, fences)
        for a, b in DIAGONAL:
            found |= across(board & beside(clear, a) & beside(clear, b), (a + b,), fences)
        return found & clear
    east, west, south, north = board << 1 & clear, board >> 1 & clear, board << ROW & clear, board >> ROW & clear
    downward = (east << ROW & south << 1) | (west << ROW & south >> 1)
    upward = (east >> ROW & north << 1) | (west >> ROW & north >> 1)
    return (east | west | south | north | downward | upward) & clear
