"""This module makes sketches, and works out how much of them each person is shown.

The referee sees through fog, so a line of theirs could trace a room that nobody has found. It is cut where it leaves
the ground that the players know, and the rest of it is not sent. A player's own line tells nothing, and is shown whole.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from hashlib import blake2s
from itertools import groupby, pairwise
from math import ceil, dist
from typing import Any, NamedTuple

from delve.kernel.names import tidy_name
from delve.kernel.prompts import Refusal
from delve.kernel.seats import Seat
from delve.kernel.surfaces import Cell, Point, Surface
from delve.table.marks.pointing import surface_holding, surfaces_of
from delve.table.marks.types import Sketch, SketchView
from delve.table.record import HOST
from delve.table.table import Table

MAX_LENGTH = 600
"""One line may be this many cells long."""
STEP = 0.25
HALVINGS = 12


def sketch_id(person: str, request: str) -> str:
    """Return the id of what a request draws, so that a resend draws it once and nobody can pick another's id."""
    return blake2s(f"{person}/{request}".encode(), digest_size=8).hexdigest()


def may_sketch(table: Table, person: str) -> bool:
    return person == HOST or bool(table.seating.seat(person).roles)


def is_too_long(points: tuple[Point, ...]) -> bool:
    return sum(dist(*ends) for ends in pairwise(points)) > MAX_LENGTH


def sketch(table: Table, person: str, id: str, name: str, points: tuple[Point, ...], text: str, secret: bool) -> Sketch:
    surface, label = surface_holding(table, name, *points), tidy_name(text)
    if not surface.key:
        raise Refusal("Only a map can be drawn on.")
    if text and not label:
        raise Refusal("A label needs some words.")
    if is_too_long(points):
        raise Refusal("That line is too long. Draw it in several strokes.")
    kept = tuple(map(_rounded, points[:1] if label else points))
    return Sketch(id, surface.key, person, kept, label, secret, under_fog=table.seating.seat(person).sees_secrets)


def _rounded(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)


class _Stretch(NamedTuple):
    """A stretch is a part of a line that stays in one cell."""

    cell: Cell
    points: list[Point]


@lru_cache(maxsize=4096)
def _stretches(points: tuple[Point, ...], cell_at: Callable[[Point], Cell]) -> list[_Stretch]:
    found = [_Stretch(cell_at(points[0]), [points[0]])]
    for start, end in pairwise(points):
        here = start
        for ahead in _steps(start, end):
            while cell_at(ahead) != found[-1].cell:
                inside, here = _border(here, ahead, cell_at)
                found[-1].points.append(_rounded(inside))
                found.append(_Stretch(cell_at(here), [_rounded(here)]))
            here = ahead
        found[-1].points.append(end)
    return found


def _steps(start: Point, end: Point) -> Iterator[Point]:
    count = ceil(dist(start, end) / STEP)
    for step in range(1, count):
        yield start[0] + (end[0] - start[0]) * step / count, start[1] + (end[1] - start[1]) * step / count
    yield end


def _border(inside: Point, outside: Point, cell_at: Callable[[Point], Cell]) -> tuple[Point, Point]:
    """Return the points just before and just after a line leaves its first cell."""
    cell = cell_at(inside)
    for _ in range(HALVINGS):
        middle = (inside[0] + outside[0]) / 2, (inside[1] + outside[1]) / 2
        inside, outside = (middle, outside) if cell_at(middle) == cell else (inside, middle)
    return inside, outside


def _known_lines(drawn: Sketch, surface: Surface) -> tuple[tuple[Point, ...], ...]:
    """Return the parts of a sketch that are out of the fog."""
    runs = groupby(_stretches(drawn.points, surface.cell_at), lambda stretch: surface.is_known(stretch.cell))
    parts = [(known, list(stretches)) for known, stretches in runs]
    if len(parts) == 1:
        return (drawn.points,) if parts[0][0] else ()
    lines = ((point for stretch in stretches for point in stretch.points) for known, stretches in parts if known)
    return tuple(tuple(point for point, _ in groupby(line)) for line in lines)


class Sketchbook:
    """A sketchbook holds all of a table's sketches at one moment, oldest first."""

    def __init__(self, sketches: Iterable[Sketch] = ()) -> None:
        self._by_map: dict[str, list[Sketch]] = defaultdict(list)
        for drawn in sketches:
            self._by_map[drawn.map].append(drawn)
        self._state: Any = None
        self._shown: dict[bool, list[SketchView]] = {}

    def shown_to(self, table: Table, seat: Seat) -> list[SketchView]:
        if not self._by_map:
            return []
        if table.state is not self._state:
            self._state, self._shown = table.state, {}
        if seat.sees_secrets not in self._shown:
            self._shown[seat.sees_secrets] = list(self._views(table, seat.sees_secrets))
        return self._shown[seat.sees_secrets]

    def _views(self, table: Table, secrets: bool) -> Iterator[SketchView]:
        for name, surface in surfaces_of(table).items():
            for drawn in self._by_map.get(surface.key, ()):
                whole = (drawn.points,)
                public = () if drawn.secret else _known_lines(drawn, surface) if drawn.under_fog else whole
                if lines := whole if secrets else public:
                    fogged = secrets and not drawn.secret and public != whole
                    yield SketchView(drawn.id, name, drawn.person, lines, drawn.text, drawn.secret, fogged)
