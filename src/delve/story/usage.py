"""This module says how the story uses its entries. Each game adds it to its own `Usage`."""

from collections.abc import Iterable, Iterator

from delve.packs.usage import Key
from delve.story.checks import OWN_FLAGS
from delve.story.entries import Arc, Building, Call, Conditional, Result, Scripted, Storylet
from delve.story.rules import StoryContent

OPEN_KINDS = ("buildings", "verbs", "scenery")
FIELDS = {
    "verb": ("verbs",),
    "arc": ("arcs",),
    "call": ("calls",),
    "finale": ("calls",),
    "building": ("buildings",),
    "storylet": ("storylets",),
    "Saga.told": ("arcs", "calls", "storylets"),
}
SECRET_KINDS = frozenset({"arcs", "calls", "storylets", "name_lists"})
_NAMED_BY_FLAGS = {
    "arc": ("arcs",), "call": ("calls",), "won": ("arcs", "calls"), "failed": ("arcs", "calls"), "lost": ("calls",),
    "built": ("buildings",),
}  # fmt: skip


def needs(content: StoryContent, entry: object) -> Iterator[Key]:
    """Yield what was written for an arc or a call, and whatever sets the flags that an entry asks about."""
    if isinstance(entry, Arc | Call):
        flag = f"{'arc' if isinstance(entry, Arc) else 'call'}_{entry.id}"
        for kind, entries in (("calls", content.calls), ("storylets", content.storylets)):
            yield from ((kind, id) for id, other in entries.items() if flag in other.needs)
    if isinstance(entry, Scripted):
        gated: tuple[Scripted | Conditional, ...] = (entry, *(entry.choices if isinstance(entry, Storylet) else ()))
        for flag in {flag for part in gated for flag in (*part.needs, *part.unless)} - set(OWN_FLAGS):
            yield from _setters(content, flag)


def _setters(content: StoryContent, flag: str) -> Iterator[Key]:
    how, _, id = flag.partition("_")
    if how in ("structure", "enemy"):
        yield from [("calls", call.id) for call in content.calls.values() if getattr(call, how) == id][:1]
    yield from ((kind, id) for kind in _NAMED_BY_FLAGS.get(how, ()) if id in getattr(content, kind))
    for kind in ("calls", "storylets", "buildings"):
        for other in getattr(content, kind).values():
            if any(result and flag in result.flags for result in _results(other)):
                yield kind, other.id


def _results(entry: Call | Storylet | Building) -> Iterable[Result | None]:
    if isinstance(entry, Storylet):
        return entry.result, *(result for choice in entry.choices for result in (choice.result, choice.failure))
    return (entry.won, entry.failed, entry.lost) if isinstance(entry, Call) else (entry.gives,)
