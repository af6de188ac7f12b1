"""This module builds a seat's view of an adventure."""

from collections.abc import Iterator
from typing import Any

from delve.games.multiverse.adventure import region_map, requirements
from delve.games.multiverse.campaign import hexploration, social_conflict
from delve.games.multiverse.entries.adventures import Region
from delve.games.multiverse.map import grid, hex_map
from delve.games.multiverse.model.campaign_view_types import (
    AdventureView,
    ClockView,
    ContestView,
    HexView,
    RegionView,
    Shown,
)
from delve.games.multiverse.model.world import Play
from delve.games.multiverse.party import rations
from delve.games.multiverse.wording import campaign_log, referee_notes


def build(play: Play, secrets: bool) -> AdventureView:
    journey = play.world.current_adventure
    adventure, scene, calm = journey.adventure, journey.scene, play.world.phase in ("scene", "exploring")
    here = requirements.letters_here(play) if calm and not journey.ending else set()
    kind: Any = scene.__struct_config__.tag
    return AdventureView(
        hook=Shown(adventure.name, adventure.icon, adventure.text),
        kind=kind,
        scene=Shown(scene.name, scene.icon, scene.text),
        obstacles=[
            Shown(obstacle.name, obstacle.icon, obstacle.text) for obstacle in requirements.obstacles(play, here)
        ],
        people=[Shown(person.name, person.icon, person.text) for person in requirements.people(play, here)],
        clues=[adventure.clues[clue].text for clue in journey.clues],
        clocks=list(_clocks(play, secrets)),
        food=journey.food,
        mouths=rations.rations_needed(play),
        risky=journey.day.risky,
        contest=_contest(play, secrets),
        region=_region(play, scene, secrets) if isinstance(scene, Region) and here else None,
        ending=journey.ending,
        notes=list(referee_notes.of(play)) if secrets else [],
        days_of_food=rations.days_of_food(play),
    )


def _clocks(play: Play, secrets: bool) -> Iterator[ClockView]:
    journey = play.world.current_adventure
    for id, clock in journey.adventure.clocks.items():
        secret = clock.secret or not requirements.is_open(play, clock) or not journey.scripted
        if secrets or not secret:
            yield ClockView(clock.name, journey.ticks.get(id, 0), clock.segments, secret)


def _contest(play: Play, secrets: bool) -> ContestView | None:
    now = next((frame for frame in reversed(play.stack) if isinstance(frame, social_conflict.SocialConflict)), None)
    if now is None:
        return None
    contest = now.contest
    mind = campaign_log.mind(
        *(lever if secrets or lever in now.learned else "" for lever in (contest.wants, contest.hates))
    )
    return ContestView(
        Shown(now.name, now.icon, contest.stakes),
        now.points,
        contest.resolve,
        now.lapses,
        contest.patience,
        mind,
        now.said[-1] if now.said else "",
        now.demanding,
    )


def _region(play: Play, scene: Region, secrets: bool) -> RegionView:
    trek, ways, places = region_map.trek(play), region_map.routes(play), region_map.shown_places(play)
    if secrets:
        places = {hex: scene.places[letter] for hex, letter in hex_map.places(scene).items()}
    hexes = []
    for hex, land in hex_map.hexes(scene).items():
        known, place = grid.has(trek.known, hex), places.get(hex)
        reached = secrets or hex_map.places(scene).get(hex) in trek.reached
        shown = Shown(place.name, place.icon, place.text if reached else "") if place else None
        leagues, before = ways.get(hex, (None, None))
        hexes.append(HexView(hex, land if known or secrets else "", not known, shown, leagues, before))
    pace = hexploration.pace(play)
    left_today = max(0, pace - play.world.current_adventure.day.leagues)
    return RegionView(hexes, trek.at, pace, left_today, [*trek.walked, trek.at])
