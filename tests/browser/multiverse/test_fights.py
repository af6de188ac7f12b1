"""Delve Multiverse in the browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, configure, fill_in, join, open_drawer, open_more, press, take_the_likely_step


def spots(page, *squares):
    """Return the squares' middles on the screen, with the whole map in view. Each call may scroll the page."""
    whole = page.get_by_role("button", name="Show the whole map")
    if whole.get_attribute("aria-pressed") != "true":
        whole.click()
    board = page.get_by_role("img", name="The map")
    page.wait_for_function(
        "() => document.querySelector('.sheet').style.transform.startsWith('scale(1) translate(0px')"
    )
    box = board.bounding_box()
    side = box["width"] / int(board.get_attribute("viewBox").split()[2])
    return [(box["x"] + (x + 0.5) * side, box["y"] + (y + 0.5) * side) for x, y in squares]


def spot(page, x, y):
    return spots(page, (x, y))[0]


def tap(page, x, y):
    (page.touchscreen.tap if page.viewport_size == PHONE["viewport"] else page.mouse.click)(*spot(page, x, y))


def token(page, name):
    return page.locator(f'.token[data-name="{name}"]')


def square_of(page, name):
    place = re.search(r"translate\(([\d.]+)px, ([\d.]+)px\)", token(page, name).first.get_attribute("style"))
    return int(float(place[1])), int(float(place[2]))


def pick(page, name):
    tapped = page.get_by_role("region", name="What you tapped")
    if not tapped.get_by_role("button", name=re.compile(f"^Sheet of {name} ?,")).count():
        tap(page, *square_of(page, name))
    return tapped


def rule(page, title, fields):
    expect(fill_in(page, title, fields)).to_be_hidden()


def roll(page, *faces):
    for count, face in enumerate(faces, 1):
        name = f"die {count} of" if len(faces) > 1 else "d20"
        press(page.locator(".dock").get_by_role("group", name=name), str(face), exact=True)


def test_a_solo_fight_runs_from_one_tap_to_its_end(served, visitor):
    page = visitor(served.link)
    press(page, "Delve Multiverse")
    page.get_by_label("What to play").select_option(label="Skirmish")
    press(page, "Brumtha")
    configure(page, "Instant")
    while take_the_likely_step(page):
        pass
    expect(page.get_by_role("log")).to_contain_text("The encounter ends after")
    press(page, "On to another fight")
    press(page, "Yes: ")
    expect(page.get_by_role("heading", name="Pick an adventure")).to_be_visible()


def test_the_map_zooms_and_pans_and_a_drag_is_not_a_tap(served, visitor):
    page = visitor(served.link)
    press(page, "Delve Multiverse")
    page.get_by_label("What to play").select_option(label="Skirmish")
    press(page, "Brumtha")
    board = page.get_by_role("img", name="The map")
    page.mouse.move(*spot(page, 10, 10))
    whole = board.bounding_box()
    page.mouse.wheel(0, -400)
    page.wait_for_function(
        "width => document.querySelector('.sheet svg').getBoundingClientRect().width > width", arg=whole["width"]
    )
    left = board.bounding_box()["x"]
    page.mouse.down()
    page.mouse.move(whole["x"] + 60, whole["y"] + 200, steps=4)
    page.mouse.up()
    page.wait_for_function(
        "left => document.querySelector('.sheet svg').getBoundingClientRect().x < left - 50", arg=left
    )
    expect(page.get_by_role("region", name="What you tapped")).to_have_count(0)


