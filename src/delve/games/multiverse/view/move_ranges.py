"""This module works out where actors can go, in the form that a view shows."""

from collections.abc import Iterator

from delve.games.multiverse.combat import pathfinding
from delve.games.multiverse.map.grid import runs
from delve.games.multiverse.map.terrain import WATER
from delve.games.multiverse.model.events import Gait
from delve.games.multiverse.model.memo import memoized
from delve.games.multiverse.model.view_types import RangeView, Runs, Tree
from delve.games.multiverse.model.world import CREATURES, Actor, Play

RISKY_RANK, JUMP_RANK = 2, 10
"""A way ranks as so many more actions if it is Risky, or if it is a Jump."""


def shown(play: Play, active: Actor | None, secrets: bool) -> Iterator[RangeView]:
    for actor in play.world.present:
        if actor is active and (secrets or actor.for_players):
            yield from _every_way(play, actor)
        elif actor.role != CREATURES and actor.for_players and actor.turn != "done":
            yield _strides(play, actor)


@memoized
def _every_way(play: Play, actor: Actor) -> list[RangeView]:
    ground, known = pathfinding.known_ground(play, actor)
    needless = {"teleport": "teleport" not in actor.kind.speeds, "swim": not ground.of[WATER] & known}
    return [_range(play, actor, gait, paths=True) for gait in pathfinding.GAITS if not needless.get(gait)]


@memoized
def _strides(play: Play, actor: Actor) -> RangeView:
    return _range(play, actor, "stride", paths=False)


def _range(play: Play, actor: Actor, gait: Gait, paths: bool) -> RangeView:
    if barred := pathfinding.why_not_move(play, actor, gait):
        return RangeView(actor.id, gait, barred, (), [], (), [], [], [], None)
    ways = pathfinding.Range(play, actor, gait)
    careful = gait == "teleport" or (gait == "step" and not actor.condition("shocked"))
    risky = (
        0
        if careful
        else (ways.terms.risky | (gait == "step") << actor.square) & pathfinding.known_ground(play, actor)[1]
    )
    reached = _reached(ways, paths and gait in ("stride", "swim"))
    ranks = _ranks(gait, ways.actions) if paths else []
    return RangeView(actor.id, gait, "", runs(risky), *reached, ranks, "stride" if gait == "swim" else None)


def _ranks(gait: Gait, actions: int) -> list[tuple[int, int]]:
    first = 1 + (JUMP_RANK if gait == "jump" else 0)
    return [(rank, rank + RISKY_RANK) for rank in range(first, first + actions)]


def _reached(ways: pathfinding.Range, paths: bool) -> tuple[list[Runs], Runs, Tree, Tree]:
    bands, nearer, safe_ends = [], 0, 0
    for count in range(1, ways.actions + 1):
        band = ways.ends(count) & ~nearer
        bands.append(runs(band))
        nearer |= band
        safe_ends |= band & ways.safely(count) if paths else 0
    if not paths:
        return bands, (), [], []
    direct = _tree(ways.direct)
    return bands, runs(safe_ends), _tree(ways.safe) if ways.direct.reached & ways.terms.risky else direct, direct


def _tree(flood: pathfinding.Flood) -> Tree:
    return [(step, runs(board)) for step, board in flood.tree().items() if board]
