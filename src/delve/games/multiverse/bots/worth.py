"""What a deed is worth to a bot, in Hits, read from its effects alone."""

from delve.games.multiverse import deeds, falling, forecast, modifiers, states, vision, walking
from delve.games.multiverse.entries import Effect, State, value
from delve.games.multiverse.ground import TERRAINS
from delve.games.multiverse.world import Actor, Deed, Play

# The harm of a state, for each round of it, as a share of what its bearer can do in a round.
HARM: dict[State, float] = {
    "asleep": 0.7, "blinded": 0.5, "burning": 0.4, "confused": 0.5, "dazed": 0.35, "deafened": 0.01, "encumbered": 0.4,
    "grabbed": 0.3, "hampered": 0.2, "hastened": -0.25, "immobilized": 0.9, "prone": 0.35, "rimed": 0.6, "shocked": 0.3,
    "slowed": 0.2, "unconscious": 1.0, "vulnerable": 0.15,
}  # fmt: skip
SACRIFICE, ITEM, ESSENCE = 9.0, 3.0, 2.0


def friendly(actor: Actor, other: Actor) -> bool:
    """The Confused, while the other side plays them, turn on their own."""
    return other is actor or (other.side == actor.side) != bool(actor.puppeteer)


def menace(actor: Actor) -> float:
    """Roughly the damage that it deals in a round."""
    return 0.0 if actor.kind.nature == "object" else 3 + 1.5 * max(actor.kind.attributes.values(), default=0)


def hits_left(play: Play, actor: Actor, other: Actor) -> float:
    """A guess, where its Hits are a secret from this actor."""
    if forecast.hits_known(play, other, actor.for_players):
        return other.hits
    return (12 + 12 * other.kind.level) * (1 if 2 * other.hits > other.kind.hits else 0.35)


def of_deed(play: Play, actor: Actor, deed: Deed) -> float:
    talent = play.content.talents[deed.talent]
    gain = sum(
        _on_target(play, actor, deed, one) for one in deeds.caught(play, actor, deed, vision.known_to(play, actor))
    )
    last_essence = talent.essence and talent.essence >= actor.essence and actor.kind.dying
    price = (
        SACRIFICE * deed.sacrifice
        + ITEM * bool(deed.item and not talent.weapon)
        + ESSENCE * (talent.essence + 3 * last_essence)
    )
    return gain - price


def _on_target(play: Play, actor: Actor, deed: Deed, target: Actor) -> float:
    expected = forecast.forecast(play, actor, deed, target)
    hits = hits_left(play, actor, target)
    harm = min(float(expected.damage), hits) * (1 + 0.5 * menace(target) / max(hits, 4)) + float(
        expected.drop or 0
    ) * menace(target)
    if expected.damage and not hits:
        harm = 0.1 if states.senseless(target) else 0.6 * menace(target)
    elif target.condition("asleep"):
        harm *= 0.5
    if target.kind.nature == "object" or target.side == "others":
        harm *= 0.05
    for result, chance in expected.chances.items():
        harm += float(chance) * sum(_harm(play, actor, one, target) for one in deeds.effects(play, deed, result))
    elements = play.content.talents[deed.talent].elements
    if "healing" in elements or "morph" in elements:
        if not target.essence or not modifiers.living(target):
            return 0.0
        harm += ESSENCE
    return -harm if friendly(actor, target) else harm


def _harm(play: Play, actor: Actor, effect: Effect, target: Actor) -> float:
    """Negative, for what helps."""
    rounds = min(effect.rounds or 1.5, 3)
    match effect.do:
        case "state" if effect.state and effect.state not in target.kind.immune and target.hits:
            fresh = effect.state not in states.own_states(play, target) and states.can_act(target)
            return HARM.get(effect.state, 0) * menace(target) * rounds * fresh * 0.7
        case "boon" if not any(one.bonuses == effect.bonuses for one in target.conditions) and states.can_act(target):
            strength = sum((one.amount or 2) * (-0.5 if one.to == "fumble_range" else 1) for one in effect.bonuses)
            own_turn = effect.rounds == 1 and target is actor
            return (
                -0.04
                * strength
                * menace(target)
                * (2 * (actor.actions - 1) * (not actor.attacks) if own_turn else rounds)
            )
        case "heal":
            dice, flat, attribute = value(effect.dice or "1")
            amount = min(
                sum(dice) / 2 + len(dice) / 2 + flat + actor.attribute(attribute), target.kind.hits - target.hits
            )
            need = 1 - target.hits / target.kind.hits
            return -amount * need**2 * 1.5 - (not target.hits) * 2 * menace(target)
        case "push" if not falling.aloft(target):
            path = walking.shove_path(play, target, actor, effect.amount, vision.known_to(play, actor))
            known = path and (not actor.for_players or play.world.explored >> path[-1] & 1)
            depth = TERRAINS[play.world.ground.sign(path[-1])].depth if known else 0
            return min(depth * 1.2, hits_left(play, actor, target)) + menace(target) * min(depth / 3, 2)
        case "revive":
            return -25.0 * (target.fate == "dead" and friendly(actor, target))
        case "animate":
            return -12.0 if friendly(actor, target) else 12.0
        case "defile":
            return 5.0 * (target.hero and target.fate == "dead")
        case "mend":
            return -10.0 * any(gear.useless for gear in target.gear)
        case "drain":
            return 2.0 * min(effect.amount, target.essence)
    return 0.0
