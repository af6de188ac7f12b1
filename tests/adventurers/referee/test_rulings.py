"""A human gamemaster's word."""

import pytest

from delve.games.adventurers.model.events import Overruled
from delve.games.adventurers.referee.hazards import AddMonster, InventMonster, InventTrap, LightsOut
from delve.games.adventurers.referee.rulings import CallTest, GiveTreasure, InventTreasure, Overrule, Reward, Unmask
from delve.kernel.prompts import Answer
from tests.adventurers.kit import GAMEMASTER, delve, fight, room


def test_only_the_gamemaster_sees_the_boss_and_makes_rulings() -> None:
    table = delve("knight")
    assert table.view().secrets == []
    assert "Dragon" in table.view(GAMEMASTER).secrets[0]
    for role in ("knight", "party"):
        table.refuses(role, Reward())
        table.refuses(role, Overrule("ap", 9))


def test_a_test_can_be_called_in_the_middle_of_another_which_then_goes_on() -> None:
    table = fight("viking elf goblin")
    table.plan("viking", "strike", "goblin")
    table.go(idle=True)
    table.roll(6, 6)
    table.say("referee", CallTest("all", "move", 9, "the floor tilts"))
    assert [(test.name, test.success) for test in (table.test(3), table.test(3))] == [("Viking", False), ("Elf", True)]
    table.keep()
    assert table["goblin"].health == 2


def test_any_number_can_be_overruled_and_the_log_says_so() -> None:
    table = fight("viking goblin")
    for number, value in (("ap", 2), ("p1/strike", 1), (f"{table['goblin'].id}/defense", 2)):
        table.say("referee", Overrule(number, value))
    assert table.told(Overruled) == [
        Overruled("Adventure Pool", 5, 2), Overruled("Viking: Strike", 5, 1), Overruled("Goblin: Defense", 7, 2),
    ]  # fmt: skip
    blow = table.strike("viking", "goblin", 2)
    assert (blow.rating, blow.need, table.pools) == (1, 3, (2, 5))


def test_a_difficulty_can_be_overruled_after_the_dice_have_landed() -> None:
    table = room("knight")
    table.call("knight", "move", 12)
    table.roll(3, 3)
    table.say("referee", Overrule(f"{table.world.tests[-1].id}/need", 5))
    assert table.keep().success


def test_a_death_can_be_overruled() -> None:
    table = room("elf knight")
    table.say("referee", Overrule("p1/now", -1))
    table.refuses("referee", CallTest("p1", "move", 8), "living")
    table.say("referee", Overrule("p1/now", 2))
    assert (table["elf"].state, table["elf"].health) == ("conscious", 2)


def test_an_adventurer_who_falls_before_their_called_test_does_not_roll_it() -> None:
    table = room("knight elf")
    table.say("referee", CallTest("all", "move", 8))
    table.say("referee", Overrule("p2/now", -1))
    table.test(6)
    assert table.asked == ("party", "explore")


def test_overruling_an_unseen_monster_is_not_announced() -> None:
    table = room("knight")
    table.say("hazards", AddMonster("goblin", unseen=True))
    table.say("referee", Overrule(f"{table['goblin'].id}/now", 1))
    assert {notice.audience for notice in table.log[-2:]} == {("referee",)}
    table.say("referee", Unmask(table["goblin"].id))
    assert [foe.health for foe in table.world.foes] == [1]


@pytest.mark.rule("A12")
def test_the_gamemaster_invents_a_trap_a_treasure_and_a_monster() -> None:
    table = room("knight")
    table.say("hazards", InventTrap(name="Pit", trait="move", difficulty=9, damage=2))
    table.test(6)
    table.say("referee", InventTreasure("p1", "A button", worth=3))
    table.say("hazards", InventMonster(name="Ooze", defense=5, health=2, attack=3, count=2))
    assert (table["knight"].health, table["knight"].items[0].kind.worth) == (3, 3)
    assert (table.monsters, table["ooze"].defense, table.pools) == (["ooze", "ooze 2"], 5, (8, 2))


@pytest.mark.rule("A17")
def test_lights_out_is_declared_once_in_an_area() -> None:
    table = room("knight")
    table.say("hazards", LightsOut())
    table.refuses("hazards", LightsOut(), "once in an area")


@pytest.mark.parametrize(
    ("role", "answer", "why"),
    [
        ("referee", Overrule("ap", -1), "from 0 to"),
        ("referee", Overrule("p1/now", 6), "to 5"),
        ("referee", Overrule("p2/now", 1), "no longer in play"),
        ("referee", GiveTreasure("p1", "moon"), "no such treasure"),
        ("referee", InventTreasure("p1", " "), "needs a name"),
        ("hazards", AddMonster("unicorn"), "no such monster"),
        ("hazards", AddMonster("troll", count=3), "costs 6"),
    ],
)
def test_a_ruling_that_makes_no_sense_is_refused(role: str, answer: Answer, why: str) -> None:
    room("knight").refuses(role, answer, why)
