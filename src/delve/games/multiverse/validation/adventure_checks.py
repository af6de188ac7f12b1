"""This module finds the mistakes in maps and adventures that no single part of one shows."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator

from delve.games.multiverse.encounter.placement import MAX_ACTORS
from delve.games.multiverse.entries.adventures import (
    Activity,
    Adventure,
    Consequence,
    Contest,
    Feature,
    Gated,
    Obstacle,
    Person,
    Place,
    Region,
    Scene,
    Settlement,
    Site,
)
from delve.games.multiverse.entries.combat import SQUARES, Encounter, Placing, Wall
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.motifs import NAMES, Motif, Twist
from delve.games.multiverse.map.hex_map import LANDS, MAX_HEXES
from delve.games.multiverse.map.terrain import FLOOR, MAX_SIDE, TERRAINS, WALL, Ground
from delve.games.multiverse.validation import dead_ends
from delve.packs.loading import Part, parts
from delve.packs.mistakes import FieldError, Path, loops, nearest, reachable, suggestion, under

START = "@"
OR_RUN_IT = "or keep the adventure for a human referee (human_only)."
ROOM_FOR_A_PARTY = 12
"""Six Heroes and their companions need this many squares."""
Node = tuple[str, str]
"""A node names one of an adventure's tables, and an id in it."""


def _outline(drawing: str, most: int) -> Iterator[FieldError]:
    rows = drawing.split()
    if not rows:
        yield FieldError(("map",), "The map is empty.", "Draw it as rows of signs, one row to a line.")
    elif odd := next((number for number, row in enumerate(rows, 1) if len(row) != len(rows[0])), None):
        problem = f"Row {odd} has {len(rows[odd - 1])} signs, and row 1 has {len(rows[0])}."
        yield FieldError(("map",), problem, "Make the rows one length, with no spaces in them.")
    elif max(len(rows), len(rows[0])) > most:
        yield FieldError(("map",), "The map is too large.", f"It can be {most} each way at most.")


def map_faults(content: Content, plan: Encounter | Site, letters: Iterable[str] = ()) -> Iterator[FieldError]:
    yield from (misdrawn := list(_outline(plan.map, MAX_SIDE)))
    if START not in plan.map:
        yield FieldError(("map",), "The Heroes have nowhere to start.", f"Mark a starting square, with {START}.")
    for sign in sorted(set("".join(plan.map.split())) - {START, *TERRAINS, *plan.key, *letters}):
        yield FieldError(
            ("map",), f"'{sign}' is neither terrain nor in the key.", "Add it to the key, or draw over it."
        )
    for sign, placing in plan.key.items():
        if len(sign) != 1 or sign in (START, *TERRAINS):
            yield FieldError(("key", sign), f"'{sign}' cannot be in the key.", "Use one letter or digit.")
        if not (placing.creature or placing.hazard or placing.secret_door):
            yield FieldError(("key", sign), "Nothing is here.", "Give it a creature, a hazard or a secret door.")
        if placing.secret_door and isinstance(plan, Encounter):
            yield FieldError(("key", sign, "secret_door"), "Only a site can have a secret door.", "Use a plain door.")
    if not misdrawn:
        yield from _crowding(content, plan)
        yield from _strays(plan)


def _crowding(content: Content, plan: Encounter | Site) -> Iterator[FieldError]:
    doors = [sign for sign, placing in plan.key.items() if placing.secret_door]
    rows = ("".join(s if s in TERRAINS else WALL if s in doors else FLOOR for s in row) for row in plan.map.split())
    ground, sizes = Ground(tuple(rows)), list[int]()
    for sign, placing in plan.key.items():
        if (kind := content.creatures.get(placing.creature or "")) and (count := plan.map.count(sign)):
            sizes += [SQUARES[kind.size]] * count
            if not ground.fits(ground.firm, sizes[-1]):
                advice = f"Leave {sizes[-1]} by {sizes[-1]} squares of floor."
                yield FieldError(("key", sign), f"{kind.name} fits nowhere on this map.", advice)
    if len(sizes) > (most := MAX_ACTORS - ROOM_FOR_A_PARTY):
        yield FieldError(("map",), f"There are {len(sizes)} creatures on it.", f"A map takes {most} at most.")
    if ground.firm.bit_count() < ROOM_FOR_A_PARTY + sum(size**2 for size in sizes):
        yield FieldError(("map",), "There is no room for a whole party and these creatures.", "Draw more floor.")


