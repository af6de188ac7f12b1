"""This module sums up a Hero or an adventurer, for the roster, the command line and the printed sheet."""

from typing import Literal

from msgspec import Struct

from delve.games.adventurers.model import entries as adventurers
from delve.games.adventurers.model import record_sheet
from delve.games.adventurers.wording import mechanics
from delve.games.multiverse.entries.combat import CHOSEN, DEFENSES, Gear
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import Hero
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.heroes import hero_rules, to_actor
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.party import activity_cards
from delve.games.multiverse.stats import modifiers, states
from delve.games.multiverse.wording import rules_blocks
from delve.kernel.english import counted, listed
from delve.workshop.reference import entries
from delve.workshop.reference.articles import Article, of_talent

Paper = Literal["a4", "letter"]


class SummaryLine(Struct):
    label: str
    name: str
    text: str = ""
    icon: str = ""


class SummaryPart(Struct):
    title: str
    lines: list[SummaryLine]
    note: str = ""
    spare: int = 0
    """This many empty lines are printed, for what is gained in play."""


class HeroSummary(Struct):
    name: str
    icon: str
    title: str
    text: str
    numbers: dict[str, int]
    terms: dict[str, Article]
    """These articles say what each of the numbers means."""
    parts: list[SummaryPart]
    rules: list[Article]
    cards: list[Article]


def _hero_numbers(play: Play, actor: Actor) -> dict[str, int]:
    """Return a Hero's attributes, defenses and other numbers, as the engine would find them at a table."""
    numbers = {str(name): score for name, score in actor.kind.attributes.items()}
    for which in DEFENSES:
        numbers[which if which == "armor" else f"{which}_defense"] = modifiers.defense(play, actor, which).total
    pools = {"hits": actor.hits, "essence": actor.essence, "heroics": actor.heroics}
    return {**numbers, **pools, "carrying": states.carrying(actor), "speed": modifiers.speed(play, actor, "land")}


def gear_label(content: Content, gear: Gear) -> str:
    """Return the name of a piece of gear, with its wear and what is left in it."""
    item = content.items[gear.item]
    notes = [
        "Useless" if gear.useless else counted(gear.dings, "Ding") * bool(gear.dings),
        f"{gear.left} left" * (gear.left < hero_rules.fresh_gear(content, item.id).left),
        "attuned" * gear.attuned,
    ]
    return f"{item.name} ({listed(filter(None, notes))})" if any(notes) else item.name


def _talent_slots(content: Content, hero: Hero) -> list[SummaryLine]:
    picked = {*hero.talents.values(), *hero.spells}
    free = (talent for talent in hero_rules.talents(content, hero) if talent.id not in picked)
    people, calling = content.peoples[hero.people], content.classes[hero.calling]
    lines = [
        SummaryLine((people if talent.id in people.talents else calling).name, talent.name, icon=talent.icon)
        for talent in free
    ]
    for slot, rule in hero_rules.SLOTS.items():
        if talent := content.talents.get(hero.talents.get(slot, "")):
            chosen = any(bonus.weapon == CHOSEN for bonus in talent.bonuses)
            lines.append(SummaryLine(rule.name, talent.name, hero.specialty.title() * chosen, talent.icon))
        elif slot != "people_1" or people.versatile:
            lines.append(SummaryLine(rule.name, ""))
    return lines


def hero_title(content: Content, hero: Hero) -> str:
    return " ".join(f"Level {hero.level} {hero_rules.title(content, hero).lower()}".split())


