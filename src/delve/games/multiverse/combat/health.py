"""This module deals damage, takes Hits and Essence away, and handles dying and death (M16, M45 to M49).

`DealDamage` lets the owner pick among bonuses of one type, if they have asked to. `RollDamage` then rolls the dice,
logs the total and hands it on:

1. `harm` takes Hits. At 0, what is not alive is Destroyed, an Immortal is Banished unless it is at home, and a
   necromantic or demonic blow leaves its victim Lost. Anyone else dies, or is Dying if they can be and have Essence.
2. More harm to the Dying pushes `EssenceOrUnconscious`, or takes 1 Essence from one who is already Unconscious.
3. `lose_essence` brings on death once both Hits and Essence are gone.
4. Before a Hero dies, allies may react. `Death` then calls `remove_from_play`, unless the actor has regained Hits.

`heal` ends Dying, and `revive` brings back the dead.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.multiverse.combat import conditions, falling, reactions
from delve.games.multiverse.combat.bosses import phases
from delve.games.multiverse.combat.damage import Damage, build_damage
from delve.games.multiverse.entries.combat import DamageEffect, Element
from delve.games.multiverse.entries.damage_types import DamageType
from delve.games.multiverse.model.events import Ceased, Damaged, Fell, Gained, Healed, Part, Spent
from delve.games.multiverse.model.world import CALLS, CREATURES, Actor, Fate, Frame, HeldState, Play, RollFrame
from delve.games.multiverse.stats import modifiers, states, vision
from delve.kernel.prompts import Answer, Option, Prompt, Roll

FROM_WOUNDS = "wounds"
"""An Unconscious state has this name if Dying caused it."""
PICKING = "damage_bonus"
"""Under this standing order, "always" takes the damage bonus with the best average."""
_LEFT_BEHIND = ("grabbed", "falling", "floating", "hidden")
"""One of the party who flees keeps every state but these."""
_ELEMENTS: dict[DamageType, tuple[Element, ...]] = {
    "fire": ("fire",),
    "cold": ("cold",),
    "electricity": ("electricity",),
}


def sourceless_damage(play: Play, target: Actor, dice: str, kind: DamageType, label: str) -> Frame:
    """Return the frame for damage that nobody deals, such as from flames or a fall."""
    effect, elements = DamageEffect(dice=dice, type=kind), _ELEMENTS.get(kind, ())
    return DealDamage(None, target.id, build_damage(None, target.kind, effect, label, elements=elements))


class DealDamage(Frame, tag="dealing", frozen=True):
    """This frame deals damage. First the owner picks among bonuses of one type, if they have asked to (M16)."""

    source: str | None
    target: str
    blow: Damage

    def _rivals(self) -> list[Part]:
        parts = self.blow.parts
        settled = {part.type for part in parts if part.label in self.blow.picked}
        contested = next(
            (p.type for p in parts if p.type and p.type not in settled and sum(o.type == p.type for o in parts) > 1),
            None,
        )
        return [part for part in parts if contested and part.type == contested]

    def waits(self, play: Play) -> bool:
        asks = self.source and play.world.actors[self.source].habits.get(PICKING) == "ask"
        return bool(asks and self._rivals() and vision.seen(play, play.world.actors[self.target]))

    def prompts(self, play: Play) -> Iterator[Prompt]:
        assert self.source
        options = tuple(Option(PickBonus(part.label, part.amount, part.dice)) for part in self._rivals())
        yield Prompt(play.world.actors[self.source].player, "bonus", self.source, options)

    def run(self, play: Play) -> None:
        if play.world.actors[self.target].fate is None:
            rolling = RollDamage(self.source, self.target, self.blow)
            if self.blow.formula()[0]:
                play.push(rolling)
            else:
                rolling.on_rolled(play, ())


class PickBonus(Answer, tag="pick_bonus", frozen=True):
    label: str
    amount: int
    dice: tuple[int, ...]

    def apply(self, play: Play, role: str) -> None:
        dealing = play.pop(DealDamage)
        play.push(replace(dealing, blow=replace(dealing.blow, picked=(*dealing.blow.picked, self.label))))


class RollDamage(RollFrame, tag="roll_damage", frozen=True):
    source: str | None
    target: str
    blow: Damage

    def dice(self, play: Play) -> tuple[str, Roll]:
        actors = play.world.actors
        unseen = not vision.seen(play, actors[self.target])
        return actors[self.source].player if self.source else CALLS, Roll(self.blow.formula()[0], secret=unseen)

    def on_rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        actors = play.world.actors
        target, (flat, parts) = actors[self.target], self.blow.ranked()
        amount = max(0, flat + sum(faces))
        if self.source and not vision.seen(play, actors[self.source]) and vision.seen(play, target):
            parts, faces = (), ()
        vision.emit_about(
            play, target, Damaged(target.name, amount, self.blow.type, parts, faces, target.side == "heroes")
        )
        harm(play, target, amount, self.blow.elements)


def harm(play: Play, actor: Actor, amount: int, elements: tuple[Element, ...] = ()) -> None:
    if amount <= 0 or actor.fate:
        return
    actor.alert, was_senseless = True, states.is_unconscious(actor)
    conditions.interrupt(play, actor)
    conditions.end(play, actor, "asleep")
    if actor.hits:
        actor.hits = max(0, actor.hits - amount)
        if not actor.hits:
            if not awaits_verdict(play, actor):
                phases.say_last_words(play, actor)
            _at_zero(play, actor, elements)
        elif actor.boss:
            play.push(phases.AdvancePhase(actor.id))
    elif was_senseless:
        lose_essence(play, actor, 1)
    else:
        play.push(EssenceOrUnconscious(actor.id))


def awaits_verdict(play: Play, actor: Actor) -> bool:
    """Say whether this is the villain of a campaign's adventure, whose fate the party decides after the fight."""
    saga = play.world.saga
    if not (saga and saga.chapter and actor.band == "villain"):
        return False
    return bool(actor.boss) or actor.name == saga.cards[saga.chapter.cast["villain"]].name


