"""Thin walls, against a plain test of every line with every wall."""

from fractions import Fraction
from itertools import combinations, pairwise, product
from random import Random

import pytest

from delve.games.multiverse.combat import humanoid, pathfinding
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import Ground
from delve.games.multiverse.stats import positions, vision
from tests.multiverse.kit import DELVE_MASTER, hero, ogre, scene

PER_SQUARE = 20


def cross(a, b, c):
    return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0])


def meet(p, q, a, b):
    boxes = all(min(p[i], q[i]) <= max(a[i], b[i]) and min(a[i], b[i]) <= max(p[i], q[i]) for i in (0, 1))
    return boxes and cross(p, q, a) * cross(p, q, b) <= 0 and cross(a, b, p) * cross(a, b, q) <= 0


class Maze:
    """Walls on the grid lines, through centers and anywhere, some of them off the map or no more than a point."""

    def __init__(self, seed, width=9, height=8, count=22):
        rng, self.ends = Random(seed), []
        for _ in range(count):
            grain = rng.choice((20, 20, 10, 1))
            a = tuple(rng.randrange(-PER_SQUARE, PER_SQUARE * (side + 1), grain) for side in (width, height))
            self.ends.append((a, tuple(part + rng.randrange(-20, 21, grain) for part in a)))
        walls = tuple(tuple(float(Fraction(part, PER_SQUARE)) for part in (*a, *b)) for a, b in self.ends)
        self.ground = Ground(("." * width,) * height, walls)
        self.cells = list(product(range(width), range(height)))

    def parted(self, first, other):
        p, q = (tuple(part * PER_SQUARE + PER_SQUARE // 2 for part in cell) for cell in (first, other))
        return any(meet(p, q, a, b) for a, b in self.ends)

    def body(self, cell, size):
        return list(product(range(cell[0], cell[0] + size), range(cell[1], cell[1] + size)))

    def fits(self, cell, size):
        body = self.body(cell, size)
        touching = (pair for pair in combinations(body, 2) if apart(*pair) == 1)
        return set(body) <= set(self.cells) and not any(self.parted(*pair) for pair in touching)


def apart(first, other):
    return max(abs(first[0] - other[0]), abs(first[1] - other[1]))


def cells(board):
    return set(map(grid.xy, grid.squares(board)))


@pytest.mark.parametrize(("seed", "shape"), [*((seed, ()) for seed in range(6)), (6, (60, 3, 40)), (7, (40, 40, 900))])
def test_a_wall_hides_just_the_squares_whose_line_touches_it(seed, shape):
    maze = Maze(seed, *shape)
    for cell in Random(seed).sample(maze.cells, min(len(maze.cells), 3000 // len(maze.cells))):
        near = (other for other in maze.cells if apart(cell, other) <= grid.SIGHT)
        expected = {other for other in near if other == cell or not maze.parted(cell, other)}
        assert cells(maze.ground.view(grid.at(*cell))) == expected


@pytest.mark.parametrize(("seed", "size"), list(product(range(4), (1, 2, 3))))
def test_paths_are_the_shortest_that_cross_and_straddle_no_wall(seed, size):
    maze = Maze(seed, count=40 // size**2)
    room = {cell for cell in maze.cells if maze.fits(cell, size)}
    clear = maze.ground.fits(maze.ground.clear, size)
    assert cells(clear) == room

    def steps(first, other):
        sweeps = zip(maze.body(first, size), maze.body(other, size), strict=True)
        corners = {(first[0], other[1]), (other[0], first[1])}
        return apart(first, other) == 1 and corners <= room and not any(maze.parted(*pair) for pair in sweeps)

    start = min(room, key=lambda cell: apart(cell, (4, 3)))
    flood = pathfinding.Flood(
        grid.at(*start), pathfinding.MoveCosts(clear, (clear, 0, 0), clear, 0, maze.ground.fences), 99
    )
    layer, left = {start}, room - {start}
    before = {square: square + step for step, board in flood.tree().items() for square in grid.squares(board)}
    for found in flood.layers:
        assert cells(found) == layer
        for square in grid.squares(found & ~flood.layers[0]):
            path = [grid.at(*start), *flood.path(square)]
            assert all(steps(grid.xy(a), grid.xy(b)) and before[b] == a for a, b in pairwise(path))
        layer = {other for other in left if any(steps(cell, other) for cell in layer)}
        left -= layer
    assert not layer


@pytest.mark.parametrize("seed", range(6))
def test_a_window_stops_a_creature_as_a_wall_would_but_not_its_sight(seed):
    walled = Maze(seed).ground
    glazed = Ground(walled.rows, windows=tuple(piece.wall for piece in walled.walls.pieces))
    for square in grid.squares(walled.inside):
        assert glazed.view(square) == glazed.inside
        assert (glazed.jump_targets(square), glazed.around(1 << square)) == (
            walled.view(square),
            walled.around(1 << square),
        )


@pytest.mark.parametrize("seed", range(6))
def test_the_known_walls_bar_every_step_between_explored_squares_that_the_true_ones_do(seed):
    maze = Maze(seed, count=60)
    ground = maze.ground
    assert cells(ground.clear & ~ground.firm) == {cell for cell in maze.cells if maze.parted(cell, cell)}
    explored = ground.view(grid.at(4, 4)) | ground.view(grid.at(1, 1))
    known = Ground(ground.rows, ground.walls.known(explored))
    for square in grid.squares(explored):
        assert known.around(1 << square) & explored == ground.around(1 << square) & explored
        assert known.bordering(1 << square) == ground.bordering(1 << square)


def upright(x, top, bottom):
    return tuple((x, y, x, y + 1) for y in range(top, bottom))


def walled(drawing, walls, **cast):
    """The walls go up before anybody looks."""
    fight = scene(drawing, **cast)
    world = fight.world
    world.walls, world.explored = walls, world.ground.inside * cast.get("charted", True)
    vision.update_visibility(fight.play)
    return fight


def test_no_way_of_moving_and_no_blow_goes_through_a_wall():
    fight = walled("A g .\n. . .", upright(1, 0, 2), A=hero(might=4))
    fight.turn("A")
    for gait in ("stride", "step", "jump"):
        fight.refuses(Move(grid.at(1, 1), gait), "blocked")
    assert fight.ids["g"] not in fight.world.seen
    assert all(use.deed.target != fight.ids["g"] for use in fight.offered(type(fight.deed("strike"))))


def test_a_walk_goes_round_the_end_of_a_wall_and_cuts_no_corner():
    fight = walled("A . . . g\n. . . . .", upright(1, 0, 1))
    fight.turn("A")
    assert pathfinding.Range(fight.play, fight["A"], "stride").path(grid.at(1, 0)) == [grid.at(0, 1), grid.at(1, 1), 1]


@pytest.mark.parametrize(("foe", "drawing"), [({}, "A g . . .\n. . . . ."), ({"g": ogre}, "A g g . .\n. g g . .")])
def test_a_shove_stops_at_a_wall(foe, drawing):
    fight = walled(drawing, upright(3 + len(foe), 0, 1), A=hero(talents=["heave"]), **foe)
    fight.use("A", "heave", "g")
    assert fight.at("g") == (2, 0)


def test_light_stops_at_a_wall():
    fight = walled("A * . g", upright(2, 0, 1), dark=True)
    assert cells(vision.lit(positions.of(fight.play))) == {(0, 0), (1, 0)}


def test_a_fixed_light_lights_the_squares_around_it():
    fight = scene("A . . . . g", dark=True)
    fight.world.lights = ((4, 0, 1), (50, 50, 100))
    vision.update_visibility(fight.play)
    assert cells(vision.lit(positions.of(fight.play))) == {(3, 0), (4, 0), (5, 0)}
    assert fight.ids["g"] in fight.world.seen


def test_a_door_behind_a_wall_cannot_be_opened():
    fight = walled("+ A + g", upright(2, 0, 1))
    fight.turn("A")
    assert fight.offered(humanoid.Door) == [humanoid.Door(0)]


def test_players_are_shown_nothing_of_what_is_behind_a_wall():
    front = upright(2, 0, 3)
    behind = (*upright(2.2, 0, 3), (2, 1, 3, 1), (2.1, 0.5, 2.9, 0.5), *upright(4, 0, 3))
    views = []
    for hidden, sign in (((), "."), (behind, "+"), (behind, "#")):
        fight = walled(f"A . . . .\n. . {sign} . .\n. . . . g", hidden + front, charted=False)
        fight.turn("A")
        views.append(fight.view())
        assert len(fight.view(DELVE_MASTER).map.walls) == len(hidden + front)
        assert not vision.fringe(fight.play)
    assert views[0].map.walls == list(front)
    assert views[0] == views[1] == views[2]


@pytest.mark.parametrize("line", [2, 2.3, 2.7, 3])
def test_the_walls_behind_a_shut_door_are_shown_only_once_it_is_open(line):
    front = ((line, 0, line, 1), (line, 2, line, 3))
    corridor = ((line, 1, line + 0.9, 1), (line, 2, line + 0.9, 2))

    def shown(door, hidden):
        fight = walled(f". . . . .\nA . {door} . .\n. . . . g", front + hidden, charted=False)
        fight.world.doorways = ((line, 1, line, 2),)
        return fight.view().map.walls

    assert shown("+", corridor) == shown("+", ()) == list(front)
    assert shown("'", corridor) == list(front + corridor)
