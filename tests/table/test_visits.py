"""Three players who are never at the table together need about one visit each for a round."""

import pytest

from tests.table.visits import PLAYERS, Club, leave_orders_to_attack

SETUPS = {
    "multiverse": {"hero": "brumtha", "companions": 2, "encounter": "skirmish"},
    "adventurers": {"profile": "dwarf", "companions": 2, "foe": "pale_abbot"},
}


def visits_a_round(game, tempo, **how):
    clubs = [Club(game, SETUPS[game], tempo, seed) for seed in range(3)]
    for club in clubs:
        club.play_a_fight(**how)
    return sum(club.visits_in_fights for club in clubs) / sum(club.rounds for club in clubs) / len(PLAYERS)


@pytest.mark.parametrize("game", SETUPS)
def test_a_round_by_post_takes_at_most_one_visit_and_fewer_with_orders(game):
    by_post = visits_a_round(game, "post")
    assert visits_a_round(game, "post", before_leaving=leave_orders_to_attack) < by_post <= 1
    assert by_post < visits_a_round(game, "live")
