"""A sitting of either game, at which people take the steps that the table suggests."""

import asyncio
from random import Random

import msgspec

from delve.kernel.autoplay import play_out
from delve.kernel.cards import CardFiled
from delve.kernel.seats import PARTY
from delve.store.database import open_database
from delve.store.store import Store
from delve.table.record import Entry
from delve.table.registry import new_game
from delve.table.table import open_table
from tests.table.kit import Sitting

BOSS_FIGHTS = {
    "multiverse": {"hero": "brumtha", "encounter": "crypt"},
    "adventurers": {"profile": "dwarf", "companions": 4, "foe": "dowager_tide"},
}

ADVENTURES = {"multiverse": {"hero": "brumtha", "adventure": "shimmer"}, "adventurers": {"profile": "elf"}}


def play_to_the_end(draft, seed=0):
    """Bots play a draft on to its ending, in one change."""
    for move in play_out(draft.game, draft.state, Random(seed)):
        told = (notice for notice in move.notices if not isinstance(notice.event, CardFiled))
        draft.entries += [Entry(notice.audience, notice.event) for notice in told]
        if draft.game.outcome(draft.state):
            return


class Playing(Sitting):
    def __init__(self, folder, game, quick, referee=False):
        self.folder, self.runner, self.heard, self._sockets = folder, asyncio.Runner(), {}, {}
        self.store, game = Store(open_database(folder)), new_game(game)
        draft = open_table(game, "Host", referee, msgspec.convert(quick, game.setup_type))
        self.store.save(draft, draft.finish())
        self.id = draft.before.id
        self.run(self._open())

    @property
    def is_over(self):
        return self.table.game.outcome(self.table.state) is not None

    def question(self):
        """Who is asked the next blocking question, and the question."""
        for person in self.table.record.people:
            for question in self.screen(person.name).questions:
                if question.blocking:
                    return person.name, question
        raise AssertionError("Nobody is asked anything.")

    def step(self):
        name, question = self.question()
        likely = next((button.answer for button in question.buttons if button.suggested), question.likely)
        if likely is None and question.role != PARTY:
            return self.send(name, "pass", role=question.role)
        likely = likely or next(button.answer for button in question.buttons if not button.barred)
        self.send(name, "answer", prompt=question.id, answer=msgspec.to_builtins(likely))
        while proposal := self.table.record.proposal:
            voter = next(
                person.name for person in self.table.record.people if self.screen(person.name).proposal.mine_to_vote
            )
            self.send(voter, "vote", proposal=proposal.id, agree=True)

    def play(self, steps):
        for _ in range(steps):
            if not self.is_over:
                self.step()
