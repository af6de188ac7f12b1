"""This module lets server processes on one PostgreSQL database share their news, and who is connected to them."""

import logging
import threading
from collections import defaultdict
from collections.abc import Callable

import sqlalchemy as sa

from delve.store.database import SERVING
from delve.store.schema import presence
from delve.store.store import CHANNEL, Store

SILENT_SECONDS = 15
"""A process that has been silent for this long has died, and its people are away."""
RECONNECT_SECONDS = 1
PEOPLE = "people"
_NOW = sa.cast(sa.extract("epoch", sa.func.now()), sa.Float)


def listen(
    store: Store, hear: Callable[[str, str], object], rejoined: Callable[[], object], stop: threading.Event
) -> None:
    """Pass each table's news to `hear` until `stop` is set.

    News is lost while the connection is down, so `rejoined` is called each time that it is made.
    """
    import psycopg

    arguments, options = store.engine.dialect.create_connect_args(store.engine.url)
    while not stop.is_set():
        try:
            with psycopg.connect(*arguments, **{"keepalives_idle": 30, **options}, autocommit=True) as connection:
                connection.execute("SELECT pg_advisory_lock_shared(%s)", (SERVING,))
                connection.execute(f"LISTEN {CHANNEL}")
                rejoined()
                while not stop.is_set():
                    for note in connection.notifies(timeout=0.5):
                        match note.payload.split():
                            case sender, table_id, news if sender != store.id:
                                hear(table_id, news)
        except psycopg.Error as error:
            logging.getLogger(__name__).warning("The line to the other servers is down: %s", error)
            stop.wait(RECONNECT_SECONDS)


def report(store: Store, connected: dict[str, frozenset[str]]) -> None:
    """Say who is now connected to this process, at these tables."""
    with store.writing() as db:
        for table_id, people in connected.items():
            db.execute(presence.delete().filter_by(table_id=table_id, server=store.id))
            if people:
                db.execute(presence.insert().values(table_id=table_id, server=store.id, people=list(people), seen=_NOW))
            store.announce(db, table_id, PEOPLE)


def heartbeat(store: Store) -> None:
    with store.writing() as db:
        db.execute(presence.update().filter_by(server=store.id).values(seen=_NOW))
        db.execute(presence.delete().where(presence.c.seen < _NOW - 86_400))


def remote_presence(store: Store, table_ids: list[str]) -> dict[str, frozenset[str]]:
    alive = (presence.c.server != store.id, presence.c.seen > _NOW - SILENT_SECONDS)
    found: dict[str, frozenset[str]] = defaultdict(frozenset)
    with store.reading() as db:
        for row in db.execute(presence.select().where(presence.c.table_id.in_(table_ids), *alive)):
            found[row.table_id] |= frozenset(row.people)
    return found
