"""This module estimates what a use of a talent is worth to a bot, in Hits.

Whatever does not depend on a pool or a position is cached by the matchup of actor and target.
"""

from functools import lru_cache

from msgspec import Struct

from delve.games.multiverse.bots import effect_value, talent_profiles
from delve.games.multiverse.bots.talent_profiles import TalentProfile
from delve.games.multiverse.bots.threats import advantage, friendly, hits_left, is_companion, threat_of
from delve.games.multiverse.combat import forecast, targeting
from delve.games.multiverse.entries.combat import Effect
from delve.games.multiverse.model.memo import memoized
from delve.games.multiverse.model.stat_block import stat_block
from delve.games.multiverse.model.world import Actor, Play, TalentUse
from delve.games.multiverse.stats import matchups, modifiers, states, vision
from delve.games.multiverse.stats.matchups import MAX_MATCHUPS, Matchup

WINNING, LOSING = 4.0, 0.6
COMPANION = 0.6
"""Wounding a Hero's companion is worth this share of wounding a Hero, since it wins no fight."""
STAYING_POWER, FLEETING = 16, 0.4
"""A state or a curse has its full worth on a foe with so many Hits. On a weaker one it has less, down to this share."""


class Estimate(Struct, frozen=True):
    damage: float
    drops: tuple[float, ...]
    """Each item is the chance to drop a target that has as many Hits as its index."""
    threat: float
    """The target would deal this much damage in a round."""
    asleep: bool
    steady: float
    """The effects that `effect_value.steady_harm` values are expected to do this much harm."""
    others: tuple[tuple[float, Effect], ...]
    """The remaining effects are listed with their chances."""


class TargetInfo(Struct):
    """This describes a target as one actor sees it."""

    target: Actor
    matchup: Matchup
    known: bool
    """The actor knows the target's Hits."""
    warded: bool
    """Some magic is suppressed where the target stands."""
    sign: int
    weight: float
    """Damage is scaled by this, since little is gained by wounding an object, a bystander or a companion."""


@memoized
def target_info(play: Play, actor: Actor, id: str) -> TargetInfo:
    target = play.world.actors[id]
    is_friend = friendly(actor, target)
    return TargetInfo(
        target,
        matchups.between(play, actor, target),
        forecast.hits_known(play, target, actor.for_players),
        play.world.ground.warded & target.body != 0,
        -1 if is_friend else 1,
        _weight(target, is_friend),
    )


def _weight(target: Actor, is_friend: bool) -> float:
    if target.side == "others" or target.kind.nature == "object":
        return 0.05
    return COMPANION if not is_friend and is_companion(target) else 1


@memoized
def _caught(play: Play, actor: Actor, profile: TalentProfile, id: str) -> list[TargetInfo]:
    caught = targeting.targets_in_area(play, actor, profile.at(play.world.actors[id]), vision.known_to(play, actor))
    return [target_info(play, actor, other.id) for other in caught]


def value_of_use(play: Play, actor: Actor, deed: TalentUse) -> float:
    profile = talent_profiles.profile_of(stat_block(play, actor), deed.untargeted)
    return value_of_profile(play, actor, profile, target_info(play, actor, deed.target or actor.id))


def value_of_profile(
    play: Play, actor: Actor, profile: TalentProfile, aim: TargetInfo, caught: list[TargetInfo] | None = None
) -> float:
    """Return what a talent is worth on a target or, if it is aimed at a square, on those `caught` with the target."""
    if profile.plain:
        return _on_target(play, actor, profile, aim)
    talent, price = profile.talent, profile.price
    if price or profile.morphs:
        ahead = advantage(play, actor)
        saves_a_life = talent.target != "foe" and not aim.target.hits
        if ahead > WINNING and (profile.deed.sacrifice or not saves_a_life):
            return 0.0
        if talent.essence and talent.essence >= actor.essence and actor.kind.dying:
            price += 4 * effect_value.ESSENCE
        price *= 0.5 if ahead < LOSING else 1
    if caught is None:
        caught = _caught(play, actor, profile, aim.target.id) if talent.area else [aim]
    gain = 0.0
    for target in caught:
        if target.sign < 0 and could_drop_friend(actor, profile, target):
            return 0.0
        if not (target.warded and targeting.suppressed(play, talent, target.target)):
            gain += _on_target(play, actor, profile, target)
    if profile.on_user and all(other_target.target.id != actor.id for other_target in caught):
        # As if it succeeded more often than not.
        gain -= 0.7 * sum(effect_value.harm(play, actor, effect, actor) for effect in profile.on_user)
    return gain - price


