"""This module says when the adversaries know that they are beaten."""

from functools import lru_cache
from typing import NamedTuple

from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.stats import positions
from delve.games.multiverse.stats.positions import RECENT, Figure, Position

ROUT_MARGIN = 15
"""Heart is lost once a side's Hits are this many percent above its nerve, or twice that with a boss down."""


class _Losing(NamedTuple):
    """The adversaries have lost someone and are outnumbered, with no boss standing."""

    standing: list[Figure]
    full: int
    """All of them together, standing or not, have this many Hits when unhurt."""
    margin: int


@lru_cache(maxsize=RECENT)
def _losing(position: Position) -> _Losing | None:
    heroes, standing, fallen, full, margin = 0, [], False, 0, ROUT_MARGIN
    for figure in position.figures.values():
        is_up = figure.fate is None and figure.block.has_hits
        if figure.side == "heroes" and is_up:
            heroes += 1
        elif figure.side == "adversaries" and figure.kind.nature != "object":
            full += figure.kind.hits
            if is_up and figure.is_boss:
                return None
            if is_up:
                standing.append(figure)
            else:
                fallen, margin = True, 2 * ROUT_MARGIN if figure.is_boss else margin
    return _Losing(standing, full, margin) if fallen and len(standing) < heroes else None


def _breaks(play: Play, losing: _Losing, nerve: int) -> bool:
    left = sum([play.world.actors[figure.id].hits for figure in losing.standing])
    return nerve > 0 and 100 * left <= (nerve + losing.margin) * losing.full


def is_beaten(play: Play, actor: Actor) -> bool:
    """Say whether an adversary has lost heart: its side has lost someone and most of its Hits, and is outnumbered.

    One with no nerve never does, and nobody does while their boss is standing.
    """
    losing = _losing(positions.of(play)) if actor.side == "adversaries" else None
    return losing is not None and _breaks(play, losing, actor.kind.nerve)


def still_fighting(play: Play) -> list[Actor]:
    return [
        actor
        for actor in play.world.present
        if actor.side == "adversaries" and actor.kind.nature != "object" and actor.hits
    ]


def bands_with_a_boss(play: Play) -> set[str]:
    """Return the bands in the encounter whose boss is standing."""
    return {actor.band for actor in still_fighting(play) if actor.boss and actor.band}


def is_rout(play: Play, position: Position) -> bool:
    """Say whether every adversary who is left has lost heart."""
    losing = _losing(position)
    if not (losing and losing.standing):
        return False
    return _breaks(play, losing, min([figure.kind.nerve for figure in losing.standing]))
