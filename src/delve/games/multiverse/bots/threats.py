"""This module sizes up those on the map for a bot: whose side they are on, how they fight, and who is winning."""

from functools import lru_cache
from typing import NamedTuple

from delve.games.multiverse.combat import forecast, reactions, targeting
from delve.games.multiverse.entries.combat import DamageEffect, PushEffect, StateEffect, Trigger
from delve.games.multiverse.model.stat_block import MAX_BLOCKS, HasContent, StatBlock
from delve.games.multiverse.model.world import CREATURES, Actor, Placed, Play, TalentUse
from delve.games.multiverse.stats import matchups, positions, states, vision
from delve.games.multiverse.stats.matchups import Matchup
from delve.games.multiverse.stats.positions import RECENT, Figure, Position

LONG_RANGE = 8


class Style(NamedTuple):
    shoots: bool
    """The creature fights best from afar."""
    distance: int
    """The creature must be this near for its best attack."""
    snipes: bool
    """The creature can do harm from beyond a Stride, whether or not it prefers to."""
    shoves: bool
    bursts: bool


def friendly(actor: Placed, other: Placed) -> bool:
    """Say whether the actor treats the other as a friend. The Confused turn on their own while the other side plays
    them.
    """
    return other.id == actor.id or (other.side == actor.side) != bool(actor.puppeteer)


def is_companion(actor: Placed) -> bool:
    return actor.role != CREATURES and not actor.hero


@lru_cache(maxsize=RECENT)
def sides_of(position: Position, figure: Figure) -> tuple[list[Figure], list[Figure]]:
    """Return the figure's friends, and its foes who are still in the fight, as far as it knows."""
    friends, foes = [], []
    for other in vision.known_figures(position, figure):
        if other.fate is None and other.id != figure.id and other.kind.nature != "object":
            if friendly(figure, other):
                friends.append(other)
            elif other.side != "others" != figure.side and (other.can_act or other.block.has_hits):
                foes.append(other)
    return friends, foes


def sides(play: Play, actor: Actor) -> tuple[list[Actor], list[Actor]]:
    """Return the actors of `sides_of`."""
    actors, (friends, foes) = play.world.actors, sides_of(*positions.locate(play, actor))
    return [actors[friend.id] for friend in friends], [actors[foe.id] for foe in foes]


@lru_cache(maxsize=MAX_BLOCKS)
def threat_of(block: StatBlock) -> float:
    """Return roughly the damage that the actor deals in a round. An attack that also leaves a state counts double."""

    def punch(deed: TalentUse, damage: float) -> float:
        lingers = any(isinstance(effect, StateEffect) for effect in targeting.effects(block, deed, "success"))
        return damage * (1 + lingers) * 1.2 / (0.2 + block.content.talents[deed.talent].steps)

    best = max((punch(deed, damage) for deed, damage in _blows(block)), default=0)
    return best * (1 + 0.1 * max(block.kind.attributes.values(), default=0))


@lru_cache(maxsize=MAX_BLOCKS)
def _blows(block: StatBlock) -> list[tuple[TalentUse, float]]:
    """Return the attacks that the actor can repeat, each with the damage of a hit on someone like itself."""
    harmful = (deed for deed in targeting.untargeted_uses(block) if block.content.talents[deed.talent].target == "foe")
    return [
        (deed, max(1, mean_damage(matchups.shared(block, block), deed))) for deed in harmful if repeatable(block, deed)
    ]


def guess_hits(actor: Actor) -> float:
    """Return a guess at Hits that are a secret, from the actor's level and whether it looks badly hurt."""
    return (12 + 12 * actor.kind.level) * (1 if 2 * actor.hits > actor.kind.hits else 0.35)


def hits_left(play: Play, actor: Actor, other: Actor) -> float:
    """Return the other's Hits, or a guess if they are a secret from this actor."""
    return other.hits if forecast.hits_known(play, other, actor.for_players) else guess_hits(other)


def advantage(play: Play, actor: Actor) -> float:
    """Return how many times stronger the actor's side is.

    A side's strength is its Hits times the damage that it deals.
    """
    position, figure = positions.locate(play, actor)
    (friends, foes), strengths = sides_of(position, figure), []
    for side in ([figure, *friends], foes):
        hits = damage = 0.0
        for member in side:
            other = play.world.actors[member.id]
            hits += hits_left(play, actor, other) if other.kind.mystery else other.hits
            if other.hits:
                damage += threat_of(member.block)
        strengths.append(1 + hits * damage)
    return strengths[0] / strengths[1]


def repeatable(play: HasContent, deed: TalentUse) -> bool:
    talent = play.content.talents[deed.talent]
    spends = deed.sacrifice or talent.essence or talent.heroics or (deed.item and not talent.weapon)
    return (
        talent.uses is None and not spends and any(isinstance(effect, DamageEffect) for effect in talent.effect.success)
    )


@lru_cache(maxsize=MAX_BLOCKS)
def style(block: StatBlock) -> Style:
    own = [block.content.talents[deed.talent] for deed in targeting.untargeted_uses(block)]
    blows = [(damage, targeting.distance(block, deed)) for deed, damage in _blows(block)]
    reach = states.reach_of(block)
    close = max((damage for damage, distance in blows if distance <= reach), default=0)
    far, distance = max(((damage, distance) for damage, distance in blows if distance > reach), default=(0, reach))
    shoots = far > close or bool(far and "fly" in block.kind.speeds)
    return Style(
        shoots,
        distance if shoots else reach,
        any(distance >= LONG_RANGE for _, distance in blows),
        any(isinstance(effect, PushEffect) for talent in own for effect in talent.effect.success),
        any(talent.area and talent.area.shape == "burst" for talent in own),
    )


def mean_damage(matchup: Matchup, deed: TalentUse, crit: bool = False) -> float:
    formulas = (blow.formula() for blow in forecast.expected_damage(matchup, deed, "crit" if crit else "success"))
    return sum(flat + (sum(dice) + len(dice)) / 2 for dice, flat in formulas)


def visible_distance(position: Position, figure: Figure, other: Placed, distance: int) -> int:
    """Return a distance, cut down to that from which the figure could see the other."""
    block = figure.block
    if block.conditions and block.condition("blinded"):
        return 1
    if not position.dark or block.kind.darkvision or other.body & vision.lit(position):
        return distance
    return min(distance, max([1, *(block.content.items[gear.item].light for gear in block.gear if not gear.useless)]))


def reacts(play: Play, actor: Actor, trigger: Trigger) -> bool:
    """Say whether the actor could react to such a trigger now."""
    position, figure = positions.locate(play, actor)
    for talent in reactions.triggered(figure.block, trigger) if actor.actions > 0 else ():
        if talent.heroics <= actor.heroics:
            return not positions.is_vulnerable(position, figure)
    return False


def threatening(position: Position, figure: Figure) -> list[Figure]:
    """Return the foes who have the figure within their Reach, as far as it knows."""
    body = figure.body
    return [foe for foe in sides_of(position, figure)[1] if foe.in_reach & body and foe.threatens(figure)]


def reaction_cost(play: Play, position: Position, figure: Figure) -> float:
    """Return the damage that the figure can expect for doing something Risky where it stands."""
    cost = 0.0
    for foe in threatening(position, figure):
        if reacts(play, play.world.actors[foe.id], "risky"):
            cost += 0.4 * threat_of(foe.block)
    return cost
