"""The web application: the API, and the browser client's files."""

import logging
from importlib.metadata import version
from pathlib import Path
from typing import Any

from litestar import Litestar, Response, get
from litestar.config.compression import CompressionConfig
from litestar.datastructures import CacheControlHeader
from litestar.di import Provide
from litestar.exceptions import HTTPException
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.static_files import create_static_files_router

from delve.kernel.prompts import Refusal
from delve.server.access import AnyRequest
from delve.server.features import FEATURES
from delve.server.house import House
from delve.store.database import StoreError

CLIENT = Path(__file__).parent / "static"
MOST_BODY_BYTES = 64_000
HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
    "Referrer-Policy": "no-referrer",
    "X-Content-Type-Options": "nosniff",
}


def _client(status: int) -> Response[bytes]:
    html = (CLIENT / "index.html").read_bytes()
    return Response(html, status_code=status, media_type="text/html", headers={"Cache-Control": "no-cache", **HEADERS})


@get(["/", "/t/{table:str}", "/heroes", "/rules", "/simulator", "/homebrew", "/maps"], include_in_schema=False)
async def page() -> Response[bytes]:
    return _client(200)


def _refuse(_: AnyRequest, error: Exception) -> Response[Any]:
    return Response({"detail": str(error)}, status_code=409)


def _apologize(_: AnyRequest, error: Exception) -> Response[Any]:
    logging.getLogger(__name__).error("A request failed.", exc_info=error)
    return Response({"detail": "Something went wrong in the program, so nothing has changed."}, status_code=500)


def _explain(request: AnyRequest, error: HTTPException) -> Response[Any]:
    if error.status_code == 404 and not request.url.path.startswith(("/api/", "/assets/")):
        # The client says what is wrong with the link.
        return _client(404)
    faults = [f"{fault['key']}: {fault['message']}" for fault in error.extra] if isinstance(error.extra, list) else []
    return Response({"detail": "; ".join(faults) or error.detail}, status_code=error.status_code)


def create_app(house: House) -> Litestar:
    forever = CacheControlHeader(max_age=31_536_000, immutable=True)
    return Litestar(
        [
            *(route for feature in FEATURES for route in feature.ROUTES),
            page,
            create_static_files_router("/assets", [CLIENT / "assets"], cache_control=forever),
        ],
        dependencies={"house": Provide(lambda: house, sync_to_thread=False)},
        exception_handlers={Refusal: _refuse, StoreError: _refuse, HTTPException: _explain, Exception: _apologize},
        on_startup=[house.start],
        on_shutdown=[house.close],
        response_headers=HEADERS,
        request_max_body_size=MOST_BODY_BYTES,
        compression_config=CompressionConfig("gzip"),
        openapi_config=OpenAPIConfig(
            "Delve Table", version("delve-table"), path="/api", render_plugins=[JsonRenderPlugin()]
        ),
    )
