"""Prompts and events in words. Each game fills these in; the browser and the command line only draw them."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec import Struct

Tone = Literal["plain", "heading", "story", "good", "bad", "aside", "chat", "secret"]
Tale = Literal["quest", "fight"]


class Line(Struct, frozen=True, omit_defaults=True):
    """One line of the log. Those marked `story` make up the chronicle."""

    text: str
    tone: Tone = "plain"
    icon: str = ""
    speaker: str = ""
    story: bool = False
    breakdown: tuple[str, ...] = ()
    retracts: str = ""
    """The text of an earlier line that this one takes out of the chronicle."""
    opens: Tale | None = None
    """A heading with this begins a tale of the chronicle, unless one is already under way."""
    closes: Tale | None = None
    """A line with this ends the tale under way, if that is of the same kind."""


class Choice(Struct, frozen=True, omit_defaults=True):
    value: str
    label: str
    note: str = ""
    icon: str = ""


class Field(Struct, frozen=True, omit_defaults=True):
    name: str
    label: str
    kind: Literal["text", "prose", "number", "choice", "flag", "square", "actor"]
    """A `square` or an `actor` is picked on the map."""
    value: str | int | bool
    choices: tuple[Choice, ...] = ()
    least: int = 0
    most: int = 0


class Form(Struct, frozen=True):
    """An answer with too many values to list. It is sent as `type` and the fields, by name."""

    type: str
    title: str
    icon: str
    fields: tuple[Field, ...]
    note: str = ""


class Odds(Struct, frozen=True):
    label: str
    percent: int


class Button(Struct, omit_defaults=True, gc=False):
    """A listed answer. Its `group` and `subject` say where on the screen it belongs."""

    answer: Any
    label: str
    group: str
    icon: str = ""
    note: str = ""
    subject: str = ""
    cost: str = ""
    odds: tuple[Odds, ...] = ()
    barred: str = ""
    on: bool | None = None
    suggested: bool = False
    rule: str = ""
    """The id of the rules block that it opens."""
    breakdown: tuple[str, ...] = ()
    area: tuple[int, ...] = ()
    range: tuple[int, ...] = ()
    warning: str = ""
    """What cannot be taken back. The player confirms such an answer, and a party's one waits for everybody's say."""


class Hint(Struct, frozen=True):
    """A rule in one line, for whoever has not been told it yet."""

    id: str
    text: str


class Question(Struct):
    """A prompt as one seat sees it. `dice` names the dice to type in, when it is a roll."""

    kind: str
    role: str
    subject: str
    title: str
    blocking: bool
    buttons: list[Button]
    forms: list[Form]
    dice: list[Field]
    id: str = ""
    likely: Any = None
    """The suggested answer, when it is a form's and so has no button."""
    hints: tuple[Hint, ...] = ()


def pick(name: str, label: str, choices: Iterable[Choice], start: int = 0) -> Field:
    listed = tuple(choices)
    return Field(name, label, "choice", listed[min(start, len(listed) - 1)].value if listed else "", listed)


def words(values: Iterable[str]) -> list[Choice]:
    return [Choice(value, value.replace("_", " ").title()) for value in values]


def number(name: str, label: str, value: int, least: int, most: int) -> Field:
    return Field(name, label, "number", value, least=least, most=most)


def text(name: str, label: str) -> Field:
    return Field(name, label, "text", "")
