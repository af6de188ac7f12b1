"""This module resolves a talent, from its first action to its last effect (M14, M18, M21, M22, M25).

In every mode, a talent or a reaction starts at `begin`. The frames then run in this order:

1. `ActivityStep` spends one action, and lets foes react if the talent is Risky. It repeats for each step, by way of
   `ResumeActivity` for an open activity.
2. `CompleteTalent` checks the target again, fixes the numbers and pays the costs.
3. `ResolveTarget` runs for each target. It asks for Essence if that is needed, and pushes any `Resolve` roll.
4. `AfterRoll` lets the target react, before a hit takes effect or after a miss.
5. `QueueEffects` pushes an `effects.ApplyEffect` for each effect of the result.
6. `Fumbled` costs an action or a Ding, after a fumble with a weapon.
7. `CheckEssenceDeath` kills whoever paid their last Essence and has no Hits.
8. `health.EssenceOrUnconscious` follows if a Dying user made an Attack or did something Risky.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.multiverse.combat import actions, conditions, effects, health, reactions, targeting
from delve.games.multiverse.entries import attacks
from delve.games.multiverse.model.events import Spent, Used
from delve.games.multiverse.model.stat_block import stat_block
from delve.games.multiverse.model.world import CALLS, CREATURES, Actor, Frame, Play, Result, TalentUse, swapped
from delve.games.multiverse.stats import modifiers, positions, vision
from delve.games.multiverse.stats.resolutions import Resolution, Resolve, RollResultFrame
from delve.kernel.prompts import Answer, Option, Prompt, Refusal

DINGS_TO_USELESS = 3
ESSENCE = "essence"
"""This standing order says whether to spend Essence on Healing and Morph effects.

