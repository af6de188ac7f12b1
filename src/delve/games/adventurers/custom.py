"""Custom adventurers (A02), from the table's form or from a file."""

import tomllib
from collections.abc import Sequence

import msgspec
from msgspec.structs import replace

from delve.games.adventurers.entries import SPECIALS, TRAITS, Content, Profile
from delve.kernel.prompts import Name, Refusal


def arrange(look: Profile, name: str, traits: dict[str, int], specials: Sequence[str]) -> Profile:
    """A profile with the portrait and gear of `look`."""
    if not name.strip():
        raise Refusal("An adventurer needs a name.")
    if sorted(traits) != sorted(TRAITS):
        raise Refusal(f"The traits are {', '.join(TRAITS)}, each once, not {', '.join(traits) or 'none'}.")
    if sorted(traits.values()) != [1, 2, 3, 4, 5, 6]:
        raise Refusal("Give the six traits the numbers 1 to 6, each number once.")
    for special in specials:
        if special not in SPECIALS:
            raise Refusal(f"There is no Special called '{special}'. Choose from: {', '.join(SPECIALS)}.")
    if len(specials) != 2 or specials[0] == specials[1]:
        raise Refusal("Pick two different Specials.")
    return replace(look, name=name.strip(), traits=traits, specials=tuple(specials), source="house")


class _File(msgspec.Struct, forbid_unknown_fields=True):
    name: Name
    specials: list[str]
    traits: dict[str, object]


_LAYOUT = 'A record sheet has name = "…" and specials = ["…", "…"] at the top, and then a [traits] section.'
_SLIPS = {
    "\N{NO-BREAK SPACE}": "Replace the no-break spaces with ordinary ones.",
    "“": 'Replace the curly quotes with straight ones (").',
    "```": "Remove the lines of backticks.",
}


def _slip(text: str) -> str:
    """What copying from a page or a word processor leaves behind, which is hard to see."""
    return next((advice for mark, advice in _SLIPS.items() if mark in text), "")


def _lowered(table: dict[str, object]) -> dict[str, object]:
    lowered: dict[str, object] = {}
    for key, value in table.items():
        if key.lower() in lowered:
            raise Refusal(f"'{key}' is given twice.")
        lowered[key.lower()] = value
    return lowered


def _rating(trait: str, value: object) -> int:
    try:
        return msgspec.convert(value, int, strict=False)
    except msgspec.ValidationError:
        raise Refusal(f"The trait '{trait}' needs a whole number from 1 to 6, not {value!r}.") from None


def read_adventurer(content: Content, text: str) -> Profile:
    try:
        file = msgspec.convert(_lowered(tomllib.loads(text)), _File)
    except msgspec.ValidationError as error:
        raise Refusal(f"{error}. {_LAYOUT}") from None
    except (ValueError, RecursionError) as error:
        raise Refusal(f"That is not TOML: {error}. {_slip(text)}".strip()) from None
    traits = {trait: _rating(trait, value) for trait, value in _lowered(file.traits).items()}
    return arrange(content.profiles["knight"], file.name, traits, [one.strip().lower() for one in file.specials])
