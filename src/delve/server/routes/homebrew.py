"""These routes serve the library of packs.

Without `?table=`, a route is the host's and so are the packs. With it, they are those of that table's referee.
"""

import asyncio
from collections.abc import Callable, Mapping
from typing import Annotated, Any, TypeVar

import msgspec
from litestar import Response, get, patch, post, put
from litestar.connection import ASGIConnection
from litestar.exceptions import NotFoundException, PermissionDeniedException
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from delve.games.multiverse.entries.content import Content
from delve.kernel.display import Choice
from delve.kernel.game import Game
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Refusal
from delve.packs import toml_files
from delve.packs.cards import CARDS
from delve.packs.form_schema import Shapes
from delve.packs.mistakes import Mistake, PackError
from delve.packs.overlay import Key
from delve.packs.salvage import HeldBack
from delve.server.security.guards import COSTLY, AnyRequest, InjectedState, app_state_of, key_of
from delve.server.state import AppState
from delve.store import deleted_entries, library
from delve.store.deleted_entries import DeletedEntry
from delve.store.library import HOST_OWNER, Pack
from delve.store.store import Store
from delve.table import knowledge
from delve.table.registry import GAMES
from delve.workshop.homebrew import (
    drafts,
    editing,
    id_clashes,
    outlines,
    pack_files,
    pack_library,
    previews,
    table_content,
)
from delve.workshop.homebrew.editing import EntryChange, NewerEntry
from delve.workshop.homebrew.id_clashes import Clash
from delve.workshop.homebrew.outlines import ListedPack
from delve.workshop.reference.articles import Article
from delve.workshop.registry import EntryStart, workshop_of

T = TypeVar("T")
PackName = Annotated[str, Meta(pattern=r"^[^\x00-\x1f]*[^\x00-\x20][^\x00-\x1f]*$", max_length=80)]
MAX_FOR_A_TABLE = 20
MAX_QUOTED = 3


class PackSummary(Struct):
    id: str
    game: str
    name: str
    in_new_tables: bool
    deleted: bool
    counts: dict[str, int]
    mistakes: int
    held_back: list[HeldBack]
    """These entries are out of play. The rest of the pack is played."""
    clashes: list[Clash]
    """In the library, these are clashes with the owner's other packs. At a table, they are with those in use there."""
    only_maps: bool
    """This is true if the pack holds only imported maps. A table takes such a pack when the host picks one of them."""


class OpenPack(Struct):
    summary: PackSummary
    entries: drafts.Entries
    mistakes: list[Mistake]
    deleted_entries: list[DeletedEntry]
    talents: list[Choice]
    """These are the pack's own talents, worded for a search."""


class SavedPack(OpenPack):
    saved: str | None
    """The entry was saved under this id."""
    merged: bool
    """This is true if the save took in changes that had been saved from somewhere else."""


class NewPack(Struct, forbid_unknown_fields=True):
    game: str
    name: PackName
    examples: bool = False


class PackChange(Struct, forbid_unknown_fields=True):
    name: PackName | None = None
    in_new_tables: bool | None = None
    deleted: bool | None = None


class EntryName(Struct, forbid_unknown_fields=True):
    kind: str
    id: str


class EntryPreview(Struct):
    mistakes: list[Mistake]
    proof: Article | None
    text: str
    """This is the TOML of as much of the pack as can be played."""
    id: str | None
    """The entry would be saved under this id."""
    held_back: list[HeldBack]
    newer: NewerEntry | None


class EditorSchema(Struct):
    shapes: Shapes
    built_in: drafts.Entries
    icons: list[str]
    maps: list[dict[str, Any]]
    """A table's referee is given the table's imported maps that they know."""
    choices: dict[str, list[Choice]]
    """These are the built-in creatures and talents, worded for a search."""
    starts: list[EntryStart]


