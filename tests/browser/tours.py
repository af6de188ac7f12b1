"""Walks past every screen and main dialog. A tour calls `see(page, name)` at each, once it is drawn."""

import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

from tests.browser.building import go_to, open_builder, take
from tests.browser.chromium import configure, join, play_until, press
from tests.maps.kit import painting, saved, two_rooms
from tests.server.kit import client_of, open_table


def at_table(served, visit, **how):
    with client_of(served) as web:
        table = open_table(web, **how).split("/")[-1]
    return visit(f"{served.url}/t/{table}#host={served.key}")


def go_away(served, page, days):
    """Come back to a table as though it had been left this long ago."""
    with closing(sqlite3.connect(served.data / "delve.sqlite3")) as db, db:
        db.execute("UPDATE log SET at = at - ? * 86400", [days + 1])
    table = urlsplit(page.url).path.split("/")[-1]
    page.add_init_script(f"localStorage.setItem('delve.seen.{table}', Math.floor(Date.now() / 1000) - {days} * 86400)")
    page.reload()


def look_in(page, see, button, within=None, name=None, **how):
    press(within or page, button, **how)
    page.get_by_role("dialog").wait_for()
    see(page, name or button)
    page.keyboard.press("Escape")
    page.get_by_role("dialog").wait_for(state="detached")


def unfold(page):
    page.locator("details").evaluate_all("(folds) => folds.forEach((fold) => (fold.open = true))")


def take_the_screen(page):
    press(page, "Table", exact=True)
    page.get_by_label("Who plays Delve Master").select_option(label="Host")
    press(page, "Close", exact=True)
    tools = page.get_by_role("region", name="Delve Master's screen")
    tools.wait_for()
    unfold(page)
    return tools


def doorstep(served, visit, see):
    page = visit(served.link)
    page.get_by_role("button", name="Play the Viking").wait_for()
    see(page, "home")
    press(page, "Delve Multiverse")
    press(page, "Gather a party")
    link = page.get_by_label("Invitation link").input_value()
    unfold(page)
    see(page, "Multiverse lobby")

    guest = visit(link)
    guest.get_by_label("Your name").wait_for()
    see(guest, "join")
    join(guest, "Ann")
    guest.get_by_role("heading", name="The party").wait_for()
    guest.goto(f"{served.url}/nowhere")
    guest.get_by_role("link", name="Go to the home page").wait_for()
    see(guest, "unknown page")

    page.goto(served.url)
    press(page, "Delve Multiverse")
    see(page, "home with a table")
    look_in(page, see, "Manage", exact=True)
    look_in(page, see, "Backups", exact=True)


def adventurers(served, visit, see):
    page = at_table(served, visit, quick=None)
    page.get_by_role("button", name="Play the Viking").wait_for()
    see(page, "Adventurers lobby")

    page = at_table(served, visit)
    page.get_by_role("group", name="Chart of the dungeon").wait_for()
    see(page, "exploring")
    for button in ("Invite", "Table"):
        look_in(page, see, button, exact=True)
    press(page, "Journal", exact=True)
    for part, words in (("Our notes", "still blank"), ("Recap", "your move"), ("Chronicle", "Download")):
        press(page.get_by_role("dialog"), part)
        page.get_by_role("dialog").get_by_text(words).wait_for()
        see(page, part)
    press(page, "Close", exact=True)
    look_in(page, see, "Hazard Pool", name="a rule")
    look_in(page, see, "Elf", page.get_by_role("complementary", name="The party"), "record sheet")
    configure(page, "Instant", "Real dice")
    play_until(page, "button:has-text('Roll for me')")
    see(page, "real dice")
    press(page, "Table", exact=True)
    press(page, "Real dice")
    press(page, "Close", exact=True)
    play_until(page, ".dock .die.suggested")
    see(page, "a roll")
    play_until(page, ".battlefield")
    see(page, "Adventurers fight")
    go_away(served, page, days=21)
    page.get_by_role("dialog", name="Welcome back").wait_for()
    see(page, "welcome back")

    page = at_table(served, visit)
    press(page, "Leave the dungeon")
    page.get_by_role("button", name="Read the chronicle").wait_for()
    see(page, "Adventurers ending")


def gamemaster(served, visit, see):
    page = at_table(served, visit, referee=True)
    tools = page.get_by_role("region", name="Gamemaster's screen")
    tools.wait_for()
    unfold(page)
    see(page, "gamemaster")
    look_in(page, see, "…", tools, "gamemaster's form")


