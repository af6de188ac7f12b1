"""A roll asks one question at most: what comes of it."""

import pytest

from delve.games.adventurers.combat.traps import Attempt, spring
from delve.games.adventurers.core.health import Resilience
from delve.games.adventurers.core.loot import Take, make
from delve.games.adventurers.core.magic_details import Conjure
from delve.games.adventurers.core.narration import AddDetail, BuyNarration, Narrate, RewardDetail, SellNarration, Veto
from delve.games.adventurers.core.trait_tests import Keep, UseMagic
from delve.games.adventurers.expedition.anytime_actions import SetPace, SetStandingOrder
from delve.games.adventurers.expedition.camping import Camp, Rest
from delve.games.adventurers.model.entries import Approach
from delve.games.adventurers.model.events import HazardRolled, Narrated
from tests.adventurers.kit import CONTENT, fight, room, trap


def rolled(white, black, difficulty=8, ap=5, hazard=5):
    """The Knight tests Shoot 4."""
    table = room("knight", ap, hazard)
    table.call("knight", "shoot", difficulty)
    table.roll(white, black)
    return table


def keep_prompt(table):
    return next(prompt for prompt in table.prompts if prompt.kind == "keep")


def sprung(table, hazard):
    play = table.game.play(table.state)
    spring(play, hazard)
    play.run_until_prompt()
    return table


@pytest.mark.rule("A04", "A06")
def test_one_answer_keeps_the_die_and_tells_the_detail_after_the_blow():
    table = fight("knight goblin")
    table.plan("knight", "strike", "goblin")
    table.go(idle=True)
    table.roll(6, 1)
    table.say("knight", Keep("white", consequence="edge", target="p1", text="I have its measure."))
    assert (table["goblin"].health, [edge.amount for edge in table["knight"].edges]) == (2, [1])
    told = [type(notice.event).__name__ for notice in table.log]
    assert told.index("HealthChanged") < told.index("Narrated")
    assert (table.told(Narrated)[0].text, table.world.narrations) == ("I have its measure.", [])


def test_words_are_kept_when_the_result_makes_their_consequence_pointless():
    table = fight("viking goblin orc", goblin={"health": 2})
    table.plan("viking", "strike", "goblin")
    table.go(idle=True)
    table.roll(6, 6)
    table.say("viking", next(o.answer for o in keep_prompt(table).options if o.on is False))
    table.say("viking", Keep("white", consequence="shove", target=table["goblin"].id, text="Over it goes."))
    assert [(told.consequence, told.text) for told in table.told(Narrated)] == [("color", "Over it goes.")]


@pytest.mark.rule("A05")
def test_the_gamemasters_narration_gives_a_consequence_only_if_it_is_bought():
    table = rolled(1, 6)
    table.refuses("knight", Keep("black", consequence="edge", target="p1"))
    table.refuses("knight", Keep("black", sell=True))
    table.say("knight", Keep("black", buy=True, consequence="edge", target="p1"))
    assert (table.pools, len(table["knight"].edges)) == ((4, 6), 1)


@pytest.mark.rule("A05")
@pytest.mark.parametrize(("color", "die"), [("white", 6), ("black", 1)])
@pytest.mark.parametrize("at_once", [True, False])
def test_the_roller_hands_their_own_narration_over_for_a_point(color, die, at_once):
    table = rolled(die, die)
    table.say("knight", Keep(color, sell=at_once))
    if not at_once:
        table.say("knight", SellNarration(table.narration.id))
    assert (table.narration.narrator, table.pools) == ("story", (6, 4))
    table.refuses("knight", BuyNarration(table.narration.id))
    table.say("story", Narrate(table.narration.id, "hinder", "p1"))
    assert [edge.amount for edge in table["knight"].edges] == [-2]


@pytest.mark.rule("A05", "A09")
def test_no_point_comes_from_an_empty_pool_a_second_try_or_a_roll_made_at_will():
    rolled(6, 6, hazard=0).refuses("knight", Keep("white", sell=True), "Hazard Pool")
    table = rolled(6, 6)
    table.say("knight", Keep("white", consequence="color"))
    table.say("party", Veto(table.world.area.details[0].id))
    table.refuses("knight", SellNarration(table.narration.id))
    table = room("wizard")
    table.say("wizard", Conjure(2))
    table.roll(6, 6)
    table.refuses("wizard", Keep("white", sell=True))


