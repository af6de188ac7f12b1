"""Outside a fight, people come before chores, and no answer needs scrolling on a small phone."""

import pytest
from playwright.sync_api import expect

from delve.games.multiverse.campaign.social_conflict import Parley
from tests.browser.chromium import SMALL_PHONE, open_more, press
from tests.browser.measuring import measure
from tests.browser.multiverse.test_guesses import take_over
from tests.browser.tours import at_table
from tests.multiverse.story.kit import Chapter, storylet

SHIMMER = {"game": "multiverse", "quick": {"hero": "brumtha", "adventure": "shimmer"}}
FITS = """() => document.fonts.status === "loaded"
    && [...document.querySelectorAll(".dock")].every((bar) => bar.scrollHeight <= bar.clientHeight + 1)"""


def expect_every_answer_whole(page):
    page.wait_for_function(FITS)
    assert measure(page).faults == []


def on_a_small_phone(served, visitor, chapter):
    return take_over(served, lambda link, _: visitor(link, SMALL_PHONE), chapter)


def test_the_first_town_leads_with_its_people_and_says_nothing_twice(served, visitor):
    page = at_table(served, lambda link: visitor(link, SMALL_PHONE), **SHIMMER)
    scene, move = page.get_by_role("region", name="The scene"), page.get_by_role("region", name="Your move")
    for name in ("Maud the miller", "Old Harl"):
        expect(scene.get_by_role("article", name=name)).to_be_in_viewport(ratio=1)
    for words in ("Forty houses", "Goblins have carried off"):
        expect(page.get_by_text(words).filter(visible=True)).to_have_count(1)
    expect(move.get_by_role("button", name="The day, due now")).to_be_visible()
    expect(move.get_by_role("button")).to_have_count(8)
    expect_every_answer_whole(page)

    press(scene, "Old Harl")
    expect(move.get_by_role("button", name="What happened?")).to_be_hidden()
    expect(move.get_by_role("button", name="Get his story out of him")).to_be_visible()
    press(scene, "Maud the miller")
    press(move, "What happened?")
    expect(scene.get_by_text("Wick went to shut the sluice")).to_be_in_viewport()
    expect(page.locator("main, .line").get_by_text("Wick went to shut the sluice")).to_have_count(1)
    expect(move.get_by_role("button", name="Set out into the hills")).to_be_visible()


def test_a_contest_does_not_repeat_what_was_said_before_it_nor_the_town_the_contest(served, visitor):
    page = at_table(served, lambda link: visitor(link, SMALL_PHONE), **SHIMMER)
    press(page, "What happened?")
    expect(page.locator("main")).to_contain_text("Wick went to shut the sluice")
    press(page, "Get his story out of him")
    expect(page.get_by_role("region", name="Social conflict")).to_contain_text("Come to hear the daft old man")
    expect(page.locator("main")).not_to_contain_text("Wick went to shut the sluice")
    press(page, "Let it go")
    press(page, "Yes: ")
    expect(page.get_by_role("region", name="The scene")).to_contain_text("Old Harl has heard enough")
    expect(page.get_by_role("region", name="The scene")).not_to_contain_text("Wick went to shut the sluice")


def test_the_road_fits_a_small_phone_and_the_farther_places_are_under_more(served, visitor):
    page = at_table(served, lambda link: visitor(link, SMALL_PHONE), **SHIMMER)
    press(page, "Set out into the hills")
    expect(page.get_by_role("group", name="The region").get_by_text("Harrow's End")).to_be_in_viewport()
    expect_every_answer_whole(page)
    press(page, "Pace", exact=True)
    press(page.get_by_role("group", name="Pace"), "Push")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(open_more(page).get_by_role("button", name="Give up the adventure")).to_be_visible()


@pytest.mark.parametrize("text_size", ["16px", "22px"])
def test_every_reply_of_a_contest_is_in_view_with_its_odds(served, visitor, text_size):
    raid = Chapter("raid")
    raid.play(lambda: any(isinstance(option.answer, Parley) for option in raid.prompt.open_options))
    raid.say(Parley())
    page = on_a_small_phone(served, visitor, raid)
    replies = page.locator(".answers .button")
    expect(replies).to_have_count(6)
    page.evaluate("(size) => (document.documentElement.style.fontSize = size)", text_size)
    expect_every_answer_whole(page)
    expect(replies.filter(has_text="%")).to_have_count(6)
    press(page, "The odds")
    expect(page.get_by_role("dialog").get_by_role("button", name="Reason with them")).to_contain_text("against")


def test_four_long_choices_of_a_story_are_all_in_view_and_their_prices_a_tap_away(served, visitor):
    price = " ".join(["It will be remembered in every house between here and the sea, and not kindly."] * 3)
    roads = ("high", "low", "old", "new")
    choices = [{"label": f"Take the {road} road out of town", "price": price, "result": {}} for road in roads]
    raid = Chapter("raid", storylet("outset", choices=choices))
    raid.play(lambda: raid.prompt.kind == "storylet")
    page = on_a_small_phone(served, visitor, raid)
    expect(page.get_by_role("region", name="The story")).to_contain_text("Here is the outset.")
    expect_every_answer_whole(page)
    expect(page.get_by_role("button", name="road out of town")).to_have_count(4)
    expect(open_more(page).get_by_text(price)).to_have_count(4)


def test_the_delve_masters_tools_are_grouped_by_task(served, visitor):
    page = at_table(served, visitor, referee=True, **SHIMMER)
    tools = page.get_by_role("region", name="Delve Master's screen")
    for task, tool in (
        ("Tell the story", "Stage a scene…"),
        ("Keep time", "Let time pass…"),
        ("Run a fight", "Make up a fight…"),
        ("Rule and reward", "Award…"),
    ):
        expect(tools.get_by_role("group", name=task).get_by_role("button", name=tool)).to_be_visible()
    expect(tools.get_by_role("group", name="Change the map")).to_be_hidden()
