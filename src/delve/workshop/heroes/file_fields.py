"""These helpers read the fields of a Hero's file as people type them, in any game."""

from collections.abc import Callable, Mapping
from difflib import get_close_matches
from typing import Any

import msgspec

from delve.kernel.prompts import Refusal
from delve.packs.loading import Entry
from delve.packs.validation import normalize

Fields = dict[str, Any]


def _word(value: Any) -> Any:
    return normalize(value) if isinstance(value, str) else value


def lowered_keys(table: Fields, depth: int = 2) -> Fields:
    lowered: Fields = {}
    for key, value in table.items():
        if _word(key) in lowered:
            raise Refusal(f"'{key}' is given twice.")
        lowered[_word(key)] = lowered_keys(value, depth - 1) if isinstance(value, dict) and depth else value
    return lowered


def id_among(field: str, value: Any, known: Mapping[str, Entry] | tuple[str, ...]) -> str:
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


def resolve_section(fields: Fields, name: str, keys: tuple[str, ...], value_of: Callable[[str, Any], Any]) -> None:
    if isinstance(table := fields.get(name), dict):
        fields[name] = {id_among(name, key, keys): value_of(f"{name}.{key}", value) for key, value in table.items()}


def resolve_list(fields: Fields, name: str, known: Mapping[str, Entry] | tuple[str, ...]) -> None:
    """Turn the names in a list field into ids, in place. A row is a name, or a table with the name as its `item`."""

    def row(value: Any) -> Any:
        if not isinstance(value, dict):
            return id_among(name, value, known)
        table = lowered_keys(value)
        return table | {"item": id_among(name, table["item"], known)} if "item" in table else table

    if isinstance(fields.get(name), list):
        fields[name] = [row(value) for value in fields[name]]


def small_number(field: str, value: Any) -> int:
    try:
        number = msgspec.convert(value.strip() if isinstance(value, str) else value, int, strict=False)
    except msgspec.ValidationError:
        number = -1
    if not 0 <= number < 100:
        raise Refusal(f"{field}: it needs a small whole number, not {str(value)[:20]!r}.")
    return number


def icon_of(fields: Fields, usual: str) -> Any:
    icon = fields.get("icon") or usual
    return icon.strip().lower() if isinstance(icon, str) else icon
