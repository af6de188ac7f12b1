"""This module reads Universal VTT, the one JSON shape of .dd2vtt, .uvtt and .df2vtt files."""

import base64
import json
import math
import re
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from delve.kernel.prompts import Refusal
from delve.workshop.maps import other_files
from delve.workshop.maps.geometry import Point
from delve.workshop.maps.limits import MAX_VALUES, check_count

Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]
Positive = Annotated[float, Meta(gt=0, le=1e6)]
LIT, DARK = 0.5, 0.25
"""Ambient light of at least `LIT`, as a share of white, is daylight. Below `DARK`, it is darkness."""
ON_GRID = 0.05
LONGEST_PATH = 2048


class Spot(Struct):
    x: Coordinate
    y: Coordinate


class Size(Struct):
    x: Positive
    y: Positive


class Resolution(Struct):
    map_size: Size
    map_origin: Spot | None = None


class Opening(Struct):
    """An opening is a door or a window. Its `position` is not read, since Arkenforge writes one that is nowhere near
    it.
    """

    bounds: tuple[Spot, Spot]
    closed: bool = True


class Lamp(Struct):
    position: Spot
    range: Coordinate = 5


class Export(Struct):
    resolution: Resolution
    line_of_sight: list[list[Spot]] | None = None
    objects_line_of_sight: list[list[Spot]] | None = None
    portals: list[Opening] | None = None
    lights: list[Lamp] | None = None
    environment: Any = None
    image: str | None = None

    def margin(self) -> Point:
        """Return how much of the first column and row the picture lacks, if it was cropped between two grid lines.

        The painted grid is on whole numbers, unless the walls show that it starts at the picture's corner.
        """
        origin = self.resolution.map_origin or Spot(0, 0)
        spots = [spot for outline in self.line_of_sight or () for spot in outline]
        return _margin(origin.x, [spot.x for spot in spots]), _margin(origin.y, [spot.y for spot in spots])

    def is_dark(self, has_lights: bool) -> bool:
        """Say whether the map is dark, by its ambient light.

        Where that is dim or not given, a map with lights is dark.
        """
        color = self.environment.get("ambient_light") if isinstance(self.environment, dict) else None
        found = isinstance(color, str) and re.fullmatch(r"#?(?:[0-9a-f]{2})?([0-9a-f]{6})", color.strip().lower())
        if not found:
            return has_lights
        red, green, blue = bytes.fromhex(found[1])
        brightness = (0.299 * red + 0.587 * green + 0.114 * blue) / 255
        return brightness < (LIT if has_lights else DARK)

    def linked_picture(self) -> str:
        """Return the name of the picture's file, if the map has a path or an address in place of the picture."""
        image = self.image or ""
        if len(image) > LONGEST_PATH or image.startswith("data:") or not re.search(r"[.:\\]", image):
            return ""
        name = re.split(r"[/\\]", image.partition("?")[0].strip().rstrip("/\\"))[-1]
        return "".join(filter(str.isprintable, name))[-80:] or "unnamed"

    def take_picture(self) -> bytes:
        """Return the picture's bytes and let go of its base64 text, which is too large to keep while the picture is
        decoded.
        """
        text, self.image = "" if self.linked_picture() else self.image or "", None
        try:
            return base64.b64decode(text.rpartition(",")[2])
        except ValueError:
            raise Refusal("The picture in the file is cut off or damaged. Export the map again.") from None


def _margin(origin: float, coordinates: list[float]) -> float:
    def is_whole(number: float) -> bool:
        return abs(math.remainder(number, 1)) <= ON_GRID

    if is_whole(origin) or sum(is_whole(at - origin) for at in coordinates) > sum(map(is_whole, coordinates)):
        return 0
    return origin % 1


def read(file: bytes) -> Export:
    other_files.refuse_by_signature(file)
    # Base64 has no commas, so this counts what parsing would have to build.
    check_count(file.count(b","), MAX_VALUES, "values besides its picture")
    try:
        document = json.loads(file)
    except json.JSONDecodeError as error:
        if error.doc.lstrip().startswith("{"):
            raise Refusal(f"The file is cut off or damaged at line {error.lineno}. Export or copy it again.") from None
        raise Refusal(other_files.UNKNOWN) from None
    except (ValueError, RecursionError):
        raise Refusal(other_files.UNKNOWN) from None
    if not isinstance(document, dict) or "resolution" not in document:
        raise Refusal(other_files.advice_for_json(document))
    try:
        return msgspec.convert(document, Export, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal(f"This Universal VTT map is damaged, so export it again. {error}.") from None
