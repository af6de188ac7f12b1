"""This module derives what follows from a Hero's choices, which are open, and why one cannot be made (M01, M19)."""

from collections.abc import Container, Iterator
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from delve.games.multiverse.entries.combat import (
    ATTRIBUTES,
    CHOSEN,
    Attribute,
    Creature,
    DamageEffect,
    Gear,
    HealEffect,
    Item,
    Talent,
)
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import BOOSTS, GENERAL, MAX_BOOSTS, MAX_GEAR, MAX_LETTERS, RAISES, Hero, Slot
from delve.kernel.names import tidy_name

HITS_AN_ENDURANCE = 2


class SlotRule(NamedTuple):
    name: str
    level: int
    from_class: bool
    general: bool


SLOTS: dict[Slot, SlotRule] = {
    "class_start_1": SlotRule("Class Start", 1, True, False),
    "class_start_2": SlotRule("Class Start", 1, True, False),
    "general_1": SlotRule("General 1", 1, False, True),
    "people_1": SlotRule("People", 1, False, True),
    "free_3": SlotRule("Free 3", 3, True, True),
    "class_4": SlotRule("Class 4", 4, True, False),
}


def attributes(content: Content, hero: Hero) -> dict[Attribute, int]:
    others = (content.peoples[hero.people].boost, *hero.raised)
    return {name: 1 + hero.boosts.get(name, 0) + others.count(name) for name in ATTRIBUTES}


def talent_ids(content: Content, hero: Hero) -> tuple[str, ...]:
    """Return the ids of the talents that come free at the Hero's level, and then of those picked."""
    free = (*content.peoples[hero.people].talents, *content.classes[hero.calling].talents)
    return (
        *(talent_id for talent_id in free if content.talents[talent_id].level <= hero.level),
        *hero.talents.values(),
        *hero.spells,
    )


def talents(content: Content, hero: Hero) -> list[Talent]:
    return [content.talents[talent_id] for talent_id in talent_ids(content, hero)]


def title(content: Content, hero: Hero) -> str:
    return f"{content.peoples[hero.people].name} {content.classes[hero.calling].name.lower()}"


def fresh_gear(content: Content, item: str) -> Gear:
    return Gear(item, content.items[item].charges or content.items[item].liters)


def as_carried(content: Content, gear: Gear) -> Item:
    """Return a piece of gear's item, under the gear's own name and description if it has them."""
    item = content.items[gear.item]
    return replace(item, name=gear.name, text=gear.text or item.text) if gear.name else item


def sale_price(item: Item, gear: Gear) -> int:
    """Return half an item's price, less a quarter of that for each Ding, and less for charges gone for good."""
    left = gear.left / item.charges if item.charges and not item.daily else 1
    return 0 if gear.useless else max(0, int(item.price / 2 * left * (4 - gear.dings) / 4))


def gear(content: Content, hero: Hero) -> tuple[Gear, ...]:
    return tuple(fresh_gear(content, gear) if isinstance(gear, str) else gear for gear in hero.gear)


def items(content: Content, hero: Hero) -> list[Item]:
    return [content.items[gear.item] for gear in gear(content, hero)]


def outfit(content: Content, hero: Hero) -> list[Item]:
    """Return the items that the Hero carries, or its class's kit if it has none yet."""
    return items(content, hero) or [content.items[item_id] for item_id in content.classes[hero.calling].kit]


def weapon_groups(content: Content) -> set[str]:
    return {item.weapon.group for item in content.items.values() if item.weapon}


def creature(content: Content, hero: Hero) -> Creature:
    """Return the Hero as a stat block that the engine can run."""
    people, calling = content.peoples[hero.people], content.classes[hero.calling]
    scores, held = attributes(content, hero), talent_ids(content, hero)
    hits = people.hits + calling.hits + calling.hits_a_level * (hero.level - 1)
    hits += HITS_AN_ENDURANCE * scores["endurance"] + hero.level * sum(
        content.talents[talent_id].hits for talent_id in held
    )
    weapons = (content.items[gear.item].weapon for gear in gear(content, hero))
    return Creature(
        id=hero.id, name=hero.name, source=hero.source, icon=hero.icon, text=hero.text, level=hero.level,
        attributes=scores, armor_by=hero.armor_by, hits=max(1, min(hits, 999)), speeds=people.speeds,
        darkvision=people.darkvision, talents=held, dying=True,
        specialty=hero.specialty or next((weapon.group for weapon in weapons if weapon), ""),
    )  # fmt: skip


def slots(content: Content, hero: Hero) -> list[Slot]:
    versatile = content.peoples[hero.people].versatile
    return [slot for slot, rule in SLOTS.items() if rule.level <= hero.level and (slot != "people_1" or versatile)]


