"""A picture is decoded within the memory that docs/maps.md states, or is refused first."""

import struct
import subprocess
import sys

import pytest
from PIL import Image

from delve.kernel.prompts import Refusal
from delve.workshop.maps import images, importing
from tests.workshop.maps.kit import export, saved

STATED = 1.3e9
IMPORT = """
import re, sys
from pathlib import Path
from delve.cli.main import run
try:
    run()
finally:
    print(re.search(r"VmHWM:\\s*(\\d+)", Path("/proc/self/status").read_text())[1])
"""


def webp_claiming(side):
    small = saved(Image.new("RGB", (2, 2)), "WEBP", lossless=True)
    return small[:21] + struct.pack("<I", side - 1 | side - 1 << 14) + small[25:]


def jpeg_claiming(side, mode="RGB", **options):
    small = saved(Image.new(mode, (24, 24)), "JPEG", **options)
    return small.replace(struct.pack(">BHH", 8, 24, 24), struct.pack(">BHH", 8, side, side), 1)


def turned():
    exif = Image.Exif()
    exif[0x0112] = 6
    return exif


def gif_claiming(side):
    """Its frame is to be cleared after it is shown, for which Pillow fills a canvas on opening the file."""
    size = struct.pack("<HH", side, side)
    return b"GIF89a" + size + b"\0\0\0" + b"!\xf9\4\x08\0\0\0\0" + b",\0\0\0\0" + size + b"\0\2\2L\1\0;"


TOO_LARGE = {
    "WebP": (webp_claiming(16_380), "WebP of more than 8,192 by 8,192"),
    "progressive JPEG": (jpeg_claiming(12_386, progressive=True), "progressive JPEG of more than 12,385"),
    "progressive CMYK": (jpeg_claiming(9_460, "CMYK", progressive=True), "progressive JPEG of more than 9,459"),
    "a scan for each channel": (
        jpeg_claiming(16_000).replace(b"\xff\xda\0\x0c\3\1\0\2\x11\3\x11", b"\xff\xda\0\x08\1\1\0"),
        "progressive JPEG",
    ),
    "turned": (jpeg_claiming(11_586, exif=turned()), "turned photograph of more than 11,585"),
    "GIF": (gif_claiming(65_000), "16,384 pixels a side"),
}


@pytest.mark.parametrize(("picture", "cause"), TOO_LARGE.values(), ids=TOO_LARGE)
def test_a_picture_that_would_take_too_much_memory_is_refused_before_it_is_decoded(picture, cause, monkeypatch):
    monkeypatch.delattr(Image.core, "new")
    monkeypatch.delattr(Image.core, "fill")
    with pytest.raises(Refusal, match=cause):
        importing.read(picture, "Glade", importing.GridSpec(columns=20))
    if "turned" not in cause:
        with pytest.raises(Refusal, match=cause):
            importing.read(export((20, 20), picture=picture), "Keep")
    assert images.reopened(picture) is None


def test_a_large_file_leaves_less_memory_for_its_picture(monkeypatch):
    picture = jpeg_claiming(16_384) + bytes(40 << 20)
    monkeypatch.delattr(Image.core, "new")
    with pytest.raises(Refusal, match="more than 15,995 by 15,995 in so large a file"):
        importing.read(picture, "Glade", importing.GridSpec(columns=20))
    with pytest.raises(Refusal, match="in so large a file"):
        importing.read(export((20, 20), picture=picture), "Keep")


LARGEST = {
    "PNG": ("RGBA", 16_384, "PNG", {"compress_level": 1}),
    "JPEG": ("RGB", 16_384, "JPEG", {}),
    "progressive JPEG": ("RGB", 12_385, "JPEG", {"progressive": True}),
    "progressive CMYK": ("CMYK", 9_459, "JPEG", {"progressive": True}),
    "turned": ("RGB", 11_585, "JPEG", {"exif": turned()}),
    "WebP": ("RGBA", 8_192, "WEBP", {"lossless": True, "method": 0}),
}


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="It reads the peak from /proc.")
@pytest.mark.parametrize("columns", [1, 64])
@pytest.mark.parametrize(("mode", "side", "format", "options"), LARGEST.values(), ids=LARGEST)
def test_the_largest_picture_of_each_kind_stays_within_the_stated_memory(
    tmp_path, mode, side, format, options, columns
):
    file = tmp_path / "largest"
    file.write_bytes(saved(Image.new(mode, (side, side), "green"), format, **options))
    arguments = ["map", "import", file, "--columns", str(columns), "--data", tmp_path / "data"]
    run = subprocess.run([sys.executable, "-c", IMPORT, *arguments], capture_output=True, text=True, check=True)
    peak = int(run.stdout.split()[-1]) * 1024
    print(f"{peak / 1e9:.2f} GB")
    assert peak <= STATED


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="It reads the peak from /proc.")
def test_the_largest_picture_in_the_largest_file_stays_within_the_stated_memory(tmp_path):
    picture = saved(Image.new("RGBA", (14_979, 14_979), "green"), compress_level=1)
    file = tmp_path / "largest.dd2vtt"
    file.write_bytes(export((64, 64), picture=picture.ljust(74 << 20, b"\0")))
    arguments = ["map", "import", file, "--data", tmp_path / "data"]
    run = subprocess.run([sys.executable, "-c", IMPORT, *arguments], capture_output=True, text=True, check=True)
    assert int(run.stdout.split()[-1]) * 1024 <= STATED
