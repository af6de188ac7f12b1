"""An overruled number is the number on the screen, and a ruling lasts until it is taken back."""

import pytest
from msgspec.structs import replace

from delve.games.multiverse.adventure.conclusion import ReturnHome
from delve.games.multiverse.campaign.encounter_end import MoveOn
from delve.games.multiverse.campaign.scenes import Embark
from delve.games.multiverse.combat.endings import End
from delve.games.multiverse.model.events import Ceased
from delve.games.multiverse.referee.combat_tools import SetState
from delve.games.multiverse.referee.overruling import Restore
from delve.games.multiverse.referee.story_tools import Award, Finish, LetTimePass
from delve.kernel.seats import REFEREE
from tests.multiverse.campaign.kit import story, tale
from tests.multiverse.kit import DELVE_MASTER, adding, brumtha, creature, hero, item, scene

BOOTS = item("boots", bonuses=[{"to": "speed", "type": "item", "amount": 2}])


def shown(fight, letter):
    actor = next(actor for actor in fight.view(DELVE_MASTER).actors if actor.id == fight.ids[letter])
    numbers = {"armor": actor.defenses["armor"].total, "speed": actor.speeds.get("land"), "full_hits": actor.hits.full}
    pools = {"hits": actor.hits.now, "essence": actor.essence.now, "actions": actor.actions}
    return numbers | pools | actor.sheet.attributes | {"silver": actor.sheet.silver}


@pytest.mark.parametrize("state", [None, "hampered", "fatigued"])
@pytest.mark.parametrize(
    ("number", "value"), [("armor", 18), ("armor", 0), ("speed", 9), ("speed", 0), ("full_hits", 60), ("might", 9)]
)
def test_a_number_becomes_what_was_typed_and_can_be_restored(number, value, state):
    fight = scene("A . f", A=brumtha)
    if state:
        fight.give("A", state)
    before = shown(fight, "A")
    fight.set("A", **{number: 7})
    fight.set("A", **{number: value})
    assert shown(fight, "A")[number] == value
    fight.say(Restore(fight.ids["A"], number))
    assert shown(fight, "A")[number] == before[number]
    assert not fight.offered(Restore)


def test_attacks_meet_the_overruled_armor_and_states_go_on_counting():
    fight = scene("A f", A=brumtha)
    fight.set("A", armor=18)
    assert fight.strike("f", "A", [5]).mark == 18
    fight.give("A", "prone")
    assert shown(fight, "A")["armor"] == 16


def test_speed_can_be_overruled_below_a_bonus_and_for_a_flier():
    bat = creature("bat", speeds={"fly": 8})
    fight = scene("A . f", adding(BOOTS), A=hero(gear=["boots"]), f=bat)
    fight.set("A", speed=1)
    fight.set("f", speed=2)
    assert [actor.speeds for actor in fight.view(DELVE_MASTER).actors] == [{"land": 1}, {"fly": 2}]


def test_overruled_actions_include_the_one_from_being_hastened():
    fight = scene("A . f")
    fight["A"].haste = 1
    fight.set("A", actions=2)
    assert shown(fight, "A")["actions"] == 2


def test_restoring_keeps_what_a_level_has_added_since():
    told = tale(story())
    told.set("A", full_hits=50)
    told.say(Award(experience=100))
    told.say(Restore(told.ids["A"], "full_hits"))
    assert told["A"].kind.hits == 20 + 5


def test_an_armor_that_was_overruled_in_an_old_save_can_be_restored():
    fight = scene("A . f")
    fight["A"].kind = replace(fight["A"].kind, armor=18)
    fight.say(Restore(fight.ids["A"], "armor"))
    assert shown(fight, "A")["armor"] == 12


def test_a_state_given_until_ended_outlasts_time_and_the_adventure():
    told = tale(story())
    told.give("A", "blinded")
    told.say(LetTimePass(30))
    told.say(Finish("victory"))
    told.say(ReturnHome())
    told.say(Embark("tale"), [1])
    assert "blinded" in told.states("A")
    assert [state.lasts for state in told.view().actors[0].states if state.term == "blinded"] == ["until it is ended"]
    assert told.offered(SetState) == [SetState(told.ids["A"], "blinded", on=False)]
    told.lift("A", "blinded")
    assert "blinded" not in told.states("A")


def test_a_state_given_until_ended_outlasts_a_fight_though_the_creature_had_it_already():
    fight = scene("A . f")
    fight.give("A", "blinded", rounds=2)
    fight.give("A", "blinded")
    fight.say(End("victory"), role=REFEREE)
    fight.say(MoveOn())
    assert "blinded" in fight.states("A")


@pytest.mark.rule("M27")
def test_a_state_that_lapses_as_time_passes_is_announced():
    told = tale(story())
    told.give("A", "blinded", rounds=3)
    told.say(LetTimePass(1))
    assert "blinded" not in told.states("A")
    assert Ceased("Hero 0", "blinded") in told.heard
