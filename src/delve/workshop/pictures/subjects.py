"""A subject is something in a game's view that a picture can be put on.

Each game lists the subjects of a *view*, and never of its state, so a picture reaches only those who see its subject.
A Hero's picture belongs to its seat. Any other is that of the book's card with the subject's name.
"""

import re
from functools import lru_cache
from typing import Literal, NamedTuple

from delve.kernel.cards import CardKind
from delve.kernel.names import name_key

SCENE = "scene"
"""This is the id of the place where the party is."""
SubjectKind = Literal["hero", "creature", "person", "place"]
_CARD_KINDS: dict[SubjectKind, tuple[CardKind, ...]] = {
    "creature": ("creature", "person"),
    "person": ("person", "creature"),
    "place": ("place",),
}


class Subject(NamedTuple):
    id: str
    kind: SubjectKind
    name: str
    role: str = ""
    """This is a Hero's seat. It is empty while the Hero has none, as when dead or charmed."""

    @property
    def card_name(self) -> str:
        """Return the name for a new card. Goblin 1 and Goblin 2 share the card Goblin."""
        return _unnumbered(self.kind, self.name)

    @property
    def card_keys(self) -> tuple[tuple[CardKind, str], ...]:
        """Return the kinds and `name_key`s of the cards that could be this subject's, the closest first."""
        return _card_keys(self.kind, self.name)


def person_id(name: str) -> str:
    return f"person:{name}"


def _unnumbered(kind: SubjectKind, name: str) -> str:
    return re.sub(r" \d+$", "", name) if kind == "creature" else name


@lru_cache(maxsize=1024)
def _card_keys(kind: SubjectKind, name: str) -> tuple[tuple[CardKind, str], ...]:
    names = dict.fromkeys(map(name_key, (name, _unnumbered(kind, name))))
    return tuple((card_kind, key) for key in names for card_kind in _CARD_KINDS.get(kind, ()))
