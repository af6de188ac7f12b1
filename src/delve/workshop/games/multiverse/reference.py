"""This module turns Multiverse entries into articles. Adventures, encounters and mysteries are kept secret."""

from collections.abc import Iterable, Iterator

from delve.games.multiverse.entries.combat import Creature, Item, Talent
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import Class, People
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.wording import rules_blocks
from delve.kernel.english import counted, listed, sentence
from delve.workshop.reference.articles import Article, house_lines, sources_of
from delve.workshop.reference.entries import numbers, of_entry, of_term


def of_talent(content: Content, talent: Talent) -> Article:
    """Return a talent's rules block as an article (M20)."""
    block = rules_blocks.block(content, talent)
    symbols = {
        "meta": "Always on",
        "reaction": "↺ Reaction",
        "exploration": "Card",
        "action": f"{'◆' * block.actions} {counted(block.actions, 'action')}",
    }
    return Article(
        name=block.name,
        topic="Spells" if talent.casting else "Exploration cards" if talent.kind == "exploration" else "Talents",
        sources=sources_of(talent),
        icon=block.icon,
        tagline=f"{symbols[talent.kind]} · {block.origin}",
        flavor=block.flavor,
        lines=block.lines,
        elements=tuple(block.elements),
    )


def _talents(content: Content, ids: Iterable[str]) -> str:
    talents = map(content.talents.__getitem__, ids)
    return listed(f"{talent.name} (level {talent.level})" if talent.level > 1 else talent.name for talent in talents)


def of_people(content: Content, people: People) -> Article:
    gifts = [f"+1 {people.boost.title()}"] if people.boost else []
    if people.darkvision:
        gifts.append("darkvision")
    if people.versatile:
        gifts.append("a second general talent")
    return of_entry(
        "Peoples",
        people,
        ("Hits", str(people.hits)),
        ("Speed", numbers(people.speeds.items())),
        ("Gifts", sentence(listed(gifts))),
        ("Talents", _talents(content, people.talents)),
    )


def of_class(content: Content, calling: Class) -> Article:
    hits = (
        f"{calling.hits} + {hero_rules.HITS_AN_ENDURANCE} × Endurance, and {calling.hits_a_level} for each later level"
    )
    return of_entry(
        "Classes",
        calling,
        ("Hits", hits),
        ("Favors", listed(name.title() for name in calling.favors[:2])),
        ("Talents", _talents(content, calling.talents)),
        ("Spells known, by level", ", ".join(map(str, calling.spells)) if any(calling.spells) else ""),
        ("Silver", str(calling.silver)),
    )


def of_item(content: Content, item: Item) -> Article:
    facts = [f"Mass {item.mass}"]
    if item.price:
        facts.append(f"{item.price} silver")
    if item.rare:
        facts.append("rare")
    return Article(
        name=item.name, topic="Items", sources=sources_of(item), icon=item.icon, tagline=" · ".join(facts),
        lines=[("", rules_blocks.item_text(content, item)), *house_lines(item)],
    )  # fmt: skip


def _creature(content: Content, creature: Creature) -> Article:
    arms = (content.items[item_id] for item_id in creature.gear)
    return of_entry(
        "Creatures",
        creature,
        ("Hits", str(creature.hits)),
        ("Speed", numbers(creature.speeds.items())),
        ("Talents", listed(content.talents[talent_id].name for talent_id in creature.talents)),
        *((item.name, rules_blocks.item_text(content, item)) for item in arms if item.weapon),
        tagline=f"Level {creature.level} · {creature.size.title()} {creature.nature.title()}",
    )


def articles(content: Content) -> Iterator[Article]:
    known = [creature for creature in content.creatures.values() if not creature.mystery]
    owners: list[Creature | People | Class] = [*known, *content.peoples.values(), *content.classes.values()]
    tricks = {talent for creature in content.creatures.values() if creature.mystery for talent in creature.talents}
    tricks -= {talent for creature in owners for talent in creature.talents}
    yield from map(of_term, content.terms.values())
    yield from (of_people(content, people) for people in content.peoples.values())
    yield from (of_class(content, hero_class) for hero_class in content.classes.values())
    yield from (of_entry("Goals and bonds", goal) for goal in content.goals.values())
    yield from (of_entry("Goals and bonds", bond) for bond in content.bonds.values())
    yield from (
        of_talent(content, talent) for talent in content.talents.values() if talent.open_to or talent.id not in tricks
    )
    yield from (of_item(content, item) for item in content.items.values() if not (item.weapon and item.weapon.natural))
    yield from (of_entry("Settlement activities", activity) for activity in content.activities.values())
    yield from (_creature(content, creature) for creature in known)
    for hazard in content.hazards.values():
        attack = f"+{hazard.modifier} against {rules_blocks.DEFENSE_NAMES[hazard.against]}"
        effect = rules_blocks.effects(content, hazard.effect.success)
        yield of_entry("Hazards", hazard, ("Attack", attack), ("Success", effect))
