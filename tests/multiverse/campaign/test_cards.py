import pytest

from delve.games.multiverse.campaign.exploration_activities import Hold
from delve.games.multiverse.campaign.sites import Attack, Search
from delve.games.multiverse.combat.humanoid import Sustain
from delve.games.multiverse.encounter.free_actions import Forgo, Free
from delve.games.multiverse.encounter.lifecycle import Begin
from delve.games.multiverse.map import grid
from delve.games.multiverse.model.world import TalentUse
from delve.games.multiverse.party.talents_between_fights import Tend
from delve.games.multiverse.referee.combat_tools import Call
from delve.games.multiverse.referee.story_tools import LetTimePass
from delve.kernel.seats import Seat
from tests.multiverse.campaign.kit import PLAIN, site, story, tale
from tests.multiverse.kit import adding, hero, talent

WARD = {"success": [{"do": "boon", "rounds": 2, "bonuses": [{"to": "armor", "type": "spell", "amount": 3}]}]}
CONTENT = adding(
    talent("ward", casting=["Gestures"], sustained=True, effect=WARD), talent("juggler", kind="meta", cards=1), to=PLAIN
)
FAR_FOE = "@.........f"


def face_to_face(*cards, who=None):
    """Beside a foe, with these cards in hand, and round one about to begin."""
    told = tale(site(FAR_FOE), who or hero(), content=CONTENT)
    told.hold("A", *cards)
    told.say(Attack())
    told.ids["f"] = told.foes[0].id
    told["f"].square = told["A"].square + 1
    return told


@pytest.mark.rule("M53")
def test_a_hero_does_two_different_things_at_once():
    told = tale(story())
    told.hold("A", "aggression", "on_alert")
    told.refuses(Hold(told.ids["A"], "stealth"), "can do 2 things at once")
    told.refuses(Hold(told.ids["A"], "aggression", 2))


@pytest.mark.rule("M53", "M59")
def test_travel_can_be_both_and_then_push_is_a_third():
    told = tale(story())
    told.hold("A", "travel")
    told.refuses(Hold(told.ids["A"], "push"), "needs both Travel")
    told.hold("A", "travel", "travel", "push")
    assert told["A"].cards == ("travel", "travel", "push")
    told.say(Hold(told.ids["A"], "travel", 2))
    assert told["A"].cards == ("travel",)


@pytest.mark.rule("M53")
def test_a_talent_can_allow_more():
    told = tale(story(), hero(talents=["juggler"]), content=CONTENT)
    told.hold("A", "aggression", "on_alert", "stealth")
    told.refuses(Hold(told.ids["A"], "forage"), "can do 3 things at once")


@pytest.mark.rule("M53")
def test_the_unconscious_have_no_activities():
    told = tale(story(), hero(), hero())
    told.hold("A", "on_the_defensive")
    told.give("A", "asleep")
    told.refuses(Hold(told.ids["A"], "forage"), "Unconscious")
    assert told.view().actors[0].cards == []
    assert told.defenses("A") == (0, 0, 0, 0)


@pytest.mark.rule("M53", "M58")
def test_on_the_defensive_lasts_through_round_one_and_gives_a_seek():
    told = face_to_face("on_the_defensive")
    assert told.defenses("A") == (14, 14, 14, 14)
    told.say(Begin(), [10])
    assert [roll.what for roll in told.rolls] == ["Seek"]
    assert (told.world.round, told["A"].actions, told.defenses("A")) == (1, 3, (14, 14, 14, 14))
    told.next_round()
    assert told.defenses("A") == (12, 12, 12, 12)


@pytest.mark.rule("M53", "M54")
def test_aggression_gives_a_free_strike_that_is_no_part_of_round_ones_count():
    told = face_to_face("aggression")
    told.say(Begin())
    assert told.world.round == 0
    told.say(Free(told.ids["A"], "strike", TalentUse("strike", told.ids["f"], "sword")), [8, 3])
    assert (told.rolls[0].modifier, told["f"].hits) == (2 + 2, 20 - 3 - 2)
    assert told.strike("A", "f", [2]).modifier == 2 + 2
    told.next_round()
    assert told.strike("A", "f", [2]).modifier == 2


@pytest.mark.rule("M54")
def test_aggression_does_nothing_for_other_attacks():
    told = face_to_face("aggression", who=hero(might=3, talents=["shove"]))
    told.say(Begin())
    told.say(Forgo(told.ids["A"]))
    told.use("A", "shove", "f", [2])
    assert told.rolls[-1].modifier == 3


