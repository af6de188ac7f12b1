"""This module handles the silver that the party pays or earns together."""

from msgspec.structs import replace

from delve.games.multiverse.model.campaign_events import Changed
from delve.games.multiverse.model.world import Actor, Play
from delve.kernel.seats import EVERYONE

MAX_SILVER = 1_000_000


def latecomers(play: Play) -> list[Actor]:
    """Return the newcomers who did not set out on this adventure. There are none once nobody else is left alive."""
    world = play.world
    set_out = world.journey.set_out if world.journey else []
    heroes = [actor for actor in (*world.party, *world.bench) if actor.hero]
    late = [hero for hero in heroes if hero.brought and hero.id not in set_out]
    return late if set_out and any(hero.fate is None and hero not in late for hero in heroes) else []


def why_not_pay(play: Play, price: int) -> str | None:
    held = sum(hero.silver for hero in play.world.heroes)
    return f"It costs {price} silver, and the party has {held}." if price > held else None


def why_not_pay_for_peace(play: Play, price: int) -> str | None:
    """Say why the party cannot pay a demand, toward which the silver that latecomers brought does not count."""
    theirs = sum(max(0, hero.brought.silver) for hero in latecomers(play) if hero.brought and hero in play.world.party)
    held = max(0, sum(hero.silver for hero in play.world.heroes) - theirs)
    short = f"It costs {price} silver, and the party has {held}. What latecomers brought is their own."
    return short if theirs and price > held else why_not_pay(play, price)


def _collect(play: Play, amount: int) -> None:
    """Take coins from the richest, and a latecomer's own last. Those who set out together are not owed theirs back."""
    heroes, late = play.world.heroes, {hero.id: hero.brought.silver for hero in latecomers(play) if hero.brought}
    for _ in range(amount):
        payer = max(heroes, key=lambda hero: (hero.silver > 0, hero.silver - max(0, late.get(hero.id, 0))))
        if payer.brought and payer.id not in late and payer.silver <= payer.brought.silver:
            payer.brought = replace(payer.brought, silver=payer.brought.silver - 1)
        payer.silver -= 1


def share(play: Play, amount: int, first: Actor | None = None) -> None:
    """Split a gain evenly, with any odd coins starting at `first`. Take a loss from the richest, coin by coin."""
    heroes = sorted(play.world.heroes, key=lambda hero: hero is not first)
    amount = max(amount, -sum(hero.silver for hero in heroes))
    if not (amount and heroes):
        return
    play.emit(EVERYONE, Changed("silver", amount))
    _collect(play, -amount)
    each, odd = divmod(max(amount, 0), len(heroes))
    for index, hero in enumerate(heroes):
        hero.silver = min(hero.silver + each + (index < odd), MAX_SILVER)
