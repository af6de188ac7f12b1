"""These routes let a phone put the table on its home screen. Browsers offer that only over HTTPS."""

import io
from enum import IntEnum
from functools import cache
from typing import Any

from litestar import get
from litestar.datastructures import CacheControlHeader
from litestar.params import FromPath

INK, TORCHLIGHT, PARCHMENT = "#2b2118", "#e9a23b", "#e9dcc0"


class IconSize(IntEnum):
    """An iPhone takes the first size, and Android the others."""

    IPHONE = 180
    SMALL = 192
    LARGE = 512


@get("/manifest.webmanifest", media_type="application/manifest+json", include_in_schema=False)
async def manifest() -> dict[str, Any]:
    return {
        "id": "/",
        "name": "Delve Table",
        "short_name": "Delve",
        "start_url": "/",
        "display": "standalone",
        "background_color": PARCHMENT,
        "theme_color": INK,
        "icons": [
            {"src": f"/icons/{size}", "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
            for size in (IconSize.SMALL, IconSize.LARGE)
            for purpose in ("any", "maskable")
        ],
    }


@cache
def _gate(size: int) -> bytes:
    """Draw a lit doorway as a PNG. It keeps to the middle, since a phone may cut the picture to a circle."""
    from PIL import Image, ImageDraw

    image, file = Image.new("RGB", (1024, 1024), INK), io.BytesIO()
    draw = ImageDraw.Draw(image)
    draw.pieslice((292, 232, 732, 672), 180, 360, fill=TORCHLIGHT)
    draw.rectangle((292, 452, 732, 792), fill=TORCHLIGHT)
    image.resize((size, size), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()


@get(
    "/icons/{size:int}",
    media_type="image/png",
    cache_control=CacheControlHeader(max_age=86_400),
    include_in_schema=False,
    sync_to_thread=True,
)
def icon(size: FromPath[IconSize]) -> bytes:
    return _gate(size)


ROUTES = [manifest, icon]
WIRE = ()
