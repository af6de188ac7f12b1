"""Homebrew that a table has not played reaches nobody but its author, by any route."""

import gzip
import io
import json

import pytest

from delve.store import exports
from delve.store.backup import restoring
from delve.table.registry import GAMES
from delve.table.table import open_table as draft_table
from delve.workshop.homebrew import drafts, outlines, table_content
from tests.packs.kit import copied, example
from tests.server.kit import bearer, command, in_process, key_in, open_table, refusal, screen, sit_down
from tests.workshop.maps.kit import two_rooms

TOAD = example("multiverse", "creatures", "mire_toad")
CROAK = copied("multiverse", "talents", "shove", id="dire_croak", name="Dire Croak", open_to=[])
CROWN = copied("multiverse", "items", "spear", id="bog_sceptre", name="Bog Sceptre", rare=True)
SECRETS = {
    "multiverse": (
        "mire toad",
        "mire_toad",
        "toad pool",
        "toad_pool",
        "toad cult",
        "sticky tongue",
        "sticky_tongue",
        "sour well",
        "sour_well",
        "croak",
        "bog sceptre",
        "oubliette",
    ),
    "adventurers": (
        "drone_bee",
        "iron drone",
        "royal jelly",
        "royal_jelly",
        "iron hive",
        "iron_hive",
        "last swarm",
        "last_swarm",
    ),
}


@pytest.fixture
def web(tmp_path):
    with in_process(tmp_path) as client:
        client.store, client.host = client.app.state.app_state.store, key_in(client.headers)
        yield client


def stock(web, game):
    """Fills the host's library with the examples, and in Multiverse with a map too. Gives the packs' ids."""
    pack = web.post("/api/packs", json={"game": game, "name": "Mine", "examples": True}).json()["id"]
    if game == "adventurers":
        return [pack]
    for kind, was, entry in (
        ("talents", None, CROAK),
        ("items", None, CROWN),
        ("creatures", "mire_toad", TOAD | {"talents": ["dire_croak"]}),
    ):
        saved = web.put(f"/api/packs/{pack}/entries", json={"kind": kind, "was": was, "entry": entry})
        assert saved.json()["mistakes"] == []
    web.map = add_map(web, "Oubliette")
    return [pack, web.map["pack"]]


def add_map(web, name, color=(230, 20, 20)):
    return web.post("/api/maps", content=two_rooms(color), params={"file": name}).json()["listing"]


def seat(web, table, name, role):
    key = sit_down(web, table, name)
    command(web, table, web.host, "assign", role=role, person=screen(web, table, key)["me"]).raise_for_status()
    return key


def question(web, table, key, kind):
    return next(found for found in screen(web, table, key)["questions"] if found["kind"] == kind)


def answer(web, table, key, kind, **fields):
    return command(web, table, key, "answer", prompt=question(web, table, key, kind)["id"], answer=fields)


def gathered(web, game):
    """Opens a table with one character at it, whom the host plays."""
    table = open_table(web, game=game, quick=None)
    hero = {"hero": "brumtha"} if game == "multiverse" else {"profile": "elf"}
    answer(web, table, web.host, "bring", type="bring", **hero).raise_for_status()
    return table


def as_released(web, game, setup=None):
    """Saves a table as the released version did: with the whole library, and no record of who knows what."""
    content, _ = table_content.combine(web.store, game, outlines.packs(web.store, game))
    rules = GAMES[game].bind(content)
    draft = draft_table(rules, "Host", False, setup and rules.setup_type(**setup))
    table = draft.finish()
    table.record.homebrew = None
    web.store.save(draft, table)
    return f"/api/tables/{table.id}"


def exported(web, table, key=None):
    return gzip.decompress(
        web.get(f"{table}/export", headers=bearer(key or web.host)).raise_for_status().content
    ).decode()


