"""This module speeds up a fight that only bots play, by listing no prompt that a bot would not answer next.

It decides nothing about what is legal: each answer comes with a real prompt, which checks it as it would a person's.
"""

from collections.abc import Iterator
from functools import partial

from delve.games.adventurers.bots import adventurer, dispatch, planning
from delve.games.adventurers.bots.sight import Sight
from delve.games.adventurers.combat import fleeing, turns
from delve.games.adventurers.core import narration
from delve.games.adventurers.core.trait_tests import KeepDie
from delve.games.adventurers.expedition import anytime_actions
from delve.games.adventurers.model.world import Play, RollFrame
from delve.games.adventurers.referee import hazards
from delve.kernel.game import Dice, throw
from delve.kernel.prompts import Answer, Prompt

NOBODY: frozenset[str] = frozenset()


def shortcut(play: Play, bots: frozenset[str], dice: Dice) -> tuple[Prompt, Answer] | None:
    """Return the next prompt with a bot's answer to it, or None if the full listing is needed.

    Of the prompts that do not block, bots in a fight answer only those for Assist, narration, their sheets, fleeing
    and, until the monsters have their orders, hazards.
    """
    if not (play.world.fight and play.stack):
        return None
    if isinstance(top := play.stack[-1], RollFrame):
        role, roll = top.dice(play)
        return throw(Prompt(role, "roll", roll=roll), dice)
    if not bots.issuperset(who.id for who in play.world.living):
        return None
    sight = Sight(play)
    for prompt in _prompts(play, sight):
        answer = dispatch.decide(play, sight, prompt, NOBODY) if prompt.role in bots else prompt.standing_answer
        if answer is not None:
            return prompt, answer
    return None


def _prompts(play: Play, sight: Sight) -> Iterator[Prompt]:
    """Yield the prompts in the order in which bots get them, which has the blocking ones last."""
    if isinstance(top := play.stack[-1], turns.Planning):
        yield fleeing.flee_prompt(play, with_odds=False)
        yield from _asides(play, sight)
        if play.world.fight and play.world.fight.budget is None:
            yield hazards.prompt(play)
        yield from top.prompts(play, partial(planning.may_guard, sight))
    else:
        asked = list(top.prompts(play, for_bots=True) if isinstance(top, KeepDie) else play.prompts())
        yield from [prompt for prompt in asked if not prompt.blocking]
        yield from _asides(play, sight)
        yield from [prompt for prompt in asked if prompt.blocking]


def _asides(play: Play, sight: Sight) -> Iterator[Prompt]:
    yield from narration.prompts(play, for_bots=True)
    for who in adventurer.may_use_sheet(sight):
        yield anytime_actions.prompt(play, who, at_leisure=False)
