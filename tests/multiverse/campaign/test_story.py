"""Obstacles, free attempts, the oracle, social conflict, and a human Delve Master."""

import pytest

from delve.games.multiverse.campaign import obstacles
from delve.games.multiverse.campaign.encounter_start import Improvise
from delve.games.multiverse.campaign.obstacles import Attempt, Judge, Tackle
from delve.games.multiverse.campaign.oracle import Consult
from delve.games.multiverse.campaign.scenes import Ask, Take
from delve.games.multiverse.campaign.social_conflict import Argue, StartContest
from delve.games.multiverse.referee.story_tools import Cut, Finish, LeaveScript, LetTimePass, Stage
from tests.multiverse.campaign.kit import story, tale
from tests.multiverse.kit import CONTENT, DELVE_MASTER, hero

WALL = {
    "name": "Wall",
    "text": "High.",
    "approaches": [{"label": "Climb", "attribute": "might"}, {"label": "Dig", "attribute": "endurance", "easier": 2}],
    "success": {"silver": 1},
    "failure": {"hours": 2},
    "always": {"flags": ["over"]},
}
WALLED = story(obstacles=[WALL], ways=[{"label": "On", "needs": ["over"], "upshot": {"end": "won"}}], notes="A secret.")
CONTEST = {"stakes": "All.", "mark": 12, "wants": "pride", "hates": "gain", "won": {"silver": 9}, "lost": {"food": -1}}
COURT = story(people=[{"name": "Reeve", "text": "Tall.", "bond": "faith", "contest": CONTEST}])


def attempt(told, aim, boldness, attribute="charm"):
    told.say(Attempt(text="Something clever", actor=told.ids["A"], attribute=attribute, boldness=boldness, aim=aim))
    return told.offered(Judge)[0].mark


@pytest.mark.parametrize(("approach", "die", "silver"), [("Climb", 10, 1), ("Climb", 9, 0), ("Dig", 8, 1)])
def test_an_obstacle_is_settled_by_one_roll_and_the_story_goes_on_either_way(approach, die, silver):
    told = tale(WALLED)
    told.refuses(Take("On"))
    told.say(Tackle("Wall", approach, told.ids["A"]), [die])
    assert (told["A"].silver, told.offered(Tackle), told.offered(Take)) == (silver, [], [Take("On")])


@pytest.mark.parametrize(
    ("aim", "boldness", "attribute", "mark"),
    [
        ("food", "careful", "charm", 11),
        ("food", "bold", "charm", 14),
        ("food", "reckless", "charm", 18),
        ("Wall", "careful", "might", 12),
        ("Wall", "bold", "charm", 12 + 2 + 2),
    ],
)
def test_any_attempt_gets_a_mark(aim, boldness, attribute, mark):
    assert attempt(tale(WALLED), aim, boldness, attribute) == mark


@pytest.mark.parametrize(("attribute", "can_hurt"), [("might", True), ("charm", False)])
def test_only_a_bodily_attempt_hurts_when_it_fails(attribute, can_hurt):
    told, setbacks = tale(story()), []
    attempt(told, "story", "bold", attribute)
    for _ in range(30):
        setbacks.append(obstacles._setback(told.play, told.play.top(obstacles.Judging).attempt))
    assert any(consequence.harm or consequence.ding for consequence in setbacks) == can_hurt


def test_a_described_attempt_can_pass_an_obstacle():
    told = tale(WALLED)
    told.say(Judge(attempt(told, "Wall", "bold")), [14])
    assert (told.offered(Take), [condition.name for condition in told["A"].conditions]) == ([Take("On")], ["Edge"])


def test_boldness_sets_the_gain_and_trying_again_gets_harder():
    told = tale(story())
    told.say(Judge(attempt(told, "food", "reckless")), [16])
    assert (told.journey.food, attempt(told, "food", "reckless")) == (3 + 6, 20)


def test_a_careful_failure_costs_only_time():
    told = tale(story())
    told.say(Judge(attempt(told, "silver", "careful")), [2])
    assert (told.clock, told["A"].hits) == ((0, 8, 0), 20)


def test_an_edge_helps_once():
    told = tale(story())
    attempt(told, "edge", "bold")
    told.say(Judge(0))
    for _ in range(2):
        told.say(Judge(attempt(told, "story", "careful")), [15])
    assert [roll.modifier for roll in told.rolls] == [4, 2]


