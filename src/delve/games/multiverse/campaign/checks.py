"""The mistakes in an adventure that no single part of it shows."""

from collections import Counter
from collections.abc import Iterable, Iterator

from msgspec import Struct
from msgspec.structs import astuple

from delve.games.multiverse.campaign.entries import (
    Adventure,
    Contest,
    Feature,
    Gated,
    Obstacle,
    Person,
    Region,
    Scene,
    Settlement,
    Site,
    Upshot,
)
from delve.games.multiverse.campaign.lands import LANDS, MOST_HEXES
from delve.games.multiverse.contents import Content
from delve.games.multiverse.entries import Placing


def parts(whole: object) -> Iterator[object]:
    """Every table inside an entry, however deep."""
    if isinstance(whole, Struct):
        yield whole
        whole = astuple(whole)
    for part in whole.values() if isinstance(whole, dict) else whole if isinstance(whole, tuple) else ():
        yield from parts(part)


def mistakes(content: Content, adventure: Adventure) -> Iterator[str]:
    """Each begins with the part at fault."""
    if adventure.start not in adventure.scenes:
        yield f"start: there is no scene '{adventure.start}'"
    upshots = [part for part in parts(adventure) if isinstance(part, Upshot)]
    flags = {
        *(flag for upshot in upshots for flag in upshot.flags),
        *(*adventure.clues, *adventure.bands, *adventure.clocks),
        *(f"goal_{goal}" for goal in content.goals),
        *(f"bond_{bond}" for bond in content.bonds),
    }
    for kind in ("scenes", "bands", "clocks"):
        for id, whole in getattr(adventure, kind).items():
            for part in parts(whole):
                yield from (f"{kind}.{id}: {mistake}" for mistake in _part_mistakes(content, adventure, flags, part))
    for id, scene in adventure.scenes.items():
        yield from (f"scenes.{id}: {mistake}" for mistake in _scene_mistakes(scene))
    for id in adventure.scenes.keys() - {adventure.start, *(upshot.go for upshot in upshots)}:
        yield f"scenes.{id}: nothing goes to this scene"
    for id, count in Counter((*adventure.clues, *adventure.bands, *adventure.clocks)).items():
        yield from [f"'{id}' names more than one clue, band or clock"] * (count > 1)
    if not any(upshot.end for upshot in upshots):
        yield "endings: nothing ends the adventure"


def _part_mistakes(content: Content, adventure: Adventure, flags: set[str], part: object) -> Iterator[str]:
    wanted: list[tuple[str, Iterable[str], Iterable[str | None]]] = []
    if isinstance(part, Upshot):
        wanted += [
            ("clue", adventure.clues, part.clues),
            ("item", content.items, part.items),
            ("goal", content.goals, [part.goal]),
            ("hazard", content.hazards, [part.hazard]),
            ("band", adventure.bands, [*part.calm, part.fight]),
            ("clock", adventure.clocks, part.tick),
            ("scene", adventure.scenes, [part.go]),
            ("ending", adventure.endings, [part.end]),
        ]
    if isinstance(part, Gated):
        wanted.append(("flag, clue, band or clock", flags, (*part.needs, *part.unless)))
    if isinstance(part, Placing):
        wanted += [
            ("creature", content.creatures, [part.creature]),
            ("hazard", content.hazards, [part.hazard]),
            ("band", adventure.bands, [part.band]),
        ]
    if isinstance(part, Person):
        wanted.append(("bond", content.bonds, [part.bond]))
    if isinstance(part, Scene):
        wanted += [("clue", adventure.clues, part.rumors), ("band", adventure.bands, part.wandering)]
    if isinstance(part, Settlement):
        wanted += [
            ("activity", content.activities, part.activities),
            ("item with a price", [one.id for one in content.items.values() if one.price], part.market),
        ]
    for kind, known, names in wanted:
        yield from (f"there is no {kind} '{name}'" for name in names if name and name not in known)
    if isinstance(part, Contest) and part.wants == part.hates:
        yield f"a contest cannot both want and hate '{part.wants}'"
    if isinstance(part, Obstacle):
        yield from _repeated(one.label for one in part.approaches)
        if sum(not (one.needs or one.unless) for one in part.approaches) < 2:
            yield f"'{part.name}' needs two approaches that are always open"
        if part.failure == Upshot():
            yield f"'{part.name}' needs a failure that moves the story on"
    if isinstance(part, Person):
        yield from _repeated(one.label for one in part.talk)


def _repeated(names: Iterable[str]) -> Iterator[str]:
    return (f"'{name}' is used twice" for name, count in Counter(names).items() if count > 1)


def _scene_mistakes(scene: Scene) -> Iterator[str]:
    yield from _repeated(
        [
            *(way.label for way in scene.ways),
            *(one.name for one in scene.obstacles),
            *(one.name for one in scene.people),
        ]
    )
    drawn = scene.map if isinstance(scene, Region | Site) else ""
    features: tuple[Feature, ...] = (*scene.ways, *scene.obstacles, *scene.people)
    yield from (f"'{one.at}' must be on the map once" for one in features if one.at and drawn.count(one.at) != 1)
    if any(one.notice and not (one.at and isinstance(scene, Site)) for one in features):
        yield "only something at a letter of a site can have a notice"
    if isinstance(scene, Region):
        rows = scene.map.split()
        if len({len(row) for row in rows}) != 1 or max(len(rows), len(rows[0])) > MOST_HEXES:
            yield f"the map's rows must be of one length, and it can be {MOST_HEXES} hexes each way at most"
        yield from (
            f"'{sign}' on the map is neither land nor a place"
            for sign in sorted(set("".join(rows)) - {*LANDS, *scene.places})
        )
        for letter, place in scene.places.items():
            if (
                drawn.count(letter) != 1
                or letter in LANDS
                or not (place.terrain in LANDS and LANDS[place.terrain].leagues)
            ):
                yield f"the place '{letter}' must be on the map once, on land that can be crossed"
        if scene.start not in scene.places:
            yield f"there is no place '{scene.start}' to start at"
