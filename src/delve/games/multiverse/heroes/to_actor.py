"""This module makes actors from entries (M01, M05, M06), and invents creatures."""

from typing import Literal

from msgspec.structs import replace

from delve.games.multiverse.entries.combat import ATTRIBUTES, Attribute, Creature, Side
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import Hero
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.stats import modifiers

Calling = Literal["brute", "skirmisher", "archer", "caster", "bystander"]
HITS_A_LEVEL = 5


def _actor(content: Content, kind: Creature, id: str, side: Side, role: str, hero: bool = False) -> Actor:
    carried = [hero_rules.fresh_gear(content, item) for item in kind.gear]
    actor = Actor(
        id=id, name=kind.name, kind=kind, side=side, role=role, hero=hero, hits=kind.hits, essence=0, gear=carried
    )
    actor.essence, actor.heroics = modifiers.essence_total(actor), modifiers.heroics_total(actor)
    return actor


def from_creature(play: Play, kind: Creature, side: Side, role: str) -> Actor:
    return _actor(play.content, kind, play.world.new_id(), side, role)


def from_hero(content: Content, hero: Hero, id: str, role: str) -> Actor:
    actor = _actor(content, hero_rules.creature(content, hero), id, "heroes", role, hero=True)
    actor.gear, actor.silver, actor.build = (
        hero_rules.gear(content, hero),
        hero.silver,
        replace(hero, gear=(), silver=0),
    )
    actor.title, actor.named = hero_rules.title(content, hero), True
    return actor


def to_hero(actor: Actor) -> Hero:
    """Return an actor's Hero as it stands now, for the roster or a file."""
    assert actor.build
    kind, gear = actor.kind, tuple(replace(gear) for gear in actor.gear)
    return replace(
        actor.build, name=actor.name, armor_by=kind.armor_by, specialty=kind.specialty, gear=gear, silver=actor.silver
    )


def companion(content: Content, hero: Hero) -> Creature | None:
    """Return the Hero's companion, grown to the Hero's level, or None if there is none."""
    named = (content.talents[talent_id].companion for talent_id in hero_rules.talent_ids(content, hero))
    kind, gained = content.creatures.get(next(filter(None, named), "")), hero.level - 1
    if kind is None:
        return None
    scores = {name: score + gained // 2 for name, score in kind.attributes.items()}
    hits = min(kind.hits + gained * HITS_A_LEVEL, 999)
    return replace(kind, name=hero.companion or kind.name, level=hero.level, hits=hits, attributes=scores)


# For each calling: its icon, best attribute, Hits and Armor at level 0, gear and talents.
_CALLINGS: dict[Calling, tuple[str, Attribute, int, int, tuple[str, ...], tuple[str, ...]]] = {
    "brute": ("orc-head", "might", 14, 12, ("battleaxe",), ("opportunity_strike", "shove")),
    "skirmisher": ("hooded-figure", "agility", 9, 13, ("shortsword",), ("opportunity_strike", "sneak_attack")),
    "archer": ("bowman", "agility", 8, 12, ("shortbow", "dagger"), ()),
    "caster": ("warlock-hood", "knowledge", 7, 11, ("dagger",), ("ember", "rime_touch", "lightning_bolt")),
    "bystander": ("person", "charm", 4, 10, (), ()),
}


def invent(name: str, level: int, calling: Calling) -> Creature:
    icon, best, hits, armor, items, talents = _CALLINGS[calling]
    attributes = {attribute: 2 + level if attribute == best else 1 + level // 2 for attribute in ATTRIBUTES}
    return Creature(
        id="invented", name=name or calling.title(), source="house", icon=icon, level=level, attributes=attributes,
        hits=hits + level * (hits // 2 + 1), armor=armor + (level + 1) // 2, gear=items, talents=talents,
        nerve=100 if calling == "bystander" else 25,
    )  # fmt: skip
