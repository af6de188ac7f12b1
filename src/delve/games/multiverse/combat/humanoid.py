"""The engine runs these Humanoid talents itself: standing, Interact, Seek, Hide, Escape and Climb."""

from typing import ClassVar

from msgspec.structs import replace

from delve.games.multiverse.combat import (
    actions,
    barred_doors,
    concealment,
    conditions,
    falling,
    health,
    movement,
    pathfinding,
    reactions,
)
from delve.games.multiverse.entries.combat import Gear, Size
from delve.games.multiverse.entries.states import STATES
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import DOOR, EXIT, OPEN_DOOR, painted
from delve.games.multiverse.model.world import Actor, Frame, HeldState, Play, swapped
from delve.games.multiverse.stats import modifiers, resolutions, states, vision
from delve.games.multiverse.stats.resolutions import Resolve, RollResultFrame
from delve.kernel.prompts import Answer

LITERS: dict[Size, int] = {"small": 6, "medium": 6, "large": 12, "huge": 24, "gargantuan": 60}
ROLLS_TO_PUT_OUT = 3
SEEK_RANGE = 8
CLIMB_MARK, CLIMB_SQUARES = 10, 3


class Basic(Answer, frozen=True):
    """The actor whose turn it is does a basic action, which costs one action of `talent`."""

    talent: ClassVar[str | None] = "interact"

    def apply(self, play: Play, role: str) -> None:
        actor = play.world.actors[play.world.active or ""]
        if self.talent:
            actions.spend(play, actor, self.talent)
        self.do(play, actor)

    def do(self, play: Play, actor: Actor) -> None:
        raise NotImplementedError


class StandUp(Basic, tag="stand_up", frozen=True):
    talent = "step"

    def do(self, play: Play, actor: Actor) -> None:
        if actor.condition("shocked"):
            actions.unhide(play, actor)
            play.push(*reactions.window(play, "risky", actor), Rising(actor.id), health.EssenceOrUnconscious(actor.id))
        else:
            play.push(Rising(actor.id))


class Rising(Frame, tag="rising", frozen=True):
    actor: str

    def run(self, play: Play) -> None:
        actor = play.world.actors[self.actor]
        if states.can_act(actor) and not pathfinding.why_not_leave_square(play, actor, "step"):
            conditions.end(play, actor, "prone")


class DropProne(Basic, tag="drop_prone", frozen=True):
    talent = None

    def do(self, play: Play, actor: Actor) -> None:
        conditions.gain(play, actor, HeldState(state="prone"))
        play.push(falling.CheckGround(actor.id))


class Door(Basic, tag="door", frozen=True):
    square: int

    def do(self, play: Play, actor: Actor) -> None:
        world = play.world
        opening = world.ground.sign(self.square) == DOOR
        if blocker := next((other for other in world.present if grid.has(other.body, self.square)), None):
            actions.unhide(play, blocker)
            return vision.log_happening(play, actor, "bumps", vision.name(play, blocker, actor))
        if opening and barred_doors.holds(play, actor, self.square):
            return None
        world.terrain = painted(world.terrain, self.square, OPEN_DOOR if opening else DOOR)
        return vision.log_happening(play, actor, "opens" if opening else "closes")


class Rouse(Basic, tag="rouse", frozen=True):
    target: str

    def do(self, play: Play, actor: Actor) -> None:
        sleeper = play.world.actors[self.target]
        vision.log_happening(play, actor, "rouses", vision.name(play, sleeper, actor))
        conditions.end(play, sleeper, "asleep")


class RollOut(Basic, tag="roll_out", frozen=True):
    def do(self, play: Play, actor: Actor) -> None:
        actor.progress["roll_out"] = actor.progress.get("roll_out", 0) + 1
        vision.log_happening(play, actor, "rolls")
        if actor.progress["roll_out"] >= ROLLS_TO_PUT_OUT:
            conditions.end(play, actor, "burning")


class Drench(Basic, tag="drench", frozen=True):
    target: str

    def do(self, play: Play, actor: Actor) -> None:
        target = play.world.actors[self.target]
        needed = LITERS[target.kind.size]
        for gear in water_containers(play, actor):
            poured = min(needed, gear.left)
            actor.gear = swapped(actor.gear, gear, replace(gear, left=gear.left - poured))
            needed -= poured
        vision.log_happening(play, actor, "drenches", vision.name(play, target, actor))
        conditions.end(play, target, "burning")


def water_containers(play: Play, actor: Actor) -> list[Gear]:
    return [gear for gear in actor.gear if play.content.items[gear.item].liters and not gear.useless]


class Drag(Basic, tag="drag", frozen=True):
    target: str

    def do(self, play: Play, actor: Actor) -> None:
        conditions.undrag(play, play.world.actors[self.target])
        actor.dragging = self.target
        vision.log_happening(play, actor, "drags", vision.name(play, play.world.actors[self.target], actor))


class LetGo(Basic, tag="let_go", frozen=True):
    talent = None

    def do(self, play: Play, actor: Actor) -> None:
        vision.log_happening(play, actor, "lets_go")
        conditions.release(play, actor)


class Flee(Basic, tag="flee", frozen=True):
    talent = "stride"

    def do(self, play: Play, actor: Actor) -> None:
        play.push(*reactions.window(play, "risky", actor), Fleeing(actor.id))


