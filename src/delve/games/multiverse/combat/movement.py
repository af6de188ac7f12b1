"""This module moves an actor square by square, with whatever that sets off.

`Move` checks the destination and picks a path from what the player knows. For each square, `Walking` then:

1. stops if the actor can no longer move, or if the true map bars the way;
2. spends another action if the last one's squares have run out;
3. lets each foe within Reach react, once in a move, unless it is a safe Step or a teleport;
4. enters the square, unless it runs into somebody, and pulls along whoever is being dragged;
5. calls `arrive`, which breaks grips, updates sight, springs traps and checks for a fall.

Squares on which none of that can happen are passed over in one step (`_passing_over`).

A trap runs `Resolve`, `TrapRoll` and `TrapEffect`, in that order. `shove` moves an actor against its will.
"""

from itertools import pairwise

from msgspec.structs import replace

from delve.games.multiverse.combat import (
    actions,
    concealment,
    conditions,
    effects,
    falling,
    health,
    pathfinding,
    reactions,
    targeting,
)
from delve.games.multiverse.entries.combat import Hazard
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import BRAZIER, TERRAINS, WATER
from delve.games.multiverse.model.events import Found, Gait, Moved, Part
from delve.games.multiverse.model.world import Actor, Frame, Play, Result
from delve.games.multiverse.stats import modifiers, positions, states, vision
from delve.games.multiverse.stats.positions import Figure, Position
from delve.games.multiverse.stats.resolutions import Resolve, RollResultFrame, from_parts
from delve.kernel.english import counted
from delve.kernel.prompts import Answer, Refusal
from delve.kernel.seats import EVERYONE


class Move(Answer, tag="move", frozen=True):
    to: int
    gait: Gait = "stride"

    def why_not_make(self, play: Play, actor: Actor) -> str | None:
        return pathfinding.why_not_move(play, actor, self.gait) or self._why_not_arrive(
            play, pathfinding.Range(play, actor, self.gait)
        )

    def _why_not_arrive(self, play: Play, ways: "pathfinding.Range") -> str | None:
        arrives = 0 <= self.to < grid.ROW * len(play.world.terrain) and ways.actions_to(self.to)
        return None if arrives else why_not_move_to(play, ways, self.to)

    def apply(self, play: Play, role: str) -> None:
        actor = play.world.actors[play.world.active or ""]
        ways = pathfinding.Range(play, actor, self.gait)
        if reason := pathfinding.why_not_move(play, actor, self.gait) or self._why_not_arrive(play, ways):
            raise Refusal(reason)
        vision.emit_about(play, actor, Moved(actor.name, self.gait))
        play.push(Walking(actor.id, self.gait, tuple(ways.path(self.to)), crawling=bool(actor.condition("prone"))))


def why_not_move_to(play: Play, ways: "pathfinding.Range", square: int) -> str:
    """Return why the actor cannot move to a square, in the game's words and from no more than its player knows."""
    actor = ways.actor
    ground, known = pathfinding.known_ground(play, actor)
    if not 0 <= square < grid.ROW * len(ground.rows) or not grid.has(ground.inside, square):
        return "That square is off the map."
    if square == actor.square:
        return f"{actor.name} is already there."
    if not grid.has(known, square):
        return "The party has not seen that ground yet."
    body = grid.block(actor.size, actor.size) << square
    for other in vision.known_to(play, actor):
        if other is not actor and other.fate is None and not other.below and other.body & body:
            return f"{other.name} is there."
    if not grid.has(ways.terms.room, square):
        sign = ground.sign(square)
        if ways.gait == "swim" and grid.has(ground.firm, square) and not body & ground.of[WATER]:
            return f"Dry ground: {actor.name} cannot Swim there."
        if grid.has(ground.firm, square):
            return "There is a trap there." if actor.size == 1 else f"{actor.name} is too large to fit there."
        advice = ""
        if sign == WATER:
            advice = " Swim or Step into it."
        elif TERRAINS[sign].depth:
            advice = " Jump, if you mean to go down."
        return f"{TERRAINS[sign].name}: {actor.name} cannot {ways.gait.title()} there.{advice}"
    each = counted(ways.pace, "square")
    allowance = f"a {ways.gait.title()} goes {each}, and {actor.name} can take {ways.actions} now"
    return f"Too far, or the way is blocked: {allowance}."


