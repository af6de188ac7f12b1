"""Each limit refuses what is past it, and whoever meets one holds up nobody else."""

import asyncio
import gc
import json
import socket
import weakref
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

import pytest

from delve.server.live import gc_tuning
from delve.server.security import idle_connections, middleware, rate_limits
from tests.served import DELVE, Served
from tests.server.kit import (
    PATIENCE,
    bearer,
    client_of,
    closing_words,
    hear,
    hear_close,
    open_table,
    real_socket,
    refusal,
    say,
    sit_down,
    until,
)

CAP_KILOBYTES = 500_000
BEYOND_THE_CAP = CAP_KILOBYTES * 2_000


def dial(server, path=None, key="", **headers):
    """A bare connection, with a path one on which the head of a POST has been sent."""
    line = socket.create_connection(("127.0.0.1", server.port), PATIENCE)
    if path:
        lines = [f"{name.replace('_', '-')}: {value}\r\n" for name, value in (bearer(key) | headers).items()]
        line.sendall(f"POST {path} HTTP/1.1\r\nHost: localhost\r\n{''.join(lines)}\r\n".encode())
    return line


def status_on(line):
    return int(line.recv(4096).split()[1])


def is_dropped(line):
    with suppress(ConnectionError):
        return line.recv(1) == b""
    return True


def nested(depth):
    """A command whose JSON is this deep."""
    inner = "[" * (depth - 2) + "]" * (depth - 2)
    return f'{{"command": "answer", "id": "12345678", "prompt": "old", "answer": {{"x": {inner}}}}}'


def test_json_may_nest_up_to_the_limit_and_no_further(web, table):
    assert "moved on" in refusal(web.post(f"{table}/commands", content=nested(32)))[1]
    for depth in (33, 900, 30_000):
        assert refusal(web.post(f"{table}/commands", content=nested(depth))) == (
            400,
            "That JSON is nested more than 32 deep.",
        )


def test_a_nul_character_reaches_no_database(web, app_state, table):
    assert refusal(say(web, table, app_state.host_key, "a\0b")) == (400, "Text cannot hold a NUL character.")
    assert web.get("/api/tables/a%00b").status_code == 404


def test_a_flood_spends_only_its_own_allowance_which_then_refills(web, table, monkeypatch):
    """Everybody here has one address, as behind a tunnel."""
    eve, ann, clock = sit_down(web, table, "Eve"), sit_down(web, table, "Ann"), [rate_limits.monotonic()]
    monkeypatch.setattr(rate_limits, "monotonic", lambda: clock[0])
    monkeypatch.setattr(rate_limits, "BURST", 40)
    monkeypatch.setattr(web.app.state.app_state, "rate_limits", rate_limits.RateLimits())
    spare = web.post(f"{table}/keys", headers=bearer(eve)).json()["key"]
    assert [web.get(table, headers=bearer(eve)).status_code for _ in range(21)] == [200] * 20 + [429]
    assert [web.get(table, headers=bearer(f"guess{n}")).status_code for n in range(41)] == [401] * 40 + [429]
    assert say(web, table, spare).headers["retry-after"] == "1"
    assert closing_words(web, table, eve)[0] == 4429
    assert say(web, table, ann).status_code == 204
    clock[0] += 0.1025
    assert [web.get(table, headers=bearer(eve)).status_code for _ in range(21)] == [200] * 20 + [429]


def test_one_persons_requests_queue_behind_each_other_and_not_in_front_of_others(running, monkeypatch):
    monkeypatch.setattr(rate_limits, "MAX_WAITING", 8)
    web, jammed, other = running.web, open_table(running.web), open_table(running.web)
    eve, room = sit_down(web, jammed, "Eve"), running.run(running.app_state.room(jammed.split("/")[-1]))
    begun, go_on = [], asyncio.Event()

    async def perform(*_):
        begun.append(True)
        await go_on.wait()

    async def release():
        go_on.set()

    monkeypatch.setattr(room, "perform", perform)
    with ThreadPoolExecutor(10) as pool:
        sent = [pool.submit(say, web, jammed, eve) for _ in range(10)]
        until(lambda: sum(request.done() for request in sent) == 2 and len(begun) >= rate_limits.AT_ONCE)
        assert say(web, other, running.key).status_code == 204
        assert len(begun) == rate_limits.AT_ONCE
        running.run(release())
    assert sorted(request.result().status_code for request in sent) == [204] * 8 + [429] * 2


def test_a_seat_has_ten_sockets_and_a_server_only_so_many(running, monkeypatch):
    web, table = running.web, open_table(running.web)
    ann = sit_down(web, table, "Ann")

    def turned_away(key):
        with pytest.raises(Exception, match="4429") as closed, real_socket(running.url, table, key):
            pass
        return closed.value.rcvd.reason

    with ExitStack() as tabs:
        opened = [tabs.enter_context(real_socket(running.url, table, ann)) for _ in range(10)]
        assert "10 tabs" in turned_away(ann)
        tabs.enter_context(real_socket(running.url, table, running.key))
        monkeypatch.setattr(rate_limits, "MAX_SOCKETS", 11)
        assert "full" in turned_away(running.key)
        opened[0].close()
        until(lambda: running.app_state.rate_limits._sockets.total() == 10)
        tabs.enter_context(real_socket(running.url, table, ann))


