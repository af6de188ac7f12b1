"""The odds that are shown, against icepool's and against what the dice then do."""

from fractions import Fraction

import pytest
from icepool import Die, d6, highest  # type: ignore[import-untyped]

from delve.games.adventurers.combat.fleeing import Flee
from delve.games.adventurers.combat.plans import Sneak
from delve.games.adventurers.core import odds
from delve.games.adventurers.model.characters import Modifier
from tests.adventurers.kit import fight


def chance_of(event: Die[bool]) -> Fraction:
    return Fraction(event.quantity(True), event.denominator())


BEST = highest(d6, d6)


@pytest.mark.rule("A03", "A19", "A24")
@pytest.mark.parametrize("trait", range(7))
def test_the_odds_of_a_test_an_attack_and_an_assist_are_exact(trait: int) -> None:
    assisted = highest(highest(d6, d6), highest(d6, d6))
    for goal in range(15):
        assert odds.chance(goal - trait) == chance_of(trait + BEST >= goal)
        assert odds.chance(odds.to_hit(goal) - trait) == chance_of(trait + BEST > goal)
        assert odds.chance(goal - trait, dice=4) == chance_of(trait + assisted >= goal)


@pytest.mark.rule("A20")
@pytest.mark.parametrize("defense", range(7))
def test_the_odds_of_defending_are_exact(defense: int) -> None:
    for attack in range(14):
        assert odds.chance_to_defend(attack - defense) == chance_of(defense + BEST >= attack + d6)


def test_a_plan_shows_the_odds_of_its_move_and_of_its_attack() -> None:
    (charge,) = fight("viking | . | goblin").attacks("viking", "strike", "goblin")
    assert dict(charge.odds) == {"move": chance_of(BEST + 4 >= 8), "strike": chance_of(BEST + 5 > 7)}


def test_a_bonus_that_the_move_will_use_up_is_not_promised_to_the_attack() -> None:
    table = fight("viking | . | goblin")
    table["viking"].edges.append(Modifier("Detail", 1))
    (charge,) = table.attacks("viking", "strike", "goblin")
    assert dict(charge.odds) == {"move": chance_of(BEST + 5 >= 8), "strike": chance_of(BEST + 5 > 7)}
    table.say("viking", charge.answer)
    table.go(idle=True)
    assert (table.test(3).success, table.test(2).success) == (True, False)


@pytest.mark.rule("A33")
def test_last_turns_sneaking_is_not_promised_to_this_turns_attack() -> None:
    table = fight("thief goblin")
    table.say("thief", Sneak())
    assert dict(table.attacks("thief", "strike", "goblin")[0].odds) == {"strike": chance_of(BEST + 6 > 7)}
    table.go(idle=True)
    assert dict(table.attacks("thief", "strike", "goblin")[0].odds) == {"strike": chance_of(BEST + 5 > 7)}


def test_fleeing_shows_the_odds_of_those_who_must_break_away() -> None:
    table = fight("viking knight thief goblin | elf")
    table["knight"].health, table["thief"].hidden = 0, True
    assert dict(table.options("party", Flee)[0].odds) == {"Viking": chance_of(BEST + 4 >= 8), "Knight": 0}
