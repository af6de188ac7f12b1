"""These are the routes for playing. Commands arrive by POST."""

import asyncio
from math import inf
from typing import Any

import msgspec
from litestar import Response, get, post
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Struct

from delve.kernel.display import Button
from delve.kernel.game import Game
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Refusal
from delve.server.live import sockets
from delve.server.live.patches import Patched
from delve.server.live.room import Room
from delve.server.routes import invitations
from delve.server.routes.homebrew import game_featuring, game_for_a_new_table
from delve.server.security.guards import COSTLY, AnyRequest, InjectedState, host_only, key_of, seated
from delve.store import waits
from delve.store.store import Listing, Store
from delve.table import chronicle, knowledge, people
from delve.table.commands import CampaignName, Command, PersonName
from delve.table.record import HOST, Wait
from delve.table.registry import new_game
from delve.table.screen import Update
from delve.table.table import open_table
from delve.workshop.heroes.summaries import Paper


class NewTable(Struct, forbid_unknown_fields=True):
    game: str
    name: PersonName = "Host"
    campaign: CampaignName = ""
    referee: bool = False
    quick: dict[str, Any] | None = None
    pack: str = ""
    """The table is to have this one of the host's packs. A pack that has another entry with one of its ids is left off.
    """


class YourMove(Struct):
    """A table that plays by post is waiting for the caller."""

    what: str
    until: int | None
    """This is the deadline, if there is one, in seconds since 1970."""


class Summary(Struct):
    id: str
    game: str
    title: str
    status: str
    your_move: YourMove | None = None


class HostedTable(Listing):
    your_move: YourMove | None = None


class Chronicle(Struct):
    title: str
    lines: list[chronicle.Block]
    markdown: str


def _summary(room: Room) -> Summary:
    table = room.table
    return Summary(table.id, table.game.id, *table.summary)


def _your_moves(store: Store, table_id: str | None, person: str) -> dict[str, YourMove]:
    """Return the most pressing wait for a person at one table, or with None at each."""
    with store.reading() as db:
        found = waits.for_person(db, person, table_id)
        store.clock.now(db)

    def shown(wait: Wait) -> YourMove:
        return YourMove(wait.what, None if wait.until is None else round(wait.until + store.clock.lost))

    return {table: shown(wait) for table, wait in sorted(found, key=lambda row: -(row[1].until or inf))}


async def _catalog(game: Game) -> Response[Any]:
    return Response(await asyncio.to_thread(game.catalog))


@get("/healthz")
async def health() -> dict[str, str]:
    return {"status": "ok"}


@get("/api/games/{game:str}", opt=COSTLY)
async def catalog(game: FromPath[str]) -> Response[Any]:
    return await _catalog(new_game(game))


@get("/api/tables", guards=[host_only])
async def list_tables(app_state: InjectedState) -> list[HostedTable]:
    listings = await asyncio.to_thread(app_state.store.listings)
    moves = await asyncio.to_thread(_your_moves, app_state.store, None, HOST)
    return [HostedTable(**msgspec.structs.asdict(listing), your_move=moves.get(listing.id)) for listing in listings]


@post("/api/tables", guards=[host_only])
async def create_table(app_state: InjectedState, data: JSONBody[NewTable]) -> Summary:
    if data.pack:
        game = await game_featuring(app_state, data.game, data.pack)
    else:
        game = await game_for_a_new_table(app_state, data.game, str((data.quick or {}).get("encounter", "")))
    try:
        setup = None if data.quick is None else msgspec.convert(data.quick, game.setup_type)
    except msgspec.ValidationError as error:
        raise Refusal(f"That quick start does not fit: {error}") from None
    draft = open_table(game, people.tidy_name(data.name), data.referee, setup)
    draft.record.campaign = tidy_name(data.campaign)
    table_id = await app_state.add(draft)
    return _summary(await app_state.room(table_id))


@get("/api/tables/{table:str}")
async def describe_table(request: AnyRequest, app_state: InjectedState, table: FromPath[str]) -> Summary:
    """Describe a table. This takes a key, or the table's invitation."""
    room, key = await app_state.room(table), key_of(request)
    summary = _summary(room)
    if app_state.keyring.holder(key):
        moves = await asyncio.to_thread(_your_moves, app_state.store, table, app_state.person(room, key))
        summary.your_move = moves.get(table)
    else:
        await invitations.require_invitation(app_state, room, key)
    return summary


@post("/api/tables/{table:str}/commands", status_code=204, guards=[seated], opt={"uncompressed": True})
async def perform(request: AnyRequest, app_state: InjectedState, table: FromPath[str], data: JSONBody[Command]) -> None:
    room = await app_state.room(table)
    await room.perform(app_state.person(room, key_of(request)), data)
    # People wait for their screens and not for this reply, so the screens go first.
    await asyncio.sleep(0)


@get("/api/tables/{table:str}/previews/{subject:str}")
async def previews(
    request: AnyRequest, app_state: InjectedState, table: FromPath[str], subject: FromPath[str]
) -> list[Button]:
    """Return the odds of what the caller could do to a creature in their view, if it were their turn."""
    room = await app_state.room(table)
    now = room.table
    return now.game.previews(now.state, now.seating.seat(app_state.person(room, key_of(request))), subject)


@get("/api/tables/{table:str}/catalog", guards=[seated], opt=COSTLY)
async def table_catalog(request: AnyRequest, app_state: InjectedState, table: FromPath[str]) -> Response[Any]:
    """Return a table's catalog, with only the homebrew that the caller may know of."""
    room = await app_state.room(table)
    return await _catalog(knowledge.game_known_to(room.table, app_state.person(room, key_of(request))))


async def _book_for(request: AnyRequest, app_state: InjectedState, table: str) -> chronicle.Book:
    room = await app_state.room(table)
    now = room.table
    seat = now.seating.listener(app_state.person(room, key_of(request)))
    title = _summary(room).title

    def tell() -> chronicle.Book:
        log = chronicle.retold(now.game, app_state.store.entries(now), seat)
        return chronicle.book(title, log, now.record.campaign)

    return await asyncio.to_thread(tell)


@get("/api/tables/{table:str}/chronicle", opt=COSTLY)
async def story_so_far(request: AnyRequest, app_state: InjectedState, table: FromPath[str]) -> Chronicle:
    book = await _book_for(request, app_state, table)
    return Chronicle(book.title, book.blocks, await asyncio.to_thread(lambda: book.markdown))


@get("/api/tables/{table:str}/chronicle/pdf", media_type="application/pdf", opt=COSTLY)
async def print_story(
    request: AnyRequest, app_state: InjectedState, table: FromPath[str], paper: FromQuery[Paper] = "a4"
) -> bytes:
    """Print the chronicle, as the caller may read it."""
    book = await _book_for(request, app_state, table)

    def print_it() -> bytes:
        # The typesetter takes 7 MB, which a server that prints nothing need not hold.
        from delve.workshop.printing.chronicle import pdf

        return pdf(book, paper)

    return await asyncio.to_thread(print_it)


ROUTES = [
    health,
    catalog,
    list_tables,
    create_table,
    describe_table,
    perform,
    previews,
    table_catalog,
    story_so_far,
    print_story,
    sockets.watch,
    *invitations.ROUTES,
]
WIRE = (Update, Patched, Command, Summary, Listing, HostedTable, Chronicle, *invitations.WIRE)
