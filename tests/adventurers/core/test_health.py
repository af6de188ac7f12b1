import pytest

from delve.games.adventurers.combat.fleeing import Flee
from delve.games.adventurers.combat.plans import Attack, Order
from delve.games.adventurers.core.health import Resilience, StayDown, Tend
from delve.games.adventurers.expedition.exploring import Travel
from delve.games.adventurers.expedition.lobby import NewQuest
from delve.games.adventurers.model.events import Became, Carried
from delve.games.adventurers.referee.hazards import AddMonster
from delve.games.adventurers.referee.rulings import Overrule
from tests.adventurers import kit
from tests.adventurers.kit import Table, delve, fight, room

STRONG = {"specials": ("strong",)}


def changes(table: Table) -> list[str]:
    return [became.change for became in table.told(Became)]


def wounded(drawing: str, name: str, health: int, ap: int = 5) -> Table:
    table = fight(drawing, ap)
    table[name].health = health
    return table


@pytest.mark.rule("A21")
def test_at_zero_health_an_adventurer_takes_no_action_and_then_falls_unconscious() -> None:
    table = wounded("viking goblin | archer | . | knight", "viking", 1, ap=0)
    table.plan("viking", "strike", "goblin")
    table.say("monsters", Order(table["goblin"].id, "wait"))
    table.go()
    table.roll(6)
    table.test(1)
    assert (changes(table), [tested.purpose for tested in table.tests]) == (
        ["staggered", "unconscious"],
        ["defense"],
    )
    assert not table.options("viking", Attack)


@pytest.mark.rule("A21", "A22")
def test_the_staggered_are_conscious_and_resilience_is_no_action() -> None:
    table = wounded("viking | archer", "viking", 1)
    table.suffer()
    assert (table.asked, table["viking"].state) == (("viking", "rally"), "conscious")
    table.say("viking", Resilience())
    assert (table["viking"].health, table["viking"].state, table.pools) == (1, "conscious", (4, 6))
    table = wounded("viking goblin", "viking", 1)
    table.say("viking", Resilience())
    assert table.strike("viking", "goblin", 6).success


@pytest.mark.rule("A21")
def test_below_zero_an_adventurer_is_dead_and_beyond_healing() -> None:
    table = fight("wizard goblin | . | . | bard", goblin=STRONG)
    table.suffer(budget=1)
    assert (table["wizard"].health, table["wizard"].state) == (-1, "dead")
    table.refuses("bard", Tend("p1"))
    table.refuses("wizard", Resilience())


@pytest.mark.rule("A21")
def test_a_monster_at_zero_does_nothing_and_is_defeated_when_the_turn_ends() -> None:
    table = fight("viking rat")
    table.plan("viking", "strike", "rat")
    table.go()
    table.test(6)
    assert (changes(table), table.world.fight, table["viking"].health) == (["staggered", "defeated"], None, 3)


@pytest.mark.rule("A21")
@pytest.mark.parametrize(
    ("specials", "fate"),
    [((), ["dies"]), (("tough",), ["staggered", "defeated"]), (("regenerate",), ["staggered", "defeated"])],
)
def test_a_monster_below_zero_dies_at_once_unless_tough_or_regenerating(
    specials: tuple[str, ...], fate: list[str]
) -> None:
    table = fight("viking rat", rat={"specials": specials})
    table.strike("viking", "rat", 6, using="strong")
    assert changes(table) == fate


@pytest.mark.rule("A21", "A22", "A27")
def test_the_unconscious_cannot_rally_but_a_healer_can_wake_them() -> None:
    table = fight("wizard goblin | . | . | bard")
    table.suffer()
    table.say("wizard", StayDown())
    table.refuses("wizard", Resilience(), "Only the conscious")
    table.say("bard", Tend("p1"))
    assert (table["wizard"].health, table["wizard"].state, table.pools) == (1, "conscious", (4, 6))
    assert table.options("wizard", Attack)


@pytest.mark.rule("A22")
def test_resilience_restores_one_lost_health_once_an_encounter_for_each_adventurer() -> None:
    table = wounded("knight dwarf elf goblin", "knight", 1)
    table["dwarf"].health = 1
    table.refuses("elf", Resilience())
    table.say("knight", Resilience())
    table.refuses("knight", Resilience(), "once in each encounter")
    table.say("dwarf", Resilience())
    assert (table["knight"].health, table["dwarf"].health, table.pools) == (2, 2, (3, 7))
    table.rout()
    table.refuses("knight", Resilience(), "once in each encounter")
    table.say("hazards", AddMonster("orc"))
    table.say("knight", Resilience())
    assert table["knight"].health == 3
    wounded("knight goblin", "knight", 1, ap=0).refuses("knight", Resilience(), "enough AP")


@pytest.mark.rule("A27", "A38")
@pytest.mark.parametrize(("healer", "own", "other"), [("dwarf+healer", 2, 1), ("dwarf+healer+healer", 3, 2)])
def test_a_healer_restores_two_to_themselves_or_one_to_another_and_one_more_if_improved(
    healer: str, own: int, other: int
) -> None:
    table = wounded(f"{healer} knight goblin", "dwarf", 1)
    table["knight"].health = 1
    table.refuses("dwarf", Tend("p1"))
    table.refuses("knight", Tend("p1"))
    table.say("dwarf", Resilience())
    table.say("dwarf", Tend("p2"))
    assert (table["dwarf"].health, table["knight"].health, table.pools) == (1 + own, 1 + other, (3, 7))


