"""The client over plain HTTP, on a slow line and on a broken one."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.building import build_hero
from tests.browser.chromium import LAN_NAME, PHONE, configure, join, play_until, press
from tests.browser.tours import at_table
from tests.server.kit import client_of, open_table

pytestmark = pytest.mark.screens

MOST_BYTES = 400_000


def test_a_table_works_where_the_browser_withholds_its_secure_features(served, visitor):
    origin = f"http://{LAN_NAME}:{served.port}"
    host = visitor(served.link.replace(served.url, origin))
    assert host.evaluate("[isSecureContext, !!navigator.clipboard, !!crypto.randomUUID]") == [False] * 3
    press(host, "Delve Multiverse")
    press(host, "Gather a party")
    build_hero(host, "Wren")
    press(host, "Copy", exact=True)
    chat = host.get_by_label("Chat", exact=True)
    chat.press("Control+V")
    expect(chat).to_have_value(host.get_by_label("Invitation link").input_value())

    ann = visitor(chat.input_value().replace(served.url, origin), PHONE)
    join(ann, "Ann")
    press(ann, "Add a Hero for me")
    press(ann.get_by_role("main"), "Brumtha")
    expect(host.get_by_role("article", name="Brumtha")).to_be_visible()
    assert not ann.evaluate("isSecureContext")

    host.goto(origin)
    press(host, "Delve now")
    configure(host, "Instant")
    play_until(host, ".dock .die")
    press(host, "Table", exact=True)
    with host.expect_download() as download:
        press(host, "Export")
    assert download.value.failure() is None


@pytest.mark.parametrize("game", [None, "adventurers", "multiverse"], ids=["home", "adventurers", "multiverse"])
def test_the_first_load_has_under_400_kb_of_scripts_and_styles(served, visitor, game):
    """Run with -s to see the figures."""
    with client_of(served) as web:
        quick = {"hero": "brumtha"} if game == "multiverse" else {"profile": "elf"}
        link = web.post(f"{open_table(web, game=game, quick=quick)}/keys").json()["url"] if game else served.link
    page = visitor(link)
    page.locator(".primary").first.wait_for()
    page.wait_for_load_state("networkidle")
    sent = page.evaluate("performance.getEntriesByType('resource').map((one) => [one.name, one.encodedBodySize])")
    code = [size for name, size in sent if name.endswith((".js", ".css"))]
    print(f"\n{game or 'home'}: {sum(code):,} bytes of scripts and styles, {sum(size for _, size in sent):,} in all")
    assert len(code) >= 2 and all(code) and sum(code) < MOST_BYTES


def test_a_tap_shows_before_the_server_answers_and_a_second_sends_nothing(served, visitor):
    page, held = visitor(served.link, PHONE), []
    for button, path in (
        (page.get_by_role("button", name="Delve now"), "tables"),
        (page.locator(".dock .primary"), "commands"),
    ):
        button.wait_for()
        page.route(f"**/{path}", lambda route: held.append(route))
        button.tap()
        expect(button).to_have_attribute("aria-busy", "true")
        expect(button).not_to_have_css("background-image", "none")
        button.tap()
        page.evaluate("fetch('/healthz').then(() => null)")
        assert len(held) == 1
        held.pop().continue_()
    expect(page.locator("[aria-busy]")).to_have_count(0)


def test_a_slow_load_and_a_failed_one_say_what_to_do(served, visitor):
    page, held = visitor("about:blank"), []
    page.clock.install()
    page.route("**/api/games/adventurers", lambda route: held.append(route))
    with page.expect_request("**/api/games/adventurers"):
        page.goto(served.link)
    expect(page.get_by_text("Lighting the torches")).to_be_visible()
    page.clock.fast_forward(10_000)
    expect(page.get_by_text("This is slow")).to_be_visible()
    held.pop().abort()
    expect(page.get_by_role("alert")).to_contain_text("Check your connection")
    page.unroute_all()
    press(page, "Try again")
    expect(page.get_by_role("button", name="Delve now")).to_be_visible()


def test_a_stopped_server_is_explained_and_play_goes_on_when_it_is_back(served, visitor):
    page = at_table(served, visitor)
    page.locator(".dock .primary").wait_for()
    served.kill()
    try:
        expect(page.get_by_role("alert")).to_contain_text("Your game is saved")
        press(page, "Invite", exact=True)
        expect(page.get_by_role("dialog")).to_contain_text("the host's program is running")
        press(page, "Close", exact=True)
    finally:
        served.start()
    expect(page.get_by_role("alert")).to_be_hidden()
    press(page, "Leave the dungeon")
    press(page, "Yes: ")
    expect(page.get_by_role("button", name="Read the chronicle")).to_be_visible()


def test_a_stranger_is_told_how_to_get_in(served, visitor):
    with client_of(served) as web:
        table = open_table(web, quick=None).split("/")[-1]
    page = visitor(f"{served.url}/t/{table}")
    expect(page.get_by_role("main")).to_contain_text("Ask the host for the link under Invite")
    for path in ("/", "/homebrew", "/maps", "/simulator"):
        page.goto(served.url + path)
        expect(page.get_by_role("main")).to_contain_text(re.compile("open the link that|by the invitation link", re.I))
