"""A parley in the browser, from the greeting to the price of peace."""

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import DESKTOP, PHONE, fill_in, join, press


@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_the_foes_answer_and_name_their_price_across_a_restart(served, visitor, device):
    master = visitor(served.link)
    press(master, "Delve Multiverse")
    press(master, "Be the Delve Master")
    player = visitor(master.get_by_label("Invitation link").input_value(), device)
    join(player, "Ann")
    press(player, "Add a Hero for me")
    press(player, "Brumtha")
    press(master, "A story of our own")
    # The lobby has a form of the same name, which cannot be sent once the story has begun.
    expect(master.get_by_role("button", name="A story of our own")).to_be_hidden()
    fill_in(master, "Make up a fight", {"First kind": "Goblin"})
    press(player, "Parley")
    talk = player.get_by_role("region", name="Social conflict")
    move = player.get_by_role("region", name="Your move")
    expect(talk).to_contain_text("Talk, then.")
    expect(talk).to_contain_text("Wary")
    master.locator("details", has_text="The roll that is waiting").locator("summary").click()
    for _ in range(3):
        press(master, "Crit", exact=True)
        expect(master.get_by_role("button", name="Crit", exact=True)).to_have_attribute("aria-pressed", "true")
        press(move, "Reason with them")
        expect(master.get_by_role("button", name="Crit", exact=True)).to_have_attribute("aria-pressed", "false")
    expect(talk.get_by_text("There is a toll.")).to_be_in_viewport()

    served.restart()
    player.reload()
    expect(move.get_by_role("button", name="Hand it over")).to_contain_text("Brumtha's Doomhammer")
    expect(move.get_by_role("button", name="Refuse, and fight")).to_be_visible()
    press(move, "Hand it over")
    expect(master.get_by_role("log")).to_contain_text("Done. We never met.")
    expect(player.get_by_role("button", name="Carry on")).to_be_visible()
