"""What a deed is worth to a bot, in Hits. All that does not turn on a pool or a place is kept with the matchup."""

from msgspec import Struct
from msgspec.structs import replace

from delve.games.multiverse import deeds, forecast, matchups, modifiers, states, vision
from delve.games.multiverse.bots import knacks, worth
from delve.games.multiverse.bots.knacks import Knack
from delve.games.multiverse.bots.sizing_up import advantage, friendly, hits_left, menace
from delve.games.multiverse.entries import Effect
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
    matchup: matchups.Matchup
    hits: float
    """A guess, where they are not `known`."""
    known: bool
    sign: int


def of_deed(play: Play, actor: Actor, deed: Deed) -> float:
    knack = knacks.knack(play, actor, replace(deed, target=None))
    return Appraiser(play, actor).worth(knack, play.world.actors[deed.target or actor.id])


class Appraiser:
    """For one moment of one actor's."""

    def __init__(self, play: Play, actor: Actor) -> None:
        self.play, self.actor = play, actor
        self._quarries: dict[str, Quarry] = {}

    def worth(self, knack: Knack, target: Actor) -> float:
        play, actor, talent, price = self.play, self.actor, knack.talent, knack.price
        if price or knack.morphs:
            ahead = advantage(play, actor)
            saves_a_life = talent.target != "foe" and not target.hits
            if ahead > WINNING and (knack.deed.sacrifice or not saves_a_life):
                return 0.0
            price += 4 * worth.ESSENCE * bool(talent.essence and talent.essence >= actor.essence and actor.kind.dying)
            price *= 0.5 if ahead < LOSING else 1
        caught = deeds.caught(play, actor, knack.at(target), vision.known_to(play, actor)) if talent.area else [target]
        gain = 0.0
        for one in caught:
            if not (knack.magic and deeds.suppressed(play, talent, one)):
                gain += self._on_target(knack, one)
        if knack.on_user and all(one.id != actor.id for one in caught):
            # As if it succeeded more often than not.
            gain -= 0.7 * sum(worth.harm(play, actor, effect, actor) for effect in knack.on_user)
        return gain - price

    def drop(self, knack: Knack, target: Actor, attacks: int) -> float:
        """The chance to fell it, after so many Attacks."""
        quarry = self._quarry(target)
        drops = self._estimate(knack, target, quarry, attacks).drops
        return drops[target.hits] if quarry.known and target.hits < len(drops) else 0.0

    def _quarry(self, target: Actor) -> Quarry:
        found = self._quarries.get(target.id)
        if found is None:
            play, actor = self.play, self.actor
            found = self._quarries[target.id] = Quarry(
                matchups.matchup(play, actor, target),
                hits_left(play, actor, target),
                forecast.hits_known(play, target, actor.for_players),
                -1 if friendly(actor, target) else 1,
            )
        return found

    def _on_target(self, knack: Knack, target: Actor) -> float:
        quarry = self._quarry(target)
        expected, hits = self._estimate(knack, target, quarry, self.actor.attacks), quarry.hits
        damage, threat, harm = expected.damage, expected.threat, 0.0
        if damage and not hits:
            harm = 0.1 if states.senseless(target) else 0.2 * threat
        elif damage:
            # A wound counts for more on one who is dangerous and nearly down, so a side's blows gather on one foe.
            harm = (damage if damage < hits else hits) * (0.4 + 1.2 * threat / (hits if hits > 5 else 5))
            if quarry.known and target.hits < len(expected.drops):
                harm += expected.drops[target.hits] * threat * 0.7
            if expected.asleep:
                harm *= 0.3
        if target.side == "others" or target.kind.nature == "object":
            harm *= 0.05
        harm += expected.steady
        for chance, effect in expected.others:
            harm += chance * worth.harm(self.play, self.actor, effect, target)
        if knack.takes_essence:
            if not target.essence or not modifiers.living(target):
                return 0.0
            # With no Essence left, the next fall is death.
            harm += worth.ESSENCE * (4 if target.essence == 1 and target.hits and target.kind.dying else 1)
        return quarry.sign * harm

    def _estimate(self, knack: Knack, target: Actor, quarry: Quarry, attacks: int) -> Estimate:
        key = knack, attacks if attacks < 2 else 2, target.turn == "done", target.id == self.actor.id
        found: Estimate | None = quarry.matchup.get(key)
        if found is None:
            actor = self.actor if attacks == self.actor.attacks else replace(self.actor, attacks=attacks)
            found = quarry.matchup[key] = _estimate(self.play, actor, knack.deed, target)
        return found


def _estimate(play: Play, actor: Actor, deed: Deed, target: Actor) -> Estimate:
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
