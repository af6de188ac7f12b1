import time
from contextlib import ExitStack

import pytest

from delve.store import keys
from tests.served import Served
from tests.server.kit import (
    PUBLIC,
    bearer,
    client_of,
    closing_words,
    command,
    hear,
    hear_close,
    in_process,
    open_table,
    real_socket,
    refusal,
    say,
    screen,
    sit_down,
)

NO_LONGER = (401, "This link no longer opens the table. Ask the host for a new one.")


def arrive(web, table, code, name="Eve"):
    return web.post(f"{table}/people", json={"name": name}, headers=bearer(code))


def works(web, table, key):
    return {204: True, 401: False}[say(web, table, key).status_code]


def test_an_invitation_keeps_its_secret_after_the_hash_sign(web, table):
    invitation = web.get(f"{table}/invitation").json()
    assert invitation["url"] == table.replace("/api/tables", f"{PUBLIC}/t") + f"#join={invitation['key']}"
    assert invitation["qr"].startswith("data:image/svg+xml")
    assert web.get(f"{table}/invitation").json() == invitation


def test_neither_a_tables_id_nor_another_tables_invitation_lets_anybody_in(web, table):
    elsewhere = web.get(f"{open_table(web)}/invitation").json()["key"]
    for code in ("", table.split("/")[-1], elsewhere):
        assert refusal(arrive(web, table, code)) == refusal(web.get(table, headers=bearer(code))) == NO_LONGER


def test_replacing_the_invitation_keeps_those_who_have_joined(web, table):
    ann, old = sit_down(web, table, "Ann"), web.get(f"{table}/invitation").json()["key"]
    new = web.put(f"{table}/invitation").json()["key"]
    assert refusal(arrive(web, table, old)) == NO_LONGER
    assert arrive(web, table, new).status_code == 201
    assert works(web, table, ann)


def test_a_player_takes_their_seat_to_another_device_and_keeps_it_on_the_first(web, table):
    laptop = sit_down(web, table, "Ann")
    phone = web.post(f"{table}/keys", headers=bearer(laptop)).json()
    assert phone["url"].endswith(f"#seat={phone['key']}")
    assert screen(web, table, phone["key"])["me"] == screen(web, table, laptop)["me"]


def test_a_seat_keeps_only_its_latest_ten_keys(web, app_state, table):
    holder = keys.Holder(table.split("/")[-1], "host")
    made = [keys.issue(app_state.store, holder) for _ in range(11)]
    assert [works(web, table, key) for key in made] == [False] + [True] * 10


def test_the_hosts_seat_link_runs_one_table_and_not_the_house(web, table):
    phone = web.post(f"{table}/keys").json()["key"]
    assert screen(web, table, phone)["host"]
    assert web.get("/api/tables", headers=bearer(phone)).status_code == 403
    assert not works(web, open_table(web), phone)


def test_a_reissued_seat_link_stops_all_the_earlier_keys_of_that_person_only(web, table):
    ann, bob = sit_down(web, table, "Ann"), sit_down(web, table, "Bob")
    phone, person = web.post(f"{table}/keys", headers=bearer(ann)).json()["key"], screen(web, table, ann)["me"]
    new = web.put(f"{table}/people/{person}/key").json()["key"]
    assert [works(web, table, key) for key in (ann, phone, new, bob)] == [False, False, True, True]
    assert closing_words(web, table, ann)[0] == 4401
    assert screen(web, table, new)["me"] == person
    assert refusal(web.put(f"{table}/people/nobody/key")) == (404, "That person is not at this table.")


def test_everyone_is_told_when_the_host_makes_a_link_to_somebody_elses_seat(web, table):
    ann, bob = sit_down(web, table, "Ann"), sit_down(web, table, "Bob")
    web.put(f"{table}/people/{screen(web, table, ann)['me']}/key")
    with web.websocket_connect(f"{table}/socket") as socket:
        socket.send_text(bob)
        assert "Host makes a new seat link for Ann." in [line["text"] for line in socket.receive_json()["lines"]]


