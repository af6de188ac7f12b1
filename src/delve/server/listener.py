"""The listener holds the socket, which moves between this computer and the whole network while the server runs."""

import asyncio
import errno
import socket
import sys
from collections.abc import Callable, Generator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import uvicorn
from litestar import Litestar
from msgspec.structs import replace

from delve.kernel.prompts import Refusal
from delve.server.networks import Network, networks
from delve.server.security.address import Address
from delve.server.security.idle_connections import HttpProtocol, IdleConnections, SocketProtocol
from delve.server.sharing_settings import FILE, Choices, recall, remember

LOOPBACK = "127.0.0.1"
MAX_MESSAGE_BYTES = 1_000
OPEN_FILES = 10_240
_RESUMED = "The table is shared on your network again."
_MOVED = "The table's address has changed"


class Listener:
    """The listener is open to others only while the computer is on the network where the host chose to share.

    `share` and `public_url` override what is remembered in `folder`, unless they are None.
    """

    def __init__(self, port: int, share: bool | None, public_url: str | None, folder: Path | None = None) -> None:
        self._folder = folder
        self._saved = recall(folder) if folder else Choices()
        self._choices = self._saved or Choices()
        if public_url is not None:
            self._choices = replace(self._choices, public_url=public_url)
        self.networks = networks() if share or self._choices.shared_on else []
        if share is not None:
            self._choices = _with_sharing(self._choices, share, self.networks)
        self._is_open = _is_on_shared_network(self._choices, self.networks, was_open=False)
        self._socket = _bind(port, self._is_open)
        self.port: int = self._socket.getsockname()[1]
        self.local_url = f"http://{LOOPBACK}:{self.port}"
        self._moving = asyncio.Lock()
        self._news: list[str] = []
        if self._saved is None:
            self._news.append(f"Your sharing settings in {FILE} could not be read. Set them again under Invite.")
        if public_url is None and self.public_url:
            self._news.append(_kept_address(self.public_url))
        if share is None and self._is_open:
            self._news.append(_RESUMED)
        self._note_address()

    @property
    def public_url(self) -> str:
        return self._choices.public_url

    @property
    def network_url(self) -> str:
        if not self._is_open:
            return ""
        preferred = self._choices.preferred
        place = (preferred.adapter, preferred.subnet) if preferred else None
        alike = [network for network in self.networks if (network.adapter, network.subnet) == place]
        chosen = [network for network in alike if preferred and network.address == preferred.address]
        return f"http://{(chosen or alike or self.networks)[0].address}:{self.port}"

    @property
    def is_asking(self) -> bool:
        """Say whether sharing waits for the host's word, since the computer is on some other network."""
        return bool(self._choices.shared_on and self.networks) and not self._is_open

    @property
    def is_paused(self) -> bool:
        """Say whether the host has shared the table, and this computer is now away from that network."""
        return bool(self._choices.shared_on) and not self._is_open and not (self.public_url and self.networks)

    @property
    def notice(self) -> str:
        """This is what the host has yet to be told."""
        pause = []
        if self.is_asking:
            here = self.networks[0]
            pause = [
                "Sharing is paused, because this does not look like the network where you last shared. "
                f"This computer is now at {here.address}."
            ]
        elif self._choices.shared_on and not self._is_open:
            pause = ["Sharing is paused, because this computer is on no network. It resumes when yours is back."]
        return " ".join(pause + self._news)

    @property
    def address(self) -> Address:
        shared = self.public_url or self.network_url
        return Address(shared or self.local_url, bool(shared))

    def serve(self, app: Litestar, must_stop: Callable[[], bool] = lambda: False) -> None:
        self._remember()
        _allow_many_connections()
        config = uvicorn.Config(
            app,
            ws=SocketProtocol,
            ws_max_size=MAX_MESSAGE_BYTES,
            log_level="warning",
            server_header=False,
            timeout_graceful_shutdown=3,
        )
        self.server = Server(config, must_stop)
        self.server.run([self._socket])

    async def change(self, share: bool | None, address: str | None, public_url: str | None) -> None:
        """Carry out the host's choices, and forget the news. What is None stays as it is."""
        async with self._moving:
            choices, found = self._choices, await asyncio.to_thread(networks)
            if share is not None:
                choices = _with_sharing(choices, share, found)
            if address is not None:
                preferred = next((network for network in found if network.address == address), None)
                if preferred is None:
                    raise Refusal(f"{address} is not one of this computer's addresses. Pick one from the list.")
                choices = replace(choices, preferred=None if preferred == found[0] else preferred, network_url="")
            if public_url is not None:
                choices = replace(choices, public_url=public_url)
            await self._settle(choices, found, news=[])

    async def follow_network(self) -> None:
        """Keep up with a computer that gets a new address, or is carried to another network, while the table runs."""
        async with self._moving:
            if self._choices.shared_on:
                notice = self.notice
                await self._settle(self._choices, await asyncio.to_thread(networks), self._news)
                if self.notice != notice:
                    print(self.notice or _RESUMED, flush=True)

    async def _settle(self, choices: Choices, found: list[Network], news: list[str]) -> None:
        is_open = _is_on_shared_network(choices, found, self._is_open)
        if is_open != self._is_open:
            await self._rebind(is_open)
        self._choices, self.networks, self._is_open = choices, found, is_open
        self._news = news if is_open or not choices.shared_on else [line for line in news if line != _RESUMED]
        self._note_address()
        await asyncio.to_thread(self._remember)

    async def _rebind(self, is_open: bool) -> None:
        # One port cannot be bound to loopback and to every address at once. Open connections stay.
        self.server.servers.pop().close()
        try:
            self._socket = _bind(self.port, is_open)
        except Refusal:
            self._socket = _bind(self.port, not is_open)
            raise
        finally:
            await self.server.listen(self._socket)
        if not is_open:
            for connection in list(self.server.server_state.connections):
                if isinstance(connection, HttpProtocol | SocketProtocol) and connection.server != (LOOPBACK, self.port):
                    connection.transport.close()

    def _note_address(self) -> None:
        if not self._is_open:
            return
        if self._choices.network_url not in ("", self.network_url):
            self._news = [line for line in self._news if not line.startswith(_MOVED)]
            self._news.append(
                f"{_MOVED} from {self._choices.network_url} to {self.network_url}, so earlier links have stopped "
                "working. Send each player a new seat link from Invite."
            )
        here = self.networks[0]
        shared_on = here if here.router else self._choices.shared_on
        self._choices = replace(self._choices, shared_on=shared_on, network_url=self.network_url)

    def _remember(self) -> None:
        if self._folder and self._choices != self._saved:
            self._saved = self._choices
            try:
                remember(self._folder, self._choices)
            except OSError as error:
                self._news.append(f"These sharing settings will not outlast a restart: {error.strerror}.")


