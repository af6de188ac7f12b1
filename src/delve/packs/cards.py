"""A pack of any game can hold `[[cards]]`.

They are checked and edited like any entry, but never join a table's content: a referee brings them into the book.
"""

from collections.abc import Iterator, Mapping
from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from delve.kernel.cards import MAX_LINKS, MAX_RULES_BYTES, MAX_TAG, MAX_TAGS, CardKind
from delve.kernel.pictures import PictureId
from delve.packs.loading import Entry, Id
from delve.packs.mistakes import Mistake
from delve.packs.vocabulary import Vocabulary

CARDS = "cards"
Links = Annotated[tuple[Id, ...], Meta(max_length=MAX_LINKS)]


class CardEntry(Entry, kw_only=True, frozen=True):
    """A card for a campaign's book. A referee brings a pack's cards in from the Book, under Packs."""

    kind: CardKind
    text: str = ""
    """The public side, in Markdown."""
    secret: str = ""
    """The side that only the referee reads."""
    tags: Annotated[tuple[Annotated[str, Meta(max_length=MAX_TAG)], ...], Meta(max_length=MAX_TAGS)] = ()
    links: Links = ()
    secret_links: Links = ()
    picture: PictureId = ""
    """Written by the Book. The picture itself stays on the server where it was added."""
    rules: Annotated[str, Meta(max_length=MAX_RULES_BYTES)] = ""
    """Written by the Book: what the game needs to stage the card, as JSON."""
    game: str = ""
    """Written by the Book: the game that the rules are for."""


class CardContent(Struct, frozen=True):
    cards: dict[str, CardEntry] = {}


_LABELS = {
    "CardEntry.kind": "Kind of card", "CardEntry.text": "What everybody may read",
    "CardEntry.secret": "What only the referee reads", "CardEntry.tags": "Tags to find it by",
    "CardEntry.links": "Linked cards", "CardEntry.secret_links": "Secretly linked cards",
    "CardEntry.picture": "Its picture, as the Book stored it", "CardEntry.rules": "Its rules, as the Book stored them",
    "CardEntry.game": "The game that its rules are for", "id": "Short name, for other entries to use",
    "source": "Where it comes from", "icon": "Emblem", "CardEntry": "card",
}  # fmt: skip
VOCABULARY = Vocabulary(CardContent, CardContent, among={"links": CARDS, "secret_links": CARDS}, labels=_LABELS)


def rules_of(entry: CardEntry) -> dict[str, Any] | None:
    """Return an entry's rules, or None if they cannot be read."""
    try:
        return msgspec.json.decode(entry.rules or "{}", type=dict[str, Any])
    except (msgspec.DecodeError, RecursionError):
        return None


def check(cards: Mapping[str, CardEntry]) -> Iterator[Mistake]:
    for entry in cards.values():
        if rules_of(entry) is None:
            advice = "Empty it, or keep the card in the pack again from the Book."
            yield Mistake("", CARDS, entry.id, ("rules",), "This is not a JSON object.", advice)
