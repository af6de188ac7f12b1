"""Expeditions in a row, at one table, neither read nor play alike."""

import re
from functools import cache
from itertools import combinations
from random import Random

import pytest
from msgspec.structs import replace

from delve.games.adventurers.expedition.leaving import GiveUp, Leave
from delve.games.adventurers.expedition.lobby import Bring, Embark, NewQuest
from delve.games.adventurers.game import Adventurers
from delve.games.adventurers.model import events
from delve.games.adventurers.model.effect_types import SuppliesEffect
from delve.games.adventurers.model.entries import Omen, built_in
from delve.games.adventurers.quick_start import opening
from delve.kernel.autoplay import new_state, play_out
from delve.kernel.game import prompt_for
from tests.adventurers.kit import QUEST, adding, delve, fight

GAME = Adventurers(built_in())
CAST = (*GAME.content.profiles.values(), *GAME.content.monsters.values(), *GAME.content.bosses.values())
NAMES = re.compile(rf"({'|'.join(re.escape(entry.name) for entry in CAST)})( \d+)?")
SEEDS = [1, *(pytest.param(seed, marks=pytest.mark.long) for seed in range(2, 21))]


@cache
def three_in_a_row(seed):
    """The events of each. The dead are replaced in between."""
    state, dice, told = new_state(GAME, opening(GAME.content, ["viking", "wizard", "thief"])), Random(seed), []
    for _ in range(3):
        told.append([notice.event for move in play_out(GAME, state, dice) for notice in move.notices])
        newcomers = [(who.id, Bring("knight")) for who in state.world.party if who.state == "dead"]
        for role, answer in [("party", NewQuest()), *newcomers, ("party", Embark())]:
            GAME.apply(state, prompt_for(GAME.prompts(state), role, answer), answer)
    return told


def chronicle(told):
    """Its lines with the names blanked, so that one sentence about two people counts as a repeat."""
    return [NAMES.sub("_", line.text) for line in map(GAME.describe_event, told) if line and line.story]


@pytest.mark.parametrize("seed", SEEDS)
def test_three_expeditions_share_no_quest_place_or_monster(seed):
    def met(told):
        named = (events.Entered, events.Appeared)
        return {event.name for event in told if isinstance(event, named)}

    for combination, other in combinations(three_in_a_row(seed), 2):
        assert met(combination)
        assert not met(combination) & met(other)


@pytest.mark.parametrize("seed", SEEDS)
def test_nine_tenths_of_the_words_of_three_chronicles_are_in_lines_not_read_before(seed):
    lines = [line for told in three_in_a_row(seed) for line in chronicle(told)]
    words, fresh = (sum(len(line.split()) for line in some) for some in (lines, set(lines)))
    assert fresh / words > 0.9


def test_a_quests_omens_come_again_on_the_next_expedition():
    gift = Omen(when="start", text="A gift.", effects=(SuppliesEffect(amount=1),), times=1)
    table = delve("knight", adding(quests=replace(QUEST, omens=(gift,))))
    for answer in (Leave(), GiveUp(), NewQuest(), Embark("quest")):
        table.say("party", answer)
    table.roll(2)
    assert [told.text for told in table.told(events.Told)] == ["A gift.", "A gift."]
    assert table.world.supplies == 3


def test_the_chronicle_sums_a_fight_up_in_place_of_its_blows():
    table = fight("viking goblin orc", goblin={"health": 1}, orc={"health": 1})
    table.strike("viking", "goblin", 6)
    table.strike("viking", "orc", 6)
    (tally,) = table.told(events.Tallied)
    assert (tally.deadliest, tally.felled, tally.wounds) == ("Viking", 2, 0)
    story = {
        type(notice.event) for notice in table.log if (line := table.game.describe_event(notice.event)) and line.story
    }
    assert story == {events.Appeared, events.Scene, events.Tallied}
