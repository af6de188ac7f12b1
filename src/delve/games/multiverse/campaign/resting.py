"""This module runs rest and daily preparations (M08, M09), and charges for attunement (M05)."""

from collections.abc import Iterator
from typing import Literal

from msgspec.structs import replace

from delve.games.multiverse.campaign import timekeeping
from delve.games.multiverse.combat import conditions, health
from delve.games.multiverse.model.campaign_events import Rested
from delve.games.multiverse.model.world import Actor, Frame, Play
from delve.games.multiverse.stats import modifiers
from delve.kernel.prompts import Answer, Option
from delve.kernel.seats import EVERYONE
from delve.story import telling

SHORT, FULL, LIE_IN = 4 * 60, 8 * 60, 6 * 60


def helps(play: Play, minutes: int) -> bool:
    world = play.world
    return world.healed_at is None or world.minutes + minutes - world.healed_at >= timekeeping.DAY


def prepare(play: Play, actor: Actor) -> None:
    """Make an actor's daily preparations. Each attuned item takes its Essence anew, but never the last."""
    actor.essence, actor.heroics = modifiers.essence_total(actor), modifiers.heroics_total(actor)
    actor.sacrificed, actor.uses = [], {}
    prepared = []
    for gear in actor.gear:
        item, attuned = play.content.items[gear.item], gear.attuned and actor.essence > 1
        prepared.append(replace(gear, left=item.liters or (item.charges if item.daily else gear.left), attuned=attuned))
        actor.essence -= attuned
    actor.gear = tuple(prepared)


def begin(play: Play, minutes: int) -> None:
    """Start a rest. Any random encounter finds the camp before anyone is asleep."""
    evening = (timekeeping.Dusk(), timekeeping.CheckRandomEncounter()) if play.world.journey else ()
    play.push(*telling.once(play, "camp"), *evening, timekeeping.PassTime(minutes, asleep=True), Waking(minutes))


class Waking(Frame, tag="waking", frozen=True):
    """This frame ends a rest with healing and preparations. Those who have been `tended` heal by M63 instead."""

    minutes: int
    tended: tuple[str, ...] = ()

    def run(self, play: Play) -> None:
        world, prepared = play.world, helps(play, 0)
        timekeeping.fall_asleep(play)  # A day of Recuperating has its night too.
        play.emit(EVERYONE, Rested(round(self.minutes / timekeeping.HOUR), prepared))
        for actor in (actor for actor in (*world.party, *world.bench) if actor.fate is None):
            if self.minutes >= FULL and not (world.journey and world.journey.day.hungry):
                conditions.end(play, actor, "fatigued")
            if prepared:
                prepare(play, actor)
                times = 3 if actor.id in self.tended else 2 if self.minutes >= FULL else 1
                health.heal(play, actor, times * actor.attribute("endurance"))
        world.healed_at = world.minutes if prepared else world.healed_at


class Rest(Answer, tag="rest", frozen=True):
    hours: Literal[4, 8, 24]

    def apply(self, play: Play, role: str) -> None:
        begin(play, self.hours * 60)


def night(play: Play) -> int:
    """Return the minutes to sleep: until dawn, or a little longer if 24 hours since the last
    preparations are then up.
    """
    world = play.world
    minutes = timekeeping.until_dawn(world.minutes)
    minutes = minutes if minutes >= SHORT else FULL
    ready = (world.healed_at or 0) + timekeeping.DAY - world.minutes
    return ready if not helps(play, minutes) and ready <= minutes + LIE_IN else minutes


class Camp(Answer, tag="camp", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        begin(play, night(play))


def options(play: Play) -> Iterator[Option]:
    journey = play.world.journey
    if journey and journey.scripted and journey.scene.hurried:
        yield Option(Camp(), barred="There is no time to rest here.")
        return
    for rest in (Rest(4), Rest(8)) if play.world.journey else (Rest(4), Rest(8), Rest(24)):
        wearied = rest.hours == 8 and any(hero.condition("fatigued") for hero in play.world.heroes)
        useful = wearied or helps(play, rest.hours * 60)
        yield Option(rest, barred=None if useful else "Rest and preparations help once in 24 hours.")
    if play.world.journey:
        yield Option(Camp())
