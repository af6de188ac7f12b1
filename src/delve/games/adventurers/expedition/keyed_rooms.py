"""This module makes an area of a keyed room, and leaves whatever the key does not say to the generator."""

from collections import Counter
from typing import Literal

from msgspec.structs import replace

from delve.games.adventurers.core import loot, sketches
from delve.games.adventurers.expedition.encounters import spawn_for_depth
from delve.games.adventurers.model.entries import KeyedDungeon, KeyedRoom, MonsterKind, Quest, Row
from delve.games.adventurers.model.world import Area, Play

NOTHING_ROLLED = Row(label="Nothing more", kind="room", safety="safe")


def is_blank(room: KeyedRoom) -> bool:
    """Say whether the key leaves a room's contents to the dungeon table."""
    return not (room.monsters or room.trap or room.treasures or room.holds or room.lair or room.safety)


def as_row(play: Play, room: KeyedRoom, rolled: Row) -> Row:
    """Return the row that a keyed room plays as."""
    doors = sum(room.cell in door.between for door in play.world.keyed_doors)
    fits = {"hall": doors == 2, "intersection": doors > 2, "chamber": True}.get(rolled.kind, False)
    kind = room.kind or (rolled.kind if fits else "room")
    if is_blank(room):
        return replace(rolled, kind=kind)
    safety: Literal["safe", "dangerous", "grey"] = room.safety or "dangerous"
    return Row(label=room.name, kind=kind, safety=safety, holds=room.holds)


def describe(area: Area, room: KeyedRoom) -> None:
    """Put what the key says of a room's looks in place of what was generated."""
    area.depth, area.x, area.y = room.cell
    area.name, area.text, area.size = room.name or area.name, room.text or area.text, room.size or area.size
    area.way_out, area.features = area.way_out or room.way_out, room.features


def monsters_of(play: Play, room: KeyedRoom | None) -> list[MonsterKind]:
    return [play.content.monsters[monster] for monster in Counter(room.monsters).elements()] if room else []


def furnish(play: Play, with_treasure: bool = True) -> None:
    """Add what the key names to the party's area. A lair's monsters have come already, as the boss's guard."""
    area = play.world.area
    if not (room := sketches.room_at(play.world, sketches.cell_of(area))):
        return
    if not area.safe:
        if room.monsters and area.setting != "lair":
            spawn_for_depth(play, monsters_of(play, room))
            area.sized_for = 0
        area.trap = play.content.traps[room.trap] if room.trap else area.trap
    for treasure in room.treasures if with_treasure else ():
        area.loot.append(loot.make(play, play.content.treasures[treasure]))
        area.loot[-1].place = area.places - 1
    if area.setting != "lair":
        area.bounty = 0 if area.loot or not area.monsters else max(1, area.bounty)
    area.broken_ground = area.broken_ground or "water" in room.features
    if room.found:
        area.finds.append("note")


def own_quest(dungeon: KeyedDungeon, drawn: Quest) -> Quest:
    """Return a keyed dungeon's quest. One that it did not name lends only its theme and its boss."""
    if not dungeon.quest:
        drawn = Quest(
            id=drawn.id, name=drawn.name, source="house", icon=drawn.icon, theme=drawn.theme, boss=drawn.boss,
            hook=f"Something has made its lair in {dungeon.name}, and has grown rich there.", prize="the lair's hoard",
            twist="", victory=f"The party walks out of {dungeon.name} with what it came for.",
            defeat=f"The party is beaten, and {dungeon.name} keeps what it has.",
        )  # fmt: skip
    written = ("name", "icon", "theme", "boss", "hook", "prize", "victory", "defeat", "look")
    return replace(drawn, **{name: value for name in written if (value := getattr(dungeon, name))})


def lay_out(play: Play, dungeon: KeyedDungeon, drawn: Quest) -> None:
    """Make a keyed dungeon the sketch of an expedition that is about to begin."""
    world = play.world
    world.own_quest, world.keyed_rooms, world.keyed_notes = own_quest(dungeon, drawn), dungeon.rooms, dungeon.notes
    world.keyed_doors, world.drawn_ahead = sketches.joined(dungeon.rooms, dungeon.doors, [dungeon.rooms[0].cell]), True
