"""A card is one entry of a campaign's book: a person, place, faction, creature, thing or open thread.

Cards are kept by the store and never in a game's state, so a large book costs a move nothing. A game writes to the book
by emitting `CardFiled`, and reads it only when the referee stages a card.
"""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from delve.kernel.events import Event, Notice
from delve.kernel.names import name_key

CardKind = Literal["person", "place", "faction", "creature", "thing", "thread"]

MAX_NAME = 80
MAX_TEXT = 20_000
"""Each side of a card holds this many characters."""
MAX_TAGS = 20
MAX_TAG = 40
MAX_LINKS = 200
MAX_RULES_BYTES = 200_000
BY_NAME = "~"


class Card(Struct, frozen=True, omit_defaults=True):
    id: str
    """An id is up to 64 letters, digits and `_.:-`, or comes from `by_name`. Whoever sees the card is sent its id."""
    kind: CardKind
    name: str
    text: str = ""
    """This is the public side, in Markdown."""
    secret: str = ""
    """Only the referee reads this side."""
    picture: str = ""
    tags: tuple[str, ...] = ()
    """Only the referee sees the tags."""
    links: tuple[str, ...] = ()
    """These are the ids of other cards. A player sees the links between cards that they know."""
    secret_links: tuple[str, ...] = ()
    """Only the referee sees these links, even when the party knows both cards."""
    rules: dict[str, Any] = {}
    """This is plain JSON that only the card's game reads, such as a creature's entry. Players are never sent it."""


class Placement(Struct, frozen=True, forbid_unknown_fields=True):
    """The referee has picked this square for a creature's card, in a game that has squares."""

    square: Annotated[int, Meta(ge=0, le=1_000_000)]
    side: Annotated[str, Meta(max_length=20)] = ""
    hidden: bool = False


class CardFiled(Event, tag="card_filed", frozen=True):
    """A game asks the table to put a card in the book, in the same transaction as the move. It is never logged.

    A card with a new id is made. Otherwise the tags and links are added to the card's own, and each of the name, the
    two sides, the picture and the `rules` is replaced unless it is empty here or a person has typed it. Undo leaves the
    book alone.
    """

    card: Card
    known: bool = False
    """The party now knows of the card, so everybody is shown it. False never hides a card."""
    typed: bool = False
    """A person typed these words into one of the game's forms, so no later event replaces them."""
    note: str = ""
    """This is added to the end of the public side, unless it is there already."""


def filing(card: Card, known: bool = False, typed: bool = False) -> Notice:
    """Return the notice that files a card. Nobody hears it."""
    return Notice((), CardFiled(card, known, typed))


def by_name(kind: CardKind, name: str) -> str:
    """Return an id that stands for the book's card of this kind and name, whatever its case, or else for a new card.

    It serves as a filed card's id and in its links, so that speaking as somebody twice makes one card.
    """
    return f"{BY_NAME}{kind}/{name_key(name)}"
