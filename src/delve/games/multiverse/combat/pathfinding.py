"""This module finds where an actor can go, and by what path, from only what its player knows.

Sets of squares are the bits of an integer, as in `grid`. The pieces build on each other in this order:

1. `known_ground` gives the map as the player has it.
2. `move_costs` turns that map and the creatures on it into `MoveCosts`, for one actor and one gait.
3. `Flood` spreads out from a square, one layer of cost at a time, and traces paths back.
4. `Range` applies the actor's `pace` and actions. It prefers a path with no Risky step.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from delve.games.multiverse.combat import actions
from delve.games.multiverse.entries.combat import SQUARES
from delve.games.multiverse.entries.states import STATES
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import BRAZIER, DOOR, WATER, Ground
from delve.games.multiverse.model.events import Gait
from delve.games.multiverse.model.stat_block import MAX_BLOCKS, StatBlock, stat_block
from delve.games.multiverse.model.world import Actor, Placed, Play
from delve.games.multiverse.stats import modifiers, positions, states, vision
from delve.games.multiverse.stats.positions import RECENT, Figure, Position

GAITS: tuple[Gait, ...] = ("stride", "step", "swim", "jump", "teleport")


class MoveCosts(Struct, frozen=True, cache_hash=True, gc=False):
    """These sets hold the mover's top-left squares. `costs` are the squares that take 1, 2 and 3 to enter."""

    clear: int
    costs: tuple[int, int, int]
    room: int
    risky: int
    fences: grid.BlockedSteps | None = None

    def steps(self, board: int) -> int:
        """Return the squares that are one step from the board, whether or not they can be entered."""
        return grid.neighbors(board, self.clear, self.fences)

    def able(self, step: int) -> int:
        """Return the squares from which no corner and no thin wall is in the way of this step."""
        found = ~grid.fenced(self.fences, step)
        for side in grid.CORNERS.get(step, ()):
            found &= grid.beside(self.clear, side)
        return found

    def allows(self, square: int, step: int) -> bool:
        """Say whether the square is one of those that are `able` to take this step."""
        return (not self.fences and step in grid.STRAIGHT) or grid.has(self.able(step), square)


def on_foot(ground: Ground, easy: int, hard: int = 0) -> MoveCosts:
    """Return the costs for a one-square walker who opens doors. It stops only on `easy` squares, and `hard` ones cost
    3.
    """
    return MoveCosts(ground.clear | ground.of[DOOR], (easy, 0, hard), easy, 0, ground.fences)


