"""This module speeds up a fight that only bots play, by not listing options that nobody will be shown.

It decides nothing about what is legal: each answer comes with a real prompt, which checks it as it would a person's.
"""

from delve.games.multiverse.bots import dispatch, off_turn, surge
from delve.games.multiverse.bots.tactics import Tactician
from delve.games.multiverse.combat import endings, health, reactions, rounds, standing_orders, talents
from delve.games.multiverse.model.world import Play, RollFrame
from delve.kernel.game import Dice, prompt_for, throw
from delve.kernel.prompts import Answer, Prompt
from delve.kernel.seats import PARTY

NOBODY: frozenset[str] = frozenset()
PLAIN = (
    rounds.Turn,
    rounds.SideTurns,
    reactions.Reacting,
    health.EssenceOrUnconscious,
    talents.Fumbled,
    endings.Ending,
)
"""The first prompt of each of these frames is the one that bots would answer."""


def shortcut(play: Play, bots: frozenset[str], dice: Dice) -> tuple[Prompt, Answer] | None:
    """Return the next prompt with a bot's answer to it, or None if the full listing is needed.

    Of the prompts that do not block, a bot in a fight answers only those for morale and for Heroic Surge.
    """
    if play.world.phase != "fighting" or not play.stack:
        return None
    top = play.stack[-1]
    if isinstance(top, RollFrame):
        role, roll = top.dice(play)
        return throw(Prompt(role, "roll", roll=roll), dice)
    if not isinstance(top, PLAIN) or (PARTY in bots and off_turn.morale(play)):
        return None
    if surge.time_to_choose(play):
        for hero in play.world.heroes:
            if hero.role in bots and hero.surge != surge.should_surge(play, hero):
                toggle = standing_orders.SetSurge(hero.id)
                return prompt_for(list(standing_orders.prompts(play)), hero.role, toggle), toggle
    if isinstance(top, rounds.Turn):
        actor = play.world.actors[top.actor]
        if actor.player not in bots:
            return None
        chosen = Tactician(play, actor, NOBODY).decide()
        return top.prompt(play, only=chosen), chosen
    prompt = next(iter(top.prompts(play)))
    answer = dispatch.decide(play, prompt, NOBODY) if prompt.role in bots else None
    return None if answer is None else (prompt, answer)
