"""This module holds an adventure's place during an encounter, and takes the adventure up again afterwards.

1. `AdventureEncounter` asks the party to begin or to parley. The rounds run on top of it.
2. When they are over it offers `MoveOn`, which calls `resume`.
3. `resume` returns to the scene, where states run their course. It applies each band's `won` after a victory,
   and otherwise works out what the retreat or defeat leads to.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.multiverse.adventure import (
    alarm,
    conclusion,
    edge_and_fatigue,
    foe_bands,
    requirements,
    site_map,
    story_moments,
)
from delve.games.multiverse.adventure.requests import ApplyConsequence
from delve.games.multiverse.campaign import mishaps, resting, social_conflict, timekeeping, unscripted
from delve.games.multiverse.combat import conditions, health
from delve.games.multiverse.encounter import lifecycle, lingering, lone_encounter, placement
from delve.games.multiverse.entries.adventures import Consequence, Site
from delve.games.multiverse.model.world import CREATURES, Actor, EncounterBase, Frame, Play
from delve.games.multiverse.party import membership, party_log
from delve.games.multiverse.stats import states, vision
from delve.kernel.game import Outcome
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import PARTY
from delve.story import campaign


class AdventureEncounter(EncounterBase, tag="clash", frozen=True):
    by_chance: bool = False

    def waits(self, play: Play) -> bool:
        return True

    def prompts(self, play: Play) -> Iterator[Prompt]:
        party = (member for member in membership.marching_order(play) if not states.is_unconscious(member))
        sneaking = self.by_chance and play.world.phase == "setup" and all(each.condition("hidden") for each in party)
        open_ground = not isinstance(play.world.current_adventure.scene, Site)
        slipping = [Option(SlipAway())] if sneaking and open_ground else []
        return prompts(play, *slipping, *social_conflict.parleys(play))


class SlipAway(Answer, tag="slip_away", frozen=True):
    """A party that is all sneaking tries to avoid a band met by chance. If anyone is noticed, all are found (M60)."""

    def apply(self, play: Play, role: str) -> None:
        party = [member for member in membership.marching_order(play) if not states.is_unconscious(member)]
        foes = [actor for actor in play.world.present if actor.side == "adversaries" and states.can_act(actor)]
        noticed = next(
            (each for each in party if not all(vision.is_hidden_from(play, each, foe) for foe in foes)), None
        )
        if noticed:
            party_log.narrate(play, f"{noticed.name} finds the only dry twig for a league around. Every head turns.")
            for member in party:
                conditions.end(play, member, "hidden")
            return
        party_log.narrate(play, "The party lies very still and thinks like a hedge, until they have gone by.")
        play.pop(AdventureEncounter)
        lifecycle.stand_down(play)
        _return_to_the_scene(play, won=False)


def resume(play: Play) -> None:
    outcome, clash = play.world.outcome, play.pop(AdventureEncounter)
    fought = play.world.round > 0
    story_moments.note_losses(play)
    lifecycle.stand_down(play)
    _return_to_the_scene(play, outcome == "victory")
    won = [mishaps.CheckPartyFallen()] if outcome == "victory" else []
    play.push(lingering.RunCourse(), Aftermath(clash, outcome, fought), *won)


class Aftermath(Frame, tag="aftermath", frozen=True):
    """This frame carries the story on from an encounter's outcome, once the party is back in the scene."""

    encounter: AdventureEncounter
    outcome: Outcome | None
    fought: bool = False

    def run(self, play: Play) -> None:
        campaign.mourn(play)
        _follow_outcome(play, self.encounter, self.outcome)
        if self.fought:
            story_moments.after_fight(play)
            alarm.warn(play)


