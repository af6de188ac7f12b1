"""This module describes the battle map and the region as surfaces, for pings, rulers and sketches."""

from math import dist, floor, sqrt

from delve.games.multiverse.entries.adventures import Region
from delve.games.multiverse.map import grid, hex_map
from delve.games.multiverse.model.campaign_view_types import RegionView
from delve.games.multiverse.model.view_types import ActorView, MultiverseView
from delve.games.multiverse.model.world import World
from delve.games.multiverse.stats.vision import FOG
from delve.kernel.english import counted
from delve.kernel.salt import key_of
from delve.kernel.surfaces import Cell, Measurement, Point, Surface, square_at

RISE = sqrt(3) / 2
"""Hexes are one unit wide, and their rows are this far apart."""
FIRST_ROW = 0.6


def of(world: World, view: MultiverseView) -> dict[str, Surface]:
    if view.map:
        # A fight that an earlier release saved has no key of its own.
        return {"map": _battle_map(world.map_key or key_of(world.title), view.map.terrain, view.actors)}
    if view.journey and view.journey.region and isinstance(scene := world.current_adventure.scene, Region):
        return {"region": _region(key_of(scene.name, scene.map), view.journey.region)}
    return {}


def _battle_map(key: str, rows: tuple[str, ...], actors: list[ActorView]) -> Surface:
    width, height = len(rows[0]), len(rows)

    def actor_at(cell: Cell) -> ActorView | None:
        standing = (actor for actor in actors if actor.on_map and not actor.fate)
        return next((actor for actor in standing if not grid.gap(actor.square, actor.size, grid.at(*cell), 1)), None)

    def name_of(cell: Cell) -> str:
        return actor.name if (actor := actor_at(cell)) else f"column {cell[0] + 1}, row {cell[1] + 1}"

    def is_known(cell: Cell) -> bool:
        return 0 <= cell[0] < width and 0 <= cell[1] < height and rows[cell[1]][cell[0]] != FOG

    def body_at(cell: Cell) -> tuple[int, int]:
        return (actor.square, actor.size) if (actor := actor_at(cell)) else (grid.at(*cell), 1)

    def measure(start: Cell, end: Cell) -> Measurement:
        """Count squares as a range is counted, which for a creature is from the nearest of its squares."""
        start, end = ((min(x, width - 1), min(y, height - 1)) for x, y in (start, end))
        first, last = body_at(start), body_at(end)
        start = _nearest(*first, end)
        end = _nearest(*last, start)
        text = counted(grid.gap(*first, *last), "square")
        return Measurement(text, (start[0] + 0.5, start[1] + 0.5), (end[0] + 0.5, end[1] + 0.5))

    return Surface((0, 0, width, height), name_of, square_at, key, is_known, measure)


def _nearest(square: int, size: int, toward: Cell) -> Cell:
    left, top = grid.xy(square)
    return min(max(toward[0], left), left + size - 1), min(max(toward[1], top), top + size - 1)


def _hex_middle(cell: Cell) -> Point:
    return cell[0] + 0.5 + cell[1] % 2 / 2, cell[1] * RISE + FIRST_ROW


def _hex_at(point: Point) -> Cell:
    above = floor((point[1] - FIRST_ROW) / RISE)
    candidates = ((floor(point[0] - row % 2 / 2), row) for row in (above, above + 1))
    return min(candidates, key=lambda cell: dist(_hex_middle(cell), point))


def _hexes_apart(start: Cell, end: Cell) -> int:
    down = end[1] - start[1]
    across = (end[0] - end[1] // 2) - (start[0] - start[1] // 2)
    return max(abs(down), abs(across), abs(down + across))


def _region(key: str, region: RegionView) -> Surface:
    hexes = {grid.xy(shown.hex): shown for shown in region.hexes}
    last_column, last_row = grid.xy(region.hexes[-1].hex)

    def name_of(cell: Cell) -> str:
        shown = hexes.get(cell)
        if shown and shown.place:
            return shown.place.name
        land = hex_map.LANDS[shown.land].name.lower() if shown and shown.land else "unknown land"
        return f"the {land} in column {cell[0] + 1}, row {cell[1] + 1}"

    def is_known(cell: Cell) -> bool:
        return cell in hexes and (not hexes[cell].unseen or hexes[cell].place is not None)

    def measure(start: Cell, end: Cell) -> Measurement:
        start, end = ((min(max(x, 0), last_column), min(max(y, 0), last_row)) for x, y in (start, end))
        apart = _hexes_apart(start, end)
        return Measurement(f"{apart} {'hex' if apart == 1 else 'hexes'}", _hex_middle(start), _hex_middle(end))

    return Surface((-1, 0, last_column + 2, last_row * RISE + 2), name_of, _hex_at, key, is_known, measure)
