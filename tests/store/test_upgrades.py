"""A made-up next format, in which the Adventure Points double and every line and quest is reworded."""

import io

import msgspec
import pytest

from delve.games.multiverse.model.events import Spent
from delve.store import database, exports, upgrades
from delve.store.backup import backups, restoring
from delve.store.database import StoreError, open_database
from delve.table import import_sandbox
from delve.table.registry import GAMES

STEP = {
    "state": lambda state: state | {"world": state["world"] | {"ap": state["world"]["ap"] * 2}},
    "pack": lambda pack: pack | {"quests": {key: quest | {"name": "New"} for key, quest in pack["quests"].items()}},
    "line": lambda line: line | {"text": line["text"].upper()},
    "event": lambda event: event | {"hook": "A new hook."} if "hook" in event else event,
    "record": lambda record: record | {"pace": "quick"},
}


@pytest.fixture
def release(monkeypatch):
    def release(step):
        entry = GAMES["adventurers"]
        monkeypatch.setitem(
            GAMES,
            "adventurers",
            entry._replace(format=entry.format + 1, upgrades={**entry.upgrades, entry.format + 1: step}),
        )

    return release


def test_every_format_has_its_step():
    assert {game: list(entry.upgrades) for game, entry in GAMES.items()} == {
        game: list(range(2, entry.format + 1)) for game, entry in GAMES.items()
    }


def test_an_old_table_is_backed_up_and_then_upgraded_once_in_every_part(table, release):
    ap = table.world.ap
    table.answer("Ann", "sheet", "add_detail")
    before = table.sql("SELECT format, state FROM tables")
    release(STEP)
    table.restart()
    table.restart()
    assert (table.world.ap, table.screen("Ann").title, table.table.record.pace) == (2 * (ap - 1), "New", "quick")
    assert "ANN COMES TO THE TABLE." in table.log() and any("A new hook." in line for line in table.log())
    table.undo("Ann")
    assert table.world.ap == 2 * ap
    [backup] = backups.listed(table.folder / "backups")
    with restoring.opened(table.folder / "backups" / backup.name) as old, old.reading() as db:
        assert db.exec_driver_sql("SELECT format, state FROM tables").all() == before


def test_an_old_export_is_upgraded(table, release, monkeypatch):
    monkeypatch.setattr(import_sandbox, "loads_safely", lambda table: True)
    exports.export(table.store, table.id, file := io.BytesIO())
    release(STEP)
    copy = table.store.load(exports.import_table(table.store, file))
    assert copy.state.world.ap == 2 * table.world.ap
    assert "ANN COMES TO THE TABLE." in [getattr(entry.body, "text", "") for entry in table.store.entries(copy)]


@pytest.mark.parametrize("fault", [lambda line: line["missing"], lambda line: {"text": 3}])
def test_a_step_that_fails_leaves_the_table_as_it_was(sit, release, fault):
    table = sit()
    table.send("Host", "say", text="Hello")
    release(STEP | {"line": fault})
    table.refuses("left as it was|damaged", table.store.load, table.id, error=StoreError)


def test_an_old_database_is_backed_up_before_its_schema_changes(tmp_path, monkeypatch):
    upgrade = database.command.upgrade
    with monkeypatch.context() as earlier:
        earlier.setattr(database.command, "upgrade", lambda config, _: upgrade(config, "1"))
        open_database(tmp_path)
    open_database(tmp_path)
    open_database(tmp_path)
    assert [backup.reason for backup in backups.listed(tmp_path / "backups")] == ["upgrade"]


def test_an_attunement_that_format_1_logged_unreadably_can_be_read():
    old = b'{"event":"spent","name":"Ez","pool":"essence","amount":true,"left":2}'
    new = upgrades.upgraded("multiverse", 1, "event", old)
    assert msgspec.json.decode(new, type=Spent) == Spent("Ez", "essence", 1, 2)
