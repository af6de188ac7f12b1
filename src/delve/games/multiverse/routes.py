"""Where an actor can go, and by what path. Only what its player knows is taken into account."""

from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from delve.games.multiverse import actions, falling, grid, modifiers, states, vision
from delve.games.multiverse.events import Gait
from delve.games.multiverse.ground import BRAZIER, DOOR, WATER, Ground
from delve.games.multiverse.world import Actor, Play

GAITS: tuple[Gait, ...] = ("stride", "step", "swim", "jump", "teleport")


class Terms(NamedTuple):
    """All as top-left squares of the mover. `costs` are the squares that take 1, 2 and 3 to enter."""

    clear: int
    costs: tuple[int, int, int]
    room: int
    risky: int
    fences: grid.Fences | None = None

    def steps(self, board: int) -> int:
        """The squares that are one step from the board, be they enterable or not."""
        return grid.neighbors(board, self.clear, self.fences)

    def able(self, step: int) -> int:
        """The squares from which no corner and no thin wall is in the way of this step."""
        found = ~grid.fenced(self.fences, step)
        for a, b in grid.DIAGONAL:
            if step == a + b:
                found &= grid.beside(self.clear, a) & grid.beside(self.clear, b)
        return found


def on_foot(ground: Ground, easy: int, hard: int = 0) -> Terms:
    """For one square's worth of walker who opens doors. It stops only on `easy` squares, and `hard` ones cost 3."""
    return Terms(ground.clear | ground.of[DOOR], (easy, 0, hard), easy, 0, ground.fences)


class Flood:
    """The cheapest ways out from a square, in layers by cost. No way goes on from a square in `stop`."""

    def __init__(self, start: int, terms: Terms, budget: int, stop: int = 0, until: int = 0) -> None:
        self.terms, self.stop = terms, stop
        self.layers, self.reached = [1 << start] + [0] * budget, 0
        for cost in range(budget + 1):
            layer = self.layers[cost] = self.layers[cost] & ~self.reached
            self.reached |= layer
            if layer & until or not (layer or any(self.layers[cost : cost + 3])):
                del self.layers[cost + 1 :]
                break
            if beyond := terms.steps(layer & ~stop) & ~self.reached:
                for extra, squares in enumerate(terms.costs[: budget - cost], 1):
                    self.layers[cost + extra] |= beyond & squares

    def within(self, budget: int) -> int:
        return sum(self.layers[: budget + 1])

    def cost(self, square: int) -> int:
        return next(cost for cost, layer in enumerate(self.layers) if grid.has(layer, square))

    def before(self, square: int, cost: int) -> tuple[int, int]:
        """The square from which this one is entered, and that one's cost. Straight steps are preferred."""
        cost -= entering(self.terms, square)
        layer = self.layers[cost] & ~self.stop
        steps = (step for step in grid.STEPS if grid.has(layer, square + step))
        return next(square + step for step in steps if grid.has(self.terms.able(step), square)), cost

    def tree(self) -> list[int]:
        """Every square and what `before` says of it, in pairs, worked out a direction at a time."""
        layers, able = self.layers, {step: self.terms.able(step) for step in grid.STEPS}
        entered = dict.fromkeys(grid.STEPS, 0)
        for cost, layer in enumerate(layers):
            for extra, costing in enumerate(self.terms.costs[:cost], 1):
                if left := layer & costing:
                    sources = layers[cost - extra] & ~self.stop
                    for step in grid.STEPS:
                        found = left & able[step] & grid.beside(sources, step)
                        entered[step] |= found
                        left ^= found
        return [one for step, board in entered.items() for at in grid.squares(board) for one in (at, at + step)]

    def path(self, square: int) -> list[int]:
        path, cost = [], self.cost(square)
        while cost:
            path.append(square)
            square, cost = self.before(square, cost)
        return path[::-1]


def entering(terms: Terms, square: int) -> int:
    """What a square costs, or 0 if it cannot be entered."""
    return next((cost for cost, squares in enumerate(terms.costs, 1) if grid.has(squares, square)), 0)


def bodies(actors: Iterable[Actor]) -> int:
    found = 0
    for actor in actors:
        found |= 0 if actor.below else actor.body
    return found


def known_ground(play: Play, actor: Actor) -> tuple[Ground, int]:
    """The map as its player has it, and the part of it that they know."""
    world = play.world
    return (vision.charted(play), world.explored) if actor.for_players else (world.ground, world.ground.inside)


def standing_room(play: Play, actor: Actor, among: Iterable[Actor]) -> int:
    ground = play.world.ground
    return ground.fits(ground.firm & ~bodies(one for one in among if one is not actor), actor.size)


def nearest(play: Play, square: int, wanted: int) -> int:
    """The wanted square that is the shortest walk away, or failing that the closest."""
    ground = play.world.ground
    flood = Flood(square, Terms(ground.clear, (ground.clear, 0, 0), 0, 0, ground.fences), 200, until=wanted)
    return min(
        grid.squares(flood.layers[-1] & wanted or wanted), key=lambda one: grid.gap(one, 1, square, 1), default=square
    )