def spells_due(content: Content, hero: Hero) -> int:
    return content.classes[hero.calling].spells[hero.level - 1] - len(hero.spells)


def raises_due(hero: Hero) -> int:
    return sum(level <= hero.level for level in RAISES) - len(hero.raised)


def on_offer(content: Content, hero: Hero, slot: Slot | None) -> list[Talent]:
    """Return the talents that a slot picks from, or with None the class's spells."""
    rule = SLOTS[slot] if slot else None
    lists = {hero.calling} if rule is None or rule.from_class else set()
    if rule and rule.general:
        lists.add(GENERAL)
    return [
        talent
        for talent in content.talents.values()
        if bool(talent.casting) == (rule is None) and lists & set(talent.open_to)
    ]


def why_not_learn(content: Content, hero: Hero, slot: Slot | None, talent: Talent) -> str | None:
    """Return why the Hero cannot put a listed talent in a slot, or learn a spell.

    What the slot holds now is ignored.
    """
    level, scores = SLOTS[slot].level if slot else hero.level, attributes(content, hero)
    held = talent_ids(
        content, replace(hero, talents={key: talent_id for key, talent_id in hero.talents.items() if key != slot})
    )
    if talent.level > level:
        return f"It needs {'level' if talent.level > hero.level else 'a slot of level'} {talent.level}."
    if talent.id in held and not talent.repeatable:
        return "You have it already."
    for name, least in talent.needs.items():
        if scores[name] < least:
            return f"It needs {name.title()} {least}, and you have {scores[name]}."
    if talent.companion and any(content.talents[talent_id].companion for talent_id in held):
        return "You have a companion already."
    missing = next((talent_id for talent_id in talent.after if talent_id not in held), None)
    return f"It needs {content.talents[missing].name}." if missing else None


def learnable(content: Content, hero: Hero, slot: Slot | None) -> list[Talent]:
    return [talent for talent in on_offer(content, hero, slot) if not why_not_learn(content, hero, slot, talent)]


def misfits(content: Content, hero: Hero) -> Iterator[tuple[Slot | None, Talent, str]]:
    """Yield the talents and spells that the Hero has picked but does not meet the requirements of."""
    for slot, picked in hero.talents.items():
        if reason := why_not_learn(content, hero, slot, content.talents[picked]):
            yield slot, content.talents[picked], reason
    for index, spell in enumerate(map(content.talents.__getitem__, hero.spells)):
        others = replace(hero, spells=hero.spells[:index] + hero.spells[index + 1 :])
        if reason := why_not_learn(content, others, None, spell):
            yield None, spell, reason


def out_of_bounds(hero: Hero) -> Iterator[str]:
    """Yield the mistakes that no pack could put right."""
    if not tidy_name(hero.name):
        yield "name: a Hero needs a name"
    for field, most in MAX_LETTERS.items():
        if len(getattr(hero, field)) > most:
            yield f"{field}: it has {most:,} characters at most"
    if len(hero.gear) > MAX_GEAR:
        yield f"gear: a Hero carries {MAX_GEAR} things at most"
    if hero.silver < 0:
        yield "silver: it cannot be below 0"


def mistakes(content: Content, hero: Hero) -> Iterator[str]:
    """Yield each mistake, as text that begins with the field at fault."""
    yield from out_of_bounds(hero)
    if unknown := list(_unknown(content, hero)):
        yield from unknown
        return
    if sum(hero.boosts.values()) != BOOSTS:
        yield f"boosts: a Hero has {BOOSTS} boosts, not {sum(hero.boosts.values())}"
    for name in (name for name, count in hero.boosts.items() if count > MAX_BOOSTS):
        yield f"boosts.{name}: one attribute takes {MAX_BOOSTS} boosts at most"
    if raises_due(hero) < 0 or len(set(hero.raised)) < len(hero.raised):
        yield f"raised: one attribute goes up at level {RAISES[0]}, and another at level {RAISES[1]}"
    for slot, picked in hero.talents.items():
        talent = content.talents[picked]
        if slot not in slots(content, hero):
            yield f"talents.{slot}: a level {hero.level} {title(content, hero).lower()} has no such slot"
        elif talent not in on_offer(content, hero, slot):
            yield f"talents.{slot}: {talent.name} is not on the list for that slot"
    if (over := -spells_due(content, hero)) > 0:
        yield f"spells: a level {hero.level} {title(content, hero).lower()} knows {len(hero.spells) - over} at most"
    for spell in map(content.talents.__getitem__, hero.spells):
        if spell not in on_offer(content, hero, None):
            yield f"spells: {spell.name} is not on that class's list"
    for where, talent, reason in misfits(content, hero):
        field, verb = (f"talents.{where}", "taken") if where else ("spells", "learned")
        yield f"{field}: {talent.name} cannot be {verb}. {reason}"
    for carried in gear(content, hero):
        if carried.left > (most := fresh_gear(content, carried.item).left):
            yield f"gear: {content.items[carried.item].name} holds {most} at most"
        if carried.attuned and not content.items[carried.item].attune:
            yield f"gear: {content.items[carried.item].name} cannot be attuned"


