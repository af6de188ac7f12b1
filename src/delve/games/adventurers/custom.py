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
    traits: dict[str, int]


def read_adventurer(content: Content, text: str) -> Profile:
    try:
        page = {key.lower(): value for key, value in tomllib.loads(text).items()}
        file = msgspec.convert(page, _File, strict=False)
    except (tomllib.TOMLDecodeError, msgspec.ValidationError, RecursionError) as error:
        raise Refusal(f"That file is not a record sheet in TOML: {error}") from None
    traits = {trait.lower(): number for trait, number in file.traits.items()}
    if len(traits) != len(file.traits):
        raise Refusal("That file gives a trait twice.")
    return arrange(content.profiles["knight"], file.name, traits, [one.strip().lower() for one in file.specials])