def _strays(plan: Encounter | Site) -> Iterator[FieldError]:
    rows = plan.map.split()
    lines: dict[Path, tuple[Wall, ...]] = {("walls", number): (wall,) for number, wall in enumerate(plan.walls)}
    lines |= {("portals", number): portal.lines for number, portal in enumerate(plan.portals)}
    lines |= {("lights", number): ((x + 2, y + 2, x, y),) for number, (x, y, _) in enumerate(plan.lights)}
    for path, drawn in lines.items():
        points = (point for line in drawn for point in (line[:2], line[2:]))
        if not all(-1 <= x <= len(rows[0]) + 1 and -1 <= y <= len(rows) + 1 for x, y in points):
            yield FieldError(path, "This is off the map.", "Move it, take it out, or make the map larger.")


def loose_faults(entry: Activity | Motif, fights: tuple[str, ...] = ()) -> Iterator[FieldError]:
    """Yield an error wherever an activity or a motif names a part of one adventure, since it can turn up in any."""
    for path, upshot in parts(entry, Consequence):
        for name in ("clues", "calm", "tick", "go", "fight", "end"):
            if getattr(upshot, name) and not (name == "fight" and upshot.fight in fights):
                advice = suggestion(None, fights if name == "fight" else (), "Take it out.")
                yield FieldError((*path, name), "This belongs to no one adventure, so it cannot do that.", advice)


def motif_faults(content: Content, motif: Motif) -> Iterator[FieldError]:
    yield from loose_faults(motif, ("patrol",))
    pool = [motif, *(other_motif for other_motif in content.motifs.values() if not other_motif.leaders)]
    for name in ("foes", "villains", "lairs", "towns", "roads", "patrons", "plots", "weaknesses", "lies"):
        if name == "villains" and motif.bosses:
            continue
        if motif.leaders and not any(
            getattr(other_motif, name) for other_motif in (pool[:1] if name == "foes" else pool)
        ):
            yield FieldError((name,), f"An enemy needs {name} to make an adventure from.", "Add at least one.")
    for path, obstacle in parts(motif, Obstacle):
        yield from under(path, _obstacle_faults(obstacle))
    for path, place in parts(motif, Place):
        yield from under(path, _place_faults(place))
    for path, twist in parts(motif, Twist):
        yield from under(path, _twist_faults(twist))
    for number, layout in enumerate(motif.layouts):
        rooms = [room for floor in layout.floors for room in floor.rooms if room != "empty"]
        for room in (room for room, count in Counter(rooms).items() if count > 1):
            yield FieldError(("layouts", number), f"'{room}' is in more than one room.", "Make the others empty.")
    yield from _contest_faults(motif)
    yield from _unknown_names(motif)


def _twist_faults(twist: Twist) -> Iterator[FieldError]:
    if not (twist.person or twist.obstacle):
        yield FieldError((), "There is nothing to meet.", "Give it a person or an obstacle.")
    elif (twist.helps or twist.band) and not (twist.obstacle or (twist.person and twist.person.contest)):
        yield FieldError(("person", "contest"), "There is nothing to win or lose.", "Give them a contest.")


def _unknown_names(motif: Motif) -> Iterator[FieldError]:
    """Yield an error for each unknown placeholder, which players would be shown with its braces."""
    for path, text in parts(motif, str):
        for name in (name for name in re.findall(r"{[^{}]*}", text) if name not in NAMES):
            yield FieldError(
                path, f"{name[:60]} stands for nothing.", suggestion(nearest(name.lower(), NAMES), NAMES, "")
            )


def _contest_faults(whole: Part) -> Iterator[FieldError]:
    for path, contest in parts(whole, Contest):
        if contest.wants == contest.hates:
            yield FieldError((*path, "hates"), "They cannot want and hate the same thing.", "Change one of the two.")


