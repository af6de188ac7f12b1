"""Seat links, and what each browser shows when its key changes."""

from playwright.sync_api import expect

from tests.browser.chromium import PHONE, join, press
from tests.server.kit import client_of, open_table


def test_a_seat_moves_to_a_phone_is_reissued_and_is_locked_out(served, visitor):
    with client_of(served) as web:
        table = open_table(web, game="multiverse", quick=None).split("/")[-1]
    host = visitor(f"{served.url}/t/{table}#host={served.key}")
    host.on("dialog", lambda question: question.accept())
    laptop = visitor(host.get_by_label("Invitation link").input_value())
    join(laptop, "Ann")
    laptop.get_by_text("Play on another device").click()
    press(laptop, "Link to my seat")
    phone, asked = visitor("about:blank", PHONE), []
    phone.on("request", lambda request: asked.append(request.url))
    link = laptop.get_by_label("Seat link").input_value()
    phone.goto(link)
    expect(phone.get_by_text("Play on another device")).to_be_visible()
    assert "#" not in phone.url + laptop.url and link.split("=")[1] not in "".join(asked)
    assert any(url.endswith(f"/tables/{table}/catalog") for url in asked)
    assert not any("AdventurersTable" in url for url in asked)
    assert any("MultiverseTable" in url for url in asked)

    host.get_by_text("Seat links and lost devices").click()
    press(host.get_by_role("group", name="Ann").last, "New seat link")
    for page in (laptop, phone):
        expect(page.get_by_role("heading", name="no longer opens the table")).to_be_visible()
    phone.goto(host.get_by_label("Seat link").input_value())
    expect(phone.get_by_text("Play on another device")).to_be_visible()
    phone.goto("about:blank")
    phone.goto(link)
    expect(phone.get_by_text("Play on another device")).to_be_visible()

    press(host, "Sign out other hosts")
    expect(host.get_by_text("Only this browser is the host now.")).to_be_visible()
    tab = host.context.new_page()
    tab.goto(served.link)
    expect(tab.get_by_role("button", name="Manage")).to_be_visible()
    with client_of(served) as web:
        assert web.get("/api/tables").status_code == 403
    served.key = host.evaluate("localStorage.getItem('delve.host')")
    press(host.get_by_role("group", name="Ann").last, "Lock out")
    expect(phone.get_by_role("heading", name="no longer opens the table")).to_be_visible()


def test_a_table_page_fetches_its_own_catalog_again_when_its_packs_change(served, visitor):
    with client_of(served) as web:
        table = open_table(web, quick=None)
        page = visitor(web.post(f"{table}/keys").json()["url"])
        expect(page.get_by_role("heading", name="Invite friends")).to_be_visible()
        pack = web.post("/api/packs", json={"game": "adventurers", "name": "Ours", "examples": True}).json()["id"]
        with page.expect_response(f"**{table}/catalog") as fetched:
            web.put(f"{table}/packs", json={"packs": [pack]}).raise_for_status()
        assert fetched.value.json() != web.get("/api/games/adventurers").json()
        expect(page.get_by_role("heading", name="Invite friends")).to_be_visible()
