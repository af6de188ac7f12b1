"""This module reads and writes Heroes as TOML files that people can edit. Case and spacing of names do not matter."""

from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import Any

import msgspec
import tomli_w

from delve.games.adventurers.model import entries as adventurers
from delve.games.multiverse.entries.combat import ATTRIBUTES
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.heroes import hero_rules
from delve.kernel.game import Game
from delve.kernel.prompts import Refusal
from delve.packs import toml_files
from delve.packs.loading import Entry
from delve.packs.mistakes import PackError
from delve.packs.validation import normalize
from delve.workshop.heroes import adapters
from delve.workshop.heroes.adventurer_steps import BLANK

MAX_BYTES = 100_000
Fields = dict[str, Any]
_LAYOUTS = {
    "adventurers": 'A record sheet has name = "…" and specials = ["…", "…"] at the top, and then a [traits] section.',
    "multiverse": "A Hero has a name, people, class and gear at the top, and then [boosts] and [talents] sections.",
}


def write(game: str, hero: adapters.AnyHero) -> str:
    fields = msgspec.json.decode(msgspec.json.encode(hero))
    top = {"game": game, "name": hero.name, "level": hero.level}
    return tomli_w.dumps(top | {key: value for key, value in fields.items() if key not in ("id", "source")})


def read(file: bytes, game_of: Callable[[str], Game]) -> tuple[Game, adapters.AnyHero]:
    """Read a Hero's file, and check it against the content that `game_of` gives for the file's game."""
    fields = _lowered(_parsed(file))
    usual = "multiverse" if fields.keys() & {"people", "class", "boosts"} else "adventurers"
    name = _one_of("game", fields.pop("game", usual), tuple(_LAYOUTS))
    game = game_of(name)
    if not fields:
        raise Refusal("There is no Hero in this file.")
    kind = adapters.HERO_ADAPTERS[name].kind
    tops = {field.encode_name for field in msgspec.structs.fields(kind)}
    for section in ("traits", "boosts", "talents"):
        if isinstance(fields.get(section), dict) and (strays := fields[section].keys() & tops):
            raise Refusal(f"{min(strays)}: it is inside the [{section}] section. {_LAYOUTS[name]}")
    content: Any = game.content
    fields = _multiverse(content, fields) if name == "multiverse" else _adventurer(content, fields)
    try:
        hero = adapters.clean_up(msgspec.convert(fields, kind, strict=False))
    except msgspec.ValidationError as error:
        cause, _, where = str(error).partition(" - at `$.")
        raise Refusal(f"{where.rstrip('`')}: {cause}." if where else f"{cause}. {_LAYOUTS[name]}") from None
    if mistake := adapters.why_not_play(game, hero):
        raise Refusal(mistake)
    return game, hero


def _parsed(file: bytes) -> Fields:
    if len(file) > MAX_BYTES:
        raise Refusal(f"That is too large to be a Hero's file: the limit is {MAX_BYTES:,} bytes.")
    try:
        return toml_files.parse("", toml_files.text_of("", file))
    except PackError as error:
        raise Refusal(str(error)) from None


def _word(value: Any) -> Any:
    return normalize(value) if isinstance(value, str) else value


def _lowered(table: Fields, depth: int = 2) -> Fields:
    lowered: Fields = {}
    for key, value in table.items():
        if _word(key) in lowered:
            raise Refusal(f"'{key}' is given twice.")
        lowered[_word(key)] = _lowered(value, depth - 1) if isinstance(value, dict) and depth else value
    return lowered


def _one_of(field: str, value: Any, known: Mapping[str, Entry] | tuple[str, ...]) -> str:
    """Return the id for a value that is either an id or the name on the screen. Refuse any other."""
    names = {_word(entry.name): id for id, entry in known.items()} if isinstance(known, Mapping) else {}
    ids = names | {id: id for id in known}
    if not isinstance(value, str):
        raise Refusal(f"{field}: it needs a name in quotes.")
    if _word(value) not in ids:
        close = get_close_matches(_word(value)[:60], ids, n=1)
        hint = f"Did you mean '{ids[close[0]]}'?" if close else "If it is homebrew, its pack must be in use here."
        hint = f"Choose from: {', '.join(known)}." if isinstance(known, tuple) else hint
        raise Refusal(f"{field}: there is no '{value[:60]}'. {hint}")
    return str(ids[_word(value)])


def _section(fields: Fields, name: str, keys: tuple[str, ...], value_of: Callable[[str, Any], Any]) -> None:
    if isinstance(table := fields.get(name), dict):
        fields[name] = {_one_of(name, key, keys): value_of(f"{name}.{key}", value) for key, value in table.items()}


def _list(fields: Fields, name: str, known: Mapping[str, Entry] | tuple[str, ...]) -> None:
    """Turn the names in a list field into ids, in place. A row is a name, or a table with the name as its `item`."""

    def row(value: Any) -> Any:
        if not isinstance(value, dict):
            return _one_of(name, value, known)
        table = _lowered(value)
        return table | {"item": _one_of(name, table["item"], known)} if "item" in table else table

    if isinstance(fields.get(name), list):
        fields[name] = [row(value) for value in fields[name]]


def _number(field: str, value: Any) -> int:
    try:
        number = msgspec.convert(value.strip() if isinstance(value, str) else value, int, strict=False)
    except msgspec.ValidationError:
        number = -1
    if not 0 <= number < 100:
        raise Refusal(f"{field}: it needs a small whole number, not {str(value)[:20]!r}.")
    return number


def _multiverse(content: Content, fields: Fields) -> Fields:
    named: dict[str, Mapping[str, Entry] | tuple[str, ...]] = {
        "people": content.peoples,
        "class": content.classes,
        "goal": content.goals,
        "bond": content.bonds,
        "specialty": tuple(sorted(hero_rules.weapon_groups(content))),
        "armor_by": ("agility", "endurance"),
    }
    for name, known in named.items():
        if fields.get(name, "") == "":
            fields.pop(name, None)
        else:
            fields[name] = _one_of(name, fields[name], known)
    # Items and creatures have talents too, which may share a name with a Hero's.
    talents = dict(sorted(content.talents.items(), key=lambda pair: bool(pair[1].open_to)))
    _section(fields, "boosts", ATTRIBUTES, _number)
    _section(fields, "talents", tuple(hero_rules.SLOTS), lambda field, value: _one_of(field, value, talents))
    _list(fields, "raised", ATTRIBUTES)
    _list(fields, "spells", talents)
    _list(fields, "gear", content.items)
    icon = content.classes[fields["class"]].icon if "class" in fields else ""
    return {**fields, "id": "hero", "source": "house", "icon": _icon(fields, icon)}


def _adventurer(content: adventurers.Content, fields: Fields) -> Fields:
    _section(fields, "traits", adventurers.TRAITS, _number)
    _list(fields, "specials", adventurers.SPECIALS)
    _list(fields, "treasure", content.treasures)
    gear = fields.get("gear", {})
    gear = msgspec.structs.asdict(BLANK.gear) | gear if isinstance(gear, dict) else gear
    return {**fields, "icon": _icon(fields, "visored-helm"), "gear": gear}


def _icon(fields: Fields, usual: str) -> Any:
    icon = fields.get("icon") or usual
    return icon.strip().lower() if isinstance(icon, str) else icon
