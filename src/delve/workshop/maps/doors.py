"""This module fits each portal (a door or window as the map's file draws it) to whole squares, as the rules need.

1. `merged` joins the portals that are one door.
2. `fit_door` finds the steps that cross a portal, and picks the squares on whichever side is less in the way.

A door's squares replace the portal and the wall in line with it, and what is left of the portal becomes wall. So the
barrier is unbroken while they are shut, and a square wide when they are open.
"""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from delve.games.multiverse.entries.combat import Wall
from delve.games.multiverse.map.terrain import MAX_SIDE
from delve.workshop.maps import geometry
from delve.workshop.maps.floor import Floor
from delve.workshop.maps.geometry import Point, Square

REACH = 0.75
"""A step that could pass a portal is looked for this far beyond its ends."""
IN_LINE = 0.2
FLUSH = 0.04
WITHIN = 0.05
"""A step goes through a portal if it passes at least this far inside both of its ends."""
DETOUR = 40


class Passage(NamedTuple):
    """A passage is a step that crosses a portal's line at `point`. `outside` is how far past its ends, or negative
    within.
    """

    left: Square
    right: Square
    point: Point
    outside: float


class Doorway(NamedTuple):
    line: Wall
    closed: bool


def merged(floor: Floor, doorways: Iterable[Doorway]) -> list[Doorway]:
    """Join the portals that are one door, which would otherwise be hung one behind the other.

    A door is closed if any of its portals is.
    """
    kept: list[Doorway] = []
    for doorway in doorways:
        # Two portals that overlap or meet have first ends no further apart than their lengths and the gap allowed.
        end, reach = doorway.line[:2], geometry.length(doorway.line) + 2 * IN_LINE
        near = (other for other in kept if math.dist(other.line[:2], end) <= reach + geometry.length(other.line))
        same = [other for other in near if _are_one_door(floor, other.line, doorway.line)]
        if not same:
            kept.append(doorway)
            continue
        lines = [line for line, _ in (*same, doorway)]
        longest = max(lines, key=geometry.length)
        shares = [geometry.share_at(longest, end) for line in lines for end in (line[:2], line[2:])]
        whole = geometry.rounded(geometry.part(longest, min(shares), max(shares)))
        kept[kept.index(same[0])] = Doorway(whole, any(closed for _, closed in (*same, doorway)))
        for other in same[1:]:
            kept.remove(other)
    return kept


def _are_one_door(floor: Floor, portal: Wall, other: Wall) -> bool:
    """Say whether two portals are one door: they overlap, or they meet and either is too narrow for its own square."""
    short, long = sorted((portal, other), key=geometry.length)
    if not _in_line(long, short):
        return False
    span = geometry.length(long)
    start, end = sorted(geometry.share_at(long, point) * span for point in (short[:2], short[2:]))
    overlap = min(end, span) - max(start, 0)
    if overlap > geometry.length(short) / 2:
        return True
    return overlap > -IN_LINE and not all(
        any(passage.outside < -WITHIN for passage in _passages(floor, line)) for line in (short, long)
    )


def fit_door(floor: Floor, portal: Wall) -> tuple[list[Square], list[Wall]]:
    """Return a door's squares, and the lines that they replace. `floor.walls` must hold the portal's pieces."""
    passages = sorted(_passages(floor, portal), key=lambda passage: passage.outside)
    free = [passage for passage in passages if all(_in_line(portal, piece) for piece in _across(floor, passage))]
    chosen = [passage for passage in free if passage.outside < -WITHIN] or free[:1] or passages[:1]
    sides = [[_square(passage, lean) for passage in chosen] for lean in (0, 1)]
    squares = sorted(set(min(sides, key=lambda side: _obstruction_rank(floor, side))))
    in_the_way = {piece for passage in chosen for piece in _across(floor, passage)}
    lines = [
        piece
        for piece in floor.walls.near(*squares)
        if (piece in in_the_way or _flush(portal, piece)) and any(geometry.inside(piece, place) for place in squares)
    ]
    floor.doors.update(squares)
    return squares, lines


def _passages(floor: Floor, portal: Wall) -> Iterator[Passage]:
    span = geometry.length(portal)
    extended = geometry.part(portal, -REACH / span, 1 + REACH / span)
    # A portal may run far off the map.
    near_map = geometry.clip(extended, -1, -1, MAX_SIDE + 1, MAX_SIDE + 1) or extended
    crossed = {geometry.square_of(geometry.along(piece, 0.5)) for piece in geometry.cut(near_map)}
    for x, y in sorted({near for square in crossed for near in geometry.around(square)} & floor.squares):
        for other in sorted({(x + 1, y), (x, y + 1)} & floor.squares):
            step = (*geometry.center((x, y)), *geometry.center(other))
            if point := geometry.crossing(step, extended):
                left, right = sorted(((x, y), other), key=lambda square: geometry.side(portal, geometry.center(square)))
                outside = round((abs(geometry.share_at(portal, point) - 0.5) - 0.5) * span, 3)
                # A piece that was moved off center may now stop the step in the other square than the portal's line.
                pieces = floor.walls.between(step[:2], step[2:])
                stopped = geometry.crossing(step, pieces[0]) if len(pieces) == 1 else None
                yield Passage(left, right, stopped or point, outside)


def _across(floor: Floor, passage: Passage) -> list[Wall]:
    return floor.walls.between(geometry.center(passage.left), geometry.center(passage.right))


def _in_line(portal: Wall, piece: Wall) -> bool:
    start, end = geometry.side(portal, piece[:2]), geometry.side(portal, piece[2:])
    return max(abs(start), abs(end)) <= IN_LINE and abs(start - end) < 0.75 * geometry.length(piece)


def _flush(portal: Wall, piece: Wall) -> bool:
    """Say whether a piece of wall lies right on the portal's line.

    A wall that only slants toward the portal may be a tunnel's side, and to take it away would open the rock.
    """
    return max(abs(geometry.side(portal, end)) for end in (piece[:2], piece[2:])) <= FLUSH and _in_line(portal, piece)


def _square(passage: Passage, lean: int) -> Square:
    """Return the passage's square that the portal is in. On a grid line either will do, and `lean` picks one."""
    pair = (passage.left, passage.right)
    return min(
        pair[lean], pair[1 - lean], key=lambda square: round(math.dist(geometry.center(square), passage.point), 4)
    )


def _obstruction_rank(floor: Floor, squares: list[Square]) -> tuple[bool, bool, bool, int]:
    """Rank a choice of door squares, lowest best.

    A shut door should not be another door too, fill a closet, or block a way that runs past it.
    """
    beside = {other for square in squares for other in floor.steps(square)} - {*squares, *floor.doors}
    nearby = floor.room(min(beside), {*squares, *floor.doors}, DETOUR * len(squares)) if beside else set()
    return not floor.doors.isdisjoint(squares), not beside, not beside <= nearby, len(beside)
