import socket
from types import SimpleNamespace

import pytest


@pytest.fixture
def serve(delve, tmp_path, monkeypatch):
    """Runs the command up to where it would serve. Gives the address that it bound, and what it printed."""
    bound = []

    def note(_, listeners):
        with listeners[0] as listener:
            bound.append(listener.getsockname()[0])

    def serve(*options):
        result = delve("--no-browser", "--port", 0, "--data", tmp_path / "data", *options)
        assert result.code == 0
        return bound.pop(), result.out

    monkeypatch.setattr("uvicorn.Server.run", note)
    return serve


def on_networks(monkeypatch, *addresses):
    adapters = [SimpleNamespace(ips=[SimpleNamespace(ip=address)]) for address in addresses]
    monkeypatch.setattr("ifaddr.get_adapters", lambda: adapters)


def test_the_table_listens_on_loopback_and_prints_the_hosts_link(serve):
    address, printed = serve()
    assert address == "127.0.0.1"
    assert "http://127.0.0.1:" in printed and "/#host=" in printed and "add --share" in printed


def test_sharing_listens_everywhere_and_names_the_home_network(serve, monkeypatch):
    on_networks(monkeypatch, "127.0.0.1", "172.17.0.1", ("fe80::1", 0, 0), "192.168.1.20")
    address, printed = serve("--share")
    assert address == "0.0.0.0"
    assert "Friends join at http://192.168.1.20:" in printed


def test_a_public_address_changes_the_invitation_but_not_where_the_table_listens(serve):
    address, printed = serve("--public-url", "https://table.example.org/")
    assert address == "127.0.0.1"
    assert "Friends join at https://table.example.org," in printed


@pytest.mark.usefixtures("serve")
class TestRefusals:
    @pytest.fixture
    def refusal(self, delve, tmp_path):
        return lambda *options: delve.refusal("--no-browser", "--port", 0, "--data", tmp_path / "data", *options)

    def test_a_port_in_use_is_named_and_no_data_folder_is_made(self, refusal, tmp_path):
        with socket.create_server(("127.0.0.1", 0)) as taken:
            port = taken.getsockname()[1]
            assert f"Port {port} is in use" in refusal("--port", port)
        assert not (tmp_path / "data").exists()

    def test_a_data_folder_under_a_file_is_named(self, refusal, tmp_path):
        (tmp_path / "file").touch()
        assert f"Cannot use the data folder {tmp_path / 'file/data'}" in refusal("--data", tmp_path / "file/data")

    def test_a_file_that_is_no_database_is_left_alone(self, refusal, tmp_path):
        file = tmp_path / "delve.sqlite3"
        file.write_text("My notes\n" * 100)
        assert "not a database" in refusal("--data", tmp_path)
        assert file.read_text() == "My notes\n" * 100

    def test_sharing_with_no_network_says_so(self, refusal, monkeypatch):
        on_networks(monkeypatch, "127.0.0.1")
        assert "no network" in refusal("--share")

    @pytest.mark.parametrize("url", ["table.example.org", "https://example.org/table"])
    def test_a_public_address_needs_a_scheme_and_no_path(self, refusal, url):
        assert url in refusal("--public-url", url)

    def test_a_checkout_without_its_client_says_how_to_build_it(self, refusal, monkeypatch, tmp_path):
        monkeypatch.setattr("delve.server.app.CLIENT", tmp_path)
        assert "make play" in refusal()
