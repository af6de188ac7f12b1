"""Every strategy in the benchmark still plays a game to its end."""

from random import Random

import pytest

from benchmarks import strategies
from benchmarks.strategies_adventurers import Sensible
from delve.kernel.autoplay import new_state, play_out


@pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game in strategies.GAMES for name in strategies.strategies_of(game)]
)
def test_a_strategy_plays_to_the_end(game, name):
    assert strategies.play(game, name, sensibly=False, seed=1).finished


def test_sensible_play_is_what_the_bots_do_when_left_alone():
    sensible = Sensible(3, Sensible.setup, frozenset())
    ours = [move.answer for move in sensible.moves()]
    bots = play_out(sensible.game, new_state(sensible.game, sensible.opening()), Random(3))
    assert ours == [move.answer for move in bots][: len(ours)]


def test_the_interval_counts_only_the_seeds_on_which_the_two_differ():
    # Of 98 pairs, 20 are gained and 4 lost: 0.16 ± 1.96 * sqrt(25 - 2.56) / 100.
    tried = [True] * 20 + [False] * 4 + [True] * 74
    sensible = [False] * 20 + [True] * 4 + [True] * 74
    assert strategies.paired_difference(tried, sensible) == pytest.approx((16 / 98, 0.0672, 0.2528), abs=1e-4)


def test_the_table_has_a_row_for_sensible_play_and_one_for_the_strategy(capsys):
    strategies.main(["adventurers", "lazy", "--runs", "2"])
    *_, heading, _, sensible, lazy = capsys.readouterr().out.splitlines()
    assert sensible.startswith("| **Sensible, default party** |") and lazy.startswith("| `lazy` |")
    assert heading.count("|") == sensible.count("|") == lazy.count("|")


def test_an_unknown_strategy_is_refused_with_the_known_ones(capsys):
    with pytest.raises(SystemExit):
        strategies.main(["adventurers", "cheat"])
    assert "no strategy called 'cheat'. Choose from: " in capsys.readouterr().err
