"""These types hold what a seat may know of an adventure."""

from typing import Literal

from msgspec import Struct

from delve.games.multiverse.entries.adventures import Ending


class Shown(Struct):
    """This shows a scene, an obstacle, a person or a place."""

    name: str
    icon: str
    text: str


class ClockView(Struct):
    name: str
    ticks: int
    segments: int
    secret: bool


class ContestView(Struct):
    who: Shown
    points: int
    resolve: int
    lapses: int
    patience: int
    mind: str
    """This says what the party has learned that they want and hate."""
    said: str
    """This is the other side's latest line."""
    demanding: bool


class HexView(Struct):
    hex: int
    land: str
    """The land is blank where the party has not seen it."""
    unseen: bool
    place: Shown | None
    leagues: int | None
    before: int | None
    """The route to this hex comes through that one last."""


class RegionView(Struct):
    hexes: list[HexView]
    at: int
    pace: int
    left_today: int
    route: list[int]
    """The route lists the hexes that the party has walked through, and ends where it is."""


class Note(Struct):
    """A note is shown to the Delve Master alone."""

    title: str
    icon: str
    lines: list[str]


class AdventureView(Struct):
    hook: Shown
    kind: Literal["story", "settlement", "region", "site"]
    scene: Shown
    obstacles: list[Shown]
    people: list[Shown]
    clues: list[str]
    clocks: list[ClockView]
    food: int
    mouths: int
    risky: bool
    contest: ContestView | None
    region: RegionView | None
    ending: Ending | None
    notes: list[Note]
    days_of_food: int
