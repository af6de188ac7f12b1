"""What a deed is worth to a bot, in Hits. All that does not turn on a pool or a place is kept with the matchup."""

from msgspec import Struct
from msgspec.structs import replace

from delve.games.multiverse import deeds, forecast, matchups, modifiers, states, vision
from delve.games.multiverse.bots import knacks, worth
from delve.games.multiverse.bots.knacks import Knack
from delve.games.multiverse.bots.sizing_up import advantage, friendly, hits_left, menace
from delve.games.multiverse.entries import Effect
from delve.games.multiverse.keeping import by_layout
from delve.games.multiverse.world import Actor, Deed, Play

WINNING, LOSING = 4.0, 0.6


class Estimate(Struct):
    damage: float
    drops: tuple[float, ...]
    """By the target's Hits."""
    threat: float
    """What the target would deal in a round."""
    asleep: bool
    steady: float
    """The harm of the `worth.STEADY` effects."""
    others: tuple[tuple[float, Effect], ...]
    """The rest, each with its chance."""


class Quarry(Struct):
    """A target as one actor sees it, while the layout lasts."""

    target: Actor
    matchup: matchups.Matchup
    known: bool
    """Whether its Hits are."""
    warded: bool
    """Some magic is suppressed where it stands."""
    sign: int
    weight: float
    """Little is gained by wounding a thing or a bystander."""


@by_layout
def quarry(play: Play, actor: Actor, id: str) -> Quarry:
    target = play.world.actors[id]
    return Quarry(
        target,
        matchups.matchup(play, actor, id),
        forecast.hits_known(play, target, actor.for_players),
        play.world.ground.warded & target.body != 0,
        -1 if friendly(actor, target) else 1,
        0.05 if target.side == "others" or target.kind.nature == "object" else 1,
    )


@by_layout
def _caught(play: Play, actor: Actor, knack: Knack, id: str) -> list[Quarry]:
    caught = deeds.caught(play, actor, knack.at(play.world.actors[id]), vision.known_to(play, actor))
    return [quarry(play, actor, one.id) for one in caught]


def of_deed(play: Play, actor: Actor, deed: Deed) -> float:
    knack = knacks.knack(play, actor, replace(deed, target=None))
    return of_knack(play, actor, knack, quarry(play, actor, deed.target or actor.id))


def of_knack(play: Play, actor: Actor, knack: Knack, aim: Quarry) -> float:
    if knack.plain:
        return _on_target(play, actor, knack, aim)
    talent, price = knack.talent, knack.price
    if price or knack.morphs:
        ahead = advantage(play, actor)
        saves_a_life = talent.target != "foe" and not aim.target.hits
        if ahead > WINNING and (knack.deed.sacrifice or not saves_a_life):
            return 0.0
        price += 4 * worth.ESSENCE * bool(talent.essence and talent.essence >= actor.essence and actor.kind.dying)
        price *= 0.5 if ahead < LOSING else 1
    caught, gain = _caught(play, actor, knack, aim.target.id) if talent.area else [aim], 0.0
    for one in caught:
        if not (one.warded and deeds.suppressed(play, talent, one.target)):
            gain += _on_target(play, actor, knack, one)
    if knack.on_user and all(one.target.id != actor.id for one in caught):
        # As if it succeeded more often than not.
        gain -= 0.7 * sum(worth.harm(play, actor, effect, actor) for effect in knack.on_user)
    return gain - price


def first_blow_fells(play: Play, actor: Actor, knack: Knack, target: Actor) -> float:
    """The chance of it, as far as the actor knows."""
    aim = quarry(play, actor, target.id)
    drops = _estimate(play, actor, knack, aim, 0).drops
    return drops[target.hits] if aim.known and target.hits < len(drops) else 0.0


def _on_target(play: Play, actor: Actor, knack: Knack, aim: Quarry) -> float:
    target, expected = aim.target, _estimate(play, actor, knack, aim, actor.attacks)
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
            harm = 0.1 if states.senseless(target) else 0.2 * threat
    harm = harm * aim.weight + expected.steady
    for chance, effect in expected.others:
        harm += chance * worth.harm(play, actor, effect, target)
    if knack.takes_essence:
        if not target.essence or not modifiers.living(target):
            return 0.0
        # With no Essence left, the next fall is death.
        harm += worth.ESSENCE * (4 if target.essence == 1 and target.hits and target.kind.dying else 1)
    return aim.sign * harm


def _estimate(play: Play, actor: Actor, knack: Knack, aim: Quarry, attacks: int) -> Estimate:
    target = aim.target
    key = knack, attacks if attacks < 2 else 2, target.turn == "done", target.id == actor.id
    found: Estimate | None = aim.matchup.get(key)
    if found is None:
        actor = actor if attacks == actor.attacks else replace(actor, attacks=attacks)
        found = aim.matchup[key] = _work_out(play, actor, knack.deed, target)
    return found


def _work_out(play: Play, actor: Actor, deed: Deed, target: Actor) -> Estimate:
    odds, steady, others = forecast.prospect(play, actor, deed, target).odds, 0.0, dict[Effect, float]()
    for result, faces in odds.faces.items():
        for effect in deeds.effects(play, deed, result) if faces else ():
            if effect.on_self and target.id != actor.id:
                continue
            if effect.do in worth.STEADY:
                steady += faces / 20 * worth.harm(play, actor, effect, target)
            else:
                others[effect] = others.get(effect, 0) + faces / 20
    threat = menace(play, target) * (1 if states.can_act(target) else 0.4)
    asleep = bool(target.condition("asleep"))
    return Estimate(odds.mean, odds.drops, threat, asleep, steady, tuple((p, one) for one, p in others.items()))
