"""This module rolls for Stealth, on a site's map or wherever else a band turns up (M60)."""

from collections.abc import Iterator

from delve.games.multiverse.adventure import alarm
from delve.games.multiverse.combat import conditions
from delve.games.multiverse.model.events import Part
from delve.games.multiverse.model.world import HeldState, Play
from delve.games.multiverse.party import membership
from delve.games.multiverse.stats import resolutions
from delve.games.multiverse.stats.resolutions import Resolve, RollResultFrame


def rolls(play: Play) -> Iterator[Resolve | RollResultFrame]:
    """Yield the frames of each Stealth roll that is due.

    A result stands until the Hero is found or gives it up (M60).
    """
    for hero in () if alarm.is_on_guard(play) else membership.conscious_heroes(play):
        if "stealth" in hero.cards and not hero.condition("hidden"):
            wary = (Part("They have heard fighting", alarm.WARY),) if alarm.is_wary(play) else ()
            made = resolutions.prepare(play, hero, "Stealth", "agility", 0, "hide", extra=wary, secret=True)
            yield Resolve(hero.id, None, made)
            yield Sneaked(actor=hero.id)


class Sneaked(RollResultFrame, tag="sneaked", frozen=True, kw_only=True):
    """This frame makes a Hero Hidden with the total of their Stealth roll, and their companion too."""

    actor: str

    def run(self, play: Play) -> None:
        role = play.world.actors[self.actor].role
        for actor in play.world.present:
            if actor.role in (role, membership.companion_role(role)):
                conditions.gain(play, actor, HeldState(state="hidden", amount=self.score))
