"""A referee edits a card's rules, searches the bestiary, and runs what they have written."""

import pytest
from playwright.sync_api import expect

from tests.browser.adventurers.test_together import sit_down
from tests.browser.chromium import PHONE, join, press
from tests.browser.multiverse.test_delve_master import seated
from tests.browser.multiverse.test_fights import tap, token
from tests.browser.table.test_import_notes import as_referee
from tests.browser.workshop.test_homebrew import new_pack
from tests.server.kit import client_of


def write_card(page, kind, name):
    press(page, "Book", exact=True)
    press(page, "New card")
    form = page.get_by_role("form", name="Card")
    press(form, kind, exact=True)
    form.get_by_label("Name", exact=True).fill(name)
    return form


def test_a_town_is_given_a_market_and_a_creature_its_numbers(served, visitor):
    master, player = seated(served, visitor)
    form = write_card(master, "Place", "Millbrook")
    form.get_by_text("Rumors and other rules").click()
    press(form, "Add rumors")
    form.get_by_label("Rumors 1", exact=True).fill("The well sings.")
    press(form, "Add market")
    form.get_by_label("Add to market").select_option(label="Lantern")
    press(form, "Save")
    press(master, "Stage Millbrook")
    expect(player.get_by_role("region", name="The scene")).to_contain_text("Millbrook")

    form = write_card(master, "Creature", "Vexa")
    form.get_by_text("Its numbers").click()
    form.get_by_label("Starting role").select_option("Boss")
    press(form, "Use these numbers")
    form.get_by_label("Hits", exact=True).fill("0")
    expect(form).to_contain_text("0 is out of range")
    form.get_by_label("Hits", exact=True).fill("33")
    press(form, "Save")
    press(master, "Stage Vexa")
    expect(master.get_by_role("log")).to_contain_text("Vexa comes into view")


def test_a_creature_of_the_book_is_put_on_a_square(served, visitor):
    master = visitor(served.link)
    press(master, "Delve Multiverse")
    press(master, "Be the Delve Master")
    player = visitor(master.get_by_label("Invitation link").input_value())
    join(player, "Ann")
    press(player, "Add a Hero for me")
    press(player, "Brumtha")
    press(write_card(master, "Creature", "Vexa"), "Save")
    expect(master.get_by_role("button", name="Stage Vexa")).to_be_visible()
    press(master.get_by_role("dialog", name="Book"), "Close")
    press(master, "Skirmish")
    expect(token(master, "Brumtha")).to_be_visible()
    tap(master, 9, 9)
    press(master, "Add a creature…")
    press(master, "Bestiary")
    press(master.get_by_role("dialog", name="Bestiary"), "Vexa")
    press(master.get_by_role("dialog", name="Add a creature"), "Done")
    expect(token(master, "Vexa")).to_be_visible()


def test_the_bestiary_is_searched_by_name_level_and_role(served, visitor):
    master, _ = seated(served, visitor)
    press(master, "Make up a fight…")
    form = master.get_by_role("dialog", name="Make up a fight")
    form.get_by_role("button", name="Bestiary").first.click()
    bestiary = master.get_by_role("dialog", name="Bestiary")
    bestiary.get_by_label("Search by name").fill("gnoll")
    bestiary.get_by_label("Level").select_option(label="Level 2")
    bestiary.get_by_label("Role").select_option(label="Archer")
    expect(bestiary.get_by_role("status")).to_have_text("1 found")
    press(bestiary, "Gnoll Hunter")
    expect(form.get_by_label("First kind")).to_have_value("gnoll_hunter")


@pytest.mark.screens
def test_a_creature_starts_from_a_level_and_a_role_and_is_run(served, visitor):
    page = new_pack(visitor, served, "Fen things", PHONE)
    page.get_by_label("Starting level").select_option("2")
    page.get_by_label("Starting role").select_option("Archer")
    press(page, "Start with these numbers")
    page.get_by_label("Name", exact=True).first.fill("Reed Sniper")
    press(page, "Add talents")
    press(page, "Talents", exact=True)
    talents = page.get_by_role("dialog", name="Talents")
    talents.get_by_label("Search by name").fill("take aim")
    expect(talents).to_contain_text("+2 talent bonus to Attacks")
    press(talents, "Take Aim")
    expect(page.get_by_role("region", name="Rules block")).to_contain_text("Take Aim")
    press(page, "Save and run it")
    press(page, "Tools", exact=True)
    expect(page.get_by_role("region", name="Delve Master's screen")).to_be_visible()


