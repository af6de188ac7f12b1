"""This module says which states an actor is in (M04, M15, M27 to M45).

Nested states are derived, so they last just as long as their causes do.
"""

from operator import attrgetter

from delve.games.multiverse.entries.combat import State
from delve.games.multiverse.model.cache import cached_per_layout, cached_per_stat_block
from delve.games.multiverse.model.world import Actor, Play

NESTED: dict[State, State] = {
    "asleep": "unconscious", "rimed": "immobilized", "blinded": "vulnerable", "burning": "vulnerable",
    "confused": "vulnerable", "dazed": "vulnerable", "dying": "vulnerable", "encumbered": "vulnerable",
    "grabbed": "vulnerable", "hampered": "vulnerable", "immobilized": "vulnerable", "prone": "vulnerable",
    "shocked": "vulnerable",
}  # fmt: skip
SENSELESS: frozenset[State] = frozenset({"asleep", "unconscious"})
HELPLESS: frozenset[State] = SENSELESS | {"rimed", "immobilized", "falling"}
_STATE = attrgetter("state")


def carrying(actor: Actor) -> int:
    return 10 + actor.attribute("might")


def mass(play: Play, actor: Actor) -> int:
    items = play.content.items
    return sum(items[gear.item].mass for gear in actor.gear)


@cached_per_stat_block
def own_states(play: Play, actor: Actor) -> set[State]:
    """Return all of the actor's states, except the Vulnerable that comes of being outnumbered."""
    held: set[State] = {condition.state for condition in actor.conditions if condition.state}
    if actor.hits == 0 and actor.fate is None:
        held.add("dying")
    load, limit = mass(play, actor), carrying(actor)
    if load > limit:
        held.add("encumbered" if load > 2 * limit else "hampered")
    for state in list(held):
        while state in NESTED:
            state = NESTED[state]
            held.add(state)
    return held


def is_unconscious(actor: Actor) -> bool:
    return bool(actor.conditions) and not SENSELESS.isdisjoint(map(_STATE, actor.conditions))


def can_act(actor: Actor) -> bool:
    helpless = actor.conditions and not HELPLESS.isdisjoint(map(_STATE, actor.conditions))
    return actor.fate is None and not helpless and actor.kind.nature != "object"


def aloft(actor: Actor) -> bool:
    """Say whether the actor is flying, and so clear of holes, water and traps."""
    return "fly" in actor.kind.speeds and can_act(actor) and not actor.condition("prone")


@cached_per_stat_block
def reach(play: Play, actor: Actor) -> int:
    weapons = (play.content.items[gear.item].weapon for gear in actor.gear if not gear.useless)
    return max((weapon.reach for weapon in weapons if weapon), default=1)


def within(play: Play, actor: Actor, other: Actor, distance: int) -> bool:
    """Say whether the other is within the distance, with no wall between. Only a hole's edge has a line into it."""
    if actor.below != other.below:
        if actor.distance(other) > distance:
            return False
        distance = 1
    return bool(play.world.ground.view(actor.square, actor.size, distance) & other.body)


@cached_per_stat_block
def _striking_distance(play: Play, actor: Actor) -> int:
    return reach(play, actor) if can_act(actor) else 0


@cached_per_layout
def squares_in_reach(play: Play, actor: Actor) -> int:
    """Return the squares within the actor's Reach, or none if it cannot act."""
    distance = _striking_distance(play, actor)
    return distance and play.world.ground.view(actor.square, actor.size, distance)


def threatens(play: Play, actor: Actor, other: Actor) -> bool:
    if not squares_in_reach(play, actor) & other.body:
        return False
    return actor.below == other.below or within(play, actor, other, reach(play, actor))


@cached_per_layout
def threats(play: Play, actor: Actor) -> list[Actor]:
    """Return the foes who have the actor within their Reach."""
    side, body, found = actor.side, actor.body, []
    for other in play.world.actors.values():
        near = other.side != side and other.fate is None and squares_in_reach(play, other) & body
        if near and other.opposes(actor) and (other.below == actor.below or threatens(play, other, actor)):
            found.append(other)
    return found


@cached_per_layout
def outnumbered(play: Play, actor: Actor) -> bool:
    """Say whether two or more foes have the actor within Reach (M15).

    Foes who are Hidden, or whom the party cannot see, do not count, or the number would give them away.
    """
    seen = play.world.seen
    foes = threats(play, actor)
    if len(foes) < 2:
        return False
    return sum([not foe.condition("hidden") and (foe.id in seen or actor.id not in seen) for foe in foes]) >= 2


def vulnerable(play: Play, actor: Actor) -> bool:
    return "vulnerable" in own_states(play, actor) or outnumbered(play, actor)


def dazed(actor: Actor) -> int:
    if not actor.conditions:
        return 0
    return max((condition.amount for condition in actor.conditions if condition.state == "dazed"), default=0)
