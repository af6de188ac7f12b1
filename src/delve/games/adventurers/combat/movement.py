"""This module moves adventurers and monsters between distance bands (A15, A26, A29)."""

from delve.games.adventurers.core import effects, monster_behavior, pools
from delve.games.adventurers.core.health import audience
from delve.games.adventurers.core.trait_tests import RollTest, prepare
from delve.games.adventurers.model.characters import Adventurer, Monster
from delve.games.adventurers.model.events import HazardRolled, Moved
from delve.games.adventurers.model.world import MONSTERS, Frame, Play, RollFrame
from delve.kernel.prompts import Roll


def difficulty(play: Play, crossed: int) -> int | None:
    """Return the difficulty of a Move across so many bands, or None if it needs no test."""
    risky = play.world.area.risky
    if crossed == 0 or (crossed == 1 and not risky):
        return None
    return play.content.house.move[crossed - 1] + (risky and crossed > 1)


def arrive(play: Play, figure: Adventurer | Monster, to: int, success: bool = True) -> None:
    """Move a figure toward `to`. A failed Move still gains one band, unless one band was all that it tried for."""
    shift = to - figure.place
    if not success:
        shift = 0 if abs(shift) <= 1 else shift // abs(shift)
    if not shift:
        return
    figure.place, figure.moved = figure.place + shift, True
    others = play.world.foes if isinstance(figure, Adventurer) else monster_behavior.in_sight(play.world)
    beside = next((other.name for other in others if other.place == figure.place), "")
    play.emit(audience(figure), Moved(figure.name, shift, beside))


class Advance(Frame, tag="advance", frozen=True):
    """This frame makes an adventurer's Move in step 1 or, if `fast`, in step 5."""

    who: str
    fast: bool = False

    def run(self, play: Play) -> None:
        who = play.world.adventurer(self.who)
        to = who.plan.fast if self.fast else who.plan.to
        if not self.fast and (friend := play.world.find(who.plan.guards)):
            to = friend.place
        if to is None or to == who.place or who.held or not who.standing or not play.world.area.monsters:
            return None
        if self.fast:
            pools.spend_stake(play, who, 1, "fast")
        need = difficulty(play, abs(to - who.place))
        if need is None or (self.fast and who.grade("fast") == 2):
            return arrive(play, who, to)
        test = prepare(play, who, "move", "move", need, side_question=True)
        play.push(RollTest(test), Advanced(test, to))


class Advanced(Frame, tag="advanced", frozen=True):
    test: str
    to: int

    def run(self, play: Play) -> None:
        test = play.world.test(self.test)
        arrive(play, play.world.adventurer(test.who), self.to, test.success)


class MonsterMove(Frame, tag="prowl", frozen=True):
    """This frame makes a monster's Move in step 1 or, if `fast`, in step 5."""

    monster: str
    fast: bool = False

    def run(self, play: Play) -> None:
        world = play.world
        monster = world.monster(self.monster)
        if monster is None or monster.held or monster.health <= 0:
            return None
        if not self.fast and monster_behavior.should_flee(world, monster):
            return effects.remove(play, monster, "flees")
        to = monster_behavior.destination(world, monster)
        if to == monster.place or (self.fast and (monster.hidden or not pools.pay_for(play, monster, "fast"))):
            return None
        need = difficulty(play, abs(to - monster.place))
        if monster.hidden:
            # An open roll would give it away, so it creeps one band.
            arrive(play, monster, monster.place + (1 if to > monster.place else -1))
        elif need is None:
            arrive(play, monster, to)
        else:
            play.push(RollMonsterMove(monster.id, to, need))


class RollMonsterMove(RollFrame, tag="roll_prowl", frozen=True):
    monster: str
    to: int
    need: int

    def dice(self, play: Play) -> tuple[str, Roll]:
        return MONSTERS, Roll((6,))

    def on_rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        world = play.world
        if monster := world.monster(self.monster):
            pitch_black = all(adventurer.dark for adventurer in world.conscious) and not world.area.has("glow")
            move = 1 if pitch_black and "nightsight" not in monster.kind.specials else monster.kind.move
            play.emit(audience(monster), HazardRolled(monster.name, move, faces[0], need=self.need))
            arrive(play, monster, self.to, move + faces[0] >= self.need)
