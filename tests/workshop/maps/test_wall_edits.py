"""Painting doors on an imported map's thin walls, and erasing those walls."""

import math
from random import Random

import pytest
from msgspec.structs import replace

from delve.games.multiverse.campaign.scenes import Take
from delve.games.multiverse.entries.combat import Placing
from delve.games.multiverse.map import generator, grid, wall_edits
from delve.games.multiverse.map.terrain import Ground, painted
from delve.games.multiverse.referee.combat_tools import EraseWalls, Paint
from delve.kernel.prompts import Refusal
from delve.workshop.maps import adjustments
from tests.multiverse.campaign.kit import site, story, tale
from tests.workshop.maps.kit import imported, parted, squares
from tests.workshop.maps.test_layout import block, box

WEST, EAST, ROCK = block(1, 1, 6, 6), block(6, 1, 9, 6), block(0, 0, 10, 7) - block(1, 1, 9, 6)


def house(*walls):
    return imported((10, 7), [box(1, 1, 9, 6), *(walls or [[(6, 1), (6, 6)]])])


def with_signs(keep, sign, *cells):
    rows = tuple(keep.map.split())
    for cell in cells:
        rows = painted(rows, grid.at(*cell), sign)
    return replace(keep, map="\n".join(rows))


def ground(keep, doors):
    played = wall_edits.laid_out(keep)
    rows = keep.map.replace("@", ".").replace("S", "+").replace("+", doors).split()
    return Ground(tuple(rows), played.walls, played.windows)


def walk(keep, start, doors):
    """With `doors` as "#" they are all shut, and as "'" all open."""
    return squares(generator.walk_from(ground(keep, doors), grid.at(*start), 1))


@pytest.mark.parametrize(
    "doors",
    [
        pytest.param([(5, 3)], id="on this side"),
        pytest.param([(6, 3)], id="on that side"),
        pytest.param([(5, 3), (6, 3)], id="on both sides"),
        pytest.param([(5, 2), (5, 3), (5, 4)], id="three wide"),
        pytest.param([(5, 1)], id="in a corner"),
        pytest.param([(6, 5)], id="in the far room's corner"),
    ],
)
def test_a_door_painted_on_a_wall_opens_it_and_no_other(doors):
    keep = with_signs(house(), "+", *doors)
    assert walk(keep, (1, 1), "#") == WEST - set(doors)
    assert walk(keep, (1, 1), "'") == WEST | EAST
    assert squares(sum(1 << square for square in adjustments.preview(keep).cut_off)) == ROCK
    assert len(wall_edits.laid_out(keep).doorways) == len({y for _, y in doors})


def test_a_door_in_an_outer_wall_leads_out():
    assert walk(with_signs(house(), "+", (1, 3)), (2, 2), "'") == WEST | ROCK


def test_a_secret_door_opens_its_wall_too():
    keep = replace(with_signs(house(), "S", (5, 3)), key={"S": Placing(secret_door=12)})
    assert walk(keep, (1, 1), "'") == WEST | EAST


def test_a_door_takes_only_its_own_width_from_a_long_wall():
    keep = replace(with_signs(house(), "+", (5, 3)), walls=((6, 0, 6, 7),))
    assert wall_edits.laid_out(keep) == (((6, 0, 6, 3), (6, 4, 6, 7)), (), ((6, 3, 6, 4),))


def test_a_door_goes_through_both_faces_of_a_thick_wall():
    keep = imported((11, 7), [box(1, 1, 6, 6), box(7, 1, 10, 6)])
    keep = with_signs(keep, "+", (6, 3))
    assert block(7, 1, 10, 6) <= walk(keep, (1, 1), "'")
    assert walk(keep, (1, 1), "#") == WEST


@pytest.mark.parametrize("width", [1, 2])
def test_a_door_across_a_corridor_leaves_its_sides_alone(width):
    keep = with_signs(imported((14, 6), [box(1, 2, 13, 2 + width)]), "+", *block(3, 2, 4, 2 + width))
    assert wall_edits.laid_out(keep).walls == keep.walls


def test_a_door_in_a_gap_leaves_the_wall_beside_it_alone():
    keep = with_signs(house([(6, 2), (6, 6)]), "+", (5, 1))
    assert wall_edits.laid_out(keep).walls == keep.walls


@pytest.mark.parametrize("walls", [60, pytest.param(2000, marks=pytest.mark.long)])
def test_a_door_on_a_wall_anywhere_at_any_angle_holds_when_shut_and_lets_through_when_open(walls):
    rng = Random(walls)
    for _ in range(walls):
        point, angle = (rng.uniform(4, 6), rng.uniform(4, 6)), rng.uniform(0, math.pi)
        (first, last), _ = parted(point, angle, 0)
        keep = imported((10, 10), [[first[0], last[1]]])
        whole = ground(keep, "#")
        beside = [cell for cell in sorted(block(3, 3, 7, 7)) if whole.bordering(1 << grid.at(*cell)).bit_count() < 4]
        door = rng.choice([(x, y) for x, y in beside if keep.map.split()[y][x] == "."])
        eye = rng.choice([(0, 0), (9, 0), (0, 9), (9, 9)])
        near, cut = walk(keep, eye, "#") - {door}, with_signs(keep, "+", door)
        assert walk(cut, eye, "#") == near
        assert all(squares(ground(cut, "+").view(grid.at(*cell))) <= near for cell in near)
        assert walk(cut, eye, "'") == block(0, 0, 10, 10)


@pytest.mark.parametrize(
    ("stroke", "gone"),
    [
        pytest.param({(5, 3)}, [(6, 3, 6, 4)], id="a tap beside it"),
        pytest.param({(5, 1), (6, 1)}, [(6, 1, 6, 2)], id="across it, by the outer wall"),
        pytest.param(block(5, 1, 7, 6), [(6, y, 6, y + 1) for y in range(1, 6)], id="both sides"),
        pytest.param({(3, 3)}, [], id="open floor"),
    ],
)
def test_a_stroke_erases_the_walls_within_it_or_else_those_on_its_border(stroke, gone):
    drawn = wall_edits.laid_out(house())
    assert sorted(set(drawn.walls) - set(wall_edits.erased(drawn, [grid.at(*cell) for cell in stroke]).walls)) == gone


def cellar():
    """A corridor with a thin wall across it, three squares from the start, and a way out and back in."""
    inside = site("@...........", walls=[[3, 0, 3, 1]], ways=[{"label": "Out", "upshot": {"go": "outside"}}])
    return tale(inside, scenes={"outside": story(ways=[{"label": "In", "upshot": {"go": "start"}}])})


@pytest.mark.parametrize("ruling", [Paint((2,), "'"), EraseWalls((2, 3))], ids=["door", "eraser"])
def test_the_delve_master_opens_a_wall_in_play_and_it_is_still_open_when_the_party_comes_back(ruling):
    told = cellar()
    assert not grid.has(told.world.ground.view(0), 5)
    told.say(ruling)
    assert grid.has(told.world.ground.view(0), 5)
    told.say(Take("Out"))
    told.say(Take("In"))
    told.walk(5, 0)
    assert told.at("A") == (5, 0)


def test_erasing_where_there_is_no_wall_is_refused():
    with pytest.raises(Refusal, match="no thin wall there"):
        cellar().say(EraseWalls((8,)))
