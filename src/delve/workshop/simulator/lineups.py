"""This module lists the lineups that the balancer may choose from, and says how well each suits what was asked for."""

from collections.abc import Iterator
from itertools import product
from math import log
from typing import NamedTuple

from delve.workshop.simulator.scenario import Foe, unknown

MOST_IN_COMPANY, MOST_IN_THIRD_PLACE = 8, 2
EACH_RANK = 2
"""So many kinds of company are taken at each of a few strengths."""


class Lineup(NamedTuple):
    foes: dict[str, int]
    blemish: float
    """This is 0 for the leading kind alone. It grows with each other kind, the more if that is no kin or takes over."""


def leaders(foes: dict[str, Foe], threats: dict[str, float], kind: str) -> list[str]:
    """Return the foes to build a lineup on.

    `kind` is a foe's id, or a word that several share. A word gives a middling one of them, and then the weakest.
    """
    if kind in foes:
        return [kind]
    family = sorted((id for id, foe in foes.items() if kind in foe.kin), key=threats.__getitem__)
    if not family:
        raise unknown("kind of foe", kind, foes)
    return list(dict.fromkeys((family[len(family) // 2], family[0])))


def around(foes: dict[str, Foe], threats: dict[str, float], leader: str, wanted: float) -> Iterator[Lineup]:
    """Yield lineups of the leader and up to two other kinds. `wanted` is the strength that is expected to suit."""
    lead, counts = foes[leader], range(1, foes[leader].most + 1)
    others = [id for id, foe in foes.items() if foe.most > 1 and id != leader]
    kinship = {id: len(foes[id].kin & lead.kin) for id in others}

    def near(threat: float) -> list[str]:
        return sorted(others, key=lambda id: abs(log(threats[id] / threat)) - kinship[id])[:EACH_RANK]

    def lineup(*parts: tuple[str, int]) -> Lineup:
        strangers = sum(1 if kinship[id] else 2 for id, _ in parts[1:])
        share = threats[leader] * parts[0][1] / sum(threats[id] * count for id, count in parts)
        return Lineup(dict(parts), strangers + 4 * max(0, 0.6 - share))

    small = near(min(0.4 * threats[leader], wanted / 12))
    company = list(dict.fromkeys([*small, *near(0.6 * threats[leader]), *near(wanted / 6), *near(wanted / 3)]))
    yield from (lineup((leader, count)) for count in counts)
    for count, helper, helpers in product(counts, company, range(1, MOST_IN_COMPANY + 1)):
        if count * threats[leader] + helpers * threats[helper] > 3 * wanted and count + helpers > 3:
            continue
        yield lineup((leader, count), (helper, helpers))
        if small[0] != helper:
            for last in range(1, MOST_IN_THIRD_PLACE + 1):
                yield lineup((leader, count), (helper, helpers), (small[0], last))
