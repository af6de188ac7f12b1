"""This module gives the homebrew editor the Guide's searchable lists, and its monsters by rank and role."""

from collections.abc import Iterator
from typing import get_args

from delve.games.adventurers.core import monster_roles
from delve.games.adventurers.model.entries import Content
from delve.games.adventurers.wording import bestiary
from delve.kernel.display import Choice
from delve.workshop.registry import EntryStart


def choices(content: Content) -> dict[str, list[Choice]]:
    return {
        "monsters": [bestiary.monster_choice(monster) for monster in content.monsters.values()],
        "bosses": [bestiary.monster_choice(boss) for boss in content.bosses.values()],
    }


def starts() -> Iterator[EntryStart]:
    for rank in get_args(monster_roles.Rank):
        for role in bestiary.roles():
            monster = monster_roles.invent("", rank, role.value)  # type: ignore[arg-type]
            kind = "bosses" if rank == "boss" else "monsters"
            yield EntryStart(kind, {"Rank": rank.title(), "Role": role.label}, role.note, monster)
