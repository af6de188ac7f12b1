"""A real server that is asked to stop leaves one whole file and a current backup."""

import shutil
import signal
import sqlite3
import sys
import time
from contextlib import closing
from tempfile import TemporaryDirectory

import pytest

from delve.store import database
from delve.store.backup import backups
from delve.store.database import FILE
from tests.served import Served
from tests.store.kit import PATIENCE, Client, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="It sends signals.")


def notes_in_a_copy(file):
    """The file alone is copied, as a person would copy it."""
    with TemporaryDirectory() as scratch, closing(sqlite3.connect(shutil.copy(file, scratch))) as db:
        return [text for (text,) in db.execute("SELECT text FROM journal ORDER BY written")]


def play_an_evening(served):
    host = Client(served)
    table = host.open_table()
    host.send(table, "write", text="Early").raise_for_status()
    host("POST", "/backups").raise_for_status()
    host.send(table, "write", text="Late").raise_for_status()
    return host, table


def check_that_it_is_whole(folder):
    assert notes_in_a_copy(folder / FILE) == ["Early", "Late"]
    assert notes_in_a_copy(backups.latest(folder / "backups")) == ["Early", "Late"]


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
def test_a_clean_stop_leaves_one_whole_file_and_a_current_backup(served, name):
    host, table = play_an_evening(served)
    with host.watching(table) as socket:
        until(socket, bool)
        if name == "SIGHUP":
            served.process.stdout.close()
        served.process.send_signal(getattr(signal, name))
        assert served.process.wait(PATIENCE) == 0
    check_that_it_is_whole(served.data)
    assert sorted(file.name for file in served.data.iterdir()) == ["backups", FILE]


def test_ctrl_c_pressed_again_and_again_interrupts_nothing(served):
    play_an_evening(served)
    while served.process.poll() is None:
        served.process.send_signal(signal.SIGINT)
        time.sleep(0.01)
    assert served.process.returncode == 0 and "Everything is saved" in served.process.stdout.read()
    check_that_it_is_whole(served.data)


def test_a_stop_during_start_up_puts_away_what_a_crash_left(served, delve, monkeypatch):
    play_an_evening(served)
    served.kill()
    migrate = database._migrate

    def interrupted(engine):
        signal.raise_signal(signal.SIGINT)
        return migrate(engine)

    monkeypatch.setattr(database, "_migrate", interrupted)
    handlers = {number: signal.getsignal(number) for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)}
    try:
        stopped = delve("--no-browser", "--port", 0, "--data", served.data)
    finally:
        for number, handler in handlers.items():
            signal.signal(number, handler)
    assert stopped.code == 0 and "Your table is open" not in stopped.out
    check_that_it_is_whole(served.data)
    assert sorted(file.name for file in served.data.iterdir()) == ["backups", FILE]


def test_the_first_of_two_servers_to_stop_leaves_the_file_whole_and_the_other_playing(served):
    other = Served(served.data)
    try:
        _, table = play_an_evening(served)
        served.process.terminate()
        assert served.process.wait(PATIENCE) == 0
        check_that_it_is_whole(served.data)
        Client(other).send(table, "write", text="Last").raise_for_status()
        other.process.terminate()
        assert other.process.wait(PATIENCE) == 0
    finally:
        other.kill()
    assert notes_in_a_copy(backups.latest(served.data / "backups")) == ["Early", "Late", "Last"]
    assert sorted(file.name for file in served.data.iterdir()) == ["backups", FILE]


def test_a_backup_that_fails_on_stopping_is_told_and_the_file_is_still_whole(table, delve, monkeypatch):
    table.send("Ann", "write", text="A note")
    monkeypatch.setattr("uvicorn.Server.run", lambda _, sockets: sockets[0].close())
    monkeypatch.setattr(backups, "SPARE_BYTES", 10**18)
    stopped = delve("--no-browser", "--port", 0, "--data", table.folder)
    assert stopped.code == 1 and "too little room" in stopped.err and "backed up" not in stopped.out
    assert notes_in_a_copy(table.folder / FILE) == ["A note"]
