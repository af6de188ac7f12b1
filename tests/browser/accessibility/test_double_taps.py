"""A double tap presses once, by mouse, finger or key, and quick play that is meant still counts."""

import re

import pytest
from playwright.sync_api import expect

from delve.games.adventurers.quick_start import QuickStart
from delve.store.database import open_database
from delve.store.store import Store
from delve.table import table as tables
from delve.table.registry import new_game
from tests.browser.building import open_builder
from tests.browser.chromium import DESKTOP, PHONE, configure, pause, press, press_more
from tests.browser.multiverse.test_fights import spot, square_of
from tests.browser.tours import at_table
from tests.server.kit import client_of, open_table

WAYS = ("mouse", "finger", "Enter", "Space", "held Enter")
# Timers stand still, so that presses are as close together on a loaded machine as on an idle one.
FREEZE = """() => {
    const [start, held] = [window.setTimeout, []];
    window.setTimeout = (run, ms, ...more) => ms >= 100 ? -held.push([run, ms, ...more]) : start(run, ms, ...more);
    window.thaw = () => { window.setTimeout = start; held.forEach((timer) => start(...timer)); };
}"""


def device_for(way):
    return PHONE if way == "finger" else DESKTOP


def twice(button, way, between=lambda: None):
    """Press a button, and then whatever has taken its place or its focus."""
    page = button.page
    button.click(trial=True)
    pause(page)
    box = button.bounding_box()
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    button.focus()
    page.evaluate(FREEZE)
    for drift, then in ((0, between), (4, lambda: None)):
        if way in ("mouse", "finger"):
            (page.mouse.click if way == "mouse" else page.touchscreen.tap)(x + drift, y + drift)
        else:
            (page.keyboard.down if way == "held Enter" else page.keyboard.press)(way.split()[-1])
        then()
    if way == "held Enter":
        page.keyboard.up("Enter")
    page.evaluate("thaw()")
    pause(page)


def changes_sent(page):
    sent = []
    page.on("request", lambda request: request.method != "GET" and sent.append(request))
    return sent


@pytest.mark.parametrize("way", WAYS)
def test_the_step_that_comes_next_is_not_taken_too(served, visitor, way):
    page = at_table(served, lambda link: visitor(link, device_for(way)), game="multiverse", quick={"hero": "brumtha"})
    configure(page, "Instant")
    sent = changes_sent(page)
    begin = page.get_by_role("button", name="Begin the fight")
    likely = page.get_by_role("region", name="Your move").locator(".primary:not(.sending)").first

    def next_step_shows():
        expect(begin).to_be_hidden()
        expect(likely).to_be_visible()

    twice(begin, way, next_step_shows)
    assert len(sent) == 1

    with page.expect_request("**/commands"):
        likely.click() if way in ("mouse", "finger") else likely.press("Enter")


@pytest.mark.parametrize("way", ["mouse", "finger"])
def test_one_table_is_deleted(served, visitor, way):
    with client_of(served) as web:
        # With a deleted table already listed, the dialog keeps its height and the next Delete comes under the pointer.
        web.delete(open_table(web)).raise_for_status()
        for _ in range(3):
            open_table(web)
        before = len(web.get("/api/tables").json())
        page = visitor(served.link, device_for(way))
        press(page, "Manage", exact=True)
        expect(page.get_by_role("button", name="Import a table")).to_be_enabled()
        deletes = page.get_by_role("button", name="Delete", exact=True)
        twice(deletes.first, way, lambda: expect(deletes).to_have_count(before - 1))
        assert len(web.get("/api/tables").json()) == before - 1


@pytest.mark.parametrize("way", WAYS)
def test_a_dialog_opens_and_is_neither_pressed_nor_closed(served, visitor, way):
    page = visitor(served.link, device_for(way))
    backups = page.get_by_role("dialog", name="Backups")
    sent = changes_sent(page)
    twice(page.get_by_role("button", name="Backups", exact=True), way, backups.wait_for)
    expect(backups).to_be_visible()
    assert sent == []
    page.mouse.click(2, 2)
    expect(backups).to_be_hidden()


