import pytest

from delve.workshop.heroes.files import MAX_BYTES

TOP = 'name = "Zoë"\nspecials = ["fast", "nightsight"]\n'
TRAITS = "[traits]\nstrike = 6\nshoot = 5\nmove = 4\ndefense = 3\nhealth = 2\nmagic = 1\n"
SHEET = TOP + TRAITS


@pytest.fixture(autouse=True)
def no_saved_games(monkeypatch, tmp_path):
    monkeypatch.setattr("delve.cli.hero.data_folder", lambda _: tmp_path / "data")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "zoë's sheet.toml"


def test_a_ready_adventurer_has_six_traits_and_two_specials(delve):
    elf = delve.json("hero", "show", "Elf")
    assert list(elf["traits"]) == ["strike", "shoot", "move", "defense", "health", "magic"]
    assert (sorted(elf["traits"].values()), len(elf["specials"])) == ([1, 2, 3, 4, 5, 6], 2)
    assert delve("hero", "show", "elf").out.startswith("Elf, Level 1\nStrike ")


@pytest.mark.parametrize(
    "text",
    [SHEET, "\ufeff" + SHEET.replace("\n", "\r\n"), SHEET.title(), SHEET.replace("6", '"6"')],
    ids=["plain", "notepad", "capitals", "quoted number"],
)
def test_a_sheet_is_read_as_people_save_it(delve, file, text):
    file.write_bytes(text.encode())
    assert delve.json("hero", "show", file) == {
        "name": "Zoë",
        "level": 1,
        "traits": {"strike": 6, "shoot": 5, "move": 4, "defense": 3, "health": 2, "magic": 1},
        "specials": ["Fast", "Nightsight"],
    }


MISTAKES = {
    "name: it is inside the [traits] section": TRAITS + TOP,
    "no Hero in this file": "",
    "missing required field `name`": SHEET.partition("\n")[2],
    "unknown field `luck`": "luck = 3\n" + SHEET,
    "'Name' is given twice": TOP + 'Name = "Other"\n' + TRAITS,
    "'Move' is given twice": SHEET + "Move = 4\n",
    "traits.strike: it needs a small whole number": SHEET.replace("6", '"six"'),
    "traits.magic: it needs a small whole number": SHEET.replace("1", "true"),
    "each number once": SHEET.replace("6", "5"),
    "traits: there is no 'defence'": SHEET.replace("defense", "defence"),
    "specials: there is no 'quick'": SHEET.replace("fast", "quick"),
    "line 4": SHEET.replace("strike =", "strike:"),
    "far too long": SHEET.replace("6", "6" * 5000),
    "backticks": f"```toml\n{SHEET}```\n",
    "too large": SHEET + "#" * MAX_BYTES,
}


@pytest.mark.parametrize("cause", MISTAKES)
def test_a_mistake_in_a_sheet_is_named_with_the_file(delve, file, cause):
    file.write_text(MISTAKES[cause], "utf-8")
    message = delve.refusal("hero", "show", file, "--json")
    assert cause in message and file.name in message


def test_another_encoding_or_a_folder_is_refused(delve, file):
    file.write_text(SHEET, "utf-16")
    assert "Save it again, with UTF-8" in delve.refusal("hero", "show", file)
    assert "Cannot read" in delve.refusal("hero", "show", file.parent)
