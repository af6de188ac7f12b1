"""This module adds packs to the library, and combines some of them into a game's content."""

from collections.abc import Container
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from delve.kernel.display import Choice
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Refusal
from delve.packs import toml_files
from delve.packs.cards import CARDS
from delve.packs.mistakes import Mistake
from delve.packs.overlay import Key
from delve.packs.salvage import HeldBack, Salvage
from delve.store import library
from delve.store.library import HOST_OWNER, Pack
from delve.store.store import Store
from delve.workshop.homebrew import drafts, pack_files
from delve.workshop.registry import workshop_of


class Fingerprint(NamedTuple):
    """A fingerprint tells an entry from another with the same id. An entry that is held back has no `digest`."""

    name: str
    digest: str


class PackCheck(NamedTuple):
    counts: dict[str, int]
    mistakes: list[Mistake]
    held_back: list[HeldBack]
    entries: dict[Key, Fingerprint]


@lru_cache(maxsize=2)
def laid_alone(game: str, name: str, text: str) -> Salvage:
    """Lay one pack over the built-in content. An edit's preview, its save and its outline all ask for the same one."""
    return pack_files.playable(game, [(name, text)])


@lru_cache(maxsize=64)
def check_pack(game: str, name: str, text: str) -> PackCheck:
    found = laid_alone(game, name, text)
    entries = {(entry.kind, entry.id): Fingerprint("", "") for entry in found.held_back}
    # Cards never join a table's content, so two packs' cannot clash.
    for row in (row for row in found.rows if row.kind != CARDS):
        encoded = msgspec.json.encode(getattr(found.content, row.kind)[row.id], order="deterministic")
        entries[row.key] = Fingerprint(row.name, sha256(encoded).hexdigest())
    return PackCheck(found.counts, found.mistakes, found.held_back, entries)


@lru_cache(maxsize=64)
def talents_worded(game: str, name: str, text: str) -> list[Choice]:
    """Return the pack's own playable talents as the talent picker shows them, each with its rule."""
    own = {id for kind, id in check_pack(game, name, text).entries if kind == "talents"}
    listed = workshop_of(game).choices(laid_alone(game, name, text).content) if own else {}
    return [choice for choice in listed.get("talents", ()) if choice.value in own]


def pack_name(typed: str) -> str:
    """Return a pack's name as it is kept, or refuse one that shows nothing."""
    if not (name := tidy_name(typed)):
        raise Refusal("Give the pack a name that can be read.")
    return name


def add(store: Store, game: str, name: str, text: str, owner: str = HOST_OWNER) -> Pack:
    """Add a pack to the library. It may have mistakes, so long as the editor can open it."""
    name = pack_name(name)
    toml_files.require_size(name, len(text.encode()))
    drafts.readable_rows(game, [(name, text)])
    pack = Pack(library.new_id(), game, name, text, in_new_tables=owner == HOST_OWNER, owner=owner)
    library.save(store, pack)
    return pack


@lru_cache(maxsize=64)
def playable_maps(name: str, text: str) -> tuple[dict[str, Any], list[HeldBack]]:
    """Check a pack of nothing but maps by itself, so that the cost does not grow with the rest of a table's packs."""
    found = laid_alone("multiverse", name, text)
    return {row.id: found.content.encounters[row.id] for row in found.rows}, found.held_back


@lru_cache(maxsize=4)
def _combined(game: str, packs: tuple[tuple[str, str, str, bool], ...]) -> tuple[Any, list[HeldBack]]:
    content, held_back = pack_files.vocabulary(game).built_in(), []
    for name, text, owner, only_maps in packs:
        if only_maps:
            maps, unplayable = playable_maps(name, text)
            content = replace(content, encounters=content.encounters | maps)
            held_back += unplayable
            continue
        if owner != HOST_OWNER and check_pack(game, name, text).mistakes:
            # By naming an id from one of the host's packs, a guest would get that entry shown.
            alone = laid_alone(game, name, text)
            text = drafts.rows_as_toml(alone.rows)
            held_back += alone.held_back
        found = pack_files.playable(game, [(name, text)], content)
        content = found.content
        held_back += found.held_back
    return content, held_back


def combine(game: str, packs: list[Pack], only_maps: Container[str] = ()) -> tuple[Any, list[HeldBack]]:
    """Lay each pack in turn over the built-in content, and list the entries that had to be held back.

    `only_maps` has the ids of the packs that hold nothing but imported maps.
    """
    laid = ((pack.name, pack.text, pack.owner, pack.id in only_maps) for pack in packs if pack.text.strip())
    return _combined(game, tuple(laid))
