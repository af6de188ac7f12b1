"""This module counts an actor's actions and spends them (M19, M26, M41, M50)."""

from delve.games.multiverse.combat import conditions
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.stats import states, vision

NOISE_CARRIES = 6


def between_fights(play: Play) -> bool:
    """Say whether no encounter is on, so that the party counts neither actions nor distance among itself."""
    return play.world.phase in ("gathering", "scene", "exploring")


def available(actor: Actor, talent: str) -> int:
    hastened = actor.haste and actor.condition("hastened")
    return actor.actions + (actor.haste if hastened and talent in hastened.only else 0)


def why_not_spend(actor: Actor, talent: str) -> str | None:
    """Return why the actor's states forbid spending an action on this talent, or None."""
    if not actor.conditions:
        return None
    held = {condition.state for condition in actor.conditions}
    for state, helpless in states.HELPLESS.items():
        if state in held and talent != helpless.but_for:
            return helpless.reason
    return None


def why_not_act(actor: Actor, talent: str) -> str | None:
    return why_not_spend(actor, talent) or (None if available(actor, talent) else "No action is left for that.")


def spend(play: Play, actor: Actor, talent: str, continuing: bool = False) -> None:
    """Spend one action. Unless it is `continuing` a constrained activity, that activity ends (M21)."""
    if not continuing:
        conditions.interrupt(play, actor)
    if available(actor, talent) > actor.actions:
        actor.haste -= 1
    else:
        actor.actions -= 1


def unhide(play: Play, actor: Actor) -> None:
    """End Hidden. The party sees the actor at once, because the caller goes on to name it or to ask who reacts."""
    if actor.condition("hidden"):
        conditions.end(play, actor, "hidden")
        vision.update_visibility(play)


def make_noise(play: Play, actor: Actor) -> None:
    for other in play.world.present:
        if other.distance(actor) <= NOISE_CARRIES and not other.condition("deafened"):
            other.alert = True
            conditions.end(play, other, "asleep")
