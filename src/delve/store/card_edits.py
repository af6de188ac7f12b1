"""This module applies a draft's edits to the book, inside the transaction that saves the draft.

The table's row has been swapped by then, so no other process is changing the same book.
"""

import logging
import secrets
from collections.abc import Iterable

import msgspec
import sqlalchemy as sa
from msgspec.structs import replace

from delve.kernel.cards import BY_NAME, Card, CardFiled
from delve.kernel.names import name_key
from delve.kernel.prompts import Refusal
from delve.store import cards as stored
from delve.store.schema import cards
from delve.table.book import edits
from delve.table.book.cards import EVERYBODY, MAX_BOOK_BYTES, MAX_CARDS, NO_SUCH_CARD, KeptCard, is_open_link
from delve.table.book.edits import DeleteCard, Edit, EraseCard, HideAgain, ShowCard, WriteCard
from delve.table.record import Step
from delve.table.table import Table

logger = logging.getLogger(__name__)

FULL = (
    f"The book is full: it holds {MAX_CARDS:,} cards and {MAX_BOOK_BYTES // 10**6} MB of text. "
    "Delete some cards, and then erase them from Deleted cards."
)


def new_id() -> str:
    return secrets.token_hex(8)


def apply(db: sa.Connection, table: Table, changes: list[Edit]) -> None:
    """Apply the edits in order, and count a change in `table.record` for each person who can see one."""
    book = _OpenBook(db, table.id)
    for edit in book.with_names_resolved(changes):
        try:
            known_to = book.known_to(_id_of(edit))
            book.apply(edit)
            _note_for_undo(table.record.steps, edit, known_to)
        except Refusal as refusal:
            # What a game writes by itself must not stop play.
            if not isinstance(edit, CardFiled) or edit.typed:
                raise
            logger.warning("A card could not be filed. %s", refusal)
    changed = book.save()
    counts = table.record.book_changes
    for person in table.record.people:
        if changed and (person.id == table.seating.referee or book.differs_for(person.id, changed)):
            counts[person.id] = counts.get(person.id, 0) + 1


def _note_for_undo(steps: list[Step], edit: Edit, known_to: tuple[str, ...]) -> None:
    """Note a card that play has just shown, for undo to hide. What a person shows or hides by hand stands."""
    if isinstance(edit, CardFiled) and edit.known and known_to != EVERYBODY and steps:
        steps[-1].revealed.setdefault(edit.card.id, known_to)
    elif isinstance(edit, ShowCard):
        for step in steps:
            if edit.id not in step.revealed:
                continue
            if edit.only or edit.to == EVERYBODY:
                del step.revealed[edit.id]
            else:
                step.revealed[edit.id] = tuple(sorted({*step.revealed[edit.id], *edit.to}))


def _id_of(edit: Edit) -> str:
    return edit.card.id if isinstance(edit, CardFiled | WriteCard) else edit.id


def _size(kept: KeptCard | None) -> int:
    return len(msgspec.json.encode(kept.card)) if kept else 0


