"""The pieces that generated adventures are put together from."""

from delve.games.multiverse.campaign.entries import Obstacle, Person, Place
from delve.games.multiverse.entries import Style
from delve.packs.loading import Entry, Id, Part


class Setting(Part, kw_only=True, frozen=True):
    name: str
    icon: str
    text: str


class Plot(Part, kw_only=True, frozen=True):
    """It serves a `goal`, and is won at the `prize`, beyond the villain. Its `clock` ends in `too_late`."""

    name: str
    hook: str
    goal: Id
    clock: str
    prize: Obstacle
    won: str
    too_late: str


class Motif(Entry, kw_only=True, frozen=True):
    """One with `leaders` is an enemy, and an adventure has one enemy. What the others list can turn up in any.

    Any text may name the {villain}, their {foes} (this entry's name), their {lair}, the {town} or the {patron}.
    `trails` are obstacles on the way there, and `obstacles` those inside. `weaknesses` and `lies` are rumors.
    """

    icon: str
    leaders: tuple[Id, ...] = ()
    foes: tuple[Id, ...] = ()
    hazards: tuple[Id, ...] = ()
    style: Style = "ruin"
    dark: bool = False
    villains: tuple[str, ...] = ()
    lairs: tuple[Setting, ...] = ()
    towns: tuple[Setting, ...] = ()
    roads: tuple[Setting, ...] = ()
    patrons: tuple[Person, ...] = ()
    plots: tuple[Plot, ...] = ()
    landmarks: tuple[Place, ...] = ()
    trails: tuple[Obstacle, ...] = ()
    obstacles: tuple[Obstacle, ...] = ()
    weaknesses: tuple[str, ...] = ()
    lies: tuple[str, ...] = ()
