from math import exp
from random import Random

import pytest

from delve.table.registry import new_game
from delve.workshop.simulator import balancing, fights, gauge
from delve.workshop.simulator.batches import BatchRunner
from delve.workshop.simulator.scenario import FightResult, Setup
from delve.workshop.simulator.totals import Totals

GAME = new_game("adventurers")
KINDS = GAME.content.monsters | GAME.content.bosses
FOES = {id: kind.health * (kind.defense + max(kind.attacks.values())) for id, kind in KINDS.items()}
"""The coins weigh each foe by a rule of their own, which the balancer does not know."""


class Coins(BatchRunner):
    """Stands in for the fights with weighted coins, so that every lineup's true win rate is known."""

    def __init__(self, even_at):
        self.even_at, self.seeds = even_at, []

    def chance(self, setup):
        threat = sum(FOES[foe] for foe in setup.foe_ids)
        return 1 / (1 + exp(min(50, 6 * (threat / self.even_at - 1))))

    def play(self, scenario, seed, runs, progress):
        totals, rng, chance = Totals(), Random(f"{seed}/{runs}/{scenario.title}"), self.chance(scenario.setup)
        for run in runs:
            lead = chance - rng.random()
            totals.count(run, FightResult("victory" if lead > 0 else "defeat", margin=round(100 * lead)))
        self.seeds.append((scenario.title, seed))
        progress(totals)
        return totals


def search(runner, kind, target, seed=1):
    return balancing.Balancer(GAME, fights.make_party(GAME), Setup(), kind, target, seed).run(runner)


@pytest.mark.parametrize("target", gauge.DIFFICULTIES.values())
@pytest.mark.parametrize("kind", ["drowned_abbey", "briar_prince", next(iter(FOES))])
def test_what_is_said_to_be_within_five_points_truly_is(kind, target):
    coins = Coins(even_at=340)
    found = search(coins, kind, target)
    assert found.verdict != "nearest" and found.fights <= balancing.MAX_FIGHTS + balancing.CHECKS.step
    assert abs(coins.chance(found.scenario.setup) - target / 100) <= 0.05
    assert f"within 5 points of {target}%" in found.statement and found.figures.runs >= 200
    checks = [(title, seed) for title, seed in coins.seeds if seed != "1/search"]
    assert checks[-1] == (found.scenario.title, found.seed)
    assert found.figures.runs == balancing.CHECKS.step * checks.count(checks[-1])


def test_a_lineup_is_offered_before_any_fight_and_throughout():
    shown = []
    found = balancing.Balancer(GAME, fights.make_party(GAME), Setup(), "lace_widow", 60, 1).run(
        Coins(340), shown.append
    )
    assert (shown[0].fights, shown[-1].fights) == (0, found.fights)
    assert all(best.verdict == "unchecked" and "lace_widow" in best.scenario.setup.foes for best in shown)


def test_when_each_foe_makes_a_great_difference_the_search_goes_on_to_other_mixes():
    coins = Coins(even_at=90)
    found = search(coins, "puffball", 75)
    assert found.verdict == "within" and abs(coins.chance(found.scenario.setup) - 0.75) <= 0.05


def test_a_foe_that_is_too_strong_alone_gets_a_plain_statement():
    found = search(Coins(even_at=1), "briar_prince", 75)
    assert (found.verdict, found.scenario.setup.foes) == ("nearest", {"briar_prince": 1})
    assert found.statement.startswith("Nothing that was tried comes within 5 points of 75%")


def test_a_near_miss_is_not_said_to_be_a_sure_one():
    class Narrowly(Coins):
        def play(self, scenario, seed, runs, progress):
            totals = Totals()
            for run in runs:
                totals.count(run, FightResult("victory" if run % 50 < 34 else "defeat"))
            progress(totals)
            return totals

    found = search(Narrowly(340), "drowned_monk", 75)
    assert (found.verdict, found.figures.win_rate) == ("nearest", 0.68)
    assert found.statement.endswith("That is over 5 points from 75%, but the true rate may not be.")


def test_a_party_that_nothing_troubles_gets_a_plain_statement():
    found = search(Coins(even_at=10**6), "drowned_abbey", 60)
    assert found.verdict == "nearest" and found.figures.win_rate > 0.95


@pytest.mark.long
def test_a_balanced_fight_holds_up_on_other_seeds():
    found = search(BatchRunner(), "drowned_abbey", 90)
    assert found.verdict == "within"
    assert abs(fights.play(found.scenario, "other", range(600)).wins / 600 - 0.9) <= 0.05
