"""Bonuses and penalties never settle a test, and the odds that are shown know it."""

from fractions import Fraction

import pytest

from delve.games.adventurers.core.trait_tests import UseMagic
from delve.games.adventurers.model.characters import Modifier
from tests.adventurers.kit import fight, room


@pytest.mark.parametrize(
    ("difficulty", "bonus", "passing"),
    [
        (8, 1, [2, 3, 4, 5, 6]),
        (8, 4, [2, 3, 4, 5, 6]),
        (12, 9, [2, 3, 4, 5, 6]),
        (10, -3, [6]),
        (6, -9, [6]),
        (9, -1, [5, 6]),
        (6, 1, [1, 2, 3, 4, 5, 6]),
        (12, -1, []),
    ],
)
def test_only_the_trait_itself_can_make_a_test_certain(difficulty, bonus, passing):
    def passes(die):
        table = room("dwarf")
        table["dwarf"].edges.append(Modifier("Omen", bonus))
        table.call("dwarf", "strike", difficulty)
        return table.test(die).success

    assert [die for die in range(1, 7) if passes(die)] == passing


def test_the_odds_of_an_attack_and_its_sum_show_the_limit():
    table = fight("dwarf goblin")
    table["dwarf"].edges.append(Modifier("Omen", 3))
    assert table.attacks("dwarf", "strike", "goblin")[0].odds == (("strike", Fraction(35, 36)),)
    table.plan("dwarf", "strike", "goblin")
    table.go(idle=True)
    roll = table.view().rolls[-1]
    assert (roll.sum, roll.percent) == ("Strike 5, Omen +3, Never sure −2", 97)


def test_the_odds_of_a_defense_show_the_limit():
    table = fight("dwarf goblin")
    table["dwarf"].edges.append(Modifier("Omen", 6))
    # Defense 4 alone meets the goblin's 1. Against its other five faces, only a double 1 fails.
    assert table.view().scene.monsters[0].defended["p1"] == round(100 * (36 + 5 * 35) / 216)


def test_magic_gets_a_limit_of_its_own():
    table = room("wizard")
    table["wizard"].edges.append(Modifier("Omen", -2))
    table.call("wizard", "health", 7)
    table.roll(3, 3)
    table.say("wizard", UseMagic())
    assert [modifier.label for modifier in table.keep().modifiers] == ["Omen"]
