from math import exp
from random import Random

import pytest

from delve.table.registry import new_game
from delve.workshop.registry import sim_adapter
from delve.workshop.simulator import balancing, fights
from delve.workshop.simulator.batches import BatchRunner
from delve.workshop.simulator.scenario import FightResult, Setup
from delve.workshop.simulator.totals import Totals

GAME = new_game("adventurers")
FOES = sim_adapter(GAME.id).foes(GAME.content)


class Coins:
    """Stands in for the fights with weighted coins, so that every lineup's true win rate is known."""

    def __init__(self, even_at):
        self.even_at, self.seeds = even_at, []

    def chance(self, setup):
        threat = sum(FOES[foe].threat for foe in setup.foe_ids)
        return 1 / (1 + exp(min(50, 6 * (threat / self.even_at - 1))))

    def play(self, scenario, seed, runs, progress):
        totals, rng, chance = Totals(), Random(f"{seed}/{runs}/{scenario.title}"), self.chance(scenario.setup)
        for run in runs:
            totals.count(run, FightResult("victory" if rng.random() < chance else "defeat"))
        self.seeds.append((scenario.title, seed))
        return totals


def search(runner, kind, target, seed=1):
    return balancing.Balancer(GAME, fights.make_party(GAME), Setup(), target, seed, runner).run(kind)


@pytest.mark.parametrize("target", balancing.DIFFICULTIES.values())
@pytest.mark.parametrize("kind", ["drowned_abbey", "briar_prince", next(iter(FOES))])
def test_what_is_said_to_be_within_five_points_truly_is(kind, target):
    coins = Coins(even_at=340)
    found = search(coins, kind, target)
    assert found.verdict != "nearest" and found.fights < 2 * balancing.MAX_FIGHTS
    assert abs(coins.chance(found.scenario.setup) - target / 100) <= 0.05
    assert f"within 5 points of {target}%" in found.statement and found.figures.runs >= 200
    assert {title for title, seed in coins.seeds if seed == found.seed} == {found.scenario.title}


def test_when_each_foe_makes_a_great_difference_the_search_goes_on_to_other_mixes():
    coins = Coins(even_at=90)
    found = search(coins, "puffball", 75)
    assert found.verdict == "within" and abs(coins.chance(found.scenario.setup) - 0.75) <= 0.05


def test_a_foe_that_is_too_strong_alone_gets_a_plain_statement():
    found = search(Coins(even_at=1), "briar_prince", 75)
    assert (found.verdict, found.scenario.setup.foes) == ("nearest", {"briar_prince": 1})
    assert found.statement.startswith("Nothing that was tried comes within 5 points of 75%")


def test_a_party_that_nothing_troubles_gets_a_plain_statement():
    found = search(Coins(even_at=10**6), "drowned_abbey", 60)
    assert found.verdict == "nearest" and found.figures.win_rate > 0.95


@pytest.mark.long
def test_a_balanced_fight_holds_up_on_other_seeds():
    found = search(BatchRunner(), "drowned_abbey", 90)
    assert found.verdict == "within"
    assert abs(fights.play(found.scenario, "other", range(600)).wins / 600 - 0.9) <= 0.05
