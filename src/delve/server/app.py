"""The web application serves the API and the browser client's files."""

import logging
import mimetypes
from importlib.metadata import version
from pathlib import Path
from typing import Any

from litestar import Litestar, Response, get
from litestar.config.compression import CompressionConfig
from litestar.datastructures import CacheControlHeader, State
from litestar.di import Provide
from litestar.exceptions import HTTPException
from litestar.exceptions.http_exceptions import RequestEntityTooLarge
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme
from litestar.static_files import create_static_files_router
from litestar.types import Message, Scope

from delve.kernel.prompts import Refusal
from delve.server.routes.index import FEATURES
from delve.server.security.guards import AnyRequest
from delve.server.security.middleware import LimitedRequest, admission
from delve.server.security.rate_limits import MAX_BODY_BYTES
from delve.server.state import AppState
from delve.store.database import StoreError

CLIENT = Path(__file__).parent / "static"
FILE_PRICE = 4
FILE_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}
"""Python would ask the Windows registry, where an editor may have made scripts plain text. Browsers refuse those."""
HEADERS = {
    b"cache-control": b"no-store",
    b"content-security-policy": (
        b"default-src 'self'; img-src 'self' data: blob:; "
        b"object-src 'none'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    b"referrer-policy": b"no-referrer",
    b"x-content-type-options": b"nosniff",
}


async def _add_headers(message: Message, _: Scope) -> None:
    """Add the security headers to every response, refusals too, wherever a route has not chosen its own."""
    if message["type"] == "http.response.start":
        own = {name.lower() for name, _ in message["headers"]}
        message["headers"] = [*message["headers"], *(header for header in HEADERS.items() if header[0] not in own)]


def _client(status: int) -> Response[bytes]:
    html = (CLIENT / "index.html").read_bytes()
    return Response(html, status_code=status, media_type="text/html")


@get(["/", "/t/{table:str}", "/heroes", "/rules", "/simulator", "/homebrew", "/maps"], include_in_schema=False)
async def page() -> Response[bytes]:
    return _client(200)


def _refuse(_: AnyRequest, error: Exception) -> Response[Any]:
    return Response({"detail": str(error)}, status_code=409)


def _apologize(_: AnyRequest, error: Exception) -> Response[Any]:
    logging.getLogger(__name__).error("A request failed.", exc_info=error)
    return Response({"detail": "Something went wrong in the program, so nothing has changed."}, status_code=500)


def _explain(request: AnyRequest, error: HTTPException) -> Response[Any]:
    if error.status_code == 404 and not request.scope["path"].startswith(("/api/", "/assets/")):
        # The client says what is wrong with the link.
        return _client(404)
    faults = [f"{fault['key']}: {fault['message']}" for fault in error.extra] if isinstance(error.extra, list) else []
    detail = "; ".join(faults) or error.detail
    if isinstance(error, RequestEntityTooLarge):
        detail = f"That is too large. The most is {request.route_handler.resolve_request_max_body_size():,} bytes."
    if not request.scope["path"].startswith("/api/") and "text/html" in request.headers.get("accept", ""):
        return Response(detail, status_code=error.status_code, media_type="text/plain")
    return Response({"detail": detail}, status_code=error.status_code, headers=error.headers)


def create_app(app_state: AppState) -> Litestar:
    for ending, media_type in FILE_TYPES.items():
        mimetypes.add_type(media_type, ending)
    forever = CacheControlHeader(max_age=31_536_000, immutable=True)
    return Litestar(
        [
            *(route for feature in FEATURES for route in feature.ROUTES),
            page,
            create_static_files_router(
                "/assets", [CLIENT / "assets"], cache_control=forever, opt={"price": FILE_PRICE}
            ),
        ],
        dependencies={"app_state": Provide(lambda: app_state, sync_to_thread=False)},
        exception_handlers={Refusal: _refuse, StoreError: _refuse, HTTPException: _explain, Exception: _apologize},
        on_startup=[app_state.start],
        on_shutdown=[app_state.close],
        state=State({"app_state": app_state}),
        middleware=[admission],
        request_class=LimitedRequest,
        before_send=[_add_headers],
        request_max_body_size=MAX_BODY_BYTES,
        compression_config=CompressionConfig("gzip", gzip_compress_level=4, exclude_opt_key="uncompressed"),
        openapi_config=OpenAPIConfig(
            "Delve Table",
            version("delve-table"),
            path="/api",
            render_plugins=[JsonRenderPlugin()],
            use_handler_docstrings=True,
            components=Components(security_schemes={"key": SecurityScheme(type="http", scheme="bearer")}),
            security=[{"key": []}],
        ),
    )