Even under "always", one of the party who is not Dying is asked about their last Essence.
"""


def options(play: Play, actor: Actor, only: TalentUse | None = None) -> Iterator[Option]:
    """Yield each use of a talent on each target, barred or not. With `only`, every other use is skipped."""
    begun = actor.casting[0] if actor.casting else None
    if begun and only in (None, begun):
        yield Option(Use(begun), barred=targeting.why_not_use(play, actor, begun))
    position, figure = positions.locate(play, actor)
    known, uses = vision.known_figures(position, figure), targeting.untargeted_uses(figure.block)
    if only:
        known = [other for other in known if other.id == only.target]
        uses = [wanted] if (wanted := only.untargeted) in uses else []
    for plain in uses:
        aim, unusable = play.content.talents[plain.talent].target, targeting.why_not_attempt(play, actor, plain)
        if aim == "self":
            targets: list[str | None] = [] if only and only.target else [None]
        else:
            targets = [other.id for other in known if targeting.fits_aim(figure, aim, other)]
        for target in targets:
            deed = TalentUse(plain.talent, target, plain.item, plain.sacrifice)
            if deed != begun:
                yield Option(Use(deed), barred=unusable or targeting.why_not_reach(play, actor, deed))


class Use(Answer, tag="use", frozen=True):
    deed: TalentUse

    def apply(self, play: Play, role: str) -> None:
        begin(play, play.world.actors[play.world.active or ""], self.deed)


class Aim(Answer, tag="aim", frozen=True):
    """The actor aims a burst or a line at a square. It is a form, since the squares are too many to list."""

    talent: str
    square: int
    item: str | None = None
    sacrifice: bool = False

    @property
    def deed(self) -> TalentUse:
        return TalentUse(self.talent, None, self.item, self.sacrifice, self.square)

    def why_not_make(self, play: Play, actor: Actor) -> str | None:
        deed = self.deed
        if deed.untargeted not in targeting.aimable_uses(stat_block(play, actor)):
            return f"{actor.name} has no such talent that can be aimed at a square."
        return targeting.why_not_use(play, actor, deed)

    def apply(self, play: Play, role: str) -> None:
        actor = play.world.actors[play.world.active or ""]
        if reason := self.why_not_make(play, actor):
            raise Refusal(reason)
        begin(play, actor, self.deed)


def forms(play: Play, actor: Actor) -> tuple[type[Answer], ...]:
    return (Aim,) if targeting.aimable_uses(stat_block(play, actor)) else ()


def begin(play: Play, actor: Actor, deed: TalentUse) -> None:
    if not (actor.casting and actor.casting[0] == deed):
        conditions.interrupt(play, actor)
        actor.casting = deed, actor.progress.pop(deed.talent, 0)
    play.push(ActivityStep(actor.id, deed))


class ActivityStep(Frame, tag="performing", frozen=True):
    """This frame spends the action for one step of an activity. Most talents have just one step."""

    actor: str
    deed: TalentUse
    provoked: bool = False

    def run(self, play: Play) -> None:
        actor, talent = play.world.actors[self.actor], play.content.talents[self.deed.talent]
        if actor.casting is None or actor.casting[0] != self.deed:
            return
        done = actor.casting[1]
        if targeting.takes_actions(play, actor, self.deed):
            if not actions.available(actor, talent.id):
                return vision.log_happening(play, actor, "begins", talent.name)
            actions.spend(play, actor, talent.id, continuing=True)
        done += 1
        last = done >= talent.steps
        # Only a constrained activity can be broken off by a blow, and only between its steps.
        if last or talent.open:
            actor.casting = None
            if not last:
                actor.progress[talent.id] = done
        else:
            actor.casting = self.deed, done
        risky = "risky" in targeting.elements(play, self.deed) and talent.kind != "reaction" and not self.provoked
        then = CompleteTalent(actor.id, self.deed) if last else _next_step(self, talent.open)
        play.push(*(reactions.window(play, "risky", actor) if risky else ()), then)


def _next_step(step: ActivityStep, open_activity: bool) -> Frame:
    return ResumeActivity(step.actor, step.deed) if open_activity else ActivityStep(step.actor, step.deed, True)


class ResumeActivity(Frame, tag="resuming", frozen=True):
    """This frame goes on with an open activity while actions last. Whatever happens, its progress is kept."""

    actor: str
    deed: TalentUse

    def run(self, play: Play) -> None:
        actor = play.world.actors[self.actor]
        if actor.fate is None and targeting.why_not_attempt(play, actor, self.deed) is None:
            actor.casting = self.deed, actor.progress.pop(self.deed.talent, 0)
            play.push(ActivityStep(self.actor, self.deed, True))
        else:
            vision.log_happening(play, actor, "begins", play.content.talents[self.deed.talent].name)


class CompleteTalent(Frame, tag="completing", frozen=True):
    actor: str
    deed: TalentUse

    def run(self, play: Play) -> None:
        world, deed = play.world, self.deed
        actor, talent = world.actors[self.actor], play.content.talents[deed.talent]
        if actor.fate or actions.why_not_spend(actor, "falling" if talent.trigger == "falling" else talent.id):
            return
        if targeting.why_not_reach(play, actor, deed):
            return vision.log_happening(play, actor, "lost_activity", talent.name)
        elements = targeting.elements(play, deed)
        position, figure = positions.locate(play, actor)
        # The numbers are fixed now, so that one Attack on an area counts once, and still comes from hiding.
        rolls = [
            ResolveTarget(
                actor.id, deed, target.id, targeting.true_resolution(position, figure, deed, target, actor.attacks)
            )
            for target in targeting.caught(play, position, figure, deed, position.standing)
        ]
        if "attack" in elements:
            actor.attacks += 1
        if figure.hiding and targeting.reveals(play, deed):
            actions.unhide(play, actor)
        self.announce(play, actor)
        self.pay(play, actor)
        if "loud" in elements:
            actions.make_noise(play, actor)
        strenuous = not actor.hits and ("attack" in elements or "risky" in elements)
        strain = [health.EssenceOrUnconscious(actor.id)] if strenuous else []
        death = [CheckEssenceDeath(actor.id)] if talent.essence or not (actor.hits or actor.essence) else []
        play.push(*rolls, *death, *strain)

    def announce(self, play: Play, actor: Actor) -> None:
        deed, talent = self.deed, play.content.talents[self.deed.talent]
        target = play.world.actors[deed.target] if deed.target not in (None, actor.id) and deed.target else None
        name = vision.name(play, actor, target)
        item = attacks.item_named(play.content, deed.item).name if deed.item and name != vision.UNSEEN else ""
        target_name = target.name if target else ""
        used = Used(name, talent.name, talent.icon, target_name, item, deed.sacrifice, talent.kind == "reaction")
        unnoticed = talent.roll and talent.roll.against == "awareness" and not talent.roll.obvious
        # Whatever is done to a creature that the party cannot see would show that it is there.
        vision.emit_about(play, actor if unnoticed and vision.seen(play, target or actor) else target or actor, used)

    def pay(self, play: Play, actor: Actor) -> None:
        deed, talent = self.deed, play.content.talents[self.deed.talent]
        if deed.sacrifice:
            actor.sacrificed.append(talent.id)
        if talent.uses is not None:
            actor.uses[talent.id] = actor.uses.get(talent.id, 0) + 1
        if cost := min(talent.heroics, actor.heroics):
            actor.heroics -= cost
            vision.emit_about(play, actor, Spent(actor.name, "heroics", cost, actor.heroics))
        health.lose_essence(play, actor, talent.essence, paying=True)
        if talent.sustained:
            actor.sustaining = talent.id
        gear = targeting.charged(play.content, actor.gear, deed.item) if deed.item and not talent.weapon else None
        if gear and gear.left:
            used_up = gear.left == 1 and not play.content.items[gear.item].daily
            actor.gear = swapped(actor.gear, gear, *([] if used_up else [replace(gear, left=gear.left - 1)]))


class CheckEssenceDeath(Frame, tag="settling", frozen=True):
    """This frame kills an actor who paid with their last Essence and still has no Hits."""

    actor: str

    def run(self, play: Play) -> None:
        actor = play.world.actors[self.actor]
        if actor.fate is None:
            health.lose_essence(play, actor, 0)


class ResolveTarget(Frame, tag="affecting", frozen=True):
    """This frame resolves a talent on one target. Healing and Morph wait for the target's Essence (M25)."""

    actor: str
    deed: TalentUse
    target: str
    resolution: Resolution | None

    def _takes_essence(self, play: Play) -> bool:
        return targeting.takes_essence(play.content.talents[self.deed.talent])

    def waits(self, play: Play) -> bool:
        target, talent = play.world.actors[self.target], play.content.talents[self.deed.talent]
        if not self._takes_essence(play) or talent.forced or target.fate or not target.essence:
            return False
        if targeting.suppressed(play, talent, target) or targeting.has_nothing_to_heal(play, self.deed, target):
            return False
        if self.target == self.actor and not talent.area:  # Its user has just chosen this.
            return False
        order = target.habits.get(ESSENCE, "always")
        last = target.essence == 1 and target.hits > 0 and target.role != CREATURES
        return (order == "ask" and self.target != self.actor) or (last and order != "never")

    def prompts(self, play: Play) -> Iterator[Prompt]:
        options = (Option(Accept(True, self.deed.talent)), Option(Accept(False, self.deed.talent)))
        yield Prompt(play.world.actors[self.target].player, "essence", self.target, options)

    def run(self, play: Play) -> None:
        target = play.world.actors[self.target]
        chosen = self.target == self.actor and (target.essence > 1 or not play.content.talents[self.deed.talent].area)
        self.proceed(play, willing=chosen or target.habits.get(ESSENCE) != "never")

    def proceed(self, play: Play, willing: bool) -> None:
        target, talent = play.world.actors[self.target], play.content.talents[self.deed.talent]
        if target.fate and talent.target != "corpse":
            return
        if targeting.suppressed(play, talent, target):
            return vision.log_happening(play, target, "suppressed", talent.name)
        if self._takes_essence(play):
            if targeting.has_nothing_to_heal(play, self.deed, target):
                return
            if not (willing or talent.forced):
                return vision.log_happening(play, target, "refuses", talent.name)
            if not target.essence or not modifiers.living(target):
                return vision.log_happening(play, target, "no_essence", talent.name)
        if self.resolution:
            landing = AfterRoll(actor=self.actor, deed=self.deed, target=self.target, secret=self.resolution.secret)
            play.push(Resolve(self.actor, self.target, self.resolution), landing)
        elif talent.roll:
            vision.log_happening(play, target, "immune", talent.name)
        else:
            play.push(QueueEffects(self.actor, self.deed, self.target, "success"))


