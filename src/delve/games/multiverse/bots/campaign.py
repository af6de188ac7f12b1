"""This module picks the party's next step in an adventure, from what its players can see.

At a table its choice is only the suggestion. `CampaignBot.decide` lists the steps in the order in which they are tried.
"""

from collections.abc import Iterator
from typing import TypeVar

from delve.games.multiverse.adventure import alarm, conclusion, region_map, requirements, site_map
from delve.games.multiverse.bots import story_ways, threats
from delve.games.multiverse.campaign import (
    demands,
    encounter_start,
    exploration_activities,
    hexploration,
    obstacles,
    resting,
    scenes,
    settlements,
    sites,
    social_conflict,
    timekeeping,
)
from delve.games.multiverse.entries.adventures import Way
from delve.games.multiverse.entries.combat import parse_formula
from delve.games.multiverse.entries.structures import VILLAIN
from delve.games.multiverse.entries.voices import Demand
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.map import hex_map
from delve.games.multiverse.model.world import Play
from delve.games.multiverse.party import inventory, membership, rations
from delve.games.multiverse.stats.resolutions import Resolution
from delve.kernel.prompts import Answer
from delve.story import telling

A = TypeVar("A", bound=Answer)
WORN, SPENT = 0.6, 0.35
"""Below the `WORN` share of its Hits the party rests if that would help. Below `SPENT` it waits until it would."""
LONGEST_ADVENTURE = 40 * timekeeping.DAY
FIT = 0.8
"""The party waits for this share of its Hits before going back to foes who have beaten it."""
GOING_IN_CIRCLES, DAYS_IN_TOWN, MAX_ROUTS = 5, 3, 2
WALKOVER = 2
"""The party parleys first unless it is this many times stronger than its foes."""
HOUR_WORTH, HIT_WORTH, FATIGUE_WORTH, DEAREST_PEACE = 3, 4, 30, 50
"""The party weighs demands in silver, and pays no more than the last of these for each level to pass a lesser band."""


def _chance(made: Resolution) -> int:
    faces = made.faces()
    return faces["success"] + faces["crit"]


