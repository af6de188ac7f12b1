import pytest

from delve.games.multiverse.campaign.encounter_end import MoveOn
from delve.games.multiverse.campaign.scenes import Take
from delve.games.multiverse.campaign.sites import Attack, Explore, Lead, Walk
from delve.games.multiverse.campaign.social_conflict import Argue, MeetDemand, Parley
from delve.games.multiverse.combat.endings import End
from delve.games.multiverse.combat.humanoid import Door
from delve.games.multiverse.combat.reactions import DeclineReaction
from delve.games.multiverse.encounter.lifecycle import Begin
from delve.games.multiverse.map import grid
from delve.games.multiverse.model.events import Resolved, Uncovered
from delve.games.multiverse.party import membership
from delve.kernel.seats import REFEREE
from tests.multiverse.campaign.kit import site, story, tale
from tests.multiverse.kit import CONTENT, DELVE_MASTER, hero


def end(told, outcome):
    told.say(End(outcome), role=REFEREE)
    told.say(MoveOn())


def test_the_party_walks_in_file_and_opens_doors():
    told = tale(site("@@@..+...."), hero(), hero(), hero())
    told.say(Lead(told.ids["C"]))
    told.walk(8, 0)
    assert [told.at(letter) for letter in "CAB"] == [(8, 0), (7, 0), (6, 0)]
    assert told.world.terrain == (".....'....",)


def test_fog_hides_the_ground_until_the_party_explores():
    told = tale(site("@..+.... ####.###", charted=False))
    assert told.view().map.terrain[0] == "...+    "
    told.refuses(Walk(grid.at(6, 0)), "has not seen that ground")
    told.say(Explore())
    assert told.view().map.terrain[0] == "...'...."
    told.refuses(Explore(), "seen all that it can get to")


@pytest.mark.rule("M57")
def test_on_alert_notices_a_trap_from_four_squares_and_the_party_stops():
    told = tale(site("@.......t."))
    told.hold("A", "on_alert")
    told.walk(3, 0)
    assert not told.rolls
    told.walk(9, 0, [8])
    assert (told.at("A"), told.rolls[0].modifier, len(told.view().map.traps)) == ((4, 0), 4, 1)
    assert not [event for event in told.heard if isinstance(event, Resolved)]
    told.walk(9, 0)
    assert (told.at("A"), told["A"].hits) == ((9, 0), 20)


@pytest.mark.rule("M57")
@pytest.mark.parametrize(("cards", "dice"), [(["on_alert"], [7]), ([], [])])
def test_a_trap_that_is_missed_is_sprung(cards, dice):
    told = tale(site("@.......t."))
    told.hold("A", *cards)
    told.walk(9, 0, [*dice, 15])
    told.say(DeclineReaction())
    assert (told.at("A"), told["A"].hits) == ((8, 0), 17)


@pytest.mark.rule("M57")
def test_a_missed_roll_shows_no_more_than_there_being_nothing_to_find():
    walks = []
    for drawing, dice in (("@....... ######S#", [2]), ("@....... ########", [])):
        told = tale(site(drawing, key={"S": {"secret_door": 12}}))
        told.hold("A", "on_alert")
        told.walk(7, 0, dice)
        walks.append((told.view(), told.heard))
    assert walks[0] == walks[1]


@pytest.mark.rule("M57")
def test_on_alert_finds_secret_doors_and_hidden_objects():
    ways = [{"label": "Open the box", "at": "B", "notice": 10, "upshot": {"silver": 5}}]
    told = tale(site("@..........B ######S#####", key={"S": {"secret_door": 12}}, ways=ways))
    told.hold("A", "on_alert")
    assert not told.view().map.spots
    told.walk(10, 0, [8])
    assert told.view().map.terrain[1][6] == "+"
    told.walk(10, 0, [6])
    assert [event.door for event in told.told(Uncovered)] == [True, False]
    told.refuses(Take("Open the box"))
    told.walk(11, 0)
    told.say(Take("Open the box"))
    assert told["A"].silver == 5


def test_a_party_that_is_seen_slides_into_an_encounter_on_the_same_map():
    told = tale(site("@...........f#g"))
    ground = told.world.terrain
    told.walk(11, 0)
    assert (told.world.phase, told.at("A"), told.world.terrain) == ("setup", (4, 0), ground)
    assert [foe.band for foe in told.foes] == ["first"]
    end(told, "victory")
    assert (told.world.phase, told.at("A"), told.journey.flags) == ("exploring", (4, 0), ["first"])
    assert [foe.band for foe in told.foes] == ["second"]


