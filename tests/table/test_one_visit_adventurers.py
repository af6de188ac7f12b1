"""The Guide by post: plans that can be changed, standing orders, and orders for the next turn."""

import msgspec
import pytest

from delve.games.adventurers.core import trait_tests
from delve.kernel.prompts import Refusal
from delve.table.record import HOST
from delve.table.screen import screen
from tests.table.visits import PLAYERS, Club


def fight(profile="dwarf", **how):
    """Nobody can fall, and no heavy blow comes, so that no die decides a test."""
    club = Club("adventurers", {"profile": profile, "companions": 2, "foe": "cellar_wasp"}, **how)

    def toughen(world):
        for who in world.party:
            who.traits["health"] = who.health = 50
        for foe in world.area.monsters:
            foe.kind, foe.health, foe.heavy = msgspec.structs.replace(foe.kind, heavy_blow=""), 50, None
        world.ap = 5

    arrange(club, toughen)
    return club


def arrange(club, change):
    club.change(lambda draft: change(draft.state.world))


def kinds(club, person):
    return [question.kind for question in club.asked(person)]


def brace(club, *people):
    for person in people:
        club.answer(person, "plan", "brace")


def test_a_plan_can_be_changed_until_the_last_is_in():
    club = fight()
    brace(club, "cat", "bob")
    club.answer("cat", "change_plan", "plan_again")
    brace(club, HOST)
    assert (club.round, kinds(club, "cat")) == (1, ["plan"])
    brace(club, "cat")
    assert club.round == 2
    assert not club.asked("cat", "change_plan")


@pytest.mark.parametrize("real_dice", [False, True])
def test_nobody_is_asked_anything_between_plans(real_dice):
    club = Club("adventurers", {"profile": "thief", "companions": 2, "foe": "pale_abbot"}, real_dice=real_dice)
    club.play_a_fight()
    assert set(club.visits) == {(True, "plan")}


def test_real_dice_are_rolled_by_whoever_wants_to():
    club = fight(real_dice=True)
    club.answer("bob", "standing_orders", "set_post_order", about="dice", choice="always")
    brace(club, HOST, "cat")
    club.play("bob")
    assert kinds(club, "bob") == ["roll"]


def test_every_standing_order_is_in_one_place_and_shows_what_was_set():
    club = fight("bard", real_dice=True)
    assert not club.asked(HOST, "habits")
    for button in club.asked(HOST, "standing_orders")[0].buttons:
        club.answer(HOST, "standing_orders", "set_post_order", about=button.answer.about, choice=button.answer.choice)
        buttons = club.asked(HOST, "standing_orders")[0].buttons
        assert [other.label for other in buttons if other.on and other.subject == button.subject] == [button.label]


def rolls(club, role, dice, purpose="trap"):
    """A test that needs a 4 on the die has just been rolled."""

    def roll(draft):
        play = draft.game.play(draft.state)
        who = play.world.adventurer(role)
        test = play.world.test(trait_tests.prepare(play, who, "move", purpose, 0))
        test.dice, test.need = dice, test.base + 4
        play.push(trait_tests.KeepDie(test.id))

    club.change(roll)


def test_a_die_is_kept_by_standing_orders_unless_its_roller_wants_to_be_asked():
    club = fight()
    rolls(club, "p2", (5, 2), "called")
    assert club.world.tests[-1].kept == ("white", 5)
    club.answer("bob", "standing_orders", "set_post_order", about="keep", choice="ask")
    rolls(club, "p2", (5, 2), "called")
    assert kinds(club, "bob") == ["keep"]


def test_a_narration_can_be_left_for_its_player():
    club = fight()
    club.answer("bob", "standing_orders", "set_post_order", about="narration", choice="never")
    rolls(club, "p2", (5, 2), "called")
    assert club.asked("bob", "narrate")


