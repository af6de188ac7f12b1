"""This module finds the part of a pack that can be played while some of its entries have mistakes."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec import Struct

from delve.packs.loading import parts
from delve.packs.mistakes import Mistake
from delve.packs.overlay import Key, Overlay, Row

MAX_ROUNDS = 12
"""A pack that still has mistakes after so many checks is held back whole."""
MAX_SUSPECTS = 8


class HeldBack(Struct, frozen=True):
    """This entry is out of play. `note` says why, and what stands in for it."""

    kind: str
    id: str
    note: str


class Salvage(NamedTuple):
    """`content` is fit for play, and has the `rows` in it. The last three are those of the whole pack."""

    content: Any
    rows: list[Row]
    held_back: list[HeldBack]
    counts: dict[str, int]
    mistakes: list[Mistake]
    guess: Any
    """This is the content as it was probably meant, which is not fit for play."""


def salvage(lay: Callable[[list[Row]], Overlay], base: Any, rows: list[Row]) -> Salvage:
    """Lay the rows over `base`, without those that have mistakes and those that need one of them."""
    whole = laid = lay(rows)
    names = {row.key: row.name for row in rows}
    reasons: dict[Key, str] = {}
    kept = rows
    for _ in range(MAX_ROUNDS):
        if not laid.mistakes:
            break
        faulty = {(mistake.kind, mistake.entry) for mistake in laid.mistakes} & {row.key for row in kept}
        if faulty:
            reason = "until its mistakes are mended" if laid is whole else "until what it needs is mended"
        else:
            faulty, reason = _breaking(lay, base, kept, laid.mistakes), "because other content does not work with it"
        reasons |= dict.fromkeys(faulty, reason)
        _hold_back_dependents(reasons, whole.references, names, base)
        kept = [row for row in kept if row.key not in reasons]
        laid = lay(kept) if kept else Overlay(base, {}, [], {})
    if laid.mistakes:
        reasons, kept = dict.fromkeys(names, "until its pack is mended") | reasons, []
    held_back = [HeldBack(*key, _note(base, key, name, reasons[key])) for key, name in names.items() if key in reasons]
    return Salvage(laid.content if kept else base, kept, held_back, whole.counts, whole.mistakes, whole.content)


def _entry(content: Any, key: Key) -> Any:
    return getattr(content, key[0], {}).get(key[1])


def _note(base: Any, key: Key, name: str, reason: str) -> str:
    original = _entry(base, key)
    stand_in = f" The original {original.name} stands in for it." if original else ""
    return f"{name} is out of play {reason}.{stand_in}"


def _hold_back_dependents(
    reasons: dict[Key, str], references: dict[Key, set[Key]], names: dict[Key, str], base: Any
) -> None:
    """Hold back every entry that names a missing one. A replacement is not missing, since its original is there."""
    dependents = defaultdict[Key, list[Key]](list)
    for key, named in references.items():
        for needed in named:
            dependents[needed].append(key)
    missing = sorted(reasons)
    while missing:
        needed = missing.pop()
        for key in () if _entry(base, needed) else dependents[needed]:
            if key not in reasons:
                reasons[key] = f"because it needs {names[needed]}"
                missing.append(key)


def _breaking(lay: Callable[[list[Row]], Overlay], base: Any, rows: list[Row], mistakes: list[Mistake]) -> set[Key]:
    """Return the replacements to blame for mistakes that show only in entries beneath the pack."""
    replacements = [row.key for row in rows if _entry(base, row.key)]
    broken = [_entry(base, (mistake.kind, mistake.entry)) for mistake in mistakes]
    mentioned = {text for entry in broken for _, text in parts(entry, str)}
    suspects = sorted(replacements, key=lambda key: key[1] not in mentioned)
    for suspect in suspects[:MAX_SUSPECTS]:
        if not set(mistakes) <= set(lay([row for row in rows if row.key != suspect]).mistakes):
            return {suspect}
    return {key for key in replacements if key[1] in mentioned} or set(replacements) or {row.key for row in rows}
