"""These types hold pings and sketches, as they are saved and as they are shown."""

from typing import Annotated

from msgspec import Meta, Struct

from delve.kernel.surfaces import Point

MAX_POINTS = 300
MAX_LABEL = 60
Coordinate = Annotated[float, Meta(ge=-1000, le=1000)]
SentPoint = tuple[Coordinate, Coordinate]
Points = Annotated[tuple[SentPoint, ...], Meta(min_length=1, max_length=MAX_POINTS)]
Label = Annotated[str, Meta(max_length=MAX_LABEL)]
Token = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_/-]{1,64}$")]


class Sketch(Struct, frozen=True):
    """A sketch is a line through its points or, with a `text`, a label at the first. It is part of the saved format."""

    id: Token
    map: Token
    """This is the key of its surface."""
    person: Token
    points: Points
    text: Label = ""
    secret: bool = False
    """Only the referee is shown a secret sketch."""
    under_fog: bool = False
    """The referee drew it, and could see through the fog. Others are shown only the parts on ground that they know."""


class SketchView(Struct, frozen=True):
    id: str
    surface: str
    person: str
    lines: tuple[tuple[Point, ...], ...]
    text: str
    secret: bool
    fogged: bool
    """This tells the referee that fog keeps some of the sketch from the players."""


class Ping(Struct, frozen=True):
    id: str
    surface: str
    person: str
    at: Point
    place: str
    """This words where the ping is, by what the players know."""
    look: bool
    """Everybody's view is to be brought here."""