@pytest.mark.screens
def test_a_town_with_no_ending_is_run_with_a_creature_from_another_pack(served, visitor):
    page = new_pack(visitor, served, "Beasts")
    press(page, "Start with these numbers")
    page.get_by_label("Name", exact=True).first.fill("Bog Brute")
    press(page, "Save", exact=True)
    expect(page.get_by_role("status")).to_have_text("Saved")

    page = new_pack(visitor, served, "Towns")
    press(page, "Adventures", exact=True)
    press(page, "Start a town that I will referee")
    page.get_by_label("Name", exact=True).fill("Millbrook")
    press(page.get_by_role("navigation", name="Outline"), "Add scene")
    page.get_by_role("dialog").get_by_label("Name").fill("Cellar")
    press(page.get_by_role("dialog"), "Site")
    page.get_by_label("Add a creature").select_option(label="Bog Brute")
    expect(page.get_by_role("group", name="Bog Brute")).to_be_visible()
    press(page, "Save and run it")
    page.get_by_text("Cut to a scene").click()
    expect(page.get_by_role("button", name="Cellar")).to_be_visible()


def test_a_guide_party_talks_to_somebody_from_the_book(served, visitor):
    master = visitor(served.link)
    press(master, "Adventurer's Guide")
    press(master, "Be the gamemaster")
    player = visitor(master.get_by_label("Invitation link").input_value(), PHONE)
    join(player, "Ann")
    press(player, "Add an adventurer for me")
    press(player, "Viking")
    form = write_card(master, "Person", "Marta")
    form.get_by_text("What they can be asked").click()
    press(form, "Add what can be asked")
    form.get_by_label("Question", exact=True).fill("Who runs the mill?")
    form.get_by_label("Answer", exact=True).fill("Nobody, since the flood.")
    press(form, "Save")
    press(master, "Stage Marta")
    press(player.get_by_role("region", name="People here"), "Who runs the mill?")
    expect(master.get_by_role("log")).to_contain_text("Nobody, since the flood.")


def test_a_guide_party_sells_and_buys_in_a_staged_town(served, visitor):
    referee, invitation = as_referee(served, visitor, quick=None)
    cards = f"/api/tables/{referee.url.split('/')[-1]}/cards"
    with client_of(served) as web:
        town = {"kind": "place", "name": "Millbrook", "text": "A wet town.", "rules": {"market": ["red_cordial"]}}
        web.put(f"{cards}/town", json=town).raise_for_status()
        web.put(f"{cards}/crown", json={"kind": "thing", "name": "Crown", "rules": {"worth": 70}}).raise_for_status()
    player = sit_down(visitor(invitation, PHONE), "Ann", "Viking")
    for name in ("Crown", "Millbrook"):
        press(referee, "Book", exact=True)
        press(referee, f"Stage {name}")
        expect(referee.get_by_role("dialog")).to_be_hidden()
    town = player.get_by_role("region", name="People here")
    expect(town).to_contain_text("A wet town.")
    town.get_by_text("Viking at the market").click()
    press(town, "Sell Crown")
    press(town, "Buy Red Cordial")
    expect(town).to_contain_text("The party has 20 gold.")


@pytest.mark.screens
def test_the_talent_picker_shows_the_rule_of_a_packs_own_talent(served, visitor):
    talent = 'id = "mud_hide"\nname = "Mud Hide"\nkind = "meta"\nicon = "gems"\norigin = "Fen"\nflavor = "Wet."'
    text = f'[[talents]]\n{talent}\nbonuses = [{{ to = "armor", amount = 3 }}]'
    with client_of(served) as web:
        web.post("/api/packs/import", params={"name": "Fen talents"}, content=text).raise_for_status()
    page = new_pack(visitor, served, "Fen beasts")
    page.get_by_label("Starting role").select_option("Brute")
    press(page, "Start with these numbers")
    press(page, "Talents", exact=True)
    talents = page.get_by_role("dialog", name="Talents")
    talents.get_by_label("Search by name").fill("mud hide")
    expect(talents.get_by_role("button", name="Mud Hide")).to_contain_text("+3")
