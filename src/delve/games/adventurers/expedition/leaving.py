"""This module handles leaving the dungeon, gaining a Level, and the expedition's end (A40, A41)."""

from collections.abc import Iterator
from typing import Literal

from delve.games.adventurers.core import alarm, effects, health, loot, missions, pools
from delve.games.adventurers.core.clues import quest_of
from delve.games.adventurers.expedition import belongings
from delve.games.adventurers.expedition.camping import CAMPS_EACH
from delve.games.adventurers.model.characters import Adventurer
from delve.games.adventurers.model.entries import SPECIALS, Special
from delve.games.adventurers.model.events import Ended, Leveled, Returned
from delve.games.adventurers.model.world import Frame, Play, World
from delve.kernel.game import Outcome
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import EVERYONE, PARTY
from delve.story import campaign

TIME_OUTSIDE = 3
NO_AP_KEPT = "The AP that was kept for Levels has been spent."
NO_EXIT = "A Level needs a newly found way out, and the entry is not one."


def come_out(play: Play) -> None:
    loot.share_out(play)
    effects.emit_scene(play, "leave")
    for who in play.world.living:
        who.may_level = who.levels_taken < play.world.exits_found


class Leave(Answer, tag="leave", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        world = play.world
        come_out(play)
        if world.prize:
            return end(play, "victory")
        if missions.is_lost(world):
            return end(play, "defeat")
        world.phase, world.narrations = "outside", []
        for who in world.living:
            who.end_encounter()
            who.dark, who.edges = False, []
            health.heal(play, who, who.full_health - who.health)
        return play.push(Outside())


class Outside(Frame, tag="outside", frozen=True):
    def waits(self, play: Play) -> bool:
        return True

    def prompts(self, play: Play) -> Iterator[Prompt]:
        yield Prompt(PARTY, "outside", options=(Option(GoBackIn()), Option(GiveUp())))


class GoBackIn(Answer, tag="go_back_in", frozen=True):
    """The party goes back in, rested and restocked (A39). Its coming and going raises the alarm."""

    def apply(self, play: Play, role: str) -> None:
        world = play.world
        play.pop(Outside)
        world.phase = "delving"
        world.supplies = max(world.supplies, CAMPS_EACH * len(world.living))
        for who in world.party:
            who.may_level = False
        effects.emit_scene(play, "restock")
        alarm.raise_alarm(play)
        missions.change_time(play, -TIME_OUTSIDE)
        play.emit(EVERYONE, Returned(world.area.name))


class GiveUp(Answer, tag="give_up", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        belongings.forfeit(play)
        end(play, "retreat")


def end(play: Play, outcome: Outcome, words: str = "") -> None:
    """End the expedition. In a defeat, the survivors get out but lose all their treasure.

    A party that walks out of a failed rescue keeps it.
    """
    world, quest = play.world, quest_of(play)
    world.phase, world.outcome, world.fight = "ended", outcome, None
    if outcome == "defeat" and not (missions.is_lost(world) and world.conscious):
        for who in world.party:
            who.items = []
    gold = sum(item.kind.worth for who in world.party for item in who.items)
    world.narrations = []
    if world.mission and not words and outcome != "retreat":
        words = missions.line(play, "won" if outcome == "victory" else "lost")
    world.ending = words or {"victory": quest.victory, "defeat": quest.defeat}.get(outcome, "")
    play.emit(EVERYONE, Ended(outcome, world.ending, gold))
    play.stack.clear()
    campaign.close(play, outcome, quest.id, quest.name)


def levels_due(world: World, who: Adventurer) -> int:
    """Return how many Levels the adventurer has yet to choose."""
    return 0 if who.state == "dead" else int(who.may_level) + min(who.levels_kept, world.ap_kept)


def level_prompts(play: Play) -> Iterator[Prompt]:
    """Offer each Level to the adventurer's own player. One that cannot be had is listed with the reason."""
    world = play.world
    for who in world.living:
        if who.levels_kept and world.ap_kept:
            cost, why_not_gain = 0, None
        elif who.may_level:
            cost, why_not_gain = 1, None
        elif who.levels_kept and world.phase == "gathering":
            cost, why_not_gain = 0, NO_AP_KEPT
        elif world.phase in ("outside", "ended") and world.outcome != "defeat" and not world.exits_found:
            cost, why_not_gain = 1, NO_EXIT
        else:
            continue
        gains: list[Special | Literal["health"]] = [special for special in SPECIALS if who.specials.count(special) < 2]
        options = tuple(pools.priced(play, GainLevel(gain), cost, why_not_gain) for gain in ("health", *gains))
        yield Prompt(who.id, "level", str(who.level), options, blocking=False, lasting=True)


class GainLevel(Answer, tag="gain_level", frozen=True):
    gain: Special | Literal["health"]

    def apply(self, play: Play, role: str) -> None:
        who = play.world.adventurer(role)
        if who.levels_kept and play.world.ap_kept:
            who.levels_kept -= 1
            play.world.ap_kept -= 1
        else:
            pools.move(play, 1, "ap", "nowhere", "level", who.name)
            who.levels_taken, who.may_level = who.levels_taken + 1, False
        who.level += 1
        improved = self.gain != "health" and who.grade(self.gain) == 1
        if self.gain == "health":
            who.traits["health"] += 1
            who.health += who.standing
        else:
            who.specials.append(self.gain)
        play.emit(EVERYONE, Leveled(who.name, who.level, self.gain, improved))
