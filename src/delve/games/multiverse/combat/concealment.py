"""This module finds traps, secret doors and hidden objects."""

from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import DOOR, painted
from delve.games.multiverse.model.events import Found, Uncovered
from delve.games.multiverse.model.world import Actor, Frame, Play, Spot, Trap
from delve.games.multiverse.stats import resolutions, states
from delve.games.multiverse.stats.resolutions import Resolve, RollResultFrame
from delve.kernel.seats import EVERYONE

ALERT_RANGE = 4


def within(play: Play, actor: Actor, distance: int) -> list[Trap | Spot]:
    """Return the things that are still concealed, within the distance, and not behind a wall."""
    world = play.world
    things: list[Trap | Spot] = [*world.traps, *world.spots]
    near = [
        trap for trap in things if not trap.found and grid.gap(actor.square, actor.size, trap.square, 1) <= distance
    ]
    view = world.ground.view(actor.square, actor.size, distance) if near else 0
    faced = world.ground.around(view)
    return [trap for trap in near if grid.has(faced if isinstance(trap, Spot) and trap.door else view, trap.square)]


def reveal_if_noticed(play: Play, thing: Trap | Spot, score: int) -> None:
    """Reveal a concealed thing if the score reaches its Mark."""
    world = play.world
    if isinstance(thing, Trap):
        hazard = play.content.hazards[thing.hazard]
        if score >= hazard.notice:
            thing.found = True
            play.emit(EVERYONE, Found(hazard.name, hazard.icon, hazard.text))
    elif score >= thing.notice:
        thing.found = True
        world.explored |= 1 << thing.square
        if thing.door:
            world.terrain = painted(world.terrain, thing.square, DOOR)
            world.chart = painted(world.chart, thing.square, DOOR)
        play.emit(EVERYONE, Uncovered(thing.door))


def next_alert_roll(play: Play, actor: Actor) -> "tuple[Resolve, Noticed] | None":
    """Return the frames of an On Alert roll that is due, and count it as made. There is one for each thing (M57)."""
    if "on_alert" not in actor.cards or play.world.round > 1 or states.is_unconscious(actor):
        return None
    for thing in within(play, actor, ALERT_RANGE):
        if actor.id not in thing.passed:
            thing.passed.append(actor.id)
            made = resolutions.prepare(play, actor, "On Alert", "awareness", 0, "seek", secret=True)
            return Resolve(actor.id, None, made), Noticed(square=thing.square)
    return None


class KeepAlert(Frame, tag="keep_alert", frozen=True):
    """This frame makes the On Alert rolls of a Hero who has moved before the end of an encounter's first round."""

    actor: str

    def run(self, play: Play) -> None:
        if roll := next_alert_roll(play, play.world.actors[self.actor]):
            play.push(*roll, self)


class Noticed(RollResultFrame, tag="noticed", frozen=True, kw_only=True):
    square: int

    def run(self, play: Play) -> None:
        for things in (play.world.traps, play.world.spots):
            for thing in things:
                if thing.square == self.square and not thing.found:
                    reveal_if_noticed(play, thing, self.score)
