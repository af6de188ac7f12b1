"""`delve map import`, with files as people have them."""

import json
import struct
import zlib

import pytest
from PIL import Image

from delve.workshop.maps import images, importing, limits
from tests.workshop.maps.kit import GREEN, RED, export, painting, saved, two_rooms, walk


@pytest.fixture
def command(tmp_path):
    def arguments(body, *options, name="old_keep.dd2vtt"):
        (tmp_path / name).write_bytes(body)
        return "map", "import", tmp_path / name, "--data", tmp_path / "data", *options

    return arguments


def png_claiming(width, height):
    small = saved(Image.new("1", (2, 2)))
    header = b"IHDR" + struct.pack(">II", width, height) + small[24:29]
    return small[:12] + header + struct.pack(">I", zlib.crc32(header)) + small[33:]


def color(picture, x, y):
    sheet, pixels = images.reopened(picture)
    return pytest.approx(sheet.getpixel((int(x * pixels), int(y * pixels))), abs=8)


def test_it_prints_the_size_and_the_portals(delve, command):
    facts = delve.json(*command(two_rooms(origin=(2, 1))))
    assert (facts["name"], facts["columns"], facts["rows"], facts["portals"]) == (
        "Old keep",
        8,
        5,
        [{"x": 5, "y": 2.5}],
    )


@pytest.mark.parametrize("format", ["PNG", "JPEG", "WEBP"])
def test_a_picture_of_any_format_and_scale_lies_on_its_squares(format):
    picture = saved(painting((4.5, 3), [(2, 1), (3, 1), (3, 2), (2, 2)], pixels=150), format)
    keep, kept = importing.read(export((4.5, 3), picture=picture), "Keep")
    assert (len(keep.map.split()[0]), color(kept, 2.2, 1.2), color(kept, 1.8, 1.2)) == (5, RED, GREEN)


@pytest.mark.parametrize("picture", [b"", saved(Image.new("P", (1, 1)), "GIF")])
def test_a_stripped_picture_leaves_a_plain_map(picture):
    keep, kept = importing.read(two_rooms(picture=picture), "Keep")
    assert (kept, len(keep.portals)) == (None, 1)


@pytest.mark.parametrize(
    "link", ["maps/old_hall.jpg", "old_hall.jpg", "C:\\My, Maps\\old_hall.jpg", "https://maps.example/old_hall.jpg?v=2"]
)
def test_a_picture_that_is_only_named_leaves_a_plain_map_and_a_word_about_it(delve, command, link):
    facts = delve.json(*command(two_rooms(image=link)))
    assert (facts["picture"], len(facts["portals"]), len(facts["warnings"])) == (False, 1, 1)
    assert "only names its picture (old_hall.jpg)" in delve(*command(two_rooms(image=link))).out


def test_a_picture_in_a_data_address_is_read(delve, command):
    facts = delve.json(*command(two_rooms(image="data:image/png;base64," + json.loads(two_rooms())["image"])))
    assert (facts["picture"], facts["warnings"]) == (True, [])


@pytest.mark.parametrize(
    ("ambient", "dark_with_a_candle", "dark_without"),
    [
        ("ffffffff", False, False),
        ("ffffe0b0", False, False),
        ("ff606060", True, False),
        ("ff1a1a2e", True, True),
        ("ff000000", True, True),
        ("#000000", True, True),
        ("FFFFFF", False, False),
        (None, True, False),
        ("dusk", True, False),
        (7, True, False),
    ],
)
def test_the_ambient_light_says_whether_a_map_is_dark(delve, command, ambient, dark_with_a_candle, dark_without):
    for lights, dark in (([(1.5, 1.5, 2)], dark_with_a_candle), ([], dark_without)):
        file = two_rooms(picture=b"", lights=lights, environment={"ambient_light": ambient})
        assert delve.json(*command(file))["dark"] is dark


@pytest.mark.parametrize("crop", [(0.5, 0.5), (0.25, 0.75), (3, 1.25)])
def test_the_squares_of_a_map_cropped_between_grid_lines_are_the_painted_ones(crop):
    room = [(x - crop[0], y - crop[1]) for x, y in [(5, 3), (7, 3), (7, 5), (5, 5), (5, 3)]]
    file = export((8, 6), [room], lights=[(*room[0], 1)], origin=crop, picture=saved(painting((8, 6), room)))
    keep, kept = importing.read(file, "Keep")
    left, top = 5 - int(crop[0]), 3 - int(crop[1])
    inside = {(left + x, top + y) for x in (0, 1) for y in (0, 1)}
    assert (walk(keep, (left, top)), len(keep.walls)) == (inside, 8)
    assert [color(kept, left + far, top + far) for far in (-0.1, 0.1, 1.9, 2.1)] == [GREEN, RED, RED, GREEN]
    assert set(keep.map.split()[0]) == ({"#"} if crop[1] % 1 >= 0.5 else {".", "#"} if crop[0] % 1 else {"."})


def test_a_map_whose_walls_are_ruled_from_its_corner_keeps_that_grid(delve, command):
    facts = delve.json(*command(two_rooms(origin=(0.4, 7.7))))
    assert (facts["columns"], facts["rows"], facts["portals"]) == (8, 5, [{"x": 5, "y": 2.5}])


def test_the_widest_map_is_taken_though_it_is_cropped_between_grid_lines(delve, command):
    assert delve.json(*command(export((100, 3), origin=(0.2, 0))))["columns"] == 100


def test_a_huge_square_is_scaled_like_any_other():
    picture = painting((2, 1), [(0.5, 0), (1, 0), (1, 1), (0.5, 1)], pixels=1500).convert(
        "P", palette=Image.Palette.ADAPTIVE
    )
    _, kept = importing.read(saved(picture), "Glade", importing.GridSpec(columns=2))
    assert [color(kept, x, 0.5) for x in (0.4, 0.6, 0.95, 1.05)] == [GREEN, RED, RED, GREEN]


