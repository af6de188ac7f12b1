"""Where a bot can go, and how it gets there. It asks about sets of squares, and never scores them one by one."""

from functools import cached_property
from random import Random
from typing import NamedTuple

from delve.games.multiverse import grid, humanoid, routes, states, vision
from delve.games.multiverse.bots import sizing_up
from delve.games.multiverse.events import Gait
from delve.games.multiverse.ground import COVER, DOOR, DROP, EXIT, WATER
from delve.games.multiverse.walking import Move
from delve.games.multiverse.world import Actor, Play
from delve.kernel.prompts import Answer

FAR = 200
# What a place to stand is worth, as a share of what one foe deals in a round.
OUTNUMBERED, CORNERED, SHELTERED, ON_THE_BRINK, BUNCHED, CHARGEABLE = -0.2, -0.25, 0.25, -0.15, -0.1, -0.03


class Way(NamedTuple):
    """Some squares that one move ends on, and its price in actions and in the blows that it invites."""

    gait: Gait
    actions: int
    ends: int
    toll: float = 0.0


class Footwork:
    def __init__(self, play: Play, actor: Actor) -> None:
        self.play, self.actor = play, actor
        self.ground, self.known = routes.known_ground(play, actor)
        self.friends, self.foes = sizing_up.sides(play, actor)
        self._ranges: dict[Gait, routes.Range | None] = {}

    def range(self, gait: Gait) -> "routes.Range | None":
        if gait not in self._ranges:
            barred = routes.barred(self.play, self.actor, gait)
            self._ranges[gait] = None if barred else routes.Range(self.play, self.actor, gait)
        return self._ranges[gait]

    def reaches(self, gait: Gait) -> int:
        ways = self.range(gait)
        return ways.ends(ways.actions) if ways else 0

    @cached_property
    def walk(self) -> Gait:
        wading = self.actor.body & self.ground.of[WATER] and "fly" not in self.actor.kind.speeds
        return "swim" if wading else "stride"

    @cached_property
    def ways(self) -> list[Way]:
        """The cheapest first."""
        play, actor, found = self.play, self.actor, list[Way]()
        if "teleport" in actor.kind.speeds:
            found.append(Way("teleport", 1, self.reaches("teleport") & self._sound_footing))
        if grid.has(self.in_reach[0], actor.square) or not self.range(self.walk):
            found.append(Way("step", 1, self.reaches("step") & self._sound_footing))
        if walk := self.range(self.walk):
            toll = sizing_up.toll(play, actor, self.foes) or 0.5
            for count in range(1, walk.actions + 1):
                ends = walk.ends(count)
                safe = ends & walk.safely(count)
                found += [Way(walk.gait, count, safe), Way(walk.gait, count, ends & ~safe, toll)]
        return [way for way in found if way.ends]

    @cached_property
    def _sound_footing(self) -> int:
        return routes.terms(self.play, self.actor, self.walk).room

    def around(self, other: Actor, distance: int) -> int:
        """Where this actor could stand and have the other within a distance."""
        distance = 1 if other.below else min(distance, grid.SIGHT)
        return grid.touching(self.ground.view(other.square, other.size, distance), self.actor.size)

    def around_foes(self, distance: int) -> int:
        found = 0
        for foe in self.foes:
            found |= self.around(foe, sizing_up.sight(self.play, self.actor, foe, distance))
        return found

    @cached_property
    def in_reach(self) -> tuple[int, int]:
        """The squares within Reach of at least one foe, and of at least two."""
        once = twice = 0
        for foe in filter(states.can_act, self.foes):
            near = self.around(foe, states.reach(self.play, foe))
            once, twice = once | near, twice | once & near
        return once, twice

    def chargeable(self, strides: int) -> int:
        """The squares that a foe could strike at after so many Strides, going by its Speed and the walls alone."""
        found = 0
        for foe in self.foes:
            if states.can_act(foe) and not sizing_up.style(self.play, foe).shoots:
                squares = foe.body
                for _ in range(strides * max(foe.kind.speeds.values(), default=0)):
                    squares |= grid.neighbors(squares, self.ground.clear, self.ground.fences)
                found |= grid.spread(squares, states.reach(self.play, foe))
        return grid.touching(found, self.actor.size)

    @cached_property
    def merits(self) -> list[tuple[int, float]]:
        """Sets of squares, each with what it is worth to stand there. The weightiest come first."""
        play, actor, ground = self.play, self.actor, self.ground
        theirs = [(foe, sizing_up.style(play, foe)) for foe in self.foes if states.can_act(foe)]
        merits = [(self.in_reach[1], OUTNUMBERED)]
        if sizing_up.style(play, actor).shoots or not actor.hits:
            merits += [(self.in_reach[0], CORNERED), (self.chargeable(1), CHARGEABLE)]
            if shooters := [foe for foe, style in theirs if style.shoots]:
                merits.append((self._behind_cover(min(shooters, key=actor.distance)), SHELTERED))
        if any(style.shoves for _, style in theirs) and "fly" not in actor.kind.speeds:
            merits.append((grid.spread(ground.of[DROP] & self.known), ON_THE_BRINK))
        if any(style.bursts for _, style in theirs):
            merits.append((grid.spread(routes.bodies(self.friends)), BUNCHED))
        danger = sum(sizing_up.menace(play, foe) for foe, _ in theirs) / max(len(theirs), 1)
        return sorted(((squares, share * danger) for squares, share in merits), key=lambda merit: -abs(merit[1]))

    def _behind_cover(self, foe: Actor) -> int:
        cover = self.ground.of[COVER] & self.known
        nearby = grid.spread(cover) & self.around(foe, grid.SIGHT) & grid.spread(self.actor.body, 12)
        return sum(
            1 << square
            for square in grid.squares(nearby & ~grid.spread(foe.body))
            if grid.gap(square, 1, foe.square, 1) <= grid.SIGHT
            and grid.between(foe.square, square) & cover & grid.spread(1 << square)
        )

    def merit(self, square: int) -> float:
        return sum(weight for squares, weight in self.merits if grid.has(squares, square))

    def best_of(self, squares: int) -> int:
        for some, weight in self.merits:
            squares = squares & (some if weight > 0 else ~some) or squares
        (x, y) = grid.xy(self.actor.square)
        return min(grid.squares(squares), key=lambda one: (one % grid.ROW - x) ** 2 + (one // grid.ROW - y) ** 2)

    def path_to(self, wanted: int) -> list[int] | None:
        """The shortest way, through doors, and over water or gaps if it must. It is empty for one who is there."""
        gaits: tuple[Gait, ...] = ("stride", "swim", "jump")
        for gait in gaits:
            terms = routes.terms(self.play, self.actor, gait, through_doors=True)
            goals = wanted & terms.room & ~(self.ground.holes if gait == "jump" else 0)
            flood = routes.Flood(self.actor.square, terms, FAR, until=goals)
            if goal := flood.layers[-1] & goals:
                return flood.path(self.best_of(goal))
        return None

    def follow(self, path: list[int] | None, avoiding: int = 0) -> Answer | None:
        """As far along as this turn's actions go, in one move."""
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
        """To ground or a door that the party has not looked past, or else to some place picked by chance."""
        ground, actor = self.ground, self.actor
        fringe = vision.fringe(self.play) & ~actor.body if actor.for_players else 0
        # Of the places in range, the farthest from the way in, so as not to stop at every nook.
        if near := fringe & self.reaches("stride") & ground.clear:
            return Move(max(grid.squares(near), key=lambda one: grid.gap(one, 1, self.play.world.start, 1)))
        if actor.for_players and (path := self.path_to(fringe | ground.of[DOOR] & self.known)):
            return self.follow(path)
        anywhere = list(grid.squares(ground.firm & self.known)) or [actor.square]
        return self.head_for(grid.spread(1 << Random(self.play.world.round // 2).choice(anywhere), 2))