class CampaignBot:
    def __init__(self, play: Play, answers: list[Answer]) -> None:
        self.play, self.answers, self.journey = play, answers, play.world.current_adventure

    def offered(self, kind: type[A]) -> Iterator[A]:
        return (answer for answer in self.answers if isinstance(answer, kind))

    def first(self, *kinds: type[Answer]) -> Answer | None:
        return next((answer for kind in kinds for answer in self.offered(kind)), None)

    def decide(self) -> Answer:
        play, heroes = self.play, self.play.world.heroes
        routs = requirements.count(play, "routs")
        dead = sum(actor.hero and not actor.replaced for actor in play.world.party) - len(heroes)
        hopeless = routs > MAX_ROUTS or (routs and dead >= len(heroes)) or not membership.conscious_heroes(play)
        return (self._an_ending() or conclusion.Abandon()) if hopeless else self.press_on()

    def press_on(self) -> Answer:
        """Choose the next step of a party that has not lost heart."""
        if self.play.world.minutes - self.journey.began > LONGEST_ADVENTURE:
            return self._an_ending() or conclusion.Abandon()
        steps = (
            self._sneak,
            self._finish,
            self._rest,
            self._deal_with_things,
            self._town,
            self._site,
            self._onward,
            self._region,
            self._again,
        )
        return next(filter(None, (step() for step in steps)), conclusion.Abandon())

    def _an_ending(self) -> Answer | None:
        return next((take for take, way in self._ways() if way.upshot.end and not way.back), None)

    def _sneaking(self) -> bool:
        return all("stealth" in hero.cards for hero in self.play.world.heroes)

    def _sneak(self) -> Answer | None:
        """Choose to sneak if the party has found a secret door, unless the site is on guard."""
        play = self.play
        if play.world.phase != "exploring":
            return None
        if alarm.is_on_guard(play):
            return self.first(exploration_activities.Sneak) if self._sneaking() else None
        wise = any(spot.door and spot.found for spot in play.world.spots)
        return self.first(exploration_activities.Sneak) if wise and not self._sneaking() else None

    def _finish(self) -> Answer | None:
        """Confront the foes in sight if the party is fit. A party that is sneaking goes for its objective first."""
        if self._sneaking() and (self.first(obstacles.Tackle) or next(self._walks(), None)):
            return None
        return self.first(sites.Attack) if self._health() > SPENT else None

    def _health(self) -> float:
        heroes = self.play.world.heroes
        return sum(hero.hits for hero in heroes) / sum(hero.kind.hits for hero in heroes)

    def time_left(self) -> int:
        """Return the minutes left before a clock that the party can see is full."""
        journey = self.journey
        clocks = (
            (id, clock) for id, clock in timekeeping.running(self.play).items() if clock.hours and not clock.secret
        )
        left = (
            (clock.segments - journey.ticks.get(id, 0)) * clock.hours * timekeeping.HOUR - journey.run.get(id, 0)
            for id, clock in clocks
        )
        return min(left, default=LONGEST_ADVENTURE)

    def _only_talk_is_left(self) -> bool:
        ways = [way for _, way in self._ways()]
        return self.play.world.phase == "scene" and bool(ways) and all(way.upshot.end for way in ways)

    def _rest(self) -> Answer | None:
        play, health = self.play, self._health()
        drained = any(not hero.hits or not hero.essence for hero in play.world.heroes)
        routed = requirements.count(play, "routs") > 0 and play.world.phase == "scene"
        if (health > (FIT if routed else WORN) and not drained) or self._only_talk_is_left():
            return None
        rests = [
            (resting.Rest(8), resting.FULL),
            (resting.Camp(), resting.night(play)),
            (resting.Rest(4), resting.SHORT),
        ]
        possible = [
            (rest, minutes)
            for rest, minutes in rests
            if rest in self.answers and minutes + 3 * timekeeping.HOUR < self.time_left()
        ]
        helpful = (rest for rest, minutes in possible if resting.helps(play, minutes))
        waiting = (rest for rest, _ in possible if rest == resting.Camp() and health < (WORN if routed else SPENT))
        return next(helpful, None) or next(waiting, None)

    def _deal_with_things(self) -> Answer | None:
        best = max(self.offered(obstacles.Tackle), key=lambda answer: _chance(answer.parts(self.play)[2]), default=None)
        return self.first(scenes.Ask, social_conflict.StartContest) or best

    def _town(self) -> Answer | None:
        """Buy food and spend one day asking around, or more days if there is nowhere to go."""
        play = self.play
        if not timekeeping.in_town(play):
            return None
        if self.journey.food < 3 * rations.rations_needed(play) and (food := self.first(inventory.Provision)):
            return food
        if telling.in_chapter(play) and not self.journey.scene.rumors:
            return None
        if requirements.times_done_here(play, "day") >= (1 if self._onward() else DAYS_IN_TOWN):
            return None
        return resting.Camp() if self.journey.day.spent else self.first(settlements.SpendDay)

    def _pending(self, letter: str, most: int = 1) -> bool:
        """Say whether there is something at a map letter that the party has yet to do."""
        play = self.play
        people = requirements.people(play, {letter})
        talk = any(
            any(not way.price for way in requirements.topics(play, person))
            or (person.contest and not requirements.times_done_here(play, person.name))
            for person in people
        )
        ways = (way for way in requirements.ways(play, {letter}) if not way.back and not way.price)
        return (
            talk
            or bool(requirements.obstacles(play, {letter}))
            or any(requirements.times_done_here(play, way.label) < most for way in ways)
        )

    def _site(self) -> Answer | None:
        """Choose the next step in a site. Whatever stays in the site comes before any way out of it."""
        if self.play.world.phase != "exploring":
            return None
        staying = (take for take, way in self._ways() if not (way.upshot.go or way.back))
        walk = next(self._walks(), None)
        return next(staying, None) or self._onward(at_a_spot=True) or walk or self.first(sites.Explore)

    def _walks(self) -> Iterator[sites.Walk]:
        letters = {spot.square: spot.letter for spot in requirements.known_spots(self.play)}
        return (walk for walk in self.offered(sites.Walk) if self._pending(letters[walk.to]))

    def _ways(self) -> list[tuple[scenes.Take, Way]]:
        return [(take, take.found(self.play)) for take in self.offered(scenes.Take)]

    def _onward(self, at_a_spot: bool = False) -> Answer | None:
        ways = self._ways()
        if telling.in_chapter(self.play):
            ways.sort(key=lambda pair: -story_ways.worth(self.play, pair[1]))
        fresh = (
            take
            for take, way in ways
            if not way.back and not requirements.times_done_here(self.play, way.label) and (way.at or not at_a_spot)
        )
        return next(fresh, None)

    def _region(self) -> Answer | None:
        marches = list(self.offered(hexploration.March))
        if not marches:
            return None
        letters, reached = hex_map.places(region_map.region(self.play)), region_map.trek(self.play).reached
        named = [(march, letters[march.to]) for march in marches if march.to in region_map.shown_places(self.play)]
        fresh = (march for march, letter in named if letter not in reached or self._pending(letter))
        unfinished = self._again(forward=True)
        return (
            next(fresh, None)
            or unfinished
            or next((march for march, letter in named if self._pending(letter, GOING_IN_CIRCLES)), None)
            or self._scout(marches)
        )

    def _scout(self, marches: list[hexploration.March]) -> Answer | None:
        return next((march for march in marches if march.to == region_map.frontier(self.play)), None)

    def _again(self, forward: bool = False) -> Answer | None:
        """Choose the way least taken. One that leads back is chosen only if there is nothing else."""
        play = self.play
        ways = sorted(self._ways(), key=lambda pair: requirements.times_done_here(play, pair[1].label))
        untried = [
            (take, way.back) for take, way in ways if requirements.times_done_here(play, way.label) < GOING_IN_CIRCLES
        ]
        onward = next((take for take, back in untried if not back), None)
        if onward or forward:
            return onward
        letters = {spot.square: spot.letter for spot in requirements.known_spots(play)}
        exits = (
            walk
            for walk in self.offered(sites.Walk)
            if any(
                way.upshot.go and not way.back and requirements.times_done_here(play, way.label) < GOING_IN_CIRCLES
                for way in requirements.ways(play, {letters[walk.to]})
            )
        )
        return (
            next(exits, None)
            or self.first(sites.Attack, encounter_start.ReturnToFight)
            or next((take for take, _ in untried), None)
        )


