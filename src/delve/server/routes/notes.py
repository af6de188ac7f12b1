"""These routes read a referee's notes as cards, and keep the reading once it has been corrected."""

import asyncio
from typing import Annotated

from litestar import post
from litestar.exceptions import PermissionDeniedException
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct

from delve.server.security.guards import COSTLY, AnyConnection, InjectedState, app_state_of, key_of
from delve.store import cards
from delve.table.book.edits import Edit
from delve.table.table import Draft
from delve.workshop.notes import files, merging, reading
from delve.workshop.notes.files import NotesFile
from delve.workshop.notes.merging import NotesReading, ReadCard

MAX_BODY_BYTES = 2 * files.MAX_BYTES


class NotesToRead(Struct, forbid_unknown_fields=True):
    files: Annotated[list[NotesFile], Meta(min_length=1, max_length=reading.MAX_CARDS)]


class NotesToKeep(Struct, forbid_unknown_fields=True):
    cards: Annotated[list[ReadCard], Meta(max_length=reading.MAX_CARDS)]


async def sits_as_referee(request: AnyConnection, _: object) -> None:
    app_state = app_state_of(request)
    room = await app_state.room(request.path_params["table"])
    if app_state.person(room, key_of(request)) != room.table.seating.referee:
        raise PermissionDeniedException(f"Notes hold secrets, so only the {room.table.game.referee} can import them.")


@post(
    "/api/tables/{table:str}/notes/reading",
    status_code=200,
    guards=[sits_as_referee],
    opt=COSTLY,
    request_max_body_size=MAX_BODY_BYTES,
)
async def read_notes_as_cards(
    app_state: InjectedState, table: FromPath[str], data: JSONBody[NotesToRead]
) -> NotesReading:
    """Return the cards that some notes would make or change. Nothing is kept."""

    def read() -> NotesReading:
        notes = reading.read(data.files)
        with app_state.store.reading() as db:
            return merging.reading_of(notes, cards.every(db, table), table)

    return await asyncio.to_thread(read)


@post(
    "/api/tables/{table:str}/notes",
    status_code=204,
    guards=[sits_as_referee],
    opt=COSTLY,
    request_max_body_size=MAX_BODY_BYTES,
)
async def keep_notes(app_state: InjectedState, table: FromPath[str], data: JSONBody[NotesToKeep]) -> None:
    """Write all the cards of a reading, or none. New cards are hidden from the players."""

    def edits() -> list[Edit]:
        ids = {id for card in data.cards for id in (card.id, *card.links, *card.secret_links)}
        with app_state.store.reading() as db:
            return merging.edits_for(data.cards, cards.with_ids(db, table, ids))

    def keep(draft: Draft) -> None:
        draft.cards += changes

    changes, room = await asyncio.to_thread(edits), await app_state.room(table)
    await room.change(keep)


ROUTES = [read_notes_as_cards, keep_notes]
WIRE = (NotesToRead, NotesToKeep, NotesReading)