async def _work(job: Callable[..., T], *arguments: Any) -> T:
    try:
        return await asyncio.to_thread(job, *arguments)
    except PackError as error:
        raise _refusal(error) from None


def _refusal(error: PackError) -> Refusal:
    more = len(error.mistakes) - MAX_QUOTED
    quoted = "\n".join(map(str, error.mistakes[:MAX_QUOTED]))
    return Refusal(f"{quoted}\nAnd {more} more." if more > 0 else quoted)


async def game_for_a_new_table(app_state: AppState, name: str, encounter: str = "") -> Game:
    """Bind the game for a new table, which may begin on the library's map of the id `encounter`."""
    return await _work(table_content.hosts_game, app_state.store, name, encounter)


async def game_featuring(app_state: AppState, name: str, pack: str) -> Game:
    """Bind the game for a new table that has this one of the host's packs, and none that would hide its entries."""
    return await _work(table_content.hosts_game, app_state.store, name, "", pack)


async def may_edit(request: ASGIConnection[Any, Any, Any, Any], _: object) -> None:
    app_state, table = app_state_of(request), request.path_params.get("table") or request.query_params.get("table")
    if not table:
        return app_state.require_host(key_of(request))
    room = await app_state.room(table)
    if app_state.person(room, key_of(request)) != room.table.seating.referee_or_host:
        raise PermissionDeniedException(f"Only this table's {room.table.game.referee} can do that.")
    return None


def _owner(request: AnyRequest) -> str:
    """Return whose packs a request is about, read exactly as the guard reads it."""
    owner: str = request.query_params.get("table") or HOST_OWNER
    return owner


async def _found(request: AnyRequest, id: str) -> Pack:
    pack = await _work(library.find, app_state_of(request).store, id) if id.isprintable() else None
    if pack is None or pack.owner != _owner(request):
        raise NotFoundException("There is no such pack.")
    return pack


def summary(pack: ListedPack, clashing: Mapping[str, list[Clash]]) -> PackSummary:
    settings, outline = (pack.id, pack.game, pack.name, pack.in_new_tables, pack.deleted), pack.outline
    if pack.deleted:
        return PackSummary(*settings, {}, 0, [], clashing.get(pack.id, []), False)
    faults = outline.mistakes, outline.held_back, clashing.get(pack.id, [])
    return PackSummary(*settings, outline.counts, *faults, outline.only_maps)


def _summary_in_library(store: Store, pack: Pack) -> PackSummary:
    listed = outlines.owned(store, pack.owner, pack.game)
    [own] = (other for other in listed if other.id == pack.id)
    return summary(own, id_clashes.find_clashes(other for other in listed if not other.deleted))


def _opened(store: Store, pack: Pack) -> OpenPack:
    entries = drafts.entries_in(pack.game, [(pack.name, pack.text)])
    mistakes = pack_library.check_pack(pack.game, pack.name, pack.text).mistakes
    deleted, talents = (
        deleted_entries.listed(store, pack.id),
        pack_library.talents_worded(pack.game, pack.name, pack.text),
    )
    return OpenPack(_summary_in_library(store, pack), entries, mistakes, deleted, talents)


async def _keys_elsewhere(app_state: AppState, pack: Pack) -> set[Key]:
    """Return the ids that its owner's other packs use and, for a table's referee, those in play at that table."""
    others = [
        other for other in await _work(outlines.packs, app_state.store, pack.game, pack.owner) if other.id != pack.id
    ]
    in_play = asdict((await app_state.room(pack.owner)).table.game.content) if pack.owner != HOST_OWNER else {}
    return await _work(id_clashes.keys_in, others) | {(kind, id) for kind, listed in in_play.items() for id in listed}


async def _taken(app_state: AppState, pack: Pack, change: EntryChange) -> set[str]:
    """Return the ids that are taken. The library is searched only for a change that brings a new id."""
    if change.entry is None or drafts.id_of(change.entry) == change.was:
        return set()
    return {id for kind, id in await _keys_elsewhere(app_state, pack) if kind == change.kind}


