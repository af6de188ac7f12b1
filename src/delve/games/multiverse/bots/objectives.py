"""This module has the bots of both sides play to a fight's objective.

`post` says where a bot is needed. It goes there, and then fights without leaving. A bot with no post fights as usual.
"""

from collections.abc import Callable

from delve.games.multiverse.bots import threats
from delve.games.multiverse.bots.planner import Planner
from delve.games.multiverse.bots.positioning import Positioning
from delve.games.multiverse.combat import actions, objectives, pathfinding
from delve.games.multiverse.combat.movement import Move
from delve.games.multiverse.entries.objectives import (
    EscapeObjective,
    HoldObjective,
    ReachObjective,
    RescueObjective,
    RiteObjective,
)
from delve.games.multiverse.map import grid
from delve.games.multiverse.model.stat_block import stat_block
from delve.games.multiverse.model.world import Actor, ObjectiveState, Play
from delve.games.multiverse.stats import states
from delve.kernel.prompts import Answer

ALARM_RANGE = 9
"""The foes guard the marked squares once one of the party is this near them."""
LAST_ROUNDS = 2
"""With so few rounds left, the party makes for the marked squares whatever is in the way."""
RESCUERS = 2


def pursue(feet: Positioning, fight: Callable[[], Answer | None]) -> Answer | None:
    """Return the bot's next step toward the objective, or else what `fight` chooses."""
    play, actor, objective = feet.play, feet.actor, objectives.undecided(feet.play)
    if objective is None or actor.puppeteer or actor.side == "others":
        return fight()
    if actor.actions and not actions.why_not_act(actor, "interact") and not _frees_too_soon(play, objective):
        for work, reason in objectives.work_offers(play, actor):
            if reason is None:
                return work
    wanted = post(feet, objective)
    if not wanted:
        return fight()
    if not grid.has(wanted, actor.square):
        return feet.head_for(wanted) or fight()
    choice = fight()
    if isinstance(choice, Move) and not grid.has(wanted, choice.to):
        return plan.first_step if (plan := Planner(feet).best(moving=False)) else None
    return choice


def _frees_too_soon(play: Play, objective: ObjectiveState) -> bool:
    """Say whether one more effort would loose a captive just before the foes take their turns."""
    goal = objective.goal
    last = isinstance(goal, RescueObjective) and objective.progress + 1 == goal.efforts
    return last and play.world.stage == "surge" and objectives.round_of(play, objective) != goal.rounds


def hurries(play: Play, actor: Actor) -> bool:
    """Say whether time is against the actor's side, so that it cannot wait for its foes to come to it."""
    objective = objectives.undecided(play)
    return objective is not None and (actor.side == "heroes") != isinstance(objective.goal, HoldObjective)


def post(feet: Positioning, objective: ObjectiveState) -> int:
    """Return the squares on which the objective needs this actor, or none."""
    marked = grid.touching(objective.squares, feet.actor.size)
    return (_for_the_party if feet.actor.side == "heroes" else _against_the_party)(feet, objective, marked)


def _nearest(feet: Positioning, objective: ObjectiveState, among: list[Actor], count: int) -> bool:
    """Say whether the actor is one of the few who are best placed. Those who shoot lose least by standing there."""

    def placed(actor: Actor) -> tuple[bool, bool, int, str]:
        shoots = threats.style(stat_block(feet.play, actor)).shoots
        return (
            not actor.body & objective.squares,
            not shoots,
            grid.gap(actor.square, actor.size, objective.center, 1),
            actor.id,
        )

    able = (actor for actor in among if actor.hits and states.can_act(actor))
    return any(actor is feet.actor for actor in sorted(able, key=placed)[:count])


def _for_the_party(feet: Positioning, objective: ObjectiveState, marked: int) -> int:
    play, actor, goal = feet.play, feet.actor, objective.goal
    if actor.id == objective.captive or isinstance(goal, EscapeObjective):
        return marked
    party, seen = [actor, *map(feet.actor_of, feet.friends)], {foe.id for foe in feet.foes}
    rivals = sum(rival.id in seen for rival in objectives.on_the_mark(play, objective, "adversaries"))
    over = objectives.round_of(play, objective) - 1
    spent = objective.setbacks if isinstance(goal, RiteObjective | HoldObjective) else over
    pressed = bool(goal.rounds) and goal.rounds - spent <= LAST_ROUNDS
    free = not grid.has(feet.in_reach[0], actor.square)
    if isinstance(goal, HoldObjective):
        embattled = pathfinding.bodies(feet.friends) & feet.in_reach[0] & ~objective.squares
        ours = not embattled and (grid.has(marked, actor.square) or (free and not rivals))
        return marked if ours or (pressed and _enough(party, rivals)) else 0
    if isinstance(goal, ReachObjective):
        able = [friend for friend in party if grid.gap(friend.square, 1, objective.center, 1) <= ALARM_RANGE]
        sure = free and bool(marked & feet.reaches("stride")) and (not rivals or _enough(able, rivals + 1))
        return marked if (pressed or sure or grid.has(marked, actor.square)) and _enough(party, rivals) else 0
    if not (actor.hero and objectives.takes_work(objective)):
        return 0
    clear = marked & ~feet.in_reach[0] & ~pathfinding.bodies(feet.friends)
    if actor.id in objective.workers:
        return clear if grid.has(clear, actor.square) else 0
    ways = feet.ways_within(actor.actions - 1) if actor.actions > 1 else []
    if any(way.ends & clear and (pressed or not way.risky) for way in ways):
        return clear
    heroes = [member for member in party if member.hero and not member.body & feet.in_reach[0]]
    # While the others keep the foes busy, a Hero or two who are free slip past them to a captive.
    unguarded = bool(clear) and feet.joined and isinstance(goal, RescueObjective)
    slips_past = unguarded and _nearest(feet, objective, heroes, min(RESCUERS, len(party) // 2))
    return (clear or marked) if (pressed and free) or slips_past or not feet.foes else 0


def _enough(party: list[Actor], rivals: int) -> bool:
    return sum(member.hits > 0 for member in party) > rivals


def _against_the_party(feet: Positioning, objective: ObjectiveState, marked: int) -> int:
    play, actor, goal = feet.play, feet.actor, objective.goal
    if objective.captive:
        captive = next((foe for foe in feet.foes if foe.id == objective.captive), None)
        hunts = captive and not grid.has(feet.in_reach[0], actor.square)
        reach = threats.style(stat_block(play, actor)).distance
        return feet.around(captive, reach) if captive and hunts else 0
    side = [
        other for other in (actor, *map(feet.actor_of, feet.friends)) if not (other.boss or other.condition("hidden"))
    ]
    holders = len(objectives.on_the_mark(play, objective, "heroes"))
    if isinstance(goal, HoldObjective):
        outnumber = len(side) > holders and not threats.style(stat_block(play, actor)).shoots
        return marked if (outnumber or not holders) and not grid.has(feet.in_reach[0], actor.square) else 0
    if isinstance(goal, RiteObjective):
        return marked if _nearest(feet, objective, side or [actor], 1) else 0
    near = any(grid.gap(foe.square, foe.size, objective.center, 1) <= ALARM_RANGE for foe in feet.foes)
    keepers = max(1, holders) if isinstance(goal, ReachObjective) else 1
    return marked if near and _nearest(feet, objective, side, keepers) else 0
