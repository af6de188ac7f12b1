"""This module builds what one person is sent of the book, from only the parts that they may read."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import sqlalchemy as sa
from msgspec import Struct
from msgspec.structs import asdict, replace

from delve.kernel.cards import CardKind
from delve.kernel.display import Span
from delve.kernel.names import name_key
from delve.store import cards
from delve.table.book.cards import KeptCard, Reader, as_read, is_open_link
from delve.table.book.referee import reader_of, why_not_stage
from delve.table.table import Table
from delve.table.writing.markup import CARD_LINK, markup, plain_text

EXCERPT = 140


class CardLine(Struct, omit_defaults=True):
    """This is a card in a list."""

    id: str
    kind: CardKind
    name: str
    picture: str = ""
    excerpt: str = ""
    shown: tuple[str, ...] | None = None
    """The referee is told who has been shown the card: people's ids, or "*" for everybody."""
    why_not_stage: str | None = None
    """This is empty if the card can be staged now, and missing if this person can never stage it."""
    secret_link: bool = False


class CardList(Struct):
    cards: list[CardLine]
    total: int
    """This many cards match, of which `cards` is one stretch."""
    kinds: dict[CardKind, int]
    """This counts the cards of each kind that match the words."""
    writes: bool
    sees_secrets: bool


class CardSource(Struct):
    """This is a card as it is edited. A writer who sees no secrets gets the secret parts empty."""

    version: int
    kind: CardKind
    name: str
    text: str
    secret: str
    picture: str
    tags: tuple[str, ...]
    links: tuple[str, ...]
    secret_links: tuple[str, ...]
    rules: dict[str, Any]


class CardView(CardLine, omit_defaults=True):
    public_side: tuple[Span, ...] = ()
    """In both sides, the target of a link to a card is that card's id."""
    secret_side: tuple[Span, ...] = ()
    linked: tuple[CardLine, ...] = ()
    source: CardSource | None = None


def _line(table: Table, reader: Reader, kept: KeptCard) -> CardLine:
    card = kept.card
    excerpt = " ".join(plain_text(markup(as_read(card.text)[: 2 * EXCERPT])).split())
    line = CardLine(card.id, card.kind, card.name, card.picture, excerpt[:EXCERPT])
    if reader.sees_secrets and not kept.deleted:
        line.shown, line.why_not_stage = kept.shown, why_not_stage(table, reader.person, card)
    return line


def card_list(
    db: sa.Connection, table: Table, person: str, words: str, kind: CardKind | None, deleted: bool, stretch: slice
) -> CardList:
    reader = reader_of(table, person)
    found = cards.search(db, table.id, reader, words, deleted) if reader.writes or not deleted else []
    ids = [heading.id for heading in found if kind in (None, heading.kind)]
    whole = cards.with_ids(db, table.id, ids[stretch])
    lines = [_line(table, reader, whole[card_id]) for card_id in ids[stretch]]
    kinds = Counter(heading.kind for heading in found)
    return CardList(lines, len(ids), dict(kinds), reader.writes, reader.sees_secrets)


def mentions(db: sa.Connection, table_id: str, reader: Reader, text: str) -> dict[str, str]:
    """Return the ids of the reader's cards that a text names in `[[double brackets]]`, by their `name_key`."""
    return cards.named(db, table_id, reader, (link[1] for link in CARD_LINK.finditer(text)))


def _drawn(db: sa.Connection, table_id: str, reader: Reader, text: str) -> tuple[Span, ...]:
    """Return a side's spans. A link to a card that the reader does not know is only its words."""
    ids = mentions(db, table_id, reader, text)

    def linked(spans: Iterable[Span]) -> tuple[Span, ...]:
        return tuple(map(resolved, spans))

    def resolved(span: Span) -> Span:
        if span.tag != "card":
            return replace(span, text=as_read(span.text), children=linked(span.children))
        card_id = ids.get(name_key(span.target))
        return replace(span, target=card_id) if card_id else Span(text=span.text)

    return linked(markup(text))


def card_view(db: sa.Connection, table: Table, person: str, card_id: str) -> CardView | None:
    reader = reader_of(table, person)
    if (kept := cards.find(db, table.id, card_id, reader)) is None:
        return None
    card, linked = kept.card, []
    for other in cards.neighbors(db, table.id, card):
        is_open = is_open_link(card, other.card)
        if reader.sees_secrets or (is_open and reader.sees(other.shown)):
            linked.append(replace(_line(table, reader, other), secret_link=not is_open))
    view = CardView(**asdict(_line(table, reader, kept)), linked=tuple(linked))
    view.public_side = _drawn(db, table.id, reader, card.text)
    if reader.sees_secrets:
        view.secret_side = _drawn(db, table.id, reader, card.secret)
    elif reader.writes:
        links = tuple(link for link in card.links if any(link == other.id for other in linked))
        card = replace(card, secret="", tags=(), links=links, secret_links=(), rules={})
    if reader.writes:
        view.source = CardSource(kept.version, *(getattr(card, field) for field in CardSource.__struct_fields__[1:]))
    return view
