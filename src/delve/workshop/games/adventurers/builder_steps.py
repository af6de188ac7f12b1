"""This module lays out and words the builder's steps for an adventurer (A02)."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import asdict, replace

from delve.games.adventurers.model import record_sheet
from delve.games.adventurers.model.entries import SPECIALS, TRAITS, Content, Gear, Profile, Trait
from delve.games.adventurers.model.record_sheet import MAX_LETTERS, RATINGS, RecordSheet
from delve.kernel.english import counted
from delve.kernel.names import tidy_name
from delve.kernel.prompts import Refusal
from delve.workshop.games.adventurers import summaries
from delve.workshop.games.adventurers.reference import of_special
from delve.workshop.heroes.builder_options import BuilderBase, BuilderBlank, BuilderDial, BuilderSection, BuilderStep
from delve.workshop.heroes.summaries import HeroSummary
from delve.workshop.reference.entries import numbers

BLANK = RecordSheet(
    name="", icon="", specials=(), traits=dict(zip(TRAITS, (6, 3, 2, 4, 5, 1), strict=True)),
    gear=Gear(ranged="Sling", hand="Sword", defense="Leather coat"),
)  # fmt: skip
GEAR = {"hand": "Hand-to-hand weapon", "ranged": "Ranged weapon", "defense": "Defensive item"}


class AdventurerSteps(BuilderBase[RecordSheet]):
    """These steps build an adventurer. One who is `seasoned` (past Level 1, or overruled) keeps their Specials."""

    def __init__(self, content: Content, draft: RecordSheet | None) -> None:
        super().__init__()
        sheet = draft or BLANK
        if len(sheet.traits) < len(TRAITS):
            raise Refusal("An adventurer has all six traits.")
        pairs = list(zip(sheet.treasure, record_sheet.saved_treasures(sheet), strict=True))
        lost = {treasure.item for _, treasure in pairs if treasure.item and treasure.item not in content.treasures}
        self.content, self.seasoned = content, sheet.level > 1 or sheet.overruled
        self.hero = replace(sheet, treasure=tuple(kept for kept, treasure in pairs if treasure.item not in lost))
        self.dropped = [
            f"“{name.replace('_', ' ').title()}” was dropped: the packs in use here do not have it."
            for name in sorted(lost)
        ]

    def steps(self) -> list[BuilderStep]:
        sheet = self.hero
        due = 0 if self.seasoned else 2 - len(sheet.specials)
        story = [] if tidy_name(sheet.name) else ["Give a name."]
        if not sheet.icon:
            story.append("Pick a portrait.")
        todo = {
            "Profile": [],
            "Traits": [],
            "Specials": [f"Pick {counted(due, 'more Special')}."] if due > 0 else [],
            "Story": story,
        }
        return [BuilderStep(title, wishes, []) for title, wishes in todo.items()]

    def chosen_for(self, step: int | None, rng: Random) -> RecordSheet:
        """Return the sheet with one step, or all, chosen for the player.

        The choices follow the profile that it began from, or else the one whose traits are most like its own.
        """
        sheet, profiles = self.hero, list(self.content.profiles.values())
        if step == 0 or (step is None and replace(sheet, name="") == BLANK):
            sheet = self._after(rng.choice(profiles))
        like = min(
            profiles,
            key=lambda profile: (
                profile.name != sheet.profile,
                sum(abs(profile.traits[name] - sheet.traits[name]) for name in TRAITS),
            ),
        )
        if step == 1 and not self.seasoned:
            sheet = replace(sheet, traits=like.traits)
        if step in (None, 2) and not self.seasoned:
            sheet = replace(sheet, specials=tuple(dict.fromkeys((*sheet.specials, *like.specials)))[:2])
        if step in (None, 3):
            sheet = replace(sheet, name=tidy_name(sheet.name) or like.name, icon=sheet.icon or like.icon)
        return sheet

    def written(self, texts: dict[str, str]) -> RecordSheet:
        gear = replace(self.hero.gear, **{name: texts[name] for name in GEAR if name in texts})
        return replace(self.hero, name=texts.get("name", self.hero.name), gear=gear)

    def summary(self) -> HeroSummary:
        return summaries.of_adventurer(self.content, self.hero)

    def sections(self, step: int) -> list[BuilderSection]:
        return list((self._profiles, self._traits, self._specials, self._story)[step]())

    def _after(self, profile: Profile) -> RecordSheet:
        if self.seasoned:
            return replace(self.hero, profile=profile.name, icon=profile.icon, gear=profile.gear)
        return replace(record_sheet.of_profile(profile), name=self.hero.name, treasure=self.hero.treasure)

    def _profiles(self) -> Iterator[BuilderSection]:
        offers = (
            self.offer(
                f"profile {profile.id}",
                profile.name,
                self._after(profile),
                icon=profile.icon,
                chosen=profile.name == self.hero.profile,
                note=f"{profile.text} {numbers(profile.traits.items())}.",
                rules=tuple(of_special(self.content.specials[special]) for special in profile.specials),
            )
            for profile in self.content.profiles.values()
        )
        note = "It changes only the look and the gear." if self.seasoned else "Or go on, and start from nothing."
        yield BuilderSection("profile", "Start from a profile", note, offers=tuple(offers))

    def _swapped(self, trait: Trait, by: int) -> tuple[RecordSheet, str | None]:
        """Return the sheet with a trait's number traded for the next one up or down, and any reason why it cannot be.

        Health from Levels stays with Health.
        """
        sheet = self.hero
        base = {**sheet.traits, "health": sheet.traits["health"] - record_sheet.health_gained(sheet)}
        other = next((name for name in TRAITS if base[name] == base[trait] + by), None)
        if sheet.overruled:
            return sheet, "A gamemaster or a pack has set these numbers."
        if other is None:
            return sheet, f"The traits take the numbers {RATINGS[0]} to {RATINGS[-1]}."
        traits = {**sheet.traits, trait: sheet.traits[trait] + by, other: sheet.traits[other] - by}
        return replace(sheet, traits=traits), None

    def _traits(self) -> Iterator[BuilderSection]:
        dials = (
            BuilderDial(
                trait.title(),
                self.hero.traits[trait],
                self.content.terms[trait].text,
                self.offer(f"less {trait}", f"Lower {trait.title()}", *self._swapped(trait, -1)),
                self.offer(f"more {trait}", f"Raise {trait.title()}", *self._swapped(trait, 1)),
            )
            for trait in TRAITS
        )
        note = "Each of the numbers 1 to 6 is used once, so raising one trait lowers another."
        yield BuilderSection("traits", "Traits", note, dials=tuple(dials))

    def _specials(self) -> Iterator[BuilderSection]:
        sheet, offers = self.hero, []
        for special in SPECIALS:
            entry, chosen = self.content.specials[special], special in sheet.specials
            rest = tuple(other_special for other_special in sheet.specials if other_special != special)
            why_not_take = "You have two. Tap one to put it back." if len(rest) >= 2 else None
            offers.append(
                self.offer(
                    f"special {special}", entry.name, replace(sheet, specials=rest if chosen else (*rest, special)),
                    "A seasoned adventurer gains Specials only in play." if self.seasoned else why_not_take,
                    icon=entry.icon, note=entry.text, chosen=chosen, rules=(of_special(entry),),
                )
            )  # fmt: skip
        yield BuilderSection("specials", "Specials", "" if self.seasoned else "Pick two.", offers=tuple(offers))

    def _story(self) -> Iterator[BuilderSection]:
        sheet = self.hero
        yield BuilderSection("name", "Your name", blanks=(BuilderBlank("name", "Name", sheet.name, MAX_LETTERS),))
        yield self.portraits(profile.icon for profile in self.content.profiles.values())
        blanks = (BuilderBlank(name, label, asdict(sheet.gear)[name], MAX_LETTERS) for name, label in GEAR.items())
        yield BuilderSection("gear", "Gear", "How it is described changes no number.", blanks=tuple(blanks))
