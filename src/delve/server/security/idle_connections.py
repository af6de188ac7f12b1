"""Connections on which no key has been shown are kept few and short-lived, so that a flood crowds out nobody."""

import asyncio
import socket
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any

from litestar.types import Scope
from uvicorn.protocols.http.h11_impl import H11Protocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from delve.server.security.rate_limits import TokenBucket

MAX_IDLE = 1_000
IDLE_SECONDS = 30
UNREAD_SECONDS = 60
SOCKET_BYTES = 8_000
SOCKET_BYTES_PER_SECOND = 100
DEFLATE = ServerPerMessageDeflateFactory(
    server_no_context_takeover=True, client_no_context_takeover=True, compress_settings={"level": 1, "memLevel": 6}
)
"""These settings are the fastest for a few KB. No window is kept between messages, which saves memory."""


class IdleConnections:
    def __init__(self) -> None:
        self._waiting: dict[asyncio.Transport, tuple[float, int]] = {}
        """The connections wait here, oldest first, each with the time of its last sign of life and its unread bytes."""

    def enter(self, transport: asyncio.Transport) -> None:
        self.leave(transport)
        self._waiting[transport] = monotonic(), transport.get_write_buffer_size()
        if len(self._waiting) > MAX_IDLE:
            self._drop(next(iter(self._waiting)))

    def leave(self, transport: asyncio.Transport) -> None:
        self._waiting.pop(transport, None)

    def _drop(self, transport: asyncio.Transport) -> None:
        self.leave(transport)
        transport.abort()

    def sweep(self) -> None:
        long_ago = monotonic() - IDLE_SECONDS
        for transport, (since, unread) in list(self._waiting.items()):
            if since > long_ago:
                return
            if 0 < transport.get_write_buffer_size() < unread:
                self.enter(transport)
            else:
                self._drop(transport)


class HttpProtocol(H11Protocol):
    """This limits HTTP connections. uvicorn by itself waits for headers for ever, on any number of them."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # asyncio leaves this off for `socket.create_server`, and a response's body would wait for an ACK of its head.
        transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.app_state = {**self.app_state, "transport": transport}
        self.app_state["idle_connections"].enter(transport)

    def on_response_complete(self) -> None:
        self.app_state["idle_connections"].enter(self.transport)
        super().on_response_complete()

    def connection_lost(self, exc: Exception | None) -> None:
        self.app_state["idle_connections"].leave(self.transport)
        super().connection_lost(exc)


class SocketProtocol(WebSocketsSansIOProtocol):
    """This limits what a client sends to its key and a few pings. uvicorn would buffer answers to any number."""

    def __init__(self, **arguments: Any) -> None:
        super().__init__(**arguments)
        self.conn.available_extensions = [DEFLATE]
        self._bytes = TokenBucket(SOCKET_BYTES, SOCKET_BYTES_PER_SECOND)
        self._giving_up: asyncio.TimerHandle | None = None

    def pause_writing(self) -> None:
        super().pause_writing()
        self._giving_up = self.loop.call_later(UNREAD_SECONDS, self.transport.abort)

    def resume_writing(self) -> None:
        super().resume_writing()
        if self._giving_up:
            self._giving_up.cancel()

    def data_received(self, data: bytes) -> None:
        if self.handshake_initiated and not self._bytes.take(len(data)):
            return self.transport.abort()
        super().data_received(data)

    def connection_lost(self, exc: Exception | None) -> None:
        self.app_state["idle_connections"].leave(self.transport)
        super().connection_lost(exc)


@contextmanager
def mark_authenticated(scope: Scope) -> Iterator[None]:
    """Stop counting a connection as idle. Under another ASGI server, none is counted."""
    if "idle_connections" not in scope["state"]:
        yield
        return
    idle_connections, transport = scope["state"]["idle_connections"], scope["state"]["transport"]
    idle_connections.leave(transport)
    try:
        yield
    finally:
        if transport.get_write_buffer_size() or not transport.is_closing():
            idle_connections.enter(transport)
