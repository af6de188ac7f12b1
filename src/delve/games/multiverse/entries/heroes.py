"""These entry types make up a Hero. A Hero is only the choices made: every number is derived from them."""

from typing import Annotated, Literal

from msgspec import Meta, field

from delve.games.multiverse.entries.combat import Attribute, Count, Gear, SpeedKind
from delve.packs.loading import Entry, Id

BOOSTS, MAX_BOOSTS = 7, 3
TOP_LEVEL = 5
MAX_GEAR, MAX_SILVER = 60, 1_000_000
MAX_LETTERS = {"name": 40, "companion": 40, "icon": 60, "id": 60, "text": 2000}
RAISES = (2, 5)
"""One attribute goes up at each of these levels. The two attributes must differ."""
Level = Annotated[int, Meta(ge=1, le=TOP_LEVEL)]
Slot = Literal["class_start_1", "class_start_2", "general_1", "people_1", "free_3", "class_4"]
GENERAL = "general"
"""In a talent's `open_to`, this lets any class take it."""


class People(Entry, kw_only=True, frozen=True):
    """They add 1 to the attribute in `boost`. The `versatile` take a second general talent."""

    icon: str
    text: str
    hits: Count
    speeds: dict[SpeedKind, Annotated[int, Meta(ge=0, le=24)]]
    boost: Attribute | None = None
    darkvision: bool = False
    versatile: bool = False
    talents: tuple[Id, ...] = ()
    names: tuple[str, ...] = ()


class Class(Entry, kw_only=True, frozen=True):
    """Each of its `talents` comes free, at that talent's level. `spells` is how many it knows at each level.

    `favors` (attributes, best first), `kit` and `cards` are what is suggested to a new Hero, who has `silver` to spend.
    """

    icon: str
    text: str
    hits: Count
    hits_a_level: Count
    talents: tuple[Id, ...] = ()
    spells: Annotated[tuple[Count, ...], Meta(min_length=TOP_LEVEL, max_length=TOP_LEVEL)] = (0,) * TOP_LEVEL
    favors: tuple[Attribute, ...] = ()
    silver: Count = 40
    kit: tuple[Id, ...] = ()
    cards: tuple[Id, ...] = ()


class Goal(Entry, kw_only=True, frozen=True):
    """What a Hero wants. An adventure names it where it is served, and that is rewarded."""

    icon: str
    text: str


class Bond(Entry, kw_only=True, frozen=True):
    """Whom a Hero belongs with. People in an adventure who share it are easier to win over."""

    icon: str
    text: str


class Hero(Entry, kw_only=True, frozen=True):
    """M01: `boosts` are the seven of step 1, and `raised` those from levels. A choice that is due may be left open.

    `specialty` is the weapon group for talents that need one, and `companion` the name of any that a talent brings.
    """

    icon: str
    text: str = ""
    level: Level = 1
    experience: Annotated[int, Meta(ge=0, le=999)] = 0
    """The experience earned since reaching this level."""
    people: Id
    calling: Id = field(name="class")
    boosts: dict[Attribute, Count]
    raised: tuple[Attribute, ...] = ()
    talents: dict[Slot, Id] = field(default_factory=dict)
    spells: Annotated[tuple[Id, ...], Meta(max_length=100)] = ()
    specialty: str = ""
    companion: str = ""
    armor_by: Literal["agility", "endurance"] = "agility"
    gear: tuple[Id | Gear, ...] = ()
    silver: Annotated[int, Meta(ge=-MAX_SILVER, le=MAX_SILVER)] = 0
    """The silver that the Hero carries. It is below 0 only while the Hero is being built."""
    goal: Id | None = None
    bond: Id | None = None