@pytest.mark.parametrize("way", ["mouse", "finger", "Enter"])
def test_one_step_is_undone(served, visitor, way):
    page = at_table(served, lambda link: visitor(link, device_for(way)))
    narration, undo = page.get_by_role("region", name="Narration"), page.get_by_role("button", name="Undo")
    press_more(page, "Add a detail")
    narration.locator(".title").click()
    press(page.get_by_role("dialog"), "Just color")
    expect(narration).to_be_hidden()
    sent = changes_sent(page)
    twice(undo, way, narration.wait_for)
    assert len(sent) == 1
    undo.click()
    expect(narration).to_be_hidden()


def test_a_button_that_waits_for_a_slow_server_makes_one_pack(served, visitor):
    page, held = visitor(served.link), []
    page.get_by_role("link", name="Homebrew").first.click()
    press(page, "New pack")
    page.get_by_label("Name").fill("Twice")
    page.route("**/api/packs", lambda route: held.append(route) if route.request.method == "POST" else route.fallback())
    create = page.get_by_role("button", name="Create it")
    create.click()
    create.click()
    page.get_by_label("Name").press("Enter")
    page.evaluate("fetch('/healthz').then(() => null)")
    assert len(held) == 1


@pytest.mark.parametrize("way", WAYS)
def test_a_stepper_counts_every_press(served, visitor, way):
    page = visitor(served.link, device_for(way))
    page.get_by_role("link", name="Heroes").first.click()
    builder = open_builder(page)
    twice(builder.get_by_role("button", name="Boost Might"), way)
    expect(builder.get_by_role("status", name="Might")).to_have_text("3")


@pytest.mark.parametrize("way", ["mouse", "finger", "Enter"])
def test_one_item_is_bought_and_a_second_when_it_is_meant(served, visitor, way):
    page = visitor(served.link, device_for(way))
    press(page, "Set out now")
    press(page, "Market")
    title = page.get_by_role("dialog").get_by_role("heading", level=2)
    torch = page.get_by_role("dialog").get_by_role("button", name="Torch").first
    before, sent = title.inner_text(), changes_sent(page)
    twice(torch, way, lambda: expect(title).not_to_have_text(before))
    assert len(sent) == 1
    with page.expect_request("**/commands"):
        torch.click()


def test_two_quick_taps_on_a_square_move_a_figure_there(served, visitor):
    page = at_table(served, visitor, game="multiverse", quick={"hero": "brumtha"})
    configure(page, "Instant")
    press(page, "Heroic Surge is off")
    page.get_by_role("button", name="Heroic Surge is on").wait_for()
    press(page, "Begin the fight")
    page.get_by_role("button", name="End turn").wait_for()
    x, y = square_of(page, "Brumtha")
    with page.expect_request("**/commands") as move:
        page.mouse.dblclick(*spot(page, x + 2, y), delay=30)
    assert move.value.post_data_json["answer"]["type"] == "move"


def in_a_safe_chamber(served, visitor, way):
    """Open a table whose party can camp, and whose Dwarf has a Level to choose."""
    draft = tables.open_table(new_game("adventurers"), "Host", False, QuickStart("dwarf", 2))
    world = draft.state.world
    world.area.kind, world.area.size, world.area.safe = "chamber", "large", True
    world.party[0].may_level = True
    engine = open_database(served.data)
    Store(engine).save(draft, draft.finish())
    engine.dispose()
    page = visitor(f"{served.url}/t/{draft.before.id}#host={served.key}", device_for(way))
    configure(page, "Instant")
    return page


@pytest.mark.parametrize("way", ["mouse", "Enter"])
def test_the_party_camps_once(served, visitor, way):
    page = in_a_safe_chamber(served, visitor, way)
    camp, sent = page.get_by_role("button", name="Make camp"), changes_sent(page)

    def camped():
        expect(page.get_by_role("button", name="Undo")).to_have_attribute("title", re.compile("Make camp"))
        expect(camp).not_to_have_class(re.compile("sending"))

    twice(camp, way, camped)
    assert len(sent) == 1


@pytest.mark.parametrize("way", ["mouse", "finger", "Enter"])
def test_the_levels_are_shown_and_none_is_bought_unseen(served, visitor, way):
    page = in_a_safe_chamber(served, visitor, way)
    levels, sent = page.get_by_role("dialog", name="can gain a Level"), changes_sent(page)
    twice(page.get_by_role("button", name="can gain a Level"), way, levels.wait_for)
    expect(levels).to_be_visible()
    assert sent == []
    with page.expect_request("**/commands"):
        press(levels, "+1 Health")
