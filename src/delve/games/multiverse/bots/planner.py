"""This module finds the best use of the rest of a bot's turn.

A plan is a talent, the square to use it from, and attacks with the actions left over. `Planner` works in this order:

1. It pairs each talent that is ready with its nearest targets, and keeps each worthwhile pair as a `Candidate`.
   An area is also paired with its best square. `Planner.narrowed` drops the candidates that orders rule out.
2. `Planner.best` scores the candidates that need no move.
3. It scores those that need a move, and skips any whose upper bound cannot beat the best so far.

A score is the talent's worth, plus the later attacks and the merit of the square, less the cost and risk of moving.
Only the `Plan.first_step` is played. A bot that is then where it wants to be asks only what to do from that square,
which a planner that is not `moving` answers far sooner.
"""

from collections.abc import Iterable
from copy import copy
from functools import cache
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from delve.games.multiverse.bots import action_value, aiming, positioning, talent_profiles, threats
from delve.games.multiverse.bots.action_value import TargetInfo
from delve.games.multiverse.bots.positioning import MoveOption, Positioning
from delve.games.multiverse.bots.talent_profiles import TalentProfile
from delve.games.multiverse.combat import actions, pathfinding, targeting
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.combat.talents import Aim, Use
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import NO_ARCANE, NO_MAGIC
from delve.games.multiverse.model.memo import memoized
from delve.games.multiverse.model.stat_block import stat_block
from delve.games.multiverse.model.world import Actor, Play, TalentUse
from delve.games.multiverse.stats import vision

WORTH_DOING = 0.3
MAX_TARGETS = 6
OUTNUMBER_BONUS = 1.3
"""An attack is worth this much more from the square that makes its target outnumbered."""
ATTACK_DECAY = (1.0, 0.8, 0.6)
"""The first, the second and any later Attack of a round are worth these shares (M14)."""
MOVE_COST = 0.3
"""A move must gain this much, so that nobody shuffles about."""
RISK = 0.5
"""A Risky step is taken to cost this much when no foe could react to it from here."""
MARGIN = 1e-9
"""This margin covers rounding error in the upper bound on a score."""


class Candidate(Struct):
    """A candidate is a talent and a target, with the squares from which using it has this worth."""

    profile: TalentProfile
    target: Actor
    squares: int
    worth: float
    steps: int
    spare: int
    """The talent leaves this many actions for moving and for other attacks."""
    aimed_at: int | None = None
    """The talent is aimed at this square, and the target is one of those whom it catches."""

    @property
    def deed(self) -> TalentUse:
        if self.aimed_at is None:
            return self.profile.at(self.target)
        return replace(self.profile.deed, square=self.aimed_at)


class Plan(Struct):
    score: float
    chance: Candidate
    move: Move | None
    actions: int
    """The move takes this many actions."""

    @property
    def first_step(self) -> Move | Use | Aim:
        if self.move:
            return self.move
        deed = self.chance.deed
        return Use(deed) if deed.square is None else Aim(deed.talent, deed.square, deed.item, deed.sacrifice)


class TargetPosition(Struct):
    target: Actor
    gap: int
    """The target is this far away. It is 0 for a target down a hole, whose edge may be nearer."""
    lined_up: bool
    """The actor can aim at the target from where it stands."""
    elsewhere: int
    """The actor could aim at the target from these squares, whether or not there is a way to them."""
    quarry: TargetInfo | None = None
    """This is filled in when it is first needed, since many targets are too far off."""


@memoized
def _target_positions(play: Play, actor: Actor, aim: str, distance: int, moving: bool) -> list[TargetPosition]:
    if aim == "self":
        return [TargetPosition(actor, 0, True, 0)]
    ground, field, found = pathfinding.known_ground(play, actor)[0], vision.sight(play, actor), []
    murky = play.world.dark or actor.conditions
    for gap, _, target in _targets(play, actor, aim):
        if gap > distance and not moving:
            break
        if target is actor:
            found.append(TargetPosition(target, 0, True, 0))
            continue
        lined_up = gap <= distance and targeting.lined_up(play, actor, target, distance, field)
        if moving:
            limit = threats.visible_distance(play, actor, target, distance) if murky else distance
            elsewhere = positioning.around(ground, actor, target, limit)
            found.append(TargetPosition(target, 0 if target.below else gap, lined_up, elsewhere))
        elif lined_up:
            found.append(TargetPosition(target, gap, True, 0))
    return found


