"""All that a pack can hold, by kind and then by id."""

from msgspec import Struct

from delve.games.multiverse.campaign.entries import Activity, Adventure
from delve.games.multiverse.campaign.motifs import Motif
from delve.games.multiverse.entries import Creature, Encounter, Hazard, Item, Talent, Term
from delve.games.multiverse.hero_entries import Bond, Class, Goal, Hero, People


class Content(Struct, frozen=True):
    heroes: dict[str, Hero]
    peoples: dict[str, People]
    classes: dict[str, Class]
    goals: dict[str, Goal]
    bonds: dict[str, Bond]
    creatures: dict[str, Creature]
    talents: dict[str, Talent]
    items: dict[str, Item]
    hazards: dict[str, Hazard]
    encounters: dict[str, Encounter]
    activities: dict[str, Activity]
    adventures: dict[str, Adventure]
    motifs: dict[str, Motif]
    terms: dict[str, Term]
