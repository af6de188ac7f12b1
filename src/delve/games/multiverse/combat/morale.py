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
    actors = play.world.actors.values()
    side = [other for other in actors if other.side == "adversaries" and other.kind.nature != "object"]
    standing = [other for other in side if other.fate is None and other.hits]
    if len(standing) == len(side) or any(other.boss for other in standing):
        return False
    if len(standing) >= sum(other.side == "heroes" and other.fate is None and other.hits > 0 for other in actors):
        return False
    margin = 2 * ROUT_MARGIN if any(other.boss for other in side) else ROUT_MARGIN
    left, full = sum(other.hits for other in standing), sum(other.kind.hits for other in side)
    return 100 * left <= (actor.kind.nerve + margin) * full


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
    for actor in play.world.actors.values():
        if actor.side == "adversaries" and (actor.fate or not actor.hits):
            left = still_fighting(play)
            return bool(left) and is_beaten(play, min(left, key=lambda other: other.kind.nerve))
    return False
