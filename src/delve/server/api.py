"""The routes. Commands arrive by POST, and screens leave by WebSocket."""

import asyncio
from contextlib import aclosing, suppress
from typing import Any

import msgspec
import segno
from litestar import Response, WebSocket, get, post, websocket
from litestar.exceptions import HTTPException, WebSocketDisconnect
from litestar.params import FromPath, JSONBody
from msgspec import Struct

from delve.kernel.display import Line
from delve.kernel.prompts import Refusal
from delve.server.access import AnyRequest, Home, key_of
from delve.server.homebrew import game_for_a_new_table
from delve.server.house import new_key
from delve.server.room import Room
from delve.store.database import StoreError
from delve.store.store import Listing
from delve.table import chronicle, company
from delve.table.commands import Command, PersonName
from delve.table.screen import Update
from delve.table.shelf import new_game
from delve.table.table import open_table

KEY_SECONDS = 10


class NewTable(Struct, forbid_unknown_fields=True):
    game: str
    name: PersonName = "Host"
    referee: bool = False
    quick: dict[str, Any] | None = None


class Summary(Struct):
    id: str
    game: str
    title: str
    status: str


class Arrival(Struct, forbid_unknown_fields=True):
    name: PersonName


class Ticket(Struct):
    key: str


class Invitation(Struct):
    url: str
    qr: str
    shared: bool


class Chronicle(Struct):
    lines: list[Line]
    markdown: str


def _summary(room: Room) -> Summary:
    table = room.table
    return Summary(table.id, table.game.id, *table.game.summary(table.state))


@get("/healthz")
async def health() -> dict[str, str]:
    return {"status": "ok"}


@get("/api/games/{game:str}")
async def catalog(game: FromPath[str]) -> Response[Any]:
    return Response(new_game(game).catalog())


@get("/api/tables")
async def list_tables(request: AnyRequest, house: Home) -> list[Listing]:
    house.require_host(key_of(request))
    return await asyncio.to_thread(house.store.listings)


@post("/api/tables")
async def create_table(request: AnyRequest, house: Home, data: JSONBody[NewTable]) -> Summary:
    house.require_host(key_of(request))
    game = await game_for_a_new_table(house, data.game)
    try:
        setup = None if data.quick is None else msgspec.convert(data.quick, game.setup_type)
    except msgspec.ValidationError as error:
        raise Refusal(f"That quick start does not fit: {error}") from None
    table_id = await house.add(open_table(game, company.tidy_name(data.name), data.referee, setup))
    return _summary(await house.room(table_id))


@get("/api/tables/{table:str}")
async def describe_table(house: Home, table: FromPath[str]) -> Summary:
    """A table's id is its invitation, and cannot be guessed."""
    return _summary(await house.room(table))


@post("/api/tables/{table:str}/people")
async def join(house: Home, table: FromPath[str], data: JSONBody[Arrival]) -> Ticket:
    key, hashed = new_key()
    await (await house.room(table)).join(data.name, hashed)
    return Ticket(key)


@post("/api/tables/{table:str}/commands", status_code=204)
async def perform(request: AnyRequest, house: Home, table: FromPath[str], data: JSONBody[Command]) -> None:
    room = await house.room(table)
    await room.perform(house.person(room, key_of(request)), data)


@get("/api/tables/{table:str}/catalog")
async def table_catalog(request: AnyRequest, house: Home, table: FromPath[str]) -> Response[Any]:
    room = await house.room(table)
    house.person(room, key_of(request))
    return Response(room.table.game.catalog())


@get("/api/tables/{table:str}/invitation")
async def invitation(request: AnyRequest, house: Home, table: FromPath[str]) -> Invitation:
    house.person(await house.room(table), key_of(request))
    url = f"{house.address.url}/t/{table}"
    return Invitation(url, segno.make(url).svg_data_uri(light="white"), house.address.shared)


@get("/api/tables/{table:str}/chronicle")
async def story_so_far(request: AnyRequest, house: Home, table: FromPath[str]) -> Chronicle:
    room = await house.room(table)
    now = room.table
    seat = now.seating.seat(house.person(room, key_of(request)))
    log = chronicle.lines(now.game, await asyncio.to_thread(house.store.entries, now), seat)
    return Chronicle(chronicle.story(log), chronicle.markdown(_summary(room).title, log))


@websocket("/api/tables/{table:str}/socket")
async def watch(socket: WebSocket[Any, Any, Any], house: Home, table: FromPath[str]) -> None:
    """The first message is the key, which so stays out of addresses and logs."""
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        key = await asyncio.wait_for(socket.receive_text(), KEY_SECONDS)
        try:
            room = await house.room(table)
            person = house.person(room, key)
        except HTTPException as error:
            return await socket.close(4000 + error.status_code, error.detail)
        except StoreError as error:
            return await socket.close(4409, str(error))
        sending = asyncio.create_task(_send_updates(socket, room, person))
        try:
            while True:
                await socket.receive_text()
        finally:
            sending.cancel()


async def _send_updates(socket: WebSocket[Any, Any, Any], room: Room, person: str) -> None:
    with suppress(WebSocketDisconnect):
        async with aclosing(room.updates(person)) as updates:
            async for update in updates:
                await socket.send_text(update)


ROUTES = [
    health,
    catalog,
    list_tables,
    create_table,
    describe_table,
    join,
    perform,
    table_catalog,
    invitation,
    story_so_far,
    watch,
]
WIRE = (Update, Command, Summary, Listing, Ticket, Invitation, Chronicle)
