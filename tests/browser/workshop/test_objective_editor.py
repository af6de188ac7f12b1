"""An objective's kind is picked in its form."""

import pytest
from playwright.sync_api import expect

from delve.games.multiverse.entries.objectives import RescueObjective
from tests.browser.chromium import PHONE, press
from tests.browser.workshop.test_homebrew import choose, downloaded, new_pack, save

pytestmark = pytest.mark.screens


def test_a_hold_is_changed_into_a_rescue_and_keeps_its_place(visitor, served):
    page = new_pack(visitor, served, "Errands", PHONE)
    page.get_by_role("dialog").get_by_text("Encounters").first.click()
    press(page, "Copy The Last Ferry")
    expect(page.get_by_role("group", name="On the map")).to_contain_text("Hold the landing")
    choose(page, "Kind of objective", "Rescue a captive")
    page.get_by_label("The captive's name").fill("The ferryman")
    save(page)
    goals = [encounter.objective for encounter in downloaded(page).encounters.values()]
    kept = [(goal.captive, goal.at, goal.radius) for goal in goals if isinstance(goal, RescueObjective)]
    assert ("The ferryman", "X", 2) in kept
