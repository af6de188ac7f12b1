"""A game that is registered once gets the whole table, and is refused plainly by the tools that it has no part in."""

import json
import re
import runpy

import pytest

from delve.table import registry
from tests.random_play import test_random_play as random_play
from tests.random_play.walk import Adapter
from tests.server.kit import command, in_process, key_in, open_table, refusal, screen, sit_down
from tests.third_game.cellar import BUILT_IN, Cellar

LANTERN = '[[candles]]\nid = "lantern"\nname = "A lantern"\nsource = "house"\nturns = 9\n'


@pytest.fixture
def web(tmp_path):
    with in_process(tmp_path / "data") as client:
        yield client


def answer(web, table, key, **fields):
    (question,) = screen(web, table, key)["questions"]
    command(web, table, key, "answer", prompt=question["id"], answer=fields).raise_for_status()


def seated(web):
    """Open a table where the host referees, and Ann plays both characters."""
    table, host = open_table(web, game="cellar", quick=None), key_in(web.headers)
    ann = sit_down(web, table, "Ann")
    for role in ("p1", "p2"):
        command(web, table, host, "assign", role=role, person=screen(web, table, ann)["me"]).raise_for_status()
    command(web, table, host, "assign", role="referee", person=screen(web, table, host)["me"]).raise_for_status()
    answer(web, table, ann, type="light", candle="stub")
    return table, host, ann


def steps(web, table, key):
    return screen(web, table, key)["view"]["steps"]


def test_it_has_seats_secrets_and_the_tables_dice(web):
    table, host, ann = seated(web)
    assert 5 <= screen(web, table, host)["view"]["door"] <= 15
    assert screen(web, table, ann)["view"] == {"game": "cellar", "steps": 0, "door": None, "outcome": None}
    answer(web, table, ann, type="walk")
    assert 1 <= steps(web, table, ann) <= 6
    assert f"The cook walks {steps(web, table, ann)}." in web.get(f"{table}/chronicle").json()["markdown"]


def test_it_takes_real_dice_and_undoes_them(web):
    table, host, ann = seated(web)
    command(web, table, host, "configure", real_dice=True).raise_for_status()
    answer(web, table, ann, type="walk")
    answer(web, table, ann, type="rolled", faces=[4])
    assert steps(web, table, ann) == 4
    command(web, table, host, "undo", step=screen(web, table, host)["undo"]["id"]).raise_for_status()
    assert steps(web, table, ann) == 0


def test_it_is_saved_exported_and_imported(tmp_path):
    with in_process(tmp_path / "data") as web:
        table, host, ann = seated(web)
        answer(web, table, ann, type="walk")
        seen, whole = screen(web, table, ann)["view"], screen(web, table, host)["view"]
    with in_process(tmp_path / "data") as web:
        assert screen(web, table, ann)["view"] == seen
        assert [listed["game"] for listed in web.get("/api/tables").json()] == ["cellar"]
        export = web.get(f"{table}/export").raise_for_status().content
    with in_process(tmp_path / "elsewhere") as web:
        imported = web.post("/api/imports", content=export).raise_for_status().json()["table"]
        assert screen(web, f"/api/tables/{imported}", key_in(web.headers))["view"] == whole


def test_its_homebrew_is_recognized_edited_and_played(web):
    pack = web.post("/api/packs/import?name=Lights", content=LANTERN).raise_for_status().json()
    assert (pack["game"], pack["counts"]) == ("cellar", {"candles": 1})
    web.post("/api/packs", json={"game": "cellar", "name": "Empty"}).raise_for_status()
    assert [listed["game"] for listed in web.get("/api/packs").json()] == ["cellar", "cellar"]
    assert list(web.get("/api/workbench/cellar").json()["built_in"]) == ["candles", "cards"]
    change = {"kind": "candles", "entry": {"id": "torch", "name": "A torch", "source": "house", "turns": 5}}
    assert web.post(f"/api/packs/{pack['id']}/preview", json=change).json()["proof"]["name"] == "A torch"
    table = open_table(web, game="cellar", quick=None)
    (question,) = screen(web, table, key_in(web.headers))["questions"]
    assert [button["label"] for button in question["buttons"]] == ["A stub", "A lantern"]
    assert list(web.get("/api/games/cellar").json()["candles"]) == ["stub"]


def test_every_route_that_names_a_game_or_a_table_answers_without_a_crash(web):
    table, _, _ = seated(web)
    id, paths = table.rpartition("/")[2], web.get("/api/openapi.json").json()["paths"]
    tried = 0
    for path, methods in paths.items():
        for method in methods:
            if "{game}" in path or (method == "get" and path.startswith("/api/")):
                url = re.sub(r"\{\w+\}", "x", path.replace("{game}", "cellar").replace("{table}", id))
                for query in ({}, {"table": id}):
                    response = web.request(method, url, params=query, json={})
                    assert response.status_code < 500, (method, url)
                    assert response.status_code != 429, (method, url)
                    tried += 1
    assert tried > 40


