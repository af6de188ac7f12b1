"""What a person can ask of a table."""

from typing import Annotated, Any

from msgspec import Meta, Struct

from delve.table.record import Pace

PersonName = Annotated[str, Meta(max_length=40)]


class Request(Struct, tag_field="command", kw_only=True, forbid_unknown_fields=True):
    id: Annotated[str, Meta(min_length=8, max_length=64)]
    """Chosen by the sender. Sending the same id again has no further effect."""


class Reply(Request, tag="answer"):
    prompt: str
    answer: dict[str, Any]


class Pass(Request, tag="pass"):
    """Have the table answer this once: one's own prompt or roll, or, for the host, anyone's."""

    role: str


class Vote(Request, tag="vote"):
    proposal: str
    agree: bool


class Undo(Request, tag="undo"):
    step: str


class Say(Request, tag="say"):
    text: Annotated[str, Meta(max_length=1000)]


class Assign(Request, tag="assign"):
    """Give a role to a person, or with None give it up."""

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


Command = Reply | Pass | Vote | Undo | Say | Assign | Automate | Rename | Configure
