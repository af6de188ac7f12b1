"""This module estimates what an effect is worth to a bot, in Hits, and prices the resources that run out."""

from typing import assert_never

from delve.games.multiverse.bots.threats import friendly, hits_left, sides, style, threat_of
from delve.games.multiverse.combat import movement, pathfinding
from delve.games.multiverse.combat.effects import hinders
from delve.games.multiverse.entries.combat import (
    AnimateEffect,
    AvertEffect,
    Bonus,
    BoonEffect,
    DamageEffect,
    DefileEffect,
    DispelEffect,
    DrainEffect,
    Effect,
    EndEffect,
    HealEffect,
    LostEffect,
    MendEffect,
    OpenPitEffect,
    PushEffect,
    RestoreEffect,
    ReviveEffect,
    Selector,
    SpurEffect,
    StateEffect,
    StudyEffect,
    Talent,
    parse_formula,
)
from delve.games.multiverse.entries.states import STATES
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import TERRAINS
from delve.games.multiverse.model.stat_block import HasContent, stat_block
from delve.games.multiverse.model.world import Actor, Play, TalentUse
from delve.games.multiverse.stats import matchups, modifiers, states, vision
from delve.games.multiverse.stats.matchups import Matchup

# What a point of bonus is worth in a fight, where it is not 1.
WEIGHTS: dict[Selector, float] = {
    "fumble_range": -0.5, "defenses": 1.3, "agility_defense": 0.3, "endurance_defense": 0.2, "awareness_defense": 0.2,
    "speed": 0.3, "seek": 0, "hide": 0, "forage": 0, "social": 0, "obstacles": 0,
}  # fmt: skip
SACRIFICE, ITEM, ESSENCE, USE = 12.0, 3.0, 2.0, 1.0
"""A bot puts these prices on the resources that run out, in an even fight."""
SteadyEffect = DamageEffect | StateEffect | BoonEffect | MendEffect | DispelEffect
"""These effects are valued by `steady_harm`, with no pool or position."""


def setup_bonus(play: HasContent, deed: TalentUse) -> float:
    """Return the share that a preparing talent, such as taking aim, adds to this turn's attacks."""
    talent = play.content.talents[deed.talent]
    listed = talent.effect.success
    boons = [effect for effect in listed if isinstance(effect, BoonEffect) and effect.rounds == 1]
    brief = talent.target == "self" and len(boons) == len(listed)
    return 0.11 * sum(_strength(boon.bonuses) for boon in boons) if brief else 0.0


def _strength(bonuses: tuple[Bonus, ...]) -> float:
    return sum((bonus.amount or 0.8 * _mean(bonus.dice or "0")) * WEIGHTS.get(bonus.to, 1) for bonus in bonuses)


def _mean(formula: str) -> float:
    dice, flat, _ = parse_formula(formula)
    return (sum(dice) + len(dice)) / 2 + flat


def price(talent: Talent, deed: TalentUse) -> float:
    return (
        (SACRIFICE if deed.sacrifice else 0.0)
        + (ITEM if deed.item and not talent.weapon else 0.0)
        + ESSENCE * (talent.essence + talent.heroics)
        + (USE if talent.uses is not None else 0.0)
    )


def _could_strike(play: Play, actor: Actor, friend: Actor) -> bool:
    """Say whether a friend has a turn in which to use more actions, and a foe near enough to use them on."""
    near = (friend.distance(foe) <= style(stat_block(play, friend)).distance for foe in sides(play, actor)[1])
    return (friend.turn != "done" or play.world.active == friend.id) and states.can_act(friend) and any(near)


