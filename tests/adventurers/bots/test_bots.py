"""What bots owe to the people at the table."""

from random import Random

import pytest

from delve.games.adventurers.core.health import Resilience, StayDown
from delve.games.adventurers.game import Adventurers
from delve.games.adventurers.model.entries import built_in
from delve.games.adventurers.model.world import SLOTS
from delve.games.adventurers.quick_start import opening
from delve.kernel.autoplay import play_out
from delve.kernel.game import prompt_for
from tests.adventurers.kit import fight, room

PERSON = frozenset({"p6"})


@pytest.mark.parametrize(("people", "answer"), [(frozenset(), Resilience()), (PERSON, StayDown())])
def test_a_staggered_bot_leaves_the_last_ap_to_people(people: frozenset[str], answer: object) -> None:
    table = fight("wizard goblin", ap=1)
    table.suffer()
    assert table.game.bot(table.state, table.prompts[0], people) == answer


@pytest.mark.parametrize(
    "party", ["wizard bard viking knight", "thief shieldmaiden ranger necromancer", "elf dwarf berserker swashbuckler"]
)
def test_at_no_point_of_an_expedition_would_a_bot_take_the_last_ap(party: str) -> None:
    game = Adventurers(built_in())
    state, tempted = game.start(), 0
    for role, said in opening(game.content, party.split()):
        game.apply(state, prompt_for(game.prompts(state), role, said), said)
    for _ in play_out(game, state, Random(1)):
        ap, state.world.ap = state.world.ap, 1
        for prompt in game.prompts(state):
            if prompt.role in SLOTS and any(option.cost for option in prompt.open_options):
                tempted += 1
                answer = game.bot(state, prompt, PERSON)
                chosen = [option for option in prompt.options if option.answer == answer and not option.on]
                assert not any(option.cost for option in chosen), answer
        state.world.ap = ap
    assert tempted > 100


def test_the_automatic_gamemasters_offers_cannot_be_farmed() -> None:
    calm, brawl = room("knight", hazard=20), fight("viking troll", hazard=20, troll={"health": 40})
    offers = [0, 0]
    for _ in range(25):
        calm.call("knight", "move", 2)
        calm.test(6)
        brawl.strike("viking", "troll", 6)
        for number, table in enumerate((calm, brawl)):
            (prompt,) = [prompt for prompt in table.prompts if prompt.kind == "hand_over"]
            if offer := table.game.bot(table.state, prompt, PERSON):
                table.say("story", offer)
                offers[number] += 1
    assert offers == [0, 1]
