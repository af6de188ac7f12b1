"""Many tables of five sockets on one server, as Markdown. Linux only.

Half of the tables play each game on the real `delve` with SQLite, each from a random number of moves into its quick
start. Each has a referee and four players, and takes one suggested answer at a fixed interval from a random offset. A
move is timed from sending its POST to the arrival of the last socket's first message. All the sockets are read by this
one process, on the same machine, so its delays count against the server. Memory is the server's peak resident size,
opening the tables included.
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

from benchmarks.seats import Group, cpu_seconds, sync_milliseconds
from tests.served import Served
from tests.store.kit import QUICK, Client


async def crowd(served: Served, tables: int, seconds: float, every: float, lead: int) -> None:
    host, rng, times = Client(served), Random(0), []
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
    # This process's own collections would be counted against the server.
    gc.disable()
    start, cpu = perf_counter() + 1, cpu_seconds(served.process.pid)

    async def play(group: Group, offset: float) -> None:
        for turn in range(int(seconds / every)):
            await asyncio.sleep(start + offset + turn * every - perf_counter())
            times.append(await group.play(quiet=every / 10))

    await asyncio.gather(*(play(group, rng.random() * every) for group in groups))
    cpu, elapsed = cpu_seconds(served.process.pid) - cpu, perf_counter() - start
    peak = int(re.search(r"VmHWM:\s+(\d+)", Path(f"/proc/{served.process.pid}/status").read_text())[1]) * 1024 / 1e6
    taken = [took * 1000 for took in times if took is not None]
    print("| Tables | Moves | Turns without a move | Median | p99 | Slowest | Peak memory | CPU a move | Of one core |")
    print("|" + " ---: |" * 9)
    print(
        f"| {tables} | {len(taken):,} | {len(times) - len(taken)} | {median(taken):.1f} ms "
        f"| {quantiles(taken, n=100, method='inclusive')[-1]:.0f} ms | {max(taken):.0f} ms "
        f"| {peak:.0f} MB | {cpu / len(taken) * 1000:.1f} ms | {cpu / elapsed:.0%} |"
    )
    await asyncio.gather(*(group.leave() for group in groups))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=200)
    parser.add_argument("--seconds", type=float, default=300)
    parser.add_argument("--every", type=float, default=5, help="seconds between one table's moves")
    parser.add_argument("--lead", type=int, default=30, help="the most moves that a table makes before the timing")
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    with tempfile.TemporaryDirectory() as folder:
        served = Served(Path(folder, "data"))
        try:
            asyncio.run(crowd(served, options.tables, options.seconds, options.every, options.lead))
            print(f"\nThe disk syncs in {sync_milliseconds(Path(folder)):.2f} ms.")
        finally:
            served.kill()


if __name__ == "__main__":
    main()
