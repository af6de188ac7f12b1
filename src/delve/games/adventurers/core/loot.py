"""This module handles finding treasure, taking it and passing it on."""

from collections.abc import Iterator

from delve.games.adventurers.model.characters import Adventurer, Item
from delve.games.adventurers.model.entries import Treasure
from delve.games.adventurers.model.events import Took
from delve.games.adventurers.model.world import Frame, Play
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import EVERYONE, PARTY


def make(play: Play, kind: Treasure) -> Item:
    return Item(play.world.new_id(), kind, kind.charges)


def scatter(play: Play, count: int) -> None:
    """Leave random treasure at the far side of the area."""
    world = play.world
    for _ in range(count):
        item = make(play, play.content.treasures[world.draw_least_used(list(play.content.treasures))])
        item.place = world.area.places - 1
        world.area.loot.append(item)


def receive(play: Play, who: Adventurer, item: Item, giver: str = "", found: bool = False) -> None:
    special = item.kind.special
    improved = special if special and who.grade(special) == 1 else None
    who.items.append(item)
    play.emit(EVERYONE, Took(who.name, item.kind.name, item.kind.icon, giver, improved, found))


def pick_up(play: Play, who: Adventurer, item: Item) -> None:
    play.world.area.loot.remove(item)
    receive(play, who, item, found=True)


def best_suited(party: list[Adventurer], kind: Treasure) -> Adventurer:
    def use_for_it(who: Adventurer) -> tuple[int, int]:
        fit = sum(amount * who.traits[trait] for trait, amount in kind.bonuses.items())
        if kind.special:
            fit += (0, 1, -9)[who.grade(kind.special)]
            if kind.special == "spellcasting":
                fit += who.traits["magic"]
        return fit, -len(who.items)

    return max(party, key=use_for_it)


def share_out(play: Play) -> None:
    """Give each unclaimed item to whoever has most use for it, so that nothing is left behind."""
    for item in list(play.world.area.loot):
        pick_up(play, best_suited(play.world.conscious, item.kind), item)


class PickingUp(Frame, tag="picking_up", frozen=True):
    """This frame has an item picked up in step 3 (A18). If several are beside it, the players say by whom."""

    item: str

    def _at_hand(self, play: Play) -> list[Adventurer]:
        """Return those who could pick the item up, with whoever has most use for it first."""
        item = next((item for item in play.world.area.loot if item.id == self.item), None)
        near = [who for who in play.world.party if item and who.free_to_act and who.place == item.place]
        best = best_suited(near, item.kind) if item and near else None
        return sorted(near, key=lambda who: who is not best)

    def waits(self, play: Play) -> bool:
        return len(self._at_hand(play)) > 1

    def prompts(self, play: Play) -> Iterator[Prompt]:
        yield Prompt(PARTY, "pick_up", self.item, tuple(Option(Take(self.item, who.id)) for who in self._at_hand(play)))

    def run(self, play: Play) -> None:
        for who in self._at_hand(play):
            Take(self.item).apply(play, who.id)


class Take(Answer, tag="take", frozen=True):
    """An item is picked up, by the adventurer who answers unless it is `to` go to another."""

    voted = False
    item: str
    to: str | None = None

    def apply(self, play: Play, role: str) -> None:
        item = next(item for item in play.world.area.loot if item.id == self.item)
        pick_up(play, play.world.adventurer(self.to or role), item)


class Give(Answer, tag="give", frozen=True):
    item: str
    to: str

    def apply(self, play: Play, role: str) -> None:
        giver = play.world.adventurer(role)
        item = next(item for item in giver.items if item.id == self.item)
        giver.items.remove(item)
        receive(play, play.world.adventurer(self.to), item, giver.name)
