"""These tests compare every cache, and the bots' fast path, with working everything out afresh."""

import sys
from contextlib import contextmanager
from functools import lru_cache
from itertools import islice
from random import Random
from typing import get_origin

import pytest
from msgspec.structs import fields, replace

from delve.games.multiverse.combat import humanoid, movement, rounds, talents
from delve.games.multiverse.entries.combat import Creature, Gear
from delve.games.multiverse.model.stat_block import StatBlock, stat_block
from delve.games.multiverse.model.world import Actor, HeldState, TalentUse, World
from delve.games.multiverse.quick_start import opening
from delve.games.multiverse.stats import positions
from delve.kernel import frames
from delve.kernel.autoplay import new_state, next_move, play_out
from delve.kernel.prompts import Option
from delve.kernel.seats import PARTY
from delve.table.registry import new_game
from tests.random_play.adapters import ADAPTERS
from tests.random_play.multiverse import MultiverseAdapter
from tests.random_play.walk import walk

GAME = MultiverseAdapter().game
TABLES = ("delve.games.multiverse.map.grid", "delve.games.multiverse.map.walls")
"""These modules cache tables of pure geometry, which take too long to build at every call."""


def runs(quick_steps, long_seeds):
    long = (pytest.param(seed, 2000, marks=pytest.mark.long) for seed in range(long_seeds))
    return pytest.mark.parametrize(("seed", "most"), [(0, quick_steps), *long])


CACHED_FUNCTIONS = [
    (module, name, value.__wrapped__)
    for module in list(sys.modules.values())
    if module.__name__.startswith(("delve.games.", "delve.kernel."))
    for name, value in vars(module).items()
    if hasattr(value, "cache_info") and value.__module__ not in TABLES
]


@contextmanager
def uncached():
    """Switch off each `functools` cache of the games, and each place where a play, world or actor keeps a value."""
    with pytest.MonkeyPatch.context() as patch:
        for module, name, function in CACHED_FUNCTIONS:
            patch.setattr(module, name, function)
        patch.setattr(frames.Play, "memo", property(lambda play: None, lambda play, memo: None))
        patch.setattr(Actor, "last_stat_block", property(lambda actor: []))
        patch.setattr(World, "kept", property(lambda world: {}))
        yield


def derived(adapter, state):
    game = adapter.game
    prompts = game.prompts(state)
    views = [game.view(state, seat) for seat in adapter.seats(state)]
    worded = [game.describe_prompt(state, views[0], prompt) for prompt in prompts]
    waiting = [prompt for prompt in prompts if prompt.blocking and not prompt.roll]
    return prompts, views, worded, [game.bot(state, prompt, frozenset()) for prompt in waiting]


@pytest.mark.parametrize("adapter", ADAPTERS, ids=lambda adapter: adapter.name)
@runs(120, 6)
def test_cached_values_are_the_fresh_ones_whatever_anybody_does(adapter, seed, most):
    """One state is changed in place, and so keeps its caches. The walk makes a new one at each step."""
    state, steps = adapter.game.start(), walk(adapter, seed)
    for _ in range(most):
        with uncached():
            if (step := next(steps, None)) is None:
                break
            fresh = derived(adapter, step.after)
        assert adapter.game.apply(state, step.prompt, step.answer) == step.notices
        assert state == step.after
        assert derived(adapter, state) == fresh


def fight(seed):
    rng, content = Random(seed), GAME.content
    party = rng.sample(sorted(content.heroes), 4)
    return new_state(GAME, opening(content, party, sorted(content.encounters)[seed % len(content.encounters)]))


def adventure(seed):
    content = GAME.content
    chosen = sorted(content.adventures)[seed % len(content.adventures)]
    hero = Random(seed).choice(sorted(content.heroes))
    return new_state(GAME, GAME.opening(GAME.setup_type(hero=hero, adventure=chosen)))


@pytest.mark.parametrize("start", [fight, adventure])
@runs(200, 10)
def test_cached_bots_on_the_fast_path_give_the_answers_that_a_table_would_get_afresh(start, seed, most):
    state, slow, dice, rounds_seen = start(seed), start(seed), Random(f"dice/{seed}"), set()
    for move in islice(play_out(GAME, state, Random(f"dice/{seed}")), most):
        with uncached():
            bots = frozenset(role.id for role in GAME.roles(slow) if not role.empty) | {PARTY}
            prompt, answer = next_move(GAME, slow, bots, dice)
            assert (prompt.role, prompt.kind, answer) == (move.prompt.role, move.prompt.kind, move.answer)
            assert GAME.apply(slow, prompt, answer) == move.notices
        assert slow == state
        rounds_seen.add(state.world.round)
        if GAME.outcome(state):
            break
    assert max(rounds_seen) > 1, "These dice lead to no real fight, so the fast path was not tried."


