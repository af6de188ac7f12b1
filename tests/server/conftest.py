import pytest

from tests.notices.service import Service
from tests.server.kit import InThread, in_process, open_table


@pytest.fixture(scope="module")
def web(tmp_path_factory):
    """Requests are the host's unless they carry another key."""
    with in_process(tmp_path_factory.mktemp("data")) as client:
        yield client


@pytest.fixture(scope="module")
def app_state(web):
    return web.app.state.app_state


@pytest.fixture
def table(web):
    return open_table(web)


@pytest.fixture
def running(tmp_path):
    with InThread(tmp_path / "data") as server:
        yield server


@pytest.fixture(scope="module")
def still(tmp_path_factory):
    """A server where no bot moves, no rate limit is reached, and there is no network to share with.

    Its notices can reach `service` and nothing else.
    """
    folder = tmp_path_factory.mktemp("still")
    with pytest.MonkeyPatch.context() as patch, Service() as service, InThread(folder) as server:
        server.service = service
        patch.setattr("delve.table.table.Table.automatic", lambda *_: None)
        patch.setattr("delve.server.security.rate_limits.TokenBucket.take", lambda *_: True)
        patch.setattr("ifaddr.get_adapters", list)
        yield server
