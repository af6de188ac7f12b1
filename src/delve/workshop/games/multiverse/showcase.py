"""This module suggests a fight that shows off one Multiverse entry."""

from collections.abc import Collection, Iterator
from typing import Any

from msgspec.structs import replace

from delve.games.multiverse.entries.combat import ATTRIBUTES, Placing, Talent
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import TOP_LEVEL, Hero
from delve.games.multiverse.heroes import hero_rules
from delve.kernel.prompts import Refusal
from delve.packs.loading import parts
from delve.workshop.simulator.scenario import Setup, Suggestion

EVEN_POINTS, MAX_FEATURED = 14, 8


def suggest(content: Content, fighters: Collection[str], usual: Suggestion, kind: str, id: str) -> Suggestion:
    """Return a fight for the entry. `fighters` has the ids of the creatures that can be foes."""
    return next(_candidates(content, fighters, usual, kind, id), usual)


def _candidates(
    content: Content, fighters: Collection[str], usual: Suggestion, kind: str, id: str
) -> Iterator[Suggestion]:
    first = content.heroes[usual.party[0]]

    def instead(hero: Hero) -> Suggestion:
        party = [hero, *[member for member in usual.party if member != hero.id][-3:]]
        return replace(usual, party=party, level=hero.level if hero.level > 1 else None)

    def showing(talent: Talent, hero: Hero) -> Suggestion:
        """Suggest a fight with this Hero. The talent is lent if they lack it, or lose it to a change of level."""
        grown = hero_rules.at_level(content, hero, min(TOP_LEVEL, max(hero.level, talent.level)))
        return replace(instead(grown), setup=replace(usual.setup, talent=talent.id))

    for creature in (content.creatures[fighter] for fighter in fighters):
        owned = {"creatures": (creature.id,), "talents": creature.talents, "items": creature.gear}.get(kind, ())
        if id in owned and not (kind == "talents" and content.talents[id].open_to):
            count = min(MAX_FEATURED, max(1, EVEN_POINTS // creature.points))
            yield replace(usual, setup=Setup(foes={creature.id: count}))
    match kind:
        case "creatures":
            for encounter in content.encounters.values():
                if any(placing.creature == id for placing in encounter.key.values()):
                    yield replace(usual, setup=Setup(encounter.id))
            creature = content.creatures[id]
            reason = "is an object" if creature.nature == "object" else "runs from any fight"
            raise Refusal(f"{creature.name} {reason}, so it is no foe by itself. Put it in an encounter, and try that.")
        case "bosses":
            yield from (replace(usual, setup=Setup(fight), level=level) for fight, level in _fights_with(content, id))
            raise Refusal(f"{content.bosses[id].name} has no numbers yet. Put it in an encounter's key, and try that.")
        case "classes":
            yield instead(of_class(content, id))
        case "peoples":
            yield instead(replace(first, people=id, talents={}))
        case "items":
            yield instead(replace(first, gear=(_in_hand(content, id), *first.gear)))
        case "hazards":
            hiding = (
                encounter
                for encounter in content.encounters.values()
                if any(at.hazard == id for at in encounter.key.values())
            )
            yield from (replace(usual, setup=Setup(encounter.id)) for encounter in hiding)
            yield replace(usual, setup=replace(usual.setup, hazard=id))
        case "talents":
            talent = content.talents[id]
            yield from (showing(talent, hero) for hero in eligible_heroes(content, talent))
            for calling in content.classes.values():
                if id in calling.talents:
                    yield showing(talent, of_class(content, calling.id))
            for people in content.peoples.values():
                if id in people.talents:
                    yield showing(talent, replace(first, people=people.id, talents={}))
            for item in content.items.values():
                if id == item.talent:
                    yield from _candidates(content, fighters, usual, "items", item.id)
            yield showing(talent, _best_at(content, talent))


def _fights_with(content: Content, boss: str) -> Iterator[tuple[str, int | None]]:
    """Yield each encounter and band that has this boss, with the level that it is written for."""
    for encounter in content.encounters.values():
        if any(placing.boss == boss for placing in encounter.key.values()):
            yield encounter.id, None
    for adventure in content.adventures.values():
        for path, placing in parts(adventure, Placing):
            if placing.boss == boss and (band := path[1] if path[0] == "bands" else placing.band):
                yield f"{adventure.id}/{band}", adventure.level


def _best_at(content: Content, talent: Talent) -> Hero:
    """Return the ready Hero who has the weapon that the talent needs, and the most in the attribute that it adds."""

    def fitness(hero: Hero) -> tuple[bool, int]:
        armed = any(hero_rules.serves(item, talent) for item in hero_rules.items(content, hero))
        return armed, hero_rules.attributes(content, hero)[talent.keyed or "might"]

    return max(content.heroes.values(), key=fitness)


def _in_hand(content: Content, item: str) -> Any:
    return replace(hero_rules.fresh_gear(content, item), attuned=content.items[item].attune)


def of_class(content: Content, id: str) -> Hero:
    """Return a ready Hero of that class, or else one made as the class suggests."""
    calling = content.classes[id]
    boosts = dict(zip(dict.fromkeys((*calling.favors, *ATTRIBUTES)), (3, 2, 1, 1), strict=False))
    made = Hero(
        id=id, name=calling.name[:40], source="house", icon=calling.icon, people=next(iter(content.peoples)),
        calling=id, boosts=boosts, gear=calling.kit,
    )  # fmt: skip
    return next((hero for hero in content.heroes.values() if hero.calling == id), made)


def eligible_heroes(content: Content, talent: Talent) -> Iterator[Hero]:
    """Yield legal Heroes who have picked the talent, the lowest level first."""
    callings = [of_class(content, class_id) for class_id in talent.open_to if class_id in content.classes]
    for level in range(max(1, talent.level), TOP_LEVEL + 1):
        for ready in (*content.heroes.values(), *callings):
            hero = hero_rules.at_level(content, ready, level)
            hero = replace(
                hero,
                talents={slot: talent_id for slot, talent_id in hero.talents.items() if talent_id != talent.id},
                spells=tuple(spell for spell in hero.spells if spell != talent.id),
            )
            for without in _with_room(content, hero, talent):
                yield from (
                    taker
                    for taker in _picking(content, without, talent)
                    if not any(hero_rules.mistakes(content, taker))
                )


def _with_room(content: Content, hero: Hero, talent: Talent) -> Iterator[Hero]:
    """Yield the Hero as they are, then with one pick fewer, then with only what the talent builds on."""
    yield hero
    if talent.casting:
        yield replace(hero, spells=hero.spells[:-1])
    for slot in reversed(hero.talents):
        yield replace(hero, talents={key: talent_id for key, talent_id in hero.talents.items() if key != slot})
    bare = replace(hero, talents={}, spells=() if talent.casting else hero.spells)
    for earlier in talent.after:
        bare = next(_picking(content, bare, content.talents[earlier]), bare)
    yield bare


def _picking(content: Content, hero: Hero, talent: Talent) -> Iterator[Hero]:
    if talent.casting:
        yield replace(hero, spells=(*hero.spells, talent.id))
    for slot in hero_rules.slots(content, hero):
        if slot not in hero.talents and talent in hero_rules.on_offer(content, hero, slot):
            yield replace(hero, talents={**hero.talents, slot: talent.id})
