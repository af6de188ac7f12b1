"""This module makes the dungeon as the party goes (A10, A11, A13, A14). It is finite, and always has a way on.

1. When the party takes a passage, `NextArea` asks the gamemaster to roll for the area or to force one.
2. `DungeonRoll` gives the party AP and finds a row of the dungeon table. Once enough of the level is explored, it leads
   to the level's goal instead: the stairs down, or the boss's door.
3. `enter_row` makes the area and its exits. For a grey area, `GreyArea` asks the party whether to make it safe.
4. `encounters.stock` fills the area, with what the door hinted at too.

Stairs and the boss's door go through `take_known_way`. If no passage is left, `open_a_way_on` adds one.

Where the gamemaster has keyed the room beyond an exit, the generator fills only its blanks (`keyed_rooms`).
In a campaign, `layouts` says how large a level is and when a goal is due.
"""

from collections.abc import Iterator
from typing import Literal

from delve.games.adventurers.core import dungeon_map, effects, meetings, missions, pools, sketches
from delve.games.adventurers.core.clues import theme_of
from delve.games.adventurers.expedition import door_hints, keyed_rooms, layouts
from delve.games.adventurers.expedition.encounters import stock, stock_lair
from delve.games.adventurers.model.entries import HAZARDS, AreaKind, Holding, Place, Row, Setting
from delve.games.adventurers.model.events import Entered, GreySettled, PassageFound, TableRolled
from delve.games.adventurers.model.world import DUNGEON, Area, Exit, Frame, Play, RollFrame, Size
from delve.kernel.prompts import Answer, Option, Prompt, Roll
from delve.kernel.seats import EVERYONE, PARTY, REFEREE_ONLY
from delve.story import telling

WITHOUT_A_TRAIL = 2
"""A level takes this many more areas when no clue has marked the way."""
EXITS: dict[AreaKind, tuple[int, ...]] = {
    "hall": (1,), "intersection": (2, 2, 3), "stairs": (0,), "room": (0, 1, 1, 2), "chamber": (0, 1, 1),
}  # fmt: skip
SIZES: dict[AreaKind, tuple[Size, ...]] = {
    "hall": ("large",), "intersection": ("medium",), "stairs": ("small",),
    "room": ("small", "medium", "medium", "large"), "chamber": ("large",),
}  # fmt: skip
TOWER_TOP = Row(label="The top of the tower", kind="chamber", safety="dangerous", holds=("elite", "hoard", "clue"))
FULL = "This level has no room for more."


def rows(play: Play) -> tuple[Row, ...]:
    return play.content.tables[theme_of(play).table].rows


def last_level(play: Play) -> int:
    return (play.world.mission or play.content.house.lengths[play.world.length]).depths


def usual_size(play: Play) -> int:
    return (play.world.mission or play.content.house.lengths[play.world.length]).areas


def first_doors(play: Play) -> int:
    """Return the number of passages from the area by which the party comes to a level."""
    return missions.structure_of(play).doors if play.world.mission else 2


def level_is_full(play: Play, depth: int) -> bool:
    """Say whether the level is so large that neither side may force more areas on it."""
    planned = dungeon_map.explored(play.world, depth) + len(dungeon_map.ways_on(play.world, depth))
    return depth == 0 or planned >= 2 * usual_size(play) + 4


def goal_is_due(play: Play, depth: int, way: Exit) -> bool:
    world = play.world
    if depth == 0 or dungeon_map.goal(world, depth) or sketches.lair(world) or sketches.room_behind(world, way):
        return False
    guided = way.trail or len(dungeon_map.ways_on(world, depth)) == 1
    due = dungeon_map.explored(world, depth) >= usual_size(play) + (0 if guided else WITHOUT_A_TRAIL)
    return layouts.goal_is_due(world, depth, way, due) if world.mission else due


def push_ap(play: Play, depth: int) -> int:
    return play.content.house.push_ap[len(play.world.party) - 1] + max(depth - 1, 0)


