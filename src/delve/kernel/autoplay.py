"""Bots play a game out, on the same engine as a table, with no copies and one generator."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any, NamedTuple

from delve.kernel.events import Notice
from delve.kernel.game import Game, automatic_answer, prompt_for, throw
from delve.kernel.prompts import Answer, Prompt
from delve.kernel.seats import PARTY

MOST_ANSWERS = 50_000


class Stalled(Exception):
    """Nobody could answer, or the game would not end."""


class Move(NamedTuple):
    prompt: Prompt
    answer: Answer
    notices: list[Notice]


def opened(game: Game, opening: Iterable[tuple[str, Answer]]) -> Any:
    """A new state, with an opening's answers given."""
    state = game.start()
    for role, answer in opening:
        game.apply(state, prompt_for(game.prompts(state), role, answer), answer)
    return state


def play_out(game: Game, state: Any, dice: Random) -> Iterator[Move]:
    """Play to the outcome, and through whatever the players still do after it."""
    bots = frozenset(role.id for role in game.roles(state) if not role.empty)
    leading = bots | {PARTY}
    for _ in range(MOST_ANSWERS):
        roll = game.roll(state)
        over = game.outcome(state) is not None
        move: tuple[Prompt, Answer] | None
        if roll and roll.roll:
            move = roll, throw(roll.roll, dice)
        else:
            move = automatic_answer(game, state, game.prompts(state), bots if over else leading, frozenset())
        if move is None:
            if over:
                return
            raise Stalled("No bot has an answer.")
        yield Move(*move, game.apply(state, *move))
    raise Stalled(f"The game had not ended after {MOST_ANSWERS} answers.")
