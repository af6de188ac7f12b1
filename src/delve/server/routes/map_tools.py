"""These routes ping, measure, sketch and erase. What they make reaches people in their screens."""

import asyncio
from typing import Annotated, Any

import sqlalchemy as sa
from litestar import post
from litestar.exceptions import PermissionDeniedException, TooManyRequestsException
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct

from delve.kernel.surfaces import Measurement
from delve.server.live import marks
from delve.server.security.guards import AnyRequest, InjectedState, key_of, seated
from delve.store import sketches
from delve.table.marks import pointing, sketching
from delve.table.marks.types import Label, Points, SentPoint, Sketch, Token
from delve.table.table import Draft

SAVING: dict[str, int] = {"price": 10}


class NewPing(Struct, forbid_unknown_fields=True):
    surface: Token
    at: SentPoint
    look: bool = False
    """The referee brings everybody's view to the ping."""


class Ruler(Struct, forbid_unknown_fields=True):
    surface: Token
    start: SentPoint
    end: SentPoint


class NewSketch(Struct, forbid_unknown_fields=True):
    id: Annotated[str, Meta(min_length=8, max_length=64)]
    """The sender chooses the id. Sending the same id again draws nothing more."""
    surface: Token
    points: Points
    text: Label = ""
    secret: bool = False


class Erasure(Struct, forbid_unknown_fields=True):
    sketches: Annotated[list[Token], Meta(min_length=1, max_length=2000)]


@post("/api/tables/{table:str}/pings", status_code=204, guards=[seated])
async def ping(request: AnyRequest, app_state: InjectedState, table: FromPath[str], data: JSONBody[NewPing]) -> None:
    room = await app_state.room(table)
    person, now = app_state.person(room, key_of(request)), room.table
    if data.look and person != now.seating.referee_or_host:
        raise PermissionDeniedException(f"Only the {now.game.referee} can move everybody's view.")
    made = pointing.ping(now, person, data.surface, data.at, data.look)
    if not room.marks.take_allowance(person):
        raise TooManyRequestsException("That is a lot of pings. Wait a moment.", headers={"Retry-After": "2"})
    room.marks.show(made)
    if app_state.store.shared:
        await asyncio.to_thread(marks.announce_ping, app_state.store, now.id, made)


@post("/api/tables/{table:str}/ruler", status_code=200, guards=[seated])
async def measure(
    request: AnyRequest, app_state: InjectedState, table: FromPath[str], data: JSONBody[Ruler]
) -> Measurement:
    """Return the distance between two points, by the game's rule. Nobody else is told."""
    room = await app_state.room(table)
    return pointing.measure(room.table, app_state.person(room, key_of(request)), data.surface, data.start, data.end)


@post("/api/tables/{table:str}/sketches", status_code=204, guards=[seated], opt=SAVING)
async def draw(request: AnyRequest, app_state: InjectedState, table: FromPath[str], data: JSONBody[NewSketch]) -> None:
    room = await app_state.room(table)
    person = app_state.person(room, key_of(request))
    made: list[Sketch] = []

    def edit(draft: Draft) -> None:
        now, id = draft.before, sketching.sketch_id(person, data.id)
        if not sketching.may_sketch(now, person):
            raise PermissionDeniedException("Take a seat to draw on the map.")
        if data.secret and person != now.seating.referee:
            raise PermissionDeniedException(f"Only the {now.game.referee} can draw in secret.")
        made[:] = [sketching.sketch(now, person, id, data.surface, data.points, data.text, data.secret)]
        draft.record.sketch_changes += 1

    await room.change(edit, lambda db: sketches.add(db, room.table.id, made[0]))


@post("/api/tables/{table:str}/erasures", status_code=204, guards=[seated], opt=SAVING)
async def erase(request: AnyRequest, app_state: InjectedState, table: FromPath[str], data: JSONBody[Erasure]) -> None:
    """Erase sketches from the maps in play. An id that the caller is not shown is passed over, as if already erased."""
    room = await app_state.room(table)
    person, wanted = app_state.person(room, key_of(request)), set(data.sketches)
    gone: list[str] = []

    def edit(draft: Draft) -> None:
        seating = draft.before.seating
        if not sketching.may_sketch(draft.before, person):
            raise PermissionDeniedException("Take a seat to erase anything.")
        shown = room.marks.sketchbook.shown_to(draft.before, seating.seat(person))
        chosen = [sketch for sketch in shown if sketch.id in wanted]
        if person != seating.referee_or_host and any(sketch.person != person for sketch in chosen):
            raise PermissionDeniedException(f"Only its maker or the {draft.game.referee} can erase that.")
        gone[:] = [sketch.id for sketch in chosen]
        draft.record.sketch_changes += 1

    def write(db: sa.Connection) -> None:
        sketches.erase(db, room.table.id, gone)

    await room.change(edit, write)


ROUTES: list[Any] = [ping, measure, draw, erase]
WIRE = (Measurement,)
