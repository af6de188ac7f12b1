"""The balancer finds foes against which a party wins as often as was asked.

1. `lineups` lists the candidates, and the game's estimate of strength picks the first before any fight is played.
2. The search plays the likeliest candidate for a few fights, on seeds that all share. It then fits the wins and margins
   of every candidate so far (`fitting`), and picks again.
3. The best one is played on fresh seeds (`CHECKS`), which give the figures that are reported. It makes way for another
   only if those fights show it to be off target.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import exp, log, sqrt
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from delve.kernel.game import Game
from delve.workshop.registry import sim_adapter
from delve.workshop.simulator import fights, fitting, lineups
from delve.workshop.simulator.batches import BatchRunner
from delve.workshop.simulator.scenario import Scenario, Setup
from delve.workshop.simulator.totals import Figures, Totals, wilson

TOLERANCE = 0.05
SEARCH_RUNS = (6, 6, 8, 8, 12, 12, 16, 16, 24, 24, 32, 32, 40, 40, 40, 40, 40, 40)
"""Each step of the search plays this many fights."""
SURE = 0.022
"""The search ends early once its candidate is likely to be this near the target."""
CHECKS = range(50, 1001, 50)
"""The check is judged after each of these numbers of fights."""
MAX_FIGHTS = 1600
"""After this many fights, the check stays with its candidate, and goes on only to `SHORTEST_CHECK`."""
SHORTEST_CHECK = 300
BLEMISH = 0.008
"""A blemish in a lineup is as bad as missing the target by this much."""
RIVAL_CAUTION = 0.5
"""In the check, this share of the variance of a candidate's chance counts against it."""
SWITCH = 0.012
"""A candidate that is being checked makes way for one that is better by this much."""

Verdict = Literal["within", "close", "nearest", "unchecked"]
"""A verdict says what is within the tolerance: the whole 95% interval, only the measured rate, or neither. Until the
check is over, a lineup is unchecked."""


class Balanced(Struct):
    scenario: Scenario
    verdict: Verdict
    statement: str
    figures: Figures | None
    """With a verdict, these figures are measured on seeds that the search did not use."""
    seed: str
    fights: int


@dataclass(eq=False)
class _Candidate:
    lineup: lineups.Lineup
    guess: fitting.Guess
    scenario: Scenario | None = None
    search: Totals = field(default_factory=Totals)
    check: Totals = field(default_factory=Totals)


