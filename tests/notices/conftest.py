from random import Random

import pytest

from tests.notices.kit import NoticedClub
from tests.notices.service import Service


@pytest.fixture
def service():
    with Service() as running:
        yield running


@pytest.fixture
def found(service, tmp_path, monkeypatch):
    """Founds clubs whose tables have known seeds."""
    seeds, clubs = Random(1), []
    monkeypatch.setattr("secrets.token_hex", lambda size: seeds.randbytes(size).hex())

    def found(*arguments, **options):
        clubs.append(NoticedClub(service, tmp_path / str(len(clubs)), *arguments, **options))
        return clubs[-1]

    yield found
    for club in clubs:
        club.close()


@pytest.fixture
def club(found):
    """Ann, Bob and Cy are all awaited in a fight, with a day to answer."""
    return found(hours=24).reach_the_fight()
