"""What sleeping tables cost a server, as Markdown. It reads `/proc`, so it needs Linux.

Each table plays by post, is in a fight, and waits for two players, with a day to go. Half are of each game. The real
`delve` command serves them to nobody. Its CPU time is counted after it has started, and its memory is read at the end.
Each has a channel on loopback, which is told of its waits before the measuring starts.
With `--falling-due` the clock is then moved on by a day, to see what it needs when they all fall due together.
"""

import argparse
import os
import re
import tempfile
import time
from pathlib import Path

import msgspec

from delve.server.notices.courier import IDLE_SECONDS
from delve.store import notices, waits
from delve.store.database import open_database
from delve.store.schema import clock
from delve.store.store import Store
from delve.table.table import Draft, Table, new_table_id
from tests.notices.service import Service
from tests.post.kit import GAMES, Club
from tests.served import Served

DAY = 86_400


def waiting_table(game: str, folder: Path) -> Table:
    club = Club(folder / game, game, hours=24).reach_the_fight()
    club.play_turn("Ann")
    table = club.table
    club.close()
    return table


def fill(store: Store, models: list[Table], count: int, channel: str) -> None:
    for number in range(count):
        model = models[number % len(models)]
        record = msgspec.structs.replace(model.record, waits=[], interrupted=[], steps=[])
        draft = Draft(Table(new_table_id(), model.game, 0, record, model.state))
        store.save(draft, table := draft.finish())
        with store.writing() as db, notices.editing(db, table.id) as settings:
            settings.url = channel


def make_due(store: Store) -> None:
    with store.writing() as db:
        # The running clock jumps ahead by a day, as if the server had been up for that long.
        db.execute(clock.update().values(lost=clock.c.lost - DAY))


def cpu_seconds(pid: int) -> float:
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def memory(pid: int) -> float:
    found = re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())
    assert found
    return int(found[1]) / 1000


def measure(folder: Path, models: list[Table], count: int, seconds: int, falling_due: bool, service: Service) -> None:
    store = Store(open_database(folder))
    fill(store, models, count, service.hook())
    # The hourly backup is not what is being measured.
    store.back_up("automatic")
    served = Served(folder)
    try:
        pid = served.process.pid
        while len(service.received) < count:
            time.sleep(1)
        # The process that sends them ends once it has been idle.
        time.sleep(IDLE_SECONDS + 5 if count else 5)
        while is_anything_due(store):
            time.sleep(1)
        assert len(service.take()) == count
        began = cpu_seconds(pid)
        time.sleep(seconds)
        row = f"| {count:,} | {(cpu_seconds(pid) - began) / seconds:.2%} | {memory(pid):.0f} MB |"
        if falling_due and count:
            began = cpu_seconds(pid)
            make_due(store)
            while is_anything_due(store):
                time.sleep(1)
            row += f" {(cpu_seconds(pid) - began) / count * 1000:.0f} ms | {memory(pid):.0f} MB |"
        print(row, flush=True)
    finally:
        served.kill()
        store.engine.dispose()


def is_anything_due(store: Store) -> bool:
    with store.reading() as db:
        now = store.clock.now(db)
        return bool(waits.due_tables(db, now, 1) or notices.due(db, now, 1))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs="+", default=[0, 20, 200, 2000])
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--falling-due", action="store_true", help="also let every deadline pass")
    options = parser.parse_args()
    print("| Tables | Of one core, idle | Memory |" + (" CPU a table | Memory after |" if options.falling_due else ""))
    print("| ---: | ---: | ---: |" + (" ---: | ---: |" if options.falling_due else ""))
    with tempfile.TemporaryDirectory() as scratch, Service() as service:
        models = [waiting_table(game, Path(scratch)) for game in GAMES]
        for count in options.tables:
            measure(Path(scratch, str(count)), models, count, options.seconds, options.falling_due, service)


if __name__ == "__main__":
    main()
