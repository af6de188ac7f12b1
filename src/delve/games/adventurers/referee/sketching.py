"""A human gamemaster sketches and keys the rooms ahead of the party with these answers."""

from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from delve.games.adventurers.core import dungeon_map, sketch_faults, sketches
from delve.games.adventurers.core.clues import quest_of
from delve.games.adventurers.model.entries import MAX_DOORS, MAX_ROOMS, Cell, Content, KeyedDoor, KeyedRoom
from delve.games.adventurers.model.world import Play, World
from delve.kernel.prompts import Answer, Option, Prompt, Refusal
from delve.kernel.seats import EVERYONE, REFEREE


def why_not_change_boss(world: World) -> str | None:
    if world.clues or any(area.setting == "lair" for area in world.areas.values()):
        return "The party already knows who the boss is."
    return None


def _why_not_key(content: Content, room: KeyedRoom) -> str | None:
    known = (
        all(monster in content.monsters for monster in room.monsters)
        and all(treasure in content.treasures for treasure in room.treasures)
        and room.trap in (None, *content.traps)
    )
    return None if known else "Pick monsters, traps and treasure from the lists."


def _why_not_rekey(world: World, before: dict[Cell, KeyedRoom], after: dict[Cell, KeyedRoom]) -> str | None:
    """Only the secret notes of an explored room can change, and the boss has one lair."""
    for cell, area in sketches.explored(world).items():
        old, new = (rooms.get(cell, KeyedRoom(cell=cell)) for rooms in (before, after))
        if replace(new, notes=old.notes) != old:
            return f"The party has already been in the {area.name}, so only its notes can change."
    areas = world.areas.values()
    lairs = {cell for cell, room in after.items() if room.lair}
    lairs |= {sketches.cell_of(area) for area in areas if area.setting == "lair"}
    lairs |= {sketches.beyond(area, way) for area in areas for way in area.exits if way.way == "lair"}
    return "The boss has a lair already, and can have only one." if len(lairs) > 1 else None


class Redraw(Answer, tag="redraw", frozen=True, kw_only=True):
    """The gamemaster changes the sketch. Only the changes are sent, so that two screens do not undo each other."""

    rooms: Annotated[tuple[KeyedRoom, ...], Meta(max_length=MAX_ROOMS)] = ()
    doors: Annotated[tuple[KeyedDoor, ...], Meta(max_length=MAX_DOORS)] = ()
    erased_rooms: Annotated[tuple[Cell, ...], Meta(max_length=MAX_ROOMS)] = ()
    erased_doors: Annotated[tuple[tuple[Cell, Cell], ...], Meta(max_length=MAX_DOORS)] = ()
    boss: str = ""

    def typed_words(self) -> list[str]:
        return [words for room in self.rooms for words in (room.name, room.text, room.found, room.notes)]

    def apply(self, play: Play, role: str) -> None:
        world, quest, explored = play.world, quest_of(play), sketches.explored(play.world)
        before = {room.cell: room for room in world.keyed_rooms}
        rooms = {cell: room for cell, room in before.items() if cell not in self.erased_rooms}
        rooms |= {room.cell: room for room in self.rooms}
        replaced = {frozenset(pair) for pair in (*self.erased_doors, *(door.between for door in self.doors))}
        placed = {*rooms, *explored}
        kept = (door for door in world.keyed_doors if frozenset(door.between) not in replaced)
        doors = (*(door for door in kept if placed.issuperset(door.between)), *self.doors)
        if reason := self._why_not_draw(play, before, rooms, doors):
            raise Refusal(reason)
        ahead = (sketches.beyond(area, way) for area in explored.values() for way in dungeon_map.unexplored(area))
        starts = (*explored, *(cell for cell in ahead if cell in rooms))
        world.keyed_rooms, world.keyed_doors = tuple(rooms.values()), sketches.joined(rooms.values(), doors, starts)
        if self.boss not in ("", quest.boss):
            world.own_quest = replace(quest, boss=self.boss)
        for found in sketches.hang_doors(play):
            play.emit(EVERYONE, found)

    def _why_not_draw(
        self, play: Play, before: dict[Cell, KeyedRoom], rooms: dict[Cell, KeyedRoom], doors: tuple[KeyedDoor, ...]
    ) -> str | None:
        world = play.world
        if len(rooms) > MAX_ROOMS or len(doors) > MAX_DOORS:
            return f"A sketch has {MAX_ROOMS} rooms and {MAX_DOORS} doors at most."
        if self.boss not in ("", *play.content.bosses):
            return "Pick the boss from the list."
        listed = list(rooms.values())
        if fault := next(sketch_faults.faults(listed, doors, sketches.explored(world)), None):
            name = listed[int(fault.path[1])].name if fault.path[0] == "rooms" else ""
            return f"{name}{': ' if name else ''}{fault.problem} {fault.advice}"
        reasons = (
            *(_why_not_key(play.content, room) for room in self.rooms),
            _why_not_rekey(world, before, rooms),
            None if self.boss in ("", quest_of(play).boss) else why_not_change_boss(world),
        )
        return next(filter(None, reasons), None)


class ShowSecretDoor(Answer, tag="show_secret_door", frozen=True):
    """The gamemaster lets the party find the secret doors of the area that it is in."""

    def apply(self, play: Play, role: str) -> None:
        for door in sketches.secret_doors(play.world, play.world.area):
            sketches.uncover(play, door)


def prompt(play: Play) -> Prompt:
    options = (Option(ShowSecretDoor()),) if sketches.secret_doors(play.world, play.world.area) else ()
    return Prompt(REFEREE, "dungeon_sketch", options=options, forms=(Redraw,), blocking=False)
