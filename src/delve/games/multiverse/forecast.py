"""What to expect of a deed, from the same numbers that will resolve it."""

from collections import Counter
from fractions import Fraction
from functools import cache, lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from delve.games.multiverse import damage, deeds, effects
from delve.games.multiverse.resolutions import RESULTS, Resolution
from delve.games.multiverse.world import Actor, Deed, Play, Result
from delve.kernel import frames


class Forecast(NamedTuple):
    resolution: Resolution | None
    chances: dict[Result, Fraction]
    damage: Fraction
    drop: Fraction | None
    """The chance to bring the target to 0 Hits, if its Hits are known."""


def hits_known(play: Play, actor: Actor, for_players: bool) -> bool:
    return not (for_players and actor.kind.mystery and actor.kind.id not in play.world.studied)


def blows(play: Play, actor: Actor, deed: Deed, target: Actor, result: Result) -> list["damage.Blow"]:
    listed = (one for one in deeds.effects(play, deed, result) if one.do == "damage" and not one.on_self)
    return [
        effects.Applying(one, target.id, "", actor.id, deed, result == "crit").blow(play, actor, target)
        for one in listed
    ]


def _revealed(play: Play, actor: Actor) -> tuple[Play, Actor]:
    """As things will stand when the damage is dealt: out of hiding, the actor helps to outnumber its target."""
    world = play.world
    shown = replace(actor, conditions=[one for one in actor.conditions if one.state != "hidden"])
    after = replace(world, actors=world.actors | {actor.id: shown}, seen=[*world.seen, actor.id])
    return frames.Play(after, [], play.content, only_looking=True), shown


def forecast(play: Play, actor: Actor, deed: Deed, target: Actor) -> Forecast:
    resolution = deeds.resolution(play, actor, deed, target)
    if actor.condition("hidden") and deeds.reveals(play, deed):
        play, actor = _revealed(play, actor)
    sure: tuple[Result, ...] = () if play.content.talents[deed.talent].roll else ("success",)
    dealt = tuple(
        (result, tuple(blows(play, actor, deed, target, result))) for result in (RESULTS if resolution else sure)
    )
    expected = _expect(resolution, dealt, target.hits)
    return expected if hits_known(play, target, actor.for_players) else expected._replace(drop=None)


@lru_cache(maxsize=4096)
def _expect(
    resolution: Resolution | None, dealt: tuple[tuple[Result, tuple["damage.Blow", ...]], ...], hits: int
) -> Forecast:
    chances = resolution.odds() if resolution else {result: Fraction(1) for result, _ in dealt}
    mean = drop = Fraction()
    for result, listed in dealt:
        if chances[result] and listed:
            average, dropping = _summary(tuple(blow.formula() for blow in listed), hits)
            mean, drop = mean + chances[result] * average, drop + chances[result] * dropping
    return Forecast(resolution, chances, mean, drop)


@lru_cache(maxsize=4096)
def _summary(formulas: tuple[tuple[tuple[int, ...], int], ...], hits: int) -> tuple[Fraction, Fraction]:
    """The mean of these blows together, and the chance that they take all these Hits."""
    ways = Counter({0: 1})
    for dice, flat in formulas:
        before, ways = ways, Counter()
        for rolled, count in _ways(dice).items():
            ways.update({total + max(0, rolled + flat): count * so_far for total, so_far in before.items()})
    every = ways.total()
    dropping = sum(count for total, count in ways.items() if total >= hits > 0)
    return Fraction(sum(total * count for total, count in ways.items()), every), Fraction(dropping, every)


@cache
def _ways(dice: tuple[int, ...]) -> Counter[int]:
    ways = Counter({0: 1})
    for sides in dice:
        before, ways = ways, Counter()
        for total, count in before.items():
            ways.update({total + face: count for face in range(1, sides + 1)})
    return ways
