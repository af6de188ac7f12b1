"""Each cheap trick has a price, and the button says what it is."""

import pytest

from delve.games.multiverse.adventure.conclusion import Abandon, ReturnHome
from delve.games.multiverse.campaign.exploration_activities import Sneak
from delve.games.multiverse.campaign.resting import Camp, Rest
from delve.games.multiverse.campaign.scenes import Embark, Take
from delve.games.multiverse.campaign.sites import Attack
from delve.games.multiverse.combat.endings import Retreat
from delve.games.multiverse.combat.reactions import DeclineReaction
from delve.games.multiverse.encounter import strength
from delve.games.multiverse.encounter.lifecycle import Begin
from delve.games.multiverse.generator.pieces import HARD, SHARES
from delve.games.multiverse.model.world import HeldState
from delve.games.multiverse.party.inventory import Hand, Pay, Sell
from delve.games.multiverse.party.lobby import Bring, Retire, SitOut
from delve.games.multiverse.party.remains import TakeGear
from delve.games.multiverse.referee.story_tools import Cut, Finish, LetTimePass
from delve.games.multiverse.wording import questions
from tests.multiverse.campaign.kit import PLAIN, Tale, site, story, tale, town
from tests.multiverse.campaign.test_sites import end
from tests.multiverse.kit import hero

IN = {"label": "In", "upshot": {"go": "cave"}}
OUT = {"label": "Out", "back": True, "upshot": {"go": "start"}}
FOUR = [hero()] * 4
ONE_FOR_EACH = {str(size): {"creature": "foe", "band": "first", "heroes": size} for size in (2, 3, 4)}
FAR = "@@@@...........f234"


def note(told, answer):
    prompt = next(prompt for prompt in told.prompts if any(option.answer == answer for option in prompt.options))
    return next(button.note for button in questions.question(told.play, prompt).buttons if button.answer == answer)


def cave(drawing, *party, **fields):
    told = tale(story(ways=[IN]), *party, scenes={"cave": site(drawing, ways=[OUT], **fields)})
    told.say(Take("In"))
    return told


def items(actor):
    return [gear.item for gear in actor.gear]


@pytest.mark.parametrize("late", ["before the fight", "as it starts"])
def test_seats_filled_inside_a_site_meet_the_foes_of_the_whole_party(late):
    told = cave(FAR + "\n" + "." * 19, key=ONE_FOR_EACH)
    if late == "as it starts":
        told.say(Attack())
    assert len(told.foes) == 1
    for seat in ("p2", "p3"):
        told.say(Bring("craw"), role=seat)
    if late == "before the fight":
        told.say(Attack())
    assert (len(told.foes), {foe.band for foe in told.foes}) == (3, {"first"})


def test_heroes_who_sat_out_at_the_door_are_counted_when_they_come_back_and_only_once():
    told = tale(story(ways=[IN]), *FOUR, scenes={"cave": site(FAR, key=ONE_FOR_EACH)})
    told.say(SitOut("p2", True))
    told.say(SitOut("p3", True))
    told.say(Take("In"))
    for out in (False, True, False):
        told.say(SitOut("p2", out))
    told.say(Attack())
    assert len(told.foes) == 3


def test_a_hero_who_replaces_a_dead_one_is_one_more_to_count():
    told = cave(FAR, hero(), hero(), key=ONE_FOR_EACH)
    told.set("A", essence=0, hits=0)
    while told.offered(DeclineReaction):
        told.say(DeclineReaction())
    told.say(Bring("craw"), role="p1")
    told.say(Attack())
    assert len(told.foes) == 3