def harm(play: Play, actor: Actor, effect: Effect, target: Actor) -> float:
    """Return the harm that an effect does to its target, in Hits. It is negative for an effect that helps."""
    match effect:
        case DamageEffect() | StateEffect() | BoonEffect() | MendEffect() | DispelEffect():
            return steady_harm(matchups.between(play, actor, target), effect, target.turn == "done")
        case HealEffect():
            return _harm_of_healing(play, actor, effect, target)
        case PushEffect():
            return _harm_of_push(play, actor, effect, target)
        case ReviveEffect():
            if target.fate != "dead" or not friendly(actor, target):
                return 0.0
            return -25.0 if target.hero else -5.0
        case AnimateEffect():
            return -12.0 if friendly(actor, target) else 12.0
        case DefileEffect():
            return 5.0 if target.hero and target.fate == "dead" else 0.0
        case RestoreEffect():
            return -ESSENCE * 3 if target.essence < 2 <= modifiers.essence_total(target) else 0.0
        case SpurEffect():
            return (
                -0.3 * effect.amount * threat_of(stat_block(play, target))
                if _could_strike(play, actor, target)
                else 0.0
            )
        case EndEffect():
            return _harm_of_ending(play, effect, target)
        case DrainEffect():
            return 2.0 * min(effect.amount, target.essence)
        case StudyEffect() | AvertEffect() | LostEffect() | OpenPitEffect():
            return 0.0  # Bots put no value on these, though `off_turn.react` weighs reactions that avert.
        case _:
            assert_never(effect)


def steady_harm(matchup: Matchup, effect: SteadyEffect, turn_done: bool) -> float:
    """Return the `harm` of an effect that depends only on the matchup, and on whether the target has had its turn."""
    target = matchup.target
    match effect:
        case DamageEffect():
            return 0.0  # The forecast counts damage, with its odds.
        case StateEffect():
            return _harm_of_state(matchup, effect, _useful_rounds(effect.rounds, turn_done))
        case BoonEffect():
            if any(held.bonuses == effect.bonuses for held in target.conditions) or not states.can_act(target):
                return 0.0
            return -0.06 * _strength(effect.bonuses) * threat_of(target) * _useful_rounds(effect.rounds, turn_done)
        case MendEffect():
            return -10.0 if any(gear.useless for gear in target.gear) else 0.0
        case DispelEffect():
            hindrance = sum(0.12 * _strength(held.bonuses) for held in target.conditions if hinders(held))
            return hindrance * threat_of(target)
        case _:
            assert_never(effect)


def _useful_rounds(rounds: int | None, turn_done: bool) -> float:
    return min(rounds or 2, 3) - (0.6 if turn_done else 0.0)


def _harm_of_state(matchup: Matchup, effect: StateEffect, rounds: float) -> float:
    target = matchup.target
    if effect.state == "vulnerable":
        return 0.0 if matchup.vulnerable else 0.25 * threat_of(matchup.actor) * rounds
    if effect.state in target.kind.immune or not target.has_hits:
        return 0.0
    if effect.state in states.states_of(target) or not states.can_act(target):
        return 0.0
    return STATES[effect.state].bot_weight * threat_of(target) * rounds * 0.8


def _harm_of_ending(play: Play, effect: EndEffect, target: Actor) -> float:
    held = target.condition(effect.state)
    if held is None:
        return 0.0
    left = 2 if held.until is None else min(held.until - play.world.round + (target.turn != "done"), 3)
    return -STATES[effect.state].bot_weight * threat_of(stat_block(play, target)) * left * 0.8


def _harm_of_healing(play: Play, actor: Actor, effect: HealEffect, target: Actor) -> float:
    offered = _mean(effect.dice) + actor.attribute(parse_formula(effect.dice).attribute)
    amount, need = min(offered, target.kind.hits - target.hits), 1 - target.hits / target.kind.hits
    rescue = 0.0 if target.hits else (2 if target.hero else 0.7) * threat_of(stat_block(play, target))
    return -amount * need**2 * 1.5 - rescue


def _harm_of_push(play: Play, actor: Actor, effect: PushEffect, target: Actor) -> float:
    ground, known = pathfinding.known_ground(play, actor)
    if not ground.holes or states.aloft(target):
        return 0.0
    path = movement.shove_path(play, target, actor, effect.amount, vision.known_to(play, actor))
    falls = path and grid.has(ground.fits(ground.holes & known, target.size), path[-1])
    depth = TERRAINS[ground.sign(path[-1])].depth if falls else 0
    return min(depth * 1.2, hits_left(play, actor, target)) + threat_of(stat_block(play, target)) * min(depth / 3, 2)
