"""This module starts an adventure, and takes it from scene to scene.

1. `Embark` pushes `Embarking`, which rolls the salt and picks or generates the adventure.
2. `enter` clears the last scene away, sets up any site or region, and applies `arrive` on a first visit.
3. With the stack empty, `open_prompts` offers the scene's choices. `Take` and `Ask` each apply a consequence, which may
   lead to another scene, a fight or an ending (`adventure.conclusion`).
"""

from typing import ClassVar

from delve.games.multiverse.adventure import grudges, region_map, requirements, site_map
from delve.games.multiverse.adventure.requests import ApplyConsequence, EnterScene
from delve.games.multiverse.campaign import resting, sites, timekeeping
from delve.games.multiverse.encounter import placement
from delve.games.multiverse.entries.adventures import Adventure, Region, Site, Way
from delve.games.multiverse.generator import adventures, commission
from delve.games.multiverse.model.campaign_events import Arrived
from delve.games.multiverse.model.world import CALLS, AdventureState, Frame, Play, RollFrame, TravelFrame
from delve.games.multiverse.party import activity_cards, belongings, membership, money, party_log, rations, remains
from delve.kernel.prompts import Answer, Roll
from delve.kernel.salt import SALT
from delve.kernel.seats import EVERYONE
from delve.story import campaign

DAYS_OF_FOOD, DOWNTIME_DAYS = 3, 6
TRAIL = 40


class Embark(Answer, tag="embark", frozen=True):
    """The party sets out on an adventure. With none named, one is generated for it."""

    sets_out: ClassVar[bool] = True
    adventure: str | None = None

    def apply(self, play: Play, role: str) -> None:
        play.push(Embarking(self.adventure))


class Embarking(RollFrame, tag="embarking", frozen=True):
    adventure: str | None
    given: Adventure | None = None
    enters: bool = True
    """Without this, the next frame picks the first scene."""

    def dice(self, play: Play) -> tuple[str, Roll]:
        return CALLS, SALT

    def on_rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        world, content = play.world, play.content
        if world.salt:
            _downtime(play)
        world.salt, world.ledger = faces[0], None
        builds = [hero.build for hero in world.heroes if hero.build]
        adventure = self.given or content.adventures.get(self.adventure or "")
        drawn_for = 0 if adventure else len(world.heroes)
        adventure = adventure or commission.adventure(play)
        adventure = adventure or adventures.adventure(content, world.rng(), builds, world.finished)
        world.journey = AdventureState(
            adventure=adventure,
            began=world.minutes,
            food=DAYS_OF_FOOD * rations.rations_needed(play),
            set_out=[hero.id for hero in world.heroes],
            drawn_for=drawn_for,
        )
        grudges.apply(play)
        for hero in world.heroes:
            activity_cards.deal(play, hero)
        play.emit(EVERYONE, Arrived(adventure.name, adventure.icon, adventure.text))
        if self.enters:
            play.push(EnterScene(adventure.start), *campaign.set_out(play))


def _downtime(play: Play) -> None:
    """Let about a week pass for a party that has played before, so that it sets out at dawn and fully healed."""
    world = play.world
    world.minutes += timekeeping.until_dawn(world.minutes) + DOWNTIME_DAYS * timekeeping.DAY
    world.healed_at = None
    for body in remains.bodies(play):
        belongings.send_home(play, body)
    for actor in (actor for actor in (*world.party, *world.bench) if actor.fate is None):
        actor.conditions = tuple(condition for condition in actor.conditions if condition.ruled)
        actor.hits = actor.kind.hits
        resting.prepare(play, actor)
    for hero in world.heroes:
        membership.bring_companion(play, hero)


def enter(play: Play, scene_id: str) -> None:
    world, journey = play.world, play.world.current_adventure
    scene, first = journey.adventure.scenes[scene_id], not journey.done.get(scene_id)
    play.stack[:] = [frame for frame in play.stack if not isinstance(frame, TravelFrame)]
    if world.phase == "exploring":
        site_map.leave(play)
    placement.clear_away(play)
    for hero in world.heroes:
        hero.errands = []
        if activity_cards.on_the_road(play) != isinstance(scene, Region):
            activity_cards.swap(hero)
    world.phase, journey.at, journey.trail = "scene", scene_id, [*journey.trail[-TRAIL:], scene_id]
    requirements.note_done(play)
    play.emit(EVERYONE, Arrived(scene.name, scene.icon, scene.text if first else "The party is back."))
    if isinstance(scene, Site):
        site_map.enter(play, scene)
    elif isinstance(scene, Region):
        region_map.enter(play)
    play.push(BeginScene(first))


class BeginScene(Frame, tag="begin_scene", frozen=True):
    """This frame starts a scene once the party has had its first look, so that what it sees there counts as known."""

    first_visit: bool

    def run(self, play: Play) -> None:
        journey = play.world.current_adventure
        if isinstance(journey.scene, Site):
            sites.set_out(play, [])
        if self.first_visit and journey.scripted:
            play.push(ApplyConsequence(journey.scene.arrive))


class Take(Answer, tag="take", frozen=True):
    way: str

    def found(self, play: Play) -> Way:
        return next(way for way in requirements.ways(play, requirements.letters_here(play)) if way.label == self.way)

    def apply(self, play: Play, role: str) -> None:
        way = self.found(play)
        requirements.note_done(play, way.label)
        party_log.log_note(play, "chooses", thing=way.label)
        money.share(play, -way.price)
        play.push(ApplyConsequence(way.upshot, bought=way.price > 0))


class Ask(Answer, tag="ask", frozen=True):
    voted: ClassVar[bool] = False
    person: str
    topic: str

    def found(self, play: Play) -> Way:
        person = next(
            person
            for person in requirements.people(play, requirements.letters_here(play))
            if person.name == self.person
        )
        return next(way for way in requirements.topics(play, person) if way.label == self.topic)

    def apply(self, play: Play, role: str) -> None:
        way = self.found(play)
        requirements.note_done(play, self.person, way.label)
        party_log.log_note(play, "asks", self.person, way.label)
        money.share(play, -way.price)
        play.push(ApplyConsequence(way.upshot, speaker=self.person, bought=way.price > 0))
