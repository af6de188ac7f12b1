"""What a deed is worth to a bot, in Hits, read from its effects alone."""

from delve.games.multiverse import deeds, falling, forecast, grid, modifiers, routes, states, vision, walking
from delve.games.multiverse.bots.sizing_up import advantage, friendly, hits_left, menace, sides, style
from delve.games.multiverse.effects import hinders
from delve.games.multiverse.entries import Bonus, Effect, Selector, State, value
from delve.games.multiverse.ground import TERRAINS
from delve.games.multiverse.world import Actor, Deed, Play

# The harm of a state, for each round of it, as a share of what its bearer can do in a round.
HARM: dict[State, float] = {
    "asleep": 0.7, "blinded": 0.5, "burning": 0.4, "confused": 0.5, "dazed": 0.35, "deafened": 0.01, "encumbered": 0.4,
    "grabbed": 0.3, "hampered": 0.2, "hastened": -0.25, "hidden": -0.2, "immobilized": 0.9, "prone": 0.35,
    "rimed": 0.6, "shocked": 0.3, "slowed": 0.2, "unconscious": 1.0, "vulnerable": 0.15,
}  # fmt: skip
# What a point of bonus is worth in a fight, where it is not 1.
WEIGHTS: dict[Selector, float] = {
    "fumble_range": -0.5, "defenses": 1.3, "agility_defense": 0.3, "endurance_defense": 0.2, "awareness_defense": 0.2,
    "speed": 0.3, "seek": 0, "hide": 0, "forage": 0, "social": 0, "obstacles": 0,
}  # fmt: skip
SACRIFICE, ITEM, ESSENCE, USE = 12.0, 3.0, 2.0, 1.0
"""The prices of what runs out, in an even fight."""
WINNING, LOSING = 4.0, 0.6


def whetting(play: Play, deed: Deed) -> float:
    """For a deed such as taking aim, which is nothing in itself: the share that it adds to this turn's blows."""
    talent = play.content.talents[deed.talent]
    listed = talent.effect.success
    brief = talent.target == "self" and all(one.do == "boon" and one.rounds == 1 for one in listed)
    return 0.11 * sum(_strength(one.bonuses) for one in listed) if brief else 0.0


def _strength(bonuses: tuple[Bonus, ...]) -> float:
    return sum((one.amount or 0.8 * _mean(one.dice or "0")) * WEIGHTS.get(one.to, 1) for one in bonuses)


def _mean(formula: str) -> float:
    dice, flat, _ = value(formula)
    return (sum(dice) + len(dice)) / 2 + flat


def of_deed(play: Play, actor: Actor, deed: Deed) -> float:
    talent = play.content.talents[deed.talent]
    last_essence = bool(talent.essence and talent.essence >= actor.essence and actor.kind.dying)
    price = (
        SACRIFICE * deed.sacrifice
        + ITEM * bool(deed.item and not talent.weapon)
        + ESSENCE * (talent.essence + talent.heroics + 4 * last_essence)
        + USE * (talent.uses is not None)
    )
    saves_a_life = talent.target != "foe" and not play.world.actors[deed.target or actor.id].hits
    ahead = advantage(play, actor)
    if (price or "morph" in talent.elements) and ahead > WINNING and (deed.sacrifice or not saves_a_life):
        return 0.0
    caught = deeds.caught(play, actor, deed, vision.known_to(play, actor))
    gain = sum(_on_target(play, actor, deed, one) for one in caught if not deeds.suppressed(play, talent, one))
    if all(one.id != actor.id for one in caught):
        gain -= _on_user(play, actor, deed)
    return gain - price * (0.5 if ahead < LOSING else 1)


def _on_user(play: Play, actor: Actor, deed: Deed) -> float:
    """The harm to the user of a deed that is aimed at others, as if it succeeded more often than not."""
    return 0.7 * sum(_harm(play, actor, one, actor) for one in deeds.effects(play, deed, "success") if one.on_self)


