import pytest

from delve.games.multiverse.campaign.encounter_end import MoveOn
from delve.games.multiverse.combat import forecast
from delve.games.multiverse.combat.endings import End
from delve.games.multiverse.combat.health import PICKING, PickBonus
from delve.games.multiverse.combat.standing_orders import SetStandingOrder
from delve.games.multiverse.combat.talents import ChooseFumble
from delve.games.multiverse.encounter.lifecycle import Begin
from delve.games.multiverse.encounter.lone_encounter import Choose
from delve.games.multiverse.model.events import Damaged, Resolved
from delve.games.multiverse.referee.combat_tools import Call
from delve.kernel.seats import EVERYONE, REFEREE_ONLY
from tests.multiverse.kit import adding, brumtha, creature, ez, gnoll_bouda, hero, item, scene, talent


def gifted(*bonuses, **fields):
    """A Hero beside a foe, with an always-on talent for each bonus."""
    gifts = [talent(f"gift_{n}", kind="meta", bonuses=[bonus]) for n, bonus in enumerate(bonuses)]
    return scene("A g", adding(*gifts), A=hero(talents=[gift.id for gift in gifts], **fields), g=creature(hits=99))


def bonus(to, amount=0, type="situation", **fields):
    return {"to": to, "amount": amount, "type": type, **fields}


@pytest.mark.rule("M10")
@pytest.mark.parametrize(("die", "result"), [(9, "failure"), (10, "success")])
def test_reaching_the_mark_succeeds(die, result):
    roll = scene("A g").strike("A", "g", [die])
    assert (roll.modifier, roll.mark, roll.result) == (2, 12, result)


@pytest.mark.rule("M10")
def test_the_best_bonus_of_each_type_counts_and_every_penalty():
    fight = gifted(
        *(bonus("attack", n, type) for n, type in enumerate(("item", "situation", "spell", "talent"), 2)),
        bonus("attack", 1, "item"),
        bonus("resolutions", 5, "talent"),
        bonus("attack", -1, "spell"),
        bonus("attack", -2, "spell"),
        bonus("seek", 9, "item"),
    )
    roll = fight.strike("A", "g", [2])
    assert roll.modifier == 2 + (2 + 3 + 4 + 5) - 1 - 2
    assert [part.amount for part in roll.parts if part.outranked] == [1, 5]


@pytest.mark.rule("M10")
def test_a_modifier_is_never_below_zero():
    roll = gifted(bonus("attack", -7)).strike("A", "g", [12])
    assert (roll.modifier, roll.result) == (0, "success")


@pytest.mark.rule("M11")
@pytest.mark.parametrize(
    ("crit", "fumble", "mark", "die", "result"),
    [
        (0, 0, 50, 20, "crit"),
        (0, 0, 50, 19, "failure"),
        (0, 0, 1, 1, "fumble"),
        (0, 0, 1, 2, "success"),
        (2, 0, 50, 18, "crit"),
        (2, 0, 50, 17, "failure"),
        (0, 2, 1, 3, "fumble"),
        (0, 2, 1, 4, "success"),
        (0, -1, 1, 1, "success"),
        (-1, 0, 22, 20, "success"),
        (-1, 0, 23, 20, "failure"),
        (12, 9, 1, 10, "fumble"),
        (12, 9, 50, 11, "crit"),
    ],
)
def test_crit_and_fumble_look_at_the_die_alone(crit, fumble, mark, die, result):
    fight = gifted(bonus("crit_range", crit), bonus("fumble_range", fumble))
    fight.say(Call(fight.ids["A"], "might", mark), [die])
    assert fight.rolls[-1].result == result


@pytest.mark.rule("M12")
@pytest.mark.parametrize(("amount", "die", "result"), [(5, 10, "failure"), (-5, 11, "success")])
def test_a_flat_resolution_is_the_die_and_nothing_else(amount, die, result):
    fight = gifted(bonus("resolutions", amount))
    fight.say(Call(fight.ids["A"], "flat", 11), [die])
    assert (fight.rolls[-1].modifier, fight.rolls[-1].result) == (0, result)


def audiences(fight):
    return [notice.audience for notice in fight.log if isinstance(notice.event, Resolved)]


@pytest.mark.rule("M13")
def test_only_the_delve_master_learns_of_a_secret_resolution():
    fight = scene("A g")
    fight.say(Call(fight.ids["A"], "charm", 10, secret=True))
    assert fight.prompt.roll.secret
    fight.roll(12)
    assert audiences(fight) == [REFEREE_ONLY]


@pytest.mark.rule("M13")
@pytest.mark.parametrize(
    ("against", "obvious", "audience"),
    [("awareness", False, REFEREE_ONLY), ("awareness", True, EVERYONE), ("endurance", False, EVERYONE)],
)
def test_an_attack_on_awareness_defense_is_secret_unless_obvious(against, obvious, audience):
    roll = {"against": against, "obvious": obvious}
    hex_ = talent("hex", target="foe", roll=roll, effect={"success": [{"do": "drain"}]}, elements=["attack"])
    fight = scene("A g", adding(hex_), g=creature(talents=["hex"]))
    fight.use("g", "hex", "A")
    assert fight.prompt.roll.secret == (audience == REFEREE_ONLY)
    fight.roll(3)
    assert audiences(fight) == [audience]


