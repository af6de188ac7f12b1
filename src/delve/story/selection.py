"""This module picks what is told next. It prefers what uses most of the table's history, and avoids repeats."""

from collections.abc import Iterable
from typing import TypeVar

from delve.kernel.cards import by_name
from delve.story import roles
from delve.story.entries import Conditional, Scripted
from delve.story.rules import Play, content_of, saga_of
from delve.story.saga import Cast

E = TypeVar("E", bound=Scripted)
CHANCE = 3.0
"""Luck adds up to this much to an entry's use of history, so that two campaigns differ."""
HIGH_MENACE = 3
STAGES = ("early", "middle", "late")


def flags(play: Play) -> set[str]:
    """Return the flags that results have set, and those that follow from how things stand."""
    saga, content = saga_of(play), content_of(play)
    held = set(saga.flags)
    if arc := content.arcs.get(saga.arc or ""):
        stage = STAGES[min(2, 3 * saga.steps // len(arc.plan))]
        held |= {f"arc_{arc.id}", stage, *(["finale"] if saga.steps >= len(arc.plan) else [])}
    if saga.menace >= HIGH_MENACE:
        held.add("menaced")
    for building in content.buildings.values():
        card = saga.cards.get(by_name("place", building.name))
        if card and card.status == "well":
            held.add(f"built_{building.id}")
    if chapter := saga.chapter:
        held |= {*chapter.flags, f"structure_{chapter.structure}", f"call_{chapter.call}"}
        if call := content.calls.get(chapter.call):
            held.add(f"enemy_{call.enemy}")
    return held


def is_open(held: set[str], gated: Conditional | Scripted) -> bool:
    return held.issuperset(gated.needs) and held.isdisjoint(gated.unless)


def choose(
    play: Play, kind: str, entries: Iterable[E], given: Cast, repeat: bool, busy: frozenset[str] = frozenset()
) -> tuple[E, Cast] | None:
    """Pick and cast one of the entries. With `repeat`, one that was told before will do if no other can be cast."""
    saga, held = saga_of(play), flags(play)
    rng, ranked = saga.rng(), []
    for entry in entries:
        told = saga.times_told(kind, entry.id)
        if (repeat or not told) and is_open(held, entry) and (casting := roles.find(saga, entry, given, busy)):
            ranked.append(((told, -_history(play, entry, casting.cast, given) - CHANCE * rng.random()), entry, casting))
    if not ranked:
        return None
    _, entry, casting = min(ranked, key=lambda candidate: candidate[0])
    saga.note_told(kind, entry.id)
    return entry, roles.complete(play, entry, casting)


def _history(play: Play, entry: Scripted, cast: Cast, given: Cast) -> int:
    """Count how much of what has happened an entry draws on: flags, cards that come back, and marks left on them."""
    saga, used = saga_of(play), len(entry.needs)
    for name, id in cast.items():
        role = entry.cast.get(name)
        if name not in given and roles.is_returning(saga, id):
            used += 1
        if role and not role.new:
            used += 2 * (bool(role.tags) or "well" not in role.status) + (role.standing != "any") + role.returning
    return used
