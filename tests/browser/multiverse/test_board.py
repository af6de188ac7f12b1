"""The board follows the action, and the question bar leaves it the screen."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import LAPTOP, LIKELY, PHONE_WITH_BARS, SMALL_PHONE, configure, open_more, press
from tests.browser.measuring import measure
from tests.browser.multiverse.test_fights import token

IN_VIEW = """(name) => {
    const boxOf = (selector) => document.querySelector(selector).getBoundingClientRect();
    const [box, stage] = [`.token[data-name="${name}"] .base`, "[data-stage]"].map(boxOf);
    return box.left >= stage.left && box.right <= stage.right && box.top >= stage.top && box.bottom <= stage.bottom;
}"""
QUESTIONS = 8


def at_the_bridge(served, visitor, device, hero="Brumtha"):
    """The foes stand across a chasm, too far off for a phone to show both sides at a size that can be tapped."""
    page = visitor(served.link, device, drawers=())
    press(page, "Delve Multiverse")
    page.get_by_label("What to play").select_option(label="The Ogre's Bridge")
    press(page, hero)
    page.wait_for_selector(".token")
    return page


@pytest.mark.parametrize(
    ("device", "share"),
    [(PHONE_WITH_BARS, 0.55), (SMALL_PHONE, 0.48), (LAPTOP, 0.65)],
    ids=["phone", "small", "laptop"],
)
def test_the_stage_keeps_its_size_and_nothing_is_covered_from_question_to_question(served, visitor, device, share):
    page = at_the_bridge(served, visitor, device)
    configure(page, "Instant")
    heights = set()
    for _ in range(QUESTIONS):
        page.locator(LIKELY).first.wait_for()
        if page.get_by_role("button", name="On to another").count():
            break
        for acting in page.locator("[data-acting]").evaluate_all("(all) => all.map(({ dataset }) => dataset.name)"):
            page.wait_for_function(IN_VIEW, arg=acting)
        measured = measure(page)
        assert measured.faults == []
        assert measured.stage_share >= share
        heights.add(round(measured.stage_height))
        with page.expect_response("**/commands"):
            page.locator(LIKELY).first.click()
    assert len(heights) == 1


def go_first(page):
    press(page, "Heroic Surge is off")
    expect(page.get_by_role("button", name="Heroic Surge is on")).to_be_visible()
    configure(page, "Instant")
    press(page, "Begin the fight")
    expect(page.get_by_role("button", name="End turn")).to_be_visible()


def test_a_phone_opens_on_both_sides_then_closes_in_on_the_party_and_points_at_the_foes(served, visitor):
    page = at_the_bridge(served, visitor, SMALL_PHONE)
    for name in ("Brumtha", "Grum the Tollkeeper"):
        page.wait_for_function(IN_VIEW, arg=name)
    go_first(page)
    pointer = page.locator(".pointer.boss")
    expect(pointer).to_be_visible()
    assert page.evaluate(IN_VIEW, "Brumtha") and not page.evaluate(IN_VIEW, "Grum the Tollkeeper")
    assert token(page, "Brumtha").locator(".base").bounding_box()["width"] >= 24
    pointer.click()
    page.wait_for_function(IN_VIEW, arg="Grum the Tollkeeper")
    expect(pointer).to_have_count(0)
    for _ in range(2):
        press(page, "Show the whole map")
    expect(pointer).to_be_visible()
    assert page.evaluate(IN_VIEW, "Brumtha")


def test_a_foe_that_is_picked_from_a_list_is_brought_on_screen_until_it_is_let_go(served, visitor):
    page = at_the_bridge(served, visitor, SMALL_PHONE)
    go_first(page)
    height = measure(page).stage_height
    press(open_more(page).get_by_role("group", name="Nearest foes"), "Goblin Archer 2")
    page.wait_for_function(IN_VIEW, arg="Goblin Archer 2")
    assert measure(page).stage_height == height
    press(page, "Back", exact=True)
    page.wait_for_function(IN_VIEW, arg="Brumtha")


def test_each_hero_has_a_color_of_their_own_which_a_companion_shares(served, visitor):
    page = at_the_bridge(served, visitor, LAPTOP)
    hues = {
        name: token(page, name).evaluate("(token) => token.style.getPropertyValue('--hue')")
        for name in ("Brumtha", "Ez", "Odrun", "Ilsabet", "Tojo")
    }
    assert len(set(hues.values())) == 4
    assert hues["Tojo"] == hues["Ez"]
