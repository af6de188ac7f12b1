"""A dead Hero stays with the party, with all that they had, until they are revived or laid to rest."""

import msgspec
import pytest
from msgspec.structs import replace

from delve.games.multiverse.adventure.conclusion import ReturnHome
from delve.games.multiverse.campaign.encounter_end import MoveOn
from delve.games.multiverse.campaign.scenes import Embark
from delve.games.multiverse.combat.endings import End
from delve.games.multiverse.combat.reactions import DeclineReaction
from delve.games.multiverse.model.world import TalentUse
from delve.games.multiverse.party.inventory import Attune
from delve.games.multiverse.party.lobby import Bring, Retire, SitOut
from delve.games.multiverse.party.remains import ShareSilver, TakeGear
from delve.games.multiverse.party.talents_between_fights import Tend
from delve.games.multiverse.referee.combat_tools import Call
from delve.games.multiverse.referee.story_tools import Finish, Stage
from delve.kernel.seats import REFEREE
from tests.multiverse.campaign.kit import PLAIN, site, story, tale
from tests.multiverse.kit import adding, ez, hero, item, scene, talent

pytestmark = pytest.mark.rule("M47")
RAISE = talent("raise", target="corpse", effect={"success": [{"do": "revive", "amount": 5}]})
CONTENT = adding(
    RAISE, item("anvil", mass=11), item("relic", mass=11, rare=True), item("charm_stone", attune=True), to=PLAIN
)


def bereaved(first, place=None):
    """The first Hero has died, and their player has brought in Brumtha."""
    told = tale(place or story(), first, hero(talents=["raise"]), content=CONTENT)
    told.set("A", essence=0, hits=0)
    told.say(DeclineReaction())
    told.say(Bring("brumtha"), role="p1")
    return told


def carried(actor):
    return [gear.item for gear in actor.gear]


def seats(told):
    return {role.name: role.id for role in told.game.roles(told.state) if role.kind == "player" and not role.empty}


@pytest.mark.parametrize("place", [story(), site("@....\n.....")])
def test_the_living_take_gear_and_silver_from_the_body_once(place):
    told = bereaved(hero(gear=["bow"], silver=10), place)
    take, share = TakeGear(told.ids["B"], told.ids["A"], 0, "bow"), ShareSilver(told.ids["A"])
    before = sum(actor.silver for actor in told.world.heroes)
    told.say(take)
    told.say(share)
    assert (carried(told["A"]), carried(told["B"])) == ([], ["sword", "bow"])
    assert (told["A"].silver, sum(actor.silver for actor in told.world.heroes)) == (0, before + 10)
    told.refuses(take, role="p2")
    told.refuses(share, role="p2")


def test_the_body_can_be_revived_even_in_the_next_adventure_and_then_has_a_seat_again():
    told = bereaved(hero(gear=["bow"], silver=10))
    assert seats(told) == {"Brumtha": "p1", "Hero 1": "p2"}
    told["A"].brought = None  # A veteran, whose kin claim nothing.
    told.say(Finish("victory"))
    told.say(ReturnHome())
    told.say(Embark("tale"), [1])
    told.say(Tend(told.ids["B"], TalentUse("raise", told.ids["A"])))
    assert (told["A"].fate, told["A"].hits, carried(told["A"]), told["A"].silver) == (None, 5, ["bow"], 10)
    assert len(set(seats(told).values())) == len(told.world.heroes) == 3


def test_the_companion_stays_with_the_party():
    told = bereaved(ez)
    told.say(Finish("victory"))
    told.say(ReturnHome())
    assert "Tojo" in seats(told)
    assert "Tojo" in [actor.name for actor in told.world.present]


def test_a_hero_who_is_replaced_in_a_fight_is_still_there_after_it():
    fight = scene("A B . . f", A=hero("first", gear=["bow"], silver=10))
    fight.set("A", essence=0, hits=0)
    fight.say(DeclineReaction())
    fight.say(Bring("brumtha"), role="p1")
    fight.say(End("victory"), role=REFEREE)
    fight.say(MoveOn())
    assert (fight["A"].fate, carried(fight["A"]), fight["A"].silver) == ("dead", ["bow"], 10)
    assert fight.offered(Embark), "a body whose seat is filled holds nothing up"


def test_laying_to_rest_shares_out_all_but_a_common_item_that_would_hamper():
    told = tale(story(), hero(gear=["bow", "anvil", "relic"], silver=10), hero(), content=CONTENT)
    told["A"].brought = None  # A veteran, whose kin claim nothing.
    told.set("A", essence=0, hits=0)
    told.say(DeclineReaction())
    told["B"].gear = ()
    told.say(Retire("p1"))
    assert (sorted(carried(told["B"])), told["B"].silver) == (["bow", "relic"], 10)
    assert [actor.name for actor in told.world.party] == ["Hero 1"]
    assert "The party leaves Anvil behind." in [told.game.describe_event(event).text for event in told.heard]


def test_the_last_hero_cannot_be_laid_to_rest_until_there_is_somebody_to_inherit():
    told = tale(story())
    told.set("A", essence=0, hits=0)
    told.refuses(Retire("p1"), "Bring in a Hero first")


def test_a_roll_that_a_replaced_hero_died_in_the_middle_of_still_has_somebody_to_make_it():
    told = bereaved(hero())
    told.set("A", hits=5)
    told.say(Call(told.ids["A"], "might", 12))
    told.set("A", hits=0)
    while told.offered(DeclineReaction):
        told.say(DeclineReaction())
    assert told["A"].fate == "dead"
    assert told.prompt.role in [role.id for role in told.game.roles(told.state)]


def test_a_newcomer_does_not_take_the_name_of_a_hero_who_is_sitting_out():
    told = tale(story())
    told.say(Bring("brumtha"), role="p2")
    told.say(SitOut("p2", True))
    told.say(Stage(name="Elsewhere"))
    told.say(Bring("brumtha"), role="p3")
    told.say(SitOut("p2", False))
    assert sorted(actor.name for actor in told.world.heroes) == ["Brumtha", "Brumtha 2", "Hero 0"]


def test_an_inherited_item_must_be_attuned_anew_and_the_log_of_that_can_be_loaded():
    told = bereaved(hero(gear=["charm_stone"]))
    told["A"].gear = (replace(told["A"].gear[0], attuned=True),)
    told.say(TakeGear(told.ids["B"], told.ids["A"], 0, "charm_stone"))
    assert not told["B"].gear[1].attuned
    told.say(Attune(told.ids["B"], 1, "charm_stone"))
    assert told["B"].essence == 1
    for event in told.heard:
        assert msgspec.json.decode(msgspec.json.encode(event), type=told.game.event_type) == event


def test_the_delve_master_can_revive_the_last_hero_in_a_scene():
    told = tale(story())
    told.set("A", essence=0, hits=0)
    told.set("A", hits=3)
    assert (told["A"].fate, told["A"].hits) == (None, 3)
