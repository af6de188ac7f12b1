"""Events say what has happened. They carry names as their audience knew them, since the log outlives its actors."""

from typing import Literal

from msgspec import Struct

from delve.games.multiverse.entries.combat import BonusType
from delve.games.multiverse.entries.damage_types import DamageType
from delve.games.multiverse.entries.states import State
from delve.games.multiverse.model.world import Fate, Result
from delve.kernel.events import Event
from delve.kernel.game import Outcome

Gait = Literal["stride", "step", "swim", "jump", "teleport"]
BotOrder = Literal["hold", "focus", "guard", "save"]
Happening = Literal[
    "joins", "retires", "surges", "opens", "closes", "rouses", "rolls", "drenches", "drags",
    "lets_go", "seeks", "hides", "climbs", "climbs_out", "lands", "lost_activity", "begins", "loses_action", "ding",
    "useless", "mended", "no_essence", "refuses", "suppressed", "averts", "revived", "rises", "studied", "bumps",
    "puppet", "immune", "gets", "level", "dismisses", "retreat", "rallies", "sustains", "sits_out",
    "holds", "buried", "foiled", "spoils", "loosens", "frees", "breaks", "finds",
]  # fmt: skip


class Part(Struct, frozen=True, omit_defaults=True):
    """A part is one line of a breakdown. It is `outranked` if there is a better bonus of its type."""

    label: str
    amount: int = 0
    type: BonusType | None = None
    dice: tuple[int, ...] = ()
    outranked: bool = False


class Opened(Event, tag="opened", frozen=True):
    discloses = True
    title: str
    text: str


class RoundBegan(Event, tag="round", frozen=True):
    number: int


class Spotted(Event, tag="spotted", frozen=True):
    discloses = True
    name: str
    icon: str
    text: str
    boss: bool = False


class Explored(Event, tag="explored", frozen=True):
    """The party sees new ground."""

    discloses = True


class Moved(Event, tag="moved", frozen=True):
    name: str
    gait: Gait | Literal["push"]


class Used(Event, tag="used", frozen=True):
    name: str
    talent: str
    icon: str
    target: str = ""
    item: str = ""
    sacrifice: bool = False
    reaction: bool = False


class Resolved(Event, tag="resolved", frozen=True):
    name: str
    what: str
    target: str
    die: int
    modifier: int
    parts: tuple[Part, ...]
    mark: int
    mark_parts: tuple[Part, ...]
    crit_from: int
    fumble_to: int
    result: Result
    attack: bool = False


class Damaged(Event, tag="damaged", frozen=True):
    name: str
    amount: int
    type: DamageType
    parts: tuple[Part, ...]
    faces: tuple[int, ...]
    friend: bool


class Healed(Event, tag="healed", frozen=True):
    name: str
    amount: int


class Spent(Event, tag="spent", frozen=True):
    name: str
    pool: Literal["essence", "heroics"]
    amount: int
    left: int


class Gained(Event, tag="gained", frozen=True):
    name: str
    state: State | None
    boon: str = ""
    amount: int = 0
    rounds: int | None = None


class Ceased(Event, tag="ceased", frozen=True):
    name: str
    state: State | None
    boon: str = ""


class Fell(Event, tag="fell", frozen=True):
    name: str
    fate: Fate
    friend: bool
    down: bool = False
    """It has no Hits left, and the story has kept it alive."""
    boss: bool = False


class Happened(Event, tag="happened", frozen=True):
    name: str
    what: Happening
    other: str = ""


class OrderGiven(Event, tag="order_given", frozen=True):
    name: str
    order: BotOrder
    on: bool
    target: str = ""


class Uncovered(Event, tag="uncovered", frozen=True):
    discloses = True
    door: bool


class Found(Event, tag="found", frozen=True):
    discloses = True
    name: str
    icon: str
    text: str
    sprung_by: str = ""


class Ruled(Event, tag="ruled", frozen=True):
    what: Literal[
        "number", "result", "terrain", "walls", "new_wall", "place", "add", "hide", "light", "dying", "restore"
    ]
    subject: str
    old: str = ""
    new: str = ""


class Ended(Event, tag="ended", frozen=True):
    outcome: Outcome
    rounds: int
