"""This module says what the story needs from a game."""

from collections.abc import Iterable
from fractions import Fraction
from functools import singledispatch
from typing import Any, NamedTuple, Protocol, TypeAlias

from delve.kernel import frames
from delve.story.entries import Arc, Building, Call, Difficulty, NameList, Result, Skill, Storylet
from delve.story.saga import Chapter, Saga


class StoryWorld(Protocol):
    saga: Saga | None


class StoryContent(Protocol):
    @property
    def arcs(self) -> dict[str, Arc]: ...
    @property
    def calls(self) -> dict[str, Call]: ...
    @property
    def storylets(self) -> dict[str, Storylet]: ...
    @property
    def buildings(self) -> dict[str, Building]: ...
    @property
    def name_lists(self) -> dict[str, NameList]: ...


Play: TypeAlias = frames.Play[Any, Any]
"""A game's play will do if its world is a `StoryWorld` and its content is a `StoryContent`."""


class Member(NamedTuple):
    role: str
    name: str
    alive: bool = True
    tags: tuple[str, ...] = ()
    """Storylets can cast by these, such as a Hero's bond."""
    nameless: bool = False
    """The member goes by a kind, such as "Dwarf", and so is given a name when the story first speaks for them."""


class Attempt(NamedTuple):
    """This says who would roll for a skill, on what, and with what chance."""

    member: Member
    trait: str
    chance: Fraction


class StoryRules(Protocol):
    """Each game registers one of these with `rules_for`, under the type of its content."""

    duty: str
    """This role of the referee's rolls the saga's salt and founds it."""
    most_foes: int
    """The story makes a last fight harder or easier by this many steps at most."""

    def members(self, play: Play) -> Iterable[Member]:
        """Return the party, with its dead and those who are sitting out."""

    def rename(self, play: Play, role: str, name: str) -> None: ...

    def why_not_pay(self, play: Play, coin: int) -> str | None: ...

    def coin_words(self, play: Play, coin: int) -> str:
        """Return an amount of coin in the game's money, such as "30 silver"."""

    def amounts(self, play: Play, result: Result) -> Iterable[str]:
        """Word what `apply` would do, one short phrase each, such as "−30 silver"."""

    def apply(self, play: Play, result: Result) -> None:
        """Carry out coin, supplies, health, luck, time, treasure, clue and fight. The story has done the rest."""

    def worth(self, play: Play, result: Result) -> float:
        """Rate what `apply` would do, where making the last fight one step easier is worth 1."""

    def attempt(self, play: Play, skill: Skill, difficulty: Difficulty) -> Attempt | None:
        """Return the party's best try, or None if nobody can make one."""

    def roll(self, play: Play, skill: Skill, difficulty: Difficulty) -> None:
        """Push the frames of that try, which end by setting `Saga.passed`."""

    def embark(self, play: Play, chapter: Chapter) -> None:
        """Push the frames that start the chapter's adventure, and then those of `campaign.set_out`."""


@singledispatch
def rules_for(content: object) -> StoryRules:
    raise TypeError("This game has no story rules.")


def saga_of(play: Play) -> Saga:
    """Return the saga. Only code that runs once there is one may ask for it."""
    world: StoryWorld = play.world
    assert world.saga
    return world.saga


def content_of(play: Play) -> StoryContent:
    content: StoryContent = play.content
    return content
