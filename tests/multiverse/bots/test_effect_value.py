"""A bot sees the use of effects that deal no damage, and only when they have one."""

from delve.games.multiverse.bots import action_value
from delve.games.multiverse.combat.reactions import DeclineReaction
from delve.games.multiverse.model.world import TalentUse
from tests.multiverse.kit import adding, creature, hero, scene, talent

spur = talent("spur", target="ally", range=6, effect={"success": [{"do": "spur", "amount": 2}]})
caster = hero(talents=["spur", "cleanse", "bless", "feint"], gear=["sword", "elixir_of_essence"])


def worth_of(fight, talent, target=None):
    return action_value.value_of_use(fight.play, fight["A"], TalentUse(talent, target and fight.ids[target]))


def ready(drawing, **cast):
    fight = scene(drawing, adding(spur), A=caster, **cast)
    fight.turn("A")
    return fight


def test_more_actions_are_worth_something_only_with_a_foe_at_hand():
    fight = ready("B . A g")
    assert worth_of(fight, "spur", "A") > 0 == worth_of(fight, "spur", "B")


def test_cleansing_is_for_the_afflicted():
    fight = scene("C B A . g", adding(spur), A=caster, g=creature(talents=["doom"]))
    fight.use("g", "doom", "C", [19])
    fight.say(DeclineReaction())
    fight.give("B", "immobilized", rounds=3)
    fight.turn("A")
    assert worth_of(fight, "cleanse", "B") > worth_of(fight, "cleanse", "C") > 0 == worth_of(fight, "cleanse", "A")


def test_cleansing_lifts_a_curse_and_leaves_a_blessing():
    fight = scene("A . g", adding(spur), A=caster, g=creature(talents=["doom"]))
    fight.use("g", "doom", "A", [19])
    fight.say(DeclineReaction())
    fight.use("A", "bless")
    fight.use("A", "cleanse", "A")
    assert [held.name for held in fight["A"].conditions] == ["Bless"]


def test_a_blessing_is_worth_more_among_friends_and_passes_foes_by():
    alone, together = ready("A . g . . . . . B C"), ready("B C A . g")
    assert worth_of(together, "bless") > 2 * worth_of(alone, "bless") > 0
    together.use("A", "bless")
    assert [letter for letter in "ABCg" if together[letter].conditions] == ["A", "B", "C"]


def test_essence_is_restored_only_when_it_runs_low():
    fight = ready("A B . g")
    fight.set("B", essence=0)
    assert worth_of(fight, "drink_essence", "B") > 0 == worth_of(fight, "drink_essence", "A")


def test_a_feint_is_wasted_on_the_outnumbered():
    assert worth_of(ready("A g . B"), "feint", "g") > 0 == worth_of(ready("A g B"), "feint", "g")
