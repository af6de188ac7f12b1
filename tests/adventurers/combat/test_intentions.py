"""Monsters show what they will do, do it, and can be answered."""

from random import Random

import pytest

from delve.games.adventurers.combat.plans import (
    Brace,
    Dash,
    HoldBack,
    KeepPlan,
    MoveTo,
    Order,
    PlanAgain,
    SetMonsterBudget,
    Sneak,
    WindUp,
)
from delve.games.adventurers.model.events import HazardRolled, WoundUp
from delve.games.adventurers.referee.hazards import AddMonster
from tests.adventurers.kit import GAMEMASTER, fight

HEAVY = {"heavy_blow": "The Big One", "health": 9}


def shown(table):
    return {foe.name.lower(): (foe.intention.label, foe.intention.by) for foe in table.view().scene.monsters}


def victims(table):
    return [rolled.victims for rolled in table.told(HazardRolled) if rolled.victims]


def test_each_monster_shows_whom_it_goes_for_and_with_what():
    table = fight("knight | goblin | witch | elf archer", archer={"attacks": {"shoot": 4, "strike": 2}})
    assert shown(table) == {"goblin": ("Knight", "strike"), "witch": ("Elf", "magic"), "archer": ("Elf", "strike")}


def test_a_guard_that_will_not_move_is_shown_waiting():
    assert shown(fight("knight | . | goblin", goblin={"nature": "guard"})) == {"goblin": ("Waits", None)}


@pytest.mark.parametrize("seed", range(30))
def test_if_nobody_moves_every_attack_is_the_one_that_was_shown(seed):
    rng = Random(seed)
    bands = [["."], ["."], ["."], ["."]]
    for name in ("knight", "dwarf", "swashbuckler", "goblin", "archer", "witch", "wolf"):
        rng.choice(bands).append(name)
    natures = ("brute", "hunter", "skirmisher", "guard", "avenger")
    changes = {name: {"nature": rng.choice(natures), "move": 9} for name in ("goblin", "archer", "witch", "wolf")}
    table = fight("|".join(map(" ".join, bands)), **changes)
    promised = {name: (label,) for name, (label, by) in shown(table).items() if by}
    table.go()
    while table.world.fight.turn == 1:
        if roll := table.prompts[0].roll:
            table.roll(*[1] if len(roll.sides) == 1 else [6, 6])
        else:
            table.say(table.asked[0], table.game.bot(table.state, table.prompts[0], frozenset()) or KeepPlan())
    made = {rolled.name.lower(): rolled.victims for rolled in table.told(HazardRolled) if rolled.victims}
    assert made == promised


def test_a_monster_keeps_to_its_target_when_somebody_else_comes_nearer():
    table = fight("dwarf | knight | . | archer")
    table.say("knight", MoveTo(0))
    table.say("dwarf", MoveTo(1))
    table.go()
    table.roll(1)
    assert victims(table) == [("Knight",)]


def test_a_gamemasters_change_is_shown_and_whoever_had_planned_may_plan_again():
    table = fight("elf | knight | . | archer")
    table.plan("elf", "magic", "archer")
    table.say("knight", HoldBack())
    table.say("monsters", Order(table["archer"].id, table["elf"].id))
    table.say("monsters", SetMonsterBudget(0))
    assert (shown(table), table.asked, table.world.ap) == ({"archer": ("Elf", "shoot")}, ("elf", "review"), 4)
    table.say("knight", KeepPlan())
    table.say("elf", PlanAgain())
    assert (table.asked, table.world.ap) == (("elf", "plan"), 5)


def test_a_monster_added_after_plans_are_made_reopens_them():
    table = fight("knight | . | . | archer")
    table.say("knight", HoldBack())
    table.say("hazards", AddMonster("goblin", 1))
    table.say("monsters", SetMonsterBudget(0))
    assert table.asked == ("knight", "review")


def test_a_hidden_monster_shows_nothing_and_an_order_to_it_asks_nobody():
    table = fight("knight | goblin | . | archer")
    table["goblin"].hidden = table["goblin"].veiled = True
    table.say("knight", HoldBack())
    before = table.view()
    table.say("monsters", Order(table["goblin"].id, "wait"))
    assert table.view() == before
    assert [foe.intention is None for foe in table.view(GAMEMASTER).scene.monsters] == [True, False]
    table.say("monsters", SetMonsterBudget(0))
    assert all(prompt.kind != "review" for prompt in table.prompts)


def test_a_cowards_intention_does_not_betray_hidden_company():
    table = fight("knight | goblin | . | orc", orc={"nature": "coward"})
    table["goblin"].hidden = True
    assert shown(table) == {"orc": ("Flees", None)}


