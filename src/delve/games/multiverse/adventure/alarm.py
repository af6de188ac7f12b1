"""This module keeps what each band knows of the party: who it has counted, and whether it has been warned.

`campaign.reinforcements` turns that into foes when the band is next met.
"""

from delve.games.multiverse.adventure import reachability
from delve.games.multiverse.entries.adventures import Site
from delve.games.multiverse.model.world import Muster, Play

FIRST_HELP, MORE_HELP = 4 * 60, 24 * 60
"""Help reaches a warned band after the first of these many minutes, and again after each of the second."""
MAX_HELP = 4
WARY = -2
"""Stealth has this penalty in a site that has heard a fight."""


def count_heroes(play: Play, band: str) -> None:
    """Record the Heroes that a band has just been placed for.

    A generated adventure's bands were all drawn for the number who set out, so it may have too few or places to spare.
    """
    journey, present = play.world.current_adventure, [hero.id for hero in play.world.heroes]
    size = journey.drawn_for or len(present)
    muster = journey.musters.setdefault(band, Muster())
    muster.counted, muster.size, muster.helped = present[:size], size, 0


def lair(play: Play) -> list[str]:
    """Return the site that the party is in and the sites that open off it, such as its other floors."""
    journey = play.world.current_adventure
    scenes = journey.adventure.scenes
    found = [journey.at] if isinstance(journey.scene, Site) else []
    for id in found:
        onward = dict.fromkeys(way.upshot.go for way in scenes[id].ways)
        found += [scene for scene in onward if scene and scene not in found and isinstance(scenes[scene], Site)]
    return found


def warn(play: Play) -> None:
    """After a fight in a site, have the band with the highest creature left in it send for help."""
    journey, creatures = play.world.current_adventure, play.content.creatures
    posts = [
        (creatures[placing.creature].level, placing.band)
        for id in lair(play)
        for placing in reachability.posted(journey.adventure.scenes[id])
        if placing.creature and placing.band and placing.band not in journey.flags
    ]
    if posts:
        muster = journey.musters.setdefault(max(posts)[1], Muster())
        muster.warned_at = play.world.minutes if muster.warned_at is None else muster.warned_at


def raise_alarm(play: Play) -> None:
    """After the party is driven off, put the site on guard and bring help to the band that did it."""
    journey = play.world.current_adventure
    journey.on_guard += [scene for scene in lair(play) if scene not in journey.on_guard]
    for band in journey.engaged[:1]:
        journey.musters.setdefault(band, Muster()).routs += 1


def is_on_guard(play: Play) -> bool:
    journey = play.world.current_adventure
    return journey.at in journey.on_guard


def is_wary(play: Play) -> bool:
    """Say whether the party is in a site whose creatures have heard a fight."""
    journey = play.world.current_adventure
    warned = {band for band, muster in journey.musters.items() if muster.warned_at is not None}
    scenes = (journey.adventure.scenes[id] for id in lair(play)) if warned else ()
    return any(placing.band in warned for scene in scenes for placing in reachability.posted(scene))


def times_helped(muster: Muster, minutes: int) -> int:
    """Return how many times help has reached a band by this time."""
    waited = 0 if muster.warned_at is None else minutes - muster.warned_at
    return min(MAX_HELP, muster.routs + (waited + MORE_HELP - FIRST_HELP) // MORE_HELP)


def brings_help(play: Play, minutes: int) -> bool:
    """Say whether help would reach any band while these minutes pass."""
    journey, now = play.world.journey, play.world.minutes
    return bool(journey and journey.scripted) and any(
        times_helped(muster, now + minutes) > times_helped(muster, now)
        for band, muster in play.world.current_adventure.musters.items()
        if band not in play.world.current_adventure.flags
    )
