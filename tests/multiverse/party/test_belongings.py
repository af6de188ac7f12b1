"""A newcomer's goods are their own: to spend as they like, and not for the party to live on."""

import pytest

from delve.games.multiverse.campaign import demands
from delve.games.multiverse.campaign.social_conflict import MeetDemand
from delve.games.multiverse.combat.reactions import DeclineReaction
from delve.games.multiverse.model.world import Brought
from delve.games.multiverse.party.inventory import Buy, Discard, Hand, Pay, Provision, Sell
from delve.games.multiverse.party.lobby import Bring, Retire, SitOut
from delve.games.multiverse.party.remains import ShareSilver
from tests.multiverse.campaign.kit import story, tale, town
from tests.multiverse.campaign.test_parley import demand, won_over
from tests.multiverse.campaign.test_tricks import go_home, items, with_brumtha
from tests.multiverse.kit import hero


@pytest.mark.parametrize("sells_her_hammer", [False, True])
def test_a_newcomer_who_spent_their_own_silver_retires_with_nothing_owed(sells_her_hammer):
    told = with_brumtha(town(market=["torch", "rope_and_grapnel", "healing_draught"]))
    if sells_her_hammer:
        told.say(Sell(told.ids["B"], 0, "doomhammer"))
    while buys := [buy for buy in told.offered(Buy) if buy.actor == told.ids["B"]]:
        told.say(max(buys, key=lambda buy: told.game.content.items[buy.item].price))
    go_home(told, "retreat")
    told["A"].silver = 3
    told.say(Retire("p2"))
    assert told["A"].silver == 3


@pytest.mark.parametrize(("whose", "left"), [("her own", []), ("the party's", ["lantern"])])
def test_what_a_newcomer_buys_belongs_to_whoever_paid(whose, left):
    told = with_brumtha(town(market=["lantern"]))
    if whose == "the party's":
        told["B"].brought, told["B"].silver = Brought(told["B"].brought.items, 0), 50
    told.say(Buy(told.ids["B"], "lantern"))
    told.say(Hand(told.ids["B"], len(told["B"].gear) - 1, "lantern", told.ids["A"]))
    told.say(SitOut("p2", True))
    assert items(told["A"]) == ["sword", *left]


def test_heroes_who_set_out_together_and_shared_the_costs_can_all_retire():
    told = tale(town(), hero(silver=1, gear=["healing_draught"]), hero(silver=1))
    told.say(Provision())
    told.say(Discard(told.ids["A"], 0, "healing_draught"))
    go_home(told, "retreat")
    assert [member.silver for member in told.world.heroes] == [0, 0]
    assert told.offered(Retire) == [Retire("p1"), Retire("p2")]


def test_the_party_cannot_put_off_a_debt_by_benching_whoever_has_the_silver():
    told = with_brumtha()
    told.say(Bring("craw"), role="p3")
    told.say(Pay(told.ids["A"], 8), role="p2")
    told.world.heroes[2].silver = 0
    told.say(SitOut("p1", True))
    told.say(SitOut("p2", True))
    assert [member.silver for member in told.world.bench] == [0, 8]


def test_a_latecomer_pays_nothing_toward_peace():
    told = won_over(demand(silver=21), demand(silver=20))
    told.say(Bring("brumtha"), role="p2")
    told.refuses(MeetDemand(0), "What latecomers brought is their own")
    told.say(MeetDemand(1))
    assert [member.silver for member in told.world.heroes] == [0, 8]


def test_the_dearest_item_is_never_a_latecomers_whoever_holds_it():
    told = tale(story(), hero(gear=["lantern"]))
    told.say(Bring("brumtha"), role="p2")
    told.say(Hand(told.world.heroes[1].id, 0, "doomhammer", told.ids["A"]))
    assert demands.treasure(told.play)[1].item == "lantern"


def test_the_dearest_item_may_be_that_of_a_hero_who_is_sitting_out():
    told = tale(story(), hero(gear=["lantern"]), hero(gear=["doomhammer"]))
    told.say(SitOut("p2", True))
    assert demands.treasure(told.play)[1].item == "doomhammer"


@pytest.mark.parametrize("shared_first", [False, True])
def test_a_dead_newcomers_kin_get_the_silver_that_they_brought_and_no_more(shared_first):
    told = with_brumtha()
    told["B"].silver += 5
    told.set("B", essence=0, hits=0)
    while told.offered(DeclineReaction):
        told.say(DeclineReaction())
    if shared_first:
        told.say(ShareSilver(told.ids["B"]))
    told.say(Retire("p2"))
    assert told["A"].silver == 5
