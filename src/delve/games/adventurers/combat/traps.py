"""This module runs traps, which spring; obstacles, which wait for a volunteer; and wonders, which are optional."""

from collections.abc import Iterator

from delve.games.adventurers.combat.defense import RollBlow
from delve.games.adventurers.combat.turns import begin_encounter
from delve.games.adventurers.core import effects, odds, pools
from delve.games.adventurers.core.trait_tests import RollTest, magic_can_replace, prepare
from delve.games.adventurers.model.entries import Trait, Trap
from delve.games.adventurers.model.events import Told
from delve.games.adventurers.model.world import Blow, Frame, Play
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import EVERYONE, PARTY

MAGIC: Trait = "magic"


def spring(play: Play, trap: Trap) -> None:
    world = play.world
    play.emit(EVERYONE, Told(trap.text, icon=trap.icon))
    if trap.victims == "wonder":
        world.area.wonder = trap
        return None
    if not world.fight:
        begin_encounter(play)
    if trap.victims == "volunteer" and trap.approaches:
        return play.push(Obstacle(trap))
    victims = world.conscious
    if trap.victims != "all" and victims:
        victims = [world.rng().choice(victims)]
    if trap.attack is None:
        play.push(*(ObstacleTest(trap, who.id, 0) for who in victims))
    else:
        blow = Blow(name=trap.name, rating=trap.attack, harm=trap.failure, trap=trap, magic=trap.magic, ranged=True)
        play.push(RollBlow(blow, tuple(who.id for who in victims)))


def approaches(play: Play, trap: Trap) -> Iterator[Option]:
    """Yield an option for each approach and each standing adventurer.

    An approach tests the trait that it names. A spellcaster may turn to Magic once the dice are rolled, unless that
    trait is Strike or Shoot (A34), so a better chance with Magic is shown first.
    """
    world = play.world
    for number, approach in enumerate(trap.approaches):
        for who in world.party:
            if who.standing:
                own, by_magic = (
                    (trait, odds.chance_of(world, who, trait, "trap", approach.difficulty))
                    for trait in (approach.trait, MAGIC)
                )
                casts = magic_can_replace(world, who, approach.trait) and world.ap >= pools.casting_cost(play)
                yield Option(
                    Attempt(who.id, number), odds=(by_magic, own) if casts and by_magic[1] > own[1] else (own,)
                )


class Obstacle(Frame, tag="obstacle", frozen=True):
    trap: Trap

    def waits(self, play: Play) -> bool:
        return any(who.standing for who in play.world.party)

    def prompts(self, play: Play) -> Iterator[Prompt]:
        yield Prompt(PARTY, "obstacle", self.trap.id, tuple(approaches(play, self.trap)))


class Attempt(Answer, tag="attempt", frozen=True):
    who: str
    approach: int

    def apply(self, play: Play, role: str) -> None:
        area = play.world.area
        if isinstance(play.stack[-1], Obstacle):
            trap = play.pop(Obstacle).trap
        else:
            assert area.wonder
            trap, area.wonder = area.wonder, None
            begin_encounter(play)
        play.push(ObstacleTest(trap, self.who, self.approach))


class ObstacleTest(Frame, tag="braving", frozen=True):
    trap: Trap
    who: str
    approach: int

    def run(self, play: Play) -> None:
        who = play.world.adventurer(self.who)
        approach = self.trap.approaches[self.approach]
        if who.state == "conscious":
            test = prepare(play, who, approach.trait, "trap", approach.difficulty, self.trap.name)
            play.push(RollTest(test), ObstacleResult(self.trap, test))


class ObstacleResult(Frame, tag="braved", frozen=True):
    trap: Trap
    test: str

    def run(self, play: Play) -> None:
        trap, test = self.trap, play.world.test(self.test)
        who = play.world.adventurer(test.who)
        play.emit(EVERYONE, Told(trap.success_text if test.success else trap.failure_text, who.name, trap.icon))
        effects.apply(play, trap.success if test.success else trap.failure, who, who, trap.name)
