import pytest

from delve.games.multiverse.combat.health import Endure
from delve.games.multiverse.combat.humanoid import Seek
from delve.games.multiverse.combat.reactions import DeclineReaction
from delve.games.multiverse.party.lobby import Bring
from delve.games.multiverse.referee.combat_tools import SetDying
from delve.kernel.seats import REFEREE
from tests.multiverse.kit import adding, creature, guard, hero, scene, talent

OUT_COLD = {"dying", "unconscious", "prone", "vulnerable"}


def rite(name, do, **fields):
    return talent(name, target="corpse", range=3, effect={"success": [{"do": do, **fields}]})


def blast(element):
    return talent(element, target="foe", effect={"success": [{"do": "damage", "dice": "30"}]}, elements=[element])


RITES = adding(
    rite("revive", "revive", amount=4),
    rite("defile", "defile"),
    rite("raise", "animate", creature="walker"),
    creature("walker", nature="undead"),
    *map(blast, ("necromancy", "demonic", "fire")),
)
ritualist = hero(talents=["revive", "defile", "raise", "necromancy", "demonic", "fire", "salve"])


def dying(essence=2, **cast):
    """A lies at 0 Hits, and it is the foe's turn."""
    fight = scene("B A g", RITES, **{"B": ritualist} | cast)
    fight.set("B", heroics=0)
    fight.set("A", essence=essence, hits=0)
    return fight


@pytest.mark.rule("M45", "M46")
def test_the_blow_that_causes_dying_stops_at_zero_and_costs_no_essence():
    fight = scene("A g")
    fight.set("A", hits=1, heroics=0)
    fight.strike("g", "A", [15, 6])
    assert (fight["A"].hits, fight["A"].essence, fight.states("A")) == (0, 2, {"dying", "vulnerable"})
    fight.do("A", Seek(), [5])
    assert fight.asked == ("A", "turn")


@pytest.mark.rule("M45")
def test_any_hits_regained_end_dying():
    fight = dying()
    fight.set("A", hits=1)
    assert fight.states("A") == set()


@pytest.mark.rule("M45")
def test_healing_wakes_whoever_fainted_of_their_wounds_and_leaves_them_prone():
    fight = dying()
    fight.strike("g", "A", [15, 1])
    fight.say(Endure(False))
    fight.use("B", "salve", "A")
    assert (fight["A"].hits, fight.states("A")) == (5, {"prone", "vulnerable"})


@pytest.mark.rule("M45")
def test_healing_does_not_wake_whoever_is_unconscious_for_another_reason():
    fight = dying()
    fight.give("A", "unconscious")
    fight.use("B", "salve", "A")
    assert fight.states("A") == OUT_COLD - {"dying"}


EXERTIONS = {
    "damage": lambda fight: fight.strike("g", "A", [15, 1]),
    "an Attack": lambda fight: fight.strike("A", "g", [2]),
    "a Risky spell": lambda fight: fight.use("A", "zap", "g", [2]),
    "a shot, which is both": lambda fight: fight.strike("A", "g", [2], "bow"),
}


@pytest.mark.rule("M46")
@pytest.mark.parametrize("cause", EXERTIONS)
@pytest.mark.parametrize(("awake", "after"), [(True, (1, {"dying", "vulnerable"})), (False, (2, OUT_COLD))])
def test_the_dying_lose_essence_or_fall_unconscious_after(cause, awake, after):
    fight = dying(A=hero(talents=["zap"], gear=["sword", "bow"]))
    EXERTIONS[cause](fight)
    fight.say(Endure(awake), role="p2")
    assert ((fight["A"].essence, fight.states("A")), fight.offered(Endure)) == (after, [])


@pytest.mark.rule("M46")
def test_a_shooter_who_is_struck_down_as_they_draw_pays_for_finishing_the_shot():
    fight = scene("A g", A=hero(gear=["bow"]), g=guard)
    fight.set("A", hits=1, heroics=0)
    fight.use("A", "strike", "g", item="bow")
    fight.react("opportunity_strike", [15, 1])
    assert fight.asked[1] == "roll"
    fight.roll(2)
    assert fight.asked == ("A", "endure")


@pytest.mark.rule("M46")
def test_an_attack_that_was_complete_before_dying_began_costs_nothing():
    fight = scene("A g", g=creature(talents=["riposte"]))
    fight.set("A", hits=1, heroics=0)
    fight.strike("A", "g", [2])
    fight.react("riposte", [15, 1])
    assert (fight["A"].hits, fight["A"].essence, fight.asked) == (0, 2, ("A", "turn"))


