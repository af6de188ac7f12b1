"""This module handles the silver that the party pays or earns together."""

from delve.games.multiverse.model.campaign_events import Changed
from delve.games.multiverse.model.world import Actor, Play
from delve.kernel.seats import EVERYONE

MAX_SILVER = 1_000_000


def why_not_pay(play: Play, price: int) -> str | None:
    held = sum(hero.silver for hero in play.world.heroes)
    return f"It costs {price} silver, and the party has {held}." if price > held else None


def share(play: Play, amount: int, first: Actor | None = None) -> None:
    """Split a gain evenly, with any odd coins starting at `first`. Take a loss from the richest, coin by coin."""
    heroes = sorted(play.world.heroes, key=lambda hero: hero is not first)
    amount = max(amount, -sum(hero.silver for hero in heroes))
    if not (amount and heroes):
        return
    play.emit(EVERYONE, Changed("silver", amount))
    for _ in range(-amount):
        max(heroes, key=lambda hero: hero.silver).silver -= 1
    each, odd = divmod(max(amount, 0), len(heroes))
    for index, hero in enumerate(heroes):
        hero.silver = min(hero.silver + each + (index < odd), MAX_SILVER)
