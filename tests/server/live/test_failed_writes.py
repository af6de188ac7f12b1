"""A request that says that nothing has changed leaves nothing half done."""

from contextlib import contextmanager

import pytest
import sqlalchemy as sa

from delve.store import keys, schema
from tests.server.kit import bearer, in_process, join, key_in, open_table, refusal, screen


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
        assert db.scalar(sa.select(sa.func.count()).where(schema.keys.c.person != keys.HOST)) == 1


def test_an_invitation_that_could_not_be_replaced_still_works(web):
    table = open_table(web)
    invited = bearer(web.get(f"{table}/invitation").json()["key"])
    with failing(web, "INSERT ON invitations", "UPDATE ON invitations"):
        assert "nothing has changed" in refusal(web.put(f"{table}/invitation"))[1]
    web.post(f"{table}/people", json={"name": "Ann"}, headers=invited).raise_for_status()


@pytest.mark.parametrize("method", ["PUT", "DELETE"])
@pytest.mark.parametrize("step", ["DELETE ON keys", "INSERT ON log"])
def test_a_seats_keys_change_and_the_log_says_so_or_neither_happens(web, step, method):
    def lines_about_keys():
        with web.app.state.app_state.store.reading() as db:
            bodies = db.exec_driver_sql("SELECT body FROM log").scalars()
            return sum(b"seat link" in body or b"locks out" in body for body in bodies)

    table = open_table(web)
    ann = join(web, table, None, "Ann")
    route = f"{table}/people/{screen(web, table, key_in(ann))['me']}/key"
    with failing(web, step):
        assert "nothing has changed" in refusal(web.request(method, route))[1]
    assert (web.get(f"{table}/catalog", headers=ann).status_code, lines_about_keys()) == (200, 0)
    web.request(method, route).raise_for_status()
    assert (web.get(f"{table}/catalog", headers=ann).status_code, lines_about_keys()) == (401, 1)