def test_a_socket_that_is_not_read_holds_up_nobody_and_is_given_up(running, monkeypatch, caplog):
    web, table = running.web, open_table(running.web)
    monkeypatch.setattr(idle_connections, "UNREAD_SECONDS", 1)
    eve, line = sit_down(web, table, "Eve"), socket.socket()
    line.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    line.connect(("127.0.0.1", running.port))
    with real_socket(running.url, table, eve, sock=line, max_queue=1, compression=None, close_timeout=0):
        (stuck,) = [
            connection
            for connection in running.listener.server.server_state.connections
            if hasattr(connection, "writable")
        ]
        stuck.transport.get_extra_info("socket").setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 2048)
        with real_socket(running.url, table, running.key) as host:
            for count in range(1_000):
                say(web, table, running.key, f"Line {count}").raise_for_status()
                latest = hear(host, f"Line {count}")[-1]
                if not latest["screen"]["people"][1]["present"]:
                    break
            assert stuck.disconnected and not latest["screen"]["people"][1]["present"]
    assert not [record for record in caplog.records if record.levelname == "ERROR"]


def test_a_closed_socket_is_freed_once_memory_has_grown(running, monkeypatch):
    with real_socket(running.url, open_table(running.web), running.key):
        lines = running.listener.server.server_state.connections
        (closed,) = [weakref.ref(line) for line in lines if hasattr(line, "writable")]
        gc.collect(0)
    monkeypatch.setattr(gc_tuning, "GROWTH", 0)
    until(lambda: closed() is None)


def test_slow_bodies_hold_up_nobody_and_time_out(running, monkeypatch):
    web, table = running.web, open_table(running.web)
    with ExitStack() as stack:
        for key in ("", running.key) * 10:
            stack.enter_context(dial(running, f"{table}/commands", key, content_length=100))
        assert say(web, table, running.key).status_code == 204
        assert web.get("/", headers=bearer("")).status_code == 200
        monkeypatch.setattr(middleware, "BODY_SECONDS", 0.05)
        assert status_on(stack.enter_context(dial(running, f"{table}/commands", content_length=100))) == 408


def test_silent_connections_make_way_for_new_ones_and_are_swept_while_seats_stay(running, monkeypatch):
    monkeypatch.setattr(idle_connections, "MAX_IDLE", 20)
    table = open_table(running.web)
    with real_socket(running.url, table, running.key) as seat, ExitStack() as stack:
        silent = [stack.enter_context(dial(running)) for _ in range(50)]
        assert all(map(is_dropped, silent[:30]))
        with client_of(running) as newcomer:
            say(newcomer, table, running.key, "Through").raise_for_status()
        with monkeypatch.context() as patch:
            patch.setattr(idle_connections, "IDLE_SECONDS", 0)
            assert all(map(is_dropped, silent[30:]))
        with client_of(running) as newcomer:
            say(newcomer, table, running.key, "Still here").raise_for_status()
        hear(seat, "Still here")


@pytest.fixture(scope="module")
def capped(tmp_path_factory):
    script = tmp_path_factory.mktemp("capped") / "delve"
    script.write_text(f'#!/bin/sh\nulimit -d {CAP_KILOBYTES} && exec "{DELVE}" "$@"\n')
    script.chmod(0o700)
    server = Served(script.with_name("data"), command=script)
    yield server
    server.kill()


class TestUnderAMemoryCap:
    @pytest.fixture
    def table(self, capped):
        """Somebody sits here throughout, and plays on afterwards."""
        with client_of(capped) as web:
            table = open_table(web)
            with real_socket(capped.url, table, capped.key, max_queue=None) as seat:
                yield table
                say(web, table, capped.key, "Unharmed").raise_for_status()
                hear(seat, "Unharmed")

    def test_a_body_announced_as_huge_is_refused_unread(self, capped, table):
        with dial(capped, f"{table}/commands", capped.key, content_length=10**12) as line:
            assert status_on(line) == 413

    def test_a_body_of_no_stated_length_is_refused_before_it_ends(self, capped, table):
        with dial(capped, f"{table}/commands", capped.key, transfer_encoding="chunked") as line:
            line.sendall((b"8000\r\n" + b" " * 0x8000 + b"\r\n") * 2)
            assert status_on(line) == 413

    def test_endless_headers_are_cut_off(self, capped, table):
        with dial(capped) as line, pytest.raises(ConnectionError):
            line.sendall(b"GET / HTTP/1.1\r\nX: ")
            for _ in range(BEYOND_THE_CAP // 100_000):
                line.sendall(b"x" * 100_000)

    def test_pings_whose_answers_are_never_read_are_cut_off(self, capped, table):
        ping = b"\x89\xfd\0\0\0\0" + b"x" * 125
        with real_socket(capped.url, table, capped.key) as flood, pytest.raises(OSError):
            for _ in range(BEYOND_THE_CAP // 100_000):
                flood.socket.sendall(ping * 800)

    def test_a_message_that_inflates_past_the_limit_is_refused(self, capped, table):
        with real_socket(capped.url, table, capped.key) as bomb:
            bomb.send("x" * 2_000_000)
            assert hear_close(bomb)[0] == 1009

    def test_many_half_sent_bodies_fit(self, capped, table):
        with ExitStack() as stack:
            for _ in range(150):
                stack.enter_context(dial(capped, f"{table}/people", content_length=64_000)).sendall(b" " * 63_000)
            with client_of(capped) as web:
                assert web.post(f"{table}/commands", content=json.dumps([[]] * 15_000)).status_code == 400