def _on_target(play: Play, actor: Actor, deed: Deed, target: Actor) -> float:
    expected = forecast.forecast(play, actor, deed, target)
    hits = hits_left(play, actor, target)
    # A wound counts for more on one who is dangerous and nearly down, so a side's blows gather on one foe.
    threat = menace(play, target) * (1 if states.can_act(target) else 0.4)
    harm = min(float(expected.damage), hits) * (0.4 + 1.2 * threat / max(hits, 5))
    harm += float(expected.drop or 0) * threat * 0.7
    if expected.damage and not hits:
        harm = 0.1 if states.senseless(target) else 0.2 * threat
    elif target.condition("asleep"):
        harm *= 0.3
    if target.kind.nature == "object" or target.side == "others":
        harm *= 0.05
    for result, chance in expected.chances.items():
        listed = (one for one in deeds.effects(play, deed, result) if not one.on_self or target.id == actor.id)
        harm += float(chance) * sum(_harm(play, actor, one, target) for one in listed)
    elements = play.content.talents[deed.talent].elements
    if "healing" in elements or "morph" in elements:
        if not target.essence or not modifiers.living(target):
            return 0.0
        # With no Essence left, the next fall is death.
        harm += ESSENCE * (4 if target.essence == 1 and target.hits and target.kind.dying else 1)
    return -harm if friendly(actor, target) else harm


def _could_strike(play: Play, actor: Actor, friend: Actor) -> bool:
    """Whether it has a turn in which to use more actions, and a foe near enough to use them on."""
    near = (friend.distance(foe) <= style(play, friend).distance for foe in sides(play, actor)[1])
    return (friend.turn != "done" or play.world.active == friend.id) and states.can_act(friend) and any(near)


def _harm(play: Play, actor: Actor, effect: Effect, target: Actor) -> float:
    """Negative, for what helps."""
    rounds = min(effect.rounds or 2, 3) - 0.6 * (target.turn == "done")
    match effect.do:
        case "state" if effect.state == "vulnerable":
            return 0.25 * menace(play, actor) * rounds * (not states.vulnerable(play, target))
        case "state" if effect.state and effect.state not in target.kind.immune and target.hits:
            fresh = effect.state not in states.own_states(play, target) and states.can_act(target)
            return HARM.get(effect.state, 0) * menace(play, target) * rounds * fresh * 0.8
        case "boon" if not any(one.bonuses == effect.bonuses for one in target.conditions) and states.can_act(target):
            return -0.06 * _strength(effect.bonuses) * menace(play, target) * rounds
        case "heal":
            formula = effect.dice or "1"
            amount = min(_mean(formula) + actor.attribute(value(formula).attribute), target.kind.hits - target.hits)
            need = 1 - target.hits / target.kind.hits
            return -amount * need**2 * 1.5 - (not target.hits) * (2 if target.hero else 0.7) * menace(play, target)
        case "push" if not falling.aloft(target):
            path = walking.shove_path(play, target, actor, effect.amount, vision.known_to(play, actor))
            ground, known = routes.known_ground(play, actor)
            falls = path and grid.has(ground.fits(ground.holes & known, target.size), path[-1])
            depth = TERRAINS[ground.sign(path[-1])].depth if falls else 0
            return min(depth * 1.2, hits_left(play, actor, target)) + menace(play, target) * min(depth / 3, 2)
        case "revive":
            return (-25.0 if target.hero else -5.0) * (target.fate == "dead" and friendly(actor, target))
        case "animate":
            return -12.0 if friendly(actor, target) else 12.0
        case "defile":
            return 5.0 * (target.hero and target.fate == "dead")
        case "mend":
            return -10.0 * any(gear.useless for gear in target.gear)
        case "restore":
            return -ESSENCE * 3 * (target.essence < 2 <= modifiers.essence_total(target))
        case "spur" if _could_strike(play, actor, target):
            return -0.3 * effect.amount * menace(play, target)
        case "dispel":
            return sum(0.12 * _strength(one.bonuses) for one in target.conditions if hinders(one)) * menace(
                play, target
            )
        case "end" if effect.state and (held := target.condition(effect.state)):
            left = 2 if held.until is None else min(held.until - play.world.round + (target.turn != "done"), 3)
            return -HARM.get(effect.state, 0) * menace(play, target) * left * 0.8
        case "drain":
            return 2.0 * min(effect.amount, target.essence)
    return 0.0
