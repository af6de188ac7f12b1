"""This module turns an uploaded picture into the one that is kept: a JPEG with a whole number of blocks to a square."""

import math
import re
import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from io import BytesIO
from itertools import product
from typing import NamedTuple

from PIL import ExifTags, Image, ImageOps, JpegImagePlugin, UnidentifiedImageError

from delve.kernel.prompts import Refusal
from delve.workshop.maps.limits import MAX_MEMORY, MAX_PIXELS

BLOCK = 8
"""JPEG codes each block of so many pixels a side apart from all others, when color is not subsampled."""
MAX_KEPT = 4096
LEAST_TO_A_SQUARE, MAX_TO_A_SQUARE = 32, 96
THUMBNAIL = (480, 480)
VOID = "#16110c"
FORMATS = ["PNG", "JPEG", "WEBP", "GIF"]
DAMAGED = "The picture is cut off or damaged. Export or copy it again."
SAMPLED = 1024
"""A square of more pixels a side than this is sampled, not copied, since scaling it takes three copies."""

# `open_header` checks our limits, but Pillow's must stand too: merely opening a GIF can fill a canvas of its size.
Image.MAX_IMAGE_PIXELS = MAX_PIXELS**2
warnings.filterwarnings("ignore", category=Image.DecompressionBombWarning)


class Fit(NamedTuple):
    """A fit says how the grid lies on a picture: a square's size and the first one's corner, as shares
    of the picture.
    """

    width: float
    height: float
    left: float = 0
    top: float = 0

    @property
    def corner(self) -> tuple[float, float]:
        """Return the picture's top left corner in squares, as `extent` gives the opposite one."""
        return -self.left / self.width, -self.top / self.height

    @property
    def extent(self) -> tuple[float, float]:
        return (1 - self.left) / self.width, (1 - self.top) / self.height

    @property
    def squares(self) -> tuple[int, int]:
        """Return the numbers of columns and rows. A sliver at the right or the bottom is only rounding, and is not
        counted.
        """
        across, down = self.extent
        return max(1, math.ceil(across - 0.05)), max(1, math.ceil(down - 0.05))


@contextmanager
def decoding(damaged: str = DAMAGED) -> Iterator[None]:
    try:
        yield
    except (OSError, SyntaxError, ValueError, EOFError, RuntimeError):
        raise Refusal(damaged) from None
    except (Image.DecompressionBombError, Image.DecompressionBombWarning):
        raise Refusal(f"The picture is too large: the most is {MAX_PIXELS:,} pixels a side.") from None
    except MemoryError:
        raise Refusal("This computer has too little memory for that picture. Export it smaller.") from None


def header_of(file: bytes, formats: list[str], damaged: str = DAMAGED) -> Image.Image | None:
    """Read only a picture's header, and refuse one with too long a side. Return None if the file is no picture."""
    if header := re.match(rb"\x89PNG.{8}IHDR(.{8})", file, re.DOTALL):
        # Some versions of Pillow fill an animated PNG's canvas on opening it.
        _check_sides(*struct.unpack(">II", header[1]))
    with decoding(damaged):
        try:
            image = Image.open(BytesIO(file), formats=formats)
        except UnidentifiedImageError:
            return None
    _check_sides(*image.size)
    return image


def open_header(file: bytes, formats: list[str] = FORMATS, memory: int = MAX_MEMORY) -> Image.Image | None:
    """Read only a map's header, and refuse one that is too large to decode in `memory` bytes."""
    if (image := header_of(file, formats)) is None:
        return None
    if image.format == "WEBP":
        # The decoder keeps two canvases, and Pillow makes two copies.
        _check_memory(image, 16, memory, "WebP", "Save it as a PNG")
    elif isinstance(image, JpegImagePlugin.JpegImageFile) and _has_several_scans(image, file):
        # The decoder keeps two bytes for every sample until the last scan.
        samples = [across * down for _, across, down, _ in image.layer]
        cost = _pixel_bytes(image) + 2 * sum(samples) / max([1, *samples])
        _check_memory(image, cost, memory, "progressive JPEG", "Save it as a PNG or a baseline JPEG")
    else:
        _check_memory(image, _pixel_bytes(image), memory, "picture", "Save it as a smaller file")
    return image


def _check_sides(width: int, height: int) -> None:
    if max(width, height) > MAX_PIXELS:
        raise Refusal(f"The picture is {width:,} by {height:,} pixels, and the most is {MAX_PIXELS:,} a side.")


