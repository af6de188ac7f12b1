"""This module fills the campaign's book from play. A card is found by its kind and name, so none is made twice."""

from delve.games.adventurers.model.card_rules import PlaceRules
from delve.games.adventurers.model.entries import MonsterKind
from delve.games.adventurers.model.world import Play
from delve.kernel.cards import Card, CardKind, by_name, filing
from delve.packs.card_rules import as_rules


def show(play: Play, kind: CardKind, card: str) -> None:
    """Let everybody read a card in the book."""
    play.notices.append(filing(Card(card, kind, ""), known=True))


def place_here(play: Play) -> tuple[str, ...]:
    """Return a link to the card of the place where the party is, if it has one."""
    visit = play.world.visits.get(play.world.here)
    return (by_name("place", visit.place.name),) if visit and visit.place else ()


def file_monster(play: Play, kind: MonsterKind, boss: bool, known: bool) -> None:
    rules = as_rules(kind, "id", "name", "text", "source") | ({"is_boss": True} if boss else {})
    play.notices.append(
        filing(Card(by_name("creature", kind.name), "creature", kind.name, kind.text, rules=rules), known)
    )


def file_seen(play: Play, name: str) -> None:
    play.notices.append(filing(Card(by_name("creature", name), "creature", name), known=True))


def file_place(play: Play, name: str, text: str, dangerous: bool, typed: bool = False) -> None:
    card = Card(by_name("place", name), "place", name, text, rules=as_rules(PlaceRules(dangerous=dangerous)))
    play.notices.append(filing(card, known=True, typed=typed))


def file_treasure(play: Play, name: str, text: str, worth: int) -> None:
    card = Card(by_name("thing", name), "thing", name, text, rules={"worth": worth})
    play.notices.append(filing(card, known=True, typed=True))
