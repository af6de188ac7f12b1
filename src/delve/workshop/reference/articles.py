"""One rule or pack entry in words, as the reference, the builder and a printed sheet show it."""

from typing import Literal

from msgspec import Struct

from delve.games.adventurers.entries import SpecialEntry
from delve.games.multiverse.contents import Content
from delve.games.multiverse.entries import Talent
from delve.games.multiverse.wording import blocks
from delve.kernel.words import counted

Provenance = Literal["book", "ruling", "house"]
Passage = tuple[str, str]
"""A label, which may be empty, and its text."""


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
    """Its first row is the heading."""


def of_talent(content: Content, talent: Talent) -> Article:
    """M20."""
    block = blocks.block(content, talent)
    symbols = {
        "meta": "Always on",
        "reaction": "↺ Reaction",
        "exploration": "Card",
        "action": f"{'◆' * block.actions} {counted(block.actions, 'action')}",
    }
    return Article(
        name=block.name,
        topic="Spells" if talent.casting else "Exploration cards" if talent.kind == "exploration" else "Talents",
        sources=[talent.source],
        icon=block.icon,
        tagline=f"{symbols[talent.kind]} · {block.origin}",
        flavor=block.flavor,
        lines=block.lines,
        elements=tuple(block.elements),
    )


def of_special(special: SpecialEntry) -> Article:
    lines = [("", special.text), ("Improved (house rule)", special.improved)]
    sources: list[Provenance] = ["book", "house"] if special.source == "book" else ["house"]
    return Article(name=special.name, topic="Specials", sources=sources, icon=special.icon, lines=lines)
