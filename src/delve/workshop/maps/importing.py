"""This module turns a map's file into an encounter and its picture.

A plain picture needs only a grid. For a Universal VTT file, `read` works in this order:

1. `uvtt.read` parses it, and `_fitted` lays our grid on its picture.
2. `walls.pieces` cuts its walls into pieces of one square each.
3. `passages.widen` bends the walls so that narrow passages can be walked.
4. `doors.fit_door` gives each door its squares.
5. `walls.close_cracks` seals the small gaps between walls.
6. The lights and the party's start are placed, and `images.to_stored_jpeg` rescales the picture.
"""

import re
import secrets
from collections.abc import Callable
from itertools import islice, product
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image

from delve.games.multiverse.entries.combat import Encounter, Light, Portal, Wall
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import DOOR, FLOOR, MAX_SIDE, OPEN_DOOR, WALL
from delve.kernel import names
from delve.kernel.prompts import Refusal
from delve.workshop.maps import doors, geometry, images, limits, passages, uvtt, walls
from delve.workshop.maps.doors import Doorway
from delve.workshop.maps.floor import Floor
from delve.workshop.maps.geometry import Lines, Square
from delve.workshop.maps.images import Fit

START = "@"
ID_PREFIX = "imported_"


class GridSpec(NamedTuple):
    """A plain picture's grid has so many `columns`, or so many pixels to a `square`, from a corner of any square."""

    columns: float | None = None
    square: float | None = None
    left: float = 0
    top: float = 0


NO_GRID = GridSpec()


class Imported(NamedTuple):
    encounter: Encounter
    picture: bytes | None


def tidy_name(name: str) -> str:
    tidied = names.tidy_name(name)
    if not 0 < len(tidied) <= limits.MAX_NAME:
        raise Refusal(f"A map needs a name of 1 to {limits.MAX_NAME} characters.")
    return tidied


def name_from(file_name: str) -> str:
    words = re.sub(r"[-_\s]+", " ", file_name.rpartition(".")[0] or file_name).strip()[: limits.MAX_NAME]
    return words[:1].upper() + words[1:] or "Map"


def read(file: bytes, name: str, ruling: GridSpec = NO_GRID, warn: Callable[[str], None] | None = None) -> Imported:
    """Read a Universal VTT map or a plain picture. `warn` is told of whatever the map has to do without."""
    name = tidy_name(name)
    limits.check_size(len(file))
    if not file or file.isspace():
        raise Refusal("The file is empty.")
    memory = limits.memory_to_decode(len(file))
    if image := images.open_header(file, memory=memory):
        fit = _fit_from_grid(image, ruling, memory)
        return Imported(_encounter(name, fit, _floor(fit), {}), images.to_stored_jpeg(image, fit))
    export = uvtt.read(file)
    if ruling != NO_GRID:
        raise Refusal("A Universal VTT map has its own grid. Leave the grid options out.")
    if warn and (linked := export.linked_picture()):
        warn(
            f"The file only names its picture ({linked}), so the map is drawn plainly."
            " To have the picture, export the map again with it embedded."
        )
    fit = _fitted(export)
    floor, picture = _floor(fit), export.take_picture()
    image = images.open_header(picture, memory=memory)
    if picture and not image:
        raise Refusal("The picture in the file is damaged, or is not a PNG, JPEG or WebP.")
    encounter = _encounter_from_uvtt(name, fit, floor, export)
    return Imported(encounter, images.to_stored_jpeg(image, fit) if image and image.size != (1, 1) else None)


def _fit_from_grid(image: Image.Image, ruling: GridSpec, memory: int) -> Fit:
    columns, square, left, top = ruling
    if (columns is None) == (square is None):
        raise Refusal("A plain picture needs a grid: give either its columns or the pixels to a square.")
    if not all(abs(number or 0) <= limits.MAX_PIXELS for number in ruling) or not (columns or square or 0) >= 1:
        raise Refusal(f"The grid's numbers can be {limits.MAX_PIXELS:,} at most, and its size must be 1 or more.")
    width, height = images.upright(image, memory).size
    square = square or (width - left) / (columns or 1)
    if not 1 <= square <= min(width, height):
        raise Refusal(f"Squares of {square:.4g} pixels do not fit a picture of {width:,} by {height:,}.")
    # A square that the picture's edge only just trims is kept.
    left, top = ((corner + square / 4) % square - square / 4 if columns is None else corner for corner in (left, top))
    return Fit(square / width, square / height, left / width, top / height)


def _fitted(export: uvtt.Export) -> Fit:
    """Lay our squares on the painted ones. A part square at the edge is left out only if it is one too many."""
    size = export.resolution.map_size
    left, top = (
        1 - margin if margin and extent + margin > MAX_SIDE else -margin
        for margin, extent in zip(export.margin(), (size.x, size.y), strict=True)
    )
    return Fit(1 / size.x, 1 / size.y, left / size.x, top / size.y)


def _place(export: uvtt.Export, fit: Fit, spot: uvtt.Spot) -> geometry.Point:
    """Return a point of the file in squares from the map's top left corner."""
    origin, (left, top) = export.resolution.map_origin or uvtt.Spot(0, 0), fit.corner
    return spot.x - origin.x + left, spot.y - origin.y + top


