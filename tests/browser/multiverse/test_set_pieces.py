"""Objectives and bosses in the browser."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE, configure, play_until, press, take_the_likely_step


def test_a_phone_shows_the_boss_and_the_party_before_the_fight_begins(served, visitor):
    page = visitor(served.link, PHONE)
    press(page, "Delve Multiverse")
    page.get_by_label("What to play").select_option(label="The Ogre's Bridge")
    press(page, "Brumtha")
    expect(page.get_by_role("button", name="Begin the fight")).to_be_visible()
    expect(page.locator(".token.boss")).to_be_in_viewport(ratio=0.9)
    expect(page.locator('.token[data-name="Brumtha"]')).to_be_in_viewport(ratio=0.9)


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_an_objective_and_an_announced_attack_are_on_the_map_and_in_words(served, visitor, device):
    page = visitor(served.link, device)
    press(page, "Delve Multiverse")
    page.get_by_label("What to play").select_option(label="The Ogre's Bridge")
    press(page, "Brumtha")
    expect(page.locator("g.objective")).to_be_visible()
    press(page, "Take the toll chest: party 0, foes 0 on the gold squares")
    expect(page.get_by_role("dialog")).to_contain_text("Have more on the gold squares than the foes do")
    press(page, "Close", exact=True)
    configure(page, "Instant")
    play_until(page, "g.announced")
    expect(page.locator(".token.boss .winding")).to_be_attached()
    press(page, "Timber lands next round")
    told = page.get_by_role("dialog")
    expect(told).to_contain_text("hits the red squares next round: 5d6 Slam damage, with no roll.")
    expect(told).to_contain_text("Phase 1 of")
    press(page, "Close", exact=True)
    press(page, "List", exact=True)
    expect(page.get_by_role("dialog")).to_contain_text("Timber lands")
    press(page, "Close", exact=True)
    while take_the_likely_step(page):
        pass
    expect(page.locator("g.announced")).to_have_count(0)
