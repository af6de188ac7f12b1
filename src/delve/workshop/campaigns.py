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
        adventures = [
            {"title": told.title, "structure": told.structure, "outcome": told.outcome, "returning": returning}
            for told, returning in zip(self.saga.history, self.returning, strict=True)
        ]
        return {"seed": self.seed, "adventures": adventures}

    @property
    def returning(self) -> list[list[str]]:
        """Return who comes back in each adventure. One who was cast but never named does not count."""
        tales: list[str] = []
        for block in chronicle.blocks(self.lines):
            tales += [""] if block.opens else []
            if tales:
                tales[-1] += f"{block.speaker}\n{block.text}\n".lower()
        return [
            [name for name in told.returning if name.lower() in tales[at] and name.lower() in "".join(tales[:at])]
            for at, told in enumerate(self.saga.history)
        ]

    @property
    def markdown(self) -> str:
        """Return the story, with each adventure under a heading of the first level and the arc's opening before it."""
        return chronicle.markdown_by_tale(self.lines)


def gathered(game: Game, opening: Opening) -> Any:
    """Return a state with an opening's party in its lobby."""
    return new_state(game, [(role, answer) for role, answer in opening if not answer.sets_out])


def play(game: Game, opening: Opening, seed: int, arc: str | None = None) -> Campaign:
    state = gathered(game, opening)
    moves = autoplay.play_campaign(game, state, Random(f"{seed}/campaign"), arc)
    log = [Entry(notice.audience, notice.event) for move in moves for notice in move.notices]
    return Campaign(seed, autoplay.saga_in(state), chronicle.retold(game, log, Seat()))
