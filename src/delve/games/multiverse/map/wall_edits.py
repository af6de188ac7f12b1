"""This module changes an imported map's thin walls: a door painted on one opens it, and the Delve Master can erase one.

A door fills a whole square, and a thin wall usually runs along a square's edge. So a door first picks the side that it
opens. The wall is then taken out for the width of the square, and its cut ends are joined to the square, so that
nothing gets past while the door is shut.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from math import dist, floor
from typing import NamedTuple

from delve.games.multiverse.entries.adventures import Site
from delve.games.multiverse.entries.combat import Encounter, Wall
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import DOOR, FLOOR, OPEN_DOOR, TERRAINS, WALL, Ground, ground_of
from delve.games.multiverse.map.walls import LINKS, Piece

DOORS = (DOOR, OPEN_DOOR)
DEEPEST = 0.998
"""A door opens a wall up to so far from its square's center, which is just short of the next center."""
IN_LINE = 0.1
TINY = 0.002
Point = tuple[float, float]


class ThinWalls(NamedTuple):
    walls: tuple[Wall, ...] = ()
    windows: tuple[Wall, ...] = ()
    doorways: tuple[Wall, ...] = ()
    """Doors have taken the place of these lines."""


def laid_out(plan: Encounter | Site) -> ThinWalls:
    """Return a map's thin walls as they are played, with a gap for every door that was painted on one."""

    def lines(kind: str) -> tuple[Wall, ...]:
        return tuple(line for portal in plan.portals if portal.kind == kind for line in portal.lines)

    drawn = ThinWalls(plan.walls + lines("wall"), lines("window"), lines("door"))
    if not drawn.walls and not drawn.windows:
        return drawn
    secret = {ord(sign): DOOR for sign, placing in plan.key.items() if placing.secret_door}
    rows = plan.map.translate(secret).split()
    signs = {grid.at(x, y): sign for y, row in enumerate(rows) for x, sign in enumerate(row)}
    imported = {grid.at(*square) for portal in plan.portals if portal.kind == "door" for square in portal.squares}
    doors = [square for square, sign in signs.items() if sign in DOORS and square not in imported]
    start = next((square for square, sign in signs.items() if sign == "@"), 0)
    terrain = tuple("".join(sign if sign in TERRAINS else FLOOR for sign in row) for row in rows)
    return with_doors(drawn, terrain, doors, start)


def with_doors(drawn: ThinWalls, terrain: tuple[str, ...], doors: Collection[int], start: int) -> ThinWalls:
    """Open the walls at these squares, which `terrain` already has as doors. `start` is where the party comes in."""
    if not doors or not (barriers := (ground := ground_of(terrain, drawn.walls, drawn.windows)).barriers):
        return drawn
    survey, near = _Survey(ground, start), defaultdict[int, list[Piece]](list)
    for piece in barriers.pieces:
        for square in piece.near:
            near[square].append(piece)
    remains: dict[Wall, list[Wall]] = {}
    taken: list[Wall] = []
    jambs: list[Wall] = []
    for door in doors:
        for step in survey.sides_to_open(door):
            side = _Side(door, step)
            link = LINKS.index((1, 0) if abs(step) == 1 else (0, 1)), min(door, door + step)
            across = [piece.wall for piece in near[door] if link in piece.cuts]
            gaps: list[Wall] = []
            for piece in near[door]:
                if any(_in_line(wall, piece.wall) for wall in across):
                    cuts = [side.cut(part) for part in remains.get(piece.wall, [piece.wall])]
                    remains[piece.wall] = [part for kept, _ in cuts for part in kept]
                    gaps += (gap for _, gap in cuts if gap)
            taken += gaps
            jambs += side.jambs(gaps)
    walls, windows = (tuple(part for wall in lines for part in remains.get(wall, [wall])) for lines in drawn[:2])
    return ThinWalls((*walls, *jambs), windows, (*drawn.doorways, *taken))


def under_eraser(lines: Iterable[Wall], chosen: Collection[tuple[int, int]]) -> set[Wall]:
    """Return the lines within the chosen squares or, if there are none, those on their border.

    So a stroke over both sides of a wall spares the walls that it runs into.
    """
    covered = {wall: [square in chosen for square in _squares_beside(wall)] for wall in lines}
    within = {wall for wall, sides in covered.items() if all(sides)}
    return within or {wall for wall, sides in covered.items() if any(sides)}


def erased(drawn: ThinWalls, squares: Collection[int]) -> ThinWalls:
    """Take out the walls and windows that a stroke over these squares erases."""
    gone = under_eraser(drawn.walls + drawn.windows, set(map(grid.xy, squares)))
    walls, windows = (tuple(wall for wall in lines if wall not in gone) for lines in drawn[:2])
    return ThinWalls(walls, windows, drawn.doorways)


def _squares_beside(wall: Wall) -> set[tuple[int, int]]:
    """Return the square that a wall's middle is in, or both that it parts if it is on or close to a grid line."""
    x, y = (wall[0] + wall[2]) / 2, (wall[1] + wall[3]) / 2
    upright = abs(wall[2] - wall[0]) < abs(wall[3] - wall[1])
    points = ((x + aside, y) if upright else (x, y + aside) for aside in (-IN_LINE, IN_LINE))
    return {(floor(x), floor(y)) for x, y in points}