@pytest.mark.rule("M46", "M47")
def test_damage_costs_the_unconscious_essence_until_they_die():
    fight = dying()
    fight.give("A", "unconscious")
    fight.strike("g", "A", [15, 1])
    assert (fight["A"].essence, fight["A"].fate, fight.asked) == (1, None, ("g", "turn"))
    fight.strike("g", "A", [15, 1])
    assert fight["A"].fate == "dead"


@pytest.mark.rule("M47")
def test_staying_awake_on_the_last_essence_is_death():
    fight = dying(essence=1)
    fight.strike("A", "g", [2])
    fight.say(Endure(True))
    assert (fight["A"].fate, fight.asked) == ("dead", ("B", "turn"))


@pytest.mark.rule("M47")
def test_a_body_is_difficult_ground():
    fight = scene("A g . . . . h")
    fight.set("g", hits=0)
    fight.move("A", 4, 0)
    assert (fight["g"].fate, fight["A"].actions) == ("dead", 1)


@pytest.mark.rule("M47")
def test_magic_revives_the_dead():
    fight = dying(essence=0)
    assert fight["A"].fate == "dead"
    fight.use("B", "revive", "A")
    fight.next_round()
    fight.turn("A")
    assert (fight["A"].fate, fight["A"].hits, fight["A"].actions) == (None, 4, 3)


@pytest.mark.rule("M48")
@pytest.mark.parametrize("nature", ["mortal", "amortal"])
@pytest.mark.parametrize("element", ["necromancy", "demonic"])
def test_necromancy_and_demons_leave_the_lost_whom_nothing_revives(nature, element):
    fight = scene("A g h", RITES, A=ritualist, g=creature(nature=nature, dying=True))
    fight.use("A", element, "g")
    fight.use("A", "revive", "g")
    assert (fight["g"].fate, fight["g"].hits) == ("lost", 0)


@pytest.mark.rule("M48")
def test_a_prepared_corpse_is_lost():
    fight = dying(essence=0)
    fight.use("B", "defile", "A")
    assert fight["A"].fate == "lost"


@pytest.mark.rule("M48")
@pytest.mark.parametrize("element", ["fire", "necromancy"], ids=["dead", "lost"])
def test_the_dead_and_the_lost_can_rise_as_undead_once(element):
    fight = scene("A g h", RITES, A=ritualist)
    fight.use("A", element, "g")
    fight.use("A", "raise", "g")
    assert [actor.square for actor in fight.world.present if actor.kind.nature == "undead"] == [fight["g"].square]
    fight.refuses(fight.deed("raise", "g"))


@pytest.mark.rule("M49")
@pytest.mark.parametrize(
    ("kind", "element", "fate"),
    [
        ({"nature": "object"}, "fire", "destroyed"),
        ({"nature": "construct"}, "fire", "destroyed"),
        ({"nature": "undead"}, "necromancy", "destroyed"),
        ({"nature": "immortal"}, "necromancy", "banished"),
        ({"nature": "immortal", "at_home": "dead"}, "fire", "dead"),
        ({"nature": "immortal", "at_home": "destroyed"}, "fire", "destroyed"),
        ({}, "fire", "dead"),
        ({"dying": True}, "fire", None),
    ],
)
def test_what_a_creature_is_decides_its_end(kind, element, fate):
    fight = scene("A g h", RITES, A=ritualist, g=creature(**kind))
    fight.use("A", element, "g")
    assert (fight["g"].hits, fight["g"].fate, "dying" in fight.states("g")) == (0, fate, fate is None)


@pytest.mark.parametrize(("saves", "fates"), [(True, (None, "lost")), (False, ("dead", None))])
def test_a_heroic_sacrifice_trades_one_hero_for_another(saves, fates):
    fight = scene("B A g")
    fight.set("A", essence=0, hits=0)
    fight.react("heroic_sacrifice") if saves else fight.say(DeclineReaction())
    assert (fight["A"].fate, fight["B"].fate) == fates


def test_the_player_of_a_dead_hero_brings_in_another_who_acts_next_round():
    fight = dying(essence=0)
    fight.refuses(Bring(fight["A"].kind.id), "has died", role="p2")
    fight.say(Bring("craw"), role="p2")
    fight.ids["C"] = next(actor.id for actor in fight.world.present if actor.role == "p2")
    fight.turn("C")
    assert (fight.world.round, fight["A"].fate) == (2, "dead")


@pytest.mark.rule("M49")
@pytest.mark.parametrize(("dying", "fate"), [(True, None), (False, "dead")])
def test_the_delve_master_sets_whether_an_adversary_falls_as_a_hero_does(dying, fate):
    fight = scene("A g h", g=creature(hits=3, dying=not dying))
    fight.say(SetDying(fight.ids["g"], dying), role=REFEREE)
    fight.strike("A", "g", [15, 4])
    assert (fight["g"].hits, fight["g"].fate) == (0, fate)
