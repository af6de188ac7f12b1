"""Bots play a game out, on the same engine as a table, with no copies and one generator."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any, Protocol, runtime_checkable

from msgspec import Struct

from delve.kernel.events import Notice
from delve.kernel.game import Game, automatic_answer, prompt_for, throw
from delve.kernel.prompts import Answer, Prompt
from delve.kernel.seats import PARTY

MOST_ANSWERS = 50_000


class Stalled(Exception):
    """Nobody could answer, or the game would not end."""


class Move(Struct):
    prompt: Prompt
    answer: Answer
    notices: list[Notice]


@runtime_checkable
class Hurried(Protocol):
    """A game with so many open prompts that listing them all for every answer is slow."""

    def shortcut(self, state: Any, bots: frozenset[str], dice: Random) -> tuple[Prompt, Answer] | None:
        """The answer that `next_move` would give, with a prompt that may list no other. None leaves it to that."""


def next_move(game: Game, state: Any, bots: frozenset[str], dice: Random) -> tuple[Prompt, Answer] | None:
    roll = game.roll(state)
    if roll and roll.roll:
        return roll, throw(roll.roll, dice)
    return automatic_answer(game, state, game.prompts(state), bots, frozenset())


def opened(game: Game, opening: Iterable[tuple[str, Answer]]) -> Any:
    """A new state, with an opening's answers given."""
    state = game.start()
    for role, answer in opening:
        game.apply(state, prompt_for(game.prompts(state), role, answer), answer)
    return state


def _cast(game: Game, state: Any) -> frozenset[str]:
    return frozenset(role.id for role in game.roles(state) if not role.empty)


def play_out(game: Game, state: Any, dice: Random) -> Iterator[Move]:
    """Play to the outcome, and through whatever the players still do after it."""
    bots = _cast(game, state)
    leading = bots | {PARTY}
    shortcut = game.shortcut if isinstance(game, Hurried) else None
    for _ in range(MOST_ANSWERS):
        over = game.outcome(state) is not None
        playing = bots if over else leading
        move = (shortcut(state, playing, dice) if shortcut else None) or next_move(game, state, playing, dice)
        if move is None and (cast := _cast(game, state)) != bots:
            # Somebody has joined, such as a companion.
            bots, leading = cast, cast | {PARTY}
            continue
        if move is None:
            if over:
                return
            raise Stalled("No bot has an answer.")
        yield Move(*move, game.apply(state, *move))
    raise Stalled(f"The game had not ended after {MOST_ANSWERS} answers.")
