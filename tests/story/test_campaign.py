import pytest
from msgspec.structs import replace

from delve.kernel.cards import CardFiled
from delve.kernel.prompts import Refusal
from delve.story import bots, campaign
from delve.story.rules import Member
from tests.story.kit import Story

MILL = """
[[buildings]]
id = "mill"
icon = "mill"
text = "It has no sails."
cost = 2
built = "The sails turn over {home}."
gives = { foes = -1 }
"""
EPILOGUES = """
[[storylets]]
id = "lives"
slot = "epilogue"
text = "{hero} keeps bees."

[[storylets]]
id = "lies"
slot = "epilogue"
cast.hero = { kind = "hero", status = ["dead"] }
text = "{hero} has a stone."
"""


def test_a_saga_opens_with_its_arc_and_files_its_cast_in_the_book():
    story = Story()
    filed = {n.event.card.name: n.event.card.text for n in story.play.notices if isinstance(n.event, CardFiled)}
    assert filed["The Frost Queen"] == "Her breath is ice."
    assert story.told() == ["winter: The Frost Queen has come to Hearth."]
    assert len(story.question.buttons) == 2


def test_the_call_that_is_left_gets_worse_and_then_is_lost():
    story = Story()
    left = story.saga.calls[1]
    story.set_out()
    story.finish()
    assert f"The {left.call} grows worse." in story.told()
    story.set_out(1)
    story.finish()
    assert f"The {left.call} is lost." in story.told()
    assert (story.saga.cards[left.cast["place"]].status, story.saga.menace) == ("ruined", 1)


def test_a_call_that_was_left_once_is_harder():
    story = Story()
    story.set_out()
    assert story.saga.chapter.foes == 0
    story.finish()
    story.set_out()
    assert story.saga.chapter.foes == 1


@pytest.mark.parametrize(
    ("outcome", "beaten", "fate"), [("victory", 1, "dead"), ("victory", 0, "fled"), ("defeat", 0, "fled")]
)
def test_a_villain_who_is_not_beaten_in_a_fight_is_at_large(outcome, beaten, fate):
    story = Story()
    story.set_out()
    villain = story.card("villain")
    if beaten:
        campaign.set_flag(story.play, campaign.BEATEN)
    story.finish(outcome)
    assert villain.status == fate


@pytest.mark.parametrize(
    ("outcomes", "ending"), [("vvvv", "Spring comes."), ("dddv", "Spring comes late."), ("vvvd", "It snows.")]
)
def test_an_arc_ends_by_what_was_won_and_lost_with_an_epilogue_for_each_hero(outcomes, ending):
    story = Story(EPILOGUES)
    story.world.party[1] = Member("p2", "Bo", alive=False)
    for outcome in outcomes:
        call = story.set_out()
        story.finish({"v": "victory", "d": "defeat"}[outcome])
    assert call == "last" and story.saga.arc is None
    assert story.told()[-3:] == [f"Afterward: {ending}", "Ann keeps bees.", "Bo has a stone."]


@pytest.mark.parametrize(("raised", "told"), [(False, "The bell rings."), (True, "There is a feast.")])
def test_home_mourns_a_hero_only_if_they_are_still_dead(raised, told):
    bell = '[[storylets]]\nid = "bell"\nslot = "homecoming"\nneeds = ["death"]\ntext = "The bell rings."\n'
    feast = '[[storylets]]\nid = "feast"\nslot = "homecoming"\nunless = ["death"]\ntext = "There is a feast."\n'
    story = Story(bell + feast)
    story.set_out()
    story.world.party[1] = Member("p2", "Bo", alive=False)
    campaign.mourn(story.play)
    story.world.party[1] = Member("p2", "Bo", alive=raised)
    story.finish()
    assert told in story.told()


def test_a_hero_who_leaves_the_party_can_be_a_patron():
    story = Story(
        '[[storylets]]\nid = "old"\nslot = "outset"\ncast.friend = { tags = ["retired"] }\ntext = "{friend} waves."'
    )
    story.world.party[1] = Member("p2", "Cy")
    story.set_out()
    assert story.told()[-1] == "Bo waves."


def test_what_is_rebuilt_is_paid_for_and_helps_every_later_adventure():
    story = Story(MILL)
    with pytest.raises(Refusal, match="Too poor"):
        story.say("party", campaign.Rebuild("mill"))
    story.set_out()
    story.finish()
    story.say("party", campaign.Rebuild("mill"))
    assert story.world.coin == 0 and story.told()[-1] == "The sails turn over Hearth."
    story.set_out(1)
    assert story.saga.chapter.foes == -1


def test_a_table_joins_a_world_by_itself_unless_a_person_referees():
    story = Story()
    story.world.saga = None
    campaign.close(story.play, "victory", "first", "The First")
    founding = next(prompt for prompt in story.prompts if prompt.kind == campaign.FOUNDING)
    assert bots.answer(story.play, founding, frozenset({"p1"})) == campaign.Begin()
    assert bots.answer(story.play, founding, frozenset({"p1", "referee"})) is None


def test_a_patron_who_has_died_on_the_way_has_no_part_in_the_ending():
    story = Story()
    call = story.play.content.calls[story.set_out()]
    story.play.content.calls[call.id] = replace(call, won=replace(call.won, text="{patron} dances."))
    patron = story.card("patron")
    patron.status = "dead"
    story.told()
    story.finish()
    assert story.told()[0] == f"{patron.name} does not live to hear how it ended."
