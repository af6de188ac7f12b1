"""The shipped content as a whole: how much there is, that all of it can be reached, and the encounters."""

from collections.abc import Iterator
from random import Random
from typing import get_args

import pytest
from msgspec.structs import replace

from delve.games.multiverse.entries.combat import (
    DamageEffect,
    Effect,
    Encounter,
    MendEffect,
    OpenPitEffect,
    Outcomes,
    PushEffect,
    StateEffect,
)
from delve.games.multiverse.entries.heroes import TOP_LEVEL, Hero
from delve.games.multiverse.entries.states import STATES, State
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import DOOR, DROP, EXIT, PIT, WALL, WATER
from delve.games.multiverse.model.world import World
from delve.games.multiverse.party import activity_cards
from delve.games.multiverse.quick_start import DEFAULT_PARTY, opening, with_companions
from delve.games.multiverse.referee.staging import things
from delve.games.multiverse.stats import modifiers, states
from delve.games.multiverse.validation.vocabulary import built_in
from delve.kernel.game import prompt_for
from delve.kernel.prompts import Rolled

CONTENT = built_in()
ENCOUNTERS = CONTENT.encounters.values()


def laid_out(encounter: str, party: tuple[str, ...] = DEFAULT_PARTY) -> World:
    game = Multiverse(CONTENT)
    state = game.start()
    for role, answer in opening(CONTENT, party, encounter):
        game.apply(state, prompt_for(game.prompts(state), role, answer), answer)
    game.apply(state, game.prompts(state)[0], Rolled((1,)))
    return state.world


def _listed(*outcomes: Outcomes | None) -> Iterator[Effect]:
    for other_outcomes in filter(None, outcomes):
        yield from (
            *other_outcomes.success,
            *(other_outcomes.crit or ()),
            *other_outcomes.failure,
            *(other_outcomes.fumble or ()),
        )


def _effects(encounter: Encounter) -> Iterator[Effect]:
    """Of everything that is on its map, with all five Heroes there, leaving out talents above their owner's level."""
    world = laid_out(encounter.id, tuple(CONTENT.heroes))
    for trap in world.traps:
        yield from _listed(CONTENT.hazards[trap.hazard].effect)
    for kind in (actor.kind for actor in world.present):
        items = [CONTENT.items[item] for item in kind.gear]
        yield from _listed(*(item.weapon.riders for item in items if item.weapon))
        for talent in map(CONTENT.talents.get, (*kind.talents, *(item.talent for item in items if item.talent))):
            if talent.level <= max(kind.level, 1):
                yield from _listed(talent.effect, talent.sacrifice)


def _caused(encounter: Encounter) -> set[str]:
    effects = list(_effects(encounter))
    does = {type(effect) for effect in effects}
    caused = {effect.state for effect in effects if isinstance(effect, StateEffect)}
    derived = {
        "dying": DamageEffect in does,
        "falling": OpenPitEffect in does or (PushEffect in does and bool({PIT, DROP} & set(encounter.map))),
        "hidden": any(actor.condition("hidden") for actor in laid_out(encounter.id).present),
    }
    caused |= {state for state, happens in derived.items() if happens}
    return {inner for state in caused for inner in states.NESTED[state]}


def test_something_in_the_encounters_causes_every_state_of_a_fight():
    assert set().union(*map(_caused, ENCOUNTERS)) == set(get_args(State)) - {"fatigued"}


def test_a_ready_hero_has_a_weapon_to_make_useless_and_another_can_mend_it():
    weapons = (CONTENT.items[item].weapon for hero in CONTENT.heroes.values() for item in hero.gear)
    assert any(weapon and not weapon.natural for weapon in weapons)
    assert any(isinstance(effect, MendEffect) for effect in _effects(CONTENT.encounters["skirmish"]))


def test_every_state_has_a_row_of_rules():
    assert set(STATES) == set(get_args(State))


def test_every_state_has_a_term():
    assert set(get_args(State)) <= set(CONTENT.terms)


def test_the_skirmish_is_four_against_four_in_a_walled_yard():
    world = laid_out("skirmish")
    assert (len(world.terrain), len(world.terrain[0])) == (20, 20)
    assert any(WALL in row[1:-1] for row in world.terrain[1:-1])
    assert [actor.kind.level for actor in world.present if actor.hero] == [1] * 4
    assert sum(actor.side == "adversaries" for actor in world.present) == 4


def test_the_chapters_creatures_and_hazards_are_all_met():
    worlds = [laid_out(encounter.id) for encounter in ENCOUNTERS]
    assert len(worlds) == 7
    met = {actor.kind.id for world in worlds for actor in world.present}
    assert {"goblin", "gnoll_bouda", "ghoul", "ogre", "manticore"} <= met
    assert {trap.hazard for world in worlds for trap in world.traps} >= {"covered_pit", "arrow_trap", "toxic_spores"}


