"""Lines as people type them in Discord bots, Roll20 and Foundry. Each rolls what it says, or is told what it meant."""

import re
from pathlib import Path

import pytest

from delve.kernel.dice import DiceError, parse

ROLLED = {
    "6#4d6kh3": ["6#4d6kh3", "6 # 4d6k3"],
    "2#2d20kh1 + 5": ["2#d20+5 adv"],
    "2d20kh1 + 5": [
        "1d20+5 stealth adv", "adv d20+5", "d20adv+5", "1d20 adv + 5", "1d20+5adv", "1d20+5 (adv)", "1d20+5 [adv]",
        "1d20+5 w/ adv", "1d20+5 # stealth with Advantage", "1d20+5 ADV stealth", "d20+5 advantge",
        "d20+5 stealth-adv", "2d20kh1+5 adv",
    ],
    "2d20kl1 + 5": ["1d20+5 attack dis", "1d20+5 at disadvantage", "dis: d20+5", "d20+5 disadv", "d20+5 #dis"],
    "2d20kl1 + 1d4": ["1d20+1d4 bless, disadvantage"],
    "8d6 / 2": [
        "8d6 half", "8d6/2", "8d6 (half)", "8d6 half damage", "8d6 half fire damage", "8d6 fire, halved",
        "8d6 half rounded down", "8d6/2 half", "8d6 halved for resistance",
    ],
    "1d8 [slash] + 3 [STR] + 2d6 [fire]": ["1d8[slash]+3[STR]+2d6[fire] on the troll"],
    "4d6kh3": ["4d6kh3 drop lowest", "4d6k3 best 3"],
    "1d20": [
        "d20 take advantage of the guard", "d20 disarm the trap", "d20 advance", "d20 adventure", "d20 half orc",
        "d20 take the high road", "d20 for Max", "d20 lucky reroll", "d20 attack #2", "d20 dc15", "d20 2nd attack",
        "d20 sneak w/ Bob", 'd20 "no advantage, +1 sword"', "d20 “keep 3”", "d20 # then 2d6 if it hits", "d20 crit",
        "d20 vs a disadvantaged goblin", "d20 keep one eye open", "d20 attack the two goblins",
    ],
    "2d6": ["2d6 do my best", "2d6 double axe", "2d6 fall 20 ft"],
}  # fmt: skip
MEANT = {
    ("2d20kh1",): [
        "2d20 take highest", "2d20 highest", "2d20 keep high", "1d20 best of two", "d20 roll twice take highest",
        "2d20k", "{1d20,1d20}kh1", "{2d20}kh1", "max(1d20,1d20)", "2d20 adv", "d20a", "1d20 --adv", "2d20 take max",
    ],
    ("2d20kl1 + 5",): ["2d20+5 lowest", "2d20+5kl1", "stealth dis 1d20+5", "2d20+5 dis"],
    ("3d20kh1 + 5",): ["1d20+5 elven accuracy"],
    ("3d6kh2",): ["2d6 adv"],
    ("4d6kh3",): ["4d6 keep three", "4d6 best 3", "4d6 three highest", "4d6 keep the top 3", "4d6b3", "4d6 take three"],
    ("4d6dl1",): [
        "4d6 drop lowest", "4d6 drop the lowest die", "4d6 drop 1", "4d6 d1", "4d6-L", "4d6pl1", "4d6 no lowest",
    ],
    ("4d6ro1dl1",): ["4d6 drop lowest, reroll 1s", "4d6dl1ro1"],
    ("6#4d6dl1",): ["4d6 drop lowest 6 times", "6 4d6d1", "!rr 6 4d6dl1"],
    ("6#4d6kh3", "6 * 4d6kh3"): ["6x4d6kh3"],
    ("2d6 * 2", "2#2d6"): ["2d6x2", "2d6 damage x2"],
    ("1d20 + 5",): [
        "1d20 add 5", "1d20 plus five", "1d20 5", "1d20 (+5)", "1d20 [+5]", "1d20 #+5", "roll 1d20+5", "!r 1d20+5",
        "[[1d20+5]]", "attack: 1d20+5", "1d20+5 - stealth", "1d20+5 // stealth", "1d20+5 ! stealth", "1d20+5>=15",
        "1d20 five", "1d20 and five", "1d20 with a bonus of five",
    ],
    ("1d20 + 1d4",): ["1d20 plus a d4"],
    ("(8d6 + 3) [fire] / 2", "8d6 + 3"): ["8d6 + 3 fire / 2"],
    ("1d20 - 1",): ["1d20 minus 1 for cover"],
    ("1d20",): ["20 sided die", "a twenty sided die", "1d20 adv dis"],
    ("1d20", "2d20kh1"): ["1d20 no advantage", "1d20 to give Bob advantage"],
    ("1d20 [sword] + 1", "1d20"): ["1d20 sword +1", "1d20 # sword +1"],
    ("1d20", "1d20 [goblin] + 2"): ["1d20 goblin 2"],
    ("1d100",): ["1-100", "percentile dice", "d00"],
    ("3d6",): ["three six-sided dice", "three d6", "3 dice", "3W6", "3d6s", "3d6sd"],
    ("4d3 - 8 + 2",): ["4dF+2"],
    ("2d6ro1",): ["2d6 damage, reroll ones", "2d6 reroll 1s once", "2d6ro"],
    ("2d6ro1ro2",): ["2d6 reroll 1s and 2s"],
    ("2d6ro<=2",): ["2d6r<=2", "2d6 reroll 2 or less"],
    ("2d6ro<=2", "2d6ro1"): ["2d6ro<2"],
    ("4d6ro1", "4d5 + 4"): ["4d6r1"],
    ("1d8 [slash] + 2d6 [fire]",): ["1d8 #slash + 2d6 #fire", "1d8 [slash] 2d6 [fire]"],
    ("1d8 [slash] + 2d6",): ["1d8 slash + 2d6 fire", "1d8 slash and 2d6 fire", "1d8 (slash) + 2d6 (fire)"],
    ("2d6 + 1d8",): ["2d6d8", "2d6 d8"],
    ("8d6 / 2",): ["half of 8d6", "1/2*8d6", "8d6*0.5", "floor(8d6/2)", "8d6 1/2", "8d6 divided by two"],
    ("(8d6 + 1) / 2",): ["ceil(8d6/2)", "8d6 half rounded up", "8d6/2 round up"],
    ("8d6", "8d6 / 2"): ["8d6 fire, save for half", "8d6 half on save"],
    ("(2d6 + 1) * 2",): ["2d6+1 times 2", "2d6+1 doubled", "2d6+1 double damage", "2d6+1 doubled for weakness"],
    ("4d6 + 3", "2d6 + 3"): ["2d6+3 crit"],
    # No roll here is the same as one of these.
    (): [
        "3d6!", "3d6e6", "3d6 fire, exploding", "5d10>7", "5d10cs>=7", "5d10 count successes", "2d6mi2", "2d6 max",
        "1d20 plus dex", "1d20 - dex", "1d20+@abilities.dex.mod", "1d20+5 to hit, 1d8+3 damage", "1d20;1d8",
        "3d20 middle", "4d6 reroll lowest", "4d6 ignore ones", "4d6 ones count as twos", "2d6 explode on 6",
    ],
}  # fmt: skip


