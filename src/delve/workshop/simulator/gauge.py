"""The gauge reads a fight's difficulty at once from the game's estimate, and sharpens that as bots play the fight."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from delve.kernel.game import Game
from delve.workshop.registry import sim_adapter
from delve.workshop.simulator import fights, fitting
from delve.workshop.simulator.batches import BatchRunner
from delve.workshop.simulator.scenario import Scenario
from delve.workshop.simulator.totals import Totals

DIFFICULTIES = {"easy": 90, "fair": 75, "hard": 60, "deadly": 40}
"""Each difficulty is the party's chance to win, in percent."""
SEED = "gauge"
"""Every reading uses the same dice, so that lineups are compared on equal terms."""
RUNS = range(20, 201, 20)
SHARP = 0.07
"""A reading is final after the first of `RUNS` at which its interval is this narrow either way."""
LINEUPS_KEPT = 8


class Reading(Struct):
    """A reading is the party's chance to win, with its 95% interval, the nearest difficulty, and the fights so far."""

    chance: float
    interval: tuple[float, float]
    difficulty: str
    fights: int


class Gauge:
    """A gauge reads one scenario. If an `earlier` one differed only in its foes, its fights give a head start."""

    def __init__(self, game: Game, scenario: Scenario, earlier: "Gauge | None" = None) -> None:
        self._scenario: Scenario = scenario
        self._calibration = sim_adapter(game.id).CALIBRATION
        self._guess: fitting.Guess = fitting.guess(self._calibration, *fights.sides(game, scenario))
        self._others: dict[tuple[str, ...], tuple[fitting.Guess, Totals]] = {}
        if earlier and _but_for_foes(earlier._scenario) == _but_for_foes(scenario):
            latest = list(earlier._others.items())[1 - LINEUPS_KEPT :]
            self._others = dict(latest) | {earlier._lineup: (earlier._guess, earlier._totals)}
        self._lineup: tuple[str, ...] = tuple(sorted(scenario.setup.foe_ids))
        self._totals: Totals = self._others.pop(self._lineup, (self._guess, Totals()))[1]

    def reading(self) -> Reading:
        # Only the nearest lineup counts, and only until this one has fights enough of its own. Walkovers against
        # fewer foes would otherwise make a close fight look safer and surer than it is.
        played = [other for other in self._others.values() if other[1].runs and self._totals.runs < RUNS[0]]
        nearest = sorted(played, key=lambda other: abs(other[0].log_odds - self._guess.log_odds))[:1]
        fit = fitting.Fit(self._calibration, [*nearest, (self._guess, self._totals)])
        chance = fit.chance(self._guess)
        difficulty = min(DIFFICULTIES, key=lambda name: abs(DIFFICULTIES[name] - 100 * chance.at()))
        return Reading(chance.at(), chance.interval, difficulty, self._totals.runs)

    def sharpen(self, runner: BatchRunner, show: Callable[[Reading], None]) -> None:
        """Play fights until the reading is sharp. `show` is told each reading, and stops the work by raising."""

        def take_in(totals: Totals) -> None:
            self._totals = totals
            show(self.reading())

        for runs in RUNS:
            if runs > self._totals.runs:
                runner.extend(self._scenario, SEED, self._totals, runs, take_in)
            low, high = self.reading().interval
            if high - low <= 2 * SHARP:
                return


def _but_for_foes(scenario: Scenario) -> tuple[object, ...]:
    return scenario.content, scenario.state, replace(scenario.setup, foes={}), bool(scenario.setup.foes)
