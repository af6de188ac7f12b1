"""Walks past every screen and main dialog. A tour yields its page and a name at each, the chief ones first."""

import sqlite3
import time
from contextlib import closing
from urllib.parse import urlsplit

from tests.browser.building import go_to, open_builder, take
from tests.browser.chromium import configure, join, open_more, play_until, press
from tests.server.kit import client_of, open_table
from tests.workshop.maps.kit import painting, saved, two_rooms


def at_table(served, visit, **how):
    with client_of(served) as web:
        table = open_table(web, **how).split("/")[-1]
    return visit(f"{served.url}/t/{table}#host={served.key}")


def stop_looking(page):
    """The page tells the server no more of what it has seen, not even as it closes."""
    page.evaluate("""async () => {
        const send = fetch;
        window.fetch = (path, how) => path.endsWith("/seen") ? Promise.resolve() : send(path, how);
        await send("/healthz");
    }""")


def go_away(served, page, days):
    """Come back to a table as though it had been left this long ago."""
    table = urlsplit(page.url).path.split("/")[-1]
    stop_looking(page)
    with closing(sqlite3.connect(served.data / "delve.sqlite3")) as db, db:
        db.execute("UPDATE log SET at = at - ? * 86400 WHERE table_id = ?", [days + 1, table])
        (version,) = db.execute("SELECT version FROM tables WHERE id = ?", [table]).fetchone()
        seen = [time.time() - days * 86400, version, table]
        db.execute("UPDATE last_seen SET at = ?, version = ? WHERE table_id = ?", seen)
    page.reload()


def look_in(page, button, within=None, name=None, **how):
    press(within or page, button, **how)
    page.locator("dialog:not(:has(.loading))").wait_for()
    yield page, name or button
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


def doorstep(served, visit):
    page = visit(served.link)
    page.get_by_role("button", name="Play the Viking").wait_for()
    yield page, "home"
    press(page, "Delve Multiverse")
    press(page, "Gather a party")
    link = page.get_by_label("Invitation link").input_value()
    unfold(page)
    yield page, "Multiverse lobby"

    guest = visit(link)
    guest.get_by_label("Your name").wait_for()
    yield guest, "join"
    join(guest, "Ann")
    guest.get_by_role("heading", name="The party").wait_for()
    guest.goto(f"{served.url}/nowhere")
    guest.get_by_role("link", name="Go to the home page").wait_for()
    yield guest, "unknown page"

    page.goto(served.url)
    press(page, "Delve Multiverse")
    yield page, "home with a table"
    yield from look_in(page, "Manage", exact=True)
    yield from look_in(page, "Backups", exact=True)


def adventurers(served, visit):
    page = at_table(served, visit)
    page.get_by_role("group", name="Chart of the dungeon").wait_for()
    yield page, "exploring"
    configure(page, "Instant")
    play_until(page, ".table:has(.battlefield) .die[aria-pressed=true]")
    yield page, "a roll in a fight"
    go_away(served, page, days=21)
    page.get_by_role("dialog", name="Welcome back").wait_for()
    yield page, "welcome back"

    page = at_table(served, visit)
    for button in ("Invite", "Table", "Rules"):
        yield from look_in(page, button, exact=True)
    press(page, "Journal", exact=True)
    for part, words in (
        ("Our notes", "still blank"),
        ("My notes", "Only you"),
        ("Recap", "your move"),
        ("Chronicle", "Download as Markdown"),
    ):
        press(page.get_by_role("dialog"), part)
        page.get_by_role("dialog").get_by_text(words).wait_for()
        yield page, part
    press(page, "Close", exact=True)
    yield from look_in(page, "Hazard Pool", name="a rule")
    yield from look_in(page, "Record sheet of")
    press(page, "Leave the dungeon")
    press(page, "Yes: ")
    page.get_by_role("button", name="Read the chronicle").wait_for()
    yield page, "Adventurers ending"

    page = at_table(served, visit, quick=None)
    page.get_by_role("button", name="Play the Viking").wait_for()
    yield page, "Adventurers lobby"

    page = at_table(served, visit)
    configure(page, "Instant", "Real dice", "Notes on buttons")
    yield page, "notes on buttons"
    play_until(page, "button:has-text('Roll for me')")
    yield page, "real dice"


def gamemaster(served, visit):
    page = at_table(served, visit, referee=True)
    tools = page.get_by_role("region", name="Gamemaster's screen")
    tools.wait_for()
    unfold(page)
    yield page, "gamemaster"
    yield from look_in(page, "…", tools, "gamemaster's form")


def book(served, visit):
    page = at_table(served, visit, game="multiverse", quick={"hero": "brumtha"}, referee=True)
    cards = f"/api/tables/{urlsplit(page.url).path.split('/')[-1]}/cards"
    with client_of(served) as web:
        for name, kind in (("Saltmarsh", "place"), ("Lost", "thing"), ("Mara", "person")):
            card = {"kind": kind, "name": name, "text": "Of [[Saltmarsh]].", "secret": "Sinking."}
            web.put(f"{cards}/{name}", json=card).raise_for_status()
        web.delete(f"{cards}/Lost").raise_for_status()
    dialog = page.get_by_role("dialog", name="Book")
    for buttons, shown in (
        (["Book"], "Places"),
        (["Mara"], "Known to"),
        (["Edit"], "Unlink"),
        (["Cancel", "Back", "Packs"], "Keep the whole book"),
        (["Back", "Deleted cards"], "Bring back"),
    ):
        for button in buttons:
            press(page if button == "Book" else dialog, button)
        dialog.get_by_text(shown).wait_for()
        yield page, f"the book at {buttons[-1]}"


