"""This module makes a bot's choices while states run their course outside a fight, and about its last Essence."""

from delve.games.multiverse.combat import talents
from delve.games.multiverse.encounter import lingering
from delve.games.multiverse.model.world import Actor, Play
from delve.kernel.prompts import Answer

BADLY_HURT = 0.5


def choose_remedy(play: Play, actor: Actor, answers: list[Answer]) -> Answer:
    """Choose a remedy. Water is always worth pouring, but an item or a sacrifice is spent only to save a life."""

    def dear(remedy: lingering.Remedy) -> bool:
        return bool(remedy.deed and (remedy.deed.item or remedy.deed.sacrifice))

    remedies = sorted((answer for answer in answers if isinstance(answer, lingering.Remedy)), key=dear)
    wanted = (
        remedy
        for remedy in remedies
        if not dear(remedy) or lingering.in_mortal_danger(play.world.actors[remedy.target])
    )
    return next(wanted, lingering.Withhold(actor.id))


def lash_out(play: Play, actor: Actor, answers: list[Answer]) -> Answer:
    """Have a Confused actor Strike once, at the nearest friend who is not badly hurt."""
    for answer in answers if not actor.attacks else ():
        if isinstance(answer, lingering.LashOut):
            friend = play.world.actors[answer.deed.target or ""]
            if friend.hits > BADLY_HURT * friend.kind.hits:
                return answer
    return lingering.Stare()


def spend_essence(play: Play, actor: Actor) -> Answer:
    """Accept Healing or a Morph, but keep the last Essence if the wound is slight."""
    talent = play.content.talents[play.top(talents.ResolveTarget).deed.talent]
    slight = "healing" in talent.elements and actor.hits > BADLY_HURT * actor.kind.hits
    return talents.Accept(not (slight and actor.essence == 1), talent.id)
