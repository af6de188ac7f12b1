"""This module works out where a bot can go, and how. It asks about sets of squares, never one at a time."""

from functools import lru_cache
from random import Random

from msgspec import Struct

from delve.games.multiverse.bots import threats
from delve.games.multiverse.combat import humanoid, pathfinding
from delve.games.multiverse.combat.bosses import announced_attacks
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import COVER, DOOR, DROP, EXIT, WATER, Ground
from delve.games.multiverse.model.events import Gait
from delve.games.multiverse.model.memo import memoized
from delve.games.multiverse.model.stat_block import MAX_BLOCKS, StatBlock, stat_block
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.stats import modifiers, states, vision
from delve.kernel.prompts import Answer

FAR = 200
# What a place to stand is worth, as a share of what one foe deals in a round.
OUTNUMBERED, CORNERED, SHELTERED, ON_THE_BRINK, BUNCHED, CHARGEABLE = -0.2, -0.25, 0.25, -0.15, -0.1, -0.03
MARKED = -0.3
"""A square on which an attack has been announced costs about the action that it takes to leave it."""


class MoveOption(Struct):
    """A way is some squares that one move can end on, its price in actions, and whether it invites reactions."""

    gait: Gait
    actions: int
    ends: int
    risky: bool = False


def around(ground: Ground, actor: Actor, other: Actor, distance: int) -> int:
    """Return the squares where the actor could stand and have the other within a distance."""
    squares = ground.view(other.square, other.size, 1 if other.below else distance)
    return squares if actor.size == 1 else grid.touching(squares, actor.size)


@memoized
def allies_in_reach(play: Play, actor: Actor, foe: str) -> int:
    """Return how many of the actor's friends have this foe within their Reach."""
    friends, other = threats.sides(play, actor)[0], play.world.actors[foe]
    body = other.body
    return len(
        [
            friend
            for friend in friends
            if states.squares_in_reach(play, friend) & body and states.threatens(play, friend, other)
        ]
    )


@memoized
def _in_reach(play: Play, actor: Actor) -> tuple[int, int]:
    ground, once, twice = pathfinding.known_ground(play, actor)[0], 0, 0
    for foe in filter(states.can_act, threats.sides(play, actor)[1]):
        near = around(ground, actor, foe, states.reach(play, foe))
        once, twice = once | near, twice | once & near
    return once, twice


@lru_cache(maxsize=4096)
def _charge(ground: Ground, body: int, squares: int, reach: int) -> int:
    for _ in range(squares):
        body |= grid.neighbors(body, ground.clear, ground.fences)
    return grid.spread(body, reach)


@memoized
def _chargeable(play: Play, actor: Actor, strides: int) -> int:
    ground, found = pathfinding.known_ground(play, actor)[0], 0
    for foe in threats.sides(play, actor)[1]:
        if states.can_act(foe) and not threats.style(stat_block(play, foe)).shoots:
            speed = max(foe.kind.speeds.values(), default=0)
            found |= _charge(ground, foe.body, strides * speed, states.reach(play, foe))
    return grid.touching(found, actor.size)


@lru_cache(maxsize=1024)
def _sheltered(cover: int, foe: int) -> int:
    """Return the squares that have cover beside them, across the line from the foe's square."""
    nearby = grid.spread(cover) & grid.spread(1 << foe, grid.SIGHT)
    return sum(
        1 << place for place in grid.squares(nearby) if grid.between(foe, place) & cover & grid.spread(1 << place)
    )


@memoized
def square_scores(play: Play, actor: Actor) -> list[tuple[int, float]]:
    """Return sets of squares, each with what it is worth to stand there. The weightiest come first."""
    (ground, known), (friends, foes) = pathfinding.known_ground(play, actor), threats.sides(play, actor)
    foes = list(filter(states.can_act, foes))
    styles, in_reach = [threats.style(stat_block(play, foe)) for foe in foes], _in_reach(play, actor)
    shares = [(in_reach[1], OUTNUMBERED)]
    if threats.style(stat_block(play, actor)).shoots or not actor.hits:
        shares += [(in_reach[0], CORNERED), (_chargeable(play, actor, 1), CHARGEABLE)]
        if shooters := [foe for foe, style in zip(foes, styles, strict=True) if style.shoots]:
            foe = min(shooters, key=actor.distance)
            nearby = around(ground, actor, foe, grid.SIGHT) & grid.spread(actor.body, 12) & ~grid.spread(foe.body)
            shares.append((_sheltered(ground.of[COVER] & known, foe.square) & nearby, SHELTERED))
    if ground.of[DROP] and any(style.shoves for style in styles) and "fly" not in actor.kind.speeds:
        shares.append((grid.spread(ground.of[DROP] & known), ON_THE_BRINK))
    if any(style.bursts for style in styles):
        shares.append((grid.spread(pathfinding.bodies(friends)), BUNCHED))
    shares.append((announced_attacks.danger_to(play, actor), MARKED))
    danger = sum([threats.threat_of(stat_block(play, foe)) for foe in foes]) / max(len(foes), 1)
    shares.sort(key=lambda merit: -abs(merit[1] * danger))
    return [(squares, share * danger) for squares, share in shares if squares]


def _range(play: Play, actor: Actor, gait: Gait) -> "pathfinding.Range | None":
    return None if pathfinding.why_not_move(play, actor, gait) else pathfinding.Range(play, actor, gait)


