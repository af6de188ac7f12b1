"""A table behind Caddy on loopback, with the set-ups that the docs show. Run by `make test-proxy`."""

import os
import re
import shutil
import socket
import subprocess
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import PHONE, join, launch, press
from tests.browser.conftest import visitor  # noqa: F401
from tests.served import SEEDED, Served
from tests.server.kit import bearer, client_of, hear, hear_close, open_table, real_socket, say, sit_down, until
from tests.store.cluster import Cluster

NAME = "table.example.org"
DOCS = Path(__file__).parents[2] / "docs"


@contextmanager
def caddy_from(page, servers, tmp_path):
    """The proxy's port. It speaks plain HTTP here, since no authority would certify the name."""
    assert shutil.which("caddy"), "These tests need Caddy. On Debian: apt-get install caddy"
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    site = re.search(r"```caddyfile\n(.*?)```", (DOCS / page).read_text(), re.DOTALL)[1]
    ports = (server.port for server in servers)
    site = re.sub(r"(?<=127\.0\.0\.1:)\d+", lambda _: str(next(ports)), site).replace(NAME, f"http://{NAME}:{port}")
    (tmp_path / "Caddyfile").write_text("{\nadmin off\nauto_https off\ndefault_bind 127.0.0.1\n}\n" + site)
    home = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))

    def listens():
        assert caddy.poll() is None, "Caddy has stopped."
        with suppress(ConnectionError), socket.create_connection(("127.0.0.1", port)):
            return True

    with subprocess.Popen(["caddy", "run"], cwd=tmp_path, env={"PATH": os.environ["PATH"], **home}) as caddy:
        try:
            until(listens)
            yield port
        finally:
            caddy.kill()


@pytest.fixture
def proxy(served, tmp_path):
    with caddy_from("hosting.md", [served], tmp_path) as port:
        yield port


@pytest.fixture
def club(tmp_path):
    """Two processes on one PostgreSQL database."""
    with ExitStack() as stack:
        cluster = Cluster()
        stack.callback(cluster.remove)
        options, servers = ("--database", cluster.new_database(), "--public-url", f"https://{NAME}"), []
        for _ in range(2):
            servers.append(Served(tmp_path / "club", SEEDED, options=options))
            stack.callback(servers[-1].kill)
        yield servers


def wait_until_both_are_in_use(port):
    """Caddy gives each newcomer a cookie that stands for one process."""
    cookies = set()

    def has_seen_both():
        reply = httpx.get(f"http://127.0.0.1:{port}/healthz", headers={"Host": NAME}, trust_env=False, timeout=60)
        cookies.add(reply.raise_for_status().headers["set-cookie"])
        return len(cookies) == 2

    until(has_seen_both)


def test_a_club_answers_every_request_while_its_processes_are_restarted_in_turn(club, tmp_path):
    with caddy_from("clubs.md", club, tmp_path) as port, client_of(club[0], f"http://127.0.0.1:{port}") as client:
        client.headers["Host"] = f"{NAME}:{port}"
        table = open_table(client)
        ann = sit_down(client, table, "Ann")
        for round, server in enumerate([*club, club[0]]):
            wait_until_both_are_in_use(port)
            server.kill()
            assert [say(client, table, ann, f"Line {line}").status_code for line in range(5)] == [204] * 5
            words, line = f"Without {server.port} in round {round}", socket.create_connection(("127.0.0.1", port))
            with real_socket(f"http://{NAME}:{port}", table, ann, sock=line) as seat:
                say(client, table, ann, words).raise_for_status()
                hear(seat, words)
            server.start()


@pytest.fixture
def afar(served, proxy):
    with client_of(served) as host, client_of(served, f"http://127.0.0.1:{proxy}") as client:
        client.headers["Host"] = f"{NAME}:{proxy}"
        assert client.get("/api/tables").status_code == 403
        host.put("/api/sharing", json={"public_url": f"http://{NAME}:{proxy}"}).raise_for_status()
        yield client


def test_a_friend_plays_through_the_proxy_until_locked_out(served, proxy, afar):
    url, table = f"http://{NAME}:{proxy}", open_table(afar)
    ann = sit_down(afar, table, "Ann")
    with real_socket(url, table, ann, origin=url, sock=socket.create_connection(("127.0.0.1", proxy))) as seat:
        say(afar, table, ann, "From afar").raise_for_status()
        hear(seat, "From afar")
        afar.delete(f"{table}/people/{seat.first['screen']['me']}/key").raise_for_status()
        assert hear_close(seat)[0] == 4401


def test_a_friend_gets_back_in_after_a_restart(served, afar):
    table = open_table(afar)
    ann = sit_down(afar, table, "Ann")
    served.restart()
    assert say(afar, table, ann, "Back again").status_code == 204


def test_coming_from_loopback_earns_nothing(afar):
    for claim in ({}, {"X-Forwarded-For": "127.0.0.1", "X-Forwarded-Host": "localhost"}):
        assert afar.get("/api/tables", headers=bearer("") | claim).status_code == 403


@pytest.fixture
def browser(monkeypatch):
    to_the_proxy = [f"--host-resolver-rules=MAP {NAME} 127.0.0.1", "--no-proxy-server"]
    monkeypatch.setattr("tests.browser.chromium.LOOPBACK", to_the_proxy)
    with sync_playwright() as playwright:
        yield launch(playwright)


def test_the_host_enters_the_address_and_a_phone_joins_by_it(served, proxy, visitor):  # noqa: F811
    with client_of(served) as web:
        table = open_table(web, quick=None).split("/")[-1]
    host = visitor(f"{served.url}/t/{table}#host={served.key}")
    host.get_by_text("Friends who are far away").click()
    host.get_by_label("Public address").fill(f"http://{NAME}:{proxy}/")
    press(host, "Use it")
    link = host.get_by_label("Invitation link", exact=True)
    expect(link).to_have_value(re.compile(NAME), timeout=60_000)
    phone = visitor(link.input_value(), PHONE)
    join(phone, "Ann")
    phone.get_by_role("heading", name="Invite friends").wait_for()
    press(host, "Remove address")
    phone.get_by_role("heading", name="does not answer to this address").wait_for()
