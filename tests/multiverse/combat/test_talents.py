import pytest

from delve.games.multiverse.campaign.encounter_end import MoveOn
from delve.games.multiverse.campaign.resting import Rest
from delve.games.multiverse.combat.endings import End
from delve.games.multiverse.combat.humanoid import Hide, Seek
from delve.games.multiverse.combat.reactions import DeclineReaction, React
from delve.games.multiverse.combat.standing_orders import SetStandingOrder
from delve.games.multiverse.combat.talents import ESSENCE, Accept, ChooseFumble, Use
from delve.games.multiverse.model.events import Damaged
from delve.games.multiverse.model.world import TalentUse
from delve.games.multiverse.referee.combat_tools import Give
from delve.games.multiverse.wording.rules_blocks import block
from tests.multiverse.kit import CONTENT, Placed, adding, creature, guard, hero, item, scene, talent

wizard, priest = hero(talents=["zap"]), hero(talents=["salve"])
DRAIN = {"success": [{"do": "drain"}]}


@pytest.mark.rule("M19")
def test_a_meta_talent_is_on_for_just_as_long_as_its_requirements_hold():
    tough = talent("tough", kind="meta", needs={"might": 3}, bonuses=[{"to": "armor", "amount": 2}])
    fight = scene("A g", adding(tough), A=hero(might=3, talents=["tough"]))
    assert fight.defenses("A")[0] == 14
    fight.set("A", might=2)
    assert fight.defenses("A")[0] == 12


@pytest.mark.rule("M19")
def test_a_talent_waits_for_its_least_level():
    fight = scene("A g", adding(talent("sap", level=2, target="foe", effect=DRAIN)), A=hero(talents=["sap"]))
    fight.turn("A")
    fight.refuses(fight.deed("sap", "g"))
    fight.say(Give(fight.ids["A"], levels=1))
    fight.use("A", "sap", "g")
    assert fight["g"].essence == 1


@pytest.mark.rule("M19")
def test_a_standard_action_is_for_ones_own_turn_and_a_reaction_for_its_trigger():
    fight = scene("A g .", A=hero(talents=["opportunity_strike"]))
    fight.refuses(fight.deed("strike", "g", "sword"), role="p1")
    fight.move("g", 2, 0)
    assert [react.deed.talent for react in fight.offered(React)] == ["opportunity_strike"]
    fight.say(DeclineReaction())
    fight.turn("A")
    assert {option.answer.deed.talent for option in fight.options(Use)} == {"strike"}


@pytest.mark.rule("M20")
def test_a_rules_block_has_every_part_in_order():
    everything = talent(
        "gale",
        kind="reaction",
        trigger="risky",
        level=3,
        needs={"charm": 2},
        casting=["Gestures"],
        target="foe",
        roll={"against": "agility"},
        effect={
            "success": [{"do": "state", "state": "slowed", "rounds": 6}],
            "crit": [{"do": "push", "amount": 4}],
            "fumble": [{"do": "drain", "on_self": True}],
        },
        sacrifice={"free": True},
        elements=["arcane", "cold"],
    )
    shown = block(CONTENT, everything)
    lines = dict(shown.lines)
    assert (shown.kind, shown.name, shown.origin, shown.flavor) == ("reaction", "Gale", "Test 3", "Behold.")
    assert list(lines) == ["Requirement", "Trigger", "Casting", "Effect", "Success", "Crit", "Fumble", "Sacrifice"]
    assert (lines["Requirement"], lines["Casting"], shown.elements) == ("Charm 2", "Gestures", ["Arcane", "Cold"])
    assert "Slowed for a minute" in lines["Success"]
    assert "Knowledge against Agility Defense" in lines["Effect"]


@pytest.mark.rule("M20")
def test_an_effect_with_no_duration_leaves_nothing_behind():
    fight = scene("A g", A=wizard)
    fight.use("A", "zap", "g", [15, 3])
    fight.next_round()
    assert (fight["g"].hits, fight["g"].conditions) == (17, ())


def half_cast(drawing="A g"):
    """The spell's first action was the caster's last of round one."""
    fight = scene(drawing, A=wizard)
    fight.set("A", actions=1, heroics=0)
    fight.use("A", "zap", "g")
    assert (fight.world.round, fight.rolls) == (2, [])
    return fight


@pytest.mark.rule("M21")
def test_a_spell_can_be_finished_in_the_next_round():
    fight = half_cast()
    fight.use("A", "zap", "g", [15, 3])
    assert (fight["g"].hits, fight["A"].actions) == (17, 2)


@pytest.mark.rule("M21")
def test_another_action_between_its_steps_loses_a_spell():
    fight = half_cast()
    fight.do("A", Seek(), [10])
    fight.set("A", actions=3)
    fight.use("A", "zap", "g", [2])
    assert ("lost_activity" in fight.notes, fight["A"].actions) == (True, 1)


