"""This module takes an adventure into an encounter, and out again.

1. `StartEncounter` finds a band on the map or places it. A site's creatures can also notice the party.
2. `engage` picks who fights, sets the site's other creatures aside, and pushes `AdventureEncounter`.
3. `AdventureEncounter` asks the party to begin or to parley. The rounds run on top of it, and `wake` brings in any band
   that the fight strays upon.
4. `resume` returns to the scene. It applies each band's `won` after a victory, and otherwise works out what the retreat
   or defeat leads to.

`disband` deals with a band without a fight.
"""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from delve.games.multiverse.campaign import (
    advancement,
    consequences,
    encounters,
    lobby,
    reachability,
    requirements,
    resting,
    scenes,
    sites,
    social_conflict,
    timekeeping,
    unscripted,
)
from delve.games.multiverse.combat import dying, falling, pathfinding
from delve.games.multiverse.entries.adventures import Band, Consequence, Site
from delve.games.multiverse.entries.combat import Placing, Style
from delve.games.multiverse.map import grid
from delve.games.multiverse.model.world import CREATURES, Actor, EncounterBase, Frame, Play, TravelFrame
from delve.games.multiverse.stats import states, vision
from delve.kernel.prompts import Answer, Prompt

BAND_EXPERIENCE = 10
APPROACH = 7
"""In a site, a band turns up this many squares from the leader."""


class StartEncounter(Frame, tag="meeting", frozen=True):
    band: str
    by_chance: bool = False

    def run(self, play: Play) -> None:
        world, journey = play.world, play.world.current_adventure
        band = journey.adventure.bands[self.band]
        members = [actor for actor in world.present if actor.band == self.band]
        endless = any(self.band in scene.wandering for scene in journey.adventure.scenes.values())
        if not requirements.conscious_heroes(play) or (self.band in journey.flags and not endless):
            return
        if not members and any(foe.creature and encounters.party_is_large_enough(play, foe) for foe in band.foes):
            members = _turn_up(play, band)
            for actor in members:
                actor.band = self.band
            name_leader(band, members, band.foes)
        if members:
            engage(play, members, self.by_chance)
        elif not (self.by_chance or band_has_foes(play, self.band)):
            _settle(play, self.band, 0)


def band_has_foes(play: Play, band: str) -> bool:
    """Say whether this party has anybody in the band to fight, here or at a post in some site."""
    adventure = play.world.current_adventure.adventure
    posts = (placing for scene in adventure.scenes.values() for placing in reachability.posted(scene))
    placings = (*adventure.bands[band].foes, *(placing for placing in posts if placing.band == band))
    return any(placing.creature and encounters.party_is_large_enough(play, placing) for placing in placings)


def name_leader(band: Band, members: list[Actor], listed: Iterable[Placing]) -> None:
    order = [placing.creature for placing in listed]
    if band.leader and members:
        min(members, key=lambda member: (-member.kind.level, order.index(member.kind.id))).name = band.leader


def _turn_up(play: Play, band: Band) -> list[Actor]:
    world, leader = play.world, scenes.leader(play)
    if world.phase != "exploring" or leader is None:
        world.phase = "setup"
        return encounters.generate(play, band.style, band.dark, band.foes)
    ground = world.ground
    flood = pathfinding.Flood(leader.square, pathfinding.on_foot(ground, ground.firm), APPROACH)
    farthest = next(layer for layer in reversed(flood.layers) if layer)
    return encounters.gather(play, band.foes, world.rng().choice(list(grid.squares(farthest))))


def improvise(play: Play, style: Style, dark: bool, foes: tuple[str, ...]) -> None:
    band = Band(name="An encounter", foes=tuple(Placing(creature=foe) for foe in foes), style=style, dark=dark)
    engage(play, _turn_up(play, band), by_chance=True)


def engage(play: Play, first: list[Actor], by_chance: bool = False) -> None:
    """Start an encounter with these creatures, their bands and any foe in sight. The site's others keep out for now."""
    world, journey = play.world, play.world.current_adventure
    play.stack[:] = [frame for frame in play.stack if not isinstance(frame, TravelFrame)]
    involved = [*first, *sites.foes_in_sight(play)]
    journey.engaged, journey.parleyed = list(dict.fromkeys(actor.band for actor in involved if actor.band)), []
    for actor in world.present:
        if actor in involved or actor.band in journey.engaged:
            actor.alert = not actor.condition("hidden")
        elif actor.role == CREATURES and not vision.seen(play, actor):
            world.dormant.append(world.actors.pop(actor.id))
        for held in (condition for condition in actor.conditions if condition.name == consequences.EDGE):
            held.until = 1
    bands = journey.adventure.bands
    lurking = all(other.condition("hidden") for other in first)
    band = next((bands[other.band] for other in first if other.band in bands and not lurking), None)
    encounters.announce(
        play, band.name if band else "An ambush" if lurking else "An encounter", band.text if band else ""
    )
    vision.update_visibility(play)
    play.push(AdventureEncounter(by_chance))


