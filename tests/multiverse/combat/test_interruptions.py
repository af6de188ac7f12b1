"""Whoever is in the middle of something dies, leaves or is moved."""

from itertools import product

import msgspec
import pytest

from delve.games.multiverse.combat.humanoid import Climb, Escape, Hide, Seek, StandUp
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.combat.reactions import DeclineReaction, React
from delve.games.multiverse.game import GameState
from delve.games.multiverse.map import grid
from delve.games.multiverse.referee.combat_tools import OverruleRoll, Relocate, Remove
from tests.multiverse.kit import DELVE_MASTER, PLAYER, adding, creature, guard, hazard, hero, scene, talent


def retort(trigger, *effects):
    return talent("retort", kind="reaction", trigger=trigger, target="foe", effect={"success": effects})


def stopped_by(*effects, gait="stride"):
    """A starts for the far end of the row, and g does this to them."""
    fight = scene(
        """
        . . . .
        A . . .
        g . . .
        """,
        adding(retort("risky", *effects)),
        g=creature(talents=["retort"]),
    )
    fight.move("A", 3, 1, gait)
    fight.react("retort")
    return fight


@pytest.mark.parametrize("state", ["prone", "grabbed", "shocked", "immobilized", "asleep", "encumbered"])
def test_a_move_ends_where_a_reaction_leaves_the_mover(state):
    fight = stopped_by({"do": "state", "state": state, "rounds": 1})
    assert fight.at("A") == (0, 1)


def test_a_jump_is_over_once_the_jumper_is_pushed_elsewhere():
    fight = stopped_by({"do": "push", "amount": 2}, gait="jump")
    assert (fight.at("A"), fight["A"].actions) == ((0, 0), 2)


def test_a_move_cut_short_on_an_allys_square_ends_beside_it():
    fight = scene(
        """
        A B . .
        # . g #
        """,
        g=creature(gear=["ghouls_claws"], talents=["opportunity_strike"]),
    )
    fight.set("A", heroics=0)
    fight.give("B", "asleep")
    fight.move("A", 3, 0)
    assert fight.at("A") == fight.at("B")
    fight.react("opportunity_strike", [15, 1])
    assert (fight.at("A") != fight.at("B"), fight["A"].distance(fight["B"])) == (True, 1)


def test_nobody_reacts_to_a_mover_whom_the_first_reaction_killed():
    warrior = hero(talents=["opportunity_strike"])
    fight = scene("A g . \n B . . \n . . h", A=warrior, B=warrior)
    fight.set("g", hits=1)
    fight.move("g", 2, 0)
    fight.react("opportunity_strike", [15, 1])
    assert (fight["g"].fate, fight.at("g"), fight.asked) == ("dead", (1, 0), ("h", "turn"))


def test_a_shot_is_never_loosed_if_a_reaction_kills_the_archer():
    fight = scene("A g . h", A=hero(talents=["opportunity_strike"]), g=creature(gear=["bow"], hits=1))
    fight.use("g", "strike", "A", item="bow")
    fight.react("opportunity_strike", [15, 1])
    assert (len(fight.rolls), fight.asked) == (1, ("h", "turn"))


@pytest.mark.rule("M40")
def test_a_grabber_who_is_killed_as_the_grip_closes_holds_nobody():
    content = adding(retort("hit", {"do": "damage", "dice": "30"}))
    fight = scene("A g . h", content, A=hero(talents=["retort"]), g=creature(might=3, talents=["seize"]))
    fight.use("g", "seize", "A", [15])
    fight.react("retort")
    assert (fight["g"].fate, fight.states("A")) == ("dead", set())


def test_a_reaction_against_the_attacker_is_not_offered_against_a_hazard():
    content = adding(retort("hit", {"do": "damage", "dice": "30"}))
    fight = scene("A t . g", content, A=hero(talents=["retort"]), t=hazard("dart", effect={}))
    fight.move("A", 1, 0, dice=[15])
    assert [react.deed.talent for react in fight.offered(React)] == ["heroic_save"]


