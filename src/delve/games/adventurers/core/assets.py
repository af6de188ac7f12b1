"""This module spends, as a fight begins, what the party's attempts have made ready for it."""

from delve.games.adventurers.core import effects
from delve.games.adventurers.model.characters import Modifier
from delve.games.adventurers.model.world import Play
from delve.kernel.english import midsentence
from delve.kernel.seats import EVERYONE
from delve.story.attempts import ledger
from delve.story.events import StoryTold

AMBUSH = Modifier("Prepared", 1)


def use(play: Play) -> None:
    """Give each adventurer a bonus for an ambush. A trap, or each ally, takes 1 Health from the healthiest foe."""
    world = play.world
    for asset in ledger.take_assets(play, "ally", "ambush", "trap") if world.foes else ():
        name = midsentence(asset.name)
        told = f"First blood goes to {name}." if asset.use == "ally" else f"Now is the time for {name}."
        play.emit(EVERYONE, StoryTold(told, read=True))
        if asset.use == "ambush":
            for who in (who for who in world.conscious if AMBUSH not in who.edges):
                who.edges.append(AMBUSH)
            continue
        for _ in range(asset.count):
            if foe := max(world.foes, key=lambda foe: foe.health, default=None):
                effects.wound_monster(play, foe, 1, None)