class Balancer:
    """A balancer makes one search, for a lineup of this `kind` of foe that the party beats `target` times in 100."""

    def __init__(self, game: Game, state: Any, ground: Setup, kind: str, target: int, seed: int) -> None:
        self._game, self._state, self._ground, self._target = game, state, ground, target / 100
        self._seed, self._adapter = seed, sim_adapter(game.id)
        self._fit = fitting.Fit(self._adapter.CALIBRATION)
        self._candidates = self._list_candidates(kind)
        self._tried: list[_Candidate] = []
        self._fights = 0

    def first_guess(self) -> Balanced:
        """Return the lineup that the estimate alone picks. It takes no fights."""
        return self._so_far(self._best())

    def run(self, runner: BatchRunner, progress: Callable[[Balanced], None] = lambda _: None) -> Balanced:
        """Search, and check the result. `progress` is told the best lineup so far, and stops the search by raising."""
        self._runner, self._progress = runner, progress
        progress(self.first_guess())
        for step, runs in enumerate(SEARCH_RUNS):
            # At first a lineup is not marked down for being unknown, so that the search looks around.
            candidate = self._best(caution=(step / len(SEARCH_RUNS)) ** 2)
            candidate.search = self._play(candidate, candidate.search, candidate.search.runs + runs, "search")
            self._refit()
            if self._miss(candidate) < SURE:
                break
        best = self._best()
        while not self._is_checked(best):
            best.check = self._play(best, best.check, min(runs for runs in CHECKS if runs > best.check.runs), "check")
            self._refit()
            if self._fights + SHORTEST_CHECK <= MAX_FIGHTS and self._verdict(best) != "within":
                rival = self._best(RIVAL_CAUTION)
                best = rival if self._miss(rival, RIVAL_CAUTION) + SWITCH < self._miss(best, RIVAL_CAUTION) else best
        verdict, figures = self._verdict(best), best.check.figures()
        statement = _statement(verdict, figures, round(100 * self._target))
        return Balanced(self._scenario(best), verdict, statement, figures, f"{self._seed}/check", self._fights)

    def _list_candidates(self, kind: str) -> list[_Candidate]:
        content, calibration = self._game.content, self._adapter.CALIBRATION
        foes = self._adapter.foes(content)
        threats = {id: self._adapter.threat(content, id) for id in foes}
        leaders = lineups.leaders(foes, threats, kind)
        # This refuses ground on which not even one can be staged.
        alone = fights.prepare(self._game, self._state, replace(self._ground, foes={leaders[0]: 1}))
        sides = fights.sides(self._game, alone)
        # The ground may make each foe stronger, as a deep level does. That is counted against the party.
        party = sides.party * threats[leaders[0]] / sides.foes.get(leaders[0], threats[leaders[0]])
        wanted = party * exp(-log(self._target / (1 - self._target)) / calibration.steepness)
        found = []
        for rank, leader in enumerate(leaders):
            for lineup in lineups.around(foes, threats, leader, wanted):
                guess = fitting.guess(calibration, party, {id: threats[id] * many for id, many in lineup.foes.items()})
                found.append(_Candidate(lineup._replace(blemish=lineup.blemish + rank), guess))
        return found

    def _miss(self, candidate: _Candidate, caution: float = 1) -> float:
        """Return how far a candidate is likely to be from the target, counting its blemishes.

        `caution` is the share of the variance of its chance that counts too.
        """
        chance = self._fit.chance(candidate.guess)
        doubt = chance.deviation * self._target * (1 - self._target)
        return sqrt((chance.at() - self._target) ** 2 + caution * doubt**2 + BLEMISH**2 * candidate.lineup.blemish)

    def _best(self, caution: float = 1) -> _Candidate:
        """Return the best candidate that can be staged. Those found not to be are dropped, with any larger ones."""
        ranked = sorted(self._candidates, key=lambda candidate: self._miss(candidate, caution))
        while not ranked[0].scenario and self._adapter.why_not_stage(self._game, self._setup(ranked[0])):
            least = ranked[0].lineup.foes.items()
            ranked = [other for other in ranked if any(other.lineup.foes.get(id, 0) < many for id, many in least)]
        self._candidates = ranked
        return ranked[0]

    def _setup(self, candidate: _Candidate) -> Setup:
        return replace(self._ground, foes=candidate.lineup.foes)

    def _scenario(self, candidate: _Candidate) -> Scenario:
        if candidate.scenario is None:
            candidate.scenario = fights.prepare(self._game, self._state, self._setup(candidate))
            self._tried.append(candidate)
        return candidate.scenario

    def _play(self, candidate: _Candidate, totals: Totals, until: int, seeds: str) -> Totals:
        before, shown = self._fights - totals.runs, self._so_far(candidate)

        def tell(so_far: Totals) -> None:
            self._fights = before + so_far.runs
            figures = so_far.figures() if so_far.runs else None
            self._progress(replace(shown, figures=figures, seed=f"{self._seed}/{seeds}", fights=self._fights))

        return self._runner.extend(self._scenario(candidate), f"{self._seed}/{seeds}", totals, until, tell)

    def _refit(self) -> None:
        trials = ((candidate.guess, candidate.search.plus(candidate.check)) for candidate in self._tried)
        self._fit = fitting.Fit(self._adapter.CALIBRATION, trials)

    def _so_far(self, candidate: _Candidate) -> Balanced:
        chance = self._fit.chance(candidate.guess)
        low, high = chance.interval
        statement = f"The party should win about {chance.at():.0%} ({low:.0%} to {high:.0%}), by the estimate so far."
        return Balanced(self._scenario(candidate), "unchecked", statement, None, f"{self._seed}/search", self._fights)

    def _is_checked(self, candidate: _Candidate) -> bool:
        runs = candidate.check.runs
        if runs >= CHECKS[-1] or self._verdict(candidate) == "within":
            return True
        plainly_off = _is_plainly_off(wilson(candidate.check.wins, runs), self._target)
        return runs >= SHORTEST_CHECK and (plainly_off or self._fights >= MAX_FIGHTS)

    def _verdict(self, candidate: _Candidate) -> Verdict:
        wins, runs = candidate.check.wins, candidate.check.runs
        if all(abs(end - self._target) <= TOLERANCE for end in wilson(wins, runs)):
            return "within"
        return "close" if runs and abs(wins / runs - self._target) <= TOLERANCE else "nearest"


def _is_plainly_off(interval: tuple[float, float], target: float) -> bool:
    return interval[0] > target + TOLERANCE or interval[1] < target - TOLERANCE


def _statement(verdict: Verdict, figures: Figures, target: int) -> str:
    low, high = figures.win_interval
    measured = f"The party won {figures.win_rate:.0%} of {figures.runs:,} fresh fights ({low:.0%} to {high:.0%})"
    if verdict == "nearest" and not _is_plainly_off(figures.win_interval, target / 100):
        return f"{measured}. That is over 5 points from {target}%, but the true rate may not be."
    return {
        "within": f"{measured}, which is within 5 points of {target}%.",
        "close": f"{measured}. That is within 5 points of {target}%, but the true rate may not be.",
        "nearest": f"Nothing that was tried comes within 5 points of {target}%. This is the nearest. {measured}.",
    }[verdict]
