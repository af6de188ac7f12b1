"""Orders for the party's bots, what they leave to people, and a companion's caution."""

import pytest

from delve.games.multiverse.bots.tactics import Tactician
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.combat.rounds import Pass
from delve.games.multiverse.combat.standing_orders import OrderBots
from delve.games.multiverse.encounter import lifecycle
from delve.games.multiverse.model.events import OrderGiven
from delve.games.multiverse.model.world import BossState, BotOrders
from tests.multiverse.kit import CONTENT, Placed, adding, creature, hero, scene, talent

PERSON = frozenset({"p1"})


def late_scene(drawing, content=CONTENT, **cast):
    """By round three, no bot waits for its foes to come."""
    fight = scene(drawing, content, **cast)
    fight.next_round()
    fight.next_round()
    return fight


def order(fight, what, target=None, on=True):
    fight.say(OrderBots(fight.ids["A"], what, on, target and fight.ids[target]))


def choice(fight, letter="B", people=PERSON):
    fight.turn(letter)
    return fight.game.bot(fight.state, fight.prompt, people)


def test_a_bot_holds_until_the_order_is_taken_back():
    fight = late_scene("A B . . g")
    order(fight, "hold")
    assert choice(fight) == Pass()
    order(fight, "hold", on=False)
    assert choice(fight) == Move(3)
    lines = [fight.game.describe_event(event).text for event in fight.told(OrderGiven)]
    assert lines == ["Hero A calls out: “Hold your ground!”", "Hero A calls out: “Move as you please!”"]


def test_a_bot_that_holds_still_strikes_what_it_can_reach():
    fight = late_scene("A B g")
    order(fight, "hold")
    assert choice(fight) == fight.deed("strike", "g", "sword")


def test_orders_lapse_while_no_person_can_act():
    fight = late_scene("A B . . g")
    order(fight, "hold")
    fight.give("A", "immobilized")
    assert choice(fight) == Move(3)


def test_the_adversaries_take_no_orders():
    fight = late_scene("A B . . g")
    order(fight, "hold")
    assert choice(fight, "g") == Move(2)


def test_focus_outweighs_an_easy_kill():
    fight = late_scene("A . g B h")
    fight.set("g", hits=2)
    assert choice(fight) == fight.deed("strike", "g", "sword")
    order(fight, "focus", "h")
    assert choice(fight) == fight.deed("strike", "h", "sword")


def test_the_hidden_cannot_be_the_focus():
    fight = late_scene("A B . g l", l=Placed(creature("lurker"), hidden=True))
    fight.refuses(OrderBots(fight.ids["A"], "focus", True, fight.ids["l"]))


def test_a_guard_comes_back_and_stays():
    fight = late_scene("A . . . . B . g")
    assert choice(fight) == Move(6)
    order(fight, "guard")
    assert choice(fight) == Move(2)
    fight.say(Move(2))
    assert choice(fight) == Pass()


def test_a_bot_that_saves_its_resources_spends_no_essence():
    smite = talent("smite", target="foe", essence=1, effect={"success": [{"do": "damage", "dice": "15"}]})
    fight = late_scene("A . B g", adding(smite), B=hero("smiter", talents=["smite"]), g=creature("brute", hits=60))
    assert choice(fight) == fight.deed("smite", "g")
    order(fight, "save")
    assert choice(fight) == fight.deed("strike", "g", "sword")


def test_only_saving_outlasts_the_fight():
    fight = late_scene("A B g")
    for what, target in (("hold", None), ("focus", "g"), ("save", None)):
        order(fight, what, target)
    lifecycle.stand_down(fight.game.play(fight.state, read_only=False))
    assert fight.world.bot_orders == BotOrders(save=True)


@pytest.mark.parametrize(("spare", "drinks"), [([], False), (["healing_draught"], True)])
def test_a_bot_leaves_the_last_potion(spare, drinks):
    cast = {"A": hero("person", gear=["sword", *spare]), "B": hero("bot", gear=["sword", "healing_draught"])}
    fight = late_scene("A . B g", **cast, g=creature("brute", hits=60))
    fight.set("B", hits=2)
    assert choice(fight, people=frozenset()).deed.item == "healing_draught"
    assert (choice(fight).deed.item == "healing_draught") == drinks


def test_a_bot_leaves_a_boss_to_a_person_unless_told_to_focus_or_somebody_is_in_danger():
    def cornered_boss():
        fight = late_scene("A . B g")
        fight.set("g", hits=3)
        fight.turn("B")
        boss = next(iter(CONTENT.bosses.values()))
        fight["g"].boss = BossState(boss.id, phase=len(boss.phases))
        return fight

    fight = cornered_boss()
    strike = fight.deed("strike", "g", "sword")
    assert (choice(fight), choice(fight, people=frozenset())) == (Pass(), strike)
    order(fight, "focus", "g")
    assert choice(fight) == strike
    fight = cornered_boss()
    fight["A"].hits = 2
    assert choice(fight) == strike


@pytest.mark.parametrize(("phase", "left"), [(2, False), (3, True)])
def test_a_boss_whose_hits_are_secret_is_left_to_a_person_in_its_last_phase(phase, left):
    fight = late_scene("A . B g", g=creature("enigma", mystery=True))
    fight.turn("B")
    fight["g"].boss = BossState("ysolde", phase=phase)
    assert (choice(fight) == Pass()) == left


def companion_step(drawing, hits):
    fight = late_scene(drawing)
    fight.turn("B")
    fight["B"].hero, fight["B"].hits = False, hits
    return fight, Tactician(fight.play, fight["B"], frozenset()).decide()


def test_a_companion_joins_a_hero_in_a_fight_and_starts_none():
    assert companion_step("A g . B", 20)[1] == Move(2)
    assert companion_step("A B . . g", 20)[1] == Pass()


def test_a_hurt_companion_backs_off():
    assert companion_step("A g B . .", 8)[1] == Move(3, "step")
