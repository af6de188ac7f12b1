"""Sharing across restarts, and while the computer moves from one network to another."""

import errno

import httpx
import pytest

from tests.server.kit import PUBLIC, InThread, client_of, hear_close, open_table, real_socket, refusal, until
from tests.server.mock_networks import CAFE, HOME, HOME_NEXT_DAY, NEIGHBOR, be_on


def sharing(server, **change):
    with client_of(server) as web:
        return (web.put("/api/sharing", json=change) if change else web.get("/api/sharing")).raise_for_status().json()


def is_reachable(server):
    try:
        with client_of(server, f"http://{NEIGHBOR}:{server.port}") as phone:
            return phone.get("/healthz").is_success
    except httpx.TransportError:
        return False


@pytest.fixture
def restart(tmp_path, monkeypatch):
    """The table has been shared at home and stopped. This starts it again, on the same port, in some place."""
    be_on(monkeypatch, HOME)
    with InThread(tmp_path) as first:
        sharing(first, network=True)

    def restart(place):
        be_on(monkeypatch, place)
        return InThread(tmp_path, first.port)

    return restart


def test_sharing_resumes_at_home_and_the_host_is_told_until_they_have_read_it(restart):
    with restart(HOME) as server:
        assert is_reachable(server) and sharing(server)["notice"] == "The table is shared on your network again."
        assert server.web.put("/api/sharing", json={}).json()["notice"] == ""
        sharing(server, network=False)
    with restart(HOME) as server:
        assert not is_reachable(server) and sharing(server)["notice"] == ""


@pytest.mark.parametrize("place", [CAFE, HOME._replace(routers=()), HOME._replace(routes=())])
def test_elsewhere_the_host_is_asked_and_only_their_word_opens_the_table(restart, place):
    with restart(place) as server:
        assert sharing(server, public_url="")["asking"] and not is_reachable(server)
        assert not sharing(server, network=True)["asking"] and is_reachable(server)
    with restart(place) as server:
        assert is_reachable(server)


def test_a_new_address_at_home_is_used_and_announced(restart):
    with restart(HOME_NEXT_DAY) as server:
        old, new = (f"http://192.168.1.{last}:{server.port}" for last in (20, 37))
        assert sharing(server)["network_url"] == new and f"from {old} to {new}" in sharing(server)["notice"]


def test_an_invitation_never_carries_an_address_that_has_gone(restart, monkeypatch):
    with restart(HOME) as server:
        table = open_table(server.web)
        be_on(monkeypatch, HOME_NEXT_DAY)
        assert server.web.get(f"{table}/invitation").json()["url"].startswith("http://192.168.1.37:")


def test_a_running_table_closes_when_carried_away_and_opens_when_brought_home(restart, monkeypatch):
    monkeypatch.setattr("delve.server.state.NETWORK_SECONDS", 0.01)
    with restart(HOME) as server:
        with real_socket(f"http://{NEIGHBOR}:{server.port}", open_table(server.web), server.key) as guest:
            be_on(monkeypatch, CAFE)
            hear_close(guest)
        assert not is_reachable(server) and "again" not in sharing(server)["notice"]
        be_on(monkeypatch, HOME)
        until(lambda: is_reachable(server))


def test_a_router_that_falls_quiet_does_not_end_the_game(restart, monkeypatch):
    with restart(HOME) as server:
        be_on(monkeypatch, HOME._replace(routers=()))
        assert sharing(server)["network_url"] and is_reachable(server)
    with restart(CAFE) as server:
        assert not is_reachable(server)


def test_another_address_can_be_picked_is_kept_and_earns_no_trust_elsewhere(restart):
    with restart(HOME) as server:
        offered = [entry["address"] for entry in sharing(server)["addresses"]]
        assert offered == ["192.168.1.20", "192.168.122.1", "172.17.0.1"]
        assert "not one of" in refusal(server.web.put("/api/sharing", json={"address": "10.9.9.9"}))[1]
        sharing(server, address="172.17.0.1")
    with restart(HOME) as server:
        assert sharing(server)["network_url"].startswith("http://172.17.0.1:")
    with restart(CAFE) as server:
        assert not is_reachable(server)
    with restart(HOME._replace(addresses={"wlan0": "192.168.1.20"})) as server:
        assert sharing(server)["network_url"].startswith("http://192.168.1.20:")


def test_a_public_address_outlasts_a_restart_on_any_network(restart):
    with restart(HOME) as server:
        sharing(server, public_url=PUBLIC)
    with restart(CAFE) as server:
        assert server.web.get("/healthz", headers={"Host": "table.example.org"}).is_success
        assert PUBLIC in sharing(server)["notice"]


def test_on_a_full_disk_stopping_sharing_still_lasts_and_the_host_is_told(restart, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    with restart(HOME) as server, monkeypatch.context() as patch:
        patch.setattr("os.fsync", full)
        assert "No space left" in sharing(server, network=False, public_url=PUBLIC)["notice"]
    with restart(HOME) as server:
        assert not is_reachable(server)
