"""Importing, sketching and keying a dungeon in the browser."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import PHONE, press
from tests.workshop.maps.one_page import one_page


def imported(served, visitor, game, **device):
    page = visitor(served.link.replace("/#", "/maps#"), **device)
    file = {"name": "crypt.json", "mimeType": "application/json", "buffer": one_page()}
    page.get_by_label("Import a map").set_input_files(file)
    page.get_by_label(game).check()
    press(page, "Import the dungeon")
    expect(page.get_by_role("region", name="Notes")).to_contain_text("A map scratched on the wall.")
    return page


def test_an_imported_dungeon_is_keyed_ahead_and_at_the_door(served, visitor):
    page = imported(served, visitor, "Guide dungeon")
    page.get_by_role("link", name="Prepare it first").click()
    page.get_by_role("textbox", name="Secret notes").fill("The porter is a spy.")
    press(page, "Add a room to the south")
    page.get_by_label("Room's name").fill("Pantry")
    page.get_by_label("Door to The entry").get_by_role("textbox").fill("a low hatch")
    press(page, re.compile("run it", re.IGNORECASE))

    expect(page.get_by_label("Gamemaster's screen")).to_contain_text("The porter is a spy.")
    press(page, "On the chart: South: a low hatch")
    press(page, "Key this room")
    expect(page.get_by_label("Room's name")).to_have_value("Pantry")
    page.get_by_label("Read aloud").fill("Hams hang in rows.")
    page.get_by_label("Safety").select_option("Safe")
    press(page, "Close", exact=True)
    press(page, "Key this room")
    press(page, "Keep the sketch")
    press(page, "The room as you keyed it")
    expect(page.get_by_role("region", name="The scene")).to_contain_text("Hams hang in rows.")


def test_an_imported_site_keeps_its_notes_until_they_are_found(served, visitor):
    page = imported(served, visitor, "Multiverse site", device=PHONE)
    press(page, "Play it")
    expect(page.get_by_role("button", name="Look closer (1)").first).to_be_visible()
    expect(page.locator("body")).not_to_contain_text("A map scratched")
