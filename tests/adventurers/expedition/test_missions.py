"""Each structure of a campaign's expedition has its own shape, its own decisions and its own way to win."""

from collections import Counter
from random import Random

import pytest
from msgspec.structs import replace

from delve.games.adventurers.combat.fleeing import Flee
from delve.games.adventurers.core import loot
from delve.games.adventurers.expedition import encounters, story_moments
from delve.games.adventurers.expedition.camping import Camp, Rest
from delve.games.adventurers.expedition.dungeon import RollArea
from delve.games.adventurers.expedition.exploring import PushAhead, Travel
from delve.games.adventurers.expedition.leaving import GiveUp, Leave
from delve.games.adventurers.expedition.lobby import Bring, NewQuest
from delve.games.adventurers.expedition.mission_actions import (
    BarDoor,
    CareForCaptive,
    DropDecoy,
    FaceRearguard,
    ShutSeal,
)
from delve.games.adventurers.game import Adventurers
from delve.games.adventurers.model import events
from delve.games.adventurers.model.entries import built_in
from delve.games.adventurers.quick_start import DEFAULT_PARTY, opening
from delve.games.adventurers.vocabulary import check
from delve.kernel.cards import by_name
from delve.story import autoplay, campaign, results, telling
from delve.story.entries import Arc, Building, Call, CastRole, Result
from delve.story.saga import CardFacts
from delve.workshop import campaigns
from tests.adventurers.kit import CAVES, CONTENT, EMPTY, Table, adding

STRUCTURES = built_in().structures


def named(id):
    return {"id": id, "name": id.title(), "source": "house", "icon": "gems", "text": "So it goes."}


def role(tag, **fields):
    return CastRole(tags=(tag,), new="New.", **fields)


def answering(structure, party=("knight", "viking"), **changes):
    """A party at the entry of an expedition of this structure, which has three areas a level and no storylets."""
    cast = {
        "patron": role("patron"),
        "villain": role("villain", name="Smaug", pronoun="he", boss="dragon", status=("well", "fled")),
        "place": role("farm", kind="place"),
    }
    shared = {"structure": structure, "enemy": "caves", "prize": "the cat", "won": Result(), "failed": Result()}
    arc = Arc(
        **named("arc"), pitch="Go.", plan=("One.", "Two.", "Three."), finale="finale", won="Won.", costly="Dear.",
        lost="Lost.", cast={"home": role("home", kind="place"), "nemesis": role("nemesis")},
    )  # fmt: skip
    calls = [
        Call(**named("call"), cast=cast, **shared),
        Call(**named("finale"), cast={"patron": cast["patron"]}, **shared),
    ]
    shape = replace(STRUCTURES[structure], **{"areas": (3, 3), "ways": (1,), "holds": (), "strength": 100} | changes)
    table = Table(replace(
        CONTENT, arcs={"arc": arc}, calls={call.id: call for call in calls}, storylets={},
        structures={structure: shape},
        buildings={"mill": Building(**named("mill"), cost=2, built="Built.", gives=Result(supplies=3))},
        themes={"caves": replace(CAVES, later_monsters={"late": ("wolf",)})},
    ))  # fmt: skip
    for seat, profile in zip(("p1", "p2"), party, strict=False):
        table.say(seat, Bring(profile))
    table.say("party", campaign.Begin("arc"))
    table.roll(1)
    set_out(table)
    return table


def set_out(table):
    table.say("party", campaign.AnswerCall("call"))
    table.roll(1)


def go_through(table, way):
    table.say("party", PushAhead(way))
    if table.asked == ("dungeon", "next_area"):
        table.say("dungeon", RollArea())
        table.roll(1, EMPTY - 1)


def walk_until(table, arrived):
    while not arrived():
        pushes = [push.exit for push in table.offered("party", PushAhead)]
        ways = {way.id: way for area in table.world.areas.values() for way in area.exits}
        go_through(table, max(pushes, key=lambda way: (ways[way].way != "passage", ways[way].trail)))