@pytest.mark.rule("M21")
@pytest.mark.parametrize("state", ["asleep", "immobilized"])
def test_a_caster_who_cannot_act_loses_the_spell(state):
    fight = half_cast()
    fight.give("A", state)
    assert (fight["A"].casting, fight.notes[-1]) == (None, "lost_activity")


@pytest.mark.rule("M21", "M26")
@pytest.mark.parametrize(("dice", "actions", "asked"), [([15, 1], 2, "turn"), ([2], 1, "roll")], ids=["hit", "miss"])
def test_a_blow_between_its_steps_loses_a_spell_and_the_action_spent(dice, actions, asked):
    fight = scene("A g", A=wizard, g=guard)
    fight.set("A", heroics=0)
    fight.use("A", "zap", "g")
    fight.react("opportunity_strike", dice)
    assert (fight["A"].actions, fight["A"].casting, fight.asked[1]) == (actions, None, asked)


@pytest.mark.rule("M21")
def test_an_open_activity_keeps_its_progress_through_blows_and_other_actions():
    chore = talent("chore", actions=3, open=True, target="foe", effect=DRAIN)
    fight = scene("A g", adding(chore), A=hero(talents=["chore"]))
    fight.set("A", actions=2, heroics=0)
    fight.use("A", "chore", "g")
    fight.strike("g", "A", [15, 1])
    fight.do("A", Seek(), [10])
    assert fight["g"].essence == 2
    fight.use("A", "chore", "g")
    assert (fight["g"].essence, fight["A"].actions) == (1, 1)


@pytest.mark.rule("M22")
def test_a_sacrifice_is_stronger_and_locks_the_talent():
    stronger = {"success": [{"do": "damage", "dice": "9"}]}
    smite = talent("smite", target="foe", effect={"success": [{"do": "damage", "dice": "1"}]}, sacrifice=stronger)
    fight = scene("A g", adding(smite), A=hero(talents=["smite"]))
    fight.use("A", "smite", "g")
    fight.use("A", "smite", "g", sacrifice=True)
    assert [dealt.amount for dealt in fight.told(Damaged)] == [1, 9]
    fight.next_round()
    fight.turn("A")
    for sacrifice in (False, True):
        fight.refuses(fight.deed("smite", "g", sacrifice=sacrifice), "next daily preparations")


@pytest.mark.rule("M24")
def test_arcane_casting_is_keyed_to_knowledge_and_divine_to_awareness():
    fight = scene("A g", A=hero(knowledge=5, awareness=3, talents=["zap", "sunlance"]))
    fight.use("A", "zap", "g", [2])
    fight.use("A", "sunlance", "g", [2])
    assert [roll.modifier for roll in fight.rolls] == [5, 3]


@pytest.mark.rule("M24")
@pytest.mark.parametrize(("ground", "usable"), [("%", {"strike"}), ("&", {"strike", "salve"})], ids=["all", "arcane"])
def test_magic_cannot_be_cast_from_where_it_is_suppressed(ground, usable):
    fight = scene(f"A {ground} g", A=hero(talents=["zap", "salve"]))
    fight.move("A", 1, 0)
    assert {use.deed.talent for use in fight.offered(Use)} == usable
    fight.refuses(fight.deed("zap", "g"), "suppressed")


@pytest.mark.rule("M24")
@pytest.mark.parametrize("ground", "%&")
def test_an_arcane_effect_fails_on_whoever_stands_where_it_is_suppressed(ground):
    fight = scene(f"A . {ground} g", A=wizard)
    fight.move("g", 2, 0)
    fight.use("A", "zap", "g")
    assert (fight.notes[-1], fight.rolls, fight["A"].actions) == ("suppressed", [], 1)


@pytest.mark.rule("M25", "M05")
@pytest.mark.parametrize(("essence", "after"), [(2, (15, 1)), (0, (10, 0))])
def test_healing_takes_one_of_the_targets_essence(essence, after):
    fight = scene("A B . g", A=priest)
    fight.set("B", hits=10, essence=essence)
    fight.use("A", "salve", "B")
    assert ((fight["B"].hits, fight["B"].essence), fight["A"].essence) == (after, 2)


@pytest.mark.rule("M25")
@pytest.mark.parametrize(("willing", "after"), [(True, (15, 1)), (False, (10, 2))])
def test_a_target_who_asks_to_may_refuse_healing(willing, after):
    fight = scene("A B . g", A=priest)
    fight.set("B", hits=10)
    fight.say(SetStandingOrder(fight.ids["B"], ESSENCE, "ask"))
    fight.use("A", "salve", "B")
    fight.say(Accept(willing, "salve"), role="p2")
    assert (fight["B"].hits, fight["B"].essence) == after


