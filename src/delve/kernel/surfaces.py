"""A surface is something that people can point at or draw on: a battle map, a region, a chart or a row of bands.

A game describes its surfaces, and the table does the pinging and the sketching, in the same way for every game. A
point is measured in the surface's own cells, such as squares.
"""

from collections.abc import Callable
from math import floor
from typing import Any, NamedTuple, Protocol, runtime_checkable

from msgspec import Struct

Point = tuple[float, float]
Cell = tuple[int, int]


class Measurement(Struct, frozen=True):
    """A measurement is a distance in the game's words, and the two points between which it was taken."""

    text: str
    start: Point
    end: Point


class Surface(NamedTuple):
    bounds: tuple[float, float, float, float]
    """These are the left, top, right and bottom."""
    name_of: Callable[[Cell], str]
    """This words what the viewer knows to be in a cell, or else where the cell is."""
    cell_at: Callable[[Point], Cell]
    key: str = ""
    """Sketches are filed under this key, which is never sent. With none, the surface takes only pings."""
    is_known: Callable[[Cell], bool] = lambda cell: True
    measure: Callable[[Cell, Cell], Measurement] | None = None

    def holds(self, point: Point) -> bool:
        left, top, right, bottom = self.bounds
        return left <= point[0] <= right and top <= point[1] <= bottom


@runtime_checkable
class HasSurfaces(Protocol):
    """A game that draws a map or a scene has this method too."""

    def surfaces(self, state: Any, view: Any) -> dict[str, Surface]:
        """Return the surfaces in play, by the names that the client uses. Each knows only what `view` shows."""


def square_at(point: Point) -> Cell:
    return floor(point[0]), floor(point[1])
