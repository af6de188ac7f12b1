"""Our own rules for moving on the grid."""

import pytest

from delve.games.multiverse.combat.endings import End
from delve.games.multiverse.combat.health import Endure
from delve.games.multiverse.combat.humanoid import Door, Drag, Flee, Rouse, Seek
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.combat.reactions import DeclineReaction
from delve.games.multiverse.map import grid
from tests.multiverse.kit import creature, guard, hazard, hero, ogre, scene


def cost(drawing, x, y, **cast):
    """The squares that A's move takes: at Speed 1, each is an action."""
    fight = scene(drawing, **{"A": hero(speed=1)} | cast)
    fight.set("A", actions=9)
    fight.move("A", x, y)
    assert fight.at("A") == (x, y)
    return 9 - fight["A"].actions


def test_a_diagonal_costs_one():
    assert cost("A . . g \n . . . . \n . . . .", 2, 2) == 2


@pytest.mark.parametrize(("sign", "squares"), [(".", 2), ("'", 2), (":", 3), ("=", 3), (";", 4)])
def test_difficult_ground_costs_its_number_more(sign, squares):
    assert cost(f"A {sign} . . g", 2, 0) == squares


def test_a_move_goes_around_a_corner_and_not_across_it():
    assert cost("A # . g \n . . . .", 2, 0) == 4


@pytest.mark.parametrize("gait", ["stride", "step", "jump", "swim"])
def test_nothing_slips_between_two_walls_that_meet_at_a_corner(gait):
    fight = scene(
        """
        A # g
        # . .
        """
    )
    fight.turn("A")
    fight.refuses(Move(grid.at(1, 1), gait), "the way is blocked")


def test_strides_in_a_row_pool_their_squares():
    fight = scene("A ; ; . g", A=hero(speed=4))
    fight.move("A", 3, 0)
    assert (fight.at("A"), fight["A"].actions) == ((3, 0), 1)


def test_squares_left_over_from_a_finished_move_are_lost():
    fight = scene("A . . . g")
    fight.move("A", 1, 0)
    fight.move("A", 2, 0)
    assert fight["A"].actions == 1


@pytest.mark.parametrize(
    ("to", "gait", "why"),
    [
        ((1, 1), "stride", "already there"),
        ((0, 0), "stride", "Wall: Hero A cannot Stride there"),
        ((1, 0), "stride", "Deep water: .* Swim or Step"),
        ((2, 0), "stride", "Pit: .* Jump"),
        ((3, 0), "stride", "Brazier"),
        ((4, 0), "stride", "Closed door"),
        ((0, 1), "stride", "Hero B is there"),
        ((5, 1), "stride", "Foe G is there"),
        ((6, 1), "stride", "the way is blocked"),
        ((3, 1), "step", "a Step goes 1 square,"),
        ((2, 1), "teleport", "no Speed for that"),
        ((9, 1), "stride", "off the map"),
        ((0, 7), "stride", "off the map"),
        ((-1, 0), "stride", "off the map"),
    ],
)
def test_an_illegal_move_says_why_and_changes_nothing(to, gait, why):
    fight = scene(
        """
        # ~ _ * + # #
        B A . . . g .
        """
    )
    fight.turn("A")
    fight.refuses(Move(grid.at(*to), gait), why)


def test_a_move_out_of_turn_is_refused():
    scene("A . . g").refuses(Move(1), role="p1")


def test_allies_and_the_unconscious_can_be_passed():
    fight = scene("A B g . . h")
    fight.give("g", "asleep")
    fight.move("A", 3, 0)
    assert (fight.at("A"), fight["A"].actions) == ((3, 0), 2)


def test_a_large_creature_does_not_fit_a_narrow_gap():
    fight = scene(
        """
        o o # . . A
        o o . . . .
        """,
        o=ogre,
    )
    fight.refuses(Move(grid.at(1, 1)), "too large")
    fight.refuses(Move(grid.at(3, 0)), "the way is blocked")


def test_difficult_ground_under_any_part_of_a_large_creature_slows_it():
    fight = scene(
        """
        o o . . . . . A
        o o : . . . . .
        """,
        o=ogre,
    )
    fight.move("o", 3, 0)
    assert fight["o"].actions == 1


@pytest.mark.parametrize(
    ("start", "to", "gait", "risky"),
    [
        (". . A g", 1, "stride", True),
        (". . A g", 0, "jump", True),
        (". . A g", 1, "step", False),
        ("A . . g", 2, "stride", False),
    ],
)
def test_leaving_a_foes_reach_is_risky_except_by_a_step(start, to, gait, risky):
    fight = scene(start, g=guard)
    fight.move("A", to, 0, gait)
    assert fight.asked[1] == ("react" if risky else "turn")


@pytest.mark.parametrize(("speed", "asked"), [(6, "turn"), (4, "react")], ids=["round", "past"])
def test_a_stride_takes_the_safe_way_if_that_costs_no_more_actions(speed, asked):
    fight = scene(
        """
        A . g . .
        . . . . .
        . . . . .
        """,
        A=hero(speed=speed),
        g=guard,
    )
    fight.move("A", 4, 0)
    assert fight.asked[1] == asked


def test_an_interact_opens_a_door_and_another_closes_it():
    fight = scene("A + . . g")
    fight.do("A", Door(1))
    assert (fight.world.terrain, fight.ids["g"] in fight.world.seen) == ((".'...",), True)
    fight.say(Door(1))
    assert (fight.world.terrain, fight.ids["g"] in fight.world.seen, fight["A"].actions) == ((".+...",), False, 1)


