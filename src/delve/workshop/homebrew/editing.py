"""This module saves, deletes and brings back a pack's entries, so that no edit destroys another."""

from collections.abc import Collection, Container
from itertools import chain, count
from typing import Any, NamedTuple

import sqlalchemy as sa
from msgspec import Struct
from msgspec.structs import replace

from delve.kernel.prompts import Refusal
from delve.packs import toml_files
from delve.packs.overlay import Row
from delve.store import deleted_entries, library
from delve.store.library import Pack
from delve.store.store import Store
from delve.workshop.homebrew import drafts, pack_files
from delve.workshop.homebrew.merging import Conflict, merge

Entry = dict[str, Any]
LONGEST_STEM = 74
"""An id of this length still has room for a number."""
CONFLICT = (
    "This entry was saved from somewhere else after you opened it, with other changes to the same fields. "
    "Nothing has been overwritten."
)
NOT_DELETED = "That entry has been brought back already."


class EntryChange(Struct, forbid_unknown_fields=True):
    """A change puts `entry` in place of the entry whose id is `was`. With no `entry` it deletes, and with no `was` it
    adds.

    `base` is the entry as it was when the edit began. Whatever has been saved since is merged in, and the change is
    refused if both touch one field. An added entry is given another id if its own is in use in the library.
    """

    kind: str
    was: str | None = None
    entry: Entry | None = None
    base: Entry | None = None
    borrowed: bool = False
    """The entry is an exact copy of another pack's, and keeps that one's id so that a table holds it once."""


class NewerEntry(Struct):
    """This holds what was `saved` after an edit began, and two merges, in which `mine` or `theirs` wins
    each conflict.
    """

    saved: Entry
    mine: Entry
    theirs: Entry
    conflicts: list[Conflict]


class Changed(NamedTuple):
    """This holds a pack's text after a change, the id that the entry has in it, and the entry that was there before."""

    text: str
    id: str | None
    before: Entry | None
    newer: NewerEntry | None


def free_id(stem: str, taken: Container[str]) -> str:
    numbered = (f"{stem[:LONGEST_STEM]}_{number}" for number in count(2))
    return next(id for id in chain([stem], numbered) if id not in taken)


def _built_in(pack: Pack, kind: str) -> Collection[str]:
    return getattr(pack_files.vocabulary(pack.game).built_in(), kind, ())


def _clean(pack: Pack, kind: str, entry: Entry) -> Entry:
    return drafts.entries_in(pack.game, [(pack.name, drafts.as_toml({kind: [entry]}))])[kind][0]


def _newer(pack: Pack, kind: str, base: Entry, entry: Entry, saved: Entry) -> NewerEntry | None:
    if saved == base or saved == (base := _clean(pack, kind, base) if base else {}):
        return None
    return NewerEntry(saved, *merge(base, _clean(pack, kind, entry), saved))


def changed(pack: Pack, change: EntryChange, taken: Collection[str] = ()) -> Changed:
    """Work out a change without saving it. `taken` holds the ids that other packs use for this kind of entry."""
    kind, was, entry, base = change.kind, change.was, change.entry, change.base
    entries = drafts.entries_in(pack.game, [(pack.name, pack.text)])
    own = {saved["id"]: saved for saved in entries.get(kind, ())}
    id = drafts.id_of(entry) if entry is not None else None
    if entry is not None and id and id != was:
        if id not in _built_in(pack, kind):
            id = free_id(id, {*own, *(() if change.borrowed else taken), *_built_in(pack, kind)} - {was})
            entry = entry | {"id": id}
        elif id in own and was is None:
            # A second replacement of one built-in entry is an edit of the first.
            was, base = id, {}
        elif id in own:
            raise Refusal(f"This pack already replaces the built-in entry '{id}'. Edit that one.")
    before = own.get(was)
    newer = _newer(pack, kind, base, entry, before) if before and base is not None and entry is not None else None
    text = drafts.rewritten(pack.game, pack.name, entries, kind, was, newer.mine if newer else entry)
    return Changed(text, id, before, newer)


def _keep_deleted(db: sa.Connection, pack: Pack, kind: str, entry: Entry) -> None:
    name = "".join(filter(str.isprintable, Row("", kind, "", entry).name))
    deleted_entries.save(db, pack.id, kind, name, drafts.as_toml({kind: [entry]}))


def save(store: Store, pack: Pack, change: EntryChange, taken: Collection[str] = ()) -> tuple[Pack, Changed]:
    """Save a change. An entry that it deletes is kept, in the same transaction, so that it can be brought back."""
    attempts: list[Changed] = []

    def revised(now: Pack) -> Pack:
        attempts.append(attempt := changed(now, change, taken))
        if attempt.newer and attempt.newer.conflicts:
            raise Refusal(CONFLICT)
        return replace(now, text=attempt.text)

    def keep_deleted(db: sa.Connection) -> None:
        if change.entry is None and (before := attempts[-1].before):
            _keep_deleted(db, pack, change.kind, before)

    return library.revise(store, pack, revised, also=keep_deleted), attempts[-1]


def restore(store: Store, pack: Pack, deletion: str) -> Pack:
    """Bring a deleted entry back. If its id has been used again since, it comes back under a new one."""
    if (text := deleted_entries.text_of(store, pack.id, deletion)) is None:
        raise Refusal(NOT_DELETED)
    ((kind, (entry,)),) = drafts.entries_in(pack.game, [(pack.name, text)]).items()

    def revised(now: Pack) -> Pack:
        entries = drafts.entries_in(now.game, [(now.name, now.text)])
        own = {saved["id"] for saved in entries.get(kind, ())}
        id = free_id(entry["id"], {*own, *_built_in(now, kind)}) if entry["id"] in own else entry["id"]
        return replace(now, text=drafts.rewritten(now.game, now.name, entries, kind, None, entry | {"id": id}))

    def no_longer_deleted(db: sa.Connection) -> None:
        if not deleted_entries.drop(db, deletion):
            raise Refusal(NOT_DELETED)

    return library.revise(store, pack, revised, also=no_longer_deleted)


def replace_text(store: Store, pack: Pack, text: str) -> tuple[Pack, int]:
    """Give a pack a whole new text.

    Keep each entry that this drops or changes as deleted, and return their count too.
    """
    toml_files.require_size(pack.name, len(text.encode()))
    fresh = drafts.entries_in(pack.game, [(pack.name, text)])
    lost: list[tuple[str, Entry]] = []

    def revised(now: Pack) -> Pack:
        old = drafts.entries_in(now.game, [(now.name, now.text)])
        lost[:] = [(kind, entry) for kind in old for entry in old[kind] if entry not in fresh.get(kind, ())]
        return replace(now, text=text)

    def keep_lost(db: sa.Connection) -> None:
        for kind, entry in lost:
            _keep_deleted(db, pack, kind, entry)

    return library.revise(store, pack, revised, also=keep_lost), len(lost)
