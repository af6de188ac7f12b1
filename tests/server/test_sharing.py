"""Host and Origin, and changing who can reach a running server."""

import socket

import httpx
import pytest

from delve.kernel.prompts import Refusal
from delve.server.security.address import public_origin
from tests.server.kit import PUBLIC, client_of, closing_words, hear, hear_close, open_table, real_socket, refusal, say
from tests.server.mock_networks import HOME, NEIGHBOR, NOWHERE, be_on


@pytest.mark.parametrize(
    "host", ["localhost:8642", "127.0.0.1:9", "[::1]:8642", "192.168.1.20:8642", "den.local", "Table.Example.org"]
)
def test_local_names_addresses_and_the_public_name_are_let_through(web, host):
    assert web.get("/api/tables", headers={"Host": host, "Origin": f"http://{host}"}).status_code == 200


@pytest.mark.parametrize(
    "host",
    ["evil.example", "localhost.evil.example", "127.0.0.1.evil.example", "x.table.example.org", "a@localhost", ""],
)
def test_any_other_name_is_refused_even_with_a_key(web, app_state, table, host):
    status, detail = refusal(web.get("/api/tables", headers={"Host": host}))
    assert status == 403 and "under Invite" in detail and "--public-url" in detail
    assert closing_words(web, table, app_state.host_key, headers={"Host": host})[0] == 4403


def test_a_browser_at_the_wrong_name_is_told_what_to_do_in_plain_text(web):
    page = web.get("/", headers={"Host": "new.example", "Accept": "text/html"})
    assert page.status_code == 403 and page.text.startswith("This table does not answer to this address. The host")


@pytest.mark.parametrize("origin", ["https://evil.example", "null", "http://testserver.local:81", PUBLIC + ".evil"])
def test_another_sites_page_is_refused_even_with_a_key(web, app_state, table, origin):
    assert web.put(f"{table}/invitation", headers={"Origin": origin}).status_code == 403
    assert closing_words(web, table, app_state.host_key, headers={"Origin": origin})[0] == 4403


def test_a_proxy_may_rewrite_the_host_header(web):
    assert web.get("/api/tables", headers={"Host": "127.0.0.1:8642", "Origin": PUBLIC}).status_code == 200


def test_refusals_carry_the_content_policy_and_nothing_from_the_api_is_cached(web, table):
    for path in ("/no/such/page", "/api/tables/wrong", table):
        headers = web.get(path).headers
        assert "default-src 'self'" in headers["content-security-policy"] and headers["cache-control"] == "no-store"


@pytest.mark.parametrize("typed", [f" {PUBLIC}/ ", "HTTPS://Table.Example.org", f"{PUBLIC}:443"])
def test_a_public_address_is_tidied_to_what_browsers_send(typed):
    assert public_origin(typed) == PUBLIC


@pytest.mark.parametrize("typed", ["ftp://a.org", "https://", "https://a.org/t", "https://a.org:99999", "http://[:::]"])
def test_a_bad_public_address_is_named(typed):
    with pytest.raises(Refusal, match="must look like"):
        public_origin(typed)


def test_sharing_goes_on_and_off_while_the_hosts_socket_stays_open(running, monkeypatch):
    web, table, lan = running.web, open_table(running.web), f"http://{NEIGHBOR}:{running.port}"
    be_on(monkeypatch, HOME)
    with client_of(running, lan) as phone, real_socket(running.url, table, running.key) as host:
        with pytest.raises(httpx.ConnectError):
            phone.get("/healthz")
        web.put("/api/sharing", json={"network": True}).raise_for_status()
        invitation = phone.get(f"{table}/invitation").json()
        assert invitation["shared"] and invitation["url"].startswith(f"http://192.168.1.20:{running.port}/t/")
        with real_socket(lan, table, running.key) as guest:
            assert web.put("/api/sharing", json={"network": False}).json()["network_url"] == ""
            hear_close(guest)
        with pytest.raises(httpx.TransportError):
            phone.get("/healthz")
        with client_of(running) as fresh:
            assert not fresh.get(f"{table}/invitation").json()["shared"]
            say(fresh, table, running.key, "Still here")
        hear(host, "Still here")


def test_sharing_that_fails_says_why_and_leaves_the_table_open(running, monkeypatch):
    def share():
        with client_of(running) as fresh:
            return refusal(fresh.put("/api/sharing", json={"network": True}))[1]

    be_on(monkeypatch, NOWHERE)
    assert "no network" in share()
    be_on(monkeypatch, HOME)
    with socket.create_server((NEIGHBOR, running.port)):
        assert "is in use" in share()
    with client_of(running) as fresh:
        assert fresh.get("/api/sharing").json()["network_url"] == ""


def test_a_public_address_works_from_when_it_is_entered_until_it_is_removed(running):
    web, table, tunnel = running.web, open_table(running.web), {"Host": "table.example.org"}
    assert web.get("/", headers=tunnel).status_code == 403
    web.put("/api/sharing", json={"public_url": PUBLIC}).raise_for_status()
    assert web.get(f"{table}/invitation", headers=tunnel).json()["url"].startswith(f"{PUBLIC}/t/")
    with real_socket(running.url, table, running.key, origin=PUBLIC) as afar:
        web.put("/api/sharing", json={"public_url": ""}).raise_for_status()
        assert hear_close(afar)[0] == 4403
    assert web.get("/", headers=tunnel).status_code == 403
