"""This module has a game ask its questions as they are by post. A live table never comes here."""

import logging
from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from delve.kernel.game import Game
from delve.kernel.post import READY, Players, PlaysByPost
from delve.kernel.prompts import Answer, Prompt
from delve.table.seating import Seating

logger = logging.getLogger(__name__)


def setting(seating: Seating) -> object:
    """Return all that prompts by post depend on besides the game's state."""
    return seating.record.tempo, seating.people, seating.record.real_dice


def adapt_prompts(game: Game, state: Any, seating: Seating, prompts: list[Prompt]) -> list[Prompt]:
    """Return the prompts by post. If standing orders fail to find an answer, people are asked as in live play."""
    if not isinstance(game, PlaysByPost):
        return prompts
    try:
        prompts = game.by_post(state, prompts, Players(seating.people, seating.record.real_dice))
    except Exception:
        logger.exception("Standing orders could not be followed.")
    return [adapt_roll(game, state, seating, prompt) for prompt in prompts]


def adapt_roll(game: Game, state: Any, seating: Seating, prompt: Prompt) -> Prompt:
    """Leave a roll to the table, unless standing orders keep it for somebody's real dice."""
    real_dice = seating.record.real_dice and prompt.roll
    if real_dice and isinstance(game, PlaysByPost) and not game.rolls_own_dice(state, prompt.role):
        return replace(prompt, roll=replace(real_dice, by_table=True))
    return prompt


def arrival(seating: Seating, prompts: Iterable[Prompt], present: frozenset[str]) -> tuple[Prompt, Answer] | None:
    """Return the move that starts the turn of somebody who is here, unless somebody else who is here is playing."""
    if seating.record.tempo != "post" or seating.record.plot_locked:
        return None
    asked = [prompt for prompt in prompts if seating.holds_up_play(prompt) and seating.holder(prompt.role) in present]
    if asked and all(prompt.kind == READY for prompt in asked):
        return asked[0], asked[0].options[0].answer
    return None


def needs_no_vote(game: Game, state: Any, prompt: Prompt, answer: Answer) -> bool:
    """Say whether any one player may give this answer for the party: it is the only way on, or it is routine."""
    only_way = prompt.blocking and not prompt.forms and len(prompt.open_options) == 1
    return not answer.sets_out and (only_way or (isinstance(game, PlaysByPost) and game.is_routine(state, answer)))
