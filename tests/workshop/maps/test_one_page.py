"""Importing a One Page Dungeon, for either game."""

import json
from random import Random

import msgspec
import pytest
from typer.testing import CliRunner

from delve.cli.main import app
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import FLOOR, TERRAINS, Ground
from delve.kernel.autoplay import new_state, play_out
from delve.kernel.prompts import Refusal
from delve.table.registry import GAMES
from delve.workshop.homebrew import drafts, pack_files
from delve.workshop.maps.one_page import importing
from delve.workshop.maps.one_page.importing import KINDS, Wishes
from tests.server.kit import bearer, command, in_process, join, key_in, open_table, refusal, screen
from tests.workshop.maps.one_page import one_page

PLAYERS = {"adventurers": ("viking", "profile", "dungeon"), "multiverse": ("brumtha", "hero", "adventure")}


def quick(game, id):
    who, who_key, entry_key = PLAYERS[game]
    return {who_key: who, entry_key: id}


def bound(imported):
    """The game with the dungeon's pack, which has passed every check."""
    text = drafts.as_toml({KINDS[imported.game]: [msgspec.to_builtins(imported.entry)]})
    return GAMES[imported.game].bind(pack_files.content_with(imported.game, [("pack", text)]))


def test_a_site_has_the_floor_doors_water_and_notes_where_the_file_has_them():
    site = importing.read(one_page()).entry.scenes["dungeon"]
    assert site.map.split() == [
        "###################",
        "###...#############",
        "##.....############",
        "##..1..############",
        "##.....############",
        "###...#############",
        "####s##############",
        "##.....####......##",
        "##@....####......##",
        "#>@@...+..+......Z#",
        "##@..0.####....,,##",
        "##.....####......##",
        "###################",
    ]
    notes = {way.at: way.upshot.text for way in site.ways if way.upshot.text}
    assert notes == {"0": "A map scratched on the wall.", "1": "A ring in a {cracked} urn."}
    assert (site.key["s"].secret_door, site.notes) == (13, "The door at column 11, row 10 is a portcullis.")


def test_a_column_hides_what_is_behind_it_and_a_round_wall_shuts_nothing_off():
    site = importing.read(one_page()).entry.scenes["dungeon"]
    rows = tuple("".join(sign if sign in TERRAINS else FLOOR for sign in row) for row in site.map.split())
    ground = Ground(rows, site.walls)
    assert [grid.has(ground.view(grid.at(3, 7)), grid.at(x, 8)) for x in (3, 4)] == [True, False]
    assert all(grid.has(ground.view(grid.at(4, 3)), grid.at(*square)) for square in [(3, 1), (2, 2), (6, 4), (4, 6)])
    assert ground.difficult[0] == 1 << grid.at(15, 10) | 1 << grid.at(16, 10)


def test_a_guide_dungeon_has_the_rooms_and_folds_the_passages_into_doors():
    dungeon = importing.read(one_page(), Wishes("adventurers")).entry
    hall, rotunda, last = dungeon.rooms
    assert [room.features for room in dungeon.rooms] == [("columns",), ("round",), ("water",)]
    assert (hall.safety, hall.found, last.lair) == ("safe", "A map scratched on the wall.", True)
    assert rotunda.cell[2] < hall.cell[2] and last.cell[1] > hall.cell[1]
    doors = {door.between: (door.name, door.secret) for door in dungeon.doors}
    assert doors == {(hall.cell, rotunda.cell): ("", True), (hall.cell, last.cell): ("a portcullis", False)}


def test_stock_suits_the_party_and_the_story():
    def points(**party):
        imported = importing.read(one_page(), Wishes(**party))
        site, content = imported.entry.scenes["dungeon"], bound(imported).content
        foes = [site.key[sign].creature for sign in site.map if sign in site.key and site.key[sign].creature]
        assert set(foes) <= {*content.motifs["goblins"].foes, *content.motifs["goblins"].leaders}
        return sum(content.creatures[foe].points for foe in foes)

    assert 0 == points() < points(heroes=1) < points(heroes=4) < points(heroes=4, level=4)


@pytest.mark.parametrize("game", KINDS)
@pytest.mark.parametrize("stock", [False, True])
def test_bots_play_it_to_an_end(game, stock):
    imported = importing.read(one_page(), Wishes(game, stock))
    rules = bound(imported)
    state = new_state(rules, rules.opening(msgspec.convert(quick(game, imported.entry.id), rules.setup_type)))
    assert list(play_out(rules, state, Random(0)))
    assert rules.outcome(state) == "victory" if (game, stock) == ("multiverse", False) else rules.outcome(state)


def test_bots_get_through_when_the_only_way_on_is_secret():
    imported = importing.read(one_page().replace(b'"type": 4', b'"type": 6'))
    rules = bound(imported)
    state = new_state(rules, rules.opening(msgspec.convert(quick("multiverse", imported.entry.id), rules.setup_type)))
    assert list(play_out(rules, state, Random(0)))
    assert rules.outcome(state) == "victory"


