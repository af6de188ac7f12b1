"""Time passing: clocks, dawn and food, Forage, and the random encounters that a Risky day draws (M26, M56, M61)."""

from delve.games.multiverse import conditions, resolutions
from delve.games.multiverse.campaign import cards, clashes, gates, overland, upshots
from delve.games.multiverse.campaign.entries import Clock, Settlement, Site
from delve.games.multiverse.campaign.events import Dawned, Ticked
from delve.games.multiverse.resolutions import Aftermath, Resolve
from delve.games.multiverse.world import CALLS, DAWN, Day, Frame, Play, Throw
from delve.kernel.prompts import Roll
from delve.kernel.seats import EVERYONE, REFEREE_ONLY

HOUR, DAY = 60, 24 * 60
QUIET_MARK, RISKY_MARK = 20, 16
"""What a secret d20 must reach for a random encounter."""
FED = {"success": 3, "crit": 6}


def until_dawn(minutes: int) -> int:
    return DAY - (minutes - DAWN) % DAY


def in_town(play: Play) -> bool:
    return isinstance(play.world.quest.scene, Settlement)


def running(play: Play) -> dict[str, Clock]:
    journey = play.world.quest
    clocks = journey.adventure.clocks.items() if journey.scripted else ()
    return {id: clock for id, clock in clocks if id not in journey.flags and gates.is_open(play, clock)}


class Passing(Frame, tag="passing", frozen=True):
    """It stops for each dawn, tick and random encounter check, and then goes on."""

    minutes: int
    asleep: bool = False

    def run(self, play: Play) -> None:
        world = play.world
        conditions.lapse(play)
        if world.journey is None:
            world.minutes += self.minutes
            return
        journey, timed = world.journey, {id: clock for id, clock in running(play).items() if clock.hours}
        watch = HOUR if isinstance(journey.scene, Site) else 6 * HOUR
        ticks = (max(1, clock.hours * HOUR - journey.run.get(id, 0)) for id, clock in timed.items())
        span = min(self.minutes, watch - world.minutes % watch, *ticks)
        world.minutes += span
        then: list[Frame | Throw] = []
        for id, clock in timed.items():
            due, journey.run[id] = divmod(journey.run.get(id, 0) + span, clock.hours * HOUR)
            then += [Ticking(id, 1)] * due
        if not (self.asleep or in_town(play)):
            self._stir(play)
            then += [Wandering()] * (world.minutes % watch == 0)
        if until_dawn(world.minutes) == DAY:
            then += Dusk(), Dawn()
        play.push(*then, *[Passing(self.minutes - span, self.asleep)] * (span < self.minutes))

    def _stir(self, play: Play) -> None:
        day = play.world.quest.day
        for hero in gates.able(play):
            if not day.risky and (
                card := next((one for one in cards.held(play, hero) if "risky" in one.elements), None)
            ):
                day.risky = True
                upshots.remark(play, "risky", hero.name, card.name)
            if "forage" in hero.cards and hero.id not in (*day.foragers, *day.foraged):
                day.foragers.append(hero.id)


class Ticking(Frame, tag="ticking", frozen=True):
    clock: str
    by: int

    def run(self, play: Play) -> None:
        journey = play.world.quest
        clock = journey.adventure.clocks[self.clock]
        if self.clock in journey.flags:
            return
        ticks = journey.ticks[self.clock] = max(0, min(journey.ticks.get(self.clock, 0) + self.by, clock.segments))
        shown = not clock.secret and gates.is_open(play, clock)
        play.tell(EVERYONE if shown else REFEREE_ONLY, Ticked(clock.name, ticks, clock.segments))
        if ticks == clock.segments:
            gates.raise_flag(play, self.clock)
            play.push(upshots.Unfolding(clock.full))


class Dusk(Frame, tag="dusk", frozen=True):
    """The day's going is over: foragers show what they found, and whoever Pushed is Fatigued (M56, M59)."""

    def run(self, play: Play) -> None:
        day = play.world.quest.day
        for hero in reversed((*play.world.heroes, *play.world.bench)):
            if hero.id in day.pushers:
                upshots.tire(play, hero)
            if hero.id in day.foragers and hero in gates.able(play):
                made = resolutions.prepare(play, hero, "Forage", "awareness", overland.forage_mark(play), "forage")
                play.push(Resolve(hero.id, None, made), Foraged(actor=hero.id))
        day.foraged, day.foragers, day.pushers = day.foraged + day.foragers, [], []


class Foraged(Aftermath, tag="foraged", frozen=True, kw_only=True):
    actor: str

    def run(self, play: Play) -> None:
        if self.succeeded:
            upshots.remark(play, "forages", play.world.actors[self.actor].name)
            upshots.feed(play, FED[self.result])


def mouths(play: Play) -> int:
    return sum(actor.fate is None for actor in play.world.party)


class Dawn(Frame, tag="dawn", frozen=True):
    """Foes that the party has left behind mend. Away from a settlement everyone eats, or the Heroes are Fatigued."""

    def run(self, play: Play) -> None:
        world, journey = play.world, play.world.quest
        play.tell(EVERYONE, Dawned(world.minutes // DAY))
        journey.day = Day()
        for actor in (one for site in journey.sites.values() for one in site.creatures if one.hits):
            actor.hits = min(actor.hits + actor.kind.hits // 2, actor.kind.hits)
        if in_town(play):
            return
        journey.day.hungry = journey.food < mouths(play)
        upshots.feed(play, -mouths(play))
        if journey.day.hungry:
            upshots.remark(play, "hungry")
            for hero in world.heroes:
                upshots.tire(play, hero)


class Wandering(Frame, tag="wandering", frozen=True):
    def run(self, play: Play) -> None:
        journey = play.world.quest
        if journey.scripted and journey.scene.wandering and gates.able(play):
            play.push(Chancing())


class Chancing(Throw, tag="chancing", frozen=True):
    def dice(self, play: Play) -> tuple[str, Roll]:
        return CALLS, Roll((20,), secret=True)

    def landed(self, play: Play, faces: tuple[int, ...]) -> None:
        journey = play.world.quest
        if faces[0] >= (RISKY_MARK if journey.day.risky else QUIET_MARK):
            play.push(clashes.Meeting(play.world.luck().choice(journey.scene.wandering), by_chance=True))
