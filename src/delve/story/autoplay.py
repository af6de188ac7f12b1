"""This module has bots play a whole arc."""

from collections.abc import Iterator
from random import Random
from typing import Any

from delve.kernel.autoplay import Move, Stalled, next_move, play_out
from delve.kernel.game import Game, prompt_for
from delve.kernel.prompts import Answer, Refusal
from delve.kernel.seats import PARTY
from delve.story import campaign
from delve.story.saga import Saga

MAX_AT_HOME = 500
MAX_ADVENTURES = 20


def play_campaign(game: Game[Any, Any], state: Any, rng: Random, arc: str | None = None) -> Iterator[Move]:
    """Play from a lobby with a party in it until the arc has ended. With no arc named, any that is on offer is."""
    offered = [option.answer for prompt in game.prompts(state) for option in prompt.open_options]
    arcs: list[Answer] = [begin for begin in offered if isinstance(begin, campaign.Begin) and arc in (None, begin.arc)]
    if not arcs:
        raise Refusal("No such campaign can begin here.")
    begin = rng.choice(arcs)
    prompt = prompt_for(game.prompts(state), PARTY, begin)
    yield Move(prompt, begin, game.apply(state, prompt, begin))
    for _ in range(MAX_ADVENTURES):
        yield from _until_a_call_is_answered(game, state, rng)
        yield from play_out(game, state, rng)
        if saga_in(state).arc is None:
            return
    raise Stalled("The campaign would not end.")


def saga_in(state: Any) -> Saga:
    saga: Saga = state.world.saga
    return saga


def _until_a_call_is_answered(game: Game[Any, Any], state: Any, rng: Random) -> Iterator[Move]:
    """Go home and see to things there. Every player has their say before the party does, as they would at a table."""
    for _ in range(MAX_AT_HOME):
        players = frozenset(role.id for role in game.roles(state) if not role.empty)
        move = next_move(game, state, players, rng) or next_move(game, state, players | {PARTY}, rng)
        if move is None:
            break
        yield Move(*move, game.apply(state, *move))
        if isinstance(move[1], campaign.AnswerCall):
            return
    raise Stalled("The party could not leave home.")
