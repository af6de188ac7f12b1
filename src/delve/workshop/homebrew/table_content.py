"""This module decides which of the library's packs a table holds. A pack of imported maps joins only when one is
picked.
"""

import logging
from collections.abc import Collection
from typing import Any

from msgspec.structs import asdict, replace

from delve.kernel.game import Game
from delve.kernel.prompts import Refusal
from delve.packs.overlay import Key
from delve.packs.salvage import HeldBack
from delve.store import library
from delve.store.met_homebrew import read_met
from delve.store.store import Store
from delve.table.record import KnownHomebrew
from delve.table.registry import GAMES, index_of
from delve.table.table import Table
from delve.workshop.homebrew import id_clashes, outlines, pack_files, pack_library
from delve.workshop.homebrew.outlines import GAME, KIND, ListedPack, MapOutline


def combine(store: Store, game: str, packs: list[ListedPack], brought: Any = None) -> tuple[Any, list[HeldBack]]:
    """Lay the packs over the built-in content, and record which packs made the result. `brought` fills in what they
    lack.
    """
    whole = library.with_ids(store, [pack.id for pack in packs])
    content, held_back = pack_library.combine(game, whole, {pack.id for pack in packs if pack.outline.only_maps})
    if brought:
        laid = asdict(content)
        content = type(content)(**{kind: entries | (brought.get(kind, {}) | entries) for kind, entries in laid.items()})
    if whole and content != pack_files.vocabulary(game).built_in():
        library.save_pack_editions(store, content, {pack.id: pack.edition for pack in whole if pack.text.strip()})
    return content, held_back


def maps_on_offer(store: Store) -> dict[str, tuple[ListedPack, MapOutline]]:
    """Return the maps that the host can pick at any table, each with its pack, by the map's id."""
    return {
        outline.id: (pack, outline)
        for pack in outlines.packs(store, GAME)
        if pack.in_new_tables and pack.outline.only_maps
        for outline in pack.outline.maps
        if (KIND, outline.id) in pack.outline.playable
    }


def hosts_game(store: Store | None, game: str, encounter: str = "", featured: str = "") -> Game:
    """Bind the game for a new table, with the library's map of the id `encounter` if there is one.

    A `featured` pack is included whatever its setting, and any pack that would hide its entries is left out.
    """
    content = pack_files.vocabulary(game).built_in()
    if store is None:
        return GAMES[game].bind(content)
    may_be_a_map = game == GAME and bool(encounter) and encounter not in content.encounters
    listed = outlines.packs(store, game, with_maps=may_be_a_map or bool(featured))

    def is_wanted(pack: ListedPack) -> bool:
        return pack.in_new_tables and (not pack.outline.only_maps or (KIND, encounter) in pack.outline.playable)

    packs = [pack for pack in listed if pack.id == featured or is_wanted(pack)]
    if featured:
        if not (chosen := next((pack for pack in packs if pack.id == featured), None)):
            raise Refusal("That pack is no longer in the library.")
        packs = id_clashes.featuring(packs, chosen)
    content, held_back = combine(store, game, packs)
    for entry in held_back:
        logging.getLogger(__name__).warning("%s", entry.note)
    return GAMES[game].bind(content)


def with_map(store: Store, game: Game, encounter: str) -> Game:
    """Add one of the maps on offer to a game's content. If the game has that id, or no map has, it stays as it is."""
    content: Any = game.content
    if game.id != GAME or not encounter or encounter in content.encounters:
        return game
    offer = maps_on_offer(store).get(encounter)
    if offer is None or (pack := library.find(store, offer[0].id)) is None:
        return game
    editions = {pack.id: pack.edition} | library.pack_editions(store, content)
    maps = pack_library.playable_maps(pack.name, pack.text)[0]
    content = replace(content, encounters=content.encounters | (maps | content.encounters))
    library.save_pack_editions(store, content, editions)
    return GAMES[GAME].bind(content)


def entries_of(packs: Collection[ListedPack]) -> list[Key]:
    return sorted({key for pack in packs for key in pack.outline.playable})


def load(store: Store, table_id: str) -> Table | None:
    """Load a table. For one that was imported or is from an earlier release, work out who knows which homebrew."""
    table = store.load(table_id)
    if table and table.record.homebrew is None:
        index, used = index_of(table.game), library.pack_editions(store, table.game.content)
        with store.reading() as db:
            met = read_met(db, table) | (index.homebrew.keys() & index.named_in(index.usage.in_hand(table.state)))
        own = [pack for pack in outlines.owned(store, table.id) if pack.id in used]
        brought = [] if used else sorted(index.added)
        table.record.homebrew = KnownHomebrew(met=sorted(met), referees=entries_of(own), brought=brought)
    return table