@pytest.mark.rule("M25")
def test_healing_does_nothing_for_what_is_not_alive():
    fight = scene("A z . g", A=priest, z=Placed(creature("zombie", nature="undead"), "heroes"))
    fight.set("z", hits=10, essence=2)
    fight.use("A", "salve", "z")
    assert (fight["z"].hits, fight["z"].essence) == (10, 2)


@pytest.mark.rule("M25")
@pytest.mark.parametrize(("forced", "after"), [(False, (set(), 2)), (True, ({"slowed"}, 1))])
def test_only_a_forced_morph_takes_essence_from_the_unwilling(forced, after):
    slow = {"success": [{"do": "state", "state": "slowed"}]}
    warp = talent("warp", target="foe", forced=forced, effect=slow, elements=["morph"])
    fight = scene("A g", adding(warp), g=creature(talents=["warp"]))
    fight.say(SetStandingOrder(fight.ids["A"], ESSENCE, "never"))
    fight.use("g", "warp", "A")
    assert (fight.states("A"), fight["A"].essence) == after


@pytest.mark.rule("M25")
@pytest.mark.parametrize("healer", "AB")
def test_a_dying_hero_is_healed_with_their_last_essence_and_lives(healer):
    fight = scene("A B . g", A=hero(talents=["cure_wounds"]), B=hero(talents=["cure_wounds"]))
    fight.set("B", essence=1, hits=0)
    fight.use(healer, "cure_wounds", "B")
    fight.roll(*[1] * len(fight.prompt.roll.sides))
    assert (fight["B"].fate, fight["B"].essence, fight.states("B")) == (None, 0, set())
    assert fight.asked == (healer, "turn")


@pytest.mark.rule("M26")
@pytest.mark.parametrize(
    ("drawing", "talent", "weapon", "provokes"),
    [
        ("A g", "zap", None, True),
        ("A g", "strike", "bow", True),
        ("A g", "strike", "sword", False),
        ("A . g", "zap", None, False),
    ],
)
def test_something_risky_gives_a_foe_within_reach_its_reaction(drawing, talent, weapon, provokes):
    fight = scene(drawing, A=hero(talents=["zap"], gear=["bow", "sword"]), g=guard)
    fight.use("A", talent, "g", item=weapon)
    assert fight.asked[1] == ("react" if provokes else "roll")


@pytest.mark.rule("M26", "M41")
@pytest.mark.parametrize(("die", "asked"), [(2, "react"), (15, "roll")], ids=["seen", "fooled"])
def test_hiding_spares_a_reaction_only_from_a_foe_that_it_fools(die, asked):
    fight = scene("= A g", A=wizard, g=guard)
    fight.do("A", Hide(), [die])
    fight.use("A", "zap", "g")
    assert fight.asked[1] == asked


def with_a_useless_sword():
    fight = scene("A g", A=hero(talents=["mend"]))
    fight.set("A", actions=9)
    for _ in range(3):
        assert not fight["A"].gear[0].useless
        fight.strike("A", "g", [1])
        fight.say(ChooseFumble(ding=True))
    fight.refuses(fight.deed("strike", "g", "sword"))
    return fight


@pytest.mark.rule("M44")
def test_magic_mends_a_useless_item():
    fight = with_a_useless_sword()
    fight.use("A", "mend", "A")
    assert fight.strike("A", "g", [2], "sword").result == "failure"


@pytest.mark.rule("M44")
def test_rest_does_not_mend_a_useless_item():
    fight = with_a_useless_sword()
    for answer in (End("victory"), MoveOn(), Rest(24)):
        fight.say(answer)
    assert fight["A"].gear[0].useless


@pytest.mark.parametrize(("hits", "risen"), [(1, ["wolf"]), (20, [])])
def test_a_weapon_that_animates_raises_those_whom_it_kills(hits, risen):
    riders = {"success": [{"do": "animate", "creature": "wolf"}]}
    blade = item("grave_blade", weapon={"dice": "1d6", "type": "slash", "group": "sword", "riders": riders})
    fight = scene(
        "A f . . g", content=adding(blade), A=hero(gear=["grave_blade"]), f=creature(hits=hits), g=creature("far")
    )
    fight.strike("A", "f", [15, 3])
    assert [actor.kind.id for actor in fight.world.present if actor.side == "heroes" and not actor.hero] == risen


def test_a_sweeping_blow_fells_each_foe_around_once_in_a_fight():
    fight = scene("f A g\n. B .", A=hero(talents=["sweeping_blow"]), B=hero("bo"), f=creature(), g=creature("other"))
    fight.do("A", Use(TalentUse("sweeping_blow", item="sword")), [15, 3, 1, 2])
    assert (fight["f"].hits, bool(fight["f"].condition("prone"))) == (20 - (3 + 2) - 1, True)
    assert (fight["g"].hits, fight["B"].hits, fight["A"].actions) == (20, 20, 2)
    fight.refuses(Use(TalentUse("sweeping_blow", item="sword")), "use")
