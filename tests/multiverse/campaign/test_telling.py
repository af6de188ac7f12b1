"""Where there is no script, the Delve Master says what the party learns and what follows a defeat."""

import pytest

from delve.games.multiverse.adventure.conclusion import ReturnHome
from delve.games.multiverse.campaign.encounter_end import MoveOn
from delve.games.multiverse.campaign.encounter_start import Improvise
from delve.games.multiverse.campaign.obstacles import Attempt, Judge
from delve.games.multiverse.campaign.settlements import SpendDay
from delve.games.multiverse.campaign.unscripted import ComeRound, EndInDefeat, Tell, TellNothing
from delve.games.multiverse.combat.endings import End
from delve.games.multiverse.encounter.lifecycle import Begin
from delve.games.multiverse.model.world import CALLS
from delve.games.multiverse.party.lobby import Bring
from delve.games.multiverse.referee.story_tools import Cut, Finish, Freeform, Stage
from delve.kernel.seats import REFEREE
from tests.multiverse.campaign.kit import story, tale


def our_own(setting="story"):
    told = tale(story())
    told.say(Finish("retreat"))
    told.say(ReturnHome())
    told.say(Freeform(), [1])
    told.say(Stage(name="The docks"))
    told.say(Stage(name="The inn", setting=setting))
    told["A"].cards = ()
    return told


def snoop(told, mark=0, dice=()):
    told.say(Attempt(text="I listen", actor=told.ids["A"], attribute="awareness", boldness="careful", aim="learn"))
    told.say(Judge(mark), dice)


def lose(told):
    told.say(Improvise(style="ruin", first="foe", first_count=1))
    told.say(Begin())
    told.set("A", hits=0)
    told.say(End("defeat"), role=REFEREE)
    told.say(MoveOn())


def title(told):
    return told.game.describe_prompt(told.state, told.view(), told.prompt).title


def automatic_answer(told, people):
    return told.game.bot(told.state, next(prompt for prompt in told.prompts if prompt.role == CALLS), frozenset(people))


@pytest.mark.parametrize(("mark", "dice"), [(0, []), (11, [15])])
def test_a_success_at_finding_out_asks_the_delve_master_and_the_answer_is_kept(mark, dice):
    told = our_own()
    snoop(told, mark, dice)
    assert told.asked == (REFEREE, "tell")
    told.refuses(Tell("  "), "Say what they learn")
    told.refuses(Tell("I am the heir."), role="p1")
    told.say(Tell("The ferryman is a spy."))
    assert told.view().journey.clues == ["The ferryman is a spy."]
    assert "hears_nothing" not in told.incidents
    assert told.asked == ("party", "scene")


@pytest.mark.rule("M64")
@pytest.mark.parametrize(("die", "asked"), [(15, "finds something out"), (20, "two things"), (1, "but false")])
def test_gathering_information_asks_for_what_the_roll_earned(die, asked):
    told = our_own("settlement")
    told.plan("A", "gather_information")
    told.say(SpendDay(), [die])
    assert asked in title(told)
    told.say(Tell("The well is dry."))
    assert [clue.false for clue in told.journey.adventure.clues.values()] == [die == 1]
    assert told.view().journey.clues == ["The well is dry."]


@pytest.mark.rule("M64")
def test_a_failure_asks_nothing():
    told = our_own("settlement")
    told.plan("A", "gather_information")
    told.say(SpendDay(), [3])
    assert (told.asked, told.incidents[-1]) == (("party", "scene"), "hears_nothing")


def test_the_automatic_delve_master_answers_only_when_no_person_has_the_seat():
    told = our_own()
    snoop(told)
    assert (automatic_answer(told, {"p1", REFEREE}), automatic_answer(told, {"p1"})) == (None, TellNothing())


@pytest.mark.parametrize("setting", ["story", "settlement", "map/skirmish"])
def test_a_lost_fight_keeps_the_story_and_its_scenes(setting):
    told = our_own(setting)
    lose(told)
    assert (told.asked, told.journey.ending) == ((REFEREE, "beaten"), None)
    docks = next(id for id, scene in told.journey.adventure.scenes.items() if scene.name == "The docks")
    told.say(ComeRound(docks))
    assert (told.journey.scene.name, told["A"].hits, told.asked) == ("The docks", 1, ("party", "scene"))
    assert [told.journey.adventure.scenes[cut.scene].name for cut in told.offered(Cut)] == ["The beginning", "The inn"]


def test_the_delve_master_may_end_it_there():
    told = our_own()
    lose(told)
    told.say(EndInDefeat())
    assert told.journey.ending.outcome == "defeat"


def test_a_fight_made_up_in_a_written_adventure_does_not_end_it_either():
    told = tale(story())
    lose(told)
    told.say(ComeRound("start"))
    assert (told.journey.ending, told.asked) == (None, ("party", "scene"))


@pytest.mark.parametrize("setting", ["story", "map/skirmish"])
def test_when_every_hero_has_died_the_story_can_go_on_with_new_ones(setting):
    told = our_own(setting)
    told.set("A", essence=0)
    lose(told)
    assert not told.offered(ComeRound)
    told.say(Bring("brumtha"), role="p1")
    told.say(told.offered(ComeRound)[0])
    assert ([hero.name for hero in told.world.heroes], told.asked) == (["Brumtha"], ("party", "scene"))