class Accept(Answer, tag="accept", frozen=True):
    willing: bool
    talent: str

    def apply(self, play: Play, role: str) -> None:
        play.pop(ResolveTarget).proceed(play, self.willing)


class AfterRoll(RollResultFrame, tag="landing", frozen=True, kw_only=True):
    """This frame runs once the die is known.

    The target may react to a hit before it takes effect, and to a miss after.
    """

    actor: str
    deed: TalentUse
    target: str
    secret: bool

    def run(self, play: Play) -> None:
        actor, target = play.world.actors[self.actor], play.world.actors[self.target]
        hostile = play.content.talents[self.deed.talent].target == "foe" or target.opposes(actor)
        window = (
            reactions.window(play, "hit" if self.succeeded else "missed", target, actor)
            if hostile and not self.secret
            else []
        )
        effect = QueueEffects(self.actor, self.deed, self.target, self.result)
        play.push(*([*window, effect] if self.succeeded else [effect, *window]))


class QueueEffects(Frame, tag="taking_effect", frozen=True):
    actor: str
    deed: TalentUse
    target: str
    result: Result

    def run(self, play: Play) -> None:
        talent, target = play.content.talents[self.deed.talent], play.world.actors[self.target]
        listed = targeting.effects(play, self.deed, self.result)
        if listed and targeting.takes_essence(talent):
            health.lose_essence(play, target, 1, paying=True)
            play.push(CheckEssenceDeath(target.id))
        if self.result == "fumble" and talent.weapon:
            play.push(Fumbled(self.actor, self.deed.item))
        crit = self.result == "crit"
        play.push(
            *[effects.ApplyEffect(effect, self.target, talent.name, self.actor, self.deed, crit) for effect in listed]
        )


