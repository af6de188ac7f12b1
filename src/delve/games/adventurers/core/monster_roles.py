"""This module makes a monster from a rank and a role, and says which role any monster has.

The numbers follow those of the shipped monsters, rank by rank.
"""

from typing import Literal, NamedTuple

from delve.games.adventurers.model.entries import MonsterKind, Nature, Special, Weapon

Rank = Literal["minion", "regular", "elite", "boss"]
MonsterRole = Literal["brute", "skirmisher", "archer", "caster", "leader"]
INVENTED = "invented"
"""A monster that no pack holds has this id."""

_DEFENSE: dict[Rank, int] = {"minion": 8, "regular": 9, "elite": 9, "boss": 10}
_HEALTH: dict[Rank, int] = {"minion": 1, "regular": 2, "elite": 5, "boss": 10}
_ATTACK: dict[Rank, int] = {"minion": 5, "regular": 5, "elite": 6, "boss": 7}


class _Pattern(NamedTuple):
    icon: str
    nature: Nature
    weapon: Weapon
    move: int
    heavy_blow: str
    specials: tuple[Special, ...] = ()


_PATTERNS: dict[MonsterRole, _Pattern] = {
    "brute": _Pattern("monster-grasp", "brute", "strike", 2, "A Crushing Blow"),
    "skirmisher": _Pattern("hooded-figure", "hunter", "strike", 5, "A Lunge", ("fast",)),
    "archer": _Pattern("bowman", "skirmisher", "shoot", 3, "A Careful Shot"),
    "caster": _Pattern("warlock-hood", "skirmisher", "magic", 3, "A Great Spell"),
    "leader": _Pattern("horned-helm", "guard", "strike", 3, "A Rallying Blow", ("healer",)),
}


def invent(name: str, rank: Rank, role: MonsterRole) -> MonsterKind:
    pattern, defense, health = _PATTERNS[role], _DEFENSE[rank], _HEALTH[rank]
    if role == "brute" and rank != "minion":
        defense, health = 8 if rank == "regular" else defense, health + 1
    return MonsterKind(
        id=INVENTED, name=name or role.title(), source="house", icon=pattern.icon, text="", nature=pattern.nature,
        rank="elite" if rank == "boss" else rank, defense=defense, health=health, move=pattern.move,
        attacks=attacks(pattern.weapon, _ATTACK[rank]), specials=() if rank == "minion" else pattern.specials,
        heavy_blow="" if rank == "minion" else pattern.heavy_blow,
    )  # fmt: skip


def attacks(weapon: Weapon, rating: int) -> dict[Weapon, int]:
    """Return an attack, with a weaker Strike beside it for a monster that shoots or casts."""
    return {"strike": max(0, rating - 2), weapon: rating}


def best_weapon(kind: MonsterKind) -> Weapon:
    return max(kind.attacks, key=lambda weapon: (kind.attacks[weapon], weapon != "strike"))


def role_of(kind: MonsterKind) -> MonsterRole:
    weapon = best_weapon(kind)
    if "healer" in kind.specials:
        return "leader"
    if weapon != "strike":
        return "archer" if weapon == "shoot" else "caster"
    return "skirmisher" if kind.move >= 4 else "brute"