def test_only_the_size_is_needed():
    file = json.dumps({"format": "1.0", "resolution": {"map_size": {"x": 3.0, "y": "2"}}, "lights": None})
    assert importing.read(file.encode("utf-8-sig"), "Field").encounter.map == ".@.\n...\n"


@pytest.mark.parametrize("ruling", [{"square": 50, "left": 120, "top": 30}, {"columns": 5, "left": 20, "top": 30}])
def test_a_grid_is_laid_on_a_plain_picture(ruling):
    picture = painting((270, 180), [(70, 80), (120, 80), (120, 130), (70, 130)], pixels=1)
    keep, kept = importing.read(saved(picture), "Glade", importing.GridSpec(**ruling))
    assert [len(row) for row in keep.map.split()] == [5] * 3
    assert (color(kept, 1.2, 1.2), color(kept, 1.8, 1.8), color(kept, 0.7, 1.5)) == (RED, RED, GREEN)


def test_a_map_too_small_to_play_on_says_so(delve, command):
    assert "do not offer it. There is no room" in delve(*command(export((2, 2)))).out


def test_a_photograph_is_turned_upright(delve, command):
    turned = Image.Exif()
    turned[0x0112] = 6
    facts = delve.json(*command(saved(painting((4, 2)), "JPEG", exif=turned), "--square", 64, name="photo.jpg"))
    assert (facts["columns"], facts["rows"], facts["portals"]) == (2, 4, [])


def test_the_longest_picture_is_taken():
    keep, _ = importing.read(saved(Image.new("1", (16_384, 200))), "Road", importing.GridSpec(columns=100))
    assert len(keep.map.split()[0]) == 100


PLAIN = saved(Image.effect_noise((200, 200), 50))
REFUSALS = {
    "empty": (b"", (), "empty"),
    "cut off": (two_rooms()[:-200], (), "cut off"),
    "cut-off picture inside": (two_rooms(picture=PLAIN[:9000]), (), "cut off"),
    "cut-off picture": (PLAIN[:9000], ("--columns", 4), "cut off"),
    "no picture inside": (two_rooms(picture=b"words"), (), "not a PNG"),
    "something else": (b"PK\3\4\xff\xfe", (), "neither"),
    "deep": (b"[" * 100_000, (), "neither"),
    "other JSON": (b'{"name": "Ez"}', (), "resolution"),
    "Dungeondraft project": (b'{"world": {"levels": {}}, "header": {}}', (), "Dungeondraft, choose Export"),
    "large Dungeondraft project": (
        b'{\n\t"header": {"creation_build": "1.1"}, "world": [' + b"0," * 1_000_001 + b"0]}",
        (),
        "Dungeondraft, choose Export",
    ),
    "Foundry scene": (b'{"grid": {"size": 100}, "walls": [], "_stats": {}}', (), "a Foundry scene"),
    "old Foundry scene": (b'{"grid": 100, "gridDistance": 5, "walls": [], "flags": {}}', (), "a Foundry scene"),
    "Dungeon Alchemist": (b'{"grid": 150, "gridDistance": 5, "walls": []}', (), "In Dungeon Alchemist, export"),
    "Dungeon Alchemist for Roll20": (b'!dungeonalchemist {"walls": []}', (), "In Dungeon Alchemist, export"),
    "One Page Dungeon": (b'{"rects": [], "doors": []}', (), "One Page Dungeon is damaged"),
    "PDF": (b"%PDF-1.7\n", (), "a PDF. Save"),
    "TIFF": (saved(painting((1, 1)), "TIFF"), (), "Save it as a PNG"),
    "BMP": (saved(painting((1, 1)), "BMP"), (), "Save it as a PNG"),
    "SVG": (b'<?xml version="1.0"?>\n<svg></svg>', (), "Save it as a PNG"),
    "video": (b"\0\0\0\x18ftypmp42", (), "a video"),
    "endless": (export((3, 3), [[(0, 0), (float("inf"), 1)]]), (), "line_of_sight"),
    "too many squares": (export((101, 3)), (), "101 by 3 squares"),
    "too many values": (b"[" + b"0," * 1_000_001, (), "1,000,000 values"),
    "too many walls": (export((100, 9), [[(0, y / 30), (100, y / 30)] for y in range(101)]), (), "10,000 pieces"),
    "bomb": (png_claiming(60_000, 60_000), ("--columns", 9), "60,000 by 60,000 pixels"),
    "bomb inside": (two_rooms(picture=png_claiming(16_385, 9)), (), "16,384 a side"),
    "no grid": (PLAIN, (), "needs a grid"),
    "no number": (PLAIN, ("--square", "nan"), "grid's numbers"),
    "squares too large": (PLAIN, ("--square", 900), "do not fit"),
    "two grids": (two_rooms(), ("--columns", 4), "its own grid"),
}


@pytest.mark.parametrize(("body", "options", "cause"), REFUSALS.values(), ids=REFUSALS)
def test_a_bad_file_is_refused_and_nothing_is_kept(delve, command, tmp_path, body, options, cause):
    assert cause in delve.refusal(*command(body, *options))
    assert not (tmp_path / "data").exists()


def test_an_oversized_or_missing_file_is_refused(delve, command):
    arguments = command(b"")
    with arguments[2].open("wb") as file:
        file.truncate(limits.MAX_BYTES + 1)
    assert "larger than 100 MB" in delve.refusal(*arguments)
    arguments[2].unlink()
    assert "Cannot read" in delve.refusal(*arguments)
