"""A matchup holds all that the numbers of one actor's talent against another depend on.

It is frozen, so rolls, odds and the bots' estimates are cached by it from fight to fight.
"""

from functools import lru_cache

from msgspec import Struct

from delve.games.multiverse.model.stat_block import StatBlock
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.stats import modifiers, positions, states
from delve.games.multiverse.stats.positions import RECENT, Figure, Position

MAX_MATCHUPS = 16_384


class Matchup(Struct, frozen=True, eq=False, gc=False):
    """Matchups that are alike are one object, which `shared` returns. It is hashed by its identity."""

    actor: StatBlock
    target: StatBlock
    outnumbered: bool = False
    """The target is outnumbered."""
    cover: bool = False
    """The target has cover against the actor."""
    revealed: "Matchup | None" = None
    """This is the matchup once a Hidden actor has come out, and so helps to outnumber the target."""

    @property
    def vulnerable(self) -> bool:
        return self.outnumbered or "vulnerable" in states.states_of(self.target)


shared = lru_cache(maxsize=MAX_MATCHUPS)(Matchup)


@lru_cache(maxsize=RECENT)
def of(position: Position, figure: Figure, target: Figure) -> Matchup:
    cover = position.ground.by_cover & target.body != 0 and modifiers.has_cover(position.ground, target, figure)
    revealed = None
    if figure.hiding:
        after, shown = positions.out_of_hiding(position, figure)
        revealed = shared(shown.block, target.block, positions.is_outnumbered(after, target), cover, None)
    return shared(figure.block, target.block, positions.is_outnumbered(position, target), cover, revealed)


def between(play: Play, actor: Actor, target: Actor) -> Matchup:
    return of(*positions.locate(play, actor), positions.locate(play, target)[1])
