"""Three players who are never at the table together need about one visit each for a round."""

import asyncio

import msgspec
import pytest

from delve.store.database import open_database
from delve.store.store import Store
from delve.table import people
from delve.table.registry import new_game
from delve.table.table import open_table
from tests.table.kit import Sitting
from tests.table.visits import Club, leave_orders_to_attack

SETUPS = {
    "multiverse": {"hero": "brumtha", "companions": 2, "encounter": "skirmish"},
    "adventurers": {"profile": "dwarf", "companions": 2, "foe": "pale_abbot"},
}


def visits_a_round(game, tempo, **how):
    clubs = [Club(game, SETUPS[game], tempo, seed) for seed in range(3)]
    for club in clubs:
        club.play_a_fight(**how)
    return sum(club.visits_in_fights for club in clubs) / sum(club.turns for club in clubs)


@pytest.mark.parametrize("game", SETUPS)
def test_a_round_by_post_takes_at_most_one_visit_and_fewer_with_orders(game):
    by_post = visits_a_round(game, "post")
    assert visits_a_round(game, "post", before_leaving=leave_orders_to_attack) < by_post <= 1
    assert by_post < visits_a_round(game, "live")


def test_the_only_way_on_needs_no_vote_but_a_choice_of_doors_does():
    club = Club("multiverse", SETUPS["multiverse"])
    club.answer("bob", "setup", "begin")
    assert club.round == 1
    club = Club("adventurers", {"profile": "dwarf", "companions": 2})
    club.play("bob")
    assert club.table.record.proposal.agreed == ["bob"]


def test_going_back_to_a_cleared_room_needs_no_vote_unless_the_party_is_voting():
    club = Club("adventurers", {"profile": "dwarf", "companions": 2})
    entry = club.world.here
    club.play_until(lambda club: club.world.here != entry and club.asked("bob", "explore"))
    room = club.world.here
    club.answer("bob", "explore", "travel", area=entry)
    assert club.world.here == entry
    club.play("bob")
    club.answer("cat", "explore", "travel", area=room)
    assert (club.world.here, club.table.record.proposal.agreed) == (entry, ["cat"])


class SittingByPost(Sitting):
    def __init__(self, folder, game):
        self.folder, self.runner, self.heard, self._sockets = folder, asyncio.Runner(), {}, {}
        self.store, game = Store(open_database(folder)), new_game(game)
        draft = open_table(game, "Host", False, msgspec.convert(SETUPS[game.id], game.setup_type))
        draft.record.seed, draft.record.pace, self.id = "seed", "instant", draft.before.id
        people.join(draft, "Bob", "bob")
        draft.record.seats["p2"] = "bob"
        self.store.save(draft, draft.finish())
        self.run(self._open())
        self.send("Host", "configure", tempo="post")
        if game.id == "multiverse":
            self.answer("Host", "setup", "begin")


@pytest.mark.parametrize("game", SETUPS)
def test_a_room_starts_the_turn_of_whoever_connects_and_keeps_their_orders_through_a_restart(game, tmp_path):
    sitting = SittingByPost(tmp_path, game)
    try:
        sitting.connect("Bob")
        kind, last_step = ("turn", "pass") if game == "multiverse" else ("plan", "brace")
        sitting.wait_until(lambda: sitting.asked("Bob", kind))
        sitting.answer("Bob", kind, last_step)
        (question,) = sitting.asked("Bob", "next_turn")
        sitting.press("Bob", question, question.buttons[0])
        sitting.disconnect("Bob")
        sitting.restart()
        assert sitting.asked("Bob", "next_turn")[0].title.endswith("next turn: hold")
    finally:
        sitting.close()
