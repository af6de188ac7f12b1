"""The balancer finds foes against which a party wins as often as was asked.

1. `leaders` picks the main kind of foe, and `Balancer` finds how many of it are still too easy.
2. It then adds one or two other kinds in the same way, to close the gap.
3. Each lineup is a `_Candidate`, played in growing batches (`SEARCH_RUNS`) until it is plainly off target.
4. One that stays near the target is played on fresh seeds (`CHECKS`), which give the figures that are reported.

The search ends at the first verdict of "within". Failing that, it returns the nearest candidate.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from itertools import product
from math import log
from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import replace

from delve.kernel.game import Game
from delve.workshop.registry import sim_adapter
from delve.workshop.simulator import fights
from delve.workshop.simulator.batches import BatchRunner
from delve.workshop.simulator.scenario import Foe, Scenario, Setup, unknown
from delve.workshop.simulator.totals import Figures, Totals, wilson

DIFFICULTIES = {"easy": 90, "fair": 75, "hard": 60, "deadly": 40}
"""Each difficulty is the party's chance to win, in percent."""
TOLERANCE = 0.05
SEARCH_RUNS = (12, 24, 48, 96, 160, 256)
"""A candidate is judged after each of these numbers of fights, and dropped once it is plainly too easy or too hard."""
CHECKS = range(200, 1601, 200)
MAX_FIGHTS = 6000
"""After this many fights, no new candidate is tried."""
COMPANIONS = 4

Lineup = dict[str, int]
Verdict = Literal["within", "close", "nearest"]
"""A verdict says what is within the tolerance: the whole 95% interval, only the measured rate, or neither."""


class Balanced(Struct):
    scenario: Scenario
    verdict: Verdict
    statement: str
    figures: Figures
    """These figures are measured on seeds that the search did not use."""
    seed: str
    fights: int


class _Settled(Exception):
    pass


