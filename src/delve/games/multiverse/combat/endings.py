"""This module ends an encounter (M51)."""

from collections.abc import Iterator
from functools import lru_cache

from delve.games.multiverse.combat import conditions, falling, health, morale
from delve.games.multiverse.combat.bosses import phases
from delve.games.multiverse.model.events import Ended, Happened
from delve.games.multiverse.model.world import CALLS, EncounterBase, Frame, Play
from delve.games.multiverse.stats import positions, vision
from delve.games.multiverse.stats.positions import RECENT, Position
from delve.kernel.game import Outcome
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import EVERYONE, PARTY


def verdict(play: Play) -> Outcome | None:
    """Return the outcome once one side is out of the fight or has broken, or an objective is decided, or else None.

    Sleepers still count, since they may wake.
    """
    position = positions.of(play)
    if outcome := _last_side_standing(position):
        return outcome
    objective = play.world.objective
    return (objective and objective.outcome) or ("victory" if morale.is_rout(play, position) else None)


@lru_cache(maxsize=RECENT)
def _last_side_standing(position: Position) -> Outcome | None:
    figures, heroes, adversaries = position.figures.values(), False, False
    for figure in figures:
        if figure.fate is None and figure.kind.nature != "object" and (figure.block.has_hits or not figure.unconscious):
            heroes, adversaries = heroes or figure.hero, adversaries or figure.side == "adversaries"
            if heroes and adversaries:
                return None
    if heroes:
        return "victory"
    return "retreat" if any(figure.hero and figure.fate == "fled" for figure in figures) else "defeat"


def fight_is_decided(play: Play) -> bool:
    return not play.world.playing_on and verdict(play) is not None


class Ending(Frame, tag="ending", frozen=True):
    standstill: bool = False
    """Nobody could take a turn this round, and nothing is going to wear off."""
    round_over: bool = False

    def waits(self, play: Play) -> bool:
        return fight_is_decided(play) or (self.standstill and not play.world.playing_on)

    def prompts(self, play: Play) -> Iterator[Prompt]:
        yield Prompt(CALLS, "ending", options=(Option(End(verdict(play) or "defeat")), Option(PlayOn())))


class PlayOn(Answer, tag="play_on", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        play.world.playing_on = True


class End(Answer, tag="end", frozen=True):
    outcome: Outcome

    def apply(self, play: Play, role: str) -> None:
        """End the encounter. Falls finish at once, and the party's other states run their course afterwards."""
        world = play.world
        if play.stack and isinstance(top := play.stack[-1], Ending) and top.round_over:
            conditions.shorten(play, 1)
        world.phase, world.outcome, world.active, world.decree = "ended", self.outcome, None, None
        while play.stack and not isinstance(play.stack[-1], EncounterBase):
            play.stack.pop()
        routed = self.outcome == "victory" and morale.is_rout(play, positions.of(play))
        for actor in morale.still_fighting(play) if routed else ():
            vision.log_happening(play, actor, "breaks")
            health.remove_from_play(play, actor, "surrendered" if actor.kind.humanoid else "fled")
        for actor in world.actors.values():
            phases.stand_down(actor)
        play.emit(EVERYONE, Ended(self.outcome, world.round))
        for actor in world.present:
            if not actor.hits and not actor.essence:
                health.remove_from_play(play, actor, "dead")
        for actor in world.actors.values():
            conditions.leave_encounter(play, actor)
            if actor.condition("falling"):
                play.push(falling.Descent(actor.id))
            actor.actions = actor.haste = actor.attacks = 0
            actor.casting = actor.puppeteer = actor.dragging = None
            actor.uses, actor.turn, actor.free = {}, "done", []


class Retreat(Answer, tag="retreat", frozen=True):
    """The party makes for the ways out, or changes its mind. Bots follow the call."""

    on: bool

    def apply(self, play: Play, role: str) -> None:
        play.world.retreating = self.on
        play.emit(EVERYONE, Happened("The party", "retreat" if self.on else "rallies"))


def party_prompt(play: Play, *others: Option) -> Prompt:
    options = (Option(Retreat(not play.world.retreating)), Option(End("defeat")), *others)
    return Prompt(PARTY, "morale", options=options, blocking=False)
