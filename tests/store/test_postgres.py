"""Several server processes on one PostgreSQL database."""

import asyncio
import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from types import SimpleNamespace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from delve.server.live import rooms
from delve.store import exports, pictures
from delve.store.backup import backups, restoring
from delve.store.database import StoreError
from delve.store.schema import metadata
from delve.table.commands import Say
from tests.served import SEEDED, Served
from tests.store.cluster import Cluster
from tests.store.crashing import crash
from tests.store.kit import Client, answers_by_people, next_answer, said, until
from tests.table.kit import Tab

pytestmark = pytest.mark.postgres


@pytest.fixture(scope="module")
def cluster():
    cluster = Cluster()
    yield cluster
    cluster.remove()


@pytest.fixture
def url(cluster):
    return cluster.new_database()


@pytest.fixture
def store(open_store, url, tmp_path):
    return open_store(tmp_path / "club", url)


@pytest.fixture
def serve(url, tmp_path):
    with ExitStack() as servers:

        def serve(name):
            served = Served(tmp_path / name, SEEDED, options=("--database", url))
            servers.callback(served.kill)
            return served

        yield serve


def test_what_a_player_has_seen_is_kept_and_holds_on_another_process(serve):
    here = Client(serve("a"))
    table = here.open_table()
    ann = here.invite(table, "Ann")
    elsewhere = Client(serve("b"), ann.key)

    def missed():
        return ann("GET", f"/tables/{table}/recap").raise_for_status().json()["missed"]

    ann("POST", f"/tables/{table}/seen").raise_for_status()
    assert not missed()
    with here.watching(table) as socket:
        me = until(socket, bool)["screen"]["me"]
    here.send(table, "assign", role="referee", person=me).raise_for_status()
    here.send(table, "say", text="The bridge falls.", narrate=True).raise_for_status()
    assert missed()
    # The second note replaces the first.
    with elsewhere.watching(table) as socket:
        until(socket, said("The bridge falls."))
    elsewhere("POST", f"/tables/{table}/seen").raise_for_status()
    assert not missed()


def present(*names):
    return lambda update: {person["name"] for person in update["screen"]["people"] if person["present"]} == set(names)


def test_the_schema_is_what_the_migrations_make_even_if_several_start_at_once(open_store, url, tmp_path, serve):
    with ThreadPoolExecutor() as threads:
        list(threads.map(serve, "ab"))
    with open_store(tmp_path, url).reading() as db:
        assert compare_metadata(MigrationContext.configure(db), metadata) == []


def test_players_on_different_processes_share_a_table_and_killing_one_loses_nothing(serve, store):
    first, second = serve("a"), serve("b")
    host = Client(first)
    table = host.open_table("multiverse")
    ann, host_there = Client(second, host.invite(table, "Ann").key), Client(second, host.key)
    answered = []

    def play(socket, client):
        """A bot may get in first, and then a new screen follows the refusal."""
        while True:
            command = next_answer(socket, answered)
            if client("POST", f"/tables/{table}/commands", json=command).status_code == 204:
                return answered.append(command["prompt"])

    with ann.watching(table) as far:
        with host.watching(table) as near:
            until(far, present("Host", "Ann"))
            for turn in range(12):
                play(near, (host, host_there)[turn % 2])
            with ThreadPoolExecutor() as threads:
                chat = [threads.submit((host, ann)[n % 2].send, table, "say", text=f"Line {n}") for n in range(10)]
            assert {line.result().status_code for line in chat} == {204}
            host.send(table, "say", text="Last words").raise_for_status()
            first.kill()
        until(far, said("Last words"))
        until(far, present("Ann"))
        with host_there.watching(table) as moved:
            play(moved, host_there)
    lines = [getattr(entry.body, "text", "") for entry in store.entries(store.load(table))]
    assert sorted(line for line in lines if line.startswith("Line ")) == [f"Line {n}" for n in range(10)]
    assert len(answers_by_people(store, table)) == 13


def test_sigkill_loses_and_repeats_no_acknowledged_answer(serve, store):
    crash(serve("a"), store, kills=3, seed=1)


def test_news_alone_carries_moves_and_resumes_after_the_database_restarts(
    table, store, open_store, url, cluster, tmp_path, monkeypatch
):
    monkeypatch.setattr(rooms, "SWEEP_SECONDS", 10**6)
    exports.export(table.store, table.id, file := io.BytesIO())
    table_id = exports.import_table(store, file)

    async def story():
        here, there = rooms.Rooms(store), rooms.Rooms(open_store(tmp_path / "b", url))
        await there.start()
        near, far = await here.room(table_id), Tab(await there.room(table_id))

        async def carried(text):
            await near.perform("host", Say(text, id=text))
            while text.encode() not in await far.read():
                pass

        await carried("The first line")
        await carried("The second line")
        cluster.stop()
        with pytest.raises(StoreError, match="nothing has changed"):
            await near.perform("host", Say("Lost", id="while it is down"))
        cluster.start()
        await carried("While the listener reconnects")
        await carried("And after")
        await here.mark_deleted(table_id, True)
        await asyncio.wait_for(far.streaming, 60)
        await there.close()

    asyncio.run(story())


