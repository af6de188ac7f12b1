"""This module estimates what a use of a talent is worth to a bot, in Hits.

Whatever does not depend on a pool or a position is cached by the matchup of actor and target. An `Appraiser` adds the
rest, for one decision.
"""

from functools import cached_property, lru_cache
from math import inf

from msgspec import Struct

from delve.games.multiverse.bots import effect_value, talent_profiles, threats
from delve.games.multiverse.bots.talent_profiles import TalentProfile
from delve.games.multiverse.combat import forecast, targeting
from delve.games.multiverse.entries.combat import Effect
from delve.games.multiverse.model.world import Actor, Play, TalentUse
from delve.games.multiverse.stats import matchups, modifiers, positions, states, vision
from delve.games.multiverse.stats.matchups import MAX_MATCHUPS, Matchup
from delve.games.multiverse.stats.positions import Figure

WINNING, LOSING = 4.0, 0.6
COMPANION = 0.6
"""Wounding a Hero's companion is worth this share of wounding a Hero, since it wins no fight."""
STAYING_POWER, FLEETING = 16, 0.4
"""A state or a curse has its full worth on a foe with so many Hits. On a weaker one it has less, down to this share."""


class Estimate(Struct, frozen=True, gc=False):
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


class TargetInfo(Struct, gc=False):
    """This describes a target as one actor sees it."""

    target: Actor
    matchup: Matchup
    known: bool
    """The actor knows the target's Hits."""
    hits: float
    """These are the target's Hits, or the actor's guess at them."""
    turn_done: bool
    is_user: bool
    sign: int
    weight: float
    """Damage is scaled by this, since little is gained by wounding an object, a bystander or a companion."""


