"""This module lays a reading of notes over a table's book, and turns the corrected reading into edits.

A note is the card that was made from it before, or else the card of the same name. Words on that card which the notes
lack move to its secret side, and words that the referee has made secret stay so.
"""

from hashlib import blake2s
from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from delve.kernel.cards import Card
from delve.kernel.names import name_key
from delve.kernel.prompts import Refusal
from delve.table.book.cards import KeptCard, tidied, why_not_keep
from delve.table.book.edits import DeleteCard, Edit, WriteCard
from delve.workshop.notes.reading import Note
from delve.workshop.notes.vocabulary import NoteKind

MAX_RUMORS, MAX_RUMOR = 50, 2000
HANDOUT = "handout"
EARLIER = "**Before the notes were imported**"


class ReadCard(Struct, forbid_unknown_fields=True):
    """This is a card as the notes would leave it. The referee may correct it before it is kept."""

    id: Annotated[str, Meta(max_length=64)]
    version: Annotated[int, Meta(ge=0)]
    """This is the version of the book's card, or 0 for a new one."""
    kind: NoteKind
    name: str
    text: str
    secret: str
    rumors: list[str]
    tags: list[str]
    links: list[str]
    secret_links: list[str]
    status: Literal["new", "changed", "same", "deleted"] = "new"
    shown: bool = False
    """Players can already read the card, so a change to its public side reaches them at once."""
    why_not_keep: str = ""


class NotesReading(Struct):
    cards: list[ReadCard]
    names: dict[str, str]
    """This gives the name of each card that is linked to, by its id."""


def reading_of(notes: list[Note], book: list[KeptCard], table_id: str) -> NotesReading:
    by_id = {kept.card.id: kept for kept in book}
    ids = {name_key(kept.card.name): kept.card.id for kept in book if not kept.deleted}
    taken: set[str] = set()
    for note in notes:
        key = name_key(note.name)
        own = "n" + blake2s(f"{table_id}/{key}".encode(), digest_size=8).hexdigest()
        made_before = own in by_id and not by_id[own].deleted
        ids[key] = own if made_before or ids.get(key, own) in taken else ids.get(key, own)
        taken.add(ids[key])
    cards = [_merged(_as_card(note, ids), by_id.get(ids[name_key(note.name)])) for note in notes]
    for card in cards:
        card.why_not_keep = why_not_keep(tidied(_book_card(card, None)))
    names = {id: kept.card.name for id, kept in by_id.items()} | {card.id: card.name for card in cards}
    linked = {link for card in cards for link in (*card.links, *card.secret_links)}
    return NotesReading(cards, {id: name for id, name in names.items() if id in linked})


def _as_card(note: Note, ids: dict[str, str]) -> ReadCard:
    links, secret_links = (
        [ids[key] for key in map(name_key, names) if key in ids] for names in (note.links, note.secret_links)
    )
    card_id = ids[name_key(note.name)]
    return ReadCard(
        card_id, 0, note.kind, note.name, note.text, note.secret, note.rumors, note.tags, links, secret_links
    )


def _paragraphs(text: str) -> list[str]:
    return [paragraph for paragraph in text.split("\n\n") if paragraph.strip()]


def _merged(new: ReadCard, kept: KeptCard | None) -> ReadCard:
    if kept is None:
        return new
    old = kept.card
    hidden = [paragraph for paragraph in _paragraphs(new.text) if paragraph in old.secret and paragraph not in old.text]
    public = [paragraph for paragraph in _paragraphs(new.text) if paragraph not in hidden]
    secret = [paragraph for paragraph in _paragraphs(new.secret) if paragraph not in old.secret]
    if all(paragraph in old.text for paragraph in public) and not secret:
        text, earlier = old.text, []
    else:
        text, words = "\n\n".join(public), f"{new.text}\n\n{new.secret}\n\n{old.secret}"
        earlier = [paragraph for paragraph in _paragraphs(old.text) if paragraph not in words]
    rumors = [rumor for rumor in _rumors_of(old) if rumor in new.rumors or rumor not in new.secret]
    merged = replace(
        new,
        version=kept.version,
        kind="handout" if old.kind == "thing" and HANDOUT in old.tags else old.kind,
        name=old.name,
        text=text,
        secret="\n\n".join([*_paragraphs(old.secret), *secret, *([EARLIER] if earlier else []), *earlier]),
        rumors=list(dict.fromkeys([*rumors, *new.rumors])),
        tags=list(dict.fromkeys([*old.tags, *new.tags])),
        links=[
            id for id in dict.fromkeys([*old.links, *new.links]) if id not in (*old.secret_links, *new.secret_links)
        ],
        secret_links=list(dict.fromkeys([*old.secret_links, *new.secret_links])),
        shown=bool(kept.shown),
    )
    same = tidied(_book_card(merged, old)) == old
    return replace(merged, status="deleted" if kept.deleted else "same" if same else "changed")


def _rumors_of(card: Card) -> list[str]:
    rumors = card.rules.get("rumors")
    return [rumor for rumor in rumors if isinstance(rumor, str)] if isinstance(rumors, list) else []


def _book_card(read: ReadCard, old: Card | None) -> Card:
    """Return the card for the book. Both games tell a place's rumors, and any others go on the secret side."""
    kind = "thing" if read.kind == "handout" else read.kind
    rumors = [rumor.strip() for rumor in read.rumors if rumor.strip()]
    told = [rumor for rumor in rumors if kind == "place" and len(rumor) <= MAX_RUMOR][:MAX_RUMORS]
    spare = [f"Rumor: {rumor}" for rumor in rumors if rumor not in told and rumor not in read.secret]
    rules = dict(old.rules) if old and old.kind == kind else {}
    if told or rules.get("rumors"):
        rules["rumors"] = told
    tags = [tag for tag in read.tags if tag != HANDOUT or read.kind == "handout"]
    return Card(
        read.id,
        kind,
        read.name,
        read.text,
        "\n\n".join([read.secret, *spare]),
        old.picture if old else "",
        (*tags, HANDOUT) if read.kind == "handout" else tuple(tags),
        tuple(read.links),
        tuple(read.secret_links),
        rules,
    )


def edits_for(cards: list[ReadCard], book: dict[str, KeptCard]) -> list[Edit]:
    """Return the edits that keep these cards, without their links to any that were left out."""
    if len({card.id for card in cards}) < len(cards):
        raise Refusal("A card is in that reading twice.")
    there = {*book, *(card.id for card in cards)}
    edits: list[Edit] = []
    for card in cards:
        kept = book.get(card.id)
        links, secret_links = ([id for id in ids if id in there] for ids in (card.links, card.secret_links))
        if kept and kept.deleted:
            edits.append(DeleteCard(card.id, deleted=False))
        written = _book_card(replace(card, links=links, secret_links=secret_links), kept.card if kept else None)
        edits.append(WriteCard(written, card.version))
    return edits