def campaign(served, visit, see):
    page = at_table(served, visit, game="multiverse", quick={"hero": "brumtha", "adventure": "shimmer"})
    move = page.get_by_role("region", name="Your move")
    move.wait_for()
    see(page, "town")
    look_in(page, see, "Market", move)
    look_in(page, see, "Sheet of Brumtha")
    configure(page, "Instant")
    play_until(page, "[aria-label='The region']")
    see(page, "overland")

    tools = take_the_screen(page)
    see(page, "Delve Master on the road")
    look_in(page, see, "Notes", tools)
    press(tools, "The Sentry's Cave")
    page.get_by_role("img", name="The map").wait_for()
    see(page, "site")


def skirmish(served, visit, see):
    page = at_table(served, visit, game="multiverse", quick={"hero": "brumtha"})
    configure(page, "Instant")
    play_until(page, "button:has-text('End turn')")
    see(page, "Multiverse fight")
    look_in(page, see, "List", exact=True)
    press(page.get_by_role("group", name="Nearest foes"), "")
    see(page, "a foe")
    look_in(page, see, "Rules for")

    press(page, "Invite", exact=True)
    watcher = visit(page.get_by_label("Invitation link").input_value())
    press(page, "Close", exact=True)
    join(watcher, "Telly")
    watcher.get_by_role("img", name="The map").wait_for()
    see(watcher, "watcher")
    watcher.close()

    take_the_screen(page)
    see(page, "Delve Master")
    press(page, "End it: victory")
    page.get_by_role("button", name="On to another").wait_for()
    see(page, "Multiverse ending")


def heroes(served, visit, see):
    page = visit(served.link.replace("/#", "/heroes#"))
    page.get_by_role("button", name="Build a Hero").wait_for()
    see(page, "empty roster")
    builder = open_builder(page)
    see(page, "builder's knot")
    go_to(builder, "Class")
    take(builder, "Warrior")
    see(page, "builder's classes")
    go_to(builder, "Story")
    builder.get_by_label("Name", exact=True).fill("Wren")
    see(page, "builder's story")
    press(builder, "Choose all the rest for me")
    press(builder, "Finish")
    press(page, "Sheet of Wren")
    see(page, "a Hero's sheet")
    page.keyboard.press("Escape")
    look_in(page, see, "Build an adventurer")

    page.goto(f"{served.url}/rules")
    page.get_by_label("Search the rules").fill("flee")
    page.get_by_text("found.").wait_for()
    see(page, "rules")


def homebrew(served, visit, see):
    page = visit(served.link.replace("/#", "/homebrew#"))
    page.get_by_role("button", name="New pack").wait_for()
    see(page, "no packs")
    press(page, "New pack")
    page.get_by_role("dialog").get_by_label("Name").fill("Fen things")
    see(page, "new pack")
    press(page, "Create it")
    press(page, "Add or copy an entry")
    see(page, "adding an entry")
    press(page, "Copy Goblin level")
    page.get_by_role("region", name="Rules block").wait_for()
    see(page, "creature editor")
    press(page, "Save", exact=True)
    page.get_by_text("Saved", exact=True).wait_for()
    page.get_by_role("link", name="Back to").click()
    page.get_by_role("button", name="Download").wait_for()
    see(page, "a pack")
    press(page, "Add or copy an entry")
    press(page, "Adventures", exact=True)
    press(page, "Start a blank adventure")
    for kind in ("Site", "Region"):
        press(page.get_by_role("navigation", name="Outline"), "Add scene")
        page.get_by_role("dialog").get_by_label("Name").fill(kind)
        press(page.get_by_role("dialog"), kind)
        see(page, f"{kind} editor")


def maps(served, visit, see):
    page = visit(served.link.replace("/#", "/maps#"))
    picker = page.get_by_label("Import a map")
    picker.wait_for(state="attached")
    see(page, "no maps")
    picker.set_input_files({"name": "keep.dd2vtt", "mimeType": "application/json", "buffer": two_rooms()})
    page.get_by_role("img", name="The map").wait_for()
    see(page, "a map")
    press(page, "Done")
    picker.set_input_files({"name": "glade.png", "mimeType": "image/png", "buffer": saved(painting((12, 8)))})
    page.get_by_role("button", name="Use this grid").wait_for()
    see(page, "fitting a grid")


def simulator(served, visit, see):
    page = visit(served.link.replace("/#", "/simulator#"))
    page.get_by_role("spinbutton", name="Fights").fill("4")
    press(page, "Run the fights")
    page.get_by_text("Played 4 fights").wait_for()
    see(page, "simulator")
    look_in(page, see, "Watch the worst")
    page.get_by_role("navigation", name="What to work out").get_by_role("button").last.click()
    page.get_by_text("comes to").wait_for()
    see(page, "odds")


TOURS = [doorstep, adventurers, gamemaster, campaign, skirmish, heroes, homebrew, maps, simulator]
