import pytest

from tests.seeded_delve import fix_seed
from tests.served import SEEDED, Served

fix_seed()


@pytest.fixture
def served(tmp_path):
    server = Served(tmp_path / "data", SEEDED)
    yield server
    server.kill()
