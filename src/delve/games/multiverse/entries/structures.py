"""A structure is the plan from which a call for help is made into an adventure."""

from typing import Annotated, Literal

from msgspec import Meta, field

from delve.games.multiverse.entries.adventures import Band, Clock, Clue, Consequence, Ending, Obstacle, Person, Way
from delve.packs.loading import Entry, Id, Part
from delve.packs.looks import Look

HOME, PATROL, VILLAIN, BEATEN = "home", "patrol", "villain", "beaten"
"""Every structure is given the scene `home`. It must have the bands `patrol` and `villain`, and the ending `beaten`."""
GIVEN_UP = "given_up"
"""A structure may have this ending, for a party that turns back."""
FACTS = ("finale", "beast", "at_home")
"""These flags are set in an arc's last adventure, if the villain cannot talk, and if the place at stake is home."""
NAMES = ("foes", "prize", "lair", "lair.text", "road", "road.text")
"""A structure's texts can use these besides the story's roles and its own `deals`."""
OR = " | "


class Draw(Part, kw_only=True, frozen=True):
    """So many obstacles are drawn from `among`, or from the motifs' trails if it is empty.

    Whatever `success`, `failure` and `always` say is added to each one's own.
    """

    among: tuple[Obstacle, ...] = ()
    count: Annotated[int, Meta(ge=1, le=6)] = 1
    success: Consequence = Consequence()
    failure: Consequence = Consequence()
    always: Consequence = Consequence()


class Stage(Part, kw_only=True, frozen=True):
    """A scene of a structure. If it is `shuffled`, the order of its ways and people gives nothing away.

    One with a `prize` is the enemy's lair: it is drawn as a map with the villain and the prize in its last room, and
    its one way leads back out.
    """

    name: str
    icon: str = "scroll-unfurled"
    text: str = ""
    notes: str = ""
    arrive: Consequence = Consequence()
    ways: tuple[Way, ...] = ()
    obstacles: tuple[Obstacle, ...] = ()
    draws: tuple[Draw, ...] = ()
    people: tuple[Person, ...] = ()
    rumors: tuple[Id, ...] = ()
    wandering: tuple[Id, ...] = ()
    shuffled: bool = False
    hurried: bool = False
    prize: Obstacle | None = None
    near: Literal["road", "lair", "place"] = "road"
    """The scene looks like this part of the adventure, as far as it has no look of its own."""
    look: Look | None = None


class Force(Band, kw_only=True, frozen=True):
    """A band that, unless it lists its `foes`, is drawn from the call's enemy for this `share` of a hard fight."""

    share: Annotated[float, Meta(ge=0.1, le=4)] = 0.6


class Structure(Entry, kw_only=True, frozen=True):
    """The party starts at home, where the patron can be asked the `briefing`, and leaves by one of the `departures`.

    Any text may list variants with " | " between them. Each of the `deals` names one of the `tables`, and gets a row of
    it that no other has: with `deals.culprit = "suspects"`, a text can say {culprit.name}. A campaign sees every
    variant and row before it sees one twice. Marks and silver are written for level 1, and grow with the party.
    """

    icon: str
    text: str
    notes: str = ""
    briefing: tuple[Way, ...] = ()
    rumors: tuple[Id, ...] = ()
    """These clues can be had by asking around at home."""
    departures: Annotated[tuple[Way, ...], Meta(min_length=1)]
    scenes: dict[Id, Stage]
    bands: dict[Id, Force]
    clues: dict[Id, Clue] = field(default_factory=dict)
    clocks: dict[Id, Clock] = field(default_factory=dict)
    endings: dict[Id, Ending]
    tables: dict[Id, tuple[dict[Id, str], ...]] = field(default_factory=dict)
    deals: dict[Id, str] = field(default_factory=dict)
