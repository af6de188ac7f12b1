"""An adventure from its start to its ending, scene by scene."""

from typing import ClassVar

from delve.games.multiverse import conditions, dying, encounters, gathering
from delve.games.multiverse.campaign import (
    advancement,
    cards,
    gates,
    hours,
    inventing,
    overland,
    purse,
    resting,
    sites,
    upshots,
)
from delve.games.multiverse.campaign.entries import Adventure, Ending, Region, Site, Way
from delve.games.multiverse.campaign.events import Arrived, Concluded
from delve.games.multiverse.world import CALLS, Actor, Frame, Journey, Play, Throw, Underway
from delve.kernel.luck import SALT
from delve.kernel.prompts import Answer, Roll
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
    """Whoever was put in front, or else the sturdiest."""
    chosen = play.world.quest.leader
    return max(gates.able(play), key=lambda hero: (hero.id == chosen, hero.kind.hits), default=None)


class Embark(Answer, tag="embark", frozen=True):
    """With no adventure named, one is made up for this party."""

    sets_out: ClassVar[bool] = True
    adventure: str | None = None

    def enact(self, play: Play, role: str) -> None:
        play.push(Embarking(self.adventure))


class Embarking(Throw, tag="embarking", frozen=True):
    adventure: str | None
    given: Adventure | None = None

    def dice(self, play: Play) -> tuple[str, Roll]:
        return CALLS, SALT

    def landed(self, play: Play, faces: tuple[int, ...]) -> None:
        world, content = play.world, play.content
        if world.salt:
            _downtime(play)
        world.salt = faces[0]
        builds = [hero.build for hero in world.heroes if hero.build]
        adventure = self.given or content.adventures.get(self.adventure or "")
        adventure = adventure or inventing.adventure(content, world.luck(), builds, world.finished)
        world.journey = Journey(adventure=adventure, began=world.minutes, food=DAYS_OF_FOOD * hours.mouths(play))
        for hero in world.heroes:
            cards.deal(play, hero)
        play.tell(EVERYONE, Arrived(adventure.name, adventure.icon, adventure.text))
        play.push(Going(adventure.start))


def _downtime(play: Play) -> None:
    """A party that has played before sets out about a week later, at dawn, and whole."""
    world = play.world
    world.minutes += hours.until_dawn(world.minutes) + DOWNTIME_DAYS * hours.DAY
    world.healed_at = None
    for actor in (one for one in (*world.party, *world.bench) if one.fate is None):
        actor.conditions = [condition for condition in actor.conditions if condition.ruled]
        actor.hits = actor.kind.hits
        resting.prepare(play, actor)
    for hero in world.heroes:
        gathering.bring_companion(play, hero)


class Going(Frame, tag="going", frozen=True):
    scene: str

    def run(self, play: Play) -> None:
        world, journey = play.world, play.world.quest
        scene, first = journey.adventure.scenes[self.scene], not journey.done.get(self.scene)
        play.stack[:] = [frame for frame in play.stack if not isinstance(frame, Underway)]
        if world.phase == "exploring":
            sites.leave(play)
        encounters.clear_away(play)
        for hero in world.heroes:
            hero.errands = []
            if cards.on_the_road(play) != isinstance(scene, Region):
                cards.swap(hero)
        world.phase, journey.at, journey.trail = "scene", self.scene, [*journey.trail[-TRAIL:], self.scene]
        gates.note_done(play)
        play.tell(EVERYONE, Arrived(scene.name, scene.icon, scene.text if first else "The party is back."))
        if isinstance(scene, Site):
            sites.enter(play, scene)
        elif isinstance(scene, Region):
            overland.enter(play)
        if first and journey.scripted:
            play.push(upshots.Unfolding(scene.arrive))


class Take(Answer, tag="take", frozen=True):
    way: str

    def found(self, play: Play) -> Way:
        return next(way for way in gates.ways(play, gates.letters_here(play)) if way.label == self.way)

    def enact(self, play: Play, role: str) -> None:
        way = self.found(play)
        gates.note_done(play, way.label)
        upshots.remark(play, "chooses", thing=way.label)
        purse.share(play, -way.price)
        play.push(upshots.Unfolding(way.upshot))


class Ask(Answer, tag="ask", frozen=True):
    voted: ClassVar[bool] = False
    person: str
    topic: str

    def found(self, play: Play) -> Way:
        person = next(one for one in gates.people(play, gates.letters_here(play)) if one.name == self.person)
        return next(way for way in gates.topics(play, person) if way.label == self.topic)

    def enact(self, play: Play, role: str) -> None:
        way = self.found(play)
        gates.note_done(play, self.person, way.label)
        upshots.remark(play, "asks", self.person, way.label)
        purse.share(play, -way.price)
        play.push(upshots.Unfolding(way.upshot, speaker=self.person))


class Concluding(Frame, tag="concluding", frozen=True):
    ending: str

    def run(self, play: Play) -> None:
        conclude(play, play.world.quest.adventure.endings[self.ending])


def conclude(play: Play, ending: Ending) -> None:
    world, journey = play.world, play.world.quest
    play.stack.clear()
    encounters.clear_away(play)
    conditions.lapse(play)
    world.phase, journey.ending = "scene", ending
    for hero in (*world.party, *world.bench):
        hero.cards, hero.stowed, hero.errands = [], [], []
        hero.conditions = [one for one in hero.conditions if one.state]
        dying.heal(play, hero, 1 - hero.hits)
    play.tell(EVERYONE, Concluded(ending.name, ending.text, ending.outcome))
    if ending.outcome == "victory":
        world.finished.append(journey.adventure.id)
    # Setting out and turning straight back teaches nothing.
    if ending.outcome == "victory" or journey.adventure.bands.keys() & set(journey.flags):
        advancement.earn(play, EXPERIENCE[ending.outcome] + GOAL_EXPERIENCE * len(journey.rewarded))


class Abandon(Answer, tag="abandon", frozen=True):
    def enact(self, play: Play, role: str) -> None:
        conclude(play, ABANDONED)


class Homeward(Answer, tag="homeward", frozen=True):
    def enact(self, play: Play, role: str) -> None:
        play.world.journey, play.world.phase = None, "gathering"
