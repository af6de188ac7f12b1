"""A Hero or an adventurer in words and numbers, for the roster, the command line and the printed sheet."""

from typing import Literal

from msgspec import Struct

from delve.games.adventurers import custom
from delve.games.adventurers import entries as adventurers
from delve.games.adventurers.wording import mechanics
from delve.games.multiverse import building, modifiers, muster, states
from delve.games.multiverse.campaign import cards
from delve.games.multiverse.contents import Content
from delve.games.multiverse.entries import CHOSEN, DEFENSES, Gear
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.hero_entries import Hero
from delve.games.multiverse.wording import blocks
from delve.games.multiverse.world import Actor, Play
from delve.kernel.words import counted, listed
from delve.workshop.reference import entries
from delve.workshop.reference.articles import Article, of_talent

Paper = Literal["a4", "letter"]


class FolioLine(Struct):
    label: str
    name: str
    text: str = ""
    icon: str = ""


class FolioPart(Struct):
    title: str
    lines: list[FolioLine]
    note: str = ""
    spare: int = 0
    """Empty lines to print, for what is gained in play."""


class Folio(Struct):
    name: str
    icon: str
    title: str
    text: str
    numbers: dict[str, int]
    terms: dict[str, Article]
    """What each of the numbers means."""
    parts: list[FolioPart]
    rules: list[Article]
    cards: list[Article]


def _knot(play: Play, actor: Actor) -> dict[str, int]:
    """As the engine would find them at a table."""
    numbers = {str(name): score for name, score in actor.kind.attributes.items()}
    for which in DEFENSES:
        numbers[which if which == "armor" else f"{which}_defense"] = modifiers.defense(play, actor, which).total
    pools = {"hits": actor.hits, "essence": actor.essence, "heroics": actor.heroics}
    return {**numbers, **pools, "carrying": states.carrying(actor), "speed": modifiers.speed(play, actor, "land")}


def condition(content: Content, gear: Gear) -> str:
    """Its name, with its wear and what is left in it."""
    item = content.items[gear.item]
    notes = [
        "Useless" if gear.useless else counted(gear.dings, "Ding") * bool(gear.dings),
        f"{gear.left} left" * (gear.left < building.fresh_gear(content, item.id).left),
        "attuned" * gear.attuned,
    ]
    return f"{item.name} ({listed(filter(None, notes))})" if any(notes) else item.name


def _talent_slots(content: Content, hero: Hero) -> list[FolioLine]:
    picked = {*hero.talents.values(), *hero.spells}
    free = (one for one in building.talents(content, hero) if one.id not in picked)
    people, calling = content.peoples[hero.people], content.classes[hero.calling]
    lines = [FolioLine((people if one.id in people.talents else calling).name, one.name, icon=one.icon) for one in free]
    for slot, rule in building.SLOTS.items():
        if talent := content.talents.get(hero.talents.get(slot, "")):
            chosen = any(bonus.weapon == CHOSEN for bonus in talent.bonuses)
            lines.append(FolioLine(rule.name, talent.name, hero.specialty.title() * chosen, talent.icon))
        elif slot != "people_1" or people.versatile:
            lines.append(FolioLine(rule.name, ""))
    return lines


def hero_title(content: Content, hero: Hero) -> str:
    return " ".join(f"Level {hero.level} {building.title(content, hero).lower()}".split())


