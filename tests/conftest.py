import pytest

from tests.served import Served


@pytest.fixture
def served(tmp_path):
    server = Served(tmp_path / "data")
    yield server
    server.kill()