def test_a_door_does_not_close_on_anyone():
    fight = scene("A ' g")
    fight.move("g", 1, 0)
    fight.turn("A")
    fight.refuses(Door(1), "in the doorway")


@pytest.mark.parametrize(("beside", "at_hand"), [(".", True), ("#", False)])
def test_a_door_cannot_be_worked_through_a_corner(beside, at_hand):
    fight = scene(f"# + g \n A {beside} .")
    fight.turn("A")
    assert fight.offered(Door) == [Door(1)] * at_hand


def test_a_beast_cannot_open_a_door():
    scene("g + A", g=creature(humanoid=False)).refuses(Door(1))


def test_water_is_swum_at_half_speed():
    fight = scene("A ~ ~ ~ . . g")
    fight.move("A", 4, 0, "swim")
    assert (fight.at("A"), fight["A"].actions) == ((4, 0), 1)


def test_a_jump_goes_two_squares_and_half_of_might():
    fight = scene("A _ _ . . g", A=hero(might=3))
    fight.turn("A")
    fight.refuses(Move(4, "jump"), "a Jump goes 3 squares")
    fight.move("A", 3, 0, "jump")
    assert (fight.at("A"), fight["A"].below) == ((3, 0), 0)


def dragging(drawing):
    fight = scene(drawing)
    fight.give("B", "asleep")
    fight.set("A", actions=5)
    fight.do("A", Drag(fight.ids["B"]))
    return fight


def test_the_unconscious_are_dragged_behind_at_half_speed():
    fight = dragging("B A . . . . . g")
    fight.move("A", 4, 0)
    assert (fight.at("A"), fight.at("B"), fight["A"].actions) == ((4, 0), (3, 0), 2)


@pytest.mark.parametrize("how", ["wakes", "dies"])
def test_nobody_is_slowed_by_dragging_someone_who_then(how):
    fight = dragging("B A . . . . . g")
    if how == "wakes":
        fight.say(Rouse(fight.ids["B"]))
    else:
        fight.set("A", heroics=0, actions=3)
        fight.set("B", essence=0, hits=0)
    fight.move("A", 5, 0)
    assert (fight.at("B"), fight["A"].actions) == ((0, 0), 2)


def test_whoever_is_dragged_is_not_left_on_an_allys_square():
    fight = dragging("B A C . . g")
    fight.move("A", 3, 0)
    assert [fight.at(letter) for letter in "BCA"] == [(1, 0), (2, 0), (3, 0)]


def test_being_dragged_through_water_puts_out_flames():
    fight = dragging("B A ~ . . g")
    fight.give("B", "burning")
    fight.move("A", 3, 0, "swim")
    assert (fight.at("B"), "burning" in fight.states("B")) == ((2, 0), False)


def test_the_party_flees_by_a_way_out_with_whoever_it_drags():
    fight = dragging("B A > . . g")
    fight.refuses(Flee(), "Reach a way out first")
    fight.move("A", 2, 0)
    fight.say(Flee())
    assert (fight["A"].fate, fight["B"].fate, fight.prompt.options[0].answer) == ("fled", "fled", End("retreat"))


@pytest.mark.parametrize(("dice", "fate"), [(None, "fled"), ([2], "fled"), ([15, 6], "dead")])
def test_fleeing_from_within_a_foes_reach_is_risky(dice, fate):
    fight = scene("g > A . h", A=hero(talents=["opportunity_strike"]))
    fight.set("g", hits=3)
    fight.move("g", 1, 0)
    fight.say(Flee())
    fight.react("opportunity_strike", dice) if dice else fight.say(DeclineReaction())
    assert (fight["g"].fate, fight.asked) == (fate, ("h", "turn"))


@pytest.mark.rule("M46")
def test_the_dying_pay_for_each_risky_stride_of_a_long_move():
    fight = scene(
        """
        A . . . . .
        . g . h . .
        """,
        A=hero(speed=2, endurance=4),
    )
    fight.set("A", hits=0)
    fight.move("A", 5, 0)
    stops = []
    while fight.asked[1] == "endure":
        stops.append(fight.at("A")[0])
        fight.say(Endure(True))
    assert (stops, fight["A"].essence) == ([2, 4, 5], 1)


DART = hazard("dart", effect={"success": [{"do": "damage", "dice": "1d4"}]})


@pytest.mark.parametrize(("dice", "hits"), [([7, 3], 17), ([6], 20)])
def test_a_hazard_attacks_the_hero_who_steps_on_it_once(dice, hits):
    fight = scene("A t . . . g", t=DART)
    fight.set("A", heroics=0)
    fight.move("A", 2, 0, dice=dice)
    fight.move("A", 0, 0)
    assert (fight["A"].hits, fight.at("A"), len(fight.rolls)) == (hits, (0, 0), 1)


@pytest.mark.parametrize(("die", "asked"), [(10, "turn"), (9, "roll")], ids=["found", "missed"])
def test_a_hazard_that_a_seek_has_found_is_walked_around(die, asked):
    fight = scene("A t . g \n . . . .", t=DART)
    fight.do("A", Seek(), [die])
    fight.move("A", 2, 0)
    assert fight.asked[1] == asked
