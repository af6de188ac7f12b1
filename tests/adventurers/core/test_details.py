import pytest

from delve.games.adventurers.core.narration import AddDetail, Narrate, Offer, Veto
from delve.games.adventurers.model.events import Narrated
from delve.games.adventurers.model.world import Consequence
from delve.games.adventurers.referee.rulings import GiveTreasure, Reward
from tests.adventurers.kit import Table, fight, room


def add(table: Table, author: str, consequence: Consequence, target: str | None = None, text: str = "") -> None:
    table.say(author, AddDetail())
    table.say(author, Narrate(table.narration.id, consequence, table[target].id if target else None, text))


@pytest.mark.rule("A06")
@pytest.mark.parametrize(("color", "die"), [("white", 6), ("black", 1)])
def test_whoever_narrates_adds_one_free_detail_on_a_failure_too(color: str, die: int) -> None:
    table = room("knight")
    table.call("knight", "shoot", 8)
    table.roll(die, die)
    table.keep("white" if color == "white" else "black")
    told = table.narration.id
    table.say("knight", Narrate(told, "edge", "p1", "I find the range."))
    table.refuses("knight", Narrate(told, "color"))
    scene = table.view().scene
    assert scene and [(fact.author, fact.text) for fact in scene.facts] == [("Knight", "I find the range.")]
    assert table.pools == (5, 5)


@pytest.mark.rule("A06")
def test_a_detail_outside_a_narration_costs_one_ap_and_helps_one_roll() -> None:
    table = room("knight")
    add(table, "knight", "edge", "knight")
    assert table.pools == (4, 6)
    table.call("knight", "shoot", 8)
    assert table.test(3).success
    table.call("knight", "shoot", 8)
    assert not table.test(3).success
    room("knight", ap=0).refuses("knight", AddDetail(), "enough AP")


@pytest.mark.rule("A06")
def test_the_gamemasters_detail_costs_a_hazard_point_and_can_hinder() -> None:
    table = room("knight")
    add(table, "story", "hinder", "knight")
    table.call("knight", "shoot", 8)
    assert (table.test(4).success, table.pools) == (False, (6, 4))


@pytest.mark.rule("A06")
@pytest.mark.parametrize("author", ["knight", "story"])
def test_every_consequence_comes_with_a_detail_and_none_changes_a_trait_or_special(author: str) -> None:
    def ready() -> Table:
        table = fight(". | knight | goblin")
        table.say(author, AddDetail())
        return table

    choices = ready().offered(author, Narrate)
    assert len(choices) >= 5
    for choice in choices:
        table = ready()
        table.say(author, choice)
        knight, (told,) = table["knight"], table.told(Narrated)
        assert (list(knight.traits.values()), knight.specials) == ([6, 4, 2, 3, 5, 1], ["shatter", "tough"])
        assert (table["goblin"].defense, table["goblin"].health, told.consequence) == (7, 3, choice.consequence)


@pytest.mark.rule("A06")
def test_details_do_not_pile_up_on_one_roll() -> None:
    table = room("knight")
    add(table, "knight", "edge", "knight")
    table.say("knight", AddDetail())
    table.refuses("knight", Narrate(table.narration.id, "edge", "p1"))


@pytest.mark.parametrize(
    ("author", "consequence", "target", "place"),
    [
        ("knight", "advance", "knight", 2),
        ("knight", "withdraw", "knight", 0),
        ("knight", "shove", "goblin", 3),
        ("story", "lunge", "goblin", 1),
    ],
)
def test_a_detail_can_change_a_distance_by_one_band(
    author: str, consequence: Consequence, target: str, place: int
) -> None:
    table = fight(". | knight | goblin")
    add(table, author, consequence, target)
    assert table[target].place == place


def test_cover_helps_against_shots_and_gloom_spoils_them() -> None:
    table = fight("knight | . | archer")
    add(table, "knight", "cover")
    add(table, "story", "gloom")
    table.plan("knight", "shoot", "archer")
    table.go()
    assert not table.test(4).success  # 4 - 1 + 4 does not beat 7.
    table.roll(3)
    assert table.test(3).success  # 3 + 1 + 3 ties 4 + 3.


@pytest.mark.rule("A07")
@pytest.mark.parametrize("objector", ["party", "referee"])
def test_a_vetoed_detail_is_undone_and_its_author_tries_again_for_nothing(objector: str) -> None:
    table = fight("knight | goblin")
    add(table, "knight", "shove", "goblin", "I sprout wings.")
    table.say(objector, Veto(table.world.area.details[0].id))
    assert (table["goblin"].place, table.world.area.details) == (1, [])
    table.say("knight", Narrate(table.narration.id, "edge", "p1", "I plant my feet."))
    assert (table.pools, [edge.amount for edge in table["knight"].edges]) == ((4, 6), [1])


@pytest.mark.rule("A07")
def test_vetoing_a_bonus_that_was_used_earns_no_second_bonus() -> None:
    table = room("knight")
    add(table, "knight", "edge", "knight", "A lucky gust.")
    table.call("knight", "shoot", 8)
    table.test(3)
    table.say("party", Veto(table.world.area.details[0].id))
    second_try = [answer for answer in table.offered("knight", Narrate) if answer.narration == table.narration.id]
    assert [answer.consequence for answer in second_try] == ["color"]


@pytest.mark.rule("A07")
def test_a_second_try_cannot_be_sold() -> None:
    table = room("knight")
    table.call("knight", "shoot", 8)
    table.test(6)
    table.say("knight", Narrate(table.narration.id, "color"))
    table.say("party", Veto(table.world.area.details[0].id))
    table.refuses("story", Offer(table.narration.id))


@pytest.mark.rule("A07")
def test_the_gamemaster_rewards_cool_with_ap_from_the_hazard_pool_or_with_treasure() -> None:
    table = room("knight", ap=0, hazard=1)
    table.say("referee", Reward())
    table.refuses("referee", Reward(), "Hazard Pool")
    table.say("referee", GiveTreasure("p1", "gem"))
    assert (table.pools, [item.kind.name for item in table["knight"].items]) == ((1, 0), ["Gem"])


def test_a_fact_does_not_betray_whether_a_hidden_monster_has_moved() -> None:
    table = fight("knight | goblin")
    add(table, "knight", "shove", "goblin")
    table["goblin"].hidden = True
    stayed = table.view()
    table["goblin"].place = 1
    assert table.view() == stayed
