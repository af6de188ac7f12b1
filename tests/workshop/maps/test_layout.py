"""No room leaks, and none is sealed."""

import math
from itertools import pairwise, product
from random import Random

import pytest

from delve.games.multiverse.map import grid
from delve.kernel.prompts import Refusal
from delve.workshop.maps import adjustments, importing, limits
from delve.workshop.maps.adjustments import MapChange, PortalSwitch
from tests.workshop.maps.kit import imported, parted, sight, start_of, two_rooms, walk


def box(left, top, right, bottom):
    return [(left, top), (right, top), (right, bottom), (left, bottom), (left, top)]


def block(left, top, right, bottom):
    return set(product(range(left, right), range(top, bottom)))


def switched(encounter, use):
    return adjustments.changed(encounter, MapChange(switch=PortalSwitch([0], use)))


def check_a_parted_map(point, angle, width):
    walls, door = parted(point, angle, width)
    keep = imported((10, 10), walls, [door])

    def side(x, y):
        return (x + 0.5 - point[0]) * math.sin(angle) - (y + 0.5 - point[1]) * math.cos(angle)

    floor = block(0, 0, 10, 10) - set(keep.portals[0].squares)
    near, far = ({square for square in floor if sign * side(*square) > 0.05} for sign in (1, -1))
    eye = max(near, key=lambda square: side(*square))
    assert not far & walk(keep, eye)
    assert not any(far & sight(keep, square) for square in near)
    assert walk(keep, eye, doors="'") == block(0, 0, 10, 10)
    for use in ("window", "wall"):
        assert not far & walk(switched(keep, use), eye)
    assert any(far & sight(switched(keep, "window"), square) for square in near)
    assert not any(far & sight(switched(keep, "wall"), square) for square in near)


@pytest.mark.parametrize(
    ("point", "degrees", "width"),
    [
        pytest.param((5, 4.5), 90, 1, id="on a grid line"),
        pytest.param((5, 4), 90, 1, id="astride two squares"),
        pytest.param((5, 4), 90, 0.76, id="narrow, between two rows of centers"),
        pytest.param((5, 5), 0, 4, id="wide"),
        pytest.param((4.5, 4.5), 90, 1, id="in a wall through centers"),
        pytest.param((4.5, 4), 90, 2, id="wide, in a wall through centers"),
        pytest.param((4.5, 4.5), 45, 0.75, id="diagonal, through centers"),
        pytest.param((5, 5), 135, 1.4, id="diagonal, on a corner"),
        pytest.param((4.5, 5), 45, 3, id="diagonal and wide"),
        pytest.param((5.3, 4.2), 90, 1, id="off the grid"),
    ],
)
def test_a_door_holds_when_shut_and_lets_through_when_open(point, degrees, width):
    check_a_parted_map(point, math.radians(degrees), width)


@pytest.mark.parametrize("doors", [20, pytest.param(1500, marks=pytest.mark.long)])
def test_so_does_a_door_anywhere_at_any_angle(doors):
    rng = Random(doors)
    for _ in range(doors):
        check_a_parted_map((rng.uniform(4, 6), rng.uniform(4, 6)), rng.uniform(0, math.pi), rng.uniform(0.4, 3))


def test_a_narrow_door_opens_where_its_wall_is_moved_off_center():
    check_a_parted_map((4.129028578075289, 5.373023469724313), 2.8113084080479407, 0.5822317165042028)


def test_the_origin_is_taken_off_and_what_is_cropped_away_is_dropped():
    keep = imported(
        (6, 4),
        walls=[[(3, -20), (3, 1)], [(3, 2), (3, 30)], box(10, 10, 14, 14)],
        doors=[[(3, 1), (3, 2)], [(10, 11), (10, 12)], [(-1, 0), (-1, 1)]],
        lights=[(1.2, 1.2, 3), (12, 12, 3)],
        origin=(2, 12),
    )
    assert [portal.at for portal in keep.portals] == [(3, 1.5)]
    assert sorted(keep.walls) == [(3, 0, 3, 1), (3, 2, 3, 3), (3, 3, 3, 4)]
    assert (keep.lights, keep.dark) == (((1, 1, 3),), True)


def test_a_corridor_whose_walls_run_through_centers_can_be_walked():
    keep = imported((6, 6), [box(2.5, 0.5, 3.5, 5.5)])
    assert walk(keep, (3, 3)) == block(3, 1, 4, 6)


