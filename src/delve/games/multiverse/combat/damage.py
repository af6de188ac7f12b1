"""This module works out the parts of damage: dice, attribute, bonuses, and resistance or weakness (M16, M17).

A roll and its odds both come from one `Damage`. `health.DealDamage` rolls it and takes the Hits.
"""

from msgspec import Struct

from delve.games.multiverse.entries.combat import Attribute, Creature, DamageEffect, Element, Item, parse_formula
from delve.games.multiverse.entries.damage_types import DamageType
from delve.games.multiverse.model.events import Part
from delve.games.multiverse.model.stat_block import StatBlock
from delve.games.multiverse.stats import modifiers

CRIT_DIE = Part("Crit", 0, "situation", (8,))


class Damage(Struct, frozen=True, omit_defaults=True):
    parts: tuple[Part, ...]
    type: DamageType
    elements: tuple[Element, ...] = ()
    picked: tuple[str, ...] = ()

    def ranked(self) -> modifiers.Sum:
        return modifiers.add_up(self.parts, self.picked)

    def formula(self) -> tuple[tuple[int, ...], int]:
        """Return the dice to roll, and the number that is added to them."""
        flat, parts = self.ranked()
        return tuple([sides for part in parts if not part.outranked for sides in part.dice]), flat


def build_damage(
    source: StatBlock | None,
    target: Creature,
    effect: DamageEffect,
    label: str,
    weapon: Item | None = None,
    keyed: Attribute | None = None,
    crit: bool = False,
    elements: tuple[Element, ...] = (),
    vulnerable: bool = False,
) -> Damage:
    """Return an effect's damage. With no dice of its own, it takes the weapon's and the Strike's `keyed` attribute."""
    arms = weapon.weapon if weapon else None
    dice, flat, attribute = parse_formula(effect.dice or (arms.dice if arms else "0"))
    attribute = attribute if effect.dice else keyed
    kind = effect.type or (arms.type if arms else "slam")
    parts = [Part(f"{label}, at its highest", flat + sum(dice)), CRIT_DIE] if crit else [Part(label, flat, dice=dice)]
    if source:
        parts += [Part(attribute.title(), source.attribute(attribute))] if attribute else []
        parts += modifiers.parts_for(source, ("damage",), weapon, vulnerable)
    if resisted := target.resists.get(kind):
        parts.append(Part("Resistance" if resisted > 0 else "Weakness", -resisted))
    return Damage(tuple(parts), kind, elements)
