"""A released table of the Guide, saved in the middle of an expedition, joins a world when that ends."""

import lzma
from random import Random

from delve.games.adventurers.expedition.lobby import NewQuest
from delve.kernel.autoplay import next_move, play_out
from delve.kernel.game import prompt_for
from delve.kernel.seats import PARTY
from delve.store.database import FILE, open_database
from delve.store.store import Store
from delve.story import autoplay, campaign
from tests.saves.formats import DATABASE, HERE


def test_a_released_expedition_ends_and_the_party_goes_on_to_answer_a_call(tmp_path):
    released = HERE / "database4-export1-adventurers1-multiverse1" / DATABASE
    (tmp_path / FILE).write_bytes(lzma.decompress(released.read_bytes()))
    store = Store(open_database(tmp_path))
    table = store.load("adventurers-exploring")
    store.engine.dispose()
    game, state, rng = table.game, table.state, Random(1)
    assert state.world.phase == "delving" and not state.world.saga
    assert all(theme.later_monsters for theme in game.content.themes.values())

    list(play_out(game, state, rng))
    game.apply(state, prompt_for(game.prompts(state), PARTY, NewQuest()), NewQuest())
    bots = frozenset(role.id for role in game.roles(state) if not role.empty)
    while move := next_move(game, state, bots, rng):
        game.apply(state, *move)
    saga = autoplay.saga_in(state)
    assert saga.arc and len(saga.history) == 1

    answer = campaign.AnswerCall(saga.calls[0].call)
    game.apply(state, prompt_for(game.prompts(state), PARTY, answer), answer)
    list(play_out(game, state, rng))
    assert saga.history[-1].structure in game.content.structures