def test_a_generated_adventure_drawn_for_one_grows_with_the_party():
    def points(late):
        told = Tale(PLAIN)
        told.say(Bring("brumtha"), role="p1")
        told.say(Embark(), [5])
        for seat in late:
            told.say(Bring("craw"), role=seat)
        told.say(Cut("outside"))
        told.say(Camp(), [20])
        return sum(strength.of_creature(PLAIN, foe.kind) for foe in told.foes)

    # Three of four came late, so their shares grow by three quarters of 90%.
    due = 3 * HARD[0] * SHARES["idlers"] * 1.675
    assert due - 2 < points(["p2", "p3", "p4"]) - points([]) <= due


def test_running_tires_the_party_brings_help_and_ends_all_sneaking_there():
    told = cave("@@@@...........f", *FOUR)
    told.say(Attack())
    told.say(Begin())
    assert "Fatigued" in note(told, Retreat(True))
    end(told, "retreat")
    assert all(hero.condition("fatigued") for hero in told.world.heroes)
    told.say(Take("In"))
    assert "on guard" in note(told, Sneak())
    told.say(Sneak())
    told.walk(14, 0)
    assert (told.world.phase, told.at("A"), len(told.foes)) == ("setup", (7, 0), 2)


@pytest.mark.parametrize("outside", [False, True])
@pytest.mark.parametrize(("hours", "foes"), [(3, 1), (4, 2), (27, 2), (28, 5), (200, 8)])
def test_after_a_fight_help_keeps_reaching_the_band_that_is_left(outside, hours, foes):
    # Each time brings a strength of 2.4 for four Heroes, four times at most, and this unarmed foe has about 1.2.
    told = tale(
        story(ways=[IN]),
        *FOUR,
        scenes={
            "cave": site("@@@@.f", ways=[OUT, {"label": "Down", "upshot": {"go": "cellar"}}]),
            "cellar": site("@@@@.g......"),
        },
    )
    told.say(Take("In"))
    told.say(Begin())
    end(told, "victory")
    assert "help will reach your foes" in note(told, Rest(4))
    if outside:
        told.say(Take("Out"))
    told.world.minutes += hours * 60
    told.say(Cut("cellar"))
    assert len(told.foes) == foes


def test_a_site_that_has_heard_no_fight_sends_for_nobody():
    told = cave("@@@@...........f", *FOUR)
    told.say(Take("Out"))
    assert "help" not in note(told, Camp())
    told.say(Camp())
    told.say(Take("In"))
    told.say(Attack())
    assert len(told.foes) == 1


def test_sitting_out_does_not_end_fatigue():
    told = tale(town(), hero(), hero())
    told["B"].conditions += (HeldState(state="fatigued"),)
    told.say(SitOut("p2", True))
    told.say(SitOut("p2", False))
    assert told["B"].condition("fatigued")


@pytest.mark.parametrize(("place", "tired"), [(story(), True), (town(), False)])
def test_whoever_joins_or_comes_back_away_from_a_settlement_is_fatigued(place, tired):
    told = tale(place, hero(), hero())
    told.say(SitOut("p2", True))
    told.say(LetTimePass(1))
    assert ("Fatigued" in note(told, SitOut("p2", False))) == tired
    told.say(SitOut("p2", False))
    told.say(Bring("craw"), role="p3")
    assert [bool(hero.condition("fatigued")) for hero in told.world.heroes] == [False, tired, tired]


def with_brumtha(place=None):
    told = tale(place or story())
    told.say(Bring("brumtha"), role="p2")
    told.ids["B"] = told.world.heroes[1].id
    return told


def go_home(told, outcome):
    told.say(Finish(outcome))
    told.say(ReturnHome())


@pytest.mark.parametrize("leave", [Retire("p2"), SitOut("p2", True)])
def test_a_newcomer_who_leaves_takes_back_what_they_brought(leave):
    told = with_brumtha()
    go_home(told, "victory")
    told.say(Hand(told.ids["B"], 0, "doomhammer", told.ids["A"]))
    told.say(Pay(told.ids["A"], 8), role="p2")
    assert "takes back Doomhammer and 8 silver" in note(told, leave)
    told.say(leave)
    assert (items(told["A"]), told["A"].silver) == (["sword"], 0)