def of_hero(content: Content, hero: Hero) -> Folio:
    game = Multiverse(content)
    play, actor = game.play(game.start()), muster.from_hero(content, hero, "hero", "hero")
    people, numbers = content.peoples[hero.people], _knot(play, actor)
    story = [
        FolioLine(label, one.name, one.text, one.icon)
        for label, one in (("Goal", content.goals.get(hero.goal or "")), ("Bond", content.bonds.get(hero.bond or "")))
        if one
    ]
    if friend := muster.companion(content, hero):
        scores = entries.numbers([("hits", friend.hits), *friend.attributes.items()])
        story.append(FolioLine("Companion", friend.name, f"{scores}.", friend.icon))
    gifts = [f"{kind} Speed {modifiers.speed(play, actor, kind)}" for kind in people.speeds if kind != "land"]
    if gifts := gifts + ["darkvision"] * people.darkvision:
        story.append(FolioLine("People", people.name, f"Has {listed(gifts)}.", people.icon))
    gear = [
        FolioLine(f"Mass {item.mass}", condition(content, one), blocks.item_text(content, item), item.icon)
        for one, item in zip(actor.gear, building.items(content, hero), strict=True)
    ]
    burden = [state.title() for state in ("hampered", "encumbered") if state in states.own_states(play, actor)]
    purse = [f"Mass {states.mass(play, actor)} of {states.carrying(actor)}", *burden, f"{hero.silver} silver"]
    spells = [
        FolioLine("", one.name, of_talent(content, one).tagline, one.icon)
        for one in map(content.talents.__getitem__, hero.spells)
    ]
    parts = [
        FolioPart("Talents", _talent_slots(content, hero)),
        FolioPart("Story", story),
        FolioPart("Spells", spells),
        FolioPart("Gear", gear, " · ".join(purse), spare=3),
    ]
    granted = (item.talent for item in building.items(content, hero) if item.talent)
    held = dict.fromkeys((*building.talent_ids(content, hero), *granted, *modifiers.HEROIC))
    deck = [card for card in cards.deck(play, actor) for _ in range(1 + (card.id == "travel"))]
    return Folio(
        hero.name,
        hero.icon,
        hero_title(content, hero),
        hero.text,
        numbers,
        {id: entries.of_term(content.terms[id]) for id in numbers},
        [part for part in parts if part.lines or part.spare],
        [of_talent(content, one) for one in map(content.talents.__getitem__, held) if one not in deck],
        [of_talent(content, card) for card in deck],
    )


def adventurer_title(_: adventurers.Content, sheet: custom.RecordSheet) -> str:
    return f"Level {sheet.level}" + f" {sheet.profile}" * (sheet.profile != sheet.name)


def of_adventurer(content: adventurers.Content, sheet: custom.RecordSheet) -> Folio:
    held = list(custom.treasures(content, sheet))
    every = [*sheet.specials, *(kind.special for kind, _ in held if kind.special)]
    specials = []
    for special in (content.specials[one] for one in dict.fromkeys(every)):
        improved = sum(one == special.id for one in every) > 1
        text = special.text + f" Improved (house rule): {special.improved}" * improved
        specials.append(FolioLine("", "Improved " * improved + special.name, text, special.icon))
    gear = sheet.gear
    treasure = [
        FolioLine(
            counted(charges, "use") * bool(kind.use),
            kind.name,
            f"{mechanics.treasure(content, kind)}. {kind.text}".strip(),
            kind.icon,
        )
        for kind, charges in held
    ]
    parts = [
        FolioPart("Specials", specials, spare=max(0, 3 - len(specials))),
        FolioPart(
            "Gear",
            [
                FolioLine("Hand-to-hand", gear.hand),
                FolioLine("Ranged", gear.ranged),
                FolioLine("Defensive", gear.defense),
            ],
        ),
        FolioPart("Treasure", treasure, spare=max(1, 5 - len(treasure))),
    ]
    reminders = ("test", "narration", "hand_over", "ap", "resilience", "steps", "staggered", "level")
    return Folio(
        sheet.name,
        sheet.icon,
        adventurer_title(content, sheet),
        "A gamemaster or a pack has overruled some of these numbers." * sheet.overruled,
        {trait: sheet.traits[trait] for trait in adventurers.TRAITS},
        {trait: entries.of_term(content.terms[trait]) for trait in adventurers.TRAITS},
        parts,
        [entries.of_term(content.terms[one]) for one in reminders],
        [],
    )
