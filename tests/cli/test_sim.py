import tomllib

import pytest

from delve.store.database import open_database
from delve.store.store import Store
from delve.workshop.homebrew import pack_library
from delve.workshop.simulator import balancing
from delve.workshop.simulator.batches import BatchRunner
from tests.workshop.maps.kit import two_rooms

PACK = """
[[creatures]]
id = "bog_hag"
name = "Bog Hag"
source = "house"
icon = "person"
hits = 3
gear = ["dagger"]
"""
ONCE = ("--runs", 1, "--seed", 1)


@pytest.mark.parametrize("encounter", ["2 goblins", "drowned_abbey"])
def test_one_seed_gives_one_result_whatever_the_jobs(delve, encounter):
    alone, shared = (delve.json("sim", encounter, "--runs", 4, "--seed", 5, "--jobs", jobs) for jobs in (1, 2))
    assert alone == shared
    assert alone["runs"] == 4 and alone["attacks"] > 4
    assert alone["win_interval"][0] <= alone["win_rate"] <= alone["win_interval"][1]
    assert alone["dealt"] != delve.json("sim", encounter, "--runs", 4, "--seed", 6, "--jobs", 1)["dealt"]


@pytest.mark.parametrize("foes", ["2 goblins, Wolf", "goblin:2,wolf", "2x goblin + 1 wolves", "GOBLIN x2; wolf,"])
def test_foes_are_read_as_people_type_them(delve, foes):
    assert delve.json("sim", foes, *ONCE)["title"] == "2 × Goblin and 1 × Wolf"


def test_the_report_and_a_story_are_printed(delve):
    out = delve("sim", "--foes", "Briar Prince", "--party", "Elf, dwarf knight", "--story", "worst", *ONCE).out
    for words in ("Turn 1", "Elf, Dwarf and Knight, played by bots", "Win rate", "AP spent", "Damage to the foes"):
        assert words in out


def test_with_nothing_named_the_encounters_are_listed(delve):
    assert "skirmish" in delve.json("sim")["encounters"]["multiverse"]


def test_a_party_may_come_from_files(delve, tmp_path):
    file = tmp_path / "my hero.toml"
    traits = "strike = 6\nshoot = 5\nmove = 4\ndefense = 3\nhealth = 2\nmagic = 1"
    file.write_text(f'name = "Ольга"\nspecials = ["strong", "tough"]\n[traits]\n{traits}', "utf-8")
    assert delve.json("sim", "drowned_abbey", "--party", f"{file},elf", *ONCE)["party"] == ["Ольга", "Elf"]
    assert "other game" in delve.refusal("sim", "skirmish", "--party", file)


def test_foes_may_come_from_a_pack_or_the_library(delve, tmp_path):
    (tmp_path / "hags.toml").write_text(PACK)
    engine = open_database(tmp_path / "data")
    pack_library.add(Store(engine), "multiverse", "Hags", PACK)
    engine.dispose()
    packed = delve.json("sim", "2 bog hags", "--pack", tmp_path / "hags.toml", *ONCE)
    assert packed["title"] == "2 × Bog Hag"
    assert packed == delve.json("sim", "2 bog hags", "--data", tmp_path / "data", *ONCE)


def test_only_the_map_that_is_fought_on_is_read_from_the_library(delve, tmp_path, monkeypatch):
    data, file = ("--data", tmp_path / "data"), tmp_path / "map.dd2vtt"
    file.write_bytes(two_rooms())
    for name in ("Old keep", "Mill"):
        delve.json("map", "import", file, "--name", name, *data)
    assert {"Old keep", "Mill"} <= set(delve.json("sim", *data)["encounters"]["multiverse"].values())

    read, combine = [], pack_library.combine

    def noting(game, packs, only_maps):
        read.extend(pack.name for pack in packs)
        return combine(game, packs, only_maps)

    monkeypatch.setattr(pack_library, "combine", noting)
    delve.json("sim", "--foes", "goblin", *data, *ONCE)
    assert read == []
    delve.json("sim", "old keep", "--foes", "goblin", *data, *ONCE)
    assert read == ["Old keep"]


def test_a_simulation_stops_at_a_stated_precision(delve):
    found = delve.json("sim", "6 drowned_monk", "--precision", 15, "--seed", 1, "--jobs", 1)
    assert all(abs(end - found["win_rate"]) <= 0.15 for end in found["win_interval"]) and found["runs"] <= 60
    assert delve.json("sim", "6 drowned_monk", "--precision", 1, "--runs", 3, "--jobs", 1)["runs"] == 3


def test_an_interrupted_search_gives_its_best_lineup_so_far(delve, monkeypatch):
    def interrupt(*_):
        raise KeyboardInterrupt

    monkeypatch.setattr(BatchRunner, "play", interrupt)
    found = delve.json("balance", "drowned_monk", "--jobs", 1)
    assert (found["verdict"], found["fights"]) == ("unchecked", 0) and "drowned_monk" in found["pack"]


def test_a_balanced_fight_is_kept_as_a_pack_that_can_be_simulated(delve, tmp_path, monkeypatch):
    monkeypatch.setattr(balancing, "SEARCH_RUNS", (1,))
    monkeypatch.setattr(balancing, "CHECKS", range(1, 3))
    monkeypatch.setattr(balancing, "MAX_FIGHTS", 2)
    file = tmp_path / "kept.toml"
    found = delve.json("balance", "goblins", "--difficulty", "60%", "--jobs", 1, "--name", "Toll gate", "-o", file)
    assert (found["target"], found["id"], next(iter(found["foes"]))) == (0.6, "toll_gate", "goblin")
    assert tomllib.loads(file.read_text("utf-8"))["encounters"][0]["map"].count("a") == found["foes"]["goblin"]
    assert delve.json("sim", "toll_gate", "--pack", file, *ONCE)["title"] == "Toll gate"
    assert "exists already" in delve.refusal("balance", "goblin", "-o", file)


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("sim skirmsh", "Did you mean skirmish"),
        ("sim --foes gobiln", "Did you mean goblin"),
        ("sim --foes goblin,briar_prince", "no foe called 'briar_prince'"),
        ("sim --foes goblin:0", "at least one foe"),
        ("sim --foes goblin:41", "40 foes of one kind"),
        ("sim --foes ogre:20", "room for 64"),
        ("sim --foes briar_prince:2", "one boss at most"),
        ("sim shimmer/hall --foes goblin", "not on a band's"),
        ("sim skirmish --party elf", "no Hero called 'elf'"),
        ("sim skirmish --party ,", "1 to 6"),
        ("sim skirmish --party nobody.toml", "nobody.toml: No such file"),
        ("sim skirmish --level 6", "no level 6"),
        ("sim skirmish --runs 0", "--runs"),
        ("sim skirmish --game chess", "no game called 'chess'"),
        ("sim skirmish --pack nowhere.toml", "nowhere.toml"),
        ("sim skirmish --data nowhere", "No games are saved"),
        ("balance unicorn", "no kind of foe"),
        ("balance goblin --difficulty 100", "5 to 95"),
        ("balance goblin --map nowhere --jobs 1", "no encounter called 'nowhere'"),
    ],
)
def test_bad_input_is_refused_with_its_cause(delve, command, cause):
    assert cause in delve.refusal(*command.split())