@pytest.mark.rule("M60")
@pytest.mark.parametrize(
    ("watcher", "die", "phase"), [("foe", 10, "exploring"), ("foe", 9, "setup"), ("owl_eyes", 13, "setup")]
)
def test_stealth_is_set_against_each_creatures_awareness_defense(watcher, die, phase):
    told = tale(site("@................ ##########f######", key={"f": {"creature": watcher, "band": "first"}}))
    told.hold("A", "stealth")
    told.walk(16, 0, [die])
    told.walk(16, 0) if told.world.phase == "exploring" and told.at("A") != (16, 0) else None
    assert told.world.phase == phase
    assert not [event for event in told.heard if isinstance(event, Resolved)]


@pytest.mark.rule("M60")
def test_a_hero_can_be_hidden_from_one_band_and_not_another():
    told = tale(
        site(
            "@" + "." * 30 + " " + "#" * 5 + "f" + "#" * 20 + "g####",
            key={"g": {"creature": "owl_eyes", "band": "second"}},
        )
    )
    told.hold("A", "stealth")
    told.walk(30, 0, [11])
    while told.world.phase == "exploring":
        told.walk(30, 0)
    assert told.journey.engaged == ["second"]


def test_another_band_joins_a_fight_that_strays_upon_it():
    told = tale(site("f.........@+.g"))
    told.say(Attack())
    told.say(Begin())
    assert len(told.view(DELVE_MASTER).actors) == 2
    told.do("A", Door(grid.at(11, 0)))
    assert told.journey.engaged == ["first", "second"]


def test_a_site_is_as_the_party_left_it():
    inside = site("@.+.........#f", ways=[{"label": "Out", "upshot": {"go": "outside"}}])
    told = tale(inside, scenes={"outside": story(ways=[{"label": "In", "upshot": {"go": "start"}}])})
    told.walk(5, 0)
    told.foes[0].hits = 7
    told.say(Take("Out"))
    assert told.view().map is None
    told.say(Take("In"))
    assert (told.world.terrain[0][2], told.foes[0].hits, told.at("A")) == ("'", 7, (0, 0))


def test_a_retreat_leads_to_the_scene_before_and_leaves_the_foes():
    told = tale(story(ways=[{"label": "In", "upshot": {"go": "cave"}}]), scenes={"cave": site("@..f")})
    told.say(Take("In"))
    end(told, "retreat")
    assert (told.journey.at, told.journey.flags) == ("start", [])
    told.say(Take("In"))
    assert told.world.phase == "setup"


@pytest.mark.parametrize(("lost", "outcome"), [(None, "defeat"), ({"silver": -3, "go": "ditch"}, None)])
def test_being_beaten_ends_the_adventure_unless_the_band_takes_prisoners(lost, outcome):
    told = tale(
        site("@..f"), hero(silver=5), scenes={"ditch": story()}, bands={"first": {"name": "First", "lost": lost}}
    )
    end(told, "defeat")
    assert (told.game.outcome(told.state), told["A"].silver) == (outcome, 2 if lost else 5)


def test_a_parley_that_is_won_ends_the_encounter():
    parley = {"stakes": "Go.", "resolve": 2, "wants": "gain", "hates": "pride", "won": {"silver": 4}}
    told = tale(site("@..f"), hero(silver=6), bands={"first": {"name": "First", "parley": parley}})
    told.say(Parley())
    told.say(Argue(told.ids["A"], "sway", "gain"), [11])
    told.say(MeetDemand(0))
    assert (told.world.outcome, told.world.round) == ("victory", 0)
    told.say(MoveOn())
    assert (told.foes, told["A"].silver, told.world.experience) == ([], 4, 10)


def test_a_parley_that_is_lost_costs_the_free_actions_and_can_be_tried_once_more_in_the_fight():
    told = tale(site("@.........f"))
    told.hold("A", "travel")
    told.say(Attack())
    for _ in range(2):
        told.say(Parley())
        told.say(Argue(told.ids["A"], "reason"), [1])
        told.say(Argue(told.ids["A"], "reason"), [2])
        told.refuses(Parley(), "heard enough")
        if told.world.round == 0:
            told.say(Begin())
            assert told.world.round == 1
            told.turn("A")
    assert told["A"].actions == 2


def test_the_mindless_cannot_be_parleyed_with():
    told = tale(site("@..f", key={"f": {"creature": "zombie", "band": "first"}}))
    told.refuses(Parley(), "can be talked to")


def test_the_sturdiest_leads_until_another_is_put_in_front():
    told = tale(story(), CONTENT.heroes["ilsabet"], CONTENT.heroes["brumtha"])
    assert membership.leader(told.play) is told["B"]
    told.journey.leader = told.ids["A"]
    assert membership.leader(told.play) is told["A"]


def test_sneaking_up_on_something_does_not_try_to_stop_on_a_found_trap():
    lever = {"label": "Pull the lever", "at": "L", "upshot": {"end": "won"}}
    told = tale(site("@.....t.L", ways=[lever]))
    told.world.traps[0].found = True
    told.hold("A", "stealth")
    told.walk(8, 0, [10])
    assert told["A"].square == grid.at(7, 0)
