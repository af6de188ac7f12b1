"""This module shows an entry of the Adventurer's Guide in the homebrew editor."""

from delve.games.adventurers.model import entries as adventurers
from delve.games.adventurers.wording import mechanics
from delve.kernel.english import counted, sentence
from delve.workshop.games.adventurers.reference import of_special
from delve.workshop.homebrew.previews import Lines, names_of, preview_of, tally
from delve.workshop.reference.articles import Article
from delve.workshop.reference.entries import numbers


def preview(content: adventurers.Content, entry: object) -> Article:
    if isinstance(entry, adventurers.SpecialEntry):
        return of_special(entry)
    return preview_of(entry, *_tagline_and_lines(content, entry), mixed=isinstance(entry, adventurers.Profile))


def _tagline_and_lines(content: adventurers.Content, entry: object) -> tuple[str, Lines]:
    match entry:
        case adventurers.MonsterKind():
            lines = [
                ("Attacks", numbers(entry.attacks.items())),
                ("Specials", names_of(content.specials, entry.specials)),
            ]
            lines += [("", f"{note}.") for note in mechanics.monster(content, entry)]
            return f"Defense {entry.defense} · Health {entry.health} · Move {entry.move}", lines
        case adventurers.Profile():
            return numbers(entry.traits.items()), [("Specials", names_of(content.specials, entry.specials))]
        case adventurers.Treasure():
            return "", [("Rule", f"{mechanics.treasure(content, entry)}.")]
        case adventurers.Trap():
            lines = [
                (approach.label, f"{approach.trait.title()} against {approach.difficulty}")
                for approach in entry.approaches
            ]
            for label, effects in (("Success", entry.success), ("Failure", entry.failure)):
                lines.append((label, sentence(mechanics.effects(content, effects, "the adventurer", "the adventurer"))))
            return "" if entry.attack is None else f"Attack {entry.attack}", lines
        case adventurers.Theme():
            return "", [
                ("Monsters", names_of(content.monsters, entry.monsters)),
                ("Traps", names_of(content.traps, entry.traps)),
            ]
        case adventurers.Quest():
            lines = [
                ("Boss", content.bosses[entry.boss].name),
                ("Prize", sentence(entry.prize)),
                ("Twist", entry.twist),
            ]
            return content.themes[entry.theme].name, lines
        case adventurers.KeyedDungeon():
            boss = content.bosses[entry.boss].name if entry.boss else ""
            return counted(len(entry.rooms), "room"), [("Boss", boss), ("Prize", sentence(entry.prize))]
        case adventurers.PreparedFight():
            boss = content.bosses[entry.boss].name if entry.boss else ""
            return "", [("Boss", boss), ("Monsters", tally([content.monsters[monster] for monster in entry.monsters]))]
    return "", []
