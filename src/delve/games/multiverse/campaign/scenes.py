"""This module runs an adventure from its start to its ending, scene by scene.

1. `Embark` pushes `Embarking`, which rolls the salt and picks or generates the adventure.
2. `EnterScene` clears the last scene away, sets up any site or region, and applies `arrive` on a first visit.
3. With the stack empty, `open_prompts` offers the scene's choices. `Take` and `Ask` each apply a consequence, which may
   lead to another scene, a fight or an ending.
4. `Concluding` or `Abandon` calls `conclude`, which records the ending and awards experience.
5. `ReturnHome` puts the adventure away.
"""

from typing import ClassVar

from delve.games.multiverse.campaign import (
    advancement,
    consequences,
    encounters,
    exploration_activities,
    hexploration,
    lobby,
    money,
    requirements,
    resting,
    sites,
    timekeeping,
)
from delve.games.multiverse.combat import conditions, dying
from delve.games.multiverse.entries.adventures import Adventure, Ending, Region, Site, Way
from delve.games.multiverse.generator import adventures
from delve.games.multiverse.model.campaign_events import Arrived, Concluded
from delve.games.multiverse.model.world import CALLS, Actor, AdventureState, Frame, Play, RollFrame, TravelFrame
from delve.kernel.prompts import Answer, Roll
from delve.kernel.salt import SALT
from delve.kernel.seats import EVERYONE

FALLEN = Ending(
    name="The party falls", text="The tale stops here, and others will have to finish it.", outcome="defeat"
)
ABANDONED = Ending(name="The party turns back", text="Some things are left for another day.", outcome="retreat")
EXPERIENCE = {"victory": 80, "retreat": 10, "defeat": 10}
GOAL_EXPERIENCE = 15
DAYS_OF_FOOD, DOWNTIME_DAYS = 3, 6
TRAIL = 40


def leader(play: Play) -> Actor | None:
    """Return the Hero who was put in front, or else the sturdiest who is awake."""
    chosen = play.world.current_adventure.leader
    return max(requirements.conscious_heroes(play), key=lambda hero: (hero.id == chosen, hero.kind.hits), default=None)


class Embark(Answer, tag="embark", frozen=True):
    """The party sets out on an adventure. With none named, one is generated for it."""

    sets_out: ClassVar[bool] = True
    adventure: str | None = None

    def apply(self, play: Play, role: str) -> None:
        play.push(Embarking(self.adventure))


class Embarking(RollFrame, tag="embarking", frozen=True):
    adventure: str | None
    given: Adventure | None = None

    def dice(self, play: Play) -> tuple[str, Roll]:
        return CALLS, SALT

    def on_rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        world, content = play.world, play.content
        if world.salt:
            _downtime(play)
        world.salt = faces[0]
        builds = [hero.build for hero in world.heroes if hero.build]
        adventure = self.given or content.adventures.get(self.adventure or "")
        adventure = adventure or adventures.adventure(content, world.rng(), builds, world.finished)
        world.journey = AdventureState(
            adventure=adventure, began=world.minutes, food=DAYS_OF_FOOD * timekeeping.rations_needed(play)
        )
        for hero in world.heroes:
            exploration_activities.deal(play, hero)
        play.emit(EVERYONE, Arrived(adventure.name, adventure.icon, adventure.text))
        play.push(EnterScene(adventure.start))


def _downtime(play: Play) -> None:
    """Let about a week pass for a party that has played before, so that it sets out at dawn and fully healed."""
    world = play.world
    world.minutes += timekeeping.until_dawn(world.minutes) + DOWNTIME_DAYS * timekeeping.DAY
    world.healed_at = None
    for actor in (actor for actor in (*world.party, *world.bench) if actor.fate is None):
        actor.conditions = [condition for condition in actor.conditions if condition.ruled]
        actor.hits = actor.kind.hits
        resting.prepare(play, actor)
    for hero in world.heroes:
        lobby.bring_companion(play, hero)


class EnterScene(Frame, tag="going", frozen=True):
    scene: str

    def run(self, play: Play) -> None:
        world, journey = play.world, play.world.current_adventure
        scene, first = journey.adventure.scenes[self.scene], not journey.done.get(self.scene)
        play.stack[:] = [frame for frame in play.stack if not isinstance(frame, TravelFrame)]
        if world.phase == "exploring":
            sites.leave(play)
        encounters.clear_away(play)
        for hero in world.heroes:
            hero.errands = []
            if exploration_activities.on_the_road(play) != isinstance(scene, Region):
                exploration_activities.swap(hero)
        world.phase, journey.at, journey.trail = "scene", self.scene, [*journey.trail[-TRAIL:], self.scene]
        requirements.note_done(play)
        play.emit(EVERYONE, Arrived(scene.name, scene.icon, scene.text if first else "The party is back."))
        if isinstance(scene, Site):
            sites.enter(play, scene)
        elif isinstance(scene, Region):
            hexploration.enter(play)
        if first and journey.scripted:
            play.push(consequences.ApplyConsequence(scene.arrive))


class Take(Answer, tag="take", frozen=True):
    way: str

    def found(self, play: Play) -> Way:
        return next(way for way in requirements.ways(play, requirements.letters_here(play)) if way.label == self.way)

    def apply(self, play: Play, role: str) -> None:
        way = self.found(play)
        requirements.note_done(play, way.label)
        consequences.log_note(play, "chooses", thing=way.label)
        money.share(play, -way.price)
        play.push(consequences.ApplyConsequence(way.upshot))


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
        consequences.log_note(play, "asks", self.person, way.label)
        money.share(play, -way.price)
        play.push(consequences.ApplyConsequence(way.upshot, speaker=self.person))


class Concluding(Frame, tag="concluding", frozen=True):
    ending: str

    def run(self, play: Play) -> None:
        conclude(play, play.world.current_adventure.adventure.endings[self.ending])


def conclude(play: Play, ending: Ending) -> None:
    world, journey = play.world, play.world.current_adventure
    play.stack.clear()
    encounters.clear_away(play)
    conditions.expire_timed(play)
    world.phase, journey.ending = "scene", ending
    for hero in (*world.party, *world.bench):
        hero.cards, hero.stowed, hero.errands = [], [], []
        hero.conditions = [condition for condition in hero.conditions if condition.state]
        dying.heal(play, hero, 1 - hero.hits)
    play.emit(EVERYONE, Concluded(ending.name, ending.text, ending.outcome))
    if ending.outcome == "victory":
        world.finished.append(journey.adventure.id)
    # Setting out and turning straight back teaches nothing.
    if ending.outcome == "victory" or journey.adventure.bands.keys() & set(journey.flags):
        advancement.earn(play, EXPERIENCE[ending.outcome] + GOAL_EXPERIENCE * len(journey.rewarded))


class Abandon(Answer, tag="abandon", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        conclude(play, ABANDONED)


class ReturnHome(Answer, tag="homeward", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        play.world.journey, play.world.phase = None, "gathering"