def tunneled(middles, width, door=False):
    """Rooms of 5 by 8 and 3 by 8 in the rock, and a tunnel between them that is at these heights at x = 6, 8 and 10."""
    top, bottom = ([(6 + 2 * n, y + side * width / 2) for n, y in enumerate(middles)] for side in (-1, 1))
    outline = [(1, 1), (6, 1), *top, (10, 1), (13, 1), (13, 9), (10, 9), *bottom[::-1], (6, 9), (1, 9), (1, 1)]
    return imported((14, 10), [outline], [[top[1], bottom[1]]] * door)


@pytest.mark.parametrize("tunnels", [12, pytest.param(600, marks=pytest.mark.long)])
def test_no_narrow_tunnel_or_its_door_leaks_and_nearly_all_can_be_walked(tunnels):
    rng, sealed, west, east = Random(tunnels), 0, block(1, 1, 6, 9), block(10, 1, 13, 9)
    for number in range(tunnels):
        first = rng.uniform(4, 6)
        middles = [first, first + rng.uniform(-1, 1), first + rng.uniform(-1, 1)] if number else [5] * 3
        keep = tunneled(middles, rng.uniform(0.8, 1), door=number % 2)
        walked, rock = walk(keep, (2, 2), doors="'"), block(0, 0, 14, 10) - west - east - block(6, 2, 10, 8)
        sealed += not west | east <= walked
        assert not any(rock & sight(keep, square, doors="'") for square in walked)
        assert not (keep.portals and east & walk(keep, (2, 2)))
    print(f"{sealed} of {tunnels} stay sealed")
    assert sealed <= 0.02 * tunnels


def test_a_slit_is_no_passage():
    assert walk(tunneled([5, 5, 5], 0.3), (2, 2)) == block(1, 1, 6, 9)


def test_an_object_blocks_sight_and_is_walked_around():
    keep = imported((5, 3), objects=[box(1.8, 1.2, 2.2, 1.8)])
    assert (3, 1) not in sight(keep, (0, 1))
    assert walk(keep, (0, 1)) == block(0, 0, 5, 3)


def test_a_crack_between_two_walls_is_closed():
    keep = imported((6, 3), [[(3, 0), (3, 1.46)], [(3, 1.54), (3, 3)]])
    assert walk(keep, (0, 1)) == sight(keep, (0, 1)) == block(0, 0, 3, 3)


def stone_block(x, y):
    """Four walls around a square, a little outside it, each overshooting the corners."""
    near, far = 0.04, 0.07
    return [
        [(x + along, y + aside) if level else (x + aside, y + along) for along in (-far, 1 + far)]
        for aside in (-near, 1 + near)
        for level in (True, False)
    ]


def test_walls_that_overshoot_their_corners_have_no_cracks_to_close():
    blocks = {(x, y) for x, y in block(2, 2, 38, 38) if y % 3 == 0}
    keep = imported((40, 40), [wall for square in sorted(blocks) for wall in stone_block(*square)])
    assert len(keep.walls) <= 12 * len(blocks)
    assert walk(keep, (0, 0)) == block(0, 0, 40, 40) - blocks


def test_closing_its_cracks_does_not_take_a_map_over_the_limit():
    dashes = [[(x + 0.04, y), (x + 0.96, y)] for x, y in block(0, 1, 90, 61)]
    keep = imported((90, 61), dashes)
    assert len(dashes) < limits.MAX_WALLS < len(keep.walls)
    assert all(y == 30 for _, y in sight(keep, (45, 30)))


@pytest.mark.parametrize("maps", [20, pytest.param(1000, marks=pytest.mark.long)])
def test_a_room_of_loose_strokes_does_not_leak(maps):
    rng = Random(maps)
    for _ in range(maps):
        corners = [(rng.uniform(2.6, 3.4), y) for y in (-1, *sorted(rng.uniform(0, 6) for _ in range(8)), 7)]
        strokes = [
            [(x + rng.uniform(-0.04, 0.04), y + rng.uniform(-0.04, 0.04)) for x, y in ends]
            for ends in pairwise(corners)
        ]
        keep = imported((7, 6), strokes)
        assert not any(block(4, 0, 7, 6) & (sight(keep, eye) | walk(keep, eye)) for eye in block(0, 0, 2, 6))


def test_a_door_is_where_its_bounds_are_whatever_its_position_says():
    portal = {"position": {"x": -40, "y": 0.006}, "bounds": [{"x": 5, "y": 2}, {"x": 5, "y": 3}]}
    keep = importing.read(two_rooms(portals=[portal]), "Keep").encounter
    assert [(portal.at, portal.kind) for portal in keep.portals] == [((5, 2.5), "door")]


