"""Changing one's mind in the builder costs a Hero nothing."""

from playwright.sync_api import expect

from tests.browser.building import go_to, open_builder, take
from tests.browser.chromium import PHONE, press


def test_a_talent_lost_to_a_lower_level_returns_even_after_a_reload(served, visitor):
    page = visitor(served.link, PHONE)
    page.get_by_role("link", name="Heroes").first.click()
    builder = open_builder(page)
    go_to(builder, "Class")
    take(builder, "Warrior")
    take(builder, "Level 4")
    press(builder, "Choose all the rest for me")
    expect(builder.get_by_role("button", name="Finish")).to_be_visible()
    go_to(builder, "Class")
    take(builder, "Level 1")
    expect(builder).to_contain_text("was dropped: its slot comes at level 4")
    take(builder, "Level 4")
    expect(builder).not_to_contain_text("was dropped")
    take(builder, "Level 1")
    expect(builder).to_contain_text("was dropped")

    page.reload()
    builder = open_builder(page, "Go on building")
    take(builder, "Level 4")
    press(builder, "Finish")
    expect(builder).to_be_hidden()
