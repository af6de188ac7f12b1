"""However long a table is played, the server holds only so much of it."""

import gc
import sys
import weakref

import pytest

from delve.server.live import recent_log, room
from delve.table import table as tables
from delve.table.table import Draft
from tests.table.playing import ADVENTURES

SHOWING = ("server", "store", "table", "view", "wording")
FEW_KEYS = {"delve.table.table.decoder", "delve.server.routes.home_screen._gate"}
"""These are called only with types and sizes that the program names."""


@pytest.mark.parametrize("game", ADVENTURES)
def test_a_room_lets_go_of_every_version_but_the_latest_without_a_collection(sit, game):
    table = sit(game=game, quick=ADVENTURES[game])
    table.connect("Host")
    earlier = []
    gc.disable()
    try:
        for number in range(12):
            earlier.append(weakref.ref(table.table))
            table.step()
            table.send("Host", "say", text=f"Move {number}")
        table.wait_until(lambda: not any(version() for version in earlier))
    finally:
        gc.enable()
    assert table.table.version > len(earlier)


def test_the_log_the_steps_and_the_requests_that_a_room_holds_stop_growing(sit, monkeypatch):
    for module, limit in ((recent_log, "LINES_KEPT"), (room, "REQUESTS_KEPT"), (tables, "STEPS_KEPT")):
        monkeypatch.setattr(module, limit, 5)
    table = sit(game="multiverse", quick=ADVENTURES["multiverse"])
    table.play(15)
    record, lines = table.table.record, table.room._recent_log._lines
    assert (len(record.requests), len(record.steps), max(map(len, lines.values()))) == (5, 5, 5)
    assert table.sql("SELECT count(*) FROM checkpoints") == [(5,)]


def test_every_cache_of_the_server_and_of_what_it_shows_has_a_limit():
    import delve.server.app  # noqa: F401

    unlimited = {
        f"{name}.{value.__name__}"
        for name, module in list(sys.modules.items())
        if name.startswith("delve.") and any(part in SHOWING for part in name.split("."))
        for value in vars(module).values()
        if hasattr(value, "cache_info") and value.__module__ == name
        if value.cache_info().maxsize is None and value.__wrapped__.__code__.co_argcount
    }
    assert unlimited == FEW_KEYS


def test_a_state_that_was_copied_ahead_goes_to_one_draft_only(table):
    before = table.table
    before.copy_ahead()
    after_talk = Draft(before).finish()
    dropped = Draft(before)
    dropped.state.world.ap += 1
    for version in (before, after_talk):
        assert Draft(version).state == before.state != dropped.state
