"""Every request passes these checks before its route: the address, the key, the rate limit, and a sane body."""

import asyncio
from collections.abc import AsyncGenerator
from contextlib import AsyncExitStack
from typing import Any

from litestar import Request
from litestar.enums import ScopeType
from litestar.exceptions import ClientException, NotFoundException
from litestar.types import ASGIApp, Receive, Scope, Send

from delve.server.security import rate_limits
from delve.server.security.guards import AnyConnection, app_state_of, key_of
from delve.server.security.idle_connections import mark_authenticated

BODY_SECONDS = 20
SLOWEST_BYTES_PER_SECOND = 10_000


class LimitedRequest(Request[Any, Any, Any]):
    async def stream(self) -> AsyncGenerator[bytes, None]:
        most = self.route_handler.resolve_request_max_body_size()
        is_large = most is None or most > rate_limits.MAX_GUEST_UPLOAD_BYTES
        if is_large and not self.route_handler.opt.get("guests_upload"):
            # Some routes learn only from the body which table it is about.
            await app_state_of(self).require_host_or_referee(key_of(self))
        deadline, chunks = asyncio.get_running_loop().time() + BODY_SECONDS, super().stream()
        while True:
            try:
                async with asyncio.timeout_at(deadline):
                    chunk = await anext(chunks, None)
            except TimeoutError:
                raise ClientException("That took too long to arrive. Try again.", status_code=408) from None
            if chunk is None:
                return
            deadline += len(chunk) / SLOWEST_BYTES_PER_SECOND
            yield chunk

    async def json(self) -> Any:
        # Decoded, a few megabytes of brackets would take a hundred.
        if sum(map((await self.body()).count, b",[{")) > rate_limits.MAX_VALUES:
            raise ClientException(f"That JSON has more than {rate_limits.MAX_VALUES:,} commas and opening brackets.")
        try:
            value = await super().json()
        except RecursionError:
            raise _too_deep() from None
        level = [value]
        for _ in range(rate_limits.MAX_NESTING + 1):
            # PostgreSQL cannot store this character.
            if any(isinstance(item, str) and "\0" in item for item in level):
                raise ClientException("Text cannot hold a NUL character.")
            if not (nests := [item for item in level if isinstance(item, list | dict)]):
                return value
            level = [inner for nest in nests for inner in (nest.values() if isinstance(nest, dict) else nest)]
        raise _too_deep()


def _too_deep() -> ClientException:
    return ClientException(f"That JSON is nested more than {rate_limits.MAX_NESTING} deep.")


def address_of(connection: AnyConnection) -> str:
    return connection.client.host if connection.client else ""


def admission(app: ASGIApp) -> ASGIApp:
    async def admit(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != ScopeType.HTTP:
            # A socket shows its key in its first message.
            return await app(scope, receive, send)
        request = LimitedRequest(scope, receive, send)
        app_state, route = app_state_of(request), request.route_handler
        app_state.address.admit(request.headers)
        costly = route.opt.get("costly", False)
        async with AsyncExitStack() as stack:
            holder = await stack.enter_async_context(app_state.keyring.presented(key_of(request)))
            rate_limit = app_state.rate_limits.of(holder or address_of(request))
            rate_limit.charge(route.opt.get("price", rate_limits.COSTLY_PRICE if costly else 1))
            if "\0" in scope["path"] or b"%00" in scope["query_string"]:
                raise NotFoundException
            await app_state.expect(holder, request.path_params.get("table"))
            # A small body is read before its turn, so that sending it slowly keeps nobody waiting.
            if request.method != "GET" and route.resolve_request_max_body_size() == rate_limits.MAX_BODY_BYTES:
                await request.body()
            # Strangers can share an address, where a slow reader would keep the page from the rest.
            if holder or costly:
                await stack.enter_async_context(rate_limit.turn(costly))
            if holder:
                stack.enter_context(mark_authenticated(scope))
            await app(scope, receive, send)

    return admit
