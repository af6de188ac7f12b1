"""Tapping a foe out of turn."""

import pytest

from delve.games.multiverse.model.world import CREATURES
from delve.kernel.seats import REFEREE, Seat
from tests.multiverse.kit import PLAYER, Placed, creature, hero, scene


def previews(fight, letter, seat=PLAYER):
    return fight.game.previews(fight.state, seat, fight.ids[letter])


@pytest.mark.rule("M18")
def test_a_waiting_hero_sees_the_odds_of_the_weapon_that_would_reach():
    fight = scene("A f . . . g", A=hero(gear=["sword", "bow"], agility=4), f=creature(), g=creature("far"))
    (near,), (far,) = previews(fight, "f"), previews(fight, "g")
    assert (near.label, far.label) == ("Hero, Strike: Sword", "Hero, Strike: Bow")
    assert "+2 against 12: 10 or more" in near.note
    assert "+4 against 12: 8 or more" in far.note
    assert near.barred == "It is not Hero's turn."


@pytest.mark.rule("M14")
def test_after_its_turn_a_hero_sees_the_odds_of_next_rounds_first_strike():
    fight = scene("A f . B . . g", A=hero("ann"), B=hero("bo"), f=creature(), g=creature("far"))
    fight.strike("A", "f", [2])
    fight.turn("B")
    assert fight["A"].attacks == 1
    (near,), (far,) = previews(fight, "f"), previews(fight, "g")
    assert "+2 against 12: 10 or more" in near.note
    assert far.barred == "It is not Ann's turn. The foe is 6 squares away, and this goes 1."


def test_there_is_none_on_ones_own_turn_or_for_another_seats_hero():
    fight = scene("A B f", A=hero("ann"), B=hero("bo"), f=creature())
    fight.turn("A")
    assert previews(fight, "f") == []
    assert [preview.label for preview in previews(fight, "f", Seat(frozenset({"p2"})))] == ["Bo, Strike: Sword"]
    assert previews(fight, "B", Seat(frozenset({REFEREE, CREATURES}))) == []


def test_a_friend_a_hidden_foe_and_nobody_all_get_none():
    fight = scene("A B f h", A=hero("ann"), B=hero("bo"), f=creature(), h=Placed(creature("lurker"), hidden=True))
    assert previews(fight, "f")
    assert previews(fight, "B") == previews(fight, "h") == fight.game.previews(fight.state, PLAYER, "nobody") == []


def test_a_hidden_attackers_breakdown_has_the_dice_that_its_expected_damage_counts():
    def preview(hidden):
        fight = scene("A f B", A=hero("ann", talents=["sneak_attack"]), B=hero("bo"), f=creature())
        if hidden:
            fight.give("A", "hidden")
        return next(button for button in previews(fight, "f") if button.label.startswith("Ann"))

    assert any("Sneak Attack" in line for line in preview(hidden=False).breakdown)
    assert any("Sneak Attack" in line for line in preview(hidden=True).breakdown)
