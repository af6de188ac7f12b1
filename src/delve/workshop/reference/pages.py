"""This module cuts our rules pages into articles. The pages are in `docs/`, and a wheel carries them in the package."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

import delve
from delve.kernel.english import sentence
from delve.workshop.reference.articles import Article, Provenance
from delve.workshop.registry import workshop_of

PACKAGE = Path(delve.__file__).parent
DOCS = PACKAGE / "docs" if (PACKAGE / "docs").is_dir() else PACKAGE.parents[1] / "docs"
HOUSE = "House rules: "
NUMBER = re.compile(r"[A-Z]\d\d\b")
NUMBERED = re.compile(rf" \(({NUMBER.pattern})\)\.")
"""A rule's number follows its name."""
RULING = re.compile(r"\bRuling[:,]")


@cache
def articles(game: str) -> list[Article]:
    pages = ((DOCS / game / name, source) for name, source in workshop_of(game).rules_pages.items())
    return [article for page, source in pages for article in cut(page.read_text("utf-8"), source)]


def cut(markdown: str, usual: Provenance) -> Iterator[Article]:
    """Yield a page's articles. What comes before the first section is about the page, and is left out."""
    sections: list[tuple[str, str, list[SyntaxTreeNode]]] = []
    for node in SyntaxTreeNode(MarkdownIt().enable("table").parse(markdown)).children:
        if node.type == "heading" and node.tag != "h1":
            sections.append((_text(node) if node.tag == "h2" else sections[-1][0], _text(node), []))
        elif sections:
            sections[-1][2].append(node)
    found: list[Article] = []
    for topic, heading, nodes in sections:
        source: Provenance = "house" if topic.startswith(HOUSE) else "ruling" if "rulings" in topic else usual
        found += _section(sentence(topic.removeprefix(HOUSE)), sentence(heading.removeprefix(HOUSE)), nodes, source)
    rules = {article.tagline: article for article in found}
    for article in found:
        if article.table and all(NUMBER.match(row[0]) for row in article.table[1:]):
            _add_rulings(rules, article.table[1:])
            article.table = ()
        if article.lines or article.table:
            yield article


def _add_rulings(rules: dict[str, Article], rows: tuple[tuple[str, ...], ...]) -> None:
    """Put each row of a table of rulings under the numbered rules that it is about."""
    for numbers, ruling in rows:
        for rule in (rules[f"Rule {number}"] for number in NUMBER.findall(numbers)):
            rule.lines.append(("Ruling", ruling))
            if "ruling" not in rule.sources:
                rule.sources.append("ruling")


def _section(topic: str, heading: str, nodes: list[SyntaxTreeNode], source: Provenance) -> Iterator[Article]:
    """Yield a section's articles.

    A passage that begins in bold is an article, and the rest go under the heading. Only a numbered rule is ever marked
    as the book's.
    """
    ours: Provenance = "ruling" if source == "book" else source
    rest: list[Article] = []

    def open_article() -> Article:
        if not rest or rest[-1].table:
            rest.append(Article(name=heading, topic=topic, sources=[ours], lines=[]))
        return rest[-1]

    named = []
    for node in (child for block in nodes for child in (block.children if block.type.endswith("_list") else [block])):
        text, lead = _text(node), _lead(node)
        if node.type == "table":
            rows = (row for row in node.walk() if row.type == "tr")
            open_article().table = tuple(tuple(map(_text, row.children)) for row in rows)
        elif lead and (number := NUMBERED.match(text, len(lead))):
            sources: list[Provenance] = [source, "ruling"] if source == "book" and RULING.search(text) else [source]
            lines = [("", text[number.end() :].strip())]
            named.append(Article(name=lead, topic=topic, sources=sources, lines=lines, tagline=f"Rule {number[1]}"))
        elif lead.endswith("."):
            lines = [("", text.removeprefix(lead).strip())]
            named.append(Article(name=lead.rstrip("."), topic=topic, sources=[ours], lines=lines))
        elif text := text.removeprefix("All of this section is house content.").strip():
            open_article().lines.append(("", text))
    yield from (*named, *rest)


def _lead(node: SyntaxTreeNode) -> str:
    """Return the name in bold that a passage begins with, or ""."""
    first = next(
        (inline for inline in node.walk() if inline.type == "strong" or (inline.type == "text" and inline.content)),
        None,
    )
    return _text(first) if first and first.type == "strong" else ""


def _text(node: SyntaxTreeNode) -> str:
    pieces = []
    for inline in node.walk():
        if inline.type in ("text", "code_inline", "fence"):
            pieces.append(inline.content)
        elif inline.type in ("softbreak", "paragraph"):
            pieces.append(" ")
    return "".join(pieces).strip()
