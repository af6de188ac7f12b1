"""This module says how the story uses its entries. Each game adds it to its own `Usage`."""

from collections.abc import Iterator

from delve.packs.usage import Key
from delve.story.entries import Arc
from delve.story.rules import StoryContent

OPEN_KINDS = ("buildings", "verbs", "scenery")
FIELDS = {"verb": ("verbs",), "arc": ("arcs",), "call": ("calls",), "finale": ("calls",), "building": ("buildings",)}
SECRET_KINDS = frozenset({"arcs", "calls", "storylets", "name_lists"})


def needs(content: StoryContent, entry: object) -> Iterator[Key]:
    """Yield the calls and storylets that were written for an arc."""
    if isinstance(entry, Arc):
        for kind, entries in (("calls", content.calls), ("storylets", content.storylets)):
            yield from ((kind, id) for id, other in entries.items() if f"arc_{entry.id}" in other.needs)
