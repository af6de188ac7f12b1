"""Two tabs, old drafts and slips of the finger: no edit replaces or destroys another."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE, press
from tests.packs.kit import example
from tests.store.kit import Client

pytestmark = pytest.mark.screens


@pytest.fixture
def api(served):
    client = Client(served)
    yield client
    for pack in client("GET", "/packs").json():
        client("PATCH", f"/packs/{pack['id']}", json={"deleted": True})


def new_pack(api, name="Storm", examples=True):
    return api("POST", "/packs", json={"game": "multiverse", "name": name, "examples": examples}).json()["id"]


def host(visitor, served, path, device=DESKTOP):
    page = visitor(served.link, device)
    page.get_by_role("heading", name="Delve Table").wait_for()
    page.goto(served.url + path)
    return page


def second_tab(page):
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


def field(page, label):
    return page.get_by_label(label, exact=True)


def save(page):
    press(page, "Save", exact=True)
    expect(page.get_by_role("status")).to_have_text("Saved")


def creatures(api, pack):
    return {entry["name"]: entry["hits"] for entry in api("GET", f"/packs/{pack}").json()["entries"]["creatures"]}


def test_an_old_draft_takes_in_what_was_saved_since(api, visitor, served):
    pack, toad = new_pack(api), example("multiverse", "creatures", "mire_toad")
    page = host(visitor, served, f"/homebrew#pack={pack}&draft=creatures.mire_toad")
    field(page, "Name").fill("Bog Toad")
    expect(page.get_by_role("status")).to_have_text("Not saved")
    api("PUT", f"/packs/{pack}/entries", json={"kind": "creatures", "was": "mire_toad", "entry": toad | {"hits": 30}})
    page.reload()
    expect(field(page, "Hits")).to_have_value("30")
    save(page)
    assert creatures(api, pack) == {"Bog Toad": 30}


@pytest.mark.parametrize(
    ("choice", "kept"),
    [
        ("Keep both", {"Mire Toad": 30, "Mire Toad (my copy)": 40}),
        ("Use what is here", {"Mire Toad": 40}),
        ("Use what is saved", {"Mire Toad": 30}),
    ],
)
def test_two_tabs_that_change_one_field_are_asked_which_to_keep(api, visitor, served, choice, kept):
    pack = new_pack(api)
    first = host(visitor, served, f"/homebrew#pack={pack}&draft=creatures.mire_toad", PHONE)
    second = second_tab(first)
    expect(field(second, "Hits")).to_have_value("18")
    field(first, "Hits").fill("30")
    field(second, "Hits").fill("40")
    save(first)
    second.reload()
    expect(field(second, "Hits")).to_have_value("40")
    conflict = second.get_by_role("alert", name="Changed in two places")
    expect(conflict).to_contain_text("Here: 40 Saved: 30", use_inner_text=True)
    press(conflict, choice)
    expect(conflict).to_be_hidden()
    if choice == "Use what is here":
        save(second)
    expect(second.get_by_role("status")).to_have_text("Saved")
    assert creatures(api, pack) == kept
    second.get_by_role("link", name="Back to").click()
    expect(second.get_by_role("region", name="Creatures").get_by_role("link")).to_have_count(len(kept))
    expect(second.get_by_role("region", name="Not saved yet")).to_be_hidden()


def test_deleting_an_adventure_is_confirmed_and_can_be_undone_later(api, visitor, served):
    page = host(visitor, served, f"/homebrew#pack={new_pack(api)}", PHONE)
    adventure = page.get_by_role("link", name="The Sour Well")
    press(page, "Remove The Sour Well")
    press(page, "Keep it")
    expect(adventure).to_be_visible()
    press(page, "Remove The Sour Well")
    press(page, "Delete it")
    expect(adventure).to_be_hidden()
    page.get_by_role("link", name="Mire Toad").click()
    page.get_by_role("link", name="Back to").click()
    page.reload()
    page.get_by_text("Deleted entries").click()
    press(page, "Bring back The Sour Well")
    expect(adventure).to_be_visible()


def test_names_with_no_latin_letters_get_ids_of_their_own_and_each_is_played(api, visitor, served):
    packs = [new_pack(api, name, examples=False) for name in "CBA"]
    page = host(visitor, served, "/homebrew")
    for pack, name in zip(packs, ("Склеп", "地下室", "Склеп"), strict=True):
        page.goto(f"{served.url}/homebrew#pack={pack}")
        press(page, "Add or copy an entry")
        press(page, "Encounters", exact=True)
        press(page, "Start a blank encounter")
        field(page, "Name").fill(name)
        field(page, "Description").fill(f"From {pack}.")
        press(page, "Save and run it")
        page.wait_for_url("**/t/*")
        expect(page.get_by_text(f"From {pack}.").first).to_be_visible()
    ids = {api("GET", f"/packs/{pack}").json()["entries"]["encounters"][0]["id"] for pack in packs}
    assert len(ids) == 3 and not any(id.startswith("new") for id in ids)


def test_a_pack_says_what_is_out_of_play_and_a_shared_id_is_mended_in_a_tap(api, visitor, served):
    first, second = new_pack(api, "Fens"), new_pack(api, "Mires")
    toad = example("multiverse", "creatures", "mire_toad") | {"hits": 30}
    api("PUT", f"/packs/{second}/entries", json={"kind": "creatures", "was": "mire_toad", "entry": toad})
    api("PUT", f"/packs/{first}/entries", json={"kind": "items", "entry": {"id": "taper", "name": "Taper"}})
    page = host(visitor, served, "/homebrew")
    stored = page.get_by_role("region", name="Fens")
    expect(stored).to_contain_text("Taper is out of play")
    expect(stored).to_contain_text("gets only the one in “Mires”")
    stored.get_by_role("link").click()
    expect(page.get_by_role("region", name="Mistakes")).to_contain_text("The rest of the pack can be played.")
    press(page, "Keep both in play")
    expect(page.get_by_role("region", name="Shared ids")).to_be_hidden()
    page.get_by_role("link", name="The Toad Pool").click()
    expect(page.get_by_role("button", name="Run it")).to_be_enabled()


def test_a_journal_entry_edited_in_two_tabs_keeps_both_texts(api, visitor, served):
    first = host(visitor, served, f"/t/{api.open_table()}")
    second = second_tab(first)
    press(first, "Journal", exact=True)
    first.get_by_label("A new entry").fill("The idol.")
    press(first, "Write it down")
    press(second, "Journal", exact=True)
    for page, words in ((first, "The idol lies."), (second, "The idol weeps.")):
        press(page, "Edit", exact=True)
        page.get_by_label("Your entry").fill(words)
    press(first, "Save", exact=True)
    press(second, "Keep both")
    expect(first.locator("article .words")).to_have_text(["The idol weeps.", "The idol lies."])


def test_a_roster_hero_edited_in_two_places_is_kept_twice(api, visitor, served):
    hero = api("POST", "/heroes/multiverse/builder", json={"choose_for_me": "all"}).json()["hero"] | {"name": "Wren"}
    id = api("POST", "/heroes/multiverse/roster", json=hero).json()["id"]
    page = host(visitor, served, "/heroes")
    press(page, "Sheet of Wren")
    press(page, "Edit", exact=True)
    api("PUT", f"/heroes/multiverse/roster/{id}", json=hero | {"name": "Lark"})
    press(page, "Finish")
    expect(page.get_by_role("list", name="My roster").locator("b")).to_have_text(["Wren", "Lark"])
