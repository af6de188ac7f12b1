"""This module works out a party's chance to win from a few fights against each of some lineups.

It is a Bayesian regression of the log-odds of a win, with three kinds of evidence:

1. The game's estimate of each side's strength gives a `Guess`, with the ways in which that may be wrong.
2. Wins and losses correct it. Lineups share their unknowns, so a fight against one says something of the others.
3. Margins correct it too: a party that wins unhurt wins often. They count for less as the wins and losses mount up.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from math import exp, log, sqrt
from typing import NamedTuple

from delve.workshop.simulator.scenario import Calibration
from delve.workshop.simulator.totals import Z95, Totals

Loadings = Mapping[Hashable, float]
"""Loadings say how far a figure moves for one standard deviation of each unknown."""
STEEPNESS_DOUBT = 0.25
"""The estimate's log-odds may be too large or too small by about this share."""
KIND_SHARE, LINEUP_SHARE = 0.7, 0.12
"""The doubt about one kind of foe, and about one mix of them, is this share of that about the estimate."""
NEWTON_STEPS = 4
LIMIT = 6
"""Log-odds beyond this are as good as certain."""


class Guess(NamedTuple):
    log_odds: float
    loadings: Loadings


class Chance(NamedTuple):
    """A chance is a normal belief about the log-odds of a win."""

    log_odds: float
    deviation: float

    def at(self, deviations: float = 0) -> float:
        """Return the chance to win, so many standard deviations above the likeliest."""
        return _logistic(self.log_odds + deviations * self.deviation)

    @property
    def interval(self) -> tuple[float, float]:
        return self.at(-Z95), self.at(Z95)


def _logistic(log_odds: float) -> float:
    return 1 / (1 + exp(-max(-30, min(30, log_odds))))


def guess(calibration: Calibration, party: float, foes: Mapping[str, float]) -> Guess:
    """Return the estimate for a party of this strength, given the strength of all the foes of each kind."""
    total, doubt = max(1e-6, sum(foes.values())), calibration.doubt
    log_odds = calibration.steepness * log(max(1e-6, party) / total)
    loadings: dict[Hashable, float] = {("kind", id): KIND_SHARE * doubt * part / total for id, part in foes.items()}
    loadings["party"] = doubt * sqrt(1 - KIND_SHARE**2 - LINEUP_SHARE**2)
    loadings["steepness"] = STEEPNESS_DOUBT * log_odds
    loadings[frozenset(foes.items())] = LINEUP_SHARE * doubt
    return Guess(log_odds, loadings)


class _Belief:
    """A belief is a joint normal distribution of unknowns, each of which starts as an independent standard one."""

    def __init__(self) -> None:
        self._means = defaultdict[Hashable, float](float)
        self._covariances: dict[Hashable, dict[Hashable, float]] = {}

    def _row(self, unknown: Hashable) -> dict[Hashable, float]:
        return self._covariances.get(unknown) or {unknown: 1.0}

    def predict(self, loadings: Loadings) -> tuple[float, float]:
        """Return the mean and the variance of a weighted sum of the unknowns."""
        mean = variance = 0.0
        for unknown, weight in loadings.items():
            row = self._row(unknown)
            mean += weight * self._means.get(unknown, 0)
            variance += weight * sum([row.get(other, 0) * amount for other, amount in loadings.items()])
        return mean, max(0, variance)

    def observe(self, loadings: Loadings, value: float, noise: float) -> None:
        """Take in a measure of a weighted sum, whose error has the variance `noise`. This is Kalman's update."""
        mean, variance = self.predict(loadings)
        gains = defaultdict[Hashable, float](float)
        for unknown, weight in loadings.items():
            for other, covariance in self._row(unknown).items():
                gains[other] += weight * covariance
        for unknown, gain in gains.items():
            share, row = gain / (variance + noise), self._row(unknown)
            self._means[unknown] += share * (value - mean)
            self._covariances[unknown] = {other: row.get(other, 0) - share * amount for other, amount in gains.items()}


class Fit:
    """A fit gives the chance against any lineup, tried or not, from the fights against those that were tried."""

    def __init__(self, calibration: Calibration, trials: Iterable[tuple[Guess, Totals]] = ()) -> None:
        self._calibration, self._belief = calibration, _Belief()
        played = [(tried, totals) for tried, totals in trials if totals.runs]
        # Wins are not normal in the log-odds, so they are taken as normal around a point that Newton's method finds.
        points = [log((totals.wins + 0.5) / (totals.runs - totals.wins + 0.5)) for _, totals in played]
        for _ in range(NEWTON_STEPS):
            self._belief = _Belief()
            for (tried, totals), point in zip(played, points, strict=True):
                self._take_in(tried, totals, point)
            points = [
                max(-LIMIT, point - 1, min(LIMIT, point + 1, self.chance(tried).log_odds))
                for (tried, _), point in zip(played, points, strict=True)
            ]

    def _take_in(self, tried: Guess, totals: Totals, point: float) -> None:
        runs, wins, rate = totals.runs, totals.wins, _logistic(point)
        information = runs * rate * (1 - rate)
        measured = point + (wins - runs * rate) / information
        self._belief.observe(tried.loadings, measured - tried.log_odds, 1 / information)
        for won, count, line in ((True, wins, self._calibration.won), (False, runs - wins, self._calibration.lost)):
            if count:
                loadings = {unknown: line.slope * weight for unknown, weight in tried.loadings.items()}
                loadings["margin", won] = line.drift
                surprise = totals.margins[won] / count - line.base - line.slope * tried.log_odds
                # A margin levels off in a one-sided fight, where the line says less.
                misfit = line.drift * (0.3 + (point / 3) ** 2)
                self._belief.observe(loadings, surprise, line.spread**2 / count + misfit**2)

    def chance(self, lineup: Guess) -> Chance:
        shift, variance = self._belief.predict(lineup.loadings)
        return Chance(lineup.log_odds + shift, sqrt(variance))
