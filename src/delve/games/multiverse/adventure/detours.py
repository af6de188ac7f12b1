"""This module offers a way on to a party that its adventure has left with none.

The pack check refuses the dead ends that it can find, but a table keeps the adventure that it set out on.
"""

from collections.abc import Callable, Collection, Iterator

from msgspec.structs import replace

from delve.games.multiverse.adventure.reachability import (
    Reachability,
    SearchAssumptions,
    place_key,
    posted,
    steps_in,
    story_of,
    turns_up,
)
from delve.games.multiverse.entries.adventures import Adventure, Consequence, Way
from delve.games.multiverse.entries.combat import Placing
from delve.games.multiverse.model.world import AdventureState

LABEL = "Find another way on"
TEXT = "It takes some casting about, but the party finds a way."
HOURS = 1


def detour(
    journey: AdventureState, held: Collection[str], wanted: Callable[[Placing], bool], affords: Callable[[int], bool]
) -> Way | None:
    """Return a way out of the present scene, if no ending and no new scene can be reached without one."""
    adventure = journey.adventure
    reached = (place_key(scene, letter) for scene, trek in journey.treks.items() for letter in trek.reached)
    standing = SearchAssumptions(
        wanted, held, done={*journey.done, *reached}, unfinished=journey.unfinished, affords=affords
    )
    now = Reachability(adventure, standing, journey.at)
    if now.ends or not now.scenes <= journey.done.keys():
        return None
    upshot = _best(adventure, standing, now, journey.at)
    if upshot is None and not any(_best(adventure, standing, now, scene) for scene in now.scenes):
        upshot = next((Consequence(go=scene) for scene in reversed(journey.trail) if scene not in now.scenes), None)
    return Way(label=LABEL, upshot=replace(upshot, text=TEXT, hours=HOURS)) if upshot else None


def _best(adventure: Adventure, standing: SearchAssumptions, now: Reachability, scene: str) -> Consequence | None:
    """Return whichever of the scene's spent or shut steps would open up the most, if any would open anything.

    One that lets the story go on comes before one that ends it on the spot.
    """
    ranked = []
    for upshot in _missed(adventure, standing, scene):
        after = Reachability(adventure, standing, scene, [upshot], whole=True)
        scenes, flags = len(after.scenes - now.scenes), len(after.flags - now.flags)
        if after.ends or scenes or flags:
            ranked.append(((after.ends, not upshot.end, scenes, flags), upshot))
    return max(ranked, key=lambda pair: pair[0])[1] if ranked else None


def _missed(adventure: Adventure, standing: SearchAssumptions, id: str) -> Iterator[Consequence]:
    """Yield all that a scene could have led to. A band with nobody to fight is counted as dealt with."""
    scene, bands = adventure.scenes[id], adventure.bands
    upshots = [upshot for step in steps_in(id, scene) for outcome in step.outcomes for upshot in outcome.upshots]
    posts = [placing.band for placing in posted(scene) if placing.band]
    met = {*posts, *(band for upshot in upshots for band in (upshot.fight, *upshot.calm))}
    upshots += (Consequence(calm=(band,)) for band in dict.fromkeys(posts))
    upshots += (band.won for name, band in bands.items() if name in met and name in standing.held)
    for upshot in map(story_of, upshots):
        if upshot.fight and not turns_up(adventure, upshot.fight, standing.wanted):
            yield replace(upshot, calm=(*upshot.calm, upshot.fight), fight=None)
        elif upshot != Consequence():
            yield upshot
