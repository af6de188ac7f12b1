"""This module keeps imported dungeons in the host's library. Each is an entry in a pack, which is its only record."""

from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from delve.kernel.prompts import Refusal
from delve.store import library
from delve.store.library import Pack
from delve.store.store import Store
from delve.workshop.homebrew import drafts, outlines, pack_library
from delve.workshop.homebrew.map_library import GONE
from delve.workshop.maps.importing import ID_PREFIX
from delve.workshop.maps.one_page.importing import KINDS, ImportedDungeon


class ListedDungeon(NamedTuple):
    pack: str
    game: str
    id: str
    name: str


class StoredDungeon(NamedTuple):
    pack: Pack
    entry: dict[str, Any]
    """This is the entry as plain data, as the homebrew editor has it."""

    @property
    def why_not_play(self) -> str:
        """Return why new tables do not offer this dungeon, or "" if they do."""
        verdict = pack_library.check_pack(self.pack.game, self.pack.name, self.pack.text)
        if held := next((entry for entry in verdict.held_back if entry.id == self.entry["id"]), None):
            own = (f"{found.problem} {found.advice}" for found in verdict.mistakes if found.entry == held.id)
            return f"New tables do not offer it. {next(own, held.note)}"
        return "" if self.pack.in_new_tables else "New tables do not offer it, since its pack is switched off."


def add(store: Store, imported: ImportedDungeon) -> StoredDungeon:
    text = drafts.as_toml({KINDS[imported.game]: [msgspec.to_builtins(imported.entry)]})
    pack = pack_library.add(store, imported.game, imported.entry.name, text)
    outlines.make_outline(store, pack)
    return _stored(pack, imported.entry.id)


def every(store: Store) -> list[ListedDungeon]:
    """List the imported sites, and every keyed dungeon of the Guide, whether it was imported or drawn."""
    return [
        ListedDungeon(pack.id, game, id, fingerprint.name or pack.name)
        for game, wanted in KINDS.items()
        for pack in outlines.packs(store, game, with_maps=False)
        for (kind, id), fingerprint in pack.outline.fingerprints
        if kind == wanted and (kind == "dungeons" or id.startswith(ID_PREFIX))
    ]


def _stored(pack: Pack, id: str) -> StoredDungeon:
    entries = drafts.entries_in(pack.game, [(pack.name, pack.text)]).get(KINDS[pack.game], ())
    if not (entry := next((entry for entry in entries if entry["id"] == id), None)):
        raise Refusal(GONE)
    return StoredDungeon(pack, entry)


def find(store: Store, pack_id: str, id: str) -> StoredDungeon | None:
    """Return a dungeon, or None if the library lists none of that id in that pack."""
    listed = any((dungeon.pack, dungeon.id) == (pack_id, id) for dungeon in every(store))
    pack = library.find(store, pack_id) if listed else None
    return _stored(pack, id) if pack else None


def remove(store: Store, stored: StoredDungeon) -> None:
    """Delete a dungeon for good. Its pack goes too if nothing else is in it."""

    def without_dungeon(pack: Pack) -> Pack:
        text = drafts.with_entry(pack.game, (pack.name, pack.text), KINDS[pack.game], stored.entry["id"], None)
        return replace(pack, text=text, deleted=pack.deleted or not text)

    library.revise(store, stored.pack, without_dungeon)
