"""This module does a three-way merge of two edits to one entry."""

from typing import Any, NamedTuple

from msgspec import Struct

from delve.packs.mistakes import Path

_IDENTIFYING = ("name", "label", "at")


class Conflict(Struct):
    """A conflict is a field that both edits changed, each in its own way.

    None stands for a field that was taken out.
    """

    path: Path
    mine: Any
    theirs: Any


class Merged(NamedTuple):
    """A merge has two results. Both hold every change that conflicts with none, and they differ only in who wins the
    rest.
    """

    mine: Any
    theirs: Any
    conflicts: list[Conflict]


def merge(base: Any, mine: Any, theirs: Any, path: Path = ()) -> Merged:
    """Merge tables by field, maps by square, and lists by item so long as no item has been added or moved."""
    if mine in (base, theirs):
        return Merged(theirs, theirs, [])
    if theirs == base:
        return Merged(mine, mine, [])
    versions = (base, mine, theirs)
    if isinstance(mine, dict) and isinstance(theirs, dict) and isinstance(base, dict | None):
        return _tables(base or {}, mine, theirs, path)
    if all(isinstance(version, list) for version in versions) and _aligned(*versions):
        items = [merge(*item, (*path, place)) for place, item in enumerate(zip(*versions, strict=True))]
        conflicts = [conflict for item in items for conflict in item.conflicts]
        return Merged([item.mine for item in items], [item.theirs for item in items], conflicts)
    if path[-1:] == ("map",) and all(isinstance(version, str) for version in versions) and _one_size(*versions):
        return _maps(base, mine, theirs, path)
    return Merged(mine, theirs, [Conflict(path, mine, theirs)])


def _tables(base: dict[str, Any], mine: dict[str, Any], theirs: dict[str, Any], path: Path) -> Merged:
    fields = {name: merge(base.get(name), mine.get(name), theirs.get(name), (*path, name)) for name in theirs | mine}
    return Merged(
        {name: field.mine for name, field in fields.items() if field.mine is not None},
        {name: field.theirs for name, field in fields.items() if field.theirs is not None},
        [conflict for field in fields.values() for conflict in field.conflicts],
    )


def _aligned(*lists: list[Any]) -> bool:
    """Say whether the lists hold the same named things in the same order."""
    if not all(isinstance(item, dict) for items in lists for item in items):
        return False
    first, *others = ([[item.get(field) for field in _IDENTIFYING] for item in items] for items in lists)
    named = all(any(identity) for identity in first)
    return named and all(other == first for other in others)


def _one_size(*maps: str) -> bool:
    return len({tuple(map(len, drawing.split())) for drawing in maps}) == 1


def _maps(base: str, mine: str, theirs: str, path: Path) -> Merged:
    rows = [
        [merge(*square) for square in zip(*row, strict=True)]
        for row in zip(base.split(), mine.split(), theirs.split(), strict=True)
    ]
    my_way = "".join("".join(square.mine for square in row) + "\n" for row in rows)
    their_way = "".join("".join(square.theirs for square in row) + "\n" for row in rows)
    return Merged(my_way, their_way, [] if my_way == their_way else [Conflict(path, my_way, their_way)])
