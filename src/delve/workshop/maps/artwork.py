"""Turns a picture as it came into the one that is kept: a JPEG with a whole number of its blocks to a square."""

import math
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageOps, UnidentifiedImageError

from delve.kernel.prompts import Refusal
from delve.workshop.maps.limits import MOST_PIXELS

BLOCK = 8
"""JPEG codes each block of so many pixels a side apart from all others, when color is not subsampled."""
MOST_KEPT = 4096
LEAST_TO_A_SQUARE, MOST_TO_A_SQUARE = 32, 96
THUMBNAIL = (480, 480)
VOID = "#16110c"
FORMATS = ["PNG", "JPEG", "WEBP", "GIF"]

# Pillow's own limit is lower than ours, which `opened` checks before anything is decoded.
Image.MAX_IMAGE_PIXELS = None


class Fit(NamedTuple):
    """How the grid lies on a picture: a square's size and the first square's corner, as shares of the picture."""

    width: float
    height: float
    left: float = 0
    top: float = 0

    @property
    def extent(self) -> tuple[float, float]:
        return (1 - self.left) / self.width, (1 - self.top) / self.height

    @property
    def squares(self) -> tuple[int, int]:
        """A sliver at the right or the bottom is only rounding."""
        across, down = self.extent
        return max(1, math.ceil(across - 0.05)), max(1, math.ceil(down - 0.05))


@contextmanager
def _decoding() -> Iterator[None]:
    try:
        yield
    except (OSError, SyntaxError, ValueError, EOFError):
        raise Refusal("The picture is cut off or damaged. Export or copy it again.") from None
    except MemoryError:
        raise Refusal("This computer has too little memory for that picture. Export it smaller.") from None


def opened(file: bytes) -> Image.Image | None:
    """Only the header is read. None if the file is no picture."""
    with _decoding():
        try:
            image = Image.open(BytesIO(file), formats=FORMATS)
        except UnidentifiedImageError:
            return None
    if max(image.size) > MOST_PIXELS:
        raise Refusal(
            f"The picture is {image.width:,} by {image.height:,} pixels, and the most is {MOST_PIXELS:,} a side."
        )
    return image


def upright(image: Image.Image) -> Image.Image:
    """As a browser shows it."""
    with _decoding():
        ImageOps.exif_transpose(image, in_place=True)
    return image


def kept(image: Image.Image, fit: Fit) -> bytes:
    """Each square is scaled apart, so that no color runs across a wall on a grid line."""
    columns, rows = fit.squares
    wanted = min(image.width * fit.width, MOST_TO_A_SQUARE, MOST_KEPT / max(columns, rows))
    pixels = max(LEAST_TO_A_SQUARE, round(wanted) // BLOCK * BLOCK)
    sheet = Image.new("RGB", (columns * pixels, rows * pixels), VOID)
    across = [round((fit.left + x * fit.width) * image.width) for x in range(columns + 1)]
    down = [round((fit.top + y * fit.height) * image.height) for y in range(rows + 1)]
    with _decoding():
        for y, x in product(range(rows), range(columns)):
            square = image.crop((across[x], down[y], max(across[x + 1], across[x] + 1), max(down[y + 1], down[y] + 1)))
            if square.mode == "I;16":
                square = square.point(lambda shade: shade / 256)
            square = square.convert("RGBA").resize((pixels, pixels), Image.Resampling.LANCZOS, reducing_gap=2)
            sheet.paste(square, (x * pixels, y * pixels), square)
    # A square is an inch, as on paper, so the picture carries its own scale.
    return encoded(sheet, "JPEG", quality=88, subsampling=0, dpi=(pixels, pixels))


def encoded(image: Image.Image, format: str, **options: object) -> bytes:
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def scale(file: bytes) -> int | None:
    """A kept picture's pixels to a square. None for anything else, which a table's file could have brought."""
    with suppress(Refusal):
        image = opened(file)
        if image and image.format == "JPEG" and max(image.size) <= MOST_KEPT:
            pixels = image.info.get("dpi", (0,))[0]
            return int(pixels) if pixels in range(LEAST_TO_A_SQUARE, MOST_TO_A_SQUARE + 1, BLOCK) else None
    return None


def reopened(file: bytes) -> tuple[Image.Image, int] | None:
    with suppress(Refusal), _decoding():
        if pixels := scale(file):
            return Image.open(BytesIO(file)).convert("RGB"), pixels
    return None


def redrawn(file: bytes, small: bool) -> bytes:
    """A kept picture's pixels and nothing else, since a table's file could have brought anything with them."""
    with _decoding():
        image = Image.open(BytesIO(file))
        if small:
            image.thumbnail(THUMBNAIL)
        pixels = image.convert("RGB")
    pixels.info = {}
    return encoded(pixels, "JPEG", quality=75 if small else 88)