class Flood:
    """A flood finds the cheapest paths from a square, in layers by cost. No path goes on from a square in `stop`.

    It goes as far as `budget`, or to the first layer that meets `until`, and farther when it is asked to.
    """

    def __init__(self, start: int, terms: MoveCosts, budget: int = 0, stop: int = 0, until: int = 0) -> None:
        self.terms, self.stop = terms, stop
        # For each cost: its layer, all that costs no more, and the squares beside each of the two layers before.
        self._rings = [(1 << start, 1 << start, 0, 0)]
        self._grow(budget, until)

    def _grow(self, budget: int, until: int = 0) -> list[tuple[int, int, int, int]]:
        """Extend a copy of the rings and return it, so that threads can share a flood."""
        rings, terms, stop = self._rings[:], self.terms, self.stop
        (easy, hard, harder), (layer, reached, one, two) = terms.costs, rings[-1]
        while len(rings) <= budget and (layer or one or two) and not layer & until:
            beyond = grid.neighbors(layer ^ layer & stop if stop else layer, terms.clear, terms.fences) if layer else 0
            wider = reached | beyond & easy | one & hard | two & harder
            layer, reached, one, two = ring = wider ^ reached, wider, beyond, one
            rings.append(ring)
        self._rings = rings
        return rings

    @property
    def layers(self) -> list[int]:
        return [ring[0] for ring in self._rings]

    @property
    def reached(self) -> int:
        return self._rings[-1][1]

    def within(self, budget: int) -> int:
        rings = self._rings
        if budget >= len(rings):
            rings = self._grow(budget)
        return rings[budget if budget < len(rings) else -1][1]

    def up_to(self, budget: int) -> "Flood":
        """Return a flood that goes only as far as the budget, however far this one has been taken."""
        shorter = Flood(0, self.terms, stop=self.stop)
        shorter._rings = self._grow(budget)[: budget + 1]
        return shorter

    def before(self, square: int, cost: int) -> tuple[int, int]:
        """Return the square from which this one is entered, and that square's cost. Straight steps are preferred."""
        cost -= entry_cost(self.terms, square)
        layer = self._rings[cost][0]
        sources = layer ^ layer & self.stop
        for step in grid.STEPS:
            if square + step >= 0 and sources >> square + step & 1 and self.terms.allows(square, step):
                return square + step, cost
        raise ValueError("The flood has not reached that square.")

    def tree(self) -> dict[int, int]:
        """Return, for each step, the squares from which that step leads back to the square `before` them."""
        layers, able = self.layers, {step: self.terms.able(step) for step in grid.STEPS}
        entered = dict.fromkeys(grid.STEPS, 0)
        for cost, layer in enumerate(layers):
            for extra, costing in enumerate(self.terms.costs[:cost], 1):
                if left := layer & costing:
                    sources = layers[cost - extra] & ~self.stop
                    for step in grid.STEPS:
                        if found := left & able[step] & grid.beside(sources, step):
                            entered[step] |= found
                            left ^= found
        return entered

    def path(self, square: int) -> list[int]:
        path, cost = [], next(cost for cost, layer in enumerate(self.layers) if layer >> square & 1)
        while cost:
            path.append(square)
            square, cost = self.before(square, cost)
        return path[::-1]


def entry_cost(terms: MoveCosts, square: int) -> int:
    """Return what a square costs to enter, or 0 if it cannot be entered."""
    (easy, hard, harder), there = terms.costs, 1 << square
    return 1 if easy & there else 2 if hard & there else 3 if harder & there else 0


def bodies(actors: Iterable[Placed]) -> int:
    found = 0
    for actor in actors:
        if not actor.below:
            found |= actor.body
    return found


def ground_for(position: Position, figure: Figure) -> tuple[Ground, int]:
    """Return the map as the figure's player has it, and the squares of it that they know."""
    if figure.for_players:
        return vision.charted(position), position.explored
    return position.ground, position.ground.inside


def known_ground(play: Play, actor: Actor) -> tuple[Ground, int]:
    return ground_for(*positions.locate(play, actor))


def standing_room(play: Play, actor: Actor, among: Iterable[Actor]) -> int:
    ground = play.world.ground
    return ground.fits(ground.firm & ~bodies(other for other in among if other is not actor), actor.size)


def nearest(play: Play, square: int, wanted: int) -> int:
    """Return the wanted square that is the shortest walk away, or failing that the closest."""
    ground = play.world.ground
    flood = Flood(square, MoveCosts(ground.clear, (ground.clear, 0, 0), 0, 0, ground.fences), 200, until=wanted)
    return min(
        grid.squares(flood.layers[-1] & wanted or wanted),
        key=lambda place: grid.gap(place, 1, square, 1),
        default=square,
    )


class MoverTraits(NamedTuple):
    """This describes how one kind of mover treats the ground."""

    flies: bool
    wades: bool
    afloat: bool
    """The mover must keep to the water."""
    jumps: bool
    plods: bool
    """Difficult ground slows the mover."""
    opens_doors: bool
    size: int


@lru_cache(maxsize=4 * MAX_BLOCKS)
def _build(block: StatBlock, gait: Gait, through_doors: bool) -> MoverTraits:
    flies, speeds = states.aloft(block), block.kind.speeds
    wades = gait != "stride" or speeds.get("swim", -1) >= speeds.get("land", 0)
    # Anyone else may wade ashore and go on, since for them a Stride would do at least as well.
    afloat = gait == "swim" and bool("swim" in speeds or block.condition("shocked"))
    plods = not flies and "burrow" not in speeds
    return MoverTraits(
        flies, wades, afloat, gait == "jump", plods, through_doors and block.kind.humanoid, SQUARES[block.kind.size]
    )