def enter_new(
    play: Play,
    way: Exit | None,
    kind: AreaKind,
    setting: Setting | Literal["lair"],
    safe: bool | None,
    named: Place | None = None,
) -> Area:
    """Make the area beyond an exit of the current one, and move the party into it."""
    world = play.world
    room = sketches.room_behind(world, way) if way else next(iter(world.keyed_rooms), None)
    if named:
        name, text = named.name, named.text
    elif setting == "lair":
        lair = layouts.draw_lair(play)
        name, text = (room.name or lair.name, room.text or lair.text) if room else (lair.name, lair.text)
        meetings.file_place(play, name, text, dangerous=True)
    else:
        places = {place.name: place.text for place in theme_of(play).places[setting]}
        name = world.draw_least_used(list(places))
        text = places[name]
    area = Area(
        id=world.new_id(), name=name, text=text, kind=kind, setting=setting, safe=safe, depth=1, x=0, y=0, parent=None,
        size="large" if setting in ("entry", "threshold") else world.rng().choice(SIZES[kind]),
        way_out=setting in ("entry", "out", "lair") or (setting == "up" and not theme_of(play).tower),
    )  # fmt: skip
    if way:
        way.to, area.parent = area.id, world.here
        area.depth, area.x, area.y = sketches.beyond(world.area, way)
    if room:
        keyed_rooms.describe(area, room)
    world.areas[area.id] = area
    world.here, world.narrations = area.id, []
    if way or not world.mission:
        _announce(play)
    missions.change_time(play, -1 if way else 0)
    sketches.hang_doors(play)
    if way and way.trail and sketches.lair(world) and (onward := sketches.exit_toward_lair(world)):
        onward.trail = True
    return area


def _announce(play: Play) -> None:
    area = play.world.area
    play.emit(EVERYONE, Entered(area.name, area.text, area.kind, area.size, area.depth, area.safe))


class Arrive(Frame, tag="arrive", frozen=True):
    """This frame tells of a mission's entry, once the story of setting out has been told."""

    def run(self, play: Play) -> None:
        _announce(play)


def add_exit(play: Play, area: Area, way: Literal["passage", "lair"] = "passage", door: str = "") -> Exit:
    world = play.world
    x, y = world.rng().choice(dungeon_map.free_neighbors(world, area) or [dungeon_map.nearest_free(world, area)])
    hint = door_hints.draw(play, area) if way == "passage" else None
    area.exits.append(
        Exit(id=world.new_id(), door=door or world.draw_least_used(theme_of(play).doors), x=x, y=y, way=way, hint=hint)
    )
    return area.exits[-1]


def add_exits(play: Play, area: Area, wanted: int) -> None:
    """Add passages to a new area, unless the gamemaster has drawn its ways on, or the whole dungeon."""
    if sketches.lair(play.world) or dungeon_map.unexplored(area):
        return
    for _ in range(min(wanted, len(dungeon_map.free_neighbors(play.world, area)))):
        add_exit(play, area)


def _add_stairs(play: Play, area: Area, way: Literal["down", "tower"]) -> None:
    door = "the stairs down" if way == "down" else "the tower stairs"
    area.exits.append(Exit(id=play.world.new_id(), door=door, x=area.x, y=area.y, way=way))


def needs_a_way_on(play: Play) -> bool:
    world = play.world
    if sketches.lair(world):
        open_areas = (area for area in world.areas.values() if dungeon_map.passable(world, area))
        return not any(map(dungeon_map.unexplored, open_areas)) and bool(sketches.secret_way_to_lair(world))
    deepest = max(area.depth for area in world.areas.values())
    if dungeon_map.goal(world, deepest) or dungeon_map.ways_on(world, deepest):
        return False
    return any(dungeon_map.passable(world, area) for area in dungeon_map.level(world, deepest))


def open_a_way_on(play: Play) -> None:
    """Add a passage, for when every other has ended or lies behind monsters that the party ran from."""
    world = play.world
    if door := sketches.secret_way_to_lair(world):
        return sketches.uncover(play, door)
    deepest = max(area.depth for area in world.areas.values())
    areas = [area for area in reversed(dungeon_map.level(world, deepest)) if dungeon_map.passable(world, area)]
    area = next((area for area in areas if dungeon_map.free_neighbors(world, area)), areas[0])
    play.emit(EVERYONE, PassageFound(add_exit(play, area).door, area.name))


