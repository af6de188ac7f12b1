import pytest

from tests.server.book.kit import Campaign


@pytest.fixture
def campaign(still):
    return Campaign(still)
