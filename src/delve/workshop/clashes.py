"""Different entries in two packs that have one id, of which a table can hold only the later."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from delve.kernel.prompts import Refusal
from delve.packs.mistakes import Path
from delve.packs.overlay import Key
from delve.packs.reading import Reading, fold
from delve.packs.shapes import Shape
from delve.store import library
from delve.store.library import Pack
from delve.store.store import Store
from delve.workshop import drafts, editing, homebrew, shelving
from delve.workshop.outlines import Listed


class Clash(Struct):
    """One pack's entry, and the `other_pack` that has its id. It is `hidden` if the other's is the one in play."""

    kind: str
    id: str
    other_pack: str
    hidden: bool
    separable: bool
    """Whether it could have another id. A replacement of a built-in entry could not."""
    note: str


def among(packs: Iterable[Listed]) -> dict[str, list[Clash]]:
    """Returns the clashes of each pack, by its id. The packs are of one game, in the order in which they are laid."""
    holders: dict[Key, list[tuple[Listed, shelving.Fingerprint]]] = {}
    for pack in packs:
        for key, entry in pack.outline.fingerprints:
            if entry.digest:
                holders.setdefault(key, []).append((pack, entry))
    found: dict[str, list[Clash]] = {}
    for (kind, id), (*earlier, (last, standing)) in holders.items():
        separable = id not in getattr(homebrew.vocabulary(last.game).built_in(), kind)
        for pack, entry in earlier:
            if entry.digest != standing.digest:
                note = (
                    f"{entry.name} in “{pack.name}” and {standing.name} in “{last.name}” have one id. "
                    f"A table with both packs gets only the one in “{last.name}”."
                )
                found.setdefault(pack.id, []).append(Clash(kind, id, last.id, True, separable, note))
                found.setdefault(last.id, []).append(Clash(kind, id, pack.id, False, separable, note))
    return found


def ids_in(packs: Iterable[Listed], kind: str) -> set[str]:
    keys = (key for pack in packs for key, _ in pack.outline.fingerprints)
    return {id for other_kind, id in keys if other_kind == kind}


def featuring(packs: list[Listed], featured: Listed) -> list[Listed]:
    """Returns the packs that can share a table with `featured` and hide nothing of it, and that pack itself."""
    own = dict(featured.outline.fingerprints)

    def rival(pack: Listed) -> bool:
        entries = pack.outline.fingerprints
        return any(key in own and entry.digest not in ("", own[key].digest) for key, entry in entries)

    chosen = [pack for pack in packs if pack.id == featured.id or not rival(pack)]
    return chosen if any(pack.id == featured.id for pack in chosen) else [*chosen, featured]


class _Renaming(Reading):
    """Reads an entry, and puts a new id wherever it names an old one."""

    def __init__(self, game: str, renamed: Mapping[Key, str]) -> None:
        super().__init__(homebrew.shapes(game), {}, guess=False)
        self.renamed = renamed

    def read(self, shape: Shape, value: Any, path: Path) -> Any:
        if isinstance(value, str) and shape.among:
            value = self.renamed.get((shape.among, fold(value)), value)
        return super().read(shape, value, path)


def _mentions(kind: str, old: str, new: str) -> dict[Key, str]:
    """Returns the ways in which an entry can be named. A class is also a list of talents, and a goal or bond a flag."""
    mentions = {(kind, old): new}
    if kind == "classes":
        mentions["lists", old] = new
    if kind in ("goals", "bonds"):
        mentions["flags", f"{kind[:-1]}_{old}"] = f"{kind[:-1]}_{new}"
    return mentions


def separate(store: Store, pack: Pack, kind: str, id: str, taken: Collection[str]) -> Pack:
    """Gives an entry an id that no other pack has, and has the rest of its pack name it by that."""
    built_in, shapes = getattr(homebrew.vocabulary(pack.game).built_in(), kind, ()), homebrew.shapes(pack.game)
    if id in built_in:
        raise Refusal("That entry replaces a built-in one, so it has to keep its id.")

    def revised(now: Pack) -> Pack:
        entries = drafts.entries_in(now.game, [(now.name, now.text)])
        own = {entry["id"]: entry for entry in entries.get(kind, ())}
        if id not in own:
            raise Refusal("That entry is no longer in this pack.")
        own[id]["id"] = new = editing.free_id(id, {*own, *taken, *built_in})
        mentions = _mentions(kind, id, new)
        renamed = {
            name: [_Renaming(now.game, mentions).entry(shapes.kinds[name], entry) for entry in listed]
            for name, listed in entries.items()
        }
        return replace(now, text=drafts.checked_toml(now.game, now.name, renamed))

    return library.revise(store, pack, revised)
