"""What a lost fight leaves behind, and what cannot be had twice."""

import pytest

from delve.games.multiverse.adventure.conclusion import Abandon
from delve.games.multiverse.campaign.encounter_start import ReturnToFight
from delve.games.multiverse.campaign.exploration_activities import Hold, SetPace, Sneak
from delve.games.multiverse.campaign.hexploration import March
from delve.games.multiverse.campaign.obstacles import Judge, Tackle
from delve.games.multiverse.campaign.resting import Camp, Rest
from delve.games.multiverse.campaign.scenes import Take
from delve.games.multiverse.campaign.social_conflict import Concede, Parley, SocialConflict
from delve.games.multiverse.model.campaign_events import Dawned, Rested
from delve.games.multiverse.party.lobby import SitOut
from delve.games.multiverse.referee.combat_tools import Relocate, Remove
from delve.games.multiverse.referee.story_tools import Cut, Finish, LetTimePass
from tests.multiverse.campaign.kit import site, story, tale, wilds
from tests.multiverse.campaign.test_sites import end
from tests.multiverse.campaign.test_story import WALL, attempt
from tests.multiverse.kit import hero

ROAMING = {"first": {"name": "First", "foes": [{"creature": "foe"}]}}
IN = {"label": "In", "upshot": {"go": "cave"}}


def way(label, **upshot):
    return {"label": label, "upshot": upshot}


def test_an_obstacle_is_still_passed_by_running_from_the_fight_that_it_started():
    wall = WALL | {"failure": {"fight": "first"}}
    told = tale(story(obstacles=[wall], ways=[way("On", end="won") | {"needs": ["over"]}]), bands=ROAMING)
    told.say(Tackle("Wall", "Climb", told.ids["A"]), [5])
    end(told, "retreat")
    assert told.offered(Take) == [Take("On")]


def test_an_ending_behind_a_fight_waits_until_that_fight_is_won():
    told = tale(story(ways=[way("Charge", fight="first", end="won")]), bands=ROAMING)
    told.say(Take("Charge"))
    end(told, "retreat")
    assert told.journey.ending is None
    told.say(ReturnToFight())
    end(told, "victory")
    assert told.journey.ending.name == "Won"


def test_dawn_still_comes_after_running_from_a_fight_at_that_hour():
    told = tale(story(wandering=["first"]), bands=ROAMING)
    told.say(LetTimePass(24), [1, 1, 1, 20])
    end(told, "retreat")
    assert (len(told.told(Dawned)), told.journey.food) == (1, 2)


def test_a_party_driven_from_its_camp_gets_no_rest():
    told = tale(story(wandering=["first"]), bands=ROAMING)
    told.say(Rest(8), [20])
    end(told, "retreat")
    assert (told.told(Rested), told.clock) == ([], (0, 6, 0))


def test_a_wandering_band_answers_an_alarm_again_but_pays_only_once():
    parley = {"stakes": "Go.", "wants": "gain", "hates": "pride", "won": {"silver": 4}}
    ways = [way(label, fight="first") for label in ("Shout", "Shout again")]
    told = tale(story(ways=ways, wandering=["first"]), bands={"first": ROAMING["first"] | {"parley": parley}})
    told.say(Take("Shout"))
    end(told, "victory")
    told.say(Take("Shout again"))
    told.say(Parley())
    assert told.play.top(SocialConflict).contest.won.silver == 0
    end(told, "victory")
    assert told.world.experience == 10


def test_foes_who_drove_the_party_off_go_back_to_their_posts_and_mend_overnight():
    told = tale(story(ways=[IN]), scenes={"cave": site("@...........f")})
    told.say(Take("In"))
    told.walk(5, 0)
    told.say(Relocate(1, told.foes[0].id))
    told.foes[0].hits = 3
    end(told, "retreat")
    told.say(Camp())
    told.say(Take("In"))
    assert (told.world.phase, told.foes[0].square, told.foes[0].hits) == ("exploring", 12, 3 + 10)


def test_a_party_flees_by_the_way_out_and_not_back_down_to_the_level_below():
    upper = site("@...........f", ways=[way("Out", go="start") | {"back": True}, way("Down", go="lower")])
    told = tale(story(ways=[IN]), scenes={"cave": upper, "lower": story(ways=[IN])})
    for label in ("In", "Down", "In"):
        told.say(Take(label))
    told.walk(5, 0)
    end(told, "retreat")
    assert told.journey.at == "start"


