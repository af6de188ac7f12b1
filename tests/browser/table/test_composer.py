"""The composer: voices, whispers, private notes and the unread mark."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, close_drawer, join, press
from tests.server.kit import bearer, client_of, open_table, say, sit_down


def send(page, text):
    page.get_by_label("Chat", exact=True).fill(text)
    page.get_by_label("Chat", exact=True).press("Enter")


def gather(served, visitor, game):
    """The referee at a desk, Ann on a phone, and the path and key of Bob, who has no browser."""
    with client_of(served) as web:
        table = open_table(web, game=game, quick=None, referee=True, name="Gwen")
        invitation, bob = web.get(f"{table}/invitation").json()["url"], sit_down(web, table, "Bob")
    referee, ann = visitor(served.link), visitor(invitation, PHONE)
    referee.goto(f"{served.url}/t/{table.split('/')[-1]}")
    join(ann, "Ann")
    return referee, ann, table, bob


@pytest.mark.parametrize("game", ["adventurers", "multiverse"])
def test_a_stranger_whispers_to_a_phone_which_answers_in_private(served, visitor, game):
    referee, ann, table, bob = gather(served, visitor, game)
    referee.get_by_label("Speak as").select_option(label="As somebody else…")
    referee.get_by_label("Speaker's name").fill("The Stranger")
    referee.get_by_label("Who hears").select_option(label="To Ann")
    chat = referee.get_by_label("Chat", exact=True)
    chat.fill("Come **alone**.")
    chat.press("Shift+Enter")
    referee.keyboard.type("<b>Midnight</b>")
    referee.reload()
    expect(chat).to_have_value("Come **alone**.\n<b>Midnight</b>")
    chat.press("Enter")

    press(ann, re.compile(r"Story\s*1\s*unread"))
    whisper = ann.get_by_role("log").locator(".private")
    expect(whisper).to_contain_text("Secret. Only Gwen and Ann")
    expect(whisper).to_contain_text(re.compile(r"The Stranger.*<b>Midnight</b>", re.DOTALL))
    expect(whisper.locator("strong")).to_have_text("alone")
    press(ann, "Reply in private to Gwen")
    send(ann, "I will be there.")
    expect(referee.get_by_role("log").locator(".private").last).to_contain_text("I will be there.")
    assert ann.evaluate("document.documentElement.scrollWidth") == 390
    with client_of(served) as web:
        assert "alone" not in web.get(f"{table}/chronicle", headers=bearer(bob)).text


def test_a_slip_is_kept_a_note_is_filed_and_the_unread_mark_survives_a_reload(served, visitor):
    referee, ann, table, bob = gather(served, visitor, "adventurers")
    send(referee, "/w Anne the butler did it")
    expect(referee.get_by_text("Nobody here is called Anne")).to_be_visible()
    expect(referee.get_by_label("Chat", exact=True)).to_have_value("/w Anne the butler did it")
    referee.get_by_label("Who hears").select_option(label="Only me")
    send(referee, "The butler did it.")
    press(referee, "Journal", exact=True)
    press(referee, "My notes")
    expect(referee.get_by_role("dialog")).to_contain_text("The butler did it.")

    story = ann.get_by_role("navigation", name="Table").get_by_role("button", name="Story")
    with client_of(served) as web:
        say(web, table, bob, "One").raise_for_status()
        expect(story).to_contain_text("1")
        story.click()
        expect(story).to_have_text("Story")
        close_drawer(ann, "Story")
        expect(ann.get_by_role("log")).to_be_hidden()
        for text in ("Two", "Three"):
            say(web, table, bob, text).raise_for_status()
    expect(story).to_contain_text("2")
    ann.reload()
    expect(story).to_contain_text("2")