def test_a_pinch_zooms_the_map_about_as_far_as_the_fingers_spread(served, visitor):
    page = visitor(served.link, PHONE)
    press(page, "Delve Multiverse")
    page.get_by_label("What to play").select_option(label="Skirmish")
    press(page, "Brumtha")
    x, y = spot(page, 10, 10)
    width = page.get_by_role("img", name="The map").bounding_box()["width"]
    screen = page.context.new_cdp_session(page)
    for kind, gap in (("touchStart", 40), ("touchMove", 41), ("touchMove", 60), ("touchMove", 80)):
        fingers = [{"id": side + 1, "x": x + side * gap, "y": y} for side in (-1, 1)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": fingers})
    page.wait_for_function(
        "width => document.querySelector('.sheet svg').getBoundingClientRect().width > 1.4 * width", arg=width
    )


def test_the_surge_toggle_says_whether_it_is_on(served, visitor):
    page = visitor(served.link)
    press(page, "Delve Multiverse")
    page.get_by_label("What to play").select_option(label="Skirmish")
    press(page, "Brumtha")
    press(page, "Heroic Surge is off")
    expect(page.get_by_role("button", name="Heroic Surge is on")).to_have_attribute("aria-pressed", "true")


def sit_down(page, name, hero):
    join(page, name)
    press(page, "Add a Hero for me")
    press(page.get_by_role("main"), hero)
    expect(page.get_by_role("heading", name="Who will you be?")).to_be_hidden()


def clear_the_field(master):
    """Leave Brumtha at (8, 9) and Ez at (8, 10) alone on open floor."""
    expect(token(master, "Brumtha")).to_be_visible()
    while (others := master.locator('.token:not([data-name="Brumtha"], [data-name="Ez"])')).count():
        count = others.count()
        pick(master, others.first.get_attribute("data-name"))
        rule(master, "Take it off the map", {})
        expect(others).to_have_count(count - 1)
    master.get_by_text("Paint terrain").click()
    press(master, "Floor", exact=True)
    for y in (8, 9, 10, 11):
        start, end = spots(master, (4, y), (12, y))
        master.mouse.move(*start)
        master.mouse.down()
        master.mouse.move(*end, steps=24)
        master.mouse.up()
        expect(master.get_by_role("log").get_by_text("changes the ground")).to_have_count(y - 7)
    press(master, "Stop")
    for moved, (name, y) in enumerate((("Brumtha", 9), ("Ez", 10)), 1):
        press(pick(master, name), "Move it")
        tap(master, 8, y)
        expect(master.get_by_role("log").get_by_text("The Delve Master moves")).to_have_count(moved)


def test_a_delve_master_paints_on_a_phone_and_a_wizard_picks_a_spell_before_its_target(served, visitor):
    master = visitor(served.link, PHONE)
    press(master, "Delve Multiverse")
    press(master, "Be the Delve Master")
    wizard = visitor(master.get_by_label("Invitation link").input_value(), PHONE)
    sit_down(wizard, "Ann", "Ilsabet")
    press(master, "Skirmish")
    x, y = square_of(master, "Ilsabet")
    tools = open_drawer(master, "Tools")
    tools.get_by_text("Paint terrain").tap()
    press(tools, "Floor", exact=True)
    tap(master, x + 2, y)
    expect(master.get_by_role("log", include_hidden=True)).to_contain_text("changes the ground to Floor")
    press(master, "Stop")
    tap(master, x + 2, y)
    rule(master, "Invent a creature", {"Name": "Scarecrow"})
    press(wizard, "Heroic Surge is off")
    expect(wizard.get_by_role("button", name="Heroic Surge is on")).to_be_visible()
    press(master, "Begin the fight")

    # A mouse that rests on a talent shows its area without a tap.
    wizard.mouse.move(0, 0)
    expect(wizard.get_by_role("button", name="End turn")).to_be_visible()
    open_more(wizard).get_by_role("group", name="All talents").get_by_role("button", name="Slumber").tap()
    spell = wizard.get_by_role("button", name=re.compile("^Slumber → Scarecrow"))
    expect(wizard.get_by_role("button", name=re.compile("^Sacrifice Slumber → Scarecrow"))).to_be_hidden()
    spell.tap()
    expect(spell).to_contain_text("Tap to use")
    spell.tap()
    expect(wizard.get_by_role("log", include_hidden=True)).to_contain_text("Ilsabet uses Slumber on Scarecrow")


@pytest.mark.rule("M15")
def test_a_delve_master_and_two_players_react_outlast_a_restart_and_face_dying(served, visitor):
    master = visitor(served.link)
    press(master, "Delve Multiverse")
    press(master, "Be the Delve Master")
    link = master.get_by_label("Invitation link").input_value()
    brumtha, ez, traffic = visitor(link), visitor(link, PHONE), []
    ez.on("websocket", lambda socket: socket.on("framereceived", lambda frame: traffic.append(frame)))
    sit_down(brumtha, "Ann", "Brumtha")
    sit_down(ez, "Bo", "Ez")
    configure(master, "Instant", "Real dice")
    press(master, "Skirmish")
    clear_the_field(master)
    tap(master, 9, 9)
    rule(master, "Add a creature", {"Creature": "Gnoll Bouda"})
    tap(master, 12, 11)
    rule(master, "Invent a creature", {"Name": "Lurking Horror", "Starts Hidden": True})
    pick(master, "Ez")
    rule(master, "Overrule a number", {"Number to change": "Hits", "Becomes": 1})
    bouda = master.locator('.token[data-name^="Gnoll Bouda"]').get_attribute("data-name")
    pick(master, bouda)
    rule(master, "Overrule a number", {"Number to change": "Full Hits", "Becomes": 99})
    press(master, "Begin the fight")

    # While she waits, Brumtha weighs up the gnoll, and the odds follow the fight.
    preview = pick(brumtha, bouda).get_by_role("button", name=re.compile("^Brumtha, Strike: Doomhammer"))
    expect(preview).to_have_attribute("title", re.compile("Drop 0%"))
    rule(master, "Overrule a number", {"Number to change": "Hits", "Becomes": 1})
    expect(preview).to_contain_text("75% to drop")
    rule(master, "Overrule a number", {"Number to change": "Hits", "Becomes": 99})
    press(brumtha.get_by_role("region", name="What you tapped"), "Back")
    press(master, f"{bouda} goes")
    press(master, "End turn")
    expect(master.get_by_role("status")).to_contain_text("Lurking Horror")
    press(master, "End turn")

    # The book's worked example, as the player sees it.
    press(brumtha, "I'll go")
    expect(brumtha.get_by_role("button", name="End turn")).to_be_visible()
    expect(pick(brumtha, bouda).get_by_role("button", name="Strike: Doomhammer")).to_contain_text("75% to hit")
    strike = open_more(brumtha).get_by_role("button", name="Strike: Doomhammer 1 action")
    expect(strike).to_contain_text("Crit 10% · Hit 65% · Fumble 5%")
    expect(strike).to_contain_text("+7 against 13: 6 or more")
    strike.click()
    expect(brumtha.get_by_role("heading", name="Roll for Strike")).to_be_visible()
    roll(brumtha, 6)
    expect(brumtha.locator(".landing text")).to_have_text("6")
    expect(brumtha.locator(".blow")).to_have_count(1)
    expect(brumtha.get_by_role("heading", name="Roll 1d8 + 1d6 for damage")).to_be_visible()
    roll(brumtha, 1, 1)
    expect(brumtha.get_by_role("log")).to_contain_text("takes 7 Slam damage")
    brumtha.get_by_role("log").get_by_text(f"Brumtha hits {bouda}: 6 + 7 = 13 against 13").click()
    expect(brumtha.get_by_role("log").get_by_text("Vulnerable (outnumbered)")).to_be_visible()
    tap(brumtha, 7, 9)
    press(brumtha, "Step 1 square")
    expect(brumtha.get_by_role("log")).to_contain_text("Brumtha Steps")
    press(brumtha, "End turn")

    # Ez walks away, and the gnoll, no longer outnumbered, reacts. The server stops while Ez decides how to answer that.
    expect(ez.get_by_role("button", name="End turn")).to_be_visible()
    tap(ez, 6, 11)
    press(ez, "Stride 2 squares (Risky)")
    press(master, re.compile("^Opportunity Strike"))
    expect(master.get_by_role("heading", name="Roll for Opportunity Strike")).to_be_visible()
    roll(master, 18)
    expect(ez.get_by_role("button", name=re.compile("^Heroic Save"))).to_be_visible()
    served.kill()
    expect(ez.get_by_text("The table cannot be reached")).to_be_visible()
    served.start()
    for page in (master, brumtha, ez):
        expect(page.get_by_text("The table cannot be reached")).to_be_hidden()
    press(ez, "Do nothing")
    press(master, "Roll for me")

    # The blow leaves her Dying, and finishing a Risky move in that state has its price.
    expect(ez.get_by_role("heading", name="Ez is Dying, and must choose")).to_be_visible()
    assert square_of(ez, "Ez") == (6, 11)
    press(ez, "Lose 1 Essence")
    expect(token(ez, "Ez")).to_contain_text("Dying")
    press(ez, "Sheet of Ez")
    expect(ez.get_by_role("dialog").get_by_role("button", name="Essence 1/2").first).to_be_visible()

    assert len(traffic) > 20
    assert not any("Lurking" in frame for frame in traffic)
    pick(master, "Lurking Horror")
    rule(master, "Give or end a state", {"State": "Hidden", "Give it": False})
    expect(token(ez, "Lurking Horror")).to_be_attached()
