"""These are the ways to lean on attempts and stunts, in either game, that `strategies.py` compares."""

from collections.abc import Iterable

import msgspec

from benchmarks.strategies import Strategy
from delve.kernel.frames import Play
from delve.kernel.prompts import Answer, Prompt
from delve.kernel.seats import PARTY
from delve.story.attempts import ledger, plans, preview
from delve.story.attempts.trying import Try

IDEAS = ("I rally the villagers", "I search", "I set a trap", "I scout ahead", "I recall what I know", "I hide")
STUNTS = (
    "I tip the brazier",
    "I drop the chandelier",
    "I topple the crates",
    "I burn the undergrowth",
    "I throw stones",
)


def first_that_can_be_tried(strategy: Strategy, prompt: Prompt, sentences: Iterable[str]) -> Answer | None:
    play = Play(strategy.state.world, strategy.state.stack, strategy.game.content, read_only=True)
    if prompt.role == PARTY and ledger.read(play).gains >= plans.MAX_GAINS:
        return None
    readings = (preview.read(play, {prompt.role}, preview.AttemptRequest(text)) for text in sentences)
    likely = (reading.answer for reading in readings if reading.answer and (reading.percent or 100) >= 50)
    return next((msgspec.convert(answer, Try) for answer in likely), None)


class EveryIdea(Strategy):
    """The party tries for a militia, clues, traps and ambushes wherever its odds are even or better."""

    def answer(self, prompt: Prompt) -> Answer | None:
        open_to_it = prompt.role == PARTY and Try in prompt.forms
        return (first_that_can_be_tried(self, prompt, IDEAS) if open_to_it else None) or super().answer(prompt)


class EveryStunt(Strategy):
    """Everybody tries a stunt whenever there is one with even odds or better."""

    def answer(self, prompt: Prompt) -> Answer | None:
        open_to_it = prompt.role != PARTY and Try in prompt.forms
        return (first_that_can_be_tried(self, prompt, STUNTS) if open_to_it else None) or super().answer(prompt)


def played_by(kind: type[Strategy], sensible: type[Strategy]) -> type[Strategy]:
    """Return the strategy for the game whose sensible play is given."""
    return type(kind.__name__, (kind, sensible), {"fights_sensibly": kind is EveryIdea, "__doc__": kind.__doc__})
