"""This module runs hexploration: marching across a region's map (M07, M59)."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from delve.games.multiverse.adventure import region_map
from delve.games.multiverse.adventure.requests import ApplyConsequence
from delve.games.multiverse.campaign import exploration_activities, resting, timekeeping
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.hex_map import LANDS, MAX_HEXES, hexes, places
from delve.games.multiverse.model.campaign_events import Arrived
from delve.games.multiverse.model.world import DAWN, Actor, Play, TravelFrame
from delve.games.multiverse.party import activity_cards, membership, party_log
from delve.games.multiverse.stats import modifiers, states
from delve.kernel.english import counted
from delve.kernel.prompts import Answer, Option, Refusal
from delve.kernel.seats import EVERYONE

SPEED_TAKES = 6 * 60
"""A Hero goes their Speed in leagues in this many minutes."""
MAX_ROUTE = 200
"""The map shows this many hexes of the way that the party has come."""


def _speed(play: Play, hero: Actor) -> int:
    if "encumbered" in states.own_states(play, hero):
        return 0
    return max(modifiers.speed(play, hero, "land"), modifiers.speed(play, hero, "fly"))


def pace(play: Play) -> int:
    """Return the leagues that the slowest Hero goes in a day. The Unconscious are carried."""
    return min(
        (_speed(play, hero) * activity_cards.travel_multiplier(hero) for hero in membership.conscious_heroes(play)),
        default=0,
    )


def why_not_march(play: Play) -> str | None:
    for hero in membership.conscious_heroes(play):
        if not activity_cards.travel_multiplier(hero):
            return f"{hero.name} is not using Travel. Set the party's pace, or take up the card."
        if not _speed(play, hero):
            return f"{hero.name} is carrying too much to move."
    return None if membership.conscious_heroes(play) else "Nobody is fit to travel."


class March(Answer, tag="march", frozen=True):
    to: Annotated[int, Meta(ge=0, le=grid.ROW * MAX_HEXES)]

    def apply(self, play: Play, role: str) -> None:
        if reason := why_not_march(play):
            raise Refusal(reason)
        if self.to == region_map.trek(play).at:
            raise Refusal("The party is already there.")
        if self.to not in region_map.routes(play):
            raise Refusal("There is no way there on foot.")
        play.push(Marching(self.to))


class Marching(TravelFrame, tag="marching", frozen=True):
    """This frame marches toward a hex, and camps when the day's leagues are gone or at midnight.

    It stops for anything new, or for hunger.
    """

    to: int
    camped: bool = False

    def run(self, play: Play) -> None:
        world, here, ways = play.world, region_map.trek(play), region_map.routes(play)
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
            min(_speed(play, hero) for hero in membership.conscious_heroes(play)),
        )
        light = 0 if world.minutes % timekeeping.DAY < DAWN else timekeeping.DAY - world.minutes % timekeeping.DAY
        leagues = min(ways[step][0], pace(play) - day.leagues, light * slowest // SPEED_TAKES)
        if leagues <= 0:
            play.push(Marching(self.to, camped=True))
            resting.begin(play, resting.night(play))
            return
        if here.toward != step:
            here.banked, here.toward = 0, step
        here.banked += leagues
        day.leagues += leagues
        day.pushers = [
            hero.id for hero in membership.conscious_heroes(play) if "push" in hero.cards or hero.id in day.pushers
        ]
        day.foragers = [hero.id for hero in world.heroes if hero.id in day.foragers and "forage" in hero.cards]
        party_log.log_note(
            play, "marches", counted(leagues, "league"), LANDS[hexes(region_map.region(play))[step]].name
        )
        play.push(timekeeping.PassTime(leagues * SPEED_TAKES // slowest), self)
        if leagues == ways[step][0]:
            self._reach(play, step)

    def _reach(self, play: Play, hex: int) -> None:
        here, scene = region_map.trek(play), region_map.region(play)
        here.walked = [*here.walked, here.at][-MAX_ROUTE:]
        here.at, here.toward, here.banked = hex, None, 0
        sighted, letter = region_map.survey(play), places(scene).get(hex)
        for place in sighted:
            party_log.log_note(play, "sights", thing=place.name)
        fresh = letter is not None and letter not in here.reached
        if sighted or fresh:
            play.stack.remove(self)
        if letter and fresh:
            place = scene.places[letter]
            here.reached.append(letter)
            play.emit(EVERYONE, Arrived(place.name, place.icon, place.text))
            if play.world.current_adventure.scripted:
                play.stack.insert(-1, ApplyConsequence(place.arrive))


def options(play: Play) -> Iterator[Option]:
    ways, barred, here = region_map.routes(play), why_not_march(play), region_map.trek(play).at
    goals = [
        *sorted((hex for hex in region_map.shown_places(play) if hex in ways and hex != here), key=ways.__getitem__),
        region_map.frontier(play),
    ]
    yield from (Option(March(hex), barred=barred) for hex in dict.fromkeys(goals) if hex is not None)
    yield Option(exploration_activities.Sneak(), on=all("stealth" in hero.cards for hero in play.world.heroes) or None)
    multiples = {activity_cards.travel_multiplier(hero) for hero in play.world.heroes}
    yield from (
        Option(answer, on=multiples == {answer.multiple})
        for answer in (
            exploration_activities.SetPace(1),
            exploration_activities.SetPace(2),
            exploration_activities.SetPace(3),
        )
    )