@pytest.mark.parametrize(("difficulty", "color"), [(5, "white"), (11, "black")])
def test_a_certain_test_asks_nothing_and_its_narration_is_not_wasted(difficulty, color):
    table = rolled(3, 3, difficulty)
    assert keep_prompt(table).standing_answer == Keep(color, consequence="edge", target="p1")
    table.say("knight", SetPace("every"))
    assert keep_prompt(table).standing_answer is None


@pytest.mark.parametrize("difficulty", [6, 10])
def test_an_open_test_is_asked_about(difficulty):
    assert keep_prompt(rolled(3, 3, difficulty)).standing_answer is None


def test_nothing_is_asked_when_the_gamemaster_narrates_and_no_ap_could_change_that():
    assert keep_prompt(rolled(1, 6, ap=0)).standing_answer == Keep("black")


@pytest.mark.rule("A36", "A37")
@pytest.mark.parametrize(("who", "foe"), [("knight", "goblin"), ("shieldmaiden", "witch")])
@pytest.mark.parametrize("pace", ["usual", "swift"])
def test_an_automatic_keep_never_skips_tough_or_ward(who, foe, pace):
    table = fight(f"{who} {foe}")
    table.say(who, SetPace(pace))
    table.go()
    table.roll(6)
    table.world.tests[-1].asked = False  # As for the second victim of a Burst.
    table.roll(1, 1)
    assert keep_prompt(table).standing_answer is None
    table.set_pools(0, 5)
    assert keep_prompt(table).standing_answer is not None


@pytest.mark.rule("A37")
def test_a_standing_order_for_tough_does_not_skip_ward():
    table = fight("knight+ward witch")
    table.say("knight", SetStandingOrder("tough", "always"))
    table.go()
    table.roll(6)
    table.roll(1, 1)
    assert keep_prompt(table).standing_answer is None


def pit(trait, victims="volunteer"):
    return trap("pit", victims=victims, approaches=(Approach(label="Cross", trait=trait, difficulty=9),))


@pytest.mark.rule("A34")
def test_magic_meets_an_obstacle_for_one_ap():
    table = sprung(room("wizard"), pit("defense"))  # Defense 2, Magic 6.
    (option,) = table.options("party", Attempt)
    assert [(trait, chance * 36) for trait, chance in option.odds] == [("magic", 32), ("defense", 0)]
    table.say("party", option.answer)
    table.roll(3, 1)
    assert keep_prompt(table).standing_answer is None
    table.say("wizard", UseMagic())
    kept = table.keep()
    assert (kept.trait, kept.success, table.pools, table["wizard"].health) == ("magic", True, (4, 6), 1)


@pytest.mark.rule("A34")
def test_magic_meets_a_trap_that_attacks():
    table = sprung(room("wizard"), CONTENT.traps["dart"])
    table.roll(4)
    table.roll(2, 2)
    table.say("wizard", UseMagic())
    assert table.keep().success


@pytest.mark.rule("A23", "A34")
@pytest.mark.parametrize(
    ("who", "trait", "ap"),
    [("wizard", "strike", 5), ("wizard", "shoot", 5), ("wizard", "health", 0), ("bard", "defense", 5)],
)
def test_magic_needs_spellcasting_and_ap_and_never_replaces_strike_or_shoot(who, trait, ap):
    table = sprung(room(who, ap), pit(trait, "one"))
    table.roll(*[5 if who == "bard" else 3] * 2)
    assert not table.offered(who, UseMagic)


@pytest.mark.rule("A34")
def test_magic_is_no_defense_in_a_fight():
    table = fight("wizard goblin")
    table.go()
    table.roll(4)
    table.roll(3, 3)
    table.refuses("wizard", UseMagic())


