"""This module finds the mistakes in a sketch, whether it is in a pack or is drawn at the table."""

from collections.abc import Collection, Iterator, Sequence

from delve.games.adventurers.model.entries import HAZARDS, Cell, KeyedDoor, KeyedDungeon, KeyedRoom
from delve.packs.mistakes import FieldError


def _is_hazardous(room: KeyedRoom) -> bool:
    return bool(room.monsters or room.trap or room.lair or set(room.holds) & set(HAZARDS))


def faults(
    rooms: Sequence[KeyedRoom], doors: Sequence[KeyedDoor], explored: Collection[Cell] = ()
) -> Iterator[FieldError]:
    cells = [room.cell for room in rooms]
    levels = {level for level, _, _ in (*cells, *explored)}
    for number, room in enumerate(rooms):
        path, level = ("rooms", number), room.cell[0]
        if room.cell in cells[:number]:
            yield FieldError((*path, "cell"), "Two rooms are in one place on the chart.", "Move one of them.")
        if level > 1 and level - 1 not in levels:
            problem = f"No stairs can lead to level {level}, since level {level - 1} has no room."
            yield FieldError((*path, "cell"), problem, "Add a room there.")
        if room.safety == "safe" and _is_hazardous(room):
            problem = "A safe room can hold no monsters, traps or boss."
            yield FieldError((*path, "safety"), problem, "Make it dangerous, or take them out.")
        if room.lair and any(other.lair for other in rooms[:number]):
            yield FieldError((*path, "lair"), "The boss has two lairs.", "Keep one.")
    pairs, placed = [set(door.between) for door in doors], {*cells, *explored}
    for number, door in enumerate(doors):
        path, (first, second) = ("doors", number), door.between
        if first == second or not placed.issuperset(door.between):
            yield FieldError((*path, "between"), "A door must join two rooms.", "Add the room, or take the door out.")
        elif abs(first[0] - second[0]) > 1:
            yield FieldError((*path, "between"), "Stairs go up or down by one level.", "Add a room on the way.")
        elif pairs[number] in pairs[:number]:
            yield FieldError((*path, "between"), "These two rooms already have a door between them.", "Keep one.")


def dungeon_faults(dungeon: KeyedDungeon) -> Iterator[FieldError]:
    yield from faults(dungeon.rooms, dungeon.doors)
    entry = dungeon.rooms[0]
    if entry.cell[0] != 1:
        yield FieldError(("rooms", 0, "cell"), "The first room is the entry, which is on level 1.", "Move it there.")
    if entry.safety != "safe" and (entry.safety or _is_hazardous(entry)):
        problem = "The first room is the entry, which is always safe."
        yield FieldError(("rooms", 0), problem, "Move its monsters, trap or boss to another room.")
