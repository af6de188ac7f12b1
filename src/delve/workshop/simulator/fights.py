"""Preparing a trial, and playing its fights. A fight depends on nothing but the trial, the seed and its run number."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import lru_cache
from random import Random
from typing import Any

import msgspec

from delve.kernel.autoplay import Stalled, play_out
from delve.kernel.events import Notice
from delve.kernel.frames import Runaway
from delve.kernel.game import Game, throw
from delve.kernel.luck import SALT
from delve.kernel.prompts import Refusal
from delve.kernel.words import listed
from delve.table.shelf import SHELF
from delve.workshop.simulator import adventurers, multiverse
from delve.workshop.simulator.totals import Totals
from delve.workshop.simulator.trials import Arena, Bout, Setup, Trial, unknown

ARENAS: dict[str, Arena] = {"multiverse": multiverse, "adventurers": adventurers}
MOST_IN_A_PARTY = 6


def muster(game: Game, party: Sequence[Any] | None = None, level: int | None = None) -> Any:
    arena = ARENAS[game.id]
    party = arena.default_party() if party is None else party
    if not 1 <= len(party) <= MOST_IN_A_PARTY:
        raise Refusal(f"A party has 1 to {MOST_IN_A_PARTY} members, not {len(party)}.")
    if level is not None and not 1 <= level <= arena.TOP_LEVEL:
        raise Refusal(f"Levels go from 1 to {arena.TOP_LEVEL}, so there is no level {level}.")
    try:
        return arena.muster(game, party, level)
    except msgspec.ValidationError as error:
        raise Refusal(f"A member of the party does not belong to {game.title}: {error}") from None


def title_of(game: Game, state: Any, setup: Setup) -> str:
    """Refuses a setup that cannot be staged."""
    arena = ARENAS[game.id]
    prepared = {one.value: one.label for one in arena.encounters(game.content, state)}
    if setup.encounter and setup.encounter not in prepared:
        raise unknown("encounter", setup.encounter, filter(None, prepared))
    for kind, id in (("talent", setup.talent), ("hazard", setup.hazard)):
        if id and id not in (known := getattr(game.content, f"{kind}s", {})):
            raise unknown(kind, id, known) if known else Refusal(f"{game.title} has no {kind} to try out.")
    if not setup.foes:
        if setup.encounter not in prepared:
            raise Refusal("No fight is on. Pick an encounter, or some foes.")
        return prepared[setup.encounter]
    foes = arena.foes(game.content)
    for foe in setup.foes:
        if foe not in foes:
            raise unknown("foe", foe, foes)
    if not setup.roll_call:
        raise Refusal("Pick at least one foe.")
    if reason := arena.misfit(game, setup):
        raise Refusal(reason)
    return listed(f"{count} × {foes[foe].name}" for foe, count in setup.foes.items() if count)


def prepare(game: Game, state: Any, setup: Setup) -> Trial:
    """The state may be a live table's. It is left as it is, and its salt is not taken along."""
    party = ARENAS[game.id].names(state)
    if not party:
        raise Refusal("The party has nobody in it who can fight.")
    title = title_of(game, state, setup)
    unsalted = msgspec.structs.replace(state, world=msgspec.structs.replace(state.world, salt=0))
    return Trial(game.id, msgspec.json.encode(game.content), msgspec.json.encode(unsalted), setup, title, party)


@lru_cache(maxsize=4)
def bound(game: str, content: bytes) -> Game:
    box = SHELF[game]
    return box.bind(msgspec.json.decode(content, type=box.content_type))


class Fight:
    def __init__(self, trial: Trial, seed: int | str, run: int) -> None:
        self.game, self._trial = bound(trial.game, trial.content), trial
        self._dice = Random(f"{seed}/{run}")
        self.state = msgspec.json.decode(trial.state, type=self.game.state_type)
        self.state.world.salt = throw(SALT, self._dice).faces[0]
        self._scorer = ARENAS[trial.game].scorer(self.state)

    @property
    def bout(self) -> Bout:
        return self._scorer.bout

    def stage(self) -> list[Notice]:
        return ARENAS[self.game.id].stage(self.game, self.state, self._trial.setup)

    def steps(self) -> Iterator[list[Notice]]:
        """What happens at each answer. A fight that the bots or a pack's rules cannot finish has no ending."""
        scorer, bout = self._scorer, self.bout
        with suppress(Stalled, Runaway):
            notices = self.stage()
            moves = play_out(self.game, self.state, self._dice)
            while True:
                scorer.note(notices)
                yield notices
                if bout.ending or (move := next(moves, None)) is None:
                    return
                notices = move.notices

    def finish(self) -> Bout:
        for _ in self.steps():
            pass
        return self.bout


def play(trial: Trial, seed: int | str, runs: range) -> Totals:
    totals = Totals()
    for run in runs:
        totals.count(run, Fight(trial, seed, run).finish())
    return totals
