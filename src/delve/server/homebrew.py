"""The library of packs, and a table's choice of them.

Without `?table=`, a route is the host's and so are the packs. With it, they are those of that table's referee.
"""

import asyncio
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

import msgspec
from litestar import Response, get, patch, post, put
from litestar.connection import ASGIConnection
from litestar.exceptions import NotFoundException, PermissionDeniedException
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from delve.games.multiverse.contents import Content
from delve.kernel.game import Game
from delve.kernel.prompts import Refusal
from delve.packs import pages
from delve.packs.mistakes import Mistake, PackError
from delve.packs.shapes import Shapes
from delve.server.access import COSTLY, AnyRequest, Home, house_of, key_of
from delve.server.house import House
from delve.store import library
from delve.store.library import HOSTS, Pack
from delve.workshop import drafts, homebrew, previews, shelving
from delve.workshop.maps import atlas
from delve.workshop.reference.articles import Article

T = TypeVar("T")
PackName = Annotated[str, Meta(pattern=r"^[^\x00-\x1f]*[^\x00-\x20][^\x00-\x1f]*$", max_length=80)]
MOST_FOR_A_TABLE = 20
MOST_QUOTED = 3


class PackSummary(Struct):
    id: str
    game: str
    name: str
    in_new_tables: bool
    deleted: bool
    counts: dict[str, int]
    mistakes: int


class OpenPack(Struct):
    summary: PackSummary
    entries: drafts.Entries
    mistakes: list[Mistake]


class NewPack(Struct, forbid_unknown_fields=True):
    game: str
    name: PackName
    examples: bool = False


class PackChange(Struct, forbid_unknown_fields=True):
    name: PackName | None = None
    in_new_tables: bool | None = None
    deleted: bool | None = None


class EntryChange(Struct, forbid_unknown_fields=True):
    """`entry` takes the place of the one whose id `was`. Without the first it deletes, and without the second adds."""

    kind: str
    was: str | None = None
    entry: dict[str, Any] | None = None


class EntryPreview(Struct):
    mistakes: list[Mistake]
    proof: Article | None
    text: str


class Workbench(Struct):
    shapes: Shapes
    built_in: drafts.Entries
    icons: list[str]
    maps: list[dict[str, Any]]
    """For a table's referee, the imported maps that the table has."""


class PackOffer(Struct):
    summary: PackSummary
    used: bool
    edited: bool


class PackChoice(Struct, forbid_unknown_fields=True):
    packs: list[str]


async def _work(job: Callable[..., T], *arguments: Any) -> T:
    try:
        return await asyncio.to_thread(job, *arguments)
    except PackError as error:
        raise _refusal(error) from None


def _refusal(error: PackError) -> Refusal:
    more = len(error.mistakes) - MOST_QUOTED
    return Refusal("\n".join(map(str, error.mistakes[:MOST_QUOTED])) + f"\nAnd {more} more." * (more > 0))


async def game_for_a_new_table(house: House, name: str) -> Game:
    return await _work(shelving.hosts_game, house.store, name)


async def may_edit(request: ASGIConnection[Any, Any, Any, Any], _: object) -> None:
    house, table = house_of(request), request.path_params.get("table") or request.query_params.get("table")
    if not table:
        return house.require_host(key_of(request))
    room = await house.room(table)
    if house.person(room, key_of(request)) != room.table.seating.arbiter:
        raise PermissionDeniedException(f"Only this table's {room.table.game.referee} can do that.")
    return None


def _owner(request: AnyRequest) -> str:
    """Read exactly as the guard reads it."""
    owner: str = request.query_params.get("table") or HOSTS
    return owner


async def _found(request: AnyRequest, id: str) -> Pack:
    pack = await _work(library.find, house_of(request).store, id) if id.isprintable() else None
    if pack is None or pack.owner != _owner(request):
        raise NotFoundException("There is no such pack.")
    return pack


def _summary(pack: Pack) -> PackSummary:
    counts, mistakes = ({}, []) if pack.deleted else shelving.verdict(pack.game, pack.name, pack.text)
    return PackSummary(pack.id, pack.game, pack.name, pack.in_new_tables, pack.deleted, counts, len(mistakes))


def _opened(pack: Pack) -> OpenPack:
    entries = drafts.entries_in(pack.game, [(pack.name, pack.text)])
    return OpenPack(_summary(pack), entries, shelving.verdict(pack.game, pack.name, pack.text).mistakes)


async def _add(request: AnyRequest, game: str, name: str, text: str) -> PackSummary:
    house, owner = house_of(request), _owner(request)
    if owner != HOSTS:
        if game != (playing := (await house.room(owner)).table.game).id:
            raise Refusal(f"That pack is for the other game. This table plays {playing.title}.")
        if len(await _work(library.owned, house.store, owner)) >= MOST_FOR_A_TABLE:
            raise Refusal(f"A table's referee can keep {MOST_FOR_A_TABLE} packs. Bring one back, or add to one.")
    return await _work(_summary, await _work(shelving.add, house.store, game, name.strip(), text, owner))


GUARDS: list[Any] = [may_edit]
LARGE = 2 * pages.MOST_BYTES