@pytest.mark.rule("A22", "A39")
def test_a_camp_renews_heroic_resilience():
    table = room("dwarf")
    table["dwarf"].health = 1
    table.say("dwarf", Resilience())
    table.refuses("dwarf", Resilience(), "once")
    table.say("party", Camp())
    table.say("dungeon", Rest(1))
    table.say("dwarf", Resilience())
    assert table["dwarf"].health == 4


def drop_gem(table):
    gem = make(table.game.play(table.state), CONTENT.treasures["gem"])
    table.world.area.loot.append(gem)
    return gem.id


@pytest.mark.rule("A18")
def test_the_players_say_who_of_those_beside_an_item_picks_it_up():
    table = fight("knight dwarf | elf | goblin")
    gem = drop_gem(table)
    table.go(idle=True)
    assert table.asked == ("party", "pick_up")
    table.refuses("party", Take(gem, "p3"))
    table.say("party", Take(gem, "p2"))
    assert [len(who.items) for who in table.world.party] == [0, 1, 0]


def test_between_fights_an_item_goes_to_whoever_is_named():
    table = room("knight dwarf")
    table.say("knight", Take(drop_gem(table), "p2"))
    assert [len(who.items) for who in table.world.party] == [0, 1]


@pytest.mark.rule("A07")
def test_the_automatic_gamemaster_sometimes_rewards_a_detail_and_more_often_a_written_one():
    def rewarded(area, text):
        table = room("knight")
        table.world.areas[area], table.world.here = table.world.area, area
        table.say("knight", AddDetail())
        table.say("knight", Narrate(table.narration.id, "color", text=text))
        prompt = next(prompt for prompt in table.prompts if prompt.kind == "detail")
        if answer := table.game.bot(table.state, prompt, frozenset()):
            table.say("story", answer)
            assert table.pools == (5, 5) and not table.options("story", RewardDetail)
        return answer is not None

    stock, written = (sum(rewarded(str(area), text) for area in range(40)) for text in ("", "I bow to the rats."))
    assert 0 < stock < written < 40


@pytest.mark.rule("A06")
@pytest.mark.parametrize("consequence", ["withdraw", "shove"])
def test_a_foe_parted_from_its_victim_in_mid_turn_follows_and_strikes_at_a_penalty(consequence):
    table = fight(". | knight troll")
    table.plan("knight", "strike", "troll")
    table.go()
    table.roll(6, 6)
    target = table["troll" if consequence == "shove" else "knight"].id
    table.say("knight", Keep("white", consequence=consequence, target=target))
    table.roll(3)
    assert table["troll"].place == table["knight"].place
    assert [blow.rating for blow in table.told(HazardRolled)] == [4 - 1]


@pytest.mark.rule("A06", "A29")
def test_a_paralyzed_foe_cannot_follow():
    table = fight(". | knight troll")
    table.plan("knight", "strike", "troll")
    table["troll"].held = True
    table.go()
    table.roll(6, 6)
    table.say("knight", Keep("white", consequence="withdraw", target="p1"))
    assert (table.asked[1], table.told(HazardRolled)) == ("orders", [])


@pytest.mark.rule("A07")
@pytest.mark.parametrize(("consequence", "target", "place"), [("withdraw", "p1", 0), ("cover", None, 1)])
def test_a_veto_after_play_has_moved_on_takes_back_only_the_words(consequence, target, place):
    table = fight(". | knight | troll")
    table.say("knight", AddDetail())
    table.say("knight", Narrate(table.narration.id, consequence, target))
    table.go(idle=True)
    table.say("party", Veto(table.world.area.details[0].id))
    assert table["knight"].place == place
    assert [answer.consequence for answer in table.offered("knight", Narrate)] == ["color"]


@pytest.mark.rule("A07")
def test_a_veto_does_not_rid_the_party_of_the_automatic_gamemasters_consequence():
    table = fight("knight | troll")
    table.say("story", AddDetail())
    table.say("story", Narrate(table.narration.id, "gloom"))
    table.go(idle=True)
    table.say("party", Veto(table.world.area.details[0].id))
    prompt = next(prompt for prompt in table.prompts if prompt.kind == "narrate")
    assert prompt.unseen and table.game.bot(table.state, prompt, frozenset()).consequence == "gloom"
