"""This module gives the homebrew editor Multiverse's searchable lists, and its creatures by level and role."""

from collections.abc import Iterator

from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.heroes import creature_roles
from delve.games.multiverse.wording import bestiary
from delve.kernel.display import Choice
from delve.workshop.registry import EntryStart


def choices(content: Content) -> dict[str, list[Choice]]:
    return {"creatures": list(bestiary.creatures(content)), "talents": list(bestiary.talents(content))}


def starts() -> Iterator[EntryStart]:
    for level in range(creature_roles.TOP_LEVEL + 1):
        for role in bestiary.roles():
            creature = creature_roles.invent("", level, role.value)  # type: ignore[arg-type]
            yield EntryStart("creatures", {"Level": str(level), "Role": role.label}, role.note, creature)
