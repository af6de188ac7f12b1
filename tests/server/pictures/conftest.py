import pytest

from tests.server.pictures.kit import Evening


@pytest.fixture(params=["multiverse", "adventurers"])
def evening(still, request):
    return Evening(still, request.param)


@pytest.fixture
def any_evening(still):
    return Evening(still, "multiverse")
