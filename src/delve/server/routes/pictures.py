"""These routes take and serve the pictures of Heroes, people, creatures and scenes. Maps have their own."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from typing import Annotated, Any

import sqlalchemy as sa
from litestar import Response, get, post, put
from litestar.exceptions import NotFoundException, PermissionDeniedException
from litestar.exceptions.http_exceptions import RequestEntityTooLarge
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Meta, Struct
from msgspec.structs import replace

from delve.kernel.cards import MAX_NAME, Card
from delve.kernel.pictures import PictureId, crop_in, digest_in
from delve.kernel.prompts import Refusal
from delve.kernel.seats import Seat
from delve.server.live.gallery import subjects_in
from delve.server.live.room import Room
from delve.server.security.guards import (
    COSTLY,
    AnyConnection,
    AnyRequest,
    InjectedState,
    any_key,
    app_state_of,
    key_of,
    require_roster_owner,
)
from delve.server.security.picture_access import read_picture
from delve.server.state import AppState
from delve.store import card_edits, cards, roster
from delve.store.gallery import table_pictures
from delve.store.gallery.table_pictures import Uploader
from delve.store.pictures import digest_of
from delve.table.book.cards import EVERYBODY
from delve.table.book.edits import WriteCard
from delve.table.book.referee import reader_of
from delve.table.record import HOST
from delve.table.table import Draft, Table
from delve.workshop.pictures import encoding
from delve.workshop.pictures.encoding import Size
from delve.workshop.pictures.subjects import Subject

UPLOAD: dict[str, Any] = {"request_max_body_size": encoding.MAX_BYTES, "opt": COSTLY | {"guests_upload": True}}
SERVED: dict[str, Any] = {"media_type": "image/webp", "opt": {"price": 4, "uncompressed": True}}
# What an id names never changes, so a browser need not ask twice with the same key.
KEEP_IN_BROWSER = {"Cache-Control": "private, max-age=604800, immutable", "Vary": "Authorization"}
ROSTER_PICTURE = "/api/heroes/{game:str}/roster/{id:str}/picture"
GONE_FROM_ROSTER = "That Hero is no longer in your roster."

_resized = lru_cache(maxsize=32)(encoding.resized)
# With one thread, screens that ask for a picture together share one encoding, and no move waits behind them.
_resizing = ThreadPoolExecutor(1)


class Uploaded(Struct):
    id: str


class PictureChoice(Struct, forbid_unknown_fields=True):
    picture: PictureId


class Placing(PictureChoice):
    subject: Annotated[str, Meta(max_length=200)]
    """This is an actor's id, `scene`, `person:` and a name, or `hero:` and the name of one's own Hero."""
    name: str = ""
    """With this, the change is refused unless the subject still has that name, as when the scene has moved on."""


async def may_upload(request: AnyConnection, _: object) -> None:
    app_state = app_state_of(request)
    room = await app_state.room(request.path_params["table"])
    person = app_state.person(room, key_of(request))
    if person != HOST and not room.table.seating.seat(person).roles:
        raise PermissionDeniedException("Take a seat to add a picture.")


async def _received(request: AnyRequest, app_state: AppState) -> bytes:
    """Read the picture in a request's body, and return the file to keep."""
    with app_state.rate_limits.upload():
        try:
            file = await request.body()
        except RequestEntityTooLarge:
            raise Refusal(f"A picture's file may have {encoding.MAX_BYTES // 10**6} MB, and that has more.") from None
        return await asyncio.to_thread(encoding.to_kept, file)


def _uploader(table: Table, person: str) -> Uploader:
    return Uploader(person, reader_of(table, person).writes)


@post("/api/tables/{table:str}/pictures", guards=[may_upload], **UPLOAD)
async def upload_picture(request: AnyRequest, app_state: InjectedState, table: FromPath[str]) -> Uploaded:
    """Keep the picture in the body. Only its uploader sees it until it is put on something."""
    kept, room = await _received(request, app_state), await app_state.room(table)
    uploader = _uploader(room.table, app_state.person(room, key_of(request)))

    def add() -> str:
        with app_state.store.writing() as db:
            return table_pictures.add(db, room.table.id, uploader, kept)

    return Uploaded(await asyncio.to_thread(add))


async def _served(kept: bytes, picture: str, size: Size) -> Response[bytes]:
    body = await asyncio.get_running_loop().run_in_executor(_resizing, _resized, kept, size, crop_in(picture))
    return Response(body, headers=KEEP_IN_BROWSER)


@get("/api/tables/{table:str}/pictures/{picture:str}", **SERVED)
async def table_picture(
    request: AnyRequest,
    app_state: InjectedState,
    table: FromPath[str],
    picture: FromPath[str],
    size: FromQuery[Size] = "small",
) -> Response[bytes]:
    return await _served(await read_picture(request, app_state, table, picture), picture, size)


@get("/api/portraits/{picture:str}", guards=[any_key], **SERVED)
async def roster_picture(
    request: AnyRequest, app_state: InjectedState, picture: FromPath[str], size: FromQuery[Size] = "small"
) -> Response[bytes]:
    """Return a picture from the caller's own roster."""
    return await _served(await read_picture(request, app_state, "", picture), picture, size)


