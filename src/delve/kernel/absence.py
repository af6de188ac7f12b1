"""A game's absence rules tell the table what may happen while its people are away."""

from collections.abc import Callable
from typing import Any, NamedTuple

from delve.kernel.prompts import Answer, Prompt


class AbsenceRules(NamedTuple):
    """The defaults suit a game with no fights and no downtime."""

    round_of: Callable[[Any], int | None] = lambda _state: None
    """This returns the round of the fight that a state is in, which everybody must be able to see, or None."""
    is_downtime: Callable[[Any, Any, Prompt, type[Answer]], bool] = lambda _game, _state, _prompt, _kind: False
    """This says whether a kind of answer to a prompt leaves the plot alone, and so stays open while that is locked."""
    verdicts: frozenset[str] = frozenset()
    """These kinds of prompt settle how a fight ends, so nobody answers them for a referee who is away."""
    stand_in: Callable[[Any, Any, Prompt, frozenset[str]], Answer | None] = lambda game, *asked: game.bot(*asked)
    """This takes the game and what its bot does, and answers for somebody who has missed their turn."""
