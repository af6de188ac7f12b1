"""Derived values that outlast an answer. Nothing has to announce a change: what is kept is checked against its inputs.

| kept by      | may read                                                       | lasts                  |
| ------------ | -------------------------------------------------------------- | ---------------------- |
| stat block   | talents and items; an actor's kind, gear, conditions and cards | from fight to fight    |
| layout       | stat blocks, the map, and where everybody is and on what side  | until one of them does |

Neither may read a pool or a count, such as Hits or actions, but for whether Hits are 0. A stat block also leaves out
charges but for whether any is left, and all of a condition but its state, name, bonuses and `only`.
Callers must not change what they are given.
"""

from collections.abc import Callable, Hashable
from copy import copy
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

import msgspec

from delve.games.multiverse.world import Actor, Play

T = TypeVar("T")
More = ParamSpec("More")
Derive = Callable[Concatenate[Play, Actor, More], T]


class Shelf(dict[Hashable, T], Generic[T]):
    """It is emptied when it is full, so that memory stays flat however many fights are played."""

    def __init__(self, room: int) -> None:
        self.room = room

    def put(self, key: Hashable, value: T) -> T:
        if len(self) >= self.room:
            self.clear()
        self[key] = value
        return value


class StatBlock:
    """What all actors have in common who differ only in their pools, their places and their names."""

    __slots__ = ("derived", "rules")

    def __init__(self, rules: object) -> None:
        self.rules = rules
        """Held so that no other talents and items can come to have the ids that this block is shelved under."""
        self.derived: dict[Hashable, Any] = {}


_BLOCKS = Shelf[StatBlock](2048)


class _Reading:
    """An actor as it was when its stat block was last looked up."""

    __slots__ = ("block", "conditions", "content", "gear", "kind", "rest")

    def __init__(self, play: Play, actor: Actor, rest: Hashable) -> None:
        self.content, self.kind, self.rest = play.content, actor.kind, rest
        self.gear, self.conditions = list(map(copy, actor.gear)), list(map(copy, actor.conditions))
        rules = self.content.talents, self.content.items
        key = (
            *map(id, rules),
            msgspec.msgpack.encode(actor.kind),
            tuple([(one.item, one.useless, one.attuned, one.left > 0) for one in actor.gear]),
            tuple([(one.state, one.name, one.bonuses, one.only) for one in actor.conditions]),
            rest,
        )
        self.block = _BLOCKS.get(key) or _BLOCKS.put(key, StatBlock(rules))


def _read(play: Play, actor: Actor) -> _Reading:
    last: _Reading | None = actor.kept.get("reading")
    rest = actor.hero, actor.fate, not actor.hits, tuple(actor.cards) if actor.cards and play.world.round <= 1 else ()
    if (
        last is None
        or last.kind is not actor.kind
        or last.content is not play.content
        or last.rest != rest
        or last.conditions != actor.conditions
        or last.gear != actor.gear
    ):
        last = actor.kept["reading"] = _Reading(play, actor, rest)
    return last


def stat_block(play: Play, actor: Actor) -> StatBlock:
    return _read(play, actor).block


def by_stat_block(derive: Derive[More, T]) -> Derive[More, T]:
    @wraps(derive)
    def kept(play: Play, actor: Actor, /, *more: Any) -> Any:
        derived, key = _read(play, actor).block.derived, (derive, more) if more else derive
        try:
            return derived[key]
        except KeyError:
            found = derived[key] = derive(play, actor, *more)  # type: ignore[call-arg]
            return found

    return kept  # type: ignore[return-value]


def _layout(play: Play) -> dict[int, dict[Hashable, Any]]:
    """For each actor, by identity, what has been derived since the layout last changed."""
    world = play.world
    actors = list(world.actors.values())
    layout = (
        [(_read(play, one), one.square, one.below, one.side, one.role, one.puppeteer) for one in actors],
        [(trap.square, trap.found) for trap in world.traps],
        (world.ground, world.chart, world.explored, world.dark, world.lights, world.seen[:], world.studied[:]),
    )
    last: Any = world.kept.get("layout")
    if last is None or last[0] != layout:
        last = world.kept["layout"] = layout, {id(one): {} for one in actors}, actors
    derived: dict[int, dict[Hashable, Any]] = last[1]
    return derived


def by_layout(derive: Derive[More, T]) -> Derive[More, T]:
    """Only for a play that changes nothing, and not for an imagined copy of an actor."""

    @wraps(derive)
    def kept(play: Play, actor: Actor, /, *more: Any) -> Any:
        memo = play.memo
        if memo is None:
            return derive(play, actor, *more)  # type: ignore[call-arg]
        key = (derive, more) if more else derive
        try:
            return memo[_layout][id(actor)][key]
        except KeyError:
            if _layout not in memo:
                memo[_layout] = _layout(play)
            derived = memo[_layout].get(id(actor), {})
            if key not in derived:
                derived[key] = derive(play, actor, *more)  # type: ignore[call-arg]
            return derived[key]

    return kept  # type: ignore[return-value]