@memoized
def _targets(play: Play, actor: Actor, aim: str) -> list[tuple[int, int, Actor]]:
    """Return the nearest fitting targets, each with its distance and an index that breaks ties."""
    known = threats.sides(play, actor)[1] if aim == "foe" else vision.known_to(play, actor)
    fitting = [
        (actor.distance(other), index, other)
        for index, other in enumerate(known)
        if targeting.fits_aim(actor, aim, other)
    ]
    fitting.sort()
    focus = play.world.bot_orders.focus if actor.for_players else None
    return fitting[:MAX_TARGETS] + [entry for entry in fitting[MAX_TARGETS:] if entry[2].id == focus]


@cache
def _later_blows(made: int, attack: bool, left: int) -> float:
    """Return what the actions left after a talent are worth, as a multiple of the next attack."""
    return sum(ATTACK_DECAY[min(made + attack + later, 2)] for later in range(left)) / ATTACK_DECAY[min(made, 2)]


class Planner:
    def __init__(self, feet: Positioning, moving: bool = True) -> None:
        self.play, self.actor, self.feet = feet.play, feet.actor, feet
        self._moving = moving and self.actor.actions + self.actor.haste > 1
        self.chances: list[Candidate] = []
        block = stat_block(self.play, self.actor)
        self._pace = positioning.longest_move(block)
        for profile in talent_profiles.every(block):
            self._consider(profile)
        self._find_staples()
        may_provoke = any(self._moving or chance.profile.risky for chance in self.chances)
        self._toll = threats.reaction_cost(self.play, self.actor) if may_provoke else 0.0
        self._merits = positioning.square_scores(self.play, self.actor) if self.chances and self._moving else []

    def _find_staples(self) -> None:
        self.repeatable_attacks = [chance for chance in self.chances if chance.steps == 1 and chance.profile.repeatable]
        self._staples_at: dict[int, float] = {}

    def narrowed(self, chances: Iterable[Candidate]) -> "Planner":
        """Return a planner that has only these of the candidates."""
        planner = copy(self)
        planner.chances = list(chances)
        planner._find_staples()
        return planner

    def _consider(self, profile: TalentProfile) -> None:
        play, actor, talent, here = self.play, self.actor, profile.talent, 1 << self.actor.square
        steps = max(1, profile.steps - actor.progress.get(talent.id, 0)) if actor.progress else profile.steps
        spare = actions.available(actor, talent.id) - steps
        if spare < 0 and not talent.open:
            return
        usable = not targeting.why_not_attempt(play, actor, profile.deed)
        if not (usable or targeting.suppressed(play, talent, actor)):  # Magic may work from another square.
            return
        farthest = profile.distance + spare * self._pace if spare > 0 and profile.mobile else -1
        for vantage in _target_positions(play, actor, talent.target, profile.distance, self._moving):
            target, elsewhere = vantage.target, vantage.elsewhere if vantage.gap <= farthest else 0
            if profile.only_heals and target.hits >= target.kind.hits:
                continue
            now = vantage.lined_up and usable and (target is actor or not profile.blind)
            if elsewhere and profile.magic and self.feet.ground.warded:
                elsewhere &= ~self._suppressed(profile)
            if profile.pushes and (now or elsewhere) and talent.target != "self":
                squares = elsewhere | here if now else elsewhere & ~here
                self._consider_pushes(Candidate(profile, target, squares, 0, steps, spare))
                elsewhere = 0
            if now or elsewhere:
                if vantage.quarry is None:
                    vantage.quarry = action_value.target_info(play, actor, target.id)
                gain = action_value.value_of_profile(play, actor, profile, vantage.quarry)
                if profile.close and not now and positioning.allies_in_reach(play, actor, target.id) == 1:
                    gain *= OUTNUMBER_BONUS
                if gain > WORTH_DOING:
                    squares = elsewhere | here if now else elsewhere ^ elsewhere & here
                    self.chances.append(Candidate(profile, target, squares, gain, steps, spare))
        # This comes last, so that a creature is aimed at whenever that is as good.
        area = aiming.best_square(play, actor, profile) if profile.aimable and usable and not profile.blind else None
        if area and area.worth > WORTH_DOING:
            self.chances.append(Candidate(profile, area.target, here, area.worth - MARGIN, steps, spare, area.square))

    def _consider_pushes(self, chance: Candidate) -> None:
        """Add a candidate for each square to push from, since that decides where the target goes."""
        holes, target = self.feet.ground.holes, chance.target
        if holes and grid.spread(target.body, 3) & holes & self.feet.known:
            for square in grid.squares(chance.squares & grid.spread(target.body, self.actor.size)):
                gain = action_value.value_of_use(
                    self.play, replace(self.actor, square=square), chance.profile.at(target)
                )
                if gain > WORTH_DOING:
                    self.chances.append(replace(chance, squares=1 << square, worth=gain))

    def _suppressed(self, profile: TalentProfile) -> int:
        dead = self.feet.ground.of[NO_MAGIC]
        if "arcane" in profile.talent.elements:
            dead |= self.feet.ground.of[NO_ARCANE]
        return grid.touching(dead, self.actor.size)

    def best(self, moving: bool = True) -> Plan | None:
        """Return the plan with the best score, or the first of equals.

        Standing still is scored first, since it often leaves no move worth looking into.
        """
        made, here = self.actor.attacks, self.actor.square
        best, rank, stay = None, (-inf, 0), MoveOption("stride", 0, 1 << here)
        for index, chance in enumerate(self.chances):
            if chance.squares & stay.ends and (score := self._score(chance, stay, here)) > rank[0]:
                best, rank = Plan(score, chance, None, 0), (score, -index)
        if not (moving and self._moving):
            return best
        movers = [(-option.worth, index, option) for index, option in enumerate(self.chances) if option.spare > 0]
        if not movers:
            return best
        staple = max([chance.worth for chance in self.repeatable_attacks], default=0)
        finest = sum([weight for _, weight in self._merits if weight > 0]) + MARGIN
        for _, index, chance in sorted(movers):
            profile = chance.profile
            for count in range(1, chance.spare + 1):
                later = _later_blows(made, profile.attack, chance.spare - count) * (1 + abs(profile.whetting))
                most = chance.worth + staple * later + finest - MOVE_COST * count
                if most < rank[0] or chance.squares == stay.ends:
                    break
                for way in self.feet.ways_within(count):
                    if way.actions == count and way.ends & chance.squares and most - self._price(way) >= rank[0]:
                        square = self.feet.best_of(way.ends & chance.squares)
                        score = self._score(chance, way, square)
                        if (score, -index) > rank and score > -inf:
                            best, rank = Plan(score, chance, Move(square, way.gait), count), (score, -index)
        return best

    def _price(self, way: MoveOption) -> float:
        return (self._toll or RISK) if way.risky else 0.0

    def _score(self, chance: Candidate, way: MoveOption, square: int) -> float:
        left = chance.spare - way.actions
        gain = self._gain(chance, square, left, _later_blows(self.actor.attacks, chance.profile.attack, left))
        if gain <= 0:
            return -inf
        there, merit = 1 << square, 0.0
        for squares, weight in self._merits:
            if squares & there:
                merit += weight
        return gain + merit - self._price(way) - MOVE_COST * way.actions

    def _gain(self, chance: Candidate, square: int, left: int, later: float) -> float:
        staple = self._best_repeatable_attack(square) if later else 0
        if chance.profile.whetting:
            return staple * later * (1 + chance.profile.whetting)
        return self._net(chance, square) / (2 if left < 0 else 1) + staple * later

    def _best_repeatable_attack(self, square: int) -> float:
        """Return the worth of the best attack that the actor could repeat from this square."""
        if square not in self._staples_at:
            there = 1 << square
            nets = [self._net(candidate, square) for candidate in self.repeatable_attacks if candidate.squares & there]
            self._staples_at[square] = max(nets, default=0)
        return self._staples_at[square]

    def _net(self, chance: Candidate, square: int) -> float:
        """Return a candidate's worth, less the reactions that it draws if Risky. It always beats standing idle."""
        if chance.profile.risky and self._toll and grid.has(self.feet.in_reach[0], square):
            return max(chance.worth - self._toll * chance.steps, 0.1)
        return chance.worth
