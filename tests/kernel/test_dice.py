from contextlib import suppress
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from delve.kernel import dice
from delve.kernel.dice import DiceError, Result, describe, parse, roll

untimed = settings(deadline=None)


class Loaded(Random):
    faces: list[int]

    def randint(self, a: int, b: int) -> int:
        assert a <= self.faces[0] <= b
        return self.faces.pop(0)


def rolled(text: str, faces: list[int]) -> Result:
    generator = Loaded()
    generator.faces = list(faces)
    return roll(parse(text), generator)


@pytest.mark.parametrize(
    ("text", "faces", "working"),
    [
        ("d20", [17], "1d20 [17] = 17"),
        ("2d6+3", [2, 5], "2d6 [2, 5] + 3 = 10"),
        ("4d6kh3+2", [6, 5, 1, 3], "4d6kh3 [6, 5, (1), 3] + 2 = 16"),
        ("4d6dl1", [2, 5, 2, 3], "4d6dl1 [2, 5, (2), 3] = 10"),
        ("2d20kl1", [18, 4], "2d20kl1 [(18), 4] = 4"),
        ("3d6dh", [1, 6, 2], "3d6dh1 [1, (6), 2] = 3"),
        ("4D6K3", [1, 2, 3, 4], "4d6kh3 [(1), 2, 3, 4] = 9"),
        ("4d6 kh3", [1, 2, 3, 4], "4d6kh3 [(1), 2, 3, 4] = 9"),
        ("d%", [100], "1d100 [100] = 100"),
        ("\t2 d 6\u00a0− 1 ", [1, 1], "2d6 [1, 1] - 1 = 1"),
        ("-d4+(d6+1)×2", [3, 5], "-1d4 [3] + (1d6 [5] + 1) * 2 = 9"),
        ("10-d4-d4", [1, 2], "10 - 1d4 [1] - 1d4 [2] = 7"),
        ("+3", [], "3 = 3"),
        ("4d6d1", [2, 5, 1, 3], "4d6dl1 [2, 5, (1), 3] = 10"),
        ("2d6 ÷ 2 + 1", [2, 5], "2d6 [2, 5] / 2 + 1 = 4"),
        ("(d4 - 4) / 2", [1], "(1d4 [1] - 4) / 2 = -2"),
        ("2d6 + 2 half", [2, 5], "(2d6 [2, 5] + 2) / 2 = 4"),
        ("2d6ro1", [1, 1, 4], "2d6ro1 [(1), 1, 4] = 5"),
        ("3d6ro<=2kl1", [2, 6, 3, 1, 4], "3d6ro<=2kl1 [(2), (6), 3, (1), (4)] = 3"),
        ("d20+5 stealth adv", [4, 18], "2d20kh1 [(4), 18] + 5 = 23"),
        ("1d8[slash] + 2d6 [fire]", [7, 1, 2], "1d8 [7] [slash] + 2d6 [1, 2] [fire] = 10"),
        ("2#d20+1", [3, 9], "1d20 [3] + 1 = 4; 1d20 [9] + 1 = 10"),
    ],
)
def test_a_roll_shows_its_working_and_every_face(text: str, faces: list[int], working: str) -> None:
    result = rolled(text, faces)
    assert (describe(result), result.dice) == (working, faces)


@pytest.mark.parametrize(
    "comment",
    [
        *("kick the door", "Khan's axe", "damage", "drop the rope", "keep watch", "half-orc", "vs DC 15"),
        *("[fire]", "(sneak attack)", "за Ольгу!", "🔥", "x-ray", "dhampir"),
    ],
)
@pytest.mark.parametrize("notation", ["1d8", "1d8 + 2", "2d20kh1"])
def test_trailing_words_are_a_comment(notation: str, comment: str) -> None:
    expression = parse(f"{notation} {comment}")
    assert (expression.notation, expression.comment) == (notation, comment)


def test_a_comment_after_a_hash_may_look_like_notation() -> None:
    expression = parse("d8 # 2d6 + 1 next time")
    assert (expression.notation, expression.comment) == ("1d8", "2d6 + 1 next time")


