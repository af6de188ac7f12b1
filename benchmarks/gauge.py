"""Holds the gauge to long simulations of parties and homebrew that its estimate was not fitted to, as Markdown.

A referee adds foes one at a time, a second apart, until the party seldom wins. Any gauge is right about a walkover, so
the contested line-ups also have rows of their own. A second is 0.7 CPU seconds of fights in one process, which leaves
the rest for the page to ask and to hear.
"""

import argparse
import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from statistics import mean

from benchmarks.lineups import Case, case
from delve.workshop.simulator.batches import BatchRunner
from delve.workshop.simulator.gauge import Gauge, Reading

SECOND = 0.7
CONTESTED = (0.1, 0.9)
SELDOM = 0.4


class _Enough(Exception):
    pass


def after_a_second(gauge: Gauge) -> Reading:
    latest, began = gauge.reading(), time.process_time()

    def show(reading: Reading) -> None:
        nonlocal latest
        if time.process_time() - began > SECOND:
            raise _Enough
        latest = reading

    with suppress(_Enough):
        gauge.sharpen(BatchRunner(seconds=0.08), show)
    return latest


def lineups(drawn: Case, precision: float) -> Iterator[tuple[str, str, Reading, float]]:
    """Yield each reading's group, its moment, the reading and the long simulation's win rate, as foes are added."""
    gauge, truth, count = None, 1.0, 1
    while truth > SELDOM and drawn.fits(count):
        scenario = drawn.scenario(count)
        gauge = Gauge(drawn.game, scenario, gauge)
        readings = {"at once": gauge.reading(), "in a second": after_a_second(gauge)}
        long = BatchRunner().simulate(scenario, 1, 10_000, precision, lambda _: None)
        truth, count = long.wins / long.runs, count + 1
        yield from (("all", when, reading, truth) for when, reading in readings.items())
        if CONTESTED[0] <= truth <= CONTESTED[1]:
            # A copy runs on, so that the next line-up starts from a second's fights only.
            finished = copy(gauge)
            finished.sharpen(BatchRunner(), lambda _: None)
            readings["when it stops"] = finished.reading()
            yield from (("contested", when, reading, truth) for when, reading in readings.items())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["multiverse", "adventurers"])
    parser.add_argument("--parties", type=int, default=30)
    parser.add_argument("--first", type=int, default=0, help="the number of the first party")
    parser.add_argument("--precision", type=float, default=5, help="of each long simulation, in points either way")
    options = parser.parse_args()
    print("| Game | Line-ups | Reading | Count | Fights | Within 10 points | Mean error, points | Interval holds it |")
    print("| --- | --- | --- |" + " ---: |" * 5)
    for name in options.games:
        results = defaultdict(list)
        for number in range(options.first, options.first + options.parties):
            for which, when, reading, truth in lineups(case(name, number, held_out=True), options.precision):
                results[which, when].append((reading, truth))
        for (which, when), pairs in results.items():
            errors = [100 * abs(reading.chance - truth) for reading, truth in pairs]
            held = [reading.interval[0] - 0.005 <= truth <= reading.interval[1] + 0.005 for reading, truth in pairs]
            print(
                f"| {name} | {which} | {when} | {len(pairs)} | {mean(reading.fights for reading, _ in pairs):.0f} "
                f"| {mean(error <= 10 for error in errors):.0%} | {mean(errors):.1f} | {mean(held):.0%} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
