"""This module lets a spellcaster add a detail with Magic (A23)."""

from collections.abc import Iterator

from msgspec.structs import replace

from delve.games.adventurers.core import odds, pools
from delve.games.adventurers.core.narration import open_narration
from delve.games.adventurers.core.trait_tests import RollTest, prepare
from delve.games.adventurers.model.characters import Adventurer
from delve.games.adventurers.model.world import Frame, Narration, Play
from delve.kernel.prompts import Answer, Option


def options(play: Play, who: Adventurer) -> Iterator[Option]:
    if who.grade("spellcasting"):
        for scale, need in enumerate(play.content.house.conjuring, 1):
            option = pools.priced(play, Conjure(scale), pools.casting_cost(play))
            yield replace(option, odds=(("magic", odds.chance_of(play.world, who, "magic", "conjure", need)),))


class Conjure(Answer, tag="conjure", frozen=True):
    """The adventurer tries to add a detail with Magic. In a fight, this is their deed for the turn and waits for step
    7.
    """

    scale: int

    def apply(self, play: Play, role: str) -> None:
        who = play.world.adventurer(role)
        plan = who.plan
        plan.deed, plan.by, plan.scale, plan.ready = "conjure", "magic", self.scale, True
        pools.set_aside(play, who, pools.casting_cost(play))
        if not play.world.fight:
            who.acted = False
            play.push(Conjuring(role))


class Conjuring(Frame, tag="conjuring", frozen=True):
    who: str

    def run(self, play: Play) -> None:
        who = play.world.adventurer(self.who)
        if who.plan.deed == "conjure" and who.standing:
            who.acted = True
            pools.spend_stake(play, who, pools.casting_cost(play), "spellcasting")
            test = prepare(play, who, "magic", "conjure", play.content.house.conjuring[who.plan.scale - 1])
            play.push(RollTest(test), Conjured(test, who.plan.scale))


class Conjured(Frame, tag="conjured", frozen=True):
    test: str
    scale: int

    def run(self, play: Play) -> None:
        world = play.world
        test = world.test(self.test)
        if test.success:
            open_narration(world, Narration(id=world.new_id(), narrator=test.who, who=test.who, scale=self.scale))
