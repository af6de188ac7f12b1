from delve.table import chronicle
from delve.table import table as tables
from delve.table.table import STALE


def hurry(table, name, pace="swift"):
    table.answer(name, "habits", "set_pace", pace=pace)


def narrate(table, text):
    table.answer("Ann", "sheet", "add_detail")
    [question] = table.asked("Ann", "narrate")
    table.answer("Ann", "narrate", "narrate", narration=question.subject, consequence="color", text=text)


def story(table):
    return chronicle.markdown("Title", table.lines("Bob"))


def test_a_player_takes_back_their_own_steps_one_by_one(table):
    start = table.table.snapshot
    hurry(table, "Ann")
    middle = table.table.snapshot
    table.answer("Ann", "sheet", "add_detail")
    table.undo("Ann")
    assert table.table.snapshot == middle != start
    table.undo("Ann")
    assert table.table.snapshot == start
    assert table.log()[-1] == "Ann undoes their last choice."


def test_once_somebody_else_has_acted_only_the_gamemaster_can_undo(table):
    hurry(table, "Ann")
    hurry(table, "Bob")
    assert table.screen("Ann").undo is None
    table.refuses("Somebody else acted last", table.send, "Ann", "undo", step=table.screen("Bob").undo.id)
    assert table.screen("Host").undo.label == "Bob's last step"
    table.undo("Host")
    assert table.log()[-1] == "Host turns the game back a step."
    table.refuses("only Host can undo", table.undo, "Ann")


def test_past_a_roll_only_the_gamemaster_can_undo_and_the_dice_fall_afresh(table):
    table.send("Host", "configure", real_dice=True)
    table.call_test("p1")
    table.send("Ann", "pass", role="p1")
    seed, rolls = table.table.record.seed, set()
    table.refuses("Dice have been rolled", table.undo, "Ann")
    for _ in range(6):
        rolls.add(table.world.tests[-1].dice)
        table.undo("Host")
        assert table.log("Bob")[-1] == "Host turns the game back past a roll. The dice will fall afresh."
        table.send("Ann", "pass", role="p1")
    assert table.table.record.seed != seed
    assert len(rolls) > 1


def test_with_an_automatic_gamemaster_the_host_decides_and_a_secret_roll_repeats(sit):
    table = sit(quick=None)
    table.join("Ann", "p2")
    table.assign("Host", "p1", None)
    table.answer("Ann", "bring", "bring", profile="elf")
    table.answer("Ann", "quest", "embark")
    dungeon = table.table.snapshot
    table.refuses("only Host can undo", table.undo, "Ann")
    table.undo("Host")
    assert table.world.phase == "gathering"
    table.answer("Ann", "quest", "embark")
    assert table.table.snapshot == dungeon


def test_no_prompt_id_comes_back_after_an_undo(table):
    [old] = table.asked("Ann", "habits")
    used = set(table.table.record.prompt_ids.values())
    hurry(table, "Ann")
    used |= set(table.table.record.prompt_ids.values())
    table.undo("Ann")
    assert used.isdisjoint(table.table.record.prompt_ids.values())
    table.refuses(STALE, table.press, "Ann", old, old.buttons[0])


def test_a_second_click_on_undo_takes_back_nothing_more(table):
    hurry(table, "Ann")
    step = table.screen("Host").undo.id
    table.undo("Ann")
    table.refuses(STALE, table.send, "Host", "undo", step=step)


def test_undo_takes_a_detail_out_of_the_story_and_the_screens_but_leaves_the_chat(table):
    narrate(table, "The walls weep")
    table.send("Bob", "say", text="Do they?")
    table.connect("Bob")
    assert "The walls weep" in story(table)
    table.undo("Ann")
    assert "The walls weep" not in story(table)
    update = table.heard["Bob"][-1]
    texts = [line["text"] for line in update["lines"]]
    assert update["reset"] and "Do they?" in texts and "The walls weep" not in "".join(texts)
    assert table.sql("SELECT 1 FROM log WHERE undone AND CAST(body AS TEXT) LIKE '%walls weep%'")


def test_a_vetoed_detail_leaves_the_story_and_undoing_the_veto_brings_it_back(table):
    narrate(table, "The walls weep")
    table.answer("Host", "veto", "veto", detail=table.world.area.details[-1].id)
    assert "The walls weep" not in story(table)
    table.undo("Host")
    assert "The walls weep" in story(table)


def test_an_adventurer_who_was_taken_off_the_list_returns_to_their_player(sit):
    table = sit(quick=None)
    table.join("Ann", "p2")
    table.answer("Ann", "bring", "bring", profile="elf")
    table.answer("Ann", "retire", "retire", who="p2")
    assert table.table.seating.holder("p2") is None
    table.undo("Ann")
    assert table.table.seating.holder("p2") == table.person("Ann")


def test_old_snapshots_are_thinned_and_undo_stops_there(table, monkeypatch):
    monkeypatch.setattr(tables, "STEPS_KEPT", 2)
    for pace in ("swift", "every", "swift"):
        hurry(table, "Ann", pace)
    assert table.sql("SELECT count(*) FROM checkpoints") == [(2,)]
    table.undo("Ann")
    table.undo("Ann")
    assert table.screen("Host").undo is None
