"""Answers with too many values to list, as forms."""

from collections.abc import Iterable
from typing import get_args

from delve.games.adventurers import gathering, hazards, rulings
from delve.games.adventurers.clues import theme_of
from delve.games.adventurers.entries import TRAITS, Nature, Weapon
from delve.games.adventurers.wording import mechanics
from delve.games.adventurers.world import Play
from delve.kernel.display import Choice, Field, Form
from delve.kernel.prompts import Answer


def _pick(name: str, label: str, choices: Iterable[Choice], start: int = 0) -> Field:
    listed = tuple(choices)
    return Field(name, label, "choice", listed[start].value if listed else "", listed)


def _words(values: Iterable[str]) -> list[Choice]:
    return [Choice(value, value.title()) for value in values]


def _number(name: str, label: str, value: int, least: int, most: int) -> Field:
    return Field(name, label, "number", value, least=least, most=most)


def _text(name: str, label: str) -> Field:
    return Field(name, label, "text", "")


_TRAIT = _pick("trait", "Trait", _words(TRAITS), start=2)
_DIFFICULTY = _number("difficulty", "Difficulty (7 easy, 9 hard, 11 heroic)", 8, 1, 20)
_HOW_MANY = (_number("count", "How many", 1, 1, 6), Field("unseen", "Unseen at first", "flag", False))


def form(play: Play, kind: type[Answer]) -> Form:
    title, icon, fields, note = _parts(play, kind)
    return Form(str(kind.__struct_config__.tag), title, icon, tuple(fields), note)


def _parts(play: Play, kind: type[Answer]) -> tuple[str, str, list[Field], str]:
    content = play.content
    party = [Choice(who.id, who.name) for who in play.world.living]
    match kind:
        case gathering.Create:
            specials = [Choice(one.id, one.name, one.text, one.icon) for one in content.specials.values()]
            fields = [
                _text("name", "Name"),
                _pick(
                    "look",
                    "Portrait",
                    (Choice(one.id, one.name, icon=one.icon) for one in content.profiles.values()),
                ),
                *(
                    _number(trait, trait.title(), value, 1, 6)
                    for trait, value in zip(TRAITS, (6, 3, 2, 4, 5, 1), strict=True)
                ),
                _pick("first", "First Special", specials, start=11),
                _pick("second", "Second Special", specials, start=12),
                _text("hand", "Hand-to-hand weapon (optional)"),
                _text("ranged", "Ranged weapon (optional)"),
                _text("armor", "Defensive item (optional)"),
            ]
            return (
                "Make your own",
                "quill-ink",
                fields,
                "Give the six traits the numbers 1 to 6, each number once.",
            )
        case hazards.AddMonster:
            local = theme_of(play).monsters
            monsters = [
                Choice(
                    one.id,
                    f"{one.name} ({one.rank})",
                    f"Defense {one.defense}, Health {one.health}. {one.text}",
                    one.icon,
                )
                for one in sorted(content.monsters.values(), key=lambda one: one.id not in local)
            ]
            note = "A Hazard point buys one regular monster or two minions. An elite costs two."
            return "Add a monster", "monster-grasp", [_pick("monster", "Monster", monsters), *_HOW_MANY], note
        case hazards.InventMonster:
            natures = (Choice(nature, nature.title(), content.terms[nature].text) for nature in get_args(Nature))
            fields = [
                _text("name", "Name"),
                _number("defense", "Defense (above 8, few can hit)", 6, 0, 20),
                _number("health", "Health", 2, 1, 20),
                _number("attack", "Attack (plus a d6)", 4, 0, 20),
                _pick("by", "Attacks with", _words(get_args(Weapon))),
                _pick("nature", "Nature", natures),
                *_HOW_MANY,
            ]
            return "Invent a monster", "monster-grasp", fields, "One Hazard point each."
        case hazards.AddTrap:
            traps = (Choice(one.id, one.name, one.text, one.icon) for one in content.traps.values())
            return "Add a trap", "wolf-trap", [_pick("trap", "Trap or wonder", traps)], "One Hazard point."
        case hazards.InventTrap:
            victims = [
                Choice("one", "One, at random"),
                Choice("all", "Everyone"),
                Choice("volunteer", "A volunteer"),
            ]
            fields = [
                _text("name", "Name"),
                Field("text", "What the party sees (optional)", "prose", ""),
                _TRAIT,
                _DIFFICULTY,
                _number("damage", "Health lost on a failure", 1, 0, 6),
                _pick("victims", "Who faces it", victims),
            ]
            return "Invent a trap", "wolf-trap", fields, "One Hazard point."
        case rulings.CallTest:
            fields = [
                _pick("who", "Who", [*party, Choice("all", "Everyone")]),
                _TRAIT,
                _DIFFICULTY,
                _text("about", "What for (optional)"),
            ]
            return "Call a test", "rolling-dices", fields, ""
        case rulings.GiveTreasure:
            finds = (
                Choice(one.id, one.name, mechanics.treasure(content, one), one.icon)
                for one in content.treasures.values()
            )
            return (
                "Give treasure",
                "open-treasure-chest",
                [_pick("who", "To", party), _pick("treasure", "Treasure", finds)],
                "",
            )
        case rulings.InventTreasure:
            fields = [
                _pick("who", "To", party),
                _text("name", "Name"),
                Field("text", "Description (optional)", "prose", ""),
                _number("worth", "Worth, in gold", 50, 0, 100_000),
            ]
            return "Invent a treasure", "gems", fields, ""
    numbers = (Choice(key, f"{number.label} ({number.value})") for key, number in rulings.numbers(play).items())
    fields = [_pick("number", "Number", numbers), _number("value", "Becomes", 1, -6, 99)]
    return "Overrule a number", "gavel", fields, "The log shows the change."
