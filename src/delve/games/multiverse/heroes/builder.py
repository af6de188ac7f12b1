"""This module builds a Hero in the book's six steps (M01). A half-built one may have an `UNDECIDED` people or class."""

from collections.abc import Container, Iterator
from random import Random
from typing import Literal, get_args

from msgspec.structs import replace

from delve.games.multiverse.entries.combat import ATTRIBUTES, CHOSEN, Attribute, Item
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import BOOSTS, MAX_BOOSTS, MAX_GEAR, Class, Hero, People
from delve.games.multiverse.heroes import hero_rules
from delve.kernel.english import counted
from delve.kernel.names import tidy_name

Step = Literal["attributes", "people", "class", "talent", "gear", "story"]
STEPS: tuple[Step, ...] = get_args(Step)
UNDECIDED = "undecided"
BLANK = Hero(id="hero", name="", source="house", icon="", people=UNDECIDED, calling=UNDECIDED, boosts={})


def with_blanks(content: Content) -> Content:
    """Return the content with a blank people and class, so that a half-built Hero's numbers can be derived as usual."""
    people = People(id=UNDECIDED, name="", source="house", icon="", text="", hits=0, speeds={})
    calling = Class(id=UNDECIDED, name="", source="house", icon="", text="", hits=0, hits_a_level=0, silver=0)
    return replace(
        content, peoples={**content.peoples, UNDECIDED: people}, classes={**content.classes, UNDECIDED: calling}
    )


def boosts_left(hero: Hero) -> int:
    return BOOSTS - sum(hero.boosts.values())


def boosted(hero: Hero, name: Attribute, by: int) -> Hero:
    counts = {attribute: hero.boosts.get(attribute, 0) + (by if attribute == name else 0) for attribute in ATTRIBUTES}
    return replace(hero, boosts={other_count: count for other_count, count in counts.items() if count > 0})


def why_not_boost(hero: Hero, name: Attribute) -> str | None:
    if hero.boosts.get(name, 0) >= MAX_BOOSTS:
        return f"One attribute takes {MAX_BOOSTS} boosts at most."
    return f"All {BOOSTS} boosts are placed. Take one back first." if boosts_left(hero) <= 0 else None


def of_class(content: Content, hero: Hero, calling: str) -> Hero:
    """Return the Hero with this class.

    The purse changes by the difference in starting silver, and so may be overspent.
    """
    before = content.classes[hero.calling].silver
    return replace(hero, calling=calling, silver=hero.silver + content.classes[calling].silver - before)


def wares(content: Content) -> list[Item]:
    return [item for item in content.items.values() if item.price and not item.rare]


def load(content: Content, hero: Hero) -> tuple[int, int]:
    """Return the Hero's Mass and Carrying (M04)."""
    return sum(item.mass for item in hero_rules.items(content, hero)), 10 + hero_rules.attributes(content, hero)[
        "might"
    ]


def why_not_buy(content: Content, hero: Hero, item: Item) -> str | None:
    mass, carrying = load(content, hero)
    if item.price > hero.silver:
        return f"It costs {item.price} silver, and you have {max(hero.silver, 0)}."
    if mass + item.mass > 2 * carrying or len(hero.gear) >= MAX_GEAR:
        return "You could not move with that as well."
    return None


def bought(hero: Hero, item: Item) -> Hero:
    return replace(hero, gear=(*hero.gear, item.id), silver=hero.silver - item.price)


def refund(content: Content, hero: Hero, index: int) -> int:
    """Return the silver for putting an item back: its price if it is on sale and as new, or else what a market pays."""
    gear = hero_rules.gear(content, hero)[index]
    item = content.items[gear.item]
    return (
        item.price
        if not item.rare and gear == hero_rules.fresh_gear(content, item.id)
        else hero_rules.sale_price(item, gear)
    )


def put_back(content: Content, hero: Hero, index: int) -> Hero:
    rest = hero.gear[:index] + hero.gear[index + 1 :]
    return replace(hero, gear=rest, silver=hero.silver + refund(content, hero, index))


def needs_specialty(content: Content, hero: Hero) -> bool:
    return any(bonus.weapon == CHOSEN for talent in hero_rules.talents(content, hero) for bonus in talent.bonuses)


