"""A record sheet holds an adventurer away from any table.

They are either made to order (A02), or kept with their Levels and treasure (A38, A41).
"""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import asdict, replace

from delve.games.adventurers.model.characters import Adventurer
from delve.games.adventurers.model.entries import SPECIALS, TRAITS, Content, Gear, Profile, Special, Trait, Treasure
from delve.kernel.english import counted
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Prose
from delve.packs.loading import Id, Part

RATINGS = [1, 2, 3, 4, 5, 6]
MAX_LETTERS, MAX_TREASURE = 40, 100
Number = Annotated[int, Meta(ge=0, le=99)]


class SavedTreasure(Part, kw_only=True, frozen=True):
    """A pack's treasure (`item`) with some `charges` left, or one that a gamemaster invented and gave a `name`."""

    item: Id | None = None
    charges: Annotated[int, Meta(ge=1, le=40)] | None = None
    name: Annotated[str, Meta(max_length=100)] = ""
    text: Prose = ""
    worth: Annotated[int, Meta(ge=0, le=100_000)] = 0


class RecordSheet(Part, kw_only=True, frozen=True):
    """The first two `specials` are those it began with. If a gamemaster or a pack has `overruled` its numbers, they
    need not follow from its Level."""

    name: str
    profile: Annotated[str, Meta(max_length=100)] = "Adventurer"
    icon: Annotated[str, Meta(max_length=60)]
    level: Annotated[int, Meta(ge=1, le=99)] = 1
    overruled: bool = False
    specials: Annotated[tuple[Special, ...], Meta(max_length=2 * len(SPECIALS))]
    traits: dict[Trait, Number]
    gear: Gear
    treasure: tuple[Id | SavedTreasure, ...] = ()


def of_profile(profile: Profile) -> RecordSheet:
    sheet = RecordSheet(
        name=profile.name, profile=profile.name, icon=profile.icon, specials=profile.specials, traits=profile.traits,
        gear=profile.gear,
    )  # fmt: skip
    return replace(sheet, overruled=any(_against_the_rules(sheet)))


def of_adventurer(content: Content, who: Adventurer) -> RecordSheet:
    held: list[str | SavedTreasure] = []
    for item in who.items:
        kind = item.kind
        if kind.id not in content.treasures:
            held.append(SavedTreasure(name=kind.name, text=kind.text, worth=kind.worth))
        else:
            held.append(kind.id if item.charges == kind.charges else SavedTreasure(item=kind.id, charges=item.charges))
    sheet = RecordSheet(
        name=who.name[:MAX_LETTERS], profile=who.profile, icon=who.icon, level=who.level, specials=tuple(who.specials),
        traits=dict(who.traits), gear=who.gear, treasure=tuple(held),
    )  # fmt: skip
    return replace(sheet, overruled=any(_against_the_rules(sheet)))


def saved_treasures(sheet: RecordSheet) -> list[SavedTreasure]:
    return [SavedTreasure(item=treasure) if isinstance(treasure, str) else treasure for treasure in sheet.treasure]


def treasures(content: Content, sheet: RecordSheet) -> Iterator[tuple[Treasure, int]]:
    """Yield each treasure on the sheet, with the charges that it has left."""
    for treasure in saved_treasures(sheet):
        invented = Treasure(
            id="invented", name=treasure.name, source="house", icon="gems", text=treasure.text, worth=treasure.worth
        )
        kind = content.treasures[treasure.item] if treasure.item else invented
        yield kind, treasure.charges or kind.charges


def health_gained(sheet: RecordSheet) -> int:
    """Return the Health that Levels have added. Each Level has given either 1 Health or a Special (A41)."""
    return sheet.level - 1 - max(0, len(sheet.specials) - 2)


def _against_the_rules(sheet: RecordSheet) -> Iterator[str]:
    gained = health_gained(sheet)
    if len(set(sheet.specials[:2])) < 2 or (gained < 0 and sheet.level == 1):
        yield "specials: pick two different Specials"
    elif gained < 0:
        yield f"specials: at Level {sheet.level} an adventurer has {sheet.level + 1} at most"
    elif sorted(rating - (gained if trait == "health" else 0) for trait, rating in sheet.traits.items()) != RATINGS:
        levels = (
            f", and then add {gained} to Health for {counted(gained, 'Level')} that gave no Special" if gained else ""
        )
        yield f"traits: give the six traits the numbers 1 to 6, each number once{levels}"
    for special in (name for name in SPECIALS if sheet.specials.count(name) > 2):
        yield f"specials: {special.title()} can be gained twice at most"


def out_of_bounds(sheet: RecordSheet) -> Iterator[str]:
    """Yield the mistakes that no pack could put right."""
    if not tidy_name(sheet.name):
        yield "name: an adventurer needs a name"
    for field, text in {
        "name": sheet.name,
        **{f"gear.{key}": carried for key, carried in asdict(sheet.gear).items()},
    }.items():
        if len(text) > MAX_LETTERS:
            yield f"{field}: it has {MAX_LETTERS} characters at most"
    if missing := [trait for trait in TRAITS if trait not in sheet.traits]:
        yield f"traits: give {', '.join(missing)} too"
    elif not sheet.overruled:
        yield from _against_the_rules(sheet)
    elif not sheet.traits["health"]:
        yield "traits.health: it is 1 at least"
    if len(sheet.treasure) > MAX_TREASURE:
        yield f"treasure: an adventurer carries {MAX_TREASURE} at most"
    if any(bool(treasure.item) == bool(tidy_name(treasure.name)) for treasure in saved_treasures(sheet)):
        yield "treasure: each has either an item or a name of its own"


def mistakes(content: Content, sheet: RecordSheet) -> Iterator[str]:
    """Yield each mistake, as text that begins with the field at fault."""
    yield from out_of_bounds(sheet)
    for treasure in saved_treasures(sheet):
        kind = content.treasures.get(treasure.item or "")
        if treasure.item and kind is None:
            yield f"treasure: there is no '{treasure.item}'"
        elif kind and (treasure.charges or 0) > kind.charges:
            yield f"treasure: {kind.name} has {counted(kind.charges, 'charge')} at most"
