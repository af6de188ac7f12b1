"""This module holds terrain, and all that follows from it alone. That is worked out once for each map."""

from functools import lru_cache
from typing import NamedTuple

from delve.games.multiverse.entries.combat import Wall
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.walls import walls_of

MAX_SIDE = 100
BRAZIER_LIGHT = 5


class Terrain(NamedTuple):
    name: str
    icon: str
    text: str
    difficult: int = 0
    depth: int = 0


FLOOR, WALL, DOOR, OPEN_DOOR, WATER, PIT, DROP, COVER, BRAZIER, EXIT = ".#+'~_!=*>"
NO_MAGIC, NO_ARCANE, SHALLOWS = "%&,"
TERRAINS = {
    FLOOR: Terrain("Floor", "square", "Open ground."),
    WALL: Terrain("Wall", "stone-wall", "Blocks movement and sight."),
    DOOR: Terrain("Closed door", "wooden-door", "A wall, until an Interact opens it."),
    OPEN_DOOR: Terrain("Open door", "doorway", "An Interact closes it."),
    ":": Terrain("Difficult 1", "stone-pile", "Costs 1 more square to enter.", difficult=1),
    ";": Terrain("Difficult 2", "thorny-vine", "Costs 2 more squares to enter.", difficult=2),
    SHALLOWS: Terrain("Shallow water", "splash", "Difficult 1. It can be waded.", difficult=1),
    WATER: Terrain("Deep water", "water-drop", "Cross it with Swim. It puts out flames."),
    PIT: Terrain("Pit", "hole", "3 squares deep.", depth=3),
    DROP: Terrain("Drop", "falling", "18 squares deep.", depth=18),
    COVER: Terrain("Cover", "wooden-crate", "Difficult 1. Whoever is just behind it has cover from afar.", difficult=1),
    BRAZIER: Terrain("Brazier", "fire-bowl", "Lights 5 squares around it. Nobody can stand in it."),
    EXIT: Terrain("Way out", "exit-door", "From here, a creature can flee."),
    NO_MAGIC: Terrain("Dead magic", "cancel", "No magic works from here, or on anyone here."),
    NO_ARCANE: Terrain("Cold iron", "anvil", "Arcane magic does not work from here, or on anyone here."),
}


class Ground:
    def __init__(self, rows: tuple[str, ...], walls: tuple[Wall, ...] = (), windows: tuple[Wall, ...] = ()) -> None:
        self.rows = rows
        self.walls = walls_of(walls) if walls else None
        self.barriers = walls_of(walls + windows) if walls or windows else None
        """A window stops a creature as a thin wall does, but not its sight."""
        self.fences = self.barriers.fences if self.barriers else None
        self.inside = grid.block(len(rows[0]), len(rows))
        flat = "".join(row.ljust(grid.ROW) for row in rows)[::-1]
        self.of = {
            sign: int(flat.translate({ord(letter): "01"[letter == sign] for letter in (*TERRAINS, " ")}), 2)
            if sign in flat
            else 0
            for sign in TERRAINS
        }
        self.opaque = self.of[WALL] | self.of[DOOR]
        self.holes = self.of[PIT] | self.of[DROP]
        self.clear = self.inside & ~self.opaque
        self.firm = self.clear & ~(
            self.holes | self.of[WATER] | self.of[BRAZIER] | (self.barriers.split if self.barriers else 0)
        )
        self.difficult = (self.of[":"] | self.of[COVER] | self.of[SHALLOWS], self.of[";"])
        self.by_cover = grid.spread(self.of[COVER])
        self.warded = self.of[NO_MAGIC] | self.of[NO_ARCANE]
        # Rock behind rock casts no shadow of its own.
        self._faces = self.opaque & grid.spread(self.clear)
        self._views: dict[tuple[int, int, int], int] = {}

    def sign(self, square: int) -> str:
        return self.rows[square // grid.ROW][square % grid.ROW]

    def view(self, square: int, size: int = 1, distance: int = grid.SIGHT) -> int:
        """Return the open squares that some square of a creature has a line to, no longer than the distance."""
        key = square, size, distance
        found = self._views.get(key)
        if found is None:
            if size > 1:
                found = 0
                for part in grid.squares(grid.block(size, size) << square):
                    found |= self.view(part, 1, distance)
            elif distance < grid.SIGHT:
                found = self.view(square) & grid.spread(1 << square, distance)
            else:
                found = grid.field_of_view(square, self._faces) & self.clear
                if self.walls:
                    found &= self.walls.view(square, self.inside)
            self._views[key] = found
        return found

    def jump_targets(self, square: int, distance: int = grid.SIGHT) -> int:
        """Return the squares in view with no window in between."""
        found = self.view(square, 1, distance)
        return found & self.barriers.view(square, self.inside) if self.barriers else found

    def fits(self, allowed: int, size: int) -> int:
        """Return where a creature's top-left square can be, with all of it on allowed squares and no
        wall through it.
        """
        if size == 1:
            return allowed
        found = allowed
        for offset in grid.squares(grid.block(size, size) & ~1):
            found &= allowed >> offset
        if self.fences:
            east, south, southeast, southwest = self.fences
            for offset in grid.squares(grid.block(size - 1, size - 1)):
                cut = east | east >> grid.ROW | south | south >> 1 | southeast | southwest >> 1
                found &= ~(cut >> offset)
        return found

    def around(self, board: int) -> int:
        """Return the board and the squares next to it, whatever they hold, but none behind a thin wall."""
        return board | grid.across(board, grid.STEPS, self.fences) if self.fences else grid.spread(board)

    def bordering(self, board: int) -> int:
        """Return the squares that share a side with the board, with no thin wall between."""
        return grid.across(board, grid.STRAIGHT, self.fences)

    def at_hand(self, square: int, size: int) -> int:
        """Return the squares in which a creature can open or close a door."""
        near = self.view(square, size, 1)
        return grid.spread(grid.block(size, size) << square) & (near | self.bordering(near))


_built = lru_cache(maxsize=64)(Ground)
_latest: list[tuple[object, object, object, Ground]] = [(None, None, None, Ground((FLOOR,)))]


def ground_of(rows: tuple[str, ...], walls: tuple[Wall, ...] = (), windows: tuple[Wall, ...] = ()) -> Ground:
    """Return the cached `Ground` of a map. The latest is matched by identity, since it recurs and is slow to hash."""
    latest_rows, latest_walls, latest_windows, ground = _latest[0]
    if rows is not latest_rows or walls is not latest_walls or windows is not latest_windows:
        ground = _built(rows, walls, windows)
        _latest[0] = rows, walls, windows, ground
    return ground


def painted(rows: tuple[str, ...], square: int, sign: str) -> tuple[str, ...]:
    x, y = grid.xy(square)
    return (*rows[:y], rows[y][:x] + sign + rows[y][x + 1 :], *rows[y + 1 :])
