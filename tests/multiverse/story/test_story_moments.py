"""What storylets, allies, verdicts and deaths do in a Multiverse adventure."""

import pytest

from delve.games.multiverse.adventure import conclusion
from delve.games.multiverse.combat import health
from delve.games.multiverse.model.events import Fell
from delve.games.multiverse.party.lobby import Bring, Retire
from delve.story import campaign, telling
from delve.story.events import StoryTold
from tests.multiverse.story.kit import Chapter, storylet

SMITH = {"smith": {"tags": ["smith"], "name": "Hester", "pronoun": "she", "new": "A smith."}}
VERDICT = storylet(
    "verdict",
    choices=[
        {"label": "Jail", "result": {"changes": {"villain": {"status": "captive"}}}},
        {"label": "Kill", "result": {"changes": {"villain": {"status": "dead"}}}},
    ],
)


def setting_out(structure="hunt", **result):
    told = Chapter(structure, storylet("outset", cast=SMITH, result=result))
    told.take("Set out")
    return told


def strength(told):
    return sum(foe.hits for foe in told.foes)


def test_a_result_becomes_silver_food_hits_and_heroics():
    plain, told = setting_out(), setting_out(coin=2, supplies=-1, health=-2, luck=1)
    silver = [sum(hero.silver for hero in each.world.heroes) for each in (plain, told)]
    assert silver[1] - silver[0] == 20
    assert told.journey.food == plain.journey.food * 2 // 3
    for before, after in zip(plain.world.heroes, told.world.heroes, strict=True):
        assert (after.hits, after.heroics) == (before.hits - round(0.3 * before.hits), before.heroics + 1)


def test_time_in_hand_lengthens_the_deadline_and_time_lost_passes():
    plain = setting_out()
    assert setting_out(time=1).journey.adventure.clocks["lead"].segments == 6
    assert setting_out(time=-1).world.minutes - plain.world.minutes == 8 * 60


def test_time_lost_on_the_way_to_a_siege_is_a_preparation_lost():
    assert setting_out("siege", time=-1).journey.adventure.clocks["dusk"].segments == 2


def test_a_clue_is_the_structures_first_and_a_fight_is_with_its_patrol():
    assert setting_out(clue=True).journey.clues == ["first_sign"]
    assert setting_out(fight=True).journey.engaged == ["patrol"]


def test_foes_make_the_last_fight_easier_or_harder():
    easy, plain, hard = (strength(setting_out(foes=foes).meet_villain()) for foes in (-3, 0, 3))
    assert easy < plain < hard


def test_an_ally_joins_the_last_fight_and_one_who_dies_there_stays_dead():
    told = setting_out(ally="smith").meet_villain()
    (ally,) = (actor for actor in told.world.present if actor.name == "Hester")
    assert ally.side == "heroes"
    health.remove_from_play(told.game.play(told.state), ally, "dead")
    assert told.play().card("Hester").status == "dead"


@pytest.mark.parametrize(("choice", "status"), [(0, "captive"), (1, "dead")])
def test_a_beaten_villain_is_down_until_the_verdict(choice, status):
    told = Chapter("hunt", VERDICT)
    told.play(lambda: told.prompt.kind == telling.KIND)
    assert [(fell.fate, fell.down) for fell in told.told(Fell) if fell.name == "Old Nine-Teeth"] == [
        ("surrendered", True)
    ]
    assert told.card("Old Nine-Teeth").status == "well" and not told.prompt.advised
    told.say(telling.Choose(choice))
    assert (told.outcome, told.card("Old Nine-Teeth").status) == ("victory", status)


def test_a_death_is_mourned_once():
    told = Chapter("hunt", storylet("death", text="{fallen} is gone."), party=("brumtha", "ez", "craw")).meet_villain()
    health.remove_from_play(told.game.play(told.state), told.world.heroes[1], "dead")
    assert [event.text for event in told.play().told(StoryTold)].count("Ez is gone.") == 1


def test_a_party_that_turns_back_gets_its_structures_ending():
    told = setting_out()
    told.say(conclusion.Abandon())
    assert (told.outcome, told.journey.ending.name) == ("retreat", "The hunt is given up")


def test_the_campaign_goes_on_when_the_whole_party_has_died():
    told = Chapter("hunt").meet_villain()
    for hero in told.world.heroes:
        health.remove_from_play(told.game.play(told.state), hero, "dead")
    told.say(told.prompt.open_options[0].answer)
    assert told.play().journey.ending.name == "Nobody comes back"
    told.say(conclusion.ReturnHome())
    saga = told.world.saga
    assert saga.arc and saga.menace > 0
    told.say(Bring("craw"), role="p1")
    for slot in ("p2", "p3", "p4"):
        told.say(Retire(slot))
    told.say(campaign.AnswerCall(saga.calls[0].call))
    assert [hero.name for hero in told.world.heroes] == ["Craw"] and told.journey.at == "home"


def test_a_ready_hero_who_has_died_is_replaced_under_a_new_name():
    told = Chapter("hunt", party=("brumtha", "ez", "craw")).meet_villain()
    health.remove_from_play(told.game.play(told.state), told.world.heroes[1], "dead")
    told.play().say(conclusion.ReturnHome())
    told.say(Bring("ez"), role="p2")
    (newcomer,) = (hero for hero in told.world.heroes if hero.role == "p2")
    assert newcomer.name in [name for names in told.game.content.name_lists.values() for name in names.she]
    assert told.card("Ez").status == "dead"


def test_clues_on_the_way_cannot_solve_a_mystery_and_give_an_edge_instead():
    told = Chapter("mystery", *(storylet(slot, result={"clue": True}) for slot in ("outset", "road")))
    told.take("Set out")
    told.tackle()
    assert told.journey.clues == ["first_mark"]
    assert any(held.name == "Edge" for hero in told.world.heroes for held in hero.conditions)