class Walking(Frame, tag="walking", frozen=True):
    """This frame moves an actor along a path. Each foe gets one chance to react to one move.

    `left` is what remains of the present action's squares.
    """

    actor: str
    gait: Gait
    path: tuple[int, ...]
    left: int = 0
    spared: tuple[str, ...] = ()
    risked: bool = False
    """The present action has been Risky."""
    crawling: bool = False

    def run(self, play: Play) -> None:
        actor = play.world.actors[self.actor]
        stopped = (
            not self.path
            or actor.fate
            or actions.why_not_spend(actor, self.gait)
            or pathfinding.why_not_leave_square(play, actor, self.gait)
        )
        tripped = actor.condition("prone") and not self.crawling
        if stopped or tripped or (actor.below and self.gait != "teleport"):
            return self._finish(play, actor)
        to, terms = self.path[0], pathfinding.move_costs(play, actor, self.gait, truth=True)
        walks = self.gait in ("stride", "swim")
        cost = pathfinding.entry_cost(terms, to) if walks else int(grid.has(terms.room, to))
        if not (cost and self._is_open(play, terms, actor.square, to)):
            return self._finish(play, actor)
        left = self.left
        if cost > left:
            if self.risked:
                return play.push(health.EssenceOrUnconscious(actor.id), replace(self, risked=False))
            if not (more := self._spend_an_action(play, actor)):
                return self._finish(play, actor)
            left += more
            if cost > left:
                return play.push(replace(self, left=left))
        position, figure = positions.locate(play, actor)
        threats = positions.threats(position, figure)
        risky = self._risky(position, figure, threats)
        if risky:
            actions.unhide(play, actor)
        # A foe that the mover has not seen can still react.
        provokes = threats and (risky or self.gait not in ("step", "teleport"))
        if provokes and (window := reactions.window(play, "risky", actor, spared=self.spared)):
            spared = (*self.spared, *(frame.actor for frame in window))
            return play.push(*window, replace(self, left=left, spared=spared))
        risked = self.risked or risky
        entered, left = self._passing_over(play, actor, terms, left - cost, risked) if walks else (0, left - cost)
        rest = replace(self, path=self.path[entered + 1 :], left=left, risked=risked)
        return self._enter(play, actor, self.path[entered], rest)

    def _spend_an_action(self, play: Play, actor: Actor) -> int:
        """Spend an action on moving if there is one, and return the squares that it buys."""
        squares = pathfinding.pace(play, actor, self.gait) if actions.available(actor, self.gait) else 0
        if squares:
            actions.spend(play, actor, self.gait)
        return squares

    def _passing_over(
        self, play: Play, actor: Actor, terms: "pathfinding.MoveCosts", left: int, risked: bool
    ) -> tuple[int, int]:
        """Return how many of the next squares can be passed without stopping, and what is left of the action then."""
        passed, quiet = 0, _quiet_squares(play, actor) if len(self.path) > 1 else 0
        for square, onward in pairwise(self.path):
            cost = pathfinding.entry_cost(terms, onward)
            if not (cost and quiet >> square & 1 and self._is_open(play, terms, square, onward)):
                break
            if cost > left and not risked:
                left += self._spend_an_action(play, actor)
            if cost > left:
                break
            passed, left = passed + 1, left - cost
        return passed, left

    def _is_open(self, play: Play, terms: "pathfinding.MoveCosts", start: int, to: int) -> bool:
        """Say whether nothing really bars the way from one square to the next, whatever the player believed."""
        if self.gait == "teleport":
            return grid.has(play.world.ground.view(start), to)
        if self.gait == "jump":
            return grid.has(play.world.ground.jump_targets(start), to)
        return to - start in grid.STEPS and grid.has(terms.clear, to) and terms.allows(start, to - start)

    def _risky(self, position: Position, figure: Figure, threats: list[Figure]) -> bool:
        """Say whether this step is Risky: it leaves a square in a known foe's Reach, other than by a Step or a
        teleport.

        A Step is Risky for the Shocked (M43).
        """
        if self.gait == "step":
            return bool(figure.block.condition("shocked"))
        if not threats or self.gait == "teleport":
            return False
        known = vision.known_figures(position, figure)
        return any(not foe.below and foe in known for foe in threats)

    def _enter(self, play: Play, actor: Actor, to: int, rest: "Walking") -> None:
        body = grid.BODIES[actor.size] << to
        for other in play.world.present:
            if other.side != actor.side and other.body & body and not other.below and not states.is_unconscious(other):
                actions.unhide(play, other)
                vision.log_happening(play, actor, "bumps", vision.name(play, other, actor))
                return self._finish(play, actor)
        came_from = actor.square
        if self.gait == "teleport":
            conditions.end(play, actor, "grabbed")
        play.push(rest)
        _pull_along(play, actor, came_from if self.gait in ("stride", "step", "swim") else None)
        return arrive(play, actor, to)

    def _finish(self, play: Play, actor: Actor) -> None:
        """End the move. One that was cut short on another's square ends beside it."""
        world = play.world
        for moved in (world.actors.get(actor.dragging or ""), actor):
            if (
                moved
                and not moved.fate
                and moved.body & pathfinding.bodies(other for other in world.present if other is not moved)
            ):
                falling.make_room(play, moved)
        if self.risked:
            play.push(health.EssenceOrUnconscious(actor.id))


