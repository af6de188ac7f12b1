"""How fast `delve sim skirmish` is beside a bare loop, on two cores, and in how much memory, as Markdown."""

import argparse
import random
import resource
import signal
import subprocess
import sys
from collections import Counter
from pathlib import Path
from time import perf_counter, process_time
from types import FrameType

from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.validation.vocabulary import built_in
from delve.workshop.simulator import fights
from delve.workshop.simulator.scenario import Scenario, Setup

SLICE, BARE_SLICE = 10, 500
"""So many fights of each kind are timed in turn, since a machine's speed drifts."""
PARTS = {
    "Bots: where they can go": ("bots/positioning",),
    "Bots: what each deed is worth": ("bots/action_value", "bots/effect_value", "bots/talent_profiles"),
    "Bots: choosing a plan": ("bots/planner",),
    "Bots: the rest of a turn, who goes next, reactions and Heroic Surge": ("bots/",),
    "Rules: sight": ("stats/vision",),
    "Rules: moving": ("combat/movement", "combat/pathfinding"),
    "Rules: deeds, rolls and damage": ("combat/talents", "combat/effects", "combat/damage", "/resolution"),
}
"""A sample goes to the first part that is anywhere in its stack."""


def bare_fight() -> int:
    """Four against four, each attacking the weakest foe, with no map and no rules. It returns the attack rolls."""
    rolls, sides = 0, ([20] * 4, [20] * 4)
    while all(sides):
        for ours, foes in (sides, sides[::-1]):
            for _ in ours:
                if foes:
                    weakest, rolls = foes.index(min(foes)), rolls + 1
                    if random.randint(1, 20) + 4 >= 13:
                        foes[weakest] -= random.randint(1, 8) + 2
                        if foes[weakest] <= 0:
                            del foes[weakest]
    return rolls


def rates(scenario: Scenario, marks: list[int]) -> None:
    """One process, from a cold start. Each row counts all the runs so far."""
    print("| Runs | Bare loop, rolls/s | Simulator, rolls/s | Ratio | ms a fight | Peak memory, MB |")
    print(f"|{' ---: |' * 6}")
    done = bare_rolls = rolls = 0
    bare_seconds = seconds = 0.0
    for mark in marks:
        while done < mark:
            runs, began = range(done, min(done + SLICE, mark)), process_time()
            bare_rolls += sum(bare_fight() for _ in range(BARE_SLICE))
            between = process_time()
            rolls += fights.play(scenario, 1, runs).attacks
            done, bare_seconds, seconds = runs.stop, bare_seconds + between - began, seconds + process_time() - between
        bare, rate = bare_rolls / bare_seconds, rolls / seconds
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
        row = f"{done:,} | {bare:,.0f} | {rate:,.0f} | 1/{bare / rate:.0f} | {1000 * seconds / done:.1f} | {peak:.0f}"
        print(f"| {row} |", flush=True)


def jobs(runs: int) -> None:
    """The whole command by the wall clock, in the order 1, 2, 2, 1."""
    delve, seconds, reports = Path(sys.executable).with_name("delve"), {1: 0.0, 2: 0.0}, set()
    for count in (1, 2, 2, 1):
        command = [str(delve), "sim", "skirmish", f"--runs={runs}", "--seed=1", f"--jobs={count}", "--json"]
        began = perf_counter()
        reports.add(subprocess.run(command, check=True, capture_output=True).stdout)
        seconds[count] += (perf_counter() - began) / 2
    print(f"\n| Runs | One job, s | Two jobs, s | Gain | Same report |\n|{' ---: |' * 5}")
    same = "yes" if len(reports) == 1 else "no"
    print(f"| {runs:,} | {seconds[1]:.1f} | {seconds[2]:.1f} | {seconds[1] / seconds[2]:.2f}× | {same} |", flush=True)


def profile(scenario: Scenario, runs: int) -> None:
    """By sampling, since tracing would overstate the many short calls."""
    other, samples = "Rounds, prompts, setting up and scoring", Counter[str]()

    def sample(_: int, frame: FrameType | None) -> None:
        stack = ""
        while frame:
            stack, frame = stack + frame.f_code.co_filename, frame.f_back
        samples[next((part for part, paths in PARTS.items() if any(path in stack for path in paths)), other)] += 1

    signal.signal(signal.SIGPROF, sample)
    signal.setitimer(signal.ITIMER_PROF, 0.004, 0.004)
    fights.play(scenario, 2, range(runs))
    signal.setitimer(signal.ITIMER_PROF, 0)
    print("\n| Where the time goes | Share |\n| --- | ---: |")
    for part in (*PARTS, other):
        print(f"| {part} | {samples[part] / samples.total():.0%} |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter)
    parser.add_argument(
        "--runs", type=int, nargs="+", default=[500, 1000, 2000], help="a row each; 10000 takes over ten minutes"
    )
    parser.add_argument("--profile", type=int, default=100, help="runs to sample, or 0")
    parser.add_argument("--jobs-runs", type=int, default=300, help="runs for two jobs against one, or 0")
    args = parser.parse_args()
    if min(args.runs) < 1 or min(args.profile, args.jobs_runs) < 0:
        parser.error("--runs must be at least 1, and the others cannot be negative")
    game = Multiverse(built_in())
    scenario = fights.prepare(game, fights.make_party(game), Setup("skirmish"))
    rates(scenario, sorted(set(args.runs)))
    if args.profile:
        profile(scenario, args.profile)
    if args.jobs_runs:
        jobs(args.jobs_runs)


if __name__ == "__main__":
    main()