def campaign(served, visit):
    page = at_table(served, visit, game="multiverse", quick={"hero": "brumtha", "adventure": "shimmer"})
    move = page.get_by_role("region", name="Your move")
    move.wait_for()
    yield page, "town"
    yield from look_in(page, "Sheet of Brumtha")
    yield from look_in(page, "Market", move)
    configure(page, "Instant")
    play_until(page, "[aria-label='The region']")
    yield page, "overland"

    tools = take_the_screen(page)
    yield page, "Delve Master on the road"
    yield from look_in(page, "Notes", tools)
    press(tools, "The Sentry's Cave")
    page.get_by_role("img", name="The map").wait_for()
    for button in ("Point and draw", "Hide", "Point and draw"):
        press(page, button, exact=True)
    yield page, "the map's tools"
    press(page, "Put down")
    yield page, "site"


def skirmish(served, visit):
    page = at_table(served, visit, game="multiverse", quick={"hero": "brumtha"})
    configure(page, "Instant")
    play_until(page, "button:has-text('End turn')")
    yield page, "Multiverse fight"
    yield from look_in(page, "List", exact=True)
    more = open_more(page)
    yield page, "all of a turn"
    press(more.get_by_role("group", name="Nearest foes"), "")
    more.wait_for(state="detached")
    yield page, "a foe"
    press(open_more(page), "Rules for")
    page.get_by_role("dialog").nth(1).wait_for()
    yield page, "Rules for"
    page.keyboard.press("Escape")
    page.get_by_role("dialog").nth(1).wait_for(state="detached")
    press(more, "Close", exact=True)

    press(page, "Invite", exact=True)
    watcher = visit(page.get_by_label("Invitation link").input_value())
    press(page, "Close", exact=True)
    join(watcher, "Telly")
    watcher.get_by_role("img", name="The map").wait_for()
    yield watcher, "watcher"
    watcher.close()

    take_the_screen(page)
    yield page, "Delve Master"
    press(page, "End it: victory")
    press(page, "Yes: ")
    page.get_by_role("button", name="On to another").wait_for()
    yield page, "Multiverse ending"


def heroes(served, visit):
    page = visit(served.link.replace("/#", "/heroes#"))
    page.get_by_role("button", name="Build a Hero").wait_for()
    yield page, "empty roster"
    builder = open_builder(page)
    yield page, "builder's knot"
    go_to(builder, "Class")
    take(builder, "Warrior")
    yield page, "builder's classes"
    go_to(builder, "Story")
    builder.get_by_label("Name", exact=True).fill("Wren")
    yield page, "builder's story"
    press(builder, "Choose all the rest for me")
    press(builder, "Finish")
    press(page, "Sheet of Wren")
    yield page, "a Hero's sheet"
    page.keyboard.press("Escape")
    yield from look_in(page, "Build an adventurer")

    page.goto(f"{served.url}/rules")
    page.get_by_label("Search the rules").fill("flee")
    page.get_by_text("found.").wait_for()
    yield page, "rules"


def homebrew(served, visit):
    page = visit(served.link.replace("/#", "/homebrew#"))
    page.get_by_role("button", name="New pack").wait_for()
    yield page, "no packs"
    press(page, "New pack")
    page.get_by_role("dialog").get_by_label("Name").fill("Fen things")
    yield page, "new pack"
    press(page, "Create it")
    press(page, "Add or copy an entry")
    yield page, "adding an entry"
    press(page, "Copy Goblin level")
    page.get_by_role("region", name="Rules block").wait_for()
    yield page, "creature editor"
    press(page, "Save", exact=True)
    page.get_by_text("Saved", exact=True).wait_for()
    page.get_by_role("link", name="Back to").click()
    page.get_by_role("button", name="Download").wait_for()
    yield page, "a pack"
    press(page, "Add or copy an entry")
    press(page, "Adventures", exact=True)
    press(page, "Start a blank adventure")
    for kind in ("Site", "Region"):
        press(page.get_by_role("navigation", name="Outline"), "Add scene")
        page.get_by_role("dialog").get_by_label("Name").fill(kind)
        press(page.get_by_role("dialog"), kind)
        yield page, f"{kind} editor"


def maps(served, visit):
    page = visit(served.link.replace("/#", "/maps#"))
    picker = page.get_by_label("Import a map")
    picker.wait_for(state="attached")
    yield page, "no maps"
    picker.set_input_files({"name": "keep.dd2vtt", "mimeType": "application/json", "buffer": two_rooms()})
    page.get_by_role("img", name="The map").wait_for()
    yield page, "a map"
    press(page, "Done")
    picker.set_input_files({"name": "glade.png", "mimeType": "image/png", "buffer": saved(painting((12, 8)))})
    page.get_by_role("button", name="Use this grid").wait_for()
    yield page, "fitting a grid"


def simulator(served, visit):
    page = visit(served.link.replace("/#", "/simulator#"))
    page.get_by_role("spinbutton", name="Fights").fill("4")
    press(page, "Run the fights")
    page.get_by_text("Played 4 fights").wait_for()
    yield page, "simulator"
    yield from look_in(page, "Watch the worst")
    page.get_by_role("navigation", name="What to work out").get_by_role("button").last.click()
    page.get_by_text("comes to").wait_for()
    yield page, "odds"


TOURS = [doorstep, adventurers, gamemaster, book, campaign, skirmish, heroes, homebrew, maps, simulator]
