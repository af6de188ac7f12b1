import pytest
from msgspec.structs import replace

from delve.games.multiverse.campaign.encounter_end import MoveOn
from delve.games.multiverse.campaign.resting import Rest
from delve.games.multiverse.combat.endings import End
from delve.games.multiverse.combat.humanoid import Climb, StandUp
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.combat.reactions import React
from delve.games.multiverse.combat.standing_orders import Don
from delve.games.multiverse.encounter.lifecycle import Begin
from delve.games.multiverse.entries.combat import ATTRIBUTES
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.map import grid
from delve.games.multiverse.referee.combat_tools import Call, Give
from delve.games.multiverse.stats import modifiers, states
from delve.games.multiverse.validation import vocabulary
from delve.kernel.seats import PARTY
from tests.multiverse.kit import CONTENT, adding, brumtha, creature, ez, hero, item, scene, talent


@pytest.mark.rule("M01")
def test_ez_has_the_books_attributes():
    fight = scene("E g", E=ez)
    assert [fight["E"].attribute(name) for name in ATTRIBUTES] == [4, 2, 1, 2, 3, 1]


@pytest.mark.rule("M01")
def test_boosts_from_elsewhere_are_kept_apart_from_the_seven():
    assert (brumtha.boosts["might"], CONTENT.peoples[brumtha.people].boost) == (3, "might")
    assert not list(hero_rules.mistakes(adding(), brumtha))
    assert scene("B g", B=brumtha)["B"].attribute("might") == 5


@pytest.mark.rule("M01")
@pytest.mark.parametrize(
    ("boosts", "mistake"),
    [
        ({"might": 3, "charm": 3}, "7 boosts, not 6"),
        ({"might": 3, "charm": 3, "agility": 2}, "7 boosts, not 8"),
        ({"might": 4, "charm": 3}, "3 boosts at most"),
    ],
)
def test_a_hero_has_seven_boosts_and_three_at_most_in_one_attribute(boosts, mistake):
    (found,) = vocabulary.check(adding(replace(ez, boosts=boosts)))
    assert mistake in str(found)


@pytest.mark.rule("M02")
def test_each_defense_is_ten_and_its_attribute():
    assert scene("A g", A=hero(agility=4, endurance=3, awareness=1)).defenses("A")[1:] == (14, 13, 11)


@pytest.mark.rule("M02")
def test_each_kind_of_harm_meets_its_own_defense():
    meets = {
        "agility": ("lightning_bolt", "darts"),
        "endurance": ("shove", "trip", "grave_touch"),
        "awareness": ("slumber", "doom", "evil_eye"),
    }
    for defense, names in meets.items():
        assert {CONTENT.talents[name].roll.against for name in names} == {defense}
    assert [CONTENT.hazards[name].against for name in ("covered_pit", "toxic_spores")] == ["agility", "endurance"]


@pytest.mark.rule("M02")
def test_what_meets_a_missing_defense_does_nothing():
    fight = scene("A g", A=hero(talents=["zap"]), g=creature(lacks=["agility"]))
    fight.use("A", "zap", "g")
    assert (fight.rolls, fight["g"].hits, fight.notes[-1]) == ([], 20, "immune")


@pytest.mark.rule("M02")
def test_a_missing_attribute_adds_nothing():
    assert scene("A g", g=creature(attributes={})).strike("g", "A", [2]).modifier == 0


@pytest.mark.rule("M03")
@pytest.mark.parametrize(
    ("grade", "choice", "armor"),
    [
        (None, "endurance", 14),
        ("simple", "endurance", 14),
        ("superior", "agility", 11),
        ("intermediate", "agility", 14),
        ("intermediate", "endurance", 11),
    ],
)
def test_what_is_worn_decides_which_attribute_makes_armor(grade, choice, armor):
    wearer = hero(agility=4, endurance=1, armor_by=choice, gear=["suit"])
    assert scene("A g", adding(item("suit", armor=grade)), A=wearer).defenses("A")[0] == armor


