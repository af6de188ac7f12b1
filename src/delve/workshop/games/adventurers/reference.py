"""This module turns the Adventurer's Guide's entries into articles. Quests and bosses are secrets, and stay out."""

from collections.abc import Iterable, Iterator

from delve.games.adventurers.model import entries as adventurers
from delve.games.adventurers.model.entries import SpecialEntry
from delve.games.adventurers.wording import mechanics
from delve.kernel.english import listed
from delve.workshop.reference.articles import Article, Passage, Provenance, house_lines
from delve.workshop.reference.entries import numbers, of_entry, of_term


def of_special(special: SpecialEntry) -> Article:
    lines = [("", special.text), *house_lines(special), ("Improved (house rule)", special.improved)]
    sources: list[Provenance] = ["book", "house"] if special.source == "book" else ["house"]
    return Article(name=special.name, topic="Specials", sources=sources, icon=special.icon, lines=lines)


def articles(content: adventurers.Content) -> Iterator[Article]:
    def specials(ids: Iterable[str]) -> Passage:
        return "Specials", listed(content.specials[entry_id].name for entry_id in ids)

    yield from map(of_term, content.terms.values())
    yield from map(of_special, content.specials.values())
    for profile in content.profiles.values():
        yield of_entry(
            "Profiles", profile, ("Traits", numbers(profile.traits.items())), specials(profile.specials), mixed=True
        )
    for treasure in content.treasures.values():
        yield of_entry("Treasures", treasure, ("", f"{mechanics.treasure(content, treasure)}."))
    for monster in content.monsters.values():
        ratings = [("defense", monster.defense), ("health", monster.health), ("move", monster.move)]
        yield of_entry(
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
        yield of_entry("Traps and wonders", trap, ("Attack", attack), *ways)
