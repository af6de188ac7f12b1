import logging

import pytest

from tests.seeded_delve import fix_seed
from tests.served import SEEDED, Served

fix_seed()


@pytest.fixture
def served(tmp_path):
    server = Served(tmp_path / "data", SEEDED)
    yield server
    server.kill()


@pytest.fixture(autouse=True)
def own_log_handlers(request, monkeypatch):
    """An application that starts while output is captured logs to a stream that later tests would find closed."""
    if {"capfd", "capsys"} & set(request.fixturenames):
        monkeypatch.setattr(logging.root, "handlers", list(logging.root.handlers))
