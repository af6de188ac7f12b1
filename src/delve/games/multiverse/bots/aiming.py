"""This module finds the square at which a bot's burst or line does the most good.

Squares that catch the same creatures are worth the same, so only one of each such group is valued.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from delve.games.multiverse.bots import action_value, threats
from delve.games.multiverse.bots.talent_profiles import TalentProfile
from delve.games.multiverse.combat import pathfinding, targeting
from delve.games.multiverse.map import grid
from delve.games.multiverse.model.memo import memoized
from delve.games.multiverse.model.world import Actor, Play, TalentUse
from delve.games.multiverse.stats import vision

MAX_AIMED_AT = 6


class AimedArea(NamedTuple):
    square: int
    worth: float
    target: Actor
    """This is one of those whom the area is meant for."""


def best_square(play: Play, actor: Actor, profile: TalentProfile) -> AimedArea | None:
    """Return the best square from where the actor stands. It may be no better than aiming at a creature."""
    best = None
    for square, target, caught in _choices(play, actor, profile.talent.id, profile.deed.item, profile.distance):
        worth = action_value.value_of_profile(play, actor, profile, target, caught)
        if best is None or worth > best.worth:
            best = AimedArea(square, worth, target.target)
    return best


@memoized
def _choices(
    play: Play, actor: Actor, talent_id: str, item: str | None, distance: int
) -> list[tuple[int, action_value.TargetInfo, list[action_value.TargetInfo]]]:
    talent, known = play.content.talents[talent_id], vision.known_to(play, actor)
    assert talent.area
    shape, (friends, foes) = talent.area, threats.sides(play, actor)
    farthest = shape.size + (distance if shape.shape == "burst" else 0)
    near = [other for other in known if other.fate is None and actor.distance(other) <= farthest]
    near = targeting.affected_by(shape, actor, near)
    meant_for = {other.id for other in (foes if talent.target == "foe" else [actor, *friends])}
    wanted = sorted((other for other in near if other.id in meant_for), key=actor.distance)[:MAX_AIMED_AT]
    if not wanted or len(near) < 2:
        return []
    in_range = vision.sight(play, actor) & grid.spread(actor.body, distance) & ~actor.body
    if shape.shape == "burst":
        squares = _burst_centers(play, actor, shape.size, wanted, near, in_range)
    else:
        squares = _line_ends(actor, shape.size, wanted, near, in_range)
    choices = []
    for square in squares:
        caught = targeting.targets_in_area(play, actor, TalentUse(talent_id, item=item, square=square), known)
        infos = [action_value.target_info(play, actor, other.id) for other in caught]
        if target := next((info for info in infos if info.target.id in meant_for), None):
            choices.append((square, target, infos))
    return choices


def _burst_centers(
    play: Play, actor: Actor, size: int, wanted: list[Actor], near: list[Actor], in_range: int
) -> Iterator[int]:
    ground = pathfinding.known_ground(play, actor)[0]
    catching = {other.id: ground.view(other.square, other.size, size) for other in near}
    useful = 0
    for other in wanted:
        useful |= catching[other.id] & in_range
    groups = [useful]
    for squares in catching.values():
        groups = [part for group in groups for part in (group & squares, group & ~squares) if part]
    return (grid.closest(group, actor.square) for group in groups)


def _line_ends(actor: Actor, size: int, wanted: list[Actor], near: list[Actor], in_range: int) -> Iterator[int]:
    wanted_bodies, every_body = pathfinding.bodies(wanted), pathfinding.bodies(near)
    by_catch: dict[int, int] = {}
    for square in grid.squares(grid.spread(wanted_bodies) & in_range):
        catch = _line(actor.square, square, size + actor.size - 1) & every_body
        if catch & wanted_bodies:
            by_catch.setdefault(catch, square)
    return iter(by_catch.values())


_line = lru_cache(maxsize=2048)(grid.line)
