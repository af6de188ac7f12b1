"""These helpers serve each game's estimate of a fight, which weighs the strength of one side against the other's."""

from collections.abc import Iterable, Mapping
from math import exp
from typing import NamedTuple

Measures = Mapping[str, float]
"""Measures describe one fighter, or give the fitted weight of each such measure."""


class Sides(NamedTuple):
    """This holds the strength of the party in a fight, and that of all its foes of each kind."""

    party: float
    foes: Mapping[str, float]


def by_kind(foes: Iterable[tuple[str, float]]) -> dict[str, float]:
    totals: dict[str, float] = {}
    for kind, strength in foes:
        totals[kind] = totals.get(kind, 0) + strength
    return totals


def weigh(measures: Measures, weights: Measures) -> float:
    """Return a fighter's strength. Each measure multiplies it, so the weights are those of its logarithm."""
    return exp(weights["base"] + sum(weights[name] * amount for name, amount in measures.items()))
