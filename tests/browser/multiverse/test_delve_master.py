"""A human Delve Master tells a story of their own, to a player on a phone."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE, attempt, fill_in, join, open_more, press


def seated(served, visitor):
    master = visitor(served.link)
    press(master, "Delve Multiverse")
    press(master, "Be the Delve Master")
    player = visitor(master.get_by_label("Invitation link").input_value(), PHONE)
    join(player, "Ann")
    press(player, "Add a Hero for me")
    press(player, "Brumtha")
    press(master, "A story of our own")
    expect(master.get_by_role("button", name="A story of our own")).to_be_hidden()
    return master, player


def test_the_delve_master_says_what_is_learned_and_what_follows_a_defeat(served, visitor):
    master, player = seated(served, visitor)
    move, scene = player.get_by_role("region", name="Your move"), player.get_by_role("region", name="The scene")
    fill_in(master, "Stage a scene", {"Name": "A barge"})
    expect(scene).to_contain_text("A barge")
    attempt(player, "I listen", Target="Something else")
    press(master, "It simply works")
    expect(master.get_by_role("region", name="Your move").locator(".primary")).to_have_text("Tell them…")
    fill_in(master, "Tell them", {"What they learn": "The ferryman is a spy."})
    expect(scene).to_contain_text("The party learns: The ferryman is a spy.")

    fill_in(master, "Make up a fight", {"First kind": "Zombie"})
    master.get_by_text("End the encounter").click()
    press(master, "End it: defeat")
    press(master, "Yes: ")
    press(master, "Carry on")
    expect(master.get_by_role("heading", name="The party is beaten. What follows?")).to_be_visible()
    served.restart()
    master.reload()
    press(master, "The story goes on here")
    expect(move.get_by_role("button", name="Try something else…")).to_be_visible()


def test_a_ruling_is_taken_back_and_a_dead_heros_gear_passes_to_the_next(served, visitor):
    master, player = seated(served, visitor)
    master.get_by_text("Call a roll, give or overrule").click()
    fill_in(master, "Overrule a number", {"Number to change": "Armor", "Becomes": 23})
    expect(master.get_by_role("article", name="Brumtha")).to_contain_text("Armor 23")
    press(master, "Restore Brumtha's Armor")
    expect(master.get_by_role("log")).to_contain_text("puts Brumtha's Armor back")
    expect(master.get_by_text("Rulings in force")).to_be_hidden()

    fill_in(master, "Overrule a number", {"Number to change": "Essence", "Becomes": 0})
    expect(master.get_by_role("dialog")).to_be_hidden()
    fill_in(master, "Overrule a number", {"Number to change": "Hits", "Becomes": 0})
    press(player, "Bring in a Hero, due now")
    press(player.get_by_role("dialog", name="Bring in a Hero"), "Ilsabet")
    press(player, "Party", exact=True)
    press(player, "Sheet of Brumtha")
    sheet = player.get_by_role("dialog", name="Brumtha")
    sheet.locator("details[name=gear] summary").first.click()
    press(sheet, "Ilsabet takes it")
    expect(master.get_by_role("log")).to_contain_text("which Brumtha carried")
    press(sheet, "Lay Brumtha to rest")
    press(player, "Yes: Lay Brumtha to rest")
    press(master, "Agree")
    expect(master.get_by_role("log")).to_contain_text("Brumtha is laid to rest")


def test_an_unseen_creature_holds_its_reaction_until_it_is_told_otherwise(served, visitor):
    master, _ = seated(served, visitor)
    fill_in(master, "Make up a fight", {"First kind": "Gnoll", "Ground": "Ruin"})
    press(master, "List", exact=True)
    press(master, "Gnoll")
    fill_in(master, "Give or end a state", {"State": "Hidden"})
    order = open_more(master).get_by_role("group", name="While unseen")
    expect(order.get_by_role("button", name="Never")).to_have_attribute("aria-pressed", "true")
    press(order, "Always")
    expect(order.get_by_role("button", name="Always")).to_have_attribute("aria-pressed", "true")
