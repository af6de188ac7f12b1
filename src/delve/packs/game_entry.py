"""A game entry is all that the table, the store and the server are told about one game."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, Literal, NamedTuple

from delve.kernel.absence import AbsenceRules
from delve.kernel.game import Game, StateT, ViewT
from delve.packs.card_rules import CardRules
from delve.packs.usage import Usage
from delve.packs.vocabulary import Vocabulary

SavedPart = Literal["state", "event", "line", "pack", "record"]
Upgrade = Mapping[SavedPart, Callable[[Any], Any]]
"""An upgrade maps each part of a save that it changes to a function from the old JSON to the new."""


class GameEntry(NamedTuple, Generic[StateT, ViewT]):
    """Each game has one of these, as `ENTRY` in its `registration` module."""

    id: str
    title: str
    format: int
    bind: Callable[[Any], Game[StateT, ViewT]]
    """This binds the rules to some content."""
    vocabulary: Vocabulary
    usage: Usage
    wire_types: tuple[type, ...]
    """These are the game's view, its catalog and any other type that its part of the client reads."""
    upgrades: Mapping[int, Upgrade] = {}
    """The upgrades are listed by the format that each leads to."""
    card_rules: CardRules | None = None
    """These are the types of the rules on the cards of a campaign's book, for their editor."""
    absence: AbsenceRules = AbsenceRules()

    @property
    def content_type(self) -> Any:
        return self.vocabulary.content_type

    def built_in(self) -> Any:
        return self.vocabulary.built_in()

    def built_in_for_fights(self) -> Any:
        """Return the content for simulating a fight. It is too little to lay a pack over, or to play at a table."""
        return (self.vocabulary.for_fights or self.vocabulary.built_in)()
