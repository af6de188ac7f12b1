"""A map is saved or deleted whole, or not at all."""

import random

import pytest
import sqlalchemy as sa
from PIL import Image

from delve.store import library, schema
from delve.store.database import StoreError, open_database
from delve.store.store import Store
from delve.workshop.homebrew import map_library
from delve.workshop.maps import importing
from tests.workshop.maps.kit import saved, two_rooms


@pytest.fixture
def store(tmp_path):
    store = Store(open_database(tmp_path))
    yield store
    store.engine.dispose()


def contents(store):
    with store.reading() as db:
        return library.owned(store, library.HOST_OWNER), db.scalars(sa.select(schema.pictures.c.hash)).all()


def test_a_disk_with_room_for_a_map_but_not_for_its_picture_keeps_neither(store):
    noise = Image.frombytes("RGB", (512, 320), random.Random(1).randbytes(512 * 320 * 3))
    imported = importing.read(two_rooms(picture=saved(noise)), "Keep")
    with store.writing() as db:
        pages = db.exec_driver_sql("PRAGMA page_count").scalar()
        db.exec_driver_sql(f"PRAGMA max_page_count = {pages + 5}")
    with pytest.raises(StoreError, match=r"disk is full.*nothing has changed"):
        map_library.add(store, imported)
    assert contents(store) == ([], [])


@pytest.mark.parametrize("step", ["DELETE ON pictures", "UPDATE ON library WHEN new.deleted"])
def test_a_deletion_that_fails_at_any_step_leaves_the_map_whole(store, step):
    stored = map_library.add(store, importing.read(two_rooms(), "Keep"))
    before = contents(store)
    with store.writing() as db:
        db.exec_driver_sql(f"CREATE TRIGGER failing BEFORE {step} BEGIN SELECT RAISE(ABORT, 'disk I/O error'); END")
    with pytest.raises(StoreError, match="nothing has changed"):
        map_library.remove(store, stored)
    assert contents(store) == before
