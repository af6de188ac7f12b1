"""This module passes time: clocks, dawn and food, Forage, and a Risky day's random encounters (M26, M56, M61)."""

from delve.games.multiverse.adventure import edge_and_fatigue, region_map, requirements
from delve.games.multiverse.adventure.requests import ApplyConsequence, StartEncounter
from delve.games.multiverse.campaign import mishaps
from delve.games.multiverse.combat import conditions, health
from delve.games.multiverse.entries.adventures import Clock, Settlement, Site
from delve.games.multiverse.model.campaign_events import Dawned, Ticked
from delve.games.multiverse.model.world import CALLS, DAWN, Actor, Day, Frame, Play, RollFrame
from delve.games.multiverse.party import activity_cards, membership, party_log, rations
from delve.games.multiverse.stats import resolutions
from delve.games.multiverse.stats.resolutions import Resolve, RollResultFrame
from delve.kernel.prompts import Roll
from delve.kernel.seats import EVERYONE, REFEREE_ONLY

HOUR, DAY = 60, 24 * 60
NIGHTFALL = 20 * HOUR
QUIET_MARK, RISKY_MARK = 20, 16
"""A secret d20 must reach one of these for a random encounter."""
FED = {"success": 3, "crit": 6}


def until_dawn(minutes: int) -> int:
    return DAY - (minutes - DAWN) % DAY


def is_daylight(minutes: int) -> bool:
    return DAWN <= minutes % DAY < NIGHTFALL


def in_town(play: Play) -> bool:
    return isinstance(play.world.current_adventure.scene, Settlement)


def running(play: Play) -> dict[str, Clock]:
    journey = play.world.current_adventure
    clocks = journey.adventure.clocks.items() if journey.scripted else ()
    return {id: clock for id, clock in clocks if id not in journey.flags and requirements.is_open(play, clock)}


def fall_asleep(play: Play) -> None:
    """End what exploration activities were keeping up, since sleepers use none (M53)."""
    for member in (*play.world.party, *play.world.bench):
        conditions.stop_sustaining(play, member)
        conditions.end(play, member, "hidden")


class PassTime(Frame, tag="passing", frozen=True):
    """This frame passes time. It stops for each dawn, tick and random encounter check, and then goes on."""

    minutes: int
    asleep: bool = False
    rounds_counted: bool = False
    """Durations have already been counted down, as they are at each square of a walk."""

    def run(self, play: Play) -> None:
        world = play.world
        if self.asleep:
            fall_asleep(play)
        if not self.rounds_counted:
            conditions.expire_timed(play, self.minutes * conditions.MINUTE)
        if world.journey is None:
            world.minutes += self.minutes
            return
        journey, timed = world.journey, {id: clock for id, clock in running(play).items() if clock.hours}
        watch = HOUR if isinstance(journey.scene, Site) else 6 * HOUR
        ticks = (max(1, clock.hours * HOUR - journey.run.get(id, 0)) for id, clock in timed.items())
        span = min(self.minutes, watch - world.minutes % watch, *ticks)
        world.minutes += span
        then: list[Frame | RollFrame] = []
        for id, clock in timed.items():
            due, journey.run[id] = divmod(journey.run.get(id, 0) + span, clock.hours * HOUR)
            then += [TickClock(id, 1)] * due
        if not (self.asleep or in_town(play)):
            self._notify(play)
            if world.minutes % watch == 0:
                then.append(CheckRandomEncounter())
        if until_dawn(world.minutes) == DAY:
            then += Dusk(), Dawn()
        if span < self.minutes:
            then.append(PassTime(self.minutes - span, self.asleep, rounds_counted=True))
        play.push(*then)

    def _notify(self, play: Play) -> None:
        day = play.world.current_adventure.day
        for hero in membership.conscious_heroes(play):
            if not day.risky and (
                card := next((talent for talent in activity_cards.held(play, hero) if "risky" in talent.elements), None)
            ):
                day.risky = True
                party_log.log_note(play, "risky", hero.name, card.name)
            if "forage" in hero.cards and hero.id not in (*day.foragers, *day.foraged):
                day.foragers.append(hero.id)