def take_known_way(play: Play, way: Exit) -> None:
    """Take stairs or the boss's door. They lead where they seem to, and pay AP like any other push (A10)."""
    pools.move(play, push_ap(play, play.world.area.depth), "nowhere", "ap", "push")
    if way.way == "lair":
        return enter_lair(play, way)
    if sketches.room_behind(play.world, way):
        enter_row(play, way, keyed_rooms.NOTHING_ROLLED)
    else:
        doors = first_doors(play) if way.way == "down" else 1
        add_exits(play, enter_new(play, way, "stairs", "landing", safe=True), doors)
    if way.way == "down":
        effects.trigger_omens(play, "descend")


def enter_lair(play: Play, way: Exit) -> None:
    room = sketches.room_behind(play.world, way)
    enter_new(play, way, "chamber", "lair", safe=False)
    if entrance := telling.once(play, "entrance"):
        return play.push(*entrance, StockLair())
    stock_lair(play, keyed_rooms.monsters_of(play, room))
    if room:
        stock(play, room.holds)
        play.world.area.bounty = len(play.world.living)
        keyed_rooms.furnish(play)


class StockLair(Frame, tag="stock_lair", frozen=True):
    """This frame brings in the boss once its entrance has been told, which may have changed its strength."""

    def run(self, play: Play) -> None:
        stock_lair(play)


def enter_goal(play: Play, way: Exit) -> None:
    if play.world.area.depth < last_level(play):
        _add_stairs(play, enter_new(play, way, "stairs", "down", safe=True), "down")
    elif layouts.room_is_next(play.world):
        _enter_mission_room(play, way)
    else:
        add_exit(play, enter_new(play, way, "room", "threshold", safe=True), "lair", "the last door")


def _enter_mission_room(play: Play, way: Exit) -> None:
    """Enter a seal's room, which ends its wing, or a cell, which has a way on."""
    mission = missions.mission_of(play.world)
    area = enter_new(play, way, "room", "room", safe=False, named=layouts.draw_room(play))
    mission.rooms.append(area.id)
    if mission.goal == "rescue":
        add_exit(play, area).trail = True
    stock(play, missions.structure_of(play).holds)


def enter_row(play: Play, way: Exit, row: Row) -> None:
    world = play.world
    depth = sketches.beyond(world.area, way)[0]
    if room := sketches.room_behind(world, way):
        if room.lair:
            return enter_lair(play, way)
        row = keyed_rooms.as_row(play, room, row)
    if row.kind == "stairs":
        tower_found = any(area.setting == "up" for area in world.areas.values())
        up = depth == 1 and not tower_found
        area = enter_new(play, way, "stairs", "up" if up else "out", safe=True)
        if not area.way_out:
            _add_stairs(play, area, "tower")
        return
    area = enter_new(play, way, row.kind, row.kind, {"safe": True, "dangerous": False, "grey": None}[row.safety])
    ahead = len(dungeon_map.ways_on(world, depth))
    room_left = usual_size(play) + WITHOUT_A_TRAIL + 1 - dungeon_map.explored(world, depth) - ahead
    wanted = layouts.ways_on(play) if world.mission else min(world.rng().choice(EXITS[row.kind]), room_left)
    # A hall must lead somewhere, and so must a trail or the last open passage.
    must_go_on = not dungeon_map.goal(world, depth) and (way.trail or not ahead or row.kind in ("hall", "intersection"))
    if world.mission and layouts.is_winded(world.mission):
        must_go_on = not (ahead or dungeon_map.goal(world, depth))
    add_exits(play, area, max(wanted, must_go_on) if depth else 0)
    if way.trail and area.exits and not sketches.lair(world):
        area.exits[0].trail = True
    if area.safe is None:
        play.push(GreyArea(row.holds))
    else:
        holds = door_hints.as_hinted(world, row.holds)
        stock(play, [holding for holding in holds if not (area.safe and holding in HAZARDS)])  # A14
        keyed_rooms.furnish(play)


