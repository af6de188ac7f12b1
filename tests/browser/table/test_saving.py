"""Lending, chat rolls, the journal and the recap; and export, import, deletion and backups from the home page."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import PHONE, join, press
from tests.browser.tours import go_away
from tests.store.kit import Client


def test_a_guest_borrows_a_seat_rolls_writes_and_comes_back_to_a_recap(served, visitor):
    client = Client(served)
    table = client.open_table()
    host = visitor(served.link)
    host.goto(f"{served.url}/t/{table}")
    ann = visitor(client("GET", f"/tables/{table}/invitation").json()["url"], PHONE)
    join(ann, "Ann")
    press(host, "Table", exact=True)
    host.get_by_label("Lend ").select_option(label="Ann")
    press(ann, "Table", exact=True)
    expect(ann.get_by_text("Lent to Ann")).to_be_visible()
    for page in (host, ann):
        press(page, "Close", exact=True)

    chat = host.get_by_label("Chat", exact=True)
    chat.fill("/roll 3d6!")
    chat.press("Enter")
    expect(host.get_by_text("Exploding dice")).to_be_visible()
    expect(chat).to_have_value("/roll 3d6!")
    for typed in ("1d1 [1] + 2 = 3", "/roll 1d1 + 2 kick the door"):
        chat.fill(typed)
        chat.press("Enter")
    expect(host.locator(".log .chat")).to_have_count(1)
    expect(host.locator(".log .roll strong")).to_have_text(["3"])

    for page in (host, ann):
        press(page, "Journal", exact=True)
    ann.get_by_label("A new entry").fill("The <b>idol</b> lies.")
    press(ann, "Write it down")
    expect(host.get_by_text("The <b>idol</b> lies.")).to_be_visible()
    press(ann, "Strike", exact=True)
    expect(host.get_by_text("The pages are still blank.")).to_be_visible()
    press(ann, "Restore", exact=True)
    expect(host.get_by_text("The <b>idol</b> lies.")).to_be_visible()
    assert ann.evaluate("document.documentElement.scrollWidth") == 390

    go_away(served, ann, days=6)
    recap = ann.get_by_role("dialog", name="Welcome back")
    expect(recap).to_contain_text("The story so far")
    expect(recap).to_contain_text("The <b>idol</b> lies.")


def test_the_host_exports_imports_deletes_and_restores(served, visitor):
    client = Client(served)
    client.open_table("multiverse")
    before = client("GET", "/tables").json()
    page = visitor(served.link, PHONE)
    press(page, "Backups", exact=True)
    press(page, "Back up now")
    expect(page.get_by_role("button", name="Made by hand")).to_contain_text(re.compile(r"\d tables? \("))
    expect(page.get_by_role("button", name="Made by hand")).to_contain_text(before[0]["title"])
    press(page, "Made by hand")
    press(page, "Restore a copy")
    expect(page.get_by_text("The table is here")).to_be_visible()
    expect(page.get_by_role("link", name=before[0]["title"]).filter(has_text="An unplayed copy")).to_have_count(1)

    press(page, "Manage", exact=True)
    copies = page.get_by_role("group", name=before[0]["title"], exact=True)
    with page.expect_download() as download:
        press(copies, "Export")
    for button, count in (("Delete", 1), ("Bring back", 2), ("Delete", 1)):
        page.wait_for_selector("button:has-text('Import a table'):enabled")
        press(page.get_by_role("dialog"), button, exact=True)
        expect(copies).to_have_count(count)
    press(page, "Erase for good")
    press(page, "Yes, erase it")
    expect(page.get_by_role("heading", name="Deleted")).to_be_hidden()
    press(page, "Close", exact=True)
    page.locator("input[type=file]").set_input_files(download.value.path())
    page.get_by_role("link", name="Open it").click()
    expect(page.get_by_role("heading", name=before[0]["title"], level=1)).to_be_visible()
    assert len(client("GET", "/tables").json()) == len(before) + 1
