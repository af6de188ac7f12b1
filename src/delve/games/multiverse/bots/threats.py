"""This module sizes up those on the map for a bot: whose side they are on, how they fight, and who is winning."""

from functools import lru_cache
from typing import NamedTuple

from delve.games.multiverse.combat import forecast, reactions, targeting
from delve.games.multiverse.entries.combat import DamageEffect, PushEffect, StateEffect, Trigger
from delve.games.multiverse.model.memo import memoized
from delve.games.multiverse.model.stat_block import MAX_BLOCKS, HasContent, StatBlock, stat_block
from delve.games.multiverse.model.world import CREATURES, Actor, Play, TalentUse
from delve.games.multiverse.stats import states, vision
from delve.games.multiverse.stats.matchups import Matchup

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


def friendly(actor: Actor, other: Actor) -> bool:
    """Say whether the actor treats the other as a friend. The Confused turn on their own while the other side plays
    them.
    """
    return other.id == actor.id or (other.side == actor.side) != bool(actor.puppeteer)


def is_companion(actor: Actor) -> bool:
    return actor.role != CREATURES and not actor.hero


@memoized
def sides(play: Play, actor: Actor) -> tuple[list[Actor], list[Actor]]:
    """Return the actor's friends, and its foes who are still in the fight, as far as it knows."""
    friends, foes = [], []
    for other in vision.known_to(play, actor):
        if other.fate is None and other.id != actor.id and other.kind.nature != "object":
            if friendly(actor, other):
                friends.append(other)
            elif "others" not in (other.side, actor.side) and (other.hits or states.can_act(other)):
                foes.append(other)
    return friends, foes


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
    return [(deed, max(1, mean_damage(Matchup(block, block), deed))) for deed in harmful if repeatable(block, deed)]


def hits_left(play: Play, actor: Actor, other: Actor) -> float:
    """Return the other's Hits, or a guess if they are a secret from this actor."""
    if forecast.hits_known(play, other, actor.for_players):
        return other.hits
    return (12 + 12 * other.kind.level) * (1 if 2 * other.hits > other.kind.hits else 0.35)


@memoized
def advantage(play: Play, actor: Actor) -> float:
    """Return how many times stronger the actor's side is.

    A side's strength is its Hits times the damage that it deals.
    """
    ours, theirs = (
        1 + sum([other.hits if known else hits_left(play, actor, other) for other, known in side]) * damage
        for side, damage in _line_ups(play, actor)
    )
    return ours / theirs


@memoized
def _line_ups(play: Play, actor: Actor) -> list[tuple[list[tuple[Actor, bool]], float]]:
    """Return, for the actor's side and the other, who is on it, whether their Hits are known, and their damage."""
    (friends, foes), for_players = sides(play, actor), actor.for_players
    return [
        (
            [(other, forecast.hits_known(play, other, for_players)) for other in side],
            sum([threat_of(stat_block(play, other)) for other in side if other.hits]),
        )
        for side in ([actor, *friends], foes)
    ]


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


def visible_distance(play: Play, actor: Actor, other: Actor, distance: int) -> int:
    """Return a distance, cut down to that from which the actor could see the other."""
    if actor.condition("blinded"):
        return 1
    if not play.world.dark or actor.kind.darkvision or other.body & _light(play, actor):
        return distance
    return min(distance, max([1, *(play.content.items[gear.item].light for gear in actor.gear if not gear.useless)]))


@memoized
def _light(play: Play, actor: Actor) -> int:
    return vision.lit(play)


def reacts(play: Play, actor: Actor, trigger: Trigger) -> bool:
    """Say whether the actor could react to such a trigger now."""
    ready = (talent.heroics <= actor.heroics for talent in reactions.triggered(stat_block(play, actor), trigger))
    return actor.actions > 0 and any(ready) and not states.vulnerable(play, actor)


@memoized
def threatening(play: Play, actor: Actor) -> list[Actor]:
    body, foes = actor.body, sides(play, actor)[1]
    return [foe for foe in foes if states.squares_in_reach(play, foe) & body and states.threatens(play, foe, actor)]


def reaction_cost(play: Play, actor: Actor) -> float:
    """Return the damage that the actor can expect for doing something Risky where it stands."""
    return sum(
        [0.4 * threat_of(stat_block(play, foe)) for foe in threatening(play, actor) if reacts(play, foe, "risky")]
    )