def _quiet_squares(play: Play, actor: Actor) -> int:
    """Return the squares at which nothing happens if the actor arrives, leaves, or runs into whoever is one step on."""
    world = play.world
    in_a_state = any(held.state for held in actor.conditions)
    if in_a_state or actor.dragging or _is_on_alert(play, actor) or conditions.held_by(play, actor):
        return 0
    if vision.may_reveal_more(play, actor):
        return 0
    eventful = world.ground.holes
    for trap in world.traps:
        eventful |= 1 << trap.square
    rivals = 0
    for other in positions.of(play).standing:
        if other.side != actor.side and other.fate is None:
            eventful, rivals = eventful | other.in_reach, rivals | other.body
    return ~grid.touching(eventful | grid.spread(rivals), actor.size)


def _is_on_alert(play: Play, actor: Actor) -> bool:
    """Say whether the actor's exploration activities still count in an encounter (M53)."""
    return bool(actor.cards) and play.world.round <= 1 and not actions.between_fights(play)


def _pull_along(play: Play, actor: Actor, behind: int | None) -> None:
    dragged = play.world.actors.get(actor.dragging or "")
    if dragged and behind is not None and actor.distance(dragged) <= 1:
        dragged.square = behind
        conditions.break_grabs(play, dragged)
        play.push(falling.CheckGround(dragged.id))
    else:
        actor.dragging = None


def arrive(play: Play, actor: Actor, square: int) -> None:
    world = play.world
    actor.square, actor.below = square, 0
    conditions.break_grabs(play, actor)
    if _is_on_alert(play, actor):
        play.push(concealment.KeepAlert(actor.id))
    if actor.conditions or world.traps or world.ground.holes & actor.body:
        play.push(falling.CheckGround(actor.id))
    if world.traps and actor.side == "heroes" and not states.aloft(actor):
        play.push(SpringTraps(actor.id))


