"""What a party needs in the middle of a campaign is in view on a phone. Bots play up to each moment."""

import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import msgspec
from playwright.sync_api import expect

from tests.browser.chromium import PHONE, press
from tests.multiverse.story.kit import Chapter


def take_over(served, visitor, chapter):
    page = visitor(served.link, PHONE)
    press(page, "Set out now")
    expect(page.get_by_role("region", name="Your move")).to_be_visible()
    served.kill()
    with closing(sqlite3.connect(served.data / "delve.sqlite3")) as db, db:
        table = urlsplit(page.url).path.split("/")[-1]
        db.execute("UPDATE tables SET state = ? WHERE id = ?", [msgspec.json.encode(chapter.state), table])
    served.start()
    page.reload()
    return page


def test_the_clues_are_beside_the_suspects(served, visitor):
    mystery = Chapter("mystery")
    mystery.play(lambda: mystery.prompt.kind == "scene" and any(way.against for way in mystery.ways))
    page = take_over(served, visitor, mystery)
    move, scene = page.get_by_role("region", name="Your move"), page.get_by_role("region", name="The scene")
    expect(move.get_by_role("button", name="Accuse")).to_have_count(3)
    clues = [mystery.journey.adventure.clues[id].text for id in mystery.journey.clues]
    assert clues
    expect(scene.get_by_role("article", name="What you have heard").get_by_role("paragraph")).to_have_text(clues)


def test_a_clock_that_has_started_is_above_the_choices(served, visitor):
    escort = Chapter("escort")
    escort.play(lambda: escort.prompt.kind == "scene" and any(escort.journey.ticks.values()))
    scene = take_over(served, visitor, escort).get_by_role("region", name="The scene")
    id, ticks = next(pair for pair in escort.journey.ticks.items() if pair[1])
    marks = f"{ticks} of {escort.journey.adventure.clocks[id].segments}"
    expect(scene.get_by_role("img", name=marks).first).to_be_in_viewport()
