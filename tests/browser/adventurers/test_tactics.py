"""A person reads the monsters' intentions, and gives the bots orders."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE, configure, play_until, press


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_player_sees_a_heavy_blow_coming_gives_orders_and_braces(served, visitor, device):
    page = visitor(served.link, device)
    press(page, "Play the Dwarf")
    configure(page, "Instant")
    play_until(page, ".dock .warning .button")
    expect(page.locator(".intention.heavy")).to_be_visible()
    orders = page.get_by_role("group", name="Orders for the bots")
    pressed = orders.locator("[aria-pressed=true]")
    press(orders, "Hold")
    expect(pressed).to_have_text(["Hold"])
    press(orders, "Focus on that one")
    page.get_by_role("dialog").locator(".cards .button").first.click()
    expect(pressed).to_contain_text(["Focus on"])
    press(orders, "Guard me")
    press(orders, "Save your AP")
    expect(pressed).to_have_text(["Guard me", "Save your AP"])
    press(orders, "Guard me")
    expect(pressed).to_have_text(["Save your AP"])
    assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
    page.locator(".dock .warning .button").click()
    expect(page.locator(".dock .warning .button", has_text="Brace")).to_be_hidden()