def _follow_outcome(play: Play, clash: AdventureEncounter, outcome: Outcome | None) -> None:
    world, journey = play.world, play.world.current_adventure
    if outcome == "victory":
        for band in reversed(journey.engaged):
            foe_bands.settle(play, band, foe_bands.BAND_EXPERIENCE // (1 + clash.by_chance))
        return
    _break_off(play, clash)
    bands = [journey.adventure.bands[band] for band in journey.engaged if band in journey.adventure.bands]
    lost = next((band.lost for band in bands if band.lost), None) if journey.scripted else None
    if (objective := world.objective) and objective.outcome == "defeat" and membership.conscious_heroes(play):
        failed = (band.failed for band in bands if band.objective == objective.goal and journey.scripted)
        lost = next(failed, Consequence())
    made_up = clash.by_chance and not journey.engaged
    unwritten = lost is None and (made_up or unscripted.is_improvised(play))
    if unwritten and (outcome == "defeat" or not world.heroes):
        if isinstance(journey.scene, Site):
            site_map.stand_guard(play, journey.scene)
            return unscripted.ask_what_follows(play, _outside(play))
        if journey.engaged and not clash.by_chance:
            journey.unfinished[journey.at] = journey.engaged[0]
        return unscripted.ask_what_follows(play)
    if not world.heroes or (outcome == "defeat" and lost is None):
        return conclusion.conclude(play, conclusion.FALLEN)
    for hero in world.heroes if outcome == "defeat" else ():
        health.heal(play, hero, 1 - hero.hits)
    _pay_for_running(play, outcome)
    upshot = lost if outcome == "defeat" and lost else Consequence()
    if not isinstance(journey.scene, Site):
        if journey.engaged and not clash.by_chance:
            journey.unfinished[journey.at] = journey.engaged[0]
    elif not (upshot.go or upshot.end):
        outside = _outside(play)
        if outside is None:
            return unscripted.ask_what_follows(play) if unwritten else conclusion.conclude(play, conclusion.ABANDONED)
        upshot = replace(upshot, go=outside)
    if isinstance(journey.scene, Site):
        site_map.stand_guard(play, journey.scene)
    return play.push(ApplyConsequence(upshot))


def _pay_for_running(play: Play, outcome: Outcome | None) -> None:
    """Tire a party that has run, and raise the alarm behind it."""
    if not play.world.current_adventure.scripted:
        return
    for hero in play.world.heroes if outcome == "retreat" else ():
        edge_and_fatigue.fatigue(play, hero)
    if alarm.lair(play) and not alarm.is_on_guard(play):
        party_log.log_note(play, "on_guard")
    alarm.raise_alarm(play)


def _outside(play: Play) -> str | None:
    """Return the scene that a party goes back to when it is driven out of this site."""
    journey = play.world.current_adventure
    ways_out = (way.upshot.go for way in requirements.ways(play, {""}) if way.back and way.upshot.go)
    return next(ways_out, None) or next((scene for scene in reversed(journey.trail) if scene != journey.at), None)


def _break_off(play: Play, clash: AdventureEncounter) -> None:
    """After a lost fight, end the party's rest and put off what was to follow a win. The rest of the story goes on."""
    journey, stack = play.world.current_adventure, play.stack
    if not clash.by_chance:
        requirements.add_to_count(play, "routs")
    if stack and isinstance(top := stack[-1], conclusion.Concluding) and not clash.by_chance:
        bands, first = journey.adventure.bands, journey.engaged[0]
        owed = replace(bands[first], won=replace(bands[first].won, end=top.ending))
        journey.adventure = replace(journey.adventure, bands=bands | {first: owed})
        stack.pop()
    resting_on = [frame for frame in stack if isinstance(frame, timekeeping.PassTime) and frame.asleep]
    stack[:] = [
        frame
        for frame in stack
        if not (frame in resting_on or isinstance(frame, resting.Waking | timekeeping.CheckRandomEncounter))
    ]


def _return_to_the_scene(play: Play, won: bool) -> None:
    world = play.world
    if not isinstance(world.current_adventure.scene, Site):
        placement.clear_away(play)
        world.phase = "scene"
        return

    def stays(actor: Actor) -> bool:
        if actor.role != CREATURES:
            return actor.hero or not membership.gone_for_good(actor)
        beaten = actor.side == "adversaries" and actor.kind.nature != "object" and (won or states.is_unconscious(actor))
        return actor.fate is None and actor.side != "heroes" and not beaten

    world.actors = {actor.id: actor for actor in (*filter(stays, world.actors.values()), *world.dormant)}
    world.phase, world.dormant = "exploring", []
    for actor in world.party:
        actor.conditions = tuple(condition for condition in actor.conditions if condition.state != "hidden")
    site_map.regroup(play)


class MoveOn(Answer, tag="move_on", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        if play.world.journey:
            resume(play)
        else:
            lone_encounter.return_to_lobby(play)


def prompts(play: Play, *others: Option) -> Iterator[Prompt]:
    """Yield the party's prompt before the first round, or after the last."""
    if play.world.phase == "ended":
        yield Prompt(PARTY, "ended", options=(Option(MoveOn()),))
    else:
        yield Prompt(PARTY, "setup", options=(Option(lifecycle.Begin()), *others))
