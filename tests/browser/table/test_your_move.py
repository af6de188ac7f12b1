"""The home page, for somebody who plays by post."""

import json

from playwright.sync_api import expect

from tests.browser.chromium import PHONE
from tests.server.kit import PATIENCE, client_of, command, open_table, real_socket, sit_down
from tests.store.kit import likely_answer


def test_the_home_page_lists_every_seat_with_the_nearest_deadline_first(served, visitor):
    page = visitor(served.url, PHONE)
    with client_of(served) as web:
        for name, hours, hers in (("Live", 0, True), ("Slow", 72, True), ("Quick", 2, True), ("Watched", 1, False)):
            table = open_table(web, game="multiverse", quick={"hero": "brumtha", "companions": 0}, campaign=name)
            with real_socket(served.url, table, served.key) as socket:
                web.post(f"{table}/commands", json=likely_answer(socket.first["screen"])).raise_for_status()
            command(web, table, served.key, "configure", pace="instant").raise_for_status()
            ann = sit_down(web, table, "Ann")
            if hers:
                with real_socket(served.url, table, ann) as socket:
                    command(
                        web, table, served.key, "assign", role="p1", person=socket.first["screen"]["me"]
                    ).raise_for_status()
            if hours:
                command(web, table, served.key, "configure", tempo="post", deadline_hours=hours).raise_for_status()
            with real_socket(served.url, table, ann) as socket:
                waits = socket.first["screen"]["waits"]
                while hours and not waits:
                    waits = json.loads(socket.recv(PATIENCE))["screen"]["waits"]
            page.goto(f"{served.url}/t/{table.split('/')[-1]}#seat={ann}")
            expect(page.get_by_role("main")).to_be_visible()
    page.goto(served.url)
    tables = page.get_by_role("region", name="Your tables").get_by_role("link")
    expect(tables).to_have_count(4)
    awaiting = tables.filter(has_text="Your move")
    expect(awaiting.locator(".story")).to_have_text(["Quick", "Slow"])
    expect(tables.first).to_contain_text("Waiting for you to play Brumtha, until")

    hosted = visitor(served.link).get_by_role("region", name="Your tables").get_by_role("link")
    expect(hosted.filter(has_text="Your move").locator(".story")).to_have_text(["Watched"])
