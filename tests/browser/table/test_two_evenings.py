"""A referee's own campaign over two evenings, with Ann on a phone and Bob at a desk. Bob is told no secret."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, close_drawer, fill_in, join, press
from tests.browser.multiverse.test_map_tools import drag, note_pings, take
from tests.browser.table.test_composer import send
from tests.browser.table.test_import_notes import paste_notes
from tests.browser.table.test_pictures import hand_over

pytestmark = pytest.mark.screens

NOTES = """# Saltmere
A fishing town on a grey estuary.

Secret: the harbor bell calls the drowned.

## People
- **Mara**: keeps the inn. %%She poisoned her husband.%%
- **Odo**: rings the bell.
- **Tam**: sells eels.

# The Drowned Choir (secret)
They sing under the quay.
"""
WHISPER, ANSWER = "Odo slips you a key.", "I pocket it quietly."
LETTER, NOTE = "Come at the third tide.", "Tam is next."
FOR_ANN = ["A summons", WHISPER, ANSWER, LETTER]
FOR_NOBODY = ["bell calls the drowned", "poisoned her husband", "Drowned Choir", "sing under the quay", NOTE]


class Multiverse:
    title, take_charge, add_hero = "Delve Multiverse", "Be the Delve Master", "Add a Hero for me"
    heroes = ("Brumtha", "Ilsabet")

    def invent_boss(self, referee):
        fill_in(referee, "Make up a fight", {"First kind": "Goblin", "Ground": "Field"})
        beside = referee.locator(".token[data-name=Brumtha]")
        expect(beside).to_be_visible()
        press(referee, "Show the whole map")
        box = beside.bounding_box()
        referee.mouse.click(box["x"] + 2.5 * box["width"], box["y"] + box["height"] / 2)
        fill_in(referee, "Invent a creature", {"Name": "Vexa", "Role": "Boss"})

    def boss(self, page):
        return page.locator(".token[data-name=Vexa]")

    def let_boss_escape(self, referee):
        press(referee, "List", exact=True)
        press(referee, "Vexa")
        fill_in(referee, "Take it off the map", {})

    def end_the_evening(self, referee):
        referee.get_by_text("End the encounter").click()
        press(referee, "End it: victory")
        press(referee, "Yes: ")
        press(referee, "Carry on")


class Guide:
    title, take_charge, add_hero = "Adventurer's Guide", "Be the gamemaster", "Add an adventurer for me"
    heroes = ("Play the Viking", "Play the Thief")

    def invent_boss(self, referee):
        press(referee, "Any quest")
        expect(referee.get_by_role("button", name="End the quest…")).to_be_visible()
        press(referee, "Book", exact=True)
        press(referee, "New card")
        form = referee.get_by_role("form", name="Card")
        press(form, "Creature", exact=True)
        form.get_by_label("Name", exact=True).fill("Vexa")
        form.get_by_text("Its numbers").click()
        form.get_by_label("Starting rank").select_option("Boss")
        press(form, "Use these numbers")
        press(form, "Save")
        press(referee, "Stage Vexa")

    def boss(self, page):
        return page.locator(".battlefield").get_by_role("button", name="Vexa").first

    def let_boss_escape(self, referee):
        self.boss(referee).click()
        press(referee, "Vexa runs off")

    def end_the_evening(self, referee):
        fill_in(referee, "End the quest", {"The quest counts as": "Abandoned"})
        expect(referee.get_by_role("dialog")).to_be_hidden()


def record_traffic(page):
    """Return a list that gathers the page's socket frames, and the address and body of each reply from the API."""
    traffic = []

    def pass_on(route):
        # The driver and the server both drop an idle connection after five seconds, so reusing one is a race.
        response = route.fetch(headers=route.request.headers | {"connection": "close"})
        traffic.append(f"{route.request.url} {response.body().decode(errors='replace')}")
        route.fulfill(response=response)

    # A page notes what it has seen even as it closes, and is sent nothing back.
    page.route(lambda url: "/api/" in url and not url.endswith("/seen"), pass_on)
    page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: traffic.append(as_text(frame))))
    return traffic


def as_text(frame):
    return frame if isinstance(frame, str) else frame.decode()


def stage(referee, name):
    press(referee, "Book", exact=True)
    press(referee, f"Stage {name}", exact=True)
    expect(referee.get_by_role("dialog", name="Book")).to_be_hidden()


def expect_the_town(*pages):
    for page in pages:
        for name in ("Saltmere", "Mara", "Odo", "Tam"):
            expect(page.locator("main, .moves").filter(has_text=name).first).to_be_visible()