@pytest.mark.parametrize("encounter", CONTENT.encounters)
def test_the_party_can_get_to_every_creature_and_to_a_way_out(encounter):
    world = laid_out(encounter)
    ground, reached = world.ground, 1 << world.start
    passable = ground.firm | ground.of[DOOR] | ground.of[WATER]
    while onward := grid.neighbors(reached, passable) & ~reached:
        reached |= onward
    assert reached & ground.of[EXIT]
    assert all(actor.body & reached for actor in world.present)


@pytest.mark.parametrize("leader", CONTENT.heroes)
def test_a_quick_start_always_has_a_warrior_a_rogue_and_a_priest(leader):
    assert {"brumtha", "ez", "odrun"} < set(with_companions(leader, 3))


def test_nothing_with_numbers_of_our_own_claims_to_be_the_books():
    ours = (*CONTENT.creatures.values(), *CONTENT.hazards.values(), *ENCOUNTERS)
    assert {entry.source for entry in ours} == {"house"}
    from_the_book = {
        rule_entry.id
        for rule_entry in (*CONTENT.talents.values(), *CONTENT.items.values())
        if rule_entry.source == "book"
    }
    assert from_the_book == {
        "strike",
        "heroic_surge",
        "weapon_specialty",
        "feather_fall",
        "doomhammer",
        *activity_cards.COMMON,
    }


def recruit(calling: str, people: str = "human") -> Hero:
    boosts = dict(zip(CONTENT.classes[calling].favors, (3, 2, 1, 1), strict=False))
    return Hero(id="recruit", name="Recruit", source="house", icon="", people=people, calling=calling, boosts=boosts)


def _within_a_heros_reach() -> set[str]:
    granted = {id for owner in (*CONTENT.peoples.values(), *CONTENT.classes.values()) for id in owner.talents}
    return granted | {talent.id for talent in CONTENT.talents.values() if talent.open_to}


def test_there_is_enough_to_pick_from_and_to_meet():
    talents = [CONTENT.talents[id] for id in _within_a_heros_reach()]
    spells = [talent for talent in talents if talent.casting and talent.open_to]
    companions = {talent.companion for talent in talents}
    foes = [creature for creature in CONTENT.creatures.values() if creature.gear and creature.id not in companions]
    assert sum(len(people.names) >= 6 for people in CONTENT.peoples.values()) == len(CONTENT.peoples) >= 5
    assert len(CONTENT.classes) >= 6
    assert sum(not talent.casting for talent in talents) >= 60
    assert len(spells) >= 28 and all(spell.origin.endswith(" mastery") for spell in spells)
    assert sum(item.price > 0 for item in CONTENT.items.values()) >= 50
    assert len(foes) >= 32 and {foe.level for foe in foes} == set(range(7))
    assert len(CONTENT.hazards) >= 10


def test_every_talent_and_unpriced_item_belongs_to_somebody():
    creatures = CONTENT.creatures.values()
    owned = {*modifiers.HUMANOID, *modifiers.HEROIC, *activity_cards.COMMON, *_within_a_heros_reach()}
    owned |= {id for creature in creatures for id in creature.talents} | {
        item.talent for item in CONTENT.items.values()
    }
    assert set(CONTENT.talents) - owned == set()
    carried = {"unarmed", things.KEEPSAKE, *(id for creature in creatures for id in creature.gear)}
    assert {item.id for item in CONTENT.items.values() if not item.price} - carried == set()


@pytest.mark.parametrize("id", CONTENT.creatures)
def test_a_creature_qualifies_for_all_its_talents(id):
    kind = CONTENT.creatures[id]
    for talent in map(CONTENT.talents.get, kind.talents):
        assert talent.level <= max(kind.level, 1)
        assert all(kind.attributes[name] >= least for name, least in talent.needs.items())


@pytest.mark.parametrize("calling", CONTENT.classes)
def test_every_level_brings_a_talent_and_every_choice_is_among_several(calling):
    assert {CONTENT.talents[id].level for id in CONTENT.classes[calling].talents} == set(range(1, TOP_LEVEL + 1))
    hero = recruit(calling)
    for level in range(1, TOP_LEVEL + 1):
        before = replace(hero, level=level)
        hero = hero_rules.completed(CONTENT, before, Random(level))
        assert list(hero_rules.mistakes(CONTENT, hero)) == []
        assert (len(hero.talents), hero_rules.spells_due(CONTENT, hero)) == (len(hero_rules.slots(CONTENT, hero)), 0)
        for slot in (*hero.talents.keys() - before.talents.keys(), *[None] * bool(hero.spells)):
            offered = hero_rules.on_offer(CONTENT, hero, slot)
            assert sum(not hero_rules.why_not_learn(CONTENT, hero, slot, talent) for talent in offered) >= 3


@pytest.mark.parametrize("calling", CONTENT.classes.values(), ids=lambda calling: calling.id)
def test_a_class_can_afford_its_kit(calling):
    kit = [CONTENT.items[id] for id in calling.kit]
    assert sum(item.price for item in kit) <= calling.silver and not any(item.rare for item in kit)


@pytest.mark.parametrize("caster", ["ilsabet", "odrun"])
def test_a_ready_caster_has_a_spell_to_continue_casting(caster):
    assert any(CONTENT.talents[id].sustained for id in CONTENT.heroes[caster].spells)
