"""This module plays out a fight's objective. `encounter.objective_setup` marks its squares.

`Work` is the effort that frees a captive or spoils a rite. `CheckReach` runs after the adversaries' turns, and
`ScoreObjective` at the round's end. Each may set the objective's `outcome`, which `endings.verdict` then gives.
"""

from delve.games.multiverse.combat import health, humanoid, morale
from delve.games.multiverse.combat.bosses import phases
from delve.games.multiverse.entries.combat import Side
from delve.games.multiverse.entries.objectives import (
    EscapeObjective,
    HoldObjective,
    ReachObjective,
    RescueObjective,
    RiteObjective,
)
from delve.games.multiverse.model.set_piece_events import ObjectiveEnded
from delve.games.multiverse.model.world import Actor, Frame, ObjectiveState, Play
from delve.games.multiverse.stats import positions, states, vision
from delve.kernel.seats import EVERYONE

HEAD_START = 3
"""A captive has this many actions in the round in which it is freed."""


def undecided(play: Play) -> ObjectiveState | None:
    objective = play.world.objective
    return objective if objective and objective.outcome is None else None


def round_of(play: Play, objective: ObjectiveState) -> int:
    """Return the round, counting that in which the objective was set as the first."""
    return max(play.world.round, 1) - objective.since


def on_the_mark(play: Play, objective: ObjectiveState, side: Side) -> list[Actor]:
    """Return those of a side who count as being on the marked squares: they have Hits, can act and are not Hidden."""
    return [
        actor
        for actor in play.world.present
        if actor.side == side and actor.body & objective.squares and _counts(actor) and not actor.condition("hidden")
    ]


def _counts(actor: Actor) -> bool:
    return actor.hits > 0 and not actor.below and actor.kind.nature != "object" and states.can_act(actor)


def takes_work(objective: ObjectiveState) -> bool:
    return isinstance(objective.goal, RescueObjective | RiteObjective) and objective.progress < objective.goal.efforts


def why_not_work(play: Play, actor: Actor, objective: ObjectiveState) -> str | None:
    if actor.id in objective.workers:
        return "Each Hero can make one effort a round."
    if actor.below or not actor.body & objective.squares:
        return "Stand on the marked squares first."
    foes = (other for other in vision.known_to(play, actor) if other.opposes(actor) and other.fate is None)
    return "Not while a foe has you in Reach." if any(positions.threatens(play, foe, actor) for foe in foes) else None


def work_offers(play: Play, actor: Actor) -> list[tuple[humanoid.Basic, str | None]]:
    objective = undecided(play)
    if objective is None or not takes_work(objective) or not actor.hero or actor.puppeteer:
        return []
    return [(Work(), why_not_work(play, actor, objective))]


class Work(humanoid.Basic, tag="work", frozen=True):
    """A Hero makes one effort to free the captive or to spoil the rite."""

    def do(self, play: Play, actor: Actor) -> None:
        objective = play.world.objective
        assert objective
        goal = objective.goal
        objective.progress += 1
        objective.workers.append(actor.id)
        if not isinstance(goal, RescueObjective):
            vision.log_happening(play, actor, "spoils")
            if not takes_work(objective):
                _decide(play, objective, won=True)
            return
        vision.log_happening(play, actor, "loosens" if takes_work(objective) else "frees", goal.captive)
        if not takes_work(objective):
            if freed := phases.call_in(play, play.content.creatures[goal.creature], objective.center, None):
                freed.name, objective.captive, objective.squares = goal.captive, freed.id, objective.refuge
                freed.actions, freed.turn = HEAD_START, "surging" if play.world.stage == "surge" else "waiting"
            else:
                _decide(play, objective, won=True)


def _decide(play: Play, objective: ObjectiveState, won: bool) -> None:
    goal = objective.goal
    objective.outcome = "victory" if won else "defeat"
    play.emit(EVERYONE, ObjectiveEnded(goal.name, won, goal.won if won else goal.lost))
    if won and (holdouts := _holdouts(play, objective)):
        play.world.objective = None
        for foe in (foe for foe in morale.still_fighting(play) if foe.band not in holdouts):
            play.push(health.RemoveFromPlay(foe.id, "surrendered" if foe.kind.humanoid else "fled"))


def _holdouts(play: Play, objective: ObjectiveState) -> set[str]:
    """Return the bands that fight on after this objective is won: those with a boss, unless it is their own."""
    bands = play.world.journey.adventure.bands if play.world.journey else {}
    return {
        band for band in morale.bands_with_a_boss(play) if band in bands and bands[band].objective != objective.goal
    }


class CheckReach(Frame, tag="check_reach", frozen=True):
    def run(self, play: Play) -> None:
        objective = undecided(play)
        if objective is None or not isinstance(objective.goal, ReachObjective):
            return
        if len(on_the_mark(play, objective, "heroes")) > len(on_the_mark(play, objective, "adversaries")):
            _decide(play, objective, won=True)
        elif 0 < objective.goal.rounds < round_of(play, objective):
            _decide(play, objective, won=False)


class ScoreObjective(Frame, tag="score_objective", frozen=True):
    def run(self, play: Play) -> None:
        if (objective := undecided(play)) is None:
            return
        objective.workers = []
        if (won := _score(play, objective)) is not None:
            return _decide(play, objective, won)
        ended = round_of(play, objective)
        coming = objective.goal.reinforcements[ended - 1 : ended]
        foe = next((actor for actor in play.world.actors.values() if actor.side == "adversaries"), None)
        for creature in coming if foe else ():
            phases.call_in(play, play.content.creatures[creature], objective.entrance, foe)
        return None


def _score(play: Play, objective: ObjectiveState) -> bool | None:
    """Count the round that has just ended. Return whether the objective is won, or None while it is open."""
    world, goal = play.world, objective.goal
    ours, theirs = on_the_mark(play, objective, "heroes"), on_the_mark(play, objective, "adversaries")
    late = 0 < goal.rounds <= round_of(play, objective)
    match goal:
        case HoldObjective():
            if ours and len(ours) >= len(theirs):
                objective.progress += 1
            elif theirs:
                objective.setbacks += 1
            if max(objective.progress, objective.setbacks) >= goal.rounds:
                return objective.progress >= goal.rounds
        case RiteObjective():
            if theirs:
                objective.setbacks += 1
            if objective.setbacks >= goal.rounds:
                return False
        case RescueObjective() if objective.captive:
            captive = world.actors.get(objective.captive)
            if captive is None or not captive.hits or captive.fate not in (None, "fled"):
                return False
            if captive.fate or captive.body & objective.squares:
                return True
        case EscapeObjective() if escaped(play, objective) == (len(runners(play)) or None):
            return True
        case RescueObjective() | EscapeObjective() if late:
            return False
    return None


def runners(play: Play) -> list[Actor]:
    """Return the Heroes who must get out on their own feet. They carry the Unconscious."""
    return [hero for hero in play.world.heroes if hero.hits or not states.is_unconscious(hero)]


def escaped(play: Play, objective: ObjectiveState) -> int:
    return sum(bool(hero.body & objective.squares) and not hero.below for hero in runners(play))
