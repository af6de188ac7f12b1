import random
import struct
import zlib
from io import BytesIO

import pillow_heif
import pytest
from PIL import Image, ImageCms

from delve.kernel.pictures import MAX_KEPT_BYTES, Crop, crop_in, digest_in
from delve.kernel.prompts import Refusal
from delve.workshop.pictures.encoding import resized, to_kept
from tests.workshop.pictures.kit import (
    BLUE,
    GREEN,
    RED,
    UPRIGHT,
    YELLOW,
    camera_exif,
    file_of,
    quartered,
    quarters,
    size_of,
)

Turn = Image.Transpose
# How a camera lays down an upright picture under each EXIF orientation.
AS_SHOT = {
    2: Turn.FLIP_LEFT_RIGHT,
    3: Turn.ROTATE_180,
    4: Turn.FLIP_TOP_BOTTOM,
    5: Turn.TRANSPOSE,
    6: Turn.ROTATE_90,
    7: Turn.TRANSVERSE,
    8: Turn.ROTATE_270,
}


def heic(image, **options):
    pillow_heif.from_pillow(image).save(file := BytesIO(), enc_params={"preset": "ultrafast"}, **options)
    return file.getvalue()


def chunks(webp):
    place, names = 12, set()
    while place < len(webp):
        name, size = struct.unpack_from("<4sI", webp, place)
        names.add(name)
        place += 8 + size + size % 2
    return names


def test_a_phones_photograph_comes_upright_small_and_without_its_metadata():
    shot = quartered(3024, 4032).transpose(Turn.ROTATE_90)
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    file = file_of(shot, "JPEG", exif=camera_exif(6), icc_profile=profile, comment="Telltale", xmp=b"Telltale")
    kept = to_kept(file + b"Telltale, as a motion photo's film follows it")
    assert (size_of(kept), quarters(kept)) == ((1200, 1600), UPRIGHT)
    assert chunks(kept) == {b"VP8 "} and b"Telltale" not in kept


@pytest.mark.parametrize("orientation", AS_SHOT)
@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_every_orientation_is_turned_upright(kind, orientation):
    kept = to_kept(file_of(quartered().transpose(AS_SHOT[orientation]), kind, exif=camera_exif(orientation)))
    assert (size_of(kept), quarters(kept)) == ((200, 100), UPRIGHT)


def test_a_heic_photograph_is_turned_once():
    kept = to_kept(heic(quartered().transpose(Turn.ROTATE_90), exif=camera_exif(6).tobytes()))
    assert (size_of(kept), quarters(kept), chunks(kept)) == ((200, 100), UPRIGHT, {b"VP8 "})


@pytest.mark.parametrize(
    ("kind", "mode", "options"),
    [
        ("JPEG", "CMYK", {}),
        ("JPEG", "RGB", {"progressive": True}),
        ("JPEG", "RGB", {"exif": b"Exif\0\0MM\0*\xff\xff\xff\xff", "icc_profile": b"nonsense"}),
        ("MPO", "RGB", {"save_all": True, "append_images": [Image.new("RGB", (20, 10))]}),
        ("PNG", "P", {}),
        ("PNG", "RGBA", {}),
        ("GIF", "P", {"save_all": True, "append_images": [Image.new("P", (200, 100))]}),
        ("AVIF", "RGB", {}),
        ("BMP", "RGB", {}),
    ],
)
@pytest.mark.filterwarnings("ignore:Corrupt EXIF")
def test_each_kind_of_file_gives_the_same_picture(kind, mode, options):
    image = quartered().convert(mode, palette=Image.Palette.ADAPTIVE)
    assert quarters(to_kept(file_of(image, kind, **options))) == UPRIGHT


def test_a_scan_of_sixteen_bits_keeps_its_shade():
    kept = to_kept(file_of(Image.new("I;16", (9, 9), 0x8000)))
    assert Image.open(BytesIO(kept)).convert("L").getpixel((4, 4)) == pytest.approx(128, abs=3)


def test_a_token_with_a_clear_background_keeps_it():
    kept = to_kept(file_of(Image.new("RGBA", (50, 50), (9, 9, 9, 0))))
    assert Image.open(BytesIO(resized(kept, "token", Crop()))).getpixel((5, 5))[3] == 0


def test_grain_is_kept_within_the_limit():
    grain = Image.frombytes("RGB", (1600, 1600), random.Random(0).randbytes(3 * 1600**2))
    assert len(to_kept(file_of(grain, "BMP"))) <= MAX_KEPT_BYTES


def test_the_thinnest_picture_is_kept_and_cropped():
    assert size_of(resized(to_kept(file_of(quartered(9000, 1), "JPEG")), "token", Crop(0, 0, 0))) == (256, 256)


@pytest.mark.parametrize(
    ("crop", "colors"),
    [
        ("", UPRIGHT),
        ("-250-250-400", [RED] * 4),
        ("-1000-500-1000", [GREEN, GREEN, YELLOW, YELLOW]),
        ("-0-9999-1", [BLUE] * 4),
    ],
)
def test_a_token_is_the_square_around_its_crop(crop, colors):
    picture = "a" * 64 + crop
    assert digest_in(picture) == "a" * 64
    assert quarters(resized(to_kept(file_of(quartered())), "token", crop_in(picture))) == colors


def test_metadata_that_came_in_an_import_is_not_sent():
    assert b"Telltale" not in resized(file_of(quartered(), "WEBP", exif=camera_exif()), "full", Crop())


def png_header(width, height):
    header = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0)
    return file_of(quartered())[:12] + header + struct.pack(">I", zlib.crc32(header)) + file_of(quartered())[33:]


@pytest.mark.parametrize(
    ("file", "words"),
    [
        (b"", "empty"),
        (b"%PDF-1.7", "not a picture"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'><script>alert(1)</script></svg>", "not a picture"),
        (b"\xff\xd8\xff\xe0", "cut off or damaged"),
        (png_header(6000, 6000), "6,000 by 6,000 pixels, .* 25 megapixels"),
        (png_header(90_000, 90_000), "90,000 by 90,000 pixels"),
    ],
    ids=range(6),
)
def test_what_is_no_sound_picture_is_refused_with_the_cause(file, words):
    with pytest.raises(Refusal, match=words):
        to_kept(file)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP", "HEIC"])
@pytest.mark.filterwarnings("ignore")
def test_a_damaged_file_is_refused_or_read_and_never_crashes(kind):
    image, rng = quartered(), random.Random(kind)
    file = heic(image) if kind == "HEIC" else file_of(image, kind, exif=camera_exif(6))
    with pytest.raises(Refusal, match="cut off or damaged"):
        to_kept(file[: len(file) * 3 // 4])
    for _ in range(40):
        mangled = bytearray(file)
        for _ in range(3):
            mangled[rng.randrange(min(len(file), 600))] = rng.randrange(256)
        try:
            assert max(size_of(to_kept(bytes(mangled)))) <= 1600
        except Refusal:
            continue
