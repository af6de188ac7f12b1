"""The other side of a parley answers and makes demands, and peace has a price."""

from random import Random

import pytest

from delve.games.multiverse.campaign.encounter_end import MoveOn
from delve.games.multiverse.campaign.social_conflict import (
    Argue,
    Concede,
    MeetDemand,
    Parley,
    SocialConflict,
    StartContest,
    look_beaten,
)
from delve.games.multiverse.encounter.lifecycle import Begin
from delve.games.multiverse.generator.adventures import adventure
from delve.games.multiverse.model.campaign_events import Narrated
from delve.games.multiverse.referee.story_tools import Cut
from delve.games.multiverse.wording import questions
from tests.multiverse.campaign.kit import site, story, tale
from tests.multiverse.campaign.test_suggestions import step
from tests.multiverse.kit import CONTENT, hero

TERMS = {"stakes": "Go.", "mark": 10, "resolve": 2, "patience": 3, "wants": "gain", "hates": "pride"}
WORDS = {name: name for name in ("greets", "pleased", "offended", "agrees", "refuses", "yields")}
WORDS |= {"swayed": ["hm", "aha"], "unmoved": ["no", "never"]}
SPOILS = {"text": "Loot.", "silver": 30, "items": ["torch"], "flags": ["quiet"]}


def demand(**price):
    return {"say": "Pay.", "label": "Pay", **price}


def facing(*demands, party=None, drawing="@..f", terms=None, **band):
    voice = WORDS | {"demands": demands}
    band = {"name": "First", "parley": TERMS | (terms or {}), "voice": voice, "won": SPOILS} | band
    return tale(site(drawing), party or hero(silver=20), bands={"first": band})


def won_over(*demands, **rest):
    told = facing(*demands, **rest)
    told.say(Parley())
    told.say(Argue(told.ids["A"], "sway", "gain"), [15])
    return told


def spoken(told):
    return [event.text for event in told.told(Narrated) if event.speaker]


def test_they_answer_each_argument_and_do_not_repeat_themselves():
    told = facing(terms={"resolve": 9, "patience": 4})
    told.say(Parley())
    for lever, die in [("mercy", 15), ("gain", 15), ("gain", 15), ("mercy", 4), ("pride", 15), ("mercy", 4)]:
        told.say(Argue(told.ids["A"], "sway", lever), [die])
    assert told.view().journey.contest.said == "never"
    told.say(Argue(told.ids["A"], "reason"), [4])
    assert spoken(told) == ["greets", "hm", "pleased", "aha", "no", "offended", "never", "refuses"]


def test_there_is_no_peace_until_a_demand_is_met_and_then_they_keep_their_spoils():
    told = won_over(demand(silver=15))
    assert (told.world.outcome, told.view().journey.contest.demanding, told.offered(Argue)) == (None, True, [])
    told.say(MeetDemand(0))
    told.say(MoveOn())
    assert (spoken(told)[-2:], told.foes, told["A"].silver, len(told["A"].gear)) == (["Pay.", "agrees"], [], 5, 1)
    assert {"first", "quiet"} <= set(told.journey.flags)


def test_each_price_is_shown_and_taken():
    price = demand(food=2, treasure=True, hours=3, fatigue=True, harm="4")
    told = won_over(price, party=hero(gear=["torch", "doomhammer"]))
    note = questions.question(told.play, told.prompt).buttons[0].note
    assert "2 rations, Hero 0's Doomhammer, 3 hours, Fatigue for all and 4 damage to Hero 0" in note
    told.say(MeetDemand(0))
    told.say(MoveOn())
    payer = told["A"]
    assert (told.journey.food, [gear.item for gear in payer.gear], told.clock) == (1, ["torch"], (0, 9, 0))
    assert (payer.hits, bool(payer.condition("fatigued"))) == (16, True)


def test_a_demand_that_the_party_cannot_meet_is_refused_with_the_reason():
    told = won_over(demand(silver=21), demand(food=4))
    told.refuses(MeetDemand(0), "the party has 20")
    told.refuses(MeetDemand(1), "the party has 3")
    assert step(told) == Concede()


def test_refusing_their_terms_starts_the_fight_with_an_edge_to_them_for_one_round():
    told = won_over(demand(silver=1))
    told.say(Concede())
    told.say(Begin())
    assert (spoken(told)[-1], told["A"].silver) == ("refuses", 20)
    assert [(held.name, held.until) for held in told.foes[0].conditions] == [("Edge", 1)]


def test_beaten_foes_ask_for_nothing_and_give_up_their_spoils():
    told = facing(demand(silver=15))
    told.foes[0].hits = 10
    told.say(Parley())
    told.say(Argue(told.ids["A"], "sway", "gain"), [6])
    told.say(MoveOn())
    assert (spoken(told)[-1], told["A"].silver) == ("yields", 50)


