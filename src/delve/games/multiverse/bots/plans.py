"""The best use of the rest of a turn: a deed, the square to do it from, and blows with the actions left over."""

from functools import cache
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from delve.games.multiverse import actions, deeds, grid, routes, vision
from delve.games.multiverse.bots import appraisal, footwork, knacks, sizing_up
from delve.games.multiverse.bots.appraisal import Quarry
from delve.games.multiverse.bots.footwork import Footwork, Way
from delve.games.multiverse.bots.knacks import Knack
from delve.games.multiverse.ground import NO_ARCANE, NO_MAGIC
from delve.games.multiverse.keeping import by_layout
from delve.games.multiverse.talents import Use
from delve.games.multiverse.walking import Move
from delve.games.multiverse.world import Actor, Play

WORTH_DOING = 0.3
MOST_TARGETS = 6
GANGING_UP = 1.3
"""A blow is worth more from the square that makes its target outnumbered."""
TIRING = (1.0, 0.8, 0.6)
"""What the first, the second and any later Attack of a round are worth (M14)."""
STIRRING = 0.3
"""A move must gain this much, so that nobody shuffles about."""
RISK = 0.5
"""What a Risky step is taken to cost when nobody could answer it from here."""
MARGIN = 1e-9
"""For rounding, in a bound on a score."""


class Chance(Struct):
    """A deed, and the squares from which it has this worth."""

    knack: Knack
    target: Actor
    squares: int
    worth: float
    steps: int
    spare: int
    """The actions that it leaves for moving and for other blows."""


class Plan(Struct):
    score: float
    chance: Chance
    move: Move | None
    actions: int
    """Those that the move takes."""

    @property
    def first_step(self) -> Move | Use:
        return self.move or Use(self.chance.knack.at(self.chance.target))


class Vantage(Struct):
    target: Actor
    gap: int
    """Or 0 for one who is down a hole, whose edge may be nearer."""
    lined_up: bool
    """It can be aimed at from here."""
    elsewhere: int
    """The squares from which it could, whether or not there is a way to them."""
    quarry: Quarry | None = None
    """Filled in when it is first needed, since many are too far off."""


@by_layout
def _vantages(play: Play, actor: Actor, aim: str, distance: int) -> list[Vantage]:
    if aim == "self":
        return [Vantage(actor, 0, True, 0)]
    ground, field, found = routes.known_ground(play, actor)[0], vision.sight(play, actor), []
    murky = play.world.dark or actor.conditions
    for gap, _, target in _targets(play, actor, aim):
        if target is actor:
            found.append(Vantage(target, 0, True, 0))
        else:
            lined_up = gap <= distance and deeds.lined_up(play, actor, target, distance, field)
            limit = sizing_up.sight(play, actor, target, distance) if murky else distance
            found.append(
                Vantage(target, 0 if target.below else gap, lined_up, footwork.around(ground, actor, target, limit))
            )
    return found


@by_layout
def _targets(play: Play, actor: Actor, aim: str) -> list[tuple[int, int, Actor]]:
    """The nearest, each with its distance."""
    known = sizing_up.sides(play, actor)[1] if aim == "foe" else vision.known_to(play, actor)
    fitting = [(actor.distance(one), index, one) for index, one in enumerate(known) if deeds.fits_aim(actor, aim, one)]
    return sorted(fitting)[:MOST_TARGETS]


@cache
def _later_blows(made: int, attack: bool, left: int) -> float:
    """What the actions left after a deed are worth, in blows like the next."""
    return sum(TIRING[min(made + attack + later, 2)] for later in range(left)) / TIRING[min(made, 2)]


