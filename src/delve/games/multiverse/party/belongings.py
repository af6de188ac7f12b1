"""This module keeps a newcomer's belongings their own, until they have seen an adventure through with the party.

One who leaves before then takes back what they brought, from whoever has it, and is paid for what is gone. The kin of
one who dies claim only the rare items and the silver. What a newcomer spends on themselves is nobody else's debt.
"""

from collections import Counter
from typing import NamedTuple

from msgspec.structs import replace

from delve.games.multiverse.entries.combat import Gear, Item
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.model.world import Actor, Brought, Play, swapped
from delve.games.multiverse.party import membership, money, party_log
from delve.kernel.english import listed


class Claim(NamedTuple):
    goods: list[tuple[Actor, Gear]]
    silver: int
    firm: int = 0
    """This much of the silver is not for things that get used up, such as draughts."""
    estate: int = 0
    """A dead Hero's kin get this much silver in all, first from what is on the body."""


def record(hero: Actor) -> None:
    hero.brought = Brought(tuple(gear.item for gear in hero.gear), hero.silver)


def _held(hero: Actor) -> Counter[str]:
    return Counter(gear.item for gear in hero.gear)


def _own(hero: Actor) -> Counter[str]:
    return Counter(hero.brought.items if hero.brought else ())


def _worth(play: Play, items: Counter[str]) -> int:
    content = play.content
    return sum(
        hero_rules.sale_price(content.items[item], hero_rules.fresh_gear(content, item)) for item in items.elements()
    )


def spend(play: Play, hero: Actor, price: int, bought: Item | None = None) -> None:
    """Take silver that a Hero spends on themselves, their own first. What it mostly pays for is their own in turn."""
    hero.silver -= price
    if brought := hero.brought:
        own = max(0, min(price, brought.silver + _worth(play, _own(hero) - _held(hero))))
        items = (*brought.items, bought.id) if bought and 2 * own > price else brought.items
        hero.brought = Brought(items, brought.silver - own)


def everyone(play: Play) -> list[Actor]:
    """Return every Hero whose goods the party can call on: those sitting out and the dead too."""
    return [actor for actor in (*play.world.party, *play.world.bench) if actor.hero]


def common_goods(play: Play) -> list[tuple[Actor, Gear]]:
    """Return what the party can bargain with, which is all but what latecomers brought, whoever holds it."""
    latecomers, goods = money.latecomers(play), []
    withheld = sum((_own(hero) for hero in latecomers), Counter[str]())
    for hero in sorted(everyone(play), key=lambda hero: hero not in latecomers):
        for gear in hero.gear:
            if withheld[gear.item]:
                withheld[gear.item] -= 1
            else:
                goods.append((hero, gear))
    return goods


def claim(play: Play, hero: Actor) -> Claim:
    """Return what the party would have to hand over if this Hero left now."""
    if hero.brought is None:
        return Claim([], 0)
    content, dead = play.content, membership.gone_for_good(hero)
    missing = Counter(item for item in (_own(hero) - _held(hero)).elements() if content.items[item].rare or not dead)
    goods = []
    for friend in (actor for actor in everyone(play) if actor is not hero):
        spare = _held(friend) - _own(friend)
        for gear in reversed(friend.gear):
            if missing[gear.item] and spare[gear.item]:
                missing[gear.item], spare[gear.item] = missing[gear.item] - 1, spare[gear.item] - 1
                goods.append((friend, gear))
    sold = _worth(play, Counter(item for item in missing.elements() if not content.items[item].charges))
    short = hero.brought.silver - hero.silver
    if dead:
        # What was used up in the party's service is not held against it.
        return Claim(goods, max(0, sold + short), max(0, sold + short), max(0, sold + hero.brought.silver))
    short -= _worth(play, _held(hero) - _own(hero))
    return Claim(goods, max(0, _worth(play, missing) + short), max(0, sold + short))


def describe(play: Play, owed: Claim) -> str:
    names = [play.content.items[gear.item].name for _, gear in owed.goods]
    return listed([*names, *([f"{owed.silver} silver"] if owed.silver else [])]) if names or owed.silver else ""


def _others(play: Play, hero: Actor) -> list[Actor]:
    return [other for other in everyone(play) if other is not hero and other.fate is None]


def why_not_settle(play: Play, hero: Actor) -> str | None:
    """Say why the party cannot pay a Hero off. The last to leave has nobody to ask."""
    others = _others(play, hero)
    owed, held = claim(play, hero).firm, sum(other.silver for other in others)
    short = others and owed > held
    return f"{hero.name} is owed {owed} silver for what they brought, and the others have {held}." if short else None


def settle(play: Play, hero: Actor) -> None:
    """Hand a Hero's belongings back, and pay for the rest as far as the others can."""
    owed, others = claim(play, hero), _others(play, hero)
    paid = min(owed.silver, sum(other.silver for other in others))
    if taken := describe(play, Claim(owed.goods, paid)):
        party_log.log_note(play, "kin_claim" if membership.gone_for_good(hero) else "takes_back", hero.name, taken)
    for friend, gear in owed.goods:
        friend.gear = swapped(friend.gear[::-1], gear)[::-1]
        hero.gear += (replace(gear, attuned=False),)
    for _ in range(paid):
        max(others, key=lambda other: other.silver).silver -= 1
    hero.silver = min(hero.silver + paid, money.MAX_SILVER)


def send_home(play: Play, body: Actor) -> None:
    """Give a dead newcomer's kin the silver and rare items that they brought, and the price of any that were sold."""
    sent = min(body.silver, claim(play, body).estate)
    left = body.silver - sent
    settle(play, body)
    heirlooms = _own(body)
    body.silver, body.brought = left, None
    if sent:
        party_log.log_note(play, "sent_home", body.name, f"A purse of {sent} silver")
    for gear in body.gear:
        if heirlooms[gear.item] and play.content.items[gear.item].rare:
            heirlooms[gear.item] -= 1
            body.gear = swapped(body.gear, gear)
            party_log.log_note(play, "sent_home", body.name, play.content.items[gear.item].name)
