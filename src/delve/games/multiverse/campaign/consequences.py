"""This module carries out the consequences that an adventure describes."""

from collections.abc import Iterator

from delve.games.multiverse.campaign import (
    advancement,
    encounter_flow,
    money,
    requirements,
    scenes,
    timekeeping,
    unscripted,
)
from delve.games.multiverse.combat import concealment, conditions, dying, falling, movement, talents
from delve.games.multiverse.entries.adventures import Consequence
from delve.games.multiverse.entries.combat import Bonus
from delve.games.multiverse.entries.heroes import MAX_GEAR
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.model.campaign_events import CampaignNote, Changed, Incident, Learned, Narrated
from delve.games.multiverse.model.world import Actor, Frame, HeldState, Play
from delve.games.multiverse.stats import modifiers, states, vision
from delve.kernel.seats import EVERYONE

EDGE = "Edge"
EDGE_BONUSES = tuple(Bonus(to=to, type="situation", amount=2) for to in ("obstacles", "social", "attack"))


def log_note(play: Play, what: Incident, name: str = "", thing: str = "", other: str = "") -> None:
    play.emit(EVERYONE, CampaignNote(what, name, thing, other))


def narrate(play: Play, text: str, speaker: str = "") -> None:
    if text:
        play.emit(EVERYONE, Narrated(text, speaker))


def learn(play: Play, clue: str) -> None:
    journey = play.world.current_adventure
    if clue not in journey.clues:
        journey.clues.append(clue)
        play.emit(EVERYONE, Learned(journey.adventure.clues[clue].text))


def hear(play: Play, count: int, false: bool = False) -> bool:
    """Learn some of the scene's rumors, and say whether there were any."""
    journey = play.world.current_adventure
    rumors = (rumor for rumor in journey.scene.rumors if journey.adventure.clues[rumor].false == false)
    fresh = [rumor for rumor in rumors if rumor not in journey.clues][:count]
    for clue in fresh:
        learn(play, clue)
    return bool(fresh)


def change_food(play: Play, amount: int) -> None:
    journey = play.world.current_adventure
    if amount := max(amount, -journey.food):
        journey.food += amount
        play.emit(EVERYONE, Changed("food", amount))


def fatigue(play: Play, actor: Actor) -> None:
    conditions.gain(play, actor, HeldState(state="fatigued"))


def spend_edge(actor: Actor) -> None:
    actor.conditions = [condition for condition in actor.conditions if condition.name != EDGE]


class ApplyConsequence(Frame, tag="unfolding", frozen=True):
    """This frame applies a consequence. With no `actor`, whatever affects one Hero affects the leader."""

    upshot: Consequence
    actor: str | None = None
    speaker: str = ""

    def run(self, play: Play) -> None:
        world, upshot = play.world, self.upshot
        narrate(play, upshot.text, self.speaker)
        for clue in upshot.clues:
            learn(play, clue)
        unheard = upshot.learn and not hear(play, upshot.learn)
        for flag in upshot.flags:
            requirements.raise_flag(play, flag)
        actor = next((hero for hero in world.heroes if hero.id == self.actor), None) or scenes.leader(play)
        for door in (spot for spot in world.spots if upshot.uncover and spot.door and not spot.found):
            concealment.reveal_if_noticed(play, door, door.notice)
        then = list(self._afterwards(play))
        if actor:
            self._reward(play, actor)
            play.push(ApplyToHero(upshot, actor.id), *then)
        else:
            play.push(*then)
        for band in upshot.calm:
            encounter_flow.disband(play, band)
        if unheard:
            unscripted.ask_what_is_learned(play, "The party", upshot.learn)

    def _reward(self, play: Play, actor: Actor) -> None:
        upshot, journey = self.upshot, play.world.current_adventure
        money.share(play, upshot.silver, actor if self.actor else None)
        change_food(play, upshot.food)
        for item in map(play.content.items.__getitem__, upshot.items):
            roomy = [other for other in (actor, *play.world.heroes) if len(other.gear) < MAX_GEAR]
            if not roomy:
                log_note(play, "drops", actor.name, item.name)
                continue
            bearer = min(roomy, key=lambda other: states.mass(play, other) + item.mass > states.carrying(other))
            bearer.gear.append(hero_rules.fresh_gear(play.content, item.id))
            vision.log_happening(play, bearer, "gets", item.name)
        driven = [hero for hero in play.world.heroes if upshot.goal and hero.build and hero.build.goal == upshot.goal]
        for hero in (other for other in driven if other.id not in journey.rewarded):
            journey.rewarded.append(hero.id)
            hero.heroics = modifiers.heroics_total(hero)
            log_note(play, "goal", hero.name, play.content.goals[upshot.goal or ""].name)
        advancement.earn(play, upshot.experience)

    def _afterwards(self, play: Play) -> Iterator[Frame]:
        upshot, clocks = self.upshot, play.world.current_adventure.adventure.clocks
        yield from (
            timekeeping.TickClock(clock, by)
            for clock, by in upshot.tick.items()
            if requirements.is_open(play, clocks[clock])
        )
        if upshot.hours:
            yield timekeeping.PassTime(60 * upshot.hours)
        if upshot.go:
            yield scenes.EnterScene(upshot.go)
        if upshot.fight:
            yield encounter_flow.StartEncounter(upshot.fight)
        if upshot.end:
            yield scenes.Concluding(upshot.end)


class ApplyToHero(Frame, tag="befalling", frozen=True):
    upshot: Consequence
    actor: str

    def run(self, play: Play) -> None:
        upshot, actor = self.upshot, play.world.actors[self.actor]
        if upshot.edge:
            conditions.gain(play, actor, HeldState(name=EDGE, bonuses=EDGE_BONUSES, lasting=True))
        items = play.content.items
        sound = (gear for gear in actor.gear if items[gear.item].weapon and gear.dings + 1 < talents.DINGS_TO_USELESS)
        if upshot.ding and (gear := next(sound, None)):
            gear.dings += 1
            vision.log_happening(play, actor, "ding", items[gear.item].name)
        for hero in play.world.heroes if upshot.fatigue else ():
            fatigue(play, hero)
        if upshot.harm or upshot.hazard:
            play.push(Recovering())
        if upshot.harm:
            play.push(dying.sourceless_damage(play, actor, upshot.harm, "slam", "Mishap"))
        if upshot.hazard:
            movement.trigger_hazard(play, actor, play.content.hazards[upshot.hazard])


class Recovering(Frame, tag="recovering", frozen=True):
    """This frame lets the party climb out of holes and beat out flames, when no foe presses them."""

    def run(self, play: Play) -> None:
        world = play.world
        if world.phase not in ("scene", "exploring"):
            return
        conditions.expire_timed(play)
        if world.phase == "scene":
            world.terrain = world.chart
        for actor in world.party:
            actor.below = 0
            if world.mapped and actor.fate is None:
                falling.make_room(play, actor)
        vision.update_visibility(play)
        if requirements.conscious_heroes(play):
            return
        if unscripted.is_improvised(play):
            unscripted.ask_what_follows(play)
        else:
            scenes.conclude(play, scenes.FALLEN)
