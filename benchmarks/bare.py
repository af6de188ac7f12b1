"""The least that a table could do on the same web stack: commit a snapshot in a thread, and send it to its sockets."""

import asyncio
import socket
import sqlite3
import sys
from contextlib import suppress

import uvicorn
from litestar import Litestar, Request, WebSocket, post, websocket
from litestar.exceptions import WebSocketDisconnect
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from delve.server.security.idle_connections import DEFLATE


class Line(WebSocketsSansIOProtocol):
    """Compressing as ours does, since uvicorn's own settings are slower."""

    def __init__(self, **arguments) -> None:
        super().__init__(**arguments)
        self.conn.available_extensions = [DEFLATE]


def serve(file: str) -> None:
    db = sqlite3.connect(file, check_same_thread=False)
    db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE t (id PRIMARY KEY, state)")
    sockets, staged = [], []

    def commit(snapshot: bytes) -> None:
        with db:
            db.execute("INSERT INTO t VALUES (1, ?1) ON CONFLICT DO UPDATE SET state = ?1", (snapshot,))

    @post("/stage", status_code=204)
    async def stage(request: Request) -> None:
        """Untimed: the snapshot for the next move."""
        staged.append(await request.body())

    @post("/move", status_code=204)
    async def move(request: Request) -> None:
        await request.json()
        await asyncio.to_thread(commit, snapshot := staged.pop())
        for other_socket in sockets:
            await other_socket.send_text(snapshot)

    @websocket("/socket")
    async def watch(socket: WebSocket) -> None:
        await socket.accept()
        sockets.append(socket)
        with suppress(WebSocketDisconnect):
            while True:
                await socket.receive_text()

    listening = socket.create_server(("127.0.0.1", 0))
    # Accepted sockets inherit this. Without it, small writes wait on each other for tens of milliseconds.
    listening.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(listening.getsockname()[1], flush=True)
    app = Litestar([stage, move, watch])
    uvicorn.Server(uvicorn.Config(app, ws=Line, log_level="warning")).run([listening])


if __name__ == "__main__":
    serve(sys.argv[1])