@pytest.mark.rule("A27")
def test_a_healer_restores_only_what_was_lost() -> None:
    table = wounded("bard knight goblin", "bard", 2)
    table.refuses("bard", Tend("p2"))
    table.say("bard", Resilience())
    assert table["bard"].health == 3


@pytest.mark.rule("A31")
def test_regenerate_lifts_the_limit_on_resilience_but_not_its_price() -> None:
    table = wounded("dwarf+regenerate goblin", "dwarf", 1, ap=3)
    for _ in range(3):
        table.say("dwarf", Resilience())
    assert (table["dwarf"].health, table.pools) == (4, (0, 8))
    table.refuses("dwarf", Resilience(), "enough AP")


@pytest.mark.rule("A21", "A31")
def test_with_regenerate_below_zero_is_not_death() -> None:
    table = fight("necromancer goblin | . | . | knight", goblin=STRONG)
    table.suffer(budget=1)
    assert (table["necromancer"].health, table["necromancer"].state) == (-1, "unconscious")
    table.rout()
    assert table["necromancer"].health == 0


@pytest.mark.rule("A38")
@pytest.mark.parametrize(("berserker", "health"), [("berserker", 1), ("berserker+regenerate", 2)])
def test_improved_regenerate_restores_one_health_after_a_fight(berserker: str, health: int) -> None:
    table = wounded(f"{berserker} rat", "berserker", 1)
    table.strike("berserker", "rat", 6)
    assert (table["berserker"].health, table.pools) == (health, (5, 5))


@pytest.mark.rule("A36", "A38")
@pytest.mark.parametrize(
    ("knight", "using", "health", "ap"),
    [("knight", None, 3, 6), ("knight", "tough", 4, 5), ("knight+tough", "tough", 5, 5)],
)
def test_tough_takes_one_less_from_a_hit_and_two_if_improved(
    knight: str, using: str | None, health: int, ap: int
) -> None:
    table = fight(f"{knight} goblin", goblin=STRONG)
    table.suffer(using, budget=1)
    assert (table["knight"].health, table.world.ap) == (health, ap)


@pytest.mark.rule("A21", "A36", "A38")
@pytest.mark.parametrize(
    ("knight", "die", "health"), [("knight", 4, 0), ("knight", 3, -1), ("knight+tough", 2, 0), ("knight+tough", 1, -1)]
)
def test_below_zero_the_tough_make_a_free_test_to_carry_on(knight: str, die: int, health: int) -> None:
    table = fight(f"{knight} goblin | . | . | elf", goblin=STRONG)
    table["knight"].health = 1
    table.suffer(budget=1)
    table.set_pools(0, 9)
    assert table.test(die).need == 9
    assert (table["knight"].health, table["knight"].state == "dead", table.pools) == (health, health < 0, (0, 9))


def test_a_party_that_is_all_down_is_defeated_and_may_start_again() -> None:
    table = fight("wizard goblin", ap=0)
    table.suffer()
    assert table.game.outcome(table.state) == "defeat"
    table.say("party", NewQuest())
    assert (table.world.phase, table["wizard"].health, table.pools) == ("gathering", 1, (0, 0))


def test_a_fight_that_nobody_can_win_can_be_left() -> None:
    table = fight("knight | troll", troll={"defense": 20})
    table.say("party", Flee())
    assert (table.world.area.setting, table.asked, table.tests) == ("entry", ("party", "explore"), [])


def test_breaking_away_takes_a_move_test_and_failing_it_invites_one_blow() -> None:
    table = fight("viking goblin")
    table.say("party", Flee())
    assert not table.test(3).success
    table.roll(6)
    table.test(1)
    assert (table["viking"].health, table.world.area.setting) == (2, "entry")


def test_the_unconscious_are_carried_out_and_slow_their_carrier() -> None:
    table = fight("viking goblin | wizard", ap=0)
    table.say("referee", Overrule("p2/now", 0))
    table.go(idle=True)
    table.say("party", Flee())
    assert not table.test(4).success  # Move 4 - 1 + 4 is short of 8.
    table.roll(1)
    table.test(6)
    assert table.told(Carried) == [Carried("Wizard", "Viking")]
    assert [state.name for state in table.view().party[1].states] == ["Carried by Viking"]


def test_fleeing_gives_back_ap_that_was_set_aside() -> None:
    table = fight("wizard | goblin")
    table.plan("wizard", "magic", "goblin")
    table.say("party", Flee())
    assert (table.pools, table.view().aside) == ((5, 5), 0)


def test_monsters_left_behind_heal_and_wait_and_pay_their_bounty_once() -> None:
    table = delve("knight")
    entry = table.world.here
    table.push(kit.MONSTERS)
    den, first = table.world.here, table.world.area.monsters[0]
    first.kind, first.health = kit.monster("goblin"), 1
    table.set_pools(0, 5)
    table.say("party", Flee())
    table.say("party", Travel(den))
    assert (table.world.area.monsters[0].health, table.pools) == (3, (0, 5))
    table.rout()
    table.say("party", Travel(entry))
    table.say("party", Travel(den))
    assert (table.world.fight, table.pools) == (None, (1, 4))


@pytest.mark.rule("A21")
def test_outside_a_fight_the_staggered_fall_unconscious_too() -> None:
    table = room("wizard knight", ap=0)
    table.say("referee", Overrule("p1/now", 0))
    assert changes(table) == ["staggered", "unconscious"]