@pytest.mark.parametrize(("line", "notation"), [(line, key) for key, lines in ROLLED.items() for line in lines])
def test_a_line_rolls_what_it_says(line, notation):
    assert parse(line).notation == notation


@pytest.mark.parametrize(("line", "meant"), [(line, key) for key, lines in MEANT.items() for line in lines])
def test_a_refusal_gives_the_roll_that_was_meant_and_no_other(line, meant):
    with pytest.raises(DiceError) as refusal:
        parse(line)
    advice = re.findall(r"‘(.+?)’(?= or |\?)", str(refusal.value))
    assert tuple(parse(roll).notation for roll in advice) == meant


@pytest.mark.parametrize("line", ["a" * 500, "1" * 499 + "x", "d6" + " a + 1" * 80, "fıve dice"])
def test_looking_for_advice_ends_in_a_refusal_whatever_the_line(line):
    with pytest.raises(DiceError):
        parse(line)


def test_every_form_in_the_manual_is_read():
    page = (Path(__file__).parents[2] / "docs/simulator.md").read_text().partition("## Dice")[2]
    forms = [form for cell in re.findall(r"^\| (`.*?) \|", page, re.MULTILINE) for form in re.findall("`(.*?)`", cell)]
    assert len(forms) > 15
    for form in forms:
        parse(form)
