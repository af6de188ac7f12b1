"""What to expect of a deed, from the same numbers that will resolve it."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from itertools import accumulate
from math import lcm
from typing import NamedTuple

from delve.games.multiverse import damage, deeds, effects, matchups
from delve.games.multiverse.matchups import by_matchup
from delve.games.multiverse.resolutions import RESULTS, Resolution
from delve.games.multiverse.world import Actor, Deed, Play, Result

Formulas = tuple[tuple[tuple[int, ...], int], ...]


class Forecast(NamedTuple):
    resolution: Resolution | None
    chances: dict[Result, Fraction]
    damage: Fraction
    drop: Fraction | None
    """The chance to bring the target to 0 Hits, if its Hits are known."""


class Prospect(NamedTuple):
    """A forecast for a target with any number of Hits."""

    resolution: Resolution | None
    chances: dict[Result, Fraction]
    damage: Fraction
    drops: tuple[Fraction, ...]
    """For each number of Hits that it could take all of, the chance that it does."""


def hits_known(play: Play, actor: Actor, for_players: bool) -> bool:
    return not (for_players and actor.kind.mystery and actor.kind.id not in play.world.studied)


def blows(play: Play, actor: Actor, deed: Deed, target: Actor, result: Result) -> list["damage.Blow"]:
    listed = (one for one in deeds.effects(play, deed, result) if one.do == "damage" and not one.on_self)
    return [
        effects.Applying(one, target.id, "", actor.id, deed, result == "crit").blow(play, actor, target)
        for one in listed
    ]


def forecast(play: Play, actor: Actor, deed: Deed, target: Actor) -> Forecast:
    resolution, chances, mean, drops = prospect(play, actor, deed, target)
    drop = drops[target.hits] if target.hits < len(drops) else Fraction()
    return Forecast(resolution, chances, mean, drop if hits_known(play, target, actor.for_players) else None)


@by_matchup
def prospect(play: Play, actor: Actor, deed: Deed, target: Actor) -> Prospect:
    resolution = deeds.resolution(play, actor, deed, target)
    if actor.condition("hidden") and deeds.reveals(play, deed):
        play, actor = matchups.revealed(play, actor)
    sure: dict[Result, int] = {} if play.content.talents[deed.talent].roll else {"success": 20}
    faces = resolution.faces() if resolution else sure
    dealt = (
        (result, faces[result], tuple(blow.formula() for blow in blows(play, actor, deed, target, result)))
        for result in (RESULTS if resolution else sure)
    )
    return Prospect(resolution, *_expect(tuple(dealt)))


@lru_cache(maxsize=1024)
def _expect(
    dealt: tuple[tuple[Result, int, Formulas], ...],
) -> tuple[dict[Result, Fraction], Fraction, tuple[Fraction, ...]]:
    """Given each result, the faces of the d20 that bring it, and its blows."""
    totals = [(faces, _totals(formulas)) for _, faces, formulas in dealt if faces]
    every, ways = lcm(*(some.total() for _, some in totals)), Counter[int]()
    for faces, some in totals:
        weight = faces * every // some.total()
        ways.update({total: count * weight for total, count in some.items()})
    at_least = list(accumulate(ways[total] for total in range(max(ways, default=0), 0, -1)))[::-1]
    drops = tuple(Fraction(count, 20 * every) for count in (0, *at_least))
    return {result: Fraction(faces, 20) for result, faces, _ in dealt}, Fraction(sum(at_least), 20 * every), drops


@lru_cache(maxsize=1024)
def _totals(formulas: Formulas) -> Counter[int]:
    """In how many ways these blows together come to each amount."""
    ways = Counter({0: 1})
    for dice, flat in formulas:
        before, ways = ways, Counter()
        for rolled, count in _ways(dice).items():
            ways.update({total + max(0, rolled + flat): count * so_far for total, so_far in before.items()})
    return ways


@cache
def _ways(dice: tuple[int, ...]) -> Counter[int]:
    ways = Counter({0: 1})
    for sides in dice:
        before, ways = ways, Counter()
        for total, count in before.items():
            ways.update({total + face: count for face in range(1, sides + 1)})
    return ways
