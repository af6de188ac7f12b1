"""This module answers the story's prompts for bots. Its answer is also the table's suggestion, except in a dilemma."""

from delve.kernel.prompts import Answer, Prompt
from delve.kernel.seats import REFEREE
from delve.story import campaign, telling
from delve.story.attempts import trying
from delve.story.entries import Result, StoryChoice
from delve.story.rules import Play, content_of, rules_for, saga_of

KINDS = (telling.KIND, campaign.HOME, campaign.FOUNDING, campaign.VOICE, trying.KIND)
ALLY, MENACE, STANDING, LOSS = 1.0, 0.4, 0.15, 0.3
"""These are worth so many steps of the last fight's difficulty."""


def answer(play: Play, prompt: Prompt, people: frozenset[str]) -> Answer | None:
    options = [option.answer for option in prompt.open_options]
    match prompt.kind:
        case telling.KIND:
            choices = play.top(telling.Choosing).choices
            able = [option for option in options if isinstance(option, telling.Choose)]
            return max(able, key=lambda option: choice_worth(play, choices[option.choice]))
        case trying.KIND:
            return options[0]
        case campaign.FOUNDING:
            # A person who referees has a world of their own.
            return None if REFEREE in people else options[0]
        case campaign.VOICE:
            return None if prompt.options[0].on else options[0]
    return _at_home(play, options)


def _at_home(play: Play, options: list[Answer]) -> Answer | None:
    """Rebuild what the party can afford, and then take the call of the structure that it has played least.

    A bot never begins a campaign for the party.
    """
    if rebuild := next((option for option in options if isinstance(option, campaign.Rebuild)), None):
        return rebuild
    calls = [option for option in options if isinstance(option, campaign.AnswerCall)]
    if not calls:
        return None
    saga = saga_of(play)
    played, left = [chapter.structure for chapter in saga.history], {call.call: call.left for call in saga.calls}
    return min(calls, key=lambda call: (played.count(content_of(play).calls[call.call].structure), -left[call.call]))


def choice_worth(play: Play, choice: StoryChoice) -> float:
    attempt = choice.skill and rules_for(play.content).attempt(play, choice.skill, choice.difficulty)
    chance = float(attempt.chance) if attempt else 1.0
    return chance * _worth(play, choice.result) + (1 - chance) * _worth(play, choice.failure or Result())


def _worth(play: Play, result: Result) -> float:
    worth = rules_for(play.content).worth(play, result) - result.foes - MENACE * result.menace
    if result.ally:
        worth += ALLY
    for role, change in result.changes.items():
        worth += STANDING * change.standing
        if role != "villain" and change.status in ("dead", "ruined", "missing"):
            worth -= LOSS
    return worth
