"""This module sums up a Multiverse Hero, for the roster, the command line and the printed sheet."""

from delve.games.multiverse.entries.combat import ATTRIBUTES, CHOSEN, DEFENSES, Gear
from delve.games.multiverse.entries.content import Content
from delve.games.multiverse.entries.heroes import Hero
from delve.games.multiverse.game import Multiverse
from delve.games.multiverse.heroes import hero_rules, to_actor
from delve.games.multiverse.model.world import Actor, Play
from delve.games.multiverse.party import activity_cards
from delve.games.multiverse.stats import modifiers, states
from delve.games.multiverse.wording import rules_blocks
from delve.kernel.english import counted, listed
from delve.workshop.games.multiverse.reference import of_talent
from delve.workshop.heroes.summaries import HeroFacts, HeroSummary, SummaryLine, SummaryPart, number_row
from delve.workshop.reference import entries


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
    notes = []
    if gear.useless or gear.dings:
        notes.append("Useless" if gear.useless else counted(gear.dings, "Ding"))
    if gear.left < hero_rules.fresh_gear(content, item.id).left:
        notes.append(f"{gear.left} left")
    if gear.attuned:
        notes.append("attuned")
    return f"{item.name} ({listed(notes)})" if notes else item.name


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
            lines.append(SummaryLine(rule.name, talent.name, hero.specialty.title() if chosen else "", talent.icon))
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
    if people.darkvision:
        gifts.append("darkvision")
    if gifts:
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
    deck = [card for card in activity_cards.deck(play, actor) for _ in range(2 if card.id == "travel" else 1)]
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


def facts(summary: HeroSummary) -> HeroFacts:
    numbers = dict(summary.numbers)
    attributes: dict[str, int] = {name: numbers.pop(name) for name in ATTRIBUTES}
    defenses: dict[str, int] = {name: numbers.pop(name if name == "armor" else f"{name}_defense") for name in DEFENSES}
    rows = [number_row(attributes), f"Defenses: {number_row(defenses)}", number_row(numbers)]
    return HeroFacts({"attributes": attributes, "defenses": defenses, **numbers}, rows)