def readable(web, table, key, game):
    """Gives all that a key can read, route by route, with the words of every refusal."""
    scope, headers = {"table": table.split("/")[-1]}, bearer(key) | {"x-roster": "r" * 30}
    texts = {"screen": json.dumps(screen(web, table, key))}
    for path in ("catalog", "chronicle", "recap", "packs", "shared-packs", "export"):
        body = web.get(f"{table}/{path}", headers=headers).content
        texts[path] = (gzip.decompress(body) if body.startswith(b"\x1f\x8b") else body).decode()
    for name, params in (("away", {}), ("here", scope)):
        for path in (f"reference/{game}", f"heroes/{game}/roster", "packs"):
            texts[f"{path} {name}"] = web.get(f"/api/{path}", params=params, headers=headers).text
        texts[f"builder {name}"] = web.post(f"/api/heroes/{game}/builder", json={}, params=params, headers=headers).text
    bench = web.get(f"/api/workbench/{game}", params=scope, headers=headers).json()
    texts["workbench"] = json.dumps(bench.get("maps"))
    order = {"game": game, **scope}
    texts["simulator"] = web.post("/api/simulations/menu", json=order, headers=headers).text
    for setup in ({"foes": {"mire_tod": 1}}, {"foes": {"drone_be": 1}}, {"encounter": "tod_pool"}):
        texts[str(setup)] = web.post("/api/simulations", json=order | {"setup": setup, "runs": 1}, headers=headers).text
    return texts


def leaks(web, table, key, game):
    texts = readable(web, table, key, game)
    return {(route, secret) for route, text in texts.items() for secret in SECRETS[game] if secret in text.lower()}


QUICK = {"multiverse": {"hero": "brumtha"}, "adventurers": {"profile": "elf"}}


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("begun", [False, True], ids=["in the lobby", "in play"])
@pytest.mark.parametrize("released", [False, True], ids=["new", "released"])
def test_no_guest_can_read_unplayed_homebrew(web, game, begun, released):
    stock(web, game)
    setup = QUICK[game] | ({"quest": next(iter(GAMES[game].built_in().quests))} if game == "adventurers" else {})
    if released:
        table = as_released(web, game, setup if begun else None)
    else:
        table = open_table(web, game=game, quick=setup if begun else None)
    command(web, table, web.host, "configure", real_dice=True).raise_for_status()
    if not begun:
        hero = {"hero": "brumtha"} if game == "multiverse" else {"profile": "elf"}
        answer(web, table, web.host, "bring", type="bring", **hero).raise_for_status()
    assert leaks(web, table, web.host, game), "The host can, so the search would find a leak."
    guests = [sit_down(web, table, "Watcher"), seat(web, table, "Pat", "p1"), seat(web, table, "Ref", "referee")]
    assert [leaks(web, table, key, game) for key in guests] == [set()] * 3


@pytest.mark.parametrize("game", GAMES)
def test_a_guest_referee_has_a_pack_of_the_hosts_only_while_it_is_shared(web, game):
    table, packs = gathered(web, game), stock(web, game)
    referee = seat(web, table, "Ref", "referee")
    for route, status in (("packs", 409), ("shared-packs", 403)):
        assert web.put(f"{table}/{route}", json={"packs": packs}, headers=bearer(referee)).status_code == status
    web.put(f"{table}/shared-packs", json={"packs": packs}).raise_for_status()
    assert [offer["used"] for offer in web.get(f"{table}/packs", headers=bearer(referee)).json()] == [True] * len(packs)
    labels = {button["label"] for found in screen(web, table, referee)["questions"] for button in found["buttons"]}
    assert labels >= ({"Oubliette", "The Sour Well"} if game == "multiverse" else {"The Last Swarm"})
    assert not [secret for secret in SECRETS[game] if secret in exported(web, table, referee).lower()]
    assert leaks(web, table, sit_down(web, table, "Watcher"), game) == set()
    web.put(f"{table}/shared-packs", json={"packs": []}).raise_for_status()
    assert leaks(web, table, referee, game) == set()


def test_a_guessed_id_is_refused(web):
    stock(web, "multiverse")
    table = gathered(web, "multiverse")
    player, referee = seat(web, table, "Pat", "p1"), seat(web, table, "Ref", "referee")
    guesses = (
        {"type": "choose", "encounter": "toad_pool"},
        {"type": "choose", "encounter": web.map["id"]},
        {"type": "embark", "adventure": "the_sour_well"},
        {"type": "improvise", "style": "cave", "first": "mire_toad", "first_count": 1},
    )
    assert {
        answer(web, table, key, "encounter", **guess).status_code for key in (player, referee) for guess in guesses
    } == {409}
    picture = web.get(f"/api/pictures/{web.map['picture']}?table={table[12:]}", headers=bearer(referee))
    assert picture.status_code == 404


