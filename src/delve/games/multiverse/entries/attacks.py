"""A creature's own attacks are played as natural weapons, though no pack holds an item for them.

A use of a talent names its weapon by a string. For an attack, that string holds the attack itself, so it means the same
at any table and after any edit to the creature.
"""

from functools import lru_cache

from msgspec import json
from msgspec.structs import asdict

from delve.games.multiverse.entries.combat import Attack, Creature, Item, Weapon
from delve.games.multiverse.entries.content import Content

_PREFIX = "attack:"


def keys_of(creature: Creature) -> list[str]:
    """Return the strings by which a use of a talent names the creature's attacks."""
    return [_PREFIX + json.encode(attack).decode() for attack in creature.attacks]


def item_named(content: Content, key: str) -> Item:
    """Return the item that an id names, or the natural weapon that an attack's key stands for."""
    return _from_key(key) if key.startswith(_PREFIX) else content.items[key]


def items_of(creature: Creature) -> list[Item]:
    return [_as_item(attack) for attack in creature.attacks]


@lru_cache(maxsize=1024)
def _from_key(key: str) -> Item:
    return _as_item(json.decode(key.removeprefix(_PREFIX), type=Attack))


def _as_item(attack: Attack) -> Item:
    numbers = {name: value for name, value in asdict(attack).items() if name != "name"}
    weapon = Weapon(group="natural", natural=True, **numbers)
    return Item(
        id="attack", name=attack.name, source="house", icon="archer" if attack.range else "fangs", weapon=weapon
    )
