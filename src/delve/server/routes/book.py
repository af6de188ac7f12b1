"""These routes read and write a table's book. Staging a card and naming the campaign are commands."""

import asyncio
from typing import Annotated, Any

from litestar import delete, get, post, put
from litestar.exceptions import NotFoundException, PermissionDeniedException
from litestar.params import FromPath, JSONBody, QueryParameter
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from delve.kernel.cards import Card, CardKind
from delve.kernel.display import Line
from delve.kernel.prompts import Refusal
from delve.kernel.seats import EVERYONE, to_people
from delve.server import book_views
from delve.server.book_views import CardList, CardView
from delve.server.live.room import Room
from delve.server.routes import card_packs
from delve.server.security.guards import AnyConnection, AnyRequest, InjectedState, app_state_of, key_of
from delve.store import cards
from delve.table.book.cards import EVERYBODY, MAX_CARDS, NO_SUCH_CARD, KeptCard, Reader, checked, is_open_link
from delve.table.book.edits import DeleteCard, Edit, EraseCard, ShowCard, WriteCard
from delve.table.book.referee import reader_of, show_edit
from delve.table.people import MAX_PEOPLE
from delve.table.record import Entry
from delve.table.table import Draft

MAX_CARD_BYTES = 600_000
MAX_LISTED = 500
SEARCH_PRICE = 4


class CardChange(Struct, forbid_unknown_fields=True):
    """A part that is left out stays as it is. A new card needs a kind and a name."""

    version: Annotated[int, Meta(ge=0)] = 0
    """This is the version that the writer began from, or 0 for a new card."""
    kind: CardKind | None = None
    name: str | None = None
    text: str | None = None
    secret: str | None = None
    picture: str | None = None
    tags: tuple[str, ...] | None = None
    links: tuple[str, ...] | None = None
    secret_links: tuple[str, ...] | None = None
    rules: dict[str, Any] | None = None


class Showing(Struct, forbid_unknown_fields=True):
    to: Annotated[tuple[str, ...], Meta(max_length=MAX_PEOPLE)]
    """These are the ids of all who are to see the card, or "*" for everybody."""


async def writes_in_book(request: AnyConnection, _: object) -> None:
    app_state = app_state_of(request)
    room = await app_state.room(request.path_params["table"])
    if not reader_of(room.table, app_state.person(room, key_of(request))).writes:
        raise PermissionDeniedException(f"Only this table's {room.table.game.referee} can write in the book.")


async def _opened(request: AnyRequest) -> tuple[Room, Reader]:
    app_state = app_state_of(request)
    room = await app_state.room(request.path_params["table"])
    return room, reader_of(room.table, app_state.person(room, key_of(request)))


async def _view(room: Room, reader: Reader, card_id: str) -> CardView:
    def read() -> CardView | None:
        with room.store.reading() as db:
            return book_views.card_view(db, room.table, reader.person, card_id)

    if (view := await asyncio.to_thread(read)) is None:
        raise NotFoundException(NO_SUCH_CARD)
    return view


def _kept(room: Room, reader: Reader, card_id: str) -> KeptCard:
    """Return a card that the reader sees, or would see if it were not deleted."""
    with room.store.reading() as db:
        kept = cards.with_ids(db, room.table.id, [card_id]).get(card_id)
    if kept is None or not reader.sees(kept.shown):
        raise NotFoundException(NO_SUCH_CARD)
    return kept


async def _edit(room: Room, reader: Reader, edit: Edit, *lines: Entry, old: Card | None = None) -> None:
    def add(draft: Draft) -> None:
        if reader_of(draft.before, reader.person) != reader:
            raise Refusal(f"The {draft.game.referee}'s seat has changed hands. Open the book again.")
        draft.cards.append(edit)
        draft.entries += lines
        draft.private = True
        if old and isinstance(edit, WriteCard):
            show_edit(draft, reader.person, old, checked(edit.card))

    await room.change(add)


@get("/api/tables/{table:str}/cards", opt={"price": SEARCH_PRICE})
async def list_cards(
    request: AnyRequest,
    app_state: InjectedState,
    table: FromPath[str],
    q: Annotated[str, QueryParameter(max_length=200)] = "",
    kind: Annotated[CardKind | None, QueryParameter()] = None,
    deleted: Annotated[bool, QueryParameter()] = False,
    offset: Annotated[int, QueryParameter(ge=0, le=MAX_CARDS)] = 0,
    limit: Annotated[int, QueryParameter(ge=0, le=MAX_LISTED)] = 50,
) -> CardList:
    """List the caller's cards that have every word of `q` in a part which the caller may read."""
    room, reader = await _opened(request)

    def read() -> CardList:
        with app_state.store.reading() as db:
            return book_views.card_list(db, room.table, reader.person, q, kind, deleted, slice(offset, offset + limit))

    return await asyncio.to_thread(read)


@get("/api/tables/{table:str}/cards/{card:str}", opt={"price": SEARCH_PRICE})
async def read_card(request: AnyRequest, table: FromPath[str], card: FromPath[str]) -> CardView:
    return await _view(*await _opened(request), card)


