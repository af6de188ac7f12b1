import pytest

from delve.games.multiverse.combat.falling import Dismiss
from delve.games.multiverse.combat.health import Endure
from delve.games.multiverse.combat.humanoid import Climb, StandUp
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.combat.reactions import DeclineReaction, React
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import TERRAINS
from delve.games.multiverse.model.world import HeldState
from delve.games.multiverse.referee.combat_tools import Paint
from tests.multiverse.kit import CONTENT, creature, hazard, hero, ogre, scene

pusher, wizard = creature(talents=["heave"]), hero(talents=["feather_fall", "opportunity_strike"])


@pytest.fixture
def abyss(monkeypatch):
    """Makes a drop as deep as is wanted."""
    return lambda depth: monkeypatch.setitem(TERRAINS, "!", TERRAINS["!"]._replace(depth=depth))


def pushed_over(who=wizard, **numbers):
    fight = scene("g A ! . B", g=pusher, A=who)
    fight.set("A", **numbers)
    fight.use("g", "heave", "A")
    return fight


def test_a_pit_is_three_squares_deep_and_hurts_by_one_die():
    fight = scene("g A _ . .", g=pusher)
    fight.use("g", "heave", "A", [4])
    assert (fight.at("A"), fight["A"].below, fight["A"].hits) == ((2, 0), 3, 16)
    assert fight.states("A") == {"prone", "vulnerable"}


@pytest.mark.parametrize(("beyond", "x"), [(". . .", 3), (". # .", 2), ("B . .", 1), ("* . .", 1)])
def test_a_push_stops_at_a_wall_a_creature_or_a_brazier(beyond, x):
    fight = scene(f"g A {beyond}", g=pusher)
    fight.use("g", "heave", "A")
    assert fight.at("A") == (x, 0)


@pytest.mark.rule("M39")
def test_a_fall_goes_ten_squares_at_once_and_the_rest_at_the_rounds_end():
    fight = pushed_over(hero())
    assert (fight["A"].below, fight.states("A")) == (10, {"falling"})
    fight.turn("B")
    assert fight["A"].actions == 3
    fight.next_round([1] * 6)
    assert (fight["A"].below, fight["A"].hits, fight.states("A")) == (18, 14, {"prone", "vulnerable"})


@pytest.mark.rule("M39")
def test_a_long_fall_goes_ninety_squares_in_every_round(abyss):
    abyss(500)
    fight = pushed_over(hero())
    depths = []
    for _ in range(3):
        fight.next_round()
        depths.append(fight["A"].below)
    assert depths == [90, 180, 270]


@pytest.mark.rule("M39")
def test_the_falling_get_no_turn_and_only_the_reactions_that_falling_triggers():
    fight = pushed_over()
    assert {react.deed.talent for react in fight.offered(React)} == {"feather_fall"}
    fight.say(DeclineReaction())
    fight.turn("B")
    fight.next_round()
    assert (fight.asked, fight["A"].actions, fight["A"].below) == (("A", "react"), 3, 10)


@pytest.mark.rule("M23")
def test_feather_fall_is_a_second_mastery_arcane_reaction_of_words():
    spell = CONTENT.talents["feather_fall"]
    assert (spell.origin, spell.kind, spell.casting) == ("Second mastery", "reaction", ("Words of Power",))
    assert "arcane" in spell.elements


@pytest.mark.rule("M23")
def test_feather_fall_ends_falling_and_floats_down_eight_squares_a_round():
    fight = pushed_over()
    fight.react("feather_fall")
    assert (fight.states("A"), fight["A"].actions) == ({"floating"}, 2)
    fight.turn("A")
    for gait in ("stride", "step"):
        fight.refuses(Move(grid.at(3, 0), gait), "Floating down")
    depths = []
    for _ in range(3):
        fight.next_round()
        depths.append(fight["A"].below)
    assert (depths, fight["A"].hits, fight.states("A")) == ([8, 16, 18], 20, set())