class SpringTraps(Frame, tag="spring_traps", frozen=True):
    """This frame sets off every trap under an actor who has just arrived."""

    actor: str

    def run(self, play: Play) -> None:
        world, actor = play.world, play.world.actors[self.actor]
        for trap in [trap for trap in world.traps if grid.has(actor.body, trap.square)]:
            trap.found = True
            if play.content.hazards[trap.hazard].once:
                world.traps.remove(trap)
            trigger_hazard(play, actor, play.content.hazards[trap.hazard])


def trigger_hazard(play: Play, actor: Actor, hazard: Hazard) -> None:
    play.emit(EVERYONE, Found(hazard.name, hazard.icon, hazard.text, actor.name))
    if hazard.against not in actor.kind.lacks:
        mark = modifiers.defense(play, actor, hazard.against, elements=hazard.elements)
        resolution = replace(
            from_parts([Part(hazard.name, hazard.modifier)], mark.total), what=hazard.name, mark_parts=mark.parts
        )
        play.push(Resolve(None, actor.id, resolution), TrapRoll(target=actor.id, hazard=hazard.id))


class TrapRoll(RollResultFrame, tag="springing", frozen=True, kw_only=True):
    target: str
    hazard: str

    def run(self, play: Play) -> None:
        window = reactions.window(play, "hit", play.world.actors[self.target]) if self.succeeded else []
        play.push(*window, TrapEffect(self.target, self.hazard, self.result))


class TrapEffect(Frame, tag="sprung", frozen=True):
    target: str
    hazard: str
    result: Result

    def run(self, play: Play) -> None:
        hazard, crit = play.content.hazards[self.hazard], self.result == "crit"
        listed = targeting.effects_for_result(hazard.effect, self.result)
        play.push(
            *(
                effects.ApplyEffect(effect, self.target, hazard.name, crit=crit, elements=hazard.elements)
                for effect in listed
            )
        )


def shove_path(play: Play, actor: Actor, source: Actor, squares: int, among: list[Actor]) -> list[int]:
    """Return the path straight away from the source, until a wall or a creature stops it or it goes over an edge."""
    ground = play.world.ground
    (x, y), (from_x, from_y) = grid.xy(actor.square), grid.xy(source.square)
    dx, dy = 2 * (x - from_x) + actor.size - source.size, 2 * (y - from_y) + actor.size - source.size
    longer = max(abs(dx), abs(dy), 1)
    step = grid.at(round(dx / longer), round(dy / longer))
    clear = ground.fits(ground.clear, actor.size)
    room = ground.fits(
        ground.clear & ~ground.of[BRAZIER] & ~pathfinding.bodies(other for other in among if other is not actor),
        actor.size,
    )
    path, here = list[int](), actor.square
    while (
        len(path) < squares
        and step
        and not actor.below
        and grid.has(grid.neighbors(1 << here, clear, ground.fences) & room, here + step)
    ):
        here += step
        path.append(here)
        if grid.has(ground.fits(ground.holes, actor.size), here):
            break
    return path


def shove(play: Play, actor: Actor, source: Actor, squares: int) -> None:
    """Push an actor away from the source. Whoever is Hidden in the way is run into, and so found."""
    present = play.world.present
    path = shove_path(play, actor, source, squares, present)
    unhindered = shove_path(play, actor, source, squares, [other for other in present if not other.condition("hidden")])
    for square in unhindered[len(path) :][:1]:
        for other in present:
            if other is not actor and other.body & grid.block(actor.size, actor.size) << square:
                actions.unhide(play, other)
    if path:
        vision.emit_about(play, actor, Moved(actor.name, "push"))
        conditions.interrupt(play, actor)
        actor.dragging = None
        # A move that it was in the middle of no longer leads anywhere.
        play.stack[:] = [
            replace(frame, path=()) if isinstance(frame, Walking) and frame.actor == actor.id else frame
            for frame in play.stack
        ]
        arrive(play, actor, path[-1])
