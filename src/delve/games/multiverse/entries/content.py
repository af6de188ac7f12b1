"""This module gathers all that a pack can hold, by kind and then by id."""

from msgspec import Struct, field

from delve.games.multiverse.entries.adventures import Activity, Adventure
from delve.games.multiverse.entries.bosses import Boss
from delve.games.multiverse.entries.combat import Creature, Encounter, Hazard, Item, Talent, Term
from delve.games.multiverse.entries.heroes import Bond, Class, Goal, Hero, People
from delve.games.multiverse.entries.motifs import Motif
from delve.games.multiverse.entries.structures import Structure
from delve.story.attempts.entries import Scenery, Verb
from delve.story.entries import Arc, Building, Call, NameList, Storylet


class Content(Struct, frozen=True, kw_only=True):
    heroes: dict[str, Hero]
    peoples: dict[str, People]
    classes: dict[str, Class]
    goals: dict[str, Goal]
    bonds: dict[str, Bond]
    creatures: dict[str, Creature]
    bosses: dict[str, Boss] = field(default_factory=dict)
    talents: dict[str, Talent]
    items: dict[str, Item]
    hazards: dict[str, Hazard]
    encounters: dict[str, Encounter]
    activities: dict[str, Activity]
    adventures: dict[str, Adventure]
    motifs: dict[str, Motif]
    terms: dict[str, Term]
    arcs: dict[str, Arc] = field(default_factory=dict)
    calls: dict[str, Call] = field(default_factory=dict)
    structures: dict[str, Structure] = field(default_factory=dict)
    storylets: dict[str, Storylet] = field(default_factory=dict)
    buildings: dict[str, Building] = field(default_factory=dict)
    name_lists: dict[str, NameList] = field(default_factory=dict)
    verbs: dict[str, Verb] = field(default_factory=dict)
    scenery: dict[str, Scenery] = field(default_factory=dict)

    def __hash__(self) -> int:
        """Hash by identity, so that content can key a cache. An equal copy merely gets cache entries of its own."""
        return id(self)
