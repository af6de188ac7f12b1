"""These types say what is to be simulated, and what each game supplies for that."""

from collections import Counter
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from typing import Annotated, Any, Literal, NamedTuple, Protocol

from msgspec import Meta, Struct, field

from delve.kernel.display import Choice
from delve.kernel.events import Notice
from delve.kernel.game import Outcome
from delve.kernel.prompts import Refusal
from delve.kernel.strength import Sides
from delve.packs.loading import Entry

MAX_OF_A_KIND = 40
Ending = Outcome | Literal["stalled", "unreached"]
Source = tuple[str, str]
"""A source names who dealt damage, if anybody did, and with what."""


class Setup(Struct, frozen=True, forbid_unknown_fields=True):
    """A setup names a prepared `encounter`, or `foes` by id. With neither, it means the fight that is already on.

    In Multiverse, foes are met on the map of the `encounter` if one is named too. Otherwise ground of the `style` is
    made afresh for each fight, or once from `layout`. `depth` is the dungeon level in the Adventurer's Guide.

    To try out a Multiverse entry, a `talent` is lent to the first Hero unless one has it, and a `hazard` is laid in
    front of each.
    """

    encounter: str = ""
    foes: dict[str, Annotated[int, Meta(ge=0, le=MAX_OF_A_KIND)]] = field(default_factory=dict)
    style: Literal["ruin", "cave", "field"] = "ruin"
    dark: bool = False
    layout: Annotated[int, Meta(ge=0, le=10**9)] | None = None
    depth: Annotated[int, Meta(ge=1, le=9)] = 1
    talent: str = ""
    hazard: str = ""

    @property
    def foe_ids(self) -> tuple[str, ...]:
        return tuple(foe for foe, count in self.foes.items() for _ in range(count))


class Suggestion(Struct):
    """A suggestion is a party and a fight for it. Each member of the `party` is a ready one's id, or a whole record."""

    party: list[Any]
    level: int | None
    setup: Setup


class Scenario(Struct, frozen=True):
    """A scenario holds all that another process needs to play a fight. The content and the starting state are JSON."""

    game: str
    content: bytes
    state: bytes
    setup: Setup
    title: str
    party: tuple[str, ...]


class FightResult(Struct):
    """This records how one fight went."""

    ending: Ending | None = None
    rounds: int = 0
    deaths: int = 0
    spent: int = 0
    attacks: int = 0
    dealt: Counter[Source] = field(default_factory=Counter)
    taken: Counter[Source] = field(default_factory=Counter)
    margin: int = 0
    """This says how one-sided the fight was, from 100 for a win without a scratch to -100 for such a loss."""


class Scorer(Protocol):
    result: FightResult

    def note(self, notices: Iterable[Notice]) -> None:
        """Take in the events of one answer, and set the result's `ending` once the fight is over."""


class Foe(NamedTuple):
    name: str
    icon: str
    note: str
    kin: frozenset[str]
    """Foes that have more of these words in common look better side by side."""
    most: int


class MarginLine(NamedTuple):
    """A lineup's mean margin is about `base`, plus `slope` times the log-odds of a win.

    Its fights differ from that mean by `spread`, and one party's line from another's by `drift`.
    """

    base: float
    slope: float
    spread: float
    drift: float


class Calibration(NamedTuple):
    """These figures tie a game's estimate of strength to its fights. `benchmarks/fit_strength.py` prints them."""

    steepness: float
    """The log-odds of a win are this many times the logarithm of the party's strength over that of its foes."""
    doubt: float
    """This is the standard deviation of the error in those log-odds."""
    won: MarginLine
    lost: MarginLine


class SimAdapter(Protocol):
    """An adapter is one game's part of the simulator. A module can fit it."""

    POOL: str
    """This names the points that the party spends."""
    TOP_LEVEL: int
    CALIBRATION: Calibration
    PARTY_KIND: str
    """Ready members of a party are entries of this kind."""
    FIGHT_KINDS: tuple[str, ...]
    """An entry of one of these kinds can give its id to a prepared fight."""
    NEEDED_KINDS: tuple[str, ...]
    """A saved encounter takes along the homebrew of these kinds that it names."""

    def ready_party(self, content: Any) -> list[Choice]: ...

    def default_party(self) -> Sequence[str]: ...

    def encounters(self, content: Any, state: Any) -> list[Choice]:
        """List the prepared fights. The one with no id is the fight that is on."""

    def level_of(self, content: Any, encounter: str) -> int | None:
        """Return the level that a prepared fight is meant for, if it has one."""

    def suggest(self, content: Any, usual: Suggestion, kind: str, id: str) -> Suggestion:
        """Return a fight that shows off an entry, or else the `usual` one."""

    def foes(self, content: Any) -> dict[str, Foe]: ...

    def threat(self, content: Any, foe: str) -> float:
        """Return a foe's estimated strength."""

    def sides(self, game: Any, state: Any) -> Sides:
        """Return the estimated strength of each side in a fight that is staged."""

    def health(self, state: Any) -> tuple[int, int]:
        """Return the health that the party has left, and that its foes have."""

    def make_party(self, game: Any, party: Sequence[Any], level: int | None) -> Any:
        """Return a state with this party in it. Each member is an id, an entry or an entry's JSON."""

    def names(self, state: Any) -> tuple[str, ...]:
        """Return the names of those in the party who can fight."""

    def why_not_stage(self, game: Any, setup: Setup) -> str | None:
        """Return why these foes cannot be staged, or None if they can."""

    def stage(self, game: Any, state: Any, setup: Setup) -> list[Notice]:
        """Bring a state, which has a fresh salt, to the start of the fight."""

    def scorer(self, state: Any) -> Scorer:
        """Return a scorer for one fight. It is made before the fight is staged."""

    def is_fixed(self, setup: Setup) -> bool:
        """Say whether the foes are met the same way each time, so that `entry` is the fight that was measured."""

    def entry(self, game: Any, setup: Setup, id: str, name: str, text: str) -> Entry:
        """Return the foes as one of a pack's `encounters`."""

    def answer(self, content: Any, setup: Setup) -> Any:
        """Return the referee's answer that sets up to three kinds of foe on a table's party."""


def unknown(kind: str, wanted: str, known: Iterable[str]) -> Refusal:
    ids = list(known)
    close = get_close_matches(wanted, ids, 3) or [entry_id for entry_id in ids if wanted and wanted in entry_id]
    advice = f"Did you mean {' or '.join(close[:5])}?" if close else f"Choose from: {', '.join(ids)}."
    return Refusal(f"There is no {kind} called '{wanted[:60]}'. {advice}")
