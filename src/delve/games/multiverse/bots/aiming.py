"""This module finds the square at which a bot's burst or line does the most good.

Squares that catch the same creatures are worth the same, so only one of each such group is valued.
"""

from collections.abc import Iterator
from typing import NamedTuple

from delve.games.multiverse.bots import threats
from delve.games.multiverse.bots.action_value import Appraiser, TargetInfo
from delve.games.multiverse.bots.talent_profiles import TalentProfile
from delve.games.multiverse.combat import pathfinding, targeting
from delve.games.multiverse.map import grid
from delve.games.multiverse.model.world import Actor, TalentUse
from delve.games.multiverse.stats import vision
from delve.games.multiverse.stats.positions import Figure, Position

MAX_AIMED_AT = 6


class AimedArea(NamedTuple):
    square: int
    worth: float
    target: Actor
    """This is one of those whom the area is meant for."""


Choice = tuple[int, TargetInfo, list[TargetInfo]]
"""A choice is a square, one of those whom the area is meant for, and all whom it catches."""


def best_square(appraiser: Appraiser, profile: TalentProfile, choices: list[Choice]) -> AimedArea | None:
    """Return the best of the choices. It may be no better than aiming at a creature."""
    best = None
    for square, target, caught in choices:
        worth = appraiser.worth(profile, target, caught)
        if best is None or worth > best.worth:
            best = AimedArea(square, worth, target.target)
    return best


def choices(appraiser: Appraiser, profile: TalentProfile) -> list[Choice]:
    """Return the squares that are worth aiming at from where the actor stands."""
    position, figure, talent, distance = appraiser.position, appraiser.figure, profile.talent, profile.distance
    assert talent.area
    shape, (friends, foes) = talent.area, threats.sides_of(position, figure)
    farthest = shape.size + (distance if shape.shape == "burst" else 0)
    known = vision.known_figures(position, figure)
    near = [other for other in known if other.fate is None and figure.distance(other) <= farthest]
    near = targeting.affected_by(shape, figure, near)
    meant_for = {other.id for other in (foes if talent.target == "foe" else [figure, *friends])}
    wanted = sorted([other for other in near if other.id in meant_for], key=figure.distance)[:MAX_AIMED_AT]
    if not wanted or len(near) < 2:
        return []
    in_range = vision.perceived_squares(position, figure) & grid.spread(figure.body, distance) & ~figure.body
    if shape.shape == "burst":
        squares = _burst_centers(position, figure, shape.size, wanted, near, in_range)
    else:
        squares = _line_ends(figure, shape.size, wanted, near, in_range)
    found = []
    for square in squares:
        infos = appraiser.caught(TalentUse(talent.id, item=profile.deed.item, square=square))
        if target := next((info for info in infos if info.target.id in meant_for), None):
            found.append((square, target, infos))
    return found


def _burst_centers(
    position: Position, figure: Figure, size: int, wanted: list[Figure], near: list[Figure], in_range: int
) -> Iterator[int]:
    ground = pathfinding.ground_for(position, figure)[0]
    catching = {other.id: ground.view(other.square, other.size, size) for other in near}
    useful = 0
    for other in wanted:
        useful |= catching[other.id] & in_range
    groups = [useful]
    for squares in catching.values():
        groups = [part for group in groups for part in (group & squares, group & ~squares) if part]
    return (grid.closest(group, figure.square) for group in groups)


def _line_ends(figure: Figure, size: int, wanted: list[Figure], near: list[Figure], in_range: int) -> Iterator[int]:
    wanted_bodies, every_body = pathfinding.bodies(wanted), pathfinding.bodies(near)
    by_catch: dict[int, int] = {}
    for square in grid.squares(grid.spread(wanted_bodies) & in_range):
        catch = grid.line(figure.square, square, size + figure.size - 1) & every_body
        if catch & wanted_bodies:
            by_catch.setdefault(catch, square)
    return iter(by_catch.values())
