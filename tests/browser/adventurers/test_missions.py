"""A player sees what an expedition of a campaign is for, and can read its rule."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE, press

TO_THE_FIRST_DOORS = """() => {
    const moves = document.querySelector('[aria-label="Your move"]');
    if (moves?.querySelector('[aria-label="Where now?"]') && !moves.querySelector(".page")) return true;
    if (!moves?.querySelector(".sending")) moves?.querySelector(".primary")?.click();
}"""


def test_the_mission_is_shown_above_the_chart_and_opens_its_rule(served, visitor):
    page = visitor(served.link, PHONE)
    press(page, "Adventurer's Guide")
    press(page, "Gather a party")
    expect(page.get_by_role("heading", name="Who will you be?")).to_be_visible()
    press(page, "Play the Knight")
    press(page, "The Spring Tide")
    press(page, "Go on")
    page.locator("h3:text('Who needs you most?') + .cards").get_by_role("button").first.click()
    page.wait_for_function(TO_THE_FIRST_DOORS, polling=100)
    aim = page.get_by_role("group", name="The mission").get_by_role("button").first
    heading = aim.inner_text().strip()
    aim.click()
    expect(page.get_by_role("dialog").get_by_role("heading", name=heading)).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
