"""A person's screens leave by WebSocket, for as long as their key and the address that they came by hold good."""

import asyncio
from contextlib import suppress
from typing import Any

from litestar import WebSocket, websocket
from litestar.exceptions import ClientException, HTTPException, WebSocketDisconnect
from litestar.params import FromPath

from delve.server.access import Home
from delve.server.admission import address_of
from delve.server.house import House
from delve.server.limits import COSTLY_PRICE
from delve.server.lobby import vouched_for
from delve.server.room import Room
from delve.store.database import StoreError
from delve.table.record import HOST

KEY_SECONDS = 10
MOST_REASON_BYTES = 123
OPENING_PRICE = COSTLY_PRICE // 4

Socket = WebSocket[Any, Any, Any]


@websocket("/api/tables/{table:str}/socket")
async def watch(socket: Socket, house: Home, table: FromPath[str]) -> None:
    """The first message is the key, which so stays out of addresses and logs."""
    await socket.accept()
    with suppress(WebSocketDisconnect, TimeoutError):
        try:
            await _attend(socket, house, table)
        except HTTPException as error:
            await _close(socket, error.status_code, error.detail)
        except StoreError as error:
            await _close(socket, 409, str(error))


async def _close(socket: Socket, status: int, why: str) -> None:
    """A browser can read why a socket was closed, but not why a handshake was refused."""
    reason = why.encode()[:MOST_REASON_BYTES].decode(errors="ignore")
    await asyncio.wait_for(socket.close(4000 + status, reason), KEY_SECONDS)


async def _attend(socket: Socket, house: House, table: str) -> None:
    house.address.admit(socket.headers)
    key = await asyncio.wait_for(socket.receive_text(), KEY_SECONDS)
    async with house.keyring.presented(key) as holder:
        house.allowances.of(holder or address_of(socket)).charge(OPENING_PRICE)
        await house.expect(holder, table)
        room = await house.room(table.replace("\0", " "))
        person = house.person(room, key)
        if person == HOST:
            await house.refresh_maps()
        with house.allowances.socket(table, person), vouched_for(socket.scope):
            jobs = _send_updates(socket, house, room, key), _check_locks(socket, house, room, key), _listen(socket)
            tasks = [asyncio.create_task(job) for job in jobs]
            try:
                done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
                done.pop().result()
            finally:
                for task in tasks:
                    task.cancel()
                await asyncio.gather(*tasks, return_exceptions=True)


async def _send_updates(socket: Socket, house: House, room: Room, key: str) -> None:
    async def send(update: bytes) -> None:
        house.person(room, key)
        await socket.send_text(update)

    await room.attend(house.person(room, key), send, "patches" in socket.query_params)


async def _check_locks(socket: Socket, house: House, room: Room, key: str) -> None:
    while True:
        house.address.admit(socket.headers)
        house.person(room, key)
        await house.locks_changed.wait()


async def _listen(socket: Socket) -> None:
    await socket.receive_text()
    raise ClientException("This socket takes only a key. Send commands by POST.")
