"""This module adds numbers up: the best bonus of each type, and every penalty (M02, M03, M07, M10, M14)."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from delve.games.multiverse.entries.combat import (
    CHOSEN,
    Attribute,
    Bonus,
    Defense,
    Element,
    Gear,
    Item,
    SpeedKind,
    Talent,
    parse_formula,
)
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.states import STATES
from delve.games.multiverse.map import grid
from delve.games.multiverse.map.terrain import COVER, Ground
from delve.games.multiverse.model.events import Part
from delve.games.multiverse.model.stat_block import MAX_BLOCKS, BlockGear, StatBlock, stat_block
from delve.games.multiverse.model.world import Actor, Placed, Play
from delve.games.multiverse.stats import positions, states

AnyGear = TypeVar("AnyGear", Gear, BlockGear)
HUMANOID = ("strike", "stride", "step", "seek", "hide", "interact", "escape", "climb", "jump", "swim")
BEAST = tuple(talent for talent in HUMANOID if talent != "interact")
HEROIC = ("heroic_surge", "heroic_save", "heroic_sacrifice")
_DEFENSE_PENALTIES = {
    state: Part(state.title(), -rules.defense_penalty) for state, rules in STATES.items() if rules.defense_penalty
}


class Sum(NamedTuple):
    total: int
    parts: tuple[Part, ...]


def talents(play: Play, actor: Actor) -> list[Talent]:
    """Return the actor's talents whose level and requirements it meets (M19)."""
    return talents_of(stat_block(play, actor))


@lru_cache(maxsize=MAX_BLOCKS)
def talents_of(block: StatBlock) -> list[Talent]:
    kind = block.kind
    shape = () if kind.nature == "object" else HUMANOID if kind.humanoid else BEAST
    heroic = HEROIC if block.hero else ()
    every = map(block.content.talents.__getitem__, (*shape, *heroic, *kind.talents))
    return [
        t for t in every if t.level <= max(kind.level, 1) and all(block.attribute(a) >= n for a, n in t.needs.items())
    ]


def works(item: Item, gear: Gear | BlockGear) -> bool:
    return not gear.useless and (gear.attuned or not item.attune)


def worn(play: Play, actor: Actor) -> Gear | None:
    return worn_among(play.content, actor.gear)


def worn_among(content: Content, carried: Iterable[AnyGear]) -> AnyGear | None:
    """Return the armor that is worn, which is the first usable suit."""
    return next((gear for gear in carried if content.items[gear.item].armor and not gear.useless), None)


@lru_cache(maxsize=MAX_BLOCKS)
def _bonuses(block: StatBlock) -> list[tuple[str, Bonus, Item | None]]:
    """Return the actor's bonuses, each with its label and the weapon that must be in use for it, if any."""
    content, found = block.content, list[tuple[str, Bonus, Item | None]]()
    armor = worn_among(block.content, block.gear)
    for gear in block.gear:
        item = content.items[gear.item]
        if item.bonuses and works(item, gear) and (gear is armor or not item.armor):
            found += ((item.name, bonus, item if item.weapon else None) for bonus in item.bonuses)
    if any(content.talents[talent].bonuses for talent in block.kind.talents):
        lasting = (talent for talent in talents_of(block) if talent.kind != "exploration")
        found += ((talent.name, bonus, None) for talent in lasting for bonus in talent.bonuses)
    for condition in block.conditions:
        found += ((condition.name, bonus, None) for bonus in condition.bonuses)
        if condition.state and (penalty := STATES[condition.state].general_penalty):
            penalties = Bonus(to="resolutions", amount=-penalty), Bonus(to="defenses", amount=-penalty)
            found += ((condition.state.title(), bonus, None) for bonus in penalties)
    if block.cards and not states.is_unconscious(block):  # M53
        found += (
            (card.name, bonus, None) for card in map(content.talents.__getitem__, block.cards) for bonus in card.bonuses
        )
    return found


def gains_against_vulnerable(block: StatBlock) -> bool:
    return any(bonus.against_vulnerable for _, bonus, _ in _bonuses(block))


def parts_for(
    block: StatBlock,
    selectors: Iterable[str],
    weapon: Item | None = None,
    against_vulnerable: bool = False,
    elements: tuple[Element, ...] = (),
) -> list[Part]:
    found = []
    group = weapon.weapon.group if weapon and weapon.weapon else None
    for label, bonus, needed in _bonuses(block):
        if bonus.to not in selectors or (needed and (weapon is None or needed.id != weapon.id)):
            continue
        if bonus.weapon and group != (block.kind.specialty if bonus.weapon == CHOSEN else bonus.weapon):
            continue
        if bonus.element and bonus.element not in elements:
            continue
        if not bonus.against_vulnerable or against_vulnerable:
            dice = parse_formula(bonus.dice).dice if bonus.dice else ()
            found.append(Part(label, bonus.amount, bonus.type if bonus.amount >= 0 else None, dice))
    return found


