"""What real Apprise sends to each kind of service, and what happens when one hangs, fails or limits."""

import asyncio
import json
import logging
import re
import subprocess
import sys

import pytest

from delve.server.notices import courier
from delve.store import notices
from delve.table.table import Draft, Table, new_table_id
from tests.notices.service import DISCORD, HANG, SLACK
from tests.post.kit import HOUR
from tests.server.kit import until

BOB_ON_DISCORD, BOB_ON_SLACK, TOPIC = "223456789012345678", "U012AB3CD4E", "bobs-sEcReT-topic"
HOSTILE = (
    "@everyone @here @\u200beveryone <@&42424242424242424> <@31313131313131313> <!channel> &lt;!here&gt; &#64;all "
    "<!subteam^S1> @**all** \\@room ``` [x](y) !everyone|"
)


def say(club, text):
    club.send("Ann", "say", text=text, speaker=club.table.seating.role(club.roles["Ann"]).name)


def test_a_pasted_discord_webhook_gets_a_mention_a_deadline_in_local_time_and_the_link(club):
    assert club.set_up(url=f" {DISCORD}\n")["service"] == "Discord"
    club.set_own("Bob", mention=f"<@{BOB_ON_DISCORD}>")
    (sent,) = club.after(10)
    wait = club.turn_of("Bob")
    assert sent.path == "/discord/123456789012345678/sEcReT-webhook_token"
    assert f"Waiting for Bob <@{BOB_ON_DISCORD}> to {wait.what}, until <t:{round(wait.until)}:f>." in sent.text
    assert sent.text.startswith(club.table.summary[0]) and sent.text.endswith(f"\n{club.link}")
    assert "avatar_url" not in sent.json


def test_discords_other_names_and_a_thread_work_as_pasted(club):
    club.set_up(url=DISCORD.replace("discord.com/api", "canary.discord.com/api/v10") + "?thread_id=77")
    assert [sent.path for sent in club.after(10)] == ["/discord/123456789012345678/sEcReT-webhook_token?thread_id=77"]


def test_a_topic_gets_only_its_own_players_waits_with_the_servers_login(club, service):
    club.set_up(ntfy_server=service.url.replace("//", "//tk_sEcReT@"))
    club.set_own("Bob", topic=TOPIC)
    (sent,) = club.after(10)
    assert (sent.path, sent.json["topic"], sent.headers["X-Click"]) == ("/", TOPIC, club.link)
    assert sent.headers["Authorization"] == "Bearer tk_sEcReT" and "X-Icon" not in sent.headers
    assert re.fullmatch(rf"Waiting for you to play [^\n]+ \(24 hours from now\)\.\n{club.link}", sent.text)


@pytest.mark.parametrize(
    ("url", "mention", "written"),
    [
        (DISCORD, BOB_ON_DISCORD, f"<@{BOB_ON_DISCORD}>"),
        (f"{DISCORD}?format=markdown", BOB_ON_DISCORD, f"<@{BOB_ON_DISCORD}>"),
        (SLACK, BOB_ON_SLACK, f"<@{BOB_ON_SLACK}>"),
        ("", "@bob_1", "@bob_1"),
    ],
)
def test_nothing_that_players_write_mentions_anybody(club, service, url, mention, written):
    club.set_up(url=url or service.hook(), story=True)
    club.set_own("Bob", mention=mention)
    club.after(0)
    club.send("Bob", "rename", name="@everyone !channel|")
    club.send("Ann", "name_campaign", name="<!here> @here")
    say(club, f"`{HOSTILE}` {HOSTILE}")
    (sent,) = club.after(30)
    everything = json.dumps(sent.json, ensure_ascii=False)
    assert written in everything and "everyone" in everything and "subteam" in everything
    rest = re.sub(r"<t:\d+:f>", "", everything.replace(written, ""))
    assert not re.search(r"[@<>`]|&(lt|gt|#64);", rest), rest


@pytest.mark.parametrize("letter", ["a", "🐉"])
@pytest.mark.parametrize("where", ["Discord", "ntfy"])
def test_a_long_story_arrives_whole_in_messages_within_the_services_limits(club, service, where, letter):
    club.set_up(url=DISCORD if where == "Discord" else f"{service.url.replace('http', 'ntfy')}/{TOPIC}", story=True)
    club.after(10)
    for _ in range(6):
        say(club, f"{letter * 9}¤ " * 60)
    texts = []
    while sent := club.texts_after(20):
        assert len(sent) == 1
        texts += sent
    assert "".join(texts).count(f"{letter * 9}¤") == 360
    assert all(len(text) <= 2000 and len(text.encode()) <= 4096 for text in texts)


