"""This module says who may see a picture. Knowing its id is never enough.

At a table, a person sees the pictures that they brought, those on the cards that they have been shown, and those of
what is in their view now. The referee sees all of the book's. Anywhere, a person sees those in their own roster.
"""

import asyncio

from litestar.exceptions import NotFoundException

from delve.kernel.pictures import digest_in
from delve.server.security.guards import AnyRequest, key_of, roster_owner
from delve.server.state import AppState
from delve.store import pictures, roster
from delve.store.gallery import table_pictures
from delve.table.book.referee import reader_of

NO_PICTURE = "There is no such picture here."
"""A picture that is hidden from somebody gets the same answer as one that was never uploaded."""


async def read_picture(request: AnyRequest, app_state: AppState, table_id: str, picture: str) -> bytes:
    """Return a picture's stored file, if the caller may see it at that table, or with no table in their roster."""
    digest, store, body = digest_in(picture), app_state.store, None
    if table_id:
        body = await _at_table(request, app_state, table_id, digest)
    if digest and body is None and (owner := roster_owner(request, app_state)):
        body = await asyncio.to_thread(roster.own_picture, store, owner, digest)
    if body is None:
        raise NotFoundException(NO_PICTURE)
    return body


async def _at_table(request: AnyRequest, app_state: AppState, table_id: str, digest: str) -> bytes | None:
    room = await app_state.room(table_id)
    person, gallery, table = app_state.person(room, key_of(request)), await room.gallery(), room.table
    reader, in_view = reader_of(table, person), gallery.pictures_in(table.game.id, table.view(person)).values()

    def read() -> bytes | None:
        with app_state.store.reading() as db:
            # Every query is made for any id, so that a hidden picture takes as long to refuse as a missing one.
            uploaders = table_pictures.uploaders(db, table.id, digest)
            on_a_card = any(map(reader.sees, table_pictures.audiences(db, table.id, digest)))
            own = any(who.person == person or (who.writes_in_book and reader.sees_secrets) for who in uploaders)
            seen = own or on_a_card or digest in map(digest_in, in_view)
            return pictures.read(db, digest) if uploaders and seen else None

    return await asyncio.to_thread(read) if digest else None