def average(part: Part) -> float:
    return part.amount + sum(sides + 1 for sides in part.dice) / 2


def add_up(parts: Iterable[Part], picked: Iterable[str] = ()) -> Sum:
    """Sum the parts, leaving dice to be rolled. Of each type, the bonus that was `picked` counts, or else the best."""
    return _add_up(tuple(parts), tuple(picked))


@lru_cache(maxsize=4096)
def _add_up(listed: tuple[Part, ...], picked: tuple[str, ...]) -> Sum:
    best: dict[str, Part] = {}
    for part in sorted(
        (part for part in listed if part.type), key=lambda part: (part.label not in picked, -average(part))
    ):
        best.setdefault(str(part.type), part)
    ranked = tuple(
        part if not part.type or best[part.type] is part else replace(part, outranked=True) for part in listed
    )
    return Sum(sum(part.amount for part in ranked if not part.outranked), ranked)


def armor_attribute(block: StatBlock) -> Attribute:
    """Return the attribute that the actor adds to its Armor, which depends on what it wears (M03)."""
    suit = worn_among(block.content, block.gear)
    kind = block.content.items[suit.item].armor if suit else None
    return "endurance" if kind == "superior" else block.kind.armor_by if kind == "intermediate" else "agility"


def has_cover(ground: Ground, actor: Placed, attacker: Placed) -> bool:
    """Say whether cover beside the actor lies across every line from the attacker's squares to its own."""
    if not 1 < actor.distance(attacker) <= grid.SIGHT:
        return False
    return _covered(ground.of[COVER], actor.body, attacker.body)


@lru_cache(maxsize=4096)
def _covered(cover: int, body: int, attacker: int) -> bool:
    beside = cover & grid.spread(body)
    lines = ((a, b) for a in grid.squares(attacker) for b in grid.squares(body))
    return all(grid.between(a, b) & beside for a, b in lines if grid.gap(a, 1, b, 1) <= grid.SIGHT)


def defense(play: Play, actor: Actor, which: Defense, elements: tuple[Element, ...] = ()) -> Sum:
    """Return a defense against nobody in particular, and so without cover."""
    return defense_of(stat_block(play, actor), which, positions.outnumbered(play, actor), False, elements)


@lru_cache(maxsize=4 * MAX_BLOCKS)
def defense_of(block: StatBlock, which: Defense, outnumbered: bool, cover: bool, elements: tuple[Element, ...]) -> Sum:
    if which == "armor" and block.kind.armor is not None:
        parts = [Part("Armor", block.kind.armor)]
    else:
        attribute = armor_attribute(block) if which == "armor" else which
        parts = [Part("Base", 10), Part(attribute.title(), block.attribute(attribute))]
    parts += parts_for(block, ("defenses", "armor" if which == "armor" else f"{which}_defense"), elements=elements)
    if which == "armor" and "armor" in block.overruled:
        parts.append(Part("Overruled", block.overruled["armor"]))
    held = states.states_of(block)
    if "vulnerable" not in held and outnumbered:
        parts.append(Part("Vulnerable (outnumbered)", -STATES["vulnerable"].defense_penalty))
    parts += [penalty for state, penalty in _DEFENSE_PENALTIES.items() if state in held]
    if cover and which in ("armor", "agility"):
        parts.append(Part("Cover", 2, "situation"))
    return add_up(parts)


def speed(play: Play, actor: Actor, kind: SpeedKind) -> int:
    return speed_of(stat_block(play, actor), kind)


@lru_cache(maxsize=4 * MAX_BLOCKS)
def speed_of(block: StatBlock, kind: SpeedKind) -> int:
    return max(0, speed_sum(block, kind)) if kind in block.kind.speeds else 0


def speed_sum(block: StatBlock, kind: SpeedKind) -> int:
    """Return the sum of a Speed that the actor has, which penalties can take below 0."""
    parts = parts_for(block, ("speed",))
    hampering = sum(STATES[state].speed_penalty for state in states.states_of(block))
    return block.kind.speeds[kind] + add_up(parts).total - hampering + block.overruled.get(kind, 0)


def essence_total(actor: Actor) -> int:
    """Return the size of the actor's full pool of Essence (M05)."""
    if not living(actor):
        return 0
    return actor.attribute("charm" if actor.kind.nature == "immortal" else "endurance")


def heroics_total(actor: Actor) -> int:
    return actor.attribute("charm") if actor.hero else 0


def living(actor: Actor) -> bool:
    return actor.kind.nature in ("mortal", "amortal", "immortal")