def test_a_failing_service_is_retried_ever_more_slowly_and_the_host_is_told_once(club, service, caplog, capfd):
    service.answers["/"] = (500, {})
    club.set_up(url=service.hook())
    # Starting the application has replaced the root logger's handlers.
    logging.getLogger().addHandler(caplog.handler)
    caplog.set_level(logging.DEBUG)
    assert len(club.after(10)) == 1
    for pause in (30, 60, 120):
        club.send("Ann", "say", text="A move does not hurry it.")
        assert (len(club.after(pause - 1)), len(club.after(1))) == (0, 1)
    assert club.said("A notice to the channel was not sent: the service answered with error 500.") == 1
    assert club.settings("Ann")["failure"] == "the service answered with error 500"
    assert club.settings("Bob")["failure"] == ""
    assert "was not sent" not in club.call("Bob", "GET", "/recap?away=100000").text
    club.play_turn("Bob")
    service.answers.clear()
    (text,) = club.texts_after(240)
    assert "Cy" in text and "Bob" not in text
    assert club.settings("Ann")["failure"] == "" and club.after(HOUR) == []
    assert "was not sent" in caplog.text and "sEcReT" not in caplog.text + "".join(capfd.readouterr())


@pytest.mark.parametrize("where", ["Discord", "hook"])
def test_retry_after_is_obeyed_across_a_restart(club, service, where):
    service.answers["/"] = (429, {"Retry-After": "200.5"})
    club.set_up(url=DISCORD if where == "Discord" else service.hook())
    assert len(club.after(10)) == 1
    assert "limiting" in club.settings("Ann")["failure"]
    service.answers.clear()
    club.restart()
    assert (len(club.after(200)), len(club.after(1)), len(club.after(60))) == (0, 1, 0)


def test_a_webhook_that_is_gone_is_left_alone_until_a_test_works(club, service):
    service.answers["/"] = (404, {})
    club.set_up(url=DISCORD)
    assert (len(club.after(10)), len(club.after(5 * HOUR))) == (1, 0)
    refused = club.call("Ann", "POST", "/notifications/test")
    assert refused.json()["detail"] == "The test was not sent: the service does not accept the address (error 404)."
    service.answers.clear()
    club.call("Ann", "POST", "/notifications/test").raise_for_status()
    assert ["This is a test" in text for text in club.texts_after(0)] == [True, True, False]


def test_services_that_hang_delay_no_move_and_no_other_table(club, service, monkeypatch):
    monkeypatch.setattr(courier, "ANSWER_SECONDS", 600)
    model, service.answers["/hung"] = club.table, HANG
    for number in range(40):
        draft = Draft(Table(new_table_id(), model.game, 0, model.record, model.state))
        club.store.save(draft, copy := draft.finish())
        with club.store.writing() as db, notices.editing(db, copy.id) as settings:
            settings.url = service.hook(f"hung/{number}?rto=600")
    club.keep_time(10 / HOUR)
    club.run(club.rooms.send_notices())
    club.run(asyncio.to_thread(until, lambda: len(service.received) == 40))
    club.play_turn("Bob")
    club.set_up(url=service.hook("well"))
    club.keep_time(10 / HOUR)
    club.run(club.rooms.send_notices())
    club.run(asyncio.to_thread(until, lambda: len(service.received) == 41))
    assert service.received[-1].path == "/well" and not service.released.is_set()
    service.released.set()


@pytest.mark.parametrize("gives_up", ["Apprise", "the server"])
def test_a_hang_is_given_up_on_and_tried_again(club, service, monkeypatch, gives_up):
    service.answers["/"] = HANG
    club.set_up(url=service.hook("hook?rto=0.2" if gives_up == "Apprise" else "hook?rto=600"))
    with monkeypatch.context() as patch:
        if gives_up == "the server":
            patch.setattr(courier, "ANSWER_SECONDS", 0.5)
        taken = club.after(10)
    until(lambda: taken or service.take())
    assert club.settings("Ann")["failure"] == "the service did not answer in time"
    service.answers.clear()
    assert len(club.after(30)) == 1 and club.settings("Ann")["failure"] == ""


def test_a_sender_that_has_died_is_replaced(club, service):
    club.set_up(url=service.hook())
    sender = club.rooms.notifier.courier._sender
    sender.process.kill()
    until(lambda: sender.has_ended)
    assert len(club.after(10)) == 1


def test_the_server_never_imports_apprise():
    check = "import sys, delve.server.app; sys.exit(bool({'apprise', 'requests'} & sys.modules.keys()))"
    subprocess.run([sys.executable, "-c", check], check=True)