def walk_to(table, setting):
    walk_until(table, lambda: table.world.area.setting == setting)


def walk_to_a_room(table):
    mission = table.world.mission
    found = len(mission.rooms)
    walk_until(table, lambda: len(table.world.mission.rooms) > found)


def to_the_lair_of_a_sealing(table):
    for _ in range(2):
        walk_to_a_room(table)
        table.say("party", ShutSeal("slowly"))
    walk_to(table, "lair")


def beat_the_boss(table):
    table["dragon"].health = 0
    table.go(idle=True)


def shown(table):
    return [badge.name for badge in table.view().mission.progress]


def outcomes(table):
    return [chapter.outcome for chapter in table.world.saga.history]


def test_a_recovery_goes_down_three_levels_and_the_guards_bar_the_way_out():
    table = answering("recovery")
    walk_to(table, "lair")
    assert table.world.area.depth == 3
    beat_the_boss(table)
    assert {type(answer) for answer in table.offered("party", object)} >= {FaceRearguard, DropDecoy}
    table.refuses("party", Leave())
    table.say("party", FaceRearguard())
    assert table.world.fight and "dragon" not in table.monsters
    table.rout()
    table.say("party", Leave())
    assert outcomes(table) == ["victory"]


def test_a_decoy_costs_the_best_treasure_and_saves_the_fight():
    table = answering("recovery")
    walk_to(table, "lair")
    beat_the_boss(table)
    play = table.game.play(table.state)
    loot.receive(play, table["knight"], loot.make(play, replace(CONTENT.treasures["gem"], name="Crown", worth=900)))
    table.say("party", DropDecoy())
    table.say("party", Leave())
    assert outcomes(table) == ["victory"]
    assert [item.kind.name for who in table.world.party for item in who.items] == ["Gem", "Gem"]


@pytest.mark.parametrize(("health", "snatched"), [(3, True), (4, False)])
def test_a_party_that_flees_takes_the_prize_from_a_boss_at_a_third_of_its_health(health, snatched):
    table = answering("recovery")
    walk_to(table, "lair")
    boss = table["dragon"]
    boss.kind, boss.health = replace(boss.kind, health=9), health
    assert table.view().mission.can_snatch == snatched
    table.say("party", Flee())
    assert (table.world.prize, table.world.alarm) == (snatched, 0 if snatched else 1)


def test_a_beaten_villain_is_not_told_as_dead():
    table = answering("recovery")
    walk_to(table, "lair")
    beat_the_boss(table)
    assert [event.change for event in table.told(events.Became) if event.name == "Dragon"] == ["beaten"]


def test_an_ally_is_seen_to_wound_a_foe_in_odd_turns():
    table = answering("recovery")
    saga = table.world.saga
    saga.cards["maud"] = CardFacts("Maud", "person")
    saga.chapter.allies.append("maud")
    walk_to(table, "lair")
    assert "Ally: Maud" in shown(table)
    lost = []
    for _ in range(3):
        table.go(idle=True)
        lost.append(table["dragon"].full_health - table["dragon"].health)
    assert lost == [1, 1, 2]
    assert [told.name for told in table.told(events.Told)].count("Maud") == 2


def test_a_freed_captive_must_be_led_out_through_the_lair():
    table = answering("rescue")
    assert "Captive: not yet freed" in shown(table)
    walk_to_a_room(table)
    assert "Captive: with you" in shown(table)
    table.say("party", Travel(next(iter(table.world.areas))))
    table.refuses("party", Leave(), "gates are down")
    walk_to(table, "lair")
    beat_the_boss(table)
    table.say("party", Leave())
    assert outcomes(table) == ["victory"]


