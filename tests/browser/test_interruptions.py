"""What other people do neither hides behind a dialog nor takes one away."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE, join, press
from tests.browser.tours import at_table


def two_players(served, visitor, device):
    host = at_table(served, visitor)
    press(host, "Invite", exact=True)
    ann = visitor(host.get_by_label("Invitation link").input_value(), device)
    press(host, "Close", exact=True)
    join(ann, "Ann")
    press(host, "Table", exact=True)
    host.get_by_label("Who plays Dwarf").select_option(label="Ann")
    press(host, "Close", exact=True)
    return host, ann


def propose(host):
    host.get_by_role("region", name="Where now?").locator(".primary").click()


@pytest.mark.parametrize("way", ["tap", "Escape"])
def test_a_proposal_is_told_and_answered_over_a_dialog_which_keeps_its_text(served, visitor, way):
    host, ann = two_players(served, visitor, PHONE if way == "tap" else DESKTOP)
    press(ann, "Journal", exact=True)
    entry = ann.get_by_label("A new entry")
    entry.fill("Half a thou")
    propose(host)
    # Only what is inside a modal dialog reaches a screen reader.
    proposal = ann.get_by_role("dialog").get_by_role("group", name="Proposal")
    expect(proposal.get_by_role("alert")).to_contain_text("Host proposes")
    expect(entry).to_be_focused()
    with ann.expect_request("**/commands") as vote:
        proposal.get_by_role("button", name="Object").tap() if way == "tap" else ann.keyboard.press("Escape")
    assert vote.value.post_data_json["agree"] is False
    expect(proposal).to_be_hidden()
    expect(entry).to_have_value("Half a thou")


@pytest.mark.parametrize("tab", ["Party", "Story"])
def test_a_proposal_stays_in_reach_on_any_tab_as_a_dialog_opens_and_closes(served, visitor, tab):
    host, ann = two_players(served, visitor, PHONE)
    press(ann.get_by_role("navigation", name="Views"), tab)
    propose(host)
    agree = ann.get_by_role("button", name="Agree")
    for button in ("Table", "Close"):
        agree.tap(trial=True)
        ann.get_by_role("button", name=button, exact=True).dispatch_event("click")
    with ann.expect_request("**/commands") as vote:
        agree.tap()
    assert vote.value.post_data_json["agree"] is True
