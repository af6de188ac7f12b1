"""This module words monsters for the lists that a gamemaster searches."""

from delve.games.adventurers.core import monster_roles
from delve.games.adventurers.model.entries import Boss, MonsterKind
from delve.kernel.display import Choice

_ROLES: dict[monster_roles.MonsterRole, str] = {
    "brute": "It is slow, and takes a lot of killing.",
    "skirmisher": "It is Fast, and hunts the weakest.",
    "archer": "It shoots, and keeps its distance.",
    "caster": "It attacks with Magic, and keeps its distance.",
    "leader": "It stands its ground, and heals the others.",
}


def roles() -> list[Choice]:
    return [
        Choice(role, role.title(), note, monster_roles.invent("", "regular", role).icon)
        for role, note in _ROLES.items()
    ]


def monster_choice(kind: MonsterKind, boss: bool = False) -> Choice:
    rank = "boss" if boss or isinstance(kind, Boss) else kind.rank
    attacks = ", ".join(f"{weapon.title()} {rating}" for weapon, rating in kind.attacks.items())
    return Choice(
        kind.id,
        f"{kind.name} ({rank})",
        f"Defense {kind.defense}, Health {kind.health}, {attacks}. {kind.text}".strip(),
        kind.icon,
        (f"Rank: {rank.title()}", f"Role: {monster_roles.role_of(kind).title()}"),
    )