def _floor(fit: Fit) -> Floor:
    """Return a floor of the squares whose centers are on the picture."""
    (columns, rows), (left, top), (across, down) = fit.squares, fit.corner, fit.extent
    if max(columns, rows) > MAX_SIDE:
        raise Refusal(f"The map is {columns:,} by {rows:,} squares, and the most is {MAX_SIDE} each way.")
    squares = {
        (x, y)
        for x, y in product(range(columns), range(rows))
        if left < x + 0.499 and x + 0.501 < across and top < y + 0.499 and y + 0.501 < down
    }
    if not squares:
        raise Refusal("The map is smaller than one square.")
    return Floor(squares, Lines())


def _encounter_from_uvtt(name: str, fit: Fit, floor: Floor, export: uvtt.Export) -> Encounter:
    outlines = (*(export.line_of_sight or ()), *(export.objects_line_of_sight or ()))
    floor.walls = walls.pieces(([_place(export, fit, spot) for spot in outline] for outline in outlines), *fit.squares)
    doorways = _doorways(fit, floor, export)
    stretch = passages.widen(floor, [line[:2] for line, _ in doorways if _on_picture(fit, line[:2])])
    portals, signs = _portals(fit, floor, doorways, stretch)
    gaps = {line for portal in portals for line in portal.lines}
    solid = [piece for piece in floor.walls if piece not in gaps]
    closing = [line for portal in portals for line in portal.lines]
    solid += islice(walls.close_cracks([*solid, *closing]), limits.MAX_FITTED_WALLS)
    limits.check_count(len(solid), limits.MAX_FITTED_WALLS, "pieces of wall once its cracks are closed")
    floor.walls = Lines([*solid, *closing])
    lights = _lights(fit, floor, export)
    encounter = _encounter(name, fit, floor, signs)
    dark = export.is_dark(has_lights=bool(lights))
    return replace(encounter, walls=tuple(solid), portals=tuple(portals), lights=lights, dark=dark)


def _on_picture(fit: Fit, point: geometry.Point) -> bool:
    spans = zip(fit.corner, point, fit.extent, strict=True)
    return all(max(least, 0) - geometry.TINY <= at <= most + geometry.TINY for least, at, most in spans)


def _doorways(fit: Fit, floor: Floor, export: uvtt.Export) -> list[Doorway]:
    """Return the file's portals that reach the map, one for each door."""
    found = []
    for opening in export.portals or ():
        start, end = (_place(export, fit, spot) for spot in opening.bounds)
        line = geometry.rounded((*start, *end))
        if geometry.clip(line, 0, 0, *fit.squares):
            found.append(Doorway(line, opening.closed))
            limits.check_count(len(found), limits.MAX_PORTALS, "doors and windows")
    return doors.merged(floor, found)


def _portals(
    fit: Fit, floor: Floor, doorways: list[Doorway], stretch: passages.Stretch
) -> tuple[list[Portal], dict[Square, str]]:
    """Hang the doors, and return the portals and their squares' signs.

    One that the picture's edge cuts off stays wall.
    """
    found: list[tuple[geometry.Point, Wall | None, bool]] = []
    drawn = 0
    for whole, closed in doorways:
        at = geometry.along(whole, 0.5)
        line = geometry.clip(
            geometry.rounded((*stretch.moved(whole[:2]), *stretch.moved(whole[2:]))), 0, 0, *fit.squares
        )
        for piece in geometry.cut(line) if line else ():
            floor.walls.add(piece)
            drawn += 1
        if _on_picture(fit, at):
            found.append(((round(at[0], 3), round(at[1], 3)), line, closed))
        limits.check_count(drawn, limits.MAX_WALLS, "pieces of wall")
    # Before the doors are hung, since it can change which piece stands in a doorway.
    floor.walls = Lines(walls.off_center(floor.walls))
    portals: list[Portal] = []
    signs: dict[Square, str] = {}
    for at, line, closed in found:
        squares, lines = doors.fit_door(floor, line) if line else ([], [])
        portals.append(Portal(kind="door" if squares else "wall", at=at, lines=tuple(lines), squares=tuple(squares)))
        signs |= {square: DOOR if closed else signs.get(square, OPEN_DOOR) for square in squares}
    return portals, signs


def _lights(fit: Fit, floor: Floor, export: uvtt.Export) -> tuple[Light, ...]:
    placed = ((_place(export, fit, lamp.position), lamp.range) for lamp in export.lights or () if lamp.range > 0)
    lamps = [(at, reach) for at, reach in placed if _on_picture(fit, at)]
    limits.check_count(len(lamps), limits.MAX_LIGHTS, "lights")
    return tuple(
        (*square, min(max(1, round(reach)), grid.SIGHT)) for at, reach in lamps if (square := floor.square_for(at))
    )


def _encounter(name: str, fit: Fit, floor: Floor, signs: dict[Square, str]) -> Encounter:
    columns, rows = fit.squares
    signs = dict.fromkeys(floor.squares, FLOOR) | signs | {floor.start(): START}
    return Encounter(
        id=ID_PREFIX + secrets.token_hex(4),
        name=name,
        source="house",
        icon="treasure-map",
        text="An imported map.",
        map="".join("".join(signs.get((x, y), WALL) for x in range(columns)) + "\n" for y in range(rows)),
    )
