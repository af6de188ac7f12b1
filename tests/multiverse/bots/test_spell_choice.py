"""A caster's bot picks its spell by the situation, and the Skirmish lets everybody have a first turn."""

import pytest

from delve.games.multiverse.bots import positioning
from delve.games.multiverse.combat.talents import Aim
from delve.games.multiverse.quick_start import QuickStart
from tests.multiverse.bots.test_bots import ilsabet, odrun, past_waiting, play_turn
from tests.multiverse.kit import CONTENT, Fight, creature, scene

raider = CONTENT.creatures["gnoll_raider"]
weakling = creature("weakling", hits=4)


def casts(drawing, **cast):
    said = play_turn(past_waiting(scene(drawing, **cast)), "A")
    return [answer.deed.talent for answer in said if hasattr(answer, "deed")]


def test_a_priest_dooms_a_brute_and_shoots_a_weakling():
    assert "doom" in casts("A . . . . . . B g", A=odrun, g=raider)
    assert set(casts("A . . . . . . B g", A=odrun, g=weakling)) == {"sunlance"}


def test_a_wizard_freezes_a_brute_and_burns_a_weakling():
    assert "rime_touch" in casts("A . . . B g", A=ilsabet, g=raider)
    assert set(casts("A . . . B g", A=ilsabet, g=weakling)) == {"ember"}


def test_a_wizard_puts_two_brutes_to_sleep_from_the_square_between_them():
    fight = past_waiting(
        scene(". . . . . . . . g\nA . . . . . . . .\n. . . . . . . . h", A=ilsabet, g=raider, h=raider)
    )
    assert [answer.talent for answer in play_turn(fight, "A") if isinstance(answer, Aim)] == ["slumber"]


@pytest.mark.parametrize("hero", CONTENT.heroes)
def test_no_gnoll_can_charge_a_hero_in_the_first_round_of_the_skirmish(hero):
    fight = Fight()
    for role, answer in fight.game.opening(QuickStart(hero)):
        fight.say(answer, role=role)
    fight.roll(1)
    for member in fight.world.party:
        assert not positioning.Positioning(fight.play, member).chargeable(2) & member.body
