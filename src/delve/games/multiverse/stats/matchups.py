"""A matchup holds all that the numbers of one actor's talent against another depend on.

It is frozen, so rolls, odds and the bots' estimates are cached by it from fight to fight.
"""

from msgspec import Struct
from msgspec.structs import replace

from delve.games.multiverse.model.memo import memoized
from delve.games.multiverse.model.stat_block import StatBlock, stat_block
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.stats import modifiers, states
from delve.kernel import frames

MAX_MATCHUPS = 16_384


class Matchup(Struct, frozen=True, gc=False):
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


def between(play: Play, actor: Actor, target: Actor) -> Matchup:
    block, other, cover = stat_block(play, actor), stat_block(play, target), modifiers.has_cover(play, target, actor)
    revealed = None
    if actor.conditions and actor.condition("hidden"):
        after, shown = _out_of_hiding(play, actor)
        revealed = Matchup(stat_block(after, shown), other, states.outnumbered(after, target), cover)
    return Matchup(block, other, states.outnumbered(play, target), cover, revealed)


@memoized
def _out_of_hiding(play: Play, actor: Actor) -> tuple[Play, Actor]:
    """Return an imagined play in which the actor is not Hidden, and the actor in it."""
    world = play.world
    shown = replace(actor, conditions=[condition for condition in actor.conditions if condition.state != "hidden"])
    after = replace(world, actors=world.actors | {actor.id: shown}, seen=[*world.seen, actor.id])
    return frames.Play(after, [], play.content, read_only=True), shown