@pytest.mark.rule("M14")
def test_later_attacks_in_a_round_are_worse_and_the_count_then_restarts():
    fight = gifted(bonus("crit_range", 2), might=6)
    fight.set("A", actions=4)
    rolls = [fight.strike("A", "g", [2]) for _ in range(5)]
    assert [(roll.modifier, roll.crit_from) for roll in rolls] == [(6, 18), (4, 19), (2, 20), (2, 20), (6, 18)]
    assert fight.world.round == 2


@pytest.mark.rule("M11", "M14")
def test_a_twenty_on_a_plain_second_attack_is_only_a_number():
    fight = scene("A g", g=creature(armor=21))
    assert [fight.strike("A", "g", [die]).result for die in (2, 20)] == ["failure", "failure"]


@pytest.mark.rule("M14", "M50")
def test_a_reaction_counts_as_an_attack_and_takes_one_of_the_three_actions():
    fight = scene("A g . .", A=hero(might=5, gear=["lance"], talents=["opportunity_strike"]))
    fight.move("g", 2, 0)
    fight.react("opportunity_strike", [2])
    fight.strike("A", "g", [2])
    assert ([roll.modifier for roll in fight.rolls], fight["A"].actions) == ([5, 3], 1)


@pytest.mark.rule("M14")
def test_a_reaction_after_two_strikes_is_a_third_attack():
    fight = scene("g A . .", g=creature(might=5, talents=["opportunity_strike"]))
    fight.strike("g", "A", [2])
    fight.strike("g", "A", [2])
    fight.move("A", 3, 0)
    fight.react("opportunity_strike", [2])
    assert [roll.modifier for roll in fight.rolls] == [5, 3, 1]


@pytest.mark.rule("M14")
def test_what_is_no_attack_neither_counts_nor_suffers():
    fight = scene("A g", A=hero(talents=["zap"]))
    fight.set("A", actions=6)
    fight.use("A", "zap", "g", [2])
    fight.strike("A", "g", [2])
    fight.use("A", "zap", "g", [2])
    assert [roll.modifier for roll in fight.rolls] == [2, 2, 2]


@pytest.mark.rule("M14")
def test_an_area_is_rolled_against_each_target_but_counts_once():
    sweep = talent(
        "sweep",
        area={"shape": "aura", "size": 1},
        roll={"attribute": "might", "against": "armor"},
        effect={"success": [{"do": "drain"}]},
        elements=["attack"],
    )
    fight = scene("g A h", adding(sweep), A=hero(might=5, talents=["sweep"]))
    fight.use("A", "sweep", dice=[2, 2])
    fight.strike("A", "g", [2])
    assert [roll.modifier for roll in fight.rolls] == [5, 5, 3]


@pytest.mark.rule("M14")
def test_the_count_of_attacks_does_not_survive_the_encounter():
    fight = scene("A g")
    fight.strike("A", "g", [2])
    fight.say(End("victory"))
    assert fight["A"].attacks == 0
    fight.say(MoveOn())
    fight.say(Choose("scene"), [2])
    fight.say(Begin())
    fight.ids["g"] = next(actor.id for actor in fight.world.present if not actor.hero)
    assert fight.strike("A", "g", [2]).modifier == 2


@pytest.mark.rule("M15")
@pytest.mark.parametrize(
    ("die", "result"), [(1, "fumble"), (5, "failure"), (6, "success"), (18, "success"), (19, "crit")]
)
def test_brumtha_hits_an_outnumbered_gnoll_on_a_six(die, result):
    fight = scene(
        """
        B g
        E .
        """,
        B=brumtha,
        E=ez,
        g=gnoll_bouda,
    )
    odds = forecast.forecast_use(fight.play, fight["B"], fight.deed("strike", "g", "doomhammer").deed, fight["g"]).odds
    assert [odds.faces[outcome] for outcome in ("crit", "success", "failure", "fumble")] == [2, 13, 4, 1]
    roll = fight.strike("B", "g", [die], "doomhammer")
    assert (roll.modifier, roll.mark, roll.result) == (7, 13, result)
    assert [(part.amount, part.type) for part in roll.parts] == [(5, None), (1, "item"), (1, "talent")]


@pytest.mark.rule("M15")
@pytest.mark.parametrize(
    ("drawing", "outnumbered"),
    [("A g B", True), ("A g . B", False), ("A g . L", True), ("A g # L", False), ("A g h B", False)],
)
def test_two_foes_must_each_have_it_within_reach(drawing, outnumbered):
    assert scene(drawing, L=hero(gear=["lance"])).states("g") == ({"vulnerable"} if outnumbered else set())


@pytest.mark.rule("M15")
@pytest.mark.parametrize(
    ("state", "counts"),
    [("asleep", False), ("unconscious", False), ("immobilized", False), ("rimed", False), ("prone", True)],
)
def test_only_foes_who_can_act_outnumber(state, counts):
    fight = scene("A g B")
    fight.give("B", state)
    assert fight.defenses("g")[0] == (10 if counts else 12)


