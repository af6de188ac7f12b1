"""The settings for play by post, and what they show of who is awaited."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE, configure, press
from tests.browser.table.test_interruptions import two_players


def test_a_vote_by_post_says_who_is_awaited_and_can_be_left_for_later(served, visitor):
    host, ann = two_players(served, visitor, PHONE)
    configure(host, "Play by post")
    press(host, "Table", exact=True)
    host.get_by_label("Time to answer").select_option(label="2 days")
    press(host, "Close", exact=True)
    press(host, "Leave the dungeon")
    press(host, "Yes: ")
    expect(host.get_by_role("group", name="Proposal")).to_contain_text("Waiting for Ann until")
    proposal = ann.get_by_role("group", name="Proposal")
    expect(proposal).to_contain_text("Waiting for you until")
    ann.keyboard.press("Escape")
    press(proposal, "Later")
    expect(proposal).to_be_hidden()
    press(ann, "See the proposal")
    press(proposal, "Agree")
    expect(host.get_by_role("group", name="Proposal")).to_be_hidden()


def test_a_locked_plot_is_shown_until_the_host_unlocks_it(served, visitor):
    host, ann = two_players(served, visitor, PHONE)
    configure(host, "Lock the plot")
    locked = ann.get_by_text("The plot is locked until the next evening.").first
    expect(locked).to_be_visible()
    expect(ann.get_by_role("button", name="Unlock")).to_have_count(0)
    press(host, "Unlock")
    expect(locked).to_be_hidden()
