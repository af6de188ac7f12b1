"""What the games keep from answer to answer, and the shortcuts of bots, against working everything out afresh."""

from contextlib import contextmanager
from itertools import islice
from random import Random

import pytest
from msgspec.structs import replace

from delve.games.multiverse.combat import humanoid, rounds, talents
from delve.games.multiverse.model import cache
from delve.games.multiverse.model.world import TalentUse
from delve.games.multiverse.quick_start import opening
from delve.games.multiverse.stats import vision
from delve.kernel.autoplay import new_state, next_move, play_out
from delve.kernel.cache import BoundedCache
from delve.kernel.seats import PARTY
from tests.random_play.adapters import ADAPTERS
from tests.random_play.multiverse import MultiverseAdapter
from tests.random_play.walk import walk

ADAPTER = MultiverseAdapter()
GAME = ADAPTER.game


def runs(quick_steps, long_seeds):
    long = (pytest.param(seed, 2000, marks=pytest.mark.long) for seed in range(long_seeds))
    return pytest.mark.parametrize(("seed", "most"), [(0, quick_steps), *long])


@contextmanager
def forgetful():
    """Every actor gets a stat block of its own each time that it is read, so nothing is ever found again."""

    class Reading:
        def __init__(self, play, actor):
            self.block = cache.StatBlock(None)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cache, "_read", Reading)
        patch.setattr(cache, "_layout", lambda play: {})
        patch.setattr(BoundedCache, "get", lambda shelf, key: None)
        patch.setattr(vision, "_outlook", lambda world: object())
        yield


def derived(state):
    prompts = GAME.prompts(state)
    views = [GAME.view(state, seat) for seat in ADAPTER.seats(state)]
    waiting = [prompt for prompt in prompts if prompt.blocking and not prompt.roll]
    worded = [GAME.describe_prompt(state, views[0], replace(prompt, forms=())) for prompt in prompts]
    return prompts, views, worded, [GAME.bot(state, prompt, frozenset()) for prompt in waiting]


@runs(150, 3)
def test_the_adventurers_kept_wording_is_the_fresh_one(seed, most):
    adapter = next(adapter for adapter in ADAPTERS if adapter.game.id == "adventurers")

    def worded(state):
        view = adapter.game.view(state, adapter.seats(state)[0])
        return [adapter.game.describe_prompt(state, view, prompt) for prompt in adapter.game.prompts(state)]

    kinds = set()
    for step in islice(walk(adapter, seed), most):
        kept = worded(step.after)
        kinds |= {question.kind for question in kept}
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(BoundedCache, "get", lambda shelf, key: None)
            assert kept == worded(step.after)
    assert {"narrate", "rulings"} <= kinds


@runs(100, 10)
def test_kept_values_are_the_fresh_ones_whatever_anybody_does(seed, most):
    state = GAME.start()
    steps = islice(walk(ADAPTER, seed), most)
    while True:
        with forgetful():
            if (step := next(steps, None)) is None:
                break
            fresh = derived(step.after)
        assert GAME.apply(state, step.prompt, step.answer) == step.notices
        assert state == step.after
        assert derived(state) == fresh


def fight(seed):
    rng, content = Random(seed), GAME.content
    party = rng.sample(sorted(content.heroes), 4)
    state = new_state(GAME, opening(content, party, sorted(content.encounters)[seed % len(content.encounters)]))
    return state, play_out(GAME, state, Random(seed))


@runs(120, 20)
def test_the_shortcut_gives_the_answers_that_a_table_would_get_from_scratch(seed, most):
    (state, moves), (slow, _), dice = fight(seed), fight(seed), Random(seed)
    bots = frozenset(role.id for role in GAME.roles(state) if not role.empty) | {PARTY}
    for move in islice(moves, most):
        with forgetful():
            prompt, answer = next_move(GAME, slow, bots, dice)
            assert (prompt.role, prompt.kind, answer) == (move.prompt.role, move.prompt.kind, move.answer)
            assert GAME.apply(slow, prompt, answer) == move.notices
        assert slow == state
        if GAME.outcome(state):
            break
    assert state.world.round > 1


@runs(200, 10)
def test_a_turn_offers_just_what_its_prompt_lists_unbarred(seed, most):
    (state, moves), asked = fight(seed), set()
    for _ in islice(moves, most):
        if state.stack and isinstance(turn := state.stack[-1], rounds.Turn):
            play = GAME.play(state)
            (prompt,) = turn.prompts(play)
            asked |= {option.answer for option in prompt.options}
            asked |= {humanoid.Escape(), talents.Use(TalentUse("strike", turn.actor, "unarmed"))}
            assert {answer for answer in asked if turn.offers(play, answer)} == {
                option.answer for option in prompt.open_options
            }
    assert asked
