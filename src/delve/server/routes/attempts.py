"""This route shows how a sentence would be read as an attempt."""

from typing import Any

from litestar import post
from litestar.params import FromPath, JSONBody

from delve.kernel.frames import Play
from delve.server.security.guards import AnyRequest, InjectedState, key_of, seated
from delve.story.attempts import preview
from delve.story.attempts.preview import AttemptReading, AttemptRequest
from delve.story.attempts.rules import has_attempts


@post("/api/tables/{table:str}/attempts/reading", status_code=200, guards=[seated])
async def read_attempt(
    request: AnyRequest, app_state: InjectedState, table: FromPath[str], data: JSONBody[AttemptRequest]
) -> AttemptReading:
    """Read a sentence as a verb on a target, with its odds and stakes. It changes nothing."""
    room = await app_state.room(table)
    now = room.table
    seat, state = now.seating.seat(app_state.person(room, key_of(request))), now.state
    if not has_attempts(now.game.content):
        return AttemptReading(question="This game has no attempts.")
    play: Play[Any, Any] = Play(state.world, state.stack, now.game.content, read_only=True)
    return preview.read(play, seat.roles, data)


ROUTES = [read_attempt]
WIRE = (AttemptRequest, AttemptReading)
