"""The Delve Master's tools, and what may follow a fight."""

from random import Random
from typing import get_args

import pytest

from delve.games.multiverse.campaign.encounter_end import MoveOn
from delve.games.multiverse.campaign.encounter_start import Improvise
from delve.games.multiverse.campaign.resting import Rest
from delve.games.multiverse.combat.endings import End, PlayOn, Retreat
from delve.games.multiverse.combat.humanoid import Flee, Yield
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.combat.pathfinding import Range
from delve.games.multiverse.combat.reactions import DeclineReaction
from delve.games.multiverse.encounter.lifecycle import Begin
from delve.games.multiverse.encounter.lone_encounter import Choose
from delve.games.multiverse.entries.combat import CreatureRole
from delve.games.multiverse.map import generator, grid
from delve.games.multiverse.map.terrain import DOOR, EXIT, Ground
from delve.games.multiverse.party.lobby import Bring
from delve.games.multiverse.referee.combat_tools import (
    AddCreature,
    AddHazard,
    Call,
    Give,
    Invent,
    Overrule,
    OverruleRoll,
    Paint,
    Relocate,
    Remove,
    SetState,
    ToggleDark,
)
from delve.kernel.seats import PARTY, REFEREE
from tests.multiverse.kit import DELVE_MASTER, PLAYER, Fight, adding, creature, hero, ogre, scene

ROOM = """
    A . . . f
    . . . . .
    > . . # .
"""


def log(fight, seat=PLAYER):
    lines = (fight.game.describe_event(notice.event) for notice in fight.log if seat.hears(notice.audience))
    return [line.text for line in lines if line]


def names(fight, seat=PLAYER):
    return [actor.name for actor in fight.view(seat).actors]


def test_a_painted_wall_blocks_sight_at_once():
    fight = scene("A . f")
    fight.say(Paint((1,), "#"))
    assert (fight.view().map.terrain, names(fight)) == ((".#.",), ["Hero A"])
    assert log(fight)[-1] == "The Delve Master changes the ground to Wall."


@pytest.mark.rule("M39")
def test_a_pit_painted_underfoot_is_fallen_into_and_floor_brings_one_back():
    fight = scene(ROOM)
    fight.say(Paint((0,), "_"), [4])
    assert (fight["A"].below, fight["A"].hits) == (3, 16)
    fight.say(Paint((0,), "."))
    assert fight["A"].below == 0


def test_darkness_hides_what_is_not_at_hand():
    fight = scene(ROOM)
    fight.say(ToggleDark())
    assert names(fight) == ["Hero A"]


def test_an_added_creature_takes_the_nearest_free_square_and_acts_from_the_next_round():
    fight = scene(ROOM)
    fight.say(AddCreature(0, "goblin"))
    goblin = fight.world.present[-1]
    assert (goblin.distance(fight["A"]), goblin.actions) == (1, 0)
    fight.next_round()
    assert fight.world.actors[goblin.id].actions == 3


@pytest.mark.parametrize("calling", get_args(CreatureRole))
def test_an_invented_creature_grows_with_its_level_and_a_bot_can_play_it(calling):
    fight = scene(ROOM)
    for level in (0, 10):
        fight.say(Invent(grid.at(2, 1), level, calling, " Łukasz "))
    weak, strong = fight.world.present[-2:]
    assert (weak.name, strong.name, strong.hits > 3 * weak.hits) == ("Łukasz", "Łukasz 2", True)
    assert strong.side == ("others" if calling == "bystander" else "adversaries")
    fight.ids["i"] = strong.id
    fight.turn("i")
    fight.say(fight.game.bot(fight.state, fight.prompt, frozenset()))
    assert fight["i"].actions < 3


def test_an_invented_name_never_doubles_a_numbered_one():
    fight = scene(ROOM)
    for name in ("Rat 2", "Rat", "Rat"):
        fight.say(Invent(grid.at(2, 1), 0, "brute", name))
    assert names(fight)[-3:] == ["Rat 2", "Rat", "Rat 3"]


def test_a_creature_is_hidden_moved_and_shown_again():
    fight = scene(ROOM)
    fight.give("f", "hidden")
    fight.say(Relocate(grid.at(1, 1), fight.ids["f"]))
    assert names(fight) == ["Hero A"]
    assert log(fight, DELVE_MASTER)[len(log(fight)) :] == [
        "The Delve Master hides Foe F.",
        "The Delve Master moves Foe F.",
    ]
    fight.lift("f", "hidden")
    assert fight.view().actors[1].square == grid.at(1, 1)


def test_moving_a_creature_ends_the_move_it_was_making():
    fight = scene("A g . . . . . .", A=hero(talents=["opportunity_strike"]))
    fight.move("g", 4, 0)
    assert fight.asked == ("A", "react")
    fight.say(Relocate(7, fight.ids["g"]))
    assert (fight.at("g"), fight.asked) == ((7, 0), ("g", "turn"))


