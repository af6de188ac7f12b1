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
from delve.games.multiverse.model.stat_block import MAX_BLOCKS, StatBlock
from delve.games.multiverse.model.world import Actor, Placed, Play
from delve.games.multiverse.stats import modifiers, positions, vision
from delve.games.multiverse.stats.positions import RECENT, Figure, Position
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


def around(ground: Ground, size: int, other: Placed, distance: int) -> int:
    """Return the squares where an actor of this size could stand and have the other within a distance."""
    squares = ground.view(other.square, other.size, 1 if other.below else distance)
    return squares if size == 1 else grid.touching(squares, size)


@lru_cache(maxsize=RECENT)
def allies_in_reach(position: Position, figure: Figure, foe: Figure) -> int:
    """Return how many of the figure's friends have this foe within their Reach."""
    body, friends = foe.body, threats.sides_of(position, figure)[0]
    return len([friend for friend in friends if friend.in_reach & body and friend.threatens(foe)])


@lru_cache(maxsize=RECENT)
def _in_reach(position: Position, figure: Figure) -> tuple[int, int]:
    ground, once, twice = pathfinding.ground_for(position, figure)[0], 0, 0
    for foe in threats.sides_of(position, figure)[1]:
        if foe.can_act:
            near = around(ground, figure.size, foe, foe.reach)
            once, twice = once | near, twice | once & near
    return once, twice


@lru_cache(maxsize=4096)
def _charge(ground: Ground, body: int, squares: int, reach: int) -> int:
    for _ in range(squares):
        body |= grid.neighbors(body, ground.clear, ground.fences)
    return grid.spread(body, reach)


@lru_cache(maxsize=RECENT)
def _chargeable(position: Position, figure: Figure, strides: int) -> int:
    ground, found = pathfinding.ground_for(position, figure)[0], 0
    for foe in threats.sides_of(position, figure)[1]:
        if foe.can_act and not threats.style(foe.block).shoots:
            found |= _charge(ground, foe.body, strides * max(foe.kind.speeds.values(), default=0), foe.reach)
    return grid.touching(found, figure.size)


@lru_cache(maxsize=1024)
def _sheltered(cover: int, foe: int) -> int:
    """Return the squares that have cover beside them, across the line from the foe's square."""
    nearby = grid.spread(cover) & grid.spread(1 << foe, grid.SIGHT)
    return sum(
        1 << place for place in grid.squares(nearby) if grid.between(foe, place) & cover & grid.spread(1 << place)
    )


@lru_cache(maxsize=RECENT)
def _square_scores(position: Position, figure: Figure, marked: int) -> list[tuple[int, float]]:
    (ground, known), (friends, foes) = pathfinding.ground_for(position, figure), threats.sides_of(position, figure)
    shooters, shoves, bursts, danger, able = [], False, False, 0.0, 0
    for foe in foes:
        if foe.can_act:
            style = threats.style(foe.block)
            shoves, bursts = shoves or style.shoves, bursts or style.bursts
            danger, able = danger + threats.threat_of(foe.block), able + 1
            if style.shoots:
                shooters.append(foe)
    once, twice = _in_reach(position, figure)
    shares = [(twice, OUTNUMBERED)]
    if threats.style(figure.block).shoots or not figure.block.has_hits:
        shares += [(once, CORNERED), (_chargeable(position, figure, 1), CHARGEABLE)]
        if shooters and (cover := ground.of[COVER] & known):
            foe = min(shooters, key=figure.distance)
            nearby = (
                around(ground, figure.size, foe, grid.SIGHT) & grid.spread(figure.body, 12) & ~grid.spread(foe.body)
            )
            shares.append((_sheltered(cover, foe.square) & nearby, SHELTERED))
    if shoves and ground.of[DROP] and "fly" not in figure.kind.speeds:
        shares.append((grid.spread(ground.of[DROP] & known), ON_THE_BRINK))
    if bursts:
        shares.append((grid.spread(pathfinding.bodies(friends)), BUNCHED))
    shares.append((marked, MARKED))
    danger /= max(able, 1)
    scores = [(squares, share * danger) for squares, share in shares if squares]
    return sorted(scores, key=lambda score: -abs(score[1])) if len(scores) > 1 else scores


