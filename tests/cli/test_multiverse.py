from fractions import Fraction

import pytest

from delve.games.multiverse.validation.vocabulary import built_in


@pytest.mark.rule("M11", "M14", "M15")
@pytest.mark.parametrize(
    ("options", "twentieths"),
    [
        ("--modifier 7 --mark 13 --crit-range 2", (2, 13, 4, 1)),
        ("--modifier 7 --mark 13 --crit-range 2 --attack 2", (1, 12, 6, 1)),
        ("--modifier 7 --mark 13 --crit-range 2 --attack 5", (0, 11, 8, 1)),
        ("--modifier 1 --mark 11 --attack 3", (0, 10, 9, 1)),
        ("--modifier -3 --mark 40", (1, 0, 18, 1)),
        ("--modifier 0 --mark 1 --crit-range 15 --fumble-range 10", (10, 0, 0, 10)),
    ],
)
def test_the_odds_of_a_resolution_are_disjoint_fractions(delve, options, twentieths):
    results = zip(("crit", "success", "failure", "fumble"), twentieths, strict=True)
    assert delve.json("odds", "multiverse", *options.split()) == {result: str(Fraction(n, 20)) for result, n in results}


@pytest.mark.rule("M01", "M02", "M04", "M05", "M06")
def test_ez_has_the_books_numbers(delve):
    ez = delve.json("hero", "show", "Ez")
    assert ez["attributes"] == {"agility": 4, "endurance": 2, "might": 1, "awareness": 2, "charm": 3, "knowledge": 1}
    assert [ez["defenses"][which] for which in ("agility", "endurance", "awareness")] == [14, 12, 12]
    assert (ez["essence"], ez["heroics"], ez["carrying"], ez["hits"]) == (2, 3, 11, 10 + 6 + 2 * 2)
    assert ez["defenses"]["armor"] >= 14


def test_brumtha_has_might_5_and_the_doomhammer(delve):
    brumtha = delve.json("hero", "show", "brumtha")
    assert (brumtha["attributes"]["might"], brumtha["carrying"]) == (5, 15)
    assert "Doomhammer" in delve("hero", "show", "brumtha").out


def test_a_pack_list_counts_each_kind(delve):
    counts = delve.json("pack", "list", "multiverse")["counts"]
    for kind in ("heroes", "creatures", "talents", "items", "hazards", "encounters"):
        assert counts[kind] == len(getattr(built_in(), kind))
    assert "Brumtha [book]" in delve("pack", "list", "multiverse").out


def test_autoplay_accounts_for_every_run_and_repeats_with_its_seed(delve):
    command = ("autoplay", "multiverse", "--runs", 2, "--seed", 1, "--party", "Ez, brumtha")
    tally = delve.json(*command)
    assert tally["runs"] == tally["victories"] + tally["defeats"] + tally["retreats"] == 2
    assert tally["stalled"] == 0 < tally["decisions"]
    assert delve.json(*command) == tally


def test_one_run_prints_its_story(delve):
    story = delve("autoplay", "multiverse", "--seed", 1, "--encounter", "skirmish").out
    assert story.startswith("# Skirmish") and "Gnoll" in story and "Brumtha" in story
    assert "\nThe encounter ends after " in story and "Strikes" not in story


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("odds multiverse --mark 10", "--modifier"),
        ("odds multiverse --modifier 1 --mark 10 --attack 0", "--attack"),
        ("odds multiverse --modifier 1 --mark 10 --crit-range 21", "--crit-range"),
        ("autoplay multiverse --party ez,elf --json", "elf"),
        ("autoplay multiverse --party " + "ez," * 7, "not 7"),
        ("autoplay multiverse --encounter picnic", "picnic"),
    ],
)
def test_bad_input_exits_2_with_one_message_that_names_the_cause(delve, command, cause):
    assert cause in delve.refusal(*command.split())
