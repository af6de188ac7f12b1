"""This module turns a card of the campaign's book into the gamemaster's answer that stages it."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from delve.games.adventurers.combat import fleeing
from delve.games.adventurers.core import monster_roles
from delve.games.adventurers.expedition.exploring import is_exploring
from delve.games.adventurers.model.card_rules import CreatureRules, PersonRules, PlaceRules, ThingRules
from delve.games.adventurers.model.entries import Content
from delve.games.adventurers.model.world import Play
from delve.games.adventurers.referee import staging
from delve.games.adventurers.vocabulary import VOCABULARY, entry_faults
from delve.kernel.cards import Card, CardKind
from delve.kernel.prompts import Answer
from delve.packs.card_rules import CardRules, Staged, as_rules
from delve.packs.mistakes import FieldError

CHEAP = 60
"""A town with no list of its own sells what is used up and is worth this much at most."""
_LABELS = {
    "talk": "What can be asked", "ThingRules.treasure": "Works as", "is_boss": "It is a boss",
    "dangerous": "It is dangerous",
}  # fmt: skip


def _complete(kind: CardKind, rules: dict[str, Any]) -> dict[str, Any]:
    """Give a creature with no Health the usual numbers for its rank."""
    if kind != "creature" or "health" in rules:
        return rules
    ranks: tuple[monster_roles.Rank, ...] = ("minion", "elite")
    rank = "boss" if rules.get("is_boss") else next((rank for rank in ranks if rank == rules.get("rank")), None)
    return as_rules(monster_roles.invent("", rank or "regular", "brute"), "id", "name", "text", "source") | rules


def _faults(content: Content, rules: object) -> Iterator[FieldError]:
    if isinstance(rules, CreatureRules):
        yield from entry_faults(content, "monsters", rules)
    elif isinstance(rules, ThingRules) and (rules.worth or 0) < 0:
        yield FieldError(("worth",), "Nothing is worth less than nothing.", "Use 0 or more.")


CARD_RULES = CardRules(
    VOCABULARY._replace(labels={**VOCABULARY.labels, **_LABELS}),
    {"place": PlaceRules, "person": PersonRules, "creature": CreatureRules, "thing": ThingRules},
    _complete,
    _faults,
)


def why_not_stage(play: Play, card: Card) -> str:
    world = play.world
    if card.kind == "thing":
        if staging.carried(play, card.name):
            return "The party has it."
        return "" if world.living else "The party needs an adventurer to carry it."
    if card.kind in ("faction", "thread"):
        return ""
    if world.phase == "outside":
        return "Wait until the party goes back in, or ends its quest."
    if world.phase != "delving" and not play.stack:
        fit = world.party and len(world.living) == len(world.party)
        return "" if fit or card.kind != "creature" else "The party needs adventurers, and none of them dead."
    if is_exploring(play) or (card.kind == "person" and world.phase == "delving"):
        return ""
    if world.fight and card.kind == "creature":
        getting_away = any(isinstance(frame, fleeing.GetAway) for frame in play.stack)
        return "The party is getting away. Stage it once they have stopped." if getting_away else ""
    return "Finish the fight first." if world.fight else "Wait until the party has finished what it is doing."


def _with_its_market(play: Play, place: Staged[PlaceRules], people: int) -> Staged[PlaceRules]:
    """Give a town the usual market. It has no homebrew, which the party may not know of."""
    if place.rules.market is not None or place.rules.dangerous or people < 2:
        return place
    shipped = (kind for kind in VOCABULARY.built_in().treasures.values() if kind.id in play.content.treasures)
    wares = tuple(kind.id for kind in shipped if kind.use and kind.worth <= CHEAP)
    return replace(place, rules=replace(place.rules, market=wares))


def stage_card(play: Play, card: Card, linked: tuple[Card, ...]) -> Answer:
    staged = CARD_RULES.staged(play.content, card)
    match card.kind:
        case "place":
            people = tuple(CARD_RULES.staged(play.content, other) for other in linked if other.kind == "person")
            return staging.StagePlace(_with_its_market(play, staged, len(people)), people[: staging.MAX_PEOPLE])
        case "person":
            return staging.StagePerson(staged)
        case "creature":
            return staging.StageCreature(staged)
        case "thing":
            return staging.GiveThing(staged)
    return staging.TellCard(card.kind, staged)


def revise_card(play: Play, old: Card, new: Card) -> Answer | None:
    """Return the answer that shows an edit on the stage, if the card is there."""
    visits = play.world.visits.values()
    match new.kind:
        case "place" if there := [visit for visit in visits if visit.place and visit.place.name == old.name]:
            place = CARD_RULES.staged(play.content, new)
            return staging.RevisePlace(old.name, _with_its_market(play, place, len(there[0].people)))
        case "person" if any(person.name == old.name for visit in visits for person in visit.people):
            return staging.RevisePerson(old.name, CARD_RULES.staged(play.content, new))
        case "creature" if staging.monsters_of(play, old.name):
            return staging.ReviseCreature(old.name, CARD_RULES.staged(play.content, new))
        case "thing" if staging.carried(play, old.name):
            return staging.ReviseThing(old.name, CARD_RULES.staged(play.content, new))
    return None
