"""Fits a game's estimate of strength to fights that bots play, and prints the weights and the calibration.

It needs SciPy, which nothing else does: `pip install scipy`. After new weights, check that the automatic referee is as
hard as before, with `benchmarks/balance.py` and `benchmarks/adventures.py`.
"""

import argparse
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.special import log_expit, logsumexp

from benchmarks.lineups import Case, case, contested
from delve.games.adventurers.core import strength as guide
from delve.games.multiverse.encounter import strength as multiverse
from delve.workshop.simulator import fights, fitting

RUNS = 16
RIDGE = 4
"""Each weight is taken to be near 0, to within about 1 over the root of twice this."""
NODES, NODE_WEIGHTS = np.polynomial.hermite_e.hermegauss(21)


class Trial(NamedTuple):
    party: list[dict]
    foes: list[dict]
    won: list[int]
    lost: list[int]
    """These are the margins of the fights that were lost."""


def measures(name: str, drawn: Case, count: int) -> tuple[list[dict], list[dict]]:
    fight = fights.Fight(drawn.scenario(count), 0, 0)
    fight.stage()
    if name == "multiverse":
        play = fight.game.play(fight.state)
        return tuple([multiverse.measures(play, actor) for actor in side] for side in multiverse.fighters(play))
    world = fight.state.world
    foes = [guide.monster_measures(foe.kind, foe.health, foe.boss) for foe in world.area.monsters if foe.health > 0]
    return [guide.adventurer_measures(who) for who in world.living], foes


def trials(name: str, cases: int) -> Iterator[Trial]:
    for number in range(cases):
        drawn = case(name, number, held_out=False)
        chosen, played = contested(drawn, number)
        played[chosen] += (fights.Fight(drawn.scenario(chosen), number, run).finish() for run in range(3, RUNS))
        for count, results in played.items():
            won = [result.margin for result in results if result.ending == "victory"]
            lost = [result.margin for result in results if result.ending != "victory"]
            yield Trial(*measures(name, drawn, count), won, lost)


class Side:
    def __init__(self, fighters: list[list[dict]]) -> None:
        self.names = list(fighters[0][0])
        self._rows = np.array([[fighter[name] for name in self.names] for side in fighters for fighter in side], float)
        self._trial = np.array([number for number, side in enumerate(fighters) for _ in side])

    def log_strength(self, weights: np.ndarray) -> np.ndarray:
        return np.log(np.bincount(self._trial, np.exp(self._rows @ weights)))


def fit(played: list[Trial], foe_base: float) -> None:
    """Find the likeliest weights. Each lineup's own error is integrated out, by Gauss–Hermite quadrature."""
    party, foes = Side([trial.party for trial in played]), Side([trial.foes for trial in played])
    groups = [trial.won for trial in played], [trial.lost for trial in played]
    counts = [np.array([[len(margins)] for margins in group]) for group in groups]
    means = [np.array([[np.mean(margins or [0]) / 100] for margins in group]) for group in groups]
    spreads = [
        np.sqrt(sum(np.var(some) * len(some) for some in group if some) / sum(len(some[1:]) for some in group)) / 100
        for group in groups
    ]
    parts = np.cumsum([3, 3, 3, len(party.names)])

    def cost(values: np.ndarray) -> float:
        (steepness, doubt, base), won, lost, ours, theirs = np.split(values, parts)
        guessed = steepness * (base + party.log_strength(ours) - foes.log_strength(theirs))[:, None]
        odds = guessed + np.hypot(doubt, fitting.STEEPNESS_DOUBT * guessed) * NODES
        likelihood = counts[0] * log_expit(odds) + counts[1] * log_expit(-odds)
        for (start, slope, drift), count, mean, spread in zip((won, lost), counts, means, spreads, strict=True):
            variance = spread**2 / np.maximum(count, 1) + drift**2
            likelihood -= (count > 0) * ((mean - start - slope * odds) ** 2 / variance + np.log(variance)) / 2
        return RIDGE * (ours @ ours + theirs @ theirs) - logsumexp(likelihood, axis=1, b=NODE_WEIGHTS).sum()

    first = [3, 1, 0, 0.3, 0.1, 0.1, -0.3, 0.1, 0.1, *[0.1] * (len(party.names) + len(foes.names))]
    (steepness, doubt, base), won, lost, ours, theirs = np.split(minimize(cost, first).x, parts)
    for title, side, weights, start in (("Party", party, ours, base + foe_base), ("Foes", foes, theirs, foe_base)):
        print(title, {"base": round(float(start), 2)} | dict(zip(side.names, weights.round(2).tolist(), strict=True)))
    lines = (
        f"MarginLine({100 * start:.0f}, {100 * slope:.1f}, {100 * spread:.0f}, {100 * abs(drift):.0f})"
        for (start, slope, drift), spread in zip((won, lost), spreads, strict=True)
    )
    print(f"Calibration({steepness:.1f}, {abs(doubt):.2f}, {', '.join(lines)})")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=("multiverse", "adventurers"))
    parser.add_argument("--cases", type=int, default=200)
    options = parser.parse_args()
    # Only the ratio of two strengths matters, so the foes' base stays as it is.
    weights = multiverse.CREATURE_WEIGHTS if options.game == "multiverse" else guide.MONSTER_WEIGHTS
    fit([trial for trial in trials(options.game, options.cases) if trial.foes], weights["base"])


if __name__ == "__main__":
    main()
