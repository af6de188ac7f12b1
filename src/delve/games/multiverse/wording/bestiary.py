"""This module words creatures and talents for the lists that a referee searches."""

from functools import lru_cache

from delve.games.multiverse.entries import attacks
from delve.games.multiverse.entries.combat import Creature, CreatureRole
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.heroes import creature_roles
from delve.games.multiverse.wording import rules_blocks
from delve.kernel.display import Choice

_ROLES: dict[CreatureRole, str] = {
    "brute": "It has many Hits and a heavy blow, and shoves.",
    "skirmisher": "It is quick, and hurts the Vulnerable most.",
    "archer": "It shoots from 12 squares away.",
    "caster": "It is frail, and attacks with spells.",
    "leader": "It fights, and makes those around it fight better.",
    "boss": "It has the most Hits, swings at everybody in reach, and never runs.",
    "bystander": "It takes no side, and runs.",
}


def roles() -> list[Choice]:
    return [Choice(role, role.title(), note, creature_roles.invent("", 0, role).icon) for role, note in _ROLES.items()]


def creature_choice(content: Content, creature: Creature) -> Choice:
    items = (*attacks.items_of(creature), *(content.items[item] for item in dict.fromkeys(creature.gear)))
    weapons = [f"{item.name} {item.weapon.dice}" for item in items if item.weapon]
    numbers = ", ".join([f"{creature.hits} Hits", *weapons, *(content.talents[id].name for id in creature.talents)])
    facets = f"Level: {creature.level}", f"Role: {creature_roles.role_of(content, creature).title()}"
    label = f"{creature.name} (level {creature.level})"
    return Choice(creature.id, label, f"{creature.text} {numbers}.".strip(), creature.icon, facets)


@lru_cache(maxsize=64)
def creatures(content: Content) -> tuple[Choice, ...]:
    return tuple(creature_choice(content, creature) for creature in content.creatures.values())


@lru_cache(maxsize=64)
def talents(content: Content) -> tuple[Choice, ...]:
    return tuple(
        Choice(
            talent.id,
            talent.name,
            rules_blocks.gist(content, talent),
            talent.icon,
            (f"Level: {talent.level}", f"Heading: {talent.origin}"),
        )
        for talent in content.talents.values()
    )
