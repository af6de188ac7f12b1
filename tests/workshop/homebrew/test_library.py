"""The library over HTTP, and its packs at a table."""

import pytest

from delve.workshop.homebrew import pack_files
from tests.packs.kit import example
from tests.server.kit import bearer, command, in_process, join, key_in, open_table, refusal, screen

TARN = example("multiverse", "heroes", "tarn")
FIGHT = {"game": "multiverse", "quick": None}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with in_process(tmp_path_factory.mktemp("data")) as client:
        yield client


@pytest.fixture
def web(server):
    yield server
    for pack in server.get("/api/packs").json():
        server.patch(f"/api/packs/{pack['id']}", json={"deleted": True})


def new_pack(web, scope="", **how):
    made = web.post(f"/api/packs{scope}", json={"game": "multiverse", "name": "Storm", "examples": True}, **how)
    return "/api/packs/" + made.raise_for_status().json()["id"]


def save(web, pack, **changes):
    change = {"kind": "heroes", "was": "tarn", "entry": TARN | changes}
    return web.put(f"{pack}/entries", json=change).raise_for_status().json()


def tarn_at(web, table):
    heroes = web.get(f"{table}/catalog").json()["heroes"]
    return next((hero["label"].split(",")[0] for hero in heroes if hero["value"] == "tarn"), None)


def offers(web, table, **how):
    return [(row["used"], row["edited"]) for row in web.get(f"{table}/packs", **how).json()]


def choose(web, table, *packs, **how):
    return web.put(f"{table}/packs", json={"packs": [pack.split("/")[-1] for pack in packs]}, **how)


def test_an_edit_reaches_a_running_table_only_when_it_is_taken_up(web):
    pack = new_pack(web)
    table = open_table(web, **FIGHT)
    assert (tarn_at(web, table), offers(web, table)) == ("Tarn", [(True, False)])
    save(web, pack, name="Tarn the Damp")
    assert (tarn_at(web, table), offers(web, table)) == ("Tarn", [(True, True)])
    choose(web, table, pack).raise_for_status()
    assert (tarn_at(web, table), offers(web, table)) == ("Tarn the Damp", [(True, False)])
    choose(web, table).raise_for_status()
    assert (tarn_at(web, table), offers(web, table)) == (None, [(False, False)])


def test_an_entry_with_a_mistake_is_kept_but_left_out_of_play(web):
    broken = new_pack(web)
    saved = save(web, broken, name="Broken", people="humna")
    assert [mistake["path"] for mistake in saved["mistakes"]] == [["people"]]
    assert [entry["id"] for entry in saved["summary"]["held_back"]] == ["tarn"]
    table = open_table(web, **FIGHT)
    assert (tarn_at(web, table), offers(web, table)) == (None, [(True, False)])
    assert "The Toad Pool" in web.get(f"{table}/catalog").text


def test_a_hero_of_a_pack_s_class_is_still_sound_beside_an_unfinished_item(web):
    pack = new_pack(web)
    web.put(f"{pack}/entries", json={"kind": "items", "entry": {"id": "taper", "name": "Taper"}}).raise_for_status()
    assert "stormcaller" in web.post("/api/heroes/multiverse/folio", json=TARN).raise_for_status().json()["title"]


def test_a_running_table_does_not_lose_an_entry_to_an_unfinished_edit(web):
    pack = new_pack(web)
    table = open_table(web, **FIGHT)
    save(web, pack, people="humna")
    assert "This table has Tarn" in refusal(choose(web, table, pack))[1]
    assert tarn_at(web, table) == "Tarn"


def test_an_unfinished_new_entry_does_not_keep_a_table_from_the_other_edits(web):
    pack = new_pack(web)
    table = open_table(web, **FIGHT)
    save(web, pack, name="Tarn the Damp")
    web.put(f"{pack}/entries", json={"kind": "items", "entry": {"id": "taper", "name": "Taper"}}).raise_for_status()
    choose(web, table, pack).raise_for_status()
    assert tarn_at(web, table) == "Tarn the Damp"


@pytest.mark.parametrize("setting", ["deleted", "in_new_tables"])
def test_a_pack_can_be_kept_from_new_tables_and_brought_back(web, setting):
    pack = new_pack(web)
    web.patch(pack, json={setting: setting == "deleted"})
    assert tarn_at(web, open_table(web, **FIGHT)) is None
    web.patch(pack, json={setting: setting != "deleted"})
    assert tarn_at(web, open_table(web, **FIGHT)) == "Tarn"


def test_a_preview_saves_nothing(web):
    pack = new_pack(web)
    before = web.get(f"{pack}/file").text
    seen = web.post(f"{pack}/preview", json={"kind": "heroes", "was": "tarn", "entry": TARN | {"name": "Ольга"}}).json()
    assert (seen["proof"]["name"], seen["mistakes"], "Ольга" in seen["text"]) == ("Ольга", [], True)
    assert web.get(f"{pack}/file").text == before


def test_an_import_finds_its_game_and_keeps_what_it_does_not_understand(web):
    text = pack_files.examples("adventurers")[1][1].replace("nature", "natur")
    made = web.post("/api/packs/import?name=Bees", content=text.encode("utf-8-sig")).json()
    assert (made["game"], made["mistakes"]) == ("adventurers", 1)
    pack = f"/api/packs/{made['id']}"
    assert web.get(f"{pack}/file").text == text
    left = web.put(f"{pack}/entries", json={"kind": "treasures", "was": "royal_jelly"}).json()["entries"]
    assert (list(left), left["monsters"][0]["natur"]) == (["monsters"], "skirmisher")


@pytest.mark.parametrize(("body", "words"), [(b"", "no entries"), (b"[[", "TOML"), (b"\xff\xfe", "UTF-8")])
def test_a_file_that_is_no_pack_is_refused(web, body, words):
    status, detail = refusal(web.post("/api/packs/import?name=Bees", content=body))
    assert status == 409 and words in detail


def test_a_guest_referee_has_packs_of_their_own_and_players_see_none(web):
    hosts, table = new_pack(web), open_table(web, **FIGHT)
    scope = f"?table={table.split('/')[-1]}"
    referee, player = join(web, table, None, "Ref"), join(web, table, None, "Pat")
    me = screen(web, table, key_in(referee))["me"]
    command(web, table, key_in(web.headers), "assign", role="referee", person=me).raise_for_status()
    own = new_pack(web, scope, headers=referee)
    choose(web, table, own, headers=referee).raise_for_status()
    assert offers(web, table, headers=referee) == [(True, False)]
    assert web.get(own + scope, headers=referee).status_code == 200
    assert [web.get(hosts + scope, headers=referee).status_code, web.get(own).status_code] == [404, 404]
    for headers, paths in (
        (referee, [hosts, "/api/packs"]),
        (web.headers, [own + scope, f"{table}/packs"]),
        (player, [hosts, own + scope, f"{own}/file{scope}", f"/api/workbench/multiverse{scope}", f"{table}/packs"]),
        (bearer(""), [hosts, own + scope]),
    ):
        assert {web.get(path, headers=headers).status_code for path in paths} <= {401, 403}
