"""Rolls in chat, as the log draws them."""

from playwright.sync_api import expect

from tests.server.kit import client_of, open_table, say


def test_each_throw_of_a_repeated_roll_has_its_own_total(served, visitor):
    with client_of(served) as web:
        table = open_table(web, quick=None)
        for typed in ("/roll 3#2d1 + 2 stats", "/roll 1d1 [a; b] - 8d1 [cold] / 2 # the troll = big"):
            say(web, table, served.key, typed).raise_for_status()
    page = visitor(f"{served.url}/t/{table.split('/')[-1]}#host={served.key}")
    expect(page.locator(".log .roll strong")).to_have_text(["4", "4", "4", "-3"])
