from random import Random

import msgspec
from msgspec.structs import replace

from delve.games.adventurers.model.record_sheet import SavedTreasure, of_profile
from delve.table.registry import new_game
from delve.workshop.heroes import builder
from delve.workshop.heroes.builder import BuilderMove

MULTIVERSE, ADVENTURERS = new_game("multiverse"), new_game("adventurers")
ATTRIBUTES, PEOPLE, CLASS, TALENT, GEAR, STORY = range(6)


def wire(hero):
    return msgspec.json.decode(msgspec.json.encode(hero))


def veteran():
    """A Level 3 Elf, who took 1 Health and Nightsight again, with a part-used treasure and an invented one."""
    elf = of_profile(ADVENTURERS.content.profiles["elf"])
    charged = next(treasure for treasure in ADVENTURERS.content.treasures.values() if treasure.charges > 1)
    treasure = (
        SavedTreasure(item=charged.id, charges=1),
        SavedTreasure(name="Tin crown", text="Dented.", worth=5),
        "hornet_ring",
    )
    specials, traits = (*elf.specials, "nightsight"), {**elf.traits, "health": 3}
    return replace(elf, name="Maud", level=3, specials=specials, traits=traits, treasure=treasure)


class Builder:
    """Sends each move with the draft from the last, as the browser does."""

    def __init__(self, game=MULTIVERSE, hero=None, seed=0):
        self.game, self.rng = game, Random(seed)
        self.top = builder.apply_move(game, BuilderMove(hero and wire(hero)), self.rng)

    def move(self, step, **how):
        sent = {"draft": self.top.draft, "set_aside": self.top.set_aside, "step": step, **how}
        self.top = builder.apply_move(self.game, msgspec.convert(wire(sent), BuilderMove), self.rng)
        return self.top

    def take(self, step, *offers):
        return [self.move(step, take=offer) for offer in offers][-1]

    def offers(self, step):
        sections = self.move(step).sections
        dials = (offer for section in sections for dial in section.dials for offer in (dial.less, dial.more))
        return {offer.id: offer for offer in (*dials, *(offer for section in sections for offer in section.offers))}
