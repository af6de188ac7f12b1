"""The view works out whatever takes a rule, so that a client has only to draw it."""

import pytest

from delve.games.multiverse.campaign.timekeeping import is_daylight
from tests.multiverse.campaign.kit import story, tale
from tests.multiverse.kit import DELVE_MASTER, PLAYER, Placed, creature, hero, scene


def shown(fight, letter, seat=PLAYER):
    return next(actor for actor in fight.view(seat).actors if actor.id == fight.ids[letter])


def test_distances_are_from_whoever_acts_and_leave_out_a_hidden_foe():
    fight = scene("A . f . . h", A=hero(), f=creature(), h=Placed(creature("lurker"), hidden=True))
    fight.turn("A")
    ids = fight.ids
    assert fight.view().distances == {ids["A"]: 0, ids["f"]: 2}
    assert fight.view(DELVE_MASTER).distances == {ids["A"]: 0, ids["f"]: 2, ids["h"]: 5}


def test_players_get_no_distances_on_a_foes_turn():
    fight = scene("A . f", A=hero(), f=creature())
    fight.turn("f")
    assert fight.view().distances == {}
    assert fight.view(DELVE_MASTER).distances[fight.ids["A"]] == 2


def test_a_risky_way_ranks_as_two_more_actions_and_a_jump_comes_last():
    fight = scene("A . ~ . f", A=hero(), f=creature())
    fight.turn("A")
    ranges = {shown.gait: shown for shown in fight.view().ranges}
    assert ranges["stride"].ranks == [(1, 3), (2, 4), (3, 5)]
    assert ranges["jump"].ranks[0] == (11, 13)
    assert all(len(shown.ranks) == len(shown.bands) for shown in ranges.values())
    assert [ranges[gait].only_if_quicker_than for gait in ("swim", "stride")] == ["stride", None]


def test_a_hero_at_no_hits_is_dying_and_the_party_needs_rest():
    fight = scene("A B . f", A=hero("ann"), B=hero("bo"), f=creature())
    assert not shown(fight, "A").dying
    assert not fight.view().needs_rest
    fight.set("A", hits=0)
    assert (shown(fight, "A").dying, shown(fight, "A").on_map, shown(fight, "B").dying) == (True, True, False)
    assert fight.view().needs_rest


def test_a_hidden_foes_wounds_do_not_show_as_a_need_for_rest():
    fight = scene("A . f h", A=hero(), f=creature(), h=Placed(creature("lurker"), hidden=True))
    fight.set("h", hits=1)
    assert (fight.view().needs_rest, fight.view(DELVE_MASTER).needs_rest) == (False, True)


@pytest.mark.parametrize(("hour", "minute", "light"), [(5, 59, False), (6, 0, True), (19, 59, True), (20, 0, False)])
def test_daylight_lasts_from_six_until_eight_in_the_evening(hour, minute, light):
    assert is_daylight((3 * 24 + hour) * 60 + minute) == light


@pytest.mark.parametrize(("food", "days"), [(0, 0), (1, 0), (2, 1), (7, 3)])
def test_days_of_food_are_the_whole_days_on_which_both_heroes_eat(food, days):
    told = tale(story(), hero("ann"), hero("bo"))
    told.journey.food = food
    assert told.view().journey.days_of_food == days
