"""This module estimates what an effect is worth to a bot, in Hits, and prices the resources that run out."""

from delve.games.multiverse.bots.threats import friendly, hits_left, sides, style, threat_of
from delve.games.multiverse.combat import movement, pathfinding
from delve.games.multiverse.combat.effects import hinders
from delve.games.multiverse.entries.combat import Bonus, Effect, Selector, Talent, parse_formula
from delve.games.multiverse.entries.states import STATES
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import TERRAINS
from delve.games.multiverse.model.world import Actor, Play, TalentUse
from delve.games.multiverse.stats import modifiers, states, vision

# What a point of bonus is worth in a fight, where it is not 1.
WEIGHTS: dict[Selector, float] = {
    "fumble_range": -0.5, "defenses": 1.3, "agility_defense": 0.3, "endurance_defense": 0.2, "awareness_defense": 0.2,
    "speed": 0.3, "seek": 0, "hide": 0, "forage": 0, "social": 0, "obstacles": 0,
}  # fmt: skip
SACRIFICE, ITEM, ESSENCE, USE = 12.0, 3.0, 2.0, 1.0
"""A bot puts these prices on the resources that run out, in an even fight."""
CACHEABLE_EFFECTS = frozenset({"damage", "state", "boon", "mend", "dispel"})
"""The `harm` of these effects depends only on the matchup, and on whether the target's turn is done."""


def setup_bonus(play: Play, deed: TalentUse) -> float:
    """Return the share that a preparing talent, such as taking aim, adds to this turn's attacks."""
    talent = play.content.talents[deed.talent]
    listed = talent.effect.success
    brief = talent.target == "self" and all(effect.do == "boon" and effect.rounds == 1 for effect in listed)
    return 0.11 * sum(_strength(effect.bonuses) for effect in listed) if brief else 0.0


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
    near = (friend.distance(foe) <= style(play, friend).distance for foe in sides(play, actor)[1])
    return (friend.turn != "done" or play.world.active == friend.id) and states.can_act(friend) and any(near)


def harm(play: Play, actor: Actor, effect: Effect, target: Actor) -> float:
    """Return the harm that an effect does to its target, in Hits. It is negative for an effect that helps."""
    rounds = min(effect.rounds or 2, 3) - (0.6 if target.turn == "done" else 0.0)
    match effect.do:
        case "state" if effect.state == "vulnerable":
            return 0.0 if states.vulnerable(play, target) else 0.25 * threat_of(play, actor) * rounds
        case "state" if effect.state and effect.state not in target.kind.immune and target.hits:
            fresh = effect.state not in states.own_states(play, target) and states.can_act(target)
            return STATES[effect.state].bot_weight * threat_of(play, target) * rounds * 0.8 if fresh else 0.0
        case "boon" if not any(
            condition.bonuses == effect.bonuses for condition in target.conditions
        ) and states.can_act(target):
            return -0.06 * _strength(effect.bonuses) * threat_of(play, target) * rounds
        case "heal":
            formula = effect.dice or "1"
            amount = min(
                _mean(formula) + actor.attribute(parse_formula(formula).attribute), target.kind.hits - target.hits
            )
            need = 1 - target.hits / target.kind.hits
            roused = 0.0 if target.hits else (2 if target.hero else 0.7) * threat_of(play, target)
            return -amount * need**2 * 1.5 - roused
        case "push" if pathfinding.known_ground(play, actor)[0].holes and not states.aloft(target):
            path = movement.shove_path(play, target, actor, effect.amount, vision.known_to(play, actor))
            ground, known = pathfinding.known_ground(play, actor)
            falls = path and grid.has(ground.fits(ground.holes & known, target.size), path[-1])
            depth = TERRAINS[ground.sign(path[-1])].depth if falls else 0
            return min(depth * 1.2, hits_left(play, actor, target)) + threat_of(play, target) * min(depth / 3, 2)
        case "revive":
            if target.fate != "dead" or not friendly(actor, target):
                return 0.0
            return -25.0 if target.hero else -5.0
        case "animate":
            return -12.0 if friendly(actor, target) else 12.0
        case "defile":
            return 5.0 if target.hero and target.fate == "dead" else 0.0
        case "mend":
            return -10.0 if any(gear.useless for gear in target.gear) else 0.0
        case "restore":
            return -ESSENCE * 3 if target.essence < 2 <= modifiers.essence_total(target) else 0.0
        case "spur" if _could_strike(play, actor, target):
            return -0.3 * effect.amount * threat_of(play, target)
        case "dispel":
            return sum(
                0.12 * _strength(condition.bonuses) for condition in target.conditions if hinders(condition)
            ) * threat_of(play, target)
        case "end" if effect.state and (held := target.condition(effect.state)):
            left = 2 if held.until is None else min(held.until - play.world.round + (target.turn != "done"), 3)
            return -STATES[effect.state].bot_weight * threat_of(play, target) * left * 0.8
        case "drain":
            return 2.0 * min(effect.amount, target.essence)
    return 0.0