def terms(play: Play, actor: Actor, gait: Gait, truth: bool = False, through_doors: bool = False) -> Terms:
    """Allies and the helpless can be passed but not stood on. Traps that the party has found are gone around."""
    world, size = play.world, actor.size
    ground, known = (world.ground, world.ground.inside) if truth else known_ground(play, actor)
    others = [one for one in vision.known_to(play, actor) if one is not actor]
    alive = [one for one in others if one.fate is None]
    blocking = bodies(one for one in alive if one.side != actor.side and not states.senseless(one))
    doors = ground.of[DOOR] if through_doors and actor.kind.humanoid else 0
    flying = falling.aloft(actor)
    footing = ground.clear & ~ground.of[BRAZIER] if flying else ground.firm
    speeds = actor.kind.speeds
    if gait != "stride" or speeds.get("swim", -1) >= speeds.get("land", 0):
        footing |= ground.of[WATER]
    if gait == "swim" and ("swim" in speeds or actor.condition("shocked")):
        # Anyone else may wade ashore and go on, since for them a Stride would do at least as well.
        footing &= grid.spread(ground.of[WATER], size)
    if gait == "jump":
        footing |= ground.holes
    traps = (
        0
        if truth or gait != "stride"
        else sum({1 << trap.square for trap in world.traps if trap.found or not actor.for_players})
    )
    allowed = ground.fits((footing | doors) & known & ~blocking & ~traps | actor.body, size)
    hard, harder = ground.difficult
    hard |= bodies(one for one in others if one.corpse)  # M47
    if flying or "burrow" in actor.kind.speeds:
        hard = harder = 0
    harder = grid.touching(harder | doors, size)
    hard = grid.touching(hard, size) & ~harder
    threats = 0
    for foe in alive:
        if foe.opposes(actor) and states.can_act(foe) and not foe.below:
            threats |= ground.view(foe.square, foe.size, states.reach(play, foe))
    costs = (allowed & ~hard & ~harder, allowed & hard, allowed & harder)
    room = allowed & ~grid.touching(bodies(alive), size)
    return Terms(ground.fits(ground.clear | doors, size), costs, room, grid.touching(threats, size), ground.fences)


def pace(play: Play, actor: Actor, gait: Gait) -> int:
    """Squares for one action (M07, M29, M38)."""
    if gait in ("step", "teleport"):
        return 1 if gait == "step" else modifiers.speed(play, actor, "teleport")
    if gait == "jump":
        return 2 + actor.attribute("might") // 2
    land = modifiers.speed(play, actor, "land")
    if gait == "swim":
        return modifiers.speed(play, actor, "swim") or (land + 1) // 2
    best = max(land, modifiers.speed(play, actor, "burrow"), modifiers.speed(play, actor, "fly") * falling.aloft(actor))
    return best // 2 if actor.condition("prone") or actor.dragging else best


def rooted(play: Play, actor: Actor, gait: str) -> str | None:
    """Why its states forbid this way of moving, if they do (M23, M38, M40, M43)."""
    held = states.own_states(play, actor)
    if "encumbered" in held:
        return "Encumbered: carrying too much to move."
    if gait == "teleport":
        return None
    if "grabbed" in held:
        return "Grabbed: Escape first."
    if "floating" in held and "fly" not in actor.kind.speeds:
        return "Floating down: there is nothing to push against."
    return "Shocked: no Stride, but a Step is possible." if "shocked" in held and gait == "stride" else None


def barred(play: Play, actor: Actor, gait: Gait) -> str | None:
    if reason := actions.unable(actor, gait) or rooted(play, actor, gait):
        return reason
    if actor.below and gait != "teleport":
        return "Down a hole: Climb out first."
    if actor.condition("prone") and gait in ("step", "jump"):
        return "Prone: stand up first, or crawl."
    return None if pace(play, actor, gait) else f"{actor.name} has no Speed for that."


class Range:
    """Everywhere that one way of moving leads. Strides or Swims in a row pool their squares."""

    def __init__(self, play: Play, actor: Actor, gait: Gait, action_count: int | None = None) -> None:
        self.play, self.actor, self.gait = play, actor, gait
        self.terms, self.pace = terms(play, actor, gait), pace(play, actor, gait)
        count = actions.available(actor, gait) if action_count is None else action_count
        self.actions = count if gait in ("stride", "swim") else min(count, 1)

    @cached_property
    def direct(self) -> Flood:
        return Flood(self.actor.square, self.terms, self.pace * self.actions)

    @cached_property
    def safe(self) -> Flood:
        """The ways that never leave a square within a foe's Reach."""
        return Flood(self.actor.square, self.terms, self.pace * self.actions, stop=self.terms.risky)

    def ends(self, action_count: int) -> int:
        actor, room = self.actor, self.terms.room & ~(1 << self.actor.square)
        if self.gait in ("stride", "swim"):
            return self.direct.within(self.pace * action_count) & room
        if self.gait == "step":
            return self.terms.steps(1 << actor.square) & room
        ground, _ = known_ground(self.play, actor)
        distance = min(self.pace, grid.SIGHT)
        lines = ground.leaps(actor.square, distance) if self.gait == "jump" else ground.view(actor.square, 1, distance)
        return lines & self.terms.clear & room

    def actions_to(self, square: int) -> int | None:
        return next((count for count in range(1, self.actions + 1) if grid.has(self.ends(count), square)), None)

    def path(self, square: int) -> list[int]:
        """A way with no Risky step, if there is one that takes no more actions."""
        if self.gait not in ("stride", "swim"):
            return [square]
        safe = grid.has(self.safe.within(self.pace * (self.actions_to(square) or 0)), square)
        return (self.safe if safe else self.direct).path(square)