def _subject(table: Table, person: str, placing: Placing) -> Subject:
    # A Hero who has just been brought in may have a seat and not yet be in view.
    own = (role for role in table.roles if role.kind == "player" and table.seating.owner(role.id) == person)
    seated = [Subject(f"hero:{role.name}", "hero", role.name, role.id) for role in own if not role.empty]
    for subject in (*subjects_in(table.game.id, table.view(person)), *seated):
        if placing.subject == subject.id and placing.name in ("", subject.name):
            return subject
    raise Refusal("That is no longer in view, so its picture was not changed.")


def _why_not_picture(table: Table, person: str, subject: Subject) -> str:
    seating = table.seating
    if subject.kind != "hero":
        return "" if person == seating.referee_or_host else f"Only the {table.game.referee} can change that picture."
    if not subject.role:
        return f"Nobody plays {subject.name} now, so that picture cannot be changed."
    allowed = person in (seating.owner(subject.role) or seating.referee_or_host, seating.referee)
    return "" if allowed else f"Only {subject.name}'s player or the {table.game.referee} can change that picture."


def _card_for(room: Room, person: str, subject: Subject, picture: str, is_public: bool) -> list[WriteCard]:
    """Return the edit that puts a picture on a subject's card, which is made if the book has none."""
    table_id, reader = room.table.id, reader_of(room.table, person)
    with room.store.reading() as db:
        ids = (table_pictures.card_named(db, table_id, *key) for key in subject.card_keys)
        found = [kept for id in filter(None, ids) if (kept := cards.find(db, table_id, id, reader))]
    found = [kept for kept in found if kept.card.kind == subject.kind or kept.shown == EVERYBODY]
    if kept := min(found, key=lambda kept: not kept.card.picture, default=None):
        return [WriteCard(replace(kept.card, picture=picture), kept.version)]
    card = Card(card_edits.new_id(), subject.card_keys[0][0], subject.card_name[:MAX_NAME], picture=picture)
    return [WriteCard(card, shown=EVERYBODY if is_public else ())] if picture else []


@put("/api/tables/{table:str}/pictures", status_code=204)
async def place_picture(
    request: AnyRequest, app_state: InjectedState, table: FromPath[str], data: JSONBody[Placing]
) -> None:
    """Put a picture on something in view, or with an empty `picture` take it off."""
    room = await app_state.room(table)
    person, now = app_state.person(room, key_of(request)), room.table
    subject = _subject(now, person, data)
    if reason := _why_not_picture(now, person, subject):
        raise PermissionDeniedException(reason)
    if data.picture:
        await read_picture(request, app_state, table, data.picture)
    edits: list[WriteCard] = []
    if subject.kind != "hero":
        is_public = any(other.id == subject.id for other in subjects_in(now.game.id, now.seen_from(Seat())))
        edits = await asyncio.to_thread(_card_for, room, person, subject, data.picture, is_public)

    def save(db: sa.Connection) -> None:
        if subject.kind == "hero":
            table_pictures.set_portrait(db, now.id, subject.role, subject.name, data.picture)
        if data.picture:
            table_pictures.hold(db, now.id, _uploader(now, person), digest_in(data.picture))

    def write(draft: Draft) -> None:
        draft.cards += edits
        draft.private = bool(edits)

    await room.change(write, save)


async def _in_roster(change: Callable[[], bool]) -> None:
    if not await asyncio.to_thread(change):
        raise NotFoundException(GONE_FROM_ROSTER)


@post(ROSTER_PICTURE, guards=[any_key], **UPLOAD)
async def upload_roster_picture(
    request: AnyRequest, app_state: InjectedState, game: FromPath[str], id: FromPath[str]
) -> Uploaded:
    """Put the picture in the body on a Hero in the caller's roster."""
    owner, store = require_roster_owner(request, app_state), app_state.store
    await _in_roster(lambda: id in roster.heroes(store, owner, game))
    kept = await _received(request, app_state)
    digest = digest_of(kept)
    await _in_roster(partial(roster.set_picture, store, owner, game, id, digest, kept))
    return Uploaded(digest)


@put(ROSTER_PICTURE, guards=[any_key], status_code=204)
async def choose_roster_picture(
    request: AnyRequest,
    app_state: InjectedState,
    game: FromPath[str],
    id: FromPath[str],
    data: JSONBody[PictureChoice],
    table: FromQuery[str] = "",
) -> None:
    """Give a Hero in the caller's roster a picture from that roster, or one that they can see at `table`."""
    owner = require_roster_owner(request, app_state)
    kept = await read_picture(request, app_state, table, data.picture) if data.picture else b""
    await _in_roster(partial(roster.set_picture, app_state.store, owner, game, id, data.picture, kept))


ROUTES = [upload_picture, table_picture, place_picture, roster_picture, upload_roster_picture, choose_roster_picture]
WIRE = (Uploaded, Placing)
