"""A saga is what the story remembers. It is part of a game's state, so undo and the bots see it too.

It holds the facts of only those cards that the story has used. Their words are in the campaign book.
"""

from msgspec import Struct, field

from delve.kernel.cards import CardKind
from delve.kernel.game import Outcome
from delve.kernel.salt import Salted
from delve.story.entries import TEMPERS, Pronoun, Status, Temper

Cast = dict[str, str]
"""A cast maps each role to the id of the card that plays it."""


class CardFacts(Struct, omit_defaults=True):
    name: str
    kind: CardKind
    pronoun: Pronoun | None = None
    """A card with no pronoun, such as a Hero's, plays no role whose pronouns are used."""
    tags: list[str] = field(default_factory=list)
    status: Status = "well"
    standing: int = 0
    met: int = 0
    """The party met it in the adventure with this number, counted from 1."""
    seen: int = 0
    """It was last cast in the adventure with this number."""
    boss: str | None = None
    hero: bool = False
    """It is or was one of the party. A Hero who retires becomes a person like any other."""
    voiced: bool = False
    """The story may speak for this Hero."""

    @property
    def temper(self) -> Temper | None:
        return next((temper for temper in TEMPERS if temper in self.tags), None)


class OpenCall(Struct, omit_defaults=True):
    call: str
    cast: Cast
    left: int = 0
    """The party has taken another call this many times."""


class Chapter(Struct, omit_defaults=True):
    """A chapter is one adventure of the saga. One with no `call` was played outside the story."""

    title: str
    structure: str = ""
    call: str = ""
    cast: Cast = field(default_factory=dict)
    outcome: Outcome | None = None
    returning: list[str] = field(default_factory=list)
    """These are the names of the cards from earlier adventures that had a part in this one."""
    flags: list[str] = field(default_factory=list)
    foes: int = 0
    """The game makes the last fight harder by this many steps."""
    allies: list[str] = field(default_factory=list)
    """The cards with these ids join the last fight."""
    slots: list[str] = field(default_factory=list)
    """A storylet has been asked for in each of these slots."""


class Saga(Salted, kw_only=True, omit_defaults=True):
    arc: str | None = None
    """This is None before the first arc and between arcs."""
    cast: Cast = field(default_factory=dict)
    steps: int = 0
    """The nemesis's plan has taken this many steps."""
    menace: int = 0
    cards: dict[str, CardFacts] = field(default_factory=dict)
    flags: list[str] = field(default_factory=list)
    told: dict[str, int] = field(default_factory=dict)
    """This counts how often each arc, call and storylet has come up, by `kind/id`."""
    calls: list[OpenCall] = field(default_factory=list)
    chapter: Chapter | None = None
    """This is the adventure under way, if it answers a call."""
    history: list[Chapter] = field(default_factory=list)
    follows: str = ""
    """This is the id of the last adventure that was played outside the story."""
    passed: bool = False
    """This is how the last roll for a choice went."""

    @property
    def number(self) -> int:
        """Return the number of the adventure that is under way, or else of the next one."""
        return len(self.history) + 1

    def times_told(self, kind: str, id: str) -> int:
        return self.told.get(f"{kind}/{id}", 0)

    def note_told(self, kind: str, id: str) -> None:
        self.told[f"{kind}/{id}"] = self.times_told(kind, id) + 1
