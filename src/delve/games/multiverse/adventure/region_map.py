"""This module keeps a region's map under fog, and finds routes across it."""

from heapq import heappop, heappush

from delve.games.multiverse.adventure import requirements
from delve.games.multiverse.entries.adventures import Place, Region
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.hex_map import LANDS, PLAINS, around, hexes, places
from delve.games.multiverse.model.world import Play, RegionState
from delve.games.multiverse.party import activity_cards

FORAGE_MARK = 15


def region(play: Play) -> Region:
    scene = play.world.current_adventure.scene
    assert isinstance(scene, Region)
    return scene


def trek(play: Play) -> RegionState:
    return play.world.current_adventure.treks[play.world.current_adventure.at]


def shown_places(play: Play) -> dict[int, Place]:
    scene, known = region(play), trek(play).known
    every = {hex: scene.places[letter] for hex, letter in places(scene).items()}
    return {hex: place for hex, place in every.items() if grid.has(known, hex) or requirements.is_open(play, place)}


def enter(play: Play) -> None:
    journey, scene = play.world.current_adventure, region(play)
    start = next(hex for hex, letter in places(scene).items() if letter == scene.start)
    journey.treks.setdefault(journey.at, RegionState(start, reached=[scene.start]))
    survey(play)


def survey(play: Play) -> list[Place]:
    """Reveal the hexes in sight, and return the places that this newly puts on the map."""
    here, lands, before = trek(play), hexes(region(play)), shown_places(play)
    seen = {here.at}
    for _ in range(LANDS[lands[here.at]].sight):
        seen |= {other for hex in seen for other in around(hex) if other in lands}
    here.known |= sum(1 << hex for hex in seen)
    return [place for hex, place in shown_places(play).items() if hex not in before]


def forage_mark(play: Play) -> int:
    return LANDS[hexes(region(play))[trek(play).at]].forage if activity_cards.on_the_road(play) else FORAGE_MARK


def routes(play: Play) -> dict[int, tuple[int, int]]:
    """Return, for each hex, the leagues to it and the hex before it. Unknown land is taken to be plains."""
    here, lands = trek(play), hexes(region(play))
    best: dict[int, tuple[int, int]] = {}
    edge = [(0, here.at, here.at)]
    while edge:
        leagues, hex, before = heappop(edge)
        if hex not in best:
            best[hex] = leagues, before
            for other in (neighbor for neighbor in around(hex) if neighbor in lands and neighbor not in best):
                if cost := LANDS[lands[other] if grid.has(here.known, other) else PLAINS].leagues:
                    gone = here.banked if (hex, other) == (here.at, here.toward) else 0
                    heappush(edge, (leagues + cost - gone, other, hex))
    return best


def frontier(play: Play) -> int | None:
    """Return the nearest hex that the party has not seen."""
    known = trek(play).known
    return next((hex for hex in routes(play) if not grid.has(known, hex)), None)