def of_hero(content: Content, hero: Hero) -> HeroSummary:
    game = Multiverse(content)
    play, actor = game.play(game.start()), to_actor.from_hero(content, hero, "hero", "hero")
    people, numbers = content.peoples[hero.people], _hero_numbers(play, actor)
    story = [
        SummaryLine(label, goal.name, goal.text, goal.icon)
        for label, goal in (("Goal", content.goals.get(hero.goal or "")), ("Bond", content.bonds.get(hero.bond or "")))
        if goal
    ]
    if friend := to_actor.companion(content, hero):
        scores = entries.numbers([("hits", friend.hits), *friend.attributes.items()])
        story.append(SummaryLine("Companion", friend.name, f"{scores}.", friend.icon))
    gifts = [f"{kind} Speed {modifiers.speed(play, actor, kind)}" for kind in people.speeds if kind != "land"]
    if gifts := gifts + ["darkvision"] * people.darkvision:
        story.append(SummaryLine("People", people.name, f"Has {listed(gifts)}.", people.icon))
    gear = [
        SummaryLine(f"Mass {item.mass}", gear_label(content, gear), rules_blocks.item_text(content, item), item.icon)
        for gear, item in zip(actor.gear, hero_rules.items(content, hero), strict=True)
    ]
    burden = [state.title() for state in ("hampered", "encumbered") if state in states.own_states(play, actor)]
    purse = [f"Mass {states.mass(play, actor)} of {states.carrying(actor)}", *burden, f"{hero.silver} silver"]
    spells = [
        SummaryLine("", talent.name, of_talent(content, talent).tagline, talent.icon)
        for talent in map(content.talents.__getitem__, hero.spells)
    ]
    parts = [
        SummaryPart("Talents", _talent_slots(content, hero)),
        SummaryPart("Story", story),
        SummaryPart("Spells", spells),
        SummaryPart("Gear", gear, " · ".join(purse), spare=3),
    ]
    granted = (item.talent for item in hero_rules.items(content, hero) if item.talent)
    held = dict.fromkeys((*hero_rules.talent_ids(content, hero), *granted, *modifiers.HEROIC))
    deck = [card for card in activity_cards.deck(play, actor) for _ in range(1 + (card.id == "travel"))]
    return HeroSummary(
        hero.name,
        hero.icon,
        hero_title(content, hero),
        hero.text,
        numbers,
        {id: entries.of_term(content.terms[id]) for id in numbers},
        [part for part in parts if part.lines or part.spare],
        [of_talent(content, talent) for talent in map(content.talents.__getitem__, held) if talent not in deck],
        [of_talent(content, card) for card in deck],
    )


def adventurer_title(_: adventurers.Content, sheet: record_sheet.RecordSheet) -> str:
    return f"Level {sheet.level}" + f" {sheet.profile}" * (sheet.profile != sheet.name)


def of_adventurer(content: adventurers.Content, sheet: record_sheet.RecordSheet) -> HeroSummary:
    held = list(record_sheet.treasures(content, sheet))
    every = [*sheet.specials, *(kind.special for kind, _ in held if kind.special)]
    specials = []
    for special in (content.specials[name] for name in dict.fromkeys(every)):
        improved = sum(special_id == special.id for special_id in every) > 1
        text = special.text + f" Improved (house rule): {special.improved}" * improved
        specials.append(SummaryLine("", "Improved " * improved + special.name, text, special.icon))
    gear = sheet.gear
    treasure = [
        SummaryLine(
            counted(charges, "use") * bool(kind.use),
            kind.name,
            f"{mechanics.treasure(content, kind)}. {kind.text}".strip(),
            kind.icon,
        )
        for kind, charges in held
    ]
    parts = [
        SummaryPart("Specials", specials, spare=max(0, 3 - len(specials))),
        SummaryPart(
            "Gear",
            [
                SummaryLine("Hand-to-hand", gear.hand),
                SummaryLine("Ranged", gear.ranged),
                SummaryLine("Defensive", gear.defense),
            ],
        ),
        SummaryPart("Treasure", treasure, spare=max(1, 5 - len(treasure))),
    ]
    reminders = ("test", "narration", "hand_over", "ap", "resilience", "steps", "staggered", "level")
    return HeroSummary(
        sheet.name,
        sheet.icon,
        adventurer_title(content, sheet),
        "A gamemaster or a pack has overruled some of these numbers." * sheet.overruled,
        {trait: sheet.traits[trait] for trait in adventurers.TRAITS},
        {trait: entries.of_term(content.terms[trait]) for trait in adventurers.TRAITS},
        parts,
        [entries.of_term(content.terms[reminder]) for reminder in reminders],
        [],
    )
