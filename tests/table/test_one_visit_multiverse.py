"""Multiverse by post: the order of turns, standing orders, and orders for the next turn."""

import msgspec
import pytest

from delve.games.multiverse.combat import reactions
from delve.games.multiverse.model.world import CREATURES
from delve.kernel.prompts import Refusal
from delve.table.record import HOST
from delve.table.screen import screen
from delve.table.table import Table
from tests.table.visits import PLAYERS, Club

SKIRMISH = {"hero": "brumtha", "companions": 2, "encounter": "skirmish"}


def fight(setup=SKIRMISH, **how):
    """The Heroes' first turns are ready, and the foes are asleep on their feet, so that no die decides a test."""
    club = Club("multiverse", setup, **how)

    def begin(draft):
        for foe in foes(draft.state.world):
            foe.kind = msgspec.structs.replace(foe.kind, hits=500, nerve=0)
            foe.hits = 500
        for hero in draft.state.world.heroes:
            hero.kind = msgspec.structs.replace(hero.kind, hits=500)
            hero.hits = 500

    club.change(begin)
    club.answer(HOST, "setup", "begin")
    return club


def foes(world):
    return [actor for actor in world.present if actor.side == "adversaries"]


def hero(club, role):
    return next(actor for actor in club.world.heroes if actor.role == role)


def arrange(club, change):
    club.change(lambda draft: change(draft.state.world))


def kinds(club, person):
    return [question.kind for question in club.asked(person)]


def set_tempo(club, tempo):
    club.change(lambda draft: setattr(draft.record, "tempo", tempo))


def end_turn(club, person):
    club.come(person)
    club.answer(person, "turn", "pass")
    club.come()


def order(club, person, type, **fields):
    actor = club.asked(person, "next_turn")[0].subject
    club.answer(person, "next_turn", type, actor=actor, **fields)


def with_bob_waiting(**how):
    """Bob has had his turn. `next_round` brings his next."""
    club = fight(**how)
    end_turn(club, "bob")
    return club


def next_round(club):
    end_turn(club, HOST)
    club.come("cat")
    club.present = frozenset()
    club.answer("cat", "turn", "pass")


def test_whoever_arrives_is_in_their_turn_and_is_not_asked_who_goes_next():
    club = fight()
    assert [kinds(club, person) for person in PLAYERS.values()] == [["ready"]] * 3
    club.come("cat")
    assert kinds(club, "cat") == ["turn"]
    assert club.world.active == hero(club, "p3").id


def test_a_turn_that_was_left_unfinished_holds_up_nobody_and_keeps_its_actions():
    club = fight()
    club.come("cat")
    club.answer("cat", "turn", "drop_prone")
    left = hero(club, "p3").actions
    end_turn(club, "bob")
    end_turn(club, HOST)
    assert club.world.round == 1
    club.come("cat")
    assert kinds(club, "cat") == ["turn"]
    assert hero(club, "p3").actions == left


def test_a_turn_is_not_taken_from_somebody_who_is_here_but_the_others_may_go_at_once():
    club = fight()
    club.come("cat")
    club.come("cat", "bob")
    assert (kinds(club, "cat"), kinds(club, "bob")) == (["turn"], ["ready"])
    club.answer("bob", "ready", "take_turn", actor=hero(club, "p2").id)
    assert (kinds(club, "cat"), kinds(club, "bob")) == (["ready"], ["turn"])


def test_a_bot_waits_for_people_who_are_away():
    club = fight(seats={"p1": HOST, "p2": "bob"})
    end_turn(club, "bob")
    assert hero(club, "p3").turn == "waiting"


def test_the_tempo_changes_the_questions_at_once_in_both_directions():
    club = fight()
    club.come("cat")
    club.come()
    for _ in range(2):
        assert club.asked("bob", "standing_orders")
        assert kinds(club, "bob") == ["ready"]
        set_tempo(club, "live")
        assert not club.asked("bob", "standing_orders")
        assert (kinds(club, "bob"), kinds(club, "cat")) == ([], ["turn"])
        set_tempo(club, "post")


