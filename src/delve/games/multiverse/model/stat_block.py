"""A stat block is a frozen copy of what makes an actor the fighter that it is, with no name, place or pools.

Whatever follows from a block is cached with `functools.lru_cache`, from fight to fight. A function that is given only
frozen values can read nothing else, so its cache cannot go stale. To let such a function read more, add a field here.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache
from types import MappingProxyType
from typing import Any, NamedTuple, TypeAlias

from msgspec import Struct, msgpack

from delve.games.multiverse.entries.combat import Attribute, Bonus, Creature, Gear
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.states import State
from delve.games.multiverse.model.world import Actor, Fate, HeldState, Play

MAX_BLOCKS = 1024


class BlockGear(NamedTuple):
    """This is a piece of `Gear` without its Dings or its count of charges."""

    item: str
    useless: bool
    attuned: bool
    left: bool


class BlockState(NamedTuple):
    """This is a `HeldState` without its source, amount or duration."""

    state: State | None
    name: str
    bonuses: tuple[Bonus, ...]
    only: tuple[str, ...]


class StatBlock(Struct, frozen=True, eq=False):
    """Actors who are alike share one block, which is hashed by its identity."""

    content: Content
    kind: Creature
    hero: bool
    fate: Fate | None
    has_hits: bool
    cards: tuple[str, ...]
    """These exploration activities count, which they do only until the first round is over (M53)."""
    overruled: Mapping[str, int]
    gear: tuple[BlockGear, ...]
    conditions: tuple[BlockState, ...]

    def attribute(self, name: Attribute | None) -> int:
        return self.kind.attributes.get(name, 0) if name else 0

    def condition(self, state: State) -> BlockState | None:
        for condition in self.conditions:
            if condition.state == state:
                return condition
        return None


@dataclass(frozen=True)
class _Kind:
    """This compares a creature by its encoding, because the dictionaries in it cannot be hashed."""

    encoded: bytes
    creature: Creature = field(compare=False)


ActorOrBlock: TypeAlias = Actor | StatBlock
HasContent: TypeAlias = Play | StatBlock
"""A function that only looks up entries takes either of these."""


def stat_block(play: Play, actor: Actor) -> StatBlock:
    """Return the actor's block as it is now.

    Nothing has to announce a change, because the actor's last block is checked against all that it was made from.
    """
    cards = actor.cards if play.world.round <= 1 else ()
    overruled = tuple(actor.overruled.items()) if actor.overruled else ()
    inputs = (
        actor.gear,
        actor.conditions,
        play.content,
        actor.kind,
        actor.hero,
        actor.fate,
        actor.hits != 0,
        cards,
        overruled,
    )
    last = actor.last_stat_block
    if not last or last[0] != inputs:
        last[:] = inputs, _freeze(*inputs)
    found: StatBlock = last[1]
    return found


def without_state(block: StatBlock, state: State) -> StatBlock:
    """Return the block that its actor would have if the state ended."""
    conditions = tuple(held for held in block.conditions if held.state != state)
    rest = block.hero, block.fate, block.has_hits, block.cards, tuple(block.overruled.items())
    return _shared(block.gear, conditions, block.content, _Kind(msgpack.encode(block.kind), block.kind), *rest)


@lru_cache(maxsize=MAX_BLOCKS)
def kind_alone(block: StatBlock) -> StatBlock:
    """Return a block with the same kind of creature and nothing else, for what depends only on that."""
    return _freeze((), (), block.content, block.kind, False, None, True, (), ())


def _freeze(
    gear: tuple[Gear, ...], conditions: tuple[HeldState, ...], content: Content, kind: Creature, *rest: Any
) -> StatBlock:
    return _shared(
        tuple([(held.item, held.useless, held.attuned, held.left > 0) for held in gear]),
        tuple([(held.state, held.name, held.bonuses, held.only) for held in conditions]),
        content,
        _Kind(msgpack.encode(kind), kind),
        *rest,
    )


@lru_cache(maxsize=MAX_BLOCKS)
def _shared(
    gear: tuple[tuple[Any, ...], ...],
    conditions: tuple[tuple[Any, ...], ...],
    content: Content,
    kind: _Kind,
    hero: bool,
    fate: Fate | None,
    has_hits: bool,
    cards: tuple[str, ...],
    overruled: tuple[tuple[str, int], ...],
) -> StatBlock:
    """Return the one block with these values."""
    return StatBlock(
        content,
        kind.creature,
        hero,
        fate,
        has_hits,
        cards,
        MappingProxyType(dict(overruled)),
        tuple(map(BlockGear._make, gear)),
        tuple(map(BlockState._make, conditions)),
    )
