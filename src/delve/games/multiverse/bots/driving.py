"""A fight in which nobody but bots plays. The next answer is found without listing what nobody will be shown."""

from random import Random

from delve.games.multiverse import rounds
from delve.games.multiverse.bots import choices, fighting, surge
from delve.games.multiverse.world import Play
from delve.kernel.prompts import Answer, Prompt
from delve.kernel.seats import PARTY

NOBODY: frozenset[str] = frozenset()


def shortcut(play: Play, bots: frozenset[str], dice: Random) -> tuple[Prompt, Answer] | None:
    """Of the prompts that do not block, a bot in a fight answers only those for morale and for Heroic Surge."""
    if play.world.phase != "fighting" or not play.stack or not isinstance(play.stack[-1], rounds.Turn | rounds.Side):
        return None
    if (PARTY in bots and fighting.morale(play)) or surge.time_to_choose(play):
        return None
    prompt = next(iter(play.prompts()))
    answer = choices.decide(play, prompt, NOBODY) if prompt.role in bots else None
    return None if answer is None else (prompt, answer)