def _unknown(content: Content, hero: Hero) -> Iterator[str]:
    wanted: list[tuple[str, Container[str], str | None]] = [
        ("people", content.peoples, hero.people),
        ("class", content.classes, hero.calling),
        ("goal", content.goals, hero.goal),
        ("bond", content.bonds, hero.bond),
        ("specialty", weapon_groups(content), hero.specialty),
        *((f"talents.{slot}", content.talents, talent) for slot, talent in hero.talents.items()),
        *(("spells", content.talents, spell) for spell in hero.spells),
        *(("gear", content.items, gear if isinstance(gear, str) else gear.item) for gear in hero.gear),
    ]
    return (
        f"{field}: there is no '{entry_id}'" for field, known, entry_id in wanted if entry_id and entry_id not in known
    )


def at_level(content: Content, hero: Hero, level: int) -> Hero:
    """Return the Hero at a level.

    Going up leaves new choices open. Going down drops what came later or depended on it.
    """
    if level >= hero.level:
        return replace(hero, level=level)
    lower = replace(
        hero,
        level=level,
        talents={},
        spells=(),
        raised=hero.raised[: sum(other_raise <= level for other_raise in RAISES)],
    )
    for _ in range(2):  # A talent may need a spell, or one in a later slot.
        for slot in slots(content, lower):
            if slot in hero.talents and not why_not_learn(content, lower, slot, content.talents[hero.talents[slot]]):
                lower = replace(lower, talents={**lower.talents, slot: hero.talents[slot]})
        for spell in hero.spells:
            if spells_due(content, lower) and not why_not_learn(content, lower, None, content.talents[spell]):
                lower = replace(lower, spells=(*lower.spells, spell))
    return lower


def favorite_raise(content: Content, hero: Hero) -> Attribute:
    return next(name for name in (*content.classes[hero.calling].favors, *ATTRIBUTES) if name not in hero.raised)


def serves(item: Item, talent: Talent) -> bool:
    """Say whether the item is a weapon of the sort that the talent asks for."""
    if item.weapon is None:
        return False
    groups = {bonus.weapon for bonus in talent.bonuses}
    return talent.weapon == ("ranged" if item.weapon.range else "melee") or item.weapon.group in groups


def _suits(content: Content, hero: Hero, talent: Talent) -> bool:
    """Say whether a talent works with the Hero's gear, and is not keyed to a poor attribute."""
    picky = talent.weapon in ("melee", "ranged") or any(bonus.weapon not in (None, CHOSEN) for bonus in talent.bonuses)
    keyed = talent.roll.attribute if talent.roll else None
    armed = not picky or any(serves(item, talent) for item in outfit(content, hero))
    return armed and (keyed is None or attributes(content, hero)[keyed] > 2)


def favorite(content: Content, hero: Hero, slot: Slot | None, rng: Random) -> Talent | None:
    """Pick one of the most advanced talents that suit the Hero. A caster first gets a spell to harm and one to heal."""
    known = {type(effect) for talent in talents(content, hero) if talent.casting for effect in talent.effect.success}
    lacking = {DamageEffect, HealEffect} - known

    def merit(talent: Talent) -> tuple[bool, bool, int]:
        needed = slot is None and any(type(effect) in lacking for effect in talent.effect.success)
        return _suits(content, hero, talent), needed, talent.level

    able = learnable(content, hero, slot)
    rng.shuffle(able)
    return max(able, key=merit, default=None)


def with_raises(content: Content, hero: Hero) -> Hero:
    for _ in range(raises_due(hero)):
        hero = replace(hero, raised=(*hero.raised, favorite_raise(content, hero)))
    return hero


def completed(content: Content, hero: Hero, rng: Random) -> Hero:
    """Return the Hero with every open choice of attribute, talent and spell made."""
    hero = with_raises(content, hero)
    for slot in slots(content, hero):
        if slot not in hero.talents and (talent := favorite(content, hero, slot, rng)):
            hero = replace(hero, talents={**hero.talents, slot: talent.id})
    while spells_due(content, hero) > 0 and (spell := favorite(content, hero, None, rng)):
        hero = replace(hero, spells=(*hero.spells, spell.id))
    return hero
