"""This module lays out and words the builder's six steps for a Multiverse Hero."""

from collections.abc import Iterator
from random import Random
from typing import Any

import msgspec
from msgspec.structs import replace

from delve.games.multiverse.entries.combat import ATTRIBUTES, Gear, Item, Talent
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import (
    BOOSTS,
    MAX_BOOSTS,
    MAX_GEAR,
    MAX_LETTERS,
    RAISES,
    TOP_LEVEL,
    Hero,
    Slot,
)
from delve.games.multiverse.heroes import builder, hero_rules, to_actor
from delve.games.multiverse.heroes.builder import STEPS, UNDECIDED
from delve.games.multiverse.wording import rules_blocks
from delve.kernel.english import listed
from delve.kernel.prompts import Refusal
from delve.workshop.games.multiverse import reference, summaries
from delve.workshop.games.multiverse.reference import of_talent
from delve.workshop.games.multiverse.set_aside import SetAside
from delve.workshop.heroes.builder_options import (
    BuilderBase,
    BuilderBlank,
    BuilderDial,
    BuilderOffer,
    BuilderSection,
    BuilderStep,
)
from delve.workshop.heroes.summaries import HeroSummary
from delve.workshop.reference.articles import Article


class HeroSteps(BuilderBase[Hero]):
    def __init__(self, content: Content, draft: Hero | None) -> None:
        super().__init__()
        if draft and len(draft.gear) > MAX_GEAR:
            raise Refusal(f"A Hero carries {MAX_GEAR} things at most.")
        self.content = builder.with_blanks(content)
        self.hero, self.dropped = builder.rechecked(self.content, draft or builder.BLANK)
        self.set_aside = SetAside()

    def load_set_aside(self, set_aside: dict[str, Any]) -> None:
        try:
            self.set_aside = msgspec.convert(set_aside, SetAside)
        except msgspec.ValidationError as error:
            raise Refusal(f"That is not what the builder set aside: {error}") from None
        self.set_aside.forget_unknown(self.content)

    def dump_set_aside(self) -> dict[str, Any]:
        return dict(msgspec.to_builtins(self.set_aside))

    def changed_to(self, result: Hero) -> tuple[Hero, list[str]]:
        content, hero = self.content, self.hero
        allowed, self.dropped = builder.rechecked(content, result)
        self.set_aside.note_gear(content, hero, allowed)
        returned: list[str] = []
        restored = allowed
        if (result.level, result.people, result.calling) != (hero.level, hero.people, hero.calling):
            restored, returned = self.set_aside.give_back(content, allowed)
        self.set_aside.note_dropped(result, allowed)
        return restored, returned

    def steps(self) -> list[BuilderStep]:
        todo, faults = (
            list(builder.open_choices(self.content, self.hero)),
            list(builder.faults(self.content, self.hero)),
        )
        return [
            BuilderStep(
                step.title(), [text for at, text in todo if at == step], [text for at, text in faults if at == step]
            )
            for step in STEPS
        ]

    def chosen_for(self, step: int | None, rng: Random) -> Hero:
        return builder.autofill(self.content, self.hero, None if step is None else STEPS[step], rng)

    def written(self, texts: dict[str, str]) -> Hero:
        return replace(self.hero, **{name: texts[name] for name in ("name", "text", "companion") if name in texts})

    def summary(self) -> HeroSummary:
        summary, hero = summaries.of_hero(self.content, self.hero), self.hero
        if UNDECIDED in (hero.people, hero.calling):
            del summary.numbers["hits"]
        if hero.people == UNDECIDED:
            del summary.numbers["speed"]
        return summary

    def status(self, step: int) -> str:
        """Return the numbers that this step changes, for a screen too small to keep the Hero's numbers in sight."""
        if STEPS[step] == "attributes":
            return ""
        numbers = self.summary().numbers
        if STEPS[step] == "gear":
            mass, carrying = builder.load(self.content, self.hero)
            return f"{self.hero.silver} silver · Mass {mass} of {carrying} · Armor {numbers['armor']}".replace("-", "−")
        return " · ".join(f"{name.title()} {numbers[name]}" for name in ("hits", "armor", "speed") if name in numbers)

    def sections(self, step: int) -> list[BuilderSection]:
        """Return a step's sections. The boosts are among them at every step (M01)."""
        by_step = (tuple, self._people, self._class, self._talents, self._gear, self._story)
        return [*self._refit(step), *by_step[step](), self._boosts(folded=step > 0)]

    def _refit(self, step: int) -> Iterator[BuilderSection]:
        """Offer to move the boosts to suit the class.

        The book has boosts placed before a class is picked, so a newcomer's are often in the wrong place.
        """
        if STEPS[step] in ("attributes", "talent") and (refitted := builder.refitted(self.content, self.hero)):
            calling = self.content.classes[self.hero.calling]
            best = calling.favors[0]
            score = hero_rules.attributes(self.content, self.hero)[best]
            note = f"Your class leans on {best.title()}, and yours is {score}."
            offer = self.offer("refit", "Move my boosts to suit it", refitted, icon=calling.icon)
            yield BuilderSection("refit", "A poor fit", note, "chips", (offer,))

    def _boosts(self, folded: bool) -> BuilderSection:
        content, hero = self.content, self.hero
        scores, favors = hero_rules.attributes(content, hero), content.classes[hero.calling].favors[:2]
        dials = []
        for name in ATTRIBUTES:
            placed, label = hero.boosts.get(name, 0), name.title()
            why_not_lower = None if placed else f"{label} has no boost to take back."
            less = self.offer(f"less {name}", f"Lower {label}", builder.boosted(hero, name, -1), why_not_lower)
            why_not_boost = builder.why_not_boost(hero, name)
            more = self.offer(f"more {name}", f"Boost {label}", builder.boosted(hero, name, 1), why_not_boost)
            note = content.terms[name].text + (" Your class favors it." if name in favors else "")
            dials.append(BuilderDial(label, scores[name], note, less, more))
        note = f"{builder.boosts_left(hero)} of {BOOSTS} left"
        if not folded:
            note += f". {MAX_BOOSTS} at most go in one attribute, and they can wait until any later step."
        return BuilderSection("boosts", "Boosts", note, dials=tuple(dials), folds=folded)

    def _kindred(self, id: str, article: Article, talents: tuple[str, ...], result: Hero) -> BuilderOffer:
        rules = (article, *(of_talent(self.content, self.content.talents[talent_id]) for talent_id in talents))
        gist = " ".join(f"{label}: {text}." for label, text in article.lines if label in ("Gifts", "Favors"))
        note, chosen = f"{article.flavor} {gist}", result == self.hero
        return self.offer(id, article.name, result, icon=article.icon, note=note, chosen=chosen, rules=rules)

    def _people(self) -> Iterator[BuilderSection]:
        offers = (
            self._kindred(
                f"people {id}", reference.of_people(self.content, people), people.talents, replace(self.hero, people=id)
            )
            for id, people in self.content.peoples.items()
            if id != UNDECIDED
        )
        yield BuilderSection("people", "Your people", offers=tuple(offers))

    def _class(self) -> Iterator[BuilderSection]:
        content, hero = self.content, self.hero
        offers = (
            self._kindred(
                f"class {id}",
                reference.of_class(content, hero_class),
                hero_class.talents,
                builder.of_class(content, hero, id),
            )
            for id, hero_class in content.classes.items()
            if id != UNDECIDED
        )
        yield BuilderSection("class", "Your class", offers=tuple(offers))
        levels = (
            self.offer(
                f"level {level}",
                f"Level {level}",
                replace(hero, level=level),
                chosen=level == hero.level,
            )
            for level in range(1, TOP_LEVEL + 1)
        )
        yield BuilderSection(
            "level", "Level", "A Hero who joins a party under way takes its level.", "chips", tuple(levels)
        )
        for index, level in enumerate(RAISES[: len(hero.raised) + 1]):
            if level <= hero.level:
                before, after = hero.raised[:index], hero.raised[index + 1 :]
                raises = (
                    self.offer(
                        f"raise {level} {name}",
                        name.title(),
                        replace(hero, raised=(*before, name, *after)),
                        "It goes up at another level." if name in before + after else None,
                        chosen=name in hero.raised[index : index + 1],
                    )
                    for name in ATTRIBUTES
                )
                yield BuilderSection(f"raise {level}", f"+1 at level {level}", look="chips", offers=tuple(raises))

    def _talent(self, slot: Slot | None, talent: Talent) -> BuilderOffer:
        content, hero = self.content, self.hero
        chosen = hero.talents.get(slot) == talent.id if slot else talent.id in hero.spells
        why_not_take = None if chosen else hero_rules.why_not_learn(content, hero, slot, talent)
        if slot:
            others = {key: talent_id for key, talent_id in hero.talents.items() if key != slot}
            result = replace(hero, talents=others if chosen else {**others, slot: talent.id})
        else:
            rest = tuple(spell for spell in hero.spells if spell != talent.id)
            result = replace(hero, spells=rest if chosen else (*rest, talent.id))
            if not chosen and hero_rules.spells_due(content, hero) <= 0:
                why_not_take = why_not_take or "You know all the spells that you can. Tap one to put it back."
        article = of_talent(content, talent)
        return self.offer(
            f"{slot or 'spell'} {talent.id}", talent.name, result, why_not_take, icon=talent.icon, chosen=chosen,
            note=rules_blocks.gist(content, talent), aside=article.tagline.partition(" · ")[0], rules=(article,),
        )  # fmt: skip

    def _talent_list(self, slot: Slot | None) -> tuple[BuilderOffer, ...]:
        """Return the talents on offer, with those out of reach last. Taking a talent does not change the order."""
        scores = hero_rules.attributes(self.content, self.hero)

        def reach(talent: Talent) -> tuple[bool, bool, int]:
            return (
                talent.level > self.hero.level,
                any(scores[name] < least for name, least in talent.needs.items()),
                talent.level,
            )

        on_offer = sorted(hero_rules.on_offer(self.content, self.hero, slot), key=reach)
        return tuple(self._talent(slot, talent) for talent in on_offer)

    def _talents(self) -> Iterator[BuilderSection]:
        content, hero = self.content, self.hero
        if hero.calling == UNDECIDED:
            yield BuilderSection("talents", "Talents", "Pick a class first: most talents come from its list.")
            return
        unfit = {slot for slot, _, _ in hero_rules.misfits(content, hero)}
        for slot in hero_rules.slots(content, hero):
            offers = self._talent_list(slot)
            note = next((offer.label for offer in offers if offer.chosen), "Pick one")
            wanted = slot not in hero.talents or slot in unfit
            yield BuilderSection(slot, hero_rules.SLOTS[slot].name, note, offers=offers, folds=True, wanted=wanted)
        if known := content.classes[hero.calling].spells[hero.level - 1]:
            note, wanted = f"{len(hero.spells)} of {known}", len(hero.spells) < known or None in unfit
            yield BuilderSection("spells", "Spells", note, offers=self._talent_list(None), folds=True, wanted=wanted)
        if builder.needs_specialty(content, hero):
            arms = {item.id: item for item in (*builder.wares(content), *hero_rules.items(content, hero))}.values()
            groups = {item.weapon.group: item.icon for item in arms if item.weapon}
            offers = tuple(
                self.offer(
                    f"specialty {group}",
                    group.title(),
                    replace(hero, specialty=group),
                    icon=icon,
                    chosen=group == hero.specialty,
                )
                for group, icon in sorted(groups.items())
            )
            yield BuilderSection("specialty", "Weapon specialty", look="chips", offers=offers)
        if companion := to_actor.companion(content, replace(hero, companion="")):
            blank = BuilderBlank("companion", "Companion's name", hero.companion, MAX_LETTERS["companion"])
            yield BuilderSection("companion", f"Your companion: {companion.name}", blanks=(blank,))

    def _ware(self, item: Item) -> BuilderOffer:
        content, hero = self.content, self.hero
        held = hero_rules.items(content, hero).count(item)
        return self.offer(
            f"buy {item.id}", item.name, builder.bought(hero, item), builder.why_not_buy(content, hero, item),
            icon=item.icon, note=rules_blocks.item_text(content, item), rules=self._item_rules(item),
            aside=f"{item.price} silver · Mass {item.mass}" + (f" · you have {held}" if held else ""),
        )  # fmt: skip

    def _item_rules(self, item: Item) -> tuple[Article, ...]:
        return (of_talent(self.content, self.content.talents[item.talent]),) if item.talent else ()

    def _taken_back(self, index: int, gear: Gear) -> BuilderOffer:
        content, hero = self.content, self.hero
        holding = replace(hero, gear=(*hero.gear, gear))
        price = builder.refund(content, holding, len(hero.gear))
        result = replace(holding, silver=hero.silver - price)
        return self.offer(
            f"regain {index} {gear.item}", summaries.gear_label(content, gear), result,
            f"A Hero carries {MAX_GEAR} things at most." if len(hero.gear) >= MAX_GEAR else None,
            icon=content.items[gear.item].icon, aside=f"take back for {price}",
        )  # fmt: skip

    def _gear(self) -> Iterator[BuilderSection]:
        content, hero = self.content, self.hero
        if hero.calling == UNDECIDED:
            yield BuilderSection("pack", "Gear", "Pick a class first: it gives you your silver.")
            return
        # The kit comes first, so that it does not move under the finger as the list of what is carried grows.
        calling, wares = content.classes[hero.calling], builder.wares(content)
        if kit := tuple(self._ware(content.items[name]) for name in dict.fromkeys(calling.kit)):
            yield BuilderSection("kit", f"The {calling.name.lower()}'s usual kit", offers=kit)
        held, (mass, carrying) = hero_rules.items(content, hero), builder.load(content, hero)
        pack = (
            self.offer(
                f"return {index} {gear.item}",
                summaries.gear_label(content, gear),
                builder.put_back(content, hero, index),
                icon=item.icon,
                aside=f"put back for {builder.refund(content, hero, index)}",
            )
            for index, (gear, item) in enumerate(zip(hero_rules.gear(content, hero), held, strict=True))
        )
        note = "" if held else "Nothing yet."
        if mass > carrying:
            note = "Over your Carrying, you are Hampered: Vulnerable, and slower."
        yield BuilderSection("pack", "What you carry", note, "chips", tuple(pack))
        if gone := tuple(self._taken_back(index, gear) for index, gear in enumerate(self.set_aside.gear)):
            yield BuilderSection("gone", "Put back, and not on sale", "These go for good at Finish.", "chips", gone)
        if next((item.armor for item in held if item.armor), None) == "intermediate":
            ways = (
                self.offer(f"armor {name}", name.title(), replace(hero, armor_by=name), chosen=hero.armor_by == name)
                for name in ("agility", "endurance")
            )
            yield BuilderSection("armor", "Your Armor comes from", look="chips", offers=tuple(ways))
        categories = {
            "Weapons": [item for item in wares if item.weapon],
            "Armor": [item for item in wares if item.armor],
            "Other gear": [item for item in wares if not item.weapon and not item.armor],
        }
        for index, (title, items) in enumerate(categories.items()):
            if offers := tuple(map(self._ware, items)):
                note = listed(dict.fromkeys(item.name for item in held if item in items))
                yield BuilderSection(f"shelf {index}", title, note, offers=offers, folds=True)

    def _story(self) -> Iterator[BuilderSection]:
        content, hero = self.content, self.hero
        people, calling = content.peoples[hero.people], content.classes[hero.calling]
        blanks = (
            BuilderBlank("name", "Name", hero.name, MAX_LETTERS["name"]),
            BuilderBlank("text", "Who are you? (optional)", hero.text, MAX_LETTERS["text"]),
        )
        names = tuple(self.offer(f"name {name}", name, replace(hero, name=name)) for name in people.names[:6])
        yield BuilderSection("name", "Your name", look="chips", offers=names, blanks=blanks)
        yield self.portraits((calling.icon, people.icon))
        for field, every in (("goal", content.goals), ("bond", content.bonds)):
            offers = (
                self.offer(
                    f"{field} {id}", goal.name, replace(hero, **{field: id}), icon=goal.icon, note=goal.text,
                    chosen=getattr(hero, field) == id,
                )
                for id, goal in every.items()
            )  # fmt: skip
            yield BuilderSection(field, field.title(), offers=tuple(offers))
