"""The book, between a referee at a desk and a player on a phone."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE, join, press
from tests.browser.tours import at_table
from tests.server.kit import client_of


def open_book(page):
    press(page, "Book", exact=True)
    return page.get_by_role("dialog", name="Book")


def write(book, kind, name, public="", secret=""):
    press(book, "New card")
    press(book.get_by_role("group", name="Kind"), kind)
    for label, words in (("Name", name), ("Public side", public), ("Secret side", secret)):
        book.get_by_label(label).fill(words)
    press(book, "Save")
    expect(book.get_by_role("heading", name=name)).to_be_visible()


def test_a_players_open_book_follows_what_the_referee_shows_edits_and_deletes(served, visitor):
    host = at_table(served, visitor, referee=True, campaign="The Salt Road")
    press(host, "Invite", exact=True)
    ann = visitor(host.get_by_label("Invitation link").input_value(), PHONE)
    press(host, "Close", exact=True)
    join(ann, "Ann")
    expect(ann.get_by_role("heading", name="The Salt Road", level=1)).to_be_visible()
    mine, hers = open_book(host), open_book(ann)
    write(mine, "Person", "Mara Venn", "Keeps the **inn**.", "A smuggler.")
    expect(hers).to_contain_text("still blank")

    press(mine.get_by_role("group", name="Known to"), "Ann")
    press(hers, "Mara Venn")
    expect(hers.locator("strong")).to_have_text("inn")
    expect(hers).not_to_contain_text("smuggler")
    press(mine, "Edit")
    mine.get_by_label("Public side").fill("Has fled.")
    press(mine, "Save")
    expect(hers).to_contain_text("Has fled.")

    press(mine, "Delete", exact=True)
    expect(hers.get_by_role("alert")).to_contain_text("no such card")
    press(mine, "Deleted cards")
    press(mine, "Bring back Mara Venn")
    expect(hers).to_contain_text("Has fled.")


def test_a_draft_outlasts_a_reload_and_a_change_from_another_tab(served, visitor):
    first = at_table(served, visitor, referee=True)
    write(book := open_book(first), "Place", "Saltmarsh", "A port.")
    press(book, "Edit")
    book.get_by_label("Public side").fill("A foggy port.")
    first.reload()
    expect(open_book(first).get_by_label("Public side")).to_have_value("A foggy port.")

    other = open_book(visitor(f"{first.url}#host={served.key}"))
    press(other, "Saltmarsh")
    press(other, "Edit")
    other.get_by_label("Public side").fill("A busy port.")
    other.get_by_label("Secret side").fill("Sinking.")
    press(other, "Save")
    expect(book.get_by_role("alert")).to_contain_text("A busy port.")
    press(book, "Keep both")
    expect(other.get_by_role("article")).to_contain_text("A foggy port.")
    for words in ("A busy port.", "A foggy port.", "Sinking."):
        expect(book.get_by_role("article")).to_contain_text(words)


def test_a_town_returns_to_the_stage_with_its_people_in_two_taps(served, visitor):
    quick = {"hero": "brumtha", "adventure": "shimmer"}
    page = at_table(served, lambda link: visitor(link, PHONE), game="multiverse", quick=quick, referee=True)
    cards = f"/api/tables/{page.url.split('/')[-1].split('#')[0]}/cards"
    with client_of(served) as web:
        town = {"kind": "place", "name": "Saltmarsh", "text": "A foggy port."}
        web.put(f"{cards}/town", json=town).raise_for_status()
        web.put(f"{cards}/mara", json={"kind": "person", "name": "Mara Venn", "links": ["town"]}).raise_for_status()
    press(book := open_book(page), "Stage Saltmarsh")
    expect(book).to_be_hidden()
    for words in ("A foggy port.", "Mara Venn"):
        expect(page.locator("main, .moves").get_by_text(words).first).to_be_visible()
