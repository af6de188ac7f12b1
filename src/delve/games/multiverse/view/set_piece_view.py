"""This module shows a fight's objective, its bosses and their announced attacks."""

from delve.games.multiverse.combat.bosses import announced_attacks, phases
from delve.games.multiverse.map.grid import runs
from delve.games.multiverse.model.view_types import AnnouncedView, BossView, ObjectiveView
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.stats import vision
from delve.games.multiverse.wording import set_pieces


def objective(play: Play) -> ObjectiveView | None:
    state = play.world.objective
    if state is None or play.world.phase not in ("setup", "fighting", "ended"):
        return None
    goal = state.goal
    return ObjectiveView(
        name=goal.name,
        icon=set_pieces.ICONS[type(goal)],
        status=set_pieces.status(play, state),
        rule=set_pieces.rule(state),
        ending={"victory": goal.won, "defeat": goal.lost}.get(state.outcome or "", ""),
        square=None if state.captive else state.center,
        squares=runs(state.squares),
    )


def boss(play: Play, actor: Actor) -> BossView | None:
    """Return how a boss stands. A creature that only has a boss's numbers is shown as one with no phases."""
    state = actor.boss
    if state is None:
        return BossView("", 0, 0, False) if actor.kind.role == "boss" else None
    phase = phases.present_phase(play, actor)
    total = len(play.content.bosses[state.boss].phases)
    return BossView(phase.name if phase else "", state.phase, total, bool(state.attack) and actor.fate is None)


def announced(play: Play, secrets: bool) -> list[AnnouncedView]:
    world = play.world
    known = world.ground.inside if secrets else world.explored
    return [
        AnnouncedView(
            name=attack.name,
            text=set_pieces.attack_text(play.content, attack, announced_attacks.damage_dice(attack, boss.kind.level)),
            squares=runs(squares & known),
            caught=[
                actor.name
                for actor in world.present
                if announced_attacks.would_catch(boss, squares, actor) and vision.seen(play, actor)
            ],
        )
        for boss, attack, squares in announced_attacks.pending(play)
    ]
