"""Creatures made from a level and a role, their own attacks, and the bestiary."""

from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from delve.games.multiverse.adventure import meetings
from delve.games.multiverse.book import CARD_RULES
from delve.games.multiverse.combat.reactions import DeclineReaction
from delve.games.multiverse.combat.talents import Use
from delve.games.multiverse.entries import attacks
from delve.games.multiverse.entries.combat import Attack
from delve.games.multiverse.generator import adventures
from delve.games.multiverse.heroes import creature_roles
from delve.games.multiverse.map import grid
from delve.games.multiverse.referee.combat_tools import Invent
from delve.games.multiverse.validation.vocabulary import built_in
from delve.games.multiverse.wording import bestiary
from delve.packs.card_rules import as_rules
from tests.multiverse.kit import creature, hero, scene

LASH = Attack(name="Lash", dice="2d6", type="fire", reach=2)


def test_a_creature_strikes_with_its_own_attack_at_its_reach():
    lasher = replace(creature(attributes={"might": 3}, gear=[]), attacks=(LASH,))
    fight = scene("A . f", A=hero(hits=30), f=lasher)
    fight.turn("f")
    assert {use.deed.item for use in fight.offered(Use) if use.deed.talent == "strike"} == {*attacks.keys_of(lasher)}
    fight.strike("f", "A", dice=[15], weapon=attacks.keys_of(lasher)[0])
    fight.say(DeclineReaction(), dice=[4, 5])
    assert fight["A"].hits == 30 - (4 + 5 + 3)
    assert fight.view().actors[-1].weapons == ["Lash: 2d6 Fire, Reach 2."]


def test_a_fumble_with_its_own_attack_costs_an_action():
    lasher = replace(creature(gear=[]), attacks=(LASH,))
    fight = scene("A f", f=lasher)
    fight.strike("f", "A", dice=[1], weapon=attacks.keys_of(lasher)[0])
    assert fight["f"].actions == 1


def test_an_invented_creature_takes_the_attack_that_is_typed():
    fight = scene("A . . f")
    fight.say(Invent(grid.at(2, 0), 3, "boss", "Vexa", attack="Cinder Whip", dice="D8+2", damage="fire"))
    assert fight.world.present[-1].kind.attacks == (Attack(name="Cinder Whip", dice="1d8 + 2", type="fire"),)
    fight.refuses(Invent(grid.at(1, 0), 3, "boss", dice="lots"), "as in 2d6")
    fight.refuses(Invent(grid.at(1, 0), 3, "boss", dice="2d0"), "at least one side")


@pytest.mark.parametrize("level", range(7))
def test_invented_creatures_have_about_the_hits_of_the_shipped_ones(level):
    shipped = mean(kind.hits for kind in built_in().creatures.values() if kind.level == level)
    invented = mean(creature_roles.invent("", level, role).hits for role in ("brute", "archer", "leader"))
    assert 0.8 < invented / shipped < 1.25


@pytest.mark.parametrize(
    ("id", "facets"),
    [
        ("ogre", ("Level: 3", "Role: Brute")),
        ("goblin_archer", ("Level: 0", "Role: Archer")),
        ("cutthroat", ("Level: 1", "Role: Skirmisher")),
        ("necromancer", ("Level: 2", "Role: Caster")),
        ("gang_boss", ("Level: 3", "Role: Leader")),
        ("young_dragon", ("Level: 6", "Role: Boss")),
        ("captive", ("Level: 0", "Role: Bystander")),
    ],
)
def test_the_bestiary_lists_a_creature_by_level_and_role(id, facets):
    assert next(choice for choice in bestiary.creatures(built_in()) if choice.value == id).facets == facets


def test_whatever_an_adventure_puts_on_a_card_can_be_staged():
    content = built_in()
    heroes = list(content.heroes.values())[:3]
    generated = (adventures.adventure(content, Random(seed), heroes, []) for seed in range(5))
    for adventure in (*content.adventures.values(), *generated):
        for place in adventure.scenes.values():
            cards = [("place", meetings.place_rules(adventure, place))]
            cards += [("person", meetings.person_rules(adventure, person)) for person in place.people]
            for kind, rules in cards:
                assert CARD_RULES.check(content, kind, as_rules(rules))[1] == [], place.name
    for kind in content.creatures.values():
        assert CARD_RULES.check(content, "creature", as_rules(kind, "id", "name", "source"))[1] == [], kind.name
