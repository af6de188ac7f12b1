import socket

import pytest

from tests.server.mock_networks import CAFE, HOME, NOWHERE, be_on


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


def test_the_table_listens_on_loopback_and_prints_the_hosts_link(serve):
    address, printed = serve()
    assert address == "127.0.0.1"
    assert "http://127.0.0.1:" in printed and "/#host=" in printed and "add --share" in printed


def test_sharing_listens_everywhere_and_names_the_home_network(serve, monkeypatch):
    be_on(monkeypatch, HOME)
    address, printed = serve("--share")
    assert address == "0.0.0.0"
    assert "Friends join at http://192.168.1.20:" in printed


def test_a_public_address_changes_the_invitation_but_not_where_the_table_listens(serve):
    address, printed = serve("--public-url", "https://table.example.org/")
    assert address == "127.0.0.1"
    assert "Friends join at https://table.example.org," in printed


def test_a_restart_shares_again_at_home_and_not_at_a_cafe_with_the_same_addresses(serve, monkeypatch):
    be_on(monkeypatch, HOME)
    serve("--share")
    be_on(monkeypatch, CAFE)
    address, printed = serve()
    assert address == "127.0.0.1" and "Sharing is paused" in printed and "add --share" in printed
    be_on(monkeypatch, NOWHERE)
    address, printed = serve()
    assert address == "127.0.0.1" and "on no network" in printed
    be_on(monkeypatch, HOME)
    address, printed = serve()
    assert address == "0.0.0.0" and "shared on your network again" in printed
    assert serve("--no-share")[0] == serve()[0] == "127.0.0.1"


def test_a_restart_keeps_the_public_address_until_it_is_removed(serve):
    serve("--public-url", "https://old.example.org")
    serve("--public-url", "https://table.example.org")
    assert "Friends join at https://table.example.org," in serve()[1]
    serve("--public-url", "https://a-b.trycloudflare.com")
    assert "If you have restarted the tunnel" in serve()[1]
    serve("--public-url", "")
    assert "Only this computer can join" in serve()[1]


@pytest.mark.parametrize("content", [b"", b"\xff{", b'{"public_url": 7}', b'{"public_url": "ftp://a.example"}'])
def test_damaged_sharing_settings_are_named_and_leave_the_table_closed(serve, tmp_path, content):
    serve()
    (tmp_path / "data/sharing.json").write_bytes(content)
    address, printed = serve()
    assert address == "127.0.0.1" and "sharing.json could not be read" in printed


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
        be_on(monkeypatch, NOWHERE)
        assert "no network" in refusal("--share")

    @pytest.mark.parametrize("url", ["table.example.org", "https://example.org/table"])
    def test_a_public_address_needs_a_scheme_and_no_path(self, refusal, url):
        assert url in refusal("--public-url", url)

    def test_a_checkout_without_its_client_says_how_to_build_it(self, refusal, monkeypatch, tmp_path):
        monkeypatch.setattr("delve.server.app.CLIENT", tmp_path)
        assert "make play" in refusal()
