import re
from uuid import uuid4

import pytest

from delve.server.security.rate_limits import MAX_BODY_BYTES
from delve.store.schema import tables
from delve.table.writing import speech
from tests.server.kit import bearer, closing_words, refusal, sit_down


def test_the_health_check_needs_no_key(web):
    assert web.get("/healthz", headers=bearer("")).json() == {"status": "ok"}


def test_the_api_describes_itself_as_json(web):
    schema = web.get("/api/openapi.json").raise_for_status().json()
    assert {"/healthz", "/api/tables", "/api/tables/{table}/commands"} <= set(schema["paths"])
    named = set(re.findall(r"#/components/schemas/([\w.]+)", str(schema)))
    assert "Reply" in named and named <= set(schema["components"]["schemas"])


def test_the_page_and_its_script_come_from_this_server_alone(web):
    page = web.get("/").raise_for_status()
    assert "default-src 'self'" in page.headers["content-security-policy"]
    script = web.get(re.search(r'<script[^>]* src="(/assets/[^"]+)"', page.text)[1]).raise_for_status()
    assert "javascript" in script.headers["content-type"]


def test_the_catalog_lists_ready_adventurers_and_an_unknown_game_is_named(web):
    assert "Dwarf" in web.get("/api/games/adventurers").text
    assert "no game called 'chess'" in web.get("/api/games/chess").json()["detail"]


def test_the_newest_table_is_listed_first(web, table):
    assert table.endswith(web.get("/api/tables").json()[0]["id"])
    web.post("/api/tables", json={"game": "adventurers"})
    assert web.get("/api/tables").json()[0]["status"] == "Gathering the party"


@pytest.mark.parametrize(
    ("body", "why"),
    [
        ({"game": "chess"}, "no game called 'chess'"),
        ({"game": "adventurers", "name": " "}, "Give a name"),
        ({"game": "adventurers", "name": "x" * 41}, "name.*40"),
        ({"game": "adventurers", "quick": {}}, "profile"),
        ({"game": "adventurers", "quick": {"profile": "ninja"}}, "no adventurer called 'ninja'"),
        ({"game": "adventurers", "quick": {"profile": "elf", "companions": 6}}, "companions"),
        ({"game": "adventurers", "quick": {"profile": "elf", "quest": "grail"}}, "no quest called 'grail'"),
        ({}, "game"),
    ],
)
def test_a_bad_new_table_is_refused_with_the_cause(web, body, why):
    before = web.get("/api/tables").json()
    status, detail = refusal(web.post("/api/tables", json=body))
    assert 400 <= status < 500 and re.search(why, detail)
    assert web.get("/api/tables").json() == before


@pytest.mark.parametrize(
    ("body", "why"),
    [
        (b"", "."),
        (b"null", "object"),
        (b"{", "truncated"),
        (b"[]", "object"),
        (b'{"command": "say", "id": "12345678", "text": "\xff"}', "(?i)utf-8|invalid"),
        (b'{"command": "dance", "id": "12345678"}', "dance"),
        (b'{"command": "say", "text": "Hello"}', "`id`"),
        (b'{"command": "say", "id": "12345678", "text": 3}', "text"),
        (b'{"command": "answer", "id": "12345678", "prompt": "old", "answer": {}}', "moved on"),
        (b" " * (MAX_BODY_BYTES + 1), "too large.*64,000"),
    ],
    ids=range(10),
)
def test_a_bad_command_is_refused_with_the_cause(web, table, body, why):
    before = web.get("/api/tables").json()
    status, detail = refusal(web.post(f"{table}/commands", content=body))
    assert 400 <= status < 500 and re.search(why, detail)
    assert web.get("/api/tables").json() == before


def test_a_friend_joins_takes_a_seat_and_has_it_again_on_a_new_socket(web, table):
    key = sit_down(web, table, "Ann")
    with web.websocket_connect(f"{table}/socket") as socket:
        socket.send_text(key)
        first = socket.receive_json(timeout=60)
        assert first["reset"] and not first["screen"]["host"] and not first["screen"]["questions"]
        command = {"command": "assign", "id": uuid4().hex, "role": "p2", "person": first["screen"]["me"]}
        assert web.post(f"{table}/commands", json=command, headers=bearer(key)).status_code == 204
        assert socket.receive_json(timeout=60)["lines"][-1]["text"].startswith("Ann takes")
    with web.websocket_connect(f"{table}/socket") as socket:
        socket.send_text(key)
        assert "p2" in {question["role"] for question in socket.receive_json(timeout=60)["screen"]["questions"]}


def test_the_chronicle_downloads_as_markdown_under_the_quests_name(web, table):
    assert web.get(f"{table}/chronicle").json()["markdown"].startswith(f"# {web.get(table).json()['title']}\n")


def test_a_wrong_link_says_so(web, app_state):
    words = "There is no table at this link. It may have been deleted, or the link cut short. Ask the host."
    assert refusal(web.get("/api/tables/wrong")) == (404, words)
    assert refusal(web.post("/api/tables/wrong/people", json={"name": "Ann"})) == (404, words)
    assert closing_words(web, "/api/tables/wrong", app_state.host_key) == (4404, words)
    lost = web.get("/no/such/page")
    assert (lost.status_code, lost.text) == (404, web.get("/").text)
    assert refusal(web.get("/assets/missing.js"))[0] == refusal(web.get("/api/no/such/route"))[0] == 404


def test_a_table_from_a_newer_release_says_so_on_the_socket_too(web, app_state, table):
    with app_state.store.writing() as db:
        row = db.execute(tables.select()).first()._asdict()
        db.execute(tables.insert().values(row | {"id": "newer", "format": row["format"] + 1, "updated": 0}))
    words = "This table was saved by a newer Delve Table. Upgrade to open it."
    assert refusal(web.get("/api/tables/newer")) == (409, words)
    assert closing_words(web, "/api/tables/newer", app_state.host_key) == (4409, words)


def test_a_fault_in_the_program_shows_no_detail_and_the_table_goes_on(web, table, monkeypatch):
    say = {"command": "say", "id": uuid4().hex, "text": "Hello"}
    with monkeypatch.context() as patch:
        patch.setattr(speech, "say", lambda *_: 1 / 0)
        assert refusal(web.post(f"{table}/commands", json=say)) == (
            500,
            "Something went wrong in the program, so nothing has changed.",
        )
    assert web.post(f"{table}/commands", json=say).status_code == 204
