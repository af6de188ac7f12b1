"""This module runs hexploration: a region's map under fog, and marching across it (M07, M59)."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Annotated

from msgspec import Meta

from delve.games.multiverse.campaign import consequences, exploration_activities, requirements, resting, timekeeping
from delve.games.multiverse.entries.adventures import Place, Region
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.hex_map import LANDS, MAX_HEXES, PLAINS, around, hexes, places
from delve.games.multiverse.model.campaign_events import Arrived
from delve.games.multiverse.model.world import DAWN, Actor, Play, RegionState, TravelFrame
from delve.games.multiverse.stats import modifiers, states
from delve.kernel.english import counted
from delve.kernel.prompts import Answer, Option, Refusal
from delve.kernel.seats import EVERYONE

SPEED_TAKES = 6 * 60
"""A Hero goes their Speed in leagues in this many minutes."""
FORAGE_MARK = 15


def region(play: Play) -> Region:
    scene = play.world.current_adventure.scene
    assert isinstance(scene, Region)
    return scene


def trek(play: Play) -> RegionState:
    return play.world.current_adventure.treks[play.world.current_adventure.at]


def shown_places(play: Play) -> dict[int, Place]:
    scene, known = region(play), trek(play).known
    every = {hex: scene.places[letter] for hex, letter in places(scene).items()}
    return {hex: place for hex, place in every.items() if grid.has(known, hex) or requirements.is_open(play, place)}


def enter(play: Play) -> None:
    journey, scene = play.world.current_adventure, region(play)
    start = next(hex for hex, letter in places(scene).items() if letter == scene.start)
    journey.treks.setdefault(journey.at, RegionState(start, reached=[scene.start]))
    _survey(play)


def _survey(play: Play) -> list[Place]:
    """Reveal the hexes in sight, and return the places that this newly puts on the map."""
    here, lands, before = trek(play), hexes(region(play)), shown_places(play)
    seen = {here.at}
    for _ in range(LANDS[lands[here.at]].sight):
        seen |= {other for hex in seen for other in around(hex) if other in lands}
    here.known |= sum(1 << hex for hex in seen)
    return [place for hex, place in shown_places(play).items() if hex not in before]


def forage_mark(play: Play) -> int:
    return LANDS[hexes(region(play))[trek(play).at]].forage if exploration_activities.on_the_road(play) else FORAGE_MARK


def routes(play: Play) -> dict[int, tuple[int, int]]:
    """Return, for each hex, the leagues to it and the hex before it. Unknown land is taken to be plains."""
    here, lands = trek(play), hexes(region(play))
    best: dict[int, tuple[int, int]] = {}
    edge = [(0, here.at, here.at)]
    while edge:
        leagues, hex, before = heappop(edge)
        if hex not in best:
            best[hex] = leagues, before
            for other in (neighbor for neighbor in around(hex) if neighbor in lands and neighbor not in best):
                if cost := LANDS[lands[other] if grid.has(here.known, other) else PLAINS].leagues:
                    gone = here.banked if (hex, other) == (here.at, here.toward) else 0
                    heappush(edge, (leagues + cost - gone, other, hex))
    return best


def _speed(play: Play, hero: Actor) -> int:
    return 0 if "encumbered" in states.own_states(play, hero) else modifiers.speed(play, hero, "land")


def pace(play: Play) -> int:
    """Return the leagues that the slowest Hero goes in a day. The Unconscious are carried."""
    return min(
        (
            _speed(play, hero) * exploration_activities.travel_multiplier(hero)
            for hero in requirements.conscious_heroes(play)
        ),
        default=0,
    )


def why_not_march(play: Play) -> str | None:
    for hero in requirements.conscious_heroes(play):
        if not exploration_activities.travel_multiplier(hero):
            return f"{hero.name} is not using Travel. Set the party's pace, or take up the card."
        if not _speed(play, hero):
            return f"{hero.name} is carrying too much to move."
    return None if requirements.conscious_heroes(play) else "Nobody is fit to travel."


class March(Answer, tag="march", frozen=True):
    to: Annotated[int, Meta(ge=0, le=grid.ROW * MAX_HEXES)]

    def apply(self, play: Play, role: str) -> None:
        if reason := why_not_march(play):
            raise Refusal(reason)
        if self.to == trek(play).at:
            raise Refusal("The party is already there.")
        if self.to not in routes(play):
            raise Refusal("There is no way there on foot.")
        play.push(Marching(self.to))


class Marching(TravelFrame, tag="marching", frozen=True):
    """This frame marches toward a hex, and camps when the day's leagues are gone or at midnight.

    It stops for anything new, or for hunger.
    """

    to: int
    camped: bool = False

    def run(self, play: Play) -> None:
        world, here, ways = play.world, trek(play), routes(play)
        if (
            self.to == here.at
            or self.to not in ways
            or why_not_march(play)
            or (self.camped and world.current_adventure.day.hungry)
        ):
            return
        step = self.to
        while ways[step][1] != here.at:
            step = ways[step][1]
        day, slowest = (
            world.current_adventure.day,
            min(_speed(play, hero) for hero in requirements.conscious_heroes(play)),
        )
        light = 0 if world.minutes % timekeeping.DAY < DAWN else timekeeping.DAY - world.minutes % timekeeping.DAY
        leagues = min(ways[step][0], pace(play) - day.leagues, light * slowest // SPEED_TAKES)
        if leagues <= 0:
            play.push(Marching(self.to, camped=True))
            resting.begin(play, resting.night(play))
            return
        here.banked, here.toward = here.banked * (here.toward == step) + leagues, step
        day.leagues += leagues
        day.pushers = [
            hero.id for hero in requirements.conscious_heroes(play) if "push" in hero.cards or hero.id in day.pushers
        ]
        day.foragers = [hero.id for hero in world.heroes if hero.id in day.foragers and "forage" in hero.cards]
        consequences.log_note(play, "marches", counted(leagues, "league"), LANDS[hexes(region(play))[step]].name)
        play.push(timekeeping.PassTime(leagues * SPEED_TAKES // slowest), self)
        if leagues == ways[step][0]:
            self._reach(play, step)

    def _reach(self, play: Play, hex: int) -> None:
        here, scene = trek(play), region(play)
        here.at, here.toward, here.banked = hex, None, 0
        sighted, letter = _survey(play), places(scene).get(hex)
        for place in sighted:
            consequences.log_note(play, "sights", thing=place.name)
        fresh = letter is not None and letter not in here.reached
        if sighted or fresh:
            play.stack.remove(self)
        if letter and fresh:
            place = scene.places[letter]
            here.reached.append(letter)
            play.emit(EVERYONE, Arrived(place.name, place.icon, place.text))
            if play.world.current_adventure.scripted:
                play.stack.insert(-1, consequences.ApplyConsequence(place.arrive))


def frontier(play: Play) -> int | None:
    """Return the nearest hex that the party has not seen."""
    known = trek(play).known
    return next((hex for hex in routes(play) if not grid.has(known, hex)), None)


def options(play: Play) -> Iterator[Option]:
    ways, barred, here = routes(play), why_not_march(play), trek(play).at
    goals = [
        *sorted((hex for hex in shown_places(play) if hex in ways and hex != here), key=ways.__getitem__),
        frontier(play),
    ]
    yield from (Option(March(hex), barred=barred) for hex in dict.fromkeys(goals) if hex is not None)
    multiples = {exploration_activities.travel_multiplier(hero) for hero in play.world.heroes}
    yield from (
        Option(answer, on=multiples == {answer.multiple})
        for answer in (
            exploration_activities.SetPace(1),
            exploration_activities.SetPace(2),
            exploration_activities.SetPace(3),
        )
    )
