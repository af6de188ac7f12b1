"""This module builds the rules block of an entry that is being edited."""

from collections.abc import Callable, Iterable
from typing import Any

from delve.games.adventurers.model import entries as adventurers
from delve.games.adventurers.wording import mechanics
from delve.games.multiverse.entries import combat as multiverse
from delve.games.multiverse.entries.adventures import Adventure
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import Class, Hero, People
from delve.games.multiverse.entries.motifs import Motif
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.heroes import hero_rules, to_actor
from delve.games.multiverse.model.world import CREATURES
from delve.games.multiverse.stats import modifiers
from delve.games.multiverse.wording import rules_blocks
from delve.kernel.english import counted, listed, sentence
from delve.workshop.reference.articles import Article, Passage, of_special, of_talent, sources_of
from delve.workshop.reference.entries import numbers, of_class, of_item, of_people

Lines = list[Passage]


def preview_entry(content: Any, kind: str, id: str) -> Article | None:
    """Return an entry as the reference shows it, with what that keeps from players added.

    Return None while an id in the entry names nothing.
    """
    try:
        entry = getattr(content, kind)[id]
        if type(entry) in _IN_FULL:
            return _IN_FULL[type(entry)](content, entry)
        tagline, lines = _multiverse(content, entry) if isinstance(content, Content) else _adventurers(content, entry)
    except KeyError:
        return None
    return Article(
        name=entry.name, topic="", sources=sources_of(entry), icon=getattr(entry, "icon", ""), tagline=tagline,
        flavor=getattr(entry, "text", getattr(entry, "hook", "")), lines=[line for line in lines if line[1]],
    )  # fmt: skip


_IN_FULL: dict[type, Callable[[Any, Any], Article]] = {
    multiverse.Talent: of_talent,
    multiverse.Item: of_item,
    Class: of_class,
    People: of_people,
    adventurers.SpecialEntry: lambda _, special: of_special(special),
}


def _names(entries: dict[str, Any], ids: Iterable[str]) -> str:
    return listed(entries[id].name for id in ids)


def _multiverse(content: Content, entry: object) -> tuple[str, Lines]:
    match entry:
        case multiverse.Creature():
            return f"Level {entry.level} · {entry.size.title()} {entry.nature}", _creature(content, entry)
        case Hero():
            carried = [gear.item for gear in hero_rules.gear(content, entry)]
            lines = [*_creature(content, hero_rules.creature(content, entry)), ("Gear", _names(content.items, carried))]
            return f"Level {entry.level} {hero_rules.title(content, entry)}", [
                line for line in lines if line[0] != "Defenses"
            ]
        case multiverse.Hazard():
            attack = f"+{entry.modifier} against {rules_blocks.DEFENSE_NAMES[entry.against]}"
            return f"Notice {entry.notice}", [
                ("Attack", attack),
                ("Success", rules_blocks.effects(content, entry.effect.success)),
            ]
        case multiverse.Encounter():
            placed = [entry.key[sign] for sign in entry.map if sign in entry.key]
            foes = [
                content.creatures[placing.creature]
                for placing in placed
                if placing.creature and placing.side == "adversaries"
            ]
            hazards = _names(content.hazards, dict.fromkeys(placing.hazard for placing in placed if placing.hazard))
            return counted(sum(foe.points for foe in foes), "point"), [("Foes", _tally(foes)), ("Hazards", hazards)]
        case Motif():
            pieces = (name for name in Motif.__struct_fields__ if name not in ("leaders", "foes", "hazards"))
            counts = {name: len(held) for name in pieces if isinstance(held := getattr(entry, name), tuple) and held}
            return "An enemy for untold tales" if entry.leaders else "Pieces for any untold tale", [
                ("Leaders", _names(content.creatures, entry.leaders)),
                ("Foes", _names(content.creatures, entry.foes)),
                ("Hazards", _names(content.hazards, entry.hazards)),
                ("Pieces", numbers(counts.items())),
            ]
        case Adventure():
            return f"For level {entry.level}", [("Endings", _names(entry.endings, entry.endings))]
    return "", []


def _tally(entries: list[Any]) -> str:
    names = [entry.name for entry in entries]
    return listed(f"{names.count(name)} × {name}" for name in dict.fromkeys(names))


def _creature(content: Content, kind: multiverse.Creature) -> Lines:
    game = Multiverse(content)
    play = game.play(game.start())
    actor = to_actor.from_creature(play, kind, "adversaries", CREATURES)
    defenses = {
        name: modifiers.defense(play, actor, name).total for name in multiverse.DEFENSES if name not in kind.lacks
    }
    return [
        ("Hits", str(kind.hits)),
        ("Defenses", numbers(defenses.items())),
        ("Attributes", numbers(kind.attributes.items())),
        ("Speed", numbers(kind.speeds.items())),
        ("Resists", numbers(kind.resists.items())),
        ("Immune", listed(state.title() for state in kind.immune)),
        *(
            (content.items[item_id].name, rules_blocks.item_text(content, content.items[item_id]))
            for item_id in kind.gear
        ),
        *(
            (content.talents[talent_id].name, rules_blocks.gist(content, content.talents[talent_id]))
            for talent_id in kind.talents
        ),
    ]


def _adventurers(content: adventurers.Content, entry: object) -> tuple[str, Lines]:
    match entry:
        case adventurers.MonsterKind():
            lines = [
                ("Attacks", numbers(entry.attacks.items())),
                ("Specials", _names(content.specials, entry.specials)),
            ]
            lines += [("", f"{note}.") for note in mechanics.monster(content, entry)]
            return f"Defense {entry.defense} · Health {entry.health} · Move {entry.move}", lines
        case adventurers.Profile():
            return numbers(entry.traits.items()), [("Specials", _names(content.specials, entry.specials))]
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
                ("Monsters", _names(content.monsters, entry.monsters)),
                ("Traps", _names(content.traps, entry.traps)),
            ]
        case adventurers.Quest():
            lines = [
                ("Boss", content.bosses[entry.boss].name),
                ("Prize", sentence(entry.prize)),
                ("Twist", entry.twist),
            ]
            return content.themes[entry.theme].name, lines
        case adventurers.PreparedFight():
            boss = content.bosses[entry.boss].name if entry.boss else ""
            return "", [("Boss", boss), ("Monsters", _tally([content.monsters[monster] for monster in entry.monsters]))]
    return "", []
