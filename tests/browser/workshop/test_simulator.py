import re

import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, press

pytestmark = pytest.mark.screens


def run(page, fights):
    page.get_by_role("spinbutton", name="Fights").fill(str(fights))
    press(page, "Run the fights")


def test_a_fight_is_simulated_watched_and_then_played(served, visitor):
    page = visitor(served.link)
    page.goto(f"{served.url}/simulator")
    press(page, "Take Odrun out")
    press(page, "Pick foes")
    page.get_by_role("combobox", name="Add a foe").select_option(label="Wolf")
    run(page, 20_000)
    expect(page.get_by_role("group", name="Win rate")).to_contain_text("95% interval")
    press(page, "Cancel")
    results = page.get_by_role("region", name="Results")
    expect(results).to_contain_text("Cancelled after")
    expect(results).to_contain_text("Brumtha, Ez, Ilsabet, played by bots")

    press(page, "Watch the worst")
    expect(page.locator(".token[data-name=Wolf]")).to_be_visible()
    page.get_by_role("slider", name="Step").press("End")
    expect(page.get_by_role("log")).to_contain_text("Wolf")
    press(page, "Close", exact=True)

    press(page, "Referee it at a new table")
    page.wait_for_url(re.compile("/t/"))
    press(page, "Simulate…")
    run(page, 2)
    expect(page.get_by_role("region", name="Results")).to_contain_text("Played 2 fights")


def test_a_gamemaster_simulates_behind_the_screen(served, visitor):
    opening = {"game": "adventurers", "referee": True, "quick": {"profile": "elf"}}
    headers = {"Authorization": f"Bearer {served.key}"}
    table = httpx.post(f"{served.url}/api/tables", json=opening, headers=headers, trust_env=False).json()["id"]
    page = visitor(f"{served.url}/t/{table}#host={served.key}")
    press(page, "Simulate…")
    run(page, 2)
    expect(page.get_by_role("slider", name="AP spent")).to_be_visible()
    press(page, "Watch a typical fight")
    press(page, "Step on")
    watched = page.get_by_role("dialog", name="A typical fight")
    expect(watched).to_contain_text("2 of")
    expect(watched.get_by_role("button", name=re.compile("^Dwarf"))).to_be_visible()


def test_dice_odds_on_a_phone(served, visitor):
    page = visitor(served.link, PHONE)
    page.goto(f"{served.url}/simulator#odds")
    page.get_by_role("textbox", name="Dice").fill("2D6 − 1 kick the door")
    expect(page.get_by_text("6: 16.7% (1/6). That or more: 58.3%")).to_be_visible()
    page.get_by_role("slider").press("End")
    expect(page.get_by_text("11: 2.8% (1/36)")).to_be_visible()
    page.get_by_label("A friend Assists").check()
    expect(page.get_by_text("93.8% (15/16)")).to_be_visible()
    page.get_by_role("textbox", name="Dice").fill("2d6!")
    expect(page.get_by_role("alert")).to_contain_text("Exploding dice")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
