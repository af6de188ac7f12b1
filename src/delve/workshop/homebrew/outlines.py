"""This module lists the library by its packs' outlines, so that a listing reads no pack that has not changed."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

import msgspec
from msgspec import Struct

from delve.games.multiverse.entries.combat import Encounter
from delve.packs.mistakes import PackError
from delve.packs.overlay import Key
from delve.packs.salvage import HeldBack
from delve.store import library, outlines
from delve.store.database import StoreError
from delve.store.library import HOST_OWNER, Pack
from delve.store.store import Store
from delve.workshop.homebrew import drafts, pack_files, pack_library
from delve.workshop.homebrew.pack_library import Fingerprint
from delve.workshop.maps.importing import ID_PREFIX

GAME, KIND = "multiverse", "encounters"


class MapOutline(Struct):
    id: str
    name: str
    icon: str
    text: str
    columns: int
    rows: int
    picture: str


class Outline(Struct):
    edition: str
    empty: bool
    counts: dict[str, int]
    mistakes: int
    held_back: list[HeldBack]
    fingerprints: list[tuple[Key, Fingerprint]]
    maps: list[MapOutline]
    only_maps: bool
    """This is true if the pack holds only imported maps. A table takes such a pack only when it picks one of them."""

    @property
    def playable(self) -> list[Key]:
        return [key for key, fingerprint in self.fingerprints if fingerprint.digest]


class ListedPack(NamedTuple):
    """A listed pack has its outline in place of its text."""

    id: str
    game: str
    name: str
    in_new_tables: bool
    owner: str
    deleted: bool
    outline: Outline


_OUTLINE = msgspec.json.Decoder(Outline)


def is_imported(encounter: Encounter) -> bool:
    return bool(encounter.picture or encounter.walls or encounter.id.startswith(ID_PREFIX))


@lru_cache(maxsize=64)
def maps_in(name: str, text: str) -> dict[str, Encounter]:
    """Read a pack's imported maps. One that cannot be read is left to the homebrew editor, which says why."""
    found = {}
    with suppress(PackError):
        for row in drafts.entries_in(GAME, [(name, text)]).get(KIND, ()):
            with suppress(msgspec.ValidationError):
                encounter = msgspec.convert(row, Encounter)
                if encounter.map.split() and is_imported(encounter):
                    found[encounter.id] = encounter
    return found


def map_outline(encounter: Encounter) -> MapOutline:
    rows = encounter.map.split()
    return MapOutline(
        encounter.id, encounter.name, encounter.icon, encounter.text, len(rows[0]), len(rows), encounter.picture
    )


def make_outline(store: Store, pack: Pack) -> ListedPack:
    """Make a pack's outline, and store it."""
    counts, mistakes, held_back, entries = pack_library.check_pack(pack.game, pack.name, pack.text)
    maps = maps_in(pack.name, pack.text) if pack.game == GAME and KIND in counts else {}
    replaces = not maps.keys().isdisjoint(pack_files.vocabulary(GAME).built_in().encounters) if maps else False
    outline = Outline(
        edition=pack.edition,
        empty=not pack.text.strip(),
        counts=counts,
        mistakes=len(mistakes),
        held_back=held_back,
        fingerprints=list(entries.items()),
        maps=list(map(map_outline, maps.values())),
        only_maps=counts == {KIND: len(maps)} and not replaces,
    )
    # On a full disk the library can still be listed, if slowly.
    with suppress(StoreError):
        outlines.save(store, pack, outline.only_maps, msgspec.json.encode(outline))
    return ListedPack(pack.id, pack.game, pack.name, pack.in_new_tables, pack.owner, pack.deleted, outline)


def owned(store: Store, owner: str, game: str | None = None, with_maps: bool = True) -> list[ListedPack]:
    """List an owner's packs, the deleted ones too, in the order in which they are laid."""
    found = []
    for row in outlines.rows(store, owner, game, with_maps):
        if row.body is not None:
            found.append(ListedPack(*row[:-1], _OUTLINE.decode(row.body)))
        elif pack := library.find(store, row.id):
            found.append(make_outline(store, pack))
    return [pack for pack in found if with_maps or not pack.outline.only_maps]


def packs(store: Store, game: str, owner: str = HOST_OWNER, with_maps: bool = True) -> list[ListedPack]:
    return [pack for pack in owned(store, owner, game, with_maps) if not pack.deleted]