@pytest.mark.rule("M16")
def test_damage_is_dice_attribute_one_bonus_of_each_type_and_penalties():
    fight = gifted(
        bonus("damage", 1, "item"),
        bonus("damage", 0, "item", dice="1d4"),
        bonus("damage", 2, "situation"),
        bonus("damage", 3, "spell"),
        bonus("damage", 0, "talent", dice="1d8"),
        bonus("damage", -1),
        bonus("damage", -2),
    )
    fight.strike("A", "g", [15])
    assert fight.prompt.roll.sides == (6, 4, 8)
    fight.roll(5, 4, 7)
    (dealt,) = fight.told(Damaged)
    assert (dealt.amount, dealt.type, fight["g"].hits) == (5 + 2 + (4 + 2 + 3 + 7) - 3, "slash", 79)


@pytest.mark.rule("M16")
def test_an_effect_with_no_keyed_attribute_adds_none():
    fight = scene("A g", A=hero(talents=["zap"]))
    fight.use("A", "zap", "g", [15, 4])
    assert fight["g"].hits == 16


@pytest.mark.rule("M16")
def test_an_owner_who_asks_to_may_pick_the_lesser_bonus():
    fight = gifted(bonus("damage", 1, "item"), bonus("damage", 0, "item", dice="1d4"))
    fight.say(SetStandingOrder(fight.ids["A"], PICKING, "ask"))
    fight.strike("A", "g", [15])
    assert fight.asked == ("A", "bonus")
    fight.say(PickBonus("Gift 0", 1, ()), [3])
    assert fight["g"].hits == 99 - (3 + 2 + 1)


@pytest.mark.rule("M16")
def test_damage_is_never_below_zero():
    fight = gifted(bonus("damage", -9))
    fight.set("g", hits=50)
    fight.strike("A", "g", [15, 1])
    assert (fight.told(Damaged)[-1].amount, fight["g"].hits) == (0, 50)


@pytest.mark.rule("M17")
def test_a_crit_maximizes_the_base_dice_and_still_rolls_bonus_dice():
    maul = item("maul", weapon={"dice": "2d4", "type": "slam", "group": "maul"})
    keen = talent("keen", kind="meta", bonuses=[bonus("damage", 0, "item", dice="1d6")])
    fight = scene("A g", adding(maul, keen), A=hero(gear=["maul"], talents=["keen"]))
    fight.strike("A", "g", [20])
    assert fight.prompt.roll.sides == (8, 6)
    fight.roll(3, 1)
    assert fight["g"].hits == 20 - (8 + 2 + 3 + 1)


@pytest.mark.rule("M17")
@pytest.mark.parametrize(("other", "dice", "damage"), [(2, [5], 6 + 2 + 5), (7, [], 6 + 2 + 7)])
def test_the_crits_die_does_not_stack_with_another_situation_bonus(other, dice, damage):
    fight = gifted(bonus("damage", other))
    fight.strike("A", "g", [20, *dice])
    assert fight["g"].hits == 99 - damage


@pytest.mark.rule("M18")
@pytest.mark.parametrize(("weapon", "keyed"), [("sword", 4), ("rapier", 1), ("bow", 1), ("unarmed", 4)])
def test_a_strike_is_might_against_armor_or_agility_with_finesse_or_a_bow(weapon, keyed):
    gear = [] if weapon == "unarmed" else [weapon]
    fight = scene("A g", A=hero(might=4, agility=1, gear=gear), g=creature(armor=16))
    roll = fight.strike("A", "g", [15, 3], weapon)
    assert (roll.modifier, roll.mark, fight["g"].hits) == (keyed, 16, 20 - 3 - keyed)


@pytest.mark.rule("M18")
def test_a_strike_needs_its_target_within_reach():
    fight = scene("A . g", A=hero(gear=["sword", "lance"]))
    fight.turn("A")
    fight.refuses(fight.deed("strike", "g", "sword"), "Out of Reach: 2 squares away")
    assert fight.strike("A", "g", [10], "lance").result == "success"


@pytest.mark.rule("M18")
@pytest.mark.parametrize(("ding", "actions", "dings"), [(True, 2, 1), (False, 1, 0)])
def test_on_a_fumble_the_delve_master_picks_a_lost_action_or_a_ding(ding, actions, dings):
    fight = scene("A g")
    fight.strike("A", "g", [1])
    fight.refuses(ChooseFumble(ding), role="p1")
    fight.say(ChooseFumble(ding), role="calls")
    assert (fight["A"].actions, fight["A"].gear[0].dings) == (actions, dings)


@pytest.mark.rule("M18")
def test_a_fist_takes_no_ding_so_a_fumble_costs_an_action():
    fight = scene("A g", A=hero(gear=[]))
    fight.strike("A", "g", [1], "unarmed")
    assert (fight.asked, fight["A"].actions) == (("A", "turn"), 1)
