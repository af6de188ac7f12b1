"""Losing Hits and Essence, and the ways out of life (M45 to M49)."""

from collections.abc import Iterator

from delve.games.multiverse import conditions, falling, modifiers, reactions, states, vision
from delve.games.multiverse.entries import Element
from delve.games.multiverse.events import Ceased, Fell, Gained, Healed, Spent
from delve.games.multiverse.world import Actor, Condition, Fate, Frame, Play
from delve.kernel.prompts import Answer, Option, Prompt

FROM_WOUNDS = "wounds"
"""The name on an Unconscious state that Dying caused."""


def harm(play: Play, actor: Actor, amount: int, elements: tuple[Element, ...] = ()) -> None:
    if amount <= 0 or actor.fate:
        return
    actor.alert, was_senseless = True, states.senseless(actor)
    conditions.interrupt(play, actor)
    conditions.end(play, actor, "asleep")
    if actor.hits:
        actor.hits = max(0, actor.hits - amount)
        if not actor.hits:
            _at_zero(play, actor, elements)
    elif was_senseless:
        lose_essence(play, actor, 1)
    else:
        play.push(Enduring(actor.id))


def _at_zero(play: Play, actor: Actor, elements: tuple[Element, ...]) -> None:
    kind = actor.kind
    if not modifiers.living(actor):
        depart(play, actor, "destroyed")
    elif kind.nature == "immortal":
        depart(play, actor, kind.at_home or "banished")
    elif {"necromancy", "demonic"}.intersection(elements):
        _face_death(play, actor, "lost")
    elif kind.dying and actor.essence:
        vision.tell(play, actor, Gained(actor.name, "dying"))
    else:
        _face_death(play, actor, "dead")


def lose_essence(play: Play, actor: Actor, amount: int, paying: bool = False) -> None:
    """While `paying` for Healing, death waits to see whether Hits come of it (M25)."""
    if amount := min(amount, actor.essence):
        actor.essence -= amount
        vision.tell(play, actor, Spent(actor.name, "essence", amount, actor.essence))
    if not paying and not actor.hits and not actor.essence:
        _face_death(play, actor, "dead")


def _face_death(play: Play, actor: Actor, fate: Fate) -> None:
    play.push(*reactions.window(play, "ally_dies", actor), Perishing(actor.id, fate))


class Perishing(Frame, tag="perishing", frozen=True):
    actor: str
    fate: Fate

    def run(self, play: Play) -> None:
        actor = play.world.actors[self.actor]
        if not actor.hits and actor.fate is None:
            depart(play, actor, self.fate)


def depart(play: Play, actor: Actor, fate: Fate) -> None:
    vision.tell(play, actor, Fell(actor.name, fate, actor.side == "heroes"))
    conditions.release(play, actor)
    conditions.undrag(play, actor)
    actor.fate, actor.conditions, actor.casting, actor.puppeteer = fate, [], None, None
    actor.actions = actor.haste = 0
    if actor.replaced:  # Its seat is gone, so any Confused creature that it was playing goes back.
        for puppet in (other for other in play.world.present if other.puppeteer == actor.role):
            puppet.puppeteer = None
    if actor.corpse:
        actor.hits = actor.essence = 0
    vision.look(play)


def heal(play: Play, actor: Actor, amount: int) -> None:
    amount = min(amount, actor.kind.hits - actor.hits)
    if amount <= 0 or actor.fate:
        return
    vision.tell(play, actor, Healed(actor.name, amount))
    if not actor.hits:
        vision.tell(play, actor, Ceased(actor.name, "dying"))
    actor.hits += amount
    conditions.end_where(play, actor, lambda condition: condition.name == FROM_WOUNDS)


def revive(play: Play, actor: Actor, hits: int) -> None:
    actor.fate, actor.hits, actor.essence = None, max(1, min(hits, actor.kind.hits)), 0
    vision.note(play, actor, "revived")
    conditions.gain(play, actor, Condition(state="prone"))
    falling.make_room(play, actor)


class Enduring(Frame, tag="enduring", frozen=True):
    """M46: lose 1 Essence, or fall Unconscious."""

    actor: str

    def waits(self, play: Play) -> bool:
        actor = play.world.actors[self.actor]
        return actor.fate is None and not actor.hits and actor.essence > 0 and not states.senseless(actor)

    def prompts(self, play: Play) -> Iterator[Prompt]:
        actor = play.world.actors[self.actor]
        routine = None if vision.seen(play, actor) else Endure(False)
        yield Prompt(actor.player, "endure", actor.id, (Option(Endure(True)), Option(Endure(False))), routine=routine)


class Endure(Answer, tag="endure", frozen=True):
    stay_awake: bool

    def enact(self, play: Play, role: str) -> None:
        actor = play.world.actors[play.pop(Enduring).actor]
        if self.stay_awake:
            lose_essence(play, actor, 1)
        else:
            conditions.gain(play, actor, Condition(state="unconscious", name=FROM_WOUNDS, lasting=True))
            play.push(falling.Footing(actor.id))
            vision.look(play)
