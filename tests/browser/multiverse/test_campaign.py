"""A Delve Multiverse campaign in the browser."""

import re

from playwright.sync_api import expect

from tests.browser.building import build_hero
from tests.browser.chromium import PHONE, attempt, configure, fill_in, join, open_more, press

LIKELY = """() => {
    const moves = document.querySelector('[aria-label="Your move"]');
    const step = !moves?.querySelector(".sending") && moves?.querySelector(".primary");
    if (step && !step.checkVisibility()) throw new Error(`The likely step is hidden: ${step.textContent}`);
    return step && step.textContent.trim();
}"""


def play_until(page, words):
    """Take each likely step until one begins with these words."""
    while not re.match(words, page.wait_for_function(LIKELY, polling=30).json_value()):
        page.evaluate("""document.querySelector('[aria-label="Your move"] .primary')?.click()""")


def win(page):
    """The Delve Master's word, so that the dice cannot decide whether the test passes."""
    page.get_by_text("End the encounter").click()
    press(page, "End it: victory")
    press(page, "Yes: ")
    press(page, "Carry on")


def test_a_hero_is_built_asks_around_travels_fights_rests_and_gains_a_level_across_a_restart(served, visitor):
    page = visitor(served.link)
    press(page, "Delve Multiverse")
    press(page, "Gather a party")
    build_hero(page, "Wren")
    for count in (2, 3, 4):
        press(page, "Add a bot")
        expect(
            page.get_by_role("complementary", name="The party").get_by_role("article").nth(count - 1)
        ).to_be_visible()
    configure(page, "Instant")
    press(page, "Under the Shimmer")
    log, move = page.get_by_role("log"), page.get_by_role("region", name="Your move")

    press(move, "The day")
    day = page.get_by_role("dialog", name="How to spend the day")
    press(day, "Gather Information")
    press(day.get_by_role("group", name="Silver to spend"), "0")
    expect(day.get_by_role("group", name="Silver to spend")).to_be_hidden()
    press(day, "Gather Information")
    expect(day.get_by_role("group", name="Silver to spend")).to_be_visible()
    press(day, "Spend the day")
    expect(log).to_contain_text("Wren's day: Gather Information")
    press(move, "Set out into the hills")
    page.get_by_role("group", name="The region").get_by_role("button", name="Road").first.click()
    press(move, "Travel here")
    expect(log).to_contain_text("Road: the party covers 2 leagues")

    press(page, "Table", exact=True)
    page.get_by_label("Who plays Delve Master").select_option(label="Host")
    press(page, "Close", exact=True)
    page.get_by_text("Hand to the automatic Delve Master").click()
    press(page, "The creatures")
    press(page, "Marks, fumbles and endings")
    expect(page.get_by_text("(2 of 2)")).to_be_visible()
    fill_in(page, "Make up a fight", {"First kind": "Zombie"})
    play_until(page, "Carry on")
    expect(log).to_contain_text("The encounter ends after")
    press(move, "Carry on")

    press(move, re.compile("^Rest(, due now)?$"))
    press(page.get_by_role("dialog", name="Rest"), "Camp until")
    expect(log).to_contain_text(re.compile("The party rests for|A patrol|Goblin foragers"))
    if page.get_by_role("button", name="Begin the fight").count():
        win(page)
    expect(log).to_contain_text("everyone makes their preparations")
    fill_in(page, "Award", {"Experience": 100})
    expect(log).to_contain_text("Wren reaches level 2")

    served.restart()
    page.reload()
    press(page, "Level up: Wren")
    press(page.get_by_role("dialog"), "Charm")
    expect(log).to_contain_text("Wren's Charm goes up")
    press(move, "Scout the nearest unknown land")
    expect(log.get_by_text("the party covers").nth(1)).to_be_visible()


def test_a_newcomer_on_a_phone_gets_hints_tries_something_and_asks_the_oracle(served, visitor):
    page = visitor(served.link, PHONE)
    press(page, "Set out now")
    hint, move = page.get_by_role("note", name="Hint"), page.get_by_role("region", name="Your move")
    expect(hint).to_contain_text("The filled button")
    press(move, "What happened?")
    expect(hint).to_contain_text("one activity a day")
    press(hint, "Read the whole hint")
    press(page.get_by_role("dialog", name="Hint"), "No hints")
    attempt(page, "I <b>ask</b> the geese", Target="Old Harl")
    expect(page.get_by_text("Brumtha tries: I <b>ask</b> the geese").first).to_be_attached()
    expect(page.get_by_text("rolls for Charm").first).to_be_attached()
    open_more(page)
    fill_in(page, "Ask the oracle", {"A yes or no question": "Do the geese know?"})
    expect(page.get_by_role("region", name="The scene")).to_contain_text(re.compile("“Do the geese know\\?” (Yes|No)"))
    press(move, "Market")
    press(page.get_by_role("dialog"), "Torch")
    expect(page.get_by_role("dialog").locator("summary", has_text="Torch")).to_be_visible()
    page.reload()
    expect(move).to_be_visible()
    expect(hint).to_be_hidden()


def test_a_fight_can_be_played_from_the_maps_list(served, visitor):
    page = visitor(served.link)
    press(page, "Delve Multiverse")
    page.get_by_label("What to play").select_option(label="Skirmish")
    press(page, "Brumtha")
    configure(page, "Instant")
    press(page, "Heroic Surge is off")
    expect(page.get_by_role("button", name="Heroic Surge is on")).to_be_visible()
    press(page, "Begin the fight")
    expect(page.get_by_role("button", name="End turn")).to_be_visible()
    press(page, "List", exact=True)
    expect(page.get_by_role("button", name="Gnoll Bouda, foe, 46 of 46 Hits: 15 east and 1 south")).to_be_visible()
    page.get_by_label("East").fill("2")
    page.keyboard.press("Enter")
    press(page, "Stride 2 squares")
    press(page, "List", exact=True)
    expect(page.get_by_role("button", name="Gnoll Bouda, foe, 46 of 46 Hits: 13 east and 1 south")).to_be_visible()


def test_off_the_script_a_player_is_prompted_to_invent_and_a_shared_screen_shows_the_choices(served, visitor):
    master = visitor(served.link)
    press(master, "Delve Multiverse")
    press(master, "Be the Delve Master")
    link = master.get_by_label("Invitation link").input_value()
    player, screen = visitor(link, PHONE), visitor(link)
    join(screen, "Television")
    join(player, "Ann")
    press(player, "Add a Hero for me")
    press(player, "Brumtha")
    press(master, "Under the Shimmer")
    expect(screen.get_by_role("list", name="The party could").first).to_contain_text("What happened?")
    press(master, "Leave the script")
    expect(master.get_by_role("button", name="Take up the script")).to_be_visible()
    fill_in(master, "Stage a scene", {"Name": "A barge"})
    expect(player.get_by_role("region", name="Your move").locator(".primary")).to_have_text("Try something else…")
    attempt(player, "I haggle")
    expect(master.get_by_role("heading", name="Brumtha tries “Haggle”, with Charm")).to_be_visible()