@pytest.mark.parametrize(
    ("likelihood", "die", "answer"),
    [
        ("even", 11, "Yes, but"),
        ("even", 10, "No, but"),
        ("even", 14, "Yes."),
        ("even", 19, "Yes, and"),
        ("likely", 8, "Yes."),
        ("unlikely", 8, "No, and"),
    ],
)
def test_the_oracle_answers_yes_or_no(likelihood, die, answer):
    told = tale(story())
    told.say(Consult("Is it locked?", likelihood), [die, 1])
    assert told.game.describe_event(told.heard[-1]).text.startswith(f"“Is it locked?” {answer}")


def test_awareness_reads_knowledge_reasons_and_charm_sways():
    told = tale(COURT, hero(), hero(bond="faith"))
    one, other = told.ids["A"], told.ids["B"]
    told.say(StartContest("Reeve"))
    assert told.view().journey.contest.mind == ""
    told.say(Argue(one, "read"), [10])
    assert told.view().journey.contest.mind == "An appeal to pride counts double. One to gain offends."
    told.say(Argue(other, "reason"), [8])
    told.say(Argue(other, "sway", "pride"), [8])
    assert told.view().journey.contest.points == 1 + 2
    told.say(Argue(one, "sway", "mercy"), [8])
    assert [(roll.modifier, roll.mark) for roll in told.rolls] == [(2, 12), (2 + 2, 12), (2 + 2 - 2, 10), (2, 10)]
    assert (told["A"].silver + told["B"].silver, told.offered(StartContest)) == (9, [])


def test_offending_them_loses_a_contest_however_well_it_is_put():
    told = tale(COURT)
    told.say(StartContest("Reeve"))
    for _ in range(3):
        told.say(Argue(told.ids["A"], "sway", "gain"), [19])
    assert (told.view().journey.contest, told.journey.food) == (None, 2)


@pytest.mark.parametrize(("bond", "offered"), [("faith", 1), ("wilds", 0)])
def test_a_bond_opens_a_topic(bond, offered):
    talk = [{"label": "Pray", "needs": ["bond_faith"], "upshot": {"text": "Amen."}}]
    assert len(tale(story(people=[{"name": "Nun", "text": "", "talk": talk}]), hero(bond=bond)).offered(Ask)) == offered


def test_a_goal_is_rewarded_once_in_an_adventure():
    ways = [{"label": label, "upshot": {"goal": "lore"}} for label in ("Read", "Read on")]
    told = tale(story(ways=ways), hero(goal="lore"), hero(goal="glory"))
    told.set("A", heroics=0)
    told.set("B", heroics=0)
    told.say(Take("Read"))
    told.say(Take("Read on"))
    assert (told["A"].heroics, told["B"].heroics, told.world.experience) == (2, 0, 0)
    told.say(Finish("victory"))
    assert told.world.experience == 80 + 15


def test_the_notes_say_in_words_what_opens_a_way():
    ways = [{"label": "Who goes there?", "needs": ["bond_underworld", "first"], "upshot": {"end": "won"}}]
    [line] = tale(story(ways=ways)).view(DELVE_MASTER).journey.notes[0].lines
    assert f"needs a Hero with the bond {CONTENT.bonds['underworld'].name} and needs dealing with First" in line


def test_only_the_delve_master_has_the_notes():
    told = tale(WALLED)
    notes = repr(told.view(DELVE_MASTER).journey.notes)
    assert all(words in notes for words in ("A secret.", "Dig: Endurance against 10", "2 hours"))
    assert "A secret." not in repr(told.view())


def test_the_delve_master_can_leave_the_script_and_come_back():
    told = tale(WALLED, clocks={"doom": {"name": "Doom", "segments": 1, "hours": 1, "full": {"end": "lost"}}})
    told.say(LeaveScript())
    told.say(LetTimePass(5))
    assert (told.offered(Tackle), told.journey.ending) == ([], None)
    told.say(Stage(name="A fair", setting="settlement"))
    assert told.view().journey.kind == "settlement"
    told.say(Cut("start"))
    told.say(LeaveScript())
    assert len(told.offered(Tackle)) == 2
    told.say(Finish("retreat"))
    assert told.game.outcome(told.state) == "retreat"


def test_the_delve_master_can_stage_a_map_and_start_a_fight_on_it():
    told = tale(story())
    told.say(Stage(name="The crypt", setting="map/crypt"))
    assert (told.world.phase, len(told.world.terrain[0])) == ("exploring", 22)
    told.say(Improvise(style="ruin", first="foe", first_count=2))
    assert (told.world.phase, len(told.world.terrain[0]), [foe.kind.id for foe in told.foes]) == (
        "setup",
        22,
        ["foe"] * 2,
    )