@pytest.mark.rule("M03")
@pytest.mark.parametrize(("suit", "impeded"), [("dwarven_plate", [True] * 3), ("scale_shirt", [True, False, False])])
def test_heavy_armor_impedes_agility_and_sometimes_awareness_and_speed(suit, impeded):
    fight = scene("A g", A=hero(gear=[suit]))
    for attribute in ("agility", "awareness"):
        fight.say(Call(fight.ids["A"], attribute, 10), [10])
    slower = modifiers.speed(fight.play, fight["A"], "land") < 4
    assert [*(roll.modifier < 2 for roll in fight.rolls), slower] == impeded


@pytest.mark.rule("M04")
@pytest.mark.parametrize(
    ("mass", "burden"), [(13, None), (14, "hampered"), (26, "hampered"), (27, "encumbered")], ids=str
)
def test_a_load_over_carrying_hampers_and_over_double_encumbers(mass, burden):
    fight = scene("A g", adding(item("load", mass=mass)), A=hero(might=3, gear=["load"]))
    assert states.carrying(fight["A"]) == 13
    assert fight.states("A") == ({burden, "vulnerable"} if burden else set())


@pytest.mark.rule("M04", "M38")
def test_the_hampered_are_two_squares_slower():
    fight = scene("A . . . g", adding(item("load", mass=13)))
    fight.say(Give(fight.ids["A"], "load"))
    fight.move("A", 3, 0)
    assert (fight["A"].actions, fight.defenses("A")) == (1, (10, 10, 10, 10))


@pytest.mark.rule("M38")
@pytest.mark.parametrize("gait", ["stride", "step", "swim", "jump", "teleport"])
def test_the_encumbered_cannot_move_at_all(gait):
    fight = scene("g . ~ A", g=creature(speeds={"land": 4, "teleport": 4}))
    fight.give("g", "encumbered")
    assert fight.states("g") == {"encumbered", "vulnerable"}
    fight.refuses(Move(grid.at(1, 0), gait), "Encumbered")


@pytest.mark.rule("M38", "M40")
@pytest.mark.parametrize("state", ["encumbered", "grabbed"])
def test_the_encumbered_and_the_grabbed_can_neither_stand_up_nor_climb(state):
    fight = scene("g _ . A")
    fight.move("g", 1, 0, "jump", [1])
    fight.give("g", state)
    fight.refuses(StandUp(), state.title())
    fight.lift("g", "prone")
    fight.refuses(Climb(), state.title())


@pytest.mark.rule("M05")
@pytest.mark.parametrize(
    ("nature", "essence"), [("mortal", 3), ("amortal", 3), ("immortal", 5), ("undead", 0), ("construct", 0)]
)
def test_essence_is_endurance_or_an_immortals_charm(nature, essence):
    assert scene("A g", g=creature(nature=nature, endurance=3, charm=5))["g"].essence == essence


@pytest.mark.rule("M05")
def test_essence_pays_for_a_talent_and_can_be_drained():
    leech = talent("leech", target="foe", essence=2, effect={"success": [{"do": "drain"}]})
    fight = scene("A g", adding(leech), A=hero(endurance=3, talents=["leech"]))
    fight.use("A", "leech", "g")
    assert (fight["A"].essence, fight["g"].essence) == (1, 1)
    fight.refuses(fight.deed("leech", "g"), "takes 2 Essence")


@pytest.mark.rule("M06")
def test_heroics_equals_charm_and_pays_for_heroic_saves_until_it_is_gone():
    fight = scene("A g", A=hero(charm=1, endurance=4))
    assert (fight["A"].heroics, fight["g"].heroics) == (1, 0)
    fight.strike("g", "A", [15])
    fight.react("heroic_save")
    assert (fight["A"].heroics, fight["A"].hits) == (0, 20)
    fight.strike("g", "A", [15])
    assert (fight.offered(React), fight.asked[1]) == ([], "roll")


@pytest.mark.rule("M07")
@pytest.mark.parametrize(("squares", "left"), [(3, 2), (4, 1), (6, 1), (7, 0), (9, 0)])
def test_speed_is_squares_for_each_action(squares, left):
    fight = scene("A . . . . . . . . . . g", A=hero(speed=3))
    fight.move("A", squares, 0)
    assert (fight.at("A"), [left]) == ((squares, 0), [fight["A"].actions if fight.world.round == 1 else 0])