def test_somebody_locked_out_cannot_come_back_by_the_invitation_that_they_saw(web, table):
    eve = sit_down(web, table, "Eve")
    seen = web.get(f"{table}/invitation", headers=bearer(eve)).json()["key"]
    web.delete(f"{table}/people/{screen(web, table, eve)['me']}/key").raise_for_status()
    assert not works(web, table, eve)
    assert refusal(arrive(web, table, seen, "Eva")) == NO_LONGER


def test_locking_out_frees_a_watchers_place_and_keeps_a_players_seat(web, table):
    ann, eve = sit_down(web, table, "Ann"), sit_down(web, table, "Eve")
    player, watcher = (screen(web, table, key)["me"] for key in (ann, eve))
    command(web, table, ann, "assign", role="p2", person=player).raise_for_status()
    for person in (player, watcher):
        web.delete(f"{table}/people/{person}/key").raise_for_status()
    back = screen(web, table, web.put(f"{table}/people/{player}/key").json()["key"])
    assert [other_person["name"] for other_person in back["people"]] == ["Host", "Ann"] and back["chairs"][1][
        "person"
    ] == player


def test_a_new_host_key_stops_the_others_and_the_seat_links_made_with_them(tmp_path):
    with in_process(tmp_path) as web:
        app_state, table = web.app.state.app_state, open_table(web)
        old = [app_state.host_key, keys.issue(app_state.store, keys.THE_HOST), web.post(f"{table}/keys").json()["key"]]
        ann = sit_down(web, table, "Ann")
        assert all(works(web, table, key) for key in old)
        new = web.put("/api/host/key").json()["key"]
        assert [works(web, table, key) for key in (*old, new, ann)] == [False, False, False, True, True]


@pytest.mark.parametrize(("gaps", "alive"), [([29], True), ([31], False), ([20, 20, 20], True)])
def test_a_host_key_lapses_after_thirty_days_unused_and_a_seat_key_never(app_state, table, monkeypatch, gaps, alive):
    holders = keys.THE_HOST, keys.Holder(table.split("/")[-1], "host")
    made, now = [keys.digest(keys.issue(app_state.store, holder)) for holder in holders], time.time()
    for days in gaps:
        now += days * 86_400
        monkeypatch.setattr(keys, "time", lambda now=now: now)
        found = [keys.look_up(app_state.store, hashed) for hashed in made]
    assert found == [keys.THE_HOST if alive else None, holders[1]]


def test_a_key_revoked_in_one_process_closes_its_sockets_in_both_and_no_key_is_logged_or_stored(
    capfd, running, tmp_path
):
    with ExitStack() as stack:
        servers = running, Served(tmp_path / "data")
        stack.callback(servers[1].kill)
        here, there = (stack.enter_context(client_of(server)) for server in servers)
        table = open_table(here)
        ann, host = sit_down(there, table, "Ann"), servers[1].key
        near, far = (stack.enter_context(real_socket(server.url, table, ann)) for server in servers)
        new = here.put(f"{table}/people/{far.first['screen']['me']}/key").json()["key"]
        say(here, table, host, "She has gone").raise_for_status()
        code, heard = hear_close(near)
        assert code == 4401 and "She has gone" not in heard
        assert hear_close(far)[0] == 4401
        assert not works(there, table, ann)
        with real_socket(servers[1].url, table, new) as socket:
            say(there, table, new, "I am back").raise_for_status()
            hear(socket, "I am back")
        written = [file.read_bytes() for file in (tmp_path / "data").rglob("*") if file.is_file()]
        servers[1].process.terminate()
        written.append(servers[1].process.stdout.read().encode())
    written.append("".join(capfd.readouterr()).encode())
    assert not [key for key in (ann, new, host, servers[0].key) if key.encode() in b"".join(written)]
