"""This module holds a pack's entries as plain data for the editor, and writes changes back as TOML."""

from itertools import count
from typing import Any

import msgspec
import tomli_w

from delve.packs import overlay, toml_files
from delve.packs.loading import TomlFile
from delve.packs.mistakes import PackError
from delve.packs.validation import EntryValidator, normalize
from delve.workshop.homebrew.pack_files import shapes

Entries = dict[str, list[dict[str, Any]]]
"""Entries are listed by their kind."""


def readable_rows(game: str, pack: list[TomlFile]) -> list[overlay.Row]:
    """Return a pack's rows, or refuse a pack that the editor could not open."""
    rows, mistakes = overlay.rows_in(pack, shapes(game).kinds)
    if mistakes:
        raise PackError(mistakes)
    return rows


def entries_in(game: str, pack: list[TomlFile]) -> Entries:
    """Return a pack's entries in their clean form, with any mistakes kept for the editor. Refuse what fits no form."""
    entries: Entries = {}
    taken, numbers = set[tuple[str, str]](), count(2)
    for row in readable_rows(game, pack):
        clean = EntryValidator(shapes(game), {}, guess=False).entry(shapes(game).kinds[row.kind], row.fields)
        # The editor finds an entry by its id, so each needs its own.
        id = stem = row.id.replace(" ", "_")
        while (row.kind, id) in taken:
            id = f"{stem}_{next(numbers)}"
        taken.add((row.kind, id))
        entries.setdefault(row.kind, []).append({"id": id} | msgspec.to_builtins(clean) | {"id": id})
    return entries


def as_toml(entries: Entries) -> str:
    """Write each entry under its own heading, so that two packs can be pasted together."""
    blocks = []
    for kind, rows in entries.items():
        for row in rows:
            table = tomli_w.dumps({kind: _without_gaps(row)}, multiline_strings=True)
            blocks.append(f"[[{kind}]]\n" + table.removeprefix(f"[{kind}]\n"))
    return "\n".join(blocks)


def rows_as_toml(rows: list[overlay.Row]) -> str:
    return "\n".join(as_toml({row.kind: [row.fields]}) for row in rows)


def _without_gaps(value: Any, depth: int = 2) -> Any:
    """Return the value with None dropped from tables and made "" in lists, since TOML has no null."""
    if depth > toml_files.MAX_DEPTH:
        raise toml_files.refusal("", f"It is nested more than {toml_files.MAX_DEPTH} deep.", "Make it simpler.")
    if isinstance(value, dict):
        return {name: _without_gaps(item, depth + 1) for name, item in value.items() if item is not None}
    if isinstance(value, list | tuple):
        return [_without_gaps("" if item is None else item, depth + 1) for item in value]
    return value


def with_entry(game: str, file: TomlFile, kind: str, was: str | None, entry: dict[str, Any] | None) -> str:
    """Return the file with `entry` in place of the entry whose id is `was`. With no `entry`, that one is taken out."""
    return rewritten(game, file[0], entries_in(game, [file]), kind, was, entry)


def rewritten(game: str, name: str, entries: Entries, kind: str, was: str | None, entry: dict[str, Any] | None) -> str:
    """Do as `with_entry` does, for a pack that has been read already."""
    if kind not in shapes(game).kinds:
        raise toml_files.refusal(name, "This game has no such kind of entry.", "Reload the page.")
    listed = list(entries.get(kind, ()))
    place = next((number for number, saved in enumerate(listed) if saved["id"] == was), len(listed))
    listed[place : place + 1] = [entry] if entry is not None else []
    return checked_toml(game, name, entries | {kind: listed})


def checked_toml(game: str, name: str, entries: Entries) -> str:
    """Write the entries as TOML, and refuse now what the editor could not open again."""
    text = as_toml(entries)
    toml_files.require_size(name, len(text.encode()))
    readable_rows(game, [(name, text)])
    return text


def id_of(entry: dict[str, Any]) -> str:
    return normalize(str(entry.get("id") or ""))[:80]