@lru_cache(maxsize=MAX_BLOCKS)
def longest_move(block: StatBlock) -> int:
    """Return the farthest that one action can move the actor."""
    return max([1, *(modifiers.speed_of(block, kind) for kind in block.kind.speeds)])


class Positioning:
    """This knows where one actor is and can go. It is good until anything changes."""

    def __init__(self, play: Play, actor: Actor) -> None:
        self.play, self.actor = play, actor
        self.position, self.figure = positions.locate(play, actor)
        self.ground, self.known = pathfinding.ground_for(self.position, self.figure)
        self.friends, self.foes = threats.sides_of(self.position, self.figure)
        self.marked = announced_attacks.danger_to(play, actor)
        """An announced attack would catch the actor on these squares."""
        self._ranges: dict[Gait, pathfinding.Range | None] = {}
        self._ways: list[list[MoveOption]] = []

    def actor_of(self, figure: Figure) -> Actor:
        return self.play.world.actors[figure.id]

    def range(self, gait: Gait) -> "pathfinding.Range | None":
        if gait not in self._ranges:
            barred = pathfinding.why_not_move(self.play, self.actor, gait)
            self._ranges[gait] = None if barred else pathfinding.Range(self.play, self.actor, gait)
        return self._ranges[gait]

    def reaches(self, gait: Gait) -> int:
        ways = self.range(gait)
        return ways.ends(ways.actions) if ways else 0

    def ways_within(self, action_count: int) -> list[MoveOption]:
        """Return the moves that take up to this many actions, the cheapest first. The actor must have them."""
        return [way for count in range(1, action_count + 1) for way in self.ways_of(count)]

    def ways_of(self, action_count: int) -> list[MoveOption]:
        """Return the moves that take just this many actions."""
        while len(self._ways) < action_count:
            self._ways.append([way for way in self._find_ways(len(self._ways) + 1) if way.ends])
        return self._ways[action_count - 1]

    def _find_ways(self, count: int) -> list[MoveOption]:
        play, actor, ways = self.play, self.actor, []
        wading = self.figure.body & self.ground.of[WATER] and "fly" not in actor.kind.speeds
        gait: Gait = "swim" if wading else "stride"
        walk = self.range(gait)
        if count == 1:
            terms = walk.terms if walk else pathfinding.move_costs(play, actor, gait)
            if "teleport" in actor.kind.speeds and (leap := self.range("teleport")):
                ways.append(MoveOption("teleport", 1, leap.ends(1) & terms.room))
            hemmed_in = not walk or grid.has(self.in_reach[0], actor.square)
            if hemmed_in and not pathfinding.why_not_move(play, actor, "step"):
                ways.append(MoveOption("step", 1, terms.steps(1 << actor.square) & terms.room))
        if walk and count <= walk.actions:
            every = walk.ends(count)
            safe = every & walk.safely(count)
            ways += MoveOption(gait, count, safe), MoveOption(gait, count, every ^ safe, risky=True)
        return ways

    def around(self, other: Placed, distance: int) -> int:
        return around(self.ground, self.figure.size, other, distance)

    def in_sight_of(self, other: Placed, distance: int) -> int:
        """Return the squares `around` the other from which there is light enough to see it."""
        return self.around(other, threats.visible_distance(self.position, self.figure, other, distance))

    def around_foes(self, distance: int) -> int:
        found = 0
        for foe in self.foes:
            found |= self.in_sight_of(foe, distance)
        return found

    @property
    def in_reach(self) -> tuple[int, int]:
        """Return the squares within Reach of at least one foe, and those within Reach of at least two."""
        return _in_reach(self.position, self.figure)

    @property
    def square_scores(self) -> list[tuple[int, float]]:
        """Return sets of squares, each with what it is worth to stand there. The weightiest come first."""
        return _square_scores(self.position, self.figure, self.marked)

    @property
    def joined(self) -> bool:
        """Say whether any of the actor's friends is at close quarters with a foe."""
        return bool(pathfinding.bodies(friend for friend in self.friends if friend.can_act) & self.in_reach[0])

    def chargeable(self, strides: int) -> int:
        """Return the squares that a foe could strike at after so many Strides, going by its Speed and
        the walls alone.
        """
        return _chargeable(self.position, self.figure, strides)

    def best_of(self, squares: int) -> int:
        for some, weight in self.square_scores:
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
