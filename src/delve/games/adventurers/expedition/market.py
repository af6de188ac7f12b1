"""This module sells treasure at a campaign's home, and trades it in a town that is on the stage (house rule)."""

from collections.abc import Iterator

from delve.games.adventurers.core import loot
from delve.games.adventurers.model.characters import Adventurer, Item
from delve.games.adventurers.model.events import GoldChanged
from delve.games.adventurers.model.world import Play
from delve.kernel.prompts import Answer, Option, Prompt
from delve.kernel.seats import EVERYONE
from delve.story import campaign

CARRIED = 3
"""An adventurer sets out with this many treasures at most."""


def change_gold(play: Play, amount: int, sold: tuple[str, ...] = ()) -> None:
    if amount := max(amount, -play.world.gold):
        play.world.gold += amount
        play.emit(EVERYONE, GoldChanged(amount, play.world.gold, sold))


def price(item: Item) -> int:
    """Return what an item sells for. Only a valuable, which does nothing, fetches all that it is worth."""
    return item.kind.worth if _is_a_valuable(item) else item.kind.worth // 2


def _is_a_valuable(item: Item) -> bool:
    return not (item.kind.special or item.kind.bonuses or item.kind.use)


def _for_sale(play: Play, who: Adventurer) -> list[Item]:
    """Return what an adventurer could sell, the cheapest first. What a newcomer brought is not the town's to have."""
    return sorted((item for item in who.items if item.id not in play.world.heirlooms), key=lambda item: item.kind.worth)


def _sell(play: Play, items: list[Item]) -> None:
    for who in play.world.party:
        who.items = [item for item in who.items if item not in items]
    change_gold(play, sum(map(price, items)), tuple(item.kind.name for item in items))


def sell_valuables(play: Play) -> None:
    if campaign.arc_of(play):
        _sell(play, [item for who in play.world.party for item in _for_sale(play, who) if _is_a_valuable(item)])


def surplus(play: Play, who: Adventurer) -> list[Item]:
    return _for_sale(play, who)[: max(0, len(who.items) - CARRIED)]


def sell_surplus(play: Play) -> None:
    """Sell the cheapest of whatever an adventurer cannot take along, if the player has not chosen."""
    _sell(play, [item for who in play.world.party for item in surplus(play, who)])


class Sell(Answer, tag="sell", frozen=True):
    item: str

    def apply(self, play: Play, role: str) -> None:
        _sell(play, [item for item in play.world.adventurer(role).items if item.id == self.item])


def prompts(play: Play) -> Iterator[Prompt]:
    for who in play.world.living if campaign.arc_of(play) else ():
        if options := tuple(Option(Sell(item.id)) for item in _for_sale(play, who)):
            yield Prompt(who.id, "sell", options=options, blocking=False, lasting=True)


class Buy(Answer, tag="buy", frozen=True):
    ware: str

    def apply(self, play: Play, role: str) -> None:
        kind = play.content.treasures[self.ware]
        change_gold(play, -kind.worth)
        loot.receive(play, play.world.adventurer(role), loot.make(play, kind))


def trade_prompts(play: Play, wares: tuple[str, ...]) -> Iterator[Prompt]:
    """Yield each adventurer's prompt at a town's market. The gold is the whole party's."""
    gold, treasures = play.world.gold, play.content.treasures
    buying = [
        Option(Buy(ware), barred=f"The party has {gold} gold." if treasures[ware].worth > gold else None)
        for ware in dict.fromkeys(wares)
        if ware in treasures
    ]
    for who in play.world.conscious:
        selling = (Option(Sell(item.id)) for item in _for_sale(play, who))
        if options := (*buying, *selling):
            yield Prompt(who.id, "trade", options=options, blocking=False, lasting=True)
