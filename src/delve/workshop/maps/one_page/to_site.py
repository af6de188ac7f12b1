"""This module makes a Multiverse adventure of a floor plan. It is one site, and is won in the last room."""

import math
from collections.abc import Iterator
from itertools import pairwise
from string import ascii_uppercase, digits

from delve.games.multiverse.entries.adventures import Adventure, Consequence, Ending, Site, Way
from delve.games.multiverse.entries.combat import Placing, Wall
from delve.games.multiverse.map.terrain import DOOR, EXIT, FLOOR, OPEN_DOOR, SHALLOWS, WALL
from delve.games.multiverse.validation.adventure_checks import ROOM_FOR_A_PARTY, START
from delve.kernel.prompts import Refusal
from delve.workshop.maps import geometry
from delve.workshop.maps.geometry import Square
from delve.workshop.maps.one_page.floor_plan import FloorPlan, Room, beside, nearest, steps_from
from delve.workshop.maps.one_page.reading import DoorKind
from delve.workshop.maps.one_page.site_stocking import Party, Stocking

SCENE, GOAL, SECRET = "dungeon", "Z", "s"
NOTE_LETTERS = (digits + ascii_uppercase).replace(GOAL, "")
SECRET_DOOR_MARK = 13
STARTING_SQUARES = 4
COLUMN_RADIUS = 0.2
SIGNS = {
    DoorKind.DOOR: DOOR, DoorKind.NARROW: OPEN_DOOR, DoorKind.WAY_OUT: EXIT, DoorKind.PORTCULLIS: DOOR,
    DoorKind.DOUBLE: DOOR, DoorKind.SECRET: SECRET, DoorKind.STEEL: DOOR, DoorKind.STEPS: ":",
}  # fmt: skip
DOOR_NAMES = {DoorKind.PORTCULLIS: "a portcullis", DoorKind.DOUBLE: "a double door", DoorKind.STEEL: "a steel door"}


def _column(x: int, y: int) -> Iterator[Wall]:
    angles = (math.tau * eighth / 8 for eighth in range(9))
    points = [(x + COLUMN_RADIUS * math.cos(angle), y + COLUMN_RADIUS * math.sin(angle)) for angle in angles]
    return (geometry.rounded((*start, *end)) for start, end in pairwise(points))


def _round_wall(room: Room, plan: FloorPlan) -> Iterator[Wall]:
    """Yield a round room's wall, with a gap at each way in."""
    rect, (middle_x, middle_y) = room.rect, room.center
    count = 4 * (rect.w + rect.h)
    angles = (math.tau * (step + 0.5) / count for step in range(count + 1))
    points = [(middle_x + rect.w / 2 * math.cos(angle), middle_y + rect.h / 2 * math.sin(angle)) for angle in angles]

    def is_outside(square: Square) -> bool:
        return math.hypot((square[0] + 0.5 - middle_x) / rect.w, (square[1] + 0.5 - middle_y) / rect.h) >= 0.5

    ways_in = {square for square in plan.floor if is_outside(square)}
    gaps = {square for square in room.squares if not ways_in.isdisjoint((square, *beside(square)))}
    for start, end in pairwise(points):
        for piece in geometry.cut(geometry.rounded((*start, *end))):
            x, y = geometry.along(piece, 0.5)
            if (math.floor(x), math.floor(y)) not in gaps:
                yield piece


def _door_notes(plan: FloorPlan) -> str:
    doors = [(DOOR_NAMES[kind], x, y) for (x, y), kind in plan.doors.items() if kind in DOOR_NAMES]
    return " ".join(f"The door at column {x + 1}, row {y + 1} is {name}." for name, x, y in doors[:100])


