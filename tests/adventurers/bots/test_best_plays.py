"""Shatter, Paralyze and Fast are each the best play somewhere, and the bots find it.

A play's worth is exact: the rest of the turn is played out for every fall of the dice. It is the Health that the
monsters lose, less what the party loses, less 1 for each AP, since resilience buys 1 Health for that.
"""

from collections import Counter
from copy import copy, deepcopy
from fractions import Fraction
from itertools import product

import pytest

from delve.games.adventurers.combat.plans import Attack, Brace, HoldBack
from delve.games.adventurers.core.health import StayDown
from delve.games.adventurers.core.trait_tests import Boost
from tests.adventurers.bots.test_tactics import HEAVY, choice, planned
from tests.adventurers.kit import fight

FACES = range(1, 7)


def fork(table):
    twin = copy(table)
    twin.state, twin.log = deepcopy(table.state), []
    return twin


def lead(table):
    world = table.world
    monsters = sum(max(0, monster.health) for monster in world.area.monsters)
    return sum(who.health + who.plan.stake for who in world.party) + world.ap - monsters


def expected_lead(table):
    """Return the party's mean lead as the second turn begins, if nobody spends anything more."""
    name, kind = table.asked
    if table.world.fight is None or table.world.fight.turn == 2:
        return Fraction(lead(table))
    if kind == "keep":
        table.keep()
    elif kind == "rally":
        table.say(name, StayDown())
    else:
        return sum(share * expected_lead(rolled) for share, rolled in falls_of_the_dice(table))
    return expected_lead(table)


def falls_of_the_dice(table):
    """Yield each chance with the table after it. A test's 36 rolls come down to a success and a failure."""
    if table.asked[0] == "monsters":
        falls = Counter((face,) for face in FACES)
    else:
        test = table.world.tests[-1]
        falls = Counter((6, 6) if test.base + max(dice) >= test.need else (1, 1) for dice in product(FACES, FACES))
    for faces, count in falls.items():
        rolled = fork(table)
        rolled.roll(*faces)
        yield Fraction(count, falls.total()), rolled


def worth_of_the_hit(table, special=None):
    played = fork(table)
    played.keep(using=special)
    return expected_lead(played) - lead(table)


@pytest.mark.rule("A32")
def test_shatter_beats_a_wound_when_five_friends_have_yet_to_strike_at_plating():
    party = ["knight", "dwarf", "berserker", "thief", "viking", "swashbuckler"]
    table = fight(f"{' '.join(party)} troll", troll={"defense": 10, "plating": 2, "health": 11})
    for name in party:
        table.plan(name, "strike", "troll")
    table.go(idle=True)
    table.roll(6, 6)
    # Strike 5 beats Defense 10 on a 6, and Defense 7 on a 3 or more.
    assert worth_of_the_hit(table) == 1 + 5 * Fraction(11, 36)
    assert worth_of_the_hit(table, "shatter") == 5 * Fraction(32, 36) - 1
    assert choice(table, "knight", "keep") == Boost("shatter")


@pytest.mark.rule("A29")
def test_paralyze_beats_a_wound_under_a_heavy_blow():
    table = fight("swashbuckler troll", troll=HEAVY)
    table.plan("swashbuckler", "strike", "troll")
    table.go()
    table.roll(6, 6)
    # Against the blow's 7, Defense 2 holds only with a 6, and only if the troll rolls 1.
    assert worth_of_the_hit(table) == 1 - 4 * (1 - Fraction(11, 216))
    assert worth_of_the_hit(table, "paralyze") == -1
    assert choice(table, "swashbuckler", "keep") == Boost("paralyze")


@pytest.mark.rule("A26")
def test_fast_beats_every_plan_without_it_when_it_slips_a_heavy_blow_and_reaches_another_foe():
    table = fight("viking goblin | rat", goblin=HEAVY, rat={"nature": "guard"})

    def worth(played):
        played.go()
        return expected_lead(played) - lead(table)

    without_fast = []
    for plan in (*table.offered("viking", Attack), Brace(), HoldBack()):
        played = fork(table)
        played.say("viking", plan)
        without_fast.append(worth(played))
    played = fork(table)
    assert planned(played, "viking").fast == 1
    # It fells the rat on a 3 or more. Otherwise the rat's 4 gets past Defense 2 in 126 cases of 216.
    assert worth(played) == Fraction(32, 36) - Fraction(4, 36) * Fraction(126, 216) - 1 > max(without_fast)
