"""These types sum up any game's Hero, for the roster, the command line and the printed sheet."""

from typing import Any, Literal, NamedTuple, Protocol

from msgspec import Struct

from delve.workshop.reference.articles import Article

Paper = Literal["a4", "letter"]


class AnyHero(Protocol):
    """Every game's Hero is a struct with these fields, among others."""

    @property
    def name(self) -> str: ...
    @property
    def icon(self) -> str: ...
    @property
    def level(self) -> int: ...


class SummaryLine(Struct):
    label: str
    name: str
    text: str = ""
    icon: str = ""


class SummaryPart(Struct):
    title: str
    lines: list[SummaryLine]
    note: str = ""
    spare: int = 0
    """This many empty lines are printed, for what is gained in play."""


class HeroSummary(Struct):
    name: str
    icon: str
    title: str
    text: str
    numbers: dict[str, int]
    terms: dict[str, Article]
    """These articles say what each of the numbers means."""
    parts: list[SummaryPart]
    rules: list[Article]
    cards: list[Article]


class HeroFacts(NamedTuple):
    """These are a Hero's numbers as `delve hero show` gives them: as JSON, and as rows of text."""

    data: dict[str, Any]
    rows: list[str]


def number_row(numbers: dict[str, int]) -> str:
    return "  ".join(f"{name.title()} {number}" for name, number in numbers.items())