@pytest.mark.rule("M53", "M59")
def test_each_travel_gives_a_step_and_push_gives_nothing():
    told = tale(site(FAR_FOE))
    told.hold("A", "travel", "travel", "push")
    told.say(Attack())
    told.say(Begin())
    for x in (1, 2):
        assert told.world.round == 0
        told.say(Free(told.ids["A"], "step", to=grid.at(x, 0)))
    assert (told.at("A"), told.world.round) == ((2, 0), 1)


@pytest.mark.rule("M53")
def test_everyone_is_asked_for_free_actions_at_once():
    told = tale(site("@..........f @..........."), hero(), hero())
    told.hold("A", "travel")
    told.hold("B", "travel")
    told.say(Attack())
    told.say(Begin())
    assert [prompt.role for prompt in told.prompts if prompt.blocking] == ["p1", "p2"]
    told.say(Forgo(told.ids["B"]))
    assert [prompt.role for prompt in told.prompts if prompt.blocking] == ["p1"]


@pytest.mark.rule("M55")
def test_only_a_caster_can_continue_casting():
    told = tale(story())
    told.refuses(Hold(told.ids["A"], "continue_casting"), "Only a spellcaster")


@pytest.mark.rule("M55")
@pytest.mark.parametrize(("cards", "armor"), [(["continue_casting"], 15), ([], 12)])
def test_continue_casting_keeps_a_spell_up_until_it_is_dropped(cards, armor):
    told = tale(story(), hero(talents=["ward"]), content=CONTENT)
    told.hold("A", *cards)
    told.say(Tend(told.ids["A"], TalentUse("ward")))
    told.say(LetTimePass(3))
    assert (told.defenses("A")[0], told.journey.day.risky) == (armor, bool(cards))
    told.hold("A")
    assert told.defenses("A")[0] == 12


@pytest.mark.rule("M55")
def test_the_free_upkeep_carries_the_spell_into_round_two_and_an_action_further():
    told = tale(site(FAR_FOE), hero(talents=["ward"]), content=CONTENT)
    told.hold("A", "continue_casting")
    told.say(Tend(told.ids["A"], TalentUse("ward")))
    told.say(Attack())
    told.say(Begin())
    told.next_round()
    told.do("A", Sustain())
    assert told["A"].actions == 2
    told.next_round()
    assert (told.world.round, told.defenses("A")[0]) == (3, 15)
    told.next_round()
    assert told.defenses("A")[0] == 12


@pytest.mark.rule("M56", "M57", "M60")
@pytest.mark.parametrize("card", ["forage", "on_alert"])
def test_forage_and_on_alert_give_a_free_seek(card):
    told = face_to_face(card)
    told.say(Begin(), [10])
    assert [(roll.what, roll.modifier) for roll in told.rolls] == [("Seek", 2 + 2 * (card == "on_alert"))]


@pytest.mark.rule("M57")
def test_on_alert_helps_a_search():
    told = tale(site("@.."))
    told.hold("A", "on_alert")
    told.say(Search(told.ids["A"]), [10])
    assert (told.rolls[0].modifier, told.clock) == (4, (0, 6, 10))


@pytest.mark.rule("M60")
def test_with_stealth_a_free_step_may_be_a_hide():
    told = tale(site("@=........f"))
    told.hold("A", "stealth", "travel")
    told.say(Attack())
    told.say(Begin())
    told.say(Free(told.ids["A"], "hide"), [3])
    told.say(Free(told.ids["A"], "hide", instead_of="step"), [15])
    assert (told["A"].condition("hidden").amount, told.world.round) == (17, 1)


@pytest.mark.rule("M61")
def test_everyone_sees_the_cards_and_only_their_player_changes_them():
    told = tale(story(), hero(), hero())
    told.hold("B", "stealth", "forage")
    assert [actor.cards for actor in told.view(Seat()).actors] == [[], ["stealth", "forage"]]
    told.refuses(Hold(told.ids["B"], "stealth"), role="p1")


@pytest.mark.rule("M61")
def test_the_delve_master_passes_time_and_calls_for_any_resolution():
    told = tale(story())
    told.say(LetTimePass(30))
    told.say(Call(told.ids["A"], "might", 15, about="the cliff"), [13])
    assert (told.clock, told.rolls[0].result) == ((1, 12, 0), "success")
    told.refuses(LetTimePass(1), role="party")