def _has_several_scans(image: JpegImagePlugin.JpegImageFile, file: bytes) -> bool:
    """Say whether a JPEG comes in several scans. Even one not marked as progressive may have a scan of only some
    channels.
    """
    partial_scans = (b"\xff\xda" + struct.pack(">HB", 6 + 2 * count, count) for count in range(1, image.layers))
    return bool(image.info.get("progressive")) or any(scan in file for scan in partial_scans)


def _pixel_bytes(image: Image.Image) -> int:
    return {"1": 1, "L": 1, "P": 1, "I;16": 2}.get(image.mode, 4)


def _check_memory(image: Image.Image, bytes_a_pixel: float, memory: int, kind: str, advice: str) -> None:
    most = int(memory / bytes_a_pixel)
    if image.width * image.height > most:
        side = math.isqrt(most)
        where = " in so large a file" if memory < MAX_MEMORY else ""
        raise Refusal(
            f"The picture is {image.width:,} by {image.height:,} pixels, and a {kind} of more than {side:,} by"
            f" {side:,}{where} takes too much memory. {advice}, or export it with fewer pixels to a square."
        )


def upright(image: Image.Image, memory: int) -> Image.Image:
    """Turn the picture as its EXIF orientation says, which is how a browser shows it."""
    with decoding():
        if image.getexif().get(ExifTags.Base.Orientation) in range(2, 9):
            _check_memory(image, 2 * _pixel_bytes(image), memory, "turned photograph", "Save it upright")
            ImageOps.exif_transpose(image, in_place=True)
    return image


def _cut_out(image: Image.Image, box: tuple[int, int, int, int]) -> Image.Image:
    size = box[2] - box[0], box[3] - box[1]
    if max(size) <= SAMPLED:
        return image.crop(box)
    return image.transform((min(size[0], SAMPLED), min(size[1], SAMPLED)), Image.Transform.EXTENT, box)


def to_stored_jpeg(image: Image.Image, fit: Fit) -> bytes:
    """Return the JPEG to store. Each square is scaled apart, so that no color runs across a wall on a grid line."""
    columns, rows = fit.squares
    wanted = min(image.width * fit.width, MAX_TO_A_SQUARE, MAX_KEPT / max(columns, rows))
    pixels = max(LEAST_TO_A_SQUARE, round(wanted) // BLOCK * BLOCK)
    sheet = Image.new("RGB", (columns * pixels, rows * pixels), VOID)
    across = [round((fit.left + x * fit.width) * image.width) for x in range(columns + 1)]
    down = [round((fit.top + y * fit.height) * image.height) for y in range(rows + 1)]
    with decoding():
        for y, x in product(range(rows), range(columns)):
            box = across[x], down[y], max(across[x + 1], across[x] + 1), max(down[y + 1], down[y] + 1)
            square = _cut_out(image, box)
            if square.mode == "I;16":
                square = square.point(lambda shade: shade / 256)
            mode = "RGBA" if square.has_transparency_data else "RGB"
            square = square.convert(mode).resize((pixels, pixels), Image.Resampling.LANCZOS, reducing_gap=2)
            sheet.paste(square, (x * pixels, y * pixels), square if mode == "RGBA" else None)
    # A square is an inch, as on paper, so the picture carries its own scale.
    return encoded(sheet, "JPEG", quality=88, subsampling=0, dpi=(pixels, pixels))


def encoded(image: Image.Image, format: str, **options: object) -> bytes:
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def scale(file: bytes) -> int | None:
    """Return a kept picture's pixels to a square, or None for any other file, which an imported table could have
    brought.
    """
    with suppress(Refusal):
        image = open_header(file, ["JPEG"])
        if image and image.format == "JPEG" and max(image.size) <= MAX_KEPT:
            pixels = image.info.get("dpi", (0,))[0]
            return int(pixels) if pixels in range(LEAST_TO_A_SQUARE, MAX_TO_A_SQUARE + 1, BLOCK) else None
    return None


def reopened(file: bytes) -> tuple[Image.Image, int] | None:
    with suppress(Refusal), decoding():
        if pixels := scale(file):
            return Image.open(BytesIO(file)).convert("RGB"), pixels
    return None


def redrawn(file: bytes, small: bool) -> bytes:
    """Encode a kept picture's pixels and nothing else, since an imported table could have brought
    anything with them.
    """
    with decoding():
        image = Image.open(BytesIO(file))
        if small:
            image.thumbnail(THUMBNAIL)
        pixels = image.convert("RGB")
    pixels.info = {}
    return encoded(pixels, "JPEG", quality=75 if small else 88)
