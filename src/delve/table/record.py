"""The record is what a table keeps beside the game's state. All of it is part of the saved format."""

from typing import Any, Literal

from msgspec import Struct, field

from delve.kernel.display import Line
from delve.kernel.events import Event
from delve.kernel.seats import Audience

HOST = "host"
MAX_DEADLINE_HOURS = 14 * 24
Pace = Literal["follow", "quick", "instant"]
Tempo = Literal["live", "post"]
WaitKind = Literal["turn", "vote", "party", "bots"]


class Person(Struct):
    id: str
    name: str


class SecretAnswer(Struct):
    prompt: str
    """This is the prompt's key."""
    answer: Any


class Step(Struct, omit_defaults=True):
    """A step is a person's answer, which undo can take back by returning to the snapshot at `version`."""

    version: int
    person: str
    label: str
    rolls: int
    seen_roll: bool = False
    final: bool = False
    """A step is final once a secret has been shown, or somebody else has acted."""
    secret: bool = False
    """A secret step is the referee's, and nobody else could see that anything happened."""
    vacated: dict[str, str] = field(default_factory=dict)
    """These are the seats that the step emptied, each with the person who held it."""
    answers: list[SecretAnswer] = field(default_factory=list)
    """A secret step's answers are given again if a player undoes the step before it."""
    typed: list[str] = field(default_factory=list)
    """Undo gives these passages back to the step's person."""
    revealed: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Play has shown these cards to everybody since the step began. Each has the people who knew it before."""


class Proposal(Struct):
    prompt: str
    answer: dict[str, Any]
    label: str
    agreed: list[str]
    """These people have agreed, the proposer first."""
    id: str
    warning: str = ""
    """The warning says what about the proposal cannot be taken back."""
    sets_out: bool = False
    for_party: bool = True
    """This is false for a referee's own answer, which waits only for those who are still picking a character."""
    overdue: bool = False
    """By post, the deadline has passed, and silence could not carry it because it cannot be taken back."""


class Wait(Struct):
    """A table that plays by post is waiting for somebody. See `awaiting`."""

    id: str
    person: str
    """This is empty when the bots are still to move."""
    kind: WaitKind
    subject: str
    """The subject tells one of a person's waits from the next, such as by the round."""
    what: str
    """These words follow "Waiting for Ann to". Anybody at the table may read them, and they may quote a player."""
    since: float
    until: float | None = None


class KnownHomebrew(Struct, omit_defaults=True):
    """This records who knows which of the table's homebrew, each entry by its kind and id. See `knowledge`."""

    met: list[tuple[str, str]] = field(default_factory=list)
    """The party has been shown these."""
    referees: list[tuple[str, str]] = field(default_factory=list)
    """These are from the table's own packs."""
    shared: list[tuple[str, str]] = field(default_factory=list)
    """These are from the `shared_packs`."""
    shared_packs: list[str] = field(default_factory=list)
    """The host lets a guest who referees use these packs."""
    brought: list[tuple[str, str]] = field(default_factory=list)
    """These came with an imported table, and stay whichever packs are turned on."""


class Record(Struct, kw_only=True):
    people: list[Person]
    seed: str
    rolls: int = 0
    seats: dict[str, str] = field(default_factory=dict)
    """This maps a role to the person who owns it."""
    loans: dict[str, str] = field(default_factory=dict)
    """This maps a role to the person who has borrowed it."""
    automatic: list[str] = field(default_factory=list)
    """These roles were handed to a bot. A role that nobody holds has a bot too."""
    real_dice: bool = False
    pace: Pace = "follow"
    tempo: Tempo = "live"
    """A table plays live, or by post, where people answer in their own time."""
    deadline_hours: int = 24
    """By post, the table waits this long for an answer."""
    waits: list[Wait] = field(default_factory=list)
    interrupted: list[tuple[Wait, float]] = field(default_factory=list)
    """These waits gave way to somebody else's turn, each at the time given."""
    missed: list[str] = field(default_factory=list)
    """These people have missed a turn since anybody last played or spoke."""
    stood_in_for: list[str] = field(default_factory=list)
    """The table answers for these people until `stand_in_round` is over."""
    stand_in_round: int | None = None
    resting: bool = False
    """No deadline runs at a resting table, since everybody has missed theirs."""
    plot_locked: bool = False
    in_downtime: bool = False
    """While the plot is locked, this says that the open questions follow from downtime."""
    hurrying: bool = False
    prompt_ids: dict[str, str] = field(default_factory=dict)
    requests: list[str] = field(default_factory=list)
    """These are the ids of the latest commands, so that a resend applies once."""
    steps: list[Step] = field(default_factory=list)
    proposal: Proposal | None = None
    undos: int = 0
    """The count of undos tells another process that lines which it has shown may no longer stand."""
    repacks: int = 0
    homebrew: KnownHomebrew | None = None
    """This is None until it has been worked out, for a table that was imported or is from an earlier release."""
    journal_changes: int = 0
    note_changes: dict[str, int] = field(default_factory=dict)
    """This counts each person's changes to their private notes."""
    sketch_changes: int = 0
    """This count tells a room to read the sketches again. It is never sent, since some are secret."""
    campaign: str = ""
    """This is the campaign's name. Without one, the table goes by the title of what is being played."""
    book_changes: dict[str, int] = field(default_factory=dict)
    """This counts, for each person, the changes to the book that they could see."""
    faulted: bool = False
    """The program failed on the question that the game waits for."""

    def person(self, which: str) -> Person:
        return next(person for person in self.people if person.id == which)


class JournalEntry(Struct, frozen=True):
    id: str
    person: str
    text: str
    written: float
    struck: bool = False


class Answered(Struct):
    role: str
    answer: Any


class Entry(Struct, frozen=True):
    """An entry is a row of the log: a game's event, the table's own words, or an answer, which nobody is shown."""

    audience: Audience
    body: Event | Line | Answered
    at: float = 0
    """This is the time at which the entry was saved, if it has been read back."""