def test_a_comment_may_name_the_advantage_that_the_dice_already_give() -> None:
    assert parse("2d20kh with advantage").comment == "with advantage"


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        ("nothing to roll", ["", "  ", "# hello"]),
        ("Exploding", ["2d6!", "2d6 !", "2d6 exploding"]),
        ("Rerolls", ["4d6r1", "4d6 r1", "4d6 ro<2"]),
        ("not a face", ["2d6ro7", "2d6ro0"]),
        ("must follow", ["2d6 +", "2d6 * # twice", "-"]),
        ("between the parts", ["2d6 3", "2d6 d8", "2d6 1d8", "4d6 d1", "2(d6)"]),
        ("by zero", ["1d6/0", "1d6 ÷ (d4 - 2)"]),
        ("fraction is lost", ["1/2d6", "1/2 * 8d6", "8d6 * (3/2)"]),
        ("Expected dice", ["1d8 + might", "fireball", "d", "()", "2**3", "٢d6"]),
        ("whole numbers", ["1.5d6", "d6.5", "1,000"]),
        ("digits 0 to 9", ["d1２", "2d6 ３", "2d6 + ３"]),
        ("no dice", ["0d6", "4d6kh0", "4d6dl4", "4d6dh5"]),
        ("at least one side", ["d0"]),
        ("number of sides", ["2d", "2 d", "4dF", "4 dF"]),
        ("more dice than", ["2d6kh3"]),
        ("Keep or drop once", ["4d6kh3kl1", "4d6kh3 dl1", "4d6 + 1 kh3", "(4d6) k3", "4d6k"]),
        ("never closed", ["(2d6"]),
        ("never opened", ["2d6)"]),
        ("Close the bracket", ["(2d6 fire)"]),
        ("Comparing", ["5d10>7"]),
        ("To multiply", ["2d6x2", "2d6 x 2"]),
        ("cannot hold dice or numbers", ["d8 fire + 2", "d8 fire −1", "d8 and 2d6", "d8#2d6", "d8 # fire + 2d6"]),
        ("neither notation nor a comment", ["d8fire", "d8 ½"]),
        ("least or greatest", ["d8 min2"]),
        ("would change the roll", ["d8 plus 2", "4d6 drop lowest", "4d6 reroll ones", "2d20kh1 take lowest"]),
        ("exactly one plain d20", ["2d6 adv", "d20 + d20 dis", "2d20kl1 adv"]),
        ("label in square brackets", ["d20 [20] + 1", "d20 [2d6] + 1"]),
        ("cannot be printed", ["d6 fire\x00", "d6 # \udcff"]),
    ],
)
def test_what_is_not_understood_is_refused_with_its_cause(cause: str, texts: list[str]) -> None:
    for text in texts:
        with pytest.raises(DiceError, match=cause):
            parse(text)


@pytest.mark.parametrize(
    ("limit", "largest", "too_large"),
    [
        (dice.MAX_LENGTH, "d6 " + "a" * 497, "d6 " + "a" * 498),
        (dice.MAX_TERMS, "1" + "+1" * 49, "1" + "+1" * 50),
        (dice.MAX_NESTING, "(" * 20 + "1" + ")" * 20, "(" * 21 + "1" + ")" * 21),
        (dice.MAX_NESTING, "-" * 20 + "1", "-" * 21 + "1"),
        (dice.MAX_DICE, "500d6 + 500d8", "500d6 + 501d8"),
        (dice.MAX_DICE, "10#100d6", "10#101d6"),
        (dice.MAX_REPEATS, "20#d6", "21#d6"),
        (dice.MAX_SIDES, "d10000", "d10001"),
        (dice.MAX_TOTAL, f"-d10 * {10**14}", f"-d11 * {10**14}"),
    ],
    ids=["length", "terms", "brackets", "signs", "dice", "repeated dice", "repeats", "sides", "total"],
)
def test_a_limit_is_exact_and_named_in_the_refusal(limit: int, largest: str, too_large: str) -> None:
    roll(parse(largest), Random(1))
    with pytest.raises(DiceError, match=f"the limit is {limit:,}"):
        parse(too_large)


def formulas(terms: st.SearchStrategy[str]) -> st.SearchStrategy[str]:
    signs = st.sampled_from(["+", "-", "*", " + ", " - ", " * "])
    return st.recursive(
        terms,
        lambda inner: st.tuples(inner, signs, inner).map("".join) | inner.map("-({})".format),
        max_leaves=6,
    )


numbers = st.integers(0, 20).map(str)
notations = formulas(
    numbers | st.sampled_from(["d20", "2D6", "4d6k3", "3d8 dl", "2d4kl1", "d%", "4d6d1", "2d6ro<=2", "d8/2"])
)


@untimed
@given(formulas(numbers))
def test_arithmetic_agrees_with_python(text: str) -> None:
    assert rolled(text, []).total == eval(text)


@untimed
@given(notations)
def test_tidy_notation_means_the_same_as_what_was_typed(text: str) -> None:
    assert parse(parse(text).notation) == parse(text)


@untimed
@given(notations, st.integers())
def test_the_same_seed_gives_the_same_roll(text: str, seed: int) -> None:
    assert roll(parse(text), Random(seed)) == roll(parse(text), Random(seed))


@untimed
@given(notations, st.sampled_from(["+", "−", "* ", "and d"]), st.integers(1, 20))
def test_a_comment_never_swallows_later_notation(text: str, joint: str, number: int) -> None:
    with pytest.raises(DiceError):
        parse(f"{text} fire {joint}{number}")


@settings(untimed, max_examples=500)
@given(st.text() | st.text("0126dDkhlro%+-−*/()[]< #.!x٢", max_size=12))
def test_any_text_is_rolled_or_refused_without_a_crash(text: str) -> None:
    with suppress(DiceError):
        describe(roll(parse(text), Random(1)))
