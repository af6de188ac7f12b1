"""This module finds traps, secret doors and hidden objects."""

from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import DOOR, painted
from delve.games.multiverse.model.events import Found, Uncovered
from delve.games.multiverse.model.world import Actor, Play, Spot, Trap
from delve.kernel.seats import EVERYONE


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
