"""A command is what a person can ask of a table."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from delve.kernel.cards import Placement
from delve.table.record import MAX_DEADLINE_HOURS, Pace, Tempo

PersonName = Annotated[str, Meta(max_length=40)]
CampaignName = Annotated[str, Meta(max_length=80)]


class Request(Struct, tag_field="command", kw_only=True, forbid_unknown_fields=True):
    id: Annotated[str, Meta(min_length=8, max_length=64)]
    """The sender chooses the id. Sending the same id again has no further effect."""


class Reply(Request, tag="answer"):
    prompt: str
    answer: dict[str, Any]


class Pass(Request, tag="pass"):
    """Have the table answer this once: one's own prompt or roll, or, for the host, anyone's."""

    role: str


class Vote(Request, tag="vote"):
    proposal: str
    agree: bool
    for_absent: bool = False
    """The host or the referee also agrees for everybody who is away."""


class Undo(Request, tag="undo"):
    step: str


class Hurry(Request, tag="hurry"):
    """Play the automatic moves without their pauses, until a person is next asked."""


class Skip(Request, tag="skip"):
    """After a fault, drop the step that the game cannot get past."""


class Say(Request, tag="say"):
    """Say something in chat. It may be `/roll 2d6 + 1`, `/gmroll 1d20` or `/w NAME text`."""

    text: Annotated[str, Meta(max_length=4000)]
    to: Annotated[list[str], Meta(max_length=50)] | None = None
    """Only these people and the sender are told. With nobody it is a private note, and with None it is for everyone."""
    speaker: Annotated[str, Meta(max_length=80)] = ""
    """This is the name of the sender's own character or, from the referee, any name. A new one becomes a card."""
    narrate: bool = False
    """The referee adds to the story, in nobody's voice."""


class Write(Request, tag="write"):
    """Add to the journal, or with `entry` change or strike an entry of one's own."""

    text: Annotated[str, Meta(max_length=4000)]
    entry: Annotated[str, Meta(pattern=r"^[A-Za-z0-9_-]{0,40}$")] = ""
    struck: bool = False
    was: Annotated[str, Meta(max_length=4000)] | None = None
    """This was the entry's text when the change began. The change is refused if it has another by now."""
    private: bool = False
    """The entry is among the writer's private notes, which nobody else can read."""


class Assign(Request, tag="assign"):
    """Give a role to a person, or with None give it up."""

    role: str
    person: str | None


class Lend(Request, tag="lend"):
    """Let another person play a seat, without its lasting choices. None ends the loan."""

    role: str
    person: str | None


class Automate(Request, tag="automate"):
    role: str
    on: bool


class Rename(Request, tag="rename"):
    name: PersonName


class Configure(Request, tag="configure"):
    real_dice: bool | None = None
    pace: Pace | None = None
    tempo: Tempo | None = None
    deadline_hours: Annotated[int, Meta(ge=1, le=MAX_DEADLINE_HOURS)] | None = None
    """By post, the table waits this long for a vote or a turn."""
    plot_locked: bool | None = None
    """Between evenings, only shopping, levels, letters and downtime are open."""


class NameCampaign(Request, tag="name_campaign"):
    """Name the campaign, or with an empty name go back to the title of what is being played."""

    name: CampaignName


class StageCard(Request, tag="stage_card"):
    """Put one of the book's cards on the stage."""

    card: Annotated[str, Meta(max_length=64)]
    at: Placement | None = None


Command = (
    Reply
    | Pass
    | Vote
    | Undo
    | Hurry
    | Skip
    | Say
    | Write
    | Assign
    | Lend
    | Automate
    | Rename
    | Configure
    | NameCampaign
    | StageCard
)