async def _add(request: AnyRequest, game: str, name: str, text: str) -> PackSummary:
    app_state, owner = app_state_of(request), _owner(request)
    if owner != HOST_OWNER:
        if game != (playing := (await app_state.room(owner)).table.game).id:
            raise Refusal(f"That pack is for the other game. This table plays {playing.title}.")
        if len(await _work(library.owned, app_state.store, owner)) >= MAX_FOR_A_TABLE:
            raise Refusal(f"A table's referee can keep {MAX_FOR_A_TABLE} packs. Bring one back, or add to one.")
    added = await _work(pack_library.add, app_state.store, game, name, text, owner)
    return await _work(_summary_in_library, app_state.store, added)


GUARDS: list[Any] = [may_edit]
LARGE = 4 * toml_files.MAX_BYTES


@get("/api/workbench/{game:str}", guards=GUARDS, opt=COSTLY)
async def workbench(request: AnyRequest, app_state: InjectedState, game: FromPath[str]) -> EditorSchema:
    """Return the forms of a game's entries, and the entries that come with the game."""
    table = (await app_state.room(owner)).table if (owner := _owner(request)) else None
    content = knowledge.game_known_to(table, table.seating.referee_or_host).content if table else None
    maps = list(filter(outlines.is_imported, content.encounters.values())) if isinstance(content, Content) else []

    def gather() -> EditorSchema:
        kinds: dict[str, Any] = asdict(pack_files.vocabulary(game).built_in()) | {CARDS: {}}
        entries = {kind: msgspec.to_builtins(list(listed.values())) for kind, listed in kinds.items()}
        workshop, icons = workshop_of(game), sorted(pack_files.icons())
        aids = workshop.choices(pack_files.vocabulary(game).built_in()), list(workshop.starts())
        return EditorSchema(pack_files.shapes(game), entries, icons, msgspec.to_builtins(maps), *aids)

    return await _work(gather)


@get("/api/packs", guards=GUARDS)
async def list_packs(request: AnyRequest, app_state: InjectedState) -> list[PackSummary]:
    """List the packs. A deleted one is listed if there is anything in it to bring back."""
    packs = await _work(outlines.owned, app_state.store, _owner(request))

    def summaries() -> list[PackSummary]:
        clashing: dict[str, list[Clash]] = {}
        for game in GAMES:
            clashing |= id_clashes.find_clashes(pack for pack in packs if pack.game == game and not pack.deleted)
        holding = deleted_entries.packs_with_any(app_state.store)
        return [
            summary(pack, clashing) for pack in packs if pack.id in holding or not (pack.deleted and pack.outline.empty)
        ]

    return await _work(summaries)


@post("/api/packs", guards=GUARDS)
async def create_pack(request: AnyRequest, data: JSONBody[NewPack]) -> PackSummary:
    examples = await _work(pack_files.examples, data.game) if data.examples else []
    return await _add(request, data.game, data.name, "\n".join(text for _, text in examples))


@post("/api/packs/import", guards=GUARDS, opt=COSTLY, request_max_body_size=toml_files.MAX_BYTES)
async def import_pack(request: AnyRequest, name: FromQuery[str]) -> PackSummary:
    """Add a pack to the library. The body is the TOML file."""
    name = tidy_name(tidy_name(name)[:80]) or "Imported pack"
    text = await _work(toml_files.text_of, name, await request.body())
    return await _add(request, await _work(pack_files.game_of, [(name, text)]), name, text)


@get("/api/packs/{pack:str}", guards=GUARDS, opt=COSTLY)
async def open_pack(request: AnyRequest, app_state: InjectedState, pack: FromPath[str]) -> OpenPack:
    return await _work(_opened, app_state.store, await _found(request, pack))


