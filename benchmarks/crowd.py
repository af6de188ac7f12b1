"""Many tables of five sockets on one server, as Markdown. Linux only.

Half of the tables play each game on the real `delve` with SQLite, each from a random number of moves into its quick
start, and on to another adventure when one ends. Each has a referee and four players, and takes one suggested answer
at a fixed interval from a random offset. A move is timed from sending its POST to the arrival of the last socket's
first message. All the sockets are read by this one process, on the same machine, so its delays count too.

A row is printed for every five minutes, and a last one for the whole run. Memory is the server's resident size at the
end of the row, and its peak until then. "Set out" counts the parties that began another adventure during the row.
"""

import argparse
import asyncio
import gc
import re
import resource
import tempfile
from itertools import cycle, islice
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter
from typing import NamedTuple

from benchmarks.seats import Group, cpu_seconds, sync_milliseconds
from tests.served import Served
from tests.store.kit import QUICK, Client

COLUMNS = (
    "Minutes", "Moves", "Turns without a move", "Set out", "Memory", "Peak", "Median", "p99", "Slowest", "CPU a move",
    "Of one core",
)  # fmt: skip


class Reading(NamedTuple):
    """The run's totals at one moment."""

    seconds: float
    cpu: float
    turns: int
    set_out: int


def megabytes(pid: int, measure: str) -> float:
    return int(re.search(rf"{measure}:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) * 1024 / 1e6


def row(first: Reading, last: Reading, times: list[float | None], pid: int) -> str:
    taken = [took * 1000 for took in times[first.turns : last.turns] if took is not None]
    cpu, idle = last.cpu - first.cpu, last.turns - first.turns - len(taken)
    return (
        f"| {first.seconds / 60:.3g}–{last.seconds / 60:.3g} | {len(taken):,} | {idle} "
        f"| {last.set_out - first.set_out} | {megabytes(pid, 'VmRSS'):.0f} MB | {megabytes(pid, 'VmHWM'):.0f} MB "
        f"| {median(taken):.1f} ms | {quantiles(taken, n=100, method='inclusive')[-1]:.0f} ms | {max(taken):.0f} ms "
        f"| {cpu / len(taken) * 1000:.1f} ms | {cpu / (last.seconds - first.seconds):.0%} |"
    )


async def open_tables(host: Client, tables: int, lead: int, rng: Random) -> list[Group]:
    groups = []
    for game in islice(cycle(QUICK), tables):
        groups.append(await Group(host, game).begin())
        # One host opens them all, and must keep within the limit on requests.
        await asyncio.sleep(0.1)

    async def lead_in(group: Group, moves: int, few: asyncio.Semaphore) -> None:
        async with few:
            for _ in range(moves):
                await group.play(quiet=0.1)

    few = asyncio.Semaphore(16)
    await asyncio.gather(*(lead_in(group, rng.randint(0, lead), few) for group in groups))
    return groups


async def crowd(served: Served, options: argparse.Namespace) -> None:
    pid, every, rng, times = served.process.pid, options.every, Random(0), []
    groups = await open_tables(Client(served), options.tables, options.lead, rng)
    # This process's own full collections would be counted against the server.
    gc.set_threshold(700, 10, 1_000_000_000)
    start = perf_counter() + 1

    async def play(group: Group, offset: float) -> None:
        for turn in range(int(options.seconds / every)):
            await asyncio.sleep(start + offset + turn * every - perf_counter())
            times.append(await group.play(quiet=every / 10))

    def reading(seconds: float) -> Reading:
        return Reading(seconds, cpu_seconds(pid), len(times), sum(group.times_set_out for group in groups))

    print("| " + " | ".join(COLUMNS) + " |\n|" + " ---: |" * len(COLUMNS))
    readings = [reading(0)]
    async with asyncio.TaskGroup() as playing:
        for group in groups:
            playing.create_task(play(group, rng.random() * every))
        for seconds in range(options.row, options.seconds + 1, options.row):
            await asyncio.sleep(start + seconds - perf_counter())
            readings.append(reading(seconds))
            print(row(*readings[-2:], times, pid), flush=True)
    print(row(readings[0], reading(options.seconds), times, pid))
    await asyncio.gather(*(group.leave() for group in groups))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=int, default=300)
    parser.add_argument("--row", type=int, default=300, help="seconds to a row")
    parser.add_argument("--every", type=float, default=5, help="seconds between one table's moves")
    parser.add_argument("--lead", type=int, default=30, help="the most moves that a table makes before the timing")
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with tempfile.TemporaryDirectory() as folder:
        served = Served(Path(folder, "data"))
        try:
            asyncio.run(crowd(served, options))
            print(f"\nThe disk syncs in {sync_milliseconds(Path(folder)):.2f} ms.")
        finally:
            served.kill()


if __name__ == "__main__":
    main()
