"""Narrations that are handed over in a fight, and heavy blows that land, give the monsters the upper hand."""

import pytest

from delve.games.adventurers.combat.plans import Brace
from delve.games.adventurers.core.narration import Offer, Reply, SellNarration
from delve.games.adventurers.core.trait_tests import Boost, Keep
from delve.games.adventurers.model.events import HazardRolled
from tests.adventurers.bots.test_tactics import HEAVY, choice
from tests.adventurers.kit import PLAYER, fight

STURDY = {"health": 20}


def hit(table):
    table.plan("dwarf", "strike", "goblin")
    table.go(idle=True)
    table.roll(6, 6)


def after_selling(count, ap=5):
    table = fight("dwarf goblin", hazard=9, goblin=STURDY)
    for _ in range(count):
        hit(table)
        table.say("dwarf", Keep("white", sell=True))
    table.world.ap = ap
    return table


@pytest.mark.rule("A05")
@pytest.mark.parametrize(("sold", "rating", "harm"), [(1, 4, 1), (2, 5, 1), (3, 5, 1), (4, 6, 2), (6, 7, 3)])
def test_every_second_one_adds_to_attacks_and_then_to_harm(sold, rating, harm):
    table = after_selling(sold)
    table.suffer()
    assert (table.told(HazardRolled)[-1].rating, 6 - table["dwarf"].health) == (rating, harm)


@pytest.mark.parametrize(("braces", "rating"), [(False, 5), (True, 4)])
def test_a_heavy_blow_that_lands_gives_it_and_a_foiled_one_does_not(braces, rating):
    table = fight("dwarf goblin", goblin=HEAVY)
    if braces:
        table.say("dwarf", Brace())
    assert not table.suffer().success
    table.suffer()
    assert table.told(HazardRolled)[-1].rating == rating


def test_the_further_harm_stops_at_0():
    table = after_selling(6)
    table["dwarf"].health = 1
    table.suffer()
    assert table["dwarf"].health == 0


def test_paying_for_tough_by_handing_over_each_wound_does_not_last():
    table = fight("dwarf goblin")
    for _ in range(6):
        table.go()
        table.roll(6)
        table.roll(1, 1)
        table.say("dwarf", Boost("tough"))
        table.say("dwarf", Keep("black", sell=True))
    assert table["dwarf"].health == 4


def test_a_later_sale_and_an_offer_count_too_and_the_card_shows_it():
    table = after_selling(0)
    hit(table)
    table.keep()
    table.say("dwarf", SellNarration(table.narration.id))
    hit(table)
    table.keep()
    told = table.narration.id
    table.say("story", Offer(told))
    table.say("dwarf", Reply(told, True))
    assert [state.name for state in table.view().scene.monsters[0].states] == ["Upper hand +1"]


@pytest.mark.parametrize(("sold", "label"), [(0, "Hand over for +1 AP"), (1, "Hand over for +1 AP, foes +1")])
def test_the_button_names_the_price(sold, label):
    table = after_selling(sold)
    hit(table)
    question = table.game.describe_prompt(table.state, table.view(PLAYER), table.prompts[0])
    assert {button.label for button in question.buttons if button.group == "sell"} == {label}


@pytest.mark.parametrize(("sold", "ap", "sells"), [(0, 1, True), (0, 8, False), (1, 1, False)])
def test_a_bot_sells_when_short_but_not_into_the_upper_hand(sold, ap, sells):
    table = after_selling(sold, ap)
    hit(table)
    assert choice(table, "dwarf", "keep").sell is sells