def could_drop_friend(actor: Actor, profile: TalentProfile, caught: TargetInfo) -> bool:
    """Say whether the one caught is a friend whom the worst dice, or a state that goes on hurting, could bring down."""
    target = caught.target
    if caught.sign > 0 or target.id == actor.id or target.kind.nature == "object":
        return False
    most_damage = len(_estimate(caught.matchup, profile, actor.attacks, target.turn == "done", False).drops) - 1
    return profile.lingers or most_damage >= max(target.hits, 1)


def endangers_friend(play: Play, actor: Actor, deed: TalentUse) -> bool:
    profile = talent_profiles.profile_of(stat_block(play, actor), deed.untargeted)
    caught = targeting.targets_in_area(play, actor, deed, vision.known_to(play, actor))
    return any(could_drop_friend(actor, profile, target_info(play, actor, other.id)) for other in caught)


def first_attack_drop_chance(play: Play, actor: Actor, profile: TalentProfile, target: Actor) -> float:
    """Return the chance that a round's first Attack drops the target, as far as the actor knows."""
    aim = target_info(play, actor, target.id)
    drops = _estimate(aim.matchup, profile, 0, target.turn == "done", target.id == actor.id).drops
    return drops[target.hits] if aim.known and target.hits < len(drops) else 0.0


def _on_target(play: Play, actor: Actor, profile: TalentProfile, aim: TargetInfo) -> float:
    target = aim.target
    earlier_attacks = actor.attacks if profile.attack else 0
    expected = _estimate(aim.matchup, profile, earlier_attacks, target.turn == "done", target.id == actor.id)
    damage, threat, harm = expected.damage, expected.threat, 0.0
    if damage:
        hits = target.hits if aim.known else hits_left(play, actor, target)
        if hits:
            # A wound counts for more on one who is dangerous and nearly down, so a side's blows gather on one foe.
            harm = (damage if damage < hits else hits) * (0.4 + 1.2 * threat / (hits if hits > 5 else 5))
            if aim.known and hits < len(expected.drops):
                harm += expected.drops[target.hits] * threat * 0.7
            if expected.asleep:
                harm *= 0.3
        else:
            harm = 0.1 if states.is_unconscious(target) else 0.2 * threat
    harm *= aim.weight
    if expected.steady:
        lasting = hits_left(play, actor, target) / STAYING_POWER if aim.sign > 0 else 1
        harm += expected.steady * min(1, max(FLEETING, lasting))
    for chance, effect in expected.others:
        harm += chance * effect_value.harm(play, actor, effect, target)
    if profile.takes_essence:
        if (
            not target.essence
            or not modifiers.living(target)
            or targeting.has_nothing_to_heal(play, profile.deed, target)
        ):
            return 0.0
        # With no Essence left, the next fall is death.
        harm += effect_value.ESSENCE * (4 if target.essence == 1 and target.hits and target.kind.dying else 1)
    return aim.sign * harm


@lru_cache(maxsize=MAX_MATCHUPS)
def _estimate(
    matchup: Matchup, profile: TalentProfile, earlier_attacks: int, turn_done: bool, on_user: bool
) -> Estimate:
    deed, target = profile.deed, matchup.target
    odds, steady, others = forecast.forecast_in(matchup, deed, earlier_attacks).odds, 0.0, dict[Effect, float]()
    for result, faces in odds.faces.items():
        for effect in targeting.effects(matchup.actor, deed, result) if faces else ():
            if effect.on_self and not on_user:
                continue
            if isinstance(effect, effect_value.SteadyEffect):
                steady += faces / 20 * effect_value.steady_harm(matchup, effect, turn_done)
            else:
                others[effect] = others.get(effect, 0) + faces / 20
    threat = threat_of(target) * (1 if states.can_act(target) else 0.4)
    asleep = bool(target.condition("asleep"))
    return Estimate(odds.mean, odds.drops, threat, asleep, steady, tuple((p, part) for part, p in others.items()))