def choose_fight_or_parley(play: Play, answers: list[Answer]) -> Answer:
    """Choose how to open an encounter: parley first, unless the fight looks easy.

    A fight with a boss in sight never does, since not all who follow it may be. A party that has crept up on one keeps
    quiet all the same, and a campaign's villain is too hard to sway to be worth giving an Edge.
    """
    leader = membership.leader(play) if play.world.journey else None
    if leader is None or social_conflict.Parley() not in answers:
        return answers[0]
    if telling.in_chapter(play) and VILLAIN in play.world.current_adventure.engaged:
        return answers[0]
    daunted = any(foe.boss for foe in site_map.foes_in_sight(play)) and not leader.condition("hidden")
    return social_conflict.Parley() if daunted or threats.advantage(play, leader) < WALKOVER else answers[0]


def _cost(play: Play, demand: Demand) -> float:
    """Return what a demand would cost the party, counted in silver."""
    found = demands.treasure(play) if demand.treasure else None
    item = 2 * hero_rules.sale_price(play.content.items[found[1].item], found[1]) if found else 0
    dice, flat, _ = parse_formula(demand.harm) if demand.harm else ((), 0, None)
    hardship = HOUR_WORTH * demand.hours + HIT_WORTH * (sum(dice) / 2 + flat) + (FATIGUE_WORTH if demand.fatigue else 0)
    return demand.silver + 2 * demands.rations_asked(play, demand) + item + hardship


def _answer_demands(play: Play, now: social_conflict.SocialConflict, answers: list[Answer]) -> Answer:
    """Meet the cheapest demand. One that is too dear is refused, unless it buys off a leader."""
    journey = play.world.current_adventure
    offers = [answer for answer in answers if isinstance(answer, social_conflict.MeetDemand)]
    costs = {offer: _cost(play, now.voice.demands[offer.index]) for offer in offers}
    bands = (journey.adventure.bands[band] for band in journey.engaged if band in journey.adventure.bands)
    decisive = now.foes and any(band.leader for band in bands)
    cheapest = min(offers, key=costs.__getitem__, default=None)
    worth_it = cheapest and (decisive or costs[cheapest] <= DEAREST_PEACE * journey.adventure.level)
    return cheapest if cheapest and worth_it else social_conflict.Concede()


def argue(play: Play, answers: list[Answer]) -> Answer:
    """Choose the argument that is expected to gain most, going by what the party has learned of the other side."""
    now = play.top(social_conflict.SocialConflict)
    if now.demanding:
        return _answer_demands(play, now, answers)
    wants, hates = (lever if lever in now.learned else None for lever in (now.contest.wants, now.contest.hates))

    def worth(move: social_conflict.Argue) -> float:
        points = {"read": 0 if wants else 1.5, "reason": 1 if now.reasoned else 1.4}.get(move.tack)
        if points is None:
            points = 2 if move.lever == wants else 0 if wants or move.lever == hates else 1
        return points * _chance(now.resolution(play, play.world.actors[move.actor], move.tack))

    return max((answer for answer in answers if isinstance(answer, social_conflict.Argue)), key=worth)
