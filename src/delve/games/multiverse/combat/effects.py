"""This module carries out the effects that packs describe."""

from typing import assert_never

from msgspec.structs import replace

from delve.games.multiverse.combat import conditions, damage, falling, health, movement, talents, targeting
from delve.games.multiverse.entries.combat import (
    AnimateEffect,
    AvertEffect,
    BoonEffect,
    CorpseEffect,
    Creature,
    CreatureEffect,
    DamageEffect,
    DefileEffect,
    DispelEffect,
    DrainEffect,
    Effect,
    Element,
    EndEffect,
    HealEffect,
    LostEffect,
    MendEffect,
    OpenPitEffect,
    PushEffect,
    RestoreEffect,
    ReviveEffect,
    SpurEffect,
    StateEffect,
    StudyEffect,
    parse_formula,
)
from delve.games.multiverse.heroes import to_actor
from delve.games.multiverse.map.terrain import PIT, painted
from delve.games.multiverse.model.stat_block import BlockState, HasContent, StatBlock, stat_block
from delve.games.multiverse.model.world import (
    CALLS,
    CREATURES,
    Actor,
    Frame,
    HeldState,
    Play,
    Result,
    RollFrame,
    TalentUse,
    swapped,
)
from delve.games.multiverse.stats import modifiers, positions, states, vision
from delve.kernel.english import counted
from delve.kernel.prompts import Roll

AVERTED: dict[Result, Result] = {"crit": "success", "success": "failure"}


class ApplyEffect(Frame, tag="applying", frozen=True):
    """This frame applies one effect to one target. With no `source`, it comes from a hazard, and has its own
    `elements`.
    """

    effect: Effect
    target: str
    label: str
    source: str | None = None
    deed: TalentUse | None = None
    crit: bool = False
    elements: tuple[Element, ...] = ()

    def run(self, play: Play) -> None:
        actors, effect = play.world.actors, self.effect
        source = actors[self.source] if self.source else None
        target = source if source and effect.on_self else actors[self.target]
        if isinstance(effect, CorpseEffect):
            if target.corpse:
                _on_corpse(play, effect, source, target)
        elif target.fate is None:
            self._on_creature(play, effect, source, target)

    def _on_creature(self, play: Play, effect: CreatureEffect, source: Actor | None, target: Actor) -> None:
        world = play.world
        match effect:
            case DamageEffect():
                block = stat_block(play, source) if source else None
                exposed = bool(
                    block and modifiers.gains_against_vulnerable(block) and positions.vulnerable(play, target)
                )
                blow = self.blow(play, effect, block, target.kind, exposed)
                play.push(health.DealDamage(self.source, target.id, blow))
            case HealEffect():
                dice, flat, attribute = parse_formula(effect.dice)
                mending = RollHealing(
                    self.source, target.id, dice, flat + (source.attribute(attribute) if source else 0)
                )
                if dice:
                    play.push(mending)
                else:
                    mending.on_rolled(play, ())
            case StateEffect():
                if effect.state != "grabbed" or source is None or states.can_act(source):
                    conditions.gain(play, target, self._held_state(play, effect))
                    play.push(falling.CheckGround(target.id))
            case BoonEffect():
                until, upkeep = conditions.expiry(play, effect.rounds), self._upkeep(play, effect.rounds)
                conditions.gain(
                    play, target, HeldState(name=self.label, until=until, bonuses=effect.bonuses, upkeep=upkeep)
                )
            case EndEffect():
                conditions.end(play, target, effect.state)
            case PushEffect():
                if source:  # A hazard has no square to push away from.
                    movement.shove(play, target, source, effect.amount)
            case DrainEffect():
                health.lose_essence(play, target, effect.amount)
            case RestoreEffect():
                _restore(play, target, effect.amount)
            case SpurEffect():
                if states.can_act(target):
                    target.actions += effect.amount
                    vision.log_happening(play, target, "gets", counted(effect.amount, "more action"))
            case DispelEffect():
                conditions.end_where(play, target, hinders)
            case MendEffect():
                _mend(play, target)
            case StudyEffect():
                if target.kind.id not in world.studied:
                    world.studied.append(target.kind.id)
                    vision.log_happening(play, target, "studied")
            case AvertEffect():
                _avert(play, target)
            case LostEffect():
                health.remove_from_play(play, target, "lost")
            case OpenPitEffect():
                world.terrain = painted(world.terrain, target.square, PIT)
                above = [actor for actor in world.present if actor.body & target.body] if world.mapped else [target]
                play.push(*(falling.CheckGround(actor.id) for actor in above))
            case _:
                assert_never(effect)

    def _held_state(self, play: Play, effect: StateEffect) -> HeldState:
        return HeldState(
            state=effect.state,
            until=conditions.expiry(play, effect.rounds),
            amount={"dazed": effect.amount, "hidden": effect.mark}.get(effect.state, 0),
            mark=effect.mark,
            source=self.source if effect.state == "grabbed" else None,
            only=effect.only,
            upkeep=self._upkeep(play, effect.rounds),
        )

    def _upkeep(self, play: Play, rounds: int | None) -> tuple[str, str] | None:
        """Return the caster and the talent that can keep a timed effect going, if it is sustained (M55)."""
        if rounds and self.source and self.deed and play.content.talents[self.deed.talent].sustained:
            return self.source, self.deed.talent
        return None

    def blow(
        self, play: HasContent, effect: DamageEffect, source: StatBlock | None, target: Creature, vulnerable: bool
    ) -> "damage.Damage":
        if self.deed is None:
            return damage.build_damage(None, target, effect, self.label, crit=self.crit, elements=self.elements)
        weapon = targeting.weapon_of(play, self.deed)
        if weapon and effect.dice:
            # Dice that ride on a weapon's hit are not its base damage, so they take no bonus and no crit.
            riding = replace(effect, type=effect.type or (weapon.weapon.type if weapon.weapon else None))
            return damage.build_damage(None, target, riding, self.label, elements=targeting.elements(play, self.deed))
        label = weapon.name if weapon else self.label
        keyed, elements = targeting.key_attribute(play, self.deed), targeting.elements(play, self.deed)
        return damage.build_damage(source, target, effect, label, weapon, keyed, self.crit, elements, vulnerable)