ROOM = {"x": 0, "y": 0, "w": 5, "h": 5}
REFUSED = {
    "cut off": lambda: one_page()[:-30],
    "larger than 2 MB": lambda: one_page(padding=" " * 2**21),
    "more than 2,000 rooms": lambda: one_page(rects=[ROOM] * 2001),
    "more than 35 notes": lambda: one_page(notes=[{}] * 36),
    "is 9,000 by 5 squares": lambda: one_page(rects=[ROOM | {"w": 9000}]),
    "on top of each other": lambda: one_page(rects=[ROOM | {"w": 90, "h": 90}] * 2000),
    r"rects\[0\].w": lambda: one_page(rects=[ROOM | {"w": -1}]),
    r"water\[0\].x": lambda: one_page(water=[{"x": float("nan"), "y": 0}]),
    "no room that is": lambda: one_page(rects=[ROOM | {"w": 1}]),
    "too small for a party": lambda: one_page(rects=[ROOM | {"w": 2, "h": 2}]),
    "not UTF-8": lambda: one_page().replace(b"Goblins", b"Gobl\xefns"),
}


@pytest.mark.parametrize("why", REFUSED)
def test_a_damaged_or_oversized_file_is_refused_with_the_cause(why):
    with pytest.raises(Refusal, match=why):
        importing.read(REFUSED[why]())


def test_what_has_to_be_left_out_is_said():
    document = json.loads(one_page())
    rects, doors = [*document["rects"], ROOM | {"x": 30}], [*document["doors"], {"x": 7, "y": 0, "type": 12}]
    assert importing.read(one_page(rects=rects, doors=doors)).plan.warnings == [
        "1 door of an unknown kind came in as plain.",
        "No passage leads to 25 squares of floor, which had to be left out.",
    ]


@pytest.mark.parametrize(("game", "encoding"), [("multiverse", "utf-8-sig"), ("adventurers", "utf-16")])
def test_the_command_counts_the_notes(tmp_path, game, encoding):
    (file := tmp_path / "crypt.json").write_text(one_page().decode(), encoding)
    arguments = ["map", "import", str(file), "--data", str(tmp_path / "data"), "--game", game, "--json"]
    facts = json.loads(CliRunner().invoke(app, arguments).stdout)
    assert [facts[key] for key in ("name", "notes", "rooms", "secret_doors")] == ["Crypt of Żółw", 2, 3, 1]
    assert CliRunner().invoke(app, [*arguments, "--level", "9"]).exit_code == 2


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    with in_process(tmp_path_factory.mktemp("data")) as client:
        yield client


@pytest.mark.parametrize("game", KINDS)
def test_the_library_lists_it_and_only_the_referee_is_sent_its_notes(web, game):
    detail = web.post("/api/maps", content=one_page(), params={"game": game}).raise_for_status().json()
    listing, path = detail["listing"], "/api/maps/{pack}/{id}".format(**detail["listing"])
    assert (listing in web.get("/api/maps").json(), detail["held_back"], web.get(path).json()) == (True, "", detail)
    table = open_table(web, game=game, quick=quick(game, listing["id"]), referee=True)
    guest = key_in(join(web, table, None, "Ann"))
    assert "{cracked}" in json.dumps(screen(web, table, key_in(web.headers)))
    assert (
        "{cracked}"
        not in json.dumps(screen(web, table, guest)) + web.get(f"{table}/catalog", headers=bearer(guest)).text
    )
    web.delete(path).raise_for_status()
    assert listing not in web.get("/api/maps").json()
    assert "no longer" in refusal(web.get(path))[1]


def test_a_guest_who_referees_cannot_key_a_room_with_the_hosts_secret_monster(web):
    pack = '[[monsters]]\nid = "grue"\nname = "Grue"\nicon = "gems"\ntext = "Dark."\ndefense = 8\nhealth = 2\n'
    web.post("/api/packs/import", params={"name": "Mine"}, content=pack + "attacks = { strike = 4 }").raise_for_status()
    table = open_table(web, game="adventurers", quick={"profile": "elf"})
    guest = key_in(join(web, table, None, "Ann"))
    person = screen(web, table, guest)["me"]
    command(web, table, key_in(web.headers), "assign", role="referee", person=person).raise_for_status()
    [question] = (
        question for question in screen(web, table, guest)["questions"] if question["kind"] == "dungeon_sketch"
    )
    assert "grue" not in json.dumps(question)

    def key_with(monster):
        answer = {"type": "redraw", "rooms": [{"cell": [1, 7, 7], "monsters": [monster]}]}
        return command(web, table, guest, "answer", prompt=question["id"], answer=answer)

    assert key_with("grue").is_error
    key_with("font_eel").raise_for_status()