def wake(play: Play) -> None:
    """Add to the fight any band that it has strayed upon. The band acts from the next round."""
    world, party = play.world, sites.marching_order(play)
    field = vision.party_field(play)

    def stirred(actor: Actor) -> bool:
        close = not actor.condition("hidden") or any(actor.distance(member) <= 1 for member in party)
        return bool(actor.body & field) and close

    met = [actor for actor in world.dormant if stirred(actor)]
    bands = {actor.band for actor in met if actor.band}
    for actor in [actor for actor in world.dormant if actor in met or actor.band in bands]:
        world.dormant.remove(actor)
        world.actors[actor.id] = actor
        falling.make_room(play, actor)
        if actor.band and actor.band not in world.current_adventure.engaged:
            world.current_adventure.engaged.append(actor.band)


class AdventureEncounter(EncounterBase, tag="clash", frozen=True):
    by_chance: bool = False

    def waits(self, play: Play) -> bool:
        return True

    def prompts(self, play: Play) -> Iterator[Prompt]:
        return encounters.prompts(play, *social_conflict.parleys(play))


def disband(play: Play, band: str) -> None:
    """Have a band leave without a fight, wherever it is."""
    world, journey = play.world, play.world.current_adventure
    if band in journey.flags:
        return
    if any(actor.band == band and actor.side == "adversaries" and vision.seen(play, actor) for actor in world.present):
        consequences.log_note(play, "calm", journey.adventure.bands[band].name)
    if world.phase in ("scene", "exploring"):
        world.actors = {
            id: actor for id, actor in world.actors.items() if actor.band != band or actor.side != "adversaries"
        }
        vision.update_visibility(play)
    _settle(play, band, BAND_EXPERIENCE)


def _settle(play: Play, band: str, experience: int) -> None:
    journey = play.world.current_adventure
    journey.unfinished = {scene: other for scene, other in journey.unfinished.items() if other != band}
    if band not in journey.flags and band in journey.adventure.bands:
        requirements.raise_flag(play, band)
        advancement.earn(play, experience)
        play.push(*[consequences.ApplyConsequence(journey.adventure.bands[band].won)] * journey.scripted)


def resume(play: Play) -> None:
    world, journey = play.world, play.world.current_adventure
    outcome, clash = world.outcome, play.pop(AdventureEncounter)
    encounters.stand_down(play)
    _return_to_the_scene(play, outcome == "victory")
    if outcome == "victory":
        for band in reversed(journey.engaged):
            _settle(play, band, BAND_EXPERIENCE // (1 + clash.by_chance))
        return
    _break_off(play, clash)
    bands = [journey.adventure.bands[band] for band in journey.engaged if band in journey.adventure.bands]
    lost = next((band.lost for band in bands if band.lost), None) if journey.scripted else None
    made_up = clash.by_chance and not journey.engaged
    unwritten = lost is None and (made_up or unscripted.is_improvised(play))
    if unwritten and (outcome == "defeat" or not world.heroes):
        if isinstance(journey.scene, Site):
            sites.stand_guard(play, journey.scene)
            return unscripted.ask_what_follows(play, _outside(play))
        if journey.engaged and not clash.by_chance:
            journey.unfinished[journey.at] = journey.engaged[0]
        return unscripted.ask_what_follows(play)
    if not world.heroes or (outcome == "defeat" and lost is None):
        return scenes.conclude(play, scenes.FALLEN)
    for hero in world.heroes if outcome == "defeat" else ():
        dying.heal(play, hero, 1 - hero.hits)
    upshot = lost if outcome == "defeat" and lost else Consequence()
    if not isinstance(journey.scene, Site):
        if journey.engaged and not clash.by_chance:
            journey.unfinished[journey.at] = journey.engaged[0]
    elif not (upshot.go or upshot.end):
        outside = _outside(play)
        if outside is None:
            return unscripted.ask_what_follows(play) if unwritten else scenes.conclude(play, scenes.ABANDONED)
        upshot = replace(upshot, go=outside)
    if isinstance(journey.scene, Site):
        sites.stand_guard(play, journey.scene)
    return play.push(consequences.ApplyConsequence(upshot))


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
    if stack and isinstance(top := stack[-1], scenes.Concluding) and not clash.by_chance:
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
        encounters.clear_away(play)
        world.phase = "scene"
        return

    def stays(actor: Actor) -> bool:
        if actor.role != CREATURES:
            return actor.hero or not lobby.gone_for_good(actor)
        beaten = actor.side == "adversaries" and actor.kind.nature != "object" and (won or states.is_unconscious(actor))
        return actor.fate is None and actor.side != "heroes" and not beaten

    world.actors = {actor.id: actor for actor in (*filter(stays, world.actors.values()), *world.dormant)}
    world.phase, world.dormant = "exploring", []
    for actor in world.party:
        actor.conditions = [condition for condition in actor.conditions if condition.state != "hidden"]
    sites.regroup(play)


class ReturnToFight(Answer, tag="face", frozen=True):
    """The party goes back to the fight that it ran from in this scene."""

    def apply(self, play: Play, role: str) -> None:
        journey = play.world.current_adventure
        play.push(StartEncounter(journey.unfinished[journey.at]))
