"""This module prepares a scenario and plays its fights. A fight depends only on that, the seed and its run number."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Any

import msgspec

from delve.kernel.autoplay import Stalled, play_out
from delve.kernel.english import listed
from delve.kernel.events import Notice
from delve.kernel.frames import Runaway
from delve.kernel.game import Game, roll_dice
from delve.kernel.prompts import Refusal
from delve.kernel.salt import SALT
from delve.kernel.strength import Sides
from delve.table.registry import GAMES
from delve.workshop.registry import sim_adapter
from delve.workshop.simulator.dealt_dice import DealtDice
from delve.workshop.simulator.scenario import FightResult, Scenario, Setup, unknown
from delve.workshop.simulator.totals import Totals

MAX_IN_A_PARTY = 6


def make_party(game: Game, party: Sequence[Any] | None = None, level: int | None = None) -> Any:
    adapter = sim_adapter(game.id)
    party = adapter.default_party() if party is None else party
    if not 1 <= len(party) <= MAX_IN_A_PARTY:
        raise Refusal(f"A party has 1 to {MAX_IN_A_PARTY} members, not {len(party)}.")
    if level is not None and not 1 <= level <= adapter.TOP_LEVEL:
        raise Refusal(f"Levels go from 1 to {adapter.TOP_LEVEL}, so there is no level {level}.")
    try:
        return adapter.make_party(game, party, level)
    except msgspec.ValidationError as error:
        raise Refusal(f"A member of the party does not belong to {game.title}: {error}") from None


def title_of(game: Game, state: Any, setup: Setup) -> str:
    """Return a setup's title, or refuse a setup that cannot be staged."""
    adapter = sim_adapter(game.id)
    prepared = {choice.value: choice.label for choice in adapter.encounters(game.content, state)}
    if setup.encounter and setup.encounter not in prepared:
        raise unknown("encounter", setup.encounter, filter(None, prepared))
    for kind, id in (("talent", setup.talent), ("hazard", setup.hazard)):
        if id and id not in (known := getattr(game.content, f"{kind}s", {})):
            raise unknown(kind, id, known) if known else Refusal(f"{game.title} has no {kind} to try out.")
    if not setup.foes:
        if setup.encounter not in prepared:
            raise Refusal("No fight is on. Pick an encounter, or some foes.")
        return prepared[setup.encounter]
    foes = adapter.foes(game.content)
    for foe in setup.foes:
        if foe not in foes:
            raise unknown("foe", foe, foes)
    if not setup.foe_ids:
        raise Refusal("Pick at least one foe.")
    if reason := adapter.why_not_stage(game, setup):
        raise Refusal(reason)
    return listed(f"{count} × {foes[foe].name}" for foe, count in setup.foes.items() if count)


def prepare(game: Game, state: Any, setup: Setup) -> Scenario:
    """Build a scenario. The state may be a live table's: it is left as it is, and its salt is not taken along."""
    party = sim_adapter(game.id).names(state)
    if not party:
        raise Refusal("The party has nobody in it who can fight.")
    title = title_of(game, state, setup)
    unsalted = msgspec.structs.replace(state, world=msgspec.structs.replace(state.world, salt=0))
    return Scenario(game.id, msgspec.json.encode(game.content), msgspec.json.encode(unsalted), setup, title, party)


def sides(game: Game, scenario: Scenario) -> Sides:
    """Stage a scenario on a copy of its state, and return the estimated strength of each side."""
    adapter, state = sim_adapter(game.id), msgspec.json.decode(scenario.state, type=game.state_type)
    with suppress(Runaway):
        adapter.stage(game, state, scenario.setup)
    return adapter.sides(game, state)


@lru_cache(maxsize=4)
def game_with_content(game: str, content: bytes) -> Game:
    entry = GAMES[game]
    return entry.bind(msgspec.json.decode(content, type=entry.content_type))


class Fight:
    def __init__(self, scenario: Scenario, seed: int | str, run: int) -> None:
        self.game, self._scenario = game_with_content(scenario.game, scenario.content), scenario
        self._dice = DealtDice(seed, run)
        self.state = msgspec.json.decode(scenario.state, type=self.game.state_type)
        self.state.world.salt = roll_dice(SALT, Random(f"{seed}/{run}")).faces[0]
        self._scorer = sim_adapter(scenario.game).scorer(self.state)
        self._health = 0, 0

    @property
    def result(self) -> FightResult:
        return self._scorer.result

    def stage(self) -> list[Notice]:
        return sim_adapter(self.game.id).stage(self.game, self.state, self._scenario.setup)

    def steps(self) -> Iterator[list[Notice]]:
        """Play the fight, and yield each answer's events. One that the bots or a pack's rules cannot finish has no
        ending.
        """
        scorer, result = self._scorer, self.result
        with suppress(Stalled, Runaway):
            notices = self.stage()
            self._health = sim_adapter(self.game.id).health(self.state)
            moves = play_out(self.game, self.state, self._dice)
            while True:
                scorer.note(notices)
                yield notices
                if result.ending or (move := next(moves, None)) is None:
                    return
                notices = move.notices

    def finish(self) -> FightResult:
        for _ in self.steps():
            pass
        self.result.margin = self._margin()
        return self.result

    def _margin(self) -> int:
        """Return the percentage of its first health that the winning side did not lose, negated if that is the foes."""
        result, (party, foes) = self.result, self._health
        if result.ending == "victory":
            return max(-100, 100 - 100 * result.taken.total() // max(1, party))
        return min(100, 100 * result.dealt.total() // max(1, foes) - 100)


def play(scenario: Scenario, seed: int | str, runs: range) -> Totals:
    totals = Totals()
    for run in runs:
        totals.count(run, Fight(scenario, seed, run).finish())
    return totals
