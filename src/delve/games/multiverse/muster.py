"""Making actors from entries (M01, M05, M06), and inventing entries."""

from typing import Literal

from delve.games.multiverse import modifiers
from delve.games.multiverse.entries import ATTRIBUTES, Attribute, Content, Creature, Hero, Side
from delve.games.multiverse.world import Actor, Gear, Play

Calling = Literal["brute", "skirmisher", "archer", "caster", "bystander"]
HITS_A_LEVEL = 5


def gear(content: Content, item: str) -> Gear:
    return Gear(item, content.items[item].charges or content.items[item].liters)


def _actor(content: Content, kind: Creature, id: str, side: Side, role: str, hero: bool = False) -> Actor:
    carried = [gear(content, item) for item in kind.gear]
    actor = Actor(
        id=id, name=kind.name, kind=kind, side=side, role=role, hero=hero, hits=kind.hits, essence=0, gear=carried
    )
    actor.essence, actor.heroics = modifiers.essence_total(actor), modifiers.heroics_total(actor)
    return actor


def from_creature(play: Play, kind: Creature, side: Side, role: str) -> Actor:
    return _actor(play.content, kind, play.world.new_id(), side, role)


def from_hero(content: Content, hero: Hero, id: str, role: str) -> Actor:
    attributes = {name: 1 + hero.boosts.get(name, 0) + hero.other_boosts.get(name, 0) for name in ATTRIBUTES}
    kind = Creature(
        id=hero.id, name=hero.name, source=hero.source, icon=hero.icon, text=hero.text, attributes=attributes,
        armor_by=hero.armor_by, hits=hero.hits, speeds={"land": hero.speed}, darkvision=hero.darkvision,
        talents=hero.talents, gear=hero.gear, dying=True,
    )  # fmt: skip
    actor = _actor(content, kind, id, "heroes", role, hero=True)
    actor.title, actor.silver, actor.named = f"{hero.people} {hero.calling}", hero.silver, True
    return actor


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
