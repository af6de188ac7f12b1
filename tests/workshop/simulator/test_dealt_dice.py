from collections import Counter
from itertools import product

import pytest

from delve.kernel.prompts import Prompt, Roll
from delve.workshop.simulator.dealt_dice import SET, DealtDice


def throw(dice, role, *sides):
    return dice(Prompt(role, "roll", roll=Roll(sides))).faces


def test_over_a_set_of_fights_a_roles_d20_shows_one_face_from_each_pair():
    fights = [DealtDice(1, run) for run in range(3 * SET, 4 * SET)]
    for _ in range(5):
        assert sorted((throw(dice, "p1", 20)[0] + 1) // 2 for dice in fights) == list(range(1, 11))


def test_one_roles_dice_do_not_depend_on_how_many_another_has_thrown():
    quiet, busy = DealtDice(1, 7), DealtDice(1, 7)
    throw(busy, "creatures", 20, 20, 6)
    assert throw(quiet, "p1", 20, 6, 6) == throw(busy, "p1", 20, 6, 6)


@pytest.mark.parametrize("place", [0, SET - 1])
def test_within_one_fight_the_dice_are_fair_and_independent(place):
    runs, outcomes = 3600, list(product(range(1, 7), range(1, 7)))
    seen = Counter(throw(DealtDice("fair", SET * number + place), "p1", 6, 6) for number in range(runs))
    expected = runs / len(outcomes)
    chi_squared = sum((seen[outcome] - expected) ** 2 / expected for outcome in outcomes)
    assert set(seen) == set(outcomes)
    assert chi_squared < 66.6  # Fair dice pass this 999 times in 1,000, with 35 degrees of freedom.