def look_everywhere(page):
    """Open all that a player can read, so that it passes through their traffic."""
    press(page, "Book", exact=True)
    book = page.get_by_role("dialog", name="Book")
    for name in ("Saltmere", "Mara"):
        press(book, name)
        expect(book.get_by_role("article", name=name)).to_be_visible()
        press(book, "Back")
    press(book, "Close", exact=True)
    press(page, "Journal", exact=True)
    journal = page.get_by_role("dialog", name="Journal")
    for tab, path in (("My notes", "private-notes"), ("Handouts", "handouts"), ("Chronicle", "chronicle")):
        with page.expect_response(re.compile(f"/{path}")):
            press(journal, tab, exact=True)
    press(journal, "Close", exact=True)


@pytest.mark.parametrize("game", [Multiverse(), Guide()], ids=["multiverse", "adventurers"])
def test_a_town_its_people_and_a_boss_return_and_the_secrets_stay_with_one_player(served, visitor, game):
    referee = visitor(served.link)
    press(referee, game.title)
    press(referee, game.take_charge)
    invitation = referee.get_by_label("Invitation link").input_value()
    ann, bob = visitor(invitation, PHONE), visitor(invitation)
    anns_traffic, bobs_traffic = record_traffic(ann), record_traffic(bob)
    for page, name, hero in zip((ann, bob), ("Ann", "Bob"), game.heroes, strict=True):
        join(page, name)
        press(page, game.add_hero)
        press(page, hero)
        expect(page.get_by_role("dialog")).to_be_hidden()

    paste_notes(referee, {"text/plain": NOTES})
    press(referee, "Keep 5 cards")
    press(referee, "Stage Saltmere", exact=True)
    expect_the_town(ann, bob)
    press(referee, "Close", exact=True)

    send(referee, f"/w Ann {WHISPER}")
    press(ann, re.compile(r"Story\s*1\s*unread"))
    press(ann, "Reply in private")
    send(ann, ANSWER)
    expect(referee.get_by_role("log").locator(".private").last).to_contain_text(ANSWER)
    close_drawer(ann, "Story")
    referee.get_by_label("Who hears").select_option(label="Only me")
    send(referee, NOTE)

    press(referee, "Book", exact=True)
    press(referee, "Show to…")
    form = referee.get_by_role("dialog", name="Show a picture or a letter")
    form.get_by_label("Title").fill("A summons")
    form.get_by_label("Letter").fill(LETTER)
    with referee.expect_response(re.compile(r"/pictures(\?|$)")) as upload:
        hand_over(form, "paste")
    picture = upload.value.json()["id"]
    expect(form.locator("img")).to_be_visible()
    press(form, "Ann")
    press(form, "Show it")
    expect(form).to_be_hidden()
    press(referee, "Close", exact=True)
    letter = ann.get_by_role("dialog", name="A summons")
    expect(letter.get_by_role("img", name="A summons")).to_be_visible()
    press(letter, "Close")

    game.invent_boss(referee)
    for page in (ann, bob):
        expect(game.boss(page)).to_be_visible()
    seen = note_pings(bob)
    take(ann, "Ping")
    box = ann.locator("[data-map-frame]:visible").first.bounding_box()
    drag(ann, (box["x"] + box["width"] / 2, box["y"] + box["height"] / 2))
    expect(seen).to_have_attribute("data-pinged", "Ann")
    game.let_boss_escape(referee)
    expect(game.boss(bob)).to_be_hidden()
    game.end_the_evening(referee)
    look_everywhere(bob)

    links = {page: page.url for page in (referee, ann, bob)}
    for page in links:
        page.goto("about:blank")
    served.restart()
    for page, link in links.items():
        page.goto(link)

    stage(referee, "Saltmere")
    expect_the_town(ann, bob)
    look_everywhere(ann)
    stage(referee, "Vexa")
    for page in (ann, bob):
        expect(game.boss(page)).to_be_visible()
    look_everywhere(bob)
    press(ann, "Journal", exact=True)
    press(ann, "Handouts")
    expect(ann.get_by_role("list", name="Handouts")).to_contain_text("A summons")
    expect(ann.get_by_role("log", include_hidden=True)).to_contain_text(WHISPER)
    for page in (ann, bob):
        page.unroute_all(behavior="ignoreErrors")

    anns, bobs, secrets = "\n".join(anns_traffic), "\n".join(bobs_traffic), [*FOR_NOBODY, *FOR_ANN, picture]
    assert [secret for secret in secrets if secret in anns] == [*FOR_ANN, picture]
    assert [secret for secret in secrets if secret in bobs] == []
    assert all(words in bobs for words in ("grey estuary", "Keeps the inn", "Vexa", "/chronicle", '"patch"'))
