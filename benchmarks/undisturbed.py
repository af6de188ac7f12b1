"""A table's moves with and without a simulation running on its server, in turn, as Markdown. Linux only."""

import argparse
import asyncio
import tempfile
from pathlib import Path
from statistics import median, quantiles

import httpx

from benchmarks.seats import Group
from tests.served import Served
from tests.store.kit import Client

MOVES_A_SPELL, QUIET = 5, 0.06
ORDER = {"game": "multiverse", "setup": {"encounter": "skirmish"}, "runs": 20_000}


async def compare(served: Served, spells: int) -> None:
    headers, times = {"Authorization": f"Bearer {served.key}"}, {False: list[float](), True: list[float]()}
    async with httpx.AsyncClient(base_url=served.url, headers=headers, timeout=120, trust_env=False) as web:
        for spell in range(spells):
            group = await Group(Client(served), "multiverse").begin()
            await group.settle(10 * QUIET)
            for simulating in (False, True) if spell % 2 else (True, False):
                if simulating:
                    job = f"/api/simulations/{(await web.post('/api/simulations', json=ORDER)).json()['id']}"
                    while not (await web.get(job)).json()["fights"]:
                        await asyncio.sleep(0.5)
                moves = [await group.play(QUIET) for _ in range(MOVES_A_SPELL)]
                times[simulating] += (1000 * seconds for seconds in moves if seconds)
                if simulating:
                    (await web.delete(job)).raise_for_status()
                    # The batches that were handed out run to their end.
                    await asyncio.sleep(1.5)
            await group.leave()
    print("| A simulation | Moves | Median | p90 |\n| --- | ---: | ---: | ---: |")
    for simulating, seen in times.items():
        row = f"{len(seen)} | {median(seen):.0f} ms | {quantiles(seen, n=10)[-1]:.0f} ms"
        print(f"| {'running' if simulating else 'none'} | {row} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--spells", type=int, default=14, help="tables, each played both ways (default: 14)")
    spells = parser.parse_args().spells
    with tempfile.TemporaryDirectory() as folder:
        served = Served(Path(folder, "data"))
        try:
            asyncio.run(compare(served, spells))
        finally:
            served.kill()


if __name__ == "__main__":
    main()