def test_a_guests_pack_cannot_draw_out_the_hosts_and_is_kept_from_the_host(web):
    stock(web, "multiverse")
    table = gathered(web, "multiverse")
    referee = seat(web, table, "Ref", "referee")
    lure = CROAK | {"id": "lure", "name": "Lure", "open_to": ["general"], "companion": "mire_toad"}
    text = drafts.as_toml(
        {"talents": [lure], "creatures": [copied("multiverse", "creatures", "goblin", id="newt", name="Newt")]}
    )
    own = web.post(f"/api/packs/import?name=Own&table={table[12:]}", content=text, headers=bearer(referee)).json()
    web.put(f"{table}/packs", json={"packs": [own["id"]]}, headers=bearer(referee)).raise_for_status()
    rules = {
        key: web.get(f"/api/reference/multiverse?table={table[12:]}", headers=bearer(key)).text
        for key in (referee, web.host)
    }
    assert ("Newt" in rules[referee], "Mire Toad" in rules[referee], "Stormcaller" in rules[referee]) == (
        True,
        False,
        True,
    )
    assert ("Newt" in rules[web.host], "Mire Toad" in rules[web.host]) == (False, True)
    assert "Newt" not in exported(web, table)


@pytest.mark.parametrize("released", [False, True], ids=["new", "released"])
def test_players_can_read_a_creature_once_they_have_met_it(web, released):
    stock(web, "multiverse")
    setup = {"hero": "brumtha", "encounter": "toad_pool"}
    table = as_released(web, "multiverse", setup) if released else open_table(web, game="multiverse", quick=setup)
    watcher = sit_down(web, table, "Watcher")
    names = {
        article["name"]
        for article in web.get(f"/api/reference/multiverse?table={table[12:]}", headers=bearer(watcher)).json()
    }
    assert {"Mire Toad", "Dire Croak", "Stormcaller"} <= names and "Bog Sceptre" not in names
    assert list(screen(web, table, watcher)["view"]["blocks"]) == ["dire_croak"]
    assert {secret for _, secret in leaks(web, table, watcher, "multiverse")} <= {
        "mire toad",
        "toad pool",
        "toad_pool",
        "sticky tongue",
        "croak",
    }


def test_a_creature_that_the_party_has_not_seen_is_not_met(web):
    stock(web, "multiverse")
    table = open_table(web, game="multiverse", quick={"hero": "brumtha", "adventure": "the_sour_well"})
    found = {secret for _, secret in leaks(web, table, sit_down(web, table, "Watcher"), "multiverse")}
    assert found == {"sour well", "sour_well"}


def test_a_gamemaster_sends_the_party_on_a_homebrew_quest(web):
    stock(web, "adventurers")
    table = gathered(web, "adventurers")
    player = seat(web, table, "Pat", "p1")
    command(web, table, web.host, "assign", role="referee", person="host").raise_for_status()
    answer(web, table, web.host, "quest", type="embark", quest="the_last_swarm").raise_for_status()
    assert screen(web, table, player)["title"] == "The Last Swarm"
    assert "Iron Drone" not in web.get(f"/api/reference/adventurers?table={table[12:]}", headers=bearer(player)).text


def test_a_hero_keeps_what_they_found_at_another_table(web):
    stock(web, "multiverse")
    table = open_table(web, game="multiverse", quick=None)
    player, hero = seat(web, table, "Pat", "p2"), copied("multiverse", "heroes", "ez", gear=["bog_sceptre"])
    folio = web.post(f"/api/heroes/multiverse/folio?table={table[12:]}", json=hero, headers=bearer(player))
    assert "Bog Sceptre" in folio.raise_for_status().text
    answer(web, table, player, "bring", type="enlist", hero=hero).raise_for_status()


def pictures_in(text):
    return {part["hash"] for part in map(json.loads, text.splitlines()) if part.get("type") == "picture"}


