"""This module stocks an imported site for a party, with the same pieces as a generated lair."""

import re
from itertools import product
from random import Random
from typing import NamedTuple

import msgspec
from msgspec.structs import replace

from delve.games.multiverse.entries.adventures import Band, Consequence
from delve.games.multiverse.entries.combat import SQUARES, Placing, Wall
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.motifs import Duty
from delve.games.multiverse.generator.adventures import with_names
from delve.games.multiverse.generator.pieces import Pieces
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import FLOOR, TERRAINS, Ground
from delve.games.multiverse.validation.adventure_checks import ROOM_FOR_A_PARTY
from delve.games.multiverse.validation.vocabulary import built_in
from delve.workshop.maps.geometry import Square
from delve.workshop.maps.one_page.floor_plan import FloorPlan, Room

DUTIES: tuple[Duty, ...] = ("idlers", "lurkers", "guards")
ROOMS_A_BAND = 4
CRAMPED = 0.75
"""A band gets this share of its usual budget, since the party comes at it in single file."""
KEY_LETTERS = "abcdefghijklmnopqrtuvwxyzàáâäçèéêëìí"
CLEAR_OF_THE_DOOR = 6
"""No trap is within this many steps of the entrance."""


class Party(NamedTuple):
    heroes: int = 4
    level: int = 1


def _with_enemy_of(story: str, content: Content) -> Content:
    """Return the content with only those enemies that the story names, if it names any."""
    words = {word.removesuffix("s") for word in re.findall(r"\w{4,}", story.lower())}

    def is_named(ids: tuple[str, ...]) -> bool:
        return any(id.rpartition("_")[2].removesuffix("s") in words for id in ids)

    enemies = {id: motif for id, motif in content.motifs.items() if motif.leaders}
    named = [id for id in enemies if is_named((id,))]
    named = named or [id for id, motif in enemies.items() if is_named((*motif.foes, *motif.leaders))]
    kept = {id: motif for id, motif in content.motifs.items() if id in named or id not in enemies}
    return replace(content, motifs=kept) if named else content


class Stocking:
    """A stocking holds what has been placed on a site. It is empty until it is filled for a party."""

    def __init__(self, plan: FloorPlan, drawn: str, walls: tuple[Wall, ...], free: set[Square], name: str) -> None:
        self.plan, self.free, self.name = plan, set(free), name
        rows = ("".join(sign if sign in TERRAINS else FLOOR for sign in row) for row in drawn.split())
        self.ground = Ground(tuple(rows), walls)
        self.rng = Random(drawn)
        self.signs: dict[Square, str] = {}
        self.key: dict[str, Placing] = {}
        self.bands: dict[str, Band] = {}
        self.villains_squares: list[Square] = []
        self.reward = Consequence(end="won")

    def fill(self, party: Party) -> None:
        content = _with_enemy_of(self.plan.story, built_in())
        hero = replace(next(iter(content.heroes.values())), level=party.level)
        cast = Pieces(content, self.rng, [hero] * party.heroes, [])
        cast.budget *= CRAMPED
        rooms = self.plan.rooms[1:] or self.plan.rooms[:]
        won = Consequence(text="{foes} have nobody left to follow.", silver=8 * cast.level)
        villain = Band(name="{villain}", leader="{villain}", foes=cast.foes("villain"), won=won)
        last = self.plan.last_room
        rooms.sort(key=lambda room: abs(room.center[0] - last.center[0]) + abs(room.center[1] - last.center[1]))
        self._post(cast, "villain", villain, rooms)
        self.villains_squares = list(self.signs)
        duties = DUTIES[: -(-len(rooms) // ROOMS_A_BAND)]
        for number, duty in enumerate(duties, 1):
            # The bands are spread evenly between the entrance and the far end.
            wanted = self.plan.distance(last) * number / (len(duties) + 1)
            rooms.sort(key=lambda room: abs(self.plan.distance(room) - wanted))
            band = replace(cast.band(cast.post(duty)), objective=None, failed=Consequence())
            self._post(cast, duty, replace(band, won=Consequence(silver=4 * cast.level)), rooms)
        self._lay_traps(cast)
        self.reward = Consequence(silver=20 * cast.level, items=cast.treasure(70 + 70 * cast.level), end="won")

    def _post(self, cast: Pieces, id: str, band: Band, rooms: list[Room]) -> None:
        """Put a band in the first of the rooms that has space for a fight, or else in the largest."""
        sizes = [SQUARES[cast.content.creatures[foe.creature or ""].size] for foe in band.foes]
        needed = sum(size**2 for size in sizes)
        if not rooms or len(self.free) < ROOM_FOR_A_PARTY + needed:
            return
        roomy = (room for room in rooms if len(room.squares & self.free) >= 2 * needed + 2)
        room = next(roomy, max(rooms, key=lambda room: len(room.squares & self.free)))
        rooms.remove(room)
        placed = [
            self._place(replace(foe, band=id, hidden=id == "lurkers" and size == 1), size, room)
            for foe, size in zip(band.foes, sizes, strict=True)
        ]
        if any(placed):
            voice = (cast.enemy.leader_voice if id == "villain" else None) or cast.enemy.voice
            band = replace(band, foes=(), voice=cast.voice(voice))
            names = {"villain": cast.villain, "foes": cast.enemy.name, "lair": self.name, "town": cast.town.name}
            names["patron"] = cast.patron.name
            self.bands[id] = msgspec.convert(with_names(msgspec.to_builtins(band), names), Band)

    def _place(self, placing: Placing, size: int, room: Room) -> bool:
        fits = self.ground.fits(sum(1 << grid.at(*square) for square in room.squares & self.free), size)
        if not (corners := list(grid.squares(fits))):
            return False
        x, y = grid.xy(self.rng.choice(corners))
        self.free -= set(product(range(x, x + size), range(y, y + size)))
        self._put((x, y), placing)
        return True

    def _put(self, square: Square, placing: Placing) -> None:
        sign = next((sign for sign, keyed in self.key.items() if keyed == placing), KEY_LETTERS[len(self.key)])
        self.key[sign], self.signs[square] = placing, sign

    def _lay_traps(self, cast: Pieces) -> None:
        passages = self.free.difference(*(room.squares for room in self.plan.rooms))
        spots = sorted(square for square in passages if self.plan.steps[square] > CLEAR_OF_THE_DOOR)
        for square in self.rng.sample(spots, min(2, len(spots))) if cast.enemy.hazards else ():
            self._put(square, Placing(hazard=self.rng.choice(cast.enemy.hazards)))
