import pytest

from delve.games.adventurers.core.narration import BuyNarration, Offer, Reply
from delve.games.adventurers.core.trait_tests import Assist, Keep
from delve.games.adventurers.expedition.anytime_actions import SetPace, SetStandingOrder
from delve.games.adventurers.model.world import Color
from tests.adventurers.kit import Table, room


def knight_rolls(white: int, black: int, party: str = "knight", ap: int = 5, hazard: int = 5) -> Table:
    """Shoot 4 against a difficulty of 8, so a 4 succeeds."""
    table = room(party, ap, hazard)
    table.call("knight", "shoot", 8)
    assert table.prompts[0].roll and table.prompts[0].roll.sides == (6, 6)
    table.roll(white, black)
    return table


@pytest.mark.rule("A03")
def test_the_roller_sees_both_dice_and_what_keeping_each_means() -> None:
    dice = knight_rolls(4, 3).view().rolls[-1].dice
    assert [(die.color, die.face, die.meaning) for die in dice] == [
        ("white", 4, "8, a success, you narrate"),
        ("black", 3, "7, a failure, you narrate"),
    ]


@pytest.mark.rule("A03")
def test_reaching_the_difficulty_succeeds() -> None:
    assert knight_rolls(4, 3).keep("white").success


@pytest.mark.rule("A03")
def test_a_failing_die_may_be_kept_on_purpose() -> None:
    kept = knight_rolls(6, 3).keep("black")
    assert (kept.die, kept.success) == (3, False)


@pytest.mark.rule("A04")
@pytest.mark.parametrize(
    ("color", "die", "narrator"), [("white", 6, "p1"), ("black", 6, "story"), ("white", 1, "story"), ("black", 1, "p1")]
)
def test_color_and_result_decide_who_narrates(color: Color, die: int, narrator: str) -> None:
    table = knight_rolls(die, die)
    table.keep(color)
    assert [prompt.role for prompt in table.prompts if prompt.kind == "narrate"] == [narrator]
    assert table.asked == ("party", "explore")


GAMEMASTERS = pytest.mark.parametrize(("color", "die"), [("black", 6), ("white", 1)])
PLAYERS = pytest.mark.parametrize(("color", "die"), [("white", 6), ("black", 1)])


@pytest.mark.rule("A05")
@GAMEMASTERS
def test_the_roller_buys_the_gamemasters_narration_with_the_die(color: Color, die: int) -> None:
    table = knight_rolls(die, die)
    table.say("knight", Keep(color, buy=True))
    assert (table.narration.narrator, table.pools) == ("p1", (4, 6))
    assert not table.options("story", Offer)


@pytest.mark.rule("A05")
@GAMEMASTERS
def test_only_the_roller_can_buy_it_afterwards(color: Color, die: int) -> None:
    table = knight_rolls(die, die, "knight elf")
    table.keep(color)
    table.refuses("elf", BuyNarration(table.narration.id))
    table.refuses("story", Offer(table.narration.id))
    table.say("knight", BuyNarration(table.narration.id))
    assert (table.narration.narrator, table.pools) == ("p1", (4, 6))


@pytest.mark.rule("A05")
@PLAYERS
def test_the_gamemaster_offers_a_hazard_point_for_the_players_narration(color: Color, die: int) -> None:
    table = knight_rolls(die, die)
    table.refuses("knight", Keep(color, buy=True))
    table.keep(color)
    table.say("story", Offer(table.narration.id))
    assert table.pools == (5, 5)
    table.say("knight", Reply(table.narration.id, accept=True))
    assert (table.narration.narrator, table.pools) == ("story", (6, 4))
    table.refuses("knight", BuyNarration(table.narration.id))


@pytest.mark.rule("A05")
def test_the_player_may_refuse_and_is_not_asked_twice() -> None:
    table = knight_rolls(6, 6)
    table.keep("white")
    table.say("story", Offer(table.narration.id))
    table.say("knight", Reply(table.narration.id, accept=False))
    assert (table.narration.narrator, table.pools) == ("p1", (5, 5))
    table.refuses("story", Offer(table.narration.id))


@pytest.mark.rule("A05", "A09")
def test_an_empty_adventure_pool_cannot_buy() -> None:
    table = knight_rolls(6, 6, ap=0)
    table.refuses("knight", Keep("black", buy=True), "enough AP")
    table.keep("black")
    table.refuses("knight", BuyNarration(table.narration.id), "enough AP")


@pytest.mark.rule("A05", "A09")
def test_an_empty_hazard_pool_cannot_offer_or_make_good_an_offer() -> None:
    table = knight_rolls(6, 6, hazard=0)
    table.keep("white")
    table.refuses("story", Offer(table.narration.id), "Hazard Pool")
    table.set_pools(5, 1)
    table.say("story", Offer(table.narration.id))
    table.set_pools(6, 0)
    table.refuses("knight", Reply(table.narration.id, accept=True), "Hazard Pool")


@pytest.mark.rule("A24")
def test_assist_lends_two_dice_and_each_keeps_its_color() -> None:
    table = knight_rolls(1, 2, "knight bard")
    table.say("bard", Assist())
    table.roll(3, 5)
    assert table.pools == (4, 6)
    dice = [(die.color, die.face, die.lender) for die in table.view().rolls[-1].dice]
    assert dice == [("white", 1, ""), ("black", 2, ""), ("white", 3, "Bard"), ("black", 5, "Bard")]
    table.refuses("bard", Assist())
    table.say("knight", Keep("black", lender="p2"))
    assert (table.narration.success, table.narration.narrator) == (True, "story")


@pytest.mark.rule("A24")
def test_the_roller_need_not_take_the_lent_dice() -> None:
    table = knight_rolls(1, 2, "knight bard")
    table.say("bard", Assist())
    table.roll(6, 6)
    assert (table.keep("black").die, table.pools) == (2, (4, 6))


@pytest.mark.rule("A24", "A21")
def test_assist_takes_the_special_an_ap_a_standing_friend_and_anothers_test() -> None:
    knight_rolls(1, 1, "knight+assist").refuses("knight", Assist())
    knight_rolls(1, 1, "knight elf").refuses("elf", Assist())
    knight_rolls(1, 1, "knight bard", ap=0).refuses("bard", Assist(), "enough AP")
    table = knight_rolls(1, 1, "knight bard")
    table["bard"].health = 0
    table.refuses("bard", Assist())


@pytest.mark.rule("A38")
def test_improved_assist_lends_dice_that_count_one_higher() -> None:
    table = knight_rolls(1, 1, "knight bard+assist")
    table.say("bard", Assist())
    table.roll(3, 6)
    assert [die.face for die in table.view().rolls[-1].dice] == [1, 1, 4, 7]


@pytest.mark.parametrize(("die", "standing_answer"), [(1, Assist()), (6, None)])
def test_a_standing_order_to_assist_acts_only_on_a_failing_roll(die: int, standing_answer: Assist | None) -> None:
    table = knight_rolls(die, die, "knight bard")
    table.say("bard", SetStandingOrder("assist", "always"))
    assert [prompt.standing_answer for prompt in table.prompts if prompt.kind == "assist"] == [standing_answer]


@pytest.mark.parametrize(("white", "black", "kept"), [(4, 6, "white"), (3, 4, "black"), (3, 1, "black")])
def test_a_swift_player_keeps_a_success_first_and_then_the_narration(white: int, black: int, kept: Color) -> None:
    table = knight_rolls(white, black)
    assert table.prompts[0].standing_answer is None
    table.say("knight", SetPace("swift"))
    assert table.prompts[0].standing_answer.die == Keep(kept)
