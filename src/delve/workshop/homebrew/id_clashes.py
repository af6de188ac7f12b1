"""This module finds and resolves clashes: different entries with one id in two packs. A table holds only the later."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from delve.kernel.prompts import Refusal
from delve.packs.form_schema import Shape
from delve.packs.mistakes import Path
from delve.packs.overlay import Key
from delve.packs.validation import EntryValidator, normalize
from delve.store import library
from delve.store.library import Pack
from delve.store.store import Store
from delve.workshop.homebrew import drafts, editing, pack_files, pack_library
from delve.workshop.homebrew.outlines import ListedPack


class Clash(Struct):
    """A clash is one pack's entry whose id `other_pack` also has. It is `hidden` if the other's is the one in play."""

    kind: str
    id: str
    other_pack: str
    hidden: bool
    separable: bool
    """A separable entry could be given another id. A replacement of a built-in entry could not."""
    note: str


def find_clashes(packs: Iterable[ListedPack]) -> dict[str, list[Clash]]:
    """Return each pack's clashes, by the pack's id. The packs are of one game, in the order in which they are laid."""
    holders: dict[Key, list[tuple[ListedPack, pack_library.Fingerprint]]] = {}
    for pack in packs:
        for key, entry in pack.outline.fingerprints:
            if entry.digest:
                holders.setdefault(key, []).append((pack, entry))
    found: dict[str, list[Clash]] = {}
    for (kind, id), (*earlier, (last, standing)) in holders.items():
        separable = id not in getattr(pack_files.vocabulary(last.game).built_in(), kind)
        for pack, entry in earlier:
            if entry.digest != standing.digest:
                note = (
                    f"{entry.name} in “{pack.name}” and {standing.name} in “{last.name}” have one id. "
                    f"A table with both packs gets only the one in “{last.name}”."
                )
                found.setdefault(pack.id, []).append(Clash(kind, id, last.id, True, separable, note))
                found.setdefault(last.id, []).append(Clash(kind, id, pack.id, False, separable, note))
    return found


def keys_in(packs: Iterable[ListedPack]) -> set[Key]:
    return {key for pack in packs for key, _ in pack.outline.fingerprints}


def featuring(packs: list[ListedPack], featured: ListedPack) -> list[ListedPack]:
    """Return the packs that can share a table with `featured` and hide nothing of it, and that pack itself."""
    own = dict(featured.outline.fingerprints)

    def rival(pack: ListedPack) -> bool:
        entries = pack.outline.fingerprints
        return any(key in own and entry.digest not in ("", own[key].digest) for key, entry in entries)

    chosen = [pack for pack in packs if pack.id == featured.id or not rival(pack)]
    return chosen if any(pack.id == featured.id for pack in chosen) else [*chosen, featured]


class _Renaming(EntryValidator):
    """This validator reads an entry, and puts a new id wherever it names an old one."""

    def __init__(self, game: str, renamed: Mapping[Key, str]) -> None:
        super().__init__(pack_files.shapes(game), {}, guess=False)
        self.renamed = renamed

    def read(self, shape: Shape, value: Any, path: Path) -> Any:
        if isinstance(value, str) and shape.among:
            value = self.renamed.get((shape.among, normalize(value)), value)
        return super().read(shape, value, path)


def _mentions(kind: str, old: str, new: str) -> dict[Key, str]:
    """Return the ways in which an entry can be named. A class is also a list of talents, and a goal or bond a flag."""
    mentions = {(kind, old): new}
    if kind == "classes":
        mentions["lists", old] = new
    if kind in ("goals", "bonds"):
        mentions["flags", f"{kind[:-1]}_{old}"] = f"{kind[:-1]}_{new}"
    return mentions


def separate(store: Store, pack: Pack, key: Key, taken: Collection[Key]) -> Pack:
    """Give an entry an id that no other pack has, and have the rest of its pack name it by that.

    An entry that this changes would come to clash with its own twin in another pack, so it gets a new id too.
    """
    built_in, shapes = pack_files.vocabulary(pack.game).built_in(), pack_files.shapes(pack.game)
    if key[1] in getattr(built_in, key[0], ()):
        raise Refusal("That entry replaces a built-in one, so it has to keep its id.")

    def revised(now: Pack) -> Pack:
        entries = drafts.entries_in(now.game, [(now.name, now.text)])
        own = {(kind, entry["id"]): entry for kind, listed in entries.items() for entry in listed}
        if key not in own:
            raise Refusal("That entry is no longer in this pack.")
        used = {kind: set(getattr(built_in, kind, ())) for kind in shapes.kinds}
        for kind, id in (*own, *taken):
            used[kind].add(id)
        new_ids, mentions, due = dict[Key, str](), dict[Key, str](), [key]
        while due:
            for kind, id in due:
                used[kind].add(new_ids.setdefault((kind, id), editing.free_id(id, used[kind])))
                mentions |= _mentions(kind, id, new_ids[kind, id])
            renamed = {old: _Renaming(now.game, mentions).entry(shapes.kinds[old[0]], own[old]) for old in own}
            twins = (old for old in own if old in taken and old[1] not in getattr(built_in, old[0], ()))
            due = [old for old in twins if old not in new_ids and renamed[old] != own[old]]
        rewritten: drafts.Entries = {}
        for old, entry in renamed.items():
            rewritten.setdefault(old[0], []).append(entry | {"id": new_ids.get(old, old[1])})
        return replace(now, text=drafts.checked_toml(now.game, now.name, rewritten))

    return library.revise(store, pack, revised)
