"""Holds the gauge to long simulations of parties and homebrew that its estimate was not fitted to, as Markdown.

Each lineup is a contested one, since any gauge is right about a walkover. It is read with nothing to go on, and also
after the same foes less one, as when a referee adds a creature. A second is 0.7 CPU seconds of fights in one process,
which leaves the rest for the page to ask and to hear.
"""

import argparse
import time
from collections import defaultdict
from statistics import mean

from benchmarks.lineups import case, contested
from delve.workshop.simulator import fights
from delve.workshop.simulator.batches import BatchRunner
from delve.workshop.simulator.gauge import Gauge, Reading

SECOND = 0.7


class _Enough(Exception):
    pass


def readings(gauge: Gauge, seconds: float = 60) -> dict[str, Reading]:
    found, began = dict.fromkeys(("at once", "in a second"), gauge.reading()), time.process_time()

    def show(reading: Reading) -> None:
        if time.process_time() - began <= SECOND:
            found["in a second"] = reading
        elif time.process_time() - began > seconds:
            raise _Enough

    try:
        gauge.sharpen(BatchRunner(seconds=0.08), show)
    except _Enough:
        return found
    return found | {"when it stops": gauge.reading()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=["multiverse", "adventurers"])
    parser.add_argument("--cases", type=int, default=50)
    parser.add_argument("--runs", type=int, default=1000, help="in each long simulation")
    options = parser.parse_args()
    print("| Game | Reading | Line-ups | Fights | Within 10 points | Mean error | Interval holds it |")
    print("| --- | --- |" + " ---: |" * 5)
    for name in options.games:
        results = defaultdict(list)
        for number in range(options.cases):
            drawn = case(name, number, held_out=True)
            count, _ = contested(drawn, number)
            scenario = drawn.scenario(count)
            truth = fights.play(scenario, "long", range(options.runs)).wins / options.runs
            earlier = Gauge(drawn.game, drawn.scenario(count - 1 or 2))
            readings(earlier, 2)
            first = readings(Gauge(drawn.game, scenario), SECOND)
            following = readings(Gauge(drawn.game, scenario, earlier))
            for when in ("at once", "in a second"):
                results[f"the first, {when}"].append((first[when], truth))
            for when, reading in following.items():
                results[f"one foe later, {when}"].append((reading, truth))
        for when, pairs in results.items():
            errors = [100 * abs(reading.chance - truth) for reading, truth in pairs]
            held = sum(reading.interval[0] - 0.005 <= truth <= reading.interval[1] + 0.005 for reading, truth in pairs)
            print(
                f"| {name} | {when} | {len(pairs)} | {mean(reading.fights for reading, _ in pairs):.0f} "
                f"| {sum(error <= 10 for error in errors)} | {mean(errors):.1f} | {held} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
