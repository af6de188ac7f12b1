"""Commands that arrive together. tests/store has two servers on one data folder."""

import asyncio
import json
from uuid import uuid4

import pytest

from delve.kernel.prompts import Refusal
from delve.table.commands import Reply
from delve.table.table import STALE
from tests.table.kit import Tab


def detail(table, name):
    return Reply(table.asked(name, "sheet")[0].id, {"type": "add_detail"}, id=uuid4().hex)


def together(table, *commands):
    results = []

    async def race():
        sent = (table.room.perform(table.person(name), command) for name, command in commands)
        results.extend(await asyncio.gather(*sent, return_exceptions=True))

    table.run(race())
    assert table.store.load(table.id).snapshot == table.table.snapshot
    return results


def test_two_seats_answering_at_once_both_count(table):
    ap = table.world.ap
    assert together(table, ("Ann", detail(table, "Ann")), ("Bob", detail(table, "Bob"))) == [None, None]
    assert table.world.ap == ap - 2


def test_two_seats_cannot_both_spend_the_last_point(table):
    table.answer("Host", "rulings", "overrule", number="ap", value=1)
    first, second = together(table, ("Ann", detail(table, "Ann")), ("Bob", detail(table, "Bob")))
    assert (first, type(second), table.world.ap) == (None, Refusal, 0)


def test_a_double_tap_counts_once(table):
    ap = table.world.ap
    first, second = together(table, ("Ann", detail(table, "Ann")), ("Ann", detail(table, "Ann")))
    assert (first, str(second), table.world.ap) == (None, STALE, ap - 1)


def test_a_resend_that_overtakes_its_original_is_acknowledged_and_counts_once(table):
    ap, command = table.world.ap, detail(table, "Ann")
    assert together(table, ("Ann", command), ("Ann", command)) == [None, None]
    assert table.world.ap == ap - 1


def test_a_connection_that_drops_during_the_save_leaves_the_answer_to_count_once(table, monkeypatch):
    ap, command, save = table.world.ap, detail(table, "Ann"), table.store.save

    async def dropped():
        sending = asyncio.create_task(table.room.perform(table.person("Ann"), command))
        soon = asyncio.get_running_loop().call_soon_threadsafe
        with monkeypatch.context() as patch, pytest.raises(asyncio.CancelledError):
            # The sender is gone once it is saved, and before it can be told.
            patch.setattr(table.store, "save", lambda *move: (save(*move), soon(sending.cancel)))
            await sending
        assert table.store.load(table.id).version > table.table.version

    table.run(dropped())
    assert together(table, ("Ann", command)) == [None]
    assert table.world.ap == ap - 1


def test_two_tabs_on_one_seat_show_the_same_and_closing_one_leaves_the_player_present(table):
    table.connect("Ann")
    first = table.heard["Ann"]

    async def second_tab():
        tab = Tab(table.room, table.person("Ann"))
        await tab.read()
        await table.room.perform(table.person("Ann"), detail(table, "Ann"))
        shown = await tab.read()
        await table._until(lambda: True)
        assert json.loads(shown) in first[1:]
        await tab.close()

    table.run(second_tab())
    assert table.person("Ann") in table.room.present
