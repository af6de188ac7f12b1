from delve.table import people
from delve.table.table import STALE


def chairs(table):
    return {chair.id: chair for chair in table.screen("Host").chairs}


def roles_asked(table, name):
    return {question.role for question in table.screen(name).questions}


def test_a_quick_start_is_in_the_first_room_with_two_bots_for_company(sit):
    table = sit(quick="wizard")
    view, seats = table.screen("Host").view, chairs(table)
    assert (view.phase, len(view.chart), len(view.party), view.party[0].name) == ("delving", 1, 3, "Wizard")
    assert [(seats[role].person, seats[role].automatic) for role in ("p1", "p2", "p3")] == [
        ("host", False),
        (None, True),
        (None, True),
    ]
    assert table.asked("Host", "explore")


def test_in_the_lobby_people_and_bots_bring_adventurers_and_then_take_a_quest(sit):
    table = sit(quick=None)
    table.refuses("at least one adventurer", table.answer, "Host", "quest", "embark")
    table.answer("Host", "bring", "bring", profile="elf", text="Lúthien")
    table.join("Ann", "p2")
    table.answer("Ann", "bring", "bring", profile="dwarf")
    table.send("Host", "automate", role="p3", on=True)
    table.answer("Host", "quest", "embark")
    assert table.world.phase == "delving"
    assert [who.id for who in table.world.party] == ["p1", "p2", "p3"]
    assert table.world.party[0].name == "Lúthien"


def test_a_newcomer_watches_and_can_only_talk(table):
    table.join("Wat")
    assert table.screen("Wat").questions == []
    [explore] = table.asked("Ann", "explore")
    table.refuses("another seat", table.press, "Wat", explore, explore.buttons[0])
    table.refuses("Only the host", table.send, "Wat", "pass", role="p1")
    table.refuses("Only the host", table.send, "Wat", "automate", role="p3", on=True)
    table.refuses("Only the host", table.send, "Wat", "configure", real_dice=True)
    table.refuses("nothing to say", table.send, "Wat", "say", text=" \n")
    table.send("Wat", "say", text=" Go left! ")
    assert (table.lines("Ann")[-1].speaker, table.log("Ann")[-1]) == ("Wat", "Go left!")


def test_names_are_tidied_and_neither_blank_nor_shared(table):
    table.refuses("Give a name", table.join, " \t")
    table.refuses("already here", table.join, " ANN ")
    table.refuses("already here", table.send, "Bob", "rename", name="ann")
    table.send("Bob", "rename", name=" Old \n Bob ")
    assert table.log()[-1] == "Bob is now called Old Bob."


def test_a_full_table_says_so(table, monkeypatch):
    monkeypatch.setattr(people, "MAX_PEOPLE", 4)
    table.join("Fourth")
    table.refuses("full", table.join, "Fifth")


def test_one_person_can_run_several_adventurers(table):
    table.assign("Ann", "p3", "Ann")
    assert roles_asked(table, "Ann") == {"p1", "p3", "party"}
    assert not chairs(table)["p3"].automatic


def test_a_held_seat_changes_hands_only_by_its_holder_or_the_host(table):
    table.refuses("Only the host", table.assign, "Bob", "p1", "Bob")
    table.refuses("Only the host", table.assign, "Bob", "p3", "Ann")
    table.assign("Ann", "p1", "Bob")
    assert roles_asked(table, "Ann") == set()
    table.assign("Host", "p1", None)
    assert chairs(table)["p1"].automatic


def test_unknown_seats_and_people_are_refused(table):
    table.refuses("no such seat", table.assign, "Host", "p7", "Ann")
    table.refuses("no such seat", table.send, "Host", "pass", role="p7")
    table.refuses("not at this table", table.send, "Host", "assign", role="p3", person="nobody")
    table.refuses("goes with the gamemaster", table.assign, "Host", "monsters", "Ann")


