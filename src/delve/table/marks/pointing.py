"""Anybody at a table can ping a surface or measure it. Neither changes the table."""

from delve.kernel.prompts import Refusal
from delve.kernel.seats import Seat
from delve.kernel.surfaces import HasSurfaces, Measurement, Point, Surface
from delve.table.marks.types import Ping
from delve.table.table import Table, token


def surfaces_of(table: Table, seat: Seat | None = None) -> dict[str, Surface]:
    """Return the surfaces in play as a seat knows them, or else as the players do."""
    game = table.game
    return game.surfaces(table.state, table.seen_from(seat or Seat())) if isinstance(game, HasSurfaces) else {}


def surface_holding(table: Table, name: str, *points: Point, seat: Seat | None = None) -> Surface:
    surface = surfaces_of(table, seat).get(name)
    if surface is None:
        raise Refusal("That map is no longer on the table.")
    if not all(map(surface.holds, points)):
        raise Refusal("That is off the map.")
    return surface


def ping(table: Table, person: str, name: str, at: Point, look: bool) -> Ping:
    surface = surface_holding(table, name, at)
    return Ping(token(), name, person, (round(at[0], 2), round(at[1], 2)), surface.name_of(surface.cell_at(at)), look)


def measure(table: Table, person: str, name: str, start: Point, end: Point) -> Measurement:
    surface = surface_holding(table, name, start, end, seat=table.seating.seat(person))
    if surface.measure is None:
        raise Refusal("This game measures no distances there.")
    return surface.measure(surface.cell_at(start), surface.cell_at(end))
