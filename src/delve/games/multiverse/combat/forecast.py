"""This module forecasts a use of a talent, from the same numbers that will resolve it."""

from collections import Counter
from fractions import Fraction
from functools import cache, cached_property, lru_cache
from itertools import accumulate
from math import lcm
from typing import NamedTuple

from msgspec import Struct

from delve.games.multiverse.combat import damage, effects, targeting
from delve.games.multiverse.entries.combat import DamageEffect
from delve.games.multiverse.model.stat_block import StatBlock, kind_alone
from delve.games.multiverse.model.world import Actor, Play, Result, TalentUse
from delve.games.multiverse.stats import matchups
from delve.games.multiverse.stats.matchups import MAX_MATCHUPS, Matchup
from delve.games.multiverse.stats.resolutions import RESULTS, Resolution

Formulas = tuple[tuple[tuple[int, ...], int], ...]


class Odds(Struct, frozen=True, dict=True):
    """These odds hold for one use of a talent, against a target with any number of Hits."""

    faces: dict[Result, int]
    """Each result comes up on this many faces of the d20."""
    at_least: tuple[int, ...]
    """For 1 damage and for each amount above, this counts the ways to deal that much or more."""
    ways: int

    @cached_property
    def mean(self) -> float:
        return sum(self.at_least) / self.ways

    @cached_property
    def drops(self) -> tuple[float, ...]:
        """Return the chance to take all of a target's Hits, indexed by its Hits."""
        return (0.0, *(count / self.ways for count in self.at_least))


class Forecast(NamedTuple):
    resolution: Resolution | None
    odds: Odds


def hits_known(play: Play, actor: Actor, for_players: bool) -> bool:
    return not (for_players and actor.kind.mystery and actor.kind.id not in play.world.studied)


def once_used(matchup: Matchup, deed: TalentUse) -> Matchup:
    """Return the matchup in which a use deals its damage. By then it may have given a Hidden user away."""
    return matchup.revealed if matchup.revealed and targeting.reveals(matchup.actor, deed) else matchup


def expected_damage(matchup: Matchup, deed: TalentUse, result: Result) -> list["damage.Damage"]:
    return _blows(matchup.actor, deed, result, kind_alone(matchup.target), matchup.vulnerable)


def _blows(
    block: StatBlock, deed: TalentUse, result: Result, target: StatBlock, vulnerable: bool
) -> list["damage.Damage"]:
    return [
        effects.ApplyEffect(effect, "", "", None, deed, result == "crit").blow(
            block, effect, block, target.kind, vulnerable
        )
        for effect in targeting.effects(block, deed, result)
        if isinstance(effect, DamageEffect) and not effect.on_self
    ]


@lru_cache(maxsize=MAX_MATCHUPS)
def _formulas(block: StatBlock, deed: TalentUse, target: StatBlock, vulnerable: bool) -> dict[Result, Formulas]:
    return {
        result: tuple(blow.formula() for blow in _blows(block, deed, result, target, vulnerable)) for result in RESULTS
    }


def drop(play: Play, actor: Actor, deed: TalentUse, target: Actor) -> Fraction | None:
    """Return the chance to bring the target to 0 Hits, if the talent deals damage and the Hits are known."""
    odds = forecast_use(play, actor, deed, target).odds
    if not odds.at_least or not hits_known(play, target, actor.for_players):
        return None
    return Fraction(odds.at_least[target.hits - 1] if 0 < target.hits <= len(odds.at_least) else 0, odds.ways)


def forecast_use(play: Play, actor: Actor, deed: TalentUse, target: Actor) -> Forecast:
    return forecast_in(matchups.between(play, actor, target), deed.untargeted, actor.attacks)


@lru_cache(maxsize=MAX_MATCHUPS)
def forecast_in(matchup: Matchup, deed: TalentUse, earlier_attacks: int) -> Forecast:
    resolution = targeting.resolution_in(matchup, deed, earlier_attacks)
    matchup = once_used(matchup, deed)
    sure: dict[Result, int] = {} if matchup.actor.content.talents[deed.talent].roll else {"success": 20}
    faces = resolution.faces() if resolution else sure
    formulas = _formulas(matchup.actor, deed, kind_alone(matchup.target), matchup.vulnerable)
    dealt = [(result, faces[result], formulas[result]) for result in (RESULTS if resolution else sure)]
    return Forecast(resolution, _odds(tuple(dealt)))


@lru_cache(maxsize=1024)
def _odds(dealt: tuple[tuple[Result, int, Formulas], ...]) -> Odds:
    """Return the odds, given each result with the faces of the d20 that bring it and its damage formulas."""
    totals = [(faces, _totals(formulas)) for _, faces, formulas in dealt if faces]
    every, ways = lcm(*(some.total() for _, some in totals)), Counter[int]()
    for faces, some in totals:
        weight = faces * every // some.total()
        ways.update({total: count * weight for total, count in some.items()})
    at_least = list(accumulate(ways[total] for total in range(max(ways, default=0), 0, -1)))[::-1]
    return Odds({result: faces for result, faces, _ in dealt}, tuple(at_least), 20 * every)


@lru_cache(maxsize=1024)
def _totals(formulas: Formulas) -> Counter[int]:
    """Count the ways in which these damage formulas together come to each amount."""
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
