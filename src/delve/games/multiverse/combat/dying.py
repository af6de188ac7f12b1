"""This module takes Hits and Essence away, and handles dying and death (M45 to M49).

1. `harm` takes Hits. At 0, what is not alive is Destroyed, an Immortal is Banished unless it is at home, and a
   necromantic or demonic blow leaves its victim Lost. Anyone else dies, or is Dying if they can be and have Essence.
2. More harm to the Dying pushes `EssenceOrUnconscious`, or takes 1 Essence from one who is already Unconscious.
3. `lose_essence` brings on death once both Hits and Essence are gone.
4. Before a Hero dies, allies may react. `Death` then calls `remove_from_play`, unless the actor has regained Hits.

`heal` ends Dying, and `revive` brings back the dead.
"""

from collections.abc import Iterator

from delve.games.multiverse.combat import conditions, falling, reactions
from delve.games.multiverse.entries.combat import Element
from delve.games.multiverse.model.events import Ceased, Fell, Gained, Healed, Spent
from delve.games.multiverse.model.world import Actor, Fate, Frame, HeldState, Play
from delve.games.multiverse.stats import modifiers, states, vision
from delve.kernel.prompts import Answer, Option, Prompt

FROM_WOUNDS = "wounds"
"""An Unconscious state has this name if Dying caused it."""


def harm(play: Play, actor: Actor, amount: int, elements: tuple[Element, ...] = ()) -> None:
    if amount <= 0 or actor.fate:
        return
    actor.alert, was_senseless = True, states.is_unconscious(actor)
    conditions.interrupt(play, actor)
    conditions.end(play, actor, "asleep")
    if actor.hits:
        actor.hits = max(0, actor.hits - amount)
        if not actor.hits:
            _at_zero(play, actor, elements)
    elif was_senseless:
        lose_essence(play, actor, 1)
    else:
        play.push(EssenceOrUnconscious(actor.id))


def _at_zero(play: Play, actor: Actor, elements: tuple[Element, ...]) -> None:
    kind = actor.kind
    if not modifiers.living(actor):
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


def remove_from_play(play: Play, actor: Actor, fate: Fate) -> None:
    vision.emit_about(play, actor, Fell(actor.name, fate, actor.side == "heroes"))
    conditions.release(play, actor)
    conditions.undrag(play, actor)
    actor.fate, actor.conditions, actor.casting, actor.puppeteer = fate, [], None, None
    actor.actions = actor.haste = 0
    if actor.replaced:  # Its seat is gone, so any Confused creature that it was playing goes back.
        for puppet in (other for other in play.world.present if other.puppeteer == actor.role):
            puppet.puppeteer = None
    if actor.corpse:
        actor.hits = actor.essence = 0
    vision.update_visibility(play)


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
            vision.update_visibility(play)
