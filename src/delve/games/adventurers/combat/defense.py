"""This module resolves an attack by a monster or a trap, and the Defense test against it (A20, A36, A37).

1. `MonsterAttack` picks a monster's victims and builds the `Blow`. A trap or a parting blow starts at step 2.
2. `RollBlow` rolls the attacker's die, which sets the total that each victim needs.
3. `Defending` prepares a victim's Defense test, and `RollTest` rolls it.
4. `Defended` applies Ward, Tough and the harm, and then triggers the monster's quirks.
"""

from msgspec.structs import replace

from delve.games.adventurers.combat.attacks import hit_effects, reduce_damage
from delve.games.adventurers.core import details, effects, intentions, monster_behavior, pools
from delve.games.adventurers.core.trait_tests import RollTest, prepare
from delve.games.adventurers.model.characters import RIDERS, Adventurer, Monster, Rider, bands
from delve.games.adventurers.model.effect_types import HurtEffect
from delve.games.adventurers.model.entries import Weapon
from delve.games.adventurers.model.events import BlowResolved, HazardRolled, SteppedIn, Told
from delve.games.adventurers.model.world import MONSTERS, Blow, Frame, Play, RollFrame
from delve.kernel.prompts import Roll
from delve.kernel.seats import EVERYONE


class MonsterAttack(Frame, tag="menace", frozen=True):
    """This frame makes a monster's one attack of the turn, if this is the step for its weapon."""

    monster: str
    by: Weapon

    def run(self, play: Play) -> None:
        world = play.world
        monster = world.monster(self.monster)
        if monster is None or monster.acted or monster.health <= 0 or monster.order == "wait":
            return None
        if self.by == "strike":
            details.give_chase(play, monster)
        victims = self._in_range(play, monster)
        target = monster_behavior.choose_target(monster, victims) if victims else None
        if target is None or (monster.heavy and not _can_land(monster, self.by, target)):
            return None
        monster.acted = True
        if self.by == "magic" and monster.hurt and not monster.kind.steady:
            effects.emit_change(play, monster, "spell_lost")
            return foil(play, monster)
        meant_for, target = target, intentions.defender(world, target)
        if target is not meant_for:
            play.emit(EVERYONE, SteppedIn(target.name, meant_for.name))
        if target.plan.deed == "brace":
            foil(play, monster)
        rating = monster_behavior.attack_rating(world, monster, self.by, target)
        monster.edges.clear()
        effects.reveal(play, monster)
        if self.by == "strike" and bands(monster, target):
            pools.pay_for(play, monster, "reach")
        struck = [target.id]
        if pools.can_afford(play, monster, "burst"):
            others = [victim for victim in victims if victim not in (target, meant_for) and victim.standing]
            if (second := monster_behavior.choose_target(monster, others)) and pools.pay_for(play, monster, "burst"):
                struck.append(second.id)
        heavy = monster.heavy is not None and not monster.foiled
        extra_harm = world.fight.extra_harm if world.fight else 0
        rider = None if heavy or extra_harm else _rider(play, monster, target)
        blow = Blow(
            name=monster.name, rating=rating, harm=hit_effects(rider), monster=monster.id, rider=rider,
            magic=self.by == "magic", ranged=self.by != "strike",
        )  # fmt: skip
        if heavy:
            harm = _staggering(intentions.HEAVY_HARM + extra_harm, target)
            blow = replace(blow, rating=rating + intentions.HEAVY_BONUS, harm=(harm,), heavy=True)
        elif extra_harm:
            blow = replace(blow, harm=(_staggering(1 + extra_harm, target),))
        play.push(RollBlow(blow, tuple(struck)))

    def _in_range(self, play: Play, monster: Monster) -> list[Adventurer]:
        seen = monster_behavior.in_sight(play.world)
        weapon = monster_behavior.weapon(play.world, monster)
        if self.by != "strike":
            return seen if weapon == self.by else []
        reach = weapon is None and "strike" in monster.kind.attacks and pools.can_afford(play, monster, "reach")
        return (
            [adventurer for adventurer in seen if bands(monster, adventurer) <= reach]
            if weapon == "strike" or reach
            else []
        )