def test_a_hazard_that_was_added_is_sprung():
    fight = scene(ROOM)
    fight.say(AddHazard(1, "arrow_trap"))
    fight.move("A", 1, 0, dice=[15])
    fight.say(DeclineReaction(), [1, 2])
    assert fight["A"].hits == 17


def test_gifts_last_into_the_next_fight():
    fight = scene(ROOM)
    fight.say(Give(fight.ids["A"], "doomhammer", silver=30, levels=2))
    fight.say(End("victory"), role=REFEREE)
    fight.say(MoveOn())
    fight.say(Choose("skirmish"), [1])
    lucky = fight["A"]
    assert (lucky.gear[-1].item, lucky.silver, lucky.kind.level, lucky.hits) == ("doomhammer", 30, 3, 30)


@pytest.mark.rule("M12")
@pytest.mark.parametrize(("attribute", "result"), [("might", "success"), ("flat", "failure")])
def test_any_resolution_can_be_called_in_the_middle_of_a_turn(attribute, result):
    fight = scene(ROOM)
    fight.say(Call(fight.ids["A"], attribute, 12, about="Lift the gate"))
    assert fight.asked == ("p1", "roll")
    fight.roll(10)
    assert (fight.rolls[-1].what, fight.rolls[-1].result, fight.asked) == ("Lift the gate", result, ("f", "turn"))


def test_a_decree_overrules_the_next_roll_only_and_is_logged():
    fight = scene("A f")
    fight.say(OverruleRoll("failure"))
    assert fight.strike("f", "A", [19]).result == "failure"
    assert "The Delve Master overrules a roll: Strike is a failure, not a success." in log(fight)
    assert fight.strike("f", "A", [19]).result == "success"


def test_a_decree_overrules_a_hit_that_is_waiting_on_a_reaction():
    fight = scene("A f")
    fight.strike("f", "A", [19])
    assert fight.asked == ("A", "react")
    fight.say(OverruleRoll("failure"))
    fight.say(DeclineReaction())
    assert (fight["A"].hits, fight.asked, fight.world.decree) == (20, ("f", "turn"), None)


def test_overruled_numbers_take_effect_and_are_logged():
    fight = scene(ROOM)
    fight.set("f", armor=19, might=7, full_hits=8, speed=1)
    foe = fight.view().actors[1]
    assert (foe.defenses["armor"].total, foe.hits.now, foe.speeds, fight["f"].attribute("might")) == (
        19,
        8,
        {"land": 1},
        7,
    )
    assert "The Delve Master sets Foe F's Full Hits to 8." in log(fight)


def test_overruling_hits_kills_and_revives():
    fight = scene("A f g")
    fight.set("f", hits=0)
    assert fight["f"].fate == "dead"
    fight.set("f", hits=5)
    assert (fight["f"].fate, fight["f"].hits) == (None, 5)


@pytest.mark.parametrize(
    ("ruling", "why"),
    [
        (lambda ids: Paint((0,), "#"), "Hero A is there"),
        (lambda ids: Paint((1, 9), "#"), "off the map"),
        (lambda ids: Paint((1,), "lava"), "no such terrain"),
        (lambda ids: AddCreature(1, "dragon"), "no such creature"),
        (lambda ids: AddCreature(1, "tunneler"), "no room"),
        (lambda ids: AddHazard(grid.at(3, 2), "arrow_trap"), "firm ground"),
        (lambda ids: Relocate(0, ids["f"]), "does not fit"),
        (lambda ids: Relocate(1, "nobody"), "in play"),
        (lambda ids: SetState(ids["A"], "dying"), "follows from Hits"),
        (lambda ids: Give(ids["A"]), "Pick an item"),
        (lambda ids: Give(ids["A"], "moon"), "no such item"),
        (lambda ids: Overrule(ids["A"], "hits", 21), "from 0 to 20"),
        (lambda ids: Overrule(ids["A"], "full_hits", 0), "from 1 to 999"),
    ],
)
def test_a_ruling_that_cannot_stand_says_why_and_changes_nothing(ruling, why):
    fight = scene(ROOM)
    fight.refuses(ruling(fight.ids), why)


def test_players_have_none_of_the_tools():
    fight = scene(ROOM)
    for role in ("p1", PARTY):
        for ruling in (ToggleDark(), Remove(fight.ids["f"]), End("victory")):
            fight.refuses(ruling, role=role)


@pytest.mark.rule("M51")
def test_the_delve_master_ends_a_fight_in_the_middle_of_a_roll():
    fight = scene("A f")
    fight.use("f", "strike", "A", item="sword")
    fight.say(End("retreat"), role=REFEREE)
    assert (fight.world.outcome, fight.asked) == ("retreat", (PARTY, "ended"))


