"""This module takes an adventure into an encounter.

1. `meet` finds a band on the map or places it. A site's creatures can also notice the party.
2. `engage` picks who fights, sets the site's other creatures aside, and pushes `encounter_end.AdventureEncounter`.
3. While the rounds run, `wake` brings in any band that the fight strays upon.
"""

from typing import Annotated, ClassVar

from msgspec import Meta
from msgspec.structs import replace

from delve.games.multiverse.adventure import alarm, assets, edge_and_fatigue, foe_bands, site_map, story_moments
from delve.games.multiverse.adventure.requests import StartEncounter
from delve.games.multiverse.campaign import encounter_end, stealth
from delve.games.multiverse.combat import falling, pathfinding
from delve.games.multiverse.encounter import lifecycle, lone_encounter, objective_setup, placement
from delve.games.multiverse.entries.adventures import Band
from delve.games.multiverse.entries.combat import SQUARES, Placing, Style
from delve.games.multiverse.map import generator, grid
from delve.games.multiverse.model.world import CREATURES, Actor, Play, TravelFrame
from delve.games.multiverse.party import membership
from delve.games.multiverse.stats import vision
from delve.kernel.prompts import Answer, Refusal

APPROACH = 7
"""In a site, a band turns up this many squares from the leader."""
Several = Annotated[int, Meta(ge=0, le=12)]


def meet(play: Play, band_id: str, by_chance: bool) -> None:
    """Start an encounter with a band that is on the map or turns up. One with nobody to fight is dealt with."""
    world, journey = play.world, play.world.current_adventure
    band = journey.adventure.bands[band_id]
    members = [actor for actor in world.present if actor.band == band_id]
    endless = any(band_id in scene.wandering for scene in journey.adventure.scenes.values())
    if not membership.conscious_heroes(play) or (band_id in journey.flags and not endless):
        return
    if not members and any(foe.creature and membership.party_is_large_enough(play, foe) for foe in band.foes):
        members = _turn_up(play, band)
        for actor in members:
            actor.band = band_id
        foe_bands.name_leader(band, members, band.foes)
        alarm.count_heroes(play, band_id)
    if members:
        engage(play, members, by_chance)
        play.push(*stealth.rolls(play))
    elif not (by_chance or foe_bands.band_has_foes(play, band_id)):
        foe_bands.settle(play, band_id, 0)


def _turn_up(play: Play, band: Band) -> list[Actor]:
    world, leader = play.world, membership.leader(play)
    if world.phase != "exploring" or leader is None:
        world.phase = "setup"
        return placement.generate(play, band.style, band.dark, band.foes)
    ground = world.ground
    flood = pathfinding.Flood(leader.square, pathfinding.on_foot(ground, ground.firm), APPROACH)
    farthest = next(layer for layer in reversed(flood.layers) if layer)
    return placement.gather(play, band.foes, world.rng().choice(list(grid.squares(farthest))))


def improvise(play: Play, style: Style, dark: bool, foes: tuple[str, ...]) -> None:
    band = Band(name="An encounter", foes=tuple(Placing(creature=foe) for foe in foes), style=style, dark=dark)
    engage(play, _turn_up(play, band), by_chance=True)
    play.push(*stealth.rolls(play))


def engage(play: Play, first: list[Actor], by_chance: bool = False) -> None:
    """Start an encounter with these creatures, their bands and any foe in sight. The site's others keep out for now."""
    world, journey = play.world, play.world.current_adventure
    play.stack[:] = [frame for frame in play.stack if not isinstance(frame, TravelFrame)]
    involved = [*first, *site_map.foes_in_sight(play)]
    journey.engaged, journey.parleyed = list(dict.fromkeys(actor.band for actor in involved if actor.band)), []
    for actor in world.present:
        if actor in involved or actor.band in journey.engaged:
            actor.alert = not actor.condition("hidden")
        elif actor.role == CREATURES and not vision.seen(play, actor):
            world.dormant.append(world.actors.pop(actor.id))
        actor.conditions = tuple(
            replace(held, until=1) if held.name == edge_and_fatigue.EDGE else held for held in actor.conditions
        )
    bands = journey.adventure.bands
    lurking = all(other.condition("hidden") for other in first)
    band = next((bands[other.band] for other in first if other.band in bands and not lurking), None)
    lifecycle.announce(
        play, band.name if band else "An ambush" if lurking else "An encounter", band.text if band else ""
    )
    journey.pursued = []
    objective_setup.set_up_for_a_band(play)
    play.push(
        *story_moments.meet_villain(play), *assets.for_the_fight(play), encounter_end.AdventureEncounter(by_chance)
    )


def wake(play: Play) -> None:
    """Add to the fight any band that it has strayed upon. The band acts from the next round."""
    world, party = play.world, membership.marching_order(play)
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


class ReturnToFight(Answer, tag="face", frozen=True):
    """The party goes back to the fight that it ran from in this scene."""

    def apply(self, play: Play, role: str) -> None:
        journey = play.world.current_adventure
        play.push(StartEncounter(journey.unfinished[journey.at]))


class Improvise(Answer, tag="improvise", frozen=True, kw_only=True):
    """This starts a fight against up to three kinds of creature, on generated ground or in the party's site."""

    sets_out: ClassVar[bool] = True
    style: Style
    dark: bool = False
    first: str
    first_count: Several
    second: str = ""
    second_count: Several = 0
    third: str = ""
    third_count: Several = 0

    def apply(self, play: Play, role: str) -> None:
        foes = (*[self.first] * self.first_count, *[self.second] * self.second_count, *[self.third] * self.third_count)
        if reason := lifecycle.why_not_begin(play):
            raise Refusal(reason)
        if not foes or not set(foes) <= set(play.content.creatures):
            raise Refusal("Pick at least one creature from the list.")
        if sum(SQUARES[play.content.creatures[foe].size] ** 2 for foe in foes) > generator.ROOM_FOR_FOES:
            raise Refusal("So many large creatures would not fit on the ground. Pick fewer.")
        if play.world.journey:
            return improvise(play, self.style, self.dark, foes)
        return play.push(lone_encounter.SetupRoll(None, self.style, self.dark, foes))
