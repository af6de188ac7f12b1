"""Several people, each in a browser context of their own."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE, configure, fill_in, join, open_more, press, press_more, roll

MARKUP = "<img src=x onerror=boom()><b>{}</b>"


def invitation(host):
    return host.get_by_label("Invitation link").input_value()


def sit_down(page, name, profile):
    join(page, name)
    press(page, "Add an adventurer for me")
    press(page, f"Play the {profile}")
    expect(page.get_by_role("heading", name="Who will you be?")).to_be_hidden()
    return page


def expect_pools(pages, ap, hazard):
    for page in pages:
        expect(page.get_by_role("button", name=f"Adventure Pool: {ap} AP", exact=True)).to_be_visible()
        expect(page.get_by_role("button", name=f"Hazard Pool: {hazard}", exact=True)).to_be_visible()


def rule(gamemaster, title, fields):
    expect(fill_in(gamemaster, title, fields)).to_be_hidden()


def agree(page, outcome):
    """A proposal also carries by itself in time, so the button may be gone before it is pressed."""
    button = page.get_by_role("button", name="Agree")
    expect(button.or_(outcome).first).to_be_visible()
    button.evaluate_all("buttons => buttons.forEach((button) => button.click())")
    expect(outcome).to_be_visible()


def test_a_gamemaster_and_two_players_assist_hand_over_and_outlast_a_restart(served, visitor):
    gamemaster = visitor(served.link)
    press(gamemaster, "Be the gamemaster")
    ranger = sit_down(visitor(invitation(gamemaster)), "Ann", "Ranger")
    thief = sit_down(visitor(invitation(gamemaster), PHONE), "Bo", "Thief")
    everyone = (gamemaster, ranger, thief)
    configure(gamemaster, "Instant", "Real dice")
    press(ranger, "The Last Good Seed")
    press(gamemaster, "Agree")
    agree(thief, thief.get_by_role("heading", name="Where now?"))
    expect(gamemaster.get_by_text("Secrets", exact=True)).to_be_visible()
    expect(ranger.get_by_text("Secrets", exact=True)).to_have_count(0)

    # The gamemaster builds a fight that no roll of the table's has a part in.
    rule(gamemaster, "Overrule a number", {"Number to change": "Hazard Pool", "Becomes": 20})
    quiet_door = ranger.get_by_role("region", name="Where now?").get_by_role("button", name="fewer monsters")
    press(ranger, f"On the chart: {quiet_door.locator('b').inner_text()}")
    agree(thief, thief.get_by_text("Waiting for the gamemaster"))
    press_more(gamemaster, "A wonder")
    expect(thief.get_by_role("heading", name="Where now?")).to_be_visible()
    rule(gamemaster, "Invent a monster", {"Name": "Straw Man", "Defense": 9, "Health": 5, "Nature": "Guard"})
    for pool in ("Adventure Pool", "Hazard Pool"):
        rule(gamemaster, "Overrule a number", {"Number to change": pool, "Becomes": 5})
    expect_pools(everyone, ap=5, hazard=5)
    press(gamemaster, "Go", exact=True)
    for page in (ranger, thief):
        press(page.get_by_role("region", name="what do you do?"), "Shoot")

    # The Ranger misses with both dice, and the Thief lends a six.
    roll(ranger, white=1, black=2)
    expect(ranger.get_by_role("button", name="a miss")).to_have_count(2)
    press(thief, "Thief: Assist")
    roll(thief, white=1, black=6)
    lent = ranger.get_by_role("button", name="From Thief").filter(has_text="a hit, the gamemaster narrates")
    expect(lent).to_be_visible()
    expect_pools(everyone, ap=4, hazard=6)

    served.kill()
    for page in everyone:
        expect(page.get_by_text("The table cannot be reached")).to_be_visible()
    served.start()
    for page in everyone:
        expect(page.get_by_text("The table cannot be reached")).to_be_hidden()
    expect_pools(everyone, ap=4, hazard=6)

    # She buys the narration of that hit from the gamemaster.
    expect(lent).to_have_attribute("aria-pressed", "true")
    open_more(ranger).get_by_label("Your detail").fill("The arrow pins its hat to the wall.")
    press(ranger.get_by_role("dialog"), "Just color")
    expect_pools(everyone, ap=3, hazard=7)
    expect(ranger.get_by_role("status", name="Last roll")).to_contain_text("a hit")
    press(thief, "Details in play")
    expect(thief.get_by_role("list", name="Facts of the scene")).to_contain_text("pins its hat")
    press(thief, "Close", exact=True)

    # The gamemaster buys the narration of the Thief's.
    roll(thief, white=6, black=1)
    expect(ranger.get_by_role("button", name="a hit, Thief narrates")).to_be_visible()
    press(thief, "a miss, you narrate")
    expect(thief.get_by_role("button", name="a miss")).to_have_attribute("aria-pressed", "true")
    press(thief, "a hit, you narrate")
    press_more(thief, "Narrate later")
    press_more(gamemaster, "offer a point")
    press(thief, "Take 1 AP")
    expect_pools(everyone, ap=4, hazard=6)
    expect(gamemaster.get_by_role("region", name="Narration")).to_contain_text("Thief's hit")
    for page in everyone:
        expect(page.get_by_role("button", name="Straw Man").get_by_label("Health 3 of 5")).to_be_visible()
        expect(page.get_by_role("button", name="Turn 2")).to_be_visible()
    assert thief.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_a_shared_screen_shows_the_partys_choices_and_a_latecomer_takes_a_seat(served, visitor):
    shared = visitor(served.link)
    press(shared, "Gather a party")
    link = invitation(shared)
    press(shared, "Just watch")
    ann = sit_down(visitor(link, PHONE), "Ann", "Elf")
    press(ann, "Any quest")
    door = ann.get_by_role("region", name="Where now?").locator(".primary b").inner_text()
    expect(shared.get_by_role("list", name="The party could")).to_contain_text(door)
    expect(shared.get_by_role("list", name="The dungeon as a list")).to_contain_text("the party is here")

    press(shared, "Take a seat")
    press(shared, "Add an adventurer for me")
    press(shared, "Bring in an adventurer")
    press(shared, "Play the Dwarf")
    expect(shared.get_by_role("article", name="Dwarf")).to_contain_text("you")


def test_a_gamemaster_follows_a_player_out_of_the_prepared_story(served, visitor):
    gamemaster = visitor(served.link)
    press(gamemaster, "Be the gamemaster")
    ann = sit_down(visitor(invitation(gamemaster), PHONE), "Ann", "Knight")
    press(ann, "Any quest")
    press(gamemaster, "Agree")
    rule(gamemaster, "Stage a fight", {})
    ann.locator(".battlefield .monster").first.click()
    expect(ann.locator(".dock").get_by_role("button", name="Shoot Hit")).to_be_visible()
    press(ann.locator(".dock header"), "you defend")
    expect(ann.get_by_role("dialog").get_by_role("button", name="Shoot Hit")).to_be_visible()
    press(ann, "Close", exact=True)

    press(gamemaster, "Call a truce")
    expect(ann.get_by_role("heading", name="Where now?")).to_be_visible()
    market = {"What the party sees or hears": "They want to trade.", "A new name for this area": "Night Market"}
    rule(gamemaster, "Describe this area", market)
    expect(ann.get_by_role("region", name="The scene").get_by_role("heading")).to_have_text("Night Market")
    press(gamemaster, "End the quest")
    gamemaster.get_by_label("How it ends").fill("The prize was for sale all along.")
    press(gamemaster, "Done")
    expect(ann.get_by_role("region", name="The scene")).to_contain_text("for sale all along")


def test_a_reload_returns_to_the_same_seat(served, visitor):
    host = visitor(served.link)
    press(host, "Gather a party")
    friend = sit_down(visitor(invitation(host)), "Ann", "Elf")
    press(friend, "Any quest")
    press(host, "Start without me")
    expect(friend.get_by_role("heading", name="Where now?")).to_be_visible()

    friend.reload()

    expect(friend.get_by_role("article", name="Elf")).to_contain_text("you")
    expect(friend.get_by_role("heading", name="Where now?")).to_be_visible()
    expect(host.get_by_role("article", name="Elf")).to_contain_text("Ann")


def test_markup_in_names_chat_and_narration_stays_text(served, visitor):
    person, adventurer, said, detail = (MARKUP.format(mark) for mark in "1234")
    host = visitor(served.link)
    press(host, "Be the gamemaster")
    friend = visitor(invitation(host))
    join(friend, person)
    press(friend, "Add an adventurer for me")
    friend.get_by_label("Adventurer's name").fill(adventurer)
    press(friend, "Play the Knight")
    expect(friend.get_by_role("article")).to_be_visible()
    press(friend, "Any quest")
    press(host, "Agree")
    friend.get_by_label("Chat", exact=True).fill(said)
    press(friend, "Send")
    press_more(friend, "Add a detail")
    friend.get_by_label("Your detail").fill(detail)
    press(friend, "Just color")

    for page in (host, friend):
        for typed in (person, adventurer, said, detail):
            expect(page.get_by_role("log")).to_contain_text(typed)
        press(page, "Details in play")
        expect(page.get_by_role("list", name="Facts of the scene")).to_contain_text(detail)
        press(page, "Close", exact=True)
        press(page, "Journal")
        press(page, "Chronicle")
        expect(page.get_by_role("dialog")).to_contain_text(detail)
        expect(page.locator("img")).to_have_count(0)
        press(page, "Close", exact=True)

    press(host, "Details in play")
    press(host, "Veto")
    expect(friend.get_by_role("button", name="Details in play")).to_be_hidden()
    expect(friend.get_by_role("region", name="Narration")).to_be_visible()
