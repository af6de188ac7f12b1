"""This module words objectives and bosses, for the log and for the lines over the map."""

from delve.games.multiverse.combat import objectives
from delve.games.multiverse.entries.bosses import AnnouncedAttack, BossPhase
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.objectives import (
    EscapeObjective,
    HoldObjective,
    Objective,
    ReachObjective,
    RescueObjective,
    RiteObjective,
)
from delve.games.multiverse.model import set_piece_events as e
from delve.games.multiverse.model.view_types import Cue
from delve.games.multiverse.model.world import ObjectiveState, Play
from delve.games.multiverse.stats import vision
from delve.games.multiverse.wording import rules_blocks
from delve.kernel.display import Line
from delve.kernel.english import counted, listed
from delve.kernel.events import Event

ICONS: dict[type, str] = {
    HoldObjective: "shield",
    ReachObjective: "flying-flag",
    RescueObjective: "prisoner",
    RiteObjective: "candles",
    EscapeObjective: "run",
}
_EFFORT = "An effort is one action on the gold squares, out of every foe's Reach, once a round for each Hero."


def rule(objective: ObjectiveState) -> str:
    """Return how an objective is won and lost."""
    match goal := objective.goal:
        case HoldObjective():
            text = (
                "Each round goes to the side with more on the gold squares at its end, and a tie to the party. "
                f"The first side to take {counted(goal.rounds, 'round')} wins."
            )
        case ReachObjective():
            text = "Have more on the gold squares than the foes do, once they have had their turns."
        case RescueObjective() if objective.captive:
            text = f"{goal.captive} must end a round on the gold squares, and must not fall."
        case RescueObjective():
            text = f"Make {counted(goal.efforts, 'effort')} to free {goal.captive}, who must then get clear. {_EFFORT}"
        case RiteObjective():
            text = (
                f"Make {counted(goal.efforts, 'effort')} before {counted(goal.rounds, 'round')} have ended "
                f"with a foe on the gold squares. {_EFFORT}"
            )
        case EscapeObjective():
            text = "End a round with every Hero on the gold squares. The Unconscious are carried."
    return f"{text} Beating the foes wins too."


def status(play: Play, objective: ObjectiveState) -> str:
    """Return how an objective stands, in a few words."""
    goal, done = objective.goal, objective.progress
    if objective.outcome:
        return "Done" if objective.outcome == "victory" else "Failed"
    match goal:
        case HoldObjective():
            return f"held {done} of {counted(goal.rounds, 'round')}, foes {objective.setbacks}"
        case RiteObjective():
            return f"{done} of {counted(goal.efforts, 'effort')}, {_left(goal.rounds - objective.setbacks)}"
        case RescueObjective() if objective.captive:
            return f"get {goal.captive} to the gold squares"
        case RescueObjective():
            text = f"{done} of {counted(goal.efforts, 'effort')}"
        case EscapeObjective():
            text = f"{objectives.escaped(play, objective)} of {len(objectives.runners(play))} on the gold squares"
        case ReachObjective():
            ours, theirs = (
                sum(vision.seen(play, actor) for actor in objectives.on_the_mark(play, objective, side))
                for side in ("heroes", "adversaries")
            )
            text = f"party {ours}, foes {theirs} on the gold squares"
    return f"{text}, {_left(goal.rounds - objectives.round_of(play, objective) + 1)}" if goal.rounds else text


def _left(rounds: int) -> str:
    return f"{rounds} rounds left" if rounds > 1 else "last round"


def work_label(goal: Objective) -> str:
    return f"Free {goal.captive}" if isinstance(goal, RescueObjective) else "Spoil the rite"


def phase_text(content: Content, phase: BossPhase) -> str:
    attack = phase.attack
    announced = (
        f"{attack.name}, {attack.shape} {attack.size}: {attack_text(content, attack, attack.dice)}" if attack else ""
    )
    return " ".join(filter(None, (phase.says, announced, rules_blocks.bonuses(phase.bonuses))))


def attack_text(content: Content, attack: AnnouncedAttack, dice: str | None) -> str:
    damage = f"{dice or ''} {attack.type.title()} damage, with no roll.".strip()
    return f"{damage} {rules_blocks.effects(content, attack.effects, 'each')}" if attack.effects else damage


def describe_event(event: Event) -> Line | None:
    match event:
        case e.ObjectiveSet():
            return Line(f"Objective: {event.name}.", "story", "flying-flag", story=True)
        case e.ObjectiveEnded():
            text = event.text or f"{event.name}: {'done' if event.won else 'failed'}."
            return Line(text, "good" if event.won else "bad", "flying-flag", story=True)
        case e.BossSpoke():
            who = f"{event.name} ({event.phase})" if event.phase else event.name
            return Cue(f"{who}: {event.text}", "story", event.icon, story=True, speech=True)
        case e.AttackAnnounced():
            text = f"{event.warning} {event.attack} lands on the red squares next round."
            return Line(text, "bad", "hazard-sign", story=True)
        case e.AttackLanded() if event.caught:
            return Line(f"{event.attack} catches {listed(event.caught)}.", "bad", "hazard-sign", story=True)
        case e.AttackLanded():
            return Line(f"{event.attack} lands, and catches nobody.", "good", "hazard-sign", story=True)
    return None
