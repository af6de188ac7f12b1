"""The vocabulary that packs are written in."""

from collections.abc import Callable
from typing import Any

import pytest
from msgspec.structs import replace

from delve.games.adventurers.core.trait_tests import Boost
from delve.games.adventurers.expedition.anytime_actions import Use
from delve.games.adventurers.model.effect_types import (
    ApEffect,
    BonusEffect,
    ClueEffect,
    DarkenEffect,
    Effect,
    EmboldenEffect,
    FleeEffect,
    HealEffect,
    HideEffect,
    HoldEffect,
    HurtEffect,
    LightEffect,
    PullEffect,
    PushEffect,
    RevealEffect,
    RiskyEffect,
    ShatterEffect,
    SummonEffect,
    SuppliesEffect,
    TreasureEffect,
)
from delve.games.adventurers.model.entries import Omen, Quirk
from delve.games.adventurers.model.events import Told
from delve.games.adventurers.referee.hazards import AddTrap, LightsOut
from delve.games.adventurers.referee.rulings import GiveTreasure
from tests.adventurers.kit import QUEST, Table, adding, delve, fight, room, trap, treasure

Reading = Callable[[Table], object]


def used(*effects: Effect, target: str = "goblin") -> Table:
    charm = treasure("charm", use=effects, target="monster")
    table = fight("viking | knight orc | goblin", content=adding(treasures=charm))
    table["knight"].health = 2
    table.say("referee", GiveTreasure("p2", "charm"))
    table.say("knight", Use(table["knight"].items[0].id, table[target].id))
    return table


def healths(table: Table) -> list[int]:
    return [table[name].health for name in ("viking", "knight", "orc", "goblin")]


@pytest.mark.parametrize(
    ("who", "left"),
    [
        ("self", [3, 1, 3, 3]),
        ("target", [3, 2, 3, 2]),
        ("near", [3, 2, 2, 3]),
        ("adventurers", [2, 1, 3, 3]),
        ("monsters", [3, 2, 2, 2]),
    ],
)
def test_an_effect_falls_on_whom_it_names(who: Any, left: list[int]) -> None:
    assert healths(used(HurtEffect(who=who))) == left


VOCABULARY: list[tuple[Effect, Reading, object]] = [
    (HealEffect(who="self", amount=9), lambda t: t["knight"].health, 5),
    (ShatterEffect(amount=2), lambda t: t["goblin"].defense, 5),
    (BonusEffect(who="self", amount=2), lambda t: [edge.amount for edge in t["knight"].edges], [2]),
    (HoldEffect(), lambda t: t["goblin"].seized, True),
    (PushEffect(amount=3), lambda t: t["goblin"].place, 3),
    (PullEffect(amount=3), lambda t: t["goblin"].place, 1),
    (DarkenEffect(who="adventurers"), lambda t: [who.dark for who in t.world.party], [True, True]),
    (HideEffect(), lambda t: [foe.name for foe in t.world.foes], ["Orc"]),
    (FleeEffect(), lambda t: t.monsters, ["orc"]),
    (SummonEffect(monster="rat", amount=2), lambda t: t.monsters, ["orc", "goblin", "rat", "rat 2"]),
    (SuppliesEffect(amount=-9), lambda t: t.world.supplies, 0),
    (ApEffect(amount=9), lambda t: t.pools, (10, 0)),
    (ApEffect(amount=-9), lambda t: t.pools, (0, 10)),
    (ClueEffect(), lambda t: t.world.clues, 1),
    (TreasureEffect(amount=2), lambda t: len(t.world.area.loot), 2),
    (RiskyEffect(), lambda t: t.world.area.risky, True),
    (EmboldenEffect(amount=2), lambda t: t.world.boss_growth, 2),
]


@pytest.mark.parametrize(("effect", "read", "expected"), VOCABULARY, ids=[type(row[0]).__name__ for row in VOCABULARY])
def test_each_effect_does_what_it_says_and_uses_up_the_item(effect: Effect, read: Reading, expected: object) -> None:
    table = used(effect)
    assert (read(table), table["knight"].items) == (expected, [])


def test_light_undoes_darkness_and_reveal_undoes_hiding() -> None:
    table = used(DarkenEffect(who="self"), LightEffect(who="self"), HideEffect(), RevealEffect())
    assert (table["knight"].dark, table["goblin"].hidden) == (False, False)


