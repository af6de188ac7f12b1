"""A campaign of the automatic referee's, with a player on a phone and a shared screen."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, configure, join, press

TO_A_CHOICE = """() => {
    const moves = document.querySelector('[aria-label="Your move"]');
    if (moves?.querySelector("h3")?.textContent === "What do you choose?") return true;
    if (!moves?.querySelector(".sending")) moves?.querySelector(".primary")?.click();
}"""


@pytest.mark.parametrize(
    ("game", "hero", "arc", "nemesis"),
    [
        ("Adventurer's Guide", "Play the Knight", "The Spring Tide", "the Dowager Tide"),
        ("Delve Multiverse", "Brumtha", "The Consolidation", "Widow Marl"),
    ],
)
def test_a_party_begins_a_campaign_answers_a_call_and_makes_a_choice_across_a_restart(
    served, visitor, game, hero, arc, nemesis
):
    page = visitor(served.link, PHONE)
    press(page, game)
    press(page, "Gather a party")
    # The front page has a button for this hero too.
    expect(page.get_by_role("button", name="Menu", exact=True)).to_be_visible()
    press(page, hero)
    shared = visitor(page.get_by_label("Invitation link").input_value())
    join(shared, "Television")
    configure(page, "Instant")
    press(page, arc)
    move = page.get_by_role("region", name="Your move")
    story = page.get_by_role("region", name="The story")
    expect(story).to_contain_text(nemesis)
    press(move, "Go on")

    expect(page.get_by_text("A call that you leave gets worse.")).to_be_visible()
    expect(page.get_by_role("heading", name=arc, level=1)).to_be_visible()
    too_dear = page.locator("summary:text('Rebuild the town') + .cards [aria-disabled=true]").first
    expect(too_dear).to_contain_text(re.compile(r"Each adventure: .*It costs", re.DOTALL))
    call = page.locator("h3:text('Who needs you most?') + .cards").get_by_role("button").first
    title = call.locator("b").inner_text()
    call.click()
    expect(page.get_by_role("heading", name=title, level=1)).to_be_visible()
    page.wait_for_function(TO_A_CHOICE, polling=100)
    asked = story.get_by_role("heading", level=2).inner_text()

    served.restart()
    page.reload()
    expect(story.get_by_role("heading", name=asked)).to_be_visible()
    answer = move.locator(".answers .button:not([aria-disabled=true])").last
    label = answer.locator("b").inner_text()
    expect(shared.get_by_role("list", name="The party could")).to_contain_text(label)
    answer.click()
    expect(shared.get_by_role("log")).to_contain_text(f"The party's choice: {label}")
    assert page.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]