@pytest.mark.rule("M23")
def test_feather_fall_lasts_a_minute(abyss):
    abyss(500)
    fight = pushed_over()
    fight.react("feather_fall")
    while fight.asked[1] != "react":
        fight.next_round()
    assert (fight.world.round, fight["A"].below, fight.states("A")) == (6, 48, {"falling"})


@pytest.mark.rule("M23")
def test_another_reaction_dismisses_feather_fall():
    fight = pushed_over()
    fight.react("feather_fall")
    fight.say(Dismiss(fight.ids["A"]))
    fight.say(DeclineReaction())
    assert (fight.states("A"), fight["A"].actions, fight["A"].below) == ({"falling"}, 1, 10)


@pytest.mark.rule("M23")
def test_a_fly_speed_lets_a_floater_stride():
    fight = scene("g ! . . A", g=creature(speeds={"land": 4, "fly": 4}, talents=["feather_fall"]))
    fight.move("g", 1, 0)
    fight["g"].conditions += (HeldState(state="floating"),)
    fight.move("g", 2, 0)
    assert fight.at("g") == (2, 0)


@pytest.mark.rule("M22", "M23")
def test_with_no_action_left_feather_fall_can_still_be_sacrificed():
    fight = pushed_over(actions=0)
    assert [react.deed.sacrifice for react in fight.offered(React)] == [True]
    fight.react("feather_fall", sacrifice=True)
    assert (fight.states("A"), fight["A"].actions, fight["A"].sacrificed) == ({"floating"}, 0, ["feather_fall"])


def test_a_large_creature_falls_only_with_nothing_under_any_of_it():
    fight = scene("o o . A \n o o . .", o=ogre)
    fight.say(Paint((0, 1, grid.at(0, 1)), "_"))
    assert fight["o"].below == 0
    fight.say(Paint((grid.at(1, 1),), "_"), [2])
    assert (fight["o"].below, fight["o"].hits) == (3, 18)


def test_a_flier_who_faints_of_its_wounds_falls():
    fight = scene("g _ A . h", g=creature(speeds={"fly": 4}, dying=True))
    fight.move("g", 1, 0)
    fight.set("g", hits=0)
    fight.strike("g", "A", [2])
    fight.say(Endure(False), [1])
    assert (fight["g"].below, fight["g"].essence) == (3, 1)


def climbing():
    fight = pushed_over(hero(hits=50))
    fight.next_round([1] * 6)
    fight.set("A", actions=9)
    fight.do("A", StandUp())
    return fight


def test_a_climb_gains_three_squares_or_six_on_a_crit_until_the_top():
    fight = climbing()
    fight.refuses(Move(3), "Climb out first")
    depths = []
    for die in (7, 8, 20, 20, 8):
        fight.say(Climb(), [die])
        depths.append(fight["A"].below)
    assert (depths, fight.at("A")) == ([18, 15, 9, 3, 0], (1, 0))


@pytest.mark.parametrize("how", ["fumbles", "falls asleep"])
def test_a_climber_falls_who(how):
    fight = climbing()
    fight.say(Climb(), [20])
    fight.say(Climb(), [1, 2, 3]) if how == "fumbles" else fight.give("A", "asleep", dice=[2, 3])
    assert (fight["A"].below, fight["A"].hits) == (18, 50 - 6 - 5)


@pytest.mark.rule("M40")
def test_a_grip_does_not_follow_its_victim_down_a_pit():
    fight = scene("g A .", g=creature(talents=["grip"]))
    fight.use("g", "grip", "A")
    fight.say(Paint((1,), "_"), [1])
    assert fight.states("A") == {"prone", "vulnerable"}


def test_a_covered_pit_ends_a_move_at_its_bottom():
    fight = scene("A t . . g", t=hazard("rug", against="agility", effect={"success": [{"do": "open_pit"}]}))
    fight.set("A", heroics=0)
    fight.move("A", 3, 0, dice=[7, 2])
    assert (fight.at("A"), fight["A"].below, fight["A"].hits, fight.world.terrain) == ((1, 0), 3, 18, ("._...",))
