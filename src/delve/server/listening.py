"""The listening socket, which moves between this computer and the whole network while the server runs."""

import asyncio
import errno
import socket
import sys
from collections.abc import Callable, Generator
from contextlib import contextmanager
from ipaddress import IPv4Address
from typing import Any

import ifaddr
import uvicorn
from litestar import Litestar

from delve.kernel.prompts import Refusal
from delve.server.address import Address
from delve.server.lobby import HttpLine, Lobby, SocketLine

LOOPBACK = "127.0.0.1"
MOST_MESSAGE_BYTES = 1_000
OPEN_FILES = 10_240


class Listener:
    def __init__(self, port: int, share: bool, public_url: str) -> None:
        self.public_url = public_url
        self._network_name = _network_address() if share else ""
        self._socket = _bind(port, share)
        self.port: int = self._socket.getsockname()[1]
        self.local_url = f"http://{LOOPBACK}:{self.port}"
        self._moving = asyncio.Lock()

    @property
    def network_url(self) -> str:
        return self._network_name and f"http://{self._network_name}:{self.port}"

    @property
    def address(self) -> Address:
        shared = self.public_url or self.network_url
        return Address(shared or self.local_url, bool(shared))

    def serve(self, app: Litestar, must_stop: Callable[[], bool] = lambda: False) -> None:
        _allow_many_connections()
        config = uvicorn.Config(
            app,
            ws=SocketLine,
            ws_max_size=MOST_MESSAGE_BYTES,
            log_level="warning",
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        self.server = Server(config, must_stop)
        self.server.run([self._socket])

    async def share(self, on: bool) -> None:
        async with self._moving:
            name, was_on = _network_address() if on else "", bool(self._network_name)
            if on != was_on:
                # One port cannot be bound to loopback and to every address at once. Open connections stay.
                self.server.servers.pop().close()
                try:
                    self._socket = _bind(self.port, on)
                except Refusal:
                    self._socket = _bind(self.port, was_on)
                    raise
                finally:
                    await self.server.listen(self._socket)
            self._network_name = name
            if not on:
                for line in list(self.server.server_state.connections):
                    if isinstance(line, HttpLine | SocketLine) and line.server != (LOOPBACK, self.port):
                        line.transport.close()


class Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, must_stop: Callable[[], bool]) -> None:
        super().__init__(config)
        self._lobby = Lobby()
        self._must_stop = must_stop

    @contextmanager
    def capture_signals(self) -> Generator[None]:
        """Signals are left to the caller, since uvicorn would skip the application's shutdown at a second Ctrl+C."""
        yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])
        for one in sockets or ():
            await self.listen(one)

    async def listen(self, listening: socket.socket) -> None:
        state: dict[str, Any] = {**self.lifespan.state, "lobby": self._lobby}
        self.servers.append(
            await asyncio.get_running_loop().create_server(
                lambda: HttpLine(self.config, self.server_state, state), sock=listening, backlog=self.config.backlog
            )
        )

    async def on_tick(self, counter: int) -> bool:
        if counter % 10 == 0:
            self._lobby.sweep()
        return await super().on_tick(counter) or self._must_stop()


def _bind(port: int, share: bool) -> socket.socket:
    try:
        return socket.create_server(("0.0.0.0" if share else LOOPBACK, port))
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            why = f"Port {port} is in use. Is the table open already? If not, pick another port with --port."
        else:
            why = f"Cannot listen on port {port}: {error.strerror}. Pick another with --port."
        raise Refusal(why) from None


def _network_address() -> str:
    """This computer's likeliest address on a home network."""
    found = [IPv4Address(ip.ip) for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    usable = [address for address in found if not address.is_loopback and not address.is_link_local]
    if not usable:
        raise Refusal("This computer is on no network, so there is nobody to share with.")
    # Containers and VPNs favor the 172 and 100 ranges.
    return str(min(usable, key=lambda address: {192: 0, 10: 1}.get(address.packed[0], 2)))


def _allow_many_connections() -> None:
    """A shell's usual limit of 256 or 1,024 open files is below the lobby's."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < OPEN_FILES:
            resource.setrlimit(resource.RLIMIT_NOFILE, (OPEN_FILES if hard < 0 else min(hard, OPEN_FILES), hard))
