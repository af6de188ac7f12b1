from random import Random

import pytest

from delve.server.live import room
from delve.table import voting
from tests.table.kit import Sitting
from tests.table.playing import Playing


@pytest.fixture
def sit(tmp_path, monkeypatch):
    """Opens tables with known seeds, where bots never pause and no proposal times out."""
    seeds = Random(1)
    monkeypatch.setattr("secrets.token_hex", lambda size: seeds.randbytes(size).hex())
    monkeypatch.setattr(room, "BEAT_SECONDS", dict.fromkeys(room.BEAT_SECONDS, 0))
    monkeypatch.setattr(room, "INTERRUPT_SECONDS", 0)
    for patience in ("OBJECTION_SECONDS", "PLAYER_SECONDS", "LONGEST_SECONDS"):
        monkeypatch.setattr(voting, patience, 10**6)
    opened = []

    def sit(**options):
        kind = Playing if "game" in options else Sitting
        opened.append(kind(tmp_path / str(len(opened)), **options))
        return opened[-1]

    yield sit
    for sitting in opened:
        sitting.close()


@pytest.fixture
def table(sit):
    """In the first room. The host is the gamemaster, Ann has p1, Bob has p2, and a bot has p3."""
    table = sit(referee=True)
    table.join("Ann", "p1")
    table.join("Bob", "p2")
    for name in ("Ann", "Bob"):
        table.answer(name, "habits", "set_pace", pace="every")
    return table
