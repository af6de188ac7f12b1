"""This module turns a card of the campaign's book into the Delve Master's answer that stages it."""

import re
from collections.abc import Iterator
from typing import Any, get_args

from msgspec.structs import replace

from delve.games.multiverse.encounter import lifecycle
from delve.games.multiverse.entries.card_rules import CreatureRules, PersonRules, PlaceRules, ThingRules
from delve.games.multiverse.entries.combat import SIDES, CreatureRole
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.heroes import creature_roles
from delve.games.multiverse.model.world import Play
from delve.games.multiverse.referee.staging import creatures, places, things
from delve.games.multiverse.validation import adventure_checks
from delve.games.multiverse.validation.vocabulary import VOCABULARY, effect_faults
from delve.kernel.cards import Card, CardKind, Placement
from delve.kernel.prompts import Answer, Refusal
from delve.packs.card_rules import CardRules, Staged, as_rules
from delve.packs.mistakes import FieldError, under

_TOWN = re.compile(r"\b(town|village|city|hamlet|settlement|port|market|outpost|inn|tavern)\b", re.IGNORECASE)
_LABELS = {
    "setting=story": "A scene with no map", "setting=settlement": "A settlement", "PlaceRules.encounter": "Its map",
    "PlaceRules.healer": "A healer's silver a day", "talk": "What can be asked", "ThingRules.item": "Works as",
    "CreatureRules.boss": "Phases of a boss", "PlaceRules.setting": "Where it is played",
    "PlaceRules.mark": "Mark to Gather Information", "false_rumors": "Rumors that are false",
    "ground": "The map, as it was explored",
}  # fmt: skip


def _complete(kind: CardKind, rules: dict[str, Any]) -> dict[str, Any]:
    """Give a creature with no Hits the usual numbers for its level and role."""
    if kind != "creature" or "hits" in rules:
        return rules
    level, role = rules.get("level"), rules.get("role")
    level = min(max(level, 0), creature_roles.TOP_LEVEL) if type(level) is int else 1
    usual = creature_roles.invent("", level, role if role and role in get_args(CreatureRole) else "brute")
    return as_rules(usual, "id", "name", "source") | rules


def _faults(content: Content, rules: object) -> Iterator[FieldError]:
    match rules:
        case PlaceRules():
            if rules.ground:
                yield from under(("ground",), adventure_checks.map_faults(content, rules.ground))
            for number, item in enumerate(map(content.items.__getitem__, rules.market or ())):
                if not item.price:
                    yield FieldError(("market", number), f"{item.name} has no price.", "Take it out of the market.")
        case PersonRules() if rules.wants and rules.wants == rules.hates:
            yield FieldError(("hates",), "They cannot want and hate the same thing.", "Change one of the two.")
        case CreatureRules():
            yield from effect_faults(rules)


CARD_RULES = CardRules(
    VOCABULARY._replace(labels={**VOCABULARY.labels, **_LABELS}),
    {"place": PlaceRules, "person": PersonRules, "creature": CreatureRules, "thing": ThingRules},
    _complete,
    _faults,
)


def _is_fighting(play: Play) -> bool:
    return play.world.phase in ("setup", "fighting")


def why_not_stage(play: Play, card: Card) -> str:
    world = play.world
    if card.kind == "thing":
        if things.carried(play, card.name):
            return "The party has it."
        return "" if world.heroes else "The party needs a Hero to carry it."
    if card.kind in ("faction", "thread") or (card.kind != "place" and _is_fighting(play)):
        return ""
    if _is_fighting(play) or world.phase == "ended":
        return "Finish the encounter first."
    if play.stack:
        return "Wait until the party has finished what it is doing."
    under_way = world.journey and not world.journey.ending
    return "" if under_way and card.kind != "creature" else lifecycle.why_not_begin(play) or ""


def _place(play: Play, card: Card, people: int) -> Staged[PlaceRules]:
    place: Staged[PlaceRules] = CARD_RULES.staged(play.content, card)
    if place.rules.setting:
        return place
    town = people > 1 or place.rules.market or _TOWN.search(" ".join((card.name, *card.tags, place.text)))
    return replace(place, rules=replace(place.rules, setting="settlement" if town else "story"))


def stage_card(play: Play, card: Card, linked: tuple[Card, ...], placement: Placement | None) -> Answer:
    if card.kind == "place":
        people = tuple(CARD_RULES.staged(play.content, other) for other in linked if other.kind == "person")
        return places.StagePlace(_place(play, card, len(people)), people)
    staged = CARD_RULES.staged(play.content, card)
    match card.kind:
        case "creature" if placement:
            side = next((side for side in SIDES if side == placement.side), None)
            if not play.world.mapped:
                raise Refusal("There is no map to put it on.")
            return creatures.StageCreature(staged, placement.square, side, placement.hidden)
        case "creature":
            return creatures.StageCreature(staged)
        case "thing":
            return things.GiveThing(staged)
        case "person" if not _is_fighting(play):
            return places.StagePerson(staged)
    return things.TellCard(card.kind, replace(staged, rules=None))


def revise_card(play: Play, old: Card, new: Card) -> Answer | None:
    """Return the answer that shows an edit on the stage, if the card is there."""
    journey = play.world.journey
    match new.kind:
        case "place" if journey and (id := places.scene_named(play, old.name)) and f"place/{old.name}" in journey.met:
            return places.RevisePlace(old.name, _place(play, new, len(journey.adventure.scenes[id].people)))
        case "person" if places.scenes_with(play, old.name):
            return places.RevisePerson(old.name, CARD_RULES.staged(play.content, new))
        case "creature" if creatures.actors_of(play, old.name):
            return creatures.ReviseCreature(old.name, CARD_RULES.staged(play.content, new))
        case "thing" if things.carried(play, old.name):
            return things.ReviseThing(old.name, CARD_RULES.staged(play.content, new))
    return None
