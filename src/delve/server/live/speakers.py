"""This module finds the card that the referee speaks as."""

import asyncio

import sqlalchemy as sa

from delve.kernel.cards import Card
from delve.kernel.names import name_key
from delve.store import cards, schema
from delve.store.store import Store
from delve.table.table import Table


async def card_named(store: Store, table: Table, name: str) -> Card | None:
    """Return the book's card with this name. Of namesakes, a person is meant, and then one that the party knows."""

    def find() -> Card | None:
        columns = schema.cards.c
        query = sa.select(columns.id).filter_by(table_id=table.id, name_key=name_key(name), deleted=False)
        with store.reading() as db:
            ids = db.scalars(query.order_by(columns.kind != "person", columns.shown == "", columns.id).limit(1)).all()
            return next((kept.card for kept in cards.with_ids(db, table.id, ids).values()), None)

    return await asyncio.to_thread(find) if name else None