class TickClock(Frame, tag="ticking", frozen=True):
    clock: str
    by: int

    def run(self, play: Play) -> None:
        journey = play.world.current_adventure
        clock = journey.adventure.clocks[self.clock]
        if self.clock in journey.flags:
            return
        ticks = journey.ticks[self.clock] = max(0, min(journey.ticks.get(self.clock, 0) + self.by, clock.segments))
        shown = not clock.secret and requirements.is_open(play, clock)
        play.emit(EVERYONE if shown else REFEREE_ONLY, Ticked(clock.name, ticks, clock.segments))
        if ticks == clock.segments:
            requirements.raise_flag(play, self.clock)
            play.push(ApplyConsequence(clock.full))


class Dusk(Frame, tag="dusk", frozen=True):
    """This frame ends the day's travel: foragers roll for what they found, and whoever Pushed is
    Fatigued (M56, M59).

    The day's Risky activities are now complete, so a Dying Hero pays for them (M46).
    """

    def run(self, play: Play) -> None:
        day = play.world.current_adventure.day
        dying = [hero for hero in membership.conscious_heroes(play) if not hero.hits and _took_a_risk(play, hero)]
        if dying and not any(isinstance(frame, PassTime) and frame.asleep for frame in play.stack):
            play.push(mishaps.CheckPartyFallen())
        play.push(*(health.EssenceOrUnconscious(hero.id) for hero in dying))
        for hero in reversed((*play.world.heroes, *play.world.bench)):
            if hero.id in day.pushers:
                edge_and_fatigue.fatigue(play, hero)
            if hero.id in day.foragers and hero in membership.conscious_heroes(play):
                made = resolutions.prepare(play, hero, "Forage", "awareness", region_map.forage_mark(play), "forage")
                play.push(Resolve(hero.id, None, made), ForageResult(actor=hero.id))
        day.foraged, day.foragers, day.pushers = day.foraged + day.foragers, [], []


def _took_a_risk(play: Play, hero: Actor) -> bool:
    day = play.world.current_adventure.day
    casting = "continue_casting" in hero.cards and bool(conditions.sustained_effects(play, hero))
    return casting or hero.id in (*day.foragers, *day.pushers)


class ForageResult(RollResultFrame, tag="foraged", frozen=True, kw_only=True):
    actor: str

    def run(self, play: Play) -> None:
        if self.succeeded:
            party_log.log_note(play, "forages", play.world.actors[self.actor].name)
            rations.change_food(play, FED[self.result])


class Dawn(Frame, tag="dawn", frozen=True):
    """This frame starts a day.

    Foes left behind heal. Away from a settlement everyone eats, or the Heroes are Fatigued.
    """

    def run(self, play: Play) -> None:
        world, journey = play.world, play.world.current_adventure
        play.emit(EVERYONE, Dawned(world.minutes // DAY))
        journey.day = Day()
        for actor in (actor for site in journey.sites.values() for actor in site.creatures if actor.hits):
            actor.hits = min(actor.hits + actor.kind.hits // 2, actor.kind.hits)
        if in_town(play):
            return
        journey.day.hungry = journey.food < rations.rations_needed(play)
        rations.change_food(play, -rations.rations_needed(play))
        if journey.day.hungry:
            party_log.log_note(play, "hungry")
            for hero in world.heroes:
                edge_and_fatigue.fatigue(play, hero)


class CheckRandomEncounter(Frame, tag="wandering", frozen=True):
    def run(self, play: Play) -> None:
        journey = play.world.current_adventure
        if journey.scripted and journey.scene.wandering and membership.conscious_heroes(play):
            play.push(RandomEncounterRoll())


class RandomEncounterRoll(RollFrame, tag="chancing", frozen=True):
    def dice(self, play: Play) -> tuple[str, Roll]:
        return CALLS, Roll((20,), secret=True)

    def on_rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        journey = play.world.current_adventure
        if faces[0] >= (RISKY_MARK if journey.day.risky else QUIET_MARK):
            play.push(StartEncounter(play.world.rng().choice(journey.scene.wandering), by_chance=True))
