"""From an answer to the last of five seats' views, beside a bare server, as Markdown. Linux only.

A referee and four players sit at a quick start on the real `delve`, and take the suggested answers, 100 to a table.
The tables' seeds are fixed, so every run makes the same moves.
A move is timed from sending its POST to the arrival of the last socket's first message. After each, `bare.py` is
timed in the same way on that table's saved snapshot, which it commits and sends to five sockets. The first 20 moves
of each game are not counted. The server's CPU includes the votes and automatic moves that an answer sets off.

With `--against`, another checkout's server takes turns with this one, move by move, on the same seeds, and has rows of
its own. Its client must have been built. Where the rules differ, the moves do too, so play several tables.
"""

import argparse
import asyncio
import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import mean, median, quantiles
from unittest.mock import patch

from benchmarks.released import checkout
from benchmarks.seats import Circle, Group, cpu_seconds, post, sync_milliseconds
from tests.served import Served
from tests.store.kit import QUICK, Client

WARM_UP = 20
MOVES_A_TABLE = 100
SEEDED = Path(__file__).with_name("seeded_server.py").resolve()


class Timings:
    """The moves of one game on one server, each with the bare server's time, the snapshot's size and its CPU time."""

    def __init__(self, served: Served, game: str) -> None:
        self.served, self.game = served, game
        self.moves: list[tuple[float, float, int, float]] = []
        self.group, self.tried = None, 0

    async def time_a_move(self, bare: Circle, quiet: float) -> None:
        if self.tried % MOVES_A_TABLE == 0:
            await self.leave()
            self.group = await Group(Client(self.served), self.game).begin()
            await self.group.settle(quiet * 10)
        self.tried += 1
        began = cpu_seconds(self.served.process.pid)
        ours = await self.group.play(quiet)
        cpu = cpu_seconds(self.served.process.pid) - began
        if ours is not None:
            with closing(sqlite3.connect(self.served.data / "delve.sqlite3")) as db:
                [snapshot] = db.execute("SELECT state FROM tables WHERE id = ?", (self.group.id,)).fetchone()
            await post(bare.port, "/stage", snapshot)
            await bare.settle(quiet)
            theirs = await bare.move("/move", b"{}", "", quiet)
            self.moves.append((ours * 1000, theirs * 1000, len(snapshot), cpu * 1000))

    async def leave(self) -> None:
        if self.group:
            await self.group.leave()

    def cells(self) -> str:
        ours, theirs, sizes, cpu = zip(*self.moves[WARM_UP:], strict=True)
        return (
            f"{len(ours)} | {median(sizes) / 1000:.0f} KB | {median(ours):.2f} ms | {median(theirs):.2f} ms "
            f"| {median(ours) / median(theirs):.1f}× | {quantiles(ours, n=10)[-1]:.1f} ms "
            f"| {quantiles(theirs, n=10)[-1]:.1f} ms | {median(cpu):.1f} ms | {mean(cpu):.1f} ms"
        )


async def compare(servers: dict[str, Served], bare_port: int, moves: int, quiet: float) -> None:
    bare = Circle(bare_port, [""] * 5)
    await bare.sit("/socket")
    print("| Game | Moves | Snapshot | Median | Bare median | Ratio | p90 | Bare p90 | Median CPU | Mean CPU |")
    print("| --- |" + " ---: |" * 9)
    for game in QUICK:
        rows = {game + note: Timings(served, game) for note, served in servers.items()}
        while unfinished := [timings for timings in rows.values() if len(timings.moves) < WARM_UP + moves]:
            for timings in unfinished:
                await timings.time_a_move(bare, quiet)
        for name, timings in rows.items():
            await timings.leave()
            print(f"| {name} | {timings.cells()} |", flush=True)
    await bare.leave()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, default=400)
    parser.add_argument("--quiet", type=float, default=0.06, help="seconds of silence that end a move")
    parser.add_argument("--against", type=checkout, help="the folder of another checkout, such as the last release")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running:
        command = [sys.executable, "-m", "benchmarks.bare", f"{folder}/bare.sqlite3"]
        bare = subprocess.Popen(command, stdout=subprocess.PIPE)
        running.callback(bare.kill)
        servers = {"": Served(Path(folder, "data"), SEEDED)}
        running.callback(servers[""].kill)
        if options.against:
            with patch.dict(os.environ, PYTHONPATH=str(options.against / "src")):
                servers[", the other"] = other = Served(Path(folder, "other"), SEEDED)
            running.callback(other.kill)
        asyncio.run(compare(servers, int(bare.stdout.readline()), options.moves, options.quiet))
        print(f"\nThe disk syncs in {sync_milliseconds(Path(folder)):.2f} ms.")


if __name__ == "__main__":
    main()
