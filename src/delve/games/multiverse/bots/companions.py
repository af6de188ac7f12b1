"""This module keeps a companion alive. It harries foes whom others have engaged, and backs off when it is hurt."""

from delve.games.multiverse.bots import positioning, threats
from delve.games.multiverse.bots.planner import Planner
from delve.games.multiverse.bots.positioning import Positioning
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.combat.rounds import Pass
from delve.games.multiverse.map import grid
from delve.games.multiverse.stats import modifiers
from delve.games.multiverse.stats.positions import Figure
from delve.kernel.prompts import Answer

HURT = 0.6
"""A companion backs off at this share of its Hits, or once it has lost Essence and is wounded again."""


def cautious_step(planner: Planner) -> Answer | None:
    """Return a companion's next step, or None if it fights as anyone would, because no Hero is left standing."""
    actor, feet = planner.actor, planner.feet
    heroes = [friend for friend in feet.friends if friend.hero and friend.block.has_hits]
    if not (heroes and feet.foes):
        return None
    shaken = actor.essence < modifiers.essence_total(actor) and actor.hits < actor.kind.hits
    if shaken or actor.hits <= HURT * actor.kind.hits:
        return _back_off(feet) or Pass()
    engaged = (chance for chance in planner.chances if _is_engaged(feet, feet.position.figures[chance.target.id]))
    if plan := planner.narrowed(engaged).best():
        return plan.first_step
    nearest = min(heroes, key=lambda hero: min(map(hero.distance, feet.foes)))
    heel = feet.around(nearest, 2)
    return feet.head_for(heel & ~feet.in_reach[0]) or Pass()


def _is_engaged(feet: Positioning, target: Figure) -> bool:
    return bool(
        positioning.allies_in_reach(feet.position, feet.figure, target)
        or threats.friendly(feet.figure, target)
        or target.threatens(feet.figure)
        or threats.style(target.block).shoots
    )


def _back_off(feet: Positioning) -> Move | None:
    """Move out of the foes' range if it can, or else out of their Reach. A Risky way is never taken."""
    actor, in_reach, in_sight = feet.actor, feet.in_reach[0], 0
    for foe in feet.foes:
        if foe.can_act and threats.style(foe.block).shoots:
            in_sight |= feet.around(foe, grid.SIGHT)
    charge = in_reach | feet.chargeable(1)
    ways = [way for way in feet.ways_within(actor.actions) if not way.risky] if actor.actions else []
    for danger in (charge | feet.chargeable(2) | in_sight, charge | in_sight, charge, in_reach):
        if not grid.has(danger, actor.square):
            return None
        if way := next((way for way in ways if way.ends & ~danger), None):
            return Move(feet.best_of(way.ends & ~danger), way.gait)
    return None