class Appraiser:
    """An appraiser values one actor's talents. It is good until anything changes."""

    def __init__(self, play: Play, actor: Actor) -> None:
        self.play, self.actor = play, actor
        self.position, self.figure = positions.locate(play, actor)
        self._infos: dict[Figure, TargetInfo] = {}

    def info(self, other: Figure) -> TargetInfo:
        if found := self._infos.get(other):
            return found
        figure, target = self.figure, self.play.world.actors[other.id]
        is_friend = threats.friendly(figure, other)
        if other.side == "others" or other.kind.nature == "object":
            weight = 0.05
        else:
            weight = COMPANION if not is_friend and threats.is_companion(target) else 1
        known = forecast.hits_known(self.play, target, figure.for_players)
        found = self._infos[other] = TargetInfo(
            target,
            matchups.of(self.position, figure, other),
            known,
            target.hits if known else threats.guess_hits(target),
            target.turn == "done",
            other.id == figure.id,
            -1 if is_friend else 1,
            weight,
        )
        return found

    def caught(self, deed: TalentUse) -> list[TargetInfo]:
        """Return those whom a use would affect, as far as the actor knows."""
        known = vision.known_figures(self.position, self.figure)
        return [self.info(other) for other in targeting.caught(self.play, self.position, self.figure, deed, known)]

    @cached_property
    def _advantage(self) -> float:
        return threats.advantage(self.play, self.actor)

    def price(self, profile: TalentProfile, target: Actor) -> float:
        """Return the cost of what a use spends. It is infinite if the fight is going too well to spend it."""
        talent, price, actor = profile.talent, profile.price, self.actor
        if not (price or profile.morphs):
            return price
        saves_a_life = talent.target != "foe" and not target.hits
        if self._advantage > WINNING and (profile.deed.sacrifice or not saves_a_life):
            return inf
        if talent.essence and talent.essence >= actor.essence and actor.kind.dying:
            price += 4 * effect_value.ESSENCE
        return price * (0.5 if self._advantage < LOSING else 1)

    def worth(self, profile: TalentProfile, aim: TargetInfo, caught: list[TargetInfo] | None = None) -> float:
        """Return what a talent is worth on a target or, if it is aimed at a square, on those `caught` with it."""
        if profile.plain and not (profile.magic and self.position.ground.warded):
            return self._on_target(profile, aim)
        play, actor, talent, price = self.play, self.actor, profile.talent, self.price(profile, aim.target)
        if price == inf:
            return 0.0
        if caught is None:
            caught = self.caught(profile.at(aim.target)) if talent.area else [aim]
        gain = 0.0
        for target in caught:
            if target.sign < 0 and self.could_drop_friend(profile, target):
                return 0.0
            if not (self.position.ground.warded and targeting.suppressed(play, talent, target.target)):
                gain += self._on_target(profile, target)
        if profile.on_user and not any(target.is_user for target in caught):
            # As if it succeeded more often than not.
            gain -= 0.7 * sum(effect_value.harm(play, actor, effect, actor) for effect in profile.on_user)
        return gain - price

    def could_drop_friend(self, profile: TalentProfile, caught: TargetInfo) -> bool:
        """Say whether this is a friend whom the worst dice, or a state that goes on hurting, could bring down."""
        target = caught.target
        if caught.sign > 0 or caught.is_user or target.kind.nature == "object":
            return False
        most_damage = len(_estimate(caught.matchup, profile, self.actor.attacks, caught.turn_done, False).drops) - 1
        return profile.lingers or most_damage >= max(target.hits, 1)

    def first_attack_drop_chance(self, profile: TalentProfile, target: Figure) -> float:
        """Return the chance that a round's first Attack drops the target, as far as the actor knows."""
        aim = self.info(target)
        drops, hits = _estimate(aim.matchup, profile, 0, aim.turn_done, aim.is_user).drops, aim.target.hits
        return drops[hits] if aim.known and hits < len(drops) else 0.0

    def _on_target(self, profile: TalentProfile, aim: TargetInfo) -> float:
        target, hits, harm = aim.target, aim.hits, 0.0
        earlier_attacks = self.actor.attacks if profile.attack else 0
        expected = _estimate(aim.matchup, profile, earlier_attacks, aim.turn_done, aim.is_user)
        if damage := expected.damage:
            threat = expected.threat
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
            lasting = hits / STAYING_POWER if aim.sign > 0 else 1
            harm += expected.steady * (1 if lasting > 1 else lasting if lasting > FLEETING else FLEETING)
        for chance, effect in expected.others:
            harm += chance * effect_value.harm(self.play, self.actor, effect, target)
        if profile.takes_essence:
            if (
                not target.essence
                or not modifiers.living(target)
                or targeting.has_nothing_to_heal(self.play, profile.deed, target)
            ):
                return 0.0
            # With no Essence left, the next fall is death.
            harm += effect_value.ESSENCE * (4 if target.essence == 1 and target.hits and target.kind.dying else 1)
        return aim.sign * harm


def value_of_use(play: Play, actor: Actor, deed: TalentUse) -> float:
    appraiser = Appraiser(play, actor)
    profile = talent_profiles.profile_of(appraiser.figure.block, deed.untargeted)
    return appraiser.worth(profile, appraiser.info(appraiser.position.figures[deed.target or actor.id]))


def endangers_friend(play: Play, actor: Actor, deed: TalentUse) -> bool:
    appraiser = Appraiser(play, actor)
    profile = talent_profiles.profile_of(appraiser.figure.block, deed.untargeted)
    return any(appraiser.could_drop_friend(profile, other) for other in appraiser.caught(deed))


@lru_cache(maxsize=MAX_MATCHUPS)
def _estimate(
    matchup: Matchup, profile: TalentProfile, earlier_attacks: int, turn_done: bool, on_user: bool
) -> Estimate:
    deed, target = profile.deed, matchup.target
    odds, steady, others = forecast.forecast_in(matchup, deed, earlier_attacks).odds, 0.0, dict[Effect, float]()
    for result, effect in profile.riders:
        if (faces := odds.faces.get(result)) and (on_user or not effect.on_self):
            if isinstance(effect, effect_value.SteadyEffect):
                steady += faces / 20 * effect_value.steady_harm(matchup, effect, turn_done)
            else:
                others[effect] = others.get(effect, 0) + faces / 20
    threat = threats.threat_of(target) * (1 if states.can_act(target) else 0.4)
    asleep = bool(target.condition("asleep"))
    return Estimate(odds.mean, odds.drops, threat, asleep, steady, tuple((p, part) for part, p in others.items()))
