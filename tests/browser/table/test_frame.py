"""The frame around play: drawers, the phone's Menu, the latest line, hints, notices and a television."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import LAPTOP, PHONE_WITH_BARS, close_drawer, join, open_drawer, pause, press
from tests.browser.measuring import measure
from tests.browser.tours import at_table
from tests.server.kit import client_of, say, sit_down

SKIRMISH = {"game": "multiverse", "quick": {"hero": "brumtha"}}
UPRIGHT_TABLET = {"width": 820, "height": 1180}


def newcomer(served, visitor, device, **how):
    page = at_table(served, lambda link: visitor(link, device, drawers=()), **how)
    page.locator(".dock .primary").first.wait_for()
    return page


def path_of(page):
    return "/api/tables/" + re.search(r"/t/([\w-]+)", page.url)[1]


def stage_box(page):
    return page.get_by_role("main").bounding_box()


def test_a_laptops_drawer_stands_beside_the_stage_and_stays_as_it_was_left(served, visitor):
    page = newcomer(served, visitor, LAPTOP, **SKIRMISH)
    expect(page.get_by_role("complementary")).to_have_count(0)
    assert stage_box(page)["width"] == 1280
    story = open_drawer(page, "Story")
    expect(story).to_be_focused()
    assert stage_box(page)["width"] <= story.bounding_box()["x"]
    page.reload()
    expect(page.get_by_role("log")).to_be_visible()
    expect(story).not_to_be_focused()

    page.get_by_label("Chat", exact=True).fill("Half a thou")
    page.keyboard.press("Escape")
    expect(story).to_be_hidden()
    expect(page.get_by_role("button", name="Story", exact=True)).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.get_by_label("Chat", exact=True)).to_have_value("Half a thou")


def test_a_phones_drawer_covers_the_stage_one_at_a_time_and_leads_back_to_the_question(served, visitor):
    page = newcomer(served, visitor, PHONE_WITH_BARS, **SKIRMISH)
    story, party = open_drawer(page, "Story"), open_drawer(page, "Party")
    expect(party).to_be_focused()
    expect(story).to_be_hidden()
    expect(page.locator("[inert] .dock")).to_have_count(1)
    press(party, "Your move")
    expect(party).to_be_hidden()
    expect(page.get_by_role("button", name="Begin the fight")).to_be_focused()

    press(page, "Rules", exact=True)
    press(page.get_by_role("dialog", name="Rules"), "Close", exact=True)
    expect(page.get_by_role("button", name="Menu")).to_be_focused()


def test_a_dialog_in_a_drawer_outlasts_the_turning_of_a_tablet(served, visitor):
    page = newcomer(served, visitor, LAPTOP, **SKIRMISH, referee=True)
    tools = open_drawer(page, "Tools")
    tools.locator("details").evaluate_all("(folds) => folds.forEach((fold) => (fold.open = true))")
    press(tools, "Simulate")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_be_visible()
    page.set_viewport_size(UPRIGHT_TABLET)
    expect(tools).to_be_hidden()
    press(dialog, "Close", exact=True)
    expect(dialog).to_be_hidden()
    expect(open_drawer(page, "Tools")).to_be_visible()


def test_a_hint_moves_nothing_and_gives_way_to_the_latest_line_which_opens_the_story(served, visitor):
    page = newcomer(served, visitor, PHONE_WITH_BARS, **SKIRMISH)
    hint = page.get_by_role("note", name="Hint")
    with_hint, box = stage_box(page), hint.bounding_box()
    assert with_hint["y"] + with_hint["height"] <= box["y"]
    assert box["y"] + box["height"] <= page.locator(".dock").bounding_box()["y"]
    press(hint, "Got it")
    expect(hint).to_be_hidden()
    assert stage_box(page) == with_hint

    with client_of(served) as web:
        say(web, path_of(page), sit_down(web, path_of(page), "Bob"), "Mind the **step**").raise_for_status()
    latest = page.get_by_role("region", name="The latest")
    expect(latest).to_have_text("Bob: Mind the step")
    latest.get_by_role("button").click()
    expect(page.get_by_role("log")).to_contain_text("Mind the step")
    close_drawer(page, "Story")
    expect(page.get_by_role("button", name="Story", exact=True)).to_be_visible()


def test_a_portrait_tells_its_heros_health_and_opens_the_sheet(served, visitor):
    page = newcomer(served, visitor, PHONE_WITH_BARS)
    portraits = page.get_by_role("list", name="Portraits")
    colors = portraits.locator(".face").evaluate_all("(all) => all.map((face) => getComputedStyle(face).borderColor)")
    assert len(set(colors)) == len(colors) > 1
    press(portraits, re.compile(r"Sheet of Elf, Health \d of \d"))
    expect(page.get_by_role("dialog", name="Elf")).to_be_visible()


def test_a_television_shows_the_stage_alone_until_somebody_reaches_for_it(served, visitor):
    host = newcomer(served, visitor, LAPTOP, **SKIRMISH)
    press(host, "Invite", exact=True)
    television = visitor(host.get_by_label("Invitation link").input_value(), LAPTOP, drawers=())
    join(television, "Telly")
    bar, question = television.locator(".table > header"), television.locator(".moves")
    for controls in (bar, question):
        expect(controls).to_have_css("opacity", "0")
    resting = stage_box(television)
    assert resting["width"] * resting["height"] > 0.9 * 1280 * 800
    with client_of(served) as web:
        say(web, path_of(host), served.key, "Mind the step").raise_for_status()
    expect(television.get_by_role("region", name="The latest")).to_have_text("Host: Mind the step")
    television.mouse.move(600, 300)
    expect(bar).to_have_css("opacity", "1")
    press(television, "Rules", exact=True)
    expect(television.get_by_role("dialog", name="Rules")).to_be_visible()


@pytest.mark.parametrize(
    ("css", "fault"),
    [
        (".dock { translate: 0 60vh }", "The answer .* is cut off"),
        (".moves::after { content: ''; position: absolute; inset: 0; z-index: 9 }", "The answer .* is covered"),
        ("main::after { content: ''; position: absolute; inset: 0; z-index: 99 }", "The figure .* is covered"),
        ("[data-figure] { translate: 0 300vh !important }", "The figure .* is cut off"),
    ],
    ids=["answer cut off", "answer covered", "figure covered", "figure cut off"],
)
def test_the_measuring_finds_faults_that_are_planted(served, visitor, css, fault):
    page = newcomer(served, visitor, PHONE_WITH_BARS, **SKIRMISH)
    pause(page)
    page.locator("[data-figure]").first.evaluate("(figure) => figure.toggleAttribute('data-acting', true)")
    before = measure(page)
    assert before.faults == []
    page.evaluate("(css) => document.styleSheets[0].insertRule(css, document.styleSheets[0].cssRules.length)", css)
    after = measure(page)
    assert re.search(fault, " ".join(after.faults))
    if css.startswith("main"):
        assert after.stage_share == 0 < before.stage_share
