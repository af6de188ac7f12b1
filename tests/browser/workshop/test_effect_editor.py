"""One form edits every effect, and shows the fields of the one that is chosen."""

import pytest
from playwright.sync_api import expect

from delve.games.multiverse.entries.combat import StateEffect
from tests.browser.chromium import PHONE, press
from tests.browser.workshop.test_homebrew import choose, downloaded, new_pack, save

pytestmark = pytest.mark.screens


def test_an_effect_is_changed_into_another(visitor, served):
    page = new_pack(visitor, served, "Hexes", PHONE)
    page.get_by_role("dialog").get_by_text("Talents").first.click()
    press(page, "Copy Grave Touch")
    choose(page, "What happens", "Give a state")
    expect(page.get_by_text("A 'state' effect needs its state.").first).to_be_visible()
    choose(page, "State", "Slowed")
    expect(page.get_by_role("region", name="Rules block")).to_contain_text("is Slowed")
    save(page)
    talents = downloaded(page).talents.values()
    assert any(talent.effect.success[:1] == (StateEffect(state="slowed"),) for talent in talents)
