"""Roles and seats say who is asked, and who may know.

A game addresses prompts and events to *roles*: an actor, a part of the referee's job, the party as a whole. The table
decides which seat, or which bot, holds each role.
"""

from typing import Literal

from msgspec import Struct

REFEREE = "referee"
PARTY = "party"

Audience = tuple[str, ...]
EVERYONE: Audience = ("*",)
REFEREE_ONLY: Audience = (REFEREE,)


def to_people(*people: str) -> Audience:
    """Return an audience of people, by their ids. They hear it whichever seats they hold, then or later."""
    return tuple(f"@{person}" for person in sorted(set(people)))


def people_in(audience: Audience) -> frozenset[str]:
    """Return the people that an audience names."""
    return frozenset(member[1:] for member in audience if member.startswith("@"))


class Role(Struct, frozen=True):
    """A seat can hold a role. A `duty` is a part of the referee's job that a bot can take over."""

    id: str
    kind: Literal["player", "duty"]
    name: str
    icon: str = ""
    empty: bool = False


class Seat(Struct, frozen=True):
    """A seat is the roles that one person holds, and so a point of view. A watcher holds none."""

    roles: frozenset[str] = frozenset()

    @property
    def sees_secrets(self) -> bool:
        return REFEREE in self.roles

    def hears(self, audience: Audience) -> bool:
        return audience == EVERYONE or not self.roles.isdisjoint(audience)
