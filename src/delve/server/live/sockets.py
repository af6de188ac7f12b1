"""A person's screens leave by WebSocket, for as long as their key and the address that they came by hold good."""

import asyncio
from contextlib import suppress
from typing import Any

from litestar import WebSocket, websocket
from litestar.exceptions import ClientException, HTTPException, WebSocketDisconnect
from litestar.params import FromPath

from delve.server.live.room import Room
from delve.server.security.guards import InjectedState
from delve.server.security.idle_connections import mark_authenticated
from delve.server.security.middleware import address_of
from delve.server.security.rate_limits import COSTLY_PRICE
from delve.server.state import AppState
from delve.store.database import StoreError
from delve.table.record import HOST

KEY_SECONDS = 10
MAX_REASON_BYTES = 123
OPENING_PRICE = COSTLY_PRICE // 4

Socket = WebSocket[Any, Any, Any]


@websocket("/api/tables/{table:str}/socket")
async def watch(socket: Socket, app_state: InjectedState, table: FromPath[str]) -> None:
    """Stream a person's screens. The first message is the key, which so stays out of addresses and logs."""
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            await _serve_socket(socket, app_state, table)
        except HTTPException as error:
            await _close(socket, error.status_code, error.detail)
        except StoreError as error:
            await _close(socket, 409, str(error))


async def _close(socket: Socket, status: int, why: str) -> None:
    """Close an accepted socket with a reason. A browser cannot read why a handshake was refused."""
    reason = why.encode()[:MAX_REASON_BYTES].decode(errors="ignore")
    await asyncio.wait_for(socket.close(4000 + status, reason), KEY_SECONDS)


async def _serve_socket(socket: Socket, app_state: AppState, table: str) -> None:
    app_state.address.admit(socket.headers)
    key = await asyncio.wait_for(socket.receive_text(), KEY_SECONDS)
    async with app_state.keyring.presented(key) as holder:
        app_state.rate_limits.of(holder or address_of(socket)).charge(OPENING_PRICE)
        await app_state.expect(holder, table)
        room = await app_state.room(table.replace("\0", " "))
        person = app_state.person(room, key)
        if person == HOST:
            await app_state.refresh_maps()
        with app_state.rate_limits.socket(table, person), mark_authenticated(socket.scope):
            jobs = (
                _send_updates(socket, app_state, room, key),
                _check_access(socket, app_state, room, key),
                _listen(socket),
            )
            tasks = [asyncio.create_task(job) for job in jobs]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                done.pop().result()
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)


async def _send_updates(socket: Socket, app_state: AppState, room: Room, key: str) -> None:
    async def send(update: bytes) -> None:
        app_state.person(room, key)
        await socket.send_text(update)

    options = socket.query_params
    await room.stream_to(app_state.person(room, key), send, "patches" in options, is_looking="away" not in options)


async def _check_access(socket: Socket, app_state: AppState, room: Room, key: str) -> None:
    while True:
        app_state.address.admit(socket.headers)
        app_state.person(room, key)
        await app_state.access_changed.wait()


async def _listen(socket: Socket) -> None:
    await socket.receive_text()
    raise ClientException("This socket takes only a key. Send commands by POST.")
