"""This module lets Heroes take up and put down their exploration activities (M53 to M61)."""

from collections.abc import Iterator
from typing import ClassVar, Literal

from delve.games.multiverse.campaign import sites
from delve.games.multiverse.combat import conditions
from delve.games.multiverse.model.world import Actor, Play, swapped
from delve.games.multiverse.party import activity_cards
from delve.games.multiverse.stats import modifiers, states
from delve.kernel.prompts import Answer, Option


def _put_down(play: Play, hero: Actor, card: str) -> None:
    hero.cards = swapped(hero.cards, card)
    if card == "travel" and "push" in hero.cards:
        hero.cards = swapped(hero.cards, "push")
    if card == "stealth":
        for actor in play.world.party:
            if actor.role.startswith(hero.role):
                conditions.end(play, actor, "hidden")
        play.push(sites.Exposed())
    if card == "continue_casting":
        conditions.stop_sustaining(play, hero)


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
            hero.cards += (self.card,)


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
    full = sum(card != "push" for card in hero.cards) >= activity_cards.card_limit(play, hero)
    return (
        f"{hero.name} can do {activity_cards.card_limit(play, hero)} things at once. Put one down first."
        if full
        else None
    )


def options(play: Play, hero: Actor) -> Iterator[Option]:
    for card in activity_cards.deck(play, hero):
        for hold in (Hold(hero.id, card.id), Hold(hero.id, card.id, 2))[: 1 + (card.id == "travel")]:
            yield Option(hold, barred=_why_not_hold(play, hero, hold), on=hero.cards.count(card.id) >= hold.copy)


class SetPace(Answer, tag="set_pace", frozen=True):
    """Every Hero takes up this many of Travel, Travel and Push. Any room left goes back to their usual cards."""

    voted: ClassVar[bool] = False
    multiple: Literal[1, 2, 3]

    def apply(self, play: Play, role: str) -> None:
        for hero in play.world.heroes:
            travels = ["travel"] * min(self.multiple, 2)
            others = [card for card in dict.fromkeys((*hero.cards, *hero.stowed)) if card not in ("travel", "push")]
            hero.cards = (*travels, *others)[: activity_cards.card_limit(play, hero)]
            if self.multiple == 3:
                hero.cards += ("push",)


class Sneak(Answer, tag="sneak", frozen=True):
    """Every Hero takes up Stealth in place of their last card, or puts it down. Nobody lets a spell go for it."""

    voted: ClassVar[bool] = False

    def apply(self, play: Play, role: str) -> None:
        heroes = play.world.heroes
        if all("stealth" in hero.cards for hero in heroes):
            for hero in heroes:
                _put_down(play, hero, "stealth")
                spare = (card for card in activity_cards.usual_cards(play, hero) if card != "stealth")
                hero.cards = tuple(dict.fromkeys((*hero.cards, *spare)))[: activity_cards.card_limit(play, hero)]
            return
        for hero in (member for member in heroes if "stealth" not in member.cards):
            while len(hero.cards) >= activity_cards.card_limit(play, hero):
                _put_down(play, hero, min(reversed(hero.cards), key="continue_casting".__eq__))
            hero.cards += ("stealth",)
