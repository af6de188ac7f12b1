import os
import subprocess
import sys

import pytest

from delve.games.adventurers.model.entries import built_in
from delve.kernel import autoplay
from tests.served import DELVE


def test_a_roll_adds_up_and_repeats_with_its_seed(delve):
    roll = delve.json("roll", "20d6", "+", "3", "--seed", 7)
    assert len(roll["dice"]) == 20 and roll["total"] == sum(roll["dice"]) + 3
    assert roll == delve.json("roll", "20d6+3", "--seed", 7) != delve.json("roll", "20d6+3", "--seed", 8)
    assert delve("roll", "20d6+3", "--seed", 7).out.endswith(f"= {roll['total']}\n")


def test_an_expression_may_start_with_a_minus(delve):
    assert delve.json("roll", "-3+1d1")["total"] == -2


def test_the_odds_of_dice_are_exact_fractions(delve):
    assert delve.json("odds", "dice", "2d2kh1") == {"mean": "7/4", "distribution": {"1": "1/4", "2": "3/4"}}
    assert "Mean 7.00" in delve("odds", "dice", "2d6").out


@pytest.mark.parametrize(
    ("options", "success"),
    [
        ("--difficulty 7", "3/4"),
        ("--defense 7", "5/9"),
        ("--difficulty 7 --assist", "15/16"),
        ("--difficulty 4", "1"),
        ("--difficulty 10", "0"),
    ],
)
def test_the_odds_of_a_test_keep_the_best_die(delve, options, success):
    assert delve.json("odds", "adventurers", "--trait", 3, *options.split())["success"] == success


def test_a_pack_list_counts_each_kind(delve):
    counts = delve.json("pack", "list", "Adventurers")["counts"]
    assert (counts["profiles"], counts["specials"], counts["monsters"]) == (12, 14, len(built_in().monsters))
    assert {"bosses", "traps", "treasures", "quests", "themes"} <= set(counts)
    assert "Dwarf [book]" in delve("pack", "list", "adventurers").out


def test_autoplay_accounts_for_every_run_and_repeats_with_its_seed(delve):
    command = ("autoplay", "adventurers", "--runs", 2, "--seed", 1, "--party", "Elf, dwarf")
    tally = delve.json(*command)
    assert tally["runs"] == tally["victories"] + tally["defeats"] + tally["retreats"] == 2
    assert tally["stalled"] == 0 < tally["decisions"]
    assert delve.json(*command) == tally


def test_one_run_prints_its_story(delve):
    story = delve("autoplay", "adventurers", "--seed", 1, "--party", "bard").out
    assert story.startswith("# ") and "\n## " in story and "Bard" in story


def test_a_run_that_stalls_is_counted(delve, monkeypatch):
    def stall(*_):
        raise autoplay.Stalled

    monkeypatch.setattr(autoplay, "play_out", stall)
    assert delve.json("autoplay", "adventurers")["stalled"] == 1


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("dance", "dance"),
        ("roll", "EXPR"),
        ("roll 2d6+banana --json", "banana"),
        ("roll 9999999d6", "too many dice"),
        ("roll d6 --seed soon", "--seed"),
        ("odds dice 1000d1000 --json", "too long"),
        ("odds adventurers --trait 3", "--difficulty or --defense"),
        ("odds adventurers --trait 3 --difficulty 7 --defense 7", "not both"),
        ("odds adventurers --difficulty 7", "--trait"),
        ("autoplay chess", "chess"),
        ("autoplay adventurers --runs 0", "--runs"),
        ("autoplay adventurers --party elf,ninja --json", "ninja"),
        ("autoplay adventurers --party ,", "not 0"),
        ("autoplay adventurers --party " + "elf," * 7, "not 7"),
        ("autoplay adventurers --quest grail", "grail"),
        ("pack list chess", "chess"),
        ("hero show ninja --json", "nor a file"),
    ],
)
def test_bad_input_exits_2_with_one_message_that_names_the_cause(delve, command, cause):
    assert cause in delve.refusal(*command.split())


@pytest.mark.parametrize("flag", ["-h", "--help"])
def test_help_lists_the_commands(delve, flag):
    result = delve(flag)
    assert result.code == 0 and "autoplay" in result.out


def test_output_survives_an_encoding_that_lacks_a_letter():
    done = subprocess.run(
        [DELVE, "roll", "1d1 # Łukasz"], env={**os.environ, "PYTHONIOENCODING": "cp1252"}, capture_output=True
    )
    assert (done.returncode, done.stderr) == (0, b"")
    assert b"?ukasz" in done.stdout


def test_rolling_dice_loads_no_server_database_or_game():
    script = "import sys, delve.cli.main; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", script], text=True).split())
    assert "delve.cli.dice" in loaded
    assert loaded.isdisjoint({"litestar", "sqlalchemy", "uvicorn", "delve.games"})
