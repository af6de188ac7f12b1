"""These routes serve a table's journal, private notes, and the recap on coming back. Writing is a command."""

import asyncio
import time
from typing import Annotated

from litestar import get
from litestar.params import FromPath, QueryParameter
from msgspec import Struct

from delve.kernel.display import Line
from delve.server.live.room import Room
from delve.server.security.guards import AnyRequest, InjectedState, key_of
from delve.table.recap import highlights

ENTRIES_RECALLED = 1500
JOTTINGS_RECALLED = 2


class JournalEntryView(Struct):
    id: str
    author: str
    mine: bool
    text: str
    written: float
    struck: bool


class Recap(Struct):
    status: str
    lines: list[Line]
    missed: bool
    """This says whether the lines are from the time away, and not from before it."""
    journal: list[JournalEntryView]
    reaches_back: bool
    """This says whether the story had begun before the time away."""


async def _journal_views(room: Room, person: str, private: bool = False) -> list[JournalEntryView]:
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
    return await _journal_views(room, app_state.person(room, key_of(request)))


@get("/api/tables/{table:str}/private-notes")
async def read_notes(request: AnyRequest, app_state: InjectedState, table: FromPath[str]) -> list[JournalEntryView]:
    """Return the caller's own private notes."""
    room = await app_state.room(table)
    return await _journal_views(room, app_state.person(room, key_of(request)), private=True)


@get("/api/tables/{table:str}/recap")
async def recap(
    request: AnyRequest,
    app_state: InjectedState,
    table: FromPath[str],
    away: Annotated[int, QueryParameter(ge=0, le=10**10)] = 0,
) -> Recap:
    """Return what somebody needs to know who has been away for `away` seconds."""
    room = await app_state.room(table)
    person, now, left = app_state.person(room, key_of(request)), room.table, time.time() - away
    seat = now.seating.listener(person)
    latest = await asyncio.to_thread(app_state.store.entries, now, ENTRIES_RECALLED, counting=seat)
    entries = [entry for entry in latest if seat.hears(entry.audience)]
    missed = highlights(now.game, [entry for entry in entries if entry.at > left], seat)
    journal = [entry for entry in await _journal_views(room, person) if not entry.struck][-JOTTINGS_RECALLED:]
    status = now.summary[1]
    reaches_back = any(entry.at <= left for entry in entries)
    return Recap(status, missed or highlights(now.game, entries, seat), bool(missed), journal, reaches_back)


ROUTES = [read_journal, read_notes, recap]
WIRE = (JournalEntryView, Recap)