@pytest.mark.rule("M51")
def test_after_the_last_foe_surrenders_the_delve_master_may_play_the_round_out():
    fight = scene(ROOM)
    fight.do("f", Yield())
    assert fight.prompt.options[0].answer == End("victory")
    fight.say(PlayOn())
    assert fight.asked == ("A", "turn")
    fight.next_round()
    assert fight.asked[1] == "ending"


def test_a_fight_in_which_nobody_can_ever_act_asks_the_delve_master():
    fight = scene(ROOM)
    fight.give("A", "asleep")
    fight.give("f", "asleep")
    assert fight.asked[1] == "ending"
    fight.lift("A", "asleep")
    fight.say(PlayOn())
    assert fight.asked == ("A", "turn")


def test_a_party_that_surrenders_is_defeated_and_lives_to_rest():
    fight = scene(ROOM)
    fight.set("A", hits=3)
    for answer in (End("defeat"), MoveOn(), Rest(8)):
        fight.say(answer, role=PARTY)
    assert (fight["A"].hits, fight.offered(Choose) != []) == (7, True)


def test_at_a_call_to_retreat_a_bot_leaves_by_the_way_out():
    fight = scene(ROOM)
    fight.say(Retreat(True))
    fight.turn("A")
    for expected in (Move(grid.at(0, 2)), Flee()):
        assert fight.game.bot(fight.state, fight.prompt, frozenset()) == expected
        fight.say(expected)
    for answer in (End("retreat"), MoveOn()):
        fight.say(answer)
    assert fight["A"].fate is None


def test_the_player_of_a_dead_hero_brings_in_another():
    fight = scene("A B . . f")
    fight.set("A", essence=0, hits=0)
    fight.say(DeclineReaction())
    fight.refuses(Bring("hero_a"), "has died", role="p1")
    fight.say(Bring("ez", "Ez the Second"), role="p1")
    assert {role.id: role.name for role in fight.game.roles(fight.state)}["p1"] == "Ez the Second"
    assert {"Hero A", "Ez the Second", "Tojo"} <= set(names(fight))
    fight.ids["E"] = fight.world.present[-2].id
    fight.turn("E")
    assert (fight.world.round, fight["E"].actions, fight["A"].fate) == (2, 3, "dead")


@pytest.mark.parametrize("style", get_args(generator.Style))
def test_generated_ground_is_connected_and_the_largest_creature_can_cross_it(style):
    for seed in range(150):
        rows, west, east = generator.generate(Random(seed), style)
        ground = Ground(rows)
        assert generator.walk_from(ground, grid.at(*west), 1) == ground.firm | ground.of[DOOR]
        assert grid.has(ground.fits(ground.firm, 4), grid.at(*east))
        covered = generator.walk_from(ground, grid.at(*east), 4)
        assert covered & ground.of[EXIT] & grid.block(1, len(rows)), seed


@pytest.mark.parametrize("style", get_args(generator.Style))
def test_a_made_up_fight_has_room_for_everyone(style):
    for salt in range(1, 9):
        fight = Fight(adding(creature("titan", size="gargantuan"), ogre))
        fight.say(Bring("ez"), role="p1")
        crowd = {"first": "goblin", "first_count": 12, "second": "titan", "second_count": 2, "third": "big_one"}
        fight.refuses(Improvise(style=style, third_count=12, **crowd), "would not fit", role=REFEREE)
        fight.say(Improvise(style=style, third_count=5, **crowd), [salt], role=REFEREE)
        fight.say(Begin(), role=REFEREE)
        squares = [square for actor in fight.world.present for square in grid.squares(actor.body)]
        assert len(set(squares)) == len(squares) == 2 + 12 + 32 + 20
        assert all(grid.has(fight.world.ground.firm, square) for square in squares)


def test_the_paths_in_a_view_are_the_ones_that_a_move_takes():
    fight = scene(
        """
        A . : . . f .
        . # ; . . . #
        . . . . # = .
        : . . . # . .
        """
    )
    fight.turn("A")
    stride = fight.view().ranges[0]
    ends, safe = [end for band in stride.bands for end in each(band)], each(stride.safe_ends)
    assert len(ends) > len(safe) > 10
    for end in ends:
        tree, path = stride.safe if end in safe else stride.direct, [end]
        before = {square: square + step for step, runs in tree for square in each(runs)}
        while before[path[0]] != fight["A"].square:
            path.insert(0, before[path[0]])
        assert Range(fight.play, fight["A"], "stride").path(end) == path


def each(runs):
    return [first + step for first, length in zip(runs[::2], runs[1::2], strict=True) for step in range(length)]
