"""This module has bots play a campaign, and writes it out as `delve autoplay --campaign` prints it."""

from random import Random
from typing import Any, NamedTuple

from delve.kernel.autoplay import new_state
from delve.kernel.display import Line
from delve.kernel.game import Game
from delve.kernel.seats import Seat
from delve.story import autoplay
from delve.story.saga import Saga
from delve.table import chronicle
from delve.table.record import Entry
from delve.workshop.registry import Opening


class Campaign(NamedTuple):
    seed: int
    saga: Saga
    lines: list[Line]

    @property
    def summary(self) -> dict[str, Any]:
        keys = ("title", "structure", "outcome", "returning")
        return {
            "seed": self.seed,
            "adventures": [{key: getattr(told, key) for key in keys} for told in self.saga.history],
        }

    @property
    def markdown(self) -> str:
        """Return the story, with each adventure under a heading of the first level and the arc's opening before it."""
        tales: list[list[Line]] = [[]]
        for line in chronicle.story(self.lines):
            if line.opens:
                tales.append([])
            tales[-1].append(line)
        opening = chronicle.markdown("", tales[0]).partition("\n\n")[2]
        return "\n".join([opening, *(chronicle.markdown("", tale) for tale in tales[1:])])


def gathered(game: Game, opening: Opening) -> Any:
    """Return a state with an opening's party in its lobby."""
    return new_state(game, [(role, answer) for role, answer in opening if not answer.sets_out])


def play(game: Game, opening: Opening, seed: int, arc: str | None = None) -> Campaign:
    state = gathered(game, opening)
    moves = autoplay.play_campaign(game, state, Random(f"{seed}/campaign"), arc)
    log = [Entry(notice.audience, notice.event) for move in moves for notice in move.notices]
    return Campaign(seed, autoplay.saga_in(state), chronicle.lines(game, log, Seat()))
