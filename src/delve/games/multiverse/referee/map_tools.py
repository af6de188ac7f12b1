"""With these rulings a human Delve Master paints fog over the map, lifts it, and draws thin walls."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta

from delve.games.multiverse.combat import pathfinding
from delve.games.multiverse.map import grid, wall_drawing
from delve.games.multiverse.map.terrain import ground_of
from delve.games.multiverse.map.wall_drawing import WallLine
from delve.games.multiverse.map.wall_edits import ThinWalls
from delve.games.multiverse.model.events import Explored, Ruled
from delve.games.multiverse.model.world import CALLS, Play
from delve.games.multiverse.stats import vision
from delve.kernel.prompts import Answer, Option, Prompt, Refusal
from delve.kernel.seats import EVERYONE, REFEREE, REFEREE_ONLY

Run = tuple[Annotated[int, Meta(ge=0, le=grid.ROW * grid.ROW)], Annotated[int, Meta(ge=1, le=grid.ROW)]]
"""A run is a first square, and how many squares follow from it along its row."""


class PaintFog(Answer, tag="fog", frozen=True):
    """Hidden ground leaves the party's map, and nobody in the party perceives it until it is revealed."""

    runs: Annotated[tuple[Run, ...], Meta(min_length=1, max_length=5000)]
    hide: bool

    def apply(self, play: Play, role: str) -> None:
        world, board = play.world, 0
        for first, length in self.runs:
            board |= (1 << length) - 1 << first
        if board & ~world.ground.inside:
            raise Refusal("That square is off the map.")
        if self.hide:
            world.covered |= board & ~pathfinding.bodies(actor for actor in world.party if not actor.fate)
            world.explored &= ~world.covered
        else:
            if board & ~world.explored:
                play.emit(EVERYONE, Explored())
            world.covered &= ~board
            world.explored |= board
            vision.redraw_chart(play, board)


class LiftFog(Answer, tag="lift_fog", frozen=True):
    """All painted fog goes, and the party sees what the rules of sight show it."""

    def apply(self, play: Play, role: str) -> None:
        play.world.covered = 0


class CoverNewMaps(Answer, tag="cover_new_maps", frozen=True):
    """The Delve Master switches whether a prepared map is under fog from the moment that it is laid out."""

    def apply(self, play: Play, role: str) -> None:
        play.world.covers_new_maps = not play.world.covers_new_maps


class DrawWall(Answer, tag="draw_wall", frozen=True):
    line: WallLine

    def apply(self, play: Play, role: str) -> None:
        world = play.world
        if not (new := wall_drawing.added(world.walls, self.line, world.terrain)):
            raise Refusal("There is a wall there already.")
        drawn = ThinWalls(world.walls, world.windows, world.doorways)
        drawn = wall_drawing.with_walls(drawn, new, world.terrain, world.start)
        ground = ground_of(world.terrain, new)
        for actor in (*world.present, *world.dormant):
            if not grid.has(ground.fits(ground.inside, actor.size), actor.square):
                raise Refusal(f"That wall would run through {actor.name}.")
        witnessed = ground.barriers and ground.barriers.known(vision.party_field(play))
        world.walls, world.windows, world.doorways = drawn
        play.emit(EVERYONE if witnessed else REFEREE_ONLY, Ruled("new_wall", ""))


def prompts(play: Play) -> Iterator[Prompt]:
    world = play.world
    lifting = (Option(LiftFog()),) if world.covered else ()
    options = (*lifting, Option(CoverNewMaps(), on=world.covers_new_maps))
    forms = (PaintFog, DrawWall) if world.phase in ("exploring", "setup", "fighting") else ()
    yield Prompt(REFEREE, "map", options=options, forms=forms, blocking=False)
    if lifting:
        # The bot answers this once no person is Delve Master, since nobody else could ever lift the fog.
        yield Prompt(CALLS, "fog", options=lifting, blocking=False)