def test_areas_camps_and_a_long_last_fight_take_a_captives_time_and_care_gives_some_back():
    table = answering("rescue", spare_time=5, doors=1)
    # Three areas on each level, two stairways, the cell, the last door's room and the lair make eleven.
    assert "Time left: 16" in shown(table)
    walk_to_a_room(table)
    assert "Time left: 7" in shown(table)
    table.say("party", CareForCaptive())
    assert (table.world.mission.time, table.world.supplies) == (9, 2)
    walk_to(table, "threshold")
    table.say("party", Camp())
    table.say("dungeon", Rest(1))
    table.refuses("party", CareForCaptive(), "not enough supplies")
    walk_to(table, "lair")
    for _ in range(4):
        table.go(idle=True)
    assert "Time left: 4" in shown(table)


def test_a_rescue_that_comes_too_late_is_a_defeat_even_over_a_beaten_boss_but_costs_no_treasure():
    table = answering("rescue")
    walk_to(table, "threshold")
    table.world.mission.time = 1
    walk_to(table, "lair")
    beat_the_boss(table)
    table.say("party", Leave())
    assert outcomes(table) == ["defeat"] and any(who.items for who in table.world.party)


def winded():
    table = answering("hunt")
    for _ in range(3):
        assert any(line.startswith("Last seen: ") for line in shown(table))
        go_through(table, table.world.mission.quarry)
    return table


def test_a_winded_quarry_is_cornered_once_its_other_ways_are_barred():
    table = winded()
    assert "Winded, with 1 other way out" in shown(table)
    table.set_pools(1, 0)
    (bar,) = table.offered("party", BarDoor)
    table.say("party", bar)
    assert "Cornered" in shown(table) and table.pools == (0, 1)
    go_through(table, table.world.mission.quarry)
    assert table.world.area.setting == "threshold" and table.world.boss_growth == 0


def test_a_winded_quarry_with_a_way_out_takes_it_and_gains_health():
    table = winded()
    go_through(table, table.world.mission.quarry)
    assert table.world.area.setting != "threshold" and table.world.boss_growth == 1
    assert "Cornered" in shown(table)


@pytest.mark.parametrize(
    ("how", "die", "time", "ap"), [("slowly", 0, 2, 0), ("heroically", 0, 0, 2), ("force", 6, 0, 0), ("force", 1, 4, 0)]
)
def test_each_way_of_shutting_a_seal_has_its_price(how, die, time, ap):
    table = answering("sealing")
    walk_to_a_room(table)
    table.set_pools(2, 0)
    before = table.world.mission.time
    table.say("party", next(seal for seal in table.offered("party", ShutSeal) if seal.how == how))
    if die:
        table.test(die)
    assert (before - table.world.mission.time, 2 - table.world.ap) == (time, ap)
    assert "Shut: 1 of 3" in shown(table) and not table.options("party", ShutSeal)


def test_the_last_door_waits_for_a_seal_that_was_left_open():
    table = answering("sealing")
    walk_to(table, "threshold")
    table.refuses("party", PushAhead(table.world.area.exits[0].id), "others are shut")


def test_a_sealing_is_won_by_holding_out_and_the_villain_stays_at_large():
    table = answering("sealing", turns=2)
    to_the_lair_of_a_sealing(table)
    table.go(idle=True)
    assert "The last shuts in 1 turn" in shown(table)
    table.go(idle=True)
    table.say("party", Leave())
    assert outcomes(table) == ["victory"]
    assert table.world.saga.cards[by_name("person", "Smaug")].status == "fled"


def test_a_boss_is_weaker_for_time_left_and_stronger_for_lateness():
    table = answering("sealing")
    strengths = []
    for table.world.mission.time in (0, 5, -5):
        strengths.append(story_moments.boss_strength(table.game.play(table.state)))
    assert [strength / strengths[0] for strength in strengths] == pytest.approx([1, 0.8, 1.2])


@pytest.mark.parametrize(("steps", "met"), [(1, False), (2, True)])
def test_later_monsters_wait_for_their_part_of_the_arc(steps, met):
    table = answering("hunt")
    table.world.saga.steps = steps
    assert ("wolf" in {kind.id for kind in encounters.draw_monsters(table.game.play(table.state), 8)}) == met


