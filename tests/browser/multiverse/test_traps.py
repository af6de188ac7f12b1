"""Traps outside a fight ask the right player, on a phone and on a desktop."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE, fill_in, join, press


def in_the_cave(served, visitor, device, hero):
    master = visitor(served.link)
    press(master, "Delve Multiverse")
    press(master, "Be the Delve Master")
    player = visitor(master.get_by_label("Invitation link").input_value(), device)
    join(player, "Ann")
    press(player, "Add a Hero for me")
    press(player, hero)
    press(master, "Under the Shimmer")
    master.get_by_text("Cut to a scene").click()
    press(master, "The Sentry's Cave")
    master.get_by_text("Overrule a roll").click()
    return master, player


def pick(master, name):
    press(master, "List", exact=True)
    press(master.get_by_role("dialog"), name)


def drop_onto(master, hero, trap):
    """The Delve Master's word, so that the dice cannot decide whether the trap hits."""
    press(master, "Success", exact=True)
    expect(master.get_by_role("button", name="Success", exact=True)).to_have_attribute("aria-pressed", "true")
    pick(master, hero)
    press(master, "Move it")
    pick(master, trap)


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_the_first_adventures_pit_offers_heroic_save_and_feather_fall(served, visitor, device):
    master, player = in_the_cave(served, visitor, device, "Ilsabet")
    move = player.get_by_role("region", name="Your move")
    drop_onto(master, "Ilsabet", "Covered Pit")
    expect(move.get_by_role("button", name="Heroic Save").first).to_be_in_viewport(ratio=0.9)
    press(move, "Do nothing")
    expect(move.get_by_role("heading", name="Ilsabet is Falling")).to_be_visible()
    player.reload()
    expect(move.get_by_role("button", name="Feather Fall").first).to_be_in_viewport(ratio=0.9)
    press(move, "Feather Fall")
    expect(master.get_by_role("log")).to_contain_text("Ilsabet lands softly")
    expect(master.get_by_role("log")).not_to_contain_text("Slam damage")


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_a_flame_jet_burns_on_and_asks_about_the_waterskin(served, visitor, device):
    master, player = in_the_cave(served, visitor, device, "Brumtha")
    move = player.get_by_role("region", name="Your move")
    press(master, "List", exact=True)
    master.get_by_label("East").fill("2")
    master.keyboard.press("Enter")
    fill_in(master, "Add a hazard", {"Hazard": "Flame Jet"})
    drop_onto(master, "Brumtha", "Flame Jet")
    press(move, "Do nothing")
    expect(move.get_by_role("heading", name="Brumtha is Burning")).to_be_visible()
    expect(move.get_by_role("button", name="Drench Brumtha")).to_be_in_viewport(ratio=0.9)
    press(move, "Let it run its course")
    expect(master.get_by_role("log").get_by_text("Fire damage")).to_have_count(2)
    expect(master.get_by_role("log").get_by_text("rolls on the flames")).to_have_count(3)
    expect(move.get_by_role("button", name="Try something else…")).to_be_visible()


def test_flames_left_from_a_single_fight_are_asked_about_in_the_lobby(served, visitor):
    master = visitor(served.link)
    press(master, "Delve Multiverse")
    press(master, "Be the Delve Master")
    player = visitor(master.get_by_label("Invitation link").input_value(), PHONE)
    join(player, "Ann")
    press(player, "Add a Hero for me")
    press(player, "Brumtha")
    press(master, "Skirmish")
    pick(master, "Brumtha")
    fill_in(master, "Give or end a state", {"State": "Burning", "Rounds, this one included": 3})
    master.get_by_text("End the encounter").click()
    press(master, "End it: victory")
    press(master, "Yes: ")
    press(master, "On to another fight")
    press(master, "Yes: ")
    expect(player.get_by_role("button", name="Drench Brumtha")).to_be_in_viewport(ratio=0.9)
    press(player, "Drench Brumtha")
    expect(master.get_by_role("button", name="Skirmish")).to_be_visible()
