"""This module lets any player give the bots a simple order. It binds no person, and giving it again takes it back."""

from delve.games.adventurers.core import intentions
from delve.games.adventurers.model.characters import Adventurer
from delve.games.adventurers.model.events import OrderGiven
from delve.games.adventurers.model.world import OrderKind, PartyOrder, Play, World
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import EVERYONE


class GiveOrder(Answer, tag="give_order", frozen=True):
    """Hold, focus and guard replace one another, and last for the fight. Saving AP lasts until it is taken back."""

    kind: OrderKind
    target: str | None = None

    def stands(self, world: World) -> bool:
        if self.kind == "save":
            return world.saving_ap
        return world.fight is not None and world.fight.order == PartyOrder(self.kind, self.target)

    def apply(self, play: Play, role: str) -> None:
        world = play.world
        withdrawn = self.stands(world)
        if self.kind == "save":
            world.saving_ap = not withdrawn
        else:
            assert world.fight
            world.fight.order = None if withdrawn else PartyOrder(self.kind, self.target)
        target = world.figure(self.target)
        play.emit(
            EVERYONE, OrderGiven(world.adventurer(role).name, self.kind, target.name if target else "", withdrawn)
        )
        intentions.ask_to_review(world, "order", but=role)


def prompt(world: World, who: Adventurer) -> Prompt:
    orders = [GiveOrder("save")]
    if world.fight:
        focus = (GiveOrder("focus", foe.id) for foe in world.foes)
        orders = [GiveOrder("hold"), *focus, GiveOrder("guard", who.id), *orders]
    options = tuple(Option(order, on=order.stands(world)) for order in orders)
    return Prompt(who.id, "party_orders", options=options, blocking=False)
