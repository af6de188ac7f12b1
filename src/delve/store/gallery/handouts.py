"""This module records which cards have been handed to whom, and whether they have looked yet.

A handout is a card, so it goes from a person's handouts when the card is deleted or is hidden from them again.
"""

import time
from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from delve.store.schema import cards, handouts
from delve.table.book.cards import EVERYBODY


class Handed(NamedTuple):
    card: str
    person: str
    given: float
    opened: bool
    name: str
    picture: str


def give(db: sa.Connection, table_id: str, card: str, people: Collection[str]) -> None:
    """Hand a card to people. Whoever had it already is shown it afresh."""
    db.execute(handouts.delete().filter_by(table_id=table_id, card=card).where(handouts.c.person.in_(people)))
    row = {"table_id": table_id, "card": card, "given": time.time(), "opened": False}
    if people:
        db.execute(handouts.insert(), [row | {"person": person} for person in people])


def mark_opened(db: sa.Connection, table_id: str, card: str, person: str) -> None:
    db.execute(handouts.update().filter_by(table_id=table_id, card=card, person=person).values(opened=True))


def standing(db: sa.Connection, table_id: str, *conditions: sa.ColumnElement[bool]) -> list[Handed]:
    """Return the handouts that their holders can still read, the earliest first."""
    query = (
        sa.select(*handouts.c["card", "person", "given", "opened"], *cards.c["name", "picture", "shown"])
        .join(cards, (cards.c.table_id == handouts.c.table_id) & (cards.c.id == handouts.c.card))
        .where(handouts.c.table_id == table_id, ~cards.c.deleted, *conditions)
        .order_by(*handouts.c["given", "card", "person"])
    )
    return [Handed(*row[:-1]) for row in db.execute(query) if {row.person, *EVERYBODY} & set(row.shown.split())]


def unopened(db: sa.Connection, table_id: str) -> dict[str, list[str]]:
    """Return, for each person, the cards that are waiting to fill their screen."""
    waiting: dict[str, list[str]] = {}
    for handed in standing(db, table_id, ~handouts.c.opened):
        waiting.setdefault(handed.person, []).append(handed.card)
    return waiting
