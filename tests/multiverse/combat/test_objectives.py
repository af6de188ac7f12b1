"""An objective ends a fight, and the bots of both sides play to it."""

from random import Random

import msgspec
import pytest
from msgspec.structs import replace

from delve.games.multiverse.campaign.encounter_end import MoveOn
from delve.games.multiverse.combat.endings import End, PlayOn
from delve.games.multiverse.combat.objectives import Work
from delve.games.multiverse.encounter.lifecycle import Begin
from delve.games.multiverse.entries.objectives import Objective
from delve.games.multiverse.map import grid
from delve.games.multiverse.quick_start import opening
from delve.kernel.autoplay import play_out
from delve.kernel.seats import PARTY
from tests.multiverse.campaign.kit import site, story, tale
from tests.multiverse.kit import CONTENT, Fight, adding, creature, stage


def fight_for(drawing, kind, cast=None, **fields):
    """Round one. The objective is at `X`, which is drawn as `:`, and it marks the squares around that."""
    content, party, squares = stage(drawing, **cast or {})
    goal = msgspec.convert({"kind": kind, "name": "Do it", "at": "X", "won": "Done."} | fields, Objective)
    plan = content.encounters["scene"]
    fight = Fight(adding(replace(plan, map=plan.map.replace(":", "X"), objective=goal), to=content))
    for role, answer in opening(fight.game.content, party, "scene"):
        fight.say(answer, role=role)
    fight.roll(1)
    standing = {actor.square: actor.id for actor in fight.world.present}
    fight.ids = {letter: standing[square] for letter, square in squares.items()}
    fight.say(Begin(), role=PARTY)
    return fight


def verdict(fight):
    return fight.prompt.options[0].answer.outcome if fight.prompt.kind == "ending" else None


def after_rounds(fight, count):
    for _ in range(count):
        assert verdict(fight) is None
        fight.next_round()
    return verdict(fight)


@pytest.mark.parametrize(
    ("drawing", "outcome"),
    [("A : . . . a", "victory"), ("A : a . . .", "victory"), ("A . . : a .", "defeat"), ("A . . : . . a", None)],
)
def test_a_hold_goes_to_the_side_with_more_on_the_squares_and_a_tie_to_the_party(drawing, outcome):
    assert after_rounds(fight_for(drawing, "hold", rounds=3), 3) == outcome


@pytest.mark.parametrize(("boss_of", "outcome", "left"), [("first", "victory", 2), ("second", None, 1)])
def test_an_objective_beats_its_own_bands_boss_and_no_other(boss_of, outcome, left):
    key = {"g": {"creature": "foe", "band": boss_of, "boss": next(iter(CONTENT.bosses))}}
    goal = {"kind": "hold", "name": "Hold", "rounds": 1}
    told = tale(site("@...f.g", key=key), bands={"first": {"name": "First", "objective": goal}})
    told.say(Begin())
    assert (after_rounds(told, 1), len(told.foes)) == (outcome, left)
    assert any(foe.boss for foe in told.foes)


def test_a_sleeper_holds_nothing():
    fight = fight_for("A : a", "hold", rounds=1)
    fight.give("A", "asleep")
    assert after_rounds(fight, 1) == "defeat"


def test_reinforcements_come_one_a_round_until_there_are_no_more():
    fight = fight_for("A : . . . . . . a", "hold", rounds=9, reinforcements=["goblin", "wolf"])
    after_rounds(fight, 4)
    assert [actor.kind.id for actor in fight.world.present if not actor.hero] == ["foe_a", "goblin", "wolf"]


@pytest.mark.parametrize(("contested", "outcome"), [(False, "victory"), (True, None)])
def test_a_place_is_reached_only_once_the_foes_have_had_their_chance_to_contest_it(contested, outcome):
    fight = fight_for("A . . . : . . . a", "reach")
    fight.move("A", 3, 0)
    assert after_rounds(fight, 1) is None
    if contested:
        fight.move("a", 5, 0)
    fight.next_round()
    assert verdict(fight) == outcome


def test_an_escape_needs_everyone_and_can_run_out_of_time():
    fight = fight_for("a . . . A . . B : .", "escape", rounds=2)
    assert fight.view().objective.status == "1 of 2 on the gold squares, 2 rounds left"
    assert after_rounds(fight, 2) == "defeat"
    fight = fight_for("a . . . A . . B : .", "escape", rounds=2)
    fight.move("A", 8, 0)
    assert after_rounds(fight, 1) == "victory"


def test_a_rite_takes_one_effort_a_round_from_each_hero_who_is_there_and_out_of_reach():
    fight = fight_for("C . A : B a", "rite", efforts=2)
    fight.turn("C")
    fight.refuses(Work(), "Stand on the marked squares")
    fight.turn("B")
    fight.refuses(Work(), "has you in Reach")
    fight.do("A", Work())
    fight.refuses(Work(), "one effort a round")
    assert (fight["A"].actions, verdict(fight)) == (2, None)
    fight.next_round()
    fight.do("A", Work())
    assert verdict(fight) == "victory"
    fight.say(End("victory"))
    assert fight.view().objective.ending == "Done."