def _with_sharing(choices: Choices, share: bool, found: list[Network]) -> Choices:
    if not share:
        return Choices(choices.public_url)
    if not found:
        raise Refusal("This computer is on no network, so there is nobody to share with.")
    if choices.shared_on and found[0].is_same_as(choices.shared_on):
        return choices
    return Choices(choices.public_url, shared_on=found[0])


def _is_on_shared_network(choices: Choices, found: list[Network], was_open: bool) -> bool:
    if not (choices.shared_on and found):
        return False
    # The system forgets a quiet router for a while, which is no reason to end a game in progress.
    unchanged = was_open and not found[0].router and found[0].has_same_addresses(choices.shared_on)
    return unchanged or found[0].is_same_as(choices.shared_on)


def _kept_address(public_url: str) -> str:
    if public_url.endswith(".trycloudflare.com"):
        return (
            f"Invitations still use {public_url}. If you have restarted the tunnel, that address is gone: "
            "enter the new one under Invite, or remove it."
        )
    return f"Invitations still use the public address {public_url}."


class Server(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, must_stop: Callable[[], bool]) -> None:
        super().__init__(config)
        self._idle_connections = IdleConnections()
        self._must_stop = must_stop

    @contextmanager
    def capture_signals(self) -> Generator[None]:
        """Signals are left to the caller, since uvicorn would skip the application's shutdown at a second Ctrl+C."""
        yield

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])
        for other_socket in sockets or ():
            await self.listen(other_socket)

    async def listen(self, listening: socket.socket) -> None:
        state: dict[str, Any] = {**self.lifespan.state, "idle_connections": self._idle_connections}
        self.servers.append(
            await asyncio.get_running_loop().create_server(
                lambda: HttpProtocol(self.config, self.server_state, state), sock=listening, backlog=self.config.backlog
            )
        )

    async def on_tick(self, counter: int) -> bool:
        if counter % 10 == 0:
            self._idle_connections.sweep()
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


def _allow_many_connections() -> None:
    """Raise the limit on open files. A shell's usual 256 or 1,024 is below the number of idle connections allowed."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < OPEN_FILES:
            resource.setrlimit(resource.RLIMIT_NOFILE, (OPEN_FILES if hard < 0 else min(hard, OPEN_FILES), hard))