def hinders(held: HeldState | BlockState) -> bool:
    return any(bonus.amount > 0 if bonus.to == "fumble_range" else bonus.amount < 0 for bonus in held.bonuses)


def _restore(play: Play, actor: Actor, amount: int) -> None:
    if (amount := min(amount, modifiers.essence_total(actor) - actor.essence)) > 0:
        actor.essence += amount
        vision.log_happening(play, actor, "gets", f"{amount} Essence back")


def _mend(play: Play, actor: Actor) -> None:
    """Mend the actor's most damaged item, even a Useless one, which only magic can do (M44)."""
    if gear := max(
        (gear for gear in actor.gear if gear.dings or gear.useless), key=lambda gear: gear.dings, default=None
    ):
        actor.gear = swapped(actor.gear, gear, replace(gear, dings=0, useless=False))
        vision.log_happening(play, actor, "mended", play.content.items[gear.item].name)


def _avert(play: Play, actor: Actor) -> None:
    """Make the hit that is waiting to take effect on this actor one step milder."""
    for index in reversed(range(len(play.stack))):
        frame = play.stack[index]
        if (
            isinstance(frame, talents.QueueEffects | movement.TrapEffect)
            and frame.target == actor.id
            and frame.result in AVERTED
        ):
            play.stack[index] = replace(frame, result=AVERTED[frame.result])
            return vision.log_happening(play, actor, "averts", frame.result)
    return None


def _on_corpse(play: Play, effect: CorpseEffect, source: Actor | None, corpse: Actor) -> None:
    """Apply an effect to a corpse, which can be revived, defiled or animated (M47, M48)."""
    match effect:
        case ReviveEffect():
            if corpse.fate == "dead":
                health.revive(play, corpse, effect.amount)
            else:
                vision.log_happening(play, corpse, "immune", "revival")
        case DefileEffect():
            if corpse.fate == "dead" and corpse.kind.nature != "immortal":
                health.remove_from_play(play, corpse, "lost")
        case AnimateEffect():
            if source:
                _animate(play, effect, source, corpse)
        case _:
            assert_never(effect)


def _animate(play: Play, effect: AnimateEffect, source: Actor, corpse: Actor) -> None:
    vision.log_happening(play, corpse, "rises")
    # The body has got up and walked, so there is none left on the map.
    corpse.fate = "destroyed"
    risen = to_actor.from_creature(play, play.content.creatures[effect.creature], source.side, CREATURES)
    risen.square, risen.below, risen.alert = corpse.square, corpse.below, True
    play.world.actors[risen.id] = risen
    falling.make_room(play, risen)


class RollHealing(RollFrame, tag="mending", frozen=True):
    source: str | None
    target: str
    sides: tuple[int, ...]
    flat: int

    def dice(self, play: Play) -> tuple[str, Roll]:
        actors = play.world.actors
        return actors[self.source].player if self.source else CALLS, Roll(
            self.sides, secret=not vision.seen(play, actors[self.target])
        )

    def on_rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        health.heal(play, play.world.actors[self.target], max(1, self.flat + sum(faces)))
