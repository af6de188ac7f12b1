"""The library's packs: adding to it, and putting a game together from some of them."""

import logging
from functools import lru_cache
from hashlib import sha256
from typing import Any, NamedTuple

import msgspec

from delve.kernel.game import Game
from delve.packs import pages
from delve.packs.mistakes import Mistake
from delve.packs.overlay import Key
from delve.packs.salvage import HeldBack
from delve.store import library
from delve.store.library import HOSTS, Pack
from delve.store.store import Store
from delve.table.shelf import SHELF
from delve.workshop import drafts, homebrew


class Fingerprint(NamedTuple):
    """Enough of an entry to tell it from another with its id. One that is held back has no `digest`."""

    name: str
    digest: str


class Verdict(NamedTuple):
    counts: dict[str, int]
    mistakes: list[Mistake]
    held_back: list[HeldBack]
    entries: dict[Key, Fingerprint]


@lru_cache(maxsize=64)
def verdict(game: str, name: str, text: str) -> Verdict:
    found = homebrew.playable(game, [(name, text)])
    entries = {(entry.kind, entry.id): Fingerprint("", "") for entry in found.held_back}
    for row in found.rows:
        encoded = msgspec.json.encode(getattr(found.content, row.kind)[row.id], order="deterministic")
        entries[row.key] = Fingerprint(row.name, sha256(encoded).hexdigest())
    return Verdict(found.counts, found.mistakes, found.held_back, entries)


def add(store: Store, game: str, name: str, text: str, owner: str = HOSTS) -> Pack:
    """It may have mistakes, so long as the editor can open it."""
    pages.require_size(name, len(text.encode()))
    drafts.entries_in(game, [(name, text)])
    pack = Pack(library.new_id(), game, name, text, in_new_tables=owner == HOSTS, owner=owner)
    library.keep(store, pack)
    return pack


@lru_cache(maxsize=4)
def _combined(game: str, texts: tuple[tuple[str, str], ...]) -> tuple[Any, list[HeldBack]]:
    content, held_back = homebrew.vocabulary(game).built_in(), []
    for page in texts:
        found = homebrew.playable(game, [page], content)
        content = found.content
        held_back += found.held_back
    return content, held_back


def combine(store: Store, game: str, packs: list[Pack]) -> tuple[Any, list[HeldBack]]:
    """The built-in content with each pack over it in turn, and the entries that had to be held back."""
    packs = [pack for pack in packs if pack.text.strip()]
    content, held_back = _combined(game, tuple((pack.name, pack.text) for pack in packs))
    if packs and content != homebrew.vocabulary(game).built_in():
        library.note_recipe(store, content, packs)
    return content, held_back


def hosts_game(store: Store | None, game: str) -> Game:
    """With the packs that new tables get."""
    content = homebrew.vocabulary(game).built_in()
    if store:
        content, held_back = combine(store, game, [pack for pack in library.packs(store, game) if pack.in_new_tables])
        for entry in held_back:
            logging.getLogger(__name__).warning("%s", entry.note)
    return SHELF[game].bind(content)
