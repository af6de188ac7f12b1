"""Nobody is asked about an unseen creature's reaction, so it holds unless its Delve Master has said otherwise."""

import pytest

from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.combat.reactions import UNSEEN
from delve.games.multiverse.combat.rounds import Go, Pass
from delve.games.multiverse.combat.standing_orders import SetStandingOrder
from delve.games.multiverse.map import grid
from delve.games.multiverse.model.events import Happened
from delve.kernel.seats import REFEREE_ONLY
from tests.multiverse.kit import Placed, guard, scene

pytestmark = pytest.mark.rule("M26")


def walk_past(**orders):
    fight = scene(
        """
        A . . . . f
        g . . . . .
        """,
        g=Placed(guard, hidden=True),
    )
    for about, habit in orders.items():
        fight.say(SetStandingOrder(fight.ids["g"], about, habit))
    fight.say(Go(fight.ids["g"]))
    fight.say(Pass())
    fight.do("A", Move(grid.at(3, 0)))
    return fight


@pytest.mark.parametrize("orders", [{}, {UNSEEN: "never"}, {UNSEEN: "always", "opportunity_strike": "never"}])
def test_it_holds_with_no_pause_and_stays_hidden(orders):
    fight = walk_past(**orders)
    assert (fight.asked, fight.at("A"), fight["g"].actions) == (("A", "turn"), (3, 0), 3)
    assert "hidden" in fight.states("g")


def test_only_the_delve_master_is_told_that_it_held():
    log = walk_past().log
    held = [notice for notice in log if isinstance(notice.event, Happened) and notice.event.what == "holds"]
    assert [notice.audience for notice in held] == [REFEREE_ONLY]


@pytest.mark.parametrize("orders", [{UNSEEN: "always"}, {"opportunity_strike": "always"}])
def test_it_strikes_when_it_was_told_to_beforehand(orders):
    fight = walk_past(**orders)
    fight.roll(2)
    assert (len(fight.rolls), fight["g"].actions) == (1, 2)
    assert "hidden" not in fight.states("g")
