"""This module keeps a newcomer's belongings their own, until they have seen an adventure through with the party.

One who leaves before then takes back what they brought, from whoever has it, and is paid for what is gone. The kin of
one who dies claim only the rare items.
"""

from collections import Counter
from typing import NamedTuple

from delve.games.multiverse.entries.combat import Gear
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.model.world import Actor, Brought, Play
from delve.games.multiverse.party import membership, money, party_log
from delve.kernel.english import listed


class Claim(NamedTuple):
    goods: list[tuple[Actor, Gear]]
    silver: int


def record(hero: Actor) -> None:
    hero.brought = Brought(tuple(gear.item for gear in hero.gear), hero.silver)


def _held(hero: Actor) -> Counter[str]:
    return Counter(gear.item for gear in hero.gear)


def _own(hero: Actor) -> Counter[str]:
    return Counter(hero.brought.items if hero.brought else ())


def claim(play: Play, hero: Actor) -> Claim:
    """Return what the party would have to hand over if this Hero left now."""
    if hero.brought is None:
        return Claim([], 0)
    content, dead = play.content, membership.gone_for_good(hero)
    missing = Counter(item for item in (_own(hero) - _held(hero)).elements() if content.items[item].rare or not dead)
    goods = []
    for friend in (actor for actor in (*play.world.party, *play.world.bench) if actor.hero and actor is not hero):
        spare = _held(friend) - _own(friend)
        for gear in reversed(friend.gear):
            if missing[gear.item] and spare[gear.item]:
                missing[gear.item], spare[gear.item] = missing[gear.item] - 1, spare[gear.item] - 1
                goods.append((friend, gear))

    def worth(items: Counter[str]) -> int:
        return sum(
            hero_rules.sale_price(content.items[item], hero_rules.fresh_gear(content, item))
            for item in items.elements()
        )

    if dead:
        # What was used up in the party's service is not held against it.
        sold = Counter(item for item in missing.elements() if not content.items[item].charges)
        return Claim(goods, max(0, worth(sold) - hero.silver))
    gained = worth(_held(hero) - _own(hero)) + hero.silver - hero.brought.silver
    return Claim(goods, max(0, worth(missing) - gained))


def describe(play: Play, owed: Claim) -> str:
    names = [play.content.items[gear.item].name for _, gear in owed.goods]
    return listed([*names, *([f"{owed.silver} silver"] if owed.silver else [])]) if names or owed.silver else ""


def _others(play: Play, hero: Actor) -> list[Actor]:
    return [other for other in play.world.heroes if other is not hero]


def why_not_settle(play: Play, hero: Actor) -> str | None:
    """Say why the party cannot pay a Hero off. The last to leave has nobody to ask."""
    others = [other for other in (*play.world.heroes, *play.world.bench) if other.hero and other is not hero]
    owed, held = claim(play, hero).silver, sum(other.silver for other in _others(play, hero))
    short = others and owed > held
    return f"{hero.name} is owed {owed} silver for what they brought, and the others have {held}." if short else None


def settle(play: Play, hero: Actor) -> None:
    """Hand a Hero's belongings back, and pay for the rest as far as the others can."""
    owed, others = claim(play, hero), _others(play, hero)
    paid = min(owed.silver, sum(other.silver for other in others))
    if taken := describe(play, Claim(owed.goods, paid)):
        party_log.log_note(play, "kin_claim" if membership.gone_for_good(hero) else "takes_back", hero.name, taken)
    for friend, gear in owed.goods:
        friend.gear[:] = [other for other in friend.gear if other is not gear]
        gear.attuned = False
        hero.gear.append(gear)
    for _ in range(paid):
        max(others, key=lambda other: other.silver).silver -= 1
    hero.silver = min(hero.silver + paid, money.MAX_SILVER)


def send_home(play: Play, body: Actor) -> None:
    """Give a dead newcomer's kin the rare items that they brought, or the price of those that were sold."""
    before = body.silver
    settle(play, body)
    heirlooms = _own(body)
    body.silver, body.brought = before, None
    for gear in list(body.gear):
        if heirlooms[gear.item] and play.content.items[gear.item].rare:
            heirlooms[gear.item] -= 1
            body.gear.remove(gear)
            party_log.log_note(play, "sent_home", body.name, play.content.items[gear.item].name)
