import json
import re

import pytest

from delve.kernel.display import Line
from delve.kernel.seats import EVERYONE, REFEREE_ONLY
from delve.table.record import Entry

LURKER = "Zyxlurker"


@pytest.fixture
def ambush(table):
    """A fight with a rat, and with a monster that only the gamemaster knows of."""
    table.arrange(lambda world: (setattr(world.area, "safe", False), setattr(world, "hazard", 9)))
    table.join("Wat")
    table.connect("Host", "Ann", "Wat")
    table.answer("Host", "hazards", "invent_monster", name="Rat", defense=6, health=3, attack=1)
    table.answer("Host", "hazards", "invent_monster", name=LURKER, defense=6, health=3, attack=1, unseen=True)
    return table


def strengthen_the_lurker(table):
    lurker = next(monster for monster in table.world.area.monsters if monster.hidden)
    table.answer("Host", "rulings", "overrule", number=f"{lurker.id}/defense", value=9)


def test_only_the_gamemasters_traffic_names_a_hidden_monster(ambush):
    strengthen_the_lurker(ambush)
    told = {name: LURKER in json.dumps(messages) for name, messages in ambush.heard.items()}
    assert told == {"Host": True, "Ann": False, "Wat": False}
    assert LURKER in ambush.log("Host")[-1]
    assert LURKER not in "".join(ambush.log("Ann"))


def test_with_an_automatic_gamemaster_the_host_is_sent_no_secret(ambush):
    strengthen_the_lurker(ambush)
    assert ambush.screen("Host").view.secrets
    ambush.assign("Host", "p3", "Host")
    ambush.heard["Host"].clear()
    ambush.assign("Host", "referee", None)
    assert ambush.heard["Host"][0]["reset"]
    assert any(monster.hidden for monster in ambush.world.area.monsters)
    assert LURKER not in json.dumps(ambush.heard["Host"])
    assert ambush.screen("Host").view.secrets == []


def test_a_new_gamemaster_is_sent_the_secret_lines_of_the_log(ambush):
    strengthen_the_lurker(ambush)
    ambush.heard["Wat"].clear()
    ambush.assign("Host", "referee", "Wat")
    assert any(LURKER in line["text"] for line in ambush.heard["Wat"][0]["lines"])


def test_a_secret_change_sends_a_player_nothing_even_just_after_their_own_step(ambush):
    ambush.answer("Ann", "plan", "move_to", place=1)
    for messages in ambush.heard.values():
        messages.clear()
    strengthen_the_lurker(ambush)
    assert {name: len(messages) for name, messages in ambush.heard.items()} == {"Host": 1, "Ann": 0, "Wat": 0}


def order_the_lurker(table, order="wait"):
    """An order to a monster in sight is no secret, since it changes the intention that players are shown."""
    lurker = next(monster for monster in table.world.area.monsters if monster.hidden)
    table.answer("Host", "orders", "order", monster=lurker.id, order=order)


def secrets(table):
    _, lurker = table.world.area.monsters
    return lurker.order, lurker.defense


def undo_as_heard(table):
    """Ann undoes her step. Returns the screens that she is sent, without the ids, which are random."""
    table.heard["Ann"].clear()
    table.undo("Ann")
    return re.sub(r'"id": "[^"]*"', "", json.dumps([update["screen"] for update in table.heard["Ann"]]))


@pytest.mark.parametrize("restart", [False, True])
def test_a_players_undo_works_past_secret_orders_and_leaves_them_standing(ambush, restart):
    view = ambush.screen("Ann").view
    ambush.answer("Ann", "plan", "move_to", place=1)
    order_the_lurker(ambush)
    strengthen_the_lurker(ambush)
    ordered, plan = secrets(ambush), ambush.world.party[0].plan
    if restart:
        ambush.restart()
    ambush.undo("Ann")
    assert (ambush.screen("Ann").view, secrets(ambush)) == (view, ordered)
    assert ambush.world.party[0].plan != plan
    assert ambush.log("Ann")[-1] == "Ann undoes their last choice."
    assert sum(LURKER in line and "9" in line for line in ambush.log("Host")) == 1


def test_an_undo_looks_the_same_to_a_player_with_or_without_a_secret_order(ambush):
    ambush.answer("Ann", "plan", "move_to", place=1)
    plain = undo_as_heard(ambush)
    ambush.answer("Ann", "plan", "move_to", place=1)
    order_the_lurker(ambush)
    assert undo_as_heard(ambush) == plain


def test_the_gamemaster_can_still_undo_secret_orders_that_outlasted_two_undos(ambush):
    before = ambush.table.snapshot
    ambush.answer("Ann", "habits", "set_pace", pace="swift")
    order_the_lurker(ambush)
    ambush.answer("Ann", "plan", "move_to", place=1)
    strengthen_the_lurker(ambush)
    ordered = secrets(ambush)
    ambush.undo("Ann")
    ambush.undo("Ann")
    assert secrets(ambush) == ordered
    ambush.heard["Ann"].clear()
    ambush.undo("Host")
    assert ambush.table.snapshot == before
    assert [update["lines"] for update in ambush.heard["Ann"] if not update["reset"]] == []


def test_the_gamemaster_alone_is_told_of_a_secret_order_that_cannot_be_given_again(ambush):
    ambush.answer("Ann", "plan", "move_to", place=1)
    order_the_lurker(ambush)
    ambush.run(ambush.room.change(lambda draft: draft.record.steps[-1].answers.clear()))
    ambush.undo("Ann")
    assert "takes back your secret choice" in ambush.log("Host")[-1]
    assert ambush.log("Ann")[-1] == "Ann undoes their last choice."


def test_the_roll_for_the_next_area_is_told_to_the_gamemaster_alone(table):
    [explore] = table.asked("Ann", "explore")
    table.press("Ann", explore, explore.buttons[0])
    table.connect("Host", "Ann")
    table.answer("Host", "next_area", "roll_area")
    tones = {
        name: {line.get("tone") for update in heard for line in update["lines"]} for name, heard in table.heard.items()
    }
    assert "secret" in tones["Host"] - tones["Ann"]


def test_nobody_is_sent_the_seed_or_a_key(ambush):
    traffic = json.dumps(ambush.heard)
    for secret in (ambush.table.record.seed, str(ambush.world.salt)):
        assert secret not in traffic


@pytest.mark.parametrize("restart", [False, True])
def test_secret_lines_push_no_other_out_of_the_log_that_a_player_is_sent(table, restart):
    def add(audience, count):
        lines = [Entry(audience, Line(f"Line {number}")) for number in range(count)]
        table.run(table.room.change(lambda draft: draft.entries.extend(lines)))

    add(EVERYONE, 400)
    add(REFEREE_ONLY, 350)
    if restart:
        table.restart()
    table.connect("Ann", "Host")
    assert [line["text"] for line in table.heard["Ann"][0]["lines"]] == [f"Line {n}" for n in range(100, 400)]
    assert [line["text"] for line in table.heard["Host"][0]["lines"]] == [f"Line {n}" for n in range(50, 350)]