def _writing(room: Room, reader: Reader, card_id: str, change: CardChange) -> tuple[WriteCard, Card | None]:
    """Return the edit that makes a change, and the card as it was. Whatever the writer cannot see is left alone."""
    table_id = room.table.id
    given = {field: value for field, value in asdict(change).items() if value is not None and field != "version"}
    if not reader.sees_secrets:
        secret_parts = [given.pop(field, None) for field in ("secret", "tags", "secret_links", "rules")]
        if any(secret_parts):
            raise Refusal(f"Take the {room.table.game.referee}'s seat to write secrets, tags and rules.")
    with room.store.reading() as db:
        kept = cards.with_ids(db, table_id, [card_id]).get(card_id)
        if kept and not reader.sees(kept.shown):
            raise NotFoundException(NO_SUCH_CARD)
        if kept is None and change.kind is None:
            raise Refusal("Say which kind of card this is.")
        old = kept.card if kept else Card(card_id, "thing", "")
        new = replace(old, **given)

        def newly_mentioned(was: str, now: str) -> tuple[str, ...]:
            before, after = (book_views.mentions(db, table_id, reader, text) for text in (was, now))
            return tuple(id for name, id in after.items() if name not in before)

        links = new.links + tuple(id for id in newly_mentioned(old.text, new.text) if id not in new.secret_links)
        secret_links = new.secret_links + newly_mentioned(old.secret, new.secret)
        if not reader.sees_secrets:
            others = cards.with_ids(db, table_id, (*old.links, *links))
            seen = {id for id, other in others.items() if other.is_shown_to(reader.person)}
            seen -= {id for id in old.links if id in others and not is_open_link(old, others[id].card)}
            seen -= set(old.secret_links)
            links = (*(id for id in links if id in seen), *(id for id in old.links if id not in seen))
    card = replace(new, links=links, secret_links=secret_links)
    return WriteCard(card, change.version, () if reader.sees_secrets else EVERYBODY), kept.card if kept else None


@put("/api/tables/{table:str}/cards/{card:str}", guards=[writes_in_book], request_max_body_size=MAX_CARD_BYTES)
async def write_card(
    request: AnyRequest, table: FromPath[str], card: FromPath[str], data: JSONBody[CardChange]
) -> CardView:
    """Write a card, under an id of the caller's choosing if it is new. The referee's new cards begin hidden."""
    room, reader = await _opened(request)
    edit, old = await asyncio.to_thread(_writing, room, reader, card, data)
    await _edit(room, reader, edit, old=old)
    return await _view(room, reader, card)


@put("/api/tables/{table:str}/cards/{card:str}/shown", guards=[writes_in_book], status_code=204)
async def show_card(request: AnyRequest, table: FromPath[str], card: FromPath[str], data: JSONBody[Showing]) -> None:
    """Say who sees a card's public side. Those who did not see it before are told in their log."""
    room, reader = await _opened(request)
    if not reader.sees_secrets:
        raise PermissionDeniedException(f"Only the {room.table.game.referee} can show or hide a card.")
    if not {*EVERYBODY, *(person.id for person in room.table.record.people)}.issuperset(data.to):
        raise Refusal("That person is not at this table.")
    kept = await asyncio.to_thread(_kept, room, reader, card)
    newly = [person for person in dict.fromkeys(data.to) if not kept.is_shown_to(person)]
    line, told = Line(f"{kept.card.name} is now in your book.", "aside", "bookmarklet"), []
    if newly:
        told = [Entry(EVERYONE if EVERYBODY[0] in newly else to_people(*newly), line)]
    await _edit(room, reader, ShowCard(card, data.to, only=True), *told)


async def _edit_seen_card(request: AnyRequest, edit: DeleteCard | EraseCard) -> None:
    room, reader = await _opened(request)
    await asyncio.to_thread(_kept, room, reader, edit.id)
    await _edit(room, reader, edit)


@delete("/api/tables/{table:str}/cards/{card:str}", guards=[writes_in_book])
async def delete_card(request: AnyRequest, table: FromPath[str], card: FromPath[str]) -> None:
    await _edit_seen_card(request, DeleteCard(card))


@post("/api/tables/{table:str}/deleted-cards/{card:str}", guards=[writes_in_book], status_code=204)
async def undelete_card(request: AnyRequest, table: FromPath[str], card: FromPath[str]) -> None:
    """Bring back a deleted card, with its links, for those who saw it before."""
    await _edit_seen_card(request, DeleteCard(card, deleted=False))


@delete("/api/tables/{table:str}/deleted-cards/{card:str}", guards=[writes_in_book])
async def erase_card(request: AnyRequest, table: FromPath[str], card: FromPath[str]) -> None:
    await _edit_seen_card(request, EraseCard(card))


ROUTES = [list_cards, read_card, write_card, show_card, delete_card, undelete_card, erase_card, *card_packs.ROUTES]
WIRE = (CardList, CardView, *card_packs.WIRE)
