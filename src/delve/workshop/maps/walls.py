"""This module makes drawn walls fit for play between square centers."""

import math
from collections.abc import Iterable, Iterator
from itertools import pairwise

from delve.games.multiverse.entries.combat import Wall
from delve.workshop.maps import geometry
from delve.workshop.maps.geometry import Lines, Point
from delve.workshop.maps.limits import MAX_WALLS, check_count

SLACK = 0.02
"""A simplified wall may stray this far from the drawn one."""
LOOKAHEAD = 16
CRACK = 0.12
JOINT = 2 * CRACK
"""Walls that meet this close to a loose end count as one wall there."""
NEAR_CENTER = 0.004
DODGE = (0.019, 0.012)
"""A wall is moved off a square's center by this much, in a direction that walls are not drawn in."""


def pieces(outlines: Iterable[list[Point]], columns: int, rows: int) -> Lines:
    found: list[Wall] = []
    for outline in outlines:
        for start, end in pairwise(_simplified(outline)):
            if line := geometry.clip((*start, *end), 0, 0, columns, rows):
                found += geometry.cut(line)
                check_count(len(found), MAX_WALLS, "pieces of wall")
    return Lines(found)


def _simplified(outline: list[Point]) -> Iterator[Point]:
    """Yield an outline without the points that barely change it. Curves come with many points to a square."""
    last = 0
    yield from outline[:1]
    for index in range(1, len(outline) - 1):
        chord, skipped = (*outline[last], *outline[index + 1]), outline[last + 1 : index + 1]
        if len(skipped) > LOOKAHEAD or any(
            math.dist(geometry.nearest(chord, point), point) > SLACK for point in skipped
        ):
            last = index
            yield outline[index]
    yield from outline[1:][-1:]


def off_center(lines: Iterable[Wall]) -> Iterator[Wall]:
    """Move each wall that runs through a square's center a little aside, or it would cut the square off from both
    sides.
    """
    for piece in lines:
        middle = geometry.center(geometry.square_of(geometry.along(piece, 0.5)))
        bend = [middle] if math.dist(geometry.nearest(piece, middle), middle) <= NEAR_CENTER else []
        for start, end in pairwise(map(_aside, (piece[:2], *bend, piece[2:]))):
            if start != end:
                yield (*start, *end)


def _aside(point: Point) -> Point:
    x, y = (
        round(at // 1 + 0.5 + dodge, 3) if abs(at % 1 - 0.5) <= NEAR_CENTER else at
        for at, dodge in zip(point, DODGE, strict=True)
    )
    return x, y


def close_cracks(lines: Iterable[Wall]) -> Iterator[Wall]:
    """Yield short walls that close the cracks where a wall stops just short of another."""
    every = Lines(lines)
    ends: dict[Point, list[Wall]] = {}
    for piece in every:
        for end in (piece[:2], piece[2:]):
            ends.setdefault(end, []).append(piece)
    for end, (own, *others) in ends.items():
        if others:
            continue
        gaps = {piece: math.dist(geometry.nearest(piece, end), end) for piece in every.near(geometry.square_of(end))}
        apart = sorted((piece for piece, gap in gaps.items() if gap <= CRACK and piece != own), key=gaps.__getitem__)
        apart = _not_joined(own, apart, end)
        while apart:
            piece, *apart = apart
            point = geometry.nearest(piece, end)
            if gaps[piece] > geometry.TINY and not {own[:2], own[2:]} & {piece[:2], piece[2:]}:
                # It reaches a little past, or rounding could leave a hair's breadth.
                reach = geometry.part((*end, *point), 0, 1 + 0.003 / gaps[piece])
                yield geometry.rounded((*end, *point) if point in ends else reach)
            apart = _not_joined(piece, apart, end)


def _not_joined(piece: Wall, others: list[Wall], end: Point) -> list[Wall]:
    """Return `others` without the walls that meet a piece close to a loose end, directly or through each other.

    No crack runs between those, as where two walls overshoot a corner.
    """
    joined = [piece]
    for wall in joined:
        meeting = dict.fromkeys(other for other in others if _meet_near(wall, other, end))
        joined += meeting
        others = [other for other in others if other not in meeting]
    return others


def _meet_near(wall: Wall, other: Wall, end: Point) -> bool:
    points = [*({wall[:2], wall[2:]} & {other[:2], other[2:]}), geometry.crossing(wall, other)]
    return any(point and math.dist(point, end) <= JOINT for point in points)
