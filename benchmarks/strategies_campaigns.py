"""These are the ways to play a whole campaign, of either game, that `strategies.py` compares.

Each adventure counts as a run. Those of one campaign depend on each other, so the interval is a little too narrow.
"""

from collections.abc import Iterator
from copy import copy
from random import Random
from typing import Any

from benchmarks.strategies import Strategy
from delve.kernel.autoplay import Move, new_state
from delve.kernel.game import Game
from delve.kernel.prompts import Answer, Prompt
from delve.story import telling
from delve.story.autoplay import play_campaign, saga_in


class Campaign(Strategy):
    """The bots play an arc. A game's own `Sensible` comes after this class among the bases, and gives the party."""

    setup = "campaign"
    adventures_a_game = 6

    def player(self) -> Game:
        """Return the game, with the bot that plays it."""
        return self.game

    def moves(self) -> Iterator[Move]:
        self.state = new_state(self.game, [(role, answer) for role, answer in self.opening() if not answer.sets_out])
        return play_campaign(self.player(), self.state, Random(f"{self.seed}/campaign"))

    def is_over(self) -> bool:
        return saga_in(self.state).arc is None

    def wins(self) -> tuple[bool, ...]:
        return tuple(chapter.outcome == "victory" for chapter in saga_in(self.state).history)


class RandomStory(Campaign):
    """The party picks each of the story's choices at random, and is sensible in all else."""

    def player(self) -> Game:
        def bot(state: Any, prompt: Prompt, people: frozenset[str]) -> Answer | None:
            if prompt.kind == telling.KIND:
                return self.rng.choice(list(prompt.open_options)).answer
            return self.game.bot(state, prompt, people)

        game = copy(self.game)
        game.bot = bot
        return game


def random_story(sensible: type[Strategy]) -> type[Strategy]:
    """Return the strategy for the game whose sensible play is given."""
    baseline = type("SensibleCampaign", (Campaign, sensible), {})
    return type("RandomStory", (RandomStory, sensible), {"baseline": baseline, "__doc__": RandomStory.__doc__})
