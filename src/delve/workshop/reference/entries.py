"""This module turns pack entries into articles.

Adventures, encounters, quests, bosses and mysteries are secrets, and are left out.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, Protocol

from delve.games.adventurers.model import entries as adventurers
from delve.games.adventurers.wording import mechanics
from delve.games.multiverse.entries.combat import Creature, Item
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import Class, People
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.wording import rules_blocks
from delve.kernel.english import listed, sentence
from delve.workshop.reference.articles import Article, Passage, Sourced, house_lines, of_special, of_talent, sources_of


class Described(Sourced, Protocol):
    @property
    def name(self) -> str: ...
    @property
    def icon(self) -> str: ...
    @property
    def text(self) -> str: ...


def _article(topic: str, entry: Described, *lines: Passage, tagline: str = "") -> Article:
    """Return an entry's article. If there are any `lines`, the entry's own text is only flavor."""
    told = [line for line in lines if line[1]] if lines else [("", entry.text)]
    return Article(
        name=entry.name, topic=topic, sources=sources_of(entry), icon=entry.icon, tagline=tagline,
        flavor=entry.text if lines else "", lines=told + house_lines(entry),
    )  # fmt: skip


def numbers(pairs: Iterable[tuple[str, int]]) -> str:
    return ", ".join(f"{name.title()} {number}" for name, number in pairs)


def _talents(content: Content, ids: Iterable[str]) -> str:
    talents = map(content.talents.__getitem__, ids)
    return listed(talent.name + f" (level {talent.level})" * (talent.level > 1) for talent in talents)


def of_term(term: Described) -> Article:
    return _article("Terms", term)


def of_people(content: Content, people: People) -> Article:
    gifts = [f"+1 {people.boost.title()}"] if people.boost else []
    gifts += ["darkvision"] * people.darkvision + ["a second general talent"] * people.versatile
    return _article(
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
    return _article(
        "Classes",
        calling,
        ("Hits", hits),
        ("Favors", listed(name.title() for name in calling.favors[:2])),
        ("Talents", _talents(content, calling.talents)),
        ("Spells known, by level", ", ".join(map(str, calling.spells)) * any(calling.spells)),
        ("Silver", str(calling.silver)),
    )


def of_item(content: Content, item: Item) -> Article:
    facts = [f"Mass {item.mass}", *[f"{item.price} silver"] * bool(item.price), *["rare"] * item.rare]
    return Article(
        name=item.name, topic="Items", sources=sources_of(item), icon=item.icon, tagline=" · ".join(facts),
        lines=[("", rules_blocks.item_text(content, item)), *house_lines(item)],
    )  # fmt: skip


def _creature(content: Content, creature: Creature) -> Article:
    arms = (content.items[item_id] for item_id in creature.gear)
    return _article(
        "Creatures",
        creature,
        ("Hits", str(creature.hits)),
        ("Speed", numbers(creature.speeds.items())),
        ("Talents", listed(content.talents[talent_id].name for talent_id in creature.talents)),
        *((item.name, rules_blocks.item_text(content, item)) for item in arms if item.weapon),
        tagline=f"Level {creature.level} · {creature.size.title()} {creature.nature.title()}",
    )


def of_multiverse(content: Content) -> Iterator[Article]:
    known = [creature for creature in content.creatures.values() if not creature.mystery]
    owners: list[Creature | People | Class] = [*known, *content.peoples.values(), *content.classes.values()]
    tricks = {talent for creature in content.creatures.values() if creature.mystery for talent in creature.talents}
    tricks -= {talent for creature in owners for talent in creature.talents}
    yield from map(of_term, content.terms.values())
    yield from (of_people(content, people) for people in content.peoples.values())
    yield from (of_class(content, hero_class) for hero_class in content.classes.values())
    yield from (_article("Goals and bonds", goal) for goal in content.goals.values())
    yield from (_article("Goals and bonds", bond) for bond in content.bonds.values())
    yield from (
        of_talent(content, talent) for talent in content.talents.values() if talent.open_to or talent.id not in tricks
    )
    yield from (of_item(content, item) for item in content.items.values() if not (item.weapon and item.weapon.natural))
    yield from (_article("Settlement activities", activity) for activity in content.activities.values())
    yield from (_creature(content, creature) for creature in known)
    for hazard in content.hazards.values():
        attack = f"+{hazard.modifier} against {rules_blocks.DEFENSE_NAMES[hazard.against]}"
        effect = rules_blocks.effects(content, hazard.effect.success)
        yield _article("Hazards", hazard, ("Attack", attack), ("Success", effect))


def of_adventurers(content: adventurers.Content) -> Iterator[Article]:
    def specials(ids: Iterable[str]) -> Passage:
        return "Specials", listed(content.specials[entry_id].name for entry_id in ids)

    yield from map(of_term, content.terms.values())
    yield from map(of_special, content.specials.values())
    for profile in content.profiles.values():
        yield _article("Profiles", profile, ("Traits", numbers(profile.traits.items())), specials(profile.specials))
    for treasure in content.treasures.values():
        yield _article("Treasures", treasure, ("", f"{mechanics.treasure(content, treasure)}."))
    for monster in content.monsters.values():
        ratings = [("defense", monster.defense), ("health", monster.health), ("move", monster.move)]
        yield _article(
            "Monsters",
            monster,
            ("", numbers([*ratings, *monster.attacks.items()])),
            specials(monster.specials),
            *(("", f"{note}.") for note in mechanics.monster(content, monster)),
            tagline=f"{monster.rank.title()} · {monster.nature.title()}",
        )
    for trap in content.traps.values():
        ways = ((way.label, f"{way.trait.title()} {way.difficulty}") for way in trap.approaches)
        attack = "" if trap.attack is None else f"{trap.attack} + 1d6 against Defense"
        yield _article("Traps and wonders", trap, ("Attack", attack), *ways)


OF_GAME: dict[str, Callable[[Any], Iterator[Article]]] = {"multiverse": of_multiverse, "adventurers": of_adventurers}
