"""What the builder has taken off a Hero is kept until they are finished, so that no tap costs what play has earned.

A choice that a change of level, people or class has dropped returns when another such change makes room for it. Gear
that cannot be bought again can be taken back for what it fetched.
"""

from collections import Counter
from typing import Annotated, TypeVar

from msgspec import Meta, Struct
from msgspec.structs import astuple, replace

from delve.games.multiverse.entries.combat import Attribute, Gear
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import Hero, Slot
from delve.games.multiverse.heroes import builder, hero_rules

T = TypeVar("T")
MAX_KEPT = 200
Kept = Annotated[list[T], Meta(max_length=MAX_KEPT)]


class SetAside(Struct, forbid_unknown_fields=True):
    """These lists hold what the builder has taken off a Hero, the latest last. The browser sends them back with the
    draft.
    """

    talents: Kept[tuple[Slot, str]] = []
    spells: Kept[str] = []
    raised: Kept[Attribute] = []
    gear: Kept[Gear] = []

    def forget_unknown(self, content: Content) -> None:
        self.talents = [(slot, talent) for slot, talent in self.talents if talent in content.talents]
        self.spells = [spell for spell in self.spells if spell in content.talents]
        self.gear = [gear for gear in self.gear if gear.item in content.items]

    def note_dropped(self, wanted: Hero, allowed: Hero) -> None:
        """Keep the choices that `wanted` has and that the rules took from `allowed`."""
        self.talents = _latest(
            self.talents, [pair for pair in wanted.talents.items() if pair[0] not in allowed.talents]
        )
        # Lists are kept backward, so that what came first is the first to return.
        self.spells = _latest(self.spells, [spell for spell in reversed(wanted.spells) if spell not in allowed.spells])
        self.raised = _latest(self.raised, [name for name in reversed(wanted.raised) if name not in allowed.raised])

    def note_gear(self, content: Content, before: Hero, after: Hero) -> None:
        """Keep what has been put back and is not on sale, and forget what has been taken back."""
        had, has = (
            Counter(astuple(gear) for gear in hero_rules.gear(content, hero) if not _on_sale(content, gear))
            for hero in (before, after)
        )
        kept = Counter(map(astuple, self.gear)) + had - has
        self.gear = [Gear(*fields) for fields in kept.elements()][-MAX_KEPT:]

    def give_back(self, content: Content, hero: Hero) -> tuple[Hero, list[str]]:
        """Return the Hero with each choice that has a place again, and the names under which those were dropped."""
        names = []
        for slot, id in self.talents[::-1]:
            free = slot in hero_rules.slots(content, hero) and slot not in hero.talents
            if free and content.talents[id] in hero_rules.on_offer(content, hero, slot):
                hero = replace(hero, talents={**hero.talents, slot: id})
                self.talents.remove((slot, id))
                names.append(content.talents[id].name)
        for spell in [content.talents[id] for id in reversed(self.spells)]:
            free = hero_rules.spells_due(content, hero) > 0 and spell.id not in hero.spells
            if free and spell.level <= hero.level and spell in hero_rules.on_offer(content, hero, None):
                hero = replace(hero, spells=(*hero.spells, spell.id))
                self.spells.remove(spell.id)
                names.append(spell.name)
        for name in self.raised[::-1]:
            if hero_rules.raises_due(hero) > 0 and name not in hero.raised:
                hero = replace(hero, raised=(*hero.raised, name))
                self.raised.remove(name)
                names.append(f"The raise to {name.title()}")
        return hero, names


def _latest(kept: list[T], more: list[T]) -> list[T]:
    return [*(choice for choice in kept if choice not in more), *more][-MAX_KEPT:]


def _on_sale(content: Content, gear: Gear) -> bool:
    return content.items[gear.item] in builder.wares(content) and gear == hero_rules.fresh_gear(content, gear.item)
