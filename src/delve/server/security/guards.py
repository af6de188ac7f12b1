"""Routes tell who is asking through these helpers. The guards refuse before a body is read."""

from typing import Any

from litestar import Request
from litestar.connection import ASGIConnection
from litestar.di import NamedDependency
from litestar.exceptions import NotAuthorizedException
from litestar.params import SkipValidation

from delve.server.state import AppState

InjectedState = NamedDependency[SkipValidation[AppState]]
AnyRequest = Request[Any, Any, Any]
AnyConnection = ASGIConnection[Any, Any, Any, Any]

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
