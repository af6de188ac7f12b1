import pytest

from delve.store import roster
from delve.workshop.heroes import files
from delve.workshop.homebrew import pack_library
from tests.cli.conftest import delve  # noqa: F401
from tests.server.kit import bearer, in_process, join, open_table, refusal
from tests.workshop.heroes.kit import MULTIVERSE, veteran, wire

HEROES = "/api/heroes/multiverse"
EZ = wire(MULTIVERSE.content.heroes["ez"])
OWLKIN = """[[peoples]]
id = "owlkin"
name = "Owlkin"
source = "house"
icon = "owl"
text = "Up all night."
hits = 8
speeds = { land = 5, fly = 4 }
"""


@pytest.fixture(scope="module")
def data(tmp_path_factory):
    return tmp_path_factory.mktemp("data")


@pytest.fixture(scope="module")
def web(data):
    with in_process(data) as client:
        yield client


def guest(web, browser, table=None):
    return join(web, table or open_table(web), None, browser) | {"X-Roster": browser * 20}


def names(web, headers=None):
    return [entry["hero"]["name"] for entry in web.get(f"{HEROES}/roster", headers=headers).raise_for_status().json()]


def keep(web, headers=None, **changes):
    return web.post(f"{HEROES}/roster", json=EZ | changes, headers=headers)


def test_a_hero_is_not_overwritten_from_an_older_edition(web):
    cy = guest(web, "cy")
    keep(web, cy, name="Wren")
    [opened] = web.get(f"{HEROES}/roster", headers=cy).json()
    path = f"{HEROES}/roster/{opened['id']}?edition={opened['edition']}"
    statuses = [web.put(path, json=EZ | {"name": name}, headers=cy).status_code for name in ("Lark", "Lark", "Rook")]
    assert (statuses, names(web, cy)) == ([204, 204, 409], ["Lark"])


def test_a_guest_s_roster_follows_their_browser_and_their_seat_and_is_nobody_else_s(web):
    table = open_table(web)
    ann, bob = guest(web, "ann", table), guest(web, "bob", table)
    hero = f"{HEROES}/roster/{keep(web, ann, name='Wren').json()['id']}"
    assert names(web, guest(web, "ann")) == names(web, ann | {"X-Roster": "another device" * 2}) == ["Wren"]
    for other in (bob, None):
        assert "Wren" not in names(web, other)
        assert web.put(hero, json=EZ, headers=other).status_code == web.delete(hero, headers=other).status_code == 404
    web.put(hero, json=EZ | {"name": "Wren", "level": 2}, headers=ann).raise_for_status()
    [entry] = web.get(f"{HEROES}/roster", headers=ann).json()
    assert (entry["title"], entry["due"]) == ("Level 2 human rogue", ["Raise an attribute."])
    web.delete(hero, headers=ann).raise_for_status()
    assert names(web, ann) == []


def test_a_stranger_can_only_read_the_rules(web):
    stranger, table = bearer("") | {"X-Roster": "x" * 30}, open_table(web).rpartition("/")[2]
    for path in ("roster", "builder", "folio", "file", "opened", "sheet"):
        assert web.post(f"{HEROES}/{path}", json=EZ, headers=stranger).status_code == 401
    assert web.get("/api/reference/adventurers", headers=stranger).json()[0]["name"] == "Traits and Specials"
    for outsider in (stranger, guest(web, "eve")):
        assert web.get(f"/api/reference/adventurers?table={table}", headers=outsider).status_code == 401


def test_a_full_roster_is_not_dodged_with_a_new_secret(web, monkeypatch):
    monkeypatch.setattr(roster, "MAX_FOR_A_GUEST", 1)
    cat = guest(web, "cat")
    keep(web, cat).raise_for_status()
    assert "Your roster is full" in refusal(keep(web, cat | {"X-Roster": "y" * 30}))[1]
    monkeypatch.setattr(roster, "MAX_FOR_ALL_GUESTS", 1)
    assert "no room" in refusal(keep(web, guest(web, "dan")))[1]
    assert keep(web, name="Hosted").status_code == 201


def test_a_damaged_hero_replaces_nothing(web):
    fay = guest(web, "fay")
    hero = f"{HEROES}/roster/{keep(web, fay).json()['id']}"
    assert "name" in refusal(web.put(hero, json=EZ | {"name": " "}, headers=fay))[1]
    file = web.post(f"{HEROES}/file", json=EZ, headers=fay).text
    assert web.post(f"{HEROES}/opened", content=file, headers=fay).json()["boosts"] == EZ["boosts"]
    assert refusal(web.post(f"{HEROES}/opened", content=file.replace("human", "humn"), headers=fay))[1][:7] == "people:"
    assert "other game" in refusal(web.post(f"{HEROES}/opened", content=files.write("adventurers", veteran())))[1]
    assert names(web, fay) == ["Ez"]


def test_a_hero_who_needs_a_missing_pack_is_kept_and_marked(web):
    gus = guest(web, "gus")
    keep(web, gus, people="moth").raise_for_status()
    assert web.get(f"{HEROES}/roster", headers=gus).json()[0]["mistake"] == "people: there is no 'moth'"


def test_a_table_has_its_own_packs_and_elsewhere_the_host_s_are_used(web):
    def table():
        return {"table": open_table(web, game="multiverse", quick=None).rpartition("/")[2]}

    def offered(where):
        [people, _] = web.post(f"{HEROES}/builder", json={"step": 1}, params=where).json()["sections"]
        return "Owlkin" in [offer["label"] for offer in people["offers"]]

    def described(where, headers=None):
        return "Owlkin" in web.get("/api/reference/multiverse", params=where, headers=headers).raise_for_status().text

    older = table()
    pack_library.add(web.app.state.app_state.store, "multiverse", "Owls", OWLKIN)
    for where, there in ((older, False), (table(), True), ({}, True)):
        assert offered(where) == described(where) == there
    assert not described({}, bearer(""))


def test_the_command_line_reads_the_host_s_roster_and_writes_files_and_sheets(web, data, tmp_path, delve):  # noqa: F811
    keep(web, name="Łucja", level=2, raised=["might"]).raise_for_status()
    keep(web, guest(web, "hal"), name="Private").raise_for_status()
    web.post("/api/heroes/adventurers/roster", json=wire(veteran())).raise_for_status()
    assert delve.json("hero", "show", "maud", "--data", data)["specials"][1] == "Improved Nightsight"
    assert "not a name in your roster" in delve.refusal("hero", "show", "Private", "--data", data)
    file, sheet = tmp_path / "hero.toml", tmp_path / "hero.pdf"
    assert delve("hero", "export", "łucja", "--data", data, "-o", file).code == 0
    assert delve.json("hero", "show", file, "--data", data)["attributes"]["might"] == 2
    assert "left as it is" in delve.refusal("hero", "sheet", "ez", "-o", file)
    assert delve("hero", "sheet", file, "--data", data, "-o", sheet).code == 0
    assert sheet.read_bytes().startswith(b"%PDF") and file.read_text("utf-8").startswith("game")
