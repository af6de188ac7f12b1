"""Importing maps in the browser, and playing on them."""

from io import BytesIO

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, join, press
from tests.browser.test_multiverse import pawn, spot, square_of, tap
from tests.maps.kit import painting, saved, two_rooms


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
    press(page, "Save and play it")
    expect(pawn(page, "Goblin")).to_be_visible()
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
