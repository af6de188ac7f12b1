"""Talking to a server, in this process or another. A `table` is its path, such as /api/tables/abc."""

import asyncio
import json
import threading
import time
from contextlib import contextmanager
from uuid import uuid4

import httpx
import pytest
from litestar.exceptions import WebSocketDisconnect
from litestar.testing import TestClient
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from delve.server.app import create_app
from delve.server.listener import Listener
from delve.server.state import Address, AppState
from delve.store.database import open_database
from delve.store.store import Store

PUBLIC = "https://table.example.org"
QUICK = {"game": "adventurers", "quick": {"profile": "elf"}}
PATIENCE = 60


def bearer(key):
    return {"Authorization": f"Bearer {key}"} if key else {"Authorization": ""}


def key_in(headers):
    return headers["Authorization"].removeprefix("Bearer ")


@contextmanager
def in_process(folder):
    engine = open_database(folder)
    app_state = AppState(Store(engine), Address(PUBLIC, shared=True))
    with TestClient(create_app(app_state)) as client:
        client.headers.update(bearer(app_state.host_key))
        yield client
    engine.dispose()


class InThread:
    """The real server on a real port, but within reach of a test's patches."""

    def __init__(self, folder, port=0):
        self.data = folder
        self.listener = Listener(port, share=None, public_url=None, folder=folder)
        self.app_state = AppState(Store(open_database(folder)), self.listener.address, self.listener)
        self.url, self.port, self.key = self.listener.local_url, self.listener.port, self.app_state.host_key
        self._thread = threading.Thread(target=self.listener.serve, args=[create_app(self.app_state)], daemon=True)

    def __enter__(self):
        self._thread.start()
        self.web = client_of(self)
        self.web.get("/healthz").raise_for_status()
        self._loop = self.listener.server.servers[0].get_loop()
        return self

    def __exit__(self, *_):
        self.web.close()
        self.listener.server.should_exit = True
        self._thread.join()
        self.app_state.store.engine.dispose()

    def run(self, work):
        return asyncio.run_coroutine_threadsafe(work, self._loop).result(PATIENCE)


def until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)


def client_of(served, url=None):
    return httpx.Client(base_url=url or served.url, headers=bearer(served.key), trust_env=False, timeout=PATIENCE)


def open_table(web, **how):
    return "/api/tables/" + web.post("/api/tables", json=QUICK | how).raise_for_status().json()["id"]


def join(client, table, host_headers, name):
    """The headers of a new watcher. `table` may be a path or an id."""
    table = table if "/" in table else f"/api/tables/{table}"
    code = client.get(f"{table}/invitation", headers=host_headers).raise_for_status().json()["key"]
    ticket = client.post(f"{table}/people", json={"name": name}, headers=bearer(code)).raise_for_status()
    return bearer(ticket.json()["key"])


def sit_down(web, table, name):
    """A new watcher's key."""
    return key_in(join(web, table, None, name))


def command(web, table, key, name, /, **fields):
    return web.post(f"{table}/commands", json={"command": name, "id": uuid4().hex, **fields}, headers=bearer(key))


def say(web, table, key, text="Hello"):
    return command(web, table, key, "say", text=text)


def refusal(response):
    return response.status_code, response.json()["detail"]


def screen(web, table, key):
    with web.websocket_connect(f"{table}/socket") as socket:
        socket.send_text(key)
        return socket.receive_json(timeout=PATIENCE)["screen"]


def closing_words(web, table, key, **how):
    with pytest.raises(WebSocketDisconnect) as closed, web.websocket_connect(f"{table}/socket", **how) as socket:
        socket.send_text(key)
        socket.receive_json(timeout=PATIENCE)
    return closed.value.code, closed.value.detail


@contextmanager
def real_socket(url, table, key, query="", **how):
    """`first` is the first update."""
    address = f"{url.replace('http', 'ws', 1)}{table}/socket{query}"
    with connect(address, proxy=None, open_timeout=PATIENCE, **how) as socket:
        socket.send(key)
        socket.first = json.loads(socket.recv(PATIENCE))
        yield socket


def hear(socket, text):
    """Everything that a real socket is sent, up to the update with this line."""
    updates = []
    while not updates or all(line["text"] != text for line in updates[-1]["lines"]):
        updates.append(json.loads(socket.recv(PATIENCE)))
    return updates


def hear_close(socket):
    """The close code, and what came before it."""
    heard = []
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            heard.append(socket.recv(PATIENCE))
    return closed.value.rcvd and closed.value.rcvd.code, "".join(heard)