@get("/api/packs/{pack:str}/file", guards=GUARDS)
async def download_pack(request: AnyRequest, pack: FromPath[str]) -> Response[str]:
    return Response((await _found(request, pack)).text, media_type="text/plain")


@patch("/api/packs/{pack:str}", guards=GUARDS)
async def change_pack(
    request: AnyRequest, app_state: InjectedState, pack: FromPath[str], data: JSONBody[PackChange]
) -> PackSummary:
    given = {name: value for name, value in asdict(data).items() if value is not None}
    if data.name is not None:
        given["name"] = pack_library.pack_name(data.name)
    changed = await _work(
        library.revise, app_state.store, await _found(request, pack), lambda now: replace(now, **given)
    )
    return await _work(_summary_in_library, app_state.store, changed)


@put("/api/packs/{pack:str}/entries", guards=GUARDS, opt=COSTLY, request_max_body_size=LARGE)
async def save_entry(
    request: AnyRequest, app_state: InjectedState, pack: FromPath[str], data: JSONBody[EntryChange]
) -> SavedPack:
    """Save an entry, even with mistakes. One that has any is kept out of play, and so is whatever needs it."""
    found = await _found(request, pack)
    saved, changed = await _work(editing.save, app_state.store, found, data, await _taken(app_state, found, data))
    opened = await _work(_opened, app_state.store, saved)
    return SavedPack(**asdict(opened), saved=changed.id, merged=changed.newer is not None)


@post("/api/packs/{pack:str}/deleted/{deletion:str}", guards=GUARDS, opt=COSTLY, status_code=200)
async def restore_entry(
    request: AnyRequest, app_state: InjectedState, pack: FromPath[str], deletion: FromPath[str]
) -> OpenPack:
    """Bring back one of the pack's `deleted_entries`."""
    found = await _found(request, pack)
    if not deletion.isalnum():
        raise NotFoundException("There is no such deleted entry.")
    return await _work(_opened, app_state.store, await _work(editing.restore, app_state.store, found, deletion))


@post("/api/packs/{pack:str}/separate", guards=GUARDS, opt=COSTLY, status_code=200)
async def separate_entry(
    request: AnyRequest, app_state: InjectedState, pack: FromPath[str], data: JSONBody[EntryName]
) -> OpenPack:
    """Give an entry an id that no other pack has, so that both entries of a clash can be played."""
    found = await _found(request, pack)
    if data.kind not in pack_files.shapes(found.game).kinds:
        raise Refusal("This game has no such kind of entry.")
    taken = await _keys_elsewhere(app_state, found)
    separated = await _work(id_clashes.separate, app_state.store, found, (data.kind, data.id), taken)
    return await _work(_opened, app_state.store, separated)


@post("/api/packs/{pack:str}/preview", guards=GUARDS, opt=COSTLY, status_code=200, request_max_body_size=LARGE)
async def preview_entry(
    request: AnyRequest, app_state: InjectedState, pack: FromPath[str], data: JSONBody[EntryChange]
) -> EntryPreview:
    """Show the pack as it would be with this change. Nothing is saved."""
    found = await _found(request, pack)
    taken = await _taken(app_state, found, data)

    def preview() -> EntryPreview:
        text, id, _, newer = editing.changed(found, data, taken)
        laid = pack_library.laid_alone(found.game, found.name, text)
        proof = previews.preview_entry(found.game, laid.guess, data.kind, str(id))
        playable = drafts.rows_as_toml(laid.rows) if laid.mistakes else text
        return EntryPreview(laid.mistakes, proof, playable, id, laid.held_back, newer)

    return await _work(preview)


ROUTES: list[Any] = [
    workbench,
    list_packs,
    create_pack,
    import_pack,
    open_pack,
    download_pack,
    change_pack,
    save_entry,
    restore_entry,
    separate_entry,
    preview_entry,
]
WIRE: tuple[Any, ...] = (OpenPack, SavedPack, EntryPreview, EditorSchema)