class Fleeing(Frame, tag="fleeing", frozen=True):
    """This frame takes a fleeing actor off the map.

    That leaves every foe's Reach, so they have had a chance to react.
    """

    actor: str

    def run(self, play: Play) -> None:
        actor = play.world.actors[self.actor]
        at_exit = actor.body & play.world.ground.of[EXIT]
        if not states.can_act(actor) or pathfinding.why_not_leave_square(play, actor, "stride") or not at_exit:
            return
        dragged = play.world.actors.get(actor.dragging or "")
        if dragged and actor.distance(dragged) <= 1:
            health.remove_from_play(play, dragged, "fled")
        play.push(health.RemoveFromPlay(actor.id, "fled"))


class Yield(Basic, tag="yield", frozen=True):
    talent = None

    def do(self, play: Play, actor: Actor) -> None:
        health.remove_from_play(play, actor, "surrendered")


class Seek(Basic, tag="seek", frozen=True):
    """A Seek is always one secret roll, whether or not there is anything to find."""

    talent = "seek"

    def do(self, play: Play, actor: Actor) -> None:
        vision.log_happening(play, actor, "seeks")
        resolution = resolutions.prepare(play, actor, "Seek", "awareness", 0, "seek", secret=True)
        play.push(Resolve(actor.id, None, resolution), SeekResult(actor=actor.id))


class SeekResult(RollResultFrame, tag="sought", frozen=True, kw_only=True):
    actor: str

    def run(self, play: Play) -> None:
        world, score = play.world, self.score
        actor = world.actors[self.actor]
        near = world.ground.view(actor.square, actor.size, SEEK_RANGE)
        for other in world.present:
            if other.side != actor.side and other.body & near and score >= 10 + other.attribute("agility"):
                if other.for_players and (hiding := other.condition("hidden")):
                    # Its player must not learn of the secret roll.
                    other.conditions = swapped(other.conditions, hiding, replace(hiding, amount=0))
                else:
                    actions.unhide(play, other)
        for thing in concealment.within(play, actor, SEEK_RANGE) if actor.for_players else ():
            concealment.reveal_if_noticed(play, thing, score)


class Sustain(Basic, tag="sustain", frozen=True):
    """The caster makes its spell last through the next round."""

    talent = "continue_casting"

    def do(self, play: Play, actor: Actor) -> None:
        vision.log_happening(play, actor, "sustains", play.content.talents[actor.sustaining].name)
        conditions.sustain(play, actor)


class Hide(Basic, tag="hide", frozen=True):
    talent = "hide"

    def do(self, play: Play, actor: Actor) -> None:
        vision.log_happening(play, actor, "hides")
        resolution = resolutions.prepare(play, actor, "Hide", "agility", 0, "hide", secret=True)
        play.push(Resolve(actor.id, None, resolution), HideResult(actor=actor.id))


class HideResult(RollResultFrame, tag="hid", frozen=True, kw_only=True):
    """This frame gives Hidden however the die fell, so the player cannot tell.

    It works on those whom the total fools.
    """

    actor: str

    def run(self, play: Play) -> None:
        conditions.gain(play, play.world.actors[self.actor], HeldState(state="hidden", amount=self.score))


def escape_resolution(play: Play, actor: Actor) -> "resolutions.Resolution":
    """Return the resolution to Escape, keyed to the best of the attributes that the state allows (M34, M40)."""
    bond = states.bond(actor)
    assert bond
    assert bond.state
    attribute = max(STATES[bond.state].escape_by, key=actor.attribute)
    return resolutions.prepare(play, actor, "Escape", attribute, bond.mark)


class Escape(Basic, tag="escape", frozen=True):
    talent = "escape"

    def do(self, play: Play, actor: Actor) -> None:
        play.push(Resolve(actor.id, None, escape_resolution(play, actor)), EscapeResult(actor=actor.id))


class EscapeResult(RollResultFrame, tag="struggled", frozen=True, kw_only=True):
    actor: str

    def run(self, play: Play) -> None:
        actor = play.world.actors[self.actor]
        bond = states.bond(actor)
        if self.succeeded:
            conditions.end_where(play, actor, lambda condition: condition is bond)


def climb_resolution(play: Play, actor: Actor) -> "resolutions.Resolution":
    return resolutions.prepare(play, actor, "Climb", "might", CLIMB_MARK)


class Climb(Basic, tag="climb", frozen=True):
    talent = "climb"

    def do(self, play: Play, actor: Actor) -> None:
        if squares := max(modifiers.speed(play, actor, "climb"), modifiers.speed(play, actor, "fly")):
            return _ascend(play, actor, squares)
        return play.push(Resolve(actor.id, None, climb_resolution(play, actor)), ClimbResult(actor=actor.id))


class ClimbResult(RollResultFrame, tag="climbed", frozen=True, kw_only=True):
    actor: str

    def run(self, play: Play) -> None:
        actor = play.world.actors[self.actor]
        if not states.can_act(actor):
            return
        if self.succeeded and actor.below:
            _ascend(play, actor, 2 * CLIMB_SQUARES if self.result == "crit" else CLIMB_SQUARES)
        elif self.result == "fumble" and 0 < actor.below < falling.depth(play, actor):
            falling.start(play, actor)


def _ascend(play: Play, actor: Actor, squares: int) -> None:
    if squares < actor.below:
        actor.below -= squares
        return vision.log_happening(play, actor, "climbs")
    vision.log_happening(play, actor, "climbs_out")
    return movement.arrive(play, actor, falling.foothold(play, actor))
