import pytest

from delve.store.database import open_database
from delve.store.store import Store
from tests.cli.conftest import delve
from tests.table.conftest import sit, table

__all__ = ["delve", "sit", "table"]


@pytest.fixture
def open_store():
    opened = []

    def open_store(folder, url=None):
        opened.append(Store(open_database(folder, url)))
        return opened[-1]

    yield open_store
    for store in opened:
        store.engine.dispose()
