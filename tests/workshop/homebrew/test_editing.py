"""No edit to the library replaces or destroys another."""

import pytest

from delve.table.registry import GAMES
from delve.workshop.homebrew import drafts, pack_files
from delve.workshop.homebrew.merging import merge
from tests.packs.kit import copied, example
from tests.server.kit import in_process, refusal
from tests.workshop.maps.kit import painting, saved

TOAD = example("multiverse", "creatures", "mire_toad")
POOL = example("multiverse", "encounters", "toad_pool")


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with in_process(tmp_path_factory.mktemp("data")) as client:
        yield client


@pytest.fixture
def web(server):
    yield server
    for pack in server.get("/api/packs").json():
        server.patch(f"/api/packs/{pack['id']}", json={"deleted": True})


def new_pack(web, name="Storm", examples=True):
    made = web.post("/api/packs", json={"game": "multiverse", "name": name, "examples": examples})
    return "/api/packs/" + made.raise_for_status().json()["id"]


def put(web, pack, kind="creatures", **change):
    return web.put(f"{pack}/entries", json={"kind": kind, **change})


def edit_toad(web, pack, **changes):
    return put(web, pack, was="mire_toad", base=TOAD, entry=TOAD | changes)


def entries(web, pack, kind="creatures"):
    return {entry["id"]: entry for entry in web.get(pack).json()["entries"].get(kind, ())}


def test_two_tabs_that_change_different_fields_both_count(web):
    pack = new_pack(web)
    assert not edit_toad(web, pack, hits=30, speeds={"land": 5, "swim": 6}).json()["merged"]
    assert edit_toad(web, pack, name="Bog Toad", speeds={"land": 4}).json()["merged"]
    assert entries(web, pack)["mire_toad"] == TOAD | {"hits": 30, "name": "Bog Toad", "speeds": {"land": 5}}


def test_two_tabs_that_change_one_field_are_told_and_nothing_is_overwritten(web):
    pack = new_pack(web)
    edit_toad(web, pack, hits=30, level=2)
    assert refusal(edit_toad(web, pack, hits=40, name="Bog Toad"))[0] == 409
    assert entries(web, pack)["mire_toad"] == TOAD | {"hits": 30, "level": 2}
    change = {"kind": "creatures", "was": "mire_toad", "base": TOAD, "entry": TOAD | {"hits": 40, "name": "Bog Toad"}}
    newer = web.post(f"{pack}/preview", json=change).json()["newer"]
    assert newer["conflicts"] == [{"path": ["hits"], "mine": 40, "theirs": 30}]
    both = TOAD | {"level": 2, "name": "Bog Toad"}
    assert (newer["mine"], newer["theirs"]) == (both | {"hits": 40}, both | {"hits": 30})


def test_an_old_draft_keeps_what_the_maps_page_has_changed_since(web):
    listing = web.post("/api/maps?square=16", content=saved(painting((6, 5), pixels=16))).json()["listing"]
    pack, id = f"/api/packs/{listing['pack']}", listing["id"]
    base = entries(web, pack, "encounters")[id]
    web.patch(f"/api/maps/{listing['pack']}/{id}", json={"start": 0, "dark": True}).raise_for_status()
    drawn = base | {"map": base["map"].rstrip()[:-1] + "g\n", "key": {"g": {"creature": "goblin"}}}
    put(web, pack, "encounters", was=id, base=base, entry=drawn).raise_for_status()
    now = entries(web, pack, "encounters")[id]
    assert (now["map"].split(), now["dark"]) == (["@.....", *["......"] * 3, ".....g"], True)


def test_lists_are_merged_only_while_their_items_stay_in_place():
    left, right = {"label": "Left"}, {"label": "Right"}
    priced, told = left | {"price": 1}, right | {"text": "Dark"}
    assert merge([left, right], [priced, right], [left, told]) == ([priced, told], [priced, told], [])
    assert merge([left, right], [priced, right], [right, left]).conflicts
    assert merge({"pit": left}, {"pit": priced}, {}).conflicts


def test_one_square_painted_two_ways_is_a_conflict_and_the_others_merge():
    mine, theirs, conflicts = merge({"map": "...\n"}, {"map": "#~.\n"}, {"map": ".:+\n"})
    assert (mine, theirs, len(conflicts)) == ({"map": "#~+\n"}, {"map": "#:+\n"}, 1)


def test_new_entries_of_one_name_get_their_own_ids_in_any_pack(web):
    first, second, chief = new_pack(web, "A", False), new_pack(web, "B", False), TOAD | {"id": "chief"}
    ids = [put(web, pack, entry=chief).json()["saved"] for pack in (first, first, second)]
    assert ids == ["chief", "chief_2", "chief_3"]


