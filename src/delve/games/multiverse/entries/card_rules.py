"""These types hold what the rules read from the cards of a campaign's book."""

from typing import Annotated, Literal

from msgspec import Meta

from delve.games.multiverse.entries.adventures import Lever, Mark, Site
from delve.games.multiverse.entries.combat import Count, Creature
from delve.games.multiverse.entries.voices import Voice
from delve.packs.card_rules import Rumors, Topics
from delve.packs.loading import Id, Part
from delve.packs.looks import Look


class PlaceRules(Part, kw_only=True, frozen=True):
    """The party hears its `rumors` by asking around, and the `false_rumors` on a fumble. A settlement sells every
    common item, unless its `market` is listed. A place with the map of an `encounter` is explored on that map."""

    setting: Literal["settlement", "story"] | None = None
    """With none, it is a settlement if it is called a town or the like, has a market, or is linked to two people."""
    rumors: Rumors = ()
    false_rumors: Rumors = ()
    market: Annotated[tuple[Id, ...], Meta(max_length=300)] | None = None
    healer: Count | None = 5
    mark: Mark = 12
    """This is the Mark for Gather Information."""
    encounter: Id | None = None
    icon: str = ""
    look: Look | None = None
    ground: Site | None = None
    """This is the map of a site that the party has explored, without its creatures."""


class PersonRules(Part, kw_only=True, frozen=True):
    """The party can put each question to them once in a scene. In a parley, what they `want` and `hate`
    is drawn unless it is given."""

    talk: Topics = ()
    wants: Lever | None = None
    hates: Lever | None = None
    mark: Mark = 13
    """This is the Mark of a parley with them."""
    icon: str = "person"
    voice: Voice | None = None


class CreatureRules(Creature, kw_only=True, frozen=True):
    """These are a creature's numbers. A `boss` gives it phases and announced attacks."""

    id: Id = "invented"
    name: str = ""
    source: Literal["book", "house"] = "house"
    boss: Id | None = None


class ThingRules(Part, kw_only=True, frozen=True):
    """It works as this `item` does, under its own name. With none, it is a keepsake."""

    item: Id | None = None