def test_a_roll_waits_for_a_friend_who_wants_to_be_asked_about_assist():
    club = fight("thief")
    club.answer(HOST, "standing_orders", "set_post_order", about="assist", choice="ask")
    rolls(club, "p2", (1, 1), "called")
    assert (kinds(club, HOST), club.world.tests[-1].kept) == (["assist_now"], None)
    club.answer(HOST, "assist_now", "decline_assist")
    assert (club.world.tests[-1].kept[1], club.world.ap) == (1, 5)


def test_a_healer_gets_a_staggered_friend_up():
    club = fight("bard")
    arrange(club, lambda world: setattr(world.adventurer("p2"), "health", 0))
    assert (club.world.adventurer("p2").health, club.world.ap) == (1, 4)


def test_orders_become_the_next_plan_which_can_still_be_changed():
    club = fight()
    foe = club.world.foes[0]
    assert not club.asked("bob", "next_turn")
    brace(club, "bob")
    before = screen(club.table, "cat", frozenset())
    club.answer("bob", "next_turn", "order_attack", foe=foe.id, how="strike")
    assert screen(club.table, "cat", frozenset()) == before
    assert club.asked("bob", "next_turn")[0].title.endswith(f"next turn: attack {foe.name} with Strike")
    brace(club, HOST, "cat")
    plan = club.world.adventurer("p2").plan
    assert (club.round, plan.ready, plan.target, plan.by) == (2, True, foe.id, "strike")
    club.answer("bob", "change_plan", "plan_again")
    assert kinds(club, "bob") == ["plan"]


def test_orders_to_heal_to_go_and_to_hold():
    club = fight("bard")
    brace(club, HOST, "bob")
    arrange(club, lambda world: setattr(world.adventurer("p2"), "health", 20))
    club.answer(HOST, "next_turn", "order_healing", friend="p2")
    club.answer("bob", "next_turn", "order_move", where="1")
    brace(club, "cat")
    assert any(getattr(entry.body, "reason", "") == "healer" for entry in club.entries)
    assert club.world.adventurer("p1").plan.deed == "attack"
    assert club.world.adventurer("p2").plan.to == 1
    club.answer("bob", "next_turn", "order_hold", brace=True)
    brace(club, "cat")
    assert (club.round, club.world.adventurer("p2").plan.deed) == (3, "brace")


def test_withdrawn_orders_are_not_followed():
    club = fight()
    brace(club, "bob")
    club.answer("bob", "next_turn", "order_hold")
    club.answer("bob", "next_turn", "withdraw_orders")
    brace(club, HOST, "cat")
    assert kinds(club, "bob") == ["plan"]


def test_orders_give_way_to_a_heavy_blow_and_only_their_player_is_told_why():
    club = fight()
    brace(club, "bob")
    club.answer("bob", "next_turn", "order_attack")

    def wind_up(world):
        world.fight.turn, world.adventurer("p2").plan.ready, world.adventurer("p2").plan.deed = 2, False, "none"
        world.foes[0].heavy, world.foes[0].target = "strike", "p2"

    arrange(club, wind_up)
    name = club.world.adventurer("p2").name
    why = f"{name}'s orders were not carried out. A heavy blow is aimed at {name}."
    assert (club.asked("bob", "failed_orders")[0].title, kinds(club, "bob")) == (why, ["plan"])
    assert why in club.log("bob")
    assert why not in club.log("cat")
    brace(club, "bob")
    assert not club.asked("bob", "failed_orders")


@pytest.mark.parametrize(
    ("type", "fields"),
    [("order_attack", {"foe": "nobody"}), ("order_attack", {"how": "magic"}), ("order_move", {"where": "9"})],
)
def test_orders_name_only_what_is_listed(type, fields):
    club = fight()
    brace(club, HOST)
    with pytest.raises(Refusal, match="from the list"):
        club.answer(HOST, "next_turn", type, **fields)


def test_a_gamemaster_s_change_of_target_calls_nobody_back():
    club = fight(seats={**PLAYERS, "referee": "gm"})
    brace(club, "bob")
    club.answer("gm", "orders", "order", monster=club.world.foes[0].id, order="wait")
    club.answer("gm", "orders", "unleash", budget=0)
    assert kinds(club, "bob") == []
