"""This module sums up an adventurer, for the roster, the command line and the printed sheet."""

from delve.games.adventurers.model import entries as adventurers
from delve.games.adventurers.model import record_sheet
from delve.games.adventurers.wording import mechanics
from delve.kernel.english import counted
from delve.workshop.heroes.summaries import HeroFacts, HeroSummary, SummaryLine, SummaryPart, number_row
from delve.workshop.reference import entries


def adventurer_title(_: adventurers.Content, sheet: record_sheet.RecordSheet) -> str:
    return f"Level {sheet.level}" if sheet.profile == sheet.name else f"Level {sheet.level} {sheet.profile}"


def of_adventurer(content: adventurers.Content, sheet: record_sheet.RecordSheet) -> HeroSummary:
    held = list(record_sheet.treasures(content, sheet))
    every = [*sheet.specials, *(kind.special for kind, _ in held if kind.special)]
    specials = []
    for id in dict.fromkeys(every):
        special = content.specials[id]
        name, text = special.name, special.text
        if every.count(id) > 1:
            name, text = f"Improved {name}", f"{text} Improved (house rule): {special.improved}"
        specials.append(SummaryLine("", name, text, special.icon))
    gear = sheet.gear
    treasure = [
        SummaryLine(
            counted(charges, "use") if kind.use else "",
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
        "A gamemaster or a pack has overruled some of these numbers." if sheet.overruled else "",
        {trait: sheet.traits[trait] for trait in adventurers.TRAITS},
        {trait: entries.of_term(content.terms[trait]) for trait in adventurers.TRAITS},
        parts,
        [entries.of_term(content.terms[reminder]) for reminder in reminders],
        [],
    )


def facts(summary: HeroSummary) -> HeroFacts:
    specials = [line.name for line in summary.parts[0].lines]
    return HeroFacts({"traits": summary.numbers, "specials": specials}, [number_row(summary.numbers)])