def test_a_newcomer_whose_hammer_was_sold_must_be_paid_for_it():
    told = with_brumtha(town(market=["torch"]))
    told.say(Hand(told.ids["B"], 0, "doomhammer", told.ids["A"]))
    told.say(Sell(told.ids["A"], 1, "doomhammer"))
    go_home(told, "retreat")
    told["A"].silver -= 1
    told.refuses(Retire("p2"), "owed 100 silver", role="p2")
    told["A"].silver += 1
    told.say(Retire("p2"))
    assert told["A"].silver == 0


def test_a_hero_who_has_seen_an_adventure_through_can_leave_their_hammer_behind():
    told = with_brumtha()
    go_home(told, "victory")
    told.say(Embark("tale"), [1])
    go_home(told, "victory")
    told.say(Hand(told.ids["B"], 0, "doomhammer", told.ids["A"]))
    told.say(Retire("p2"))
    assert items(told["A"]) == ["sword", "doomhammer"]


@pytest.mark.parametrize("then", ["laid to rest", "a week passes"])
def test_a_dead_newcomers_rare_items_can_be_used_and_then_go_to_their_kin(then):
    told = with_brumtha()
    told.set("B", essence=0, hits=0)
    while told.offered(DeclineReaction):
        told.say(DeclineReaction())
    told.say(Bring("craw"), role="p2")
    told.say(TakeGear(told.ids["A"], told.ids["B"], 0, "doomhammer"))
    assert "doomhammer" in items(told["A"])
    if then == "laid to rest":
        told.say(Retire(told["B"].role))
    else:
        go_home(told, "victory")
        told.say(Embark("tale"), [1])
    assert not any("doomhammer" in items(actor) for actor in told.world.party)


def test_a_party_that_takes_an_advance_and_gives_up_gets_no_more_until_it_wins():
    gift = {"label": "Gift", "upshot": {"silver": 10, "items": ["torch"]}}
    sale = {"label": "Sale", "price": 1, "upshot": {"items": ["lantern"]}}
    told, purses = tale(town(ways=[gift, sale])), []
    for outcome in ("retreat", "retreat", "victory", "victory"):
        told.say(Take("Gift"))
        told.say(Take("Sale"))
        purses.append((told["A"].silver, items(told["A"]).count("torch"), items(told["A"]).count("lantern")))
        if len(purses) == 1:
            assert "no more gifts" in note(told, Abandon())
        go_home(told, outcome)
        told.say(Embark("tale"), [1])
    assert purses == [(9, 1, 1), (8, 1, 2), (7, 1, 3), (16, 2, 4)]


def test_giving_up_with_nothing_taken_costs_no_good_name():
    told = tale(town())
    told.say(Abandon())
    assert not told.world.bad_name


@pytest.mark.parametrize(("replacing", "foes"), [(False, 1), (True, 2)])
def test_a_replacement_brings_foes_even_where_none_were_written_for_one_more_hero(replacing, foes):
    # One Hero's share is 2.1 points, and a foe costs 2.
    told = cave(FAR.rstrip("234"), hero(), hero())
    if replacing:
        told.set("A", essence=0, hits=0)
        while told.offered(DeclineReaction):
            told.say(DeclineReaction())
    told.say(Bring("craw"), role="p1" if replacing else "p3")
    told.say(Attack())
    assert len(told.foes) == foes


@pytest.mark.parametrize(("fought", "total"), [(False, 12), (True, 10)])
def test_stealth_is_harder_in_a_site_that_has_heard_a_fight(fought, total):
    told = cave("@." + ("f" if fought else ".") + "." * 30 + "g", hero())
    if fought:
        told.say(Begin())
        end(told, "victory")
    assert ("heard fighting" in note(told, Sneak())) == fought
    told.say(Sneak())
    told.walk(1, 0, [10])
    assert told["A"].condition("hidden").amount == total
