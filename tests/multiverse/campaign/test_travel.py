import pytest

from delve.games.multiverse.campaign.encounter_end import MoveOn
from delve.games.multiverse.campaign.exploration_activities import SetPace
from delve.games.multiverse.campaign.hexploration import March
from delve.games.multiverse.campaign.resting import Camp, Rest
from delve.games.multiverse.combat.endings import End
from delve.games.multiverse.map import grid
from delve.games.multiverse.referee.story_tools import LetTimePass, Reveal
from delve.kernel.seats import REFEREE
from tests.multiverse.campaign.kit import story, tale, wilds
from tests.multiverse.kit import DELVE_MASTER, hero

ROAD = "A" + "=" * 20
WOLVES = {"wolves": {"name": "Wolves", "foes": [{"creature": "foe"}, {"creature": "foe", "heroes": 2}]}}


@pytest.mark.rule("M59", "M07")
@pytest.mark.parametrize(("multiple", "hexes"), [(1, 2), (2, 4), (3, 6)])
def test_a_day_covers_speed_in_leagues_or_twice_or_three_times_that(multiple, hexes):
    """At Speed 4, on a road of 2 leagues to the hex."""
    for extra, nights in ((0, 0), (1, 1)):
        told = tale(wilds(ROAD))
        told.say(SetPace(multiple))
        told.say(March(hexes + extra))
        assert told.journey.treks["start"].at == hexes + extra
        assert (told.world.healed_at is not None) == nights


@pytest.mark.rule("M59")
def test_the_slowest_sets_the_pace_and_all_must_travel():
    told = tale(wilds(ROAD), hero(speed=6), hero(speed=4))
    told.hold("A", "travel")
    told.refuses(March(1), "Hero 1 is not using Travel")
    told.hold("B", "travel", "travel")
    assert told.view().journey.region.pace == 6


@pytest.mark.rule("M59")
def test_a_push_leaves_everyone_fatigued_until_eight_hours_of_rest():
    told = tale(wilds(ROAD))
    told.say(SetPace(3))
    told.say(March(6))
    assert told.journey.day.risky
    told.say(Camp())
    assert (told.clock, "fatigued" in told.states("A"), told.defenses("A")) == ((1, 6, 0), True, (11, 11, 11, 11))
    told.say(Rest(8))
    assert "fatigued" not in told.states("A")


def test_rough_land_takes_longer_and_progress_is_kept_overnight():
    told = tale(wilds("A#"))
    told.say(SetPace(1))
    told.say(March(1))
    assert told.clock == (1, 12, 0)


def test_the_map_shows_the_way_that_the_party_came():
    told = tale(wilds(ROAD))
    told.say(SetPace(2))
    assert told.view().journey.region.route == [0]
    told.say(March(2))
    told.say(March(1))
    assert told.view().journey.region.route == [0, 1, 2, 1]


def test_water_is_gone_around_or_bars_the_way():
    told = tale(wilds("A~B ..."))
    told.say(SetPace(2))
    told.refuses(March(1), "no way there")
    told.say(March(2))
    assert told.journey.treks["start"].reached == ["A", "B"]


def test_land_is_under_fog_and_a_clue_puts_a_place_on_the_map():
    scene = wilds("A&&^B")
    scene["places"]["B"]["needs"] = ["where"]
    told = tale(scene, clues={"where": {"text": "East."}})

    def shown(seat=None):
        hexes = (told.view(seat) if seat else told.view()).journey.region.hexes
        return "".join(hex_index.land or "?" for hex_index in hexes), [
            hex_index.hex for hex_index in hexes if hex_index.place
        ]

    assert (shown(), shown(DELVE_MASTER)) == (("=&???", [0]), ("=&&^=", [0, 4]))
    told.say(Reveal("where"))
    assert shown() == ("=&???", [0, grid.at(4, 0)])


@pytest.mark.rule("M56")
@pytest.mark.parametrize(("die", "found"), [(11, 0), (12, 3), (20, 6), (1, 0)])
def test_forage_feeds_three_or_six_on_a_crit(die, found):
    told = tale(wilds(ROAD))
    told.hold("A", "travel", "forage")
    told.say(March(1))
    told.say(Camp(), [die])
    assert (told.rolls[0].modifier, told.rolls[0].mark, len(told.rolls)) == (2, 14, 1)
    assert told.journey.food == 3 + found - 1


def test_without_food_the_party_is_fatigued_all_day():
    told = tale(story())
    told.say(LetTimePass(4 * 24))
    told.say(Rest(8))
    assert (told.journey.food, "fatigued" in told.states("A")) == (0, True)


@pytest.mark.rule("M26", "M56")
@pytest.mark.parametrize(
    ("card", "die", "phase"),
    [("forage", 16, "setup"), ("forage", 15, "scene"), ("on_alert", 19, "scene"), ("on_alert", 20, "setup")],
)
def test_a_risky_activity_makes_the_day_draw_random_encounters(card, die, phase):
    told = tale(story(wandering=["wolves"]), bands=WOLVES)
    told.hold("A", card)
    told.say(LetTimePass(6), [die])
    assert (told.world.phase, told.view().journey.risky) == (phase, card == "forage")


def test_a_camp_that_is_found_is_slept_in_after_the_fight():
    told = tale(story(wandering=["wolves"]), hero(), hero(), bands=WOLVES)
    told.set("A", hits=5)
    told.say(Rest(8), [20])
    assert len(told.foes) == 2
    told.say(End("victory"), role=REFEREE)
    told.say(MoveOn())
    assert (told.world.phase, told.clock, told["A"].hits) == ("scene", (0, 14, 0), 9)


def test_a_clock_ticks_with_the_hours_and_a_secret_one_is_not_shown():
    clocks = {
        "tide": {"name": "Tide", "segments": 3, "hours": 4, "full": {"end": "lost"}},
        "plot": {"name": "Plot", "segments": 9, "hours": 1, "secret": True, "full": {}},
    }
    told = tale(story(), clocks=clocks)
    told.say(LetTimePass(8))
    assert [(clock.name, clock.ticks) for clock in told.view().journey.clocks] == [("Tide", 2)]
    assert "Plot" not in repr(told.heard)
    told.say(LetTimePass(100))
    assert (told.game.outcome(told.state), told.clock) == ("defeat", (0, 18, 0))
