"""This module says what the book keeps of a card, who may read which part of it, and what a sound card is."""

import re
from collections.abc import Iterable

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from delve.kernel.cards import MAX_LINKS, MAX_NAME, MAX_RULES_BYTES, MAX_TAG, MAX_TAGS, MAX_TEXT, Card
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Refusal
from delve.table.writing.markup import CARD_LINK

MAX_CARDS = 5_000
MAX_BOOK_BYTES = 30_000_000
EVERYBODY = ("*",)
CARD_ID = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.:-]{0,63}")
NO_SUCH_CARD = "There is no such card in the book."
"""A card that is hidden from somebody gets the same answer as one that was never written."""
_PERSON_ID = re.compile(r"[A-Za-z0-9_-]{1,64}")
_PICTURE = re.compile(r"[A-Za-z0-9_.:-]{0,128}")


class KeptCard(Struct, frozen=True, omit_defaults=True):
    card: Card
    version: int = 1
    """The version rises when the card itself changes, but not when it is shown or deleted."""
    shown: tuple[str, ...] = ()
    """These are the ids of the people who have been shown the card, or `EVERYBODY`."""
    typed: tuple[str, ...] = ()
    """A person wrote these fields, so no game replaces them."""
    deleted: bool = False

    def is_shown_to(self, person: str) -> bool:
        return not self.deleted and (self.shown == EVERYBODY or person in self.shown)


class Reader(Struct, frozen=True):
    """A reader is a person as the book sees them."""

    person: str
    sees_secrets: bool
    """Only a human referee sees hidden cards and secret sides."""
    writes: bool
    """The referee writes in the book. While there is none, the host writes the public sides."""

    def sees(self, shown: tuple[str, ...]) -> bool:
        return self.sees_secrets or shown == EVERYBODY or self.person in shown


def as_read(text: str) -> str:
    """Return a side with each link as the words that show. `[[The Count|a stranger]]` must not give the name away."""
    return CARD_LINK.sub(lambda link: link[2] or link[1], text)


def is_open_link(card: Card, other: Card) -> bool:
    """Say whether two cards are linked for all to see. A link that is secret from either end is secret."""
    secret = other.id in card.secret_links or card.id in other.secret_links
    return not secret and (other.id in card.links or card.id in other.links)


def as_shown_to(person: str, book: Iterable[KeptCard]) -> list[KeptCard]:
    """Return a book cut down to what a player may read, with no sign of who else has been shown a card."""
    known = {kept.card.id: kept for kept in book if kept.is_shown_to(person)}

    def public_side(card: Card) -> Card:
        links = tuple(link for link in card.links if link in known and is_open_link(card, known[link].card))
        return Card(card.id, card.kind, card.name, as_read(card.text), picture=card.picture, links=links)

    return [KeptCard(public_side(kept.card), shown=(person,)) for kept in known.values()]


def tidied(card: Card) -> Card:
    """Return the card with a name on one line, no repeated tag or link, and no NUL, which PostgreSQL cannot hold."""
    links = tuple(link for link in dict.fromkeys(card.links) if link != card.id)
    return replace(
        card,
        name=tidy_name(card.name),
        text=card.text.replace("\0", "").strip(),
        secret=card.secret.replace("\0", "").strip(),
        tags=tuple(dict.fromkeys(filter(None, map(tidy_name, card.tags)))),
        links=links,
        secret_links=tuple(link for link in dict.fromkeys(card.secret_links) if link not in (card.id, *links)),
    )


def clipped(card: Card) -> Card:
    """Return the card cut to the limits. This is for what a game wrote, since a long rumor must not stop play."""
    return replace(
        card,
        name=card.name[:MAX_NAME],
        text=card.text[:MAX_TEXT],
        secret=card.secret[:MAX_TEXT],
        tags=tuple(tag[:MAX_TAG] for tag in card.tags[:MAX_TAGS]),
        links=card.links[:MAX_LINKS],
        secret_links=card.secret_links[: max(0, MAX_LINKS - len(card.links))],
    )


def why_not_keep(card: Card) -> str:
    """Say which limit a tidied card breaks, if any."""
    if not card.name:
        return "Give the card a name."
    if len(card.name) > MAX_NAME:
        return f"A card's name has at most {MAX_NAME} characters, and “{card.name[:30]}…” has {len(card.name):,}."
    for side, text in (("public", card.text), ("secret", card.secret)):
        if len(text) > MAX_TEXT:
            return f"The {side} side of “{card.name}” has {len(text):,} characters, and holds {MAX_TEXT:,}."
    if len(card.tags) > MAX_TAGS or any(len(tag) > MAX_TAG for tag in card.tags):
        return f"“{card.name}” can have {MAX_TAGS} tags, of up to {MAX_TAG} characters each."
    if len(card.links) + len(card.secret_links) > MAX_LINKS:
        return f"“{card.name}” can link to at most {MAX_LINKS} cards."
    if not all(map(CARD_ID.fullmatch, (card.id, *card.links, *card.secret_links))):
        return f"“{card.name}” has an id or a link that is not up to 64 letters, digits and signs from _.:-"
    if not _PICTURE.fullmatch(card.picture):
        return f"The picture of “{card.name}” is not the id of a picture."
    if len(msgspec.json.encode(card.rules)) > MAX_RULES_BYTES:
        return f"The rules of “{card.name}” are over the limit of {MAX_RULES_BYTES // 1000} KB."
    return ""


def is_sound(kept: KeptCard) -> bool:
    """Say whether a card from a file is one that a book could have held."""
    people = kept.shown == EVERYBODY or all(map(_PERSON_ID.fullmatch, kept.shown))
    counts = 0 < kept.version < 2**31 and len(kept.shown) <= 100 and len(kept.typed) <= 10
    return people and counts and tidied(kept.card) == kept.card and not why_not_keep(kept.card)


def checked(card: Card) -> Card:
    """Return the card tidied, or refuse one that breaks a limit."""
    if reason := why_not_keep(card := tidied(card)):
        raise Refusal(reason)
    return card