@pytest.mark.parametrize(("hurt", "mark"), [(None, 12), ("follower", 12), ("leader", 6)])
def test_a_leader_is_harder_to_talk_down_until_badly_hurt(hurt, mark):
    told = facing(drawing="@.ff", leader="Old Tom")
    for foe in told.foes:
        if hurt == ("leader" if foe.name == "Old Tom" else "follower"):
            foe.hits = 10
    told.say(Parley())
    assert told.play.top(SocialConflict).contest.mark == mark


AROUND_A_CORNER = "@.f#f\n...#.\n...#.\n....."


def test_a_hurt_follower_does_not_surrender_for_a_leader_who_is_out_of_sight():
    told = facing(demand(silver=15), drawing=AROUND_A_CORNER, leader="Old Tom")
    near, far = told.foes
    near.name, near.hits, far.name = "Foe", 10, "Old Tom"
    assert look_beaten(told.play)
    told.say(Parley())
    talk = told.play.top(SocialConflict)
    assert (talk.contest.mark, len(talk.voice.demands)) == (12, 1)


def test_a_band_whose_leader_is_dead_is_beaten_whoever_speaks_for_it():
    told = facing(drawing="@.ff", leader="Old Tom")
    next(foe for foe in told.foes if foe.name == "Old Tom").fate = "dead"
    told.say(Parley())
    assert told.play.top(SocialConflict).contest.mark == 6


def test_the_toll_is_for_the_foes_out_of_sight_too():
    told = won_over(drawing=AROUND_A_CORNER, voice=None)
    told.say(MeetDemand(0))
    assert told["A"].silver == 20 - 3 * 2 * 2


def test_another_band_cannot_make_peace_for_a_boss():
    key = {"g": {"creature": "foe", "band": "second", "boss": next(iter(CONTENT.bosses))}}
    bands = {"first": {"name": "First", "parley": TERMS}, "second": {"name": "Second", "parley": TERMS | {"mark": 19}}}
    told = tale(site("@.fg", key=key), bands=bands)
    told.say(Parley())
    assert told.play.top(SocialConflict).contest.mark == 19


def test_foes_written_with_no_voice_still_talk_and_ask_a_toll():
    told = won_over(party=hero(silver=20), voice=None)
    told.say(MeetDemand(0))
    assert (len(spoken(told)), told["A"].silver) == (4, 20 - 3 * 2)


def test_a_person_can_have_a_voice_and_a_price():
    person = {"name": "Pat", "text": "", "contest": TERMS | {"won": {"flags": ["told"]}}}
    told = tale(story(people=[person | {"voice": WORDS | {"demands": [demand(silver=2)]}}]), hero(silver=2))
    told.say(StartContest("Pat"))
    told.say(Argue(told.ids["A"], "sway", "gain"), [15])
    told.say(MeetDemand(0))
    assert (told["A"].silver, told.journey.flags) == (0, ["told"])


@pytest.mark.parametrize(("leader", "answer"), [("", Concede()), ("Old Tom", MeetDemand(1))])
def test_the_bot_meets_the_cheaper_demand_and_pays_dearly_only_to_a_leader(leader, answer):
    rich = hero(silver=100, gear=["doomhammer"])
    assert step(won_over(demand(treasure=True), demand(silver=90), party=rich, leader=leader)) == answer


def test_every_built_in_and_generated_parley_has_words_of_its_own():
    generated = [adventure(CONTENT, Random(seed), [CONTENT.heroes["ez"]] * 4, []) for seed in range(12)]
    for written in (*CONTENT.adventures.values(), *generated):
        for band in written.bands.values():
            assert not band.parley or (band.voice.greets and band.voice.demands), band.name


def test_each_band_that_has_been_paid_off_makes_the_next_hold_out():
    talkers = {"parley": TERMS, "voice": WORDS | {"demands": [demand(silver=1)]}}
    bands = {"first": {"name": "First", **talkers}, "second": {"name": "Second", **talkers}}
    told = tale(site("@.f"), hero(silver=2), bands=bands, scenes={"cellar": site("@.g")})
    told.say(Parley())
    told.say(Argue(told.ids["A"], "sway", "gain"), [15])
    told.say(MeetDemand(0))
    told.say(MoveOn())
    told.say(Cut("cellar"))
    told.say(Parley())
    assert told.play.top(SocialConflict).contest.mark == 12


@pytest.mark.parametrize(("boss", "answer"), [(None, Begin()), (next(iter(CONTENT.bosses)), Parley())])
def test_the_bot_talks_to_a_boss_however_weak_it_looks(boss, answer):
    key = {"f": {"creature": "foe", "band": "first", "boss": boss}}
    assert step(tale(site("@@@@.f", key=key), *[hero()] * 4)) == answer
