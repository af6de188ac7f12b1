"""This module makes actors from entries (M01, M05, M06)."""

from msgspec.structs import replace

from delve.games.multiverse.entries.combat import Creature, Side
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import Hero
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.stats import modifiers

HITS_A_LEVEL = 5


def _actor(content: Content, kind: Creature, id: str, side: Side, role: str, hero: bool = False) -> Actor:
    carried = tuple(hero_rules.fresh_gear(content, item) for item in kind.gear)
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
    kind, gear = actor.kind, actor.gear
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
