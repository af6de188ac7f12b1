"""This module gives the exact odds of dice expressions. Ways are counted in whole numbers, and divided last."""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from itertools import accumulate, chain, repeat
from math import comb, lcm, log2
from operator import sub
from typing import NamedTuple

from delve.kernel.dice_terms import (
    OPERATIONS,
    Brackets,
    DiceError,
    Expression,
    Labeled,
    Negative,
    Operation,
    Pool,
    Term,
    bounds,
    write,
)

MAX_STEPS = 15_000_000
"""A step is about one addition; this many take under a second, leaving room for slow machines."""


def distribution(expression: Expression) -> dict[int, Fraction]:
    """Return the chance of every possible total, lowest total first."""
    if expression.repeats > 1:
        raise DiceError(f"Odds are for one roll at a time. Did you mean ‘{write(expression.term)}’?")
    steps = _steps(expression.term)
    if steps > MAX_STEPS:
        raise DiceError(
            f"Exact odds for that roll would take too long: the limit is {MAX_STEPS:,} steps of working. "
            "Use fewer or smaller dice."
        )
    ways = _ways(expression.term)
    outcomes = sum(ways.values())
    return {total: Fraction(ways[total], outcomes) for total in sorted(ways)}


def mean(distribution: Mapping[int, Fraction]) -> Fraction:
    common = _common_denominator(distribution)
    weighted = (total * chance.numerator * (common // chance.denominator) for total, chance in distribution.items())
    return Fraction(sum(weighted), common)


def histogram(distribution: Mapping[int, Fraction], most_bars: int) -> dict[str, Fraction]:
    """Return a bar for each total or, if that would be too many, for each of some equal runs of totals."""
    if len(distribution) <= most_bars:
        return {str(total): chance for total, chance in distribution.items()}
    least, greatest = min(distribution), max(distribution)
    width, common = (greatest - least) // most_bars + 1, _common_denominator(distribution)
    ways = dict.fromkeys(range(least, greatest + 1, width), 0)
    for total, chance in distribution.items():
        ways[total - (total - least) % width] += chance.numerator * (common // chance.denominator)
    return {f"{low} to {min(low + width - 1, greatest)}": Fraction(count, common) for low, count in ways.items()}


def _common_denominator(distribution: Mapping[int, Fraction]) -> int:
    """Return the chances' common denominator. Adding them one by one would reduce a huge fraction at every total."""
    return lcm(*{chance.denominator for chance in distribution.values()})


def _ways(term: Term) -> dict[int, int]:
    match term:
        case int():
            return {term: 1}
        case Pool() if term.rerolls:
            return _with_rerolls(term)
        case Pool():
            counts = _keep_all(term) if term.kept == term.count else _keep_highest(term)
            # Turning every die over makes the highest the lowest.
            return dict(enumerate(counts if term.highest else reversed(counts), term.kept))
        case Negative(inner):
            return {-total: ways for total, ways in _ways(inner).items()}
        case Brackets(inner) | Labeled(inner):
            return _ways(inner)
        case Operation(left, sign, right):
            operate, rights = OPERATIONS[sign], _ways(right).items()
            combined: dict[int, int] = defaultdict(int)
            for a, a_ways in _ways(left).items():
                for b, b_ways in rights:
                    combined[operate(a, b)] += a_ways * b_ways
            return combined


def _add_die(counts: list[int], sides: int) -> list[int]:
    """Return the counts with one more die.

    Each new count is the sum of a window of old ones, so it is a difference of two running sums.
    """
    running = list(accumulate(chain(counts, repeat(0, sides - 1))))
    return list(map(sub, running, chain(repeat(0, sides), running)))


def _keep_all(pool: Pool) -> list[int]:
    counts = [1]
    for _ in range(pool.count):
        counts = _add_die(counts, pool.sides)
    return counts


def _keep_highest(pool: Pool) -> list[int]:
    """Count the ways to make each total, from the least up, split by the lowest kept face, the `cut`.

    The dice above the cut add to it like plain dice with fewer sides. The `rest` show at most the cut, and no more of
    them may fall below it than are dropped. Horner's rule sums over how many are above.
    """
    dropped = pool.count - pool.kept
    rests = [(comb(pool.count, rest), comb(rest - 1, dropped)) for rest in range(dropped + 1, pool.count + 1)]
    counts = [0] * (pool.kept * (pool.sides - 1) + 1)
    for cut in range(1, pool.sides + 1):
        rest_ways, too_many_below = cut**dropped, (cut - 1) ** (dropped + 1)
        excess: list[int] = []
        for places, places_below in rests:
            rest_ways = rest_ways * cut - places_below * too_many_below
            above = _add_die(excess, pool.sides - cut) if excess and cut < pool.sides else []
            excess = [places * rest_ways, *above]
        for place, ways in enumerate(excess, pool.kept * (cut - 1)):
            counts[place] += ways
    return counts


def _with_rerolls(pool: Pool) -> dict[int, int]:
    """A die that may be rerolled is a loaded die. Its faces are weighed by the pairs of throws that end on them."""
    rerolled = [pool.is_rerolled(face) for face in range(1, pool.sides + 1)]
    second_throws = sum(rerolled)
    weights = [second_throws if again else second_throws + pool.sides for again in rerolled]
    if pool.kept == pool.count:
        counts = [1]
        for _ in range(pool.count):
            counts = _add_loaded_die(counts, weights)
    elif pool.highest:
        counts = _keep_highest_loaded(pool, weights)
    else:
        counts = _keep_highest_loaded(pool, weights[::-1])[::-1]
    return dict(enumerate(counts, pool.kept))


def _add_loaded_die(counts: list[int], weights: list[int]) -> list[int]:
    sums = [0] * (len(counts) + len(weights) - 1) if counts and weights else []
    for face, weight in enumerate(weights):
        for place, ways in enumerate(counts, face):
            sums[place] += ways * weight
    return sums


def _keep_highest_loaded(pool: Pool, weights: list[int]) -> list[int]:
    """This splits the ways by the lowest kept face, as `_keep_highest` does, for faces of unequal weight."""
    dropped = pool.count - pool.kept
    counts = [0] * (pool.kept * (pool.sides - 1) + 1)
    for cut, (weight, below) in enumerate(zip(weights, accumulate(weights, initial=0), strict=False)):
        excess: list[int] = []
        for rest in range(dropped + 1, pool.count + 1):
            rest_ways = sum(comb(rest, low) * below**low * weight ** (rest - low) for low in range(dropped + 1))
            excess = [comb(pool.count, rest) * rest_ways, *_add_loaded_die(excess, weights[cut + 1 :])]
        for place, ways in enumerate(excess, pool.kept * cut):
            counts[place] += ways
    return counts


class _Cost(NamedTuple):
    """These are upper estimates of the work. The weights are fitted to timings; long numbers cost more, by `bits`."""

    steps: float
    totals: int
    bits: float


def _steps(term: Term) -> float:
    steps, totals, bits = _cost(term)
    # Reducing and printing the fractions can outweigh the counting.
    return steps + totals * (60 + bits / 5 + (bits / 100) ** 2)


def _cost(term: Term) -> _Cost:
    match term:
        case int():
            return _Cost(1, 1, 0)
        case Pool(count=count, sides=sides, kept=kept) if term.rerolls:
            totals, bits = kept * (sides - 1) + 1, 2 * count * log2(sides)
            weighing, each_product = sides * (20 + 2 * len(term.rerolls)), 3 + bits / 300
            if kept == count:
                return _Cost(weighing + count * sides * (totals / 2 + 8) * each_product, totals, bits)
            rests = kept * (count - kept + 1) * (15 + bits / 20 + (bits / 150) ** 2)
            each_cut = kept * sides * (4 + (kept - 1) * sides / 6) * each_product + rests
            return _Cost(weighing + sides * each_cut, totals, bits)
        case Pool(count=count, sides=sides, kept=kept):
            totals, bits = kept * (sides - 1) + 1, count * log2(sides)
            if kept == count:
                return _Cost(totals * (count / 2 + 1) * (1.5 + bits / 800), totals, bits)
            each_cut = (kept - 1) * (kept + 4) * sides / 4 * (1.5 + bits / 600) + kept * (30 + (bits / 250) ** 2)
            return _Cost(sides * each_cut + kept * count, totals, bits)
        case Negative(inner):
            cost = _cost(inner)
            return cost._replace(steps=cost.steps + 2 * cost.totals)
        case Brackets(inner) | Labeled(inner):
            return _cost(inner)
        case Operation(left, _, right):
            a, b = _cost(left), _cost(right)
            least, greatest = bounds(term)
            pairs, bits = a.totals * b.totals, a.bits + b.bits
            steps = a.totals * 3 + pairs * (3 + bits / 400 + a.bits * b.bits / 40_000)
            return _Cost(a.steps + b.steps + steps, min(pairs, greatest - least + 1), bits)