def test_a_second_replacement_of_a_built_in_entry_does_not_overwrite_the_first(web):
    pack, goblin = new_pack(web), copied("multiverse", "creatures", "goblin")
    assert put(web, pack, entry=goblin | {"hits": 50}).json()["saved"] == "goblin"
    assert refusal(put(web, pack, entry=goblin | {"hits": 60}))[0] == 409
    assert entries(web, pack)["goblin"]["hits"] == 50


def test_a_deleted_entry_is_brought_back_once_and_as_it_last_stood(web):
    pack = new_pack(web)
    edit_toad(web, pack, hits=30)
    put(web, pack, was="mire_toad")
    put(web, pack, was="mire_toad")
    (deleted,) = web.get(pack).json()["deleted_entries"]
    assert (deleted["name"], entries(web, pack)) == ("Mire Toad", {})
    assert refusal(web.post(f"{new_pack(web)}/deleted/{deleted['id']}"))[0] == 409
    opened = web.post(f"{pack}/deleted/{deleted['id']}").json()
    assert (opened["entries"]["creatures"], opened["deleted_entries"]) == ([TOAD | {"hits": 30}], [])
    assert refusal(web.post(f"{pack}/deleted/{deleted['id']}"))[0] == 409


def test_an_entry_that_is_brought_back_leaves_a_newer_one_with_its_id(web):
    pack = new_pack(web)
    (deleted,) = put(web, pack, was="mire_toad").json()["deleted_entries"]
    put(web, pack, entry=TOAD | {"hits": 30})
    web.post(f"{pack}/deleted/{deleted['id']}").raise_for_status()
    assert {id: entry["hits"] for id, entry in entries(web, pack).items()} == {"mire_toad": 30, "mire_toad_2": 18}


def test_a_map_deleted_in_the_editor_keeps_its_picture(web):
    kept, gone = (
        web.post("/api/maps?square=16", content=saved(painting((columns, 5), pixels=16))).json()["listing"]
        for columns in (7, 8)
    )
    put(web, f"/api/packs/{kept['pack']}", "encounters", was=kept["id"]).raise_for_status()
    web.delete(f"/api/maps/{gone['pack']}/{gone['id']}").raise_for_status()
    assert [web.get(f"/api/pictures/{listing['picture']}").status_code for listing in (kept, gone)] == [200, 404]


def clashes(web):
    packs = (pack for pack in web.get("/api/packs").json() if not pack["deleted"])
    return {pack["name"]: [(clash["id"], clash["hidden"]) for clash in pack["clashes"]] for pack in packs}


def test_two_packs_with_one_id_are_announced_and_can_both_be_played(web):
    first, second = new_pack(web, "A"), new_pack(web, "B")
    assert clashes(web) == {"A": [], "B": []}
    edit_toad(web, second, hits=30)
    assert clashes(web) == {"A": [("mire_toad", True)], "B": [("mire_toad", False)]}
    opened = web.post(f"{first}/separate", json={"kind": "creatures", "id": "mire_toad"}).json()
    assert (opened["mistakes"], clashes(web)) == ([], {"A": [], "B": []})
    assert entries(web, first, "encounters")["toad_pool_2"]["key"]["t"]["creature"] == "mire_toad_2"
    assert entries(web, first)["mire_toad_2"]["hits"] == 18


@pytest.mark.parametrize("name", ["A", "B"])
def test_playing_an_entry_opens_that_pack_s_and_not_another_with_its_id(web, name):
    packs = {letter: new_pack(web, letter) for letter in "AB"}
    for letter, pack in packs.items():
        put(web, pack, "encounters", was="toad_pool", entry=POOL | {"name": f"Pool {letter}"}).raise_for_status()
    quick = {"hero": "brumtha", "encounter": "toad_pool"}
    made = web.post("/api/tables", json={"game": "multiverse", "pack": packs[name].split("/")[-1], "quick": quick})
    assert f"Pool {name}" in made.raise_for_status().text


@pytest.mark.parametrize("game", GAMES)
def test_any_entry_can_be_given_its_own_id_without_breaking_its_pack(web, game):
    pack = "/api/packs/" + web.post("/api/packs", json={"game": game, "name": "A", "examples": True}).json()["id"]
    for kind, listed in drafts.entries_in(game, pack_files.examples(game)).items():
        for entry in listed:
            opened = web.post(f"{pack}/separate", json={"kind": kind, "id": entry["id"]}).raise_for_status().json()
            assert opened["mistakes"] == []
            assert entry["id"] not in [now["id"] for now in opened["entries"][kind]]