def is_hit(club, role):
    def push(draft):
        world = draft.state.world
        actor = next(actor for actor in world.heroes if actor.role == role)
        actor.heroics = 1
        draft.state.stack.append(reactions.Reacting(actor.id, "hit", foes(world)[0].id))

    club.change(push)


def test_a_reaction_is_answered_by_standing_orders_unless_its_player_wants_to_be_asked():
    club = fight()
    is_hit(club, "p2")
    assert kinds(club, "bob") == ["ready"]
    club.answer("bob", "standing_orders", "set_post_order", about="heroic_save", choice="ask")
    is_hit(club, "p2")
    assert kinds(club, "bob") == ["react"]


def test_no_standing_order_gives_a_hero_s_life():
    club = fight()

    def about_to_die(draft):
        giver, dying = draft.state.world.heroes[:2]
        giver.heroics, giver.habits["heroic_sacrifice"] = 1, "always"
        dying.hits = 0
        draft.state.stack.append(reactions.Reacting(giver.id, "ally_dies", dying.id))

    club.change(about_to_die)
    assert kinds(club, HOST) == ["react"]
    with pytest.raises(Refusal):
        club.answer(HOST, "standing_orders", "set_post_order", about="heroic_sacrifice", choice="always")


def test_every_standing_order_is_in_one_place_and_shows_what_was_set():
    club = fight(real_dice=True)
    assert not [
        button for question in club.asked("bob", "orders") for button in question.buttons if button.group == "habit"
    ]
    for button in club.asked("bob", "standing_orders")[0].buttons:
        club.answer("bob", "standing_orders", "set_post_order", about=button.answer.about, choice=button.answer.choice)
        buttons = club.asked("bob", "standing_orders")[0].buttons
        assert [other.label for other in buttons if other.on and other.subject == button.subject] == [button.label]


def test_real_dice_are_rolled_only_in_one_s_own_turn():
    club = fight(real_dice=True)
    club.come("bob")
    while kinds(club, "bob") != ["roll"]:
        assert club.play("bob")
    assert club.world.active == hero(club, "p2").id
    club.answer("bob", "standing_orders", "set_post_order", about="dice", choice="never")
    assert "roll" not in kinds(club, "bob")


def test_a_delve_master_is_asked_only_for_the_creatures_turns():
    club = Club("multiverse", SKIRMISH, seats={**PLAYERS, "referee": "dm"})
    club.play_a_fight()
    assert {kind for fighting, kind in club.visits if fighting} <= {"ready", "turn", "react"}
    assert club.asked("dm", "standing_orders")[0].role == CREATURES


def test_orders_to_attack_are_shown_and_then_carried_out_with_nobody_there():
    club = with_bob_waiting()
    foe, name = foes(club.world)[-1], hero(club, "p2").name
    order(club, "bob", "order_attack", foe=foe.id)
    assert club.asked("bob", "next_turn")[0].title == f"{name}'s next turn: attack {foe.name}"
    next_round(club)
    assert club.world.round == 2
    assert (hero(club, "p2").turn, hero(club, "p2").next_turn) == ("done", None)
    assert f"{name} acts on orders." in club.log("cat")
    assert kinds(club, "bob") == []


def test_orders_to_heal_are_carried_out_once():
    club = fight({**SKIRMISH, "hero": "odrun"})
    end_turn(club, HOST)
    friend = hero(club, "p2")
    arrange(club, lambda world: setattr(world.actors[friend.id], "hits", 100))
    (form,) = [form for form in club.asked(HOST, "next_turn")[0].forms if form.type == "order_healing"]
    fields = {field.name: field.value for field in form.fields}
    assert fields["patient"] == friend.id
    club.answer(HOST, "next_turn", "order_healing", **fields | {"then": "end"})
    essence = hero(club, "p2").essence
    end_turn(club, "bob")
    end_turn(club, "cat")
    assert hero(club, "p2").essence == essence - 1
    assert hero(club, "p1").next_turn is None


