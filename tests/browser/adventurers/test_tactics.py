"""A person reads the monsters' intentions, and gives the bots orders."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE, configure, open_more, play_until, press


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_player_sees_a_heavy_blow_coming_gives_orders_and_braces(served, visitor, device):
    page = visitor(served.link, device)
    press(page, "Play the Dwarf")
    configure(page, "Instant")
    play_until(page, ".dock .warning .button")
    expect(page.locator(".intention.heavy")).to_be_visible()
    orders = page.get_by_role("group", name="Orders for the bots")
    pressed = orders.locator("[aria-pressed=true] b")

    def order(name):
        """Give an order, which closes the sheet, and open the sheet again."""
        press(orders, name)
        expect(orders).to_be_hidden()
        open_more(page)

    open_more(page)
    order("Hold")
    expect(pressed).to_have_text(["Hold"])
    orders.get_by_text("Focus on that one").click()
    foe = orders.locator("details .button").first.inner_text().strip()
    order(foe)
    expect(orders.locator("summary")).to_have_text(f"Focus on {foe}")
    expect(pressed).to_have_text([foe])
    order("Guard me")
    order("Save your AP")
    expect(pressed).to_have_text(["Guard me", "Save your AP"])
    order("Guard me")
    expect(pressed).to_have_text(["Save your AP"])
    press(page, "Close", exact=True)
    assert page.evaluate("document.documentElement.scrollWidth") == device["viewport"]["width"]
    page.locator(".dock .warning .button").click()
    expect(page.locator(".dock .warning .button", has_text="Brace")).to_be_hidden()
