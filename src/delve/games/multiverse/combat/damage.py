"""This module works out damage and deals it (M16, M17). A roll and its odds both come from one `Damage`.

1. `build_damage` lists the parts: dice, attribute, bonuses, and resistance or weakness.
2. `DealDamage` lets the owner pick among bonuses of one type, if they have asked to.
3. `RollDamage` rolls the dice, logs the total and hands it to `dying.harm`.
"""

from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from delve.games.multiverse.combat import dying
from delve.games.multiverse.entries.combat import Attribute, DamageType, Effect, Element, Item, parse_formula
from delve.games.multiverse.model.events import Damaged, Part
from delve.games.multiverse.model.world import CALLS, Actor, Frame, Play, RollFrame
from delve.games.multiverse.stats import modifiers, vision
from delve.kernel.prompts import Answer, Option, Prompt, Roll

CRIT_DIE = Part("Crit", 0, "situation", (8,))
PICKING = "damage_bonus"
"""Under this standing order, "always" takes the damage bonus with the best average."""
_ELEMENTS: dict[DamageType, tuple[Element, ...]] = {
    "fire": ("fire",),
    "cold": ("cold",),
    "electricity": ("electricity",),
}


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
    play: Play,
    source: Actor | None,
    target: Actor,
    effect: Effect,
    label: str,
    weapon: Item | None = None,
    keyed: Attribute | None = None,
    crit: bool = False,
    elements: tuple[Element, ...] = (),
) -> Damage:
    """Return an effect's damage. With no dice of its own, it takes the weapon's and the Strike's `keyed` attribute."""
    arms = weapon.weapon if weapon else None
    dice, flat, attribute = parse_formula(effect.dice or (arms.dice if arms else "0"))
    attribute = attribute if effect.dice else keyed
    kind = effect.type or (arms.type if arms else "slam")
    parts = [Part(f"{label}, at its highest", flat + sum(dice)), CRIT_DIE] if crit else [Part(label, flat, dice=dice)]
    if source:
        parts += [Part(attribute.title(), source.attribute(attribute))] if attribute else []
        parts += modifiers.parts_for(play, source, ("damage",), weapon, target)
    if resisted := target.kind.resists.get(kind):
        parts.append(Part("Resistance" if resisted > 0 else "Weakness", -resisted))
    return Damage(tuple(parts), kind, elements)


def sourceless_damage(play: Play, target: Actor, dice: str, kind: DamageType, label: str) -> Frame:
    """Return the frame for damage that nobody deals, such as from flames or a fall."""
    effect, elements = Effect(do="damage", dice=dice, type=kind), _ELEMENTS.get(kind, ())
    return DealDamage(None, target.id, build_damage(play, None, target, effect, label, elements=elements))


class DealDamage(Frame, tag="dealing", frozen=True):
    """This frame deals damage. First the owner picks among bonuses of one type, if they have asked to (M16)."""

    source: str | None
    target: str
    blow: Damage

    def _rivals(self) -> list[Part]:
        parts = self.blow.parts
        settled = {part.type for part in parts if part.label in self.blow.picked}
        contested = next(
            (p.type for p in parts if p.type and p.type not in settled and sum(o.type == p.type for o in parts) > 1),
            None,
        )
        return [part for part in parts if contested and part.type == contested]

    def waits(self, play: Play) -> bool:
        asks = self.source and play.world.actors[self.source].habits.get(PICKING) == "ask"
        return bool(asks and self._rivals() and vision.seen(play, play.world.actors[self.target]))

    def prompts(self, play: Play) -> Iterator[Prompt]:
        assert self.source
        options = tuple(Option(PickBonus(part.label, part.amount, part.dice)) for part in self._rivals())
        yield Prompt(play.world.actors[self.source].player, "bonus", self.source, options)

    def run(self, play: Play) -> None:
        if play.world.actors[self.target].fate is None:
            rolling = RollDamage(self.source, self.target, self.blow)
            if self.blow.formula()[0]:
                play.push(rolling)
            else:
                rolling.on_rolled(play, ())


class PickBonus(Answer, tag="pick_bonus", frozen=True):
    label: str
    amount: int
    dice: tuple[int, ...]

    def apply(self, play: Play, role: str) -> None:
        dealing = play.pop(DealDamage)
        play.push(replace(dealing, blow=replace(dealing.blow, picked=(*dealing.blow.picked, self.label))))


class RollDamage(RollFrame, tag="roll_damage", frozen=True):
    source: str | None
    target: str
    blow: Damage

    def dice(self, play: Play) -> tuple[str, Roll]:
        actors = play.world.actors
        unseen = not vision.seen(play, actors[self.target])
        return actors[self.source].player if self.source else CALLS, Roll(self.blow.formula()[0], secret=unseen)

    def on_rolled(self, play: Play, faces: tuple[int, ...]) -> None:
        actors = play.world.actors
        target, (flat, parts) = actors[self.target], self.blow.ranked()
        amount = max(0, flat + sum(faces))
        if self.source and not vision.seen(play, actors[self.source]) and vision.seen(play, target):
            parts, faces = (), ()
        vision.emit_about(
            play, target, Damaged(target.name, amount, self.blow.type, parts, faces, target.side == "heroes")
        )
        dying.harm(play, target, amount, self.blow.elements)
