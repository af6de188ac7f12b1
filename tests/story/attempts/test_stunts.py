"""Stunts in a Multiverse fight."""

from delve.games.multiverse.combat.humanoid import Door
from delve.games.multiverse.map import grid
from tests.multiverse.kit import creature, hero, scene
from tests.story.attempts.test_multiverse import read, send


def turn_in(drawing):
    fight = scene(drawing, A=hero(), f=creature("foe"))
    fight.turn("A")
    return fight


def test_a_tipped_brazier_sets_a_foe_alight_and_is_gone():
    fight = turn_in("A * f")
    actions, hits = fight["A"].actions, fight["f"].hits
    send(fight, "I tip the brazier over", [19, 4])
    assert (fight["f"].hits, fight["A"].actions) == (hits - 4, actions - 1)
    assert fight["f"].condition("burning") and fight.world.terrain[0][1] == ":"
    assert read(fight, "I tip the brazier over").answer is None


def test_a_chandelier_that_the_description_names_can_be_dropped_once():
    fight = turn_in("A . f")
    fight.world.text = "A chandelier hangs by one rope."
    assert "2d6" in read(fight, "I drop the chandelier on it").success
    send(fight, "I drop the chandelier on it", [2])
    assert not fight["f"].conditions and "already" in read(fight, "I drop the chandelier").question


def test_a_stunt_needs_scenery_and_a_foe_in_range():
    fight = turn_in("A * . . . . . f")
    assert "within 4 squares" in read(fight, "I tip the brazier").question
    assert read(fight, "I bribe the foe").answer is None


def test_a_barred_door_takes_a_foe_three_actions():
    fight = turn_in("# # #\nA ' f\n# # #")
    door = grid.at(1, 1)
    send(fight, "I bar the door", [19])
    fight.turn("f")
    shut = []
    for _ in range(3):
        fight["f"].actions = 2
        fight.say(Door(door))
        shut.append(fight.world.ground.sign(door) == "+")
    assert shut == [True, True, False]
