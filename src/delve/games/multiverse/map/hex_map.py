"""This module describes the kinds of land on a region's map, and its hexes."""

from collections.abc import Iterator
from typing import NamedTuple

from delve.games.multiverse.entries.adventures import Region
from delve.games.multiverse.map import grid

MAX_HEXES = 30
"""A region has at most this many hexes each way."""


class Land(NamedTuple):
    name: str
    icon: str
    leagues: int
    """Crossing a hex of this land counts as this many leagues. With 0 it cannot be crossed."""
    forage: int
    sight: int = 1


PLAINS = "."
LANDS = {
    PLAINS: Land("Plains", "grass", 3, 12),
    "=": Land("Road", "path-distance", 2, 14),
    "&": Land("Forest", "forest", 4, 10),
    "^": Land("Hills", "hills", 4, 13, sight=2),
    "%": Land("Marsh", "swamp", 5, 12),
    "#": Land("Mountains", "mountains", 8, 16, sight=3),
    "~": Land("Water", "waves", 0, 10),
}


def hexes(scene: Region) -> dict[int, str]:
    """Return the sign of each hex's land."""
    rows = enumerate(scene.map.split())
    return {
        grid.at(x, y): scene.places[sign].terrain if sign in scene.places else sign
        for y, row in rows
        for x, sign in enumerate(row)
    }


def places(scene: Region) -> dict[int, str]:
    return {
        grid.at(x, y): sign
        for y, row in enumerate(scene.map.split())
        for x, sign in enumerate(row)
        if sign in scene.places
    }


def around(hex: int) -> Iterator[int]:
    (x, y), shift = grid.xy(hex), hex // grid.ROW % 2
    steps = ((1, 0), (-1, 0), (shift, -1), (shift - 1, -1), (shift, 1), (shift - 1, 1))
    return (grid.at(x + dx, y + dy) for dx, dy in steps if min(x + dx, y + dy) >= 0)
