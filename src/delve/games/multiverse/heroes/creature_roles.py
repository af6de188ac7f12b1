"""This module makes a creature from a level and a role, and says which role any creature has.

The numbers follow those of the shipped creatures, level by level.
"""

from typing import NamedTuple

from delve.games.multiverse.entries import attacks
from delve.games.multiverse.entries.combat import ATTRIBUTES, Attack, Attribute, Creature, CreatureRole
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.damage_types import DamageType

INVENTED = "invented"
"""A creature that no pack holds has this id."""
TOP_LEVEL = 10
_HITS = (10, 21, 43, 70, 92, 125, 158, 190, 222, 254, 286)
_ARMOR = (12, 13, 15, 16, 17, 18, 18, 19, 20, 20, 21)
_BEST_ATTRIBUTE = (2, 4, 6, 7, 8, 9, 10, 11, 12, 13, 14)
_DICE = ("1d4", "1d6", "1d8", "1d10", "2d6", "2d6", "2d8", "2d8", "3d6", "3d6", "3d8", "3d8", "4d6")


class _Pattern(NamedTuple):
    icon: str
    best: Attribute
    hits_percent: int
    armor: int
    attack: str
    damage: DamageType
    dice_steps: int
    talents: tuple[str, ...] = ()
    speed: int = 5
    nerve: int = 25


_PATTERNS: dict[CreatureRole, _Pattern] = {
    "brute": _Pattern("orc-head", "might", 112, -1, "Heavy Blow", "slam", 1, ("opportunity_strike", "shove"), 5, 15),
    "skirmisher": _Pattern(
        "hooded-figure", "agility", 88, 0, "Quick Blade", "slash", 0, ("opportunity_strike", "sneak_attack"), 7
    ),
    "archer": _Pattern("bowman", "agility", 85, 0, "Shot", "pierce", 1, (), 6),
    "caster": _Pattern("warlock-hood", "knowledge", 82, -1, "Staff", "slam", 0),
    "leader": _Pattern("horned-helm", "might", 100, 0, "Sword", "slash", 1, ("bark_orders", "opportunity_strike")),
    "boss": _Pattern(
        "crowned-skull", "might", 140, 0, "Mighty Blow", "slash", 2, ("wide_swing", "opportunity_strike"), 6, 0
    ),
    "bystander": _Pattern("person", "charm", 40, -2, "", "slam", 0, (), 5, 100),
}
_SPELLS = (("ember",), ("elf_shot", "rime_touch"), ("grave_touch", "rime_touch"), ("grave_frost", "lightning_bolt"))


def invent(name: str, level: int, role: CreatureRole) -> Creature:
    pattern = _PATTERNS[role]
    attributes = dict.fromkeys(ATTRIBUTES, 1 + level // 2)
    attributes |= {"endurance": 1 + level * 4 // 5, pattern.best: _BEST_ATTRIBUTE[level]}
    return Creature(
        id=INVENTED, name=name or role.title(), source="house", icon=pattern.icon, level=level, role=role,
        attributes=attributes, hits=_HITS[level] * pattern.hits_percent // 100, armor=_ARMOR[level] + pattern.armor,
        speeds={"land": pattern.speed}, attacks=_attacks(level, role), nerve=pattern.nerve, mystery=role == "boss",
        talents=_SPELLS[min(level, len(_SPELLS) - 1)] if role == "caster" else pattern.talents,
    )  # fmt: skip


def _attacks(level: int, role: CreatureRole) -> tuple[Attack, ...]:
    pattern = _PATTERNS[role]
    name, dice = pattern.attack, _DICE[level + pattern.dice_steps]
    if role == "archer":
        knife = Attack(name="Knife", dice=_DICE[level // 2], type="pierce", finesse=True)
        return Attack(name=name, dice=dice, type=pattern.damage, range=12), knife
    return (Attack(name=name, dice=dice, type=pattern.damage, finesse=pattern.best == "agility"),) if name else ()


def role_of(content: Content, creature: Creature) -> CreatureRole:
    """Return the role that a creature is given, or else the one that its numbers suggest."""
    if creature.role:
        return creature.role
    items = (*attacks.items_of(creature), *(content.items[item] for item in creature.gear))
    weapons = [item.weapon for item in items if item.weapon]
    talents = [content.talents[talent] for talent in creature.talents]
    scores = {name: creature.attributes.get(name, 0) for name in ATTRIBUTES}
    if creature.nerve >= 100 or creature.nature == "object":
        return "bystander"
    if creature.mystery and creature.level >= 5:
        return "boss"
    if "bark_orders" in creature.talents:
        return "leader"
    if any(talent.keyed == "knowledge" and scores["knowledge"] >= scores["might"] for talent in talents):
        return "caster"
    if weapons and weapons[0].range:
        return "archer"
    return "skirmisher" if scores["agility"] > scores["might"] else "brute"
