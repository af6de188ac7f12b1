import json

import pytest
from typer.testing import CliRunner

from delve.cli.main import app
from delve.store import deleted_entries, library
from delve.store.database import open_database
from delve.store.store import Store
from delve.table.registry import GAMES
from delve.workshop.homebrew import pack_files


def pack(*arguments):
    return CliRunner().invoke(app, ["pack", *map(str, arguments)], catch_exceptions=False)


@pytest.mark.parametrize("game", GAMES)
def test_a_new_pack_passes_the_check_and_is_never_overwritten(game, tmp_path):
    assert pack("new", game.title(), tmp_path / "mine").exit_code == 0
    assert json.loads(pack("check", tmp_path / "mine", "--json").stdout)["game"] == game
    again = pack("new", game, tmp_path / "mine")
    assert again.exit_code == 2 and "already has" in again.stderr


def test_the_check_lists_the_mistakes_of_every_file(tmp_path):
    pack("new", "multiverse", tmp_path)
    for name, right, wrong in (("heroes.toml", "range = 10", "rnage = 10"), ("creatures.toml", '"frog"', '"frogg"')):
        (tmp_path / name).write_text((tmp_path / name).read_text().replace(right, wrong))
    result = pack("check", tmp_path, "--json")
    assert result.exit_code == 2
    assert result.stderr.splitlines() == [
        "creatures.toml: creatures 'mire_toad', icon: 'frogg' is not an icon. Did you mean 'frog'?",
        "heroes.toml: talents 'thunderhead', rnage: There is no such field. Did you mean 'range'?",
        "2 mistakes.",
    ]
    assert [row["field"] for row in json.loads(result.stdout)["mistakes"]] == ["icon", "rnage"]


@pytest.mark.parametrize(
    ("text", "words"),
    [(None, "No such file"), ("", "no entries"), ('[[terms]]\nid = "a"', "either game"), ("[[monster]]", "'monsters'")],
)
def test_what_is_no_pack_is_refused(text, words, tmp_path):
    if text is not None:
        (tmp_path / "mine.toml").write_text(text)
    result = pack("check", tmp_path / "mine.toml")
    assert result.exit_code == 2 and words in result.stderr


def test_adding_a_pack_names_the_ids_that_it_shares_and_replacing_one_keeps_what_it_drops(tmp_path):
    pack("new", "adventurers", tmp_path / "bees")
    adding, page = ("add", tmp_path / "bees", "--data", tmp_path / "data"), tmp_path / "bees" / "monsters.toml"
    pack(*adding)
    page.write_text(page.read_text().replace("Iron Drone", "Tin Drone"))
    assert "Iron Drone in “bees” and Tin Drone in “wasps” have one id" in pack(*adding, "--name", "wasps").stdout
    replaced = json.loads(pack(*adding, "--replace", "--json").stdout)
    dropped = deleted_entries.listed(Store(open_database(tmp_path / "data")), replaced["pack"])
    assert (replaced["clashes"], [entry.name for entry in dropped]) == ([], ["Iron Drone"])


def test_a_folder_goes_into_the_library_and_replaces_only_when_asked(tmp_path):
    pack("new", "adventurers", tmp_path / "bees")
    adding = ("add", tmp_path / "bees", "--data", tmp_path / "data")
    assert [pack(*adding).exit_code, pack(*adding).exit_code, pack(*adding, "--replace").exit_code] == [0, 2, 0]
    (kept,) = library.packs(Store(open_database(tmp_path / "data")), "adventurers")
    assert kept.name == "bees" and "iron_hive" in pack_files.content_with("adventurers", [("bees", kept.text)]).themes
