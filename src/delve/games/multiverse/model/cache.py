"""Derived values that outlast an answer. Nothing has to announce a change: what is kept is checked against its inputs.

| kept by      | may read                                                       | lasts                  |
| ------------ | -------------------------------------------------------------- | ---------------------- |
| stat block   | talents, items; kind, gear, conditions, cards, what's overruled | from fight to fight    |
| layout       | stat blocks, the map, and where everybody is and on what side  | until one of them does |

Neither may read a pool or a count, such as Hits or actions, but for whether Hits are 0. A stat block also leaves out
charges but for whether any is left, and all of a condition but its state, name, bonuses and `only`.
Callers must not change what they are given.
"""

from collections.abc import Callable, Hashable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

import msgspec
from msgspec.structs import replace

from delve.games.multiverse.model.world import Actor, Play
from delve.kernel.cache import BoundedCache

T = TypeVar("T")
More = ParamSpec("More")
Derive = Callable[Concatenate[Play, Actor, More], T]
_UNKNOWN = object()


class StatBlock:
    """What all actors have in common who differ only in their pools, their places and their names."""

    __slots__ = ("derived", "rules")

    def __init__(self, rules: object) -> None:
        self.rules = rules
        """Held so that no other talents and items can come to have the ids that this block is shelved under."""
        self.derived: dict[Hashable, Any] = {}


_BLOCKS = BoundedCache[StatBlock](1024)


class _StatKey:
    """An actor as it was when its stat block was last looked up."""

    __slots__ = ("block", "conditions", "content", "gear", "kind", "rest")

    def __init__(self, play: Play, actor: Actor, rest: Hashable) -> None:
        self.content, self.kind, self.rest = play.content, actor.kind, rest
        self.gear, self.conditions = list(map(replace, actor.gear)), list(map(replace, actor.conditions))
        rules = self.content.talents, self.content.items
        key = (
            *map(id, rules),
            msgspec.msgpack.encode(actor.kind),
            tuple([(gear.item, gear.useless, gear.attuned, gear.left > 0) for gear in actor.gear]),
            tuple(
                [(condition.state, condition.name, condition.bonuses, condition.only) for condition in actor.conditions]
            ),
            rest,
        )
        self.block = _BLOCKS.get(key) or _BLOCKS.put(key, StatBlock(rules))


def _read(play: Play, actor: Actor) -> _StatKey:
    last: _StatKey | None = actor.kept.get("reading")
    cards = tuple(actor.cards) if actor.cards and play.world.round <= 1 else ()
    rest = actor.hero, actor.fate, not actor.hits, cards, tuple(actor.overruled.items()) if actor.overruled else ()
    if (
        last is None
        or last.kind is not actor.kind
        or last.content is not play.content
        or last.rest != rest
        or last.conditions != actor.conditions
        or last.gear != actor.gear
    ):
        last = actor.kept["reading"] = _StatKey(play, actor, rest)
    return last


class _LayoutEntry:
    """An actor in one layout."""

    __slots__ = ("actor", "block", "derived")

    def __init__(self, actor: Actor, block: StatBlock) -> None:
        self.block = block
        self.actor = actor
        """Held so that nothing else can come to have its identity."""
        self.derived: dict[Hashable, Any] = {}


def _layout(play: Play) -> dict[int, _LayoutEntry]:
    """By each actor's identity, which an imagined copy does not share."""
    world = play.world
    actors = world.actors.values()
    places = [
        (_read(play, actor), actor.square, actor.below, actor.side, actor.role, actor.puppeteer) for actor in actors
    ]
    traps = [(trap.square, trap.found) for trap in world.traps]
    layout = places, traps, world.ground, world.chart, world.explored, world.dark, world.lights
    known = world.seen[:], world.studied[:]
    if world.kept.get("layout") != (layout, known):
        standings = {
            id(actor): _LayoutEntry(actor, place[0].block) for actor, place in zip(actors, places, strict=True)
        }
        world.kept.update(layout=(layout, known), standings=standings)
    found: dict[int, _LayoutEntry] = world.kept["standings"]
    return found


def _standing(play: Play, actor: Actor) -> _LayoutEntry | None:
    """A play that changes nothing checks the layout once, and then has each actor's standing in its memo."""
    memo = play.memo
    if memo is None or _layout in memo:
        return None
    memo.update(_layout(play))
    memo[_layout] = True
    return memo.get(id(actor))


def stat_block(play: Play, actor: Actor) -> StatBlock:
    return ((play.memo and play.memo.get(id(actor))) or _read(play, actor)).block


def cached_per_stat_block(derive: Derive[More, T]) -> Derive[More, T]:
    def alone(play: Play, actor: Actor) -> Any:
        derived = ((play.memo and play.memo.get(id(actor))) or _read(play, actor)).block.derived
        found = derived.get(derive, _UNKNOWN)
        if found is _UNKNOWN:
            found = derived[derive] = call(play, actor)
        return found

    def with_more(play: Play, actor: Actor, *more: Any) -> Any:
        derived = ((play.memo and play.memo.get(id(actor))) or _read(play, actor)).block.derived
        found = derived.get((derive, more), _UNKNOWN)
        if found is _UNKNOWN:
            found = derived[derive, more] = call(play, actor, *more)
        return found

    call: Any = derive
    return _fitted(derive, alone, with_more)


def cached_per_layout(derive: Derive[More, T]) -> Derive[More, T]:
    """Nothing is kept in a play that changes things."""

    def alone(play: Play, actor: Actor) -> Any:
        if play.memo is None or not (standing := play.memo.get(id(actor)) or _standing(play, actor)):
            return call(play, actor)
        found = standing.derived.get(derive, _UNKNOWN)
        if found is _UNKNOWN:
            found = standing.derived[derive] = call(play, actor)
        return found

    def with_more(play: Play, actor: Actor, *more: Any) -> Any:
        if play.memo is None or not (standing := play.memo.get(id(actor)) or _standing(play, actor)):
            return call(play, actor, *more)
        found = standing.derived.get((derive, more), _UNKNOWN)
        if found is _UNKNOWN:
            found = standing.derived[derive, more] = call(play, actor, *more)
        return found

    call: Any = derive
    return _fitted(derive, alone, with_more)


def _fitted(derive: Derive[More, T], alone: Any, with_more: Any) -> Derive[More, T]:
    """Python calls a function much sooner if it takes no `*more`."""
    kept: Derive[More, T] = wraps(derive)(alone if derive.__code__.co_argcount == 2 else with_more)
    return kept
