"""Undo at a real table, on a real database."""

import asyncio

import msgspec
import pytest

from delve.games.multiverse.combat.talents import Use
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.model.world import TalentUse
from delve.games.multiverse.quick_start import QuickStart
from delve.store.database import open_database
from delve.store.store import Store
from delve.table.table import open_table
from tests.multiverse.kit import adding, hero, stage, talent
from tests.table.kit import Sitting

SMITE = talent(
    "smite",
    target="foe",
    essence=1,
    heroics=1,
    effect={"success": [{"do": "damage", "dice": "1d6"}, {"do": "state", "state": "dazed", "rounds": 2}]},
    sacrifice={"free": False},
    elements=["attack"],
)


class Duel(Sitting):
    """The host is the Delve Master, and it is the turn of Ann's Hero."""

    def __init__(self, folder):
        content, (champion,), _ = stage("A g", adding(SMITE), A=hero(talents=["smite"]))
        self.folder, self.runner, self.heard, self._sockets = folder, asyncio.Runner(), {}, {}
        self.store = Store(open_database(folder))
        draft = open_table(Multiverse(content), "Host", True, QuickStart(champion, 0, "scene"))
        self.store.save(draft, draft.finish())
        self.id = draft.before.id
        self.run(self._open())
        self.join("Ann", "p1")
        self.answer("Host", "setup", "begin")
        self.answer("Host", "turn", "pass")

    def smite(self):
        foe = next(actor for actor in self.world.present if not actor.hero)
        answer = msgspec.to_builtins(Use(TalentUse("smite", foe.id, sacrifice=True)))
        self.send("Ann", "answer", prompt=self.asked("Ann", "turn")[0].id, answer=answer)

    def numbers(self):
        ours, foe = self.world.present
        pools = (ours.actions, ours.attacks, ours.essence, ours.heroics, ours.sacrificed)
        return pools, (foe.hits < 20, foe.actions, [condition.state for condition in foe.conditions])


@pytest.fixture
def duel(tmp_path):
    table = Duel(tmp_path)
    yield table
    table.close()


@pytest.mark.parametrize("restart", [False, True], ids=["at once", "after a restart"])
def test_undo_restores_hits_actions_states_essence_and_the_count_of_attacks(duel, restart):
    before = duel.table.snapshot
    duel.smite()
    assert duel.numbers() == ((2, 1, 1, 1, ["smite"]), (True, 2, ["dazed"]))
    if restart:
        duel.restart()
    duel.undo("Host")
    assert duel.numbers() == ((3, 0, 2, 2, []), (False, 3, []))
    assert duel.table.snapshot == before


def test_a_player_takes_back_an_action_only_until_dice_are_rolled(duel):
    before = duel.table.snapshot
    duel.answer("Ann", "turn", "drop_prone")
    duel.undo("Ann")
    assert duel.table.snapshot == before
    duel.smite()
    duel.refuses("Dice have been rolled", duel.undo, "Ann")
