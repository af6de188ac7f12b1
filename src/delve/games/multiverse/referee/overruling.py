"""This module lets a Delve Master overrule numbers, and put them back.

A number becomes exactly what was typed, as the sheet shows it at that moment. For a pool, such as Hits, that is all.
For the rest, `Actor.overruled` keeps the difference, so states, gear and levels go on counting and it can be taken off.
"""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta
from msgspec.structs import replace

from delve.games.multiverse.combat import health
from delve.games.multiverse.entries.combat import ATTRIBUTES, Attribute, SpeedKind
from delve.games.multiverse.model.events import Ruled
from delve.games.multiverse.model.stat_block import stat_block
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.stats import modifiers, vision
from delve.kernel.prompts import Answer, Option, Refusal
from delve.kernel.seats import REFEREE_ONLY

Number = (
    Literal["hits", "full_hits", "essence", "heroics", "actions", "attacks", "armor", "speed", "silver"] | Attribute
)
STRIDING: tuple[SpeedKind, ...] = ("land", "burrow", "fly")
"""A Stride uses the best of these (M07), so overruling Speed sets each of them that the creature has."""
MAX_HITS, MAX_SCORE = 999, 100


def label(actor: Actor, number: Number) -> str:
    return f"{actor.name}'s {number.replace('_', ' ').title()}"


def _is_secret(actor: Actor, number: Number) -> bool:
    return actor.kind.mystery and number in ("hits", "full_hits")


def _log(play: Play, actor: Actor, number: Number, event: Ruled) -> None:
    if _is_secret(actor, number):
        play.emit(REFEREE_ONLY, event)
    else:
        vision.emit_about(play, actor, event)


def _note_change(actor: Actor, key: str, change: int) -> None:
    others = {name: amount for name, amount in actor.overruled.items() if name != key}
    difference = actor.overruled.get(key, 0) + change
    actor.overruled = others | {key: difference} if difference else others


def _set_full_hits(actor: Actor, hits: int) -> None:
    actor.kind, actor.hits = replace(actor.kind, hits=hits), min(actor.hits, hits)


def _set_attribute(actor: Actor, attribute: Attribute, score: int) -> None:
    actor.kind = replace(actor.kind, attributes={**actor.kind.attributes, attribute: score})


class Overrule(Answer, tag="overrule", frozen=True):
    actor: str
    number: Number
    value: Annotated[int, Meta(ge=0, le=999)]

    def apply(self, play: Play, role: str) -> None:
        actor, number, new = play.world.actors.get(self.actor), self.number, self.value
        if actor is None or (actor.fate and not (number == "hits" and actor.corpse)):
            raise Refusal("Pick a creature that is in play.")
        kind = actor.kind
        least = 1 if number == "full_hits" else 0
        most = {"hits": kind.hits, "full_hits": MAX_HITS, "silver": 999, "actions": 9, "speed": 24}.get(number, 50)
        if not least <= new <= most:
            raise Refusal(f"That number can be from {least} to {most}.")
        if number == "armor" and "armor" in kind.lacks:
            raise Refusal(f"{actor.name} has no Armor to overrule.")
        _log(play, actor, number, Ruled("number", label(actor, number), new=str(new)))
        match number:
            case "hits" if actor.corpse:
                if new:
                    health.revive(play, actor, new)
            case "hits" if _is_secret(actor, number) and new and actor.hits:
                actor.hits = new
            case "hits":
                health.heal(play, actor, new - actor.hits)
                health.harm(play, actor, actor.hits - new)
            case "full_hits":
                _note_change(actor, number, new - kind.hits)
                _set_full_hits(actor, new)
            case "essence":
                actor.essence = new
                health.lose_essence(play, actor, 0)
            case "armor":
                _note_change(actor, number, new - modifiers.defense(play, actor, "armor").total)
            case "speed":
                ways = [way for way in STRIDING if way in kind.speeds]
                if not ways:
                    ways, actor.kind = ["land"], replace(kind, speeds={**kind.speeds, "land": 0})
                for way in ways:
                    _note_change(actor, way, new - modifiers.speed_sum(stat_block(play, actor), way))
            case "actions":
                actor.haste = min(actor.haste, new)
                actor.actions = new - actor.haste
            case "heroics" | "attacks" | "silver":
                setattr(actor, number, new)
            case _:
                _note_change(actor, number, new - actor.attribute(number))
                _set_attribute(actor, number, new)


class Restore(Answer, tag="restore", frozen=True):
    """The number goes back to what the rules make it."""

    actor: str
    number: Number

    def apply(self, play: Play, role: str) -> None:
        actor, number = play.world.actors[self.actor], self.number
        difference = actor.overruled.get(number, 0)
        _note_change(actor, number, -difference)
        if number == "speed":
            actor.overruled = {key: amount for key, amount in actor.overruled.items() if key not in STRIDING}
        elif number == "full_hits":
            _set_full_hits(actor, max(1, min(actor.kind.hits - difference, MAX_HITS)))
        elif number == "armor" and actor.build:
            actor.kind = replace(actor.kind, armor=None)
        for attribute in ATTRIBUTES:
            if attribute == number:
                _set_attribute(actor, attribute, max(0, min(actor.attribute(attribute) - difference, MAX_SCORE)))
        _log(play, actor, number, Ruled("restore", label(actor, number)))


def _overruled(actor: Actor) -> Iterator[Number]:
    # In a save of format 1, an overruled Hero's Armor is in the stat block, where a Hero otherwise has none.
    if "armor" in actor.overruled or (actor.build and actor.kind.armor is not None):
        yield "armor"
    if any(way in actor.overruled for way in STRIDING):
        yield "speed"
    if "full_hits" in actor.overruled:
        yield "full_hits"
    yield from (attribute for attribute in ATTRIBUTES if attribute in actor.overruled)


def options(play: Play) -> Iterator[Option]:
    for actor in play.world.present:
        yield from (Option(Restore(actor.id, number)) for number in _overruled(actor))
