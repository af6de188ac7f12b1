"""This module marks an objective's squares as a fight is set up."""

from delve.games.multiverse.combat import morale, pathfinding
from delve.games.multiverse.encounter import placement
from delve.games.multiverse.entries.adventures import Site
from delve.games.multiverse.entries.combat import Encounter
from delve.games.multiverse.entries.objectives import HoldObjective, Objective, RescueObjective, RiteObjective
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import DOOR
from delve.games.multiverse.model.set_piece_events import ObjectiveSet
from delve.games.multiverse.model.world import Actor, ObjectiveState, Play
from delve.games.multiverse.stats import vision
from delve.kernel.seats import EVERYONE

AMONG_THE_FOES, BEHIND_THE_FOES = 2, 6
"""With no letter, a rite or a captive is this many steps beyond the foes, and somewhere to get to is that many."""
REFUGE_RADIUS = 2
FARTHEST = 200


def set_up_for_a_band(play: Play) -> None:
    """Give an adventure's fight that has no objective that of a band which has shown itself, a boss's before others.

    A band that lies in ambush, or that joins later, thus brings its objective then.
    """
    world, journey = play.world, play.world.current_adventure
    bands = journey.adventure.bands
    waiting = [id for id in journey.engaged if id in bands and bands[id].objective and id not in journey.pursued]
    if world.objective or not waiting:
        return
    shown = {foe.band for foe in morale.still_fighting(play) if not foe.condition("hidden") or vision.seen(play, foe)}
    commanding = morale.bands_with_a_boss(play)
    if band := max((id for id in waiting if id in shown), key=commanding.__contains__, default=None):
        journey.pursued.append(band)
        set_up(play, bands[band].objective, journey.scene if isinstance(journey.scene, Site) else None, band)


def set_up(play: Play, goal: Objective | None, plan: Encounter | Site | None, band: str = "") -> None:
    """Give the fight an objective. The party knows where its squares are, and the way there."""
    world, ground = play.world, play.world.ground
    foes = [actor for actor in world.present if actor.side == "adversaries" and actor.kind.nature != "object"]
    foes = [foe for foe in foes if foe.band == band] or foes
    if goal is None or not (foes and world.heroes):
        return
    start, chief = world.heroes[0].square, max(foes, key=lambda foe: (foe.boss is not None, foe.kind.level))
    lettered = dict(placement.lettered_squares(plan)) if plan else {}
    center = lettered[goal.at] if goal.at in lettered else _place_for(play, goal, start, chief)
    squares, refuge = _around(play, center, goal.radius), _around(play, start, REFUGE_RADIUS)
    world.objective = ObjectiveState(goal, center, squares, refuge, chief.square, since=max(world.round - 1, 0))
    walk = pathfinding.on_foot(ground, ground.firm | ground.of[DOOR])
    flood = pathfinding.Flood(start, walk, FARTHEST, until=1 << center)
    way = sum({1 << square for square in flood.path(center)}) if grid.has(flood.layers[-1], center) else 0
    world.explored |= ground.around(way | squares) & ground.inside
    play.emit(EVERYONE, ObjectiveSet(goal.name))


def _around(play: Play, square: int, radius: int) -> int:
    ground = play.world.ground
    return ground.view(square, 1, radius) & ground.firm | 1 << square


def _place_for(play: Play, goal: Objective, start: int, chief: Actor) -> int:
    if isinstance(goal, HoldObjective):
        return start
    ground = play.world.ground
    steps = AMONG_THE_FOES if isinstance(goal, RiteObjective | RescueObjective) else BEHIND_THE_FOES
    near = sum(pathfinding.Flood(chief.square, pathfinding.on_foot(ground, ground.firm), steps).layers)
    roomy = near & ground.fits(ground.firm, 3) << grid.at(1, 1)
    return max(
        grid.squares(roomy or near),
        key=lambda square: (grid.gap(square, 1, start, 1), -grid.gap(square, 1, chief.square, 1)),
    )
