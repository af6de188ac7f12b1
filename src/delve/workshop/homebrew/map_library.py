"""This module keeps imported maps in the host's library. Each is an encounter in a pack, which is its only record."""

from collections.abc import Callable
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from delve.games.multiverse.entries.combat import Encounter
from delve.kernel.prompts import Refusal
from delve.store import library, pictures
from delve.store.library import Pack
from delve.store.store import Store
from delve.workshop.homebrew import drafts, outlines, pack_library
from delve.workshop.homebrew.outlines import GAME, KIND, MapOutline, maps_in
from delve.workshop.maps.importing import Imported

GONE = "That map is no longer in the library."


class StoredMap(NamedTuple):
    pack: Pack
    encounter: Encounter

    @property
    def why_not_play(self) -> str:
        """Return why new tables do not offer this map, or "" if they do."""
        verdict, key = pack_library.check_pack(GAME, self.pack.name, self.pack.text), (KIND, self.encounter.id)
        if held := next((entry for entry in verdict.held_back if (entry.kind, entry.id) == key), None):
            own = (f"{found.problem} {found.advice}" for found in verdict.mistakes if (found.kind, found.entry) == key)
            return f"New tables do not offer it. {next(own, held.note)}"
        return "" if self.pack.in_new_tables else "New tables do not offer it, since its pack is switched off."


def add(store: Store, imported: Imported) -> StoredMap:
    encounter = replace(imported.encounter, picture=pictures.digest_of(imported.picture) if imported.picture else "")
    pack = Pack(library.new_id(), GAME, encounter.name, drafts.as_toml({KIND: [msgspec.to_builtins(encounter)]}))
    library.save(store, pack, imported.picture)
    outlines.make_outline(store, pack)
    return StoredMap(pack, encounter)


def every(store: Store) -> list[tuple[str, MapOutline]]:
    """List the maps, each with the id of its pack."""
    return [(pack.id, outline) for pack in outlines.packs(store, GAME) for outline in pack.outline.maps]


def _map_in(pack: Pack, entry: str) -> Encounter:
    if pack.deleted or entry not in maps_in(pack.name, pack.text):
        raise Refusal(GONE)
    return maps_in(pack.name, pack.text)[entry]


def find(store: Store, pack_id: str, entry: str) -> StoredMap:
    pack = library.find(store, pack_id)
    if pack is None or (pack.game, pack.owner) != (GAME, library.HOST_OWNER):
        raise Refusal(GONE)
    return StoredMap(pack, _map_in(pack, entry))


def update(store: Store, stored: StoredMap, change: Callable[[Encounter], Encounter]) -> StoredMap:
    """Change a stored map. A pack that is named after its map is renamed with it."""
    entry = stored.encounter.id

    def revised(pack: Pack) -> Pack:
        before = _map_in(pack, entry)
        after = change(before)
        text = drafts.with_entry(GAME, (pack.name, pack.text), KIND, entry, msgspec.to_builtins(after))
        return replace(pack, name=after.name if pack.name == before.name else pack.name, text=text)

    pack = library.revise(store, stored.pack, revised)
    return StoredMap(pack, _map_in(pack, entry))


def remove(store: Store, stored: StoredMap) -> None:
    """Delete a map for good. Its pack goes too if nothing else is in it, and its picture if nothing else shows it."""

    def without_map(pack: Pack) -> Pack:
        text = drafts.with_entry(GAME, (pack.name, pack.text), KIND, stored.encounter.id, None)
        return replace(pack, text=text, deleted=pack.deleted or not text)

    library.revise(store, stored.pack, without_map, sweep=True)