def quirky(when: Any, times: int = 40) -> dict[str, Any]:
    return {"health": 4, "quirks": (Quirk(when=when, text="Now.", effects=(SuppliesEffect(),), times=times),)}


@pytest.mark.parametrize(
    ("when", "times", "count"),
    [
        ("appears", 40, 1), ("hits", 40, 1), ("misses", 40, 2), ("hurt", 40, 3), ("hurt", 2, 2), ("bloodied", 40, 1),
        ("falls", 40, 1), ("turn_ends", 40, 3),
    ],
)  # fmt: skip
def test_a_quirk_fires_at_its_moment_and_no_more_often_than_it_may(when: str, times: int, count: int) -> None:
    table = fight("berserker goblin", goblin=quirky(when, times))
    for defense in (1, 6, 6, None):
        table.plan("berserker", "strike", "goblin")
        table.go()
        table.test(6)
        if defense:
            table.roll(6)
            table.test(defense)
    assert (table.world.fight, table.world.supplies) == (None, 2 + count)


@pytest.mark.parametrize(("edge", "need"), [("pack", 7), ("wounded", 5), ("charge", 7), ("dark", 7)])
def test_a_monsters_edge_counts_while_it_holds(edge: str, need: int) -> None:
    table = fight("knight orc | goblin", goblin={"edges": {edge: 2}})
    table["orc"].acted = True  # Only the goblin attacks.
    table.say("hazards", LightsOut())
    table.go()
    table.roll(1)
    assert table.test(6).need == need


@pytest.mark.parametrize(
    ("nature", "attacks", "place"),
    [("brute", {"strike": 4}, 0), ("guard", {"strike": 4}, 1), ("skirmisher", {"strike": 4, "shoot": 3}, 1)],
)
def test_a_monster_moves_by_its_nature(nature: str, attacks: dict[str, int], place: int) -> None:
    table = fight("knight | goblin", goblin={"nature": nature, "attacks": attacks})
    table.go()
    assert table["goblin"].place == place


def test_a_hunter_goes_for_the_weakest_and_a_wounded_coward_runs() -> None:
    table = fight("dwarf wizard wolf goblin", goblin={"nature": "coward"})
    table["goblin"].health = 2
    assert (table.suffer().name, table.monsters) == ("Wizard", ["wolf"])


@pytest.mark.parametrize(("when", "counts"), [("always", True), ("wounded", True), ("dark", False), ("boss", False)])
def test_a_treasures_bonus_counts_while_its_condition_holds(when: str, counts: bool) -> None:
    table = fight("viking goblin", content=adding(treasures=treasure("axe", bonuses={"strike": 1}, when=when)))
    table.say("referee", GiveTreasure("p1", "axe"))
    table["viking"].health = 2
    assert table.strike("viking", "goblin", 2).success == counts


def test_a_quests_omen_comes_at_its_moment() -> None:
    omen = Omen(when="descend", text="The bell tolls.", effects=(SuppliesEffect(amount=-1),))
    table = delve("knight", adding(quests=replace(QUEST, omens=(omen,))))
    table.push_until("down")
    assert table.world.supplies == 2
    table.push()
    assert (table.world.supplies, table.told(Told)[-1].text) == (1, "The bell tolls.")


@pytest.mark.rule("A20")
def test_a_trap_rolls_once_and_each_victim_defends() -> None:
    table = room("viking berserker", content=adding(traps=trap("blades", victims="all", attack=4)))
    table.say("hazards", AddTrap("blades"))
    table.roll(4)
    table.test(2)
    table.test(2)
    assert [who.health for who in table.world.party] == [2, 3]


@pytest.mark.rule("A36")
@pytest.mark.parametrize(("who", "offered"), [("target", True), ("adventurers", False)])
def test_tough_is_offered_only_against_harm_that_it_would_soften(who: Any, offered: bool) -> None:
    blast = trap("blast", victims="one", attack=4, failure=(HurtEffect(who=who),))
    table = room("knight", content=adding(traps=blast))
    table.say("hazards", AddTrap("blast"))
    table.roll(6)
    table.roll(1, 1)
    assert bool(table.offered("knight", Boost)) == offered
