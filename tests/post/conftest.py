from random import Random

import pytest

from tests.post.kit import Club


@pytest.fixture
def found(tmp_path, monkeypatch):
    """Founds clubs whose tables have known seeds."""
    seeds, clubs = Random(1), []
    monkeypatch.setattr("secrets.token_hex", lambda size: seeds.randbytes(size).hex())

    def found(*arguments, **options):
        clubs.append(Club(tmp_path / str(len(clubs)), *arguments, **options))
        return clubs[-1]

    yield found
    for club in clubs:
        club.close()
