"""A player sees what a door promises, and what coming back into the dungeon costs."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import press


def test_doors_show_their_hints_and_going_back_in_shows_the_alarm(served, visitor):
    page = visitor(served.link)
    press(page, "Play the Viking")
    expect(page.locator(".dock").get_by_text(re.compile("Unless it is safe|usual risk and reward"))).to_have_count(2)
    press(page, "Leave the dungeon")
    press(page, "Yes: ")
    expect(page.get_by_role("button", name="Go back in")).to_contain_text("raises the alarm")
    press(page, "Go back in")
    press(page, "Alarm 1: the boss and its guard are")
    expect(page.get_by_role("dialog")).to_contain_text("word reaches the boss")
