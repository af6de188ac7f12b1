"""A table with ten times the usual history beside a young one, as Markdown.

Bots play the old table. Its young twin has the same game in the same place, and only the last tenth of the log, so
both are opened at the same prompt and then given the same answers, in turn, 100 times. Opening is from a closed
room to the host's first screen. Answering is a move, its save and that screen. The sizes are the old table's, after a
tenth of its answers and after all of them.
"""

import argparse
import asyncio
import json
import shutil
import tempfile
from pathlib import Path
from statistics import median
from time import perf_counter

import msgspec
import sqlalchemy as sa

from delve.server.live.rooms import Rooms
from delve.store.database import FILE, open_database
from delve.store.schema import log
from delve.store.store import Store
from delve.table.record import HOST
from delve.table.registry import new_game
from delve.table.screen import screen
from delve.table.table import open_table
from tests.store.kit import QUICK
from tests.store.playing import next_draft, saved
from tests.table.kit import Tab

TIMED = 100


def sizes(store: Store) -> tuple[float, float]:
    """The database and the text of its log, in MB."""
    with store.reading() as db:
        pages, size = (db.exec_driver_sql(f"PRAGMA {name}").scalar() for name in ("page_count", "page_size"))
        return pages * size / 1e6, db.scalar(sa.select(sa.func.sum(sa.func.length(log.c.body)))) / 1e6


async def open_and_answer(store: Store, table_id: str) -> tuple[float, float, int]:
    rooms, began = Rooms(store), perf_counter()
    room = await rooms.room(table_id)
    first = await (tab := Tab(room)).read()
    opened = perf_counter()
    await rooms.close()
    await tab.streaming
    answering = perf_counter()
    screen(saved(store, next_draft(room.table)), HOST, frozenset())
    return (opened - began) * 1000, (perf_counter() - answering) * 1000, len(json.loads(first)["lines"])


def compare(name: str, moves: int, folder: Path) -> None:
    game, old, grown = new_game(name), Store(open_database(folder / "old")), []
    draft = open_table(game, "Host", False, msgspec.convert(QUICK[name], game.setup_type))
    table = saved(old, draft)
    for count in (moves, 9 * moves):
        for _ in range(count):
            table = saved(old, next_draft(table))
        grown.append((*sizes(old), len(table.snapshot) / 1000))
    old.engine.dispose()
    (folder / "young").mkdir()
    shutil.copy(folder / "old" / FILE, folder / "young")
    young = Store(open_database(folder / "young"))
    with young.writing() as db:
        db.execute(log.delete().where(log.c.version <= table.version - moves))
    times = []
    for turn in range(TIMED):
        # Whichever goes second finds the same position in the caches.
        order = (young, old) if turn % 2 else (old, young)
        taken = {store: asyncio.run(open_and_answer(store, table.id)) for store in order}
        times.append((taken[young], taken[old]))
    for age, (database, text, snapshot) in enumerate(grown):
        opening, answering, lines = (median(column) for column in zip(*(pair[age] for pair in times), strict=True))
        print(
            f"| {name} | {moves * 10**age:,} | {opening:.1f} ms | {lines:.0f} | {answering:.1f} ms | {snapshot:.0f} KB "
            f"| {text:.2f} MB | {database:.2f} MB | {database / text:.1f} |"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=1000, help="the usual history: about an evening's answers")
    moves = parser.parse_args().moves
    print("| Game | Answers | Opening | Lines sent | Answering | Snapshot | Log's text | Database | Database to log |")
    print("| --- |" + " ---: |" * 8)
    for name in QUICK:
        with tempfile.TemporaryDirectory() as folder:
            compare(name, moves, Path(folder))
