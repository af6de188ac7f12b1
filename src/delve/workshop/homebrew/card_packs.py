"""This module turns a book's cards into a pack's `[[cards]]`, and a pack's into cards for another book."""

import re
from collections.abc import Collection
from hashlib import blake2s

import msgspec

from delve.kernel.cards import Card
from delve.kernel.names import name_key
from delve.kernel.prompts import Refusal
from delve.packs.cards import CARDS, CardEntry, rules_of
from delve.store.cards import Heading, folded
from delve.store.library import Pack
from delve.workshop.homebrew import drafts, editing, pack_library


def with_cards(pack: Pack, game: str, cards: Collection[Card]) -> str:
    """Return the pack's text with these cards of a table that plays `game`. Each replaces its namesake there."""
    entries = drafts.entries_in(pack.game, [(pack.name, pack.text)])
    rows = {row["id"]: row for row in entries.get(CARDS, ())}
    namesakes = {(row.get("kind"), name_key(str(row.get("name")))): id for id, row in rows.items()}
    ids: dict[str, str] = {}
    taken = set(rows)
    for card in cards:
        ids[card.id] = namesakes.pop((card.kind, name_key(card.name)), "") or editing.free_id(_stem(card), taken)
        taken.add(ids[card.id])

    def links(own: tuple[str, ...], were: object) -> tuple[str, ...]:
        # A link to a card that was kept on another day is not this selection's to drop.
        earlier = [id for id in were if id in rows and id not in fresh] if isinstance(were, list | tuple) else []
        return (*(ids[link] for link in own if link in ids), *earlier)

    fresh = set(ids.values())
    for card in cards:
        old = rows.get(ids[card.id], {})
        entry = CardEntry(
            id=ids[card.id],
            name=card.name,
            source="house",
            kind=card.kind,
            text=card.text,
            secret=card.secret,
            tags=card.tags,
            links=links(card.links, old.get("links")),
            secret_links=links(card.secret_links, old.get("secret_links")),
            picture=card.picture,
            rules=msgspec.json.encode(card.rules).decode() if card.rules else "",
            game=game,
        )
        rows[entry.id] = msgspec.to_builtins(entry)
    return drafts.checked_toml(pack.game, pack.name, entries | {CARDS: list(rows.values())})


def _stem(card: Card) -> str:
    words = "_".join(re.findall(r"[a-z0-9]+", folded(card.name)))[:40]
    return words if words[:1].isalpha() else f"{card.kind}_{words}".rstrip("_")


def cards_for(pack: Pack, game: str, book: Collection[Heading]) -> tuple[list[Card], int]:
    """Return the pack's cards that a book lacks, and how many it has already. Their links lead to the book's own."""
    found = pack_library.check_pack(pack.game, pack.name, pack.text)
    if mistake := next((mistake for mistake in found.mistakes if mistake.kind == CARDS), None):
        raise Refusal(f"A card in that pack has a mistake. Mend it under Homebrew first.\n{mistake}")
    rows = drafts.entries_in(pack.game, [(pack.name, pack.text)]).get(CARDS, ())
    entries = [msgspec.convert(row, CardEntry) for row in rows]
    namesakes, had = {(card.kind, name_key(card.name)): card.id for card in book}, {card.id for card in book}
    ids = {}
    for entry in entries:
        # The same entry always gets the same id, so bringing it in twice makes one card, even after a new name.
        own = blake2s(f"{pack.id}/{entry.id}".encode(), digest_size=8).hexdigest()
        ids[entry.id] = own if own in had else namesakes.get((entry.kind, name_key(entry.name)), own)
    cards = [
        Card(
            ids[entry.id],
            entry.kind,
            entry.name,
            entry.text,
            entry.secret,
            entry.picture,
            entry.tags,
            tuple(ids[link] for link in entry.links),
            tuple(ids[link] for link in entry.secret_links),
            (rules_of(entry) or {}) if (entry.game or pack.game) == game else {},
        )
        for entry in entries
        if ids[entry.id] not in had
    ]
    return cards, len(entries) - len(cards)
