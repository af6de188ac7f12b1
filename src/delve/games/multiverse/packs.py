"""The shipped content, and the mistakes that no single entry shows."""

from collections.abc import Iterator
from functools import cache

from delve.games.multiverse.entries import BOOSTS, MOST_BOOSTS, Content, Encounter, Hero, Outcomes
from delve.games.multiverse.ground import MOST_SIDE, TERRAINS
from delve.packs.loading import load, shipped_pages


def check(content: Content) -> Iterator[str]:
    for where, kind, wanted in _references(content):
        if wanted is not None and wanted not in getattr(content, kind):
            yield f"{where}: there is no '{wanted}' among the {kind}"
    for hero in content.heroes.values():
        yield from (f"heroes '{hero.id}': {mistake}" for mistake in hero_mistakes(content, hero))
    for encounter in content.encounters.values():
        yield from (f"encounters '{encounter.id}': {mistake}" for mistake in _map_mistakes(encounter))
    for talent in content.talents.values():
        if (talent.kind == "reaction") != (talent.trigger is not None):
            yield f"talents '{talent.id}': a reaction, and only a reaction, has a trigger"


def hero_mistakes(content: Content, hero: Hero) -> Iterator[str]:
    if sum(hero.boosts.values()) != BOOSTS:
        yield f"a Hero has {BOOSTS} boosts, not {sum(hero.boosts.values())}"
    if max(hero.boosts.values(), default=0) > MOST_BOOSTS:
        yield f"one attribute takes {MOST_BOOSTS} boosts at most"
    once = [one for one in hero.talents if one in content.talents and not content.talents[one].repeatable]
    if len(set(once)) < len(once):
        yield "a talent can be taken only once"


def _map_mistakes(encounter: Encounter) -> Iterator[str]:
    rows = encounter.map.split()
    if len({len(row) for row in rows}) != 1 or max(len(rows), len(rows[0])) > MOST_SIDE:
        yield f"the map's rows must be of one length, and it can be {MOST_SIDE} squares each way at most"
    if "@" not in encounter.map:
        yield "the map needs an @ where the Heroes start"
    for sign in sorted(set("".join(rows)) - {"@", *TERRAINS, *encounter.key}):
        yield f"'{sign}' on the map is neither terrain nor in the key"
    for sign in sorted(set(encounter.key) & {"@", *TERRAINS}):
        yield f"'{sign}' is terrain, so it cannot be in the key"


def _references(content: Content) -> Iterator[tuple[str, str, str | None]]:
    for kind, owners in (("heroes", content.heroes.values()), ("creatures", content.creatures.values())):
        for owner in owners:
            yield from ((f"{kind} '{owner.id}'", "talents", talent) for talent in owner.talents)
            yield from ((f"{kind} '{owner.id}'", "items", item) for item in owner.gear)
    yield from ((f"heroes '{hero.id}'", "creatures", hero.companion) for hero in content.heroes.values())
    yield from ((f"items '{item.id}'", "talents", item.talent) for item in content.items.values())
    for encounter in content.encounters.values():
        for placing in encounter.key.values():
            yield f"encounters '{encounter.id}'", "creatures", placing.creature
            yield f"encounters '{encounter.id}'", "hazards", placing.hazard
    for talent in content.talents.values():
        for outcomes in (talent.effect, talent.sacrifice or Outcomes()):
            for effect in (*outcomes.success, *(outcomes.crit or ())):
                yield f"talents '{talent.id}'", "creatures", effect.creature


@cache
def built_in() -> Content:
    return load(shipped_pages("delve.games.multiverse"), Content, check)
