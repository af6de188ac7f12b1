"""The best use of the rest of a turn: a deed, the square to do it from, and blows with the actions left over."""

from functools import cache
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from delve.games.multiverse import actions, deeds, grid, routes, vision
from delve.games.multiverse.bots import appraisal, footwork, knacks, sizing_up
from delve.games.multiverse.bots.appraisal import Quarry
from delve.games.multiverse.bots.footwork import Footwork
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
    lined_up: bool
    """It can be aimed at from here."""
    elsewhere: int
    """The other squares from which it could."""
    quarry: Quarry | None = None
    """Filled in when it is first needed, since many are too far off."""


@by_layout
def _vantages(play: Play, actor: Actor, aim: str, distance: int) -> list[Vantage]:
    if aim == "self":
        return [Vantage(actor, True, 0)]
    ground, field, found = routes.known_ground(play, actor)[0], vision.sight(play, actor), []
    in_range, murky = play.world.ground.view(actor.square, actor.size, distance), play.world.dark or actor.conditions
    for target in _targets(play, actor, aim):
        if target is actor:
            found.append(Vantage(target, True, 0))
        else:
            lined_up = in_range & target.body != 0 and deeds.lined_up(play, actor, target, distance, field)
            limit = sizing_up.sight(play, actor, target, distance) if murky else distance
            found.append(Vantage(target, lined_up, footwork.around(ground, actor, target, limit)))
    return found


@by_layout
def _targets(play: Play, actor: Actor, aim: str) -> list[Actor]:
    known = sizing_up.sides(play, actor)[1] if aim == "foe" else vision.known_to(play, actor)
    return sorted([one for one in known if deeds.fits_aim(actor, aim, one)], key=actor.distance)[:MOST_TARGETS]


@cache
def _later_blows(made: int, attack: bool, left: int) -> float:
    """What the actions left after a deed are worth, in blows like the next."""
    return sum(TIRING[min(made + attack + later, 2)] for later in range(left)) / TIRING[min(made, 2)]


class Planner:
    def __init__(self, feet: Footwork) -> None:
        self.play, self.actor, self.feet = feet.play, feet.actor, feet
        self.chances: list[Chance] = []
        for knack, usable in knacks.ready(self.play, self.actor):
            self._consider(knack, usable)
        self.staples = [chance for chance in self.chances if chance.steps == 1 and chance.knack.repeatable]
        self._staples_at: dict[int, float] = {}

    def _consider(self, knack: Knack, usable: bool) -> None:
        play, actor, talent, here = self.play, self.actor, knack.talent, 1 << self.actor.square
        steps = max(1, knack.steps - actor.progress.get(talent.id, 0)) if actor.progress else knack.steps
        spare = actions.available(actor, talent.id) - steps
        in_range = None if spare > 0 and knack.mobile else 0
        for vantage in _vantages(play, actor, talent.target, knack.distance):
            target, elsewhere = vantage.target, vantage.elsewhere
            now = vantage.lined_up and usable and (target is actor or not knack.blind)
            if elsewhere:
                if in_range is None:
                    in_range = self._in_range(knack, spare)
                elsewhere &= in_range
            if knack.pushes and (now or elsewhere) and talent.target != "self":
                self._consider_pushes(Chance(knack, target, elsewhere | here * now, 0, steps, spare))
                elsewhere = 0
            if now or elsewhere:
                if vantage.quarry is None:
                    vantage.quarry = appraisal.quarry(play, actor, target.id)
                gain = appraisal.of_knack(play, actor, knack, vantage.quarry)
                if knack.close and not now and footwork.pressing(play, actor, target.id) == 1:
                    gain *= GANGING_UP
                if gain > WORTH_DOING:
                    squares = elsewhere | here if now else elsewhere
                    self.chances.append(Chance(knack, target, squares, gain, steps, spare))

    def _consider_pushes(self, chance: Chance) -> None:
        """Where a push sends its target depends on where it comes from."""
        holes, target = self.feet.ground.holes, chance.target
        if holes and grid.spread(target.body, 3) & holes & self.feet.known:
            for square in grid.squares(chance.squares & grid.spread(target.body, self.actor.size)):
                gain = appraisal.of_deed(self.play, replace(self.actor, square=square), chance.knack.at(target))
                if gain > WORTH_DOING:
                    self.chances.append(replace(chance, squares=1 << square, worth=gain))

    def _in_range(self, knack: Knack, spare: int) -> int:
        """The squares that it could go to, and still have the actions for this deed."""
        squares, ground = self.feet.within(spare), self.feet.ground
        if knack.magic and ground.warded:
            dead = ground.of[NO_MAGIC] | ground.of[NO_ARCANE] * ("arcane" in knack.talent.elements)
            squares &= ~grid.touching(dead, self.actor.size)
        return squares

    def best(self, moving: bool = True) -> Plan | None:
        """Of equals, the first. Chances are taken the worthiest first, so that most need no looking into."""
        if not self.chances:
            return None
        feet, made, here = self.feet, self.actor.attacks, self.actor.square
        best, bar, rank = None, -inf, 0
        staple = max([chance.worth for chance in self.staples], default=0)
        finest = feet.finest_merit + MARGIN
        for _, index, chance in sorted([(-one.worth, index, one) for index, one in enumerate(self.chances)]):
            knack, spare = chance.knack, chance.spare
            blows = staple * (1 + abs(knack.whetting))
            if chance.worth + blows * _later_blows(made, knack.attack, spare) + finest < bar:
                continue
            ways = feet.ways_within(spare) if moving and spare > 0 else ()
            for way in (feet.stay, *ways):
                left = spare - way.actions
                if not (squares := way.ends & chance.squares) or (left < 0 and not knack.talent.open):
                    continue
                later = _later_blows(made, knack.attack, left)
                toll = (feet.toll or RISK) if way.risky else 0.0
                if chance.worth + blows * later + finest - toll - STIRRING * way.actions < bar:
                    continue
                square = feet.best_of(squares) if way.actions else here
                if (gain := self._gain(chance, square, left, later)) > 0:
                    score = gain + feet.merit(square) - toll - STIRRING * way.actions
                    if score > bar or (score == bar and index < rank):
                        best = Plan(score, chance, Move(square, way.gait) if way.actions else None, way.actions)
                        bar, rank = score, index
        return best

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
        if chance.knack.risky and self.feet.toll and grid.has(self.feet.in_reach[0], square):
            return max(chance.worth - self.feet.toll * chance.steps, 0.1)
        return chance.worth
