"""This module estimates a fighter's strength from its numbers, so that it holds for homebrew too.

The automatic gamemaster sizes its fights by it, and the gauge and the balancer start from it. A usual regular monster
has a strength of about 2. `benchmarks/fit_strength.py` fits the weights to fights that bots play.
"""

from math import log

from delve.games.adventurers.model.characters import Adventurer
from delve.games.adventurers.model.entries import MonsterKind, Special, Trait
from delve.games.adventurers.model.world import World
from delve.kernel.strength import Measures, Sides, by_kind, weigh

MONSTER_WEIGHTS: Measures = {
    "base": -1.52, "health": 0.75, "defense": 0.3, "attack": 0.21, "ranged": -0.16, "edges": 0.03, "resists": 0.06,
    "heavy_blow": 0.3, "tricks": 0.02, "boss": -0.17,
}  # fmt: skip
ADVENTURER_WEIGHTS: Measures = {
    "base": 1.37, "health": 0.52, "attack": 0.86, "defense": 0.25, "tough": 0.42, "strong": 0.16, "burst": 0.06,
    "sneak": 0.18,
}  # fmt: skip
TELLING_SPECIALS: tuple[Special, ...] = ("tough", "strong", "burst", "sneak")


def adventurer_measures(who: Adventurer) -> Measures:
    def trait(name: Trait) -> int:
        bonus = sum(item.kind.bonuses.get(name, 0) for item in who.items if item.kind.when == "always")
        return min(who.traits[name] + bonus, 8)

    return {
        "health": log(max(0.5, who.health) / 4),
        "attack": log(max(1, trait("strike"), trait("shoot")) / 4),
        "defense": trait("defense") - 3,
        **{special: who.grade(special) for special in TELLING_SPECIALS},
    }


def monster_measures(kind: MonsterKind, health: int, boss: bool = False) -> Measures:
    return {
        "health": log(health),
        "defense": min(kind.defense, 10) - 5,
        "attack": min(max(kind.attacks.values()), 10) - 4,
        "ranged": any(weapon != "strike" for weapon in kind.attacks),
        "edges": min(3, sum(kind.edges.values())),
        "resists": max(-3, min(3, -sum(kind.against.values()))),
        "heavy_blow": bool(kind.heavy_blow),
        "tricks": min(4, len(kind.specials) + len(kind.quirks)),
        "boss": boss,
    }


def of_monster(kind: MonsterKind, boss: bool = False) -> float:
    return weigh(monster_measures(kind, kind.health, boss), MONSTER_WEIGHTS)


def sides(world: World) -> Sides:
    """Weigh the party and the monsters in its area, as they now stand."""
    party, foes = world.living, [monster for monster in world.area.monsters if monster.health > 0]
    return Sides(
        sum(weigh(adventurer_measures(who), ADVENTURER_WEIGHTS) for who in party),
        by_kind(
            (foe.kind.id, weigh(monster_measures(foe.kind, foe.health, foe.boss), MONSTER_WEIGHTS)) for foe in foes
        ),
    )
