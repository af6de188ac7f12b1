"""These events record what happens in a game.

They carry names, since the log outlives the figures in it. An event's `line` picks a stock phrase.
"""

from typing import Literal

from delve.games.adventurers.model.characters import Modifier
from delve.games.adventurers.model.entries import AreaKind, Feature, Special, Trait, Weapon
from delve.games.adventurers.model.world import Color, Consequence, OrderKind, Purpose, Size
from delve.kernel.events import Event
from delve.kernel.game import Outcome

Pool = Literal["ap", "hazard", "aside", "nowhere"]
Reason = (
    Special
    | Feature
    | Literal[
        "start", "push", "grey", "hand_over", "detail", "resilience", "relight", "level", "stake", "unused",
        "area", "hazard", "lights_out", "pursuit", "bounty", "reward", "fortune", "overrule", "barring", "sealing",
    ]
)  # fmt: skip
Change = Literal[
    "staggered", "unconscious", "wakes", "dies", "clings", "held", "sneaks", "revealed", "dark", "lit",
    "defeated", "flees", "spell_lost", "warded", "joins", "retires", "pursues",
    "foiled", "unplated", "leaves_last_blow", "unwinds", "beaten",
]  # fmt: skip
Met = Literal["never", "elsewhere", "here"]
SceneKind = Literal[
    "camp", "hungry_camp", "flee", "fight_won", "lights_out", "leave", "restock", "risky", "boss_grows", "truce",
    "upper_hand",
]  # fmt: skip


class PointsMoved(Event, tag="points", frozen=True):
    amount: int
    source: Pool
    to: Pool
    reason: Reason
    who: str = ""


class Embarked(Event, tag="embarked", frozen=True):
    discloses = True
    quest: str
    hook: str
    twist: str
    party: tuple[str, ...]


class Entered(Event, tag="entered", frozen=True):
    discloses = True
    name: str
    text: str
    kind: AreaKind
    size: Size
    depth: int
    safe: bool | None


class Returned(Event, tag="returned", frozen=True):
    name: str


class TableRolled(Event, tag="table_rolled", frozen=True):
    total: int
    label: str


class GreySettled(Event, tag="grey_settled", frozen=True):
    discloses = True
    safe: bool


class PassageFound(Event, tag="passage_found", frozen=True):
    discloses = True
    door: str
    area: str


class GoldChanged(Event, tag="gold_changed", frozen=True):
    amount: int
    left: int
    sold: tuple[str, ...] = ()


class TimeChanged(Event, tag="time_changed", frozen=True):
    amount: int
    left: int


class Told(Event, tag="told", frozen=True):
    """This event tells a sentence from a pack. `{name}` in its text stands for `name`."""

    discloses = True
    text: str
    name: str = ""
    icon: str = ""
    again: bool = False


class Described(Event, tag="described", frozen=True):
    """This event holds a human gamemaster's own words, and the area's new name if they gave one."""

    text: str
    name: str
    speaker: str = ""


class Appeared(Event, tag="appeared", frozen=True):
    discloses = True
    name: str
    count: int
    text: str
    icon: str
    met: Met = "never"
    boss: bool = False


class TurnBegan(Event, tag="turn_began", frozen=True):
    turn: int


class Moved(Event, tag="moved", frozen=True):
    name: str
    bands: int
    beside: str = ""


class HazardRolled(Event, tag="hazard_rolled", frozen=True):
    name: str
    rating: int
    die: int
    victims: tuple[str, ...] = ()
    need: int = 0


class Assisted(Event, tag="assisted", frozen=True):
    name: str
    roller: str
    dice: tuple[int, int]


class Tested(Event, tag="tested", frozen=True):
    name: str
    trait: Trait
    purpose: Purpose
    about: str
    rating: int
    modifiers: tuple[Modifier, ...]
    color: Color
    die: int
    need: int
    success: bool


class BlowResolved(Event, tag="traded", frozen=True):
    """This event tells of an attack or a defense as story. The numbers are in `Tested`."""

    line: int
    name: str
    foe: str
    by: Weapon | Literal["defense"]
    weapon: str
    success: bool


class HealthChanged(Event, tag="health", frozen=True):
    name: str
    amount: int
    health: int
    monster: bool


class Became(Event, tag="became", frozen=True):
    name: str
    change: Change
    monster: bool = False
    line: int = 0
    notable: bool = False
    """An elite or a boss is notable."""


class Tallied(Event, tag="tallied", frozen=True):
    """This event follows a won fight, and says who felled the most foes and who lost the most Health."""

    line: int
    deadliest: str
    felled: int
    battered: str
    wounds: int


class Arrived(Event, tag="arrived", frozen=True):
    """An adventurer joins in the middle of an expedition."""

    name: str


class WoundUp(Event, tag="wound_up", frozen=True):
    name: str
    blow: str
    target: str


class SteppedIn(Event, tag="stepped_in", frozen=True):
    name: str
    friend: str


class OrderGiven(Event, tag="order_given", frozen=True):
    name: str
    kind: OrderKind
    target: str
    withdrawn: bool


class Shattered(Event, tag="shattered", frozen=True):
    name: str
    amount: int


class EdgeGained(Event, tag="edge", frozen=True):
    name: str
    """This holds one name, or several as a list in words."""
    amount: int


class Offered(Event, tag="offered", frozen=True):
    name: str
    refused: bool = False


class Narrated(Event, tag="narrated", frozen=True):
    line: int
    author: str
    text: str
    consequence: Consequence
    target: str
    amount: int


class Vetoed(Event, tag="vetoed", frozen=True):
    detail: Narrated


class ClueFound(Event, tag="clue", frozen=True):
    discloses = True
    sign: str
    text: str
    trail: str


class Took(Event, tag="took", frozen=True):
    name: str
    item: str
    icon: str
    giver: str = ""
    improved: Special | None = None
    found: bool = False
    """The item lay in the dungeon, and was neither bought nor given."""


class Used(Event, tag="used", frozen=True):
    name: str
    item: str
    icon: str


class SuppliesChanged(Event, tag="supplies", frozen=True):
    amount: int


class Scene(Event, tag="scene", frozen=True):
    """This event marks a turn in the story that needs only stock words."""

    line: int
    what: SceneKind


class Carried(Event, tag="carried", frozen=True):
    name: str
    carrier: str


class AlarmRaised(Event, tag="alarm", frozen=True):
    line: int
    alarm: int
    percent: int


class TreasureLost(Event, tag="treasure_lost", frozen=True):
    """Treasure has gone with its `owner` or, if it has none, to the quest's patron."""

    items: tuple[str, ...]
    owner: str = ""


class PrizeTaken(Event, tag="prize", frozen=True):
    prize: str


class Leveled(Event, tag="leveled", frozen=True):
    name: str
    level: int
    gain: Special | Literal["health"]
    improved: bool


class Overruled(Event, tag="overruled", frozen=True):
    number: str
    old: int
    new: int


class Ended(Event, tag="ended", frozen=True):
    outcome: Outcome
    text: str
    gold: int