class Planner:
    def __init__(self, feet: Footwork) -> None:
        self.play, self.actor, self.feet = feet.play, feet.actor, feet
        self.chances: list[Chance] = []
        self._pace = footwork.longest_move(self.play, self.actor)
        for knack, usable in knacks.ready(self.play, self.actor):
            self._consider(knack, usable)
        self.staples = [chance for chance in self.chances if chance.steps == 1 and chance.knack.repeatable]
        self._staples_at: dict[int, float] = {}
        self._toll = sizing_up.toll(self.play, self.actor) if self.chances else 0.0
        self._merits = footwork.merits(self.play, self.actor) if self.chances else []

    def _consider(self, knack: Knack, usable: bool) -> None:
        play, actor, talent, here = self.play, self.actor, knack.talent, 1 << self.actor.square
        steps = max(1, knack.steps - actor.progress.get(talent.id, 0)) if actor.progress else knack.steps
        spare = actions.available(actor, talent.id) - steps
        farthest = knack.distance + spare * self._pace if spare > 0 and knack.mobile else -1
        for vantage in _vantages(play, actor, talent.target, knack.distance):
            target, elsewhere = vantage.target, vantage.elsewhere if vantage.gap <= farthest else 0
            now = vantage.lined_up and usable and (target is actor or not knack.blind)
            if elsewhere and knack.magic and self.feet.ground.warded:
                elsewhere &= ~self._suppressed(knack)
            if knack.pushes and (now or elsewhere) and talent.target != "self":
                self._consider_pushes(Chance(knack, target, elsewhere & ~here | here * now, 0, steps, spare))
                elsewhere = 0
            if now or elsewhere:
                if vantage.quarry is None:
                    vantage.quarry = appraisal.quarry(play, actor, target.id)
                gain = appraisal.of_knack(play, actor, knack, vantage.quarry)
                if knack.close and not now and footwork.pressing(play, actor, target.id) == 1:
                    gain *= GANGING_UP
                if gain > WORTH_DOING:
                    squares = elsewhere | here if now else elsewhere ^ elsewhere & here
                    self.chances.append(Chance(knack, target, squares, gain, steps, spare))

    def _consider_pushes(self, chance: Chance) -> None:
        """Where a push sends its target depends on where it comes from."""
        holes, target = self.feet.ground.holes, chance.target
        if holes and grid.spread(target.body, 3) & holes & self.feet.known:
            for square in grid.squares(chance.squares & grid.spread(target.body, self.actor.size)):
                gain = appraisal.of_deed(self.play, replace(self.actor, square=square), chance.knack.at(target))
                if gain > WORTH_DOING:
                    self.chances.append(replace(chance, squares=1 << square, worth=gain))

    def _suppressed(self, knack: Knack) -> int:
        dead = self.feet.ground.of[NO_MAGIC] | self.feet.ground.of[NO_ARCANE] * ("arcane" in knack.talent.elements)
        return grid.touching(dead, self.actor.size)

    def best(self, moving: bool = True) -> Plan | None:
        """Of equals, the first. Standing still is weighed first, since it often leaves no move worth looking into."""
        made, here = self.actor.attacks, self.actor.square
        best, rank, stay = None, (-inf, 0), Way("stride", 0, 1 << here)
        for index, chance in enumerate(self.chances):
            able = chance.squares & stay.ends and (chance.spare >= 0 or chance.knack.talent.open)
            if able and (score := self._score(chance, stay, here)) > rank[0]:
                best, rank = Plan(score, chance, None, 0), (score, -index)
        movers = [(-one.worth, index, one) for index, one in enumerate(self.chances) if one.spare > 0 and moving]
        if not movers:
            return best
        staple = max([chance.worth for chance in self.staples], default=0)
        finest = sum([weight for _, weight in self._merits if weight > 0]) + MARGIN
        for _, index, chance in sorted(movers):
            knack = chance.knack
            for count in range(1, chance.spare + 1):
                later = _later_blows(made, knack.attack, chance.spare - count) * (1 + abs(knack.whetting))
                most = chance.worth + staple * later + finest - STIRRING * count
                if most < rank[0] or chance.squares == stay.ends:
                    break
                for way in self.feet.ways_within(count):
                    if way.actions == count and way.ends & chance.squares and most - self._price(way) >= rank[0]:
                        square = self.feet.best_of(way.ends & chance.squares)
                        score = self._score(chance, way, square)
                        if (score, -index) > rank and score > -inf:
                            best, rank = Plan(score, chance, Move(square, way.gait), count), (score, -index)
        return best

    def _price(self, way: Way) -> float:
        return (self._toll or RISK) if way.risky else 0.0

    def _score(self, chance: Chance, way: Way, square: int) -> float:
        left = chance.spare - way.actions
        gain = self._gain(chance, square, left, _later_blows(self.actor.attacks, chance.knack.attack, left))
        if gain <= 0:
            return -inf
        there, merit = 1 << square, 0.0
        for squares, weight in self._merits:
            if squares & there:
                merit += weight
        return gain + merit - self._price(way) - STIRRING * way.actions

    def _gain(self, chance: Chance, square: int, left: int, later: float) -> float:
        staple = self._staple(square) if later else 0
        if chance.knack.whetting:
            return staple * later * (1 + chance.knack.whetting)
        return self._net(chance, square) / (2 if left < 0 else 1) + staple * later

    def _staple(self, square: int) -> float:
        """The best blow that it could deal again and again from there."""
        if square not in self._staples_at:
            there = 1 << square
            nets = [self._net(one, square) for one in self.staples if one.squares & there]
            self._staples_at[square] = max(nets, default=0)
        return self._staples_at[square]

    def _net(self, chance: Chance, square: int) -> float:
        """Less the blows that a Risky deed draws. It is never so little that standing idle is better."""
        if chance.knack.risky and self._toll and grid.has(self.feet.in_reach[0], square):
            return max(chance.worth - self._toll * chance.steps, 0.1)
        return chance.worth
