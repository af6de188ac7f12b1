"""What silence does at a table that plays by post."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor

import msgspec
import pytest
from msgspec.structs import replace

from delve.kernel.prompts import Refusal
from delve.server.live.rooms import Rooms
from delve.store import exports, waits
from delve.store.backup import restoring
from delve.table import awaiting, deadlines
from delve.table.table import Draft
from tests.post.kit import GAMES, HOUR, PLAYERS
from tests.store.cluster import Cluster

IN_THE_DUNGEON = {"profile": "dwarf", "companions": 2}
each_game = pytest.mark.parametrize("game", GAMES)


def exploring(found, **options):
    club = found(quick=IN_THE_DUNGEON, **options)
    while not club.awaited("party"):
        club.play_on()
    return club


@each_game
def test_three_players_who_are_never_online_together_finish_a_fight_and_a_vote(found, game):
    club = found(game, hours=24).reach_the_fight()
    first_round = club.round

    club.play_turn("Ann")
    club.wait(hours=3)
    club.play_turn("Bob")
    club.restart(hours_off=72)
    club.wait(hours=20)
    assert (club.awaited("turn"), club.round, club.said("Time is up")) == (["Cy"], first_round, 0)
    club.wait(hours=4)
    assert club.said("Time is up for Cy") == 1
    assert club.round != first_round

    while club.round is not None or not club.awaited("party"):
        club.play_on()
        club.wait(hours=0.1)
    assert club.said("Time is up") == 1

    before = club.table.snapshot
    club.propose("Bob")
    assert club.awaited("vote") == ["Ann", "Cy"]
    club.wait(hours=5)
    club.vote("Cy")
    club.wait(hours=18)
    assert (club.awaited("vote"), club.table.snapshot) == (["Ann"], before)
    club.wait(hours=1)
    if club.table.record.proposal:
        assert club.said("cannot be taken back, so it still waits for Ann") == 1
        club.vote("Bob", for_absent=True)
    else:
        assert club.said("with no word from Ann") == 1
    assert club.table.record.proposal is None
    assert club.table.snapshot != before


@each_game
def test_one_deadline_plays_the_whole_turn_and_the_next_round_waits_again(found, game):
    club = found(game).reach_the_fight()
    first_round = club.round
    club.send("Ann", "configure", real_dice=True)
    club.send("Ann", "automate", role=club.roles["Bob"], on=True)
    club.send("Ann", "automate", role=club.roles["Ann"], on=True)
    club.send("Ann", "assign", role="referee", person="host")
    for role in club.table.roles:
        if role.kind == "duty":
            club.send("Ann", "automate", role=role.id, on=True)
    club.wait(hours=1)
    assert (club.round, club.said("Time is up for Cy")) == (first_round + 1, 1)
    assert club.turn_of("Cy").until == club.store.now() + HOUR


@each_game
def test_a_table_that_everybody_has_left_rests_until_somebody_speaks(found, game):
    club = found(game).reach_the_fight()
    before = club.table.snapshot
    club.wait(hours=1)
    version = club.table.version
    club.wait(hours=5)
    assert (club.table.snapshot, club.table.version, club.said("the table rests")) == (before, version, 1)
    assert club.screen("Bob").resting
    assert [wait.until for wait in club.indexed()] == [None] * 3

    club.send("Bob", "say", text="Hello?", to=["Cy"])
    assert club.screen("Ann").resting
    club.send("Bob", "say", text="Hello?")
    assert [wait.until for wait in club.indexed()] == [club.store.now() + HOUR] * 3


@each_game
def test_at_most_a_round_is_played_after_the_last_player_leaves(found, game):
    club = found(game).reach_the_fight()
    club.play_turn("Ann")
    last_played = club.round
    for _ in range(6):
        club.wait(hours=1)
    assert club.table.record.resting
    assert club.round <= last_played + 1


def test_a_player_who_comes_back_takes_over_from_their_standing_orders(found):
    club = found().reach_the_fight()
    club.wait(hours=0.5)
    club.send("Ann", "configure", deadline_hours=2)
    club.arrange(lambda draft: setattr(draft.record.waits[2], "until", club.store.now()))
    club.wait(hours=0)
    assert club.table.record.stood_in_for == ["Cy"]
    club.send("Cy", "say", text="Sorry!")
    assert club.table.record.stood_in_for == []


def test_somebody_elses_short_turn_neither_restarts_a_wait_nor_counts_against_it(found):
    club = found("multiverse").reach_the_fight()
    before = club.turn_of("Cy")
    club.wait(hours=0.5)
    club.play_turn("Ann")
    assert club.turn_of("Cy") == before


def test_a_lasting_question_has_no_deadline(found, monkeypatch):
    club = found().reach_the_fight()
    rules = type(club.table.game)
    prompts = rules.prompts
    monkeypatch.setattr(
        rules,
        "prompts",
        lambda *arguments: [
            replace(prompt, lasting=prompt.lasting or prompt.role == club.roles["Cy"]) for prompt in prompts(*arguments)
        ],
    )
    club.play_turn("Ann")
    club.wait(hours=3)
    assert (club.awaited("turn"), club.turn_of("Cy").until) == (["Cy"], None)


def test_a_missed_turn_never_gives_an_answer_that_cannot_be_taken_back(found, monkeypatch):
    club = found("multiverse").reach_the_fight()
    club.arrange(lambda draft: set_record(draft, stood_in_for=["Cy"], stand_in_round=club.round))
    club.arrange(lambda draft: draft.answer(*deadlines.next_move(draft.before, draft.before.prompts)))
    table = club.table
    prompt, advised = deadlines.next_move(table, table.prompts)
    assert prompt.kind == "turn"
    monkeypatch.setattr(
        "delve.games.multiverse.wording.warnings.of", lambda *asked: "For good." if asked[-1] == advised else ""
    )
    _, answer = deadlines.next_move(table, [prompt])
    assert answer != advised


def set_record(draft, **fields):
    for name, value in fields.items():
        setattr(draft.record, name, value)


@each_game
def test_a_referees_missed_turn_in_a_fight_is_played_for_the_waiting_players(found, game):
    club = found(game, referee=True)
    while club.round is None or club.awaited("turn") != ["Ref"]:
        club.play_on()
    before = club.table.snapshot
    club.wait(hours=1)
    assert club.said("Time is up for Ref") == 1
    assert club.table.snapshot != before
    assert set(club.awaited("turn")) & set(PLAYERS)


def test_a_referees_story_waits_for_them_however_long(found):
    club = found(quick=IN_THE_DUNGEON, referee=True)
    while club.awaited("turn") != ["Ref"]:
        club.play_on()
    assert club.round is None
    before = club.table.version
    club.wait(hours=3)
    assert (club.table.version, club.turn_of("Ref").until) == (before, None)


def secret_answers(table):
    for prompt in table.prompts:
        for option in prompt.open_options if table.seating.asks("host", prompt) else ():
            (draft := Draft(table)).take_step("host", "", prompt, option.answer)
            if draft.record.steps[-1].secret:
                yield table.id_of(prompt), option.answer


def test_a_referees_secret_step_moves_no_deadline(found):
    club = found("multiverse", referee=True)
    while club.awaited("turn") != ["Ref"]:
        club.play_on()
    club.wait(hours=0.5)
    before = club.screen("Ann").waits
    prompt, answer = next(secret_answers(club.table))
    club.send("Ref", "answer", prompt=prompt, answer=msgspec.to_builtins(answer))
    assert club.table.record.steps[-1].secret
    assert club.screen("Ann").waits == before
    club.send("Ref", "undo", step=club.screen("Ref").undo.id)
    club.send("Ref", "say", text="/gmroll 1d6")
    assert club.screen("Ann").waits == before


def test_silence_never_chooses_for_the_party(found):
    club = exploring(found)
    before = club.table.version
    club.wait(hours=3)
    assert (club.table.version, club.awaited("party")) == (before, list(PLAYERS))


def test_a_vote_carries_as_soon_as_the_last_player_agrees(found):
    club = exploring(found)
    before = club.table.snapshot
    club.propose("Ann")
    club.vote("Bob")
    assert club.table.snapshot == before
    assert club.screen("Ann").proposal.waiting_for == ["Cy"]
    club.vote("Cy")
    assert club.table.snapshot != before


def test_a_vote_carries_when_the_last_silent_player_leaves_their_seat(found):
    club = exploring(found)
    before = club.table.snapshot
    club.propose("Ann")
    club.vote("Bob")
    club.send("Cy", "assign", role=club.roles["Cy"], person=None)
    club.wait(hours=0.02)
    assert club.table.snapshot != before


def test_silence_does_not_carry_what_cannot_be_taken_back(found):
    club = exploring(found)
    before = club.table.snapshot
    club.press("Bob", "leave")
    with pytest.raises(Refusal, match="Only the host"):
        club.vote("Bob", for_absent=True)
    club.wait(hours=4)
    assert (club.table.snapshot, club.said("still waits for Cy and Ann") + club.said("Ann and Cy")) == (before, 1)
    assert (club.awaited("vote"), club.screen("Bob").proposal.may_go_ahead) == (list(PLAYERS), True)
    club.vote("Bob", for_absent=True)
    assert club.table.snapshot != before


def test_the_tempo_can_change_in_the_middle_of_a_vote(found):
    club = exploring(found)
    club.propose("Ann")
    club.send("Ann", "configure", tempo="live")
    assert (club.indexed(), club.screen("Bob").waits, club.screen("Bob").proposal.seconds) == ([], [], 6)
    club.send("Ann", "configure", tempo="post", deadline_hours=48)
    assert [wait.until for wait in club.screen("Bob").waits] == [club.clock.time + 48 * HOUR] * 2
    with pytest.raises(Refusal, match="Only the host"):
        club.send("Bob", "configure", tempo="live")


@pytest.mark.parametrize("hours", [100, -100])
def test_sleep_or_a_change_of_date_leaves_each_deadline_the_time_that_it_had(found, hours):
    club = exploring(found)
    club.propose("Ann")
    club.wait(hours=0.75)
    club.clock.time += hours * HOUR
    club.run(club.rooms.scheduler.meet_deadlines())
    club.run(club.rooms.mark_time())
    assert [wait.until for wait in club.screen("Bob").waits] == [club.clock.time + HOUR / 4] * 2
    club.wait(hours=0.24)
    assert club.table.record.proposal
    club.wait(hours=0.02)
    assert club.table.record.proposal is None


def test_time_does_not_count_while_sharing_is_paused(found):
    club = exploring(found)
    club.propose("Ann")
    for _ in range(30):
        club.clock.time += 200
        club.rooms.scheduler.mark_time(reachable=False)
    club.wait(hours=0.9)
    assert club.table.record.proposal


def test_bots_that_a_stopped_server_left_go_on_with_no_browser(found):
    club = found().reach_the_fight()
    club.arrange(lambda draft: set_record(draft, automatic=list(club.roles.values())))
    club.restart()
    club.wait(hours=awaiting.BOTS_SECONDS / HOUR + 0.001)
    assert club.round is None


def test_a_table_that_is_brought_back_has_its_full_deadline(found):
    club = exploring(found)
    club.propose("Ann")
    club.wait(hours=0.99)
    club.store.mark_deleted(club.id, True)
    assert club.indexed() == []
    club.wait(hours=2)
    club.store.mark_deleted(club.id, False)
    club.wait(hours=0.99)
    assert club.awaited("vote") == ["Bob", "Cy"]

    backup = club.store.back_up("automatic")
    club.store.engine.dispose()
    restoring.restore(backup, club.folder, None)
    club.restart(hours_off=50)
    club.wait(hours=0.99)
    assert club.awaited("vote") == ["Bob", "Cy"]
    club.wait(hours=0.02)
    assert club.table.record.proposal is None


def test_an_imported_table_keeps_its_tempo_and_has_no_deadline_until_it_is_played(found):
    club = found(hours=2).reach_the_fight()
    exports.export(club.store, club.id, file := io.BytesIO())
    club.id = exports.import_table(club.store, file)
    club.wait(hours=3)
    assert (club.table.version, club.table.record.tempo) == (1, "post")
    club.send("Ann", "say", text="We have moved.")
    assert club.turn_of("Bob").until == club.store.now() + 2 * HOUR


def test_a_damaged_table_is_put_off_and_holds_up_no_other(found, caplog):
    club = exploring(found)
    club.propose("Ann")
    with club.store.writing() as db:
        db.exec_driver_sql("UPDATE tables SET state = x'00'")
    club.wait(hours=1)
    with club.store.reading() as db:
        assert waits.due_tables(db, club.clock.time, 10) == []
    assert [wait.until <= club.clock.time + HOUR for wait in club.indexed()] == [True, True]
    assert caplog.text.count("deadline could not be met") == 1


def test_a_live_tables_move_reads_no_clock_and_writes_no_wait(found, monkeypatch):
    club = found().reach_the_fight()
    club.send("Ann", "configure", tempo="live")
    monkeypatch.setattr(club.store.clock, "wall", None)
    monkeypatch.setattr(awaiting, "update", None)
    club.send("Bob", "pass", role=club.roles["Bob"])
    assert club.indexed() == []


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def url(request):
    if request.param == "sqlite":
        yield None
    else:
        cluster = Cluster()
        yield cluster.new_database()
        cluster.remove()


def test_a_deadline_is_met_once_by_several_servers(url, found):
    club = found(url=url).reach_the_fight()
    first_round = club.round
    club.play_turn("Ann")
    club.keep_time(hours=1)
    stores = [club.another_store() for _ in range(3)]

    async def tick(store):
        rooms = Rooms(store)
        await rooms.mark_time()
        await rooms.scheduler.meet_deadlines()
        store.engine.dispose()

    with ThreadPoolExecutor(3) as threads:
        list(threads.map(lambda store: asyncio.run(tick(store)), stores))
    assert (club.said("Time is up"), club.said("rests"), club.table.record.missed) == (1, 0, ["Bob", "Cy"])
    assert club.round in (first_round, first_round + 1)
    assert sorted(wait.id for wait in club.indexed()) == sorted(wait.id for wait in club.table.record.waits)


def test_the_waits_are_found_by_an_index(found):
    club = found()
    with club.store.reading() as db:
        for condition in ("until <= 1 ORDER BY until", "table_id = 'a' AND person = 'b'"):
            plan = db.exec_driver_sql(f"EXPLAIN QUERY PLAN SELECT * FROM waits WHERE {condition}").all()
            assert [step[-1].split()[0] for step in plan] == ["SEARCH"]