def _place_faults(place: Place) -> Iterator[FieldError]:
    if place.terrain not in (crossable := [sign for sign, land in LANDS.items() if land.leagues]):
        yield FieldError(
            ("terrain",), "A place must be on land that can be crossed.", f"Use one of {' '.join(crossable)}"
        )


def adventure_faults(content: Content, adventure: Adventure) -> Iterator[FieldError]:
    """Yield an adventure's mistakes. Dead ends are looked for last, since any other mistake could show as one."""
    plain = [*_plain_faults(content, adventure), *dead_ends.upshot_faults(adventure)]
    yield from plain
    if not plain and adventure.start in adventure.scenes and not adventure.needs_a_human:
        yield from dead_ends.faults(content, adventure)


def _plain_faults(content: Content, adventure: Adventure) -> Iterator[FieldError]:
    named = Counter((*adventure.clues, *adventure.bands, *adventure.clocks))
    for id in (id for id, count in named.items() if count > 1):
        path: Path = ("clocks" if id in adventure.clocks else "bands", id)
        yield FieldError(path, f"'{id}' names more than one clue, band or clock.", "Give one of them another id.")
    flags = [
        *(flag for _, upshot in parts(adventure, Consequence) for flag in upshot.flags),
        *named,
        *(f"goal_{goal}" for goal in content.goals),
        *(f"bond_{bond}" for bond in content.bonds),
    ]
    for path, gated in parts(adventure, Gated):
        for name in ("needs", "unless"):
            for number, flag in enumerate(getattr(gated, name)):
                if flag not in flags:
                    advice = suggestion(nearest(flag, flags), (), "Have an upshot set it, or take it out.")
                    yield FieldError((*path, name, number), f"'{flag}' is no flag, clue, band or clock.", advice)
    yield from _contest_faults(adventure)
    for id, band in adventure.bands.items():
        for number in (number for number, foe in enumerate(band.foes) if not foe.creature):
            yield FieldError(("bands", id, "foes", number, "creature"), "This is missing.", "Name a creature.")
    marks = [band.objective.at for band in adventure.bands.values() if band.objective]
    for id, scene in adventure.scenes.items():
        yield from under(("scenes", id), _scene_faults(content, scene, marks))
    if not adventure.needs_a_human:
        yield from _flow(adventure)
    yield from _loops(adventure)


def leads_of(whole: object) -> Iterator[Node]:
    for _, upshot in parts(whole, Consequence):
        yield from (("scenes", upshot.go or ""), ("endings", upshot.end or ""))
        yield from (("bands", band or "") for band in (upshot.fight, *upshot.calm))
        yield from (("clocks", clock) for clock in upshot.tick)
    yield from (("bands", placing.band or "") for _, placing in parts(whole, Placing))
    yield from (("bands", band) for band in getattr(whole, "wandering", ()))


def _flow(adventure: Adventure) -> Iterator[FieldError]:
    leads = {
        (table, id): list(leads_of(whole))
        for table in ("scenes", "bands", "clocks")
        for id, whole in getattr(adventure, table).items()
    }
    timed = [("clocks", id) for id, clock in adventure.clocks.items() if clock.hours]
    visited = reachable(leads, [("scenes", adventure.start), *timed])
    endings = {("endings", id) for id in adventure.endings}
    if adventure.start not in adventure.scenes:
        return
    if not (ends := endings & visited):
        yield FieldError(("endings",), "Nothing ends the adventure.", f"Have an upshot end it, {OR_RUN_IT}")
    for id, scene in adventure.scenes.items():
        if ("scenes", id) not in visited:
            yield FieldError(
                ("scenes", id), "Nothing leads to this scene.", f"Have an upshot in another scene go here, {OR_RUN_IT}"
            )
        elif ends and not (isinstance(scene, Site) or ends & reachable(leads, [("scenes", id), *timed])):
            yield FieldError(
                ("scenes", id), "The party would be stuck: no ending lies beyond it.", "Add a way on, or back."
            )


