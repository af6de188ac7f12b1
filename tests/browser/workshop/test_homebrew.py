"""A referee makes things in the editor, and the files that come out are read back as packs."""

import re

import pytest
from playwright.sync_api import expect

from delve.workshop.homebrew import pack_files
from tests.browser.chromium import PHONE, press

pytestmark = pytest.mark.screens


def new_pack(visitor, served, name, *device):
    page = visitor(served.link, *device)
    page.get_by_role("heading", name="Delve Table").wait_for()
    page.goto(f"{served.url}/homebrew")
    press(page, "New pack")
    page.get_by_role("dialog").get_by_label("Name").fill(name)
    press(page, "Create it")
    press(page, "Add or copy an entry")
    return page


def choose(page, label, option):
    page.get_by_role("combobox", name=label, exact=True).first.select_option(label=option)


def save(page):
    press(page, "Save", exact=True)
    expect(page.get_by_role("status")).to_have_text("Saved")


def downloaded(page):
    page.get_by_role("link", name="Back to").click()
    with page.expect_download() as download:
        press(page, "Download")
    return pack_files.content_with("multiverse", pack_files.files_at(download.value.path()))


def stroke(page, start, end=None):
    """From one square of a 16 by 10 map to another."""
    sheet = page.get_by_role("img", name="The map")
    sheet.scroll_into_view_if_needed()
    box = sheet.bounding_box()
    for number, (x, y) in enumerate((start, end or start)):
        page.mouse.move(box["x"] + (x + 0.5) * box["width"] / 16, box["y"] + (y + 0.5) * box["height"] / 10)
        (page.mouse.up if number else page.mouse.down)()


def test_a_creature_is_copied_mended_and_shared_on_a_phone(visitor, served):
    page = new_pack(visitor, served, "Fen things", PHONE)
    press(page, "Copy Goblin level")
    page.get_by_label("Name", exact=True).fill("Fen Goblin")
    hits, block = page.get_by_label("Hits", exact=True), page.get_by_role("region", name="Rules block")
    hits.fill("0")
    expect(hits.locator("..")).to_contain_text("0 is out of range. Use 1 to 999.")
    hits.fill("31")
    expect(block).to_contain_text("Hits 31")

    page.reload()
    expect(hits).to_have_value("31")
    choose(page, "Add to gear", "Lantern")
    press(page, "Icon:")
    page.get_by_label("Search the icons").fill("sausage")
    press(page, "Sausage", exact=True)
    page.wait_for_function("document.querySelector('[aria-label^=\"Icon: Sausage\"] use').getBBox().width > 0")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    save(page)

    creatures = downloaded(page).creatures
    made, goblin = creatures["fen_goblin"], creatures["goblin"]
    assert (made.hits, made.icon, made.gear) == (31, "sausage", (*goblin.gear, "lantern"))

    page.get_by_role("link", name="All packs").click()
    press(page, "Delete Fen things")
    press(page, "Bring back Fen things")
    expect(page.get_by_role("region", name="Fen things")).to_contain_text("1 creature")


def test_an_adventure_is_outlined_and_its_maps_are_painted(visitor, served):
    page = new_pack(visitor, served, "Barrows")
    press(page, "Adventures", exact=True)
    press(page, "Start a blank adventure")
    page.get_by_label("Name", exact=True).fill("The Long Barrow")
    outline = page.get_by_role("navigation", name="Outline")

    def add(what, name, kind):
        press(outline, f"Add {what}")
        page.get_by_role("dialog").get_by_label("Name").fill(name)
        press(page.get_by_role("dialog"), kind)

    add("band", "Squatters", "Add it")
    press(page, "Add if won")
    press(page, "Add end with")
    choose(page, "End with", "The end")

    add("scene", "Barrow", "Site")
    expect(page.get_by_role("region", name="Mistakes")).to_contain_text("Nothing leads to this scene.")
    press(page, "Walled room")
    press(page, "Deep water")
    stroke(page, (8, 2), (12, 5))
    press(page, "Secret door")
    stroke(page, (8, 3))
    choose(page, "Add a creature", "Goblin")
    stroke(page, (5, 7))
    page.get_by_role("region", name="Map").get_by_role("button", name="Add band").click()
    choose(page, "Band", "Squatters")

    add("scene", "Downs", "Region")
    press(page, "Forest")
    # One jump of the mouse paints every hex on the way.
    page.locator("[data-hex='[0,1]']").hover()
    page.mouse.down()
    page.locator("[data-hex='[3,1]']").hover()
    page.mouse.up()
    for x in range(4):
        expect(page.locator(f"[data-hex='[{x},1]'] use")).to_have_attribute("href", re.compile("#forest$"))
    press(page, "Add a place")
    page.locator("[data-hex='[6,3]']").click()
    press(page, "Add choices")
    page.get_by_label("On the button", exact=True).fill("Go in")
    press(page, "Add go to")
    choose(page, "Go to", "Barrow")
    page.get_by_label("Only here: Go in").check()

    press(outline, "The opening")
    press(page, "Remove end with")
    press(page, "Add go to")
    choose(page, "Go to", "Downs")
    expect(outline.get_by_role("button", name=re.compile("^Barrow"))).to_contain_text("→ The end")
    save(page)

    scenes = downloaded(page).adventures["the_long_barrow"].scenes
    assert scenes["barrow"].map.split()[2:8] == [
        "#.......#####..#",
        "#.@.....s~~~#..#",
        "#.@.....#~~~#..#",
        "#.@.....#####..#",
        "#.@............#",
        "#....g.........#",
    ]
    assert (scenes["barrow"].key["g"].band, scenes["barrow"].key["s"].secret_door) == ("squatters", 12)
    assert scenes["downs"].map.split()[1:4] == ["&&&&.....", ".S.......", "......p.."]
    assert (scenes["downs"].ways[0].at, scenes["downs"].ways[0].upshot.go) == ("p", "barrow")
