"""Generated adventures are put together from these entry types."""

from typing import Annotated, Literal

from msgspec import Meta

from delve.games.multiverse.entries.adventures import Obstacle, Person, Place, Way
from delve.games.multiverse.entries.combat import Style
from delve.games.multiverse.entries.objectives import Objective
from delve.games.multiverse.entries.voices import Voice
from delve.packs.loading import Entry, Id, Part
from delve.packs.looks import Look

Room = Literal["empty", "guards", "idlers", "lurkers", "pet", "villain"]
Duty = Literal["guards", "idlers", "lurkers", "pet"]

NAMES = ("{villain}", "{foes}", "{lair}", "{town}", "{patron}")


class Setting(Part, kw_only=True, frozen=True):
    name: str
    icon: str
    text: str
    look: Look | None = None


class Plot(Part, kw_only=True, frozen=True):
    """It serves a `goal`, and is won at the `prize`. Its `clock` ends in `too_late`.

    The prize may be stolen from under the villain's nose, unless it is a `showdown`. The `objective` is for the fight
    with the villain in the lair.
    """

    name: str
    hook: str
    goal: Id
    clock: str
    prize: Obstacle
    won: str
    too_late: str
    showdown: bool = False
    objective: Objective | None = None


class Floor(Part, kw_only=True, frozen=True):
    """One map of a lair: who is in each room after the first. A `back_way` is a secret passage to the last."""

    name: str = "{lair}"
    text: str
    rooms: Annotated[tuple[Room, ...], Meta(min_length=2, max_length=4)]
    back_way: bool = False


class Layout(Part, kw_only=True, frozen=True):
    """The prize is in the very last room. A villain who has no room is out, and meets the party on its way home."""

    floors: Annotated[tuple[Floor, ...], Meta(min_length=1, max_length=3)]


class Post(Part, kw_only=True, frozen=True):
    """What the band with this `duty` is found doing. It is made up of the enemy's foes, unless it has its own."""

    duty: Duty
    name: str
    text: str
    foes: tuple[Id, ...] = ()
    objective: Objective | None = None


class Twist(Part, kw_only=True, frozen=True):
    """A `person` to win over or an `obstacle`, met in the town, outside the lair, inside it, or on the way home.

    Success also `helps`: it tells the lair's whereabouts, clears out the guards, shows the secret doors or gains a day.
    Failure starts a fight with its `band`, if it has one, whose duty sets its size.
    """

    where: Literal["town", "outside", "lair", "homeward"]
    person: Person | None = None
    obstacle: Obstacle | None = None
    helps: Literal["whereabouts", "guards", "doors", "time"] | None = None
    band: Post | None = None


class Motif(Entry, kw_only=True, frozen=True):
    """One with `leaders` is an enemy, and an adventure has one enemy. What the others list can turn up in any.

    Any text may name the {villain}, their {foes} (this entry's name), their {lair}, the {town} or the {patron}.
    """

    icon: str
    leaders: tuple[Id, ...] = ()
    foes: tuple[Id, ...] = ()
    """The rank and file."""
    hazards: tuple[Id, ...] = ()
    style: Style = "ruin"
    dark: bool = False
    villains: tuple[str, ...] = ()
    """Names for the leader."""
    voice: Voice | None = None
    """How the rank and file talk in a parley. Any silver that they demand is for each level of the party."""
    leader_voice: Voice | None = None
    """How the leader talks."""
    lairs: tuple[Setting, ...] = ()
    """Places where the enemy may live. Two are drawn, and one of them is a false rumor."""
    towns: tuple[Setting, ...] = ()
    roads: tuple[Setting, ...] = ()
    patrons: tuple[Person, ...] = ()
    """Whoever asks for the party's help."""
    plots: tuple[Plot, ...] = ()
    landmarks: tuple[Place, ...] = ()
    """Places on the map of the journey."""
    trails: tuple[Obstacle, ...] = ()
    """Obstacles on the way to the lair."""
    obstacles: tuple[Obstacle, ...] = ()
    """Obstacles inside the lair."""
    weaknesses: tuple[str, ...] = ()
    """Rumors of how to draw the guards off. Two are drawn, and one of them is false."""
    lies: tuple[str, ...] = ()
    """What is found at the false lair."""
    layouts: tuple[Layout, ...] = ()
    """A lair's floors and rooms."""
    posts: tuple[Post, ...] = ()
    """What the bands in a lair are found doing."""
    twists: tuple[Twist, ...] = ()
    """Complications on the way. Each adventure has one."""
    finds: tuple[Way, ...] = ()
    """Things to come across in the lair."""
    hoards: tuple[Way, ...] = ()
    """Things behind the lair's secret doors."""
    bosses: tuple[Id, ...] = ()
    """The leader is one of these, or else goes by one of the names in `villains`."""