def test_orders_never_spend_the_last_essence():
    club = fight({**SKIRMISH, "hero": "odrun"})
    end_turn(club, HOST)
    healer = hero(club, "p1")

    def weaken(world):
        world.actors[healer.id].hits, world.actors[healer.id].essence = 100, 1

    arrange(club, weaken)
    (form,) = [form for form in club.asked(HOST, "next_turn")[0].forms if form.type == "order_healing"]
    club.answer(HOST, "next_turn", "order_healing", **{field.name: field.value for field in form.fields})
    end_turn(club, "bob")
    end_turn(club, "cat")
    assert club.asked(HOST, "failed_orders")[0].title.endswith(f"It would take {healer.name}'s last Essence.")
    assert hero(club, "p1").essence == 1


def test_orders_to_go_and_to_hold():
    club = with_bob_waiting()
    order(club, "bob", "order_hold")
    square = hero(club, "p2").square
    next_round(club)
    assert (hero(club, "p2").turn, hero(club, "p2").square) == ("done", square)
    far = max(foes(club.world), key=hero(club, "p2").distance)
    order(club, "bob", "order_move", where=far.id, then="end")
    next_round(club)
    assert hero(club, "p2").distance(club.world.actors[far.id]) == 1


def test_orders_can_be_changed_and_withdrawn():
    club = with_bob_waiting()
    order(club, "bob", "order_attack")
    order(club, "bob", "order_hold")
    assert club.asked("bob", "next_turn")[0].title.endswith("next turn: hold")
    order(club, "bob", "withdraw_orders")
    next_round(club)
    assert kinds(club, "bob") == ["ready"]


def test_orders_that_make_no_sense_spend_nothing_and_only_their_player_is_told_why():
    club = with_bob_waiting()
    foe, name = foes(club.world)[0], hero(club, "p2").name
    order(club, "bob", "order_attack", foe=foe.id)
    arrange(club, lambda world: setattr(world.actors[foe.id], "fate", "dead"))
    next_round(club)
    why = f"{name}'s orders were not carried out. {foe.name} is out of the fight."
    assert club.asked("bob", "failed_orders")[0].title == why
    assert why in club.log("bob")
    assert why not in club.log("cat")
    assert (kinds(club, "bob"), hero(club, "p2").turn) == (["ready"], "waiting")
    end_turn(club, "bob")
    assert not club.asked("bob", "failed_orders")


def test_orders_show_on_nobody_else_s_screen():
    club = with_bob_waiting()
    before = screen(club.table, "cat", frozenset())
    order(club, "bob", "order_attack", foe=foes(club.world)[0].id)
    assert screen(club.table, "cat", frozenset()) == before


def test_an_unseen_creature_cannot_be_named_and_is_refused_like_nobody():
    club = fight({**SKIRMISH, "encounter": "goblin_cave"})
    unseen = next(foe for foe in foes(club.world) if foe.id not in club.world.seen)
    assert unseen.id.encode() not in msgspec.json.encode(club.asked("bob", "next_turn"))
    for type, field in ("order_attack", "foe"), ("order_move", "where"):
        for named in unseen.id, "nobody":
            with pytest.raises(Refusal, match=r"^Pick somebody from the list\.$"):
                order(club, "bob", type, **{field: named})


def test_nobody_gives_orders_for_another_player_s_hero():
    club = fight()
    with pytest.raises(Refusal, match="cannot leave orders"):
        club.answer("bob", "next_turn", "order_attack", actor=hero(club, "p3").id)


def test_orders_survive_being_saved():
    club = with_bob_waiting()
    order(club, "bob", "order_hold")
    table = club.table
    state = msgspec.json.decode(table.snapshot, type=table.game.state_type)
    club.table = Table(table.id, table.game, table.version, table.record, state)
    next_round(club)
    assert (club.world.round, hero(club, "p2").turn) == (2, "done")


def test_live_play_follows_no_orders_and_keeps_none_for_later():
    club = with_bob_waiting()
    order(club, "bob", "order_hold")
    next_round_live = club.world.round + 1
    set_tempo(club, "live")
    club.play_until(lambda club: club.world.round > next_round_live)
    assert not any("acts on orders" in line for line in club.log("bob"))
    assert hero(club, "p2").next_turn is None
