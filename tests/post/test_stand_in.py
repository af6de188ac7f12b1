"""What is spared of a Multiverse player who is away: their potions, and their last Essence."""

import pytest

from delve.games.multiverse.absence import ABSENCE
from delve.games.multiverse.campaign.scenes import Take
from delve.games.multiverse.combat.talents import Accept
from delve.games.multiverse.encounter.lingering import Remedy, Withhold
from delve.games.multiverse.heroes.hero_rules import fresh_gear
from delve.games.multiverse.model.world import TalentUse
from delve.games.multiverse.party.talents_between_fights import Tend
from delve.games.multiverse.post import standing
from tests.multiverse.campaign.kit import PLAIN, story, tale
from tests.multiverse.kit import adding, hazard, hero, scene, talent

POTION = "healing_draught"
CONTENT = adding(
    hazard("flames", effect={"success": [{"do": "state", "state": "burning", "rounds": 3}]}),
    talent("douse", target="ally", essence=1, effect={"success": [{"do": "end", "state": "burning"}]}),
    talent("balm", target="ally", effect={"success": [{"do": "heal", "dice": "5"}]}, elements=["healing"]),
    to=PLAIN,
)


def stand_in(told):
    return ABSENCE.stand_in(told.game, told.state, told.prompt, frozenset())


def a_friend_on_fire(essence):
    trap = story(ways=[{"label": "On", "upshot": {"hazard": "flames"}}])
    told = tale(trap, hero(), hero(talents=["douse"]), content=CONTENT)
    told.set("A", heroics=0)
    told.set("B", essence=essence)
    told.say(Take("On"), [15])
    assert told.asked == ("B", "remedy")
    return told


def test_first_aid_by_standing_order_spends_essence_while_there_is_more():
    told = a_friend_on_fire(essence=2)
    assert isinstance(standing.answered(told.play, told.prompt).standing_answer, Remedy)


def test_first_aid_that_takes_the_last_essence_is_asked_and_silence_keeps_it():
    told = a_friend_on_fire(essence=1)
    assert standing.answered(told.play, told.prompt).standing_answer is None
    assert stand_in(told) == Withhold(told.ids["B"])


def test_a_friends_healing_does_not_take_the_last_essence_of_somebody_who_is_away():
    told = tale(story(), hero(talents=["balm"]), hero(), content=CONTENT)
    told.set("B", hits=2, essence=1)
    told.say(Tend(told.ids["A"], TalentUse("balm", told.ids["B"])))
    assert stand_in(told) == Accept(False, "balm")


@pytest.mark.parametrize("hits", [1, 0])
def test_a_missed_turn_gives_a_potion_only_to_the_dying(hits):
    fight = scene("A B . . . . . . . . . . . f", A=hero(gear=["sword", *[POTION] * 3]))
    fight.set("B", hits=hits)
    fight.turn("A")
    bots, away = fight.game.bot(fight.state, fight.prompt, frozenset()), stand_in(fight)
    assert bots.deed.item == POTION
    assert (away == bots) == (hits == 0)


def test_a_deadline_leaves_a_wounded_heros_potions_alone(found):
    club = found("multiverse").reach_the_fight()

    def bobs(world):
        return next(hero for hero in world.heroes if hero.role == club.roles["Bob"])

    def potions():
        return sum(gear.left for gear in bobs(club.table.state.world).gear if gear.item == POTION)

    def wound(draft):
        bob = bobs(draft.state.world)
        bob.gear += 3 * (fresh_gear(draft.game.content, POTION),)
        for actor in draft.state.world.present:
            actor.hits = 1 if actor is bob else 500

    club.play_turn("Ann")
    club.play_turn("Cy")
    club.arrange(wound)
    before = potions()
    club.wait(hours=1)
    assert (club.said("Time is up for Bob"), potions()) == (1, before)
