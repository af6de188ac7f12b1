"""Bots play a game out, on the same engine as a table, with no copies and one generator."""

from collections.abc import Iterable, Iterator
from typing import Any, Protocol, runtime_checkable

from msgspec import Struct

from delve.kernel.events import Notice
from delve.kernel.game import Dice, Game, StateT, automatic_answer, prompt_for, throw
from delve.kernel.prompts import Answer, Prompt
from delve.kernel.seats import PARTY

MAX_ANSWERS = 50_000


class Stalled(Exception):
    """The game has stalled: nobody could answer, or it would not end."""


class Move(Struct):
    prompt: Prompt
    answer: Answer
    notices: list[Notice]


@runtime_checkable
class HasFastPath(Protocol):
    """A game implements this if it has so many open prompts that listing them all for every answer is slow."""

    def shortcut(self, state: Any, bots: frozenset[str], dice: Dice) -> tuple[Prompt, Answer] | None:
        """Return the answer that `next_move` would give, or None to leave it to that. Its prompt may list no other."""


def next_move(game: Game[StateT, Any], state: StateT, bots: frozenset[str], dice: Dice) -> tuple[Prompt, Answer] | None:
    roll = game.roll(state)
    if roll and roll.roll:
        return throw(roll, dice)
    return automatic_answer(game, state, game.prompts(state), bots, frozenset())


def new_state(game: Game[StateT, Any], opening: Iterable[tuple[str, Answer]]) -> StateT:
    """Return a new state, with an opening's answers given."""
    state = game.start()
    for role, answer in opening:
        game.apply(state, prompt_for(game.prompts(state), role, answer), answer)
    return state


def _filled_roles(game: Game[StateT, Any], state: StateT) -> frozenset[str]:
    return frozenset(role.id for role in game.roles(state) if not role.empty)


def play_out(game: Game[StateT, Any], state: StateT, dice: Dice) -> Iterator[Move]:
    """Play to the outcome, and through whatever the players still do after it."""
    bots = _filled_roles(game, state)
    leading = bots | {PARTY}
    shortcut = game.shortcut if isinstance(game, HasFastPath) else None
    for _ in range(MAX_ANSWERS):
        over = game.outcome(state) is not None
        playing = bots if over else leading
        move = (shortcut(state, playing, dice) if shortcut else None) or next_move(game, state, playing, dice)
        if move is None and (cast := _filled_roles(game, state)) != bots:
            # Somebody has joined, such as a companion.
            bots, leading = cast, cast | {PARTY}
            continue
        if move is None:
            if over:
                return
            raise Stalled("No bot has an answer.")
        yield Move(*move, game.apply(state, *move))
    raise Stalled(f"The game had not ended after {MAX_ANSWERS} answers.")