@runs(600, 10)
def test_the_guides_bots_on_the_fast_path_give_the_answers_that_a_table_would_get(seed, most):
    game = new_game("adventurers")
    profile = Random(seed).choice(sorted(game.content.profiles))
    state, slow = (new_state(game, game.opening(game.setup_type(profile=profile, companions=3))) for _ in range(2))
    dice, kinds = Random(seed), set()
    for move in islice(play_out(game, state, Random(seed)), most):
        bots = frozenset(role.id for role in game.roles(slow) if not role.empty) | {PARTY}
        prompt, answer = next_move(game, slow, bots, dice)
        assert (prompt.role, prompt.kind, answer) == (move.prompt.role, move.prompt.kind, move.answer)
        assert game.apply(slow, prompt, answer) == move.notices
        kinds.add(prompt.kind)
        if game.outcome(state):
            break
    assert {"plan", "keep", "orders"} <= kinds, "These dice lead to no fight, so the fast path was not tried."


@pytest.mark.parametrize("start", [fight, adventure])
@runs(200, 10)
def test_passing_over_quiet_squares_ends_as_walking_them_one_by_one_does(start, seed, most, monkeypatch):
    state, slow = start(seed), start(seed)
    for move in islice(play_out(GAME, state, Random(f"dice/{seed}")), most):
        with monkeypatch.context() as patch:
            patch.setattr(movement, "_quiet_squares", lambda play, actor: 0)
            assert GAME.apply(slow, move.prompt, move.answer) == move.notices
        assert slow == state


@runs(200, 10)
def test_asking_a_turn_about_one_answer_agrees_with_its_whole_prompt(seed, most):
    state, asked = fight(seed), set()
    for _ in islice(play_out(GAME, state, Random(seed)), most):
        if state.stack and isinstance(turn := state.stack[-1], rounds.Turn):
            play = GAME.play(state)
            (prompt,) = turn.prompts(play)
            asked |= {option.answer for option in prompt.options}
            asked |= {humanoid.Escape(), talents.Use(TalentUse("strike", turn.actor, "unarmed"))}
            assert {answer for answer in asked if Option(answer) in turn.prompt(play, only=answer).options} == {
                option.answer for option in prompt.open_options
            }
    assert asked


def test_nothing_that_changes_can_key_a_cache():
    play = GAME.play(fight(0))
    hero = play.world.heroes[0]
    for changing in (play, play.world, hero):
        with pytest.raises(TypeError, match="unhashable"):
            lru_cache(lambda key: None)(changing)


def test_a_stat_block_and_a_figure_follow_each_change_and_a_block_ignores_name_place_and_pools():
    play = GAME.play(fight(0), read_only=False)
    hero = play.world.heroes[0]
    assert stat_block(play, replace(hero, name="Twin", square=7, hits=1, actions=2)) is stat_block(play, hero)
    changes = (
        *(
            (hero, "gear", (Gear("dagger", **more),))
            for more in ({}, {"useless": True}, {"attuned": True}, {"left": 1})
        ),
        (hero, "conditions", (HeldState(state="hastened"),)),
        (hero, "conditions", (HeldState(state="hastened", only=("strike",)),)),
        (hero, "overruled", {"armor": 1}),
        (hero, "cards", ("on_alert",)),
        (hero, "kind", replace(hero.kind, attributes={"might": 9})),
        (hero, "hits", 0),
        (hero, "fate", "dead"),
        (play, "content", replace(play.content, hazards={})),
    )
    blocks = [stat_block(play, hero)]
    for change in changes:
        setattr(*change)
        assert stat_block(play, hero) not in blocks
        assert positions.of(play).figures[hero.id].block is stat_block(play, hero)
        blocks.append(stat_block(play, hero))


def test_a_position_lasts_through_wounds_and_actions_and_only_a_mover_gets_a_new_figure():
    play = GAME.play(fight(0), read_only=False)
    (hero, friend, *_), before = play.world.heroes, positions.of(play)
    hero.hits, hero.actions, hero.turn, play.world.active = hero.hits - 1, 2, "waiting", hero.id
    assert positions.of(play) is before
    hero.square += 1
    after = positions.of(play)
    assert (before.figures[hero.id].square, after.figures[hero.id].square) == (hero.square - 1, hero.square)
    assert after.figures[friend.id] is before.figures[friend.id]
    del play.world.actors[friend.id]
    assert friend.id not in positions.of(play).figures


@pytest.mark.parametrize(
    ("source", "copy"), [(Actor, positions.Figure), (Actor, StatBlock), (World, positions.Position)]
)
def test_no_field_that_a_position_copies_can_be_changed_in_place(source, copy):
    copied = [field for field in fields(source) if field.name in copy.__struct_fields__]
    assert len(copied) > 5
    assert [field.name for field in copied if get_origin(field.type) in (list, dict, set)] == []
    assert all(part.__struct_config__.frozen for part in (Gear, HeldState, Creature))
