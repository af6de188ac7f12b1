"""Small Universal VTT files with the traits of real ones, and the engine's word on where they lead."""

import base64
import json
import math
from io import BytesIO

from PIL import Image, ImageDraw

from delve.games.multiverse.map import generator, grid
from delve.games.multiverse.map.terrain import Ground
from delve.workshop.maps import importing

GREEN, RED = (40, 160, 60), (230, 20, 20)


def saved(image, format="PNG", **options):
    file = BytesIO()
    image.save(file, format, **options)
    return file.getvalue()


def painting(size, secret=(), color=RED, pixels=64):
    """Green, but for a polygon given in squares."""
    image = Image.new("RGB", (round(size[0] * pixels), round(size[1] * pixels)), GREEN)
    if secret:
        ImageDraw.Draw(image).polygon([(round(x * pixels), round(y * pixels)) for x, y in secret], fill=color)
    return image


def export(size, walls=(), doors=(), ajar=(), lights=(), objects=(), origin=(0, 0), picture=b"", **more):
    """Everything is given from the picture's corner, and stored from the origin."""

    def spot(point):
        return {"x": point[0] + origin[0], "y": point[1] + origin[1]}

    def portal(start, other, closed):
        middle = [(a + b) / 2 for a, b in zip(start, other, strict=True)]
        return {"position": spot(middle), "bounds": [spot(start), spot(other)], "rotation": 0, "closed": closed}

    corner, extent = spot((0, 0)), {"x": size[0], "y": size[1]}
    return json.dumps(
        {
            "format": 0.3,
            "resolution": {"map_origin": corner, "map_size": extent, "pixels_per_grid": 64},
            "line_of_sight": [list(map(spot, wall)) for wall in walls],
            "objects_line_of_sight": [list(map(spot, thing)) for thing in objects],
            "portals": [*(portal(*door, True) for door in doors), *(portal(*door, False) for door in ajar)],
            "lights": [{"position": spot(light[:2]), "range": light[2], "color": "ffeccd8b"} for light in lights],
            "image": base64.b64encode(picture).decode(),
        }
        | more
    ).encode()


def imported(*arguments, **options):
    return importing.read(export(*arguments, **options), "Keep").encounter


def two_rooms(color=RED, **options):
    """Eight by five, with the party's larger room to the west of a wall, and a door in it."""
    picture = saved(painting((8, 5), [(5, 0), (8, 0), (8, 5), (5, 5)], color))
    walls = [[(5, 2), (5, 0), (0, 0), (0, 5), (5, 5), (5, 3)], [(5, 0), (8, 0), (8, 5), (5, 5)]]
    return export((8, 5), **{"walls": walls, "doors": [[(5, 2), (5, 3)]], "picture": picture} | options)


def parted(point, angle, width):
    """A wall across the whole map through a point, and a gap of some width there: its two halves, and the gap."""
    ends = [
        (point[0] + far * math.cos(angle), point[1] + far * math.sin(angle)) for far in (-40, -width / 2, width / 2, 40)
    ]
    return [ends[:2], ends[2:]], ends[1:3]


def ground(encounter, doors="+"):
    def lines(kind):
        return tuple(line for portal in encounter.portals if portal.kind == kind for line in portal.lines)

    rows = encounter.map.replace("@", ".").replace("+", doors).split()
    return Ground(tuple(rows), encounter.walls + lines("wall"), lines("window"))


def squares(board):
    return {grid.xy(square) for square in grid.squares(board)}


def walk(encounter, start, doors="+"):
    """With `doors` as "'", they all stand open."""
    return squares(generator.walk_from(ground(encounter, doors.replace("+", "#")), grid.at(*start), 1))


def sight(encounter, start, doors="+"):
    return squares(ground(encounter, doors).view(grid.at(*start)))


def start_of(encounter):
    return next((row.index("@"), y) for y, row in enumerate(encounter.map.split()) if "@" in row)
