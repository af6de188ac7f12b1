"""This module resolves an adventurer's attack (A19, A23, A25, A29, A30, A32, A35).

1. `Attacking` picks the target, pays for a spell or for Reach, and prepares the trait test. If the planned target is
   gone, `Aiming` may first ask for another.
2. `RollTest` rolls the test and has a die kept (see `trait_tests`).
3. `Attacked` applies a hit to the target and to any monsters added by Burst. A monster may answer with Ward or Tough.
"""

from collections.abc import Iterator
from fractions import Fraction

from delve.games.adventurers.core import effects, odds, pools
from delve.games.adventurers.core.trait_tests import RollTest, prepare
from delve.games.adventurers.model.characters import Adventurer, Monster, bands
from delve.games.adventurers.model.effect_types import Effect, HoldEffect, HurtEffect, ShatterEffect
from delve.games.adventurers.model.entries import Weapon
from delve.games.adventurers.model.events import BlowResolved
from delve.games.adventurers.model.world import Frame, Play, World
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import EVERYONE


def reach_cost(who: Adventurer) -> int:
    return 0 if who.grade("reach") == 2 else 1


def hit_effects(rider: str | None, grade: int = 1) -> tuple[Effect, ...]:
    """Return the effects of a hit. `rider` is the Special used with it, if any: Strong, Shatter or Paralyze."""
    match rider:
        case "strong":
            return (HurtEffect(amount=1 + grade),)
        case "shatter":
            return (ShatterEffect(amount=grade),)
        case "paralyze":
            return (HoldEffect(), HurtEffect())[:grade]
    return (HurtEffect(),)


def targets(world: World, who: Adventurer, by: Weapon) -> list[Monster]:
    """Return the monsters that the adventurer can attack in this step.

    Distance decides between Strike and Shoot, whichever of the two was planned.
    """
    plan = who.plan
    if plan.deed != "attack" or who.acted or not who.standing or (plan.by == "magic") != (by == "magic"):
        return []
    if by == "magic":
        return world.foes
    in_reach = [foe for foe in world.foes if bands(who, foe) <= plan.reach]
    if by == "strike":
        return in_reach
    closing_in = plan.by == "strike" and plan.fast not in (None, who.place)
    return [] if in_reach or closing_in else world.foes


def hit_odds(world: World, who: Adventurer, by: Weapon, foe: Monster, moves: bool = False) -> tuple[str, Fraction]:
    """Return the weapon and its chance to hit. With `moves`, a Move test has first used up the adventurer's edges."""
    spent = sum(edge.amount for edge in who.edges) if moves else 0
    return by, odds.chance_of(world, who, by, "attack", odds.to_hit(foe.defense), foe, spent)


def _is_last_blow(foe: Monster) -> bool:
    return foe.boss and foe.health <= 1 + foe.off_balance


class Attacking(Frame, tag="attacking", frozen=True):
    who: str
    by: Weapon

    def run(self, play: Play) -> None:
        world = play.world
        who = world.adventurer(self.who)
        foes = targets(world, who, self.by)
        if not foes:
            return None
        if who.plan.leaves_last_blow and (boss := next((foe for foe in foes if _is_last_blow(foe)), None)):
            foes = [foe for foe in foes if foe is not boss]
            if who.plan.target == boss.id:
                assert world.fight
                world.fight.last_blow_left = world.fight.last_blow_left or world.fight.turn
                who.plan.target = None
                effects.emit_change(play, who, "leaves_last_blow")
            if not foes:
                who.acted = True
                return None
        planned = next((foe for foe in foes if foe.id == who.plan.target), None)
        if planned is None and len({(foe.kind.name, foe.health) for foe in foes}) > 1 and who.use_side_question():
            return play.push(Aiming(self.who, self.by))
        foe = planned or min(foes, key=lambda foe: (foe.health, foe.defense))
        who.acted = True
        if self.by == "magic":
            pools.spend_stake(play, who, pools.casting_cost(play), "spellcasting")
        elif self.by == "strike" and bands(who, foe):
            pools.spend_stake(play, who, reach_cost(who), "reach")
        test = prepare(play, who, self.by, "attack", odds.to_hit(foe.defense), foe.name, foe)
        play.push(RollTest(test), Attacked(test, self.by))


class Aiming(Frame, tag="aiming", frozen=True):
    """This frame asks for a new target when the planned one is gone or out of reach, and the others differ."""

    who: str
    by: Weapon

    def waits(self, play: Play) -> bool:
        return bool(targets(play.world, play.world.adventurer(self.who), self.by))

    def prompts(self, play: Play) -> Iterator[Prompt]:
        world = play.world
        who = world.adventurer(self.who)
        foes = targets(world, who, self.by)
        options = tuple(Option(Aim(foe.id), odds=(hit_odds(world, who, self.by, foe),)) for foe in foes)
        yield Prompt(who.id, "aim", self.by, options)


class Aim(Answer, tag="aim", frozen=True):
    target: str

    def apply(self, play: Play, role: str) -> None:
        aiming = play.pop(Aiming)
        play.world.adventurer(role).plan.target = self.target
        play.push(Attacking(role, aiming.by))


class Attacked(Frame, tag="attacked", frozen=True):
    test: str
    by: Weapon

    def run(self, play: Play) -> None:
        world = play.world
        test = world.test(self.test)
        who = world.adventurer(test.who)
        weapon = who.gear.hand if self.by == "strike" else who.gear.ranged
        play.emit(
            EVERYONE,
            BlowResolved(
                world.next_line(f"{self.by} {test.success}"), who.name, test.about, self.by, weapon, test.success
            ),
        )
        if test.success:
            rider = next(iter(test.boosts), None)
            self._hit(play, who, test.foe, hit_effects(rider, who.grade(rider) if rider else 1))
        for other in test.sweep:
            self._hit(play, who, other, hit_effects(None))

    def _hit(self, play: Play, who: Adventurer, target: str | None, blow: tuple[Effect, ...]) -> None:
        foe = play.world.monster(target)
        if foe is None:
            return None
        if self.by == "magic" and pools.pay_for(play, foe, "ward", effects.MAX_COMEBACKS):
            return effects.emit_change(play, foe, "warded")
        hurts = any(isinstance(effect, HurtEffect) for effect in blow)
        if foe.off_balance:
            blow = reduce_damage(blow, -1)
        if hurts and pools.pay_for(play, foe, "tough", effects.MAX_COMEBACKS):
            blow = reduce_damage(blow, 1)
        effects.apply(play, blow, who, foe, who.name)


def reduce_damage(blow: tuple[Effect, ...], by: int) -> tuple[Effect, ...]:
    """Return the same blow, with the Health that it takes from its target lowered (A36)."""
    return tuple(
        HurtEffect(amount=effect.amount - by) if isinstance(effect, HurtEffect) and effect.who == "target" else effect
        for effect in blow
    )
