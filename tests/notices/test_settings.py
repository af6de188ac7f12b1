"""What may be set, by whom, and where it may never be seen."""

import gzip
import io
from contextlib import suppress

import pytest

from delve.kernel.prompts import Refusal
from delve.server.notices import addresses
from delve.store import exports, notices
from delve.store.backup import restoring
from tests.notices.service import DISCORD

TOPIC = "bobs-sEcReT-topic"


def set_everything(club):
    return [
        club.set_up(url=DISCORD, ntfy_server=club.service.url.replace("//", "//ann:sEcReT@")),
        club.set_own("Bob", topic=TOPIC),
    ]


def test_an_address_that_sends_no_message_is_refused_without_being_repeated(club, service):
    club.set_up(url=service.hook())
    for url in (
        *(f"{scheme}://sEcReT" for scheme in ("dbus", "SYSLOG", "windows", "macosx", "gnome", "file", "nonsense")),
        "sEcReT",
        f"{service.url}/sEcReT",
        f"{service.hook()} {service.hook('second')}",
        f"{service.hook()}\n{service.hook('second')}",
        "discord://sEcReT",
        f"{DISCORD}?template={club.folder}/sEcReT.json",
    ):
        response = club.call("Ann", "PUT", "/notifications", url=url)
        assert response.status_code == 409 and "sEcReT" not in response.text, url
    assert [sent.path for sent in club.after(10)] == ["/sEcReT-hook"]


@pytest.mark.parametrize(
    "typed",
    [
        "short",
        "a" * 65,
        "a-long-topic/two",
        "a-long-topic,two",
        "a-long-topic?to=two",
        "a-long-topic#x",
        "é" * 12,
        "a-long-topic two",
        "a-long-topic\ntwo",
        "../a-long-topic",
        "a-long-topic%2Ftwo",
        "topic@example.org",
    ],
)
def test_a_topic_can_hold_no_host_path_query_or_second_topic(typed):
    with pytest.raises(Refusal, match="A topic is"):
        addresses.topic(typed)


@pytest.mark.parametrize("service_name", ["Discord", "Slack", "Mattermost", ""])
@pytest.mark.parametrize(
    "typed",
    [
        "@everyone",
        "Everyone1",
        "here",
        "@channel",
        "all.",
        "@room",
        "<!here>",
        "<@&223456789012345678>",
        "@@all",
        "&223456789012345678",
        "223456789012345678 323456789012345678",
        "bob @cy",
        "bob\n@cy",
        "bob/x",
        "bob?to=x",
    ],
)
def test_a_mention_is_one_person(typed, service_name):
    with pytest.raises(Refusal):
        addresses.mention(typed, service_name)


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        ("ntfy.sh", "ntfys://ntfy.sh"),
        ("https://NTFY.example.org/", "ntfys://ntfy.example.org"),
        ("http://ann:pw@192.0.2.1:8080", "ntfy://ann:pw@192.0.2.1:8080"),
    ],
)
def test_an_ntfy_server_is_typed_as_a_browser_has_it(typed, url):
    assert addresses.ntfy_server(typed) == url
    with pytest.raises(Refusal, match="no topic after it"):
        addresses.ntfy_server(f"{typed}/topic")


def test_a_refused_change_keeps_what_was_there(club):
    def refusal(name, **fields):
        return club.call(name, "PUT", "/notifications/mine", **fields).json()["detail"]

    club.set_up(url=DISCORD)
    club.set_own("Bob", mention="223456789012345678")
    assert "by your user ID" in refusal("Bob", mention="@bob")
    assert "Somebody else" in refusal("Cy", mention="223456789012345678")
    assert "has not set an ntfy server" in refusal("Bob", topic=TOPIC, mention="")
    assert club.settings("Ann")["mentions"] == {"Bob": "223456789012345678"} and not club.settings("Cy")["mentions"]


def test_no_response_or_export_holds_an_address_or_a_topic(club, service):
    seen = [str(set_everything(club))]
    service.answers["/"] = (500, {})
    club.after(10)
    for name in ("Ann", "Bob"):
        seen += [club.call(name, "GET", path).text for path in ("", "/notifications", "/chronicle", "/recap")]
        seen += [club.call(name, "POST", f"/notifications{path}/test").text for path in ("", "/mine")]
        seen.append(repr(club.screen(name)))
    exported = club.call("Ann", "GET", "/export").raise_for_status().content
    with suppress(gzip.BadGzipFile):
        exported = gzip.decompress(exported)
    assert b"Bob" in exported
    for secret in ("sEcReT", "123456789012345678", f":{service.server_port}/"):
        assert secret not in "".join(seen) and secret.encode() not in exported


def test_a_copy_of_a_table_sends_nothing(club):
    set_everything(club)
    backup, exported = club.store.back_up("automatic"), io.BytesIO()
    assert len(club.after(10)) == 2
    exports.export(club.store, club.id, exported)
    original = club.id
    copies = exports.import_table(club.store, exported), restoring.copy_table(club.store, backup, original)
    for copy in copies:
        club.id = copy
        club.send("Ann", "say", text="Wake up.")
        assert club.awaited("turn") and club.after(60) == []
    club.id, club.folder = original, club.folder / "elsewhere"
    restoring.restore(backup, club.folder, None)
    club.restart()
    assert club.awaited("turn") and club.after(60) == [] and club.settings("Ann")["service"] == ""


def test_removing_an_address_or_locking_somebody_out_stops_their_notices(club):
    set_everything(club)
    club.set_up(url="")
    club.call("Ann", "DELETE", "/people/Bob/key").raise_for_status()
    assert club.after(60) == []
    with club.store.reading() as db:
        assert notices.settings(db, club.id).topics == {}


def test_topics_do_not_follow_the_host_to_another_server(club, service):
    set_everything(club)
    club.set_up(ntfy_server=service.url)
    assert club.settings("Bob")["has_topic"]
    club.set_up(ntfy_server=service.url.replace("127.0.0.1", "localhost"))
    assert not club.settings("Bob")["has_topic"]


def test_a_player_can_test_their_topic_five_times_an_hour(club):
    set_everything(club)
    assert [club.call("Bob", "POST", "/notifications/mine/test").status_code for _ in range(6)] == [204] * 5 + [429]
    assert [sent.json["topic"] for sent in club.service.take()] == [TOPIC] * 5
    assert club.call("Cy", "POST", "/notifications/mine/test").json()["detail"] == "Pick a topic first."
