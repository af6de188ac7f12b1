"""A storylet is written in the editor, with a cast, a speaker and a choice that changes somebody."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, press
from tests.browser.workshop.test_homebrew import choose, new_pack, save

pytestmark = pytest.mark.screens


def test_a_storylet_is_written_from_a_blank(visitor, served):
    page = new_pack(visitor, served, "Small stories", PHONE)
    press(page, "Storylets")
    press(page, "Start a blank storylet")
    page.get_by_label("Name", exact=True).fill("Flour")
    choose(page, "When it comes up", "In camp")
    page.get_by_label("What is told").fill("{miller} is white with it.")
    expect(page.get_by_text("The cast has no 'miller'.").first).to_be_visible()

    press(page, "Add who is in it")
    page.get_by_label("Add to who is in it").fill("Miller")
    page.keyboard.press("Enter")
    press(page, "Add who says what")
    choose(page, "Add to who says what", "Miller")
    page.get_by_label("Who says what: Miller").fill("It is Mine.")
    press(page, "Add what comes of it")
    press(page, "Add who is changed")
    choose(page, "Add to who is changed", "Villain")
    press(page, "Add likes the party more by")
    expect(page.get_by_role("region", name="Rules block")).to_contain_text("“It is Mine.”")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    save(page)

    page.reload()
    expect(page.get_by_label("Who says what: Miller")).to_have_value("It is Mine.")
    expect(page.get_by_role("spinbutton", name="Likes the party more by")).to_have_value("1")
