"""This module says which states an actor is in (M04, M27 to M45).

`entries/states.py` says what each one does. Nested states are derived, so they last as long as their causes.
"""

from functools import lru_cache
from operator import attrgetter

from delve.games.multiverse.entries.states import STATES, State
from delve.games.multiverse.model.stat_block import MAX_BLOCKS, ActorOrBlock, StatBlock, stat_block
from delve.games.multiverse.model.world import Actor, HeldState, Play


def with_nested(state: State) -> tuple[State, ...]:
    """Return the state, and every state that it includes."""
    inner = STATES[state].includes
    return (state, *with_nested(inner)) if inner else (state,)


NESTED = {state: with_nested(state) for state in STATES}
SENSELESS = frozenset(state for state, nested in NESTED.items() if "unconscious" in nested)
HELPLESS = {state: rules.helpless for state, rules in STATES.items() if rules.helpless}
_ESCAPABLE = tuple(state for state, rules in STATES.items() if rules.escape_by)
_ACTIONS_LOST = {state: rules.actions_lost for state, rules in STATES.items() if rules.actions_lost}
_STATE = attrgetter("state")


def carrying(actor: ActorOrBlock) -> int:
    return 10 + actor.attribute("might")


def mass(play: Play, actor: Actor) -> int:
    return mass_of(stat_block(play, actor))


@lru_cache(maxsize=MAX_BLOCKS)
def mass_of(block: StatBlock) -> int:
    items = block.content.items
    return sum(items[gear.item].mass for gear in block.gear)


def own_states(play: Play, actor: Actor) -> frozenset[State]:
    """Return all of the actor's states, except the Vulnerable that comes of being outnumbered."""
    return states_of(stat_block(play, actor))


@lru_cache(maxsize=MAX_BLOCKS)
def states_of(block: StatBlock) -> frozenset[State]:
    held: set[State] = {condition.state for condition in block.conditions if condition.state}
    if not block.has_hits and block.fate is None:
        held.add("dying")
    load, limit = mass_of(block), carrying(block)
    if load > limit:
        held.add("encumbered" if load > 2 * limit else "hampered")
    return frozenset(inner for state in held for inner in NESTED[state])


def is_unconscious(actor: ActorOrBlock) -> bool:
    return bool(actor.conditions) and not SENSELESS.isdisjoint(map(_STATE, actor.conditions))


def can_act(actor: ActorOrBlock) -> bool:
    helpless = actor.conditions and not HELPLESS.keys().isdisjoint(map(_STATE, actor.conditions))
    return actor.fate is None and not helpless and actor.kind.nature != "object"


def aloft(actor: ActorOrBlock) -> bool:
    """Say whether the actor is flying, and so clear of holes, water and traps."""
    return "fly" in actor.kind.speeds and can_act(actor) and not actor.condition("prone")


def reach(play: Play, actor: Actor) -> int:
    return reach_of(stat_block(play, actor))


@lru_cache(maxsize=MAX_BLOCKS)
def reach_of(block: StatBlock) -> int:
    weapons = (block.content.items[gear.item].weapon for gear in block.gear if not gear.useless)
    return max((weapon.reach for weapon in (*weapons, *block.kind.attacks) if weapon), default=1)


def dazed(actor: Actor) -> int:
    if not actor.conditions:
        return 0
    return max((condition.amount for condition in actor.conditions if condition.state == "dazed"), default=0)


def actions_lost(actor: Actor) -> int:
    """Return how many of each round's actions the actor's states take away."""
    if not actor.conditions:
        return 0
    return dazed(actor) + sum(count for state, count in _ACTIONS_LOST.items() if actor.condition(state))


def bond(actor: Actor) -> HeldState | None:
    """Return the state that the actor's next Escape would end."""
    return next(filter(None, map(actor.condition, _ESCAPABLE)), None) if actor.conditions else None
