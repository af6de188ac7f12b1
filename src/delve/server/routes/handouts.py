"""These routes fill chosen people's screens with a card, a picture or a letter, and keep it with their handouts."""

import asyncio
from hashlib import blake2s
from typing import Annotated

import sqlalchemy as sa
from litestar import get, post
from litestar.exceptions import NotFoundException, PermissionDeniedException
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct

from delve.kernel.cards import Card
from delve.kernel.display import Line, Span
from delve.kernel.pictures import PictureId
from delve.kernel.prompts import Refusal
from delve.kernel.seats import EVERYONE, to_people
from delve.server.live.room import Room
from delve.server.security.guards import AnyConnection, AnyRequest, InjectedState, app_state_of, key_of
from delve.server.security.picture_access import read_picture
from delve.store import cards, schema
from delve.store.gallery import handouts
from delve.table.book.cards import EVERYBODY, NO_SUCH_CARD, checked
from delve.table.book.edits import ShowCard, WriteCard
from delve.table.book.referee import reader_of
from delve.table.people import MAX_PEOPLE
from delve.table.record import Entry
from delve.table.table import Draft
from delve.table.writing.markup import markup

ICON = "envelope"


class Showing(Struct, forbid_unknown_fields=True):
    """A showing is of a `card` in the book, or else of a new one with this `name`, `text` and `picture`."""

    id: Annotated[str, Meta(min_length=8, max_length=64)]
    """The sender chooses the id. Sending the same showing again makes no second card."""
    to: Annotated[list[str], Meta(min_length=1, max_length=MAX_PEOPLE)]
    """These are people's ids, or `*` for everybody."""
    card: Annotated[str, Meta(max_length=64)] = ""
    name: str = ""
    text: str = ""
    picture: PictureId = ""


class Holder(Struct):
    name: str
    opened: bool


class HandoutListing(Struct):
    card: str
    name: str
    picture: str
    holders: list[Holder]
    """Only the referee is told who has a handout."""


class Handout(Struct):
    card: str
    name: str
    picture: str
    spans: tuple[Span, ...]


async def may_show(request: AnyConnection, _: object) -> None:
    app_state = app_state_of(request)
    room = await app_state.room(request.path_params["table"])
    if not reader_of(room.table, app_state.person(room, key_of(request))).writes:
        raise PermissionDeniedException(f"Only the {room.table.game.referee} can show something to the table.")


async def _card(room: Room, person: str, card_id: str) -> Card:
    def find() -> Card:
        with room.store.reading() as db:
            if kept := cards.find(db, room.table.id, card_id, reader_of(room.table, person)):
                return kept.card
        raise NotFoundException(NO_SUCH_CARD)

    return await asyncio.to_thread(find)


def _new_card(person: str, showing: Showing) -> Card:
    if not (showing.text.strip() or showing.picture):
        raise Refusal("Add a picture or write a letter first.")
    id = blake2s(f"{person}/{showing.id}".encode(), digest_size=8).hexdigest()
    name = showing.name.strip() or ("A letter" if showing.text.strip() else "A picture")
    return checked(Card(id, "thing", name, showing.text, picture=showing.picture, tags=("handout",)))


def _tell(draft: Draft, sender: str, card: Card, people: list[str], to_all: bool) -> None:
    """Put a showing in the log. Each person's own line says nothing of who else was shown the card."""
    if to_all:
        draft.entries.append(Entry(EVERYONE, Line(f"Everybody is shown “{card.name}”.", "aside", ICON)))
        return
    names = ", ".join(draft.record.person(person).name for person in people)
    for audience, text in (
        (people, f"You are shown “{card.name}”."),
        ([sender], f"You show “{card.name}” to {names}."),
    ):
        draft.entries.append(Entry(to_people(*audience), Line(text, "aside", ICON, private="Not shown to everybody")))


@post("/api/tables/{table:str}/handouts", status_code=204, request_max_body_size=200_000, guards=[may_show])
async def show_to(request: AnyRequest, app_state: InjectedState, table: FromPath[str], data: JSONBody[Showing]) -> None:
    room = await app_state.room(table)
    sender, to_all = app_state.person(room, key_of(request)), tuple(data.to) == EVERYBODY
    others = [person.id for person in room.table.record.people if person.id != sender]
    people = [person for person in others if to_all or person in data.to]
    if not to_all and set(people) != set(data.to):
        raise Refusal("Choose from the other people at this table.")
    card = await _card(room, sender, data.card) if data.card else _new_card(sender, data)
    if card.picture and not data.card:
        await read_picture(request, app_state, table, card.picture)

    def show(draft: Draft) -> None:
        if not data.card:
            draft.cards.append(WriteCard(card))
        # A host who is not the referee sees only the cards that they have been shown.
        shown = people if sender == draft.before.seating.referee else [*people, sender]
        draft.cards.append(ShowCard(card.id, EVERYBODY if to_all else tuple(shown)))
        draft.private = not to_all
        _tell(draft, sender, card, people, to_all)

    await room.change(show, lambda db: handouts.give(db, room.table.id, card.id, people))


@get("/api/tables/{table:str}/handouts")
async def list_handouts(request: AnyRequest, app_state: InjectedState, table: FromPath[str]) -> list[HandoutListing]:
    """List the caller's handouts, the latest first. The referee gets everybody's."""
    room = await app_state.room(table)
    reader = reader_of(room.table, app_state.person(room, key_of(request)))
    names = {person.id: person.name for person in room.table.record.people}

    def read() -> list[handouts.Handed]:
        whose = sa.true() if reader.sees_secrets else schema.handouts.c.person == reader.person
        with room.store.reading() as db:
            return handouts.standing(db, room.table.id, whose)

    found: dict[str, HandoutListing] = {}
    for handed in reversed(await asyncio.to_thread(read)):
        listing = found.setdefault(handed.card, HandoutListing(handed.card, handed.name, handed.picture, []))
        if reader.sees_secrets:
            listing.holders.append(Holder(names.get(handed.person, "Somebody"), handed.opened))
    return list(found.values())


@get("/api/tables/{table:str}/handouts/{card:str}")
async def read_handout(
    request: AnyRequest, app_state: InjectedState, table: FromPath[str], card: FromPath[str]
) -> Handout:
    """Return the public side of a card that the caller may read, as it fills a screen."""
    room = await app_state.room(table)
    found = await _card(room, app_state.person(room, key_of(request)), card)
    return Handout(found.id, found.name, found.picture, await asyncio.to_thread(markup, found.text))


@post("/api/tables/{table:str}/handouts/{card:str}/opened", status_code=204)
async def close_handout(
    request: AnyRequest, app_state: InjectedState, table: FromPath[str], card: FromPath[str]
) -> None:
    """Say that the caller has looked at a handout, so that it no longer fills their screens."""
    room = await app_state.room(table)
    person = app_state.person(room, key_of(request))

    def keep_private(draft: Draft) -> None:
        draft.private = True

    if card in (await room.gallery()).unopened.get(person, ()):
        await room.change(keep_private, lambda db: handouts.mark_opened(db, room.table.id, card, person))


ROUTES = [show_to, list_handouts, read_handout, close_handout]
WIRE = (Showing, HandoutListing, Handout)