@pytest.mark.parametrize(("name", "left"), [("dwarf", 2), ("elf", 0)])
def test_an_unanswered_heavy_blow_is_at_plus_three_and_takes_four_health_but_does_not_kill(name, left):
    table = fight(f"{name} goblin", goblin=HEAVY)
    assert table.told(WoundUp)[-1] == WoundUp("Goblin", "The Big One", name.title())
    assert (table.suffer().need, table[name].health) == (4 + 3 + 6, left)


def test_bracing_makes_it_a_plain_blow_and_the_next_turns_hits_take_one_more():
    table = fight("dwarf goblin", goblin=HEAVY)
    table.say("dwarf", Brace())
    tested = table.suffer()
    assert (tested.need, [modifier.amount for modifier in tested.modifiers], table["dwarf"].health) == (10, [2], 5)
    table.strike("dwarf", "goblin", 6)
    assert table["goblin"].health == 7
    table.strike("dwarf", "goblin", 6)
    assert table["goblin"].health == 6


def test_a_guard_goes_to_a_friend_and_takes_the_blow():
    table = fight("dwarf | elf goblin", goblin=HEAVY)
    table.say("dwarf", Brace(table["elf"].id))
    table.suffer()
    assert (table["dwarf"].health, table["elf"].health, table["goblin"].off_balance) == (5, 2, True)


def test_fast_slips_a_heavy_blow_and_it_falls_on_nobody_else():
    table = fight("viking dwarf goblin", goblin=HEAVY)
    table["goblin"].target = table["viking"].id
    table.say("viking", Dash(1))
    table.go()
    assert (victims(table), table["goblin"].off_balance) == ([], True)


def test_sneaking_slips_a_heavy_blow():
    table = fight("thief goblin", goblin=HEAVY)
    table.say("thief", Sneak())
    table.go()
    assert (victims(table), table["goblin"].off_balance) == ([], True)


@pytest.mark.rule("A29")
def test_paralyze_breaks_a_heavy_blow():
    table = fight("swashbuckler goblin", goblin=HEAVY)
    table.plan("swashbuckler", "strike", "goblin")
    table.go()
    table.test(6, using="paralyze")
    assert (victims(table), table["goblin"].health, table["goblin"].off_balance) == ([], 9, True)


@pytest.mark.rule("A29")
def test_a_paralyzed_monster_is_off_balance_for_that_turn():
    table = fight("swashbuckler troll")
    table.strike("swashbuckler", "troll", 6, using="paralyze")
    for left in (4, 3):
        table.strike("swashbuckler", "troll", 6)
        assert table["troll"].health == left


def test_a_wound_spoils_a_heavy_spell():
    table = fight("viking | witch", witch=HEAVY)
    table.plan("viking", "shoot", "witch")
    table.go()
    table.test(6)
    assert (victims(table), table["witch"].off_balance) == ([], True)


@pytest.mark.parametrize(("name", "turns"), [("goblin", [1]), ("troll", [1, 3, 5])])
def test_a_regular_winds_up_once_and_an_elite_every_other_turn(name, turns):
    table, wound_up = fight(f"dwarf {name}", **{name: HEAVY}), []
    for turn in range(1, 6):
        wound_up += [turn] if table[name].heavy else []
        table.go(idle=True)
    assert wound_up == turns


@pytest.mark.rule("A32")
def test_plating_falls_away_with_the_first_shatter_only():
    table = fight("knight troll", troll={"plating": 2})
    table.strike("knight", "troll", 6, using="shatter")
    assert table["troll"].defense == 9 - 1 - 2
    table.strike("knight", "troll", 6, using="shatter")
    assert table["troll"].defense == 9 - 2 - 2


def test_the_gamemaster_moves_the_heavy_blow_or_withholds_it():
    table = fight("dwarf goblin troll", goblin={"heavy_blow": "Bite"}, troll={"heavy_blow": "Stamp"})
    table.say("dwarf", Brace())
    table.say("monsters", WindUp(table["goblin"].id))
    assert (table["goblin"].heavy, table["troll"].heavy) == ("strike", None)
    assert table["dwarf"].plan.review == "intentions"
    table.say("monsters", WindUp(table["goblin"].id))
    assert (table["goblin"].heavy, table["troll"].heavy) == (None, None)
    table.go(idle=True)
    assert table.offered("monsters", WindUp) == [WindUp(table["goblin"].id), WindUp(table["troll"].id)]


def test_the_gamemaster_cannot_wind_up_a_blow_that_is_spent_or_was_used_last_turn():
    table = fight("dwarf goblin troll orc", goblin={"heavy_blow": "Bite"}, troll={"heavy_blow": "Stamp"})
    table.go(idle=True)
    assert table.offered("monsters", WindUp) == [WindUp(table["goblin"].id)]
    table.refuses("monsters", WindUp(table["troll"].id))
    table.go(idle=True)
    table.go(idle=True)
    assert not table.offered("monsters", WindUp)
