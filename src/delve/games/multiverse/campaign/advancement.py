"""Experience and levels. The party shares one level; the choices that it brings wait for each Hero's own player."""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.multiverse import building, dying, gathering, modifiers, muster, vision
from delve.games.multiverse.campaign.events import Befell, Changed
from delve.games.multiverse.entries import ATTRIBUTES, Attribute, Creature
from delve.games.multiverse.hero_entries import Hero, Slot
from delve.games.multiverse.world import Actor, Play, World
from delve.kernel.prompts import Answer, Option
from delve.kernel.seats import EVERYONE

THRESHOLDS = (0, 100, 250, 450, 700)


def party_level(world: World) -> int:
    return sum(world.experience >= least for least in THRESHOLDS)


def total(level: int, further: int) -> int:
    """So much further than a level takes, but short of the next."""
    return min([THRESHOLDS[level - 1] + further, *(least - 1 for least in THRESHOLDS[level:])])


def credited(world: World, hero: Hero) -> Hero:
    """With the party's progress toward its next level, to take away to the roster."""
    progress = world.experience - THRESHOLDS[hero.level - 1]
    return replace(hero, experience=progress * (hero.level == party_level(world) < len(THRESHOLDS)))


def earn(play: Play, amount: int, quietly: bool = False) -> None:
    world = play.world
    world.experience += amount
    if amount and not quietly:
        play.tell(EVERYONE, Changed("experience", amount))
    for hero in world.heroes:
        if hero.build and hero.build.level < party_level(world):
            rebuild(play, hero, replace(hero.build, level=party_level(world)))
        hero.build = hero.build and credited(world, hero.build)


def _grow(play: Play, actor: Actor, old: Creature, new: Creature) -> None:
    """By the difference, so that whatever the Delve Master has overruled stays so."""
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
        vision.note(play, actor, "level", str(new.level))
    if actor.hits:
        actor.hits += max(0, hits - kind.hits)
    else:
        dying.heal(play, actor, hits - kind.hits)


def rebuild(play: Play, hero: Actor, build: Hero) -> None:
    content, before = play.content, hero.build
    assert before
    hero.build = build
    _grow(play, hero, building.creature(content, before), building.creature(content, build))
    old, new = muster.companion(content, before), muster.companion(content, build)
    for actor in play.world.present:
        if old and new and actor.role == gathering.companion_role(hero.role):
            _grow(play, actor, old, new)
    if new and not old:
        gathering.bring_companion(play, hero)


class Learn(Answer, tag="learn", frozen=True):
    """With no `slot`, a spell."""

    actor: str
    talent: str
    slot: Slot | None = None

    def enact(self, play: Play, role: str) -> None:
        hero = play.world.actors[self.actor]
        build = hero.build
        assert build
        play.tell(EVERYONE, Befell("learns", hero.name, play.content.talents[self.talent].name))
        if self.slot:
            rebuild(play, hero, replace(build, talents={**build.talents, self.slot: self.talent}))
        else:
            rebuild(play, hero, replace(build, spells=(*build.spells, self.talent)))


class Raise(Answer, tag="raise", frozen=True):
    actor: str
    attribute: Attribute

    def enact(self, play: Play, role: str) -> None:
        hero = play.world.actors[self.actor]
        assert hero.build
        play.tell(EVERYONE, Befell("raises", hero.name, self.attribute.title()))
        rebuild(play, hero, replace(hero.build, raised=(*hero.build.raised, self.attribute)))


def options(play: Play, hero: Actor) -> list[Option]:
    """One choice at a time, in the order that they came due. One with nothing to take is passed over."""
    return next((choice for choice in _choices(play, hero) if any(one.barred is None for one in choice)), [])


def _choices(play: Play, hero: Actor) -> Iterator[list[Option]]:
    content, build = play.content, hero.build
    if build is None:
        return
    if building.raises_due(build) > 0:
        yield [
            Option(Raise(hero.id, name), barred="It went up at an earlier level." if name in build.raised else None)
            for name in ATTRIBUTES
        ]
    empty: list[Slot | None] = [slot for slot in building.slots(content, build) if slot not in build.talents]
    for slot in empty + [None] * (building.spells_due(content, build) > 0):
        yield [
            Option(Learn(hero.id, one.id, slot), barred=building.why_not(content, build, slot, one))
            for one in building.on_offer(content, build, slot)
        ]
