"""Bots answer intentions, use their Specials when those are best, and take orders."""

import pytest

from delve.games.adventurers.combat.party_orders import GiveOrder
from delve.games.adventurers.combat.plans import Brace, HoldBack, KeepPlan, LeaveLastBlow
from delve.games.adventurers.core.trait_tests import Assist, Boost
from tests.adventurers.kit import fight

PERSON = frozenset({"p1"})
HEAVY = {"heavy_blow": "The Big One", "health": 9}


def choice(table, name, kind, people=PERSON):
    (prompt,) = [prompt for prompt in table.prompts if (prompt.role, prompt.kind) == (table.role(name), kind)]
    return table.game.bot(table.state, prompt, people)


def planned(table, name):
    if table[name].plan.review:
        table.say(name, choice(table, name, "review"))
    while not table[name].plan.ready:
        table.say(name, choice(table, name, "plan"))
    return table[name].plan


def test_the_suggestion_under_a_heavy_blow_is_to_brace():
    assert choice(fight("dwarf goblin", goblin=HEAVY), "dwarf", "plan", frozenset()) == Brace()


def test_a_fast_bot_slips_a_heavy_blow_and_strikes_another_foe():
    table = fight("elf | . | viking goblin | orc", goblin=HEAVY)
    plan = planned(table, "viking")
    assert (plan.fast, plan.target) == (3, table["orc"].id)


@pytest.mark.parametrize(
    ("name", "special", "troll", "wanted"),
    [
        ("swashbuckler", "paralyze", HEAVY, True),
        ("swashbuckler", "paralyze", {}, False),
        ("knight", "shatter", {"plating": 2}, True),
        ("knight", "shatter", {"plating": 2, "health": 1}, False),
        ("knight", "shatter", {"defense": 6}, False),
    ],
)
def test_a_bot_paralyzes_a_heavy_blow_and_shatters_plating(name, special, troll, wanted):
    table = fight(f"{name} troll", troll=troll)
    table.plan(name, "strike", "troll")
    table.go()
    table.roll(6, 6)
    assert (choice(table, name, "keep") == Boost(special)) is wanted


@pytest.mark.parametrize(("health", "answer"), [(6, None), (1, Assist())])
def test_a_bot_assists_against_a_fall_but_not_against_a_scratch(health, answer):
    table = fight("dwarf goblin | . | . | bard", ap=3)
    table["dwarf"].health = health
    table.go()
    table.roll(3)
    table.roll(1, 1)
    assert choice(table, "bard", "assist") == answer


def test_an_order_makes_bots_plan_again_and_leaves_a_persons_plan_alone():
    table = fight("elf dwarf knight goblin | . | . | archer")
    assert planned(table, "dwarf").target == table["goblin"].id
    table.say("knight", HoldBack())
    table.say("elf", GiveOrder("guard", "p1"))
    assert [prompt.standing_answer for prompt in table.prompts if prompt.kind == "review"] == [KeepPlan()] * 2


def test_focus_turns_a_bot_on_that_foe_until_it_is_taken_back():
    table = fight("elf dwarf | rat troll")
    for target in ("troll", "rat"):
        table.say("elf", GiveOrder("focus", table["troll"].id))
        assert planned(table, "dwarf").target == table[target].id


def test_hold_keeps_a_bot_in_its_band():
    table = fight("elf dwarf | goblin")
    assert planned(table, "dwarf").to == 1
    table.say("elf", GiveOrder("hold"))
    assert (planned(table, "dwarf").to, table["dwarf"].plan.by) == (0, "shoot")


def test_guard_me_brings_one_bot_to_take_the_blow():
    table = fight("elf goblin | dwarf knight", goblin=HEAVY)
    table.say("elf", GiveOrder("guard", "p1"))
    assert [planned(table, name).guards for name in ("dwarf", "knight")] == ["p1", None]


def test_save_your_ap_stops_a_bot_spending_and_returns_what_it_set_aside():
    table = fight("dwarf wizard | . | . | troll")
    assert (planned(table, "wizard").by, table.world.ap) == ("magic", 4)
    table.say("dwarf", GiveOrder("save"))
    assert (planned(table, "wizard").by, table.world.ap) == ("shoot", 5)


def test_a_bot_leaves_the_last_blow_on_a_boss_for_two_turns_and_no_longer():
    table = fight("dwarf knight troll", troll={"health": 1})
    table["troll"].boss = True
    assert choice(table, "knight", "plan", frozenset()) != LeaveLastBlow()
    for _ in range(2):
        assert planned(table, "knight").leaves_last_blow
        table.go(idle=True)
        assert not table.tests
    assert not planned(table, "knight").leaves_last_blow
