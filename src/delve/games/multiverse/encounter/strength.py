"""This module estimates a fighter's strength from its numbers, so that it holds for homebrew too.

The automatic referee sizes its fights by it, and the gauge and the balancer start from it. Damage and defenses come
from the rules themselves. `benchmarks/fit_strength.py` fits the weights to fights that bots play.
"""

from math import log

from delve.games.multiverse.combat import forecast, targeting
from delve.games.multiverse.entries.combat import Creature
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.heroes import to_actor
from delve.games.multiverse.model.stat_block import StatBlock, stat_block
from delve.games.multiverse.model.world import CREATURES, Actor, Play, World
from delve.games.multiverse.stats import matchups, modifiers
from delve.kernel import frames
from delve.kernel.strength import Measures, Sides, by_kind, weigh

CREATURE_WEIGHTS: Measures = {
    "base": -1.84, "hits": 0.44, "damage": 0.78, "limited_damage": 0.24, "armor": 0.07, "shoots": 0.39,
    "bursts": 0.29, "resists": 0.07,
}  # fmt: skip
"""The base makes a creature of level 3 or less about as strong as its `points`."""
HERO_WEIGHTS: Measures = {
    "base": 0.86, "level": 0.78, "health": 0.34, "bursts": 0.35, "essence_spent": -0.36, "friends": 0.22,
}  # fmt: skip
WEAKEST = 0.7
"""No creature costs a budget less than this, so that harmless ones do not come in hundreds."""
_DUMMY = Creature(
    id="dummy", name="Dummy", source="house", icon="", hits=30, armor=15,
    attributes={"agility": 3, "endurance": 3, "awareness": 3},
)  # fmt: skip
"""Damage is measured against this creature, whose defenses are those of a usual Hero."""


def _block(content: Content, kind: Creature) -> StatBlock:
    play: Play = frames.Play(World(), [], content, read_only=True)
    return stat_block(play, to_actor.from_creature(play, kind, "adversaries", CREATURES))


def creature_measures(block: StatBlock, hits: int) -> Measures:
    content, kind, matchup = block.content, block.kind, matchups.shared(block, _block(block.content, _DUMMY))
    damage = limited = reach = 0.0
    bursts = False
    for deed in targeting.untargeted_uses(block):
        talent = content.talents[deed.talent]
        if targeting.is_friendly(talent):
            continue
        dealt = forecast.forecast_in(matchup, deed, 0).odds.mean / max(1, talent.steps) ** 0.5
        if talent.uses or talent.essence or deed.sacrifice or (deed.item and not talent.weapon):
            limited = max(limited, dealt)
        else:
            damage, reach = max(damage, dealt), max(reach, targeting.distance(block, deed))
        bursts |= bool(talent.area and dealt)
    return {
        "hits": log(max(1, hits - kind.hits * kind.nerve / 200)),
        "damage": log(0.5 + damage),
        "limited_damage": log((0.5 + max(limited, damage)) / (0.5 + damage)),
        "armor": min(30, modifiers.defense_of(block, "armor", False, False, ()).total) - 15,
        "shoots": reach > 4,
        "bursts": bursts,
        "resists": min(3, sum(amount > 0 for amount in kind.resists.values())),
    }


def of_creature(content: Content, kind: Creature) -> float:
    return max(WEAKEST, weigh(creature_measures(_block(content, kind), kind.hits), CREATURE_WEIGHTS))


def measures(play: Play, actor: Actor) -> Measures:
    own = creature_measures(stat_block(play, actor), actor.hits)
    if not actor.hero:
        return own
    return {
        "level": log(1 + actor.kind.level),
        "health": log(max(0.05, actor.hits / actor.kind.hits)),
        "bursts": own["bursts"],
        "essence_spent": 1 - min(1, actor.essence / max(1, modifiers.essence_total(actor))),
        "friends": log(len(play.world.heroes) or 1),
    }


def fighters(play: Play) -> tuple[list[Actor], list[Actor]]:
    """Return the party's side and its foes. A Hero's own companion is counted in the Hero's strength."""
    present = [actor for actor in play.world.present if actor.kind.nature != "object"]
    party = [actor for actor in present if actor.side == "heroes" and (actor.hero or actor.role == CREATURES)]
    return party, [actor for actor in present if actor.side == "adversaries"]


def sides(play: Play) -> Sides:
    """Weigh those who are on the map, as they now stand."""

    def of(actor: Actor) -> float:
        return weigh(measures(play, actor), HERO_WEIGHTS if actor.hero else CREATURE_WEIGHTS)

    party, foes = fighters(play)
    return Sides(sum(map(of, party)), by_kind((foe.kind.id, of(foe)) for foe in foes))