def test_the_host_picks_any_map_and_the_table_takes_only_that_one(web):
    table = gathered(web, "multiverse")
    first, second, _ = (
        add_map(web, name, (shade, 0, 0)) for name, shade in (("Keep", 90), ("Mill", 150), ("Oubliette", 210))
    )
    offered = question(web, table, web.host, "encounter")["buttons"]
    assert [button["label"] for button in offered[-3:]] == ["Keep", "Mill", "Oubliette"]
    answer(web, table, web.host, "encounter", **offered[-3]["answer"]).raise_for_status()
    assert screen(web, table, web.host)["title"] == "Keep"
    step = screen(web, table, web.host)["undo"]["id"]
    command(web, table, web.host, "undo", step=step).raise_for_status()
    command(web, table, web.host, "assign", role="referee", person="host").raise_for_status()
    answer(web, table, web.host, "mastering", type="freeform").raise_for_status()
    stage = next(form for form in question(web, table, web.host, "mastering")["forms"] if form["type"] == "stage")
    assert [choice["label"] for choice in stage["fields"][-1]["choices"][-3:]] == [
        f"The map of {name}" for name in ("Keep", "Mill", "Oubliette")
    ]
    answer(
        web, table, web.host, "mastering", type="stage", name="Here", setting=f"map/{second['id']}"
    ).raise_for_status()
    held = web.store.load(table[12:]).game.content.encounters.keys() - GAMES["multiverse"].built_in().encounters.keys()
    assert held == {first["id"], second["id"]}
    assert pictures_in(exported(web, table)) == {second["picture"]}


def test_a_map_that_is_switched_off_is_not_offered(web):
    table, listing = gathered(web, "multiverse"), add_map(web, "Oubliette")
    web.patch(f"/api/packs/{listing['pack']}", json={"in_new_tables": False}).raise_for_status()
    assert "Oubliette" not in json.dumps(screen(web, table, web.host))
    assert refusal(answer(web, table, web.host, "encounter", type="choose", encounter=listing["id"]))[0] == 409


def test_a_released_table_opens_whole_and_is_restored_with_the_one_map_that_it_played(web, monkeypatch):
    maps = [add_map(web, f"Map {number}", (number * 60, 0, 0)) for number in range(4)]
    table = as_released(web, "multiverse", {"hero": "brumtha", "encounter": maps[1]["id"]})
    for listing in maps:
        web.delete(f"/api/maps/{listing['pack']}/{listing['id']}").raise_for_status()
    labels = {choice["label"] for choice in web.get(f"{table}/catalog").json()["encounters"]}
    assert labels >= {listing["name"] for listing in maps}
    monkeypatch.setitem(exports.MOST, exports.Picture, (2, "pictures"))
    copy = restoring.copy_table(web.store, web.store.back_up("manual"), table[12:])
    text = exported(web, f"/api/tables/{copy}")
    assert pictures_in(text) == {maps[1]["picture"]} and "Map 2" not in text


def test_an_export_keeps_what_was_played_earlier_and_its_copy_can_turn_packs_on(web):
    stock(web, "multiverse")
    table = open_table(web, game="multiverse", quick={"hero": "tarn", "encounter": "toad_pool"}, referee=True)
    answer(web, table, web.host, "setup", type="begin").raise_for_status()
    file = io.BytesIO(web.get(f"{table}/export").content)
    copy = f"/api/tables/{exports.import_table(web.store, file)}"
    web.put(f"{copy}/packs", json={"packs": [web.map["pack"]]}).raise_for_status()
    content = web.store.load(copy[12:]).game.content
    assert {"toad_pool", web.map["id"]} <= content.encounters.keys() and "stormcaller" in content.classes
    assert "the_sour_well" not in content.adventures


def test_a_shared_pack_is_shared_though_a_later_one_has_the_same_entries(web):
    first, later = (
        web.post("/api/packs", json={"game": "multiverse", "name": name, "examples": True}).json()["id"]
        for name in ("First", "Later")
    )
    well = example("multiverse", "adventures", "the_sour_well") | {"name": "The Secret Rewrite"}
    change = {"kind": "adventures", "was": "the_sour_well", "entry": well}
    web.put(f"/api/packs/{later}/entries", json=change).raise_for_status()
    table = gathered(web, "multiverse")
    guest = seat(web, table, "Gus", "referee")
    web.put(f"{table}/shared-packs", json={"packs": [first]}).raise_for_status()
    catalog = web.get(f"{table}/catalog", headers=bearer(guest)).text
    assert "toad_pool" in catalog
    assert "Secret Rewrite" not in catalog
