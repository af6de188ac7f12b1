"""How an encounter ends (M51), and the rest that follows (M08, M09)."""

from collections.abc import Iterator
from typing import Literal

from delve.games.multiverse import dying, modifiers, states
from delve.games.multiverse.events import Ended, Happened, Rested
from delve.games.multiverse.world import CALLS, Frame, Play
from delve.kernel.game import Outcome
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import EVERYONE, PARTY

DAY = 24


def verdict(play: Play) -> Outcome | None:
    """How things stand once one side is out of the fight. The sleeping may yet wake."""
    actors = play.world.actors.values()
    fighting = [
        one
        for one in actors
        if one.fate is None and one.kind.nature != "object" and (one.hits or not states.senseless(one))
    ]
    if not any(one.hero for one in fighting):
        return "retreat" if any(one.hero and one.fate == "fled" for one in actors) else "defeat"
    return None if any(one.side == "adversaries" for one in fighting) else "victory"


def due(play: Play) -> bool:
    return not play.world.playing_on and verdict(play) is not None


class Ending(Frame, tag="ending", frozen=True):
    standstill: bool = False
    """Nobody could take a turn this round, and nothing is going to wear off."""

    def waits(self, play: Play) -> bool:
        return due(play) or (self.standstill and not play.world.playing_on)

    def prompts(self, play: Play) -> Iterator[Prompt]:
        yield Prompt(CALLS, "ending", options=(Option(End(verdict(play) or "defeat")), Option(PlayOn())))


class PlayOn(Answer, tag="play_on", frozen=True):
    def enact(self, play: Play, role: str) -> None:
        play.world.playing_on = True


class End(Answer, tag="end", frozen=True):
    outcome: Outcome

    def enact(self, play: Play, role: str) -> None:
        """Nothing that is counted in rounds outlasts the encounter."""
        world = play.world
        world.phase, world.outcome, world.active, world.decree = "ended", self.outcome, None, None
        play.stack.clear()
        play.tell(EVERYONE, Ended(self.outcome, world.round))
        for actor in world.present:
            if not actor.hits and not actor.essence:
                dying.depart(play, actor, "dead")
        for actor in world.actors.values():
            actor.conditions = [
                one for one in actor.conditions if one.name == dying.FROM_WOUNDS or one.state == "hidden"
            ]
            actor.actions = actor.haste = actor.attacks = 0
            actor.casting = actor.puppeteer = actor.dragging = None
            actor.uses, actor.turn = {}, "done"
            actor.progress.pop("roll_out", None)


class Retreat(Answer, tag="retreat", frozen=True):
    """The party makes for the ways out, or changes its mind. Bots follow the call."""

    on: bool

    def enact(self, play: Play, role: str) -> None:
        play.world.retreating = self.on
        play.tell(EVERYONE, Happened("The party", "retreat" if self.on else "rallies"))


def party_prompt(play: Play) -> Prompt:
    return Prompt(
        PARTY, "morale", options=(Option(Retreat(not play.world.retreating)), Option(End("defeat"))), blocking=False
    )


class Rest(Answer, tag="rest", frozen=True):
    """Rest, then make daily preparations. A day is eight hours' rest, and the wait until the next may be taken."""

    hours: Literal[4, 8, 24]

    def enact(self, play: Play, role: str) -> None:
        world = play.world
        world.hours += self.hours
        play.tell(EVERYONE, Rested(self.hours))
        world.healed_at = world.hours
        for actor in world.party:
            if actor.fate is None:
                actor.essence, actor.heroics = modifiers.essence_total(actor), modifiers.heroics_total(actor)
                actor.sacrificed = []
                dying.heal(play, actor, actor.attribute("endurance") * (1 if self.hours < 8 else 2))
                for gear in actor.gear:
                    gear.left = play.content.items[gear.item].liters or gear.left


def rests(play: Play) -> Iterator[Option]:
    world = play.world
    for rest in (Rest(4), Rest(8), Rest(24)):
        too_soon = world.healed_at is not None and world.hours + rest.hours - world.healed_at < DAY
        yield Option(rest, barred="Rest and preparations help once in 24 hours." if too_soon else None)
