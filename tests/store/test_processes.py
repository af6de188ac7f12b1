"""Real servers: killed, out of disk, and two on one data folder."""

import sys

import pytest

from tests.server.kit import InThread
from tests.store.crashing import crash
from tests.store.kit import Client, answers_by_people, next_answer, said, until


@pytest.mark.parametrize("kills", [2, pytest.param(100, marks=pytest.mark.long)])
def test_sigkill_loses_and_repeats_no_acknowledged_answer(served, open_store, kills):
    crash(served, open_store(served.data), kills, seed=kills)


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's files.")
def test_a_disk_that_takes_no_more_refuses_the_answer_until_it_does(served, open_store):
    import resource

    host = Client(served)
    table = host.open_table()
    with host.watching(table) as socket:
        command = next_answer(socket)
        limits = resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE, (1, limits[1]))
        refused = host("POST", f"/tables/{table}/commands", json=command)
        assert (refused.status_code, "nothing has changed" in refused.text) == (409, True)
        until(socket, lambda update: "Cannot save" in update["screen"]["unsaved"])
        resource.prlimit(served.process.pid, resource.RLIMIT_FSIZE, limits)
        host("POST", f"/tables/{table}/commands", json=command).raise_for_status()
        until(socket, lambda update: not update["screen"]["unsaved"])
    assert len(answers_by_people(open_store(served.data), table)) == 1


def test_two_servers_on_one_data_folder_play_one_game(served, open_store):
    with InThread(served.data) as other:
        here, there = Client(served), Client(other)
        table = here.open_table()
        with here.watching(table) as near, there.watching(table) as far:
            command = next_answer(far)
            here("POST", f"/tables/{table}/commands", json=command).raise_for_status()
            there("POST", f"/tables/{table}/commands", json=command).raise_for_status()
            assert there("POST", f"/tables/{table}/commands", json=command | {"id": "another-tap"}).status_code == 409
            there.send(table, "say", text="From the other server").raise_for_status()
            until(near, said("From the other server"))
    assert len(answers_by_people(open_store(served.data), table)) == 1
