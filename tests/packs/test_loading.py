import json
import tomllib

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from jsonschema import Draft202012Validator

from delve.packs import toml_files
from delve.packs.loading import built_in_files
from delve.packs.mistakes import PackError
from delve.table.registry import GAMES
from delve.workshop.homebrew import drafts, pack_files
from tests.packs.kit import copied, mistakes, said

HEX = """
[[talents]]
id = "bog_hex"
name = "Bog Héx"
icon = "evil-moon"
origin = "Hag"
flavor = "Don't, −1 say “TRUE” # [[[ things."
target = "foe"
range = 6
open = true
after = ["evil_eye"]
effect.success = [{ do = "damage", dice = "1d8 + might", type = "toxin" }]
bonuses = [{ to = "agility_defense", amount = -1 }]
"""


def loaded(text):
    return pack_files.content_with("multiverse", [("mine.toml", toml_files.text_of("mine.toml", text.encode()))])


@pytest.mark.parametrize("game", GAMES)
def test_built_in_pages_pass_every_check_and_read_the_same_as_homebrew(game):
    built_in = pack_files.vocabulary(game).built_in()
    empty = type(built_in)(**{kind: {} for kind in built_in.__struct_fields__})
    content, _, found = pack_files.overlay_of(game, built_in_files(f"delve.games.{game}", "delve.story"), empty)
    assert list(map(str, found)) == []
    assert content == built_in


@pytest.mark.parametrize("game", GAMES)
def test_the_schema_takes_what_ships_and_no_unknown_field(game):
    Draft202012Validator.check_schema(schema := json.loads(pack_files.schema(game)))
    judge = Draft202012Validator(schema)
    for name, text in (*built_in_files(f"delve.games.{game}", "delve.story"), *pack_files.examples(game)):
        assert [f"{name} {error.json_path}" for error in judge.iter_errors(tomllib.loads(text))] == []
    assert not judge.is_valid(tomllib.loads(text.replace("\nname = ", "\ncolour = 1\nname = ", 1)))


@pytest.mark.parametrize("game", GAMES)
def test_a_pack_survives_the_editor(game):
    written = drafts.as_toml(drafts.entries_in(game, pack_files.examples(game)))
    assert pack_files.content_with(game, [("mine", written)]) == pack_files.content_with(
        game, pack_files.examples(game)
    )


def test_a_pack_adds_house_entries_and_replaces_built_in_ones():
    content = loaded(HEX + drafts.as_toml({"creatures": [copied("multiverse", "creatures", "goblin", hits=77)]}))
    assert (content.talents["bog_hex"].source, content.creatures["goblin"].hits) == ("house", 77)
    assert content.talents["bog_hex"].flavor == "Don't, −1 say “TRUE” # [[[ things."
    assert pack_files.vocabulary("multiverse").built_in().creatures["goblin"].hits != 77


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("\n", "\r\n"),
        ("\n", "\r"),
        ("é", "e\u0301"),
        ("\n[[talents]]", "\ufeff[[Talents]]"),
        ("[[talents]]", "[talents]"),
        ("1d8 + might", "1D8 + Might"),
        ("1d8 + might", "1d8+might"),
        ("1d8 + might", " d8 +\u00a0MIGHT "),
        ("= -1", "= −1"),
        ("= -1", '= "−1"'),
        ('"toxin"', '"Toxin"'),
        ('"agility_defense"', '"Agility Defense"'),
        ('"bog_hex"', '"Bog-Hex"'),
        ('["evil_eye"]', '"Evil Eye"'),
        ('"evil-moon"', '"Evil Moon"'),
        ('"Hag"', "“Hag”"),
        ("range = 6", "Range\u00a0= 6.0"),
        ("true", "True"),
    ],
)
def test_a_pack_as_people_save_it_loads_as_a_clean_one(clean, typed):
    assert clean in HEX
    assert loaded(HEX.replace(clean, typed)) == loaded(HEX)


