"""A released Multiverse table that was in mid-adventure joins a world when that adventure ends."""

import lzma
from random import Random

import pytest

from delve.games.multiverse.adventure.conclusion import Abandon, ReturnHome
from delve.games.multiverse.generator import commission
from delve.kernel.autoplay import next_move, play_out
from delve.kernel.game import prompt_for
from delve.kernel.seats import PARTY
from delve.store.database import FILE, open_database
from delve.store.store import Store
from delve.story import campaign
from delve.story.saga import Chapter
from tests.saves.formats import DATABASE, HERE


@pytest.mark.parametrize("mode", ["multiverse-settlement", "multiverse-story", "multiverse-site"])
def test_a_released_table_is_offered_calls_and_can_play_them(tmp_path, mode):
    released = HERE / "database4-export1-adventurers1-multiverse1" / DATABASE
    (tmp_path / FILE).write_bytes(lzma.decompress(released.read_bytes()))
    store = Store(open_database(tmp_path))
    table = store.load(mode)
    store.engine.dispose()
    game, state, rng = table.game, table.state, Random(1)
    assert state.world.journey and not state.world.saga

    def say(answer):
        game.apply(state, prompt_for(game.prompts(state), PARTY, answer), answer)
        bots = frozenset(role.id for role in game.roles(state) if not role.empty)
        while move := next_move(game, state, bots, rng):
            game.apply(state, *move)

    say(Abandon())
    say(ReturnHome())
    saga = state.world.saga
    assert saga.arc and len(saga.history) == 1 and len(saga.calls) >= 2
    say(campaign.AnswerCall(saga.calls[0].call))
    cast = saga.chapter.cast
    for call in game.content.calls.values():
        if set(call.cast) <= set(cast):
            played, saga.chapter = saga.chapter, Chapter(call.name, call.structure, call.id, cast)
            assert commission.adventure(game.play(state)).id == f"call_{call.id}"
            saga.chapter = played
    for _ in play_out(game, state, rng):
        pass
    assert len(saga.history) == 2 and saga.history[1].structure in game.content.structures
