"""This module turns the prompts of live play into those of play by post."""

from collections.abc import Iterator

from delve.games.multiverse.campaign import obstacles, social_conflict
from delve.games.multiverse.model.world import CREATURES, Play
from delve.games.multiverse.post import next_turn, standing, turn_order
from delve.kernel.post import Players
from delve.kernel.prompts import Answer, Prompt


def adapt(play: Play, prompts: list[Prompt], players: Players) -> Iterator[Prompt]:
    for prompt in prompts:
        if prompt.role not in players.roles:
            yield prompt
        elif prompt.kind == "claim" and prompt.role != CREATURES:
            yield turn_order.instead_of_claim(play, prompt)
        elif prompt.kind == "turn":
            yield from turn_order.instead_of_turn(play, prompt, players)
        else:
            yield standing.answered(play, prompt)
    yield from next_turn.prompts(play, players)
    yield from standing.prompts(play, players)


def is_routine(answer: Answer) -> bool:
    return isinstance(answer, obstacles.Tackle | social_conflict.StartContest)
