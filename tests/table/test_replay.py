import json

import msgspec
import pytest

from delve.store import past
from delve.table import table as tables
from delve.table.past import replay as replays
from tests.table.playing import ADVENTURES, BOSS_FIGHTS


def look(table, name):
    past.note_seen(table.store, table.table, table.person(name))


def encoded(table, name, since):
    return msgspec.json.encode(past.replay_for(table.store, table.table, table.person(name), since))


def replay(table, name, since="seen"):
    """Each moment's view and the texts of its lines, as a client would put them together."""
    sent = json.loads(encoded(table, name, since))

    def whole(piece):
        return [sent["pieces"][index] for index in piece] if isinstance(piece, list) else sent["pieces"][piece]

    return [
        ({field: whole(piece) for field, piece in moment["view"].items()}, [line["text"] for line in moment["lines"]])
        for moment in sent["moments"]
    ]


def texts(moments):
    return [text for _, told in moments for text in told]


def watched(view):
    view = json.loads(msgspec.json.encode(view))
    return view | {"ranges": []} if "ranges" in view else view


@pytest.mark.parametrize("game", BOSS_FIGHTS)
@pytest.mark.parametrize("starts", [BOSS_FIGHTS, ADVENTURES], ids=["a fight", "an adventure"])
def test_a_replay_is_what_a_watcher_was_sent_at_the_time_even_after_a_restart(sit, game, starts):
    table = sit(game=game, quick=starts[game])
    table.join("Cy")
    table.play(1)
    look(table, "Cy")
    table.connect("Cy")
    before = watched(table.screen("Cy").view)
    table.play(14)
    live = [(watched(update["screen"]["view"]), update["lines"]) for update in table.heard["Cy"][1:]]
    table.disconnect("Cy")
    table.restart()
    moments = replay(table, "Cy")
    assert moments[0] == (before, []) and len(moments) > 5
    assert moments[1:] == [(view, [line["text"] for line in lines]) for view, lines in live if lines]


@pytest.mark.parametrize("game", BOSS_FIGHTS)
def test_the_replay_since_my_last_turn_has_what_others_did_after_it(sit, game):
    table = sit(game=game, quick=BOSS_FIGHTS[game])
    table.play(8)
    moments, log = replay(table, "Host", "turn"), table.log()
    assert texts(moments) == log[-len(texts(moments)) :] and 0 < len(texts(moments)) < len(log) - 5


def test_my_last_turn_is_not_the_one_that_i_am_in_the_middle_of(sit):
    table = sit(game="multiverse", quick=BOSS_FIGHTS["multiverse"])
    while not (table.asked("Host", "turn") and table.world.round == 2):
        table.step()
    missed = texts(replay(table, "Host", "turn"))
    table.step()
    assert table.asked("Host", "turn")
    assert missed and texts(replay(table, "Host", "turn"))[: len(missed)] == missed


def test_what_was_undone_is_not_replayed(sit):
    table = sit(game="multiverse", quick=BOSS_FIGHTS["multiverse"])
    table.play(2)
    look(table, "Host")
    seen = len(table.log())
    table.play(4)
    table.undo("Host")
    table.play(2)
    moments = replay(table, "Host")
    assert texts(moments) == table.log()[seen:] and len(moments) > 6


def test_nobody_is_shown_the_stage_from_before_they_joined(sit):
    table = sit(game="multiverse", quick=BOSS_FIGHTS["multiverse"])
    table.play(4)
    table.join("Cy")
    for since in ("seen", "turn"):
        assert texts(replay(table, "Cy", since)) == table.log("Cy")[-1:]


def test_a_stretch_that_no_longer_plays_out_the_same_is_one_moment_of_what_really_was(sit):
    table = sit(game="adventurers", quick=BOSS_FIGHTS["adventurers"])
    look(table, "Host")
    seen = len(table.log())
    while len(table.log()) == seen:
        table.step()
    table.arrange(lambda world: setattr(world, "supplies", 77))
    first, last = replay(table, "Host")
    assert first[0]["supplies"] != 77 and last == (watched(table.screen("Host").view), table.log()[seen:])


@pytest.mark.parametrize(("module", "limit"), [(tables, "STEPS_KEPT"), (replays, "MAX_MOMENTS")])
def test_a_long_absence_is_replayed_in_its_latest_part_and_says_so(sit, monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 3)
    table = sit(game="multiverse", quick=BOSS_FIGHTS["multiverse"])
    look(table, "Host")
    seen = len(table.log())
    table.play(9)
    told = texts(replay(table, "Host"))
    assert told == table.log()[-len(told) :] and len(told) < len(table.log()) - seen
    assert json.loads(encoded(table, "Host", "seen"))["shortened"]


def test_a_referees_secret_steps_change_nothing_in_a_players_replay_not_even_its_reach(sit, monkeypatch):
    monkeypatch.setattr(tables, "STEPS_KEPT", 3)
    monkeypatch.setattr(tables, "new_seed", lambda: "the same")

    def replays_of_ann(secretly):
        table = sit(game="adventurers", quick=ADVENTURES["adventurers"], referee=True)
        table.join("Ann", "p1")
        table.arrange(lambda world: (setattr(world.area, "safe", False), setattr(world, "hazard", 9)))
        for name, unseen in (("Rat", False), ("Lurker", True)):
            table.answer("Host", "hazards", "invent_monster", name=name, defense=6, health=3, attack=1, unseen=unseen)
        rat, lurker = table.world.area.monsters
        look(table, "Ann")
        for defense in range(7, 12):
            table.answer("Host", "rulings", "overrule", number=f"{rat.id}/defense", value=defense)
            if secretly:
                table.answer("Host", "rulings", "overrule", number=f"{lurker.id}/defense", value=defense)
                assert table.table.record.steps[-1].secret
        assert len(replay(table, "Ann")) > 3 and b"Lurker" not in encoded(table, "Ann", "seen")
        return [encoded(table, "Ann", since) for since in ("seen", "turn")]

    assert replays_of_ann(secretly=True) == replays_of_ann(secretly=False)


def test_a_new_referee_is_not_shown_what_was_secret_from_them_at_the_time(sit):
    table = sit(game="adventurers", quick=ADVENTURES["adventurers"])
    table.play(10)
    as_a_player = replay(table, "Host")
    table.assign("Host", "referee", "Host")
    assert table.screen("Host").view.secrets
    assert replay(table, "Host")[: len(as_a_player)] == as_a_player
