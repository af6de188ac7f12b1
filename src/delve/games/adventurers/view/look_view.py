"""This module says how the place where the party is should be drawn. Every seat is shown the same."""

from delve.games.adventurers.core.clues import quest_of, theme_of
from delve.games.adventurers.model.world import Play
from delve.kernel.looks import LookView
from delve.packs.looks import fitted, over, shown


def build(play: Play) -> LookView:
    world = play.world
    if world.here:
        theme = theme_of(play)
        return shown(over(quest_of(play).look, fitted(theme.look, theme.name, theme.icon, "keep")), world.area.name)
    visit = world.visits.get(world.here)
    town = visit.place.name if visit and visit.place else ""
    return shown(fitted(None, town, "", "village"), town)
