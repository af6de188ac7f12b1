"""The rules block of an entry that is being edited."""

from collections.abc import Iterable
from typing import Any

from msgspec import Struct

from delve.games.adventurers import entries as adventurers
from delve.games.adventurers.wording import mechanics
from delve.games.multiverse import building, modifiers, muster
from delve.games.multiverse import entries as multiverse
from delve.games.multiverse.campaign.entries import Adventure
from delve.games.multiverse.contents import Content
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.hero_entries import Class, Hero, People
from delve.games.multiverse.wording import blocks
from delve.games.multiverse.world import CREATURES
from delve.kernel.words import counted, listed, sentence

Lines = list[tuple[str, str]]


class Proof(Struct):
    name: str
    icon: str
    heading: str
    flavor: str
    lines: Lines


def proof(content: Any, kind: str, id: str) -> Proof | None:
    """None while the entry, or one that it names, cannot be read."""
    try:
        entry = getattr(content, kind)[id]
        heading, lines = _multiverse(content, entry) if isinstance(content, Content) else _adventurers(content, entry)
    except KeyError:
        return None
    flavor = next((getattr(entry, name) for name in ("flavor", "hook", "text") if hasattr(entry, name)), "")
    return Proof(entry.name, getattr(entry, "icon", ""), heading, flavor, [line for line in lines if line[1]])


def _names(entries: dict[str, Any], ids: Iterable[str]) -> str:
    return listed(entries[id].name for id in ids)


def _numbers(numbers: dict[Any, int]) -> str:
    return ", ".join(f"{name.title()} {number}" for name, number in numbers.items())


def _multiverse(content: Content, entry: object) -> tuple[str, Lines]:
    match entry:
        case multiverse.Talent():
            block = blocks.block(content, entry)
            takes = f"{'◆' * block.actions} {counted(block.actions, 'action')}"
            takes = {"meta": "Always on", "reaction": "↺ Reaction", "exploration": "Exploration"}.get(block.kind, takes)
            return f"{takes} · {block.origin}", [*block.lines, ("Elements", ", ".join(block.elements))]
        case multiverse.Creature():
            return f"Level {entry.level} · {entry.size.title()} {entry.nature}", _creature(content, entry)
        case Hero():
            carried = [gear.item for gear in building.gear(content, entry)]
            lines = [*_creature(content, building.creature(content, entry)), ("Gear", _names(content.items, carried))]
            return f"Level {entry.level} {building.title(content, entry)}", [
                one for one in lines if one[0] != "Defenses"
            ]
        case multiverse.Item():
            rule = blocks.item_text(content, entry).removesuffix(entry.text)
            return f"Mass {entry.mass}" + f" · {entry.price} silver" * bool(entry.price), [("Rule", rule)]
        case multiverse.Hazard():
            attack = f"+{entry.modifier} against {blocks.DEFENSE_NAMES[entry.against]}"
            return f"Notice {entry.notice}", [
                ("Attack", attack),
                ("Success", blocks.effects(content, entry.effect.success)),
            ]
        case Class():
            picks = (one.id for one in content.talents.values() if entry.id in one.open_to)
            lines = [
                ("Talents", _names(content.talents, entry.talents)),
                ("Picks from", _names(content.talents, picks)),
            ]
            return f"{entry.hits} Hits, and {entry.hits_a_level} a level", [
                *lines,
                ("Kit", _names(content.items, entry.kit)),
            ]
        case People():
            lines = [("Speed", _numbers(entry.speeds)), ("Boost", (entry.boost or "").title())]
            return f"{entry.hits} Hits", [*lines, ("Talents", _names(content.talents, entry.talents))]
        case multiverse.Encounter():
            placed = [entry.key[sign] for sign in entry.map if sign in entry.key]
            foes = [content.creatures[one.creature] for one in placed if one.creature and one.side == "adversaries"]
            hazards = _names(content.hazards, dict.fromkeys(one.hazard for one in placed if one.hazard))
            return counted(sum(one.points for one in foes), "point"), [("Foes", _tally(foes)), ("Hazards", hazards)]
        case Adventure():
            return f"For level {entry.level}", [("Endings", _names(entry.endings, entry.endings))]
    return "", []


def _tally(entries: list[Any]) -> str:
    names = [one.name for one in entries]
    return listed(f"{names.count(name)} × {name}" for name in dict.fromkeys(names))


def _creature(content: Content, kind: multiverse.Creature) -> Lines:
    game = Multiverse(content)
    play = game.play(game.start())
    actor = muster.from_creature(play, kind, "adversaries", CREATURES)
    defenses = {
        name: modifiers.defense(play, actor, name).total for name in multiverse.DEFENSES if name not in kind.lacks
    }
    return [
        ("Hits", str(kind.hits)),
        ("Defenses", _numbers(defenses)),
        ("Attributes", _numbers(kind.attributes)),
        ("Speed", _numbers(kind.speeds)),
        ("Resists", _numbers(kind.resists)),
        ("Immune", listed(state.title() for state in kind.immune)),
        *((content.items[one].name, blocks.item_text(content, content.items[one])) for one in kind.gear),
        *((content.talents[one].name, blocks.gist(content, content.talents[one])) for one in kind.talents),
    ]


def _adventurers(content: adventurers.Content, entry: object) -> tuple[str, Lines]:
    match entry:
        case adventurers.MonsterKind():
            lines = [("Attacks", _numbers(entry.attacks)), ("Specials", _names(content.specials, entry.specials))]
            lines += [("", f"{note}.") for note in mechanics.monster(content, entry)]
            return f"Defense {entry.defense} · Health {entry.health} · Move {entry.move}", lines
        case adventurers.Profile():
            return _numbers(entry.traits), [("Specials", _names(content.specials, entry.specials))]
        case adventurers.Treasure():
            return "", [("Rule", f"{mechanics.treasure(content, entry)}.")]
        case adventurers.Trap():
            lines = [(one.label, f"{one.trait.title()} against {one.difficulty}") for one in entry.approaches]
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
            return "", [("Boss", boss), ("Monsters", _tally([content.monsters[one] for one in entry.monsters]))]
    return "", []
