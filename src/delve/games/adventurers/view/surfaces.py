"""This module describes each level of the chart, and a fight's bands, as surfaces for pings and sketches."""

from math import floor

from delve.games.adventurers.model.view_types import AdventurersView, AreaView
from delve.kernel.surfaces import Cell, Point, Surface, square_at

LEVELS = range(10)
FARTHEST = 200


def of(view: AdventurersView) -> dict[str, Surface]:
    if view.phase != "delving" or view.scene is None:
        return {}
    if view.fight:
        places = view.scene.places
        return {"bands": Surface((0, 0, places, 1), lambda cell: f"band {min(cell[0] + 1, places)}", square_at)}
    # The entry's id is new for each dungeon.
    entry = view.chart[0].id
    return {
        f"level-{depth}": _level(f"{entry}/{depth}", [area for area in view.chart if area.depth == depth])
        for depth in LEVELS
    }


def _cell_at(point: Point) -> Cell:
    """Return the cell of the chart that holds a point. An area is drawn around its own whole numbers."""
    return floor(point[0] + 0.5), floor(point[1] + 0.5)


def _level(key: str, areas: list[AreaView]) -> Surface:
    names = {(way.x, way.y): f"a way out of {area.name}" for area in areas for way in area.exits}
    names |= {(area.x, area.y): area.name for area in areas}
    bounds = (-FARTHEST, -FARTHEST, FARTHEST, FARTHEST)
    return Surface(bounds, lambda cell: names.get(cell, "uncharted rock"), _cell_at, key, names.__contains__)
