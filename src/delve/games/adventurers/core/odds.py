"""This module works out a test's modifiers and exact chance. Rolls and the odds shown beforehand both use it."""

from fractions import Fraction
from functools import cache

from delve.games.adventurers.model.characters import Adventurer, Modifier, Monster
from delve.games.adventurers.model.entries import Trait
from delve.games.adventurers.model.world import AMOUNT, Purpose, World

CLUES_TO_HIT, CLUES_TO_DODGE = 2, 3
BRACED = 2
NEVER_SURE, NEVER_HOPELESS = "Never sure", "Never hopeless"


@cache
def chance(short_by: int, dice: int = 2) -> Fraction:
    """Return the chance that the best of so many d6 is at least `short_by`. Assist makes it four dice (A24)."""
    return 1 - Fraction(min(max(short_by - 1, 0), 6), 6) ** dice


def least_die(short_by: int, bonus: int) -> int:
    """Return the least die that succeeds, for a trait that is `short_by` of the difficulty and modifiers of `bonus`.

    Modifiers never settle a test (house rule). If a 1 would fail without them it fails with them, and if a 6 would
    succeed without them it succeeds with them.
    """
    least = short_by - bonus
    if least < 2 <= short_by:
        return 2
    return 6 if short_by <= 6 < least else least


def with_limit(short_by: int, found: list[Modifier]) -> list[Modifier]:
    """Return the modifiers, with one more that takes back whatever of them would settle the test."""
    if not found:
        return found
    found = [modifier for modifier in found if modifier.label not in (NEVER_SURE, NEVER_HOPELESS)]
    bonus = sum(map(AMOUNT, found))
    excess = short_by - bonus - least_die(short_by, bonus)
    return [*found, Modifier(NEVER_SURE if excess < 0 else NEVER_HOPELESS, excess)] if excess else found


@cache
def chance_to_defend(lead: int, bonus: int = 0) -> Fraction:
    """Return the chance to defend, before either side has rolled (A20).

    `lead` is how far the attacker's trait exceeds the adventurer's Defense, and `bonus` is the sum of its modifiers.
    """
    return sum((chance(least_die(lead + die, bonus)) for die in range(1, 7)), Fraction()) / 6


def to_hit(defense: int) -> int:
    """Return the least total that hits. An attack must exceed the Defense (A19)."""
    return defense + 1


def rating(world: World, who: Adventurer, trait: Trait) -> int:
    if trait == "move" and world.in_the_dark(who):
        return 1  # A17
    if trait == "defense":
        return max(0, who.traits[trait] - who.shattered)
    return who.traits[trait]


def modifiers(
    world: World,
    who: Adventurer,
    trait: Trait,
    purpose: Purpose,
    foe: Monster | None = None,
    ranged: bool = False,
) -> list[Modifier]:
    found = list(who.edges)
    area = world.area
    for item in who.items:
        if trait in item.kind.bonuses and _holds(item.kind.when, world, who, purpose, foe):
            found.append(Modifier(item.kind.name, item.kind.bonuses[trait]))
    if area.has("blessing"):
        found.append(Modifier("Blessing", 1))
    if purpose == "attack" and foe:
        if unseen(world, who):
            found.append(Modifier("Unseen", 3 if who.grade("sneak") == 2 else 1))
        if trait in ("strike", "shoot", "magic") and trait in foe.kind.against:
            found.append(Modifier(foe.kind.name, foe.kind.against[trait]))
        if trait == "shoot" and area.has("gloom"):
            found.append(Modifier("Poor sight", -1))
        if foe.boss and world.clues >= CLUES_TO_HIT:
            found.append(Modifier("Clue", 1))
    if purpose == "defense":
        if who.plan.deed == "brace":
            found.append(Modifier("Braced", BRACED))
        if ranged and area.has("cover"):
            found.append(Modifier("Cover", 1))
        if foe and foe.boss and world.clues >= CLUES_TO_DODGE:
            found.append(Modifier("Clue", 1))
    return found


def unseen(world: World, who: Adventurer) -> bool:
    """Say whether the adventurer will be unseen when they attack.

    Before the Reveal step, this goes by their plan, since last turn's Sneaking does not carry over (A33).
    """
    if world.fight and world.fight.step < 2:
        return who.plan.sneak or who.veiled
    return who.hidden


def _holds(when: str, world: World, who: Adventurer, purpose: Purpose, foe: Monster | None) -> bool:
    match when:
        case "dark":
            return who.dark
        case "wounded":
            return who.health < who.full_health
        case "boss":
            return bool(foe and foe.boss)
        case "trap":
            return purpose == "trap" or (purpose == "defense" and foe is None)
    return True


def chance_of(
    world: World, who: Adventurer, trait: Trait, purpose: Purpose, need: int, foe: Monster | None = None, spent: int = 0
) -> Fraction:
    """Return the chance of a test that needs this total. An earlier test will have `spent` so much of the bonus."""
    bonus = sum(map(AMOUNT, modifiers(world, who, trait, purpose, foe))) - spent
    return chance(least_die(need - rating(world, who, trait), bonus))
