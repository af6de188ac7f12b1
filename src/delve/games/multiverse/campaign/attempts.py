"""This module plays attempts (`delve.story.attempts`) with Marks, Edges and hours. Stunts are in `combat.stunts`."""

from collections.abc import Iterable
from fractions import Fraction

from msgspec.structs import replace

from delve.games.multiverse.adventure import edge_and_fatigue, grudges, requirements
from delve.games.multiverse.adventure.requests import ApplyConsequence
from delve.games.multiverse.campaign import obstacles, sites, timekeeping, unscripted
from delve.games.multiverse.combat import stunts
from delve.games.multiverse.entries.adventures import Consequence, Obstacle, Region, Settlement, Site
from delve.games.multiverse.entries.combat import Attribute
from delve.games.multiverse.model.world import CALLS, Frame, Play
from delve.games.multiverse.party import advancement, membership
from delve.games.multiverse.stats.resolutions import Resolution, Resolve, RollResultFrame
from delve.kernel.english import midsentence, sentence
from delve.story.attempts import outcomes
from delve.story.attempts.entries import Setting
from delve.story.attempts.rules import OBSTACLE, Described, Performer, Plan, Stakes, Surroundings
from delve.story.entries import Difficulty, Skill

ATTRIBUTES: dict[Skill, Attribute] = {
    "force": "might", "finesse": "agility", "grit": "endurance", "wits": "awareness", "lore": "knowledge",
    "charm": "charm",
}  # fmt: skip
MARKS: dict[Difficulty, int] = {"easy": 10, "fair": 13, "hard": 16}
MARK_A_STEP = 2
MINUTES, MINUTES_IF_FAILED = 30, 120


def _obstacle(play: Play, plan: Plan) -> Obstacle | None:
    here = obstacles.here(play).values() if OBSTACLE in plan.target.tags else ()
    return next((obstacle for obstacle in here if sentence(obstacle.name) == plan.target.name), None)


def _resolution(play: Play, plan: Plan) -> Resolution:
    """Return the roll. At an obstacle, an idea is never easier than the listed approaches, unless it has an asset."""
    attribute, hero = ATTRIBUTES[plan.skill], play.world.actors[plan.actor]
    if plan.stunt:
        return stunts.resolution(play, plan, attribute)
    if obstacle := _obstacle(play, plan):
        listed = [approach for approach in obstacle.approaches if not (approach.needs or approach.unless)]
        eased = (min(0, approach.easier) for approach in listed if approach.attribute == attribute)
        mark = obstacle.mark - max(eased, default=-obstacles.UNSUITED)
    else:
        mark = MARKS[plan.verb.difficulty] + advancement.party_level(play.world) // 2
    return obstacles.resolution(play, hero, attribute.title(), attribute, max(2, mark + MARK_A_STEP * plan.steps))


class AttemptRolled(RollResultFrame, tag="attempt_rolled", frozen=True, kw_only=True):
    plan: Plan

    def run(self, play: Play) -> None:
        actor, after = self.plan.actor, list[Frame]()
        extra = Consequence(edge=self.result == "crit", ding=self.result == "fumble")
        if obstacle := _obstacle(play, self.plan):
            requirements.note_done(play, obstacle.name)
            success, failure = (obstacle.success,), (obstacle.failure,)
            play.push(
                obstacles.Tried(
                    actor=actor, success=success, failure=failure, always=obstacle.always, result=self.result
                )
            )
        else:
            after += [] if self.succeeded else [sites.Exposed(actor)]
            minutes = MINUTES if self.succeeded else MINUTES_IF_FAILED
            play.push(ApplyConsequence(extra, actor), *after, timekeeping.PassTime(minutes))
        outcomes.settle(play, self.plan, self.succeeded)


def _setting(play: Play) -> Setting:
    world = play.world
    scene = world.journey.scene if world.journey else None
    if isinstance(scene, Settlement):
        return "settlement"
    outdoors = isinstance(scene, Region) or not (isinstance(scene, Site) or (world.mapped and world.dark))
    return "wilds" if outdoors else "indoors"


