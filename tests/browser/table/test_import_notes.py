"""From pasted notes to play."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, join, press
from tests.server.kit import client_of, open_table
from tests.workshop.notes.test_reading import SALTMERE

COUNT_TAPS = "window.taps = 0; for (const tap of ['click', 'paste']) addEventListener(tap, () => window.taps++, true)"
PASTE = """(flavors) => {
    const clipboardData = new DataTransfer();
    for (const [type, data] of Object.entries(flavors)) clipboardData.setData(type, data);
    const paste = new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true });
    document.activeElement.dispatchEvent(paste);
}"""


def as_referee(served, visitor, **how):
    with client_of(served) as web:
        table = open_table(web, referee=True, **how)
        invitation = web.get(f"{table}/invitation").json()["url"]
    referee = visitor(served.link)
    referee.goto(f"{served.url}/t/{table.split('/')[-1]}")
    return referee, invitation


def paste_notes(page, flavors):
    press(page, "Book", exact=True)
    press(page, "Import notes")
    expect(page.get_by_label("Your notes")).to_be_focused()
    page.evaluate(PASTE, flavors)


@pytest.mark.parametrize(
    "how", [{"game": "adventurers"}, {"game": "multiverse", "quick": {"hero": "brumtha", "adventure": "shimmer"}}]
)
def test_a_pasted_town_with_its_people_secret_and_handout_is_in_play_within_ten_taps(served, visitor, how):
    referee, invitation = as_referee(served, visitor, **how)
    ann = visitor(invitation, PHONE)
    join(ann, "Ann")
    referee.evaluate(COUNT_TAPS)
    paste_notes(referee, {"text/plain": SALTMERE})
    expect(referee.get_by_role("listitem", name="Mara Voss").locator(".secret")).to_contain_text("poisoned")
    for button in ("Keep 6 cards", "Stage Saltmere", "Show to…", "Everybody", "Show it"):
        press(referee, button, exact=True)
    expect(referee.get_by_text("Shown to everybody.")).to_be_visible()
    press(referee, "Close", exact=True)
    assert referee.evaluate("taps") == 9

    expect(ann.get_by_role("dialog")).to_contain_text("Meet me at the third bell.")
    expect(ann.get_by_role("log", include_hidden=True)).to_contain_text("A fishing town on a grey estuary.")
    for name in ("Mara Voss", "Brother Odo", "Tam"):
        expect(referee.locator("main, .moves").filter(has_text=name).first).to_be_visible()


def test_a_word_processors_notes_are_corrected_and_not_kept_twice(served, visitor):
    referee, _ = as_referee(served, visitor)
    rich = {"text/plain": "Greyfen\nA town.", "text/html": "<h1>Greyfen</h1><p>A town.</p><h2>Vex</h2><p>A spy.</p>"}
    paste_notes(referee, rich)
    referee.get_by_label("Kind of Vex").select_option(label="Creature")
    press(referee, "Correct Vex")
    press(referee, "Move it all to the secret side")
    press(referee, "Keep 2 cards")
    expect(referee.get_by_role("heading", name="2 cards are in the book")).to_be_visible()
    press(referee, "Close", exact=True)
    paste_notes(referee, rich)
    expect(referee.get_by_text("Already in the book.")).to_have_count(2)
    expect(referee.get_by_role("listitem", name="Vex").locator(".secret")).to_contain_text("A spy.")
    press(referee, "Other notes")
    referee.get_by_label("Pick files").set_input_files(
        {"name": "Vault.md", "mimeType": "text/markdown", "buffer": b"x" * 2_000_001}
    )
    expect(referee.get_by_role("alert").filter(has_text="over 2 MB")).to_be_visible()
