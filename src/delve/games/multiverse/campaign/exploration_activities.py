"""This module runs exploration activities, which Heroes hold as cards for all to see (M53 to M61)."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from delve.games.multiverse.campaign import sites
from delve.games.multiverse.combat import conditions
from delve.games.multiverse.entries.adventures import Region
from delve.games.multiverse.entries.combat import Talent
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.stats import modifiers, states
from delve.kernel.prompts import Answer, Option

COMMON = ("aggression", "continue_casting", "forage", "on_alert", "on_the_defensive", "stealth", "travel", "push")
AT_ONCE = 2


def deck(play: Play, hero: Actor) -> list[Talent]:
    own = (talent for talent in modifiers.talents(play, hero) if talent.kind == "exploration")
    return [*map(play.content.talents.__getitem__, COMMON), *own]


def held(play: Play, hero: Actor) -> list[Talent]:
    return [] if states.is_unconscious(hero) else [play.content.talents[card] for card in hero.cards]


def card_limit(play: Play, hero: Actor) -> int:
    """Return how many cards a Hero can hold at once. Push does not count toward it."""
    return AT_ONCE + sum(talent.cards for talent in modifiers.talents(play, hero))


def on_the_road(play: Play) -> bool:
    journey = play.world.journey
    return bool(journey and journey.at and isinstance(journey.scene, Region))


def _usual(play: Play, hero: Actor) -> list[str]:
    own = {card.id for card in deck(play, hero)} - {"travel", "push"}
    liked = play.content.classes[hero.build.calling].cards if hero.build else ()
    return [card for card in dict.fromkeys((*liked, "on_alert", "on_the_defensive")) if card in own]


def deal(play: Play, hero: Actor) -> None:
    """Give a Hero its class's usual cards, and two Travels for the road. Outside an adventure nobody holds any."""
    hero.cards, hero.stowed = [], []
    if play.world.journey:
        usual = _usual(play, hero)
        hero.cards, hero.stowed = (
            usual[: card_limit(play, hero)],
            ["travel", "travel", *usual][: card_limit(play, hero)],
        )
        if on_the_road(play):
            swap(hero)


def swap(hero: Actor) -> None:
    hero.cards, hero.stowed = hero.stowed, hero.cards


def _put_down(play: Play, hero: Actor, card: str) -> None:
    hero.cards.remove(card)
    if card == "travel" and "push" in hero.cards:
        hero.cards.remove("push")
    if card == "stealth":
        for actor in play.world.party:
            if actor.role.startswith(hero.role):
                conditions.end(play, actor, "hidden")
        play.push(sites.Exposed())
    if card == "continue_casting":
        hero.sustaining = ""
        conditions.expire_timed(play)


class Hold(Answer, tag="hold", frozen=True):
    """A Hero takes a card up or puts it down. `copy` tells the two Travel cards apart."""

    actor: str
    card: str
    copy: Literal[1, 2] = 1

    def apply(self, play: Play, role: str) -> None:
        hero = play.world.actors[self.actor]
        if hero.cards.count(self.card) >= self.copy:
            _put_down(play, hero, self.card)
        else:
            hero.cards.append(self.card)


def _why_not_hold(play: Play, hero: Actor, hold: Hold) -> str | None:
    if states.is_unconscious(hero):
        return "The Unconscious use no exploration activities."
    if hero.cards.count(hold.card) >= hold.copy:
        return None
    if hold.card == "push":
        return None if hero.cards.count("travel") == 2 else "Push needs both Travel cards."
    if hold.card == "continue_casting" and not any(talent.casting for talent in modifiers.talents(play, hero)):
        return "Only a spellcaster can Continue Casting."
    if hold.copy > hero.cards.count(hold.card) + 1:
        return "Take the first Travel card first."
    full = sum(card != "push" for card in hero.cards) >= card_limit(play, hero)
    return f"{hero.name} can do {card_limit(play, hero)} things at once. Put one down first." if full else None


def options(play: Play, hero: Actor) -> Iterator[Option]:
    for card in deck(play, hero):
        for hold in (Hold(hero.id, card.id), Hold(hero.id, card.id, 2))[: 1 + (card.id == "travel")]:
            yield Option(hold, barred=_why_not_hold(play, hero, hold), on=hero.cards.count(card.id) >= hold.copy)


def travel_multiplier(hero: Actor) -> int:
    """Return how many times its Speed a Hero goes in a day (M59)."""
    return hero.cards.count("travel") + ("push" in hero.cards)


class SetPace(Answer, tag="set_pace", frozen=True):
    """Every Hero takes up this many of Travel, Travel and Push. Any room left goes back to their usual cards."""

    voted: ClassVar[bool] = False
    multiple: Literal[1, 2, 3]

    def apply(self, play: Play, role: str) -> None:
        for hero in play.world.heroes:
            travels = ["travel"] * min(self.multiple, 2)
            others = [card for card in dict.fromkeys((*hero.cards, *hero.stowed)) if card not in ("travel", "push")]
            hero.cards = [*travels, *others][: card_limit(play, hero)] + ["push"] * (self.multiple == 3)


class Sneak(Answer, tag="sneak", frozen=True):
    """Every Hero takes up Stealth in place of their last card, or puts it down. Nobody lets a spell go for it."""

    voted: ClassVar[bool] = False

    def apply(self, play: Play, role: str) -> None:
        heroes = play.world.heroes
        if all("stealth" in hero.cards for hero in heroes):
            for hero in heroes:
                _put_down(play, hero, "stealth")
                spare = (card for card in _usual(play, hero) if card != "stealth")
                hero.cards = list(dict.fromkeys((*hero.cards, *spare)))[: card_limit(play, hero)]
            return
        for hero in (member for member in heroes if "stealth" not in member.cards):
            while len(hero.cards) >= card_limit(play, hero):
                _put_down(play, hero, min(reversed(hero.cards), key="continue_casting".__eq__))
            hero.cards.append("stealth")
