"""A request reads only the packs that it needs, however many the library has."""

import pytest

from delve.games.multiverse.validation import adventure_checks
from delve.packs import mistakes, overlay, toml_files
from delve.store import outlines as stored
from delve.workshop.homebrew import drafts, outlines, pack_library, table_content
from tests.packs.kit import copied
from tests.server.kit import in_process, key_in, open_table, screen
from tests.workshop.maps.kit import two_rooms

MAPS = 5


@pytest.fixture
def web(tmp_path):
    with in_process(tmp_path) as client:
        client.maps = [
            client.post("/api/maps", content=two_rooms(), params={"file": f"Map {number}"}).json()["listing"]
            for number in range(MAPS)
        ]
        yield client


@pytest.fixture
def parsed(web, monkeypatch):
    """Collects the texts that are read as TOML from here on, as if the server had just started."""
    checks = (pack_library.check_pack, pack_library.laid_alone, pack_library.playable_maps)
    for cached in (*checks, outlines.maps_in, overlay._parsed):
        cached.cache_clear()
    texts, parse = [], toml_files.parse
    monkeypatch.setattr(toml_files, "parse", lambda file, text: texts.append(text) or parse(file, text))
    return texts


def test_no_listing_reads_a_map_and_a_table_reads_the_one_that_it_plays(web, parsed):
    table = open_table(web, game="multiverse", quick=None, referee=True)
    screen(web, table, key_in(web.headers))
    web.get("/api/heroes/multiverse/roster").raise_for_status()
    assert [len(web.get(path).json()) for path in ("/api/packs", "/api/maps", f"{table}/packs")] == [MAPS] * 3
    menu = web.post("/api/simulations/menu", json={"game": "multiverse"}).json()
    assert {listing["id"] for listing in web.maps} <= {choice["value"] for choice in menu["encounters"]}
    assert not parsed
    open_table(web, game="multiverse", quick={"hero": "brumtha", "encounter": web.maps[3]["id"]})
    assert len(parsed) == 1


def test_an_edit_reads_the_old_text_once_and_the_new_text_once(web, parsed):
    pack = web.post("/api/packs", json={"game": "multiverse", "name": "Mine", "examples": True}).json()["id"]
    toad = web.get(f"/api/packs/{pack}").json()["entries"]["creatures"][0]
    change = {"kind": "creatures", "was": toad["id"], "base": toad, "entry": toad | {"hits": 77}}
    assert not web.post(f"/api/packs/{pack}/preview", json=change).json()["mistakes"]
    assert web.put(f"/api/packs/{pack}/entries", json=change).json()["entries"]["creatures"][0]["hits"] == 77
    assert ["hits = 77" in text for text in parsed] == [False, True]


def test_a_wrong_icon_is_looked_up_once_however_often_its_pack_is_previewed(web, monkeypatch):
    searched, search = [], mistakes.get_close_matches
    monkeypatch.setattr(
        mistakes, "get_close_matches", lambda word, *more, **how: searched.append(word) or search(word, *more, **how)
    )
    pack = web.post("/api/packs", json={"game": "multiverse", "name": "Mine"}).json()["id"]
    for name in ("B", "Be", "Bell"):
        entry = {"id": "bell", "name": name, "icon": "ringing-belll"}
        [mistake] = web.post(f"/api/packs/{pack}/preview", json={"kind": "items", "entry": entry}).json()["mistakes"]
        assert mistake["advice"] == "Did you mean 'ringing-bell'?"
    assert searched == ["ringing-belll"]


def test_a_change_to_a_map_reads_the_old_text_once_and_the_new_text_once(web, parsed):
    listing = web.maps[0]
    web.patch(f"/api/maps/{listing['pack']}/{listing['id']}", json={"dark": True}).raise_for_status()
    assert ["dark = true" in text for text in parsed] == [False, True]


@pytest.mark.parametrize("at_a_table", [False, True])
def test_the_host_can_simulate_on_any_map(web, at_a_table):
    table = open_table(web, game="multiverse", quick={"hero": "brumtha"}, referee=True)[12:] if at_a_table else ""
    setup = {"encounter": web.maps[2]["id"], "foes": {"goblin": 1}}
    job = web.post("/api/simulations", json={"game": "multiverse", "table": table, "setup": setup, "runs": 1})
    web.delete(f"/api/simulations/{job.raise_for_status().json()['id']}")


def test_a_listing_follows_an_edit(web):
    listing = web.maps[0]
    web.patch(f"/api/maps/{listing['pack']}/{listing['id']}", json={"name": "A keep"}).raise_for_status()
    assert web.get("/api/maps").json()[0]["name"] == "A keep"


def test_outlines_from_another_release_are_made_again_once(web, parsed, monkeypatch):
    monkeypatch.setattr(stored, "RELEASE", "the next")
    assert web.get("/api/maps").json() == web.maps and len(parsed) == MAPS
    parsed.clear()
    pack_library.check_pack.cache_clear()
    assert web.get("/api/maps").json() == web.maps and not parsed


def test_each_pack_is_checked_once_when_they_are_laid_over_each_other(web, monkeypatch):
    store, ids = web.app.state.app_state.store, [f"drawn_{number}" for number in range(4)]
    for id in ids:
        text = drafts.as_toml({"encounters": [copied("multiverse", "encounters", "skirmish", id=id)]})
        web.post("/api/packs/import", params={"name": id}, content=text).raise_for_status()
    checked, check = [], adventure_checks.map_faults
    monkeypatch.setattr(
        adventure_checks,
        "map_faults",
        lambda content, plan, *rest: checked.append(plan.id) or check(content, plan, *rest),
    )
    assert set(ids) <= table_content.hosts_game(store, "multiverse").content.encounters.keys()
    assert checked == ids
