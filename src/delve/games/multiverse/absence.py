"""This module says what stays open while the plot is locked, and how long a missed turn lasts."""

from delve.games.multiverse.adventure import site_map
from delve.games.multiverse.campaign import timekeeping
from delve.games.multiverse.campaign.settlements import SpendDay
from delve.games.multiverse.entries.adventures import Consequence
from delve.games.multiverse.game import GameState, Multiverse
from delve.games.multiverse.model.world import Play
from delve.games.multiverse.party.inventory import Provision
from delve.games.multiverse.post import stand_in
from delve.kernel.absence import AbsenceRules
from delve.kernel.post import STANDING_ORDERS
from delve.kernel.prompts import Answer, Prompt
from delve.story import campaign

ALWAYS_OPEN = frozenset({"orders", STANDING_ORDERS, campaign.VOICE})
OPEN_BETWEEN_FIGHTS = frozenset({"advance", "bring", "camp", "errands", "pack", "respite", "retire"})
NOTICED_BY_FOES = frozenset({"bring", "camp", "respite"})
"""A spell or a newcomer could give away a party that is sneaking past foes, and so start a fight."""


def round_of(state: GameState) -> int | None:
    return state.world.round if state.world.phase == "fighting" else None


def is_downtime(game: Multiverse, state: GameState, prompt: Prompt, kind: type[Answer]) -> bool:
    """Say whether this is downtime. A day in town may be, but sleeping days away in an adventure is not."""
    if prompt.kind in ALWAYS_OPEN:
        return True
    if round_of(state) is not None:
        return False
    if prompt.kind in NOTICED_BY_FOES and state.world.phase == "exploring" and site_map.foes_in_sight(game.play(state)):
        return False
    if kind is SpendDay:
        return not _day_moves_the_plot(game.play(state))
    return prompt.kind in OPEN_BETWEEN_FIGHTS or kind in (Provision, campaign.Rebuild)


def _day_moves_the_plot(play: Play) -> bool:
    """Say whether a day in town would use up a clock's time, or one of its activities could move the story on.

    A secret clock counts whether or not it is running, so that the lock does not tell which.
    """
    journey = play.world.current_adventure
    secret = (clock for clock in journey.adventure.clocks.values() if clock.secret) if journey.scripted else ()
    if any(clock.hours for clock in (*secret, *timekeeping.running(play).values())):
        return True
    planned = (play.content.activities[errand.activity] for hero in play.world.heroes for errand in hero.errands)
    upshots = (upshot for activity in planned for upshot in (activity.success, activity.crit, activity.failure))
    return any(map(_moves_the_plot, filter(None, upshots)))


def _moves_the_plot(upshot: Consequence) -> bool:
    return any(
        (upshot.flags, upshot.tick, upshot.calm, upshot.tell, upshot.menace, upshot.go, upshot.fight, upshot.end)
    )


def answer_for_absent(game: Multiverse, state: GameState, prompt: Prompt, people: frozenset[str]) -> Answer | None:
    return stand_in.decide(game.play(state), prompt, people)


ABSENCE = AbsenceRules(round_of, is_downtime, verdicts=frozenset({"ending"}), stand_in=answer_for_absent)
