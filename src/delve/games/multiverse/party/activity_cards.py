"""This module deals the cards that stand for exploration activities, and says which a Hero holds (M53 to M61)."""

from delve.games.multiverse.entries.adventures import Region
from delve.games.multiverse.entries.combat import Talent
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.stats import modifiers, states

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


def usual_cards(play: Play, hero: Actor) -> list[str]:
    own = {card.id for card in deck(play, hero)} - {"travel", "push"}
    liked = play.content.classes[hero.build.calling].cards if hero.build else ()
    return [card for card in dict.fromkeys((*liked, "on_alert", "on_the_defensive")) if card in own]


def deal(play: Play, hero: Actor) -> None:
    """Give a Hero its class's usual cards, and two Travels for the road. Outside an adventure nobody holds any."""
    hero.cards = hero.stowed = ()
    if play.world.journey:
        usual = tuple(usual_cards(play, hero))
        hero.cards, hero.stowed = (
            usual[: card_limit(play, hero)],
            ("travel", "travel", *usual)[: card_limit(play, hero)],
        )
        if on_the_road(play):
            swap(hero)


def swap(hero: Actor) -> None:
    hero.cards, hero.stowed = hero.stowed, hero.cards


def travel_multiplier(hero: Actor) -> int:
    """Return how many times its Speed a Hero goes in a day (M59)."""
    return hero.cards.count("travel") + ("push" in hero.cards)
