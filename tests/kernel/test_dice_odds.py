from fractions import Fraction
from operator import add, mul, sub
from typing import Any

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from icepool import d  # type: ignore[import-untyped]

from delve.kernel.dice import DiceError, parse
from delve.kernel.dice_odds import MAX_STEPS, distribution, histogram, mean


def assert_same_odds(text: str, die: Any) -> None:
    expected = [(total, Fraction(ways, die.denominator())) for total, ways in sorted(die.items())]
    assert list(distribution(parse(text)).items()) == expected, text


@pytest.mark.parametrize("sides", [1, 2, 3, 6, 10])
@pytest.mark.parametrize("count", range(1, 7))
def test_every_way_to_keep_or_drop_agrees_with_icepool(count: int, sides: int) -> None:
    for kept in range(1, count + 1):
        highest, lowest = d(sides).highest(count, kept), d(sides).lowest(count, kept)
        assert_same_odds(f"{count}d{sides}kh{kept}", highest)
        assert_same_odds(f"{count}d{sides}dl{count - kept}", highest)
        assert_same_odds(f"{count}d{sides}kl{kept}", lowest)
        assert_same_odds(f"{count}d{sides}dh{count - kept}", lowest)


def test_arithmetic_on_dice_agrees_with_icepool() -> None:
    assert_same_odds("2d6 + 3 kick the door", 2 @ d(6) + 3)
    assert_same_odds("d6 - d6", d(6) - d(6))
    assert_same_odds("2 * d% - 1", d(100) * 2 - 1)
    assert_same_odds("-(d4 - 2) * (2d20kl1 - d8)", -(d(4) - 2) * (d(20).lowest(2, 1) - d(8)))
    assert_same_odds("0 * d6", d(6) * 0)


@pytest.mark.parametrize(
    ("rule", "faces"),
    [
        ("ro1", [1]),
        ("ro3", [3]),
        ("ro<=2", [1, 2]),
        ("ro>=3", [3, 4, 5]),
        ("ro1ro4ro1", [1, 4]),
        ("ro<=4", [1, 2, 3, 4]),
    ],
)
@pytest.mark.parametrize("count", range(1, 6))
def test_rerolling_once_agrees_with_icepool(count, rule, faces):
    die = d(5).reroll(list(faces), depth=1)
    assert_same_odds(f"{count}d5{rule}", count @ die)
    for kept in range(1, count + 1):
        assert_same_odds(f"{count}d5{rule}kh{kept}", die.highest(count, kept))
        assert_same_odds(f"{count}d5{rule}kl{kept}", die.lowest(count, kept))


def test_rerolling_every_face_changes_nothing():
    assert_same_odds("3d5ro<=5kh2", d(5).highest(3, 2))


def test_division_labels_and_words_agree_with_icepool():
    assert_same_odds("8d6 / 2", (8 @ d(6)) // 2)
    assert_same_odds("8d6 + 3 fire, halved", (8 @ d(6) + 3) // 2)
    assert_same_odds("(d6 - 4) / 3 * 2", (d(6) - 4) // 3 * 2)
    assert_same_odds("d100 / d6", d(100) // d(6))
    assert_same_odds("d20 / -d4", d(20) // -d(4))
    assert_same_odds("4d6d1", d(6).highest(4, 3))
    assert_same_odds("1d8 [slash] + 2d6 [fire]", d(8) + 2 @ d(6))
    assert_same_odds("1d20 + 1d4 + 5 stealth adv", d(20).highest(2, 1) + d(4) + 5)
    assert_same_odds("1d20ro1 + 5 at disadvantage", d(20).reroll([1], depth=1).lowest(2, 1) + 5)


def test_the_advice_for_rerolling_until_no_one_is_left_has_the_same_odds():
    with pytest.raises(DiceError, match=r"‘4d5kh3 \+ 3’"):
        parse("4d6rr1kh3")
    assert_same_odds("4d5kh3 + 3", d(6).reroll([1], depth="inf").highest(4, 3))


def test_repeated_rolls_have_no_odds_of_their_own():
    with pytest.raises(DiceError, match=r"one roll at a time\. Did you mean ‘4d6kh3’"):
        distribution(parse("6#4d6kh3"))


@st.composite
def pools(draw: Any) -> tuple[str, Any]:
    count, sides = draw(st.integers(1, 5)), draw(st.integers(1, 8))
    kept, die = draw(st.integers(1, count)), d(sides)
    ways = {
        "": count @ die,
        f"kh{kept}": die.highest(count, kept),
        f" DL{count - kept}": die.highest(count, kept),
        f"kl{kept}": die.lowest(count, kept),
        f"dh{count - kept}": die.lowest(count, kept),
    }
    rule = draw(st.sampled_from(list(ways)))
    return f"{count}d{sides}{rule}", ways[rule]


def joined(left: tuple[str, Any], sign: str, right: tuple[str, Any]) -> tuple[str, Any]:
    return f"({left[0]} {sign} {right[0]})", {"+": add, "−": sub, "*": mul}[sign](left[1], right[1])


terms = pools() | st.integers(0, 9).map(lambda number: (str(number), d(1) * number))


@settings(deadline=None)
@given(st.recursive(terms, lambda inner: st.builds(joined, inner, st.sampled_from("+−*"), inner), max_leaves=3))
def test_any_expression_agrees_with_icepool(expression: tuple[str, Any]) -> None:
    assert_same_odds(*expression)


def test_a_histogram_joins_totals_only_when_there_are_too_many() -> None:
    tenth = Fraction(1, 10)
    assert histogram(distribution(parse("d10")), 10) == dict.fromkeys(map(str, range(1, 11)), tenth)
    assert histogram(distribution(parse("d10")), 3) == {"1 to 4": 4 * tenth, "5 to 8": 4 * tenth, "9 to 10": 2 * tenth}


def test_ordinary_big_rolls_agree_with_icepool() -> None:
    assert_same_odds("100d6", 100 @ d(6))
    assert_same_odds("10d100", 10 @ d(100))
    assert_same_odds("20d20kh10", d(20).highest(20, 10))


def test_a_plain_number_is_certain() -> None:
    assert distribution(parse("7")) == {7: 1}


@pytest.mark.parametrize(
    ("text", "expected"),
    [("2d6 + 3", "10"), ("-d20", "-21/2"), ("2d20kh1", "553/40"), ("4d6dl1", "15869/1296"), ("100d6", "350")],
)
def test_the_mean_is_exact(text: str, expected: str) -> None:
    assert mean(distribution(parse(text))) == Fraction(expected)


@pytest.mark.parametrize(
    "text",
    [
        "1000d10000",
        "1000d100kh500",
        "d10000 * d10000",
        "d1000 * d1000 * d1000",
        "0 * 1000d1000",
        "100d100ro1",
        "1000d6ro1kh500",
    ],
)
def test_odds_that_would_take_too_long_are_refused_with_the_limit(text: str) -> None:
    expression = parse(text)
    with pytest.raises(DiceError, match=f"the limit is {MAX_STEPS:,} steps"):
        distribution(expression)