@pytest.mark.parametrize(
    ("method", "path", "body", "part"),
    [
        ("GET", "/api/heroes/cellar/roster", None, "roster or Hero builder"),
        ("POST", "/api/heroes/cellar/builder", {}, "roster or Hero builder"),
        ("POST", "/api/heroes/cellar/sheet", {}, "roster or Hero builder"),
        ("GET", "/api/reference/cellar", None, "rules reference"),
        ("POST", "/api/simulations/menu", {"game": "cellar"}, "simulator"),
        ("POST", "/api/simulations", {"game": "cellar", "setup": {}}, "simulator"),
        ("POST", "/api/packs", {"game": "cellar", "name": "New", "examples": True}, "example pack"),
    ],
)
def test_a_route_refuses_a_part_that_the_game_lacks(web, method, path, body, part):
    assert refusal(web.request(method, path, json=body)) == (409, f"The Cellar has no {part}.")


def test_its_own_quick_start_is_taken_and_another_games_is_refused(web):
    table = open_table(web, game="cellar", quick={})
    assert [question["kind"] for question in screen(web, table, key_in(web.headers))["questions"]] == ["walk"]
    response = web.post("/api/tables", json={"game": "cellar", "quick": {"encounter": "skirmish"}})
    assert "does not fit" in refusal(response)[1]


def test_bots_play_it_from_the_command_line(delve):
    result = delve.json("autoplay", "cellar", "--runs", 400, "--seed", 1)
    assert (result["victories"] + result["defeats"], result["stalled"]) == (400, 0)
    # Three dice must reach two dice and 3, so five dice must make 17 or more: 4,668 of 7,776 throws.
    assert result["victories"] / 400 == pytest.approx(4668 / 7776, abs=0.07)
    assert "The cook walks" in delve("autoplay", "cellar").out
    assert delve.refusal("autoplay", "cellar", "--party", "elf") == "The Cellar has no --party to choose."


def test_the_commands_that_go_through_every_game_still_work(delve, tmp_path):
    pack = tmp_path / "lantern.toml"
    pack.write_text(LANTERN)
    assert "adventurers, multiverse, cellar" in delve.refusal("autoplay", "chess")
    assert delve.json("pack", "list", "cellar") == {"counts": {"candles": 1}}
    assert "candles" in json.loads(delve("pack", "schema", "cellar").out)["properties"]
    assert delve.json("pack", "check", pack)["game"] == "cellar"
    assert delve.json("pack", "add", pack, "--data", tmp_path / "data")["game"] == "cellar"
    assert delve.refusal("pack", "new", "cellar", tmp_path / "new") == "The Cellar has no example pack."
    assert list(delve.json("sim", "--data", tmp_path / "data")["encounters"]) == ["multiverse", "adventurers"]
    for words in (("sim", "--game", "cellar"), ("sim", "--pack", pack), ("balance", "rat", "--game", "cellar")):
        assert delve.refusal(*words) == "The Cellar has no simulator."
    assert delve.json("hero", "show", "ez")["name"] == "Ez"
    assert "not a name in your roster" in delve.refusal("hero", "show", "nobody", "--data", tmp_path / "data")


@pytest.mark.filterwarnings("ignore:.*found in sys.modules")
def test_its_view_is_among_the_clients_types(capsysbinary):
    runpy.run_module("delve.server.wire_schema", run_name="__main__")
    assert "CellarView" in json.loads(capsysbinary.readouterr().out)["$defs"]


def test_a_second_game_cannot_take_its_id(cellar, monkeypatch):
    monkeypatch.setattr(f"{__name__}.ENTRY", cellar, raising=False)
    with pytest.raises(ValueError, match="both register a game called 'cellar'"):
        registry.register(__name__)


class CellarAdapter(Adapter):
    name, game, seeds, steps = "cellar", Cellar(BUILT_IN), 3, 80
    milestones = frozenset({"victory", "defeat"})

    def secrets(self, state):
        return {f"{state.world.door} steps away"}

    def disguise(self, draft):
        draft.world.door += 1

    def reached(self, step):
        return {step.after.world.outcome}


def test_it_passes_the_random_play_suite():
    adapter = CellarAdapter()
    for seed in range(adapter.seeds):
        random_play.test_random_play_keeps_every_promise(adapter, seed)
    random_play.test_random_play_gets_to_every_part_of_the_game(adapter)
