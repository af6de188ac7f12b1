"""These types hold prompts and events in words. Each game fills them in, and the interfaces only draw them."""

from collections.abc import Iterable
from typing import Any, Literal

from msgspec import Struct

Tone = Literal["plain", "heading", "story", "good", "bad", "aside", "chat", "secret"]
Tale = Literal["quest", "fight"]
Sound = Literal["dice", "blow", "door"]
BeatKind = Literal["crit", "fall", "death", "level", "treasure", "boss", "triumph", "victory", "defeat", "retreat"]
SpanTag = Literal[
    "", "p", "heading", "blockquote", "pre", "hr", "ul", "ol", "li", "table", "thead", "tbody", "tr", "th", "td",
    "br", "em", "strong", "s", "code", "a", "card",
]  # fmt: skip


class Span(Struct, frozen=True, omit_defaults=True):
    """A span is a piece of formatted text. With no tag, it is plain words."""

    tag: SpanTag = ""
    text: str = ""
    children: tuple["Span", ...] = ()
    target: str = ""
    """This is a link's web address, the name of a linked card, or the first number of a list."""


class Beat(Struct, frozen=True):
    """A beat is a moment that the stage marks briefly, with a sound of its own. A `triumph` is the fall of a boss."""

    kind: BeatKind
    title: str
    subject: str
    icon: str


class Line(Struct, frozen=True, omit_defaults=True):
    """This is one line of the log. The lines marked `story` make up the chronicle."""

    text: str
    tone: Tone = "plain"
    icon: str = ""
    speaker: str = ""
    story: bool = False
    breakdown: tuple[str, ...] = ()
    retracts: str = ""
    """This is the text of an earlier line that this one takes out of the chronicle."""
    opens: Tale | None = None
    """A heading with this begins a tale of the chronicle, unless one is already under way."""
    closes: Tale | None = None
    """A line with this ends the tale under way, if that is of the same kind."""
    aloud: bool = False
    """This line of the long story is shown on the stage too, until it has been read."""
    person: str = ""
    """This is the id of the person who typed the line, whose text is then Markdown."""
    by: str = ""
    """This is that person's name, when they speak as somebody else."""
    private: str = ""
    """These words say who else was told a private line, such as "Only Ann and Bob"."""
    to: tuple[str, ...] = ()
    """These are the ids of the people whom a private line's reply goes to."""
    spans: tuple[Span, ...] = ()
    """The spans draw a typed line. They are worked out for display, and are not saved."""
    beat: Beat | None = None
    sound: Sound | None = None


class Choice(Struct, frozen=True, omit_defaults=True):
    value: str
    label: str
    note: str = ""
    icon: str = ""
    facets: tuple[str, ...] = ()
    """A long list, such as the bestiary, can be narrowed by these. Each is a name and a value, as in `Level: 2`."""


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
    """A form is an answer with too many values to list. It is sent as `type` and the fields, by name."""

    type: str
    title: str
    icon: str
    fields: tuple[Field, ...]
    note: str = ""


class Odds(Struct, frozen=True):
    label: str
    percent: int


class Button(Struct, omit_defaults=True, gc=False):
    """A button is a listed answer. Its `group` and `subject` say where on the screen it belongs."""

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
    """This is the id of the rules block that the button opens."""
    breakdown: tuple[str, ...] = ()
    area: tuple[int, ...] = ()
    range: tuple[int, ...] = ()
    warning: str = ""
    """The warning says what cannot be taken back. The player confirms such an answer, and a party's one waits for
    everybody's say.
    """
    opinion: str = ""
    """This is what a companion says in favor of the answer."""


class Hint(Struct, frozen=True):
    """A hint is a rule in one line, for whoever has not been told it yet."""

    id: str
    text: str


class Question(Struct):
    """A question is a prompt as one seat sees it. When it is a roll, `dice` names the dice to type in."""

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
    """This holds the suggested answer when that is a form's, and so has no button."""
    hints: tuple[Hint, ...] = ()


def pick(name: str, label: str, choices: Iterable[Choice], start: int = 0) -> Field:
    listed = tuple(choices)
    return Field(name, label, "choice", listed[min(start, len(listed) - 1)].value if listed else "", listed)


def words(values: Iterable[str]) -> list[Choice]:
    return [Choice(value, value.replace("_", " ").title()) for value in values]


def number(name: str, label: str, value: int, least: int, most: int) -> Field:
    return Field(name, label, "number", value, least=least, most=most)


def optional_number(name: str, label: str, least: int, most: int) -> Field:
    """Return a number that starts empty, and may be sent as `""` or null."""
    return Field(name, label, "number", "", least=least, most=most)


def text(name: str, label: str) -> Field:
    return Field(name, label, "text", "")
