"""Reads Universal VTT: the one JSON shape of .dd2vtt, .uvtt and .df2vtt files."""

import base64
import json
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from delve.kernel.prompts import Refusal
from delve.workshop.maps.geometry import Point
from delve.workshop.maps.limits import MOST_VALUES, check_count

Coordinate = Annotated[float, Meta(ge=-1e6, le=1e6)]
Positive = Annotated[float, Meta(gt=0, le=1e6)]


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
    bounds: tuple[Spot, Spot]
    position: Spot | None = None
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
    image: str | None = None

    def place(self, spot: Spot) -> Point:
        """From the top left corner of the picture."""
        origin = self.resolution.map_origin or Spot(0, 0)
        return spot.x - origin.x, spot.y - origin.y

    def picture(self) -> bytes:
        try:
            return base64.b64decode((self.image or "").rpartition(",")[2])
        except ValueError:
            raise Refusal("The picture in the file is cut off or damaged. Export the map again.") from None


def read(file: bytes) -> Export:
    # Base64 has no commas, so this counts what parsing would have to build.
    check_count(file.count(b","), MOST_VALUES, "values besides its picture")
    try:
        return msgspec.convert(json.loads(file), Export, strict=False)
    except msgspec.ValidationError as error:
        raise Refusal(f"This is not a Universal VTT map: {error}.") from None
    except json.JSONDecodeError as error:
        if error.doc.lstrip().startswith("{"):
            raise Refusal(f"The file is cut off or damaged at line {error.lineno}. Export or copy it again.") from None
    except (ValueError, RecursionError):
        pass
    raise Refusal("This is neither a Universal VTT map (.dd2vtt, .uvtt, .df2vtt) nor a PNG, JPEG or WebP picture.")
