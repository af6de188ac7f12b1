"""The shipped content, and the mistakes that no single entry shows."""

from collections.abc import Iterable, Iterator
from functools import cache

from delve.games.multiverse import building
from delve.games.multiverse.campaign import checks
from delve.games.multiverse.campaign.entries import Adventure, Feature, Site
from delve.games.multiverse.contents import Content
from delve.games.multiverse.entries import Encounter, Outcomes
from delve.games.multiverse.ground import MOST_SIDE, TERRAINS
from delve.games.multiverse.hero_entries import GENERAL
from delve.packs.loading import load, shipped_pages


def check(content: Content) -> Iterator[str]:
    dangling = [
        f"{where}: there is no '{wanted}' among the {kind}"
        for where, kind, wanted in _references(content)
        if wanted is not None and wanted not in getattr(content, kind)
    ]
    yield from dangling
    for hero in () if dangling else content.heroes.values():
        yield from (f"heroes '{hero.id}': {mistake}" for mistake in building.mistakes(content, hero))
    for adventure in content.adventures.values():
        yield from (f"adventures '{adventure.id}': {mistake}" for mistake in adventure_mistakes(content, adventure))
    for encounter in content.encounters.values():
        yield from (f"encounters '{encounter.id}': {mistake}" for mistake in _map_mistakes(encounter))
    for talent in content.talents.values():
        if (talent.kind == "reaction") != (talent.trigger is not None):
            yield f"talents '{talent.id}': a reaction, and only a reaction, has a trigger"


def adventure_mistakes(content: Content, adventure: Adventure) -> Iterator[str]:
    yield from checks.mistakes(content, adventure)
    for id, scene in adventure.scenes.items():
        if isinstance(scene, Site):
            features: tuple[Feature, ...] = (*scene.ways, *scene.obstacles, *scene.people)
            yield from (f"scenes.{id}: {mistake}" for mistake in _map_mistakes(scene, {one.at for one in features}))


def _map_mistakes(encounter: Encounter | Site, spots: Iterable[str] = ()) -> Iterator[str]:
    rows = encounter.map.split()
    if len({len(row) for row in rows}) != 1 or max(len(rows), len(rows[0])) > MOST_SIDE:
        yield f"the map's rows must be of one length, and it can be {MOST_SIDE} squares each way at most"
    if "@" not in encounter.map:
        yield "the map needs an @ where the Heroes start"
    for sign in sorted(set("".join(rows)) - {"@", *TERRAINS, *encounter.key, *spots}):
        yield f"'{sign}' on the map is neither terrain nor in the key"
    for sign in sorted(set(encounter.key) & {"@", *TERRAINS}):
        yield f"'{sign}' is terrain, so it cannot be in the key"


def _references(content: Content) -> Iterator[tuple[str, str, str | None]]:
    for kind in ("peoples", "classes", "creatures"):
        for owner in getattr(content, kind).values():
            yield from ((f"{kind} '{owner.id}'", "talents", talent) for talent in owner.talents)
    for creature in content.creatures.values():
        yield from ((f"creatures '{creature.id}'", "items", item) for item in creature.gear)
    for calling in content.classes.values():
        yield from ((f"classes '{calling.id}'", "items", item) for item in calling.kit)
        yield from ((f"classes '{calling.id}'", "talents", card) for card in calling.cards)
    yield from ((f"items '{item.id}'", "talents", item.talent) for item in content.items.values())
    for encounter in content.encounters.values():
        for placing in encounter.key.values():
            yield f"encounters '{encounter.id}'", "creatures", placing.creature
            yield f"encounters '{encounter.id}'", "hazards", placing.hazard
    for talent in content.talents.values():
        yield f"talents '{talent.id}'", "creatures", talent.companion
        yield from ((f"talents '{talent.id}'", "talents", other) for other in talent.after)
        yield from ((f"talents '{talent.id}'", "classes", other) for other in talent.open_to if other != GENERAL)
        for outcomes in (talent.effect, talent.sacrifice or Outcomes()):
            for effect in (*outcomes.success, *(outcomes.crit or ())):
                yield f"talents '{talent.id}'", "creatures", effect.creature


@cache
def built_in() -> Content:
    return load(shipped_pages("delve.games.multiverse"), Content, check)