def _is_ward(play: Play, actor: Actor) -> bool:
    journey = play.world.journey
    bands = journey.adventure.bands.values() if journey and actor.side == "heroes" and actor.role == CREATURES else ()
    return any(band.ward == actor.name for band in bands)


def _at_zero(play: Play, actor: Actor, elements: tuple[Element, ...]) -> None:
    kind = actor.kind
    if awaits_verdict(play, actor) or _is_ward(play, actor):
        remove_from_play(play, actor, "surrendered")
    elif not modifiers.living(actor):
        remove_from_play(play, actor, "destroyed")
    elif kind.nature == "immortal":
        remove_from_play(play, actor, kind.at_home or "banished")
    elif {"necromancy", "demonic"}.intersection(elements):
        _face_death(play, actor, "lost")
    elif kind.dying and actor.essence:
        vision.emit_about(play, actor, Gained(actor.name, "dying"))
    else:
        _face_death(play, actor, "dead")


def lose_essence(play: Play, actor: Actor, amount: int, paying: bool = False) -> None:
    """Take Essence from an actor.

    While it is `paying` for Healing, death waits to see whether Hits come of it (M25).
    """
    if amount := min(amount, actor.essence):
        actor.essence -= amount
        vision.emit_about(play, actor, Spent(actor.name, "essence", amount, actor.essence))
    if not paying and not actor.hits and not actor.essence:
        _face_death(play, actor, "dead")


def _face_death(play: Play, actor: Actor, fate: Fate) -> None:
    play.push(*reactions.window(play, "ally_dies", actor), Death(actor.id, fate))


class Death(Frame, tag="perishing", frozen=True):
    actor: str
    fate: Fate

    def run(self, play: Play) -> None:
        actor = play.world.actors[self.actor]
        if not actor.hits and actor.fate is None:
            remove_from_play(play, actor, self.fate)


class RemoveFromPlay(Frame, tag="remove_from_play", frozen=True):
    """This frame removes one of several actors, so that each is told of by what the party sees when its turn comes."""

    actor: str
    fate: Fate

    def run(self, play: Play) -> None:
        remove_from_play(play, play.world.actors[self.actor], self.fate)


def remove_from_play(play: Play, actor: Actor, fate: Fate) -> None:
    down = fate == "surrendered" and not actor.hits
    vision.emit_about(play, actor, Fell(actor.name, fate, actor.side == "heroes", down, actor.boss is not None))
    conditions.release(play, actor)
    conditions.undrag(play, actor)
    escaped = fate == "fled" and actor.role != CREATURES
    actor.conditions = tuple(held for held in actor.conditions if escaped and held.state not in _LEFT_BEHIND)
    actor.fate, actor.casting, actor.puppeteer = fate, None, None
    actor.actions = actor.haste = 0
    if actor.replaced:  # Its seat is gone, so any Confused creature that it was playing goes back.
        for puppet in (other for other in play.world.present if other.puppeteer == actor.role):
            puppet.puppeteer = None
    if actor.corpse:
        actor.hits = actor.essence = 0


def heal(play: Play, actor: Actor, amount: int) -> None:
    amount = min(amount, actor.kind.hits - actor.hits)
    if amount <= 0 or actor.fate:
        return
    vision.emit_about(play, actor, Healed(actor.name, amount))
    if not actor.hits:
        vision.emit_about(play, actor, Ceased(actor.name, "dying"))
    actor.hits += amount
    conditions.end_where(play, actor, lambda condition: condition.name == FROM_WOUNDS)


def revive(play: Play, actor: Actor, hits: int) -> None:
    actor.fate, actor.hits, actor.essence = None, max(1, min(hits, actor.kind.hits)), 0
    vision.log_happening(play, actor, "revived")
    conditions.gain(play, actor, HeldState(state="prone"))
    falling.make_room(play, actor)


class EssenceOrUnconscious(Frame, tag="enduring", frozen=True):
    """This frame asks a Dying actor to lose 1 Essence or fall Unconscious (M46)."""

    actor: str

    def waits(self, play: Play) -> bool:
        actor = play.world.actors[self.actor]
        return actor.fate is None and not actor.hits and actor.essence > 0 and not states.is_unconscious(actor)

    def prompts(self, play: Play) -> Iterator[Prompt]:
        actor = play.world.actors[self.actor]
        standing_answer = None if vision.seen(play, actor) else Endure(False)
        yield Prompt(
            actor.player,
            "endure",
            actor.id,
            (Option(Endure(True)), Option(Endure(False))),
            standing_answer=standing_answer,
        )


class Endure(Answer, tag="endure", frozen=True):
    stay_awake: bool

    def apply(self, play: Play, role: str) -> None:
        actor = play.world.actors[play.pop(EssenceOrUnconscious).actor]
        if self.stay_awake:
            lose_essence(play, actor, 1)
        else:
            conditions.gain(play, actor, HeldState(state="unconscious", name=FROM_WOUNDS, lasting=True))
            play.push(falling.CheckGround(actor.id))
