"""These routes look back at play: the recap on coming back, the replay, and the page that ends an adventure."""

import asyncio
import time
from typing import Annotated

import msgspec
from litestar import Response, get, post
from litestar.params import FromPath, FromQuery, QueryParameter
from msgspec import Struct

from delve.kernel.display import Line
from delve.kernel.epilogue import Epilogue, HasEpilogues
from delve.kernel.events import Event
from delve.kernel.seats import EVERYONE, Seat
from delve.server.routes.journal import JournalEntryView, journal_views
from delve.server.security.guards import COSTLY, AnyRequest, InjectedState, key_of
from delve.store import past
from delve.store.store import Store
from delve.table.past.recap import highlights
from delve.table.past.replay import Replay
from delve.table.table import Table

ENTRIES_RECALLED = 1500
JOTTINGS_RECALLED = 2
LONG_AWAY = 3 * 3600
"""After so many seconds away, a person is reminded of the story even if they missed none of it."""
BRIEFLY_AWAY = 600
"""Somebody who comes back sooner than this has not left."""
ENTRIES_OF_A_TALE = (3000, 12000, 48000)
"""The log is read back this far, and then further, until it reaches the start of the adventure."""


class Recap(Struct):
    status: str
    lines: list[Line]
    missed: bool
    """This says whether the lines are from the time away, and not from before it."""
    journal: list[JournalEntryView]
    reaches_back: bool
    """This says whether the story had begun before the time away."""
    due: bool
    """This says whether the table should open on the recap."""


@get("/api/tables/{table:str}/recap")
async def recap(
    request: AnyRequest,
    app_state: InjectedState,
    table: FromPath[str],
    away: Annotated[int | None, QueryParameter(ge=0, le=10**10)] = None,
) -> Recap:
    """Return what somebody needs to know who has been away since they last looked, or else for `away` seconds."""
    room = await app_state.room(table)
    person, now, store = app_state.person(room, key_of(request)), room.table, app_state.store
    seat, seen = now.seating.listener(person), await asyncio.to_thread(past.seen_by, store, now, person)
    latest = await asyncio.to_thread(store.entries, now, ENTRIES_RECALLED, counting=seat)
    entries = [entry for entry in latest if seat.hears(entry.audience)]
    if away is None and seen.at:
        unseen = await asyncio.to_thread(store.entries, now, ENTRIES_RECALLED, seen.version, seat)
        absence, reaches_back = time.time() - seen.at, True
    else:
        # Somebody who has never looked counts as just long enough away, so a game begun today needs no recap.
        absence = LONG_AWAY if away is None else away
        left = time.time() - absence
        unseen, reaches_back = [entry for entry in entries if entry.at > left], bool(entries) and entries[0].at <= left
    missed = highlights(now.game, unseen, seat)
    lines = missed or highlights(now.game, entries, seat)
    journal = [entry for entry in await journal_views(room, person) if not entry.struck][-JOTTINGS_RECALLED:]
    due = reaches_back and bool(lines or journal) and absence >= (BRIEFLY_AWAY if missed else LONG_AWAY)
    return Recap(now.summary[1], lines, bool(missed), journal, reaches_back, due)


@post("/api/tables/{table:str}/seen", status_code=204)
async def note_seen(request: AnyRequest, app_state: InjectedState, table: FromPath[str]) -> None:
    """Note that the caller has seen the table as it stands. Nobody else can tell."""
    room = await app_state.room(table)
    await asyncio.to_thread(past.note_seen, app_state.store, room.table, app_state.person(room, key_of(request)))


@get("/api/tables/{table:str}/replay", opt=COSTLY)
async def replay(
    request: AnyRequest, app_state: InjectedState, table: FromPath[str], since: FromQuery[past.Since] = "turn"
) -> Response[bytes]:
    """Return the `Replay` of what has happened since the caller's last turn, or since they last looked."""
    room = await app_state.room(table)
    person = app_state.person(room, key_of(request))
    found = await asyncio.to_thread(past.replay_for, app_state.store, room.table, person, since)
    return Response(msgspec.json.encode(found), media_type="application/json")


@get("/api/tables/{table:str}/epilogue", opt=COSTLY)
async def epilogue(request: AnyRequest, app_state: InjectedState, table: FromPath[str]) -> Epilogue | None:
    """Return the route, the deeds and the price of the adventure that has just ended, or null if none has."""
    room = await app_state.room(table)
    app_state.person(room, key_of(request))
    now = room.table
    if now.game.outcome(now.state) is None or not isinstance(now.game, HasEpilogues):
        return None
    return await asyncio.to_thread(_epilogue, app_state.store, now, now.game, now.seen_from(Seat()))


def _epilogue(store: Store, table: Table, game: HasEpilogues, view: object) -> Epilogue | None:
    for count in ENTRIES_OF_A_TALE:
        told = [entry.body for entry in store.entries(table, count, counting=Seat()) if entry.audience == EVERYONE]
        is_whole = len(told) < count or count == ENTRIES_OF_A_TALE[-1]
        if found := game.epilogue(view, [body for body in told if isinstance(body, Event)], is_whole):
            return found
    return None


ROUTES = [recap, note_seen, replay, epilogue]
WIRE = (Recap, Replay, Epilogue)