@pytest.mark.parametrize(
    "doors",
    [
        pytest.param([[(5, 2), (5, 3)]] * 2, id="twice"),
        pytest.param([[(5, 2), (5, 3)], [(5, 3), (5, 2)], [(5, 2), (5, 3)]], id="from both sides"),
        pytest.param([[(5, 2), (5, 3)], [(5.03, 2.02), (5.03, 2.97)]], id="nearly on it"),
        pytest.param([[(5, 2), (5, 2.5)], [(5, 3), (5, 2.5)]], id="two leaves in one square"),
    ],
)
def test_portals_on_one_line_are_one_door(doors):
    keep, single = (importing.read(two_rooms(**given), "Keep").encounter for given in ({"doors": doors}, {}))
    assert (keep.portals, keep.map, keep.walls) == (single.portals, single.map, single.walls)


def test_a_door_that_is_both_open_and_closed_is_closed():
    keep = importing.read(two_rooms(ajar=[[(5, 2), (5, 3)]]), "Keep").encounter
    assert (keep.map.count("+"), keep.map.count("'")) == (1, 0)


@pytest.mark.parametrize(("size", "indoors"), [(5, True), (3, True), (2, False)])
def test_the_party_starts_in_the_house_however_wide_the_grounds_but_not_in_a_privy(size, indoors):
    house = [(13, 13), *box(13, 12, 13 + size, 12 + size)[:4], (13, 14)]
    keep = imported((60, 60), [house], [[(13, 13), (13, 14)]])
    assert (start_of(keep) in block(13, 12, 13 + size, 12 + size)) is indoors


def test_the_party_does_not_start_inside_a_boulder():
    assert start_of(imported((30, 30), objects=[box(13, 13, 17, 17)])) not in block(13, 13, 17, 17)


def test_a_curve_of_many_points_becomes_few_short_pieces():
    turns = [step * math.tau / 2000 for step in range(2001)]
    keep = imported((10, 10), [[(5 + 4 * math.cos(turn), 5 + 4 * math.sin(turn)) for turn in turns]])
    assert len(keep.walls) < 200
    assert all(abs(x - to_x) <= 1 and abs(y - to_y) <= 1 for x, y, to_x, to_y in keep.walls)
    assert walk(keep, (5, 5)) == {(x, y) for x, y in block(0, 0, 10, 10) if math.hypot(x - 4.5, y - 4.5) < 4}


def test_a_side_door_does_not_block_the_corridor():
    keep = imported((7, 4), [[(0, 1), (3, 1)], [(4, 1), (7, 1)]], [[(3, 1), (4, 1)]])
    assert walk(keep, (0, 0)) == block(0, 0, 7, 1)


def test_a_door_next_to_a_partition_opens_only_its_own_room():
    walls = [[(0, 2), (2, 2)], [(4, 2), (6, 2)], [(3, 0), (3, 2)]]
    keep = switched(imported((6, 5), walls, [[(2, 2), (3, 2)], [(3, 2), (4, 2)]]), "open")
    assert (0, 0) in walk(keep, (0, 4))
    assert (5, 0) not in walk(keep, (0, 4))


def test_a_last_part_square_cannot_be_used_to_get_round_a_wall():
    keep = imported((4.4, 3), [[(0, 1), (4.4, 1)]])
    assert [row[-1] for row in keep.map.split()] == ["#"] * 3
    assert walk(keep, (0, 0)) == block(0, 0, 4, 1)


def test_a_door_on_the_edge_of_the_picture_is_wall():
    keep = imported((3, 3), doors=[[(0, 1), (0, 2)]])
    assert [(portal.at, portal.kind) for portal in keep.portals] == [((0, 1.5), "wall")]


def test_a_torch_on_a_wall_lights_its_own_side():
    keep = imported((6, 3), [[(3.3, 0), (3.3, 3)]], lights=[(3.2, 1.5, 4.4)])
    assert keep.lights == ((2, 1, 4),)


def test_the_party_starts_in_the_cave_rather_than_the_rock_around_it():
    keep = imported((20, 20), [box(2, 2, 7, 7)])
    assert (start_of(keep), keep.dark) == ((4, 4), False)


def test_the_referee_moves_the_start_but_not_onto_a_door():
    keep = importing.read(two_rooms(), "Keep").encounter
    moved = adjustments.changed(keep, MapChange(start=grid.at(7, 0)))
    assert (start_of(moved), moved.map.count("@")) == ((7, 0), 1)
    for square in (keep.portals[0].squares[0], (9, 9)):
        with pytest.raises(Refusal, match="open floor"):
            adjustments.changed(keep, MapChange(start=grid.at(*square)))


def test_a_portal_switched_back_is_as_it_was():
    keep = importing.read(two_rooms(), "Keep").encounter
    assert (len(adjustments.preview(keep).cut_off), len(adjustments.preview(switched(keep, "window")).cut_off)) == (
        0,
        15,
    )
    assert switched(switched(keep, "window"), "closed") == keep
