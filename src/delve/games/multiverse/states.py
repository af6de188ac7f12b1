"""Which states an actor is in (M04, M15, M27 to M45). Nested ones are derived, so they last just as their causes do."""

from delve.games.multiverse.entries import State
from delve.games.multiverse.grid import ROW
from delve.games.multiverse.world import Actor, Play, memoized

NESTED: dict[State, State] = {
    "asleep": "unconscious", "rimed": "immobilized", "blinded": "vulnerable", "burning": "vulnerable",
    "confused": "vulnerable", "dazed": "vulnerable", "dying": "vulnerable", "encumbered": "vulnerable",
    "grabbed": "vulnerable", "hampered": "vulnerable", "immobilized": "vulnerable", "prone": "vulnerable",
    "shocked": "vulnerable",
}  # fmt: skip
HELPLESS: frozenset[State] = frozenset({"asleep", "unconscious", "rimed", "immobilized", "falling"})


def carrying(actor: Actor) -> int:
    return 10 + actor.attribute("might")


def mass(play: Play, actor: Actor) -> int:
    items = play.content.items
    return sum(items[gear.item].mass for gear in actor.gear)


@memoized
def own_states(play: Play, actor: Actor) -> set[State]:
    """All but the Vulnerable that comes of being outnumbered."""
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


def senseless(actor: Actor) -> bool:
    return any(condition.state in ("asleep", "unconscious") for condition in actor.conditions)


def can_act(actor: Actor) -> bool:
    helpless = any(condition.state in HELPLESS for condition in actor.conditions)
    return actor.fate is None and not helpless and actor.kind.nature != "object"


@memoized
def reach(play: Play, actor: Actor) -> int:
    weapons = (play.content.items[gear.item].weapon for gear in actor.gear if not gear.useless)
    return max((weapon.reach for weapon in weapons if weapon), default=1)


def within(play: Play, actor: Actor, other: Actor, distance: int) -> bool:
    """Near enough, with no wall between. Down a hole, only those at its edge have a line to you."""
    if actor.distance(other) > distance:
        return False
    if actor.below != other.below:
        distance = 1
    return bool(play.world.ground.view(actor.square, actor.size, distance) & other.body)


def threatens(play: Play, actor: Actor, other: Actor) -> bool:
    return actor.distance(other) <= 4 and can_act(actor) and within(play, actor, other, reach(play, actor))


@memoized
def outnumbered(play: Play, actor: Actor) -> bool:
    """M15. Foes who are Hidden, or whom the party cannot see, do not count, or the number would give them away."""
    world = play.world
    # Nobody is more than 4 squares across, or reaches more than 4. Ruling the rest out first saves most of the time.
    row, column = divmod(actor.square, ROW)
    level = [one for one in world.actors.values() if -8 < one.square // ROW - row < 8 and one.side != actor.side]
    near = (one for one in level if -8 < one.square % ROW - column < 8)
    foes = (foe for foe in near if foe.opposes(actor) and threatens(play, foe, actor))
    counted = (
        foe for foe in foes if not foe.condition("hidden") and (foe.id in world.seen or actor.id not in world.seen)
    )
    return sum(1 for _ in counted) >= 2


def vulnerable(play: Play, actor: Actor) -> bool:
    return "vulnerable" in own_states(play, actor) or outnumbered(play, actor)


def dazed(actor: Actor) -> int:
    return max((condition.amount for condition in actor.conditions if condition.state == "dazed"), default=0)
