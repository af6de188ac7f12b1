"""Play with no pointer, and what a screen reader is told meanwhile."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import configure, join, pause, press, press_more
from tests.browser.tours import at_table
from tests.server.kit import client_of, say

pytestmark = pytest.mark.screens

MOST_TABS = 120
ON_THE_LIKELY_STEP = """() => {
    const step = document.activeElement;
    const place = ':is([aria-label="Your move"]:not(:has(.sending)), [aria-label="Are you sure?"])';
    if (!step.matches(`${place} :is(.primary, .suggested)`)) return null;
    const { x, y, width, height } = step.getBoundingClientRect();
    const inView = step.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    return { ringed: getComputedStyle(step).outlineStyle !== "none", inView };
}"""
PUSH_DOWN = """(step) => {
    const story = document.createElement("p");
    Object.assign(story.style, { minHeight: "2000px", minWidth: "100%", gridColumn: "1 / -1" });
    step.before(story);
}"""
# What is added to a live region, as a screen reader would take it.
LISTEN = """() => {
    window.heard = [];
    new MutationObserver((changes) => {
        for (const { target, addedNodes } of changes) {
            const region = (target.closest ? target : target.parentElement)
                ?.closest("[aria-live], [role=log], [role=status], [role=alert]");
            if (region && region.ariaLive !== "off")
                heard.push(...[...addedNodes].filter((node) => node.localName).map((node) => node.textContent));
        }
    }).observe(document.body, { childList: true, subtree: true });
}"""
# A driven page always believes that it has the focus.
LOOK_AWAY = """() => {
    window.notes = 0;
    document.hasFocus = () => false;
    OscillatorNode.prototype.stop = () => notes++;
}"""


def key_in(page, name, key="Tab", **how):
    """Tab to a button, and press it."""
    button = page.get_by_role("button", name=name, **how).first
    button.wait_for()
    handle = button.element_handle()
    for tabs in range(MOST_TABS):
        if handle.evaluate("(button) => button === document.activeElement"):
            if not tabs:
                pause(page)
            return page.keyboard.press("Enter")
        page.keyboard.press(key)
    raise AssertionError(f"Tab never reaches {name}.")


def enter_until(page, goal):
    """Enter alone takes each likely step, since focus is handed on, ringed and in view."""
    places = page.locator('[aria-label="Your move"]:not(:has(.sending)), [aria-label="Are you sure?"]')
    focused = places.locator(":focus:is(.primary, .suggested)")
    steps = 0
    while True:
        goal.or_(focused).first.wait_for()
        if goal.count():
            return steps
        if look := page.evaluate(ON_THE_LIKELY_STEP):
            assert look == {"ringed": True, "inView": True}
            page.keyboard.press("Enter")
            pause(page)
            steps += 1


def speed_up(page):
    key_in(page, "Table", exact=True)
    key_in(page, "Instant")
    key_in(page, "Close", "Shift+Tab", exact=True)
    expect(page.get_by_role("button", name="Table", exact=True)).to_be_focused()
    key_in(page, "Jump to your choices", "Shift+Tab")


@pytest.mark.parametrize("goal", ["Turn 2", pytest.param("Read the chronicle", marks=pytest.mark.long)])
def test_an_expedition_is_played_by_keyboard(served, visitor, goal):
    page = visitor(served.link)
    key_in(page, "Delve now")
    speed_up(page)
    ended = page.get_by_role("button", name="Read the chronicle")
    assert enter_until(page, page.get_by_role("button", name=goal).or_(ended)) > 1


@pytest.mark.parametrize(
    "goal", ["[aria-label='The region']", pytest.param("text=On to another", marks=pytest.mark.long)]
)
def test_a_campaign_is_played_by_keyboard(served, visitor, goal):
    page = visitor(served.link)
    key_in(page, "Set out now")
    speed_up(page)
    assert enter_until(page, page.locator(goal)) > 1


def test_a_fight_is_played_by_keyboard_with_a_move_picked_from_the_list(served, visitor):
    page = at_table(served, visitor, game="multiverse", quick={"hero": "brumtha"})
    speed_up(page)
    key_in(page, "Heroic Surge is off")
    page.get_by_role("button", name="Heroic Surge is on").wait_for()
    key_in(page, "Begin the fight", "Shift+Tab")
    page.get_by_role("button", name="End turn").wait_for()
    key_in(page, "List", "Shift+Tab", exact=True)
    key_in(page, "Pick", "Shift+Tab", exact=True)
    expect(page.get_by_role("region", name="What you tapped")).to_be_visible()
    key_in(page, "Back", exact=True)
    ended = page.get_by_role("button", name="On to another")
    assert enter_until(page, page.get_by_text("Round 2", exact=True).or_(ended)) > 0


def test_focus_stays_on_a_button_that_is_moved_or_pushed_down(served, visitor):
    page = visitor(served.link)
    key_in(page, "Set out now")
    speed_up(page)
    step = page.locator('[aria-label="Your move"] :is(.primary, .suggested)').first
    expect(step).to_be_focused()
    # Play does both only on some dice: a list is put in a new order, and the story above it grows.
    step.evaluate("(step) => step.parentNode.insertBefore(step, step.nextSibling)")
    assert page.evaluate(ON_THE_LIKELY_STEP) == {"ringed": True, "inView": True}
    step.evaluate(PUSH_DOWN)
    assert page.evaluate(ON_THE_LIKELY_STEP) == {"ringed": True, "inView": True}


def test_news_is_read_out_once_and_the_past_is_not_read_again(served, visitor):
    page = at_table(served, visitor)
    table = "/api/tables/" + page.url.split("/")[-1].split("#")[0]
    configure(page, "Instant")
    page.evaluate(LISTEN)
    press_more(page, "Add a detail")
    press(page, "Undo")
    for _ in range(2):
        press(page, "Show the numbers")
    served.restart()
    with client_of(served) as web:
        expect(page.get_by_text("The table cannot be reached")).to_be_hidden()
        say(web, table, served.key, "Mind the step").raise_for_status()
    expect(page.get_by_role("log")).to_contain_text("Mind the step")
    heard = page.evaluate("heard")
    assert heard.count("Host: Mind the step") == 1 and len(heard) == len(set(heard))
    opening = page.get_by_role("log").locator(".story").first.inner_text()
    assert not any(opening in words for words in heard)


def test_a_seat_in_a_background_tab_is_told_of_its_move_and_can_object_by_key(served, visitor):
    host = at_table(served, visitor)
    press(host, "Invite", exact=True)
    ann = visitor(host.get_by_label("Invitation link").input_value())
    press(host, "Close", exact=True)
    ann.evaluate(LOOK_AWAY)
    join(ann, "Ann")
    ann.get_by_text("You are watching").wait_for()
    assert "Your move" not in ann.title() and ann.evaluate("notes") == 0

    press(host, "Table", exact=True)
    host.get_by_label("Who plays Dwarf").select_option(label="Ann")
    press(host, "Close", exact=True)
    expect(ann).to_have_title(re.compile("^Your move"))
    ann.wait_for_function("() => notes === 2")

    press(host, "Leave the dungeon")
    press(host, "Yes: ")
    ann.get_by_role("group", name="Proposal").wait_for()
    with ann.expect_request("**/commands") as vote:
        ann.keyboard.press("Escape")
    assert vote.value.post_data_json["agree"] is False
