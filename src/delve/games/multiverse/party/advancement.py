"""This module awards experience and levels. The party shares one level, and each player makes their Hero's choices."""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.multiverse.combat import health
from delve.games.multiverse.entries.combat import ATTRIBUTES, Attribute, Creature
from delve.games.multiverse.entries.heroes import Hero, Slot
from delve.games.multiverse.heroes import hero_rules, to_actor
from delve.games.multiverse.model.campaign_events import CampaignNote, Changed
from delve.games.multiverse.model.world import Actor, Play, World
from delve.games.multiverse.party import membership
from delve.games.multiverse.stats import modifiers, vision
from delve.kernel.prompts import Answer, Option
from delve.kernel.seats import EVERYONE

THRESHOLDS = (0, 100, 250, 450, 700)


def party_level(world: World) -> int:
    return sum(world.experience >= least for least in THRESHOLDS)


def total(level: int, further: int) -> int:
    """Return the total experience for a level plus `further`, capped just short of the next level."""
    return min([THRESHOLDS[level - 1] + further, *(least - 1 for least in THRESHOLDS[level:])])


def credited(world: World, hero: Hero) -> Hero:
    """Return the Hero with the party's progress toward its next level, to take away to the roster."""
    progress = world.experience - THRESHOLDS[hero.level - 1]
    return replace(hero, experience=progress if hero.level == party_level(world) < len(THRESHOLDS) else 0)


def earn(play: Play, amount: int, quietly: bool = False) -> None:
    world = play.world
    world.experience += amount
    if amount and not quietly:
        play.emit(EVERYONE, Changed("experience", amount))
    for hero in world.heroes:
        if hero.build and hero.build.level < party_level(world):
            rebuild(play, hero, replace(hero.build, level=party_level(world)))
        hero.build = hero.build and credited(world, hero.build)


def _grow(play: Play, actor: Actor, old: Creature, new: Creature) -> None:
    """Change an actor by the difference between two stat blocks, so that whatever was overruled stays so."""
    kind, essence, heroics = actor.kind, modifiers.essence_total(actor), modifiers.heroics_total(actor)
    scores = {
        name: score + new.attributes.get(name, 0) - old.attributes.get(name, 0)
        for name, score in kind.attributes.items()
    }
    hits = min(kind.hits + new.hits - old.hits, 999)
    actor.kind = replace(kind, level=new.level, talents=new.talents, attributes=scores, hits=hits)
    actor.essence += modifiers.essence_total(actor) - essence
    actor.heroics += modifiers.heroics_total(actor) - heroics
    if new.level > old.level:
        vision.log_happening(play, actor, "level", str(new.level))
    if actor.hits:
        actor.hits += max(0, hits - kind.hits)
    else:
        health.heal(play, actor, hits - kind.hits)


def rebuild(play: Play, hero: Actor, build: Hero) -> None:
    content, before = play.content, hero.build
    assert before
    hero.build = build
    _grow(play, hero, hero_rules.creature(content, before), hero_rules.creature(content, build))
    old, new = to_actor.companion(content, before), to_actor.companion(content, build)
    for actor in play.world.present:
        if old and new and actor.role == membership.companion_role(hero.role):
            _grow(play, actor, old, new)
    if new and not old:
        membership.bring_companion(play, hero)


class Learn(Answer, tag="learn", frozen=True):
    """The Hero learns a talent for a `slot`, or a spell if there is none."""

    actor: str
    talent: str
    slot: Slot | None = None

    def apply(self, play: Play, role: str) -> None:
        hero = play.world.actors[self.actor]
        build = hero.build
        assert build
        play.emit(EVERYONE, CampaignNote("learns", hero.name, play.content.talents[self.talent].name))
        if self.slot:
            rebuild(play, hero, replace(build, talents={**build.talents, self.slot: self.talent}))
        else:
            rebuild(play, hero, replace(build, spells=(*build.spells, self.talent)))


class Raise(Answer, tag="raise", frozen=True):
    actor: str
    attribute: Attribute

    def apply(self, play: Play, role: str) -> None:
        hero = play.world.actors[self.actor]
        assert hero.build
        play.emit(EVERYONE, CampaignNote("raises", hero.name, self.attribute.title()))
        rebuild(play, hero, replace(hero.build, raised=(*hero.build.raised, self.attribute)))


def options(play: Play, hero: Actor) -> list[Option]:
    """Return the options of the Hero's earliest open choice. A choice with nothing to take is passed over."""
    return next((choice for choice in _choices(play, hero) if any(option.barred is None for option in choice)), [])


def _choices(play: Play, hero: Actor) -> Iterator[list[Option]]:
    content, build = play.content, hero.build
    if build is None:
        return
    if hero_rules.raises_due(build) > 0:
        yield [
            Option(Raise(hero.id, name), barred="It went up at an earlier level." if name in build.raised else None)
            for name in ATTRIBUTES
        ]
    empty: list[Slot | None] = [slot for slot in hero_rules.slots(content, build) if slot not in build.talents]
    if hero_rules.spells_due(content, build) > 0:
        empty.append(None)
    for slot in empty:
        yield [
            Option(Learn(hero.id, talent.id, slot), barred=hero_rules.why_not_learn(content, build, slot, talent))
            for talent in hero_rules.on_offer(content, build, slot)
        ]
