"""These routes serve a table's journal and private notes. Writing is a command."""

import asyncio

from litestar import get
from litestar.params import FromPath
from msgspec import Struct

from delve.server.live.room import Room
from delve.server.security.guards import AnyRequest, InjectedState, key_of


class JournalEntryView(Struct):
    id: str
    author: str
    mine: bool
    text: str
    written: float
    struck: bool


async def journal_views(room: Room, person: str, private: bool = False) -> list[JournalEntryView]:
    """Return the journal as a person sees it. A struck entry is shown only to its writer, who can restore it."""
    entries = await asyncio.to_thread(room.store.journal, room.table.id, person if private else None)
    names = {npc.id: npc.name for npc in room.table.record.people}
    return [
        JournalEntryView(
            entry.id,
            names.get(entry.person, "Somebody"),
            entry.person == person,
            entry.text,
            entry.written,
            entry.struck,
        )
        for entry in entries
        if entry.person == person or not entry.struck
    ]


@get("/api/tables/{table:str}/journal")
async def read_journal(request: AnyRequest, app_state: InjectedState, table: FromPath[str]) -> list[JournalEntryView]:
    room = await app_state.room(table)
    return await journal_views(room, app_state.person(room, key_of(request)))


@get("/api/tables/{table:str}/private-notes")
async def read_notes(request: AnyRequest, app_state: InjectedState, table: FromPath[str]) -> list[JournalEntryView]:
    """Return the caller's own private notes."""
    room = await app_state.room(table)
    return await journal_views(room, app_state.person(room, key_of(request)), private=True)


ROUTES = [read_journal, read_notes]
WIRE = (JournalEntryView,)