class _OpenBook:
    """This holds the cards that the edits touch, as they were and as they are now."""

    def __init__(self, db: sa.Connection, table_id: str) -> None:
        self._db, self._table_id = db, table_id
        self._before: dict[str, KeptCard | None] = {}
        self._now: dict[str, KeptCard | None] = {}
        self._used: tuple[int, int] | None = None
        """The book has this many cards and bytes. They are counted only when it grows."""

    def _load(self, ids: Iterable[str]) -> None:
        wanted = set(ids) - self._before.keys()
        found = stored.with_ids(self._db, self._table_id, wanted)
        for card_id in wanted:
            self._before[card_id] = self._now[card_id] = found.get(card_id)

    def with_names_resolved(self, changes: list[Edit]) -> list[Edit]:
        """Return the edits with a real id for each from `by_name`. A link to a name that no card has is dropped."""
        filed = [edit.card for edit in changes if isinstance(edit, CardFiled)]
        mentioned = {id for card in filed for id in (card.id, *card.links, *card.secret_links) if id[:1] == BY_NAME}
        ids = {id: found for id in mentioned if (found := self._named(id))}
        ids |= {card.id: new_id() for card in filed if card.id in mentioned and card.id not in ids}

        def real(links: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(ids.get(link, link) for link in links if link in ids or link not in mentioned)

        def resolved(card: Card) -> Card:
            card_id = ids.get(card.id, card.id)
            return replace(card, id=card_id, links=real(card.links), secret_links=real(card.secret_links))

        changes = [replace(edit, card=resolved(edit.card)) if isinstance(edit, CardFiled) else edit for edit in changes]
        self._load(map(_id_of, changes))
        return changes

    def _named(self, mention: str) -> str | None:
        kind, _, name = mention.removeprefix(BY_NAME).partition("/")
        match = {"table_id": self._table_id, "kind": kind, "name_key": name_key(name), "deleted": False}
        # Of two namesakes, the one that the party knows is meant.
        query = sa.select(cards.c.id).filter_by(**match).order_by(stored.widest_known_first(), cards.c.id)
        found: str | None = self._db.scalar(query.limit(1))
        return found

    def known_to(self, card_id: str) -> tuple[str, ...]:
        kept = self._now[card_id]
        return kept.shown if kept else ()

    def apply(self, edit: Edit) -> None:
        old = self._now[_id_of(edit)]
        new: KeptCard | None = None
        match edit:
            case CardFiled():
                new = edits.filed(old, edit)
            case WriteCard():
                new = edits.written(old, edit)
            case ShowCard():
                new = edits.shown(old, edit)
            case HideAgain():
                new = old and replace(old, shown=edit.shown)
            case DeleteCard():
                new = edits.deleted(old, edit)
            case EraseCard():
                if not (old and old.deleted):
                    raise Refusal(NO_SUCH_CARD)
        if new and (old is None or new.card != old.card):
            self._make_room(0 if old else 1, _size(new) - _size(old))
        self._now[_id_of(edit)] = new

    def _make_room(self, more_cards: int, more_bytes: int) -> None:
        if self._used is None:
            totals = sa.select(sa.func.count(), sa.func.sum(cards.c.size)).where(cards.c.table_id == self._table_id)
            count, size = self._db.execute(totals).one()
            self._used = count, size or 0
        count, size = self._used[0] + more_cards, self._used[1] + more_bytes
        if count > MAX_CARDS or (more_bytes > 0 and size > MAX_BOOK_BYTES):
            raise Refusal(FULL)
        self._used = count, size

    def save(self) -> list[str]:
        """Write the cards that have changed, and return their ids."""
        changed = [card_id for card_id, kept in self._now.items() if kept != self._before[card_id]]
        if stale := [{"card": card_id} for card_id in changed if self._before[card_id]]:
            self._db.execute(cards.delete().filter_by(table_id=self._table_id, id=sa.bindparam("card")), stale)
        if rows := [stored.row_of(self._table_id, kept) for card_id in changed if (kept := self._now[card_id])]:
            self._db.execute(cards.insert(), rows)
        return changed

    def differs_for(self, person: str, changed: list[str]) -> bool:
        """Say whether a player would read anything different. If not, they must not even learn of a change."""
        for card_id in changed:
            old, new = self._seen(self._before, card_id, person), self._seen(self._now, card_id, person)
            if old is None or new is None:
                if old is not new:
                    return True
            elif _words(old) != _words(new) or self._links_differ(old, new, person):
                return True
        return False

    def _links_differ(self, old: Card, new: Card, person: str) -> bool:
        moved = (set(old.links) ^ set(new.links)) | (set(old.secret_links) ^ set(new.secret_links))
        self._load(moved)

        def joined(book: dict[str, KeptCard | None], card: Card, link: str) -> bool:
            other = self._seen(book, link, person)
            return other is not None and is_open_link(card, other)

        return any(joined(self._before, old, link) != joined(self._now, new, link) for link in moved)

    @staticmethod
    def _seen(book: dict[str, KeptCard | None], card_id: str, person: str) -> Card | None:
        kept = book[card_id]
        return kept.card if kept and kept.is_shown_to(person) else None


def _words(card: Card) -> tuple[str, ...]:
    return card.kind, card.name, card.text, card.picture
