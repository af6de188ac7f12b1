"""Importing maps in the browser, and playing on them."""

import re
from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE, join, press
from tests.browser.multiverse.test_fights import spot, spots, square_of, tap, token
from tests.workshop.maps.kit import painting, saved, two_rooms


def choose(page, name, body, kind="application/octet-stream"):
    page.get_by_label("Import a map").set_input_files({"name": name, "mimeType": kind, "buffer": body})


def hue(page, x, y):
    left, top = spot(page, x, y)
    shot = page.screenshot(clip={"x": left, "y": top, "width": 1, "height": 1})
    red, green, _ = Image.open(BytesIO(shot)).convert("RGB").getpixel((0, 0))
    return "red" if red > green + 40 else "green" if green > red + 20 else "dark"


def test_a_map_is_imported_adjusted_and_played_under_fog(served, visitor):
    page = visitor(served.link.replace("/#", "/maps#"))
    choose(page, "cut.dd2vtt", two_rooms()[:-50])
    expect(page.get_by_role("alert")).to_contain_text("cut off")
    choose(page, "old_keep.dd2vtt", two_rooms(doors=(), ajar=[[(5, 2), (5, 3)]]))
    for use in ("Make every open door a window", "Closed door"):
        press(page, use)
        expect(page.get_by_role("button", name=use.split()[-1], pressed=True)).to_be_visible()
    press(page, "Move the party's start")
    tap(page, 0, 0)
    page.get_by_label("Name").fill("Two rooms")
    press(page, "Done")
    expect(page.get_by_role("button", name="Two rooms").locator("img")).to_be_visible()

    press(page, "Two rooms")
    press(page, "Prepare it first")
    page.get_by_label("Add a creature").select_option(label="Goblin")
    page.locator(".canvas image").wait_for()
    tap(page, 7, 0)
    press(page, "Save and run it")
    expect(token(page, "Goblin")).to_be_visible()
    press(page, "Invite", exact=True)
    player = visitor(page.get_by_label("Invitation link").input_value(), PHONE)
    press(page, "Close", exact=True)
    join(player, "Ann")
    for seat, east in ((page, "red"), (player, "dark")):
        expect(seat.locator(".backdrop image")).to_have_count(1)
        assert (square_of(seat, "Brumtha"), hue(seat, 3, 4), hue(seat, 7, 3)) == ((0, 0), "green", east)


def test_a_grid_is_lined_up_by_touch_and_the_view_is_steered_by_keyboard(served, visitor):
    page = visitor(served.link.replace("/#", "/maps#"), PHONE)
    choose(page, "glade 12x8.png", saved(painting((12, 8))), "image/png")
    expect(page.get_by_role("status")).to_have_text("12 by 8 squares")
    board = page.get_by_role("img", name="The map")
    # The handles are four squares apart, so two more squares make each half as large again.
    handle, stride = page.locator(".handle").last.bounding_box(), board.bounding_box()["width"] / 6
    x, y = handle["x"] + handle["width"] / 2, handle["y"] + handle["height"] / 2
    screen = page.context.new_cdp_session(page)
    for kind, far in (("touchStart", 0), ("touchMove", stride / 2), ("touchMove", stride)):
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x + far, "y": y + far}]})
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.get_by_role("status")).to_have_text("8 by 5 squares")
    assert float(page.get_by_label("Pixels to a square").input_value()) == pytest.approx(96, abs=1)
    press(page, "Use this grid")
    expect(page.get_by_text("8 by 5 squares. It is saved")).to_be_visible()

    whole = board.bounding_box()
    press(page, "Move the party's start")
    page.get_by_role("application", name="Map view").focus()
    for key in ("+", "Shift+ArrowLeft", "Shift+ArrowUp"):
        page.keyboard.press(key)
    with page.expect_response(lambda response: response.request.method == "PATCH") as moved:
        page.keyboard.press("Enter")
    assert moved.value.json()["preview"]["start"] == [0, 0]
    page.wait_for_function(
        """whole => {
            const now = document.querySelector(".sheet svg").getBoundingClientRect();
            return now.width > whole.width && now.x > whole.x;
        }""",
        arg=whole,
    )
    press(page, "Delete…")
    press(page, "Delete the map")
    expect(page.get_by_label("Import a map")).to_be_attached()
    expect(page.get_by_role("button", name="Glade")).to_have_count(0)


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_change_that_fails_is_not_called_saved_and_can_be_tried_again_or_dropped(served, visitor, device):
    page = visitor(served.link.replace("/#", "/maps#"), device)
    choose(page, "old_hall.uvtt", two_rooms(image="maps/old_hall.jpg"))
    expect(page.get_by_text("only names its picture (old_hall.jpg)")).to_be_visible()
    saved_note, dark = page.get_by_text("It is saved"), page.get_by_label("Dark, except")
    expect(saved_note).to_be_visible()
    page.route("**/api/maps/*/*", lambda route: route.abort())
    dark.check()
    expect(page.get_by_role("alert")).to_contain_text("Your change is not saved")
    expect(saved_note).to_have_count(0)
    press(page, "Leave the map as it was")
    expect(dark).not_to_be_checked()
    expect(saved_note).to_be_visible()

    name = f"Hall {page.viewport_size['width']}"
    page.get_by_label("Name").fill(name)
    press(page, "Done")
    expect(page.get_by_role("alert")).to_contain_text("cannot be reached")
    page.unroute("**/api/maps/*/*")
    press(page, "Try again")
    expect(saved_note).to_be_visible()
    press(page, "Done")
    expect(page.get_by_role("button", name=name)).to_be_visible()


def test_thin_walls_are_opened_and_erased_in_the_editor_and_at_the_table(served, visitor):
    def drag(start, end):
        points = spots(page, start, end)
        page.mouse.move(*points[0])
        page.mouse.down()
        page.mouse.move(*points[1], steps=8)
        page.mouse.up()

    def walls_at(x, *rows):
        """The thin walls that are drawn down one grid line are those in these rows."""
        drawn = page.locator("path.thin:not(.window)")
        for y in range(5):
            piece = re.compile(rf"M{x} {y}L{x} {y + 1}|M{x} {y + 1}L{x} {y}")
            (expect(drawn).to_have_attribute if y in rows else expect(drawn).not_to_have_attribute)("d", piece)

    page = visitor(served.link.replace("/#", "/maps#"))
    choose(page, "keep.dd2vtt", two_rooms(walls=[[(5, 0), (5, 5)]], doors=()))
    press(page, "Prepare it first")
    page.locator(".canvas image").wait_for()
    press(page, "Erase walls")
    drag((4, 0), (5, 0))
    walls_at(5, 1, 2, 3, 4)
    press(page, "Closed door")
    tap(page, 4, 4)
    press(page, "Save and run it")
    expect(token(page, "Brumtha")).to_be_visible()
    walls_at(5, 1, 2, 3)
    page.get_by_text("Paint terrain").click()
    press(page, "Erase walls")
    expect(page.get_by_role("button", name="Erasing walls. Stop")).to_be_visible()
    drag((4, 2), (5, 2))
    walls_at(5, 1, 3)
    expect(page.get_by_text("takes out a wall").first).to_be_visible()