def test_a_backup_moves_everything_from_sqlite_and_back(table, store, url, serve, open_store, tmp_path):
    table.call_test("p1")
    table.send("Ann", "write", text="A note")
    restoring.restore(table.store.back_up("manual"), tmp_path / "club", url)
    assert store.load(table.id).state == table.table.state
    assert store.load("no\0table") is None
    backup = store.back_up("manual")
    restoring.restore(backup, tmp_path / "home", None)
    home = open_store(tmp_path / "home")
    assert home.entries(home.load(table.id)) == table.store.entries(table.table)
    assert home.journal(table.id) == table.store.journal(table.id)
    with Client(serve("a")).watching(table.id) as socket:
        until(socket, present("Host"))
        with pytest.raises(StoreError, match="is running"):
            restoring.restore(backup, tmp_path / "club", url)


def test_a_restore_names_the_database_and_refuses_a_running_server_before_it_asks(
    table, delve, url, serve, store, tmp_path, monkeypatch
):
    monkeypatch.setenv("DELVE_DATABASE", f"{url}&password=swordfish")
    monkeypatch.setenv("DELVE_DATA", str(tmp_path / "club"))
    restored = delve("restore", table.store.back_up("manual"))
    assert "Restored the PostgreSQL database 'delve" in restored.out and "swordfish" not in restored.out
    assert [listing["id"] for listing in delve.json("tables")["tables"]] == [table.id]
    with Client(serve("club")).watching(table.id) as socket:
        until(socket, present("Host"))
        assert "is running on the PostgreSQL database" in delve.refusal("restore")


def test_a_clean_stop_backs_up_a_club_and_an_emptied_database_is_refused(delve, cluster, serve, tmp_path, monkeypatch):
    served = serve("club")
    table = Client(served).open_table()
    served.process.terminate()
    assert served.process.wait(120) == 0
    place = ("--data", served.data, "--database", cluster.new_database())
    assert "run `delve restore`" in delve.refusal("tables", *place)
    monkeypatch.setattr("sys.stdin", io.StringIO("\n"))
    assert delve("restore", *place).code == 0
    assert [listing["id"] for listing in delve.json("tables", *place)["tables"]] == [table]


def test_the_room_for_a_backup_goes_by_the_rows_before_compression(store, monkeypatch):
    with store.writing() as db:
        pictures.save(db, b"map" * 10_000_000)
    monkeypatch.setattr("shutil.disk_usage", lambda _: SimpleNamespace(free=backups.SPARE_BYTES + 29_000_000))
    with pytest.raises(StoreError, match="too little room"):
        store.back_up("manual")


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_cannot_hold_every_name_is_refused(delve, cluster, tmp_path, encoding):
    url = cluster.new_database(f"ENCODING '{encoding}' TEMPLATE template0")
    message = delve.refusal("tables", "--data", tmp_path, "--database", url)
    assert f"its encoding is {encoding}" in message and "--encoding UTF8" in message


def test_a_database_that_cannot_be_reached_is_named_without_its_password(delve, cluster, tmp_path):
    url = f"postgresql://delve:swordfish@/missing?host={cluster.folder}"
    message = delve.refusal("tables", "--data", tmp_path, "--database", url)
    assert "does not exist" in message and "swordfish" not in message


def test_pings_and_sketches_reach_people_on_another_process(serve):
    first, second = serve("a"), serve("b")
    host = Client(first)
    table = host.open_table("multiverse", referee=True)
    ann = Client(second, host.invite(table, "Ann").key)
    with ann.watching(table) as far:
        until(far, present("Ann"))
        host("POST", f"/tables/{table}/pings", json={"surface": "map", "at": [2, 3], "look": True}).raise_for_status()
        (ping,) = until(far, lambda update: update["screen"]["pings"])["screen"]["pings"]
        assert (ping["person"], ping["at"], ping["look"]) == ("host", [2, 3], True)
        screen = until(far, lambda update: not update["screen"]["pings"])["screen"]
        y, x = divmod(next(actor["square"] for actor in screen["view"]["actors"] if actor["hero"]), 128)
        for text, secret in (("A mimic", True), ("Camp here", False)):
            label = {"id": f"label {text}", "surface": "map", "points": [[x, y]], "text": text, "secret": secret}
            host("POST", f"/tables/{table}/sketches", json=label).raise_for_status()
        shown = until(far, lambda update: update["screen"]["sketches"])["screen"]["sketches"]
        assert [sketch["text"] for sketch in shown] == ["Camp here"]
