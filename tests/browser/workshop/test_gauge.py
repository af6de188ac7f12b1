import httpx
import pytest
from playwright.sync_api import expect

from tests.browser.chromium import press

pytestmark = pytest.mark.screens


def test_the_gauge_follows_the_foes_that_a_gamemaster_picks(served, visitor):
    opening = {"game": "adventurers", "referee": True, "quick": {"profile": "elf", "quest": "bell_below"}}
    headers = {"Authorization": f"Bearer {served.key}"}
    table = httpx.post(f"{served.url}/api/tables", json=opening, headers=headers, trust_env=False).json()["id"]
    page = visitor(f"{served.url}/t/{table}#host={served.key}")
    press(page, "Simulate…")
    press(page, "Pick foes")
    gauge = page.get_by_role("dialog").get_by_role("group", name="Gauge")
    page.get_by_role("combobox", name="Add a foe").select_option(label="Puffball")
    expect(gauge).to_contain_text("easy")
    page.get_by_role("combobox", name="Add a foe").select_option(label="Crucible Ogre")
    page.get_by_role("spinbutton", name="How many: Crucible Ogre").fill("9")
    expect(gauge).to_contain_text("deadly")
    page.get_by_role("spinbutton", name="How many: Crucible Ogre").fill("30")
    expect(gauge).to_contain_text("monsters at most")
