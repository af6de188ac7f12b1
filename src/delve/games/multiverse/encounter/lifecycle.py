"""This module announces an encounter, begins its first round, and resets the world after its last."""

from delve.games.multiverse.combat import conditions, rounds
from delve.games.multiverse.encounter import free_actions
from delve.games.multiverse.model.events import Opened
from delve.games.multiverse.model.world import BotOrders, Play
from delve.games.multiverse.party import membership
from delve.kernel.prompts import Answer
from delve.kernel.seats import EVERYONE


def announce(play: Play, title: str, text: str) -> None:
    world = play.world
    world.phase, world.title, world.text, world.objective = "setup", title, text, None
    play.emit(EVERYONE, Opened(title, text))


def stand_down(play: Play) -> None:
    """Reset the world after an encounter. The Heroes keep their wounds, states, gear and spent pools."""
    world = play.world
    for actor in world.party:
        actor.next_turn = None
        actor.fate = actor.fate if membership.gone_for_good(actor) else None
    conditions.shorten(play, max(world.round, 1) - 1)
    world.title, world.text, world.outcome = "", "", None
    world.bot_orders = BotOrders(save=world.bot_orders.save)
    world.round, world.retreating, world.stage = 0, False, "adversaries"


class Begin(Answer, tag="begin", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        free_actions.grant(play)
        play.push(free_actions.Opening(), rounds.NewRound())


def why_not_begin(play: Play) -> str | None:
    world = play.world
    seated = (actor for actor in world.party if actor.hero and not actor.replaced)
    if world.journey is None and any(map(membership.gone_for_good, seated)):
        return "Bring in another Hero for each who has died, or lay them to rest."
    return None if any(hero.hits for hero in world.heroes) else "The party needs a Hero who is fit to fight."
