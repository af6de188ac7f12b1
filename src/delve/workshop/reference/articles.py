"""An article is one rule or pack entry in words, as the reference, the builder and a printed sheet show it."""

from typing import Literal, Protocol

from msgspec import Struct

from delve.games.adventurers.model.entries import Profile, SpecialEntry
from delve.games.multiverse.entries.combat import Talent
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import Hero
from delve.games.multiverse.wording import rules_blocks
from delve.kernel.english import counted
from delve.packs.loading import RuleEntry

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


def sources_of(entry: Sourced) -> list[Provenance]:
    """Return the entry's badges. The book gives a profile or a Hero some numbers, and we give them the rest."""
    mixed = entry.house_note if isinstance(entry, RuleEntry) else isinstance(entry, Profile | Hero)
    return ["book", "house"] if mixed and entry.source == "book" else [entry.source]


def house_lines(entry: Sourced) -> list[Passage]:
    """Return the passage that says which part of a book entry is ours, if any is."""
    return [(rules_blocks.HOUSE_RULE, entry.house_note)] if isinstance(entry, RuleEntry) and entry.house_note else []


def of_talent(content: Content, talent: Talent) -> Article:
    """Return a talent's rules block as an article (M20)."""
    block = rules_blocks.block(content, talent)
    symbols = {
        "meta": "Always on",
        "reaction": "↺ Reaction",
        "exploration": "Card",
        "action": f"{'◆' * block.actions} {counted(block.actions, 'action')}",
    }
    return Article(
        name=block.name,
        topic="Spells" if talent.casting else "Exploration cards" if talent.kind == "exploration" else "Talents",
        sources=sources_of(talent),
        icon=block.icon,
        tagline=f"{symbols[talent.kind]} · {block.origin}",
        flavor=block.flavor,
        lines=block.lines,
        elements=tuple(block.elements),
    )


def of_special(special: SpecialEntry) -> Article:
    lines = [("", special.text), *house_lines(special), ("Improved (house rule)", special.improved)]
    sources: list[Provenance] = ["book", "house"] if special.source == "book" else ["house"]
    return Article(name=special.name, topic="Specials", sources=sources, icon=special.icon, lines=lines)
