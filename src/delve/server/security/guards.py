"""Routes tell who is asking through these helpers. The guards refuse before a body is read."""

from typing import Any

from litestar import Request
from litestar.connection import ASGIConnection
from litestar.di import NamedDependency
from litestar.exceptions import NotAuthorizedException, ValidationException
from litestar.params import SkipValidation

from delve.server.state import AppState
from delve.store import keys, roster
from delve.table.record import HOST

InjectedState = NamedDependency[SkipValidation[AppState]]
AnyRequest = Request[Any, Any, Any]
AnyConnection = ASGIConnection[Any, Any, Any, Any]

LEAST_SECRET = 20
COSTLY: dict[str, int] = {"costly": True}
"""A route that takes much time or memory has this as its `opt`."""


def key_of(request: AnyConnection) -> str:
    return request.headers.get("authorization", "").removeprefix("Bearer ")


def app_state_of(request: AnyConnection) -> AppState:
    app_state: AppState = request.app.state.app_state
    return app_state


async def host_only(request: AnyConnection, _: object) -> None:
    app_state_of(request).require_host(key_of(request))


async def seated(request: AnyConnection, _: object) -> None:
    app_state = app_state_of(request)
    app_state.person(await app_state.room(request.path_params["table"]), key_of(request))


async def any_key(request: AnyConnection, _: object) -> None:
    """Admit the host, or somebody with a seat at any table."""
    if app_state_of(request).keyring.holder(key_of(request)) is None:
        raise NotAuthorizedException("Join a table first, by the invitation link from its host.")


def roster_owner(request: AnyRequest, app_state: AppState) -> roster.Owner | None:
    """Return whose roster the caller may use. A guest has none without their browser's secret."""
    holder, secret = app_state.keyring.holder(key_of(request)), request.headers.get("x-roster", "")
    if holder and holder.person == HOST:
        return roster.THE_HOST
    if holder is None or len(secret) < LEAST_SECRET:
        return None
    return roster.Owner(keys.digest(secret), f"{holder.table_id}/{holder.person}")


def require_roster_owner(request: AnyRequest, app_state: AppState) -> roster.Owner:
    if owner := roster_owner(request, app_state):
        return owner
    raise ValidationException(f"A guest's roster needs a secret of {LEAST_SECRET} characters or more in X-Roster.")
