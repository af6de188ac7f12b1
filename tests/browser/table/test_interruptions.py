"""What other people do neither hides behind a dialog nor takes one away."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE, attempt, join, open_drawer, press, press_more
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


@pytest.mark.parametrize("drawer", ["Party", "Story"])
def test_a_proposal_stays_in_reach_over_a_drawer_as_a_dialog_opens_and_closes(served, visitor, drawer):
    host, ann = two_players(served, visitor, PHONE)
    open_drawer(ann, drawer)
    propose(host)
    agree = ann.get_by_role("button", name="Agree")
    for button in ("Menu", "Close"):
        agree.tap(trial=True)
        ann.get_by_role("button", name=button, exact=True).dispatch_event("click")
    with ann.expect_request("**/commands") as vote:
        agree.tap()
    assert vote.value.post_data_json["agree"] is True


def test_a_proposal_covers_neither_the_top_bar_nor_the_stage(served, visitor):
    host, ann = two_players(served, visitor, PHONE)
    press(host, "Leave the dungeon")
    press(host, "Yes: ")
    proposal = ann.get_by_role("group", name="Proposal").bounding_box()
    bar, stage = ann.locator(".table > header").bounding_box(), ann.get_by_role("main").bounding_box()
    assert bar["height"] - 1 <= proposal["y"] and proposal["y"] + proposal["height"] <= stage["y"] + 1


def test_a_move_that_comes_while_a_dialog_is_open_is_told_and_shown_over_it(served, visitor):
    host = at_table(served, visitor)
    press(host, "Invite", exact=True)
    ann = visitor(host.get_by_label("Invitation link").input_value(), PHONE)
    press(host, "Close", exact=True)
    join(ann, "Ann")
    press(ann, "Rules", exact=True)
    search = ann.get_by_label("Search the rules")
    search.fill("flee")
    press(host, "Table", exact=True)
    host.get_by_label("Who plays Dwarf").select_option(label="Ann")

    call = ann.get_by_role("dialog").get_by_role("alert").filter(has_text="Your move.")
    expect(call).to_be_in_viewport(ratio=1)
    assert call.evaluate("(call) => call.matches(':popover-open')")
    expect(search).to_be_focused()
    for button in ("Close", "Menu"):
        press(ann, button, exact=True)
    expect(ann.get_by_role("dialog")).to_be_visible()
    expect(call).to_have_count(0)


def a_story_of_three(served, visitor):
    master = visitor(served.link)
    press(master, "Delve Multiverse")
    press(master, "Be the Delve Master")
    link = master.get_by_label("Invitation link").input_value()
    ann, bo = visitor(link, PHONE), visitor(link)
    for page, name, hero in ((ann, "Ann", "Brumtha"), (bo, "Bo", "Odrun")):
        join(page, name)
        press(page, "Add a Hero for me")
        press(page, hero)
        expect(page.get_by_label("Hero's name")).to_be_hidden()
    press(master, "Under the Shimmer")
    return master, ann, bo


def settle(master):
    master.get_by_role("region", name="Your move").locator(".primary").first.click()


def test_forms_and_the_market_outlast_another_players_attempt(served, visitor):
    master, ann, bo = a_story_of_three(served, visitor)
    press_more(ann, "Ask the oracle")
    asking = ann.get_by_role("dialog", name="Ask the oracle")
    asking.get_by_label("A yes or no question").fill("Do the geese kn")
    press(master, "Stage a scene")
    staging = master.get_by_role("dialog", name="Stage a scene")
    staging.get_by_label("Name", exact=True).fill("A bar")

    attempt(bo, "I haggle with Maud")
    expect(asking.get_by_role("status")).to_contain_text("another step")
    expect(asking.get_by_role("button", name="Done")).to_be_disabled()
    expect(staging.get_by_label("Name", exact=True)).to_have_value("A bar")
    press(staging, "Close", exact=True)
    settle(master)

    expect(asking.get_by_label("A yes or no question")).to_be_focused()
    ann.keyboard.type("ow?")
    press(asking, "Done")
    expect(bo.get_by_role("log")).to_contain_text("Do the geese know?")

    press(ann, "Market")
    torch = ann.get_by_role("dialog").get_by_role("button", name="Torch").first
    attempt(bo, "I haggle with Harl")
    expect(torch).to_be_disabled()
    settle(master)
    expect(torch).to_be_enabled()


def test_a_form_whose_proposal_was_objected_to_opens_with_its_words(served, visitor):
    master, ann, bo = a_story_of_three(served, visitor)
    form = attempt(bo, "I haggle with Maud")
    expect(form).to_be_hidden()
    press(ann.get_by_role("group", name="Proposal"), "Object")
    expect(bo.get_by_role("log")).to_contain_text("Ann objects")
    press(bo, "Try something else…")
    expect(form.get_by_label("What do you try?")).to_have_value("I haggle with Maud")

    press(form, "Roll")
    settle(master)
    press(bo, "Try something else…")
    expect(form.get_by_label("What do you try?")).to_have_value("")


def test_pasted_text_that_is_too_long_is_kept_whole_and_not_sent(served, visitor):
    page, sent = at_table(served, visitor), []
    press_more(page, "Add a detail")
    detail, chat = page.get_by_label("Your detail"), page.get_by_label("Chat", exact=True)
    detail.wait_for()
    page.on("request", lambda request: request.url.endswith("/commands") and sent.append(request))
    for box, most, send in ((detail, 400, "Just color"), (chat, 4000, "Send")):
        words = "x" * (most - 3) + "the end"
        box.focus()
        page.keyboard.insert_text(words)
        expect(page.get_by_role("alert")).to_contain_text(f"{most:,} characters fit. Shorten it by 4.")
        press(page, send)
        expect(box).to_have_value(words)
        assert sent == []
        box.press("End")
        for _ in range(4):
            box.press("Backspace")
        press(page, send)
        expect(page.get_by_role("log")).to_contain_text(words[:most])
        sent.clear()
