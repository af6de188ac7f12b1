"""An article is one rule or pack entry in words, as the reference, the builder and a printed sheet show it."""

from typing import Literal, Protocol

from msgspec import Struct

from delve.packs.loading import RuleEntry

HOUSE_RULE = "House rule:"
Provenance = Literal["book", "ruling", "house"]
Passage = tuple[str, str]
"""A passage is a label, which may be empty, and its text."""


class Sourced(Protocol):
    @property
    def source(self) -> Provenance: ...


class Article(Struct, kw_only=True, omit_defaults=True):
    name: str
    topic: str
    sources: list[Provenance]
    lines: list[Passage]
    icon: str = ""
    tagline: str = ""
    flavor: str = ""
    elements: tuple[str, ...] = ()
    table: tuple[tuple[str, ...], ...] = ()
    """The table's first row is its heading."""


def sources_of(entry: Sourced, mixed: bool = False) -> list[Provenance]:
    """Return the entry's badges. A `mixed` entry, such as a ready Hero, is only partly the book's."""
    mixed = bool(entry.house_note) if isinstance(entry, RuleEntry) else mixed
    return ["book", "house"] if mixed and entry.source == "book" else [entry.source]


def house_lines(entry: Sourced) -> list[Passage]:
    """Return the passage that says which part of a book entry is ours, if any is."""
    return [(HOUSE_RULE, entry.house_note)] if isinstance(entry, RuleEntry) and entry.house_note else []
