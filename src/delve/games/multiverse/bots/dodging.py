"""This module keeps a bot out of the squares on which an announced attack is going to land."""

from delve.games.multiverse.bots.positioning import Positioning
from delve.games.multiverse.combat import humanoid
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.combat.talents import Aim, Use
from delve.games.multiverse.map import grid
from delve.kernel.prompts import Answer

IN_STRIKE_AND_OUT = 3


def made_safe(feet: Positioning, choice: Answer | None) -> Answer | None:
    """Return the choice if the actor can still end its turn in safety afterwards, or else a move that lets it."""
    actor, danger = feet.actor, feet.marked
    if not danger or actor.puppeteer or (isinstance(choice, Move) and not grid.has(danger, choice.to)):
        return choice
    ways = feet.ways_within(actor.actions) if actor.actions else []
    way_out = min((way for way in ways if way.ends & ~danger), key=lambda way: (way.actions, way.risky), default=None)
    if not grid.has(danger, actor.square):
        if not isinstance(choice, Move):
            return choice
        quick = any(way.actions == 1 and grid.has(way.ends, choice.to) for way in ways)
        if quick and actor.actions >= IN_STRIKE_AND_OUT and grid.has(feet.around_foes(1), choice.to):
            return choice
        edge = grid.closest(way_out.ends & ~danger, choice.to) if way_out else actor.square
        nearer = grid.gap(edge, 1, choice.to, 1) < grid.gap(actor.square, 1, choice.to, 1)
        return Move(edge, way_out.gait) if way_out and nearer else None
    if way_out is None or isinstance(choice, humanoid.Flee | humanoid.StandUp):
        return choice
    if isinstance(choice, Use | Aim | humanoid.Basic) and _actions_for(feet, choice) + way_out.actions <= actor.actions:
        return choice
    return Move(feet.best_of(way_out.ends & ~danger), way_out.gait)


def _actions_for(feet: Positioning, choice: Use | Aim | humanoid.Basic) -> int:
    if not isinstance(choice, Use | Aim):
        return 1
    casting = feet.actor.casting
    done = casting[1] if casting and casting[0] == choice.deed else 0
    return feet.play.content.talents[choice.deed.talent].steps - done