@pytest.mark.rule("M07")
@pytest.mark.parametrize(
    ("kind", "ground", "gait"),
    [("fly", "_", "stride"), ("burrow", ";", "stride"), ("swim", "~", "swim"), ("teleport", "!", "teleport")],
)
def test_each_kind_of_speed_crosses_its_own_ground(kind, ground, gait):
    fight = scene(f"g {ground} {ground} {ground} . . . A", g=creature(speeds={"land": 1, kind: 4}))
    fight.move("g", 4, 0, gait)
    assert (fight.at("g"), fight["g"].actions, fight["g"].hits) == ((4, 0), 2, 20)


@pytest.mark.rule("M07")
def test_a_climb_speed_needs_no_roll():
    fight = scene("g _ # A", g=creature(speeds={"land": 4, "climb": 3}))
    fight.move("g", 1, 0, "jump", [1])
    fight.set("g", actions=3)
    fight.say(StandUp())
    fight.say(Climb())
    assert (fight.at("g"), fight["g"].below, fight.rolls) == ((0, 0), 0, [])


@pytest.mark.rule("M07")
def test_one_kind_of_speed_is_no_use_on_anothers_ground():
    fight = scene(
        """
        f . . . . . #
        # # # # # # A
        g ~ ~ . . . #
        """,
        f=creature(speeds={"land": 1, "swim": 6}),
        g=creature(speeds={"land": 6, "swim": 1}),
    )
    fight.turn("f")
    fight.refuses(Move(grid.at(5, 0), "swim"), "cannot Swim there")
    fight.turn("g")
    fight.refuses(Move(grid.at(3, 2)), "the way is blocked")


def camp(**numbers):
    fight = scene("A g", A=hero(endurance=3, talents=["feather_fall"]))
    fight.set("A", **numbers)
    fight["A"].sacrificed.append("feather_fall")
    fight.say(End("victory"))
    fight.say(MoveOn())
    return fight


@pytest.mark.rule("M08")
@pytest.mark.parametrize("before", [0, 1, 9])
def test_preparations_bring_pools_to_their_totals_and_sacrifices_back(before):
    fight = camp(essence=before, heroics=before)
    assert (fight["A"].essence, fight["A"].heroics, fight["A"].sacrificed) == (before, before, ["feather_fall"])
    fight.say(Rest(4))
    assert (fight["A"].essence, fight["A"].heroics, fight["A"].sacrificed) == (3, 2, [])


@pytest.mark.rule("M09")
@pytest.mark.parametrize(("hits", "hours", "after"), [(5, 4, 8), (5, 8, 11), (18, 8, 20)])
def test_rest_heals_endurance_or_twice_that_up_to_the_total(hits, hours, after):
    fight = camp(hits=hits)
    fight.say(Rest(hours))
    assert fight["A"].hits == after


@pytest.mark.rule("M09")
def test_rest_heals_only_once_in_a_day():
    fight = camp(hits=5)
    fight.say(Rest(4))
    fight.refuses(Rest(8), "once in 24 hours")
    fight.say(Rest(24))
    assert fight["A"].hits == 5 + 3 + 6


@pytest.mark.rule("M03")
def test_intermediate_armor_is_donned_for_either_attribute_but_not_in_a_fight():
    content = adding(item("hauberk", armor="intermediate"))
    fight = scene("A g", content, begin=False, A=hero(agility=1, endurance=4, gear=["hauberk"]))
    assert fight.defenses("A")[0] == 11
    fight.say(Don(fight.ids["A"], "endurance"))
    assert fight.defenses("A")[0] == 14
    fight.say(Begin(), role=PARTY)
    fight.refuses(Don(fight.ids["A"], "agility"), "no time")


@pytest.mark.rule("M18")
def test_a_hero_with_a_sword_can_still_punch():
    fight = scene("A g")
    fight.strike("A", "g", [15, 4], "unarmed")
    assert fight["g"].hits == 20 - (4 + 2)


@pytest.mark.rule("M19")
def test_a_talent_is_taken_once_unless_it_says_otherwise():
    general = {"kind": "meta", "open_to": ["general"]}
    content = adding(talent("knack", repeatable=True, **general), talent("gift", **general))
    assert not list(hero_rules.mistakes(content, replace(ez, talents={"general_1": "knack", "people_1": "knack"})))
    twice = hero_rules.mistakes(content, replace(ez, talents={"general_1": "gift", "people_1": "gift"}))
    assert next(twice) == "talents.general_1: Gift cannot be taken. You have it already."
