"""Balances some fights, and then plays each again on seeds that the balancer never saw, as Markdown."""

import argparse

from delve.table.registry import new_game
from delve.workshop.simulator import balancing, fights
from delve.workshop.simulator.batches import BatchRunner
from delve.workshop.simulator.scenario import Setup
from delve.workshop.simulator.totals import wilson

CASES = (
    ("multiverse", ("brumtha", "ilsabet"), "wolf", 90),
    ("adventurers", ("elf", "dwarf"), "drowned_abbey", 90),
    ("multiverse", ("brumtha", "odrun"), "goblin", 75),
    ("adventurers", ("knight", "viking"), "cinder_works", 60),
)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=400, help="to play each again (default: 400)")
    runs = parser.parse_args().runs
    print("| Party | Asked for | Found | Verdict | Fights used | Played again | 95% interval |")
    print("| --- | --- | --- | --- | ---: | ---: | ---: |")
    for name, party, kind, target in CASES:
        game = new_game(name)
        found = balancing.Balancer(game, fights.make_party(game, party), Setup(layout=1), target, 1, BatchRunner()).run(
            kind
        )
        wins = fights.play(found.scenario, "again", range(runs)).wins
        low, high = wilson(wins, runs)
        print(
            f"| {', '.join(found.scenario.party)} | `{kind}`, {target}% | {found.scenario.title} | {found.verdict} "
            f"| {found.fights:,} | {wins / runs:.0%} | {100 * low:.0f}–{high:.0%} |",
            flush=True,
        )


if __name__ == "__main__":
    main()
