"""A player by post takes a turn, leaves orders for the next, and sets standing orders, all on a phone."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE_WITH_BARS, fill_in, press
from tests.store.kit import Client, until

MULTIVERSE = {"game": "multiverse", "quick": {"hero": "brumtha"}}


def with_a_friend_away(served, visitor, how, device=PHONE_WITH_BARS):
    host = Client(served)
    table = host("POST", "/tables", json=how).raise_for_status().json()["id"]
    bob = host.invite(table, "Bob")
    with bob.watching(table) as socket:
        bob.send(table, "assign", role="p2", person=until(socket, bool)["screen"]["me"]).raise_for_status()
    host.send(table, "configure", tempo="post", pace="instant").raise_for_status()
    return visitor(f"{served.url}/t/{table}#host={served.key}", device, drawers=())


def test_orders_are_left_changed_and_withdrawn_beside_the_standing_ones(served, visitor):
    page = with_a_friend_away(served, visitor, MULTIVERSE)
    press(page, "Orders", exact=True)
    orders = page.get_by_role("dialog", name="Orders")
    fill_in(page, "Attack", {"With any actions left": "End the turn"})
    expect(orders).to_contain_text("Brumtha's next turn: attack the best target, then end the turn")
    press(orders, "Hold")
    expect(orders).to_contain_text("Brumtha's next turn: hold")
    press(orders, "Withdraw")
    expect(orders).to_contain_text("Brumtha's next turn: no orders")
    saving = orders.get_by_role("group", name="Heroic Save")
    expect(saving.get_by_role("button", pressed=True)).to_have_text("When it pays")
    press(saving, "Ask me")
    expect(saving.get_by_role("button", pressed=True)).to_have_text("Ask me")
