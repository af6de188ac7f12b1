"""This module turns a One Page Dungeon's file into an entry for either game."""

import secrets
from typing import Any, NamedTuple

from delve.games.adventurers.model.entries import KeyedDungeon
from delve.games.multiverse.entries.adventures import Adventure, Site
from delve.kernel.prompts import Refusal
from delve.workshop.maps import limits
from delve.workshop.maps.importing import ID_PREFIX, NO_GRID, GridSpec, tidy_name
from delve.workshop.maps.one_page import reading, to_chart, to_site
from delve.workshop.maps.one_page.floor_plan import FloorPlan
from delve.workshop.maps.one_page.reading import DoorKind
from delve.workshop.maps.one_page.site_stocking import Party

KINDS = {"multiverse": "adventures", "adventurers": "dungeons"}
"""An imported dungeon is an entry of this kind, in each game."""
MAX_HEROES, MAX_LEVEL = 6, 5


class Wishes(NamedTuple):
    """These say what to make of a dungeon. Only Multiverse needs to know the party before it comes in."""

    game: str = "multiverse"
    stock: bool = False
    heroes: int | None = None
    level: int | None = None


NO_WISHES = Wishes()


class ImportedDungeon(NamedTuple):
    game: str
    entry: Adventure | KeyedDungeon
    plan: FloorPlan

    @property
    def facts(self) -> dict[str, Any]:
        """Return what `delve map import --json` prints. It has every key that any other map's has."""
        plan, entry = self.plan, self.entry
        sites = entry.scenes.values() if isinstance(entry, Adventure) else ()
        doors = {square: kind for square, kind in plan.doors.items() if kind != DoorKind.GAP}
        return {
            "id": entry.id,
            "name": entry.name,
            "game": self.game,
            "columns": plan.width,
            "rows": plan.height,
            "rooms": len(plan.rooms),
            "portals": [{"x": x + 0.5, "y": y + 0.5, "kind": kind.name.lower()} for (x, y), kind in doors.items()],
            "secret_doors": list(doors.values()).count(DoorKind.SECRET),
            "walls": sum(len(site.walls) for site in sites if isinstance(site, Site)),
            "lights": 0,
            "picture": False,
            "dark": False,
            "notes": len(plan.notes),
            "warnings": plan.warnings,
        }

    @property
    def summary(self) -> str:
        facts = self.facts
        made = "a Multiverse site" if isinstance(self.entry, Adventure) else "a dungeon for the Adventurer's Guide"
        counts = f"Rooms: {facts['rooms']}. Secret doors: {facts['secret_doors']}. Notes: {facts['notes']}."
        return "".join(f"{line}\n" for line in (f"Imported {facts['name']} as {made}. {counts}", *facts["warnings"]))


def is_wanted(file: bytes, wishes: Wishes, ruling: GridSpec) -> bool:
    """Say whether a file is to be read as a One Page Dungeon, and refuse options meant for other files."""
    if not reading.is_one_page(file):
        if wishes != NO_WISHES:
            raise Refusal("This is no One Page Dungeon, and only those can be stocked or be imported for the Guide.")
        return False
    if ruling != NO_GRID:
        raise Refusal("A One Page Dungeon has its own grid. Leave the grid options out.")
    return True


def _party(wishes: Wishes) -> Party | None:
    heroes = Party().heroes if wishes.heroes is None else wishes.heroes
    level = Party().level if wishes.level is None else wishes.level
    if not (1 <= heroes <= MAX_HEROES and 1 <= level <= MAX_LEVEL):
        raise Refusal(f"A party has 1 to {MAX_HEROES} Heroes, of level 1 to {MAX_LEVEL}.")
    return Party(heroes, level) if wishes.stock or wishes.heroes or wishes.level else None


def read(file: bytes, wishes: Wishes = NO_WISHES, name: str = "", untitled: str = "Dungeon") -> ImportedDungeon:
    """Read a One Page Dungeon. It goes by `name`, or else by its own title. Giving a party stocks it."""
    if wishes.game not in KINDS:
        raise Refusal(f"There is no game called '{wishes.game}'. Choose from: {', '.join(KINDS)}.")
    party, plan = _party(wishes), FloorPlan(reading.read(file))
    id, name = ID_PREFIX + secrets.token_hex(4), tidy_name(name or plan.title[: limits.MAX_NAME].strip() or untitled)
    if wishes.game == "adventurers":
        return ImportedDungeon(wishes.game, to_chart.dungeon(plan, id, name, stock=party is not None), plan)
    return ImportedDungeon(wishes.game, to_site.adventure(plan, id, name, party), plan)
