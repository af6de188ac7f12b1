"""Reactions (M19, M26, M28, M50). Each seat says ask, always or never, and a window that nobody can use is skipped."""

from collections.abc import Iterator, Sequence

from delve.games.multiverse import deeds, modifiers, states, talents, vision
from delve.games.multiverse.entries import SIDES, Trigger
from delve.games.multiverse.world import Actor, Deed, Frame, Play
from delve.kernel.prompts import Answer, Option, Prompt


def window(
    play: Play, trigger: Trigger, subject: Actor, other: Actor | None = None, spared: Sequence[str] = ()
) -> list["Reacting"]:
    """`subject` is whom the trigger befalls, and `other` who hit or missed them. Reactors go in the round's order."""
    if play.world.phase != "fighting":
        return []
    present = play.world.present
    if trigger == "risky":
        reactors = [
            foe
            for foe in present
            if foe.opposes(subject) and foe.id not in spared and states.threatens(play, foe, subject)
        ]
    elif trigger == "ally_dies":
        reactors = [ally for ally in present if ally.side == subject.side and ally is not subject and subject.hero]
    else:
        reactors = [subject]
    cause = (other or subject).id
    return [Reacting(one.id, trigger, cause) for one in sorted(reactors, key=lambda one: SIDES.index(one.side))]


class Reacting(Frame, tag="reacting", frozen=True):
    actor: str
    trigger: Trigger
    cause: str

    def choices(self, play: Play) -> list[Deed]:
        actor, cause = play.world.actors[self.actor], play.world.actors[self.cause]
        if actor.fate or (self.trigger == "falling" and not actor.condition("falling")):
            return []
        if self.trigger == "ally_dies" and (cause.hits or cause.fate):
            return []
        offered = [
            deed
            for talent in modifiers.talents(play, actor)
            if talent.trigger == self.trigger and actor.habits.get(talent.id) != "never"
            if talent.target == "self" or deeds.fits(actor, talent, cause)
            for deed in deeds.variants(play, actor, talent, None if talent.target == "self" else cause)
        ]
        if not offered or states.vulnerable(play, actor):
            return []
        squares = vision.field(play, actor, vision.lit(play))
        return [deed for deed in offered if deeds.barred(play, actor, deed, squares) is None]

    def waits(self, play: Play) -> bool:
        return bool(self.choices(play))

    def prompts(self, play: Play) -> Iterator[Prompt]:
        actor, choices = play.world.actors[self.actor], self.choices(play)
        # Asking about a creature that the party cannot see would make a pause that gives it away.
        unseen = not vision.seen(play, actor)
        usual = (React(deed) for deed in choices if not deed.sacrifice or not actor.actions)
        habitual = next((react for react in usual if unseen or actor.habits.get(react.deed.talent) == "always"), None)
        options = (*(Option(React(deed)) for deed in choices), Option(Refrain()))
        routine = habitual or (Refrain() if unseen else None)
        yield Prompt(actor.player, "react", f"{self.actor}/{self.trigger}/{self.cause}", options, routine=routine)


class React(Answer, tag="react", frozen=True):
    deed: Deed

    def enact(self, play: Play, role: str) -> None:
        talents.begin(play, play.world.actors[play.pop(Reacting).actor], self.deed)


class Refrain(Answer, tag="refrain", frozen=True):
    def enact(self, play: Play, role: str) -> None:
        play.pop(Reacting)
