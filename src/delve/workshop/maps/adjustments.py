"""This module previews an imported map for the referee before play, and applies their changes."""

from typing import Annotated, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from delve.games.multiverse.entries.combat import Encounter, Light, Portal, Wall
from delve.games.multiverse.map import generator, grid, wall_drawing, wall_edits
from delve.games.multiverse.map.terrain import DOOR, FLOOR, OPEN_DOOR, TERRAINS, Ground
from delve.games.multiverse.map.wall_drawing import WallLine
from delve.kernel.prompts import Refusal
from delve.workshop.maps.geometry import Square
from delve.workshop.maps.importing import START, tidy_name
from delve.workshop.maps.limits import MAX_PORTALS

Use = Literal["closed", "open", "window", "wall"]
Stroke = Annotated[tuple[Annotated[int, Meta(ge=0, le=grid.ROW * grid.ROW)], ...], Meta(max_length=2000)]
Signs = dict[Square, str]


class PortalView(Struct):
    x: float
    y: float
    use: Use
    lines: tuple[Wall, ...]


class MapPreview(Struct):
    terrain: tuple[str, ...]
    walls: tuple[Wall, ...]
    portals: list[PortalView]
    lights: tuple[Light, ...]
    dark: bool
    start: Square
    cut_off: list[int]
    """No walk from the start leads to these squares, even with every door opened."""


class PortalSwitch(Struct, forbid_unknown_fields=True):
    portals: Annotated[list[int], Meta(max_length=MAX_PORTALS)]
    use: Use


class MapChange(Struct, forbid_unknown_fields=True):
    name: str | None = None
    dark: bool | None = None
    start: int | None = None
    """The party starts on this square, numbered as at the table."""
    switch: PortalSwitch | None = None
    wall: WallLine | None = None
    doors: Stroke = ()
    """A closed door is put on each of these squares."""
    erase: Stroke = ()
    """The eraser went over these squares."""


def _signs(encounter: Encounter) -> Signs:
    return {(x, y): sign for y, row in enumerate(encounter.map.split()) for x, sign in enumerate(row)}


def _use(portal: Portal, signs: Signs) -> Use:
    if portal.kind != "door":
        return portal.kind
    return "closed" if DOOR in map(signs.get, portal.squares) else "open"


def preview(encounter: Encounter) -> MapPreview:
    signs = _signs(encounter)
    terrain = tuple("".join(sign if sign in TERRAINS else FLOOR for sign in row) for row in encounter.map.split())
    start = next((square for square, sign in signs.items() if sign == START), (0, 0))
    played = wall_edits.laid_out(encounter)
    ground = Ground(terrain, played.walls + played.windows)
    cut_off = ground.firm & ~generator.walk_from(ground, grid.at(*start), 1)
    portals = [PortalView(*portal.at, _use(portal, signs), portal.lines) for portal in encounter.portals]
    bricked = {line for portal in encounter.portals for line in portal.lines}
    walls = tuple(wall for wall in played.walls if wall not in bricked)
    return MapPreview(terrain, walls, portals, encounter.lights, encounter.dark, start, list(grid.squares(cut_off)))


def changed(encounter: Encounter, change: MapChange) -> Encounter:
    signs, portals = _signs(encounter), list(encounter.portals)
    if change.start is not None:
        start = grid.xy(change.start)
        if signs.get(start) not in (FLOOR, START):
            raise Refusal("The party must start on open floor.")
        signs = {square: FLOOR if sign == START else sign for square, sign in signs.items()} | {start: START}
    if change.switch:
        for index in change.switch.portals:
            _switch(portals, signs, index, change.switch.use)
    for square in map(grid.xy, change.doors):
        if signs.get(square) not in TERRAINS:
            raise Refusal("A door needs a square of the map with no start or creature on it.")
        signs[square] = DOOR
    walls = _erase(encounter.walls, portals, signs, change.erase) if change.erase else encounter.walls
    if change.wall:
        walls += wall_drawing.added(walls, change.wall, tuple(encounter.map.split()))
    rows = enumerate(encounter.map.split())
    return replace(
        encounter,
        name=encounter.name if change.name is None else tidy_name(change.name),
        dark=encounter.dark if change.dark is None else change.dark,
        map="".join("".join(signs[x, y] for x in range(len(row))) + "\n" for y, row in rows),
        portals=tuple(portals),
        walls=walls,
    )


def _erase(walls: tuple[Wall, ...], portals: list[Portal], signs: Signs, stroke: Stroke) -> tuple[Wall, ...]:
    """Take out the doors under a stroke or, if there are none, the walls and windows. Return the walls that stay."""
    chosen = set(map(grid.xy, stroke))
    if doors := {square for square in chosen if signs.get(square) in (DOOR, OPEN_DOOR)}:
        opened = [portal for portal in portals if portal.kind == "door" and doors.intersection(portal.squares)]
        doors.update(square for portal in opened for square in portal.squares if signs.get(square) in (DOOR, OPEN_DOOR))
        signs.update(dict.fromkeys(doors, FLOOR))
        portals[:] = [portal for portal in portals if portal not in opened]
        return walls
    bricked = [line for portal in portals if portal.kind != "door" for line in portal.lines]
    if not (gone := wall_edits.under_eraser([*walls, *bricked], chosen)):
        raise Refusal("There is no thin wall or door there.")
    trimmed = (
        portal if portal.kind == "door" else replace(portal, lines=tuple(sorted(set(portal.lines) - gone)))
        for portal in portals
    )
    portals[:] = [portal for portal in trimmed if portal.lines or portal.kind == "door"]
    return tuple(wall for wall in walls if wall not in gone)


def _switch(portals: list[Portal], signs: Signs, index: int, use: Use) -> None:
    if not 0 <= index < len(portals):
        raise Refusal("The map has no such door or window.")
    portal = portals[index]
    if use == "window" or use == "wall":
        portals[index] = replace(portal, kind=use)
        needed = {square for other in portals if other.kind == "door" for square in other.squares}
        signs.update({place: FLOOR for place in set(portal.squares) - needed if signs.get(place) in (DOOR, OPEN_DOOR)})
    elif not portal.squares:
        raise Refusal("That one leads off the map, so it cannot be a door.")
    elif any(signs.get(square) not in TERRAINS for square in portal.squares):
        raise Refusal("The party's start or a creature is on that door's square. Move it first.")
    else:
        portals[index] = replace(portal, kind="door")
        signs.update(dict.fromkeys(portal.squares, DOOR if use == "closed" else OPEN_DOOR))
