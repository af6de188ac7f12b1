import msgspec
import pytest

from delve.games.multiverse.campaign.resting import Camp
from delve.games.multiverse.campaign.scenes import Take
from delve.games.multiverse.campaign.settlements import PlanActivity, SpendDay
from delve.games.multiverse.model.world import PlannedActivity
from delve.games.multiverse.party.inventory import Attune, Buy, Hand, Pay, Sell, Wear
from tests.multiverse.campaign.kit import PLAIN, site, tale, town
from tests.multiverse.kit import adding, hazard, hero, item, talent

CONTENT = adding(
    talent("busy", kind="meta", days=1),
    hazard("bad_air", against="endurance", elements=["toxin"], effect={}),
    hazard("draft", against="endurance", effect={}),
    item("vase", price=40, mass=3),
    item("ring", attune=True, bonuses=[{"to": "armor", "type": "item", "amount": 2}]),
    to=PLAIN,
)
CLUES = {"one": {"text": "First."}, "two": {"text": "Second."}, "lie": {"text": "First.", "false": True}}
priest = hero(talents=["salve"])


def asking(die, silver=0):
    told = tale(town(rumors=list(CLUES)), hero(silver=9), clues=CLUES)
    told.plan("A", "gather_information", silver=silver)
    told.say(SpendDay(), [die])
    return told


@pytest.mark.rule("M62")
def test_a_hero_has_one_activity_a_day_from_the_settlements_own_list():
    told = tale(town(activities=["labor", "hunt"]))
    told.refuses(PlanActivity(told.ids["A"], PlannedActivity("gather_information")))
    told.plan("A", "hunt")
    told.plan("A", "labor")
    told.say(SpendDay(), [9])
    assert (told["A"].silver, len(told.rolls)) == (6, 1)
    told.refuses(PlanActivity(told.ids["A"], PlannedActivity("labor")))
    told.say(Camp())
    told.plan("A", "labor")
    assert told.clock == (1, 6, 0)


@pytest.mark.rule("M62")
def test_a_talent_can_fit_a_second_activity_in():
    told = tale(town(activities=["labor", "hunt"]), hero(talents=["busy"]), content=CONTENT)
    told.plan("A", "hunt")
    told.plan("A", "labor")
    told.say(SpendDay(), [10, 9])
    assert (told["A"].silver, told.journey.food) == (6, 3 + 6)


@pytest.mark.rule("M62")
def test_one_day_can_mix_all_three_modes():
    told = tale(town(ways=[{"label": "Down", "upshot": {"go": "sewer"}}]), scenes={"sewer": site("@...........f")})
    told.plan("A", "gather_information")
    told.say(SpendDay(), [10])
    told.say(Take("Down"))
    told.walk(9, 0)
    assert (told.world.phase, told.clock[0]) == ("setup", 0)


@pytest.mark.rule("M63")
@pytest.mark.parametrize(
    ("friend", "possible"),
    [
        (hero(), False),
        (priest, True),
        (hero(talents=["medicine"]), False),
        (hero(gear=["healers_kit"]), False),
        (hero(talents=["medicine"], gear=["healers_kit"]), True),
    ],
)
def test_recuperating_needs_a_healer(friend, possible):
    told = tale(town(), priest, friend)
    assert (PlanActivity(told.ids["A"], PlannedActivity("recuperate")) in told.offered(PlanActivity)) == possible


@pytest.mark.rule("M63", "M09")
def test_recuperating_takes_a_day_and_heals_three_times_endurance_in_place_of_the_nights_rest():
    told = tale(town(healer=4), hero(endurance=3, silver=5), hero(endurance=3))
    told.set("A", hits=2)
    told.set("B", hits=2)
    told.plan("A", "recuperate")
    told.say(SpendDay())
    assert (told.clock, told["A"].hits, told["B"].hits, told["A"].silver) == ((1, 6, 0), 2 + 9, 2 + 6, 1)


@pytest.mark.rule("M63")
@pytest.mark.parametrize(("peril", "hours", "mark"), [("bad_air", 12, 14), ("draft", 12, 12), ("bad_air", 30, 12)])
def test_the_recuperating_have_two_more_against_toxin(peril, hours, mark):
    clocks = {"leak": {"name": "Leak", "segments": 1, "hours": hours, "full": {"hazard": peril}}}
    told = tale(town(), hero(), priest, content=CONTENT, clocks=clocks)
    told.plan("A", "recuperate")
    told.say(SpendDay())
    told.say(Camp()) if hours > 24 else None
    told.roll(10)
    assert told.rolls[0].mark == mark


