"""Fleeing, leaving, changing the party and giving up are all allowed, and each has a price that is shown."""

import pytest
from msgspec.structs import replace

from delve.games.adventurers.combat.fleeing import Flee
from delve.games.adventurers.core import effects
from delve.games.adventurers.core.loot import Give
from delve.games.adventurers.expedition.exploring import Travel
from delve.games.adventurers.expedition.leaving import GiveUp, GoBackIn, Leave
from delve.games.adventurers.expedition.lobby import Bring, Embark, Enlist, NewQuest, Retire
from delve.games.adventurers.model import record_sheet
from delve.games.adventurers.model.events import AlarmRaised, TreasureLost
from delve.games.adventurers.referee.hazards import AddMonster
from tests.adventurers import kit
from tests.adventurers.kit import delve

GENEROUS = kit.adding(quests=replace(kit.QUEST, gift="gem"))
PARTY = "knight elf bard"


def lair_of(table):
    boss, *guards = table.world.area.monsters
    assert boss.boss and boss.health == boss.full_health
    return boss.health, len(guards)


def at_the_lair(party=PARTY, alarm=0, content=kit.CONTENT):
    table = delve(party, content)
    table.world.alarm = alarm
    table.push_until("lair")
    return table


def button(table, answer):
    view = table.view()
    questions = [table.game.describe_prompt(table.state, view, prompt) for prompt in table.prompts]
    return next(button for question in questions for button in question.buttons if button.answer == answer)


def treasure(table):
    return [item.kind.name for who in table.world.party for item in who.items]


@pytest.mark.rule("A40")
def test_fleeing_and_coming_back_in_each_raise_the_alarm_as_their_buttons_say():
    table = delve(PARTY)
    table.push(kit.MONSTERS)
    assert "20% stronger" in button(table, Flee()).note and not table.view().quest.alarm
    assert button(table, Flee()).cost == "Alarm +1"
    table.say("party", Flee())
    table.say("party", Leave())
    assert "20% stronger" in button(table, GoBackIn()).note
    table.say("party", GoBackIn())
    assert [(event.alarm, event.percent) for event in table.told(AlarmRaised)] == [(1, 20), (2, 40)]
    assert table.view().quest.alarm == "Alarm 2: the boss and its guard are 40% stronger."


def test_a_table_whose_packs_are_older_than_the_alarm_can_still_look_it_up():
    terms = {name: term for name, term in kit.CONTENT.terms.items() if name != "alarm"}
    assert delve(PARTY, replace(kit.CONTENT, terms=terms)).game.catalog().terms["alarm"].name == "Alarm"


def test_five_alarms_double_the_boss_and_its_guard():
    # Twice as many plain goblins would not fit in the lair, so these have the Defense of a usual regular monster.
    content = replace(kit.CONTENT, monsters=kit.CONTENT.monsters | {"goblin": kit.monster("goblin", defense=9)})
    health, guards = lair_of(at_the_lair(content=content))
    alarmed_health, alarmed_guards = lair_of(at_the_lair(alarm=5, content=content))
    assert alarmed_health == 2 * health and alarmed_guards in (2 * guards, 2 * guards + 1)


def test_guards_attack_harder_once_the_lair_has_no_room_for_more():
    usual, crowded = (at_the_lair(alarm=alarm).world.area.monsters for alarm in (0, 15))
    assert len(usual) < len(crowded) == effects.MAX_MONSTERS
    assert crowded[-1].kind.attacks["strike"] == usual[-1].kind.attacks["strike"] + 1


def test_an_alarm_adds_health_even_to_the_boss_of_a_lone_adventurer():
    assert lair_of(at_the_lair("elf", alarm=1))[0] == lair_of(at_the_lair("elf"))[0] + 1


def test_a_boss_that_the_party_ran_from_heals_grows_and_replaces_its_guards():
    table = at_the_lair()
    lair = table.world.here
    table["dragon"].health = 1
    for guard in table.world.area.monsters[1:]:
        effects.remove(table.game.play(table.state), guard, "dies")
    table.say("party", Flee())
    table.say("party", Travel(lair))
    assert lair_of(table) == lair_of(at_the_lair(alarm=1)) > lair_of(at_the_lair())


def test_a_lair_entered_short_handed_is_sized_again_for_the_party_that_returns():
    table = at_the_lair("knight")
    lair = table.world.here
    table.say("party", Flee())
    table.say("p2", Bring("elf"))
    table.say("p3", Bring("bard"))
    table.say("party", Travel(lair))
    assert lair_of(table) == lair_of(at_the_lair(alarm=1))


@pytest.mark.parametrize("newcomers", [(), ("elf", "bard")])
def test_other_monsters_send_for_help_only_if_the_party_has_grown(newcomers):
    table = delve("knight")
    table.push(kit.MONSTERS)
    room, before = table.world.here, len(table.monsters)
    table.say("party", Flee())
    for slot, profile in zip(("p2", "p3"), newcomers, strict=False):
        table.say(slot, Bring(profile))
    table.say("party", Travel(room))
    assert (len(table.monsters) > before) == bool(newcomers)


def test_there_is_no_alarm_once_the_boss_is_beaten():
    table = at_the_lair()
    table.rout()
    table.set_pools(0, 2)
    table.say("hazards", AddMonster("goblin"))
    table.say("party", Flee())
    assert not table.told(AlarmRaised)


@pytest.mark.rule("A40")
def test_giving_up_forfeits_the_gift_and_what_was_found_but_not_what_was_won_before():
    table = delve("knight", GENEROUS)
    table.push_until("lair")
    table.rout()
    for answer in (Leave(), NewQuest()):
        table.say("party", answer)
    won = treasure(table)
    table.say("party", Embark("quest"))
    table.roll(2)
    table.push(kit.STORE)
    table.say("party", Travel(next(iter(table.world.areas))))
    table.say("party", Leave())
    assert len(treasure(table)) == len(won) + 2 == 5
    assert button(table, GiveUp()).warning.endswith("The patron takes Gem and Gem.")
    table.say("party", GiveUp())
    assert treasure(table) == won and table.told(TreasureLost) == [TreasureLost(("Gem", "Gem"))]


def test_a_quest_begun_before_belongings_were_noted_forfeits_nothing():
    table = delve("knight", GENEROUS)
    table.world.belongings = None
    for answer in (Leave(), GiveUp()):
        table.say("party", answer)
    assert treasure(table) == ["Gem"]


def with_a_generous_friend():
    table = delve("knight")
    sheet = replace(record_sheet.of_adventurer(kit.CONTENT, table["knight"]), name="Midas", treasure=("gem",))
    table.say("p2", Enlist(sheet))
    table.say("midas", Give(table["midas"].items[0].id, "p1"))
    return table


def test_what_an_adventurer_brought_to_the_table_retires_with_them():
    table = with_a_generous_friend()
    for answer in (Leave(), GiveUp(), NewQuest()):
        table.say("party", answer)
    assert treasure(table) == ["Gem"] and "takes back Gem" in button(table, Retire("p2")).warning
    table.say("midas", Retire("p2"))
    assert treasure(table) == [] and table.told(TreasureLost) == [TreasureLost(("Gem",), "Midas")]


def test_what_a_dead_adventurer_brought_goes_home_when_their_seat_is_taken():
    table = with_a_generous_friend()
    table["midas"].state = "dead"
    table.say("p2", Bring("elf"))
    assert treasure(table) == []