def _staggering(amount: int, target: Adventurer) -> HurtEffect:
    """Return harm that can stagger anybody, but that kills only those whom a plain hit would."""
    return HurtEffect(amount=max(1, min(amount, target.health)))


def _can_land(monster: Monster, by: Weapon, target: Adventurer) -> bool:
    """Say whether a heavy blow can fall: with the weapon and on the target that were shown, and not once Paralyzed."""
    return by == monster.heavy and target.id == (monster.order or monster.target) and not monster.seized


def foil(play: Play, monster: Monster) -> None:
    """Throw a monster off balance for the next turn, if it had wound up a heavy blow."""
    if monster.heavy:
        monster.foiled = True
        effects.emit_change(play, monster, "foiled")


def _rider(play: Play, monster: Monster, target: Adventurer) -> Rider | None:
    """Pick the Special to use with a monster's hit. Paralyze and Shatter are not repeated on a victim who has them."""
    useful = {"strong": True, "paralyze": not (target.held or target.seized), "shatter": not target.shattered}
    return next((rider for rider in RIDERS if useful[rider] and pools.can_afford(play, monster, rider)), None)


class RollBlow(RollFrame, tag="roll_blow", frozen=True):
    """This frame rolls the attacker's die, in the open and before any victim defends."""

    blow: Blow
    victims: tuple[str, ...]

    def dice(self, play: Play) -> tuple[str, Roll]:
        return MONSTERS, Roll((6,))

    def on_rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        names = tuple(play.world.adventurer(victim).name for victim in self.victims)
        play.emit(EVERYONE, HazardRolled(self.blow.name, self.blow.rating, faces[0], names))
        need = self.blow.rating + faces[0]
        play.push(*(Defending(who, self.blow, need, extra=number > 0) for number, who in enumerate(self.victims)))


class Defending(Frame, tag="defending", frozen=True):
    who: str
    blow: Blow
    need: int
    extra: bool = False

    def run(self, play: Play) -> None:
        who, blow = play.world.adventurer(self.who), self.blow
        if who.state != "conscious":
            return
        if self.extra and blow.monster:
            blow = replace(blow, rider=None, harm=hit_effects(None), heavy=False)
        foe = play.world.monster(blow.monster)
        test = prepare(play, who, "defense", "defense", self.need, blow.name, foe, blow, side_question=self.extra)
        play.push(RollTest(test), Defended(test))


class Defended(Frame, tag="defended", frozen=True):
    test: str

    def run(self, play: Play) -> None:
        world = play.world
        test = world.test(self.test)
        who, blow = world.adventurer(test.who), test.blow
        assert blow
        monster = world.monster(blow.monster)
        if "ward" in test.boosts:
            effects.emit_change(play, who, "warded")
            if monster and who.grade("ward") == 2:
                effects.wound_monster(play, monster, 1, who)
            return
        if trap := blow.trap:
            play.emit(EVERYONE, Told(trap.success_text if test.success else trap.failure_text, who.name, trap.icon))
        else:
            play.emit(
                EVERYONE,
                BlowResolved(
                    world.next_line(f"defense {test.success}"),
                    who.name,
                    blow.name,
                    "defense",
                    who.gear.defense,
                    test.success,
                ),
            )
        if test.success:
            effects.apply(play, trap.success if trap else (), who, who, blow.name)
        else:
            # The rider is paid for only now that the blow has landed.
            paid = blow.rider is None or (monster is not None and pools.pay_for(play, monster, blow.rider))
            toughness = who.grade("tough") if "tough" in test.boosts else 0
            landed = reduce_damage(blow.harm if paid else hit_effects(None), toughness)
            effects.apply(play, landed, monster or who, who, blow.name)
            if blow.heavy and world.fight:
                world.fight.heavy_blows_landed += 1
                effects.emit_scene(play, "upper_hand")
        if monster:
            effects.trigger_quirks(play, monster, "misses" if test.success else "hits", who)
