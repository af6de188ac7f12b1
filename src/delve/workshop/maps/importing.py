"""From a file to an encounter and its picture."""

import re
import secrets
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace
from PIL import Image

from delve.games.multiverse import grid
from delve.games.multiverse.entries import Encounter, Light, Portal, Wall
from delve.games.multiverse.ground import DOOR, FLOOR, MOST_SIDE, OPEN_DOOR, WALL
from delve.kernel.prompts import Refusal
from delve.workshop.maps import artwork, doors, geometry, limits, passages, uvtt, walls
from delve.workshop.maps.artwork import Fit
from delve.workshop.maps.floor import Floor
from delve.workshop.maps.geometry import Lines, Square

START = "@"
ID_PREFIX = "imported_"


class Ruling(NamedTuple):
    """The grid on a plain picture: so many `columns`, or so many pixels to a `square`, from a corner of any square."""

    columns: float | None = None
    square: float | None = None
    left: float = 0
    top: float = 0


NO_RULING = Ruling()


class Imported(NamedTuple):
    encounter: Encounter
    picture: bytes | None


def tidy_name(name: str) -> str:
    tidied = " ".join("".join(sign if sign.isprintable() else " " for sign in name).split())
    if not 0 < len(tidied) <= limits.MOST_NAME:
        raise Refusal(f"A map needs a name of 1 to {limits.MOST_NAME} characters.")
    return tidied


def name_from(file_name: str) -> str:
    words = re.sub(r"[-_\s]+", " ", file_name.rpartition(".")[0] or file_name).strip()[: limits.MOST_NAME]
    return words[:1].upper() + words[1:] or "Map"


def read(file: bytes, name: str, ruling: Ruling = NO_RULING) -> Imported:
    name = tidy_name(name)
    limits.check_size(len(file))
    if not file or file.isspace():
        raise Refusal("The file is empty.")
    if image := artwork.opened(file):
        fit = _ruled(image, ruling)
        return Imported(_encounter(name, fit, _floor(fit), {}), artwork.kept(image, fit))
    export = uvtt.read(file)
    if ruling != NO_RULING:
        raise Refusal("A Universal VTT map has its own grid. Leave the grid options out.")
    fit = Fit(1 / export.resolution.map_size.x, 1 / export.resolution.map_size.y)
    floor, picture = _floor(fit), export.picture()
    image = artwork.opened(picture)
    if picture and not image:
        raise Refusal("The picture in the file is damaged, or is not a PNG, JPEG or WebP.")
    encounter = _surveyed(name, fit, floor, export)
    return Imported(encounter, artwork.kept(image, fit) if image and image.size != (1, 1) else None)


def _ruled(image: Image.Image, ruling: Ruling) -> Fit:
    columns, square, left, top = ruling
    if (columns is None) == (square is None):
        raise Refusal("A plain picture needs a grid: give either its columns or the pixels to a square.")
    if not all(abs(number or 0) <= limits.MOST_PIXELS for number in ruling) or not (columns or square or 0) >= 1:
        raise Refusal(f"The grid's numbers can be {limits.MOST_PIXELS:,} at most, and its size must be 1 or more.")
    width, height = artwork.upright(image).size
    square = square or (width - left) / (columns or 1)
    if not 1 <= square <= min(width, height):
        raise Refusal(f"Squares of {square:.4g} pixels do not fit a picture of {width:,} by {height:,}.")
    # A square that the picture's edge only just trims is kept.
    left, top = ((corner + square / 4) % square - square / 4 if columns is None else corner for corner in (left, top))
    return Fit(square / width, square / height, left / width, top / height)


def _floor(fit: Fit) -> Floor:
    """The squares whose centers are on the picture."""
    (columns, rows), (across, down) = fit.squares, fit.extent
    if max(columns, rows) > MOST_SIDE:
        raise Refusal(f"The map is {columns:,} by {rows:,} squares, and the most is {MOST_SIDE} each way.")
    squares = {(x, y) for x, y in product(range(columns), range(rows)) if x + 0.501 < across and y + 0.501 < down}
    if not squares:
        raise Refusal("The map is smaller than one square.")
    return Floor(squares, Lines())


def _surveyed(name: str, fit: Fit, floor: Floor, export: uvtt.Export) -> Encounter:
    outlines = (*(export.line_of_sight or ()), *(export.objects_line_of_sight or ()))
    floor.walls = walls.pieces(([export.place(spot) for spot in outline] for outline in outlines), *fit.squares)
    doorways = [export.place(opening.bounds[0]) for opening in export.portals or ()]
    stretch = passages.widen(floor, [at for at in doorways if _on_picture(fit, at)][: limits.MOST_PORTALS])
    portals, signs = _portals(fit, floor, export, stretch)
    gaps = {line for portal in portals for line in portal.lines}
    solid = [piece for piece in floor.walls if piece not in gaps]
    closing = [line for portal in portals for line in portal.lines]
    solid += walls.welds([*solid, *closing])
    limits.check_count(len(solid), limits.MOST_WALLS, "pieces of wall")
    floor.walls = Lines([*solid, *closing])
    lights = _lights(fit, floor, export)
    encounter = _encounter(name, fit, floor, signs)
    return replace(encounter, walls=tuple(solid), portals=tuple(portals), lights=lights, dark=bool(lights))


def _on_picture(fit: Fit, point: geometry.Point) -> bool:
    return all(-geometry.TINY <= at <= most + geometry.TINY for at, most in zip(point, fit.extent, strict=True))


def _portals(
    fit: Fit, floor: Floor, export: uvtt.Export, stretch: passages.Stretch
) -> tuple[list[Portal], dict[Square, str]]:
    """A portal that the picture's edge cuts off is left as wall."""
    found: list[tuple[geometry.Point, Wall | None, bool]] = []
    drawn = 0
    for opening in export.portals or ():
        whole = geometry.rounded((*export.place(opening.bounds[0]), *export.place(opening.bounds[1])))
        at = export.place(opening.position) if opening.position else geometry.along(whole, 0.5)
        line = geometry.clip(
            geometry.rounded((*stretch.moved(whole[:2]), *stretch.moved(whole[2:]))), 0, 0, *fit.squares
        )
        for piece in geometry.cut(line) if line else ():
            floor.walls.add(piece)
            drawn += 1
        if _on_picture(fit, at):
            found.append(((round(at[0], 3), round(at[1], 3)), line, opening.closed))
        limits.check_count(len(found), limits.MOST_PORTALS, "doors and windows")
        limits.check_count(drawn, limits.MOST_WALLS, "pieces of wall")
    # Before the doors are hung, since it can change which piece stands in a doorway.
    floor.walls = Lines(walls.off_center(floor.walls))
    portals: list[Portal] = []
    signs: dict[Square, str] = {}
    for at, line, closed in found:
        squares, lines = doors.hang(floor, line) if line else ([], [])
        portals.append(Portal(kind="door" if squares else "wall", at=at, lines=tuple(lines), squares=tuple(squares)))
        signs |= {square: DOOR if closed else signs.get(square, OPEN_DOOR) for square in squares}
    return portals, signs


def _lights(fit: Fit, floor: Floor, export: uvtt.Export) -> tuple[Light, ...]:
    lamps = [lamp for lamp in export.lights or () if lamp.range > 0 and _on_picture(fit, export.place(lamp.position))]
    limits.check_count(len(lamps), limits.MOST_LIGHTS, "lights")
    return tuple(
        (*square, min(max(1, round(lamp.range)), grid.SIGHT))
        for lamp in lamps
        if (square := floor.square_for(export.place(lamp.position)))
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
