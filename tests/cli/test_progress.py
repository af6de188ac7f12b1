"""A command that can be slow says what it is doing on a terminal, and prints the same result with or without one."""

import io
import re
import shutil
import subprocess
import sys

import pytest

from delve.cli.progress import progress
from tests.served import DELVE
from tests.server.kit import in_process, open_table
from tests.workshop.maps.kit import two_rooms
from tests.workshop.maps.one_page import one_page

HIDE_CURSOR, SHOW_CURSOR, WIPE_LINE = "\x1b[?25l", "\x1b[?25h", "\x1b[2K"
COMMANDS = {
    "autoplay adventurers --seed 1 --runs 2": "Playing run 2 of 2",
    "autoplay adventurers --seed 1 --campaign": "Playing the campaign",
    "sim pale_abbot --seed 1 --runs 3 --jobs 1": "3 fights",
    "sim skirmish --seed 1 --runs 1 --pack pack": "Checking a pack",
    "sim skirmish --seed 1 --runs 1 --data data": "Reading the library",
    "hero sheet ez -o ez.pdf": "Typesetting the sheet",
    "pack check pack": "Checking the pack",
    "pack add pack --data data": "Adding the pack",
    "map import keep.dd2vtt --data data": "Laying out the map",
    "map import crypt.json --data data": "Laying out the dungeon",
    "tables --data data": "Opening the saved games",
    "export {table} copy.delve --data data": "Exporting the table",
    "import table.delve --data data": "Importing the table",
    "backup --data data": "Backing up",
    "restore data/delve.sqlite3 --data restored": "Restoring",
}


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.fixture(autouse=True)
def plain_terminal(monkeypatch):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setenv("COLUMNS", "200")
    for name in ("TTY_COMPATIBLE", "TTY_INTERACTIVE", "FORCE_COLOR"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture(scope="module")
def inputs(tmp_path_factory):
    folder = tmp_path_factory.mktemp("inputs")
    with in_process(folder / "data") as web:
        table = open_table(web)
        (folder / "table.delve").write_bytes(web.get(f"{table}/export").content)
    (folder / "keep.dd2vtt").write_bytes(two_rooms())
    (folder / "crypt.json").write_bytes(one_page())
    subprocess.run([DELVE, "pack", "new", "multiverse", folder / "pack"], check=True, capture_output=True)
    return folder, table.rpartition("/")[2]


def without_new_names(text):
    return re.sub(r"as table \S+|backups/\S+", "", text)


@pytest.mark.parametrize(("line", "doing"), COMMANDS.items())
def test_progress_is_only_on_a_terminal_and_is_wiped(line, doing, inputs, delve, tmp_path, monkeypatch):
    folder, table = inputs

    def run():
        monkeypatch.chdir(tmp_path)
        shutil.rmtree("here", ignore_errors=True)
        monkeypatch.chdir(shutil.copytree(folder, "here"))
        return delve(*line.format(table=table).split())

    piped = run()
    with monkeypatch.context() as patch:
        patch.setattr(sys, "stderr", terminal := Terminal())
        watched = run()
    assert (piped.code, piped.err) == (0, "")
    assert without_new_names(watched.out) == without_new_names(piped.out)
    assert doing in terminal.getvalue() and terminal.getvalue().endswith(WIPE_LINE)


def test_a_refusal_outlasts_the_bar_and_the_cursor_comes_back(delve, tmp_path, monkeypatch):
    (tmp_path / "table.delve").write_text("Not a table")
    monkeypatch.setattr(sys, "stderr", terminal := Terminal())
    assert delve("import", tmp_path / "table.delve", "--data", tmp_path / "data").code == 2
    shown = terminal.getvalue()
    assert shown.rpartition(WIPE_LINE)[2] == "That is not a table exported by Delve Table.\n"
    assert shown.rindex(SHOW_CURSOR) > shown.rindex(HIDE_CURSOR)


def test_a_program_with_no_console_can_work(monkeypatch):
    monkeypatch.setattr(sys, "stderr", None)
    with progress("Opening") as tell:
        assert tell("Still opening", detail="Nearly") is None


@pytest.mark.parametrize("line", ["--help", "roll d6", "odds dice 2d6"])
def test_a_small_command_loads_no_game_or_database(line):
    command = [sys.executable, "-X", "importtime", DELVE, *line.split()]
    loaded = subprocess.run(command, check=True, capture_output=True, text=True).stderr
    assert "delve.cli.main" in loaded
    assert not re.findall(r"\| +(delve\.games|sqlalchemy|litestar|rich)$", loaded, re.MULTILINE)