@lru_cache(maxsize=256)
def _terrain_costs(ground: Ground, build: MoverTraits) -> tuple[int, int, int, int]:
    """Return, for an empty map, where the mover fits, the squares that bear it, and where it pays 1 more and 2 more."""
    size, doors = build.size, ground.of[DOOR] if build.opens_doors else 0
    footing = ground.clear & ~ground.of[BRAZIER] if build.flies else ground.firm
    if build.wades:
        footing |= ground.of[WATER]
    if build.afloat:
        footing &= grid.spread(ground.of[WATER], size)
    if build.jumps:
        footing |= ground.holes
    hard, harder = ground.difficult if build.plods else (0, 0)
    clear = ground.fits(ground.clear | doors, size)
    return clear, footing | doors, grid.touching(hard, size), grid.touching(harder | doors, size)


def _crowd(position: Position, figure: Figure, ground: Ground) -> tuple[int, int, int, int]:
    """Return the squares of the other creatures who are alive, of those who bar the way, and of corpses, and then the
    squares within a foe's Reach. All are as far as the figure's player knows.
    """
    alive = blocking = corpses = in_reach = 0
    for other in vision.known_figures(position, figure):
        if other.id == figure.id or other.below:
            continue
        if other.fate:
            corpses |= other.body
            continue
        alive |= other.body
        if other.side != figure.side and not other.unconscious:
            blocking |= other.body
            if other.can_act and other.side != "others" != figure.side:
                in_reach |= (
                    other.in_reach if ground is other.ground else ground.view(other.square, other.size, other.reach)
                )
    return alive, blocking, corpses, in_reach


def move_costs(play: Play, actor: Actor, gait: Gait, truth: bool = False, through_doors: bool = False) -> MoveCosts:
    """Return an actor's move costs. Allies and the helpless can be passed but not stood on. Found traps are avoided."""
    position, figure = positions.locate(play, actor)
    traps = 0
    if play.world.traps and gait == "stride" and not truth:
        traps = sum({1 << trap.square for trap in play.world.traps if trap.found or not figure.for_players})
    return _move_costs(position, figure, gait, truth, through_doors, traps)


@lru_cache(maxsize=RECENT)
def _move_costs(
    position: Position, figure: Figure, gait: Gait, truth: bool, through_doors: bool, traps: int
) -> MoveCosts:
    size, build = figure.size, _build(figure.block, gait, through_doors)
    ground, known = (position.ground, -1) if truth else ground_for(position, figure)
    alive, blocking, corpses, in_reach = _crowd(position, figure, ground)
    clear, footing, hard, harder = _terrain_costs(ground, build)
    footing = footing if truth else footing & known
    allowed = footing ^ footing & (blocking | traps) | figure.body
    if size > 1:
        allowed, alive, corpses = ground.fits(allowed, size), grid.touching(alive, size), grid.touching(corpses, size)
        in_reach = grid.touching(in_reach, size)
    harder &= allowed
    hard = (allowed ^ harder) & (hard | corpses if build.plods else 0)  # M47
    costs, room = (allowed ^ harder ^ hard, hard, harder), allowed ^ allowed & alive
    return MoveCosts(clear, costs, room, 0 if truth else in_reach, ground.fences)


def pace(play: Play, actor: Actor, gait: Gait) -> int:
    """Return the squares that one action moves the actor (M07, M29, M38)."""
    return _pace(stat_block(play, actor), gait, bool(actor.dragging))


@lru_cache(maxsize=4 * MAX_BLOCKS)
def _pace(block: StatBlock, gait: Gait, dragging: bool) -> int:
    if gait in ("step", "teleport"):
        return 1 if gait == "step" else modifiers.speed_of(block, "teleport")
    if gait == "jump":
        return 2 + block.attribute("might") // 2
    land = modifiers.speed_of(block, "land")
    if gait == "swim":
        return modifiers.speed_of(block, "swim") or (land + 1) // 2
    flying = modifiers.speed_of(block, "fly") if states.aloft(block) else 0
    best = max(land, modifiers.speed_of(block, "burrow"), flying)
    return best // 2 if block.condition("prone") or dragging else best


