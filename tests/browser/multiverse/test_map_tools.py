"""Pings, rulers, sketches, fog and thin walls in the browser."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE, configure, join, play_until, press
from tests.browser.multiverse.test_fights import rule, spots, tap, token
from tests.browser.workshop.test_maps import choose
from tests.server.kit import client_of, open_table
from tests.workshop.maps.kit import painting, saved, two_rooms


def take(page, tool):
    press(page, "Point and draw")
    press(page.get_by_role("group", name="Tools for pointing and drawing"), tool, exact=True)


def drag(page, *points):
    """Jump from each point to the next, as a quick hand does."""
    if page.viewport_size == PHONE["viewport"]:
        screen = page.context.new_cdp_session(page)
        for count, (x, y) in enumerate(points):
            kind = "touchMove" if count else "touchStart"
            screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        return
    page.mouse.move(*points[0])
    page.mouse.down()
    for point in points[1:]:
        page.mouse.move(*point)
    page.mouse.up()


def stroke(page, *squares):
    drag(page, *spots(page, *squares))


def note_pings(page):
    """A ping passes in seconds, so note what each says as it comes."""
    page.evaluate("""() => new MutationObserver(() => {
        for (const ping of document.querySelectorAll(".ping")) document.body.dataset.pinged = ping.textContent.trim();
        for (const line of document.querySelectorAll("[aria-live] p"))
            if (/points at|view to/.test(line.textContent)) document.body.dataset.said = line.textContent;
    }).observe(document.body, { childList: true, subtree: true })""")
    return page.locator("body")


def on_a_plain_picture(served, visitor, name, device=PHONE):
    """A Delve Master and a watcher, on 30 by 12 squares with no walls."""
    master = visitor(served.link.replace("/#", "/maps#"))
    choose(master, f"{name} 30x12.png", saved(painting((30, 12), pixels=16)), "image/png")
    press(master, "Use this grid")
    press(master, "Move the party's start")
    with master.expect_response(lambda response: response.request.method == "PATCH"):
        master.mouse.click(*spots(master, (2, 5))[0])
    press(master, "Play on it now")
    expect(token(master, "Brumtha")).to_be_visible()
    with client_of(served) as web:
        table = re.search(r"/t/([\w-]+)", master.url)[1]
        invitation = web.get(f"/api/tables/{table}/invitation").json()["key"]
    guest = visitor(f"{served.url}/t/{table}#join={invitation}", device)
    join(guest, "Ann")
    expect(token(guest, "Brumtha")).to_be_attached()
    return master, guest


def is_on_screen(page, selector):
    page.wait_for_function(
        """selector => {
            const boxOf = (selector) => document.querySelector(selector)?.getBoundingClientRect();
            const [box, { left, right, top, bottom }] = [selector, "[data-map-frame]"].map(boxOf);
            return box && box.left >= left && box.right <= right && box.top >= top && box.bottom <= bottom;
        }""",
        arg=selector,
    )


def test_a_held_finger_pings_with_its_name_and_a_drag_measures(served, visitor):
    master, guest = on_a_plain_picture(served, visitor, "heath")
    seen = note_pings(master)
    ((x, y),) = spots(guest, (20, 3))
    screen = guest.context.new_cdp_session(guest)
    screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    expect(seen).to_have_attribute("data-pinged", "Ann")
    expect(seen).to_have_attribute("data-said", "Ann points at column 21, row 4.")
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    take(guest, "Measure")
    stroke(guest, (10, 1), (17, 5))
    expect(guest.locator(".ruler")).to_have_text("7 squares")
    expect(guest.get_by_role("region", name="What you tapped")).to_have_count(0)


def test_sketches_and_labels_are_shared_unless_secret_and_are_rubbed_out(served, visitor):
    master, guest = on_a_plain_picture(served, visitor, "moor")
    take(master, "Label")
    for secret, words in ((True, "A pit"), (False, "Old well")):
        press(master, "Only I see it")
        expect(master.get_by_role("button", name="Only I see it")).to_have_attribute(
            "aria-pressed", str(secret).lower()
        )
        stroke(master, (8, 2 if secret else 9))
        master.get_by_label("Its words").fill(words)
        press(master, "Put it there")
        expect(master.locator(".sketch").last).to_contain_text(words)
    take(master, "Sketch")
    stroke(master, (10, 3), (14, 3), (14, 8))
    expect(guest.locator(".sketch")).to_have_text(["Old well", ""])
    take(master, "Rub out")
    stroke(master, (12, 1), (12, 6))
    expect(guest.locator(".sketch")).to_have_text(["Old well"])
    master.reload()
    expect(master.locator(".sketch")).to_have_text(["A pit (secret)", "Old well"])


def test_fog_hides_a_picture_and_a_creature_that_is_revealed_is_brought_on_screen(served, visitor):
    master, guest = on_a_plain_picture(served, visitor, "fen")
    take(master, "Hide")
    press(master, "Box", exact=True)
    stroke(master, (6, 0), (29, 11))
    expect(guest.locator(".backdrop image")).to_have_count(2)
    press(master, "Put down")
    tap(master, 23, 5)
    rule(master, "Invent a creature", {"Name": "Bogle"})
    expect(token(master, "Bogle")).to_be_visible()
    for _ in range(3):
        press(guest, "Zoom in")
    expect(token(guest, "Bogle")).to_have_count(0)
    take(master, "Reveal")
    press(master, "Brush", exact=True)
    stroke(master, (6, 5), (23, 5))
    is_on_screen(guest, '.token[data-name="Bogle"]')


def test_the_delve_master_brings_a_phone_back_to_the_map_and_to_a_spot_by_keyboard(served, visitor):
    master, guest = on_a_plain_picture(served, visitor, "downs")
    take(master, "Label")
    stroke(master, (24, 6))
    master.get_by_label("Its words").fill("Cairn")
    master.keyboard.press("Enter")
    expect(guest.locator(".sketch")).to_have_text("Cairn")
    press(guest, "Story")
    seen = note_pings(guest)
    spots(master)
    take(master, "Look here")
    for key in ("ArrowRight", "Shift+ArrowRight", *["ArrowRight"] * 4, "Enter"):
        master.keyboard.press(key)
    expect(seen).to_have_attribute("data-said", re.compile(r"brings everybody's view to column 2[45], row [67]"))
    expect(guest.get_by_role("img", name="The map")).to_be_visible()
    is_on_screen(guest, ".sketch")
    expect(master.get_by_role("button", name="Point and draw")).to_be_focused()


def test_walls_are_drawn_on_the_maps_page_in_the_editor_and_at_the_table_and_quick_strokes_leave_no_gaps(
    served, visitor
):
    def wall(*corners):
        stroke(page, *((x - 0.4, y - 0.4) for x, y in corners))

    page = visitor(served.link.replace("/#", "/maps#"))
    choose(page, "barn.dd2vtt", two_rooms(walls=[[(7, 0), (7, 1)]], doors=()))
    press(page, "Thin wall")
    wall((5, 0), (5, 2))
    expect(page.locator("path.line").first).to_have_attribute("d", re.compile("M5 0L5 1M5 1L5 2"))
    press(page, "Prepare it first")
    page.locator(".canvas image").wait_for()
    press(page, "Thin wall")
    wall((5, 2), (5, 3))
    drawn = page.locator("path.thin:not(.window)")
    expect(drawn).to_have_attribute("d", re.compile("M5 1L5 2M5 2L5 3"))
    press(page, "Deep water")
    stroke(page, (0, 4), (7, 4))
    expect(page.locator("path.water")).to_have_attribute("d", "M0,4h8v1h-8z")
    press(page, "Save and run it")
    expect(token(page, "Brumtha")).to_be_visible()
    take(page, "Thin wall")
    first, second, third = spots(page, (4.6, 2.6), (4.6, 3.6), (5.6, 3.6))
    drag(page, first, second)
    drag(page, second, third)
    expect(drawn).to_have_attribute("d", re.compile("M5 2L5 3M5 3L5 4M5 4L6 4"))


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_guides_chart_takes_a_sketch_and_its_bands_a_ping(served, visitor, device):
    with client_of(served) as web:
        page = visitor(web.post(f"{open_table(web)}/keys").json()["url"], device)
    take(page, "Sketch")
    expect(page.locator("[data-drawing]")).to_be_visible()
    page.locator(".area").first.hover()
    box = page.locator(".area").first.bounding_box()
    drag(page, (box["x"] + 5, box["y"] + 20), (box["x"] + 60, box["y"] + 30))
    expect(page.locator(".sketch")).to_have_count(1)
    press(page, "Put down")
    play_until(page, ".battlefield")
    seen = note_pings(page)
    take(page, "Ping")
    band = page.get_by_role("region", name="Band 1")
    band.click()
    expect(seen).to_have_attribute("data-said", "Host points at band 1.")


def test_the_region_is_measured_and_labeled_and_a_stroke_picks_no_hex(served, visitor):
    with client_of(served) as web:
        table = open_table(web, game="multiverse", quick={"hero": "brumtha", "adventure": "shimmer"})
        page = visitor(web.post(f"{table}/keys").json()["url"])
    configure(page, "Instant")
    play_until(page, "[aria-label='The region']")
    hexes = page.get_by_role("group", name="The region").get_by_role("button")
    take(page, "Measure")
    drag(page, *(middle_of(hexes.nth(index)) for index in (0, 3)))
    expect(page.locator(".ruler")).to_have_text("3 hexes")
    take(page, "Label")
    hexes.nth(2).click()
    page.get_by_label("Its words").fill("Wolves")
    page.keyboard.press("Enter")
    expect(page.locator(".sketch")).to_have_text("Wolves")
    expect(page.locator(".picked")).to_have_count(0)


def middle_of(locator):
    locator.hover()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
