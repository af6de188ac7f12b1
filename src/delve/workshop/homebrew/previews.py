"""This module builds the rules block of an entry that is being edited."""

from collections.abc import Iterable
from typing import Any

from delve.kernel.english import listed
from delve.story.entries import Arc, Call, Storylet
from delve.story.labels import LABELS
from delve.workshop.reference.articles import Article, Passage, sources_of
from delve.workshop.registry import workshop_of

Lines = list[Passage]


def preview_entry(game: str, content: Any, kind: str, id: str) -> Article | None:
    """Return an entry as the reference shows it, with what that keeps from players added.

    Return None while an id in the entry names nothing.
    """
    try:
        entry = getattr(content, kind, {})[id]
        if isinstance(entry, Storylet | Call | Arc):
            return _story_preview(entry)
        preview = workshop_of(game).preview
        return preview(content, entry) if preview else preview_of(entry, "", [])
    except KeyError:
        return None


def preview_of(entry: Any, tagline: str, lines: Lines, mixed: bool = False) -> Article:
    """Return an article with the entry's own name and text, and those of the lines that say something."""
    return Article(
        name=entry.name, topic="", sources=sources_of(entry, mixed), icon=getattr(entry, "icon", ""), tagline=tagline,
        flavor=getattr(entry, "text", getattr(entry, "hook", "")), lines=[line for line in lines if line[1]],
    )  # fmt: skip


def _story_preview(entry: Storylet | Call | Arc) -> Article:
    """Return a storylet, call or arc as a script, with its roles in braces as they were written."""
    if isinstance(entry, Arc):
        steps = [(f"Step {number}", step) for number, step in enumerate(entry.plan, 1)]
        endings = [("Won", entry.won), ("Won at a price", entry.costly), ("Lost", entry.lost)]
        return preview_of(entry, entry.pitch, steps + endings)
    if isinstance(entry, Call):
        left = [("Left once", entry.worse), ("Left twice", entry.lost.text)]
        return preview_of(entry, f"For {entry.prize}", [*left, ("Won", entry.won.text), ("Failed", entry.failed.text)])
    lines = [(f"{{{role}}}", f"“{words}”") for role, words in entry.says.items()]
    for choice in entry.choices:
        lines += [(choice.label, choice.result.text or "Nothing is told.")]
        lines += [("If the roll fails", choice.failure.text)] if choice.failure else []
    lines += [("Then", entry.result.text)] if entry.result else []
    return preview_of(entry, LABELS[f"slot={entry.slot}"], lines)


def names_of(entries: dict[str, Any], ids: Iterable[str]) -> str:
    return listed(entries[id].name for id in ids)


def tally(entries: list[Any]) -> str:
    names = [entry.name for entry in entries]
    return listed(f"{names.count(name)} × {name}" for name in dict.fromkeys(names))
