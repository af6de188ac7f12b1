"""Everything that is true in a game, apart from the work in progress."""

from collections.abc import Callable
from functools import wraps
from typing import Literal, TypeAlias, TypeVar

from msgspec import Struct, field

from delve.games.multiverse import grid
from delve.games.multiverse.entries import SQUARES, Attribute, Bonus, Content, Creature, Side, State
from delve.games.multiverse.ground import Ground, ground_of
from delve.kernel import frames
from delve.kernel.game import Outcome
from delve.kernel.luck import Salted

T = TypeVar("T")
SLOTS = ("p1", "p2", "p3", "p4", "p5", "p6")
CREATURES, CALLS = "creatures", "calls"
"""The Delve Master's two duties: playing everyone but the Heroes, and the choices that the rules leave to them."""

Fate = Literal["dead", "lost", "destroyed", "banished", "fled", "surrendered"]
Result = Literal["fumble", "failure", "success", "crit"]
Habit = Literal["ask", "always", "never"]
Stage = Literal["surge", "adversaries", "heroes", "others"]


class Condition(Struct, kw_only=True, omit_defaults=True):
    """A state, or with no state a named boon. It expires at the end of round `until`, whatever befalls its source."""

    state: State | None = None
    name: str = ""
    until: int | None = None
    amount: int = 0
    """Dazed's number, or the total of the Hide resolution."""
    mark: int = 0
    source: str | None = None
    only: tuple[str, ...] = ()
    bonuses: tuple[Bonus, ...] = ()


class Gear(Struct, omit_defaults=True):
    item: str
    left: int = 0
    """Charges or liters."""
    dings: int = 0
    useless: bool = False


class Deed(Struct, frozen=True, omit_defaults=True):
    """One use of a talent. `item` is the weapon, or the item that grants the talent."""

    talent: str
    target: str | None = None
    item: str | None = None
    sacrifice: bool = False


class Actor(Struct, kw_only=True, omit_defaults=True):
    id: str
    name: str
    kind: Creature
    side: Side
    role: str
    hero: bool = False
    title: str = ""
    square: int = 0
    below: int = 0
    """How far down a pit or drop."""
    hits: int
    essence: int
    heroics: int = 0
    silver: int = 0
    gear: list[Gear] = field(default_factory=list)
    conditions: list[Condition] = field(default_factory=list)
    fate: Fate | None = None
    actions: int = 0
    haste: int = 0
    """An action that only some talents may use."""
    attacks: int = 0
    turn: Literal["waiting", "surging", "deferring", "done"] = "done"
    surge: bool = False
    puppeteer: str | None = None
    """The role that plays it this round, while it is Confused."""
    casting: tuple[Deed, int] | None = None
    """A constrained activity, and its steps so far."""
    progress: dict[str, int] = field(default_factory=dict)
    """Steps of open activities."""
    uses: dict[str, int] = field(default_factory=dict)
    sacrificed: list[str] = field(default_factory=list)
    habits: dict[str, Habit] = field(default_factory=dict)
    dragging: str | None = None
    named: bool = False
    alert: bool = False

    @property
    def size(self) -> int:
        return SQUARES[self.kind.size]

    @property
    def body(self) -> int:
        return grid.block(self.size, self.size) << self.square

    @property
    def player(self) -> str:
        return self.puppeteer or self.role

    @property
    def for_players(self) -> bool:
        """Whether a player chooses for it, and so may use only what the party knows."""
        return self.player != CREATURES

    @property
    def corpse(self) -> bool:
        return self.fate in ("dead", "lost")

    def attribute(self, name: Attribute | None) -> int:
        return self.kind.attributes.get(name, 0) if name else 0

    def condition(self, state: State) -> Condition | None:
        return next((one for one in self.conditions if one.state == state), None)

    def carried(self, item: str | None) -> Gear | None:
        return next((gear for gear in self.gear if gear.item == item and not gear.useless), None)

    def opposes(self, other: "Actor") -> bool:
        return self.side != other.side and "others" not in (self.side, other.side)

    def distance(self, other: "Actor") -> int:
        return max(grid.gap(self.square, self.size, other.square, other.size), abs(self.below - other.below))


class Trap(Struct):
    hazard: str
    square: int
    found: bool = False


class World(Salted, kw_only=True):
    phase: Literal["gathering", "setup", "fighting", "ended"] = "gathering"
    title: str = ""
    text: str = ""
    outcome: Outcome | None = None
    actors: dict[str, Actor] = field(default_factory=dict)
    traps: list[Trap] = field(default_factory=list)
    terrain: tuple[str, ...] = (".",)
    chart: tuple[str, ...] = (".",)
    """The terrain as the party last saw it."""
    explored: int = 0
    dark: bool = False
    start: int = 0
    seen: list[str] = field(default_factory=list)
    """The actors that the party can see."""
    names: list[str] = field(default_factory=list)
    studied: list[str] = field(default_factory=list)
    fallen: list[str] = field(default_factory=list)
    """Ready Heroes who have died at this table."""
    round: int = 0
    stage: Stage = "adversaries"
    active: str | None = None
    retreating: bool = False
    playing_on: bool = False
    """The Delve Master has chosen not to end the encounter this round."""
    decree: Result | None = None
    hours: int = 0
    healed_at: int | None = None

    @property
    def ground(self) -> Ground:
        return ground_of(self.terrain)

    @property
    def present(self) -> list[Actor]:
        return [actor for actor in self.actors.values() if actor.fate is None]

    @property
    def party(self) -> list[Actor]:
        """The Heroes and their companions, living or not."""
        return [actor for actor in self.actors.values() if actor.role != CREATURES]


Play: TypeAlias = frames.Play[World, Content]


def memoized(derive: Callable[[Play, Actor], T]) -> Callable[[Play, Actor], T]:
    """For what is derived about an actor. Callers must not change the result."""

    @wraps(derive)
    def remembered(play: Play, actor: Actor) -> T:
        if play.memo is None:
            return derive(play, actor)
        key = derive, actor.id
        if key not in play.memo:
            play.memo[key] = derive(play, actor)
        found: T = play.memo[key]
        return found

    return remembered


class Frame(frames.Frame[Play], frozen=True):
    pass


class Throw(frames.Throw[Play], frozen=True):
    pass
