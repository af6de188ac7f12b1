import json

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


def test_a_player_cannot_undo_the_gamemasters_secret_change(ambush):
    ambush.answer("Ann", "plan", "move_to", place=1)
    strengthen_the_lurker(ambush)
    ambush.refuses("moved on", ambush.undo, "Ann")


def test_the_roll_for_the_next_area_is_told_to_the_gamemaster_alone(table):
    [explore] = table.asked("Ann", "explore")
    table.press("Ann", explore, explore.buttons[0])
    table.connect("Host", "Ann")
    table.answer("Host", "next_area", "roll_area")
    tones = {name: {line.get("tone") for one in heard for line in one["lines"]} for name, heard in table.heard.items()}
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
