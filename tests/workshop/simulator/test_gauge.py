from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from delve.games.adventurers.expedition import encounters
from delve.games.multiverse.generator.pieces import Pieces
from delve.table.registry import new_game
from delve.workshop.registry import sim_adapter
from delve.workshop.simulator import fights, fitting
from delve.workshop.simulator.batches import BatchRunner
from delve.workshop.simulator.gauge import Gauge
from delve.workshop.simulator.scenario import Setup
from delve.workshop.simulator.totals import Totals, wilson

GUIDE, MULTIVERSE = new_game("adventurers"), new_game("multiverse")
CALIBRATION = sim_adapter(GUIDE.id).CALIBRATION
EVEN = fitting.guess(CALIBRATION, 10, {"wolf": 10})
BOTH = pytest.mark.parametrize(("game", "foe"), [(GUIDE, "drowned_monk"), (MULTIVERSE, "wolf")], ids=["guide", "maps"])


def played(wins, losses, margin=30):
    shapes = Counter({("victory", 0, 1): wins, ("defeat", 0, 1): losses})
    return Totals(shapes, margins=Counter({True: margin * wins, False: -40 * losses}))


def chance(guess, *trials):
    return fitting.Fit(CALIBRATION, trials).chance(guess)


def gauge(game, foes, state=None, earlier=None):
    return Gauge(game, fights.prepare(game, state or fights.make_party(game), Setup(foes=foes)), earlier)


@pytest.mark.parametrize("party", [2, 10, 50])
def test_many_fights_outweigh_any_estimate(party):
    guess = fitting.guess(CALIBRATION, party, {"wolf": 10})
    assert chance(guess, (guess, played(700, 300))).interval == pytest.approx(wilson(700, 1000), abs=0.01)


def test_a_few_routs_overturn_an_estimate_that_missed_what_a_foe_can_do():
    sure = fitting.guess(CALIBRATION, 40, {"wolf": 10})
    assert chance(sure).at() > 0.99 and chance(sure, (sure, played(0, 20))).at() < 0.15


def test_wider_margins_mean_a_better_chance():
    narrow, wide = (chance(EVEN, (EVEN, played(5, 5, margin))).at() for margin in (0, 80))
    assert narrow + 0.05 < wide


def test_fights_against_one_lineup_tell_of_the_next():
    more = fitting.guess(CALIBRATION, 10, {"wolf": 11})
    after = chance(more, (EVEN, played(90, 10)))
    assert chance(more).at() < after.at() < 0.9 and after.deviation < chance(more).deviation / 3


@BOTH
def test_more_foes_and_wounds_each_make_the_first_reading_worse(game, foe):
    hurt = fights.make_party(game)
    for member in hurt.world.party:
        setattr(member, "health" if game is GUIDE else "hits", 1)
    few, many, wounded = (
        gauge(game, {foe: count}, state).reading() for count, state in ((5, None), (9, None), (5, hurt))
    )
    assert many.chance < few.chance > wounded.chance


@BOTH
def test_a_gauge_goes_on_from_earlier_fights_only_for_the_same_party(game, foe):
    first = gauge(game, {foe: 1})
    first.sharpen(BatchRunner(), lambda _: None)
    back = gauge(game, {foe: 1}, earlier=gauge(game, {foe: 2}, earlier=first))
    assert back.reading() == first.reading() and back.reading().fights > 0
    assert gauge(game, {foe: 1}, fights.make_party(game, level=2), first).reading().fights == 0


def test_a_run_of_walkovers_says_no_more_of_a_close_fight_than_the_nearest_of_them():
    def after(*counts):
        earlier = None
        for count in counts:
            earlier = gauge(GUIDE, {"drowned_monk": count}, earlier=earlier)
            earlier.sharpen(BatchRunner(), lambda _: None)
        return gauge(GUIDE, {"drowned_monk": 6}, earlier=earlier).reading()

    assert after(1, 2, 3) == after(3, 1) == after(3) != after()


def test_a_sharp_reading_does_not_depend_on_what_was_tried_before_it():
    walkover = gauge(GUIDE, {"drowned_monk": 2})
    walkover.sharpen(BatchRunner(), lambda _: None)
    alone, later = (gauge(GUIDE, {"drowned_monk": 6}, earlier=earlier) for earlier in (None, walkover))
    for each in (alone, later):
        each.sharpen(BatchRunner(), lambda _: None)
    assert later.reading() == alone.reading()


def test_the_automatic_gamemaster_weighs_a_monster_by_its_numbers_and_not_its_rank():
    minion = GUIDE.content.monsters["puffball"]
    assert encounters.weight(minion) == 1 and encounters.weight(replace(minion, health=8, defense=9)) >= 4


def test_the_automatic_delve_master_sends_fewer_of_a_creature_that_homebrew_has_toughened():
    def wolves(hits):
        content = MULTIVERSE.content
        creatures = content.creatures | {"wolf": replace(content.creatures["wolf"], hits=hits)}
        pieces = Pieces(replace(content, creatures=creatures), Random(1), list(content.heroes.values()), [])
        return len(pieces.foes("guards", ("wolf",)))

    assert wolves(200) <= wolves(20) / 2
