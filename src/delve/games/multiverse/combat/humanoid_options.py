"""This module says when each Humanoid talent is offered, and why it is barred. A bot asks about one kind at a time."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache

from delve.games.multiverse.combat import actions, conditions, humanoid, objectives, pathfinding
from delve.games.multiverse.entries.states import State
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import COVER, DOOR, EXIT, OPEN_DOOR
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.stats import positions, states, vision
from delve.games.multiverse.stats.positions import RECENT, Figure, Position
from delve.kernel.prompts import Option

Offers = Iterable[tuple["humanoid.Basic", str | None]]


def _stand_up(play: Play, actor: Actor) -> Offers:
    return (
        [(humanoid.StandUp(), pathfinding.why_not_leave_square(play, actor, "step"))]
        if actor.condition("prone")
        else ()
    )


def _drop_prone(play: Play, actor: Actor) -> Offers:
    return () if actor.condition("prone") else [(humanoid.DropProne(), None)]


def _escape(play: Play, actor: Actor) -> Offers:
    return [(humanoid.Escape(), None)] if states.bond(actor) else ()


def _climb(play: Play, actor: Actor) -> Offers:
    if actor.below:
        prone = "Prone: stand up first." if actor.condition("prone") else None
        yield humanoid.Climb(), pathfinding.why_not_leave_square(play, actor, "climb") or prone


def _roll_out(play: Play, actor: Actor) -> Offers:
    if actor.condition("burning"):
        yield humanoid.RollOut(), None if actor.condition("prone") else "Drop Prone first."


def _let_go(play: Play, actor: Actor) -> Offers:
    return [(humanoid.LetGo(), None)] if actor.dragging or conditions.held_by(play, actor) else ()


def _sustain(play: Play, actor: Actor) -> Offers:
    return [(humanoid.Sustain(), None)] if conditions.sustained_effects(play, actor) else ()


def _seek(play: Play, actor: Actor) -> Offers:
    return [(humanoid.Seek(), None)]


def _hide(play: Play, actor: Actor) -> Offers:
    yield humanoid.Hide(), "There is nowhere to Hide here, in a foe's plain sight." if _exposed(play, actor) else None


def _exposed(play: Play, actor: Actor) -> bool:
    """Say whether there is nowhere to Hide: no cover or undergrowth at hand, no darkness, and a known
    foe has a line.
    """
    ground = play.world.ground
    if ground.around(actor.body) & (ground.of[COVER] | ground.of[";"]) or not actor.body & vision.lit(
        positions.of(play)
    ):
        return False
    foes = (foe for foe in vision.known_to(play, actor) if foe.opposes(actor) and foe.fate is None)
    return any(
        not states.is_unconscious(foe) and positions.within(play.world.ground, foe, actor, grid.SIGHT) for foe in foes
    )


def _flee(play: Play, actor: Actor) -> Offers:
    at_exit = actor.body & play.world.ground.of[EXIT]
    yield (
        humanoid.Flee(),
        pathfinding.why_not_leave_square(play, actor, "stride") if at_exit else "Reach a way out first.",
    )


def _yield(play: Play, actor: Actor) -> Offers:
    return [(humanoid.Yield(), None)] if not actor.for_players and actor.side != "heroes" else ()


def _doors(play: Play, actor: Actor) -> Offers:
    ground = play.world.ground
    if actor.kind.humanoid and not actor.below:
        for square in grid.squares((ground.of[DOOR] | ground.of[OPEN_DOOR]) & ground.at_hand(actor.square, actor.size)):
            taken = grid.has(
                pathfinding.bodies(other for other in vision.known_to(play, actor) if other.fate is None), square
            )
            yield humanoid.Door(square), "Somebody is in the doorway." if taken else None


def in_need(play: Play, actor: Actor) -> list[Actor]:
    """Return those beside the actor who are in a state that it could help with."""
    position, figure = positions.locate(play, actor)
    stricken = _stricken(position) if actor.kind.humanoid else ()
    return [
        play.world.actors[other.id]
        for other in stricken
        if positions.within(position.ground, figure, other, 1) and other in vision.known_figures(position, figure)
    ]


@lru_cache(maxsize=RECENT)
def _stricken(position: Position) -> list[Figure]:
    alive = [figure for figure in position.standing if figure.conditions and figure.fate is None]
    return [figure for figure in alive if figure.unconscious or figure.block.condition("burning")]


def _beside(play: Play, actor: Actor, state: State) -> list[Actor]:
    return [other for other in in_need(play, actor) if other.condition(state)]


def _rouse(play: Play, actor: Actor) -> Offers:
    return [(humanoid.Rouse(other.id), None) for other in _beside(play, actor, "asleep")]


def _drench(play: Play, actor: Actor) -> Offers:
    for other in _beside(play, actor, "burning"):
        needed = humanoid.LITERS[other.kind.size]
        enough = sum(gear.left for gear in humanoid.water_containers(play, actor)) >= needed
        yield humanoid.Drench(other.id), None if enough else f"That takes {needed} liters of water."


def _drag(play: Play, actor: Actor) -> Offers:
    for other in in_need(play, actor):
        if states.is_unconscious(other) and actor.dragging != other.id and other.below == actor.below:
            yield humanoid.Drag(other.id), None if other.size <= actor.size else "It is too large to drag."


# By the answer's tag, in the order in which they are listed.
_OFFERS: dict[object, Callable[[Play, Actor], Offers]] = {
    "stand_up": _stand_up, "drop_prone": _drop_prone, "escape": _escape, "climb": _climb, "roll_out": _roll_out,
    "let_go": _let_go, "sustain": _sustain, "seek": _seek, "hide": _hide, "flee": _flee, "yield": _yield,
    "door": _doors, "rouse": _rouse, "drench": _drench, "drag": _drag, "work": objectives.work_offers,
}  # fmt: skip


def options(play: Play, actor: Actor, kind: "type[humanoid.Basic] | None" = None) -> Iterator[Option]:
    for offers in [_OFFERS[kind.__struct_config__.tag]] if kind else _OFFERS.values():
        for answer, reason in offers(play, actor):
            unable = actions.why_not_act(actor, answer.talent) if answer.talent else actions.why_not_spend(actor, "")
            yield Option(answer, barred=unable or reason)
