"""How many taps a solo run of the Adventurer's Guide takes, and how many of its tests are certain, as Markdown.

The player takes every suggestion. A test is certain if it passes on a 1 or fails on a 6.
"""

import argparse
from collections import Counter
from random import Random

from delve.games.adventurers.game import Adventurers
from delve.games.adventurers.model.entries import built_in
from delve.games.adventurers.model.events import Tested
from delve.games.adventurers.quick_start import opening, with_companions
from delve.kernel.autoplay import new_state, play_out
from delve.kernel.seats import PARTY

PLAYER = "p1"


def solo_run(game: Adventurers, profile: str, seed: int, taps: Counter[str], tests: Counter[tuple[str, str]]) -> bool:
    """Play one quick start, add its taps and tests to the tallies, and say whether it was won."""
    state = new_state(game, opening(game.content, with_companions(profile)))
    for move in play_out(game, state, Random(seed)):
        prompt = move.prompt
        if prompt.role in (PLAYER, PARTY) and not prompt.roll and prompt.standing_answer is None:
            taps[prompt.kind] += 1
        for notice in move.notices:
            if isinstance(test := notice.event, Tested):
                least_die = test.need - test.rating - sum(modifier.amount for modifier in test.modifiers)
                tests[test.purpose, "pass" if least_die <= 1 else "fail" if least_die > 6 else "open"] += 1
    return game.outcome(state) == "victory"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=120, help="runs, shared among the profiles (default: 120)")
    runs = parser.parse_args().runs
    if runs < 1:
        parser.error("--runs must be at least 1")
    game = Adventurers(built_in())
    profiles = list(game.content.profiles)
    taps: Counter[str] = Counter()
    tests: Counter[tuple[str, str]] = Counter()
    wins = sum(solo_run(game, profiles[seed % len(profiles)], seed, taps, tests) for seed in range(runs))

    print(f"{runs} runs, {wins / runs:.0%} won.\n\n| Question | Taps a run |\n| --- | ---: |")
    for kind, count in [*taps.most_common(), ("all", taps.total())]:
        print(f"| {kind} | {count / runs:.1f} |")
    print("\n| Test | Tests a run | Sure to pass | Sure to fail | Certain |\n| --- |" + " ---: |" * 4)
    for purpose in [*sorted({purpose for purpose, _ in tests}), "all"]:
        passes, fails, others = (
            sum(count for key, count in tests.items() if purpose in (key[0], "all") and key[1] == result)
            for result in ("pass", "fail", "open")
        )
        total = passes + fails + others
        shares = " | ".join(f"{count / total:.0%}" for count in (passes, fails, passes + fails))
        print(f"| {purpose} | {total / runs:.1f} | {shares} |")


if __name__ == "__main__":
    main()
