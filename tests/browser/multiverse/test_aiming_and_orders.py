"""Aiming an area at an empty square, and giving orders to the bots."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, configure, open_more, press
from tests.browser.multiverse.test_fights import pick, square_of, tap


def skirmish(served, visitor, hero, device):
    page = visitor(served.link, *device)
    press(page, "Delve Multiverse")
    page.get_by_label("What to play").select_option(label="Skirmish")
    press(page, hero)
    configure(page, "Instant")
    return page


@pytest.mark.parametrize("device", [(), (PHONE,)], ids=["desktop", "phone"])
def test_a_wizard_sees_an_area_on_an_empty_square_before_casting_it(served, visitor, device):
    page = skirmish(served, visitor, "Ilsabet", device)
    press(page, "Heroic Surge is off")
    press(page, "Begin the fight")
    expect(page.get_by_role("button", name="End turn")).to_be_visible()
    press(open_more(page).get_by_role("group", name="All talents"), "Slumber")
    expect(page.get_by_text("Or tap an empty square")).to_be_visible()
    x, y = square_of(page, "Ilsabet")
    tap(page, 15, 10)
    tapped = page.get_by_role("region", name="What you tapped")
    spell = tapped.get_by_role("button", name=re.compile("^Slumber"))
    expect(spell).to_contain_text(re.compile("Out of range|no line of sight"))
    for _ in range(2):
        tap(page, x + 3, y)
        expect(spell).to_contain_text("Catches nobody in sight")
        expect(spell).to_contain_text("Tap to use it here")
    assert square_of(page, "Ilsabet") == (x, y)
    spell.click()
    expect(page.get_by_role("log", include_hidden=True)).to_contain_text("Ilsabet uses Slumber.")


@pytest.mark.parametrize("device", [(), (PHONE,)], ids=["desktop", "phone"])
def test_a_player_gives_orders_in_two_taps_and_takes_them_back(served, visitor, device):
    page = skirmish(served, visitor, "Brumtha", device)
    log, summary = page.get_by_role("log", include_hidden=True), page.get_by_role("heading", name="Orders for the bots")
    press(pick(page, "Gnoll Bouda"), "Focus on Gnoll Bouda")
    expect(log).to_contain_text("Everyone on Gnoll Bouda!")
    press(page, "Back", exact=True)
    open_more(page)
    orders = page.get_by_role("group", name="Orders for the bots")
    press(orders, "Hold")
    expect(summary).to_have_text("Orders for the bots: Hold, Focus on Gnoll Bouda")
    press(orders, "Guard me")
    expect(summary).to_have_text("Orders for the bots: Guard me, Focus on Gnoll Bouda")
    press(orders, "Focus on Gnoll Bouda")
    expect(summary).to_have_text("Orders for the bots: Guard me")
    page.reload()
    open_more(page)
    expect(summary).to_have_text("Orders for the bots: Guard me")
