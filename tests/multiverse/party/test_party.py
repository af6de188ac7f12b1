"""Levels, and a party whose members come and go."""

from random import Random

import pytest
from msgspec.structs import replace

from delve.games.multiverse.adventure.conclusion import ReturnHome
from delve.games.multiverse.campaign.scenes import Embark
from delve.games.multiverse.combat.talents import Accept
from delve.games.multiverse.entries.combat import Gear
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import NO_MAGIC
from delve.games.multiverse.model.world import TalentUse
from delve.games.multiverse.party.advancement import Learn, Raise
from delve.games.multiverse.party.lobby import Bring, Enlist, Retire, SitOut
from delve.games.multiverse.party.talents_between_fights import Tend
from delve.games.multiverse.referee.story_tools import Award, Finish
from tests.multiverse.campaign.kit import PLAIN, site, story, tale
from tests.multiverse.kit import CONTENT, Fight, brumtha, ez, hero


def choose_everything(told):
    while choice := next((prompt for prompt in told.prompts if prompt.kind == "advance"), None):
        assert choice.lasting
        told.say(choice.open_options[0].answer)


@pytest.mark.parametrize(("experience", "level"), [(99, 1), (100, 2), (250, 3), (450, 4), (700, 5)])
def test_experience_brings_levels_and_hits_at_once(experience, level):
    told = tale(story())
    told.say(Award(experience))
    assert (told["A"].kind.level, told["A"].hits) == (level, 20 + 5 * (level - 1))


def test_the_sheets_slots_open_at_levels_three_and_four_and_attributes_rise_at_two_and_five():
    told, due = tale(story(), brumtha), []
    for experience in (100, 150, 200, 250):
        told.say(Award(experience))
        due.append({answer.slot for answer in told.offered(Learn)} | {"attribute" for _ in told.offered(Raise)})
        choose_everything(told)
    assert due == [{"attribute"}, {"free_3"}, {"class_4"}, {"attribute"}]
    record = told.view().actors[0].sheet.record
    assert (record.level, list(hero_rules.mistakes(PLAIN, record))) == (5, [])


def test_raising_endurance_raises_what_follows_from_it():
    told = tale(story())
    told.say(Award(100))
    told.say(Raise(told.ids["A"], "endurance"))
    assert (told["A"].hits, told["A"].essence, told.defenses("A")[2]) == (20 + 5 + 2, 3, 13)


def test_a_newcomer_joins_at_the_partys_level_from_below_or_above():
    told = tale(story())
    told.say(Award(250))
    veteran = hero_rules.completed(PLAIN, replace(brumtha, level=5), Random(1))
    told.say(Bring("ez"), role="p2")
    told.say(Enlist(veteran), role="p3")
    assert [(actor.name, actor.kind.level) for actor in told.world.party][1:] == [
        ("Ez", 3),
        ("Tojo", 3),
        ("Brumtha", 3),
    ]
    assert "class_4" not in told.world.heroes[-1].build.talents


def test_a_party_that_has_not_played_rises_to_a_seasoned_hero():
    lobby = Fight(PLAIN)
    lobby.say(Bring("odrun"), role="p1")
    lobby.say(Enlist(replace(brumtha, level=3)), role="p2")
    assert [actor.kind.level for actor in lobby.world.heroes] == [3, 3]


@pytest.mark.rule("M01")
def test_an_illegal_hero_cannot_join():
    Fight(PLAIN).refuses(Enlist(replace(ez, boosts={"might": 7})), "boosts.might", role="p1")


def test_retiring_a_living_hero_is_a_lasting_choice_for_their_own_seat():
    lobby = Fight(PLAIN)
    lobby.say(Bring("craw"), role="p1")
    offering = [prompt for prompt in lobby.prompts if any(option.answer == Retire("p1") for option in prompt.options)]
    assert [(prompt.role, prompt.lasting) for prompt in offering] == [("p1", True)]
    lobby.say(Retire("p1"), role="p1")
    assert not lobby.world.party


def test_a_hero_sits_out_with_their_companion_and_comes_back_at_the_partys_level():
    told = tale(story(), hero(), ez)
    told.say(SitOut("p2", True))
    assert [actor.name for actor in told.world.party] == ["Hero 0"]
    told.refuses(SitOut("p1", True), "Somebody has to")
    told.refuses(Bring("craw"), role="p2")
    told.say(Award(100))
    told.say(SitOut("p2", False))
    assert [actor.kind.level for actor in told.world.party] == [2, 2, 2]


@pytest.mark.rule("M25")
def test_healing_between_encounters_still_costs_essence():
    told = tale(story(), hero(talents=["salve"]), hero())
    told.set("B", hits=3)
    healing = Tend(told.ids["A"], TalentUse("salve", told.ids["B"]))
    told.say(healing)
    told.say(healing)
    told.say(Accept(True, "salve"))
    assert (told["B"].hits, told["B"].essence) == (13, 0)
    told.refuses(healing, "no Essence")


def test_a_spell_is_not_offered_for_somebody_who_stands_in_dead_magic():
    told = tale(site(f"@@{NO_MAGIC}"), hero(talents=["mend"]), CONTENT.heroes["brumtha"])
    told["B"].gear, told["B"].square = (Gear("doomhammer", dings=1),), grid.at(2, 0)
    told.refuses(Tend(told.ids["A"], TalentUse("mend", told.ids["B"])), "Magic is suppressed where")


def test_the_next_adventure_begins_a_week_later_with_everyone_whole():
    told = tale(story())
    told.set("A", hits=1, essence=0)
    told.say(Finish("victory"))
    told.say(ReturnHome())
    told.say(Embark("tale"), [1])
    assert (told.clock, told["A"].hits, told["A"].essence, told.world.experience) == ((7, 6, 0), 20, 2, 80)