@get("/api/workbench/{game:str}", guards=GUARDS, opt=COSTLY)
async def workbench(request: AnyRequest, house: Home, game: FromPath[str]) -> Workbench:
    """The forms of a game's entries, and those that come with it."""
    content = (await house.room(table)).table.game.content if (table := _owner(request)) else None
    maps = list(filter(atlas.is_imported, content.encounters.values())) if isinstance(content, Content) else []

    def gather() -> Workbench:
        kinds = asdict(homebrew.vocabulary(game).built_in())
        entries = {kind: msgspec.to_builtins(list(listed.values())) for kind, listed in kinds.items()}
        return Workbench(homebrew.shapes(game), entries, sorted(homebrew.icons()), msgspec.to_builtins(maps))

    return await _work(gather)


@get("/api/packs", guards=GUARDS)
async def list_packs(request: AnyRequest, house: Home) -> list[PackSummary]:
    """A deleted one is listed if there is anything in it to bring back."""
    packs = await _work(library.owned, house.store, _owner(request))
    return await _work(lambda: [_summary(pack) for pack in packs if pack.text or not pack.deleted])


@post("/api/packs", guards=GUARDS)
async def create_pack(request: AnyRequest, data: JSONBody[NewPack]) -> PackSummary:
    examples = await _work(homebrew.examples, data.game)
    return await _add(request, data.game, data.name, "\n".join(text for _, text in examples if data.examples))


@post("/api/packs/import", guards=GUARDS, opt=COSTLY, request_max_body_size=pages.MOST_BYTES)
async def import_pack(request: AnyRequest, name: FromQuery[str]) -> PackSummary:
    """The body is the TOML file."""
    name = "".join(filter(str.isprintable, name)).strip()[:80] or "Imported pack"
    text = await _work(pages.text_of, name, await request.body())
    return await _add(request, await _work(homebrew.game_of, [(name, text)]), name, text)


@get("/api/packs/{pack:str}", guards=GUARDS, opt=COSTLY)
async def open_pack(request: AnyRequest, pack: FromPath[str]) -> OpenPack:
    return await _work(_opened, await _found(request, pack))


@get("/api/packs/{pack:str}/file", guards=GUARDS)
async def download_pack(request: AnyRequest, pack: FromPath[str]) -> Response[str]:
    return Response((await _found(request, pack)).text, media_type="text/plain")


@patch("/api/packs/{pack:str}", guards=GUARDS)
async def change_pack(request: AnyRequest, house: Home, pack: FromPath[str], data: JSONBody[PackChange]) -> PackSummary:
    given = {name: value for name, value in asdict(data).items() if value is not None}
    changed = await _work(library.revise, house.store, await _found(request, pack), lambda now: replace(now, **given))
    return await _work(_summary, changed)


@put("/api/packs/{pack:str}/entries", guards=GUARDS, opt=COSTLY, request_max_body_size=LARGE)
async def save_entry(request: AnyRequest, house: Home, pack: FromPath[str], data: JSONBody[EntryChange]) -> OpenPack:
    """Mistakes and all. A pack that has any is kept out of play."""
    found = await _found(request, pack)
    return await _work(_opened, await _work(shelving.put_entry, house.store, found, data.kind, data.was, data.entry))


@post("/api/packs/{pack:str}/preview", guards=GUARDS, opt=COSTLY, status_code=200, request_max_body_size=LARGE)
async def preview_entry(request: AnyRequest, pack: FromPath[str], data: JSONBody[EntryChange]) -> EntryPreview:
    """The pack as it would be. Nothing is saved."""
    found = await _found(request, pack)

    def preview() -> EntryPreview:
        text = drafts.with_entry(found.game, (found.name, found.text), data.kind, data.was, data.entry)
        content, _, mistakes = homebrew.laid(found.game, [(found.name, text)])
        return EntryPreview(mistakes, previews.proof(content, data.kind, str((data.entry or {}).get("id"))), text)

    return await _work(preview)


async def _on_offer(house: House, table: str) -> tuple[list[Pack], dict[str, str]]:
    """A deleted pack stays on offer for as long as the table uses it."""
    game = (await house.room(table)).table.game
    used = await _work(library.recipe, house.store, game.content)
    every = [pack for owner in (HOSTS, table) for pack in await _work(library.owned, house.store, owner)]
    mine = [pack for pack in every if pack.game == game.id]
    return [pack for pack in mine if pack.id in used or (pack.text.strip() and not pack.deleted)], used


@get("/api/tables/{table:str}/packs", guards=GUARDS)
async def table_packs(house: Home, table: FromPath[str]) -> list[PackOffer]:
    packs, used = await _on_offer(house, table)
    return [
        PackOffer(await _work(_summary, pack), pack.id in used, used.get(pack.id, pack.edition) != pack.edition)
        for pack in packs
    ]


@put("/api/tables/{table:str}/packs", guards=GUARDS, opt=COSTLY, status_code=204)
async def choose_packs(request: AnyRequest, house: Home, table: FromPath[str], data: JSONBody[PackChoice]) -> None:
    """Play on with these packs, as they now stand."""
    room, (packs, _) = await house.room(table), await _on_offer(house, table)
    chosen = [pack for pack in packs if pack.id in data.packs]
    if len(chosen) < len(set(data.packs)):
        raise Refusal("One of those packs is no longer there. Open the list again.")
    content, left_out = await _work(shelving.combine, house.store, room.table.game.id, chosen)
    if left_out:
        raise _refusal(left_out[0])
    await room.change_content(house.person(room, key_of(request)), content)


ROUTES: list[Any] = [
    workbench,
    list_packs,
    create_pack,
    import_pack,
    open_pack,
    download_pack,
    change_pack,
    save_entry,
    preview_entry,
    table_packs,
    choose_packs,
]
WIRE: tuple[Any, ...] = (OpenPack, EntryPreview, Workbench, PackOffer)
