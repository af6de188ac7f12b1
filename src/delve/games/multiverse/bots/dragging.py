"""This module has a bot drag a fallen creature out of a narrow place.

Nobody can stand on the helpless, so such a creature keeps both sides apart until it is moved.
"""

from delve.games.multiverse.bots.positioning import FAR, Positioning
from delve.games.multiverse.combat import humanoid, pathfinding
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.map import grid
from delve.games.multiverse.model.world import Actor
from delve.games.multiverse.stats import states, vision
from delve.kernel.prompts import Answer

PAST_THE_BODY = 3
"""A dragged body is at most this many squares from where it lay."""


def next_step(feet: Positioning, wanted: int, fresh: bool) -> Answer | None:
    """Return the next step of clearing the way: walk up to the body, take hold of it, or back away.

    The bot takes hold only with a whole turn left, or a foe would fill the gap first.
    """
    actor = feet.actor
    if not actor.kind.humanoid or feet.joined:
        return None
    approach, body = _obstruction(feet, wanted)
    if body is None or body.size > actor.size:
        return None
    if actor.dragging == body.id:
        return _back_away(feet)
    if approach:
        return feet.follow(approach)
    return humanoid.Drag(body.id) if fresh and _back_away(feet) else None


def _obstruction(feet: Positioning, wanted: int) -> tuple[list[int], Actor | None]:
    """Return the path to the last free square short of those wanted, and whoever lies helpless just beyond it."""
    play, actor = feet.play, feet.actor
    terms = pathfinding.move_costs(play, actor, "stride")
    flood = pathfinding.Flood(actor.square, terms, FAR, until=wanted)
    if not (goal := flood.layers[-1] & wanted):
        return [], None
    path = flood.path(grid.closest(goal, actor.square))
    free = max((count for count, square in enumerate(path, 1) if grid.has(terms.room, square)), default=0)
    beyond = sum(grid.BODIES[actor.size] << square for square in path[free:][:1])
    lying = (other for other in vision.known_to(play, actor) if other.fate is None and states.is_unconscious(other))
    return path[:free], next((other for other in lying if other.body & beyond), None)


def _back_away(feet: Positioning) -> Move | None:
    """Return a move to the nearest square that is farther from every foe."""
    actor = feet.actor
    near = grid.spread(pathfinding.bodies(feet.foes), min(map(actor.distance, feet.foes)))
    for gait in ("step", "stride"):
        if ends := feet.reaches(gait) & ~grid.touching(near, actor.size):
            return Move(grid.closest(ends, actor.square), gait)
    return None