class _SiteWriter:
    def __init__(self, plan: FloorPlan) -> None:
        self.plan = plan
        self.signs = dict.fromkeys(plan.floor, FLOOR) | dict.fromkeys(plan.water, SHALLOWS)
        self.signs |= {square: SIGNS[kind] for square, kind in plan.doors.items() if kind in SIGNS}
        self.free = {square for square in plan.floor if square not in plan.doors}
        if len(self.free) < ROOM_FOR_A_PARTY + len(plan.notes):
            raise Refusal(f"The dungeon is too small for a party, which needs {ROOM_FOR_A_PARTY} squares of floor.")
        round_walls = (piece for room in plan.rooms if room.rect.rotunda for piece in _round_wall(room, plan))
        self.walls = (*round_walls, *(piece for column in plan.columns for piece in _column(*column)))
        secret = {square for square, kind in plan.doors.items() if kind == DoorKind.SECRET}
        self.in_plain_sight = steps_from(plan.entrance, plan.floor - secret)

    def put(self, square: Square, sign: str) -> None:
        self.signs[square] = sign
        self.free.discard(square)

    def notes(self) -> Iterator[Way]:
        numbers = [note.number for note in self.plan.notes]
        distinct = numbers if len(set(numbers)) == len(numbers) else [str(place + 1) for place in range(len(numbers))]
        for letter, number, note in zip(NOTE_LETTERS, distinct, self.plan.notes, strict=False):
            self.put(note.square, letter)
            label = f"Look closer ({number})"
            yield Way(label=label, icon="magnifying-glass", at=letter, upshot=Consequence(text=note.text))

    def start(self) -> None:
        for square in [square for square in self.plan.steps if square in self.free][:STARTING_SQUARES]:
            self.put(square, START)

    def goal(self) -> tuple[str, Square]:
        """Mark where the adventure is won, and return the words for doing so."""
        plan, room = self.plan, self.plan.last_room
        stairs = [square for square, kind in plan.doors.items() if kind == DoorKind.STAIRS_DOWN]
        square = max(stairs, key=plan.steps.__getitem__) if stairs else nearest(self.free, *room.center)
        self.put(square, GOAL)
        return "Go down the stairs" if stairs else "Claim the last room", square

    def drawn(self) -> str:
        columns, rows = range(self.plan.width), range(self.plan.height)
        return "".join("".join(self.signs.get((x, y), WALL) for x in columns) + "\n" for y in rows)


def adventure(plan: FloorPlan, id: str, name: str, party: Party | None) -> Adventure:
    """Return the adventure. With a party, it is stocked for them, and the way on is behind the villain."""
    writer = _SiteWriter(plan)
    ways = list(writer.notes())
    writer.start()
    label, goal = writer.goal()
    key = {SECRET: Placing(secret_door=SECRET_DOOR_MARK)} if SECRET in writer.signs.values() else {}
    stocking = Stocking(plan, writer.drawn(), writer.walls, writer.free, name)
    if party:
        stocking.fill(party)
        writer.signs |= stocking.signs
    needs = ("villain",) if "villain" in stocking.bands else ()
    ways.append(Way(label=label, icon="stairs", at=GOAL, needs=needs, upshot=stocking.reward))
    if any(square not in writer.in_plain_sight for square in (goal, *stocking.villains_squares)):
        sounding = Consequence(text="It takes an hour, and some of them ring hollow.", hours=1, uncover=True)
        ways.append(Way(label="Sound every wall", icon="secret-door", upshot=sounding))
    ways.append(Way(label="Leave the dungeon", icon="exit-door", back=True, upshot=Consequence(end="left")))
    site = Site(
        name=name, icon="dungeon-gate", text="The way in lies open.", notes=_door_notes(plan), ways=tuple(ways),
        map=writer.drawn(), key=key | stocking.key, walls=writer.walls,
    )  # fmt: skip
    return Adventure(
        id=id,
        name=name,
        source="house",
        icon="dungeon-gate",
        text=plan.story or "A dungeon waits to be explored.",
        level=party.level if party else 1,
        start=SCENE,
        scenes={SCENE: site},
        bands=stocking.bands,
        endings={
            "won": Ending(name="The far end", text=f"The party has come through {name}.", outcome="victory"),
            "left": Ending(name="Back to daylight", text="The rest is left for another day.", outcome="retreat"),
        },
    )