class MultiverseAttempts:
    duty = CALLS
    tells_beside_the_roll = True

    def attribute(self, skill: Skill) -> str:
        return ATTRIBUTES[skill]

    def surroundings(self, play: Play) -> Surroundings | None:
        world, journey = play.world, play.world.journey
        if world.phase == "fighting":
            key, name, text = (journey.at, journey.scene.name, journey.scene.text) if journey else ("", "", "")
            return stunts.surroundings(play, key, name or world.title, f"{text} {world.text}", _setting(play))
        if not journey or not journey.at or journey.ending or world.phase not in ("scene", "exploring"):
            return None
        scene, letters = journey.scene, requirements.letters_here(play)
        places = [scene.places[at] for at in letters if at in scene.places] if isinstance(scene, Region) else []
        landmarks = (f"{place.name}. {place.text}" for place in places if requirements.is_open(play, place))
        return Surroundings(
            key=journey.at,
            name=scene.name,
            text=" ".join((scene.text, *landmarks)),
            setting=_setting(play),
            performers=[Performer(hero.id, hero.name, hero.role) for hero in membership.able_heroes(play)],
            people=tuple(Described(person.name, person.text) for person in requirements.people(play, letters)),
            obstacles=tuple(Described(obstacle.name, obstacle.text) for obstacle in obstacles.here(play).values()),
            refereed=unscripted.is_improvised(play),
        )

    def why_not_try(self, play: Play, plan: Plan) -> str | None:
        return stunts.why_not_try(play, plan) if plan.stunt else None

    def chance(self, play: Play, plan: Plan) -> Fraction:
        odds = _resolution(play, plan).odds()
        return odds["success"] + odds["crit"]

    def difficulty_words(self, play: Play, plan: Plan) -> str:
        return f"Mark {_resolution(play, plan).mark}"

    def stakes(self, play: Play, plan: Plan) -> Stakes:
        if plan.stunt:
            return stunts.stakes(play, plan)
        if OBSTACLE in plan.target.tags:
            return Stakes([f"you deal with {midsentence(plan.target.name)}"], ["the story goes on, at a price"])
        return Stakes([], [f"{MINUTES_IF_FAILED // 60} hours lost"])

    def roll(self, play: Play, plan: Plan, certain: bool) -> None:
        if certain:
            return play.push(AttemptRolled(plan=plan, result="success"))
        made = _resolution(play, plan)
        edge_and_fatigue.spend_edge(play.world.actors[plan.actor])
        return play.push(Resolve(plan.actor, None, made), AttemptRolled(plan=plan))

    def clue_words(self, play: Play, plan: Plan) -> str:
        return "a clue if there is one here, or else an Edge"

    def find_clue(self, play: Play, plan: Plan) -> None:
        """Give one of the scene's rumors. Where it has none left, the Hero gains an Edge instead."""
        journey = play.world.current_adventure
        clues = journey.adventure.clues
        unheard = any(id not in journey.clues and not clues[id].false for id in journey.scene.rumors)
        small = Consequence(text=f"It is nothing new, but it sets {plan.hero} thinking.", edge=True)
        found = Consequence(learn=1) if unheard or unscripted.is_improvised(play) else small
        play.push(ApplyConsequence(found, plan.actor))

    def show_changes(self, play: Play, notes: Iterable[str]) -> None:
        journey = play.world.current_adventure
        fresh = [note for note in notes if note not in journey.scene.text]
        scene = replace(journey.scene, text=" ".join((journey.scene.text, *fresh)).strip())
        journey.adventure = replace(journey.adventure, scenes=journey.adventure.scenes | {journey.at: scene})
        grudges.apply(play)

    def stunt(self, play: Play, plan: Plan, text: str) -> None:
        stunts.begin(play, plan, ATTRIBUTES[plan.skill], text)
