"""A request that says that nothing has changed leaves nothing half done."""

from contextlib import contextmanager

import pytest
import sqlalchemy as sa

from delve.store import keys
from tests.server.kit import bearer, in_process, open_table, refusal


@pytest.fixture
def web(tmp_path):
    with in_process(tmp_path) as client:
        yield client


@contextmanager
def failing(web, *steps):
    def run(statement):
        with web.app.state.app_state.store.writing() as db:
            db.exec_driver_sql(statement)

    for number, step in enumerate(steps):
        run(f"CREATE TRIGGER failing{number} BEFORE {step} BEGIN SELECT RAISE(ABORT, 'disk is full'); END")
    yield
    for number in range(len(steps)):
        run(f"DROP TRIGGER failing{number}")


@pytest.mark.parametrize("step", ["INSERT ON keys", "UPDATE ON tables"])
def test_somebody_whose_joining_was_not_saved_can_join_under_the_same_name(web, step):
    table = open_table(web)
    invited = bearer(web.get(f"{table}/invitation").json()["key"])
    with failing(web, step):
        assert "nothing has changed" in refusal(web.post(f"{table}/people", json={"name": "Ann"}, headers=invited))[1]
    web.post(f"{table}/people", json={"name": "Ann"}, headers=invited).raise_for_status()
    with web.app.state.app_state.store.reading() as db:
        assert db.scalar(sa.select(sa.func.count()).where(keys.keys.c.person != keys.HOST)) == 1


def test_an_invitation_that_could_not_be_replaced_still_works(web):
    table = open_table(web)
    invited = bearer(web.get(f"{table}/invitation").json()["key"])
    with failing(web, "INSERT ON invitations", "UPDATE ON invitations"):
        assert "nothing has changed" in refusal(web.put(f"{table}/invitation"))[1]
    web.post(f"{table}/people", json={"name": "Ann"}, headers=invited).raise_for_status()