@pytest.mark.parametrize(("die", "dice", "hits"), [(15, [], 20), (20, [3], 15)], ids=["a hit", "a crit"])
def test_a_heroic_save_makes_a_blow_one_step_milder(die, dice, hits):
    fight = scene("A g")
    fight.strike("g", "A", [die])
    fight.react("heroic_save", dice)
    assert (fight["A"].hits, fight["A"].actions, fight.asked) == (hits, 2, ("g", "turn"))


def test_the_delve_master_overrules_a_hit_while_its_target_thinks():
    fight = scene("A g")
    fight.strike("g", "A", [15])
    fight.say(OverruleRoll("failure"))
    fight.say(DeclineReaction())
    assert (fight["A"].hits, fight.asked) == (20, ("g", "turn"))


def down_a_pit(fight):
    fight.move("A", 0, 1, "jump")
    fight.say(DeclineReaction())
    fight.roll(1)
    fight.say(StandUp())
    fight.say(Climb())


def held(fight):
    fight.give("A", "grabbed")
    fight.say(Escape())


BEGINNINGS = {
    "a move": lambda fight: fight.say(Move(grid.at(4, 0))),
    "a leap": lambda fight: fight.say(Move(grid.at(0, 1), "jump")),
    "a shot": lambda fight: fight.use("A", "strike", "g", item="bow"),
    "a spell": lambda fight: fight.use("A", "lightning_bolt", "g"),
    "a cure": lambda fight: fight.use("A", "cure_wounds", "A"),
    "a Seek": lambda fight: fight.say(Seek()),
    "a Hide": lambda fight: fight.say(Hide()),
    "a Climb": down_a_pit,
    "an Escape": held,
}
UPSETS = {
    "dies": lambda fight, letter: fight.set(letter, essence=0, hits=0),
    "leaves": lambda fight, letter: fight.say(Remove(fight.ids[letter])),
    "is moved": lambda fight, letter: fight.say(Relocate(grid.at(5, 2), fight.ids[letter])),
}


def carry_on(fight):
    """Every reaction is taken, and every die is a good one."""
    prompt = fight.prompt
    if prompt.roll:
        fight.roll(*(15 if sides == 20 else 1 for sides in prompt.roll.sides))
    else:
        fight.say(prompt.open_options[0].answer)


@pytest.mark.parametrize("upset", UPSETS)
@pytest.mark.parametrize("beginning", BEGINNINGS)
def test_at_every_question_play_goes_on_if_either_party(upset, beginning):
    fight = scene(
        """
        = A . . . . # B
        _ . g . . . # #
        . . . . . . # h
        """,
        A=hero(gear=["bow"], talents=["lightning_bolt", "cure_wounds"]),
        g=guard,
    )
    fight.set("A", actions=5)
    fight.turn("A")
    BEGINNINGS[beginning](fight)
    moments = []
    while fight.asked[1] not in ("turn", "claim"):
        moments.append(msgspec.json.encode(fight.state))
        carry_on(fight)
    assert moments
    for moment, letter in product(moments, "Ag"):
        fight.state = msgspec.json.decode(moment, type=GameState)
        UPSETS[upset](fight, letter)
        while fight.asked[1] not in ("turn", "claim"):
            fight.game.describe_prompt(fight.state, fight.view(DELVE_MASTER), fight.prompt)
            carry_on(fight)
        upset_one = fight[letter]
        if upset == "is moved":
            assert fight.at(letter) == (5, 2)
        else:
            assert upset_one.fate == {"dies": "dead", "leaves": "fled"}[upset]
            kept = ["prone"] if (upset, letter) == ("leaves", "A") else []
            assert [held for held in upset_one.conditions if held.state not in kept] == []
            assert (upset_one.actions, upset_one.casting) == (0, None)
        assert fight.view(PLAYER).phase == "fighting"
