"""Who is told of a wait, when, and how often."""

import asyncio

import pytest

from delve.server.notices.notifier import Notifier
from delve.store import notices
from tests.post.kit import GAMES, HOUR
from tests.server.kit import PUBLIC
from tests.store.cluster import Cluster


def named(texts):
    return [[name for name in ("Ann", "Bob", "Cy") if f" {name} " in text.replace(",", " ")] for text in texts]


def test_nothing_is_sent_until_the_host_sets_it_up(club):
    club.set_own("Bob", mention="bob")
    assert club.after(60) == [] and club.rooms.notifier.courier._sender is None


@pytest.mark.parametrize("game", GAMES)
def test_waits_that_begin_together_are_told_once_in_one_message(found, service, game):
    club = found(game, hours=24).reach_the_fight()
    club.set_up(url=service.hook())
    assert club.after(0) == []
    assert named(club.texts_after(5)) == [["Ann", "Bob", "Cy"]]
    club.send("Bob", "say", text="Thinking.")
    assert club.after(60) == []
    club.restart()
    club.send("Bob", "say", text="Still thinking.")
    assert club.after(60) == []
    with club.store.reading() as db:
        assert notices.due(db, club.clock.time + 17 * HOUR, 10) == []


def test_the_next_round_is_told_within_half_a_minute_of_the_last_message(club, service):
    club.set_up(url=service.hook())
    club.after(10)
    first = club.round
    while club.round == first:
        club.play_on()
    assert club.after(19) == []
    assert named(club.texts_after(1)) == [club.awaited("turn")]


def test_a_vote_names_its_proposal_and_those_who_have_not_voted(found, service):
    club = found(quick={"profile": "dwarf", "companions": 2})
    while not club.awaited("vote"):
        club.play_on()
    club.set_up(url=service.hook())
    (text,) = club.texts_after(10)
    assert f"Waiting for Bob and Cy to vote on “{club.table.record.proposal.label}”, until " in text


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=pytest.mark.postgres)])
def url(request):
    if request.param == "sqlite":
        yield None
    else:
        cluster = Cluster()
        yield cluster.new_database()
        cluster.remove()


def test_several_processes_send_a_notice_once(url, found):
    club = found(url=url, hours=24).reach_the_fight()
    club.set_up(url=club.service.hook())
    club.keep_time(10 / HOUR)
    others = [Notifier(club.another_store(), lambda _: frozenset()) for _ in range(3)]

    async def race():
        await asyncio.gather(*(notifier.send_due(PUBLIC) for notifier in others))
        for notifier in others:
            await notifier.finish()
            await notifier.close()
            notifier._store.engine.dispose()

    club.run(race())
    assert len(club.after(200)) == 1


def test_a_notice_whose_process_died_before_sending_it_is_taken_up(club, service):
    club.set_up(url=service.hook())
    club.keep_time(10 / HOUR)
    assert club.rooms.notifier._prepare(club.id, notices.CHANNEL, frozenset(), PUBLIC)
    club.restart()
    assert (len(club.after(60)), len(club.after(30)), len(club.after(60))) == (0, 1, 0)


def test_somebody_who_is_looking_is_told_only_once_they_have_left_without_moving(club, service):
    club.set_up(url=service.hook())
    leave, hide = club.sits("Bob"), club.sits("Cy", is_looking=False)
    assert named(club.texts_after(10)) == [["Ann", "Cy"]]
    assert club.after(600) == []
    leave()
    assert club.after(5) == []
    assert named(club.texts_after(10)) == [["Bob"]]
    hide()


def test_somebody_who_looks_and_moves_is_never_told(club, service):
    club.set_up(ntfy_server=service.url)
    club.set_own("Bob", topic="bobs-own-topic")
    leave = club.sits("Bob")
    assert club.after(10) == []
    leave()
    club.play_turn("Bob")
    assert club.after(60) == []


def test_there_is_one_reminder_with_a_quarter_of_the_time_left(club, service):
    club.set_up(url=service.hook())
    club.after(10)
    club.play_turn("Ann")
    assert club.after(18 * HOUR - 20) == []
    club.restart(hours_off=48)
    assert club.after(0) == []
    (text,) = club.texts_after(20)
    assert named([text]) == [["Bob", "Cy"]] and text.count("Reminder: ") == text.count("(6 hours from now)") == 2
    club.send("Ann", "say", text="Hurry up.")
    assert club.after(5 * HOUR) == []


def test_a_first_notice_that_is_late_needs_no_reminder(club, service):
    club.keep_time(20)
    club.set_up(url=service.hook())
    assert ["Reminder" in text for text in club.texts_after(10) + club.texts_after(HOUR)] == [False]


def test_a_nudge_tells_the_others_again_but_not_twice_in_four_hours(club, service):
    def nudge(name):
        response = club.call(name, "POST", "/nudges")
        return response.status_code, response.json().get("names") or response.json()["detail"]

    assert nudge("Ann") == (409, "No notice can reach Bob and Cy. The host sets notices up, under Table.")
    club.set_up(url=service.hook())
    club.after(10)
    club.play_turn("Ann")
    leave = club.sits("Cy")
    assert nudge("Ann") == (200, ["Bob"])
    assert nudge("Cy") == (429, "Bob had a nudge lately. You can nudge again in 4 hours.")
    assert nudge("Bob") == (409, "There is no need: the table is open in front of Cy.")
    (text,) = club.texts_after(20)
    assert text.startswith("A nudge from Ann: waiting for Bob to play ") and "Cy" not in text
    leave()
    assert club.after(4 * HOUR) == []
    assert nudge("Ann") == (200, ["Bob", "Cy"])


def test_the_channel_gets_the_story_from_when_it_was_asked_for_and_nothing_private(found, service):
    club = found(referee=True, hours=24)
    club.send("Ref", "say", text="Before it was asked for.", narrate=True)
    club.set_up(url=service.hook(), ntfy_server=service.url, story=True)
    club.set_own("Bob", topic="bobs-own-topic")
    club.after(10)
    club.send("Ref", "say", text="The **door** creaks.", narrate=True)
    club.send("Ref", "say", text="It is trapped.", narrate=True, to=["Bob"])
    club.send("Bob", "say", text="Table talk.")
    club.send("Ref", "say", text=f"Join at {club.link}#join=sEcReT-key", speaker="Mara")
    assert club.texts_after(20) == [f"The door creaks.\nMara: Join at {club.link}\n\n{club.link}"]
    assert club.after(60) == []


def test_a_live_evening_sends_nothing_then_or_afterwards_and_its_moves_touch_no_notice(found, service, monkeypatch):
    club = found(referee=True, hours=24)
    club.set_up(url=service.hook(), story=True)
    club.after(10)
    club.send("Ref", "configure", tempo="live")
    assert club.after(60) == []
    with monkeypatch.context() as patch:
        patch.delattr(notices, "mark_due")
        club.send("Ref", "say", text="Said at the evening.", narrate=True)
    assert club.after(60) == []
    club.send("Ref", "configure", tempo="post")
    (text,) = club.texts_after(10)
    assert text.startswith("Waiting for") and "evening" not in text


def test_a_deleted_table_sends_nothing_until_it_is_brought_back(club, service):
    club.set_up(url=service.hook())
    club.store.mark_deleted(club.id, True)
    assert club.after(60) == []
    club.store.mark_deleted(club.id, False)
    assert len(club.after(10)) == 1
