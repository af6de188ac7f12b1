"""This module says how the place where the party is should be drawn. Every seat is shown the same."""

from delve.games.multiverse.campaign import timekeeping
from delve.games.multiverse.map import looks
from delve.games.multiverse.model.world import World
from delve.kernel.looks import Hour, LookView
from delve.packs.looks import Look, shown

DUSK_MINUTES = 90
_LOBBY = Look(setting="village")


def build(world: World) -> LookView:
    scene = world.journey.adventure.scenes.get(world.journey.at) if world.journey else None
    if world.mapped and world.look:
        look = world.look
    elif scene:
        look = looks.of_place(scene)
    else:
        # A map that was laid out before there were looks has only its title to go by.
        look = looks.of_map(None, world.title, "", world.dark) if world.mapped else _LOBBY
    return shown(look, scene.name if scene else world.title, _hour(world.minutes))


def _hour(minutes: int) -> Hour:
    if not timekeeping.is_daylight(minutes):
        return "night"
    return "day" if timekeeping.is_daylight(minutes + DUSK_MINUTES) else "dusk"