def test_only_the_host_fills_the_gamemasters_empty_seat(sit):
    table = sit()
    table.join("Ann")
    table.refuses("Only the host", table.assign, "Ann", "referee", "Ann")
    table.assign("Host", "referee", "Ann")
    assert table.asked("Ann", "rulings")
    assert table.log()[-1] == "Ann takes the gamemaster's seat."


def test_an_adventurer_goes_to_a_bot_in_mid_roll_and_comes_back(table):
    table.call_test("p1")
    assert table.world.tests[-1].kept is None
    table.send("Ann", "automate", role="p1", on=True)
    assert table.world.tests[-1].kept
    assert "p1" not in roles_asked(table, "Ann")
    table.send("Ann", "automate", role="p1", on=False)
    table.call_test("p1")
    assert table.asked("Ann", "keep")


def test_a_bot_cannot_leave_a_seat_that_nobody_holds(table):
    table.refuses("Nobody holds", table.send, "Host", "automate", role="p3", on=False)


def test_the_gamemaster_hands_over_one_duty_and_takes_it_back(table):
    [explore] = table.asked("Ann", "explore")
    table.press("Ann", explore, explore.buttons[0])
    assert table.asked("Host", "next_area")
    table.refuses("Only the host", table.send, "Ann", "automate", role="dungeon", on=True)
    table.send("Host", "automate", role="dungeon", on=True)
    assert len(table.world.areas) == 2
    assert [role for role, chair in chairs(table).items() if chair.automatic] == ["p3", "dungeon"]
    table.send("Host", "automate", role="dungeon", on=False)
    assert table.table.seating.answers_for("host", "dungeon")


def test_the_table_shows_who_it_waits_for_and_whether_they_are_away(table):
    table.call_test("p1")
    table.connect("Ann", "Bob")
    assert table.heard["Bob"][-1]["screen"]["awaited"] == [{"role": "p1", "name": "Dwarf", "away": False}]
    table.disconnect("Ann")
    assert table.heard["Bob"][-1]["screen"]["awaited"] == [{"role": "p1", "name": "Dwarf", "away": True}]


def test_the_host_passes_for_a_player_and_the_log_says_so(table):
    table.call_test("p1")
    table.refuses("Only the host", table.send, "Bob", "pass", role="p1")
    table.send("Host", "pass", role="p1")
    assert table.world.tests[-1].kept
    assert "Host passes for Dwarf." in table.log("Bob")
    table.refuses(STALE, table.send, "Host", "pass", role="p1")
    table.refuses("nobody for the whole party", table.send, "Host", "pass", role="party")


def test_real_dice_are_typed_in_and_checked(table):
    table.send("Host", "configure", real_dice=True)
    table.call_test("p1")
    assert len(table.asked("Ann", "roll")[0].dice) == 2
    table.refuses("1 to 6, not 7", table.answer, "Ann", "roll", "rolled", faces=[7, 1])
    table.refuses("takes 2 dice", table.answer, "Ann", "roll", "rolled", faces=[3])
    table.answer("Ann", "roll", "rolled", faces=[2, 5])
    assert table.world.tests[-1].dice == (2, 5)


def test_with_real_dice_the_table_still_rolls_for_bots_and_for_whoever_passes(table):
    table.send("Host", "configure", real_dice=True)
    table.call_test("p3")
    assert table.world.tests[-1].kept
    table.call_test("p1")
    assert table.world.tests[-1].dice is None
    table.send("Ann", "pass", role="p1")
    assert table.world.tests[-1].dice


def test_with_real_dice_a_secret_roll_is_never_typed(sit):
    table = sit(quick=None)
    table.send("Host", "configure", real_dice=True)
    table.answer("Host", "bring", "bring", profile="elf")
    table.answer("Host", "quest", "embark")
    assert table.world.phase == "delving"


def test_putting_real_dice_away_throws_the_roll_that_was_waiting(table):
    table.send("Host", "configure", real_dice=True)
    table.call_test("p1")
    table.send("Host", "configure", real_dice=False)
    assert table.asked("Ann", "keep")