@memoized
def _ways(play: Play, actor: Actor, count: int) -> list[MoveOption]:
    """Return the moves of up to `count` actions, which the actor must have."""
    wading = actor.body & pathfinding.known_ground(play, actor)[0].of[WATER] and "fly" not in actor.kind.speeds
    gait: Gait = "swim" if wading else "stride"
    walk, ways = _range(play, actor, gait), list[MoveOption]()
    if count > 1:
        ways += _ways(play, actor, count - 1)
    else:
        terms = walk.terms if walk else pathfinding.move_costs(play, actor, gait)
        if "teleport" in actor.kind.speeds and (leap := _range(play, actor, "teleport")):
            ways.append(MoveOption("teleport", 1, leap.ends(1) & terms.room))
        hemmed_in = not walk or grid.has(_in_reach(play, actor)[0], actor.square)
        if hemmed_in and not pathfinding.why_not_move(play, actor, "step"):
            ways.append(MoveOption("step", 1, terms.steps(1 << actor.square) & terms.room))
    if walk and count <= walk.actions:
        every = walk.ends(count)
        safe = every & walk.safely(count)
        ways += MoveOption(gait, count, safe), MoveOption(gait, count, every ^ safe, risky=True)
    return [way for way in ways if way.ends]


@lru_cache(maxsize=MAX_BLOCKS)
def longest_move(block: StatBlock) -> int:
    """Return the farthest that one action can move the actor."""
    return max([1, *(modifiers.speed_of(block, kind) for kind in block.kind.speeds)])


class Positioning:
    def __init__(self, play: Play, actor: Actor) -> None:
        self.play, self.actor = play, actor
        self.ground, self.known = pathfinding.known_ground(play, actor)
        self.friends, self.foes = threats.sides(play, actor)
        self._ranges: dict[Gait, pathfinding.Range | None] = {}

    def range(self, gait: Gait) -> "pathfinding.Range | None":
        if gait not in self._ranges:
            self._ranges[gait] = _range(self.play, self.actor, gait)
        return self._ranges[gait]

    def reaches(self, gait: Gait) -> int:
        ways = self.range(gait)
        return ways.ends(ways.actions) if ways else 0

    def ways_within(self, action_count: int) -> list[MoveOption]:
        """Return the moves that take up to this many actions, the cheapest first."""
        return _ways(self.play, self.actor, action_count)

    def around(self, other: Actor, distance: int) -> int:
        return around(self.ground, self.actor, other, distance)

    def around_foes(self, distance: int) -> int:
        found = 0
        for foe in self.foes:
            found |= self.around(foe, threats.visible_distance(self.play, self.actor, foe, distance))
        return found

    @property
    def in_reach(self) -> tuple[int, int]:
        """Return the squares within Reach of at least one foe, and those within Reach of at least two."""
        return _in_reach(self.play, self.actor)

    @property
    def joined(self) -> bool:
        """Say whether any of the actor's friends is at close quarters with a foe."""
        return bool(pathfinding.bodies(filter(states.can_act, self.friends)) & self.in_reach[0])

    def chargeable(self, strides: int) -> int:
        """Return the squares that a foe could strike at after so many Strides, going by its Speed and
        the walls alone.
        """
        return _chargeable(self.play, self.actor, strides)

    def best_of(self, squares: int) -> int:
        for some, weight in square_scores(self.play, self.actor):
            squares = (squares & some if weight > 0 else squares ^ squares & some) or squares
        return grid.closest(squares, self.actor.square)

    def path_to(self, wanted: int) -> list[int] | None:
        """Return the shortest path, through doors, and over water or gaps if need be. It is empty if the actor is
        there.
        """
        gaits: tuple[Gait, ...] = ("stride", "swim", "jump")
        for gait in gaits:
            terms = pathfinding.move_costs(self.play, self.actor, gait, through_doors=True)
            goals = wanted & terms.room & ~(self.ground.holes if gait == "jump" else 0)
            flood = pathfinding.Flood(self.actor.square, terms, FAR, until=goals)
            if goal := flood.layers[-1] & goals:
                return flood.path(self.best_of(goal))
        return None

    def follow(self, path: list[int] | None, avoiding: int = 0) -> Answer | None:
        """Return one move that goes as far along the path as this turn's actions allow, or open a door in the way."""
        actor, ground = self.actor, self.ground
        if not path:
            return None
        ahead = grid.block(actor.size, actor.size) << path[0]
        if doors := ground.of[DOOR] & ground.at_hand(actor.square, actor.size) & (ahead | 1 << path[:2][-1]):
            return humanoid.Door(next(grid.squares(doors)))
        wet = (actor.body | ahead) & ground.of[WATER]
        gaits: tuple[Gait, ...] = ("stride", "swim", "step", "jump") if wet else ("stride", "step", "jump")
        for gait in gaits:
            ends = self.reaches(gait) & ~(ground.holes if gait == "jump" else 0)
            if onward := [square for square in path if grid.has(ends, square)]:
                stops = [square for square in onward if not grid.has(avoiding, square)]
                return Move(stops[-1], gait) if stops else None
        return None

    def head_for(self, wanted: int) -> Answer | None:
        return self.follow(self.path_to(wanted))

    def exits(self) -> int:
        return grid.touching(self.ground.of[EXIT] & self.known, self.actor.size)

    def search(self) -> Answer | None:
        """Head for ground or a door that the party has not looked past, or else for a place picked at random."""
        ground, actor = self.ground, self.actor
        fringe = vision.fringe(self.play) & ~actor.body if actor.for_players else 0
        # Of the places in range, the farthest from the way in, so as not to stop at every nook.
        if near := fringe & self.reaches("stride") & ground.clear:
            return Move(max(grid.squares(near), key=lambda place: grid.gap(place, 1, self.play.world.start, 1)))
        if actor.for_players and (path := self.path_to(fringe | ground.of[DOOR] & self.known)):
            return self.follow(path)
        anywhere = list(grid.squares(ground.firm & self.known)) or [actor.square]
        return self.head_for(grid.spread(1 << Random(self.play.world.round // 2).choice(anywhere), 2))
