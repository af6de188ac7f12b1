"""This module buys, sells, gives, wears and attunes. An answer names an item by its index in the gear and its id."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from delve.games.multiverse.combat import health
from delve.games.multiverse.entries.adventures import Settlement
from delve.games.multiverse.entries.combat import Gear, Item
from delve.games.multiverse.entries.heroes import MAX_GEAR
from delve.games.multiverse.heroes import hero_rules
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.party import belongings, membership, money, party_log, rations
from delve.games.multiverse.stats import modifiers, states
from delve.kernel.prompts import Answer, Option, Refusal

MAX_DAYS_OF_FOOD = 10


class Handling(Answer, frozen=True):
    actor: str
    index: int
    item: str

    def apply(self, play: Play, role: str) -> None:
        hero = play.world.actors[self.actor]
        self.do(play, hero, hero.gear[self.index], hero_rules.as_carried(play.content, hero.gear[self.index]))

    def do(self, play: Play, hero: Actor, gear: Gear, item: Item) -> None:
        raise NotImplementedError

    def put_in_its_place(self, hero: Actor, *gear: Gear) -> None:
        """Take the piece that is being handled out of the Hero's gear, and leave this gear, or none, where it was."""
        hero.gear = *hero.gear[: self.index], *gear, *hero.gear[self.index + 1 :]


class Sell(Handling, tag="sell", frozen=True):
    def do(self, play: Play, hero: Actor, gear: Gear, item: Item) -> None:
        self.put_in_its_place(hero)
        hero.silver = min(hero.silver + hero_rules.sale_price(item, gear), money.MAX_SILVER)
        party_log.log_note(play, "sells", hero.name, item.name, str(hero_rules.sale_price(item, gear)))


class Discard(Handling, tag="discard", frozen=True):
    def do(self, play: Play, hero: Actor, gear: Gear, item: Item) -> None:
        self.put_in_its_place(hero)
        party_log.log_note(play, "drops", hero.name, item.name)


class Hand(Handling, tag="hand", frozen=True):
    to: str

    def do(self, play: Play, hero: Actor, gear: Gear, item: Item) -> None:
        friend = play.world.actors[self.to]
        self.put_in_its_place(hero)
        friend.gear += (replace(gear, attuned=False),)
        party_log.log_note(play, "gives", hero.name, item.name, friend.name)


class Wear(Handling, tag="wear", frozen=True):
    def do(self, play: Play, hero: Actor, gear: Gear, item: Item) -> None:
        self.put_in_its_place(hero)
        hero.gear = gear, *hero.gear
        party_log.log_note(play, "wears", hero.name, item.name)


class Attune(Handling, tag="attune", frozen=True):
    """Attuning takes 1 Essence now and at each daily preparations. Ending it gives none back (M05)."""

    def do(self, play: Play, hero: Actor, gear: Gear, item: Item) -> None:
        gear = replace(gear, attuned=not gear.attuned)
        self.put_in_its_place(hero, gear)
        party_log.log_note(play, "attunes" if gear.attuned else "releases", hero.name, item.name)
        health.lose_essence(play, hero, 1 if gear.attuned else 0)


class Buy(Answer, tag="buy", frozen=True):
    actor: str
    item: str

    def apply(self, play: Play, role: str) -> None:
        hero, item = play.world.actors[self.actor], play.content.items[self.item]
        belongings.spend(play, hero, item.price, item)
        hero.gear += (hero_rules.fresh_gear(play.content, item.id),)
        party_log.log_note(play, "buys", hero.name, item.name, str(item.price))


class Provision(Answer, tag="provision", frozen=True):
    """The party buys a day's food for everyone, at a silver a head."""

    def apply(self, play: Play, role: str) -> None:
        money.share(play, -rations.rations_needed(play))
        rations.change_food(play, rations.rations_needed(play))


def provisioning(play: Play) -> Option:
    full = play.world.current_adventure.food >= MAX_DAYS_OF_FOOD * rations.rations_needed(play)
    return Option(
        Provision(),
        barred="The party can carry no more food." if full else money.why_not_pay(play, rations.rations_needed(play)),
    )


class Pay(Answer, tag="pay", frozen=True):
    to: str
    silver: Annotated[int, Meta(ge=1, le=money.MAX_SILVER)]

    def apply(self, play: Play, role: str) -> None:
        hero = membership.hero_of(play, role)
        friend = next((member for member in play.world.heroes if member.id == self.to and member is not hero), None)
        if hero is None or friend is None:
            raise Refusal("Pick another Hero of the party.")
        if self.silver > hero.silver:
            raise Refusal(f"{hero.name} has only {hero.silver} silver.")
        hero.silver, friend.silver = hero.silver - self.silver, min(friend.silver + self.silver, money.MAX_SILVER)
        party_log.log_note(play, "gives", hero.name, f"{self.silver} silver", friend.name)


def why_not_carry(play: Play, hero: Actor, item: Item) -> str | None:
    too_much = states.mass(play, hero) + item.mass > 2 * states.carrying(hero) or len(hero.gear) >= MAX_GEAR
    return f"{hero.name} could not move with that as well." if too_much else None


def trades(play: Play, hero: Actor) -> Iterator[Option]:
    """Yield the options that cannot be taken back: buying, selling, giving and discarding."""
    journey = play.world.journey
    market = journey.scene.market if journey and isinstance(journey.scene, Settlement) else ()
    for item in map(play.content.items.__getitem__, dict.fromkeys(market)):
        dear = f"It costs {item.price} silver, and {hero.name} has {hero.silver}." if item.price > hero.silver else None
        yield Option(Buy(hero.id, item.id), barred=dear or why_not_carry(play, hero, item))
    for index, gear in enumerate(hero.gear):
        item = play.content.items[gear.item]
        if market:
            yield Option(
                Sell(hero.id, index, item.id),
                barred=None if hero_rules.sale_price(item, gear) else "Nobody would pay for it.",
            )
        for friend in (member for member in play.world.heroes if member is not hero):
            yield Option(Hand(hero.id, index, item.id, friend.id), barred=why_not_carry(play, friend, item))
        yield Option(Discard(hero.id, index, item.id))


def uses(play: Play, hero: Actor) -> Iterator[Option]:
    for index, gear in enumerate(hero.gear):
        item = play.content.items[gear.item]
        if item.armor and not gear.useless and gear is not modifiers.worn(play, hero):
            yield Option(Wear(hero.id, index, item.id))
        if item.attune and not gear.useless:
            spent = not gear.attuned and hero.essence < 2
            yield Option(
                Attune(hero.id, index, item.id), barred="It takes 1 Essence, and never the last." if spent else None
            )
