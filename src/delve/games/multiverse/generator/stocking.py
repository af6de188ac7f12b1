"""This module stocks a generated lair's floors with bands, traps, finds and the prize."""

from itertools import chain
from string import ascii_lowercase, digits

from msgspec.structs import replace

from delve.games.multiverse.entries.adventures import Band, Consequence, Obstacle, Site, Way
from delve.games.multiverse.entries.combat import SQUARES, Placing
from delve.games.multiverse.generator import maps, place_looks
from delve.games.multiverse.generator.maps import Cell, apart
from delve.games.multiverse.generator.pieces import Pieces
from delve.games.multiverse.map.terrain import DOOR, EXIT, WALL

PRIZE, TWIST = "P", "T"
"""These letters mark the prize and the twist on a map. The twist is on the first floor."""
AT_THE_BACK = 5
"""The last room's creatures keep this many squares from the back way's door."""


def scene_of(floor: int) -> str:
    return f"floor_{floor}"


class _Floor:
    def __init__(self, cast: Pieces, rooms: int) -> None:
        self.cast, self.rng = cast, cast.rng
        self.cells, self.rooms, self.passages = maps.lair(cast.rng, cast.enemy.style, rooms)
        self.key: dict[str, Placing] = {}
        self.signs = iter(ascii_lowercase + digits + "ABCDEGIJKLMN")

    def put(self, cell: Cell, what: Placing | str) -> None:
        if isinstance(what, Placing):
            sign = next((sign for sign, placing in self.key.items() if placing == what), None) or next(self.signs)
            self.key[sign], what = what, sign
        self.cells[cell[1]][cell[0]] = what
        for room in self.rooms:
            room[:] = [square for square in room if square != cell]

    def scatter(self, room: int, what: Placing | str) -> None:
        self.put(self.rng.choice(self.rooms[room]), what)

    def secret_door(self, cell: Cell) -> None:
        self.put(cell, Placing(secret_door=13 + self.cast.level // 2))

    def way_in(self) -> None:
        top = next(y for y, row in enumerate(self.cells) if row[0] == EXIT)
        for cell in ((2, top), (2, top + 1), (1, top), (1, top + 1)):
            self.put(cell, "@")

    def back_way(self, goal: str) -> bool:
        """Dig a secret passage to the last room, and say whether it fitted. It comes out by the goal, away from the
        foes.
        """
        dug = (maps.tunnel(self.cells, room, self.rooms[-1]) for room in self.rooms[:-2] or self.rooms[:1])
        if (doors := next(filter(None, dug), None)) is None:
            return False
        self.secret_door(doors[0])
        self.put(doors[1], DOOR)
        self.put(min(self.rooms[-1], key=lambda cell: abs(apart(cell, doors[1]) - 2)), goal)
        self.rooms[-1] = sorted(self.rooms[-1], key=lambda cell: -min(apart(cell, doors[1]), AT_THE_BACK))[:24]
        return True

    def closet(self, letter: str) -> bool:
        doorways = chain(*(maps.doorways(self.cells, room).items() for room in self.rooms[:-1]))
        if spots := [(rock, door) for rock, door in doorways if self.cells[door[1]][door[0]] == WALL]:
            rock, door = self.rng.choice(spots)
            self.put(rock, letter)
            self.secret_door(door)
        return bool(spots)

    def place_band(self, room: int, id: str, band: Band) -> None:
        for foe in band.foes:
            small = SQUARES[self.cast.content.creatures[foe.creature or ""].size] == 1
            self.scatter(room, replace(foe, band=id, hidden=id == "lurkers" and small))

    def traps(self) -> None:
        hazards = self.cast.enemy.hazards
        count = self.rng.randint(1, 2)
        for cell in self.rng.sample(self.passages, count if hazards else 0):
            self.put(cell, Placing(hazard=self.rng.choice(hazards)))


def floors(cast: Pieces, bands: dict[str, Band], prize: Obstacle, rumors: tuple[str, ...]) -> dict[str, Site]:
    """Return a site for each floor of the lair. Each duty's band is posted once, in the first room that asks for it."""
    plans, rng, unposted, sites = cast.layout.floors, cast.rng, dict(bands), {}
    finds, obstacles = (cast.some(kind, len(plans)) for kind in ("finds", "obstacles"))
    hoard_floor = rng.randrange(len(plans))
    for number, plan in enumerate(plans):
        floor, last, inner = _Floor(cast, 1 + len(plan.rooms)), number == len(plans) - 1, len(plan.rooms)
        floor.way_in()
        back_way = plan.back_way and floor.back_way(PRIZE)
        if not back_way:
            floor.scatter(-1, PRIZE)
        ways = [replace(find, at="F", upshot=cast.richer(find.upshot)) for find in finds[number : number + 1]]
        if number == hoard_floor and floor.closet("H"):
            ways += (_hoard(cast, piece) for piece in cast.some("hoards", 1))
        hurdles = [cast.harder(obstacle, at="O") for obstacle in obstacles[number : number + 1]]
        for obstacle in (*ways, *hurdles):
            if obstacle.at != "H":
                floor.scatter(rng.randrange(inner), obstacle.at)
        if number == 0 and cast.twist.where == "lair":
            floor.scatter(0, TWIST)
        for room, who in enumerate(plan.rooms, 1):
            if who in unposted:
                floor.place_band(room, who, unposted.pop(who))
        floor.traps()
        if not last:
            ways.append(Way(label="Go deeper", icon="stairs", at=PRIZE, upshot=Consequence(go=scene_of(number + 1))))
        label, out = ("Go back the way you came", scene_of(number - 1)) if number else ("Leave {lair}", "outside")
        ways.append(Way(label=label, icon="exit-door", back=True, upshot=Consequence(go=out)))
        sites[scene_of(number)] = Site(
            name=plan.name,
            icon=cast.lair.icon,
            text=plan.text,
            notes="A secret passage leads from an early room to the last." if back_way else "",
            dark=cast.enemy.dark,
            look=place_looks.of_lair(cast.lair, cast.enemy),
            map=maps.turned(rng, floor.cells),
            key=floor.key,
            rumors=tuple(rumor for rumor in rumors if "temper" in rumor),
            ways=tuple(ways),
            obstacles=(replace(prize, at=PRIZE), *hurdles) if last else tuple(hurdles),
        )
    return sites


def _hoard(cast: Pieces, way: Way) -> Way:
    upshot = cast.richer(way.upshot)
    items = (*upshot.items, *cast.treasure(50 + 40 * cast.level))
    return replace(way, at="H", upshot=replace(upshot, items=items, goal=cast.goal("riches")))