@pytest.mark.parametrize(("drawing", "outcome"), [("A . . : a", "defeat"), ("A . : . a", None)])
def test_a_rite_goes_on_only_while_a_foe_is_on_its_squares(drawing, outcome):
    assert after_rounds(fight_for(drawing, "rite", rounds=2), 2) == outcome


def freed():
    fight = fight_for("A . . . . : . . . . a", "rescue", captive="Pim", efforts=1)
    fight.move("A", 4, 0)
    fight.do("A", Work())
    fight.ids["P"] = fight.world.objective.captive
    return fight


def test_a_freed_captive_must_get_to_where_the_party_began():
    fight = freed()
    assert (fight["P"].name, fight.at("P"), after_rounds(fight, 1)) == ("Pim", (5, 0), None)
    fight.move("P", 2, 0)
    assert after_rounds(fight, 1) == "victory"


def test_a_freed_captive_runs_before_the_foes_can_act():
    fight = freed()
    fight.move("P", 2, 0)
    assert fight.world.round == 1
    assert after_rounds(fight, 1) == "victory"


def test_a_rescue_is_lost_if_the_captive_falls():
    fight = freed()
    fight.set("P", hits=0)
    assert after_rounds(fight, 1) == "defeat"


def test_the_delve_master_may_play_on_past_an_objective():
    fight = fight_for("A : . . . a", "hold", rounds=1)
    fight.next_round()
    fight.say(PlayOn())
    assert (fight.world.phase, fight.world.round) == ("fighting", 2)


HARMLESS = {"a": creature("post", hits=900, speeds={}, gear=[])}


@pytest.mark.parametrize(
    ("kind", "fields"), [("hold", {}), ("reach", {}), ("escape", {}), ("rite", {}), ("rescue", {"captive": "Pim"})]
)
def test_the_partys_bots_win_by_the_objective_against_a_foe_that_they_could_not_beat(kind, fields):
    fight = fight_for(
        "A . . . . . . : .\n. . . . . . . . .\n# # # # # # # # .\na . . . . . . . .", kind, HARMLESS, **fields
    )
    list(play_out(fight.game, fight.state, Random(1)))
    assert (fight.world.outcome, fight.world.objective.outcome) == ("victory", "victory")


@pytest.mark.parametrize("kind", ["hold", "reach", "rite"])
def test_a_foes_bot_goes_to_the_marked_squares(kind):
    fight = fight_for("A . . . . . . . : . . . a", kind)
    assert grid.has(fight.world.objective.squares, fight.game.bot(fight.state, fight.prompt, frozenset()).to)


def test_a_failed_objective_drives_the_party_off_and_does_not_end_the_adventure():
    rite = {"kind": "rite", "name": "Stop it", "rounds": 1, "radius": 4}
    band = {"name": "Cult", "foes": [{"creature": "foe"}], "objective": rite, "failed": {"flags": ["woken"]}}
    told = tale(story(arrive={"fight": "first"}), bands={"first": band})
    told.say(Begin(), role=PARTY)
    told.next_round()
    told.say(End("defeat"), role="calls")
    told.say(MoveOn(), role=PARTY)
    assert (told.journey.ending, told.journey.flags, told.view().objective) == (None, ["woken"], None)
    assert told.journey.unfinished == {"start": "first"}


HOLD, RITE = {"kind": "hold", "name": "Hold", "rounds": 1}, {"kind": "rite", "name": "Stop it"}


def test_a_band_in_ambush_brings_its_objective_when_it_shows_itself_and_its_time_runs_from_then():
    goal = {"kind": "escape", "name": "Run", "rounds": 2}
    key = {"f": {"creature": "owl_eyes", "band": "first", "hidden": True}}
    told = tale(site("@..f" + "." * 12, key=key), bands={"first": {"name": "First", "objective": goal}})
    told.say(Begin())
    after_rounds(told, 2)
    assert told.world.objective is None
    told.foes[0].conditions = ()
    told.next_round()
    assert told.view().objective.status.endswith("last round")
    assert after_rounds(told, 1) == "defeat"


def test_the_objective_of_a_second_band_is_set_when_the_first_has_none():
    told = tale(site("@...f.g"), bands={"second": {"name": "Second", "objective": RITE}})
    assert told.world.objective.goal.name == "Stop it"


def two_objectives(drawing):
    key = {"g": {"creature": "foe", "band": "second", "boss": next(iter(CONTENT.bosses))}}
    bands = {"first": {"name": "First", "objective": HOLD}, "second": {"name": "Second", "objective": RITE}}
    return tale(site(drawing, key=key), bands=bands)


def test_a_bosss_objective_comes_before_that_of_a_lesser_band():
    assert two_objectives("@...f.g").world.objective.goal.name == "Stop it"


def test_a_boss_who_joins_the_fight_brings_its_objective_once_the_first_is_won():
    told = two_objectives("@...f#g\n.....#.\n.......")
    told.say(Begin())
    told.world.dormant[0].square = grid.at(3, 2)
    assert (told.world.objective.goal.name, after_rounds(told, 1)) == ("Hold", None)
    assert (told.world.objective.goal.name, [foe.band for foe in told.foes]) == ("Stop it", ["second"])