def test_gold_from_treasure_rebuilds_the_town_which_helps_the_next_expedition():
    table = answering("hunt")
    table.say("party", Leave())
    table.say("party", GiveUp())
    play = table.game.play(table.state)
    loot.receive(play, table["knight"], loot.make(play, replace(CONTENT.treasures["gem"], worth=350)))
    for _ in range(5):
        loot.receive(play, table["viking"], loot.make(play, replace(CONTENT.treasures["gem"], bonuses={"move": 1})))
    table.say("party", NewQuest())
    table.say("party", campaign.Rebuild("mill"))
    assert table.world.gold == 50
    set_out(table)
    assert (len(table["viking"].items), table.world.gold, table.world.supplies) == (3, 60, 4 + 3)


def test_the_story_goes_on_when_the_whole_party_has_died():
    table = answering("hunt")
    table.say("party", Leave())
    for who in table.world.party:
        who.state = "dead"
    table.say("party", GiveUp())
    table.say("party", NewQuest())
    table.refuses("party", campaign.AnswerCall("call"), "Bring in another")
    table.say("p1", Bring("elf"))
    table.say("p2", Bring("bard"))
    set_out(table)
    assert table.view().saga.number == 2 and table.world.saga.cards[by_name("person", "Knight")].status == "dead"


def test_somebody_who_dies_outside_a_fight_is_not_taken_to_have_retired():
    table = answering("hunt")
    table["knight"].state = "dead"
    table.game.play(table.state).run_until_prompt()
    table.say("p1", Bring("elf"))
    go_through(table, table.world.mission.quarry)
    assert table.world.saga.cards[by_name("person", "Knight")].status == "dead"


@pytest.mark.rule("A14")
def test_a_storylets_fight_cannot_start_in_a_safe_area_and_swells_the_last_fight():
    table = answering("hunt")
    play, chapter = table.game.play(table.state), table.world.saga.chapter
    foes = chapter.foes
    results.apply(play, Result(fight=True), {})
    assert table.world.area.safe and not table.monsters and chapter.foes == foes + 1


def test_a_party_can_flee_a_fight_at_the_entry():
    table = answering("hunt")
    play = table.game.play(table.state)
    table.world.area.safe = False
    encounters.stock(play, ["strays"])
    play.run_until_prompt()
    table.say("party", Flee())
    assert table.asked == ("party", "explore") and not table.monsters


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"goal": "hunt", "lines": STRUCTURES["hunt"].lines | {"barred": ()}}, "lines.barred: A hunt tells this"),
        ({"rooms": ()}, "needs rooms of its own"),
        ({"areas": (4, 2)}, "more than the most"),
        ({"aim": "Save {miller}"}, "may not have"),
    ],
)
def test_a_structure_that_could_not_be_played_is_refused(changes, words):
    (mistake,) = check(adding(structures=replace(STRUCTURES["rescue"], id="mine", **changes)), CONTENT)
    assert words in str(mistake)


def test_the_built_in_structures_pass_the_checks_of_homebrew():
    assert not list(check(built_in(), replace(built_in(), structures={})))


@pytest.mark.parametrize("party", [DEFAULT_PARTY, ("elf",)])
def test_bots_play_an_arc_with_a_reversal_and_a_dilemma_before_each_lair_and_one_storylet_an_area(party):
    game = Adventurers(built_in())
    state = campaigns.gathered(game, opening(game.content, party))
    asked, sizes = Counter[tuple[int, str]](), set()
    for move in autoplay.play_campaign(game, state, Random(1)):
        world = state.world
        chapter = world.saga and world.saga.chapter
        if not (chapter and world.here):
            continue
        if (
            move.prompt.kind == telling.KIND
            and game.content.storylets[move.prompt.subject].slot in story_moments.SCHEDULE
        ):
            asked[world.saga.number, world.here] += 1
        if world.area.setting == "lair":
            assert {"reversal", "dilemma"} <= set(chapter.slots), move
            sizes.add(len(world.areas))
    assert max(asked.values()) == 1 and len(state.world.saga.history) == 6
    assert len({chapter.structure for chapter in state.world.saga.history}) >= 3 and len(sizes) > 1
