"""This module fetches a card from the store for its game to stage, since a game never touches the store."""

from delve.kernel.cards import Placement
from delve.kernel.prompts import Refusal
from delve.store import cards
from delve.store.store import Store
from delve.table.book import referee
from delve.table.book.cards import NO_SUCH_CARD, is_open_link
from delve.table.table import Draft


def stage(store: Store, draft: Draft, person: str, card_id: str, placement: Placement | None = None) -> None:
    table = draft.before
    referee.require_referee(table, person)
    with store.reading() as db:
        if (kept := cards.find(db, table.id, card_id, referee.reader_of(table, person))) is None:
            raise Refusal(NO_SUCH_CARD)
        near = [other.card for other in cards.neighbors(db, table.id, kept.card)]
    referee.stage(draft, person, kept.card, tuple(other for other in near if is_open_link(kept.card, other)), placement)
