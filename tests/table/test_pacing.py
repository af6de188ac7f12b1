"""These tests add up the pauses that a real room plans. None of the pauses is waited out."""

import pytest

from delve.server.live import room
from delve.server.live.pacing import Pacer
from tests.table.playing import BOSS_FIGHTS

DEFAULT_BEAT = room.BEAT_SECONDS["follow"]
MOST_PLANNED = 4
"""This leaves a second of the five for the last moves themselves."""


@pytest.fixture
def pauses(sit, monkeypatch):
    """Each pause that would have been waited at the default pace, as its seconds and its beats."""
    planned, plan = [], Pacer.pause

    def note(pacer, table, prompt, _):
        if prompt.pause_beats:
            planned.append((plan(pacer, table, prompt, DEFAULT_BEAT), prompt.pause_beats))
        return 0

    monkeypatch.setattr(Pacer, "pause", note)
    monkeypatch.setattr(Pacer, "charge", lambda *_: None)
    return planned


def between_turns(table, pauses, name="Host"):
    """The pauses between each of a person's turns and their next, whatever they or others are asked meanwhile."""
    rounds, since = [], None
    for _ in range(60):
        if table.is_over or len(rounds) == 4:
            break
        if table.asked(name, table.table.game.turn_kind):
            rounds += [pauses[since:]] if since is not None and pauses[since:] else []
            since = len(pauses)
        table.step()
    assert len(rounds) >= 2
    return rounds


@pytest.mark.parametrize("game", BOSS_FIGHTS)
@pytest.mark.parametrize("friend", [False, True], ids=["alone", "with a friend"])
def test_the_pauses_from_one_turn_to_the_next_against_a_boss_fit_the_budget(sit, pauses, game, friend):
    table = sit(game=game, quick=BOSS_FIGHTS[game])
    if friend:
        table.join("Ann", "p3")
    rounds = between_turns(table, pauses)
    assert max(sum(beats for _, beats in round) for round in rounds) * DEFAULT_BEAT > 5
    assert max(sum(seconds for seconds, _ in round) for round in rounds) < MOST_PLANNED


def test_a_long_round_spreads_its_pauses_and_does_not_spend_them_all_at_first(sit, pauses):
    longest = max(between_turns(sit(game="multiverse", quick=BOSS_FIGHTS["multiverse"]), pauses), key=len)
    half = len(longest) // 2
    assert sum(seconds for seconds, _ in longest[half:]) > sum(seconds for seconds, _ in longest[:half]) / 2


def test_a_small_round_can_still_be_followed(sit, pauses):
    duel = sit(game="multiverse", quick={"hero": "brumtha", "companions": 0, "creature": "ogre"})
    duel.play(12)
    assert pauses and min(seconds for seconds, _ in pauses) >= 0.4


def test_a_fight_that_people_only_watch_has_pauses_in_every_round(sit, pauses):
    table = sit(game="multiverse", quick=BOSS_FIGHTS["multiverse"])
    table.send("Host", "automate", role="p1", on=True)
    table.play(20)
    assert table.is_over and table.world.round > 2
    assert sum(seconds for seconds, _ in pauses[-10:]) > 1
