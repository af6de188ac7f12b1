"""This module words the warning that a player sees before confirming an answer that cannot be taken back."""

from delve.games.multiverse.adventure import conclusion
from delve.games.multiverse.campaign import encounter_end, scenes, social_conflict, unscripted
from delve.games.multiverse.combat import endings, talents, targeting
from delve.games.multiverse.entries.adventures import Consequence
from delve.games.multiverse.model.world import Play, TalentUse
from delve.games.multiverse.party import lobby, membership
from delve.games.multiverse.party.talents_between_fights import Tend
from delve.kernel.prompts import Answer, Prompt
from delve.kernel.seats import PARTY


def of(play: Play, prompt: Prompt, answer: Answer) -> str:
    """Return the answer's warning, or nothing if it needs no confirming."""
    match answer:
        case talents.Use() | Tend() if _takes_own_last_essence(play, prompt.subject, answer.deed):
            return "This takes your last Essence. Until you rest, falling to 0 Hits would be death."
        case conclusion.Abandon():
            return "This ends the adventure unfinished. To try it again, the party must start from its beginning."
        case scenes.Take() if _ends_the_adventure(play, answer.found(play).upshot):
            return "This ends the adventure, and the party cannot come back to anything that is left undone."
        case conclusion.ReturnHome():
            return "This adventure is put away for good. Its story stays in the chronicle."
        case encounter_end.MoveOn() if play.world.journey is None:
            return "This map is put away, with everything on it but the party."
        case social_conflict.Concede():
            return "The party loses the argument, and takes what comes of that."
        case endings.End() if prompt.role == PARTY:
            return "The fight ends in defeat." + (" That may end the adventure too." if play.world.journey else "")
        case endings.End() if not prompt.blocking:
            return "The fight ends at once, for everybody."
        case unscripted.EndInDefeat():
            return "This ends the adventure, and the party cannot come back to its scenes."
        case lobby.Retire() if play.world.salt and (hero := membership.hero_of(play, answer.slot)):
            if membership.gone_for_good(hero):
                return f"{hero.name} can never be revived after this, and any companion leaves."
            return f"{hero.name} leaves this table for good."
    return ""


def _takes_own_last_essence(play: Play, user: str, deed: TalentUse) -> bool:
    actor, talent = play.world.actors[user], play.content.talents[deed.talent]
    if not (actor.hero and actor.hits and actor.essence == 1 and deed.target in (None, user)) or talent.area:
        return False
    return targeting.takes_essence(talent) and not targeting.has_nothing_to_heal(play, deed, actor)


def _ends_the_adventure(play: Play, upshot: Consequence) -> bool:
    """Say whether a consequence ends the adventure at once, by itself or on arriving somewhere.

    A fight that comes first is warning enough.
    """
    journey = play.world.current_adventure
    steps = [upshot]
    if upshot.go and journey.scripted and not journey.done.get(upshot.go):
        steps.append(journey.adventure.scenes[upshot.go].arrive)
    return any(step.end for step in steps) and not any(step.fight for step in steps)
