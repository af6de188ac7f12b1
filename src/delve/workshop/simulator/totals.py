"""This module keeps running totals. They add up to the same in any order, and do not grow with the number of fights."""

from collections import Counter
from math import ceil, sqrt
from statistics import NormalDist
from typing import Any

from msgspec import Struct, field

from delve.workshop.simulator.scenario import Ending, FightResult, Source

Z95 = NormalDist().inv_cdf(0.975)


def wilson(hits: int, runs: int, z: float = Z95) -> tuple[float, float]:
    """Return Wilson's score interval for a rate, which holds near 0 and 1 as well."""
    if not runs:
        return 0.0, 1.0
    middle, half = hits + z * z / 2, z * sqrt(hits * (runs - hits) / runs + z * z / 4)
    return (middle - half) / (runs + z * z) if hits else 0.0, (middle + half) / (runs + z * z) if hits < runs else 1.0


def runs_for_precision(hits: int, runs: int, precision: float) -> int:
    """Return about how many more runs it takes for a rate's interval to be this near it either way, or 0 if it is."""
    low, high = wilson(hits, runs)
    reach = max(hits / runs - low, high - hits / runs) if runs else 1
    return 0 if reach <= precision else max(1, ceil(runs * ((reach / precision) ** 2 - 1)))


class Share(Struct):
    who: str
    what: str
    mean: float


class Spread(Struct):
    """A spread is a number's distribution. `counts` pairs each value with the number of fights that had it."""

    mean: float
    counts: list[tuple[int, int]]


class Figures(Struct):
    """These figures sum up a simulation.

    Intervals are at 95%. Damage is the average for a fight. `typical` and `worst` are run numbers.
    """

    runs: int
    victories: int
    retreats: int
    defeats: int
    stalled: int
    unreached: int
    """This many fights ended because foes with no way to the party gave up unhurt. They are not wins."""
    win_rate: float
    win_interval: tuple[float, float]
    death_rate: float
    death_interval: tuple[float, float]
    deaths: Spread
    rounds: Spread
    spent: Spread
    attacks: int
    dealt: list[Share]
    taken: list[Share]
    typical: int
    worst: int


class Totals(Struct):
    shapes: Counter[tuple[Ending, int, int]] = field(default_factory=Counter)
    """This counts the fights of each shape. A shape is an ending, a number of deaths and a number of rounds."""
    firsts: dict[tuple[Ending, int, int], int] = field(default_factory=dict)
    """This holds the first run number of each shape."""
    spent: Counter[int] = field(default_factory=Counter)
    dealt: Counter[Source] = field(default_factory=Counter)
    taken: Counter[Source] = field(default_factory=Counter)
    attacks: int = 0
    worst: tuple[int, ...] = ()
    margins: Counter[bool] = field(default_factory=Counter)
    """This sums the margins of the fights that were won, and of the rest."""

    @property
    def runs(self) -> int:
        return self.shapes.total()

    @property
    def wins(self) -> int:
        return sum(count for shape, count in self.shapes.items() if shape[0] == "victory")

    def count(self, run: int, result: FightResult) -> None:
        ending = result.ending or "stalled"
        shape = ending, result.deaths, result.rounds
        badness = (
            ending != "stalled",
            result.deaths,
            ending == "defeat",
            ending != "victory",
            result.taken.total(),
            -run,
        )
        self.add(
            Totals(
                Counter([shape]),
                {shape: run},
                Counter([result.spent]),
                result.dealt,
                result.taken,
                result.attacks,
                badness,
                Counter({ending == "victory": result.margin}),
            )
        )

    def add(self, other: "Totals") -> None:
        self.shapes.update(other.shapes)
        self.spent.update(other.spent)
        self.dealt.update(other.dealt)
        self.taken.update(other.taken)
        for shape, run in other.firsts.items():
            self.firsts[shape] = min(run, self.firsts.get(shape, run))
        self.attacks += other.attacks
        self.worst = max(self.worst, other.worst)
        self.margins.update(other.margins)

    def plus(self, other: "Totals") -> "Totals":
        both = Totals()
        both.add(self)
        both.add(other)
        return both

    def _by(self, part: int) -> Counter[object]:
        found: Counter[object] = Counter()
        for shape, count in sorted(self.shapes.items()):
            found[shape[part]] += count
        return found

    def _typical(self) -> int:
        """Return the number of a run with the commonest ending, and then the median deaths and the median length."""
        ending = self._by(0).most_common(1)[0][0]
        shapes = sorted(shape for shape in self.shapes if shape[0] == ending)
        deaths = self._median(shapes)[1]
        return self.firsts[self._median([shape for shape in shapes if shape[1] == deaths])]

    def _median(self, shapes: list[tuple[Ending, int, int]]) -> tuple[Ending, int, int]:
        left = sum(self.shapes[shape] for shape in shapes) / 2
        return next(shape for shape in shapes if (left := left - self.shapes[shape]) <= 0)

    def figures(self) -> Figures:
        runs, wins, endings = self.runs, self.wins, self._by(0)
        deadly = runs - self._by(1)[0]

        def spread(counts: Counter[Any]) -> Spread:
            return Spread(sum(value * count for value, count in counts.items()) / runs, sorted(counts.items()))

        def shares(damage: Counter[Source]) -> list[Share]:
            ranked = sorted(damage.items(), key=lambda pair: (-pair[1], pair[0]))
            return [Share(*source, amount / runs) for source, amount in ranked if amount]

        return Figures(
            runs, wins, endings["retreat"], endings["defeat"], endings["stalled"], endings["unreached"], wins / runs,
            wilson(wins, runs), deadly / runs, wilson(deadly, runs), spread(self._by(1)), spread(self._by(2)),
            spread(self.spent), self.attacks, shares(self.dealt), shares(self.taken), self._typical(), -self.worst[-1],
        )  # fmt: skip