class NextArea(Frame, tag="next_area", frozen=True):
    """This frame asks the gamemaster to roll or force the area that the party has pushed ahead to (A10).

    The party does not get through if monsters appear where it stands, or if a trap leaves nobody conscious.
    """

    exit: str

    def waits(self, play: Play) -> bool:
        return bool(play.world.conscious) and not play.world.area.monsters

    def prompts(self, play: Play) -> Iterator[Prompt]:
        area, way = dungeon_map.locate(play.world, self.exit)
        room = sketches.room_behind(play.world, way)
        if room and not keyed_rooms.is_blank(room):
            yield Prompt(DUNGEON, "next_area", way.id, (Option(EnterKeyed()),))
            return
        full = FULL if level_is_full(play, area.depth) and not room else None
        options = [Option(RollArea())]
        options += [pools.hazard_priced(play, ForceRow(r.label), r.cost, full) for r in rows(play) if r.cost]
        # A mission's last level has its own order of goals.
        planned = play.world.mission and area.depth >= last_level(play)
        if area.depth and not (
            room or planned or sketches.lair(play.world) or dungeon_map.goal(play.world, area.depth)
        ):
            options.append(pools.hazard_priced(play, ForceWayOn(), 1))
        yield Prompt(DUNGEON, "next_area", way.id, tuple(options))


class RollArea(Answer, tag="roll_area", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        play.push(DungeonRoll(play.pop(NextArea).exit))


class EnterKeyed(Answer, tag="enter_keyed", frozen=True):
    """The party enters a room as it is keyed. That pays AP as a roll would, and costs no Hazard points (A10)."""

    def apply(self, play: Play, role: str) -> None:
        area, way = dungeon_map.locate(play.world, play.pop(NextArea).exit)
        pools.move(play, push_ap(play, area.depth), "nowhere", "ap", "push")
        enter_row(play, way, keyed_rooms.NOTHING_ROLLED)


class ForceRow(Answer, tag="force_row", frozen=True):
    row: str

    def apply(self, play: Play, role: str) -> None:
        row = next(row for row in rows(play) if row.label == self.row)
        _, way = dungeon_map.locate(play.world, play.pop(NextArea).exit)
        pools.spend_hazard(play, row.cost or 0, "area")
        enter_row(play, way, row)


class ForceWayOn(Answer, tag="force_way_on", frozen=True):
    def apply(self, play: Play, role: str) -> None:
        _, way = dungeon_map.locate(play.world, play.pop(NextArea).exit)
        pools.spend_hazard(play, 1, "area")
        enter_goal(play, way)


class DungeonRoll(RollFrame, tag="dungeon_roll", frozen=True):
    exit: str

    def dice(self, play: Play) -> tuple[str, Roll]:
        return DUNGEON, Roll((6, 6), secret=True)

    def on_rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        area, way = dungeon_map.locate(play.world, self.exit)
        pools.move(play, push_ap(play, area.depth), "nowhere", "ap", "push")
        if goal_is_due(play, area.depth, way):
            return enter_goal(play, way)
        row = next(row for row in rows(play) if sum(faces) in row.rolls) if area.depth else TOWER_TOP
        play.emit(REFEREE_ONLY, TableRolled(sum(faces), row.label))
        enter_row(play, way, row)


class GreyArea(Frame, tag="grey_area", frozen=True):
    """This frame settles a grey area, which is dangerous unless the party pays now (A14)."""

    holds: tuple[Holding, ...]

    def waits(self, play: Play) -> bool:
        return play.world.ap > 0

    def prompts(self, play: Play) -> Iterator[Prompt]:
        yield Prompt(PARTY, "grey", play.world.here, (Option(Secure(False)), Option(Secure(True), 1)))

    def run(self, play: Play) -> None:
        self.settle(play, safe=False)

    def settle(self, play: Play, safe: bool) -> None:
        play.world.area.safe = safe
        play.emit(EVERYONE, GreySettled(safe))
        # Treasure goes with the hazards that guard it.
        dropped = (*HAZARDS, "treasure", "hoard") if safe else ()
        stock(play, [holding for holding in door_hints.as_hinted(play.world, self.holds) if holding not in dropped])
        keyed_rooms.furnish(play, with_treasure=not safe)


class Secure(Answer, tag="secure", frozen=True):
    pay: bool

    def apply(self, play: Play, role: str) -> None:
        pools.spend(play, int(self.pay), "grey")
        play.pop(GreyArea).settle(play, self.pay)
