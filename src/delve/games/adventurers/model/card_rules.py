"""These types hold what the rules read from the cards of a campaign's book."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from delve.games.adventurers.model.entries import MonsterKind
from delve.packs.card_rules import Rumors, Staged, Topics
from delve.packs.loading import Id, Part


class PlaceRules(Part, kw_only=True, frozen=True):
    """The party hears its `rumors` one at a time, by asking around. In a `dangerous` place, hazards can appear.

    A place with a `market` sells those treasures, and buys the party's. With no list, a safe place that is linked to
    two people sells the cheap things that get used up.
    """

    rumors: Rumors = ()
    dangerous: bool = False
    market: Annotated[tuple[Id, ...], Meta(max_length=50)] | None = None


class PersonRules(Part, kw_only=True, frozen=True):
    """The party can put each question to them once in a visit."""

    talk: Topics = ()


class CreatureRules(MonsterKind, kw_only=True, frozen=True):
    """These are a monster's numbers."""

    id: Id = "invented"
    name: str = ""
    source: Literal["book", "house"] = "house"
    text: str = ""
    is_boss: bool = False


class ThingRules(Part, kw_only=True, frozen=True):
    """It works as this `treasure` does, under its own name. With none, it only has its `worth`."""

    treasure: Id | None = None
    worth: int | None = None


class Visit(Struct, omit_defaults=True):
    """This holds the cards that are on the stage in one area, or in the lobby, and what has been said there."""

    place: Staged[PlaceRules] | None = None
    people: list[Staged[PersonRules]] = field(default_factory=list)
    heard: list[str] = field(default_factory=list)
