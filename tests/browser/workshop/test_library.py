"""A large library in the browser, and homebrew that reaches a guest only when it is shared or met."""

import re

from playwright.sync_api import expect

from tests.browser.chromium import PHONE, press
from tests.browser.multiverse.test_fights import token
from tests.packs.kit import copied, example
from tests.server.kit import bearer, client_of, command, open_table, real_socket, sit_down
from tests.workshop.maps.kit import two_rooms

MAPS = 30


def link_for(web, table, key):
    return web.post(f"{table}/keys", headers=bearer(key)).json()["url"]


def test_the_host_finds_a_map_among_many_and_shares_another(served, visitor):
    with client_of(served) as web:
        for number in range(MAPS):
            web.post("/api/maps", content=two_rooms(), params={"file": f"Cellar {number:02}"}).raise_for_status()
        page = visitor(served.link.replace("/#", "/maps#"))
        expect(page.get_by_role("button", name="Show more (6 left)")).to_be_visible()
        page.get_by_label("Search the maps").fill("cellar 29")
        expect(page.get_by_role("button", name="Cellar")).to_have_count(1)

        press(page, "Cellar 29")
        press(page, "Prepare it first")
        with page.expect_response(f"**/api/packs/{web.get('/api/maps').json()[28]['pack']}"):
            page.get_by_label("Start from a map").select_option(label="Cellar 28")

        table = open_table(web, game="multiverse", quick=None)
        page.goto(link_for(web, table, served.key))
        press(page, "Brumtha")
        expect(page.get_by_label("Search the fights and maps")).to_be_visible()
        key = sit_down(web, table, "Ann")
        with real_socket(served.url, table, key) as socket:
            command(web, table, served.key, "assign", role="referee", person=socket.first["screen"]["me"])
        guest = visitor(link_for(web, table, key), PHONE)
        expect(guest.get_by_role("button", name="Skirmish")).to_be_visible()
        expect(guest.get_by_role("button", name="Cellar")).to_have_count(0)

        press(page, "Table", exact=True)
        packs = page.get_by_role("region", name="Homebrew packs")
        packs.get_by_label("Search the packs and maps").fill("27")
        press(packs, "Cellar 27")
        expect(guest.get_by_role("button", name="Cellar")).to_have_count(1)
        press(guest, "Cellar 27")
        expect(token(guest, "Brumtha")).to_be_visible()


def test_a_gamemaster_alone_is_offered_a_homebrew_quest_and_sends_the_party_on_it(served, visitor):
    with client_of(served) as web:
        web.post("/api/packs", json={"game": "adventurers", "name": "Bees", "examples": True}).raise_for_status()
        table = open_table(web, quick=None, referee=True)
        host, key = visitor(link_for(web, table, served.key)), sit_down(web, table, "Pat")
        with real_socket(served.url, table, key) as socket:
            command(web, table, key, "assign", role="p1", person=socket.first["screen"]["me"]).raise_for_status()
        player = visitor(link_for(web, table, key), PHONE)
        press(player, "Elf")
        expect(player.get_by_role("button", name="Any quest")).to_be_visible()
        expect(player.get_by_text("The Last Swarm")).to_have_count(0)
        press(host, "The Last Swarm")
        expect(player).to_have_title(re.compile("The Last Swarm"))


def test_a_watcher_reads_the_talent_of_a_creature_that_is_met_after_the_page_was_opened(served, visitor):
    with client_of(served) as web:
        pack = web.post("/api/packs", json={"game": "multiverse", "name": "Mine", "examples": True}).json()["id"]
        croak = copied("multiverse", "talents", "shove", id="dire_croak", name="Dire Croak", open_to=[])
        toad = example("multiverse", "creatures", "mire_toad") | {"talents": ["dire_croak"]}
        for change in ({"kind": "talents", "entry": croak}, {"kind": "creatures", "was": "mire_toad", "entry": toad}):
            web.put(f"/api/packs/{pack}/entries", json=change).raise_for_status()
        table = open_table(web, game="multiverse", quick=None)
        host = visitor(link_for(web, table, served.key))
        watcher = visitor(link_for(web, table, sit_down(web, table, "Wil")))
        press(host, "Brumtha")
        expect(watcher.get_by_text("Brumtha").first).to_be_visible()
        host.get_by_role("button", name="Skirmish").wait_for()
        press(host, "The Toad Pool")
        token(watcher, "Mire Toad").first.click()
        press(watcher, "Mire Toad")
        press(watcher, "Dire Croak")
        expect(watcher.get_by_role("dialog", name="Dire Croak")).to_be_visible()
