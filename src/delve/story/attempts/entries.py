"""These types hold verbs and scenery, for either game's packs. Their docstrings are the editor's help."""

from typing import Annotated, Literal

from msgspec import Meta

from delve.packs.loading import Entry, Id, Part
from delve.story.entries import CardChange, Difficulty, Few, Skill

Setting = Literal["settlement", "wilds", "indoors"]
AssetUse = Literal["roll", "ambush", "trap", "ally"]
Stunt = Literal["fire", "crush", "trip", "distract", "bar", "cover"]
AIMED_AT_NOBODY: tuple[Stunt, ...] = ("bar", "cover")
Word = Annotated[str, Meta(min_length=1, max_length=40)]


class Asset(Part, kw_only=True, frozen=True):
    """The party keeps this until the adventure ends. Its `use` is to make a later `roll` easier, or to open the next
    fight with an `ambush`, a `trap` or an `ally`. An ally may be a `count` of people.
    """

    name: str
    use: AssetUse = "roll"
    count: Annotated[int, Meta(ge=1, le=3)] = 1


class VerbResult(Part, kw_only=True, frozen=True):
    """The `text` is told, and may name the `{hero}` and the `{target}`. The amounts are in a storylet's steps.

    The `target` changes, and so do its `owner` and anybody `inside` it. The notes of those two are told as well, and
    may name them as `{person}`.
    """

    text: str
    coin: Few = 0
    supplies: Few = 0
    health: Few = 0
    luck: Few = 0
    clue: bool = False
    fight: bool = False
    asset: Asset | None = None
    target: CardChange | None = None
    owner: CardChange | None = None
    inside: CardChange | None = None


class Verb(Entry, kw_only=True, frozen=True):
    """Something that a player can try `on` a target with any of those tags and none of `without`.

    A sentence is read as this verb if it has one of its `words`, or one of its `hints` and no verb's words. It is
    rolled with the first of its `skills`, unless the player picks another of them. A target's tags can make it `easier`
    or `harder`. In a fight it is a `stunt`, or cannot be done.
    """

    words: Annotated[tuple[Word, ...], Meta(min_length=1, max_length=200)]
    hints: Annotated[tuple[Word, ...], Meta(max_length=200)] = ()
    skills: Annotated[tuple[Skill, ...], Meta(min_length=1)]
    difficulty: Difficulty = "fair"
    on: Annotated[tuple[Id, ...], Meta(min_length=1)]
    without: tuple[Id, ...] = ()
    easier: tuple[Id, ...] = ()
    harder: tuple[Id, ...] = ()
    stunt: Stunt | None = None
    success: VerbResult
    failure: VerbResult


class Scenery(Entry, kw_only=True, frozen=True):
    """A kind of thing or person, with the `tags` that verbs look for. It is there when a description has one of its
    `words`, or one of those that it is `implied_by`, and in every setting that it is `found_in`.

    A named person who is described by one of its words gets its tags. A person with the tag `keeper` owns it.
    """

    words: Annotated[tuple[Word, ...], Meta(min_length=1, max_length=200)]
    tags: Annotated[tuple[Id, ...], Meta(min_length=1)]
    implied_by: Annotated[tuple[Word, ...], Meta(max_length=200)] = ()
    found_in: tuple[Setting, ...] = ()
    keeper: Id | None = None
