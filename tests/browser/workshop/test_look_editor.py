"""A place's look is chosen in the editor, and drawn at the table."""

import pytest
from playwright.sync_api import expect

from delve.packs.looks import Look
from tests.browser.chromium import PHONE, press
from tests.browser.workshop.test_homebrew import choose, downloaded, new_pack, save
from tests.server.kit import client_of, open_table


@pytest.mark.screens
def test_a_look_is_previewed_as_it_is_chosen_and_saved(visitor, served):
    page = new_pack(visitor, served, "Winter", PHONE)
    page.get_by_role("dialog").get_by_text("Encounters").first.click()
    press(page, "Copy The Last Ferry")
    preview = page.get_by_role("img", name="The place from the side and from above")
    expect(preview.locator("[data-look=marsh] svg")).to_have_count(2)
    choose(page, "Kind of place", "Ice")
    choose(page, "How it is lit", "Whatever fits")
    page.get_by_label("Color of the walls", exact=True).fill("#203050")
    expect(preview.locator("[data-look=ice] svg")).to_have_count(2)
    save(page)
    assert Look(setting="ice", wall="#203050") in [entry.look for entry in downloaded(page).encounters.values()]


def test_a_map_is_drawn_in_its_look_and_its_weather_stops_under_reduced_motion(visitor, served):
    with client_of(served) as web:
        table = open_table(web, game="multiverse", quick={"hero": "brumtha", "encounter": "crypt"})
        page = visitor(web.post(f"{table}/keys").json()["url"])
    stage = page.locator("[data-stage]")
    expect(stage.locator("[data-look=crypt]")).to_be_visible()
    weather = page.locator("[data-weather=mist]")
    expect(weather).to_be_attached()
    expect(weather).to_be_hidden()
    page.emulate_media(reduced_motion="no-preference")
    expect(weather).to_be_visible()
