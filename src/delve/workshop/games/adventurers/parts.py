"""This module lists what the Adventurer's Guide supplies to the workshop."""

from delve.games.adventurers.model import record_sheet
from delve.games.adventurers.model.entries import Content
from delve.games.adventurers.quick_start import DEFAULT_PARTY, opening
from delve.workshop.games.adventurers import (
    builder_steps,
    editor_aids,
    hero_files,
    previews,
    reference,
    simulator,
    summaries,
)
from delve.workshop.games.adventurers.subjects import subjects
from delve.workshop.registry import AutoplayOptions, HeroAdapter, Opening, Workshop


def _openings(content: Content, options: AutoplayOptions) -> list[Opening]:
    party = DEFAULT_PARTY if options.party is None else options.party
    return [opening(content, party, options.length, options.quest)]


WORKSHOP = Workshop(
    heroes=HeroAdapter(
        kind=record_sheet.RecordSheet,
        ready=lambda content: {id: record_sheet.of_profile(profile) for id, profile in content.profiles.items()},
        out_of_bounds=record_sheet.out_of_bounds,
        mistakes=record_sheet.mistakes,
        title=summaries.adventurer_title,
        summarize=summaries.of_adventurer,
        steps=builder_steps.AdventurerSteps,
        facts=summaries.facts,
        file_format=hero_files.FILE_FORMAT,
    ),
    simulator=simulator,
    articles=reference.articles,
    rules_pages={"rules.md": "book", "gamemaster.md": "house", "campaigns.md": "house"},
    preview=previews.preview,
    openings=_openings,
    subjects=subjects,
    choices=editor_aids.choices,
    starts=editor_aids.starts,
)
