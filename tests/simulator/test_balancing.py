from math import exp
from random import Random

import pytest

from delve.table.shelf import new_game
from delve.workshop.simulator import balancing, fights
from delve.workshop.simulator.crew import Crew
from delve.workshop.simulator.totals import Totals
from delve.workshop.simulator.trials import Bout, Setup

GAME = new_game("adventurers")
FOES = fights.ARENAS[GAME.id].foes(GAME.content)


class Coins:
    """Stands in for the fights with weighted coins, so that every lineup's true win rate is known."""

    def __init__(self, even_at):
        self.even_at, self.seeds = even_at, []

    def chance(self, setup):
        threat = sum(FOES[foe].threat for foe in setup.roll_call)
        return 1 / (1 + exp(min(50, 6 * (threat / self.even_at - 1))))

    def play(self, trial, seed, runs, progress):
        totals, luck, chance = Totals(), Random(f"{seed}/{runs}/{trial.title}"), self.chance(trial.setup)
        for run in runs:
            totals.count(run, Bout("victory" if luck.random() < chance else "defeat"))
        self.seeds.append((trial.title, seed))
        return totals


def search(crew, kind, target, seed=1):
    return balancing.Search(GAME, fights.muster(GAME), Setup(), target, seed, crew).run(kind)


@pytest.mark.parametrize("target", balancing.DIFFICULTIES.values())
@pytest.mark.parametrize("kind", ["drowned_abbey", "briar_prince", next(iter(FOES))])
def test_what_is_said_to_be_within_five_points_truly_is(kind, target):
    coins = Coins(even_at=340)
    found = search(coins, kind, target)
    assert found.verdict != "nearest" and found.fights < 2 * balancing.MOST_FIGHTS
    assert abs(coins.chance(found.trial.setup) - target / 100) <= 0.05
    assert f"within 5 points of {target}%" in found.statement and found.figures.runs >= 200
    assert {title for title, seed in coins.seeds if seed == found.seed} == {found.trial.title}


def test_when_each_foe_makes_a_great_difference_the_search_goes_on_to_other_mixes():
    coins = Coins(even_at=90)
    found = search(coins, "puffball", 75)
    assert found.verdict == "within" and abs(coins.chance(found.trial.setup) - 0.75) <= 0.05


def test_a_foe_that_is_too_strong_alone_gets_a_plain_statement():
    found = search(Coins(even_at=1), "briar_prince", 75)
    assert (found.verdict, found.trial.setup.foes) == ("nearest", {"briar_prince": 1})
    assert found.statement.startswith("Nothing that was tried comes within 5 points of 75%")


def test_a_party_that_nothing_troubles_gets_a_plain_statement():
    found = search(Coins(even_at=10**6), "drowned_abbey", 60)
    assert found.verdict == "nearest" and found.figures.win_rate > 0.95


@pytest.mark.long
def test_a_balanced_fight_holds_up_on_other_seeds():
    found = search(Crew(), "drowned_abbey", 90)
    assert found.verdict == "within"
    assert abs(fights.play(found.trial, "other", range(600)).wins / 600 - 0.9) <= 0.05
