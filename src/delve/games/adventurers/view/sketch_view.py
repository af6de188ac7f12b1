"""This module builds the gamemaster's view of the sketch."""

from delve.games.adventurers.core import sketches
from delve.games.adventurers.core.clues import quest_of
from delve.games.adventurers.model.view_types import DungeonSketchView, KnownWay
from delve.games.adventurers.model.world import Play
from delve.games.adventurers.referee.sketching import why_not_change_boss
from delve.games.adventurers.wording import prices


def sketch_view(play: Play) -> DungeonSketchView:
    world = play.world
    ways = [
        KnownWay(
            way.id,
            (sketches.cell_of(area), sketches.beyond(area, way)),
            way.door,
            prices.door_hint(way.hint) if way.hint and way.to is None else "",
        )
        for area in world.areas.values()
        for way in area.exits
    ]
    here = sketches.room_at(world, sketches.cell_of(world.area))
    return DungeonSketchView(
        rooms=world.keyed_rooms,
        doors=world.keyed_doors,
        ways=ways,
        boss=quest_of(play).boss,
        boss_is_known=bool(why_not_change_boss(world)),
        notes_here=here.notes if here else "",
    )
