"""These routes give exact chances, to anybody with a key."""

import asyncio
from fractions import Fraction
from typing import Annotated

from litestar import Router, post
from litestar.params import JSONBody
from msgspec import Meta, Struct

from delve.games.adventurers.core.odds import chance, to_hit
from delve.games.multiverse.model.events import Part
from delve.games.multiverse.stats.resolutions import from_parts
from delve.kernel import dice, dice_odds
from delve.kernel.prompts import Refusal
from delve.server.security.guards import COSTLY, any_key

MAX_BARS = 200
LONGEST_FRACTION = 24
Small = Annotated[int, Meta(ge=0, le=999)]
Faces = Annotated[int, Meta(ge=0, le=20)]


class DiceAsked(Struct, forbid_unknown_fields=True):
    notation: str


class ResolutionAsked(Struct, forbid_unknown_fields=True):
    modifier: Annotated[int, Meta(ge=-999, le=999)]
    mark: Small
    crit_range: Faces = 1
    fumble_range: Faces = 1
    attack: Annotated[int, Meta(ge=1, le=99)] = 1


class TraitTestAsked(Struct, forbid_unknown_fields=True):
    """`against` is a difficulty to reach, or a monster's `defense` to exceed."""

    trait: Small
    against: Small
    defense: bool = False
    assist: bool = False


class Likelihood(Struct):
    """`exact` is a fraction, unless it is too long to read."""

    label: str
    chance: float
    exact: str


class DiceOdds(Struct):
    """These are the odds of a roll. Where there are too many totals to draw, each bar covers a run of them."""

    notation: str
    mean: float
    bars: list[Likelihood]


def _likelihood(label: object, odds: Fraction) -> Likelihood:
    return Likelihood(str(label), float(odds), str(odds) if odds.denominator < 10 ** (LONGEST_FRACTION // 2) else "")


def _dice_odds(notation: str) -> DiceOdds:
    try:
        expression = dice.parse(notation)
        chances = dice_odds.distribution(expression)
    except dice.DiceError as error:
        raise Refusal(str(error)) from None
    bars = [_likelihood(*bar) for bar in dice_odds.histogram(chances, MAX_BARS).items()]
    return DiceOdds(expression.notation, float(dice_odds.mean(chances)), bars)


@post("/dice", status_code=200, opt=COSTLY)
async def odds_of_dice(data: JSONBody[DiceAsked]) -> DiceOdds:
    return await asyncio.to_thread(_dice_odds, data.notation)


@post("/multiverse", status_code=200)
async def odds_of_a_resolution(data: JSONBody[ResolutionAsked]) -> list[Likelihood]:
    parts = [Part("Modifier", data.modifier)]
    odds = from_parts(parts, data.mark, data.crit_range, data.fumble_range, data.attack - 1).odds()
    return [_likelihood(result.title(), chance) for result, chance in odds.items()]


@post("/adventurers", status_code=200)
async def odds_of_a_test(data: JSONBody[TraitTestAsked]) -> list[Likelihood]:
    need = to_hit(data.against) if data.defense else data.against
    success = chance(need - data.trait, dice=4 if data.assist else 2)
    return [_likelihood("Success", success), _likelihood("Failure", 1 - success)]


ROUTER = Router("/api/odds", route_handlers=[odds_of_dice, odds_of_a_resolution, odds_of_a_test], guards=[any_key])
