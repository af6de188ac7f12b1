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
from functools import cache, lru_cache
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from delve.games.multiverse.bots import action_value, aiming, positioning, talent_profiles, threats
from delve.games.multiverse.bots.action_value import Appraiser
from delve.games.multiverse.bots.positioning import MoveOption, Positioning
from delve.games.multiverse.bots.talent_profiles import TalentProfile
from delve.games.multiverse.combat import actions, pathfinding, targeting
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.combat.talents import Aim, Use
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import NO_ARCANE, NO_MAGIC
from delve.games.multiverse.model.world import Actor, TalentUse
from delve.games.multiverse.stats import vision
from delve.games.multiverse.stats.positions import RECENT, Figure, Position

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


class Vantage(Struct, frozen=True, gc=False):
    """A vantage says from where an actor could aim at one target."""

    target: Figure
    gap: int
    """The target is this far away. It is 0 for a target down a hole, whose edge may be nearer."""
    lined_up: bool
    """The actor can aim at the target from where it stands."""
    elsewhere: int
    """The actor could aim at the target from these squares, whether or not there is a way to them."""


@lru_cache(maxsize=RECENT)
def _vantages(
    position: Position, figure: Figure, aim: str, distance: int, moving: bool, focus: str | None
) -> list[Vantage]:
    if aim == "self":
        return [Vantage(figure, 0, True, 0)]
    ground, found = pathfinding.ground_for(position, figure)[0], []
    murky = position.dark or figure.conditions
    for gap, _, target in _targets(position, figure, aim, focus):
        if gap > distance and not moving:
            break
        if target is figure:
            found.append(Vantage(target, 0, True, 0))
            continue
        lined_up = gap <= distance and targeting.lined_up(position, figure, target, distance)
        if moving:
            limit = threats.visible_distance(position, figure, target, distance) if murky else distance
            elsewhere = positioning.around(ground, figure.size, target, limit)
            found.append(Vantage(target, 0 if target.below else gap, lined_up, elsewhere))
        elif lined_up:
            found.append(Vantage(target, gap, True, 0))
    return found


@lru_cache(maxsize=RECENT)
def _targets(position: Position, figure: Figure, aim: str, focus: str | None) -> list[tuple[int, int, Figure]]:
    """Return the nearest fitting targets and the focus, each with its distance and an index that breaks ties."""
    known = threats.sides_of(position, figure)[1] if aim == "foe" else vision.known_figures(position, figure)
    fitting = [
        (figure.distance(other), index, other)
        for index, other in enumerate(known)
        if aim == "foe" or targeting.fits_aim(figure, aim, other)
    ]
    fitting.sort()
    if len(fitting) <= MAX_TARGETS:
        return fitting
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
        self._appraiser = Appraiser(self.play, self.actor)
        self._focus = self.play.world.bot_orders.focus if feet.figure.for_players else None
        self._pace = positioning.longest_move(feet.figure.block)
        self._aims: dict[str, list[aiming.Choice]] = {}
        for profile in talent_profiles.every(feet.figure.block):
            self._consider(profile)
        self._find_staples()
        may_provoke = self.chances and (self._moving or any(chance.profile.risky for chance in self.chances))
        self._toll = threats.reaction_cost(self.play, feet.position, feet.figure) if may_provoke else 0.0
        self._merits = feet.square_scores if self.chances and self._moving else []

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
        actor, feet, talent, appraiser = self.actor, self.feet, profile.talent, self._appraiser
        steps = max(1, profile.steps - actor.progress.get(talent.id, 0)) if actor.progress else profile.steps
        spare = (actions.available(actor, talent.id) if actor.haste else actor.actions) - steps
        if spare < 0 and not talent.open:
            return
        position, figure = feet.position, feet.figure
        vantages = _vantages(position, figure, talent.target, profile.distance, self._moving, self._focus)
        if not (vantages or profile.aimable):
            return
        usable = not targeting.why_not_attempt(self.play, actor, profile.deed)
        if not (usable or targeting.suppressed(self.play, talent, actor)):  # Magic may work from another square.
            return
        farthest, here = (
            profile.distance + spare * self._pace if spare > 0 and profile.mobile else -1,
            1 << actor.square,
        )
        for vantage in vantages:
            target, elsewhere = vantage.target, vantage.elsewhere if vantage.gap <= farthest else 0
            now = vantage.lined_up and usable and (target is figure or not profile.blind)
            if elsewhere and profile.magic and feet.ground.warded:
                elsewhere &= ~self._suppressed(profile)
            if not (now or elsewhere) or (profile.only_heals and feet.actor_of(target).hits >= target.kind.hits):
                continue
            if profile.pushes and talent.target != "self":
                squares = elsewhere | here if now else elsewhere & ~here
                self._consider_pushes(Candidate(profile, feet.actor_of(target), squares, 0, steps, spare))
                if not now:
                    continue
                elsewhere = 0
            aim = appraiser.info(target)
            gain = appraiser.worth(profile, aim)
            if profile.close and not now and positioning.allies_in_reach(position, figure, target) == 1:
                gain *= OUTNUMBER_BONUS
            if gain > WORTH_DOING:
                squares = elsewhere | here if now else elsewhere ^ elsewhere & here
                self.chances.append(Candidate(profile, aim.target, squares, gain, steps, spare))
        # This comes last, so that a creature is aimed at whenever that is as good.
        if profile.aimable and usable and not profile.blind:
            if (choices := self._aims.get(key := f"{talent.id}/{profile.deed.item}")) is None:
                choices = self._aims[key] = aiming.choices(appraiser, profile)
            if (area := aiming.best_square(appraiser, profile, choices)) and area.worth > WORTH_DOING:
                self.chances.append(
                    Candidate(profile, area.target, here, area.worth - MARGIN, steps, spare, area.square)
                )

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
                for way in self.feet.ways_of(count):
                    if way.ends & chance.squares and most - self._price(way) >= rank[0]:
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
