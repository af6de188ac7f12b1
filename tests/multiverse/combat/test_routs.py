"""Adversaries who are beaten break, and nobody has to chase them."""

import pytest

from delve.games.multiverse.combat.endings import End
from delve.games.multiverse.model.world import BossState
from tests.multiverse.kit import creature, scene


def after_one_falls(hits, nerve=20, drawing="A a . b\nB . . .", boss="", **fields):
    """Two foes have 40 Hits between them. With nerve 20 they break at 35%, which is 14."""
    fight = scene(drawing, b=creature("second", nerve=nerve, **fields))
    fight.set("a", hits=1)
    fight.set("b", hits=hits)
    if boss:
        fight[boss].boss = BossState("ysolde")
    fight.strike("A", "a", [15, 3])
    return fight


@pytest.mark.parametrize(
    ("hits", "how", "breaks"),
    [
        (14, {}, True),
        (15, {}, False),
        (1, {"nerve": 0}, False),
        (1, {"drawing": "A a . b"}, False),
        (1, {"boss": "b"}, False),
        (20, {"boss": "a"}, True),
    ],
)
def test_a_side_breaks_when_it_is_outnumbered_and_down_to_its_nerve(hits, how, breaks):
    assert (after_one_falls(hits, **how).prompt.kind == "ending") == breaks


@pytest.mark.parametrize(("humanoid", "fate"), [(True, "surrendered"), (False, "fled")])
def test_the_broken_surrender_or_run(humanoid, fate):
    fight = after_one_falls(10, humanoid=humanoid)
    fight.say(End("victory"))
    assert (fight.world.outcome, fight["b"].fate) == ("victory", fate)
