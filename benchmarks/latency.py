"""From an answer to the last of five seats' views, beside a bare server, as Markdown. Linux only.

A referee and four players sit at a quick start on the real `delve`, and take the suggested answers, 100 to a table.
A move is timed from sending its POST to the arrival of the last socket's first message. After each, `bare.py` is
timed in the same way on that table's saved snapshot, which it commits and sends to five sockets. The first 20 moves
of each game are not counted. The server's CPU includes the votes and automatic moves that an answer sets off.
"""

import argparse
import asyncio
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median, quantiles

from benchmarks.seats import Circle, Group, cpu_seconds, post, sync_milliseconds
from tests.served import Served
from tests.store.kit import QUICK, Client

WARM_UP = 20
MOVES_A_TABLE = 100


async def compare(served: Served, bare_port: int, moves: int, quiet: float) -> None:
    bare = Circle(bare_port, [""] * 5)
    await bare.sit("/socket")
    print("| Game | Moves | Snapshot | Median | Bare median | Ratio | p90 | Bare p90 | Server CPU a move |")
    print("| --- |" + " ---: |" * 8)
    for game in QUICK:
        pairs, cpu = [], 0.0
        while len(pairs) < WARM_UP + moves:
            group = await Group(Client(served), game).begin()
            await group.settle(quiet * 10)
            began = cpu_seconds(served.process.pid)
            for _ in range(min(MOVES_A_TABLE, WARM_UP + moves - len(pairs))):
                if (ours := await group.play(quiet)) is not None:
                    with closing(sqlite3.connect(served.data / "delve.sqlite3")) as db:
                        [snapshot] = db.execute("SELECT state FROM tables WHERE id = ?", (group.id,)).fetchone()
                    await post(bare_port, "/stage", snapshot)
                    await bare.settle(quiet)
                    pairs.append((ours * 1000, await bare.move("/move", b"{}", "", quiet) * 1000, len(snapshot)))
            cpu += cpu_seconds(served.process.pid) - began
            await group.leave()
        ours, theirs, sizes = zip(*pairs[WARM_UP:], strict=True)
        print(
            f"| {game} | {moves} | {median(sizes) / 1000:.0f} KB | {median(ours):.1f} ms | {median(theirs):.1f} ms "
            f"| {median(ours) / median(theirs):.1f}× | {quantiles(ours, n=10)[-1]:.1f} ms "
            f"| {quantiles(theirs, n=10)[-1]:.1f} ms | {cpu / len(pairs) * 1000:.1f} ms |"
        )
    await bare.leave()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=400)
    parser.add_argument("--quiet", type=float, default=0.06, help="seconds of silence that end a move")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "benchmarks.bare", f"{folder}/bare.sqlite3"]
        served, bare = Served(Path(folder, "data")), subprocess.Popen(command, stdout=subprocess.PIPE)
        try:
            asyncio.run(compare(served, int(bare.stdout.readline()), options.moves, options.quiet))
            print(f"\nThe disk syncs in {sync_milliseconds(Path(folder)):.2f} ms.")
        finally:
            served.kill()
            bare.kill()


if __name__ == "__main__":
    main()
