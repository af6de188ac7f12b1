import pytest

from delve.games.adventurers.combat.traps import Attempt
from delve.games.adventurers.core.magic_details import Conjure
from delve.games.adventurers.core.narration import Narrate
from delve.games.adventurers.expedition.lobby import Bring, Embark, FreeCasting
from delve.games.adventurers.referee.hazards import AddTrap
from tests.adventurers.kit import Table, fight, room


@pytest.mark.rule("A23", "A34")
@pytest.mark.parametrize("drawing", ["wizard goblin", "wizard | . | . | goblin"])
def test_magic_replaces_strike_or_shoot_in_step_seven_for_one_ap(drawing: str) -> None:
    table = fight(drawing)
    table.plan("wizard", "magic", "goblin")
    assert (table.pools, table.view().aside) == ((4, 5), 1)
    table.go(idle=True)
    assert table.world.fight and table.world.fight.step == 7
    spell = table.test(2)
    assert (spell.trait, spell.rating, table["goblin"].health, table.pools) == ("magic", 6, 2, (4, 6))


@pytest.mark.rule("A23", "A34")
def test_casting_takes_spellcasting_and_an_ap() -> None:
    table = fight("bard wizard goblin", ap=0)
    assert not [*table.attacks("bard", "magic", "goblin"), *table.options("bard", Conjure)]
    table.refuses("wizard", table.attacks("wizard", "magic", "goblin")[0].answer, "enough AP")
    table.refuses("wizard", Conjure(1), "enough AP")


def casting_under_fire(elf: str, defense_die: int) -> Table:
    table = fight(f"{elf} goblin")
    table.plan("elf", "magic", "goblin")
    table.go()
    table.roll(1)
    table.test(defense_die)
    return table


@pytest.mark.rule("A23")
def test_losing_health_first_loses_the_spell_and_the_ap_comes_back() -> None:
    table = casting_under_fire("elf", 1)
    assert (table.asked, table.pools, len(table.tests)) == (("monsters", "orders"), (5, 5), 1)


@pytest.mark.rule("A23", "A34")
def test_a_blow_that_misses_leaves_the_spell_and_magic_is_no_defense() -> None:
    table = casting_under_fire("elf", 4)
    assert (table.tests[0].rating, table.test(4).trait) == (1, "magic")


@pytest.mark.rule("A38")
def test_improved_spellcasting_is_not_spoiled_by_a_wound() -> None:
    table = casting_under_fire("elf+spellcasting", 1)
    assert (table["elf"].health, table.test(4).trait, table["goblin"].health) == (1, "magic", 2)


@pytest.mark.rule("A23")
def test_a_wounded_monster_loses_its_spell_too() -> None:
    table = fight("viking witch")
    table.plan("viking", "strike", "witch")
    table.go()
    table.test(6)
    assert table.asked == ("monsters", "orders")


@pytest.mark.rule("A23", "A34")
def test_magic_cannot_stand_in_where_a_hazard_demands_a_shot() -> None:
    table = room("wizard")
    table.say("hazards", AddTrap("rope"))
    assert table.offered("party", Attempt) == [Attempt("p1", 0)]
    table.refuses("wizard", Conjure(1))
    table.say("party", Attempt("p1", 0))
    shot = table.test(4)
    assert (shot.trait, shot.rating) == ("shoot", 4)


@pytest.mark.rule("A06", "A23")
@pytest.mark.parametrize(("scale", "need"), [(1, 7), (2, 9), (3, 11)])
def test_magic_adds_a_detail_for_one_ap_in_all_and_a_greater_change_is_harder(scale: int, need: int) -> None:
    table = room("wizard")
    table.say("wizard", Conjure(scale))
    assert table.test(need - 6).need == need
    told = table.narration.id
    assert (Narrate(told, "blessing") in table.offered("wizard", Narrate)) == (scale == 3)
    table.say("wizard", Narrate(told, "edge", "p1"))
    assert ([edge.amount for edge in table["wizard"].edges], table.pools) == ([2], (4, 6))


@pytest.mark.rule("A23")
def test_a_failed_working_costs_its_ap_and_adds_no_magic() -> None:
    table = room("wizard")
    table.say("wizard", Conjure(3))
    table.test(4)
    assert ([told.scale for told in table.world.narrations], table.pools) == ([0], (4, 6))


@pytest.mark.rule("A23")
def test_in_a_fight_a_working_waits_for_step_seven_and_can_hold_a_monster() -> None:
    table = fight("wizard | goblin")
    table.say("wizard", Conjure(2))
    table.go(idle=True)
    assert table.world.fight and table.world.fight.step == 7
    table.test(3)
    table.say("wizard", Narrate(table.narration.id, "snare", table["goblin"].id))
    table.go(idle=True)
    table.go()
    assert table["goblin"].place == 1


@pytest.mark.rule("A23")
def test_a_table_may_make_casting_free() -> None:
    table = Table()
    table.say("p1", Bring("wizard"))
    table.say("party", FreeCasting())
    table.say("party", Embark("quest"))
    table.roll(1)
    table.set_pools(0, 2)
    table.say("wizard", Conjure(1))
    assert (table.test(1).success, table.pools) == (True, (0, 2))


@pytest.mark.rule("A37")
def test_ward_stops_one_attack_made_with_magic() -> None:
    table = fight("shieldmaiden | witch")
    table.suffer(using="ward")
    assert (table["shieldmaiden"].health, table["witch"].health, table.pools) == (3, 3, (4, 6))
    table.suffer()
    assert table["shieldmaiden"].health == 2


@pytest.mark.rule("A37")
def test_ward_is_no_help_against_steel() -> None:
    table = fight("shieldmaiden goblin")
    table.go()
    table.roll(6)
    table.roll(1, 1)
    assert not [option for option in table.prompts[0].options if option.on is not None]


@pytest.mark.rule("A38")
def test_improved_ward_turns_the_spell_on_its_caster() -> None:
    table = fight("shieldmaiden+ward | witch")
    table.suffer(using="ward")
    assert (table["shieldmaiden"].health, table["witch"].health) == (3, 2)