class Fumbled(Frame, tag="fumbled", frozen=True):
    """This frame has the Delve Master pick a lost action or a Ding, unless only one of them could matter (M18)."""

    actor: str
    item: str | None

    def _can_ding(self, play: Play) -> bool:
        weapon = attacks.item_named(play.content, self.item).weapon if self.item else None
        return bool(weapon and not weapon.natural and play.world.actors[self.actor].carried(self.item))

    def waits(self, play: Play) -> bool:
        return self._can_ding(play) and play.world.actors[self.actor].actions > 0

    def prompts(self, play: Play) -> Iterator[Prompt]:
        yield Prompt(CALLS, "fumble", self.actor, (Option(ChooseFumble(ding=False)), Option(ChooseFumble(ding=True))))

    def run(self, play: Play) -> None:
        self.settle(play, ding=self._can_ding(play))

    def settle(self, play: Play, ding: bool) -> None:
        actor = play.world.actors[self.actor]
        gear = actor.carried(self.item)
        if ding and gear:
            useless = gear.dings + 1 >= DINGS_TO_USELESS
            actor.gear = swapped(actor.gear, gear, replace(gear, dings=gear.dings + 1, useless=useless))
            vision.log_happening(play, actor, "useless" if useless else "ding", play.content.items[gear.item].name)
        elif actor.actions:
            conditions.lose_actions(actor, 1)
            vision.log_happening(play, actor, "loses_action")


class ChooseFumble(Answer, tag="blunder", frozen=True):
    ding: bool

    def apply(self, play: Play, role: str) -> None:
        play.pop(Fumbled).settle(play, self.ding)
