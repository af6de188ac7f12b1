"""These helpers turn any game's entries into articles."""

from collections.abc import Iterable
from typing import Protocol

from delve.workshop.reference.articles import Article, Passage, Sourced, house_lines, sources_of


class Described(Sourced, Protocol):
    @property
    def name(self) -> str: ...
    @property
    def icon(self) -> str: ...
    @property
    def text(self) -> str: ...


def of_entry(topic: str, entry: Described, *lines: Passage, tagline: str = "", mixed: bool = False) -> Article:
    """Return an entry's article. If there are any `lines`, the entry's own text is only flavor."""
    told = [line for line in lines if line[1]] if lines else [("", entry.text)]
    return Article(
        name=entry.name, topic=topic, sources=sources_of(entry, mixed), icon=entry.icon, tagline=tagline,
        flavor=entry.text if lines else "", lines=told + house_lines(entry),
    )  # fmt: skip


def numbers(pairs: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{name.title()} {number}" for name, number in pairs)


def of_term(term: Described) -> Article:
    return of_entry("Terms", term)
