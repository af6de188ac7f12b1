"""The shipped Heroes, creatures and encounters."""

from collections.abc import Iterator
from typing import get_args

import pytest

from delve.games.multiverse import grid, states
from delve.games.multiverse.campaign import cards
from delve.games.multiverse.entries import Effect, Encounter, Outcomes, State
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.ground import DOOR, DROP, EXIT, PIT, WALL, WATER
from delve.games.multiverse.openings import DEFAULT_PARTY, opening, with_companions
from delve.games.multiverse.packs import built_in
from delve.games.multiverse.world import World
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
    for one in filter(None, outcomes):
        yield from (*one.success, *(one.crit or ()), *one.failure, *(one.fumble or ()))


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
    does = {effect.do for effect in effects}
    caused = {effect.state for effect in effects if effect.do == "state"}
    derived = {
        "dying": "damage" in does,
        "falling": "open_pit" in does or ("push" in does and bool({PIT, DROP} & set(encounter.map))),
        "hidden": any(actor.condition("hidden") for actor in laid_out(encounter.id).present),
    }
    caused |= {state for state, happens in derived.items() if happens}
    while nested := {states.NESTED[state] for state in caused if state in states.NESTED} - caused:
        caused |= nested
    return caused


def test_something_in_the_encounters_causes_every_state_of_a_fight():
    assert set().union(*map(_caused, ENCOUNTERS)) == set(get_args(State)) - {"fatigued"}


def test_a_ready_hero_has_a_weapon_to_make_useless_and_another_can_mend_it():
    weapons = (CONTENT.items[item].weapon for hero in CONTENT.heroes.values() for item in hero.gear)
    assert any(weapon and not weapon.natural for weapon in weapons)
    assert any(effect.do == "mend" for effect in _effects(CONTENT.encounters["skirmish"]))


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
    assert len(worlds) == 6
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
    from_the_book = {one.id for one in (*CONTENT.talents.values(), *CONTENT.items.values()) if one.source == "book"}
    assert from_the_book == {"strike", "heroic_surge", "weapon_specialty", "feather_fall", "doomhammer", *cards.COMMON}
