"""This module works out which of the present scene's ways, obstacles and people are open to the party."""

from collections.abc import Iterable
from functools import partial
from typing import TypeVar

from delve.games.multiverse.adventure import detours
from delve.games.multiverse.entries.adventures import Gated, Obstacle, Person, Region, Way
from delve.games.multiverse.map import grid
from delve.games.multiverse.model.world import Play, Spot
from delve.games.multiverse.party import membership, money

F = TypeVar("F", Way, Obstacle, Person)
AT_HAND = 2


def _held(play: Play) -> set[str]:
    journey = play.world.current_adventure
    builds = [hero.build for hero in play.world.heroes if hero.build]
    return {
        *journey.flags,
        *journey.clues,
        *(f"goal_{hero.goal}" for hero in builds),
        *(f"bond_{hero.bond}" for hero in builds),
    }


def is_open(play: Play, gated: Gated) -> bool:
    if not (gated.needs or gated.unless):
        return True
    held = _held(play)
    return held.issuperset(gated.needs) and held.isdisjoint(gated.unless)


def raise_flag(play: Play, flag: str) -> None:
    if flag not in play.world.current_adventure.flags:
        play.world.current_adventure.flags.append(flag)


def times_done_here(play: Play, *names: str) -> int:
    """Return how often something in this scene has been taken up."""
    journey = play.world.current_adventure
    return journey.done.get("/".join((journey.at, *names)), 0)


def note_done(play: Play, *names: str) -> None:
    journey = play.world.current_adventure
    journey.done["/".join((journey.at, *names))] = times_done_here(play, *names) + 1


def count(play: Play, what: str) -> int:
    """Return how often something has happened in the whole adventure."""
    return play.world.current_adventure.done.get(f"/{what}", 0)


def add_to_count(play: Play, what: str, amount: int = 1) -> None:
    play.world.current_adventure.done[f"/{what}"] = count(play, what) + amount


def known_spots(play: Play) -> list[Spot]:
    world = play.world
    return [spot for spot in world.spots if spot.found and not spot.door and grid.has(world.explored, spot.square)]


def letters_here(play: Play) -> set[str]:
    world, scene = play.world, play.world.current_adventure.scene
    if isinstance(scene, Region):
        x, y = grid.xy(world.current_adventure.treks[world.current_adventure.at].at)
        return {"", scene.map.split()[y][x]}
    near = 0
    for hero in world.heroes if world.spots else ():
        near |= world.ground.view(hero.square, hero.size, AT_HAND)
    return {"", *(spot.letter for spot in known_spots(play) if grid.has(near, spot.square))}


def _at(play: Play, features: Iterable[F], letters: set[str]) -> list[F]:
    """Return the open features at these letters.

    Those that need a clue come first, by name, so that their order does not tell a true lead from a false one.
    """
    journey = play.world.current_adventure
    if not (journey.scripted or journey.at.startswith("staged_")):
        features = (feature for feature in features if name(feature) in journey.guests)
    found = [feature for feature in features if feature.at in letters and is_open(play, feature)]
    clues = journey.adventure.clues.keys()
    return sorted(found, key=lambda feature: (True, "") if clues.isdisjoint(feature.needs) else (False, name(feature)))


def ways(play: Play, letters: set[str]) -> list[Way]:
    journey = play.world.current_adventure
    found = [
        way for way in _at(play, journey.scene.ways, letters) if way.upshot.go or not times_done_here(play, way.label)
    ]
    if "" in letters and journey.scripted and not journey.adventure.needs_a_human:
        wanted = partial(membership.party_is_large_enough, play)
        detour = detours.detour(journey, _held(play), wanted, lambda price: not money.why_not_pay(play, price))
        found += [detour] if detour else []
    return found


def obstacles(play: Play, letters: set[str]) -> list[Obstacle]:
    return [
        obstacle
        for obstacle in _at(play, play.world.current_adventure.scene.obstacles, letters)
        if not times_done_here(play, obstacle.name)
    ]


def people(play: Play, letters: set[str]) -> list[Person]:
    return _at(play, play.world.current_adventure.scene.people, letters)


def topics(play: Play, person: Person) -> list[Way]:
    return [way for way in person.talk if is_open(play, way) and not times_done_here(play, person.name, way.label)]


def features(play: Play, letter: str) -> list[Way | Obstacle | Person]:
    return [*obstacles(play, {letter}), *people(play, {letter}), *ways(play, {letter})]


def name(feature: Way | Obstacle | Person) -> str:
    return feature.label if isinstance(feature, Way) else feature.name
