"""This module reads from a table's log which homebrew its party has met."""

from contextlib import suppress

import msgspec
import sqlalchemy as sa

from delve.kernel.seats import EVERYONE
from delve.packs.usage import Key
from delve.store.schema import log
from delve.table.registry import index_of
from delve.table.table import Table, decoder


def read_met(db: sa.Connection, table: Table) -> set[Key]:
    index, met = index_of(table.game), set[Key]()
    if not index.homebrew:
        return met
    events = sa.select(log.c.audience, log.c.body).filter_by(table_id=table.id, kind="event", undone=False)
    for audience, body in db.execute(events.execution_options(yield_per=500)):
        if tuple(audience) == EVERYONE:
            with suppress(msgspec.DecodeError):
                met.update(index.usage.shown_by(index.homebrew, decoder(table.game.event_type).decode(body)))
    return met