@pytest.mark.rule("M64")
@pytest.mark.parametrize(("die", "clues"), [(9, []), (10, ["one"]), (20, ["one", "two"]), (1, ["lie"])])
def test_gathering_information_gives_a_fact_or_two_or_a_falsehood(die, clues):
    assert asking(die).journey.clues == clues


@pytest.mark.rule("M64")
def test_each_silver_up_to_five_adds_one():
    told = asking(5, silver=5)
    assert (told.rolls[0].modifier, told["A"].silver, told.journey.clues) == (2 + 5, 4, ["one"])
    rich = tale(town(), hero(silver=9))
    rich.refuses(PlanActivity(rich.ids["A"], PlannedActivity("gather_information", 6)))


@pytest.mark.rule("M64", "M13")
def test_a_falsehood_reaches_the_players_exactly_as_a_fact_does():
    def sent(told):
        view = told.view()
        questions = [
            told.game.describe_prompt(told.state, view, prompt)
            for prompt in told.prompts
            if prompt.role in ("p1", "party")
        ]
        return msgspec.json.encode(
            [view, questions, told.heard, [told.game.describe_event(event) for event in told.heard]]
        )

    assert sent(asking(1)) == sent(asking(15))


@pytest.mark.rule("M65")
@pytest.mark.parametrize(("die", "left"), [(1, 1), (4, 0)])
def test_repair_removes_a_d4_of_dings_from_one_item(die, left):
    smith = hero(talents=["tinker"], gear=["tinkers_tools", {"item": "bow", "dings": 1}])
    told = tale(town(), smith, hero(gear=[{"item": "sword", "dings": 2}]))
    told.plan("A", "repair_item", item="sword")
    told.say(SpendDay())
    assert told.prompt.roll.sides == (4,)
    told.roll(die)
    assert (told["B"].gear[0].dings, told["A"].gear[1].dings) == (left, 1)


@pytest.mark.rule("M65", "M44")
@pytest.mark.parametrize(
    ("talents", "tools", "workshop", "useless", "why"),
    [
        ([], True, True, False, "training"),
        (["tinker"], False, True, False, "set of tools"),
        (["tinker"], True, False, False, "no workshop"),
        (["tinker"], True, True, True, "Nothing has a Ding"),
    ],
)
def test_repair_needs_training_tools_a_workshop_and_something_not_useless(talents, tools, workshop, useless, why):
    gear = [{"item": "sword", "dings": 2, "useless": useless}, *["tinkers_tools"] * tools]
    told = tale(town(workshop=workshop), hero(talents=talents, gear=gear))
    told.refuses(PlanActivity(told.ids["A"], PlannedActivity("repair_item", item=None if useless else "sword")), why)


def test_buying_selling_and_giving():
    told = tale(town(market=["vase"]), hero(silver=50, gear=[]), hero(gear=[]), content=CONTENT)
    one, other = told.ids["A"], told.ids["B"]
    told.say(Buy(one, "vase"))
    told.refuses(Buy(one, "vase"), "costs 40 silver, and Hero 0 has 10")
    told.say(Hand(one, 0, "vase", other))
    told.say(Sell(other, 0, "vase"))
    told.say(Pay(one, 15), role="p2")
    told.refuses(Pay(one, 6), "only 5 silver", role="p2")
    assert [(told[who].silver, told[who].gear) for who in "AB"] == [(25, ()), (5, ())]


@pytest.mark.rule("M05")
def test_attunement_costs_essence_each_day_and_the_item_does_nothing_without_it():
    told = tale(town(), hero(endurance=3, gear=["ring", "ring", "ring"]), content=CONTENT)
    assert told.defenses("A")[0] == 12
    told.say(Attune(told.ids["A"], 0, "ring"))
    assert (told.defenses("A")[0], told["A"].essence) == (14, 2)
    told.say(Camp())
    assert (told.defenses("A")[0], told["A"].essence) == (14, 2)
    told.say(Attune(told.ids["A"], 1, "ring"))
    told.refuses(Attune(told.ids["A"], 2, "ring"), "never the last")


@pytest.mark.rule("M03")
def test_only_the_armor_that_is_worn_counts():
    told = tale(town(), hero(endurance=3, gear=["leather_armor", "dwarven_plate"]))
    assert told.defenses("A")[:2] == (10 + 2 + 1, 12)
    told.say(Wear(told.ids["A"], 1, "dwarven_plate"))
    assert told.defenses("A")[:2] == (10 + 3 + 3, 11)
