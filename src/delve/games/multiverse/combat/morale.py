"""This module says when the adversaries know that they are beaten."""

from delve.games.multiverse.model.world import Actor, Play

ROUT_MARGIN = 15
"""Heart is lost once a side's Hits are this many percent above its nerve, or twice that with a boss down."""


def is_beaten(play: Play, actor: Actor) -> bool:
    """Say whether an adversary has lost heart: its side has lost someone and most of its Hits, and is outnumbered.

    One with no nerve never does, and nobody does while their boss is standing.
    """
    if not actor.kind.nerve or actor.side != "adversaries":
        return False
    heroes = standing = fallen = left = full = 0
    margin = ROUT_MARGIN
    for other in play.world.actors.values():
        is_up = other.fate is None and other.hits > 0
        if other.side == "heroes" and is_up:
            heroes += 1
        elif other.side == "adversaries" and other.kind.nature != "object":
            full += other.kind.hits
            if is_up and other.boss:
                return False
            if is_up:
                standing, left = standing + 1, left + other.hits
            else:
                fallen, margin = fallen + 1, 2 * ROUT_MARGIN if other.boss else margin
    return fallen > 0 and standing < heroes and 100 * left <= (actor.kind.nerve + margin) * full


def still_fighting(play: Play) -> list[Actor]:
    return [
        actor
        for actor in play.world.present
        if actor.side == "adversaries" and actor.kind.nature != "object" and actor.hits
    ]


def bands_with_a_boss(play: Play) -> set[str]:
    """Return the bands in the encounter whose boss is standing."""
    return {actor.band for actor in still_fighting(play) if actor.boss and actor.band}


def is_rout(play: Play) -> bool:
    """Say whether every adversary who is left has lost heart."""
    boldest, has_losses = None, False
    for actor in play.world.actors.values():
        if actor.side != "adversaries" or actor.kind.nature == "object":
            continue
        if actor.fate or not actor.hits:
            has_losses = True
        elif boldest is None or actor.kind.nerve < boldest.kind.nerve:
            boldest = actor
    return has_losses and boldest is not None and is_beaten(play, boldest)
