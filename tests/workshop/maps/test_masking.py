"""What a player is sent does not depend on anything that the party has not seen."""

import math
from io import BytesIO

import pytest
from PIL import Image

from delve.games.multiverse.map import grid
from delve.games.multiverse.stats import vision
from delve.workshop.maps import images, importing, masking
from tests.workshop.maps.kit import GREEN, RED, export, ground, painting, parted, saved

BLUE = (0, 0, 255)


def sent(file, eye, ruling=importing.NO_GRID, chart=None):
    keep, picture = importing.read(file, "Keep", ruling)
    land = ground(keep)
    chart = chart or vision.fogged(land.rows, land.view(grid.at(*eye)) | land.of["+"])
    lines = keep.walls + tuple(line for portal in keep.portals for line in portal.lines)
    [tile] = masking.tiles("", chart, whole=False)
    return masking.draw(tile, *images.reopened(picture), lines)


def at(tile, x, y):
    image = Image.open(BytesIO(tile)).convert("RGBA")
    return image.getpixel((int(x * image.width / masking.TILE), int(y * image.width / masking.TILE)))


def is_green(pixel):
    return pixel == pytest.approx((*GREEN, 255), abs=8)


@pytest.mark.parametrize(
    ("point", "degrees"), [((4, 3.5), 90), ((4.3, 3.5), 90), ((4.5, 3.5), 90), ((4.5, 3.5), 135), ((3.9, 4.2), 107)]
)
def test_the_room_behind_a_wall_and_a_shut_door_changes_no_byte(point, degrees):
    walls, door = parted(point, math.radians(degrees), 1)
    behind = [walls[0][0], walls[1][1], (40, 40), (40, -40)]
    one, other = (
        sent(export((8, 8), walls, [door], picture=saved(painting((8, 8), behind, color, pixels=100))), (0, 3))
        for color in (RED, BLUE)
    )
    assert one == other
    assert is_green(at(one, 0.5, 3.5))
    assert is_green(at(one, point[0] - 0.45, point[1]))
    assert at(one, 7.5, 3.5)[3] == 0


def test_the_near_part_of_a_square_whose_center_is_behind_a_wall_is_shown():
    tile = sent(export((8, 8), [[(4.45, 0), (4.45, 8)]], picture=saved(painting((8, 8)))), (0, 3))
    assert is_green(at(tile, 4.15, 3.5))
    assert at(tile, 4.55, 3.5)[3] == 0


def test_a_painted_wall_shows_its_near_half_and_fog_nothing():
    chart = ("..#     ", "..#     ", *[" " * 8] * 6)
    tile = sent(saved(painting((8, 8))), (0, 0), importing.GridSpec(columns=8), chart)
    assert [at(tile, *point)[3] for point in ((1.5, 0.5), (2.3, 0.5), (2.7, 0.5), (0.5, 2.2))] == [255, 255, 0, 0]


def test_a_step_changes_only_the_tiles_near_it():
    def tags(explored):
        chart = vision.fogged(("." * 60,) * 60, explored)
        return {tile.tag for tile in masking.tiles("", chart, whole=False)}

    before = grid.block(36, 36)
    assert len(tags(before)) == 25
    assert len(tags(before | 1 << grid.at(36, 20)) - tags(before)) == 1
