"""This module handles pits, drops and water (M23, M33, M39)."""

from delve.games.multiverse.combat import actions, conditions, health, pathfinding, reactions
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import TERRAINS
from delve.games.multiverse.model.world import Actor, Frame, HeldState, Play
from delve.games.multiverse.stats import states, vision
from delve.kernel.prompts import Answer

FIRST_FALL_SQUARES, IN_A_ROUND, FLOATING = 10, 90, 8
SQUARES_A_DIE = 3


def depth(play: Play, actor: Actor) -> int:
    """Return the depth of the hole under an actor.

    A large creature falls only when there is nothing under any of it.
    """
    ground = play.world.ground
    if not ground.holes & actor.body:
        return 0
    return min(TERRAINS[ground.sign(square)].depth for square in grid.squares(actor.body))


def make_room(play: Play, actor: Actor) -> None:
    """Move an actor to the nearest firm ground where it fits, if it does not where it is."""
    if not actor.below and not grid.has(pathfinding.standing_room(play, actor, play.world.present), actor.square):
        actor.square = foothold(play, actor)


def foothold(play: Play, actor: Actor) -> int:
    """Return the nearest square with room to stand. One of the party who would land on a Hidden creature finds it."""
    present = play.world.present
    while True:
        lurking = [
            other for other in present if actor.for_players and other.side != actor.side and other.condition("hidden")
        ]
        room = pathfinding.standing_room(play, actor, (other for other in present if other not in lurking))
        square = pathfinding.nearest(play, actor.square, room)
        in_the_way = [other for other in lurking if other.body & grid.block(actor.size, actor.size) << square]
        if not in_the_way:
            return square
        for other in in_the_way:
            actions.unhide(play, other)


class CheckGround(Frame, tag="footing", frozen=True):
    """This frame checks what is underfoot, now that the actor has arrived on a square or lost the use of its wings."""

    actor: str

    def run(self, play: Play) -> None:
        actor = play.world.actors[self.actor]
        if actor.fate:
            return
        if not (actor.conditions or actor.below or play.world.ground.holes & actor.body):
            return
        if conditions.submerged(play, actor):
            conditions.end(play, actor, "burning")
        actor.below = min(actor.below, depth(play, actor))
        in_the_air = actor.condition("falling") or actor.condition("floating")
        holding_on = actor.below and states.can_act(actor) and not actor.condition("prone")
        if actor.below < depth(play, actor) and not (holding_on or states.aloft(actor) or in_the_air):
            start(play, actor)


def start(play: Play, actor: Actor) -> None:
    conditions.gain(play, actor, HeldState(state="falling", amount=actor.below))
    play.push(*reactions.window(play, "falling", actor), Fall(actor.id, FIRST_FALL_SQUARES))


class Fall(Frame, tag="plummet", frozen=True):
    actor: str
    squares: int

    def run(self, play: Play) -> None:
        actor = play.world.actors[self.actor]
        fall, bottom = actor.condition("falling"), depth(play, actor)
        if fall is None or actor.fate:
            return
        actor.below = min(bottom, actor.below + self.squares)
        conditions.break_grabs(play, actor)
        if actor.below == bottom:
            play.push(Land(actor.id, bottom - fall.amount))


class Land(Frame, tag="land", frozen=True):
    """This frame ends a fall of so many `squares`."""

    actor: str
    squares: int

    def run(self, play: Play) -> None:
        actor = play.world.actors[self.actor]
        conditions.end(play, actor, "falling")
        if dice := self.squares // SQUARES_A_DIE:
            conditions.gain(play, actor, HeldState(state="prone"))
            play.push(health.sourceless_damage(play, actor, f"{dice}d6", "slam", "Fall"))


class Descent(Frame, tag="descent", frozen=True):
    """This frame runs at the round's end: a fall goes on, and whoever floats sinks a little."""

    actor: str

    def run(self, play: Play) -> None:
        actor = play.world.actors[self.actor]
        if fall := actor.condition("falling"):
            rest = IN_A_ROUND - (actor.below - fall.amount) % IN_A_ROUND
            play.push(*reactions.window(play, "falling", actor), Fall(actor.id, rest))
        elif actor.condition("floating"):
            actor.below = min(depth(play, actor), actor.below + FLOATING)
            if actor.below == depth(play, actor):
                conditions.end(play, actor, "floating")
                vision.log_happening(play, actor, "lands")


class Dismiss(Answer, tag="dismiss", frozen=True):
    """The actor ends its slow descent with a reaction, and falls (M23)."""

    actor: str

    def apply(self, play: Play, role: str) -> None:
        actor = play.world.actors[self.actor]
        actions.spend(play, actor, "dismiss")
        actions.unhide(play, actor)
        vision.log_happening(play, actor, "dismisses")
        conditions.end(play, actor, "floating")
        start(play, actor)