def _in_line(wall: Wall, other: Wall) -> bool:
    dx, dy = wall[2] - wall[0], wall[3] - wall[1]
    astray = (dx * (y - wall[1]) - dy * (x - wall[0]) for x, y in (other[:2], other[2:]))
    return max(map(abs, astray)) <= IN_LINE * dist(wall[:2], wall[2:])


class _Survey:
    """A survey works out which of its square's sides a door is meant to open."""

    def __init__(self, ground: Ground, start: int) -> None:
        self.ground = ground
        self.doors = ground.of[DOOR] | ground.of[OPEN_DOOR]
        self.passable = ground.inside & ~ground.of[WALL]
        self.reached = self._flood(1 << start, self.passable)
        inner = ground.inside
        for step in grid.STRAIGHT:
            inner &= grid.beside(ground.inside, step)
        indoors = self.passable & ~self.doors
        self.outdoors = self._flood(indoors & ~inner, indoors)

    def _flood(self, board: int, allowed: int) -> int:
        while (wider := board | self.ground.bordering(board) & allowed) != board:
            board = wider
        return board

    def _on(self, board: int, square: int) -> bool:
        return square >= 0 and grid.has(board, square)

    def _free(self, square: int, step: int) -> bool:
        return self._on(self.passable, square + step) and not grid.has(grid.fenced(self.ground.fences, step), square)

    def sides_to_open(self, door: int) -> list[int]:
        walled = [step for step in grid.STRAIGHT if self._on(self.passable, door + step) and not self._free(door, step)]
        # At a corner, the door is more likely meant for the next room than for the rock outside.
        walled.sort(key=lambda step: grid.has(self.outdoors, door + step))
        ways_in = [step for step in walled if grid.has(self.reached, door + step)]
        if ways_in and not grid.has(self.reached, door):
            # A thick wall is drawn as its two faces, and the door goes through both.
            onward = -ways_in[0]
            through = onward in walled and grid.has(self.reached | ~self.outdoors, door + onward)
            return [ways_in[0], onward] if through else ways_in[:1]
        if any(self._bars_a_way(door, step) for step in (1, grid.ROW)):
            return []
        return [step for step in walled if self._free(door, -step)][:1]

    def _bars_a_way(self, door: int, step: int) -> bool:
        """Say whether the door stands across a corridor or in a gap, where it has no need to open a wall."""
        if not all(self._free(door, way) and not grid.has(self.doors, door + way) for way in (step, -step)):
            return False
        flanks = [aside for aside in grid.STRAIGHT if abs(aside) != step]
        return any(not any(self._leads_round(door, way, aside) for aside in flanks) for way in (step, -step))

    def _leads_round(self, door: int, way: int, aside: int) -> bool:
        square = door
        while grid.has(self.doors, square):
            if not self._free(square, aside):
                return False
            square += aside
        return self._free(square, way) and self._free(square + way, -aside)


class _Side:
    """This measures from a door's center: first out through one side of its square, and then along that side."""

    def __init__(self, door: int, step: int) -> None:
        self.x, self.y = (at + 0.5 for at in grid.xy(door))
        self.dx, self.dy = (step, 0) if abs(step) == 1 else (0, step // grid.ROW)

    def _measured(self, point: Point) -> Point:
        x, y = point[0] - self.x, point[1] - self.y
        return x * self.dx + y * self.dy, y * self.dx - x * self.dy

    def _placed(self, out: float, along: float) -> Point:
        return round(self.x + out * self.dx - along * self.dy, 3), round(self.y + out * self.dy + along * self.dx, 3)

    def cut(self, wall: Wall) -> tuple[list[Wall], Wall | None]:
        """Return what is left of a wall, and the part that the door takes."""
        start, end = self._measured(wall[:2]), self._measured(wall[2:])
        first, last = 0.0, 1.0
        for at, to, low, high in zip(start, end, (-0.5, -0.5), (DEEPEST, 0.5), strict=True):
            if at != to:
                enters, leaves = sorted(((low - at) / (to - at), (high - at) / (to - at)))
                first, last = max(first, enters), min(last, leaves)
            elif not low <= at <= high:
                return [wall], None
        if (last - first) * dist(start, end) < TINY:
            return [wall], None
        ends = [(start[0] + (end[0] - start[0]) * at, start[1] + (end[1] - start[1]) * at) for at in (first, last)]
        near, far = (self._placed(*point) for point in ends)
        kept = [(*wall[:2], *near), (*far, *wall[2:])]
        return [part for part in kept if part[:2] != part[2:]], (*near, *far)

    def jambs(self, gaps: list[Wall]) -> list[Wall]:
        """Return the walls that join the door's square to the ends of a gap that lies a little beyond it."""
        ends = Counter(end for gap in gaps for end in (gap[:2], gap[2:]))
        outer = (self._measured(end) for end, count in ends.items() if count == 1)
        return [
            (*self._placed(out, along), *self._placed(0.5, along))
            for out, along in outer
            if out > 0.5 + TINY / 4 and abs(along) > TINY / 4
        ]
