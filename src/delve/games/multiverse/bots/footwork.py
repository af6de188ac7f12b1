"""Where a bot goes. It asks about sets of squares, and never scores them one by one."""

from functools import cached_property
from random import Random

from delve.games.multiverse import deeds, grid, humanoid, routes, states, vision, walking
from delve.games.multiverse.bots import worth
from delve.games.multiverse.events import Gait
from delve.games.multiverse.ground import COVER, DOOR, EXIT, WATER
from delve.games.multiverse.world import Actor, Play
from delve.kernel.prompts import Answer

FAR = 150
CAREFUL: tuple[Gait, ...] = ("teleport", "step")


class Footwork:
    def __init__(self, play: Play, actor: Actor) -> None:
        self.play, self.actor = play, actor
        self.ground, self.known = routes.known_ground(play, actor)
        alive = [one for one in vision.known_to(play, actor) if one.fate is None and one is not actor]
        self.friends = [one for one in alive if worth.friendly(actor, one)]
        foes = [
            one
            for one in alive
            if not worth.friendly(actor, one) and one.side != "others" and one.kind.nature != "object"
        ]
        self.foes = [foe for foe in foes if foe.hits or not states.senseless(foe)]

    @cached_property
    def stride(self) -> "routes.Range | None":
        """For one action."""
        gait: Gait = "swim" if self.actor.body & self.ground.of[WATER] else "stride"
        return None if routes.barred(self.play, self.actor, gait) else routes.Range(self.play, self.actor, gait, 1)

    def around(self, other: Actor, distance: int) -> int:
        """Where this actor could stand and have the other within a distance."""
        return grid.touching(
            self.ground.view(other.square, other.size, 1 if other.below else distance), self.actor.size
        )

    def crowding(self, actors: list[Actor]) -> tuple[int, int]:
        """The squares within Reach of at least one of these, and of at least two."""
        once = twice = 0
        for other in actors:
            if states.can_act(other):
                near = self.around(other, states.reach(self.play, other))
                once, twice = once | near, twice | once & near
        return once, twice

    def shift(self, wanted: int, *preferences: int) -> Answer | None:
        """One action's move to a wanted square, narrowed by each preference that leaves any. Safe ways come first."""
        play, actor = self.play, self.actor
        ways = [
            (gait, routes.Range(play, actor, gait, 1).ends(1))
            for gait in CAREFUL
            if not routes.barred(play, actor, gait)
        ]
        if stride := self.stride:
            ways += [(stride.gait, stride.ends(1) & stride.safe.reached), (stride.gait, stride.ends(1))]
        safe = sum(
            {1 << square for _, ends in ways[: len(ways) - bool(stride)] for square in grid.squares(ends & wanted)}
        )
        squares = safe or (ways[-1][1] & wanted if ways else 0)
        if not squares:
            return None
        for preference in preferences:
            squares = squares & preference or squares
        square = min(grid.squares(squares), key=lambda one: grid.gap(one, 1, actor.square, 1))
        return walking.Move(square, next(gait for gait, ends in ways if grid.has(ends, square)))

    def head_for(self, wanted: int, avoiding: int = 0) -> Answer | None:
        """One action along the shortest way, opening doors and swimming if it must."""
        play, actor = self.play, self.actor
        for gait in ("stride", "swim"):
            terms = routes.terms(play, actor, gait, through_doors=True)
            flood = routes.Flood(actor.square, terms, FAR, until=wanted & terms.room)
            if goal := flood.layers[-1] & wanted & terms.room:
                return self._follow(flood.path(next(grid.squares(goal))), gait, avoiding)
        return None

    def _follow(self, path: list[int], gait: Gait, avoiding: int) -> Answer | None:
        play, actor = self.play, self.actor
        doors = path and self.ground.of[DOOR] & grid.block(actor.size, actor.size) << path[0] & grid.spread(actor.body)
        if doors:
            return humanoid.Door(next(grid.squares(doors)))
        for way in (self.stride.gait if self.stride and gait == "stride" else gait, "step"):
            ends = 0 if routes.barred(play, actor, way) else routes.Range(play, actor, way, 1).ends(1)
            if (square := next((one for one in reversed(path) if grid.has(ends & ~avoiding, one)), None)) is not None:
                return walking.Move(square, way)
        return None

    def firing_line(self, distance: int) -> int:
        found = 0
        for foe in self.foes:
            found |= self.around(foe, distance)
        return found

    def sheltered(self) -> int:
        """Squares with cover beside them, on the side of the nearest foe."""
        foe = min(self.foes, key=self.actor.distance)
        (x, y), (to_x, to_y) = grid.xy(self.actor.square), grid.xy(foe.square)
        cover = self.ground.of[COVER] & self.known
        step = (1 if to_x > x else -1) if abs(to_x - x) >= abs(to_y - y) else (grid.ROW if to_y > y else -grid.ROW)
        return cover >> step if step > 0 else cover << -step

    def exits(self) -> int:
        return grid.touching(self.ground.of[EXIT] & self.known, self.actor.size)

    def search(self) -> Answer | None:
        """Toward ground or a door that the party has not looked past, or else to some place picked by chance."""
        ground, actor = self.ground, self.actor
        fringe = (grid.spread(ground.inside & ~self.known) | ground.of[DOOR]) & self.known & ~actor.body
        if actor.for_players and (move := self.head_for(fringe)):
            return move
        anywhere = list(grid.squares(ground.firm & self.known))
        return (
            self.head_for(grid.spread(1 << Random(self.play.world.round // 3).choice(anywhere), 2))
            if anywhere
            else None
        )


def longest_range(play: Play, actor: Actor) -> int:
    """Of its harmful deeds that it can use again and again."""
    usable = (
        deeds.distance(play, actor, deed)
        for talent, item in deeds.repertoire(play, actor)
        if talent.target == "foe"
        and item is None
        and talent.uses is None
        and any(one.do == "damage" for one in talent.effect.success)
        for deed in deeds.variants(play, actor, talent, None)
        if deeds.unusable(play, actor, deed) is None
    )
    return max(usable, default=1)