def rechecked(content: Content, hero: Hero) -> tuple[Hero, list[str]]:
    """Return the Hero without the choices that are no longer on offer, and what became of each.

    A choice that a boost or another talent could put right is kept, and shows in `faults`.
    """
    dropped = []

    def known(entry_id: str | None, among: Container[str]) -> bool:
        if entry_id and entry_id not in among:
            dropped.append(f"“{entry_id.replace('_', ' ').title()}” was dropped: the packs in use here do not have it.")
        return entry_id is not None and entry_id in among

    hero = replace(
        hero,
        people=hero.people if known(hero.people, content.peoples) else UNDECIDED,
        calling=hero.calling if known(hero.calling, content.classes) else UNDECIDED,
        talents={slot: talent_id for slot, talent_id in hero.talents.items() if known(talent_id, content.talents)},
        spells=tuple(name for name in dict.fromkeys(hero.spells) if known(name, content.talents)),
        gear=tuple(gear for gear in hero.gear if known(gear if isinstance(gear, str) else gear.item, content.items)),
        specialty=hero.specialty if known(hero.specialty, hero_rules.weapon_groups(content)) else "",
        goal=hero.goal if known(hero.goal, content.goals) else None,
        bond=hero.bond if known(hero.bond, content.bonds) else None,
    )
    talents, spells, calling = dict(hero.talents), list[str](), content.classes[hero.calling]
    off_the_list = f"it is not on the {calling.name.lower() or 'class'}'s list"
    for slot, picked in hero.talents.items():
        talent, rule = content.talents[picked], hero_rules.SLOTS[slot]
        if slot not in hero_rules.slots(content, hero):
            why = f"its slot comes at level {rule.level}" if rule.level > hero.level else "your people has no such slot"
        elif talent not in hero_rules.on_offer(content, hero, slot):
            why = off_the_list
        else:
            continue
        del talents[slot]
        dropped.append(f"{talent.name} was dropped: {why}.")
    for spell in map(content.talents.__getitem__, hero.spells):
        if spell not in hero_rules.on_offer(content, hero, None):
            dropped.append(f"{spell.name} was dropped: {off_the_list}.")
        elif spell.level > hero.level or len(spells) == calling.spells[hero.level - 1]:
            dropped.append(f"{spell.name} was dropped: it needs a higher level.")
        else:
            spells.append(spell.id)
    raised = tuple(dict.fromkeys(hero.raised))[: hero_rules.raises_due(replace(hero, raised=()))]
    dropped += [
        f"The raise to {attribute.title()} was dropped: it comes later."
        for attribute in hero.raised
        if attribute not in raised
    ]
    return replace(hero, talents=talents, spells=tuple(spells), raised=raised), dropped


def faults(content: Content, hero: Hero) -> Iterator[tuple[Step, str]]:
    """Yield each choice that another choice has made wrong, with its step."""
    if boosts_left(hero) < 0 or max(hero.boosts.values(), default=0) > MAX_BOOSTS:
        yield "attributes", f"Take boosts back: a Hero has {BOOSTS}, and {MAX_BOOSTS} at most in one attribute."
    for _, talent, reason in hero_rules.misfits(content, hero):
        yield "talent", f"{talent.name} no longer fits. {reason}"
    if hero.silver < 0:
        yield "gear", f"Your gear costs {-hero.silver} silver more than you have. Put something back."


def open_choices(content: Content, hero: Hero) -> Iterator[tuple[Step, str]]:
    if boosts_left(hero) > 0:
        yield "attributes", f"Place {counted(boosts_left(hero), 'more boost')}."
    if hero.people == UNDECIDED:
        yield "people", "Pick a people."
    if hero.calling == UNDECIDED:
        yield "class", "Pick a class."
        yield "talent", "Pick your talents."
    if hero_rules.raises_due(hero) > 0:
        yield "class", "Raise an attribute."
    for slot in hero_rules.slots(content, hero):
        if slot not in hero.talents and hero_rules.learnable(content, hero, slot):
            yield "talent", f"Pick a {hero_rules.SLOTS[slot].name} talent."
    if (due := hero_rules.spells_due(content, hero)) > 0 and hero_rules.learnable(content, hero, None):
        yield "talent", f"Learn {counted(due, 'more spell')}."
    if needs_specialty(content, hero) and not hero.specialty:
        yield "talent", "Pick the weapon that is your specialty."
    affordable = (content.items[item_id].price <= hero.silver for item_id in content.classes[hero.calling].kit)
    if not hero.gear and (hero.calling == UNDECIDED or any(affordable)):
        yield "gear", "Buy your gear."
    story = (
        ("Give a name.", tidy_name(hero.name)),
        ("Pick a portrait.", hero.icon),
        ("Pick a goal.", hero.goal or not content.goals),
        ("Pick a bond.", hero.bond or not content.bonds),
    )
    yield from (("story", wish) for wish, given in story if not given)