@pytest.mark.parametrize(
    ("clean", "typed", "words"),
    [
        ("range", "rnage", "talents 'bog_hex', rnage: There is no such field. Did you mean 'range'?"),
        ("origin", "orign", "talents 'bog_hex', orign: There is no such field. Did you mean 'origin'?"),
        ('origin = "Hag"', "", "origin: This is missing."),
        ("toxin", "toxic", "effect.success[1].type: 'toxic' is not one of the choices. Did you mean 'toxin'?"),
        ("evil_eye", "evil_ey", "after[1]: 'evil_ey' is not among the talents. Did you mean 'evil_eye'?"),
        ("evil-moon", "evil-mooon", "icon: 'evil-mooon' is not an icon. Did you mean 'evil-moon'?"),
        ("range = 6", "range = 60", "range: 60 is out of range. Use 1 to 24."),
        ("range = 6", "range = nan", "range: nan is out of range."),
        ("range = 6", "range = 2.5", "range: This must be a whole number, not 2.5."),
        ("range = 6", "range = 2020-01-01", "range: This must be a whole number"),
        ("range = 6", "range = 6\nRange = 5", "given twice"),
        ("1d8", "1d0", "dice: '1d0 + might' cannot be rolled."),
        ("might", "mihgt", "cannot be rolled"),
        ('"bog_hex"', '"łoś"', "id: 'łoś' cannot be used here."),
        ("[[talents]]", "[[talnets]]", "talnets: This game has no such kind of entry. Did you mean 'talents'?"),
        ("[[talents]]", "title = 'Mine'\n[[talents]]", "title: This belongs to no entry."),
        ('"Hag"', "Hag", "(at line 6, column 10). Put words in straight quotes"),
    ],
)
def test_a_mistake_names_its_file_entry_field_and_remedy(clean, typed, words):
    (mistake,) = mistakes("multiverse", HEX.replace(clean, typed))
    assert mistake.file == "mine.toml" and mistake.advice and words in str(mistake)


def test_every_mistake_is_listed_in_one_go():
    slips = HEX.replace("range", "rnage").replace("evil_eye", "nothing_at_all").replace('dice = "1d8 + might", ', "")
    found = pack_files.overlay_of("multiverse", [("a", "[["), ("b", slips), ("c", HEX.replace("bog_hex", "other") * 2)])
    assert [(mistake.file, mistake.entry, mistake.field) for mistake in found.mistakes] == [
        ("a", "", ""),
        ("b", "bog_hex", "rnage"),
        ("b", "bog_hex", "after[1]"),
        ("b", "bog_hex", "effect.success[1].dice"),
        ("c", "other", "id"),
    ]


def test_an_entry_that_cannot_be_read_is_not_also_reported_as_missing():
    user = copied("multiverse", "creatures", "goblin", talents=["bog_hex"])
    assert len(said("multiverse", HEX.replace('"foe"', '"everybody"'), creatures=[user])) == 1


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("a = " + "[" * 100_000, "nested more than 20"),
        ("a" + ".a" * 100_000 + " = 1", "nested more than 20"),
        ('"a"' + '."a"' * 100_000 + " = 1", "nested more than 20"),
        ("a = " + "9" * 100_000, "far too long"),
        (HEX + "".join(f"needs.a{n} = 1\n" for n in range(501)), "at most 500"),
        ("#" * 2_000_001, "2,000,000 bytes at most"),
        ("[[items]]\n" * 2001, "2,000 entries at most"),
        ('a = """' + '\\"""' * 50_000, "cannot be read"),
    ],
    ids=range(8),
)
def test_a_pack_past_a_limit_is_refused(text, words):
    (mistake,) = said("multiverse", text)
    assert words in mistake


def test_another_encoding_is_refused_by_name():
    with pytest.raises(PackError, match="UTF-8"):
        toml_files.text_of("mine.toml", HEX.encode("utf-16"))


ANYTHING = st.recursive(
    st.sampled_from([-1, 0, 3, 10**30, 2.5, True, "", "goblin", "site", "1d6", "@"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["do", "kind", "a"]), inner),
    max_leaves=5,
)


def _slots(value):
    for key in list(value) if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from _slots(value[key])


@settings(max_examples=40, deadline=None)
@given(st.sampled_from(list(GAMES)), st.integers(0, 10_000), ANYTHING)
def test_whatever_is_put_in_a_field_gets_advice_and_never_a_crash(game, place, value):
    entries = drafts.entries_in(game, pack_files.examples(game))
    slots = [slot for rows in entries.values() for row in rows for slot in _slots(row)]
    holder, key = slots[place % len(slots)]
    holder[key] = value
    assert all(mistake.advice not in ("", "Correct it.") for mistake in mistakes(game, **entries))