def leaders(foes: dict[str, Foe], kind: str) -> list[str]:
    """Return the foes to build a lineup on.

    `kind` is a foe's id, or a word that several share. A word gives a middling one of them, and then the weakest.
    """
    if kind in foes:
        return [kind]
    family = sorted((id for id, foe in foes.items() if kind in foe.kin), key=lambda id: foes[id].threat)
    if not family:
        raise unknown("kind of foe", kind, foes)
    return list(dict.fromkeys((family[len(family) // 2], family[0])))


class Balancer:
    """A search counts up the leading kind of foe, and then closes the gap with one or two others.

    `progress` is told the fights so far and what is being tried, and stops the search by raising.
    """

    def __init__(
        self, game: Game, state: Any, ground: Setup, target: int, seed: int, runner: BatchRunner,
        progress: Callable[[int, str], None] = lambda *_: None,
    ) -> None:  # fmt: skip
        self._game, self._state, self._ground, self._target = game, state, ground, target / 100
        self._seed, self._runner, self._progress = seed, runner, progress
        self._foes = sim_adapter(game.id).foes(game.content)
        self._tried: dict[tuple[tuple[str, int], ...], _Candidate] = {}
        self._fights = 0

    def run(self, kind: str) -> Balanced:
        # Refuses ground on which not even one can be staged.
        fights.prepare(self._game, self._state, replace(self._ground, foes={leaders(self._foes, kind)[0]: 1}))
        with suppress(_Settled):
            for leader in leaders(self._foes, kind):
                self._build_on(leader)
        best = min(
            self._tried.values(), key=lambda candidate: (self._verdict(candidate) != "within", self._miss(candidate))
        )
        while best.check.runs < CHECKS[1] and self._verdict(best) != "within":
            self._check(best, best.check.runs + CHECKS.step)
        verdict, figures = self._verdict(best), best.check.figures()
        statement = _statement(verdict, figures, round(100 * self._target))
        return Balanced(best.scenario, verdict, statement, figures, self._fresh(best), self._fights)

    def _build_on(self, leader: str) -> None:
        if not (count := self._most_that_is_easy({}, leader)):
            return
        lead = self._foes[leader]
        # If as many as can be staged are still too easy, most of them make way for stronger company.
        outgrown = count == lead.most > 1
        company = list(self._company(lead, lead.threat * (3 if outgrown else 0.4), {leader}))
        # The likeliest come first: close company, and as many of the leading kind as leave room for it.
        for some, fewer in product((company[:COMPANIONS], company[COMPANIONS : 3 * COMPANIONS]), range(3)):
            for helper in some:
                room = count - 1 if self._foes[helper].threat >= lead.threat else count
                self._fill(leader, max(1, (count // 3 if outgrown else room) - fewer), helper)

    def _fill(self, leader: str, count: int, helper: str) -> None:
        lineup, lead, threat = {leader: count}, self._foes[leader], self._foes[helper].threat
        if helpers := self._most_that_is_easy(lineup, helper):
            lineup[helper] = helpers
        weaker = (id for id in self._company(lead, threat * 0.4, {leader}) if self._foes[id].threat < threat)
        if last := next(weaker, None):
            self._most_that_is_easy(lineup, last)

    def _company(self, lead: Foe, threat: float, but: set[str]) -> Iterator[str]:
        """Return the foes that could join the leader, with its kin and those near this threat first."""

        def unlikeness(id: str) -> float:
            foe = self._foes[id]
            return abs(log(foe.threat / threat)) - len(foe.kin & lead.kin)

        return iter(sorted((id for id, foe in self._foes.items() if foe.most > 1 and id not in but), key=unlikeness))

    def _most_that_is_easy(self, others: Lineup, foe: str) -> int:
        """Return the most of this foe that still leave the fight too easy. It doubles the count, and then bisects."""
        most = self._foes[foe].most
        easy, hard = 0, most + 1
        while hard - easy > 1:
            count = min(most, max(1, 2 * easy)) if hard > most else (easy + hard) // 2
            easy, hard = (count, hard) if self._too_easy({**others, foe: count}) else (easy, count)
        return easy

    def _too_easy(self, lineup: Lineup) -> bool:
        key = tuple(sorted(lineup.items()))
        if key not in self._tried:
            setup = replace(self._ground, foes=lineup)
            if sim_adapter(self._game.id).why_not_stage(self._game, setup):
                return False
            if self._fights > MAX_FIGHTS:
                raise _Settled
            self._tried[key] = _Candidate(len(self._tried), fights.prepare(self._game, self._state, setup))
            self._weigh(self._tried[key])
        wins, runs = self._tried[key].evidence()
        return wins / runs > self._target

    def _weigh(self, candidate: "_Candidate") -> None:
        for runs in SEARCH_RUNS:
            self._play(candidate, candidate.search, f"{self._seed}/search", runs, "Trying")
            if self._off(candidate, by=0.02, z=1.65):
                return
        for runs in CHECKS:
            if self._off(candidate, by=0.035, z=0.5):
                return
            self._check(candidate, runs)
            if self._verdict(candidate) == "within":
                raise _Settled

    def _off(self, candidate: "_Candidate", by: float, z: float) -> bool:
        low, high = wilson(*candidate.evidence(), z)
        return low > self._target + by or high < self._target - by

    def _miss(self, candidate: "_Candidate") -> float:
        """Return how far a candidate may be from the target.

        It takes the far end of a narrow interval, so that a few lucky fights do not pass for a near miss.
        """
        return max(abs(end - self._target) for end in wilson(*candidate.evidence(), 1))

    def _verdict(self, candidate: "_Candidate") -> Verdict:
        wins, runs = candidate.check.wins, candidate.check.runs
        if all(abs(end - self._target) <= TOLERANCE for end in wilson(wins, runs)):
            return "within"
        return "close" if runs and abs(wins / runs - self._target) <= TOLERANCE else "nearest"

    def _fresh(self, candidate: "_Candidate") -> str:
        return f"{self._seed}/check {candidate.number}"

    def _check(self, candidate: "_Candidate", runs: int) -> None:
        self._play(candidate, candidate.check, self._fresh(candidate), runs, "Checking")

    def _play(self, candidate: "_Candidate", totals: Totals, seed: str, until: int, doing: str) -> None:
        before, label = self._fights, f"{doing} {candidate.scenario.title}"
        more = self._runner.play(
            candidate.scenario, seed, range(totals.runs, until), lambda some: self._progress(before + some.runs, label)
        )
        totals.add(more)
        self._fights += more.runs


class _Candidate:
    def __init__(self, number: int, scenario: Scenario) -> None:
        self.number, self.scenario = number, scenario
        self.search, self.check = Totals(), Totals()

    def evidence(self) -> tuple[int, int]:
        return self.search.wins + self.check.wins, self.search.runs + self.check.runs


def _statement(verdict: Verdict, figures: Figures, target: int) -> str:
    low, high = figures.win_interval
    measured = f"The party won {figures.win_rate:.0%} of {figures.runs:,} fresh fights ({low:.0%} to {high:.0%})"
    return {
        "within": f"{measured}, which is within 5 points of {target}%.",
        "close": f"{measured}. That is within 5 points of {target}%, but the true rate may not be.",
        "nearest": f"Nothing that was tried comes within 5 points of {target}%. This is the nearest. {measured}.",
    }[verdict]