def autofill(content: Content, hero: Hero, step: Step | None, rng: Random) -> Hero:
    """Return the Hero with a step and those it rests on filled in, or with None all six. Choices that fit are kept."""
    if hero.calling == UNDECIDED and step not in ("attributes", "people"):
        hero = of_class(content, hero, _a_class(content, hero, rng).id)
    if hero.people == UNDECIDED and step in (None, "people", "talent", "story"):
        favors = content.classes[hero.calling].favors[:3]
        peoples = [people for people in content.peoples.values() if people.id != UNDECIDED]
        hero = replace(
            hero, people=rng.choice([people for people in peoples if people.boost in (None, *favors)] or peoples).id
        )
    if step in (None, "attributes"):
        likely = _a_class(content, hero, rng) if hero.calling == UNDECIDED else content.classes[hero.calling]
        hero = _with_boosts(content, hero, likely)
    if step in (None, "class"):
        hero = hero_rules.with_raises(content, hero)
    if step in (None, "talent"):
        hero = _with_talents(content, hero, rng)
    if step == "gear" or (step is None and (hero.silver < 0 or not hero.gear)):
        hero = _with_gear(content, hero)
    if step in (None, "story"):
        people, calling = content.peoples[hero.people], content.classes[hero.calling]
        hero = replace(
            hero,
            name=tidy_name(hero.name) or rng.choice(people.names or (f"The {calling.name}",)),
            icon=hero.icon or calling.icon,
            goal=hero.goal or rng.choice([*content.goals] or [None]),
            bond=hero.bond or rng.choice([*content.bonds] or [None]),
        )
    return hero


def _a_class(content: Content, hero: Hero, rng: Random) -> Class:
    """Return one of the classes that the boosts so far suit best."""
    classes = [hero_class for hero_class in content.classes.values() if hero_class.id != UNDECIDED]
    rng.shuffle(classes)
    return max(classes, key=lambda hero_class: [hero.boosts.get(name, 0) for name in hero_class.favors[:2]])


def _with_boosts(content: Content, hero: Hero, calling: Class) -> Hero:
    """Place the boosts that the Hero's talents need, and then 3, 2, 1 and 1 in the class's favorites."""
    order = list(dict.fromkeys((*calling.favors, *ATTRIBUTES)))
    for talent in hero_rules.talents(content, hero):
        for name, least in talent.needs.items():
            while hero_rules.attributes(content, hero)[name] < least and not why_not_boost(hero, name):
                hero = boosted(hero, name, 1)
    for name, wanted in zip(order, (3, 2, 1, 1), strict=False):
        while hero.boosts.get(name, 0) < wanted and not why_not_boost(hero, name):
            hero = boosted(hero, name, 1)
    return hero


def refitted(content: Content, hero: Hero) -> Hero | None:
    """Return the Hero with its boosts placed afresh if too few are left for its class's main attribute,
    or else None.
    """
    favors = content.classes[hero.calling].favors
    if not favors or hero.boosts.get(favors[0], 0) + boosts_left(hero) >= MAX_BOOSTS - 1:
        return None
    return _with_boosts(content, replace(hero, boosts={}), content.classes[hero.calling])


def _with_talents(content: Content, hero: Hero, rng: Random) -> Hero:
    while misfit := next(hero_rules.misfits(content, hero), None):
        slot, talent, _ = misfit
        kept = {key: talent_id for key, talent_id in hero.talents.items() if key != slot}
        hero = replace(hero, talents=kept, spells=tuple(spell for spell in hero.spells if spell != talent.id))
    hero = hero_rules.completed(content, hero, rng)
    if needs_specialty(content, hero) and not hero.specialty:
        groups = (item.weapon.group for item in hero_rules.outfit(content, hero) if item.weapon)
        hero = replace(hero, specialty=next(groups, min(hero_rules.weapon_groups(content))))
    return hero


def _use(item: Item) -> str:
    """Return what an item is used for. Two items with one use can stand in for each other."""
    return ("shooting" if item.weapon.range else "striking") if item.weapon else "wearing" if item.armor else item.id


def _with_gear(content: Content, hero: Hero) -> Hero:
    """Buy the specialty's weapon, the class's kit and whatever the talents need, as far as silver and Carrying go."""
    while hero.silver < 0 and hero.gear:
        hero = put_back(content, hero, len(hero.gear) - 1)
    kit = [content.items[item_id] for item_id in content.classes[hero.calling].kit]
    shop = [*kit, *sorted(wares(content), key=lambda item: item.price)]

    def buy_one(hero: Hero, among: list[Item]) -> Hero:
        mass, carrying = load(content, hero)
        able = (item for item in among if not why_not_buy(content, hero, item) and mass + item.mass <= carrying)
        item = None if any(held in among for held in hero_rules.items(content, hero)) else next(able, None)
        return bought(hero, item) if item else hero

    hero = buy_one(hero, [item for item in shop if item.weapon and item.weapon.group == hero.specialty])
    owned = hero_rules.items(content, hero)
    for item in kit:
        hero = buy_one(hero, [item, *(held for held in owned if _use(held) == _use(item))])
    for talent in hero_rules.talents(content, hero):
        serving = [item for item in shop if hero_rules.serves(item, talent) or item.kit == (talent.training or "")]
        hero = buy_one(hero, serving)
    scores = hero_rules.attributes(content, hero)
    return replace(hero, armor_by="endurance" if scores["endurance"] > scores["agility"] else "agility")
