"""The odds shown, against icepool and against rolling every face."""

from fractions import Fraction
from itertools import product
from random import Random

import icepool
import msgspec
import pytest

from delve.games.multiverse.combat import forecast
from delve.games.multiverse.combat.humanoid import Hide
from delve.games.multiverse.game import GameState
from delve.games.multiverse.model.events import Part
from delve.games.multiverse.stats.resolutions import RESULTS, from_parts
from tests.multiverse.kit import adding, creature, hero, item, scene, talent


def results(modifier, mark, crit_range, fumble_range, earlier):
    penalty, narrower = [(0, 0), (2, 1), (4, 2), (4, 2)][earlier]
    crits, fumbles = range(21 - crit_range + narrower, 21), range(1, fumble_range + 1)

    def judge(die):
        if die in fumbles or die in crits:
            return "fumble" if die in fumbles else "crit"
        return "success" if die + max(modifier - penalty, 0) >= mark else "failure"

    return icepool.d20.map(judge)


def chances(die):
    return {result: Fraction(die.quantity(result), die.denominator()) for result in RESULTS}


def foreseen(fight, weapon):
    """The chance of each result, the mean damage, and the chance to drop the foe."""
    strike = fight.play, fight["A"], fight.deed("strike", "g", weapon).deed, fight["g"]
    odds = forecast.forecast_use(*strike).odds
    results = {result: Fraction(faces, 20) for result, faces in odds.faces.items()}
    return results, Fraction(sum(odds.at_least), odds.ways), forecast.drop(*strike) or 0


@pytest.mark.rule("M10", "M11", "M14")
def test_the_odds_of_a_resolution_agree_with_icepool():
    rng = Random(1)
    for _ in range(500):
        modifier, *rest = case = [rng.randint(*span) for span in ((-3, 14), (1, 32), (0, 12), (0, 12), (0, 3))]
        assert from_parts([Part("All told", modifier)], *rest).odds() == chances(results(*case)), case


@pytest.mark.rule("M16", "M17")
@pytest.mark.parametrize("seed", range(40))
def test_expected_damage_and_the_chance_to_drop_agree_with_icepool(seed):
    rng = Random(seed)
    count, sides, extra, rider = rng.randint(1, 3), *(rng.choice((4, 6, 8, 12)) for _ in range(3))
    might, armor, hits, resists, keen, earlier, situation = (
        rng.randint(*span) for span in ((1, 6), (8, 22), (1, 30), (-2, 12), (0, 3), (0, 3), (0, 6))
    )
    burn = {"success": [{"do": "damage", "dice": f"1d{rider}", "type": "fire"}]}
    blade = item(
        "blade",
        weapon={"dice": f"{count}d{sides}", "type": "slash", "group": "blade", "riders": burn},
        bonuses=[
            {"to": "damage", "type": "item", "dice": f"1d{extra}"},
            {"to": "damage", "type": "situation", "amount": situation},
            {"to": "crit_range", "type": "item", "amount": keen},
        ],
    )
    foe = creature(armor=armor, hits=hits, resists={"slash": resists})
    fight = scene("A g", adding(blade), A=hero(might=might, gear=["blade"]), g=foe)
    fight.set("A", attacks=earlier)

    always = icepool.d(extra) + might - resists
    slashes = {
        "success": count @ icepool.d(sides) + situation + always,
        "crit": count * sides + (icepool.d8 if situation < 4.5 else situation) + always,
    }
    outcome = results(might, armor, 1 + keen, 1, earlier)
    dealt = outcome.map(lambda r: slashes[r].map(lambda n: max(n, 0)) + icepool.d(rider) if r in slashes else 0)
    assert foreseen(fight, "blade") == (chances(outcome), dealt.mean(), dealt.probability(">=", hits))


def futures(fight, chance=Fraction(1)):
    """The foe's Hits after every way that the dice can fall, each with its chance."""
    roll, saved = fight.prompt.roll, msgspec.json.encode(fight.state)
    if roll is None:
        yield fight["g"].hits, chance
        return
    throws = list(product(*(range(1, sides + 1) for sides in roll.sides)))
    for faces in throws:
        fight.state = msgspec.json.decode(saved, type=GameState)
        fight.roll(*faces)
        yield from futures(fight, chance / len(throws))


def test_the_odds_shown_from_hiding_are_what_the_dice_then_do():
    sly = talent(
        "sly", kind="meta", bonuses=[{"to": "damage", "type": "talent", "amount": 3, "against_vulnerable": True}]
    )
    fight = scene("= A g B", adding(sly), A=hero(talents=["sly"]))
    fight.do("A", Hide(), [15])
    _, damage, _ = foreseen(fight, "sword")
    fight.use("A", "strike", "g", item="sword")
    assert damage == sum((20 - hits) * chance for hits, chance in futures(fight))
