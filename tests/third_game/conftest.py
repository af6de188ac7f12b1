import os

import pytest

from delve.table import registry
from delve.workshop.registry import workshop_of
from tests.cli.conftest import delve  # noqa: F401


@pytest.fixture(autouse=True)
def cellar(pytestconfig, monkeypatch):
    """Register the game, once. An import is tried in another process, which must find it too."""
    monkeypatch.setenv("PYTHONPATH", str(pytestconfig.rootpath), prepend=os.pathsep)
    entry = registry.register("tests.third_game.cellar")
    yield entry
    del registry.GAMES[entry.id], registry.MODULES[entry.id]
    workshop_of.cache_clear()