def _loops(adventure: Adventure) -> Iterator[FieldError]:
    """Yield an error for consequences that set each other off, with no choice for the party in between."""
    scenes = {id: [scene.arrive.go] for id, scene in adventure.scenes.items()}
    bands = {id: [band.won.fight, (band.lost or Consequence()).fight] for id, band in adventure.bands.items()}
    clocks = {id: [other for other, by in clock.full.tick.items() if by > 0] for id, clock in adventure.clocks.items()}
    circles: list[tuple[str, dict[str, list[str]], Path, str]] = [
        ("scenes", _named(scenes), ("arrive", "go"), "Arriving here sends the party round to this scene again"),
        ("bands", _named(bands), (), "The end of this fight leads round to the same fight"),
        ("clocks", clocks, ("full", "tick"), "Filling this clock leads round to ticking it"),
    ]
    for table, leads, path, problem in circles:
        for id in (id for id in leads if loops(leads, id)):
            advice = "Break the loop, or make one step of it a way that the party can choose."
            yield FieldError((table, id, *path), f"{problem}, with no choice in between.", advice)


def _named(leads: dict[str, list[str | None]]) -> dict[str, list[str]]:
    return {id: [target_id for target_id in others if target_id] for id, others in leads.items()}


def _repeated(path: Path, names: Iterable[str]) -> Iterator[FieldError]:
    for name in (name for name, count in Counter(names).items() if count > 1):
        yield FieldError(path, f"'{name}' is used twice.", "Word one of them differently.")


def _scene_faults(content: Content, scene: Scene, marks: list[str]) -> Iterator[FieldError]:
    names = [way.label for way in scene.ways] + [obstacle.name for obstacle in scene.obstacles]
    names += [person.name for person in scene.people]
    yield from _repeated((), names)
    drawn = scene.map if isinstance(scene, Region | Site) else ""
    features = [(path, feature) for path, feature in parts(scene, Feature) if len(path) == 2]
    for path, feature in features:
        if feature.at and drawn.count(feature.at) != 1:
            problem = f"'{feature.at}' is on this scene's map {drawn.count(feature.at)} times."
            yield FieldError((*path, "at"), problem, "Put it there once, or give this no place.")
        if feature.notice and not (feature.at and isinstance(scene, Site)):
            yield FieldError(
                (*path, "notice"), "Only something on a site's map can be concealed.", "Place it, or use 0."
            )
        if isinstance(feature, Person):
            yield from _repeated((*path, "talk"), (way.label for way in feature.talk))
        if isinstance(feature, Obstacle):
            yield from under(path, _obstacle_faults(feature))
    if isinstance(scene, Site):
        yield from map_faults(content, scene, [*marks, *(other_feature.at for _, other_feature in features)])
    elif isinstance(scene, Region):
        yield from _region_faults(scene)
    elif isinstance(scene, Settlement):
        for number, item in enumerate(map(content.items.get, scene.market)):
            if item and not item.price:
                yield FieldError(("market", number), f"{item.name} has no price.", "Give it one, or take it out.")


def _obstacle_faults(obstacle: Obstacle) -> Iterator[FieldError]:
    yield from _repeated(("approaches",), (approach.label for approach in obstacle.approaches))
    if sum(not (approach.needs or approach.unless) for approach in obstacle.approaches) < 2:
        yield FieldError(("approaches",), "Two approaches must always be open.", "Add one that needs nothing.")
    if obstacle.failure == Consequence():
        yield FieldError(("failure",), "A failure must move the story on.", "Say what it costs, or what comes of it.")


def _region_faults(region: Region) -> Iterator[FieldError]:
    yield from _outline(region.map, MAX_HEXES)
    for sign in sorted(set("".join(region.map.split())) - {*LANDS, *region.places}):
        yield FieldError(("map",), f"'{sign}' is neither land nor a place.", "Add it to the places, or draw over it.")
    for letter, place in region.places.items():
        if len(letter) != 1 or letter in LANDS or region.map.count(letter) != 1:
            yield FieldError(
                ("places", letter), "A place must be on the map once.", "Give it one hex, and its own letter."
            )
        yield from under(("places", letter), _place_faults(place))
    if region.start not in region.places:
        advice = suggestion(None, region.places, "Add a place, and start there.")
        yield FieldError(("start",), "The party must start at one of the places.", advice)
