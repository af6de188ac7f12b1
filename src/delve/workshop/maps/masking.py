"""This module cuts a picture into tiles, and takes out of each whatever the party has not seen.

`tiles` lists the tiles that a seat may fetch, and `draw` renders one through its `_mask`. That is put together square
by square: `_seen` joins the `_view` from each explored square nearby.

A pixel is shown only if the center of an explored square has a line to it that crosses no wall and no door. What is
hidden is gone before the tile is encoded, together with every block of the kept picture that it shares.
"""

import math
from collections.abc import Iterator
from functools import lru_cache
from hashlib import sha256
from itertools import product
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from delve.games.multiverse.entries.combat import Wall
from delve.games.multiverse.map.terrain import DOOR, OPEN_DOOR, WALL
from delve.games.multiverse.stats.vision import FOG
from delve.workshop.maps import geometry, images
from delve.workshop.maps.geometry import Lines, Point, Square
from delve.workshop.maps.images import BLOCK
from delve.workshop.maps.walls import SLACK

TILE = 8
BLEED = 3
"""Scaling may have carried a color this many pixels."""
_SOLID = "#"
_KINDS = str.maketrans({WALL: _SOLID, DOOR: _SOLID, OPEN_DOOR: _SOLID})


class Tile(NamedTuple):
    picture: str
    x: int
    y: int
    known: tuple[str, ...] | None
    """This holds the party's chart of the tile and of one square around it. If it is None, all is shown."""

    @property
    def tag(self) -> str:
        """Return a hash that changes with what the tile shows, and is made of nothing secret."""
        return sha256(repr(self).encode()).hexdigest()[:20]

    def sign(self, square: Square) -> str:
        return self.known[square[1] - self.y + 1][square[0] - self.x + 1] if self.known else FOG


def tiles(picture: str, chart: tuple[str, ...], whole: bool) -> Iterator[Tile]:
    """Yield the tiles that have anything to show. `chart` is the terrain as this seat knows it."""
    columns = len(chart[0])
    framed = [(FOG + row.translate(_KINDS)).ljust(columns + TILE + 2) for row in ("", *chart, *[""] * (TILE + 1))]
    for y, x in product(range(0, len(chart), TILE), range(0, columns, TILE)):
        known = tuple(row[x : x + TILE + 2] for row in framed[y : y + TILE + 2])
        if whole or "".join(known).strip():
            yield Tile(picture, x, y, None if whole else known)


def draw(tile: Tile, sheet: Image.Image, pixels: int, walls: tuple[Wall, ...]) -> bytes:
    """Return a tile as a WebP that is transparent wherever there is nothing to show."""
    left, top, side = tile.x * pixels, tile.y * pixels, TILE * pixels
    shown = Image.new("RGBA", (side, side))
    if left < sheet.width and top < sheet.height:
        art = sheet.crop((left, top, min(left + side, sheet.width), min(top + side, sheet.height)))
        shown.paste(art, mask=_mask(tile, pixels, walls).crop((0, 0, *art.size)) if tile.known else None)
    return images.encoded(shown, "WEBP", quality=82, method=1)


def _mask(tile: Tile, pixels: int, walls: tuple[Wall, ...]) -> Image.Image:
    lines, blocks = _indexed(walls), pixels // BLOCK
    mask = Image.new("L", (TILE * blocks, TILE * blocks))
    for y, x in product(range(TILE), repeat=2):
        square = (tile.x + x, tile.y + y)
        eyes = tuple(neighbor for neighbor in geometry.around(square) if tile.sign(neighbor) not in (FOG, _SOLID))
        if eyes:
            seen = _seen(square, tile.sign(square) == _SOLID, eyes, tuple(lines.near(*eyes)), pixels)
            mask.paste(seen, (x * blocks, y * blocks))
    return mask.resize((TILE * pixels, TILE * pixels), Image.Resampling.NEAREST)


@lru_cache(maxsize=4)
def _indexed(walls: tuple[Wall, ...]) -> Lines:
    return Lines(piece for wall in walls for piece in geometry.cut(wall))


@lru_cache(maxsize=4096)
def _seen(square: Square, solid: bool, eyes: tuple[Square, ...], walls: tuple[Wall, ...], pixels: int) -> Image.Image:
    """Return one square's mask, with a pixel for each JPEG block."""
    blocks = (pixels // BLOCK, pixels // BLOCK)
    through = [wall for wall in walls if geometry.inside(wall, square, 0.001)]
    if not through and not solid:
        return Image.new("L", blocks, 255 if square in eyes else 0)
    # Where no line says where in its square a wall or door stands, it stands in the middle.
    halved = solid and not any(geometry.inside(wall, square) for wall in walls)
    seen = Image.new("L", (pixels, pixels))
    for eye in eyes:
        view = _view(square, eye, walls, pixels)
        if halved:
            shift = [(eye[axis] - square[axis]) * pixels // 2 for axis in (0, 1)]
            view = view.crop((-shift[0], -shift[1], pixels - shift[0], pixels - shift[1]))
        seen = ImageChops.lighter(seen, view)
    if not solid and square not in eyes:
        # Of an unexplored square, only the corners that a wall cuts off from it belong to the room next door.
        seen = ImageChops.subtract(seen, _view(square, square, walls, pixels))
    pen = ImageDraw.Draw(seen)
    for wall in through:
        pen.line(
            [_pixel(square, end, pixels) for end in (wall[:2], wall[2:])],
            fill=0,
            width=2 * (BLEED + math.ceil(SLACK * pixels)) + 1,
        )
    return seen.reduce(BLOCK).point(lambda shade: 255 if shade == 255 else 0)


def _view(square: Square, eye: Square, walls: tuple[Wall, ...], pixels: int) -> Image.Image:
    """Return a mask of what the center of `eye` sees of a square."""
    view = Image.new("L", (pixels, pixels), 255)
    pen, origin = ImageDraw.Draw(view), geometry.center(eye)
    corners = [(square[0] + dx, square[1] + dy) for dx in (0, 1) for dy in (0, 1)]
    (left, right), (top, bottom) = sorted((square[0], eye[0])), sorted((square[1], eye[1]))
    for wall in walls:
        if max(wall[::2]) < left or min(wall[::2]) > right + 1 or max(wall[1::2]) < top or min(wall[1::2]) > bottom + 1:
            continue
        facing = math.copysign(1, geometry.side(wall, origin))
        if all(geometry.side(wall, corner) * facing > -geometry.TINY for corner in corners):
            continue
        ends = (wall[2:], geometry.nearest(wall, origin), wall[:2])
        far = [geometry.along((*origin, *end), 6 / (math.dist(origin, end) or 1)) for end in ends]
        pen.polygon([_pixel(square, point, pixels) for point in (wall[:2], wall[2:], *far)], fill=0)
    return view


def _pixel(square: Square, point: Point, pixels: int) -> tuple[int, int]:
    return round((point[0] - square[0]) * pixels), round((point[1] - square[1]) * pixels)