def why_not_leave_square(play: Play, actor: Actor, gait: str) -> str | None:
    """Return why the actor's states forbid this way of moving, or None (M23, M38, M40, M43)."""
    return _why_not_leave(stat_block(play, actor), gait)


@lru_cache(maxsize=4 * MAX_BLOCKS)
def _why_not_leave(block: StatBlock, gait: str) -> str | None:
    held = states.states_of(block)
    for state, rules in STATES.items():
        stuck = rules.stuck if state in held else None
        if stuck and gait in stuck.ways and not (stuck.unless_it_flies and "fly" in block.kind.speeds):
            return stuck.reason
    return None


def why_not_move(play: Play, actor: Actor, gait: Gait) -> str | None:
    if reason := actions.why_not_act(actor, gait) or why_not_leave_square(play, actor, gait):
        return reason
    if actor.below and gait != "teleport":
        return "Down a hole: Climb out first."
    if actor.condition("prone") and gait in ("step", "jump"):
        return "Prone: stand up first, or crawl."
    return None if pace(play, actor, gait) else f"{actor.name} has no Speed for that."


@lru_cache(maxsize=128)
def _flood(square: int, costs: MoveCosts, safe: bool) -> Flood:
    """Return a shared flood. Others may have taken it farther, so it is read only through `within` and `up_to`."""
    return Flood(square, costs, stop=costs.risky if safe else 0)


class Range:
    """A range is everywhere that one way of moving leads. Strides or Swims in a row pool their squares."""

    def __init__(self, play: Play, actor: Actor, gait: Gait, action_count: int | None = None) -> None:
        self.play, self.actor, self.gait = play, actor, gait
        self.pace = pace(play, actor, gait)
        count = actions.available(actor, gait) if action_count is None else action_count
        self.terms = move_costs(play, actor, gait)
        self._direct = _flood(actor.square, self.terms, False)
        self.actions = count if gait in ("stride", "swim") else min(count, 1)

    @property
    def direct(self) -> Flood:
        return self._direct.up_to(self.pace * self.actions)

    @property
    def safe(self) -> Flood:
        """Return the flood of paths that never leave a square within a foe's Reach."""
        return _flood(self.actor.square, self.terms, True).up_to(self.pace * self.actions)

    def _walk(self, action_count: int, safe: bool) -> Flood:
        """Return the safe or the direct flood. They are the same until the direct paths come within a foe's Reach."""
        apart = safe and self._direct.within(self.pace * action_count) & self.terms.risky
        return _flood(self.actor.square, self.terms, True) if apart else self._direct

    def safely(self, action_count: int) -> int:
        """Return the squares that a walk gets to or passes with no Risky step."""
        return self._walk(action_count, safe=True).within(self.pace * action_count)

    def ends(self, action_count: int) -> int:
        actor, room = self.actor, self.terms.room ^ self.terms.room & 1 << self.actor.square
        if self.gait in ("stride", "swim"):
            return self._direct.within(self.pace * action_count) & room
        if self.gait == "step":
            return self.terms.steps(1 << actor.square) & room
        ground, _ = known_ground(self.play, actor)
        distance = min(self.pace, grid.SIGHT)
        lines = (
            ground.jump_targets(actor.square, distance)
            if self.gait == "jump"
            else ground.view(actor.square, 1, distance)
        )
        return lines & self.terms.clear & room

    def actions_to(self, square: int) -> int | None:
        for count in range(1, self.actions + 1):
            if grid.has(self.ends(count), square):
                return count
        return None

    def path(self, square: int) -> list[int]:
        """Return a path to the square. It has no Risky step, if avoiding them takes no more actions."""
        if self.gait not in ("stride", "swim"):
            return [square]
        count = self.actions_to(square) or 0
        flood = self._walk(count, safe=grid.has(self.safely(count), square))
        return flood.up_to(self.pace * count).path(square)
