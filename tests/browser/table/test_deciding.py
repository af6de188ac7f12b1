"""What cannot be taken back is confirmed, and waits for those whom it concerns."""

from playwright.sync_api import expect

from tests.browser.adventurers.test_together import invitation, sit_down
from tests.browser.chromium import PHONE, join, press


def proposal(page):
    return page.get_by_role("group", name="Proposal")


def test_a_lone_player_is_asked_before_leaving_and_is_told_why_there_is_no_level(served, visitor):
    page = visitor(served.link, PHONE)
    press(page, "Play the Dwarf")
    press(page, "Leave the dungeon")
    question = page.get_by_role("dialog", name="Are you sure?")
    expect(question).to_contain_text("The party does not have the prize")
    press(question, "Not yet")
    expect(page.get_by_role("heading", name="Where now?")).to_be_visible()
    press(page, "Leave the dungeon")
    press(question, "Yes: Leave the dungeon")
    expect(page.get_by_text("A Level needs a newly found way out")).to_be_visible()


def test_a_quest_waits_for_a_friend_and_leaving_it_waits_for_the_gamemaster(served, visitor):
    gamemaster = visitor(served.link)
    press(gamemaster, "Be the gamemaster")
    ann = sit_down(visitor(invitation(gamemaster), PHONE), "Ann", "Ranger")
    bo = visitor(invitation(gamemaster))
    join(bo, "Bo")
    press(bo, "Add an adventurer for me")
    bo.get_by_role("button", name="Play the Thief").wait_for()
    press(ann, "The Last Good Seed")
    expect(proposal(ann)).to_contain_text("Bo (still picking)")
    press(proposal(bo), "Keep picking")
    expect(proposal(bo)).to_be_hidden()
    press(bo, "Play the Thief")
    press(proposal(gamemaster), "Agree")
    expect(ann.get_by_role("heading", name="Where now?")).to_be_visible()

    bo.close()
    press(ann, "Leave the dungeon")
    press(ann, "Yes: ")
    expect(proposal(ann)).to_contain_text("Host and Bo (away)")
    press(proposal(ann), "Withdraw")
    expect(proposal(gamemaster)).to_be_hidden()
    press(ann, "Leave the dungeon")
    press(ann, "Yes: ")
    press(proposal(gamemaster), "Agree")
    expect(proposal(ann)).not_to_contain_text("Host")
    press(proposal(gamemaster), "Go ahead without them")
    expect(ann.get_by_role("heading", name="Daylight")).to_be_visible()


def test_a_withdrawn_proposal_is_made_again_while_the_first_reply_is_still_on_its_way(served, visitor):
    gamemaster = visitor(served.link)
    press(gamemaster, "Be the gamemaster")
    ann = sit_down(visitor(invitation(gamemaster)), "Ann", "Ranger")
    press(ann, "The Last Good Seed")
    press(proposal(gamemaster), "Agree")
    expect(ann.get_by_role("heading", name="Where now?")).to_be_visible()
    ann.route("**/commands", lambda route: route.fetch(), times=1)
    for _ in range(2):
        press(ann, "Leave the dungeon")
        press(ann, "Yes: ")
        expect(proposal(gamemaster)).to_be_visible()
        press(proposal(ann), "Withdraw")
        expect(proposal(gamemaster)).to_be_hidden()
