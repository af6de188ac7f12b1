"""The command line simulates with no story loaded. These tests hold that to the whole of a game's content."""

import pytest
from msgspec.structs import asdict

from delve.story.entries import KINDS
from delve.table.registry import GAMES, new_game
from delve.workshop.registry import games_with_a_simulator, sim_adapter
from delve.workshop.simulator import fights, replays
from delve.workshop.simulator.scenario import Setup

pytestmark = pytest.mark.parametrize("name", games_with_a_simulator())


def test_only_the_story_is_left_out(name):
    whole, lesser = asdict(GAMES[name].built_in()), asdict(GAMES[name].built_in_for_fights())
    assert whole["storylets"] and whole["verbs"]
    assert lesser == {kind: {} if kind in KINDS else entries for kind, entries in whole.items()}


def test_each_prepared_fight_and_one_with_chosen_foes_go_as_they_do_with_the_story(name):
    whole, lesser, adapter = new_game(name), GAMES[name].bind(GAMES[name].built_in_for_fights()), sim_adapter(name)
    setups = [Setup(choice.value, {}) for choice in adapter.encounters(whole.content, whole.start())]
    setups.append(Setup("", {next(iter(adapter.foes(whole.content))): 2}))
    for setup in setups:
        first, second = (
            replays.lines(fights.prepare(game, fights.make_party(game), setup), 1, 0) for game in (whole, lesser)
        )
        assert first and first == second, setup
