"""A table that was opened before there was a book can play its cards."""

import lzma

import pytest

from delve.kernel.cards import Card
from delve.store.database import FILE, open_database
from delve.store.store import Store
from delve.table import content_swap
from delve.table.book import referee
from delve.table.record import HOST
from delve.table.table import Draft
from tests.saves.formats import DATABASE, HERE


@pytest.mark.parametrize("mode", ["multiverse-story", "adventurers-exploring"])
def test_each_kind_of_card_is_staged_at_a_released_table(tmp_path, mode):
    released = HERE / "database4-export1-adventurers1-multiverse1" / DATABASE
    (tmp_path / FILE).write_bytes(lzma.decompress(released.read_bytes()))
    store = Store(open_database(tmp_path))
    seated = Draft(store.load(mode))
    store.engine.dispose()
    seated.record.seats["referee"] = HOST
    table = seated.finish()
    for kind in ("thing", "thread", "place", "person", "creature"):
        referee.stage(draft := Draft(table), HOST, Card(kind, kind, f"Zed the {kind}"), ())
        content_swap.render_all(table := draft.finish())
        assert f"Zed the {kind}" in repr(draft.entries[1:])