def test_foes_keep_their_mind_between_parleys_and_are_harder_after_a_rout():
    told, contests = tale(story(ways=[IN]), scenes={"cave": site("@..f")}), []
    for _ in range(3):
        told.say(Take("In"))
        told.say(Parley())
        contests.append(told.play.top(SocialConflict).contest)
        told.say(Concede())
        end(told, "retreat")
    assert [contest.mark - contests[0].mark for contest in contests] == [0, 2, 4]
    assert len({(contest.wants, contest.hates) for contest in contests}) == 1


def test_a_bands_leader_goes_by_name_and_speaks_for_it():
    told = tale(site("@.ff"), bands={"first": {"name": "First", "leader": "Old Tom"}})
    told.say(Parley())
    assert (told.view().journey.contest.who.name, len({foe.name for foe in told.foes})) == ("Old Tom", 2)


@pytest.mark.rule("M60")
def test_a_hero_who_sneaks_badly_is_noticed_from_four_squares():
    told = tale(site("@...........f"))
    told.hold("A", "stealth")
    told.walk(11, 0, [2])
    assert (told.world.phase, told.at("A")) == ("setup", (8, 0))


@pytest.mark.rule("M60")
@pytest.mark.parametrize(("die", "phase"), [(None, "setup"), (5, "setup"), (15, "exploring")])
def test_giving_up_stealth_or_failing_at_an_obstacle_is_noticed_on_the_spot(die, phase):
    told = tale(site("@...........f", obstacles=[WALL]))
    told.hold("A", "stealth")
    told.walk(10, 0, [19])
    told.say(Tackle("Wall", "Climb", told.ids["A"]), [die]) if die else told.say(Hold(told.ids["A"], "stealth"))
    assert told.world.phase == phase


@pytest.mark.rule("M55")
def test_sneaking_and_stopping_again_leave_a_caster_casting():
    told = tale(site("@.."), hero(talents=["zap"]))
    told.hold("A", "aggression", "continue_casting")
    for _ in range(2):
        told.say(Sneak())
        assert "continue_casting" in told["A"].cards


def test_an_upshot_can_uncover_the_secret_doors():
    told = tale(site("@.....S.", key={"S": {"secret_door": 30}}, ways=[way("Ask", uncover=True)]))
    told.say(Take("Ask"))
    assert told.view().map.terrain[0][6] == "+"


def test_a_clock_that_has_been_stopped_is_not_ticked():
    clock = {"name": "Alarm", "segments": 1, "unless": ["safe"], "full": {"end": "lost"}}
    told = tale(story(ways=[way("Bang", flags=["safe"], tick={"alarm": 1})]), clocks={"alarm": clock})
    told.say(Take("Bang"))
    assert told.journey.ending is None


def test_a_goal_teaches_nothing_to_a_party_that_turns_straight_back():
    told = tale(story(ways=[way("Read", goal="lore")]), hero(goal="lore"))
    told.say(Take("Read"))
    told.say(Abandon())
    assert told.world.experience == 0


def test_buying_time_gets_harder_for_the_whole_adventure():
    told, marks = tale(story(), clocks={"doom": {"name": "Doom", "segments": 9, "hours": 24, "full": {}}}), []
    for _ in range(3):
        marks.append(attempt(told, "time", "careful"))
        told.say(Judge(0))
        told.say(Camp())
    assert marks == [11, 13, 15]


def test_an_edge_does_not_outlast_its_adventure():
    told = tale(story(ways=[way("Pray", edge=True)]))
    told.say(Take("Pray"))
    told.say(Finish("victory"))
    assert told["A"].conditions == ()


def test_a_hero_taken_off_the_map_is_back_in_the_next_scene():
    told = tale(site("@@.."), hero(), hero(), scenes={"road": story()})
    told.say(Remove(told.ids["B"]))
    told.say(Cut("road"))
    assert len(told.world.heroes) == 2


@pytest.mark.rule("M59")
def test_sitting_out_does_not_dodge_the_fatigue_of_a_push():
    told = tale(wilds("A====B"), hero(), hero())
    told.say(SetPace(3))
    told.say(March(1))
    told.say(SitOut("p2", True))
    told.say(Rest(4))
    assert told.world.bench[0].condition("fatigued")


@pytest.mark.rule("M56")
def test_a_forager_who_puts_the_card_down_to_march_faster_finds_nothing():
    told = tale(wilds("A====B"))
    told.hold("A", "travel", "forage")
    told.say(March(1))
    told.say(SetPace(2))
    told.say(March(3))
    told.say(Rest(4))
    assert not told.rolls


def test_a_march_stops_at_the_first_hungry_dawn():
    told = tale(wilds("A" + "=" * 25 + "B"))
    told.say(SetPace(1))
    told.say(March(24))
    assert (told.clock[0], told.incidents.count("hungry")) == (4, 1)
