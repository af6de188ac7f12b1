"""This module says how the game uses its entries. That decides which homebrew a table shows and an export carries."""

import re
from collections.abc import Iterator
from typing import Any

from delve.games.multiverse.entries.combat import Item, Talent
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import Class, Hero
from delve.games.multiverse.game import GameState
from delve.games.multiverse.model.campaign_events import Arrived
from delve.games.multiverse.model.events import Found, Opened, Spotted
from delve.games.multiverse.model.world import Actor
from delve.games.multiverse.validation.vocabulary import built_in
from delve.kernel.events import Event
from delve.packs.usage import Homebrew, Key, Usage
from delve.story import usage as story_usage

_FIELDS = {
    "activities": "activity activities",
    "adventures": "adventure finished",
    "bonds": "bond",
    "bosses": "boss bosses",
    "classes": "class open_to",
    "creatures": "creature Talent.companion foes leaders first second third reinforcements",
    "encounters": "encounter setting",
    "goals": "goal",
    "hazards": "hazard hazards",
    "heroes": "hero fallen",
    "items": "item items gear kit market",
    "motifs": "enemy",
    "peoples": "people",
    "structures": "structure",
    "talents": "talent talents after only spells card cards stowed sacrificed sustaining upkeep progress uses",
}
_FOR_BUILDING = ("heroes", "peoples", "classes", "goals", "bonds", "activities", "terms", *story_usage.OPEN_KINDS)


def _is_open(kind: str, entry: Any) -> bool:
    if isinstance(entry, Talent):
        return bool(entry.open_to) or entry.kind == "exploration"
    if isinstance(entry, Item):
        return bool(entry.price) and not entry.rare
    return kind in _FOR_BUILDING


def _needs(content: Content, entry: Any) -> Iterator[Key]:
    """Yield what else an entry needs: the talents that a homebrew class picks from, or a weapon for a
    Hero's specialty.
    """
    yield from story_usage.needs(content, entry)
    if isinstance(entry, Class) and built_in().classes.get(entry.id) != entry:
        yield from (("talents", talent.id) for talent in content.talents.values() if entry.id in talent.open_to)
    if isinstance(entry, Hero) and entry.specialty:
        weapons = [item.id for item in content.items.values() if item.weapon and item.weapon.group == entry.specialty]
        yield from (("items", weapon) for weapon in weapons[:1])


def _shown_by(homebrew: Homebrew, event: Event) -> Iterator[Key]:
    """Yield the homebrew entries that an event shows.

    They are matched by their words, because events outlive entries and so hold no ids.
    """
    if not isinstance(event, Spotted | Found | Opened | Arrived):
        return
    for (kind, id), entry in homebrew.items():
        match kind, event:
            case "creatures" | "bosses", Spotted():
                named = re.fullmatch(rf"{re.escape(entry.name)}( \d+)?", event.name)
                shown = bool(named) and event.icon == entry.icon and event.text in ("", entry.text)
            case (
                ("hazards", Found(name, _, text))
                | ("adventures", Arrived(name, _, text))
                | ("encounters", Opened(name, text))
            ):
                shown = (name, text) == (entry.name, entry.text)
            case _:
                shown = False
        if shown:
            yield kind, id


def _in_hand(state: GameState) -> list[Actor]:
    return [*state.world.party, *state.world.bench]


USAGE = Usage(
    fields={field: (kind,) for kind, fields in _FIELDS.items() for field in fields.split()} | story_usage.FIELDS,
    secret_kinds=story_usage.SECRET_KINDS.union(
        {"creatures", "bosses", "hazards", "encounters", "adventures", "motifs", "structures"}
    ),
    adventure_kinds=frozenset({"encounters", "adventures", "arcs"}),
    carried_kind="items",
    is_open=_is_open,
    needs=_needs,
    shown_by=_shown_by,
    in_hand=_in_hand,
)
