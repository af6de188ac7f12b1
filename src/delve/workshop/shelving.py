"""The library's packs: adding to it, and putting a game together from some of them."""

import logging
from functools import lru_cache
from typing import Any, NamedTuple

from msgspec.structs import replace

from delve.kernel.game import Game
from delve.packs import pages
from delve.packs.mistakes import Mistake, PackError
from delve.store import library
from delve.store.library import HOSTS, Pack
from delve.store.store import Store
from delve.table.shelf import SHELF
from delve.workshop import drafts, homebrew


class Verdict(NamedTuple):
    counts: dict[str, int]
    mistakes: list[Mistake]


@lru_cache(maxsize=64)
def verdict(game: str, name: str, text: str) -> Verdict:
    laid = homebrew.laid(game, [(name, text)])
    return Verdict(laid.counts, laid.mistakes)


def add(store: Store, game: str, name: str, text: str, owner: str = HOSTS) -> Pack:
    """It may have mistakes, so long as the editor can open it."""
    pages.require_size(name, len(text.encode()))
    drafts.entries_in(game, [(name, text)])
    pack = Pack(library.new_id(), game, name, text, in_new_tables=owner == HOSTS, owner=owner)
    library.keep(store, pack)
    return pack


def put_entry(store: Store, pack: Pack, kind: str, was: str | None, entry: dict[str, Any] | None) -> Pack:
    def change(now: Pack) -> Pack:
        return replace(now, text=drafts.with_entry(now.game, (now.name, now.text), kind, was, entry))

    return library.revise(store, pack, change)


@lru_cache(maxsize=4)
def _combined(game: str, texts: tuple[tuple[str, str], ...]) -> tuple[Any, dict[int, PackError]]:
    content, left_out = homebrew.vocabulary(game).built_in(), {}
    for number, page in enumerate(texts):
        try:
            content = homebrew.content_with(game, [page], content)
        except PackError as error:
            left_out[number] = error
    return content, left_out


def combine(store: Store, game: str, packs: list[Pack]) -> tuple[Any, list[PackError]]:
    """The built-in content with each pack over it in turn, and why any had to be left out."""
    packs = [pack for pack in packs if pack.text.strip()]
    content, left_out = _combined(game, tuple((pack.name, pack.text) for pack in packs))
    used = [pack for number, pack in enumerate(packs) if number not in left_out]
    if used and content != homebrew.vocabulary(game).built_in():
        library.note_recipe(store, content, used)
    return content, list(left_out.values())


def hosts_game(store: Store | None, game: str) -> Game:
    """With the packs that new tables get."""
    content = homebrew.vocabulary(game).built_in()
    if store:
        content, left_out = combine(store, game, [pack for pack in library.packs(store, game) if pack.in_new_tables])
        for error in left_out:
            logging.getLogger(__name__).warning("A pack with mistakes was left out. %s", error.mistakes[0])
    return SHELF[game].bind(content)
