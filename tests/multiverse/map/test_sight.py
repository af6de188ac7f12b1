"""Our own rules for sight, Reach, light, cover and areas."""

from fractions import Fraction
from itertools import combinations, product
from random import Random

import pytest

from delve.games.multiverse.combat.humanoid import Hide
from delve.games.multiverse.combat.talents import Use
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import Ground
from tests.multiverse.kit import adding, creature, hero, item, ogre, scene, talent

archer = hero(gear=["bow"])


def seen(fight):
    shown = {actor.id for actor in fight.view().actors}
    return "".join(letter for letter, id in fight.ids.items() if id in shown and letter.islower())


def touches(first, other, wall):
    """Whether the segment between two centers meets the closed square around a third."""
    low, high = Fraction(0), Fraction(1)
    for start, end, middle in zip(first, other, wall, strict=True):
        if start == end:
            if start != middle:
                return False
        else:
            ends = sorted(Fraction(2 * (middle - start) + side, 2 * (end - start)) for side in (-1, 1))
            low, high = max(low, ends[0]), min(high, ends[1])
    return low <= high


def rubble(seed, side):
    rng = Random(seed)
    rows = tuple("".join(rng.choices(".#", (5, 1), k=side)) for _ in range(side))
    return Ground(rows), [(x, y) for x, y in product(range(side), repeat=2) if rows[y][x] == "#"]


@pytest.mark.parametrize("seed", range(3))
def test_two_squares_see_each_other_unless_the_line_between_their_centers_touches_a_wall(seed):
    ground, walls = rubble(seed, 8)
    for combination, other in combinations(grid.squares(ground.clear), 2):
        clear = not any(touches(grid.xy(combination), grid.xy(other), wall) for wall in walls)
        assert (grid.has(ground.view(combination), other), grid.has(ground.view(other), combination)) == (clear, clear)


@pytest.mark.parametrize("distance", [1, 2, 5])
def test_a_large_creature_reaches_just_those_who_could_reach_it(distance):
    ground, _ = rubble(4, 12)
    for large, small in product(grid.squares(ground.fits(ground.clear, 2)), grid.squares(ground.clear)):
        back = ground.view(small, 1, distance) & grid.block(2, 2) << large
        assert grid.has(ground.view(large, 2, distance), small) == bool(back)


@pytest.mark.parametrize("corner", ["# \n #", "# \n .", ". \n #"])
def test_neither_sight_nor_a_blow_passes_a_walls_corner(corner):
    fight = scene(f"A {corner} g")
    assert (seen(fight), fight.offered(Use)) == ("", [])


def test_sight_does_not_wrap_around_the_widest_map():
    fight = scene(f"{'. ' * 99} A \n g {'. ' * 99}")
    assert seen(fight) == ""


def test_sight_goes_twenty_four_squares():
    assert seen(scene(f"A {'. ' * 23} g h")) == "g"


@pytest.mark.parametrize("letter", "ABCD")
def test_a_large_creature_is_measured_from_its_nearest_square(letter):
    fight = scene(
        """
        A . . B .
        . o o . .
        . o o . E
        C . . D .
        """,
        o=ogre,
    )
    fight.refuses(fight.deed("strike", "E", "sword"), "2 squares away")
    assert fight.strike("o", letter, [2]).result == fight.strike(letter, "o", [2]).result == "failure"


def test_a_large_creature_is_seen_if_any_of_it_is():
    assert seen(scene("A . . o o \n # # # o o", o=ogre)) == seen(scene("# # # o o \n A . . o o", o=ogre)) == "o"


@pytest.mark.parametrize(
    ("fields", "visible"),
    [({}, "f"), ({"gear": ["torch"]}, "fg"), ({"darkvision": True}, "fgh")],
    ids=["by touch", "by torchlight", "by darkvision"],
)
def test_in_the_dark_foes_are_seen(fields, visible):
    assert seen(scene("A f g h", dark=True, A=hero(**fields))) == visible


def test_a_brazier_lights_five_squares_and_walls_cast_shadows():
    fight = scene(
        """
        A . f g . . . . *
        . . . . . h # # #
        """,
        dark=True,
    )
    assert seen(fight) == "g"


def test_the_burning_light_up_themselves_and_their_neighbors():
    fight = scene("A . . f . g h", dark=True)
    fight.give("f", "burning")
    assert seen(fight) == "fg"


@pytest.mark.parametrize(
    ("drawing", "mark"),
    [
        ("A . . = g", 14),
        ("A = . . g", 12),
        ("A . . g =", 12),
        ("A . . . g \n . . . = .", 12),
        ("A = \n . g", 12),
        ("A . = g g \n . . = g g", 14),
        ("A . = g g \n . . . g g \n . . . g g", 12),
        (f"A {'. ' * 22} = g", 14),
    ],
    ids=["behind", "too far back", "in front", "beside", "adjacent", "all of it", "part of it", "at long range"],
)
def test_cover_gives_two_armor_to_whoever_is_just_behind_it(drawing, mark):
    warbow = item("warbow", weapon={"dice": "1d6", "type": "pierce", "group": "bow", "range": 24})
    size = {1: "medium", 4: "large", 6: "huge"}[drawing.count("g")]
    drawing = drawing.replace("g g", "g g g") if size == "huge" else drawing
    fight = scene(drawing, adding(warbow), A=hero(gear=["warbow"]), g=creature(size=size))
    assert fight.strike("A", "g", [2]).mark == mark


def test_a_shot_needs_range_and_the_shooters_own_line():
    fight = scene(f"g B # A {'. ' * 10} h", A=archer)
    fight.turn("A")
    fight.refuses(fight.deed("strike", "g", "bow"), "no line of sight")
    fight.refuses(fight.deed("strike", "h", "bow"), "Out of range: 11 squares away, and it goes 10")


@pytest.mark.parametrize(("between", "can"), [(". .", False), ("= .", True), ("; .", True), (". #", True)])
def test_hiding_takes_cover_or_being_out_of_sight(between, can):
    fight = scene(f"A {between} g")
    fight.turn("A")
    assert fight.offered(Hide) == [Hide()] * can


def caught(drawing, **area):
    wave = talent("wave", target="foe", range=6, area=area, effect={"success": [{"do": "damage", "dice": "1"}]})
    fight = scene(drawing, adding(wave), A=hero(talents=["wave"]), o=ogre)
    fight.use("A", "wave", "g")
    return {letter: 20 - fight[letter].hits for letter in fight.ids if fight[letter].hits < 20}


def test_a_line_runs_through_friend_and_foe_until_a_wall():
    drawing = """
        A B g . h # i
        . . j . . . .
        """
    assert caught(drawing, shape="line", size=8) == {"B": 1, "g": 1, "h": 1}


def test_a_burst_catches_a_large_creature_once_and_nobody_behind_a_wall():
    drawing = """
        A B g . o o
        . . # . o o
        . . h . . .
        """
    assert caught(drawing, shape="burst", size=2, foes_only=True) == {"g": 1, "o": 1}
