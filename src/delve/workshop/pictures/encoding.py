"""This module turns an uploaded picture into the one that is kept, and that one into the sizes that are sent.

What is kept is a WebP of pixels alone: upright, in sRGB, and no larger than a screen needs. Pillow lets other threads
run while it decodes, scales and encodes, so moves go on meanwhile.
"""

import struct
from contextlib import suppress
from io import BytesIO
from threading import Lock
from typing import Literal

from PIL import ExifTags, Image, ImageCms, ImageOps

from delve.kernel.pictures import MAX_KEPT_BYTES, Crop
from delve.kernel.prompts import Refusal
from delve.workshop.maps import images

MAX_BYTES = 20_000_000
MAX_MEGAPIXELS = {"JPEG": 51, "MPO": 51, "WEBP": 13, "AVIF": 13}
"""These keep decoding within about 300 MB. A JPEG can be scaled down as it is read."""
USUAL_MAX_MEGAPIXELS = 25
FORMATS = ["JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP"]
HEIF_BRANDS = (b"heic", b"heix", b"heim", b"heis", b"hevc", b"hevx", b"mif1", b"msf1")
NO_PICTURE = "That is not a picture that can be read. Use a JPEG, PNG, HEIC, WebP, AVIF, GIF or BMP file."
DAMAGED = "The picture is cut off or damaged. Save or copy it again."

Size = Literal["token", "small", "full"]
SIDES: dict[Size, int] = {"token": 256, "small": 640, "full": 1600}
PRINTED_SIDE = 512

_one_at_a_time = Lock()


def to_kept(file: bytes) -> bytes:
    """Return the file to store for an uploaded picture, or refuse it."""
    with _one_at_a_time, images.decoding(DAMAGED):
        image = _opened(file)
        # A JPEG is read at a half, a quarter or an eighth of its size, if that is still enough.
        shrink = SIDES["full"] / max(image.size)
        image.draft(None, (max(1, int(image.width * shrink)), max(1, int(image.height * shrink))))
        image.load()
        profile, turn = image.info.get("icc_profile"), _orientation(image)
        image = _scalable(image)
        image.thumbnail((SIDES["full"],) * 2, Image.Resampling.LANCZOS)
        image = _pixels_of(_in_srgb(image, profile))
        image.getexif()[ExifTags.Base.Orientation] = turn
        image = _pixels_of(ImageOps.exif_transpose(image))
        # Only grain is ever over the limit, and it loses little by being smaller.
        while len(kept := _webp(image)) > MAX_KEPT_BYTES:
            image = ImageOps.scale(image, 0.75)
        return kept


def _opened(file: bytes) -> Image.Image:
    if file[4:8] == b"ftyp" and file[8:12] in HEIF_BRANDS and b"avif" not in file[12:64]:
        return _opened_heif(file)
    if image := images.header_of(file, FORMATS, DAMAGED):
        _check_megapixels(image.size, image.format or "")
        return image
    if not file:
        raise Refusal("That file is empty.")
    raise Refusal(DAMAGED if file.startswith((b"\xff\xd8\xff", b"\x89PNG", b"GIF8")) else NO_PICTURE)


def _opened_heif(file: bytes) -> Image.Image:
    # The decoder is large, and most servers never need it.
    import pillow_heif

    if len(heif := pillow_heif.open_heif(file)) == 0:
        raise Refusal(DAMAGED)
    _check_megapixels(heif.size, "HEIC")
    # The decoder turns the picture upright itself.
    image = Image.frombuffer(heif.mode, heif.size, heif.data, "raw", heif.mode, heif.stride, 1)
    image.info = {"icc_profile": heif.info.get("icc_profile")}
    return image


def _check_megapixels(size: tuple[int, int], kind: str) -> None:
    if min(size) < 1:
        raise Refusal(DAMAGED)
    most = MAX_MEGAPIXELS.get(kind, USUAL_MAX_MEGAPIXELS)
    if size[0] * size[1] > most * 1_000_000:
        raise Refusal(
            f"The picture is {size[0]:,} by {size[1]:,} pixels, and the most for its kind is {most} megapixels. "
            "Make it smaller, or take a screenshot of it."
        )


def _orientation(image: Image.Image) -> int:
    """Return which way up a picture's EXIF says that it is. A damaged record leaves it as it lies."""
    with suppress(SyntaxError, ValueError, OSError, struct.error):
        if (turn := image.getexif().get(ExifTags.Base.Orientation, 1)) in range(2, 9):
            return int(turn)
    return 1


def _scalable(image: Image.Image) -> Image.Image:
    """Return the picture in a mode that scales smoothly and has eight bits to a channel."""
    if image.mode.startswith("I"):
        return image.point(lambda shade: shade / 256).convert("L")
    mode = "RGBA" if image.has_transparency_data else image.mode if image.mode in ("L", "CMYK") else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _in_srgb(image: Image.Image, profile: bytes | None) -> Image.Image:
    """Return the picture with its colors as its profile meant them, since the profile is not kept."""
    mode = "RGBA" if image.mode == "RGBA" else "RGB"
    if profile:
        with suppress(ImageCms.PyCMSError, OSError):
            source = ImageCms.ImageCmsProfile(BytesIO(profile))
            if converted := ImageCms.profileToProfile(image, source, ImageCms.createProfile("sRGB"), outputMode=mode):
                return converted
    return image.convert(mode)


def _pixels_of(image: Image.Image) -> Image.Image:
    return Image.frombytes(image.mode, image.size, image.tobytes())


def _webp(image: Image.Image) -> bytes:
    return images.encoded(image, "WEBP", quality=85, method=2)


def _reopened(kept: bytes) -> Image.Image:
    """Open a kept picture. An imported table could have brought anything in its place."""
    image = images.header_of(kept, ["WEBP"], DAMAGED)
    if image is None or max(image.size) > SIDES["full"]:
        raise Refusal(DAMAGED)
    return image


def _cropped(image: Image.Image, crop: Crop, side: int) -> Image.Image:
    across = max(1, min(image.size) * crop.size / 1000)
    left = min(max(0, image.width * crop.x / 1000 - across / 2), image.width - across)
    top = min(max(0, image.height * crop.y / 1000 - across / 2), image.height - across)
    return image.resize((side, side), Image.Resampling.LANCZOS, (left, top, left + across, top + across))


def resized(kept: bytes, size: Size, crop: Crop) -> bytes:
    """Return a kept picture as it is sent. A token is the square around its crop, which the client draws round.

    Even the full size is encoded afresh, since an imported table could have brought anything along with the pixels.
    """
    with images.decoding(DAMAGED):
        image = _reopened(kept)
        if size == "token":
            image = _cropped(image, crop, SIDES[size])
        else:
            image.thumbnail((SIDES[size],) * 2, Image.Resampling.LANCZOS)
        return _webp(_pixels_of(image))


def for_printing(kept: bytes, crop: Crop) -> bytes:
    """Return the square around a kept picture's crop, as a JPEG on white."""
    with images.decoding(DAMAGED):
        square = _cropped(_reopened(kept), crop, PRINTED_SIDE).convert("RGBA")
    paper = Image.new("RGB", square.size, "white")
    paper.paste(square, mask=square)
    return images.encoded(paper, "JPEG", quality=90)
