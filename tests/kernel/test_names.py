import pytest

from delve.kernel.names import name_key, tidy_name

INVISIBLE = ["\u200b", "\u200c", "\u200d", "\u2060", "\ufeff", "\u00ad", "\u202e", "\ufe0f", "\u034f", "\U000e0041"]
BLANK = ["\u3164", "\u2800", "\u115f", "\uffa0", "\u00a0", "\0", "\n"]
ENGLAND = "\U0001f3f4\U000e0067\U000e0062\U000e0065\U000e006e\U000e0067\U000e007f"
WALES = "\U0001f3f4\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f"
SHAPED = {
    "a mage": "\U0001f9d9\u200d\u2640\ufe0f",
    "a rainbow flag": "\U0001f3f3\ufe0f\u200d\U0001f308",
    "a keycap": "1\ufe0f\u20e3",
    "a regional flag": f"Ann {ENGLAND}",
    "Persian": "علی\u200cرضا",
    "Sinhala": "ශ්\u200dරී",
    "Malayalam that ends in a joiner": "അവന്\u200d",
    "a variant kanji": "葛\U000e0100城",
}


@pytest.mark.parametrize("sign", INVISIBLE, ids=ascii)
def test_an_invisible_character_is_dropped_from_a_latin_name(sign):
    assert tidy_name(f"{sign}A{sign}nn {sign} Lee{sign}{sign}") == "Ann Lee"


@pytest.mark.parametrize("sign", [*INVISIBLE, *BLANK, "\u0301"], ids=ascii)
def test_a_name_that_shows_nothing_is_empty(sign):
    assert tidy_name(f"{sign} {sign}{sign}") == ""


@pytest.mark.parametrize("name", SHAPED.values(), ids=SHAPED)
def test_joiners_and_selectors_that_shape_a_name_are_kept(name):
    assert tidy_name(name) == name


@pytest.mark.parametrize("sign", [*INVISIBLE, *BLANK], ids=ascii)
@pytest.mark.parametrize("name", ["Ann", "明", *SHAPED.values()], ids=ascii)
def test_nothing_invisible_makes_a_name_another(name, sign):
    assert name_key(name + sign) == name_key(sign + name) == name_key(name)


def test_case_width_and_the_spelling_of_accents_make_no_difference_but_letters_and_flags_do():
    assert name_key("ZOE\u0308") == name_key("ｚｏë") == name_key("Zoe\u200b\u0308")
    assert len({name_key(name) for name in ("Zoe", "Zoë", "Zo e", ENGLAND, WALES)}) == 5
