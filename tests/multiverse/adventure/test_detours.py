"""A table keeps the adventure that it set out on, so one with a dead end must still come to an ending."""

from itertools import islice
from random import Random

import pytest

from delve.games.multiverse.adventure import detours
from delve.games.multiverse.campaign.scenes import Take
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.quick_start import DEFAULT_PARTY, GENERATED, embarking
from delve.games.multiverse.validation.vocabulary import built_in
from delve.kernel.autoplay import new_state, play_out
from tests.multiverse.campaign.kit import site, story, tale

ONWARD, WIN = {"go": "end"}, {"end": "won"}
LAST = {"end": story(ways=[{"label": "Go home", "upshot": WIN}])}
DETOUR = Take(detours.LABEL)
SEEDS = 4
FOR_THREE = {"creature": "foe", "heroes": 3}


def way(upshot, label="Go on", **fields):
    return {"label": label, "upshot": upshot, **fields}


def offered(told):
    return [option.answer for prompt in told.game.prompts(told.state) for option in prompt.options]


DEAD_ENDS = {
    "a fight with no foes": (story(ways=[way({"fight": "first"})]), {"first": {"name": "First", "won": ONWARD}}),
    "foes for a larger party": (
        story(arrive={"fight": "first"}),
        {"first": {"name": "First", "foes": [FOR_THREE], "won": ONWARD}},
    ),
    "a site with foes for a larger party": (
        site("@.....f\n.......", key={"f": FOR_THREE | {"band": "first"}}),
        {"first": {"name": "First", "won": ONWARD}},
    ),
    "foes behind a wall": (site("@...#.f\n....#.."), {"first": {"name": "First", "won": ONWARD}}),
    "a way that needs what lies beyond it": (story(ways=[way(ONWARD, needs=["beyond"])]), {}),
    "a toll that nobody can pay": (story(ways=[way(ONWARD, price=100)]), {}),
    "going and ending at once": (story(ways=[way({"go": "cave", "end": "won"})]), {}),
}


@pytest.mark.parametrize("name", DEAD_ENDS)
def test_the_bots_bring_an_adventure_with_a_dead_end_to_its_ending(name):
    scene, bands = DEAD_ENDS[name]
    told = tale(scene, scenes=LAST | {"cave": site("@.....f\n.......")}, bands=bands)
    told["A"].silver = 0
    for _ in islice(play_out(told.game, told.state, Random(1)), 200):
        if told.journey.ending:
            break
    assert told.journey.ending.name == "Won"


def test_no_detour_is_offered_while_there_is_a_way_on_or_a_scene_to_see():
    assert DETOUR not in offered(tale(story(ways=[way(ONWARD)]), scenes=LAST))
    told = tale(story(ways=[way({"go": "gate"})]), scenes=LAST | {"gate": story(ways=[way(ONWARD, needs=["key"])])})
    assert DETOUR not in offered(told)
    told.say(Take("Go on"))
    told.say(DETOUR)
    assert (told.journey.at, DETOUR in offered(told)) == ("end", False)


@pytest.mark.parametrize("adventure", [*built_in().adventures, GENERATED])
def test_the_adventures_that_come_with_the_game_need_no_detour(adventure):
    game = Multiverse(built_in())
    for seed in range(SEEDS):
        state = new_state(game, embarking(game.content, DEFAULT_PARTY[: 1 + seed % 4], adventure))
        for move in play_out(game, state, Random(seed)):
            assert DETOUR not in [option.answer for option in move.prompt.options], seed


def test_a_party_in_a_blind_alley_is_led_back():
    told = tale(story(ways=[way({"go": "alley"}), way(WIN, "Go home")]), scenes={"alley": story()})
    told.say(Take("Go on"))
    told.say(DETOUR)
    assert told.journey.at == "start"


def test_a_step_that_led_on_only_once_can_be_taken_again_by_a_party_that_came_back():
    last = story(ways=[way({"go": "start"}, "Go back", back=True), way(WIN)])
    told = tale(story(arrive=ONWARD), scenes={"end": last})
    told.say(Take("Go back"))
    told.say(DETOUR)
    assert told.journey.at == "end"


def test_a_table_that_was_saved_after_a_fight_with_no_foes_came_to_nothing_goes_on():
    scene, bands = DEAD_ENDS["a fight with no foes"]
    told = tale(scene, scenes=LAST, bands=bands)
    told.journey.done["start/Go on"] = 1
    told.say(DETOUR)
    assert told.journey.at == "end"
